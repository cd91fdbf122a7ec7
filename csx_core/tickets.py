"""An input's hold on its place in the output folder, from admission until it is saved."""

from pathlib import Path, PurePath

from .document import DOCUMENT, Input
from .errors import CsxError
from .registry import Registry
from .results import writing
from .results.folders import Claim, Claims, Foreign, result_name
from .results.origin import examine
from .results.records import Status
from .workers.messages import Parcel
from .workers.pickling import pickled


class Ticket:
    """Making and saving one block on the file system, so both happen in a thread."""

    def __init__(self, item: Input, registry: Registry, claims: Claims, out: Path | None) -> None:
        kind = registry.kind_of(item.file_name)
        self.item = item
        self.start = item.artifact or kind.artifact
        self.origin = examine(item, registry.settings.max_file_mb)
        self.claims = claims
        self.name = result_name(item.file_name, kind.suffix) if out else PurePath()
        self.claim: Claim | None = claims.claim(out, self.name, self.origin) if out else None
        self.origin.hash()

    def starting_parcel(self) -> Parcel:
        document = self.origin.document
        if self.start == DOCUMENT and not self.item.pickled:
            return Parcel(pickled(document), pickled=True)
        path = bytes(document.path) if document.path else None
        return Parcel(document.data, path, self.item.pickled)

    def save(self, status: Status, files: dict[str, bytes]) -> bool:
        """False when another process has left results there, which the work must start from."""
        taken: list[Path] = []
        try:
            while claim := self.claim:
                try:
                    writing.write(claim, status, files)
                    break
                except writing.Overtaken:
                    pass
                except Foreign as error:
                    if claim.earlier:
                        raise CsxError(f"results cannot be saved: {error}") from error
                    taken.append(claim.folder)
                self.claim = self.claims.claim(claim.out, self.name, self.origin, taken)
                if claim.earlier or self.claim.earlier:
                    return False
        except OSError as error:
            raise CsxError(f"results cannot be saved: {error.strerror}") from error
        return True

"""What a run starts from."""

import os
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Self

DOCUMENT = "document"


@dataclass(frozen=True)
class Document:
    """One input, which stages receive by requiring `document`.

    `name` is the file's name. `path` is absolute, or None when the input was given as bytes.
    """

    name: str
    path: Path | None = None
    data: bytes = field(default=b"", repr=False)

    def read_bytes(self) -> bytes:
        return self.data if self.path is None else self.path.read_bytes()


@dataclass(frozen=True)
class Input:
    """A file or its bytes, with what to treat it as and where its results go.

    `name` is a relative file name such as `a/x.pdf`, whose results go to `out`/a/x/; it defaults
    to the file's own. `artifact` defaults to what the name's suffix says.
    """

    source: str | os.PathLike[str] | bytes
    _: KW_ONLY
    name: str | None = None
    out: str | os.PathLike[str] | None = None
    artifact: str | None = None
    pickled: bool = field(default=False, repr=False)

    @classmethod
    def from_value(
        cls,
        artifact: str,
        value: object,
        *,
        name: str | None = None,
        out: str | os.PathLike[str] | None = None,
    ) -> Self:
        """Start from an artifact that is already in memory."""
        from .workers.pickling import pickled

        return cls(pickled(value), name=name, out=out, artifact=artifact, pickled=True)

    @property
    def file_name(self) -> str:
        if self.name is not None:
            return self.name
        return DOCUMENT if isinstance(self.source, bytes) else Path(self.source).name

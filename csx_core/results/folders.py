"""Decides which folder a document's results belong in. Status files are the only index."""

import os
import sqlite3
import threading
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path, PurePath

import msgspec

from ..errors import CsxError
from ..steps import digest
from .origin import Origin
from .records import FORMAT, STATUS_SUFFIX, Status

RESERVED_PREFIX = ".csx-"
# File systems allow 255 bytes, and the files inside add their suffixes.
MAX_NAME_BYTES = 215
# Namesakes past this many go by a hash of their path, so that finding one stays quick.
NUMBERED_NAMESAKES = 9


class Foreign(Exception):
    """The place is taken by something that this version of csx did not write."""


@dataclass(frozen=True)
class Claim:
    """A folder under `out`, with what an earlier run left there."""

    out: Path
    folder: Path
    earlier: Status | None
    # Whether this run has already met the same source under the same name.
    repeated: bool = False

    def file(self, suffix: str) -> Path:
        return self.folder / (self.folder.name + suffix)


def read_status(folder: Path) -> Status | None:
    """None when there is no status file, or only the wreck of one."""
    try:
        with open(os.path.join(folder, folder.name + STATUS_SUFFIX), "rb") as file:
            status = msgspec.json.decode(file.read(), type=Status)
    except (NotADirectoryError, IsADirectoryError, msgspec.ValidationError) as error:
        raise Foreign("its status file is not one of ours") from error
    except (FileNotFoundError, msgspec.DecodeError, UnicodeDecodeError):
        return None
    if status.format != FORMAT:
        raise Foreign(f"its status file has the format {status.format}")
    return status


def is_result(path: Path) -> bool:
    """Whether csx wrote this file."""
    try:
        status = read_status(path.parent) if path.name.startswith(path.parent.name) else None
    except (Foreign, OSError):
        return False
    suffix = path.name.removeprefix(path.parent.name)
    return status is not None and suffix in {STATUS_SUFFIX, *status.suffixes}


def result_name(file_name: str, suffix: str) -> PurePath:
    """`a/x` for `a/x.pdf`."""
    path = PurePath(file_name)
    if path.is_absolute() or ".." in path.parts or not path.name:
        raise CsxError(f"the name {file_name!r} leads outside the output folder")
    stem = path.name[: len(path.name) - len(suffix)]
    if stem.strip("."):
        path = path.with_name(stem)
    return PurePath(f"_{path}") if path.parts[0].startswith(RESERVED_PREFIX) else path


class Claims:
    """The folders that one run has given out, kept in a temporary file to bound memory."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.given = sqlite3.connect("", check_same_thread=False, isolation_level=None)
        self.given.execute("PRAGMA journal_mode = OFF")
        self.given.execute("CREATE TABLE given (folder BLOB PRIMARY KEY, uri TEXT) WITHOUT ROWID")

    def claim(
        self, out: Path, name: PurePath, origin: Origin, avoid: Collection[Path] = ()
    ) -> Claim:
        """The folder of this path, or else of this content, or else the first that is free."""
        others: list[Claim] = []
        for tag in _tags(origin):
            folder = out / name.parent / (_shortened(name.name) + tag)
            holder = self._holder(folder)
            if folder in avoid or holder not in (None, origin.uri):
                continue
            try:
                claim = Claim(out, folder, read_status(folder), repeated=holder is not None)
            except Foreign:
                continue
            if claim.earlier.uri == origin.uri if claim.earlier else claim.repeated:
                origin.hash(claim.earlier)
                self._give(folder, origin)
                return claim
            others.append(claim)
        origin.hash()
        copies = [claim for claim in others if claim.earlier and _same(claim.earlier, origin)]
        for claim in copies + [claim for claim in others if not claim.earlier]:
            if self._give(claim.folder, origin):
                return claim
        raise CsxError(f"no folder is free for its results under {out}")

    def _holder(self, folder: Path) -> str | None:
        with self.lock:
            query = self.given.execute("SELECT uri FROM given WHERE folder = ?", [bytes(folder)])
            return next((uri for (uri,) in query.fetchall()), None)

    def _give(self, folder: Path, origin: Origin) -> bool:
        with self.lock:
            row = [bytes(folder), origin.uri]
            self.given.execute("INSERT OR IGNORE INTO given VALUES (?, ?)", row)
        return self._holder(folder) == origin.uri

    def close(self) -> None:
        with self.lock:
            self.given.close()


def _same(earlier: Status, origin: Origin) -> bool:
    """By content; or by name, for a link that was broken and so had neither path nor content."""
    return earlier.sha1 == origin.sha1 if earlier.sha1 else earlier.source == origin.source


def _tags(origin: Origin) -> list[str]:
    numbers = [f"~{number}" for number in range(2, NUMBERED_NAMESAKES + 1)]
    return ["", *numbers, f"~{digest(origin.uri.encode())}"]


def _shortened(name: str) -> str:
    data = os.fsencode(name)
    if len(data) <= MAX_NAME_BYTES:
        return name
    return f"{data[: MAX_NAME_BYTES - 9].decode(errors='ignore')}~{digest(data)[:8]}"

"""Examines an input before any stage sees it: what it is, and whether it can be read."""

import hashlib
import os
import stat
from dataclasses import dataclass
from pathlib import Path

from ..document import Document, Input
from ..errors import CsxError, path_text
from .records import Status

MB = 1024 * 1024


@dataclass
class Origin:
    """`uri` is the resolved path, or for bytes their hash. `stamp` changes when the file does."""

    source: str
    document: Document
    uri: str
    sha1: str | None = None
    stamp: str | None = None
    fault: str | None = None

    def hash(self, earlier: Status | None = None) -> None:
        """Sets `sha1`, without reading a file that is as `earlier` found it."""
        if self.sha1 or self.fault or not self.document.path:
            return
        if earlier and earlier.sha1 and earlier.stamp == self.stamp:
            self.sha1 = earlier.sha1
            return
        try:
            with self.document.path.open("rb") as file:
                self.sha1 = hashlib.file_digest(file, "sha1").hexdigest()
        except OSError as error:
            self.fault, self.stamp = f"cannot be read: {error.strerror}", None


def examine(item: Input, max_file_mb: int) -> Origin:
    name = os.path.basename(item.file_name)
    if isinstance(item.source, bytes):
        sha1 = hashlib.sha1(item.source).hexdigest()
        origin = Origin(path_text(name), Document(name, data=item.source), f"urn:sha1:{sha1}", sha1)
        origin.fault = _size_fault(len(item.source), max_file_mb)
        return origin
    path = Path(os.path.realpath(item.source))
    origin = Origin(path_text(item.source), Document(name, path), path.as_uri())
    try:
        found = os.stat(item.source)
    except OSError as error:
        cause = "broken link" if os.path.islink(item.source) else "cannot be read"
        origin.fault = f"{cause}: {error.strerror}"
        return origin
    if stat.S_ISDIR(found.st_mode):
        # Raised, since a folder is no document and gets no status file.
        readable = os.access(path, os.R_OK)
        raise CsxError("a folder, not a file" if readable else "the folder cannot be read")
    if not stat.S_ISREG(found.st_mode):
        origin.fault = "not a regular file"
    elif fault := _size_fault(found.st_size, max_file_mb):
        origin.fault = fault
        origin.sha1 = None if found.st_size else hashlib.sha1().hexdigest()
    else:
        origin.stamp = f"{found.st_size}-{found.st_mtime_ns}-{found.st_ctime_ns}"
    return origin


def _size_fault(size: int, max_file_mb: int) -> str | None:
    if size > max_file_mb * MB:
        return f"the file is too large: over the limit of {max_file_mb} MB (setting max_file_mb)"
    return None if size else "the file is empty"

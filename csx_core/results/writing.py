"""Puts one document's files in place, whole or not at all.

Files are first written to a staging folder, which for a new document is simply renamed. A folder
that exists may hold other documents' folders and the user's files, so it cannot be swapped: there
the files move in one by one, the status file last, under a journal that the next writer finishes
if this one is killed. A status file therefore always describes the files beside it.
"""

import fcntl
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import msgspec

from .folders import RESERVED_PREFIX, Claim, Foreign, read_status
from .records import STATUS_SUFFIX, Status

LOCK = RESERVED_PREFIX + "lock"
STAGING = RESERVED_PREFIX + "staging"
JOURNAL = RESERVED_PREFIX + "journal"


class Overtaken(Exception):
    """Another process has written to the folder since it was claimed."""


class Journal(msgspec.Struct):
    folder: bytes
    remove: list[str]
    add: list[str]


def prepare(out: Path) -> None:
    """Makes `out`, proves that it can be written, and finishes what a killed run left."""
    with _locked(out):
        pass


def write(claim: Claim, status: Status, files: Mapping[str, bytes]) -> None:
    """Saves `files`, by suffix, and removes the earlier ones that `status` no longer lists."""
    with _locked(claim.out):
        if read_status(claim.folder) != claim.earlier:
            raise Overtaken
        exists = claim.folder.exists()
        remove = _obsolete(claim, status, files) if exists else []
        files = {**files, STATUS_SUFFIX: msgspec.json.format(msgspec.json.encode(status)) + b"\n"}
        staging = claim.out / STAGING
        staging.mkdir()
        try:
            for suffix, data in files.items():
                (staging / claim.file(suffix).name).write_bytes(data)
            if exists:
                journal = Journal(bytes(claim.folder.relative_to(claim.out)), remove, list(files))
                (staging / JOURNAL).write_bytes(msgspec.json.encode(journal))
            else:
                claim.folder.parent.mkdir(parents=True, exist_ok=True)
                staging.rename(claim.folder)
        finally:
            _finish(claim.out)


def _obsolete(claim: Claim, status: Status, files: Mapping[str, bytes]) -> list[str]:
    """What must go before `files` move in: first the status file, if it would turn untrue."""
    ours = claim.earlier.suffixes if claim.earlier else set()
    remove = ours - status.suffixes
    for suffix, data in files.items():
        path = claim.file(suffix)
        if os.path.lexists(path) and not (path.is_file() and path.read_bytes() == data):
            if suffix not in ours:
                raise Foreign(f"{path.name} is in the way, and csx did not write it")
            remove.add(suffix)
    return [STATUS_SUFFIX, *sorted(remove)] if remove else []


def _finish(out: Path) -> None:
    """Carries out a staged change whose journal is complete, and discards any other."""
    staging = out / STAGING
    if not staging.exists():
        return
    try:
        journal = msgspec.json.decode((staging / JOURNAL).read_bytes(), type=Journal)
        claim = Claim(out, out / os.fsdecode(journal.folder), None)
        staged = {suffix: staging / claim.file(suffix).name for suffix in journal.add}
        if staged[STATUS_SUFFIX].exists():
            for suffix in journal.remove:
                if suffix == STATUS_SUFFIX or suffix not in staged:
                    claim.file(suffix).unlink(missing_ok=True)
            for suffix, path in staged.items():
                if path.exists():
                    path.replace(claim.file(suffix))
    except (FileNotFoundError, msgspec.DecodeError):
        pass
    finally:
        shutil.rmtree(staging)


@contextmanager
def _locked(out: Path) -> Iterator[None]:
    """Excludes other threads and processes. The lock file is there only while it is held."""
    path = out / LOCK
    out.mkdir(parents=True, exist_ok=True)
    while True:
        with path.open("ab", buffering=0) as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            try:
                if not os.path.samestat(os.fstat(file.fileno()), path.stat()):
                    continue
            except FileNotFoundError:
                continue
            try:
                _finish(out)
                yield
            finally:
                path.unlink(missing_ok=True)
            return

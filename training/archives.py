"""Reads the archives of labelled data and of Grobid's output."""

import tarfile
from pathlib import Path


def read_archive(archive: Path) -> dict[str, bytes]:
    """Every file's content, in order of path."""
    with tarfile.open(archive) as tar:
        files = ((member.name, tar.extractfile(member)) for member in tar)
        return dict(sorted((path, file.read()) for path, file in files if file))


def unpack_baseline(shared: Path, work: Path) -> Path:
    """The folder under `work` that then holds Grobid's TEI for the corpus."""
    with tarfile.open(shared / "corpus" / "grobid-baseline.tar.xz") as tar:
        tar.extractall(work, filter="data")
    return work / "grobid-baseline"

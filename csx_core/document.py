"""The artifact that a run starts from."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Document:
    """One input file, which stages receive by requiring `document`."""

    name: str
    path: Path

    def read_bytes(self) -> bytes:
        return self.path.read_bytes()

"""The record of one document: its status file, and what the Python API returns."""

from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec

from ..errors import CsxError

FORMAT = 1
STATUS_SUFFIX = ".status.json"
SUFFIX_PATTERN = r"^[^/\x00]+$"

Outcome = Literal["done", "partial", "rejected", "failed"]
T = TypeVar("T")


class StageRecord(msgspec.Struct, frozen=True, omit_defaults=True):
    """What one stage did with one document. docs/results.md explains the fields."""

    status: Literal["done", "rejected", "failed", "skipped"]
    seconds: float | None = None
    error: str | None = None
    permanent: bool = False
    reason: str | None = None
    probability: float | None = None
    key: str | None = None
    suffix: Annotated[str, msgspec.Meta(pattern=SUFFIX_PATTERN)] | None = None
    size: int | None = None
    loadable: bool = True


class Status(msgspec.Struct, frozen=True, kw_only=True):
    """The content of a status file."""

    format: int
    source: str
    sha1: str | None
    status: Outcome
    reason: str | None
    stages: dict[str, StageRecord]
    uri: str
    stamp: str | None

    @property
    def suffixes(self) -> set[str]:
        return {record.suffix for record in self.stages.values() if record.suffix}


class Result(msgspec.Struct, frozen=True, kw_only=True):
    """What became of one document. `result["text"]` is short for `result.artifacts["text"]`.

    `folder` holds its files, if any were written. `unchanged` says that an earlier run had
    already done everything.
    """

    source: str
    status: Outcome
    reason: str | None = None
    sha1: str | None = None
    stages: dict[str, StageRecord] = {}
    artifacts: dict[str, Any] = {}
    folder: Path | None = None
    unchanged: bool = False

    def __repr__(self) -> str:
        """Without the artifacts' content, which would fill a notebook."""
        outcome = f"{self.status} ({self.reason})" if self.reason else self.status
        return f"<Result of {self.source!r}: {outcome}, with {list(self.artifacts)}>"

    def __getitem__(self, name: str) -> Any:
        if name not in self.artifacts:
            cause = self.reason or f"it has {', '.join(self.artifacts) or 'nothing'}"
            raise KeyError(f"{self.source} has no {name}: {cause}")
        return self.artifacts[name]

    def artifact(self, name: str, cls: type[T]) -> T:
        """The artifact `name`, checked to be a `cls` so that type checkers know it too."""
        value = self[name]
        if not isinstance(value, cls):
            raise CsxError(f"{name} is a {type(value).__name__}, not a {cls.__name__}")
        return value

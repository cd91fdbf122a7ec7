"""What a plugin subclasses."""

from dataclasses import dataclass
from typing import Any, Literal

import msgspec


@dataclass(frozen=True)
class Verdict:
    """A filter's answer, with the reason that a person will read."""

    accepted: bool
    reason: str = ""
    probability: float | None = None


class Stage:
    name: str
    requires: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    version: str = "1"
    timeout: float = 60
    runs_in: Literal["worker", "thread"] = "worker"


class Extractor(Stage):
    provides: str
    saved: bool = True
    suffix: str

    def dump(self, value: Any) -> bytes:
        return msgspec.json.format(msgspec.json.encode(value)) + b"\n"

    def load(self, data: bytes) -> Any:
        return msgspec.json.decode(data)


class Filter(Stage):
    pass

"""What a plugin subclasses."""

import typing
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import msgspec


@dataclass(frozen=True)
class Verdict:
    """A filter's answer, with the reason that a person will read."""

    accepted: bool
    reason: str = ""
    probability: float | None = None


class Stage:
    """What extractors and filters share.

    Artifacts in `requires` and `optional` are passed by name and must not be changed; an optional
    one is None when it is absent or its stage failed. Saved results are redone when `version` or
    `settings` changes. While `settings` is None, the table of the stage's plugin stands for it,
    or for a stage handed to the Python API its public instance attributes.
    `timeout` is in seconds. An `async def` stage runs in the event loop whatever `runs_in` says.
    """

    name: str
    requires: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    version: str = "1"
    settings: Any = None
    timeout: float = 60
    runs_in: Literal["worker", "thread"] = "worker"


class Extractor(Stage):
    """Makes one artifact in `extract(**artifacts)`. One that requires it too refines it."""

    saved: bool = True

    @cached_property
    def provides(self) -> str:
        return self.name

    @cached_property
    def suffix(self) -> str:
        """How the name of the artifact's file ends."""
        return f".{self.provides}.json"

    def dump(self, value: Any) -> bytes:
        """The content of the artifact's file."""
        return msgspec.json.format(msgspec.json.encode(value, enc_hook=_plain_array)) + b"\n"

    def load(self, data: bytes) -> Any:
        """The inverse of `dump`: JSON, read as the type that `extract` says it returns."""
        try:
            return self._decoder.decode(data)
        except msgspec.ValidationError:
            return msgspec.json.decode(data)

    @property
    def _decoder(self) -> msgspec.json.Decoder[Any]:
        cls = type(self)
        if cls not in _decoders:
            try:
                returned = typing.get_type_hints(getattr(cls, "extract", None))["return"]
                _decoders[cls] = msgspec.json.Decoder(returned)
            except (KeyError, NameError, TypeError):
                _decoders[cls] = msgspec.json.Decoder()
        return _decoders[cls]


class Filter(Stage):
    """Decides in `filter(**artifacts)` whether a document goes on: a bool or a `Verdict`."""


# Kept apart from the stages, since a decoder cannot be pickled.
_decoders: dict[type, msgspec.json.Decoder[Any]] = {}


def _plain_array(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"JSON cannot hold an object of type {type(value).__name__}")

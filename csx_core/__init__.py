"""The engine of csx: everything that plugins and scripts may import."""

from importlib import import_module
from typing import TYPE_CHECKING

from .document import Document, Input
from .errors import BadInput, CsxError, ProgramFailed, UsageError
from .hooks import Executor, InputKind, Option, Sink, Source, hookimpl
from .results.records import Result, StageRecord
from .stages import Extractor, Filter, Stage, Verdict

if TYPE_CHECKING:
    from .api import extract, extract_many, open_runner
    from .external import external_process
    from .runner import Runner

__all__ = [
    "BadInput",
    "CsxError",
    "Document",
    "Executor",
    "Extractor",
    "Filter",
    "Input",
    "InputKind",
    "Option",
    "ProgramFailed",
    "Result",
    "Runner",
    "Sink",
    "Source",
    "Stage",
    "StageRecord",
    "UsageError",
    "Verdict",
    "external_process",
    "extract",
    "extract_many",
    "hookimpl",
    "open_runner",
]

# Workers and `csx --help` import this package too, and should not pay for trio.
_IMPORTED_ON_USE = {
    "Runner": ".runner",
    "external_process": ".external",
    "extract": ".api",
    "extract_many": ".api",
    "open_runner": ".api",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _IMPORTED_ON_USE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_IMPORTED_ON_USE[name], __name__), name)

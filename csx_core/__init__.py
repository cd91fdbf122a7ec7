"""The engine of csx: everything that plugins and scripts may import."""

from .document import Document
from .errors import BadInput, CsxError
from .hooks import InputKind, hookimpl
from .stages import Extractor, Filter, Verdict

__all__ = [
    "BadInput",
    "CsxError",
    "Document",
    "Extractor",
    "Filter",
    "InputKind",
    "Verdict",
    "hookimpl",
]

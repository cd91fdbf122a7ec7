"""A paper's references, each with every place that cites it, read from its TEI."""

from typing import Literal

import msgspec

from csx_core import Extractor, InputKind, hookimpl
from csx_core.scholarly import Citation


class _File(msgspec.Struct):
    format: Literal[1]
    citations: list[Citation]


class CitationReader(Extractor):
    name = "citations"
    requires = ("tei",)

    def extract(self, tei: bytes) -> list[Citation]:
        from .contexts import read_citations

        return read_citations(tei)

    def dump(self, value: list[Citation]) -> bytes:
        return super().dump(_File(1, value))

    def load(self, data: bytes) -> list[Citation]:
        return msgspec.json.decode(data, type=_File).citations


@hookimpl
def csx_stages() -> list[Extractor]:
    return [CitationReader()]


@hookimpl
def csx_inputs() -> list[InputKind]:
    return [InputKind(".tei.xml", "tei"), InputKind(".tei", "tei")]

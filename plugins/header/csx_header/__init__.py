"""A paper's title, authors, abstract and identifiers, read from its TEI."""

from typing import Literal

import msgspec

from csx_core import Extractor, InputKind, hookimpl
from csx_core.scholarly import Header


class _Stamp(msgspec.Struct):
    format: Literal[1]


class HeaderReader(Extractor):
    name = "header"
    requires = ("tei",)

    def extract(self, tei: bytes) -> Header:
        from csx_core.scholarly.tei import parse, read_header

        return read_header(parse(tei))

    def dump(self, value: Header) -> bytes:
        return super().dump({"format": 1, **msgspec.structs.asdict(value)})

    def load(self, data: bytes) -> Header:
        msgspec.json.decode(data, type=_Stamp)
        return msgspec.json.decode(data, type=Header)


@hookimpl
def csx_stages() -> list[Extractor]:
    return [HeaderReader()]


@hookimpl
def csx_inputs() -> list[InputKind]:
    return [InputKind(".tei.xml", "tei"), InputKind(".tei", "tei")]

"""The embedded engine: makes `tei` from `layout`."""

from typing import TYPE_CHECKING

from csx_core import Extractor, InputKind, hookimpl

if TYPE_CHECKING:
    from csx_core.scholarly.layout import Layout


class EmbeddedTei(Extractor):
    """Header, sections, references and callouts, as TEI in Grobid's shape."""

    name = "tei"
    requires = ("layout",)
    suffix = ".tei.xml"
    timeout = 300

    def extract(self, layout: "Layout") -> bytes:
        from .engine import read_paper
        from .writing import write_tei
        from .zoning import label_lines

        return write_tei(read_paper(layout, label_lines(layout)))

    def dump(self, value: bytes) -> bytes:
        return value

    def load(self, data: bytes) -> bytes:
        return data


@hookimpl
def csx_inputs() -> list[InputKind]:
    return [InputKind(".tei.xml", artifact="tei")]


@hookimpl
def csx_stages() -> list[Extractor]:
    return [EmbeddedTei()]

"""Reads PDF files into `layout` and `text`."""

from typing import TYPE_CHECKING, Annotated

import msgspec

from csx_core import Document, Extractor, InputKind, hookimpl

if TYPE_CHECKING:
    from csx_core.scholarly.layout import Layout


class Settings(msgspec.Struct):
    max_pages: Annotated[int, msgspec.Meta(ge=1)] = 5000


class ReadLayout(Extractor):
    """Words, lines, blocks, fonts, graphics and links, in reading order."""

    name = "layout"
    requires = ("document",)
    saved = False
    timeout = 300

    def __init__(self, max_pages: int = Settings().max_pages) -> None:
        self.max_pages = max_pages

    def extract(self, document: Document) -> "Layout":
        from .reader import read_layout

        return read_layout(document.read_bytes(), self.max_pages)


class PlainText(Extractor):
    """Running text, one paragraph to a line."""

    name = "text"
    requires = ("layout",)
    suffix = ".txt"

    def extract(self, layout: "Layout") -> str:
        from .text import running_text

        return running_text(layout)

    def dump(self, value: str) -> bytes:
        return value.encode()

    def load(self, data: bytes) -> str:
        return data.decode("utf-8-sig")


@hookimpl
def csx_settings() -> type[Settings]:
    return Settings


@hookimpl
def csx_inputs() -> list[InputKind]:
    return [InputKind(".pdf", in_folders=True)]


@hookimpl
def csx_stages(settings: Settings) -> list[Extractor]:
    return [ReadLayout(settings.max_pages), PlainText()]

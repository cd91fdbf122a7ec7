"""Reads a PDF into a `Layout`, one page at a time."""

from contextlib import closing

import pypdfium2

from csx_core import BadInput
from csx_core.scholarly.layout import Graphics, Layout, Lines, Words

from .accents import attach_accents
from .decoding import UNKNOWN, decode, undecodable
from .fonts import UNNAMED, FontTable
from .frames import PageFrame
from .furniture import mark_furniture
from .glyphs import Glyphs, read_glyphs
from .graphics import read_graphics
from .hyphens import mark_endings
from .ligatures import Ligatures
from .navigation import PendingLink, read_links, read_metadata, read_outline
from .opening import open_pdf
from .page import Passage, lay_out

MAX_UNKNOWN_SHARE = 0.5
# A step is quicker for several pages in a row, while its code is in the CPU's cache.
BATCH_PAGES = 16


def read_layout(data: bytes, max_pages: int) -> Layout:
    """Raises `BadInput` if the file cannot be opened or gives no text."""
    reading = _Reading(data, max_pages)
    if reading.unreadable and any(font.name.startswith(UNNAMED) for font in reading.fonts.fonts):
        from .type3 import with_unicode_maps

        if repaired := with_unicode_maps(data):
            reading = _Reading(repaired, max_pages)
    layout = reading.layout()
    texts = layout.line_texts()
    mark_furniture(layout, texts)
    mark_endings(layout, texts)
    return layout


class _Reading:
    def __init__(self, data: bytes, max_pages: int) -> None:
        self.fonts = FontTable()
        self.ligatures = Ligatures()
        self.frames: list[PageFrame] = []
        self.passages: list[Passage] = []
        self.graphics: list[Graphics] = []
        self.links: list[PendingLink] = []
        self.unreadable: list[int] = []
        self.unknown = 0
        with closing(open_pdf(data, max_pages)) as document:
            numbers = range(1, len(document) + 1)
            for start in range(0, len(numbers), BATCH_PAGES):
                batch = numbers[start : start + BATCH_PAGES]
                self._lay_out({number: self._load(document, number) for number in batch})
            self.outline, self.metadata = read_outline(document), read_metadata(document)

    def _load(self, document: pypdfium2.PdfDocument, number: int) -> Glyphs | None:
        try:
            page = document[number - 1]
        except pypdfium2.PdfiumError:
            self.frames.append(PageFrame(0, 0, 1, 1, 0))
            self.unreadable.append(number)
            return None
        with closing(page):
            frame = PageFrame.of(page)
            self.frames.append(frame)
            self.graphics.append(read_graphics(page, frame, number))
            self.links.extend(read_links(page, frame, number))
            return read_glyphs(page, frame, self.fonts)

    def _lay_out(self, pages: dict[int, Glyphs | None]) -> None:
        legible = {
            number: self._decode(glyphs, number) for number, glyphs in pages.items() if glyphs
        }
        for number, glyphs in legible.items():
            if glyphs:
                self.passages.extend(lay_out(glyphs, self.frames[number - 1], number))

    def _decode(self, glyphs: Glyphs, number: int) -> Glyphs:
        glyphs = decode(glyphs, self.fonts.fonts, self.ligatures)
        unknown = undecodable(glyphs.code)
        self.unknown += int(unknown.sum())
        if unknown.sum() > MAX_UNKNOWN_SHARE * len(glyphs):
            self.unreadable.append(number)
            glyphs = glyphs.take(~unknown)
        return attach_accents(glyphs)

    def layout(self) -> Layout:
        text = "".join(passage.text for passage in self.passages)
        if self.unreadable and self.unknown > len(text) - text.count(UNKNOWN):
            raise BadInput("text cannot be decoded: its fonts have no Unicode mapping (needs OCR)")
        if not text:
            raise BadInput(self._why_no_text())
        offset = word = block = 0
        for passage in self.passages:
            words, lines = passage.words, passage.lines
            for column in (words.start, words.end, lines.start, lines.end):
                column += offset
            lines.first_word += word
            lines.end_word += word
            lines.block += block
            offset, word = offset + len(passage.text), word + len(words)
            block = int(lines.block[-1]) + 1
        return Layout(
            text=text,
            pages=[frame.displayed for frame in self.frames],
            fonts=self.fonts.fonts,
            words=Words.concatenate([passage.words for passage in self.passages]),
            lines=Lines.concatenate([passage.lines for passage in self.passages]),
            graphics=Graphics.concatenate(self.graphics),
            links=[link.resolve(self.frames) for link in self.links],
            outline=self.outline,
            metadata=self.metadata,
            unreadable_pages=sorted(self.unreadable),
        )

    def _why_no_text(self) -> str:
        if not self.graphics:
            return "not a readable PDF: none of its pages can be loaded"
        if any(len(graphics) for graphics in self.graphics):
            return "no text layer (needs OCR)"
        return "no text: the pages are blank"

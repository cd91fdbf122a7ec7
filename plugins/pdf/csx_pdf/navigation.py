"""Reads a document's links, outline and metadata."""

import ctypes
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

from csx_core.scholarly import Box
from csx_core.scholarly.layout import Bookmark, Link

from .frames import PageFrame

MAX_BOOKMARKS = 5000
METADATA_KEYS = ("Title", "Author", "Subject", "Keywords", "Creator", "Producer")


@dataclass
class PendingLink:
    """A link whose target, a page index and a point in PDF space, awaits that page's frame."""

    box: Box
    url: str | None
    target: tuple[int, float, float] | None

    def resolve(self, frames: list[PageFrame]) -> Link:
        if self.target is None or not 0 <= self.target[0] < len(frames):
            return Link(self.box, self.url)
        index, x, y = self.target
        return Link(self.box, target=_box(frames[index], index + 1, x, y, x, y))


def read_links(page: pypdfium2.PdfPage, frame: PageFrame, number: int) -> Iterator[PendingLink]:
    document = page.pdf.raw
    position, link, area = ctypes.c_int(), pdfium.FPDF_LINK(), pdfium.FS_RECTF()
    while pdfium.FPDFLink_Enumerate(page.raw, position, ctypes.byref(link)):
        pdfium.FPDFLink_GetAnnotRect(link, area)
        box = _box(frame, number, area.left, area.bottom, area.right, area.top)
        if destination := pdfium.FPDFLink_GetDest(document, link):
            yield PendingLink(box, None, _point(document, destination))
        elif action := pdfium.FPDFLink_GetAction(link):
            url = ctypes.create_string_buffer(2048)
            pdfium.FPDFAction_GetURIPath(document, action, url, len(url))
            if url.value:
                yield PendingLink(box, url.value.decode(errors="replace"), None)


def read_outline(document: pypdfium2.PdfDocument) -> list[Bookmark]:
    return [
        Bookmark(_utf16(pdfium.FPDFBookmark_GetTitle, bookmark), bookmark.level)
        for bookmark in islice(document.get_toc(), MAX_BOOKMARKS)
    ]


def read_metadata(document: pypdfium2.PdfDocument) -> dict[str, str]:
    values = {key: _utf16(pdfium.FPDF_GetMetaText, document, key.encode()) for key in METADATA_KEYS}
    return {key.lower(): value for key, value in values.items() if value}


def _utf16(getter: Any, *arguments: Any) -> str:
    text = ctypes.create_string_buffer(getter(*arguments, None, 0))
    getter(*arguments, text, len(text))
    return text.raw.decode("utf-16-le", errors="replace").strip("\0 ")


def _point(document: Any, destination: Any) -> tuple[int, float, float] | None:
    has_x, has_y, has_zoom = (ctypes.c_int() for _ in range(3))
    x, y, zoom = (ctypes.c_float() for _ in range(3))
    pdfium.FPDFDest_GetLocationInPage(destination, has_x, has_y, has_zoom, x, y, zoom)
    index = pdfium.FPDFDest_GetDestPageIndex(document, destination)
    return (index, x.value, y.value) if has_y.value else None


def _box(frame: PageFrame, page: int, *edges: float) -> Box:
    left, top, right, bottom = frame.display(frame.flip(*edges))
    return Box(page, min(left, right), min(top, bottom), abs(right - left), abs(bottom - top))

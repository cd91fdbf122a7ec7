"""Recovers bitmap fonts whose glyphs are named after their character codes.

Papers that went from TeX through PostScript in the 1990s name the glyph of `D` `/68`. PDFium
shows no glyph names, so such fonts are given a Unicode map and the file is read again.
"""

import logging
import re
from io import BytesIO
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import NameObject, StreamObject

from .decoding import TEX_TEXT

NUMBERED_GLYPH = re.compile(r"/[a-zA-Z]?(\d{1,3})")


def with_unicode_maps(data: bytes) -> bytes | None:
    """A copy of the file in which such fonts can be decoded, or `None` if it has none."""
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        writer = PdfWriter(clone_from=BytesIO(data))
        fonts = (
            font for page in writer.pages for font in _entry(page, "/Resources", "/Font").values()
        )
        if not sum(_add_map(writer, font.get_object()) for font in fonts):
            return None
        copy = BytesIO()
        writer.write(copy)
    except Exception:  # pypdf fails in many ways on damaged files; the first reading then stands
        return None
    return copy.getvalue()


def _entry(dictionary: Any, *keys: str) -> Any:
    for key in keys:
        dictionary = dictionary[key] if key in dictionary else {}  # noqa: SIM401 (resolves links)
    return dictionary


def _add_map(writer: PdfWriter, font: Any) -> bool:
    if font.get("/Subtype") != "/Type3" or "/ToUnicode" in font:
        return False
    meanings, code = {}, 0
    for item in _entry(font, "/Encoding", "/Differences"):
        if isinstance(item, int):
            code = item
            continue
        if numbered := NUMBERED_GLYPH.fullmatch(item):
            meanings[code] = int(numbered[1])
        code += 1
    # Names that only repeat the codes tell nothing new.
    if all(code == meaning for code, meaning in meanings.items()) or max(meanings.values()) > 255:
        return False
    texts = {code: TEX_TEXT.get(meaning, chr(meaning)) for code, meaning in meanings.items()}
    pairs = "".join(
        f"1 beginbfchar <{code:02x}> <{text.encode('utf-16-be').hex()}> endbfchar\n"
        for code, text in texts.items()
    )
    stream = StreamObject()
    stream.set_data(
        f"begincmap 1 begincodespacerange <00> <ff> endcodespacerange\n{pairs}endcmap".encode()
    )
    font[NameObject("/ToUnicode")] = writer._add_object(stream)
    return True

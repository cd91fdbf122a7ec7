"""Tells bold, italic, monospaced and mathematical fonts from their names and flags."""

import ctypes
import re
from functools import lru_cache

import pypdfium2.raw as pdfium

from csx_core.scholarly.layout import Font

UNNAMED = "Type3"
ITALIC_FLAG = 1 << 6
FORCE_BOLD_FLAG = 1 << 18

SUBSET_PREFIX = re.compile(r"^[A-Z]{6}\+")
BOLD = re.compile(
    r"(?i:bold|black|heavy|demi|semib|-medi(?!um)|^(?:cm|sf|ec|lm)\w{0,2}(?:bx|sx)|^cmb\d)"
    r"|[.\-+](?:B|BI|Bd|BdIt|BdCn|Sb|Smbd|Blk|Hv)(?![a-z])|^Lin\w+[TO]BI?$"
)
ITALIC = re.compile(
    r"(?i:ital|obli|slant|^(?:cm|sf|ec)\w{0,2}(?:ti|sl|bi)\d)|It$|[.\-+]B?I(?![a-z])|^Lin\w+I$"
)
MONOSPACED = re.compile(r"mono|nimbusmon|courier|consol|typewriter|menlo|(?:cm|sf|ec|tx)tt", re.I)
MATHEMATICAL = re.compile(
    r"math|symbol|^(?:cm|lm)b?(?:mi|sy|ex)|^ms[ab]m|^r?(?:tx|px)(?:mi|sy|ex)|^r?mt(?:mi|sy|ex)"
    r"|^eu[fsr][mb]|stmary|wasy|rsfs",
    re.I,
)


class FontTable:
    """The fonts of one document, numbered as they are met."""

    def __init__(self) -> None:
        self.fonts: list[Font] = []
        self._numbers: dict[Font, int] = {}

    def number(self, font: Font) -> int:
        if font not in self._numbers:
            self._numbers[font] = len(self.fonts)
            self.fonts.append(font)
        return self._numbers[font]


def font_at(address: int) -> Font:
    font = ctypes.cast(address, pdfium.FPDF_FONT)
    name = ctypes.create_string_buffer(256)
    pdfium.FPDFFont_GetBaseFontName(font, name, len(name))
    return _describe(name.value.decode("latin-1"), max(pdfium.FPDFFont_GetFlags(font), 0))


@lru_cache(maxsize=4096)
def _describe(name: str, flags: int) -> Font:
    name = SUBSET_PREFIX.sub("", name) or UNNAMED
    return Font(
        name,
        bold=bool(flags & FORCE_BOLD_FLAG or BOLD.search(name)),
        italic=bool(flags & ITALIC_FLAG or ITALIC.search(name)),
        monospaced=bool(MONOSPACED.search(name)),
        mathematical=bool(MATHEMATICAL.search(name)),
    )

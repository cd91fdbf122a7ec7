"""Turns character codes into text that can be searched, and marks what cannot be decoded."""

import re
import string
import unicodedata
from functools import lru_cache

import numpy as np

from csx_core.scholarly.layout import Flags, Font, Ints

from .arrays import to_text, where
from .glyphs import Glyphs
from .ligatures import Ligatures

UNKNOWN = "\ufffd"
# Slots of TeX's OT1 and T1 text encodings that are not ASCII. They do not collide, apart from
# 16 and 27 to 31, where T1's ligatures and OT1's dotless i are the commoner reading.
TEX_TEXT = {
    **dict(zip((11, 12, 13, 14, 15), ("ff", "fi", "fl", "ffi", "ffl"), strict=True)),
    **dict(zip((27, 28, 29, 30, 31), ("ff", "fi", "fl", "ffi", "ffl"), strict=True)),
    **dict(zip(range(16, 26), "ıȷ`´ˇ˘¯˚¸ß", strict=True)),
    **dict(zip(b"\\{|\x7f", "“–—¨", strict=True)),
}
# Symbols of TeX's mathematical fonts whose glyph names are not in Adobe's list.
TEX_MATH = {
    re.compile(r"^(?:CMB?SY|LMMathSymbols|txsy)"): {
        **dict(zip((0, 3, 12, 14, 15, 48, 54, 55), "−∗⊙◦•′\u0338↦", strict=True)),
        **dict(zip((62, 63, 98, 99, 100, 101, 104, 105, 107), "⊤⊥⌊⌋⌈⌉⟨⟩‖", strict=True)),
        13: "",  # the ring that TeX draws around a c to make ©
    },
    re.compile(r"^(?:CMMI|LMMathItalic)"): {15: "ϵ", 34: "ε", 39: "φ", 63: "⋆", 96: "ℓ"},
    re.compile(r"^(?:CMEX|LMMathExtension|txex)"): {
        **dict.fromkeys(range(128), ""),  # pieces of tall brackets
        **dict(zip((0, 1, 2, 3, 16, 17, 18, 19, 20, 21), "()[]()()[]", strict=True)),
        **dict(zip((80, 88, 81, 89, 82, 90, 112, 113), "∑∑∏∏∫∫√√", strict=True)),
    },
}
MIN_SAMPLE = 60  # characters; a font with fewer is judged together with the page's others
LETTERS, VOWELS = re.compile(r"[a-zA-Z]"), re.compile(r"[aeiouAEIOU]")
RARE_SYMBOLS = list(b"!\"#$%&'*+;<=>?@\\^`{}~")
LETTER_CODES = [*string.ascii_letters.encode(), 128]  # 128 stands for all beyond ASCII
INVISIBLE = {*range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x2070), 0xFEFF}
# Control and format codes; the last slot stands for all that follow it.
IS_UNUSUAL = np.zeros(0x2F01, bool)
IS_UNUSUAL[[*range(0x20), *range(0x7F, 0xAE), *range(0x200B, 0x2070), -1]] = True
# Ligatures, Arabic presentation forms, and radicals that fonts use in place of ideographs.
COMPATIBILITY_FORMS = re.compile("[\u2f00-\u2fdf\ufb00-\ufdff\ufe70-\ufefc]")
# Adobe's private-use slots for small capitals and old-style digits, and Windows' for symbol fonts.
ADOBE_VARIANTS, SYMBOL_FONT = range(0xF721, 0xF7FF), range(0xF020, 0xF100)
ADOBE_SIGNS = {
    **dict(zip((0xF6D9, 0xF6DA, 0xF6DB, 0xF8E9, 0xF8E8, 0xF8EA), "©®™©®™", strict=True)),
    **dict.fromkeys(range(0xF8EB, 0xF8FF), ""),  # pieces of tall brackets
}
PRIVATE_USE = range(0xE000, 0xF000)
MAX_LIGATURE_SHARE = 0.2
SYMBOLS = {
    **dict(zip(b"abgdezhqiklmnxoprstufcyw", "αβγδεζηθικλμνξοπρστυφχψω", strict=True)),
    **dict(zip(b"DGQLPSFW*-\xa3\xb3\xb0\xb1\xb4\xb7\xa7\xae", "ΔΓΘΛΠΣΦΩ∗−≤≥°±×••→", strict=True)),
    **{code: chr(code) for code in b"()+,./0123456789:;<=>[]%"},
}


def decode(glyphs: Glyphs, fonts: list[Font], ligatures: Ligatures) -> Glyphs:
    """Gives each glyph its final characters: ligatures spelled out, control codes gone."""
    code = glyphs.code
    unusual = where(IS_UNUSUAL.take(code, mode="clip"))
    spellings = _join_surrogates(code, unusual) | _spell_unmapped(glyphs, fonts)
    for row, value in zip(unusual.tolist(), code[unusual].tolist(), strict=True):
        if row not in spellings and (spelling := _spell(value)) is not None:
            spellings[row] = spelling
    private = unusual[(code[unusual] >= PRIVATE_USE.start) & (code[unusual] < PRIVATE_USE.stop)]
    unknown = [row for row, spelling in spellings.items() if spelling == UNKNOWN]
    rows = [
        row for row in (*private.tolist(), *unknown) if not fonts[glyphs.font[row]].mathematical
    ]
    if 0 < len(rows) < MAX_LIGATURE_SHARE * len(code):
        spellings |= ligatures.spell(glyphs, np.array(rows))
    return respell(glyphs, spellings)


def undecodable(code: Ints) -> Flags:
    """Which of a page's characters are not text: all, if a false encoding made them symbols."""
    counts = np.bincount(np.minimum(code, 128), minlength=129)
    symbols = counts[RARE_SYMBOLS]
    letters, digits = counts[LETTER_CODES].sum(), counts[ord("0") : ord("9") + 1].sum()
    is_garbage = np.count_nonzero(symbols) >= 3 and symbols.sum() > max(letters, digits)
    return np.asarray((code == ord(UNKNOWN)) | is_garbage)


def respell(glyphs: Glyphs, spellings: dict[int, str]) -> Glyphs:
    """Replaces the glyphs in the given rows by any number of characters."""
    for row, spelling in spellings.items():
        if len(spelling) == 1:
            glyphs.code[row] = ord(spelling)
    resized = {row: spelling for row, spelling in spellings.items() if len(spelling) != 1}
    if not resized:
        return glyphs
    counts = np.ones(len(glyphs), np.int64)
    for row in sorted(resized):
        counts[row] = len(resized[row])
        if not resized[row] and row + 1 < len(glyphs):
            glyphs.spaced[row + 1] |= glyphs.spaced[row]
            glyphs.fresh[row + 1] = True
    starts = counts.cumsum() - counts
    glyphs = glyphs.take(np.repeat(np.arange(len(glyphs)), counts))
    for row, spelling in resized.items():
        start, end = starts[row], starts[row] + len(spelling)
        glyphs.code[start:end] = [ord(character) for character in spelling]
        glyphs.spaced[start + 1 : end] = glyphs.fresh[start + 1 : end] = False
    return glyphs


@lru_cache(maxsize=1 << 14)
def _spell(code: int) -> str | None:
    if code == 0xAD:  # a soft hyphen that is drawn
        return "-"
    if code in INVISIBLE or code < 0x20 or 0x7F <= code < 0xA0:
        return ""
    if 0xD800 <= code < 0xE000 or code in (0xFFFE, 0xFFFF) or code > 0x10FFFF:
        return UNKNOWN
    if code in ADOBE_VARIANTS and chr(code - 0xF700).isalnum():
        return chr(code - 0xF700)
    if code in SYMBOL_FONT:
        return SYMBOLS.get(code - 0xF000)
    if COMPATIBILITY_FORMS.match(chr(code)):
        return unicodedata.normalize("NFKC", chr(code)).replace(" ", "")
    return ADOBE_SIGNS.get(code)


def _join_surrogates(code: Ints, rows: Ints) -> dict[int, str]:
    spellings = {}
    rows = rows[rows < len(code) - 1]
    for row in rows[(code[rows] >> 10 == 0x36) & (code[rows + 1] >> 10 == 0x37)].tolist():
        spellings[row] = code[row : row + 2].astype("<u2").tobytes().decode("utf-16-le")
        spellings[row + 1] = ""
    return spellings


def _spell_unmapped(glyphs: Glyphs, fonts: list[Font]) -> dict[int, str]:
    """Where a font maps to no Unicode, PDFium gives the raw codes. Those are often ASCII."""
    rows = where(glyphs.unmapped)
    if not len(rows):
        return {}
    codes, numbers = glyphs.code[rows], glyphs.font[rows]
    page_is_ascii = _reads_as_ascii(codes)
    spellings = {}
    for number in set(numbers.tolist()):
        font, own = fonts[number], codes[numbers == number]
        if font.mathematical:
            table = next((t for name, t in TEX_MATH.items() if name.match(font.name)), {})
        elif _reads_as_ascii(own) or (page_is_ascii and len(own) < MIN_SAMPLE):
            table = {code: chr(code) for code in (*range(33, 127), *range(192, 256))} | TEX_TEXT
        else:
            table = {}
        for row, code in zip(rows[numbers == number].tolist(), own.tolist(), strict=True):
            spellings[row] = table.get(code, UNKNOWN)
    return spellings


def _reads_as_ascii(codes: Ints) -> bool:
    """Text is mostly letters, and of those about two in five are vowels; shuffled codes are not."""
    sample = to_text(np.minimum(codes[:2000], 127))
    letters, vowels = len(LETTERS.findall(sample)), len(VOWELS.findall(sample))
    return letters >= max(0.55 * len(sample), 8) and 0.29 < vowels / letters < 0.55

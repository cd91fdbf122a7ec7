"""Puts accents that were drawn on their own back on their letters."""

import unicodedata

import numpy as np

from .arrays import where
from .decoding import respell
from .glyphs import Glyphs

COMBINING = dict(
    zip(
        map(ord, "`´ˊˋ^ˆ~˜¯ˉ˘˙¨˚˝ˇ¸˛"),
        "\u0300\u0301\u0301\u0300\u0302\u0302\u0303\u0303\u0304\u0304"
        "\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
) | {code: chr(code) for code in range(0x300, 0x339)}
IS_ACCENT = np.zeros(0x340, bool)
IS_ACCENT[list(COMBINING)] = True
DOTLESS = {"ı": "i", "ȷ": "j"}
# Some producers draw a line's accents after all of its letters.
SEARCH_GLYPHS = 150


def attach_accents(glyphs: Glyphs) -> Glyphs:
    is_accent = IS_ACCENT.take(glyphs.code, mode="clip")
    if not is_accent.any():
        return glyphs
    spellings: dict[int, str] = {}
    middle = (glyphs.left + glyphs.right) / 2
    for row in where(is_accent).tolist():
        near = slice(max(row - SEARCH_GLYPHS, 0), row + SEARCH_GLYPHS)
        under = near.start + where(
            (glyphs.left[near] < middle[row])
            & (glyphs.right[near] > middle[row])
            & (np.abs(glyphs.baseline[near] - glyphs.baseline[row]) < 0.6 * glyphs.size[row])
            & ~is_accent[near]
        )
        bases = under[np.argsort(np.abs(middle[under] - middle[row]))].tolist()
        code = int(glyphs.code[row])
        if row and COMBINING[code] == chr(code) and not glyphs.fresh[row]:
            bases.insert(0, row - 1)  # a true combining mark follows its letter
        for base in bases:
            letter = spellings.get(base, chr(glyphs.code[base]))
            accented = unicodedata.normalize("NFC", DOTLESS.get(letter, letter) + COMBINING[code])
            if letter and len(accented) == 1:
                spellings[base], spellings[row] = accented, ""
                _forget_spaces(glyphs, row)
                break
    return respell(glyphs, spellings)


def _forget_spaces(glyphs: Glyphs, row: int) -> None:
    """PDFium takes the jumps to and from an accent for spaces; the gap that is left decides."""
    glyphs.spaced[row : row + 2] = False

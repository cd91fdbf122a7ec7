"""Learning what TeX printed for a piece of source, such as a callout or a reference.

Pieces are wrapped in marks. A throwaway run prints each in a colour of its own, and the text is
read back by colour. The PDF that is kept is typeset without the marks, so it gives nothing away.
"""

import ctypes
import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import pypdfium2
import pypdfium2.raw as pdfium

MARK = re.compile(r"\\probemark\{(\d+)\}")
MARKED_RED = 7  # no class prints in a colour with this much red
LINE_END_HYPHEN = "[\x02\ufffe]"
# The older font encoding draws an accent as a character of its own, before its letter.
ACCENTS = dict(zip("´`¨ˆ˜ˇ˚¸", "\u0301\u0300\u0308\u0302\u0303\u030c\u030a\u0327", strict=True))
# The colours of links and of boxed labels would hide the marks; line numbers would take theirs.
PROBE_SETUP = (
    r"\makeatletter\def\Hy@colorlink#1{\begingroup}\def\Hy@endcolorlink{\endgroup}"
    r"\let\color@setgroup\begingroup\def\thelinenumber{}\makeatother"
)


def mark(number: int) -> str:
    """Starts piece `number`; 0 ends the current piece."""
    return f"\\probemark{{{number}}}"


def without_marks(source: str) -> str:
    return MARK.sub("", source)


def with_colours(source: str) -> str:
    def colour(match: re.Match[str]) -> str:
        number = int(match[1])
        channels = (MARKED_RED, *divmod(number, 256)) if number else (0, 0, 0)
        values = " ".join(f"{channel / 255:.5f}" for channel in channels)
        return f"\\pdfcolorstack0 set{{{values} rg}}"

    start = r"\begin{document}"
    return MARK.sub(colour, source).replace(start, start + PROBE_SETUP)


@dataclass(frozen=True)
class Printed:
    text: str
    pieces: dict[int, str]


def _tidy(characters: list[str]) -> str:
    text = re.sub(f"{LINE_END_HYPHEN}\\s*", "", "".join(characters)).replace("ı", "i")
    text = re.sub(f"([{''.join(ACCENTS)}])(\\w)", lambda m: m[2] + ACCENTS[m[1]], text)
    return "".join(filter(str.isprintable, " ".join(unicodedata.normalize("NFKC", text).split())))


def read_printed(path: Path) -> Printed:
    whole: list[str] = []
    pieces: dict[int, list[str]] = defaultdict(list)
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    x, y = ctypes.c_double(), ctypes.c_double()
    document = pypdfium2.PdfDocument(path)
    for page in document:
        text = page.get_textpage()
        number, (width, height) = 0, page.get_size()
        for index in range(text.count_chars()):
            character = chr(pdfium.FPDFText_GetUnicode(text.raw, index))
            if not character.isspace():
                pdfium.FPDFText_GetCharOrigin(text.raw, index, x, y)
                if not (0 <= x.value <= width and 0 <= y.value <= height):
                    continue
                pdfium.FPDFText_GetFillColor(text.raw, index, red, green, blue, alpha)
                number = green.value * 256 + blue.value if red.value == MARKED_RED else 0
            whole.append(character)
            pieces[number].append(character)
        whole.append(" ")
        pieces[number].append(" ")
    document.close()
    return Printed(_tidy(whole), {n: _tidy(piece) for n, piece in pieces.items() if n})

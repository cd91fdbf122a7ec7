"""Evidence that needs no knowledge of the language: prose, callouts and reference entries.

The text is reduced to one byte a character: `A` for a capital, `a` for any other letter,
`c` for a Chinese, Japanese or Korean one, `*` for a bullet. Digits and punctuation stay.
"""

import re
from functools import cache

import numpy as np
from numpy.typing import NDArray

from csx_core.scholarly.layout import Flags, Ints

LOOKALIKES = {
    "-": "‐‑‒–—−－~～",
    "(": "（",
    ")": "）",
    "[": "［〔【",
    "]": "］〕】",
    ",": "，、",
    ".": "．。",
    ":": "：",
    ";": "；",
    " ": "\u00a0\u3000",
    "*": "•◦▪■□●○◆◇►▶▷‣➢➤✓✔❖\uf0b7\uf0a7\uf0d8\uf06e\uf0fc",
    "#": "*",
}
IDEOGRAPHS = (slice(0x3040, 0xA000), slice(0xAC00, 0xD7A4))
# An ideograph says about as much as this many letters.
IDEOGRAPH_WEIGHT = 3
# The narrowest columns of running text hold about this many letters a line.
MIN_PROSE_LETTERS = 26
MIN_PROSE_LETTER_SHARE = 0.6
MAX_PROSE_CAPITAL_SHARE = 0.2
MAX_HEADING_LENGTH = 45
# How far from its year, in characters, an entry's names or page numbers stand.
ENTRY_REACH = 120

NUMBERED_CALLOUT = re.compile(rb"\[(?<!\n\[)(?:[1-9]\d?\d?|A[Aa+]{1,4}\d\da?)[\],-]")
BRACKETED_CALLOUT = re.compile(rb"\((?<=aaa \()[1-9]\d?(?:[,-] ?\d\d?)*\)[.,]")
RAISED_CALLOUT = re.compile(rb"\.(?<=aaa\.)[1-9]\d?(?:[,-]\d\d?)*[ \n]A")


def _shape_table() -> NDArray[np.uint8]:
    characters = np.arange(0x10000, dtype=np.uint32).view("U1")
    table = np.full(len(characters), ord("?"), np.uint8)
    table[:128] = np.arange(128)
    table[np.char.isalpha(characters)] = ord("a")
    table[np.char.isupper(characters)] = ord("A")
    for block in IDEOGRAPHS:
        table[block] = ord("c")
    for shape, lookalikes in LOOKALIKES.items():
        table[[ord(character) for character in lookalikes]] = ord(shape)
    return table


@cache
def _among(shapes: str) -> Flags:
    return np.isin(np.arange(256), list(shapes.encode()))


SHAPES = _shape_table()
# Room at both ends, so that a character's neighbours can be looked up without a bounds check.
MARGIN = "\n" * 8


class Shapes:
    def __init__(self, text: str) -> None:
        self.text = MARGIN + text + MARGIN
        codes = np.frombuffer(self.text.encode("utf-32-le", "replace"), np.uint32)
        self.shape = shape = SHAPES.take(codes, mode="clip")
        self.digit: Flags = (shape >= ord("0")) & (shape <= ord("9"))
        breaks = self._places("\n")
        self.starts, self.lengths = breaks[:-1] + 1, np.diff(breaks)
        self.ideographs = self._per_line("c")
        self.capitals = self._per_line("A")
        self.letters = self._per_line("a") + self.capitals + IDEOGRAPH_WEIGHT * self.ideographs
        self.widths = self.lengths + (IDEOGRAPH_WEIGHT - 1) * self.ideographs
        self.size = int(self.widths.sum())
        self.years = self._years()

    def _places(self, shape: str) -> Ints:
        return np.flatnonzero(self.shape == ord(shape))

    def _per_line(self, shape: str) -> Ints:
        counts: Ints = np.add.reduceat(self.shape == ord(shape), self.starts, dtype=np.int32)
        return counts

    def _is(self, places: Ints, shapes: str) -> Flags:
        return _among(shapes)[self.shape[places]]

    def _years(self) -> Ints:
        digit = self.digit
        alone = ~digit[:-5] & digit[1:-4] & digit[2:-3] & digit[3:-2] & digit[4:-1] & ~digit[5:]
        at = np.flatnonzero(alone) + 1
        century = (self.shape[at] - ord("0")) * 10 + (self.shape[at + 1] - ord("0"))
        years: Ints = at[(century >= 18) & (century <= 20)]
        return years

    def _years_near(self, marks: Ints) -> int:
        first = np.searchsorted(marks, self.years - ENTRY_REACH)
        return int(np.count_nonzero(np.searchsorted(marks, self.years + ENTRY_REACH) > first))

    def prose(self) -> int:
        """How many characters stand in lines of running text."""
        running = (
            (self.letters >= MIN_PROSE_LETTERS)
            & (self.letters >= MIN_PROSE_LETTER_SHARE * self.widths)
            & (self.capitals <= MAX_PROSE_CAPITAL_SHARE * self.letters)
        )
        return int(self.widths[running].sum())

    def bullet_share(self) -> float:
        return float(np.count_nonzero(self._is(self.starts, "*")) / len(self.starts))

    def headings(self) -> str:
        """The short lines that do not carry on a sentence."""
        short = (self.lengths <= MAX_HEADING_LENGTH) & (self.letters > 3)
        short &= ~self._is(self.starts, "a")
        starts = self.starts[short]
        spans = zip(starts.tolist(), (starts + self.lengths[short]).tolist(), strict=True)
        return "".join([self.text[start:end] for start, end in spans])

    def years_near_names(self) -> int:
        """Years near `J. Doe`, `Doe, J.` or `Doe JK,`, or a leading `[1]`: not all use initials."""
        stops = np.flatnonzero((self.shape == ord(".")) | (self.shape == ord(",")))
        stops = stops[self._is(stops - 1, "A")]
        one = self._is(stops - 2, " \n.")
        two = self._is(stops - 2, "A") & self._is(stops - 3, " ") & self._is(stops - 4, "a")
        labels = self.starts[
            self._is(self.starts, "[") & self.digit[self.starts + (self.lengths > 1)]
        ]
        return self._years_near(np.union1d(stops[one | two], labels))

    def years_near_pages(self) -> int:
        """Years near a range of pages that is followed by a stop, and is no date or amount."""
        at = self._places("-")
        at = at[self.digit[at - 1] & self.digit[at + 1]]
        at = at[~np.isin(at - 4, self.years, kind="table") & ~self._is(at - 3, "-")]
        closed = np.zeros(len(at), bool)
        for digits in range(1, 5):
            end = at + digits + 1
            closed |= self.digit[end - 1] & self._is(end, ".,") & ~self.digit[end + 1]
        return self._years_near(at[closed])

    def author_year_callouts(self) -> int:
        """`(Doe, 2001)` and `Doe (2001)`."""
        at = self.years[self._is(self.years + 4, ");]a")]
        return int(np.count_nonzero(self._is(at - 1, " ([,\n") & self._is(at - 3, "ac.A")))

    def numbered_callouts(self) -> int:
        """`[3]` and `[Doe01]`, or else `(3).` or a raised number after a full stop."""
        shape = self.shape.tobytes()
        doubtful = max(len(style.findall(shape)) for style in (BRACKETED_CALLOUT, RAISED_CALLOUT))
        # Equations and footnotes are numbered so too: these count only with dated works to cite.
        return max(len(NUMBERED_CALLOUT.findall(shape)), min(doubtful, len(self.years)))

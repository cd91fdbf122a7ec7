"""Lays out the text of one page."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from csx_core.scholarly.layout import Flags, Ints, Lines, Role, Words

from .arrays import following, ranges, to_text
from .frames import PageFrame, edges_of
from .glyphs import SLANTED, Glyphs
from .line_numbers import find_line_numbers
from .lines import PageLines, find_lines, measure
from .order import reading_order
from .words import PageWords, find_words

# In ems of the line.
MIN_RAISE, MIN_DROP = 0.15, 0.1
MAX_SCRIPT_SIZE = 0.92


@dataclass
class Passage:
    """Lines that run one way on one page. Offsets and numbers count from the passage's start."""

    text: str
    words: Words
    lines: Lines


def lay_out(glyphs: Glyphs, frame: PageFrame, page: int) -> Iterator[Passage]:
    """The page's passages, that in its main direction first."""
    counts = np.bincount(glyphs.direction)
    for direction in np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)].tolist():
        own = glyphs if counts.max() == len(glyphs) else glyphs.take(glyphs.direction == direction)
        place = _Place(own.code, frame, page, direction % SLANTED)
        words = find_words(own)
        numbers = find_line_numbers(words, own.code)
        if numbers.any():
            margin, each = words.take(numbers), np.ones(numbers.sum(), bool)
            order = np.arange(len(margin))
            yield place.passage(margin, measure(margin, each), order, each, Role.LINE_NUMBER)
            words = words.take(~numbers)
        words, lines = find_lines(words, own.code)
        is_stamp = direction == SLANTED and counts[direction] < counts.max()
        role = Role.STAMP if is_stamp else Role.TEXT
        yield place.passage(words, lines, *reading_order(lines), role)


@dataclass
class _Place:
    code: Ints
    frame: PageFrame
    page: int
    direction: int

    def passage(
        self, words: PageWords, lines: PageLines, order: Ints, opens_block: Flags, role: Role
    ) -> Passage:
        lines = lines.take(order)
        counts = lines.end_word - lines.first_word
        words = words.take(ranges(lines.first_word, counts))
        end_word = np.cumsum(counts)
        first_word = end_word - counts

        lengths = words.end - words.start
        separated = following(words.spaced, True)
        separated[end_word - 1] = True
        end = (lengths + separated).cumsum() - separated
        start = end - lengths
        text = np.full(end[-1] + 1, ord(" "), np.uint32)
        text[ranges(start, lengths)] = self.code[ranges(words.start, lengths)]
        text[end[end_word - 1]] = ord("\n")

        em = lines.size.repeat(counts)
        rise = (lines.baseline.repeat(counts) - words.baseline) / em
        script = (rise > MIN_RAISE).astype(np.int8) - (rise < -MIN_DROP)
        script[(words.size > MAX_SCRIPT_SIZE * em) & (np.abs(rise) < 2 * MIN_RAISE)] = 0

        def each_line(value: int) -> Ints:
            return np.full(len(lines), value, np.int32)

        return Passage(
            to_text(text),
            Words(
                *self.frame.display(edges_of(words), self.direction),
                start,
                end,
                words.size,
                words.font,
                script,
            ),
            Lines(
                *self.frame.display(edges_of(lines), self.direction),
                start=start[first_word],
                end=end[end_word - 1],
                size=lines.size,
                font=lines.font,
                page=each_line(self.page),
                first_word=first_word,
                end_word=end_word,
                block=np.cumsum(opens_block) - 1,
                turn=each_line((self.direction + self.frame.rotation) % 4),
                role=each_line(int(role)),
                ending=each_line(0),
            ),
        )

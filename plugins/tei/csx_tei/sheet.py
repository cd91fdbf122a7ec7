"""A paper's labelled lines, and passages of text that remember where they were printed."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby

import numpy as np

from csx_core.scholarly import Box
from csx_core.scholarly.layout import Layout

from .zoning import Zone, Zoning

Span = tuple[int, int]
MAX_ENCLOSED = 6
LEVEL_TOLERANCE = 3  # points
EVEN = 0.5  # a line whose `start` is above this more likely opens an item than not


def consecutive(rows: Iterable[int]) -> list[list[int]]:
    """The rows in runs without a gap."""
    runs = groupby(enumerate(rows), lambda pair: pair[1] - pair[0])
    return [[row for _, row in run] for _, run in runs]


class Sheet:
    """The lines of text as plain lists, which are quicker than arrays one item at a time.

    A row counts these lines only: the page's furniture is left out. Each line is written
    once: `taken` are those that have their place, which a later reader must leave alone, and
    `remnants` are the parts of such lines that were not used, to be kept as notes.
    """

    def __init__(self, layout: Layout, zoning: Zoning) -> None:
        self.layout, self.chances = layout, zoning.chances
        rows = zoning.rows.tolist()
        self.all_texts, joinable = layout.line_texts(), layout.joinable_texts()
        self.text = [self.all_texts[row] for row in rows]
        self.joinable = [joinable[row] for row in rows]
        self.zone = bytearray(zoning.chances.argmax(axis=1).tolist())
        self.start: list[float] = zoning.starts.tolist()
        lines = layout.lines.take(zoning.rows)
        self.page: list[int] = lines.page.tolist()
        self.block: list[int] = lines.block.tolist()
        self.font: list[int] = lines.font.tolist()
        self.size: list[float] = lines.size.tolist()
        self.left: list[float] = lines.left.tolist()
        self.top: list[float] = lines.top.tolist()
        self.right: list[float] = lines.right.tolist()
        self.bottom: list[float] = lines.bottom.tolist()
        self.offset: list[int] = lines.start.tolist()
        self.first_word: list[int] = lines.first_word.tolist()
        self.end_word: list[int] = lines.end_word.tolist()
        self.word_offset = layout.words.start.data
        self.raised = self._raised_spans()
        self.taken: set[int] = set()
        self.remnants: list[Passage] = []

    def __len__(self) -> int:
        return len(self.text)

    def rows_of(self, zone: Zone) -> list[int]:
        rows: list[int] = (np.frombuffer(self.zone, np.uint8) == int(zone)).nonzero()[0].tolist()
        return rows

    def rows_on(self, first_page: int, last_page: int | None = None) -> range:
        end = bisect_right(self.page, last_page or first_page)
        return range(bisect_left(self.page, first_page), end)

    def take(self, rows: Iterable[int], zone: Zone) -> list[int]:
        """Those of the rows that were still free, which now belong to `zone` for good."""
        free = [row for row in rows if row not in self.taken]
        for row in free:
            self.zone[row] = zone
        self.taken.update(free)
        return free

    def opens(self, row: int) -> bool:
        """Whether the line likely starts a new paragraph, entry, caption or the like."""
        return self.start[row] > EVEN

    def is_level(self, row: int, other: int) -> bool:
        apart = abs(self.top[row] - self.top[other])
        return self.page[row] == self.page[other] and apart < LEVEL_TOLERANCE

    def leading_mark(self, row: int) -> str:
        """The superscript with which the line opens, if any."""
        spans = self.raised.get(row)
        return self.text[row][: spans[0][1]] if spans and spans[0][0] == 0 else ""

    def words(self, row: int) -> slice:
        return slice(self.first_word[row], self.end_word[row])

    def passage(self, rows: Sequence[int], start: int = 0, end: int | None = None) -> "Passage":
        return Passage(self, rows, [self.joinable[row] for row in rows], start, end)

    def extend(self, run: list[int], row: int) -> None:
        """Adds `row` to `run`, with a few lines between if they are all in one block."""
        last = run[-1]
        enclosed = self.block[row] == self.block[last] and row - last <= MAX_ENCLOSED
        between = range(last + 1, row) if enclosed else ()
        run += [r for r in between if self.zone[r] != Zone.HEADING and r not in self.taken]
        run.append(row)

    def _raised_spans(self) -> dict[int, list[Span]]:
        """Where each line has superscripts, counted from the line's start."""
        words = self.layout.words
        raised = np.flatnonzero(words.script > 0)
        found: dict[int, list[Span]] = defaultdict(list)
        for start, end in zip(
            words.start[raised].tolist(), words.end[raised].tolist(), strict=True
        ):
            row = bisect_right(self.offset, start) - 1
            start, end = start - self.offset[row], end - self.offset[row]
            if row < 0 or end > len(self.text[row]):
                continue
            spans = found[row]
            if spans and self.text[row][spans[-1][1] : start].strip() in ("", ",", "–", "-"):
                start = spans.pop()[0]
            spans.append((start, end))
        return dict(found)


class Passage:
    """The running text of some lines, or the part of it from `start` to `end`."""

    def __init__(
        self,
        sheet: Sheet,
        rows: Sequence[int],
        parts: list[str],
        start: int = 0,
        end: int | None = None,
    ) -> None:
        self.sheet, self.rows = sheet, rows
        if parts:
            parts[-1] = sheet.text[rows[-1]]
        self.text = "".join(parts)[start:end]
        self.offsets = list(accumulate(map(len, parts), initial=-start))

    def row_at(self, position: int) -> int:
        return self.rows[self._index_at(position)]

    def _index_at(self, position: int) -> int:
        return bisect_right(self.offsets, position, 1, len(self.rows)) - 1

    def part(self, start: int, end: int | None = None) -> "Passage":
        """`text[start:end]`, on just the lines that it touches."""
        end = len(self.text) if end is None else end
        first, last = self._index_at(start), self._index_at(max(end - 1, start))
        shift = self.offsets[first]
        return self.sheet.passage(self.rows[first : last + 1], start - shift, end - shift)

    def raised(self) -> list[Span]:
        """Where the text is set as a superscript."""
        spans = self.sheet.raised
        return [
            (offset + start, offset + end)
            for row, offset in zip(self.rows, self.offsets, strict=False)
            if row in spans
            for start, end in spans[row]
            if offset + start >= 0 and offset + end <= len(self.text)
        ]

    def boxes(self) -> list[Box]:
        """One box around each block's share of the lines."""
        sheet, boxes = self.sheet, []
        for _, group in groupby(self.rows, sheet.block.__getitem__):
            rows = list(group)
            left, top = (min(map(edge.__getitem__, rows)) for edge in (sheet.left, sheet.top))
            right, bottom = (max(map(e.__getitem__, rows)) for e in (sheet.right, sheet.bottom))
            boxes.append(Box(sheet.page[rows[0]], left, top, right - left, bottom - top))
        return boxes

    def boxes_of(self, start: int, end: int) -> list[Box]:
        """A box on each line that `text[start:end]` touches, around the words that it touches."""
        sheet, words, boxes = self.sheet, self.sheet.layout.words, []
        first = max(bisect_right(self.offsets, start) - 1, 0)
        for index in range(first, min(bisect_left(self.offsets, end), len(self.rows))):
            row = self.rows[index]
            own, shift = sheet.words(row), sheet.offset[row] - self.offsets[index]
            low = bisect_right(sheet.word_offset, start + shift, own.start + 1, own.stop) - 1
            high = bisect_left(sheet.word_offset, end + shift, own.start + 1, own.stop) - 1
            left = min(words.left.item(low), words.left.item(high))
            top = min(words.top.item(low), words.top.item(high))
            right = max(words.right.item(low), words.right.item(high))
            bottom = max(words.bottom.item(low), words.bottom.item(high))
            boxes.append(Box(sheet.page[row], left, top, right - left, bottom - top))
        return boxes

"""A paper's labelled lines, and passages of text that remember where they were printed."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, groupby

import numpy as np

from csx_core.scholarly import Box
from csx_core.scholarly.layout import Layout

from .zoning import Zone, Zoning

Span = tuple[int, int]
MAX_ENCLOSED = 6


class Sheet:
    """The lines of text as plain lists, which are quicker than arrays one item at a time.

    A row counts these lines only: the page's furniture is left out.
    """

    def __init__(self, layout: Layout, zoning: Zoning) -> None:
        self.layout, self.chances = layout, zoning.chances
        rows = zoning.rows.tolist()
        self.all_texts, joinable = layout.line_texts(), layout.joinable_texts()
        self.text = [self.all_texts[row] for row in rows]
        self.joinable = [joinable[row] for row in rows]
        self.zone: list[int] = zoning.chances.argmax(axis=1).tolist()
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
        self.turn: list[int] = lines.turn.tolist()
        self.offset: list[int] = lines.start.tolist()
        self.first_word: list[int] = lines.first_word.tolist()
        self.end_word: list[int] = lines.end_word.tolist()
        self.raised = self._raised_spans()

    def __len__(self) -> int:
        return len(self.text)

    def rows_of(self, zone: Zone) -> list[int]:
        return [row for row, own in enumerate(self.zone) if own == zone]

    def words(self, row: int) -> slice:
        return slice(self.first_word[row], self.end_word[row])

    def passage(self, rows: Sequence[int], start: int = 0, end: int | None = None) -> "Passage":
        return Passage(self, rows, [self.joinable[row] for row in rows], start, end)

    def extend(self, run: list[int], row: int) -> None:
        """Adds `row` to `run`, with a few lines between if they are all in one block."""
        last = run[-1]
        enclosed = self.block[row] == self.block[last] and row - last <= MAX_ENCLOSED
        between = range(last + 1, row) if enclosed else ()
        run += [*(other for other in between if self.zone[other] != Zone.HEADING), row]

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
        return self.rows[bisect_right(self.offsets, position, 1, len(self.rows)) - 1]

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
            starts = words.start[own].tolist()
            low = own.start + max(bisect_right(starts, start + shift) - 1, 0)
            high = own.start + max(bisect_left(starts, end + shift) - 1, 0)
            left = min(words.left.item(low), words.left.item(high))
            top = min(words.top.item(low), words.top.item(high))
            right = max(words.right.item(low), words.right.item(high))
            bottom = max(words.bottom.item(low), words.bottom.item(high))
            boxes.append(Box(sheet.page[row], left, top, right - left, bottom - top))
        return boxes

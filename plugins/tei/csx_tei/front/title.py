"""Chooses the title."""

import re
from collections import Counter
from statistics import median

from csx_core.scholarly import Header

from ..folding import fold
from ..language import language_of
from ..sheet import Passage, Sheet
from ..zoning import Zone
from .choice import choose

FRONT_PAGES = 4
MIN_CHANCE = 0.02  # a paper has a title even when no line looks much like one
PAGE_DISCOUNT = 0.9
DISPLAY_SIZE = 1.45  # times the body's
MAX_RUNS = 10
FULL_LENGTH = 30  # characters; a longer line is no likelier to be the title
FOREIGN_DISCOUNT, BYLINE_BONUS, ECHO_BONUS = 0.7, 1.15, 1.5
MAX_ROWS_TO_BYLINE = 12
PROSE_SAMPLE = 200  # lines
MAX_ROWS_APART = 3
MAX_GAP, MAX_GAP_TO_SUBTITLE = 2.5, 1.5  # ems
ARTICLE_TYPE = re.compile(
    r"(?i)(?:(?:original|research|review|clinical|case|short|brief|technical|full|regular|study) )+"
    r"(?:article|paper|study|report|research|communication|note|protocol)|article|review"
)
NOTE_MARKS = " *∗⋆★☆†‡§¶✩,\ufffd"


def read_title(sheet: Sheet, header: Header) -> int:
    """Fills in the title, and returns the page on which the paper begins."""
    front = sheet.rows_on(sheet.page[0], sheet.page[0] + FRONT_PAGES - 1)
    chances = sheet.chances[: front.stop, Zone.TITLE].tolist()
    free = (row for row in front if row not in sheet.taken)
    candidates = [row for row in free if not ARTICLE_TYPE.fullmatch(sheet.text[row])]
    labelled = {row for row in candidates if sheet.zone[row] == Zone.TITLE}
    possible = [row for row in candidates if chances[row] >= MIN_CHANCE and row not in labelled]
    runs = sorted(_runs(sheet, sorted(labelled))[:MAX_RUNS] + _runs(sheet, possible)[:MAX_RUNS])

    printed = Counter(fold(sheet.passage(run).text) for run in runs if run[0] in labelled)

    def merit(run: list[int]) -> float:
        text = sheet.passage(run).text
        foreign = language_of(text) not in (None, header.language)
        place = PAGE_DISCOUNT ** (sheet.page[run[0]] + runs.index(run) / 2)
        size = min(sheet.size[row] for row in run) ** 0.5 * min(len(text), FULL_LENGTH)
        signed = Zone.BYLINE in sheet.zone[run[-1] + 1 : run[-1] + 2]
        sure = max(chances[row] for row in run) ** 0.5
        # A cover page's banner can outshine the title, but is not printed again by the paper.
        echoed = printed[fold(text)] > 1
        bonus = BYLINE_BONUS**signed * ECHO_BONUS**echoed
        return float(sure * place * size * FOREIGN_DISCOUNT**foreign * bonus)

    rows = max(runs, key=merit, default=[])
    rows = _with_block(sheet, _past_cover(sheet, rows, runs))
    rows = choose(sheet, header, "title", Zone.TITLE, rows)
    if not rows:
        return sheet.page[0]
    header.title = _without_note_marks(sheet.passage(rows)) or None
    return sheet.page[rows[0]]


def _runs(sheet: Sheet, rows: list[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for row in rows:
        if runs and _continues(sheet, runs[-1], row):
            runs[-1].append(row)
        else:
            runs.append([row])
    return runs


def _past_cover(sheet: Sheet, rows: list[int], runs: list[list[int]]) -> list[int]:
    """A cover page gives the title too, but the paper's own first page has more to tell."""
    title = fold(sheet.passage(rows).text)
    for run in runs:
        signed = Zone.BYLINE in sheet.zone[run[-1] : run[-1] + MAX_ROWS_TO_BYLINE]
        again = sheet.page[run[0]] > sheet.page[rows[0]] and signed
        if again and len(own := fold(sheet.passage(run).text)) > len(title) / 2 and own in title:
            return run
    return rows


def _with_block(sheet: Sheet, rows: list[int]) -> list[int]:
    """Adds the lines that are set with the title and just like it, unless they are surely names."""
    if not rows:
        return rows
    style = sheet.block[rows[0]], sheet.font[rows[0]], sheet.size[rows[0]]
    near = range(max(rows[0] - 2, 0), min(rows[-1] + 3, len(sheet)))
    prose = [sheet.size[row] for row in sheet.rows_of(Zone.PARAGRAPH)[:PROSE_SAMPLE]]
    if not prose or style[2] < DISPLAY_SIZE * median(prose):
        return rows
    alike = (r for r in near if (sheet.block[r], sheet.font[r], sheet.size[r]) == style)
    return sorted({*rows, *(row for row in alike if sheet.zone[row] != Zone.BYLINE)})


def _continues(sheet: Sheet, run: list[int], row: int) -> bool:
    last = run[-1]
    gap = (sheet.top[row] - sheet.bottom[last]) / sheet.size[last]
    if sheet.page[row] != sheet.page[last] or row - last > MAX_ROWS_APART or abs(gap) > MAX_GAP:
        return False
    if sheet.block[row] == sheet.block[last] and sheet.font[row] == sheet.font[last]:
        return True
    if (row - last > 1 or gap > MAX_GAP_TO_SUBTITLE) and sheet.size[row] != sheet.size[last]:
        return False
    if sheet.size[row] < sheet.size[last] and _is_set_with_names(sheet, row):
        return False
    languages = {language_of(sheet.passage(run).text), language_of(sheet.text[row])} - {None}
    return not sheet.opens(row) and len(languages) < 2


def _is_set_with_names(sheet: Sheet, row: int) -> bool:
    below = row + 1
    together = below < len(sheet) and sheet.block[below] == sheet.block[row]
    return together and sheet.zone[below] == Zone.BYLINE and sheet.font[below] == sheet.font[row]


def _without_note_marks(title: Passage) -> str:
    text = title.text
    for start, end in title.raised()[-1:]:
        # After a whole word a raised number is a note; after "L" or "O(n" it is an exponent.
        if not text[end:].strip(NOTE_MARKS) and len(text[:start].rsplit(" ", 1)[-1]) not in (1, 2):
            text = text[:start]
    stripped = text.rstrip(NOTE_MARKS)
    return text if len(stripped.rsplit(" ", 1)[-1]) == 1 else stripped

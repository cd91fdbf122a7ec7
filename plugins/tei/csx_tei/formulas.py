"""Settles the scraps that mathematics leaves between the lines of the text."""

import re
from itertools import groupby

from .sheet import Sheet
from .zoning import Zone

WORD = re.compile(r"(?<!\S)[^\W\d]{2,}[,.:]?(?!\S)")
MAX_SCRAP_LENGTH = 20


def settle_formulas(sheet: Sheet) -> None:
    """An arrow or a sum's limit is a line of its own, and would cut a sentence or a formula."""
    end = 0
    for zone, run in groupby(sheet.zone.copy()):
        start, end = end, end + len(list(run))
        if start == 0 or end == len(sheet):
            continue
        around = {sheet.zone[start - 1], sheet.zone[end]}
        if zone == Zone.FORMULA and around == {Zone.PARAGRAPH} and _no_room(sheet, start - 1, end):
            sheet.zone[start:end] = [Zone.PARAGRAPH] * (end - start)
            sheet.start[start:end] = [0] * (end - start)
        elif zone == Zone.PARAGRAPH and around == {Zone.FORMULA}:
            text = " ".join(sheet.text[start:end])
            if len(text) <= MAX_SCRAP_LENGTH and not WORD.search(text):
                sheet.zone[start:end] = [Zone.FORMULA] * (end - start)


def _no_room(sheet: Sheet, above: int, below: int) -> bool:
    """Whether two lines are too close for a formula to be displayed between them."""
    gap = sheet.top[below] - sheet.bottom[above]
    return sheet.page[above] == sheet.page[below] and abs(gap) < sheet.size[below]

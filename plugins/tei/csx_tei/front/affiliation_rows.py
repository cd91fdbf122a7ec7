"""Completes the lines labelled as affiliations with those that plainly belong to them."""

import re
from bisect import bisect_left, bisect_right

from ..sheet import Sheet
from ..zoning import Zone
from .byline import ORGANISATION
from .marks import split_marks

SMALL_PRINT = (Zone.ASIDE, Zone.FOOTNOTE)
LEADING_MARK = re.compile(r"(\d\d?|[^\w\s(\[©])[).]? ?(?=[A-Z])")
NOT_A_PLACE = re.compile(
    r"(?i)@|correspond|e-?mail|received|accepted|©|copyright|support|fund|grant|equal|https?:"
    r"|\bwork\b|thank|\btel\b|editor|citation"
)
WORKS_AT = re.compile(r"\b(?:is|are) (?:also )?with\b")


def find_affiliation_rows(sheet: Sheet, first_page: int, used_marks: set[str]) -> list[int]:
    page = range(bisect_left(sheet.page, first_page), bisect_right(sheet.page, first_page))
    rows = {row for row in sheet.rows_of(Zone.AFFILIATION) if sheet.page[row] >= first_page}
    known = "\n".join(sheet.text[row] for row in rows)
    under_names = {(sheet.font[r], sheet.size[r]) for r in rows if sheet.zone[r - 1] == Zone.BYLINE}
    for row in page:
        text = sheet.text[row]
        if sheet.zone[row] not in SMALL_PRINT:
            continue
        if WORKS_AT.search(text):
            rows.add(row)
        elif not NOT_A_PLACE.search(text):
            marks = used_marks.intersection(_leading_marks(sheet, row))
            unexplained = any(not re.search(rf"(?<![\w]){re.escape(m)}", known) for m in marks)
            follows_names = sheet.zone[row - 1] == Zone.BYLINE
            announced = unexplained and (follows_names or ORGANISATION.search(text))
            # What stands under one name is of a kind with what stands under the others.
            like_others = follows_names and (sheet.font[row], sheet.size[row]) in under_names
            alone = follows_names and not rows and ORGANISATION.search(text)
            if announced or like_others or alone or (row - 1 in rows and _runs_on(sheet, row)):
                rows.add(row)
    for row in rows:
        sheet.zone[row] = Zone.AFFILIATION
    return sorted(rows)


def _leading_marks(sheet: Sheet, row: int) -> list[str]:
    spans = sheet.raised.get(row)
    if spans and spans[0][0] == 0:
        return split_marks(sheet.text[row][: spans[0][1]])
    mark = LEADING_MARK.match(sheet.text[row])
    return split_marks(mark[1]) if mark else []


def _runs_on(sheet: Sheet, row: int) -> bool:
    """Whether the line before is full and stops in mid-sentence."""
    last = row - 1
    together = sheet.block[row] == sheet.block[last] and sheet.font[row] == sheet.font[last]
    full = len(sheet.text[last]) > 45 and sheet.right[last] > sheet.right[row] - 3 * sheet.size[row]
    unfinished = not sheet.text[last].endswith(".") and not NOT_A_PLACE.search(sheet.text[last])
    return together and full and unfinished and sheet.chances[row, Zone.AFFILIATION] > 0.001

"""Completes the lines labelled as affiliations with those that plainly belong to them."""

import re

from ..sheet import Sheet
from ..zoning import Zone
from .byline import ORGANISATION
from .marks import split_marks

SMALL_PRINT = (Zone.ASIDE, Zone.FOOTNOTE)
LEADING_MARK = re.compile(r"(\d\d?|[^\w\s(\[©])[).]? ?(?=[A-Z])")
NOT_A_PLACE = re.compile(
    r"(?i)@|correspond|e-?mail|received|accepted|©|copyright|support|fund|grant|equal|https?:"
    r"|\bwork\b|thank|\btel\b(?![ -]aviv)|editor|citation"
)
WORKS_AT = re.compile(r"\b(?:is|are) (?:also )?with\b")
MIN_FULL_LENGTH = 35  # characters
MAX_SHORTFALL = 3  # ems
MIN_CHANCE = 0.001


def find_affiliation_rows(sheet: Sheet, first_page: int, used_marks: set[str]) -> list[int]:
    rows = {row for row in sheet.rows_of(Zone.AFFILIATION) if sheet.page[row] >= first_page}
    known = "\n".join(sheet.text[row] for row in rows)
    under_names = {(sheet.font[r], sheet.size[r]) for r in rows if sheet.zone[r - 1] == Zone.BYLINE}
    for row in sheet.rows_on(first_page):
        text = sheet.text[row]
        if sheet.zone[row] not in SMALL_PRINT or row in sheet.taken:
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
            named = follows_names and ORGANISATION.search(text)
            if announced or like_others or named:
                rows.add(row)
    _complete_blocks(sheet, rows)
    for row in rows:
        sheet.zone[row] = Zone.AFFILIATION
    return sorted(rows)


def _complete_blocks(sheet: Sheet, rows: set[int]) -> None:
    """Adds the lines that an affiliation's sentence runs on to, or from."""
    for step in (1, -1):
        for row in sorted(rows):
            while _may_join(sheet, row + step, rows) and _runs_on(sheet, max(row, row + step)):
                row += step
                rows.add(row)


def _may_join(sheet: Sheet, row: int, rows: set[int]) -> bool:
    if not 0 <= row < len(sheet) or row in rows or row in sheet.taken:
        return False
    is_possible = (
        sheet.zone[row] in SMALL_PRINT and sheet.chances[row, Zone.AFFILIATION] > MIN_CHANCE
    )
    return bool(is_possible) and not NOT_A_PLACE.search(sheet.text[row])


def _leading_marks(sheet: Sheet, row: int) -> list[str]:
    if raised := sheet.leading_mark(row):
        return split_marks(raised)
    mark = LEADING_MARK.match(sheet.text[row])
    return split_marks(mark[1]) if mark else []


def _runs_on(sheet: Sheet, row: int) -> bool:
    """Whether the line before is full and stops in mid-sentence."""
    last = row - 1
    together = sheet.block[row] == sheet.block[last] and sheet.font[row] == sheet.font[last]
    shortfall = (sheet.right[row] - sheet.right[last]) / sheet.size[row]
    full = len(sheet.text[last]) > MIN_FULL_LENGTH and shortfall < MAX_SHORTFALL
    unfinished = not sheet.text[last].endswith(".") and not NOT_A_PLACE.search(sheet.text[last])
    return together and full and unfinished

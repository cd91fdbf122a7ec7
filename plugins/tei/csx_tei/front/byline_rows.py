"""Settles which lines are the byline."""

import re
from bisect import bisect_left, bisect_right, insort

from ..sheet import Sheet
from ..zoning import Zone
from .byline import ORGANISATION
from .marks import SIGNS

MIN_CHANCE = 0.05
SIZE_TOLERANCE = 0.12
NAME_LIKE = re.compile(
    r"\d?[A-Z][\w.'-]* (?:[A-Z]\. ?)*[A-Z][\w'-]+(?: [A-Z][\w'-]+)?(?: ?[,\d*†]|$| and | &)"
)
MARK_CHARACTERS = f"{SIGNS}0123456789, "
CONTACT_NOTE = re.compile(r"(?i)\W*correspond")


def find_byline_rows(sheet: Sheet, first_page: int) -> list[int]:
    page = range(bisect_left(sheet.page, first_page), bisect_right(sheet.page, first_page))
    title_end = max(sheet.rows_of(Zone.TITLE), default=page.start)
    labelled = (row for row in page if sheet.zone[row] == Zone.BYLINE)
    rows = [row for row in labelled if not CONTACT_NOTE.match(sheet.text[row])]
    rows = rows or _likeliest(sheet, title_end)
    if not rows:
        return []
    # Editors, reviewers and contact notes name people too, in smaller type or another column.
    first = min(rows, key=lambda row: abs(sheet.top[row] - sheet.bottom[title_end]))
    rows = [row for row in rows if abs(sheet.size[row] / sheet.size[first] - 1) < SIZE_TOLERANCE]
    for row in range(rows[0] + 1, page.stop):
        if row - 1 in rows and row not in rows and _names_run_on(sheet, row):
            insort(rows, row)
    # Hundreds of names run on for pages.
    for row in range(page.stop, len(sheet)):
        if row - rows[-1] > 10:
            break
        if sheet.zone[row] == Zone.BYLINE:
            rows.append(row)
    stray_marks = [
        row + 1
        for row in rows
        if row + 1 < len(sheet)
        and not sheet.text[row + 1].strip(MARK_CHARACTERS)
        and abs(sheet.top[row + 1] - sheet.top[row]) < sheet.size[row]
    ]
    return sorted({*rows, *stray_marks})


def _likeliest(sheet: Sheet, title_end: int) -> list[int]:
    """With no line labelled as a byline: the likeliest of those around the title that could be."""
    near = [
        row
        for row in range(max(title_end - 6, 0), min(title_end + 4, len(sheet)))
        if sheet.zone[row] in (Zone.AFFILIATION, Zone.ASIDE, Zone.HEADING)
        and NAME_LIKE.match(sheet.text[row])
        and not ORGANISATION.search(sheet.text[row])
        and (row == title_end + 1 or sheet.chances[row, Zone.BYLINE] > MIN_CHANCE)
    ]
    return sorted(near, key=lambda row: -sheet.chances[row, Zone.BYLINE])[:1]


def _names_run_on(sheet: Sheet, row: int) -> bool:
    alike = sheet.font[row] == sheet.font[row - 1] and sheet.size[row] == sheet.size[row - 1]
    unfinished = sheet.text[row - 1].endswith((",", " and", "&", "·")) or sheet.text[
        row
    ].startswith("and ")
    listed = NAME_LIKE.match(sheet.text[row]) and sheet.chances[row, Zone.BYLINE] > MIN_CHANCE
    return (
        alike
        and bool(unfinished or listed)
        and not ORGANISATION.search(sheet.text[row])
        and "@" not in sheet.text[row]
    )

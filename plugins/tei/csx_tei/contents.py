"""Finds tables of contents, whose entries look just like headings."""

import re

from .sheet import Sheet
from .zoning import Zone

HEADING = re.compile(
    r"(?i)(?:table of )?contents|list of (?:figures|tables|algorithms)|inhalt(?:sverzeichnis)?"
    r"|table des matières|sommaire|sumário|índice|indice|содержание|оглавление|目 ?[录次]"
)
LEADER = re.compile(r"(?:\. ?){5}")
PAGE_NUMBER = re.compile(r"\d{1,4}|[ivxl]{1,6}")
MIN_ENTRIES = 3
MAX_ROWS_BETWEEN = 6  # entries wrap, and a chapter's has no dots


def set_contents_aside(sheet: Sheet) -> None:
    for row, text in enumerate(sheet.text):
        if HEADING.fullmatch(text) and row not in sheet.taken:
            ends = _entry_ends(sheet, row)
            if len(ends) >= MIN_ENTRIES:
                sheet.take(range(row, ends[-1] + 1), Zone.ASIDE)


def _entry_ends(sheet: Sheet, heading: int) -> list[int]:
    """The lines that close an entry, with a row of dots or with its page number."""
    ends, last = [], heading
    for row in range(heading + 1, len(sheet)):
        if row - last > MAX_ROWS_BETWEEN:
            break
        text = sheet.text[row]
        # On a new page, a number that has a line to itself is the first chapter's.
        in_table = sheet.page[row] == sheet.page[last] or sheet.is_level(row - 1, row)
        if LEADER.search(text) or (in_table and PAGE_NUMBER.fullmatch(text)):
            ends.append(last := row)
    return ends

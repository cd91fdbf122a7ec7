"""Puts together the authors with their affiliations and contact details."""

import re
from bisect import bisect_left, bisect_right, insort
from functools import cache

from csx_core.scholarly import Header

from ..parsing import parse_affiliation
from ..sheet import Sheet
from ..zoning import Zone
from .byline import ORGANISATION, read_byline
from .choice import choose
from .contacts import assign_addresses, assign_orcids, find_addresses
from .linking import link
from .marks import SIGNS
from .workplaces import read_workplaces

MIN_CHANCE = 0.05
SIZE_TOLERANCE = 0.12
NAME_LIKE = re.compile(
    r"\d?[A-Z][\w.'-]* (?:[A-Z]\. ?)*[A-Z][\w'-]+(?: [A-Z][\w'-]+)?(?:[,\d*†]|$| and )"
)
MARK_CHARACTERS = f"{SIGNS}0123456789, "
CONTACT_ZONES = {Zone.BYLINE, Zone.AFFILIATION, Zone.ASIDE, Zone.FOOTNOTE}


def read_authors(sheet: Sheet, header: Header, first_page: int) -> None:
    rows = _byline_rows(sheet, first_page)
    choose(sheet, header, "authors", Zone.BYLINE, rows)
    signatures = read_byline(sheet, rows)
    header.authors = [signature.author for signature in signatures]
    if not signatures:
        choose(sheet, header, "authors", Zone.BYLINE, [])

    used_marks = {mark for signature in signatures for mark in signature.marks}
    affiliation_rows = [r for r in sheet.rows_of(Zone.AFFILIATION) if sheet.page[r] >= first_page]
    places = read_workplaces(sheet, affiliation_rows, used_marks)
    parse = cache(parse_affiliation)
    placed = set[int]()
    for signature, own in zip(signatures, link(sheet, signatures, places), strict=True):
        texts = [signature.beside] if signature.beside else [place.text for place in own]
        signature.author.affiliations = [parse(text) for text in dict.fromkeys(texts)]
        placed.update(*(range(p.rows[0], p.rows[1] + 1) for p in own if not signature.beside))
    for row in set(sheet.rows_of(Zone.AFFILIATION)) - placed:
        sheet.zone[row] = Zone.ASIDE

    page = range(bisect_left(sheet.page, first_page), bisect_right(sheet.page, first_page + 1))
    contact_rows = sorted({*affiliation_rows, *(r for r in page if sheet.zone[r] in CONTACT_ZONES)})
    addresses = find_addresses("".join(_contact_text(sheet, row) for row in contact_rows))
    starred = [s.author for s in signatures if any(mark[0] in "*✉⁎" for mark in s.marks)]
    assign_addresses(header.authors, addresses, starred)
    assign_orcids(header.authors, sheet.layout.links)


def _byline_rows(sheet: Sheet, first_page: int) -> list[int]:
    page = range(bisect_left(sheet.page, first_page), bisect_right(sheet.page, first_page))
    title_end = max(sheet.rows_of(Zone.TITLE), default=page.start)
    rows = [row for row in page if sheet.zone[row] == Zone.BYLINE] or _likeliest(sheet, title_end)
    if not rows:
        return []
    # Editors, reviewers and contact notes name people too, in smaller type or another column.
    first = min(rows, key=lambda row: abs(sheet.top[row] - sheet.bottom[title_end]))
    rows = [row for row in rows if abs(sheet.size[row] / sheet.size[first] - 1) < SIZE_TOLERANCE]
    for row in range(rows[0] + 1, rows[-1] + 2):
        if row - 1 in rows and row not in rows and row in page and _names_run_on(sheet, row):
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
    unfinished = sheet.text[row - 1].endswith((",", " and")) or sheet.text[row].startswith("and ")
    return (
        alike
        and unfinished
        and not ORGANISATION.search(sheet.text[row])
        and "@" not in sheet.text[row]
    )


def _contact_text(sheet: Sheet, row: int) -> str:
    """A line without its marks, which would pass for the start of an address."""
    text: str = sheet.text[row]
    for start, end in reversed(sheet.raised.get(row, [])):
        text = (
            text[:start] + text[end:]
            if text[start - 1 : start] != " "
            else f"{text[:start]} {text[end:]}"
        )
    return text if text.endswith("-") else text + "\n"

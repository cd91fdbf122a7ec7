"""Puts together the authors with their affiliations and contact details."""

from bisect import bisect_left, bisect_right
from functools import cache

from csx_core.scholarly import Header

from ..parsing import parse_affiliation
from ..sheet import Sheet
from ..zoning import Zone
from .affiliation_rows import find_affiliation_rows
from .byline import read_byline
from .byline_rows import find_byline_rows
from .choice import choose
from .contacts import assign_addresses, assign_orcids, find_addresses
from .linking import link
from .workplaces import Workplace, read_workplaces

CONTACT_ZONES = {Zone.BYLINE, Zone.AFFILIATION, Zone.ASIDE, Zone.FOOTNOTE}


def read_authors(sheet: Sheet, header: Header, first_page: int) -> None:
    rows = find_byline_rows(sheet, first_page)
    choose(sheet, header, "authors", Zone.BYLINE, rows)
    signatures = read_byline(sheet, rows)
    header.authors = [signature.author for signature in signatures]
    if not signatures:
        choose(sheet, header, "authors", Zone.BYLINE, [])

    used_marks = {mark for signature in signatures for mark in signature.marks}
    affiliation_rows = find_affiliation_rows(sheet, first_page, used_marks)
    places = read_workplaces(sheet, affiliation_rows, used_marks)
    places = [place for place in places if not _is_postal(sheet, place, header)] or places
    parse = cache(parse_affiliation)
    placed = set[int]()
    for signature, own in zip(signatures, link(sheet, signatures, places), strict=True):
        texts = signature.beside or [place.text for place in own]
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


def _is_postal(sheet: Sheet, place: Workplace, header: Header) -> bool:
    """Whether this is where to write to one author, rather than where the authors work."""
    above = " ".join(sheet.text[max(place.rows[0] - 2, 0) : place.rows[0]])
    opening = place.text.partition(",")[0]
    addressed = any(a.surname and opening.endswith(a.surname) for a in header.authors)
    follows_label = (
        "orrespond" in above and sheet.block[place.rows[0] - 1] == sheet.block[place.rows[0]]
    )
    return not place.marks and (addressed or follows_label)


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

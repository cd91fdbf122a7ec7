"""Puts together the authors with their affiliations and contact details."""

import re
from functools import cache

from csx_core.scholarly import Header

from ..parsing import parse_affiliation
from ..sheet import Sheet
from ..zoning import Zone
from .affiliation_rows import find_affiliation_rows
from .byline import ORGANISATION, read_byline
from .byline_rows import find_byline_rows
from .choice import choose
from .contacts import assign_addresses, assign_orcids, find_addresses
from .linking import link
from .workplaces import Workplace, read_workplaces

CONTACT_ZONES = {Zone.BYLINE, Zone.AFFILIATION, Zone.ASIDE, Zone.FOOTNOTE}
MAX_COMPANY_WORDS = 10
WRAPS_IN_ADDRESS = re.compile(r"-$|[Mm]ail: [a-z][\w.]{0,63}\.$")


def read_authors(sheet: Sheet, header: Header, first_page: int) -> None:
    rows = [row for row in find_byline_rows(sheet, first_page) if row not in sheet.taken]
    signatures = read_byline(sheet, rows)
    choose(sheet, header, "authors", Zone.BYLINE, rows if signatures else [])
    header.authors = [signature.author for signature in signatures]

    used_marks = {mark for signature in signatures for mark in signature.marks}
    affiliation_rows = find_affiliation_rows(sheet, first_page, used_marks)
    places = read_workplaces(sheet, affiliation_rows, used_marks)
    surnames = {author.surname for author in header.authors if author.surname}
    places = [place for place in places if not _is_postal(sheet, place, surnames)] or places
    places = [p for p in places if p.marks or _names_a_place(p.text)] or places
    parse = cache(parse_affiliation)
    placed = set[int]()
    for signature, own in zip(signatures, link(sheet, signatures, places), strict=True):
        texts = signature.beside or [place.text for place in own]
        signature.author.affiliations = [parse(text) for text in dict.fromkeys(texts)]
        placed.update(*(range(p.rows[0], p.rows[1] + 1) for p in own if not signature.beside))
    for row in sheet.rows_of(Zone.AFFILIATION):
        sheet.zone[row] = Zone.ASIDE
    sheet.take(placed.intersection(affiliation_rows), Zone.AFFILIATION)

    page = sheet.rows_on(first_page, first_page + 1)
    contact_rows = sorted({*affiliation_rows, *(r for r in page if sheet.zone[r] in CONTACT_ZONES)})
    addresses = find_addresses("".join(_contact_text(sheet, row) for row in contact_rows))
    starred = [s.author for s in signatures if any(mark[0] in "*✉⁎" for mark in s.marks)]
    assign_addresses(header.authors, addresses, starred)
    assign_orcids(header.authors, sheet.layout.links)


def _names_a_place(text: str) -> bool:
    """A citation of the paper in its own margin can pass for an affiliation; a company is short."""
    is_short = text.count(" ") < MAX_COMPANY_WORDS
    return is_short or bool(ORGANISATION.search(text) or parse_affiliation(text).country)


def _is_postal(sheet: Sheet, place: Workplace, surnames: set[str]) -> bool:
    """Whether this is where to write to one author, rather than where the authors work."""
    row = place.rows[0]
    above = " ".join(sheet.text[max(row - 2, 0) : row])
    opening = place.text.partition(",")[0]
    addressed = any(opening[start:] in surnames for start in range(len(opening)))
    follows_label = "orrespond" in above and sheet.block[row - 1] == sheet.block[row]
    return not place.marks and (addressed or follows_label)


def _contact_text(sheet: Sheet, row: int) -> str:
    """A line without its marks, which would pass for the start of an address."""
    text, pieces, position = sheet.text[row], [], 0
    for start, end in sheet.raised.get(row, []):
        pieces += [text[position:start], " " if text[start - 1 : start] == " " else ""]
        position = end
    text = "".join([*pieces, text[position:]])
    return text if WRAPS_IN_ADDRESS.search(text) else text + "\n"

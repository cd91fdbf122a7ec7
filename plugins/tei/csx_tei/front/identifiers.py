"""Finds the paper's own DOI, arXiv number and date among the others on its first pages."""

import re
from collections import Counter

import numpy as np

from csx_core.scholarly.layout import Role

from ..parsing.links import find_links, identifiers_and_url
from ..sheet import Sheet
from ..zoning import Zone

DOI_PREFIX = re.compile(r"10\. ?\d{4,5}")
# Links to data, code, supplements and other articles stand beside the paper's own DOI.
SOMETHING_ELSE = re.compile(
    r"(?i)zenodo|figshare|dryad|10\.17605|10\.13039|original article|erratum|archive|repository"
    r"|[./](?:[gts]\d{3}|suppl?\w*)$"
)
ARXIV_STAMP = re.compile(
    r"arXiv:(\d{4}\.\d{4,5}|[a-z-]+(?:\.[A-Z]{2})?/\d{7})(?:v\d+)? +(?:\[\S+\] +)?\d\d? \w{3} \d{4}"
)
LAST_PIECE = re.compile(r"[\w.-]*\d\w?\.?")
# Votes for a DOI, by where it is printed.
FULL_TRUST, LATER_PAGE_TRUST, MIN_VOTES = 10, 4, 4
BROKEN_OFF_DISCOUNT = 0.2
MAX_CANDIDATES = 20
LABEL_REACH, ENDING_LENGTH = 25, 12  # characters
ZONE_TRUST: dict[int, int] = {Zone.REFERENCE: 0, Zone.PARAGRAPH: 0, Zone.CAPTION: 0, Zone.FLOAT: 2}
MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
MONTH = rf"(?P<month>{'|'.join(MONTHS)})[a-z]*\.?"
DATES = (
    rf"(?:(?P<day>\d\d?)(?:st|nd|rd|th)? )?{MONTH},? (?P<year>(?:19|20)\d\d)",
    rf"{MONTH} (?P<day>\d\d?),? (?P<year>(?:19|20)\d\d)",
)
DATE_LEADS = (
    r"(?:published|available|publication)(?: online| on| date)*:? ",
    r"arXiv:\S+ \S+ ",
    r"\n",
)
PUBLISHED = [
    re.compile(lead + date + r"(?=\n)" * (lead == r"\n"), re.I)
    for lead in DATE_LEADS
    for date in DATES
]
COPYRIGHT_YEAR = re.compile(r"(?:©|Copyright)\D{0,40}?((?:19|20)\d\d)\b")


def read_identifiers(sheet: Sheet, first_page: int) -> dict[str, str]:
    identifiers = {}
    furniture = _furniture(sheet, first_page + 2)
    if doi := _doi(sheet, first_page, furniture):
        identifiers["doi"] = doi
    if stamp := ARXIV_STAMP.search("\n".join([*furniture, *_asides(sheet, first_page)])):
        identifiers["arxiv"] = stamp[1]
    return identifiers


def read_date(sheet: Sheet, first_page: int) -> str | None:
    """The day of publication, else a date that stands alone, else the year of copyright."""
    text = "\n".join(["", *_asides(sheet, first_page), *_furniture(sheet, first_page), ""])
    for pattern in PUBLISHED:
        if found := pattern.search(text):
            month = f"{found['year']}-{MONTHS.index(found['month'].casefold()) + 1:02}"
            day = int(found["day"] or 0)
            return f"{month}-{day:02}" if 1 <= day <= 31 else month
    year = COPYRIGHT_YEAR.search(text)
    return year[1] if year else None


def _furniture(sheet: Sheet, last_page: int) -> list[str]:
    lines = sheet.layout.lines
    rows = np.flatnonzero(
        np.isin(lines.role, (Role.RUNNING_HEAD, Role.STAMP)) & (lines.page <= last_page)
    )
    return [sheet.all_texts[row] for row in rows.tolist()]


def _asides(sheet: Sheet, page: int) -> list[str]:
    rows = sheet.rows_on(page)
    return [sheet.text[row] for row in rows if sheet.zone[row] in (Zone.ASIDE, Zone.FOOTNOTE)]


def _doi(sheet: Sheet, first_page: int, furniture: list[str]) -> str | None:
    links = [link.url for link in sheet.layout.links if link.url and link.box.page <= first_page]
    claims = " ".join([*links, *sheet.layout.metadata.values()])
    votes: Counter[str] = Counter()

    def vote(text: str, weight: int) -> None:
        for link in find_links(text) if DOI_PREFIX.search(text) else ():
            doi = identifiers_and_url([link])[0].get("doi", "")
            if doi.partition("/")[2]:
                other = SOMETHING_ELSE.search(text[max(link.start - LABEL_REACH, 0) : link.end])
                votes[doi] += 1 if other else weight

    for text in furniture:
        vote(text, FULL_TRUST)
    for row, text in enumerate(sheet.text):
        on_front = sheet.page[row] <= first_page
        if "10." in text and (on_front or sheet.zone[row] == Zone.ASIDE):
            trust = ZONE_TRUST.get(sheet.zone[row], FULL_TRUST) if on_front else LATER_PAGE_TRUST
            wraps = row + 1 < len(sheet) and sheet.block[row + 1] == sheet.block[row]
            below = sheet.text[row + 1] if wraps else ""
            rest = below.partition(" ")[0].rstrip(".")
            confirmed = text[-ENDING_LENGTH:] + rest in claims
            if text[-1] in "./-(_" or confirmed or LAST_PIECE.fullmatch(below):
                text = f"{text}{'' if confirmed else ' '}{below}"
            vote(text, trust)

    def merit(doi: str) -> float:
        """What the file's links or metadata confirm counts more, and a broken-off DOI less."""
        is_part = any(other != doi and other.startswith(doi) and other in claims for other in votes)
        return votes[doi] * (1 + (doi in claims)) * (BROKEN_OFF_DISCOUNT if is_part else 1)

    candidates = (doi for doi, count in votes.most_common(MAX_CANDIDATES) if count >= MIN_VOTES)
    return max(candidates, key=merit, default=None)

"""Keeps what the lines of names and affiliations say besides those."""

import re
from itertools import groupby

from csx_core.scholarly import Author

from ..folding import fold
from ..sheet import Sheet, consecutive
from ..zoning import Zone

TOKEN = re.compile(r"\S+")
# Single letters and short numbers are marks.
WORD = re.compile(r"[^\W\d_]{2,}|\d{3,}")
LABELS = "and by with from the email emails mail mails correspondence to present current address"
DEGREES = "dr prof ba bs bsc ma mb mba mbbs md mm mph ms msc ph phd pharmd bds dds rn"


def keep_remnants(sheet: Sheet, authors: list[Author]) -> None:
    """On each line, the stretch from the first to the last word that no author's record has."""
    said = {LABELS, DEGREES}
    for author in authors:
        said.update(place.raw for place in author.affiliations)
        said.update(filter(None, (author.given, author.surname, author.suffix)))
        said.update(filter(None, (author.organization, author.email)))
    known = _words(" ".join(said))
    for rows in consecutive(sheet.rows_of(Zone.BYLINE) + sheet.rows_of(Zone.AFFILIATION)):
        passage = sheet.passage(rows)
        letters = list(passage.text)
        for start, end in passage.raised():
            letters[start:end] = " " * (end - start)
        tokens = TOKEN.finditer("".join(letters))
        unused = [token.span() for token in tokens if not _words(token[0]) <= known]
        lines = [(passage.row_at(start), start, end) for start, end in unused]
        for _, line in groupby(lines, lambda token: token[0]):
            own = list(line)
            sheet.remnants.append(passage.part(own[0][1], own[-1][2]))


def _words(text: str) -> set[str]:
    return {fold(word) or word for word in WORD.findall(text)}

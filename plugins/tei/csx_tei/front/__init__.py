"""Reads the front matter."""

from csx_core.scholarly import Header

from ..language import language_of
from ..paper import Paragraph
from ..sheet import Sheet
from ..zoning import Zone
from .abstract import read_abstract
from .authors import read_authors
from .identifiers import read_date, read_identifiers
from .keywords import read_keywords
from .remnants import keep_remnants
from .title import read_title

LANGUAGE_SAMPLE = 25  # lines, from all over the text


def read_front(sheet: Sheet) -> tuple[Header, list[Paragraph]]:
    """The header and the abstract's paragraphs. Lines that are passed over become asides."""
    prose = sheet.rows_of(Zone.PARAGRAPH)
    sample = prose[:: len(prose) // LANGUAGE_SAMPLE + 1]
    header = Header(language=language_of(" ".join(sheet.text[row] for row in sample)))
    first_page = read_title(sheet, header)
    abstract = read_abstract(sheet, header)
    read_keywords(sheet, header)
    read_authors(sheet, header, first_page)
    keep_remnants(sheet, header.authors)
    header.identifiers = read_identifiers(sheet, first_page)
    header.date = read_date(sheet, first_page)
    return header, abstract

"""The `teiHeader`."""

import re

from ..records import Header, Reference
from .coords import parse_coords
from .elements import XML_LANG, Element, confidence_of, find_all, text_at, text_of
from .people import read_authors
from .references import read_reference

FILE = "teiHeader/fileDesc"
SOURCE = f"{FILE}/sourceDesc/biblStruct"
DATE = re.compile(r"[0-9]{4}(?:-[0-9]{2}){0,2}")


def read_header(root: Element) -> Header:
    """The paper's own metadata; empty if `root` has no header."""
    source = next(map(read_reference, find_all(root, SOURCE)), Reference())
    header = Header(
        # The MD5 sum names the PDF, not the paper.
        identifiers={kind: value for kind, value in source.identifiers.items() if kind != "md5"},
        date=_date(root),
        venue=source.journal or source.booktitle,
        publisher=text_at(root, f"{FILE}/publicationStmt/publisher") or source.publisher,
        language=_language(root),
    )
    _add_authors(header, root)
    titles = find_all(root, f"{FILE}/titleStmt/title")
    if (title := _with_text(sorted(titles, key=lambda t: t.get("type") != "main"))) is not None:
        header.title = text_of(title)
        _add_evidence(header, "title", title)
    if (abstract := _with_text(find_all(root, "teiHeader/profileDesc/abstract"))) is not None:
        header.abstract = text_of(abstract)
        _add_evidence(header, "abstract", abstract)
    keywords = _with_text(find_all(root, "teiHeader/profileDesc/textClass/keywords"))
    if keywords is not None:
        terms = list(keywords.iter("{*}term")) or [keywords]
        header.keywords = [text for term in terms if (text := text_of(term))]
        _add_evidence(header, "keywords", keywords)
    return header


def _with_text(elements: list[Element]) -> Element | None:
    return next((element for element in elements if text_of(element)), None)


def _add_evidence(header: Header, field: str, element: Element) -> None:
    """Where the field is printed, and how sure its reader was."""
    for holders in ([element], element.iter("{*}p"), element.iter("{*}s")):
        if boxes := [box for holder in holders for box in parse_coords(holder.get("coords"))]:
            header.boxes[field] = boxes
            break
    if (confidence := confidence_of(element)) is not None:
        header.confidence[field] = confidence


def _add_authors(header: Header, root: Element) -> None:
    confidences = []
    elements = find_all(root, f"{SOURCE}/analytic/author")
    for element in elements or find_all(root, f"{SOURCE}/monogr/author"):
        authors = read_authors(element)
        header.authors += authors
        if authors and (confidence := confidence_of(element)) is not None:
            confidences.append(confidence)
    if confidences:
        header.confidence["authors"] = min(confidences)


def _date(root: Element) -> str | None:
    for path in (f"{FILE}/publicationStmt/date", f"{SOURCE}/monogr/imprint/date"):
        for element in find_all(root, path):
            if date := DATE.match(element.get("when", "")):
                return date[0]
    return None


def _language(root: Element) -> str | None:
    holders = (*find_all(root, "teiHeader"), *find_all(root, "text"), root)
    return next(filter(None, (holder.get(XML_LANG) for holder in holders)), None)

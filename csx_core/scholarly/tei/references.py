"""Bibliographies and their `biblStruct` entries."""

import re

from ..records import Person, Reference
from .coords import parse_coords
from .elements import XML_ID, Element, confidence_of, local_name, text_at, text_of
from .identifiers import add_identifier
from .people import read_people

YEAR = re.compile(r"(?<![0-9])[12][0-9]{3}(?![0-9])")
PAGE_RANGE = re.compile(r"(\w+) ?[-–—]+ ?(\w+)")
NOTE_FIELDS = {"raw_reference": "raw", "report_type": "report_type", None: "note"}


def read_references(root: Element) -> list[Reference]:
    """The entries of every bibliography under `root`, or `root` itself if it is an entry."""
    if local_name(root) == "biblStruct":
        return [read_reference(root)]
    lists = root.iter("{*}listBibl")
    return [read_reference(entry) for each in lists for entry in each.iterchildren("{*}biblStruct")]


def read_reference(entry: Element) -> Reference:
    reference = Reference(
        id=entry.get(XML_ID, ""),
        label=entry.get("n") or None,
        boxes=parse_coords(entry.get("coords")),
        confidence=confidence_of(entry),
    )
    is_part = False
    for child in entry:
        name = local_name(child)
        if name == "analytic":
            is_part = len(child) > 0
            _read_level(reference, child, "title")
        elif name in ("monogr", "series"):
            whole = "booktitle" if is_part else "title"
            _read_level(reference, child, "series" if name == "series" else whole)
        else:
            _read_detail(reference, name, child)
    return reference


def _read_level(reference: Reference, level: Element, title_field: str) -> None:
    """An `analytic` or `monogr`. `title_field` takes a title that is no journal's or series'."""
    authors: list[Person] = []
    short_journal = meeting = None
    for child in level:
        name = local_name(child)
        if name == "author":
            authors += read_people(child)
        elif name == "title" and child.get("type") == "abbrev":
            short_journal = text_of(child)
        elif name == "title":
            field = {"j": "journal", "s": "series"}.get(child.get("level", ""), title_field)
            if field == "title" and reference.title and child.get("level") == "m":
                field = "booktitle"
            _fill(reference, field, text_of(child))
        elif name == "imprint":
            for part in child:
                _read_detail(reference, local_name(part), part)
        elif name == "meeting":
            meeting = child
        else:
            _read_detail(reference, name, child)
    reference.authors = reference.authors or authors
    _fill(reference, "journal", short_journal)
    if meeting is not None:
        _fill(reference, "place", text_at(meeting, "address/addrLine"))
        if title_field == "booktitle" and not reference.journal:
            _fill(reference, "booktitle", " ".join((meeting.text or "").split()))


def _read_detail(reference: Reference, name: str, element: Element) -> None:
    """What Grobid's versions put at one level or another."""
    match name:
        case "biblScope":
            _read_scope(reference, element)
        case "date":
            year = YEAR.search(element.get("when") or text_of(element) or "")
            if year and reference.year is None:
                reference.year = int(year[0])
        case "note" if field := NOTE_FIELDS.get(element.get("type")):
            _fill(reference, field, text_of(element))
        case "idno":
            add_identifier(reference.identifiers, element)
        case "editor":
            reference.editors += read_people(element)
        case "publisher":
            _fill(reference, "publisher", text_of(element))
        case "pubPlace":
            _fill(reference, "place", text_of(element))
        case "respStmt":
            _fill(reference, "institution", text_at(element, "orgName"))
        case "ptr":
            _fill(reference, "url", element.get("target"))


def _read_scope(reference: Reference, scope: Element) -> None:
    unit, text = scope.get("unit"), text_of(scope)
    if unit in ("volume", "issue"):
        _fill(reference, unit, text or scope.get("from"))
    elif unit == "page":
        pages = PAGE_RANGE.fullmatch(text or "")
        _fill(reference, "first_page", scope.get("from") or (pages[1] if pages else text))
        _fill(reference, "last_page", scope.get("to") or (pages[2] if pages else None))


def _fill(reference: Reference, field: str, value: str | None) -> None:
    if value and getattr(reference, field) is None:
        setattr(reference, field, value)

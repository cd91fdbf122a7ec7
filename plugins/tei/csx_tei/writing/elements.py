"""Builds TEI elements."""

from lxml import etree

from csx_core.scholarly import Box, Person
from csx_core.scholarly.tei import Element, format_coords


def add(parent: Element, tag: str, text: str | None = None, **attributes: str | None) -> Element:
    """A new last child. Attributes that are empty are left out."""
    element = etree.SubElement(parent, tag)
    for name, value in attributes.items():
        if value:
            element.set(name, value)
    if text:
        element.text = text
    return element


def add_known(parent: Element, tag: str, text: str | None, **attributes: str | None) -> None:
    if text:
        add(parent, tag, text, **attributes)


def add_name(parent: Element, person: Person, boxes: list[Box] | None = None) -> None:
    coords = format_coords(boxes) if boxes else None
    if person.organization:
        add(parent, "orgName", person.organization, coords=coords)
        return
    name = add(parent, "persName", coords=coords)
    first, _, middle = (person.given or "").partition(" ")
    add_known(name, "forename", first, type="first")
    add_known(name, "forename", middle, type="middle")
    add_known(name, "surname", person.surname)
    add_known(name, "genName", person.suffix)


def add_identifiers(parent: Element, identifiers: dict[str, str]) -> None:
    for kind, value in identifiers.items():
        add(parent, "idno", value, type="arXiv" if kind == "arxiv" else kind.upper())


def certainty(confidence: float | None) -> str | None:
    return None if confidence is None else f"{confidence:.2f}"

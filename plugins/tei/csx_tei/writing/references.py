"""Writes the bibliography."""

from csx_core.scholarly import Reference
from csx_core.scholarly.tei import XML_ID, Element, format_coords

from .elements import add, add_identifiers, add_known, add_name, certainty


def add_reference(parent: Element, reference: Reference) -> None:
    entry = add(
        parent,
        "biblStruct",
        n=reference.label,
        coords=format_coords(reference.boxes),
        cert=certainty(reference.confidence),
    )
    entry.set(XML_ID, reference.id)
    is_part = reference.journal or reference.booktitle
    work = add(entry, "analytic" if is_part else "monogr")
    add_known(work, "title", reference.title, level="a" if is_part else "m", type="main")
    for person in reference.authors:
        add_name(add(work, "author"), person)
    add_identifiers(work, reference.identifiers)
    if reference.url:
        add(work, "ptr", target=reference.url)

    whole = add(entry, "monogr") if is_part else work
    add_known(whole, "title", reference.booktitle, level="m")
    add_known(whole, "title", reference.journal, level="j")
    add_known(whole, "title", reference.series, level="s")
    for person in reference.editors:
        add_name(add(whole, "editor"), person)
    if reference.institution:
        add(add(whole, "respStmt"), "orgName", reference.institution)
    _add_imprint(add(whole, "imprint"), reference)
    add_known(entry, "note", reference.report_type, type="report_type")
    add_known(entry, "note", reference.note)
    add_known(entry, "note", reference.raw, type="raw_reference")


def _add_imprint(imprint: Element, reference: Reference) -> None:
    add_known(imprint, "publisher", reference.publisher)
    add_known(imprint, "pubPlace", reference.place)
    add_known(imprint, "biblScope", reference.volume, unit="volume")
    add_known(imprint, "biblScope", reference.issue, unit="issue")
    if reference.last_page:
        pages = {"from": reference.first_page, "to": reference.last_page}
        add(imprint, "biblScope", None, unit="page", **pages)
    else:
        add_known(imprint, "biblScope", reference.first_page, unit="page")
    if reference.year:
        add(imprint, "date", str(reference.year), type="published", when=str(reference.year))

"""Writes `teiHeader`."""

from csx_core.scholarly import Affiliation, Header
from csx_core.scholarly.tei import XML_LANG, Element, format_coords

from ..paper import Paragraph
from .elements import add, add_identifiers, add_known, add_name, certainty
from .text import add_paragraph

TEI_FORMAT = "1"


def add_header(root: Element, header: Header, abstract: list[Paragraph]) -> None:
    def facts(field: str) -> dict[str, str | None]:
        boxes = header.boxes.get(field, [])
        return {"coords": format_coords(boxes), "cert": certainty(header.confidence.get(field))}

    top = add(root, "teiHeader", None, **{XML_LANG: header.language})
    file = add(top, "fileDesc")
    add(add(file, "titleStmt"), "title", header.title, level="a", type="main", **facts("title"))
    publication = add(file, "publicationStmt")
    add(publication, "publisher")
    add_known(publication, "date", header.date, type="published", when=header.date)
    source = add(add(file, "sourceDesc"), "biblStruct")
    analytic = add(source, "analytic")
    keys: dict[str, str] = {}
    for author in header.authors:
        element = add(analytic, "author", cert=certainty(header.confidence.get("authors")))
        add_name(element, author, author.boxes)
        add_known(element, "email", author.email)
        add_known(element, "idno", author.orcid, type="ORCID")
        for place in author.affiliations:
            _add_affiliation(element, place, keys.setdefault(place.raw, f"aff{len(keys)}"))
    add_known(analytic, "title", header.title, level="a", type="main")
    imprint = add(add(source, "monogr"), "imprint")
    add(imprint, "date", header.date, type="published", when=header.date)
    add_identifiers(source, header.identifiers)

    applications = add(add(top, "encodingDesc"), "appInfo")
    add(
        add(applications, "application", ident="csx", version=TEI_FORMAT),
        "desc",
        "csx embedded engine",
    )
    profile = add(top, "profileDesc")
    if header.keywords:
        keywords = add(add(profile, "textClass"), "keywords", None, **facts("keywords"))
        for term in header.keywords:
            add(keywords, "term", term)
    summary = add(profile, "abstract", cert=facts("abstract")["cert"])
    if abstract:
        division = add(summary, "div")
        for paragraph in abstract:
            add_paragraph(division, "p", paragraph)


def _add_affiliation(author: Element, place: Affiliation, key: str) -> None:
    element = add(author, "affiliation", key=key)
    add(element, "note", place.raw, type="raw_affiliation")
    for kind, names in (
        ("department", place.departments),
        ("laboratory", place.laboratories),
        ("institution", place.institutions),
    ):
        for name in names:
            add(element, "orgName", name, type=kind)
    parts = {
        "addrLine": place.street,
        "postCode": place.post_code,
        "settlement": place.city,
        "region": place.region,
        "country": place.country,
    }
    if any(parts.values()):
        address = add(element, "address")
        for tag, value in parts.items():
            add_known(address, tag, value)

"""Writes sections, figures and notes."""

from csx_core.scholarly.tei import XML_ID, Element, format_coords

from ..paper import Body, Figure, Paragraph, Section
from .elements import add, add_known

ID_PREFIXES = {"bibr": "b", "foot": "foot_"}


def add_paragraph(
    parent: Element, tag: str, paragraph: Paragraph, **attributes: str | None
) -> None:
    passage, callouts = paragraph.passage, paragraph.callouts
    text = passage.text
    resumes = [*(callout.start for callout in callouts), len(text)]
    element = add(parent, tag, None, **attributes, coords=format_coords(passage.boxes()))
    element.text = text[: resumes[0]]  # even if empty, which keeps indentation out of it
    for (start, end, targets, kind), resume in zip(callouts, resumes[1:], strict=True):
        target = " ".join(f"#{ID_PREFIXES[kind]}{index}" for index in targets)
        coords = format_coords(passage.boxes_of(start, end))
        add(element, "ref", text[start:end], type=kind, target=target, coords=coords).tail = text[
            end:resume
        ]


def add_body(parent: Element, body: Body) -> None:
    element = add(parent, "body")
    for section in body.sections:
        if section.division == "body":
            _add_section(element, section)
    for index, figure in enumerate(body.figures):
        _add_figure(element, figure, index)
    for index, footnote in enumerate(body.footnotes):
        note = add(element, "note", place="foot", n=footnote.mark)
        note.set(XML_ID, f"{ID_PREFIXES['foot']}{index}")
        add_paragraph(note, "p", footnote.paragraph)
    for aside in body.asides:
        add_paragraph(element, "note", aside, type="other")


def add_back_matter(back: Element, body: Body) -> None:
    divisions: dict[str, Element] = {}
    for section in body.sections:
        if section.division != "body":
            if section.division not in divisions:
                divisions[section.division] = add(back, "div", type=section.division)
            _add_section(divisions[section.division], section)


def _add_section(parent: Element, section: Section) -> None:
    division = add(parent, "div")
    if section.heading:
        add_paragraph(division, "head", Paragraph(section.heading), n=section.number)
    for paragraph in section.paragraphs:
        add_paragraph(division, "formula" if paragraph.is_formula else "p", paragraph)


def _add_figure(parent: Element, figure: Figure, index: int) -> None:
    element = add(parent, "figure", type=None if figure.kind == "figure" else figure.kind)
    element.set(XML_ID, f"{'tab' if figure.kind == 'table' else 'fig'}_{index}")
    add(element, "head", figure.name)
    add_known(element, "label", figure.number)
    # Readers of Grobid's TEI take any figure that is not a table for a picture.
    add_paragraph(element, "note" if figure.kind == "listing" else "figDesc", figure.caption)
    for part in figure.content:
        add_paragraph(element, "note", part, type="content")

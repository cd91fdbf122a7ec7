"""Gathers the lines of the body into sections, footnotes and asides."""

import re
from dataclasses import dataclass, field

from .divisions import assign_divisions
from .figures import read_figures
from .formulas import settle_formulas
from .headings import (
    NUMBER,
    THANKS,
    continues_heading,
    run_in_length,
    settle_headings,
    statement_length,
)
from .paper import Body, Footnote, Paragraph, Section
from .sheet import Passage, Sheet
from .zoning import Zone

SMALL_PRINT = (Zone.ASIDE, Zone.FOOTNOTE)
MAX_CLOSING_LINES = 40
MIN_INDENT, MAX_INDENT = 0.7, 4  # ems
POSSIBLE_START = 0.1
LABEL_END = " .:—"
FOOTNOTE_MARK = re.compile(r"(\d{1,3}|[*∗†‡§¶⋆]+)\.? ?(?=\D)")


@dataclass
class _Item:
    """Lines that make one heading, paragraph or note, less `skip` characters at the start."""

    zone: int
    rows: list[int] = field(default_factory=list)
    skip: int = 0
    end: int | None = None


def read_body(sheet: Sheet) -> Body:
    body = Body(sections=[Section()], figures=read_figures(sheet))
    settle_headings(sheet)
    settle_formulas(sheet)
    thanks = []  # those in a note, which stand outside the flow of sections
    for item in _items(sheet):
        passage = sheet.passage(item.rows, item.skip, item.end)
        if item.zone == Zone.HEADING:
            body.sections.append(_section(passage))
        elif item.zone in SMALL_PRINT and (section := _thanks(passage)):
            thanks.append(section)
        elif item.zone == Zone.FOOTNOTE:
            body.footnotes.append(_footnote(sheet, item.rows))
        elif item.zone == Zone.ASIDE:
            body.asides.append(Paragraph(passage))
        elif passage.text:
            body.sections[-1].paragraphs.append(Paragraph(passage, item.zone == Zone.FORMULA))
    body.sections = assign_divisions(sheet, body.sections) + thanks
    body.asides += map(Paragraph, sheet.remnants)
    body.asides.sort(key=lambda aside: aside.passage.rows[0])
    return body


def _section(printed: Passage) -> Section:
    number = NUMBER.match(printed.text)
    start = number.end() if number else 0
    again = NUMBER.match(printed.text, start) if number and number[1] else None
    if number and again and again[1] == number[1]:  # "Chapter 2" over "2. Methods"
        start = again.end()
    heading = printed.part(start, max(len(printed.text.rstrip(LABEL_END)), start))
    return Section(heading, number[number.lastindex or 0] if number else None)


def _thanks(note: Passage) -> Section | None:
    label = statement_length(note.text) if THANKS.match(note.text) else 0
    if not 0 < label < len(note.text):
        return None
    heading = note.part(0, len(note.text[:label].rstrip(LABEL_END)))
    return Section(heading, None, "acknowledgement", [Paragraph(note.part(label))])


def _items(sheet: Sheet) -> list[_Item]:
    """Paragraphs and footnotes run on past whatever else is printed between their lines."""
    items: list[_Item] = []
    last_prose = max(sheet.rows_of(Zone.PARAGRAPH)[:-MAX_CLOSING_LINES], default=0)
    flow, footnote, aside = (_Item(-1) for _ in range(3))

    def begin(zone: int, skip: int = 0) -> _Item:
        items.append(_Item(zone, skip=skip))
        return items[-1]

    for row, zone in enumerate(sheet.zone):
        opens = sheet.opens(row) or (zone == Zone.PARAGRAPH and _is_indented(sheet, row))
        after_note = footnote.rows[-1:] == [row - 1] and sheet.block[row] == sheet.block[row - 1]
        zone = Zone.FOOTNOTE if zone == Zone.ASIDE and after_note else zone
        is_closing = sheet.page[row] > sheet.page[0] + 1 and row > last_prose
        in_flow = zone == Zone.PARAGRAPH or (zone in SMALL_PRINT and is_closing)
        if in_flow and statement_length(sheet.text[row]):
            zone, opens = Zone.RUN_IN, True
        if zone in (Zone.HEADING, Zone.RUN_IN):
            if flow.zone != Zone.HEADING or not continues_heading(sheet, flow.rows[-1], row):
                flow = begin(Zone.HEADING)
            flow.rows.append(row)
            if zone == Zone.RUN_IN and (cut := run_in_length(sheet, row)) < len(sheet.text[row]):
                flow.end = sum(len(sheet.joinable[above]) for above in flow.rows[:-1]) + cut
                flow = begin(Zone.PARAGRAPH, cut)
                flow.rows.append(row)
        elif zone in (Zone.PARAGRAPH, Zone.FORMULA) or _continues_thanks(sheet, flow, row):
            zone = Zone.FORMULA if zone == Zone.FORMULA else Zone.PARAGRAPH
            if flow.zone != zone or (opens and zone == Zone.PARAGRAPH):
                flow = begin(zone)
            flow.rows.append(row)
        elif zone == Zone.FOOTNOTE:
            if not footnote.rows or opens or sheet.leading_mark(row):
                footnote = begin(zone)
            footnote.rows.append(row)
        elif zone == Zone.ASIDE:
            if not aside.rows or not _adjoins(sheet, aside.rows[-1], row):
                aside = begin(zone)
            aside.rows.append(row)
    return items


def _is_indented(sheet: Sheet, row: int) -> bool:
    """Set in from the line after it, and following a finished sentence."""
    if not 0 < row < len(sheet) - 1 or sheet.block[row + 1] != sheet.block[row]:
        return False
    indent = (sheet.left[row] - sheet.left[row + 1]) / sheet.size[row]
    hangs = sheet.start[row + 1] > POSSIBLE_START or sheet.text[row][0].islower()
    finished = sheet.text[row - 1].endswith((".", "。"))
    return MIN_INDENT < indent < MAX_INDENT and not hangs and finished


def _adjoins(sheet: Sheet, last: int, row: int) -> bool:
    return last == row - 1 and (sheet.block[last] == sheet.block[row] or sheet.is_level(last, row))


def _continues_thanks(sheet: Sheet, flow: _Item, row: int) -> bool:
    """Thanks in small type pass for a note."""
    if sheet.zone[row] not in SMALL_PRINT or flow.rows[-1:] != [row - 1]:
        return False
    first = flow.rows[0]
    if flow.zone == Zone.HEADING:
        return bool(THANKS.match(sheet.text[first]))
    thanked = THANKS.match(sheet.text[first]) or (first > 0 and THANKS.match(sheet.text[first - 1]))
    return bool(thanked) and sheet.block[row] == sheet.block[row - 1] and not sheet.opens(row)


def _footnote(sheet: Sheet, rows: list[int]) -> Footnote:
    text = sheet.text[rows[0]]
    if mark := sheet.leading_mark(rows[0]):
        skip = len(text) - len(text[len(mark) :].lstrip())
    elif level := FOOTNOTE_MARK.match(text):
        mark, skip = level[1], level.end()
    else:
        mark, skip = "", 0
    return Footnote(mark or None, Paragraph(sheet.passage(rows, skip)))

"""Gathers the lines of the body into sections, footnotes and asides."""

import re
from dataclasses import dataclass, field

from .divisions import assign_divisions
from .figures import read_figures
from .headings import (
    NUMBER,
    THANKS,
    continues_heading,
    run_in_length,
    settle_headings,
    statement_length,
)
from .paper import Body, Footnote, Paragraph, Section
from .sheet import Sheet
from .zoning import Zone

MAX_CLOSING_LINES = 40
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
    thanks = []  # those in a note, which stand outside the flow of sections
    for item in _items(sheet):
        passage = sheet.passage(item.rows, item.skip, item.end)
        if item.zone == Zone.HEADING:
            number = NUMBER.match(passage.text)
            heading = sheet.passage(item.rows, number.end(), item.end) if number else passage
            heading.text = heading.text.rstrip(" .:—")
            body.sections.append(
                Section(heading, number[number.lastindex or 0] if number else None)
            )
        elif item.zone in (Zone.FOOTNOTE, Zone.ASIDE) and (label := _thanks_length(passage.text)):
            heading = sheet.passage(item.rows[:1], 0, len(passage.text[:label].rstrip(" .:—")))
            thanks.append(
                Section(
                    heading, None, "acknowledgement", [Paragraph(sheet.passage(item.rows, label))]
                )
            )
        elif item.zone == Zone.FOOTNOTE:
            body.footnotes.append(_footnote(sheet, item.rows))
        elif item.zone == Zone.ASIDE:
            body.asides.append(Paragraph(passage))
        elif passage.text:
            body.sections[-1].paragraphs.append(Paragraph(passage, item.zone == Zone.FORMULA))
    body.sections = assign_divisions(sheet, body.sections) + thanks
    return body


def _items(sheet: Sheet) -> list[_Item]:
    """Paragraphs and footnotes run on past whatever else is printed between their lines."""
    items: list[_Item] = []
    last_prose = max(sheet.rows_of(Zone.PARAGRAPH)[:-MAX_CLOSING_LINES], default=0)
    flow, footnote, aside = (_Item(-1) for _ in range(3))

    def begin(zone: int, skip: int = 0) -> _Item:
        items.append(_Item(zone, skip=skip))
        return items[-1]

    for row, zone in enumerate(sheet.zone):
        opens = sheet.start[row] > 0.5 or (zone == Zone.PARAGRAPH and _is_indented(sheet, row))
        after_note = footnote.rows[-1:] == [row - 1] and sheet.block[row] == sheet.block[row - 1]
        zone = Zone.FOOTNOTE if zone == Zone.ASIDE and after_note else zone
        is_small_print = zone in (Zone.ASIDE, Zone.FOOTNOTE)
        in_flow = zone == Zone.PARAGRAPH or (
            is_small_print and sheet.page[row] > sheet.page[0] + 1 and row > last_prose
        )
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
        elif zone == Zone.PARAGRAPH or zone == Zone.FORMULA or _continues_thanks(sheet, flow, row):
            zone = Zone.FORMULA if zone == Zone.FORMULA else Zone.PARAGRAPH
            if flow.zone != zone or (opens and zone == Zone.PARAGRAPH):
                flow = begin(zone)
            flow.rows.append(row)
        elif zone == Zone.FOOTNOTE:
            if not footnote.rows or opens or (row in sheet.raised and sheet.raised[row][0][0] == 0):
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
    hangs = sheet.start[row + 1] > 0.1 or sheet.text[row][0].islower()
    return 0.7 < indent < 4 and not hangs and sheet.text[row - 1].endswith((".", "。"))


def _adjoins(sheet: Sheet, last: int, row: int) -> bool:
    beside = sheet.page[last] == sheet.page[row] and abs(sheet.top[last] - sheet.top[row]) < 3
    return last == row - 1 and (beside or sheet.block[last] == sheet.block[row])


def _thanks_length(text: str) -> int:
    return (
        statement_length(text) if THANKS.match(text) and statement_length(text) < len(text) else 0
    )


def _continues_thanks(sheet: Sheet, flow: _Item, row: int) -> bool:
    """Thanks in small type pass for a note."""
    if (
        sheet.zone[row] not in (Zone.ASIDE, Zone.FOOTNOTE)
        or not flow.rows
        or flow.rows[-1] != row - 1
    ):
        return False
    first = flow.rows[0]
    if flow.zone == Zone.HEADING:
        return bool(THANKS.match(sheet.text[first]))
    thanked = THANKS.match(sheet.text[first]) or (first > 0 and THANKS.match(sheet.text[first - 1]))
    return bool(thanked) and sheet.block[row] == sheet.block[row - 1] and sheet.start[row] < 0.5


def _footnote(sheet: Sheet, rows: list[int]) -> Footnote:
    text = sheet.text[rows[0]]
    raised = sheet.raised.get(rows[0])
    if raised and raised[0][0] == 0:
        mark = text[: raised[0][1]]
        skip = len(text) - len(text[len(mark) :].lstrip())
    elif level := FOOTNOTE_MARK.match(text):
        mark, skip = level[1], level.end()
    else:
        mark, skip = "", 0
    return Footnote(mark or None, Paragraph(sheet.passage(rows, skip)))

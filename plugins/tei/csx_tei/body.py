"""Gathers the lines of the body into sections, footnotes and asides."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from . import cues
from .divisions import assign_divisions
from .figures import read_figures
from .formulas import settle_formulas
from .headings import (
    NUMBER,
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
    for item in _Gatherer(sheet).gather():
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
    label = statement_length(note.text) if cues.THANKS_LABEL.match(note.text) else 0
    if not 0 < label < len(note.text):
        return None
    heading = note.part(0, len(note.text[:label].rstrip(LABEL_END)))
    return Section(heading, None, "acknowledgement", [Paragraph(note.part(label))])


class _Gatherer:
    """Paragraphs and footnotes run on past whatever else is printed between their lines."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.items: list[_Item] = []
        self.flow, self.footnote, self.aside = (_Item(-1) for _ in range(3))
        prose = sheet.rows_of(Zone.PARAGRAPH)
        past_front = sheet.rows_on(sheet.page[0], sheet.page[0] + 1).stop
        self.closing = max(max(prose[:-MAX_CLOSING_LINES], default=0) + 1, past_front)

    def gather(self) -> list[_Item]:
        adders: dict[int, Callable[[int], None]] = {
            Zone.PARAGRAPH: self._add_prose,
            Zone.FORMULA: lambda row: self._add_to_flow(row, Zone.FORMULA, opens=False),
            Zone.HEADING: self._add_heading,
            Zone.RUN_IN: self._add_run_in,
            Zone.FOOTNOTE: self._add_small_print,
            Zone.ASIDE: self._add_small_print,
        }
        for row, zone in enumerate(self.sheet.zone):
            if zone in adders:
                adders[zone](row)
        return self.items

    def _begin(self, zone: int, skip: int = 0) -> _Item:
        self.items.append(_Item(zone, skip=skip))
        return self.items[-1]

    def _add_to_flow(self, row: int, zone: Zone, *, opens: bool) -> None:
        if opens or self.flow.zone != zone:
            self.flow = self._begin(zone)
        self.flow.rows.append(row)

    def _add_prose(self, row: int) -> None:
        if statement_length(self.sheet.text[row]):
            self._add_run_in(row)
        else:
            opens = self.sheet.opens(row) or _is_indented(self.sheet, row)
            self._add_to_flow(row, Zone.PARAGRAPH, opens=opens)

    def _add_heading(self, row: int) -> None:
        flow = self.flow
        goes_on = flow.zone == Zone.HEADING and continues_heading(self.sheet, flow.rows[-1], row)
        self._add_to_flow(row, Zone.HEADING, opens=not goes_on)

    def _add_run_in(self, row: int) -> None:
        self._add_heading(row)
        sheet, heading = self.sheet, self.flow
        if (cut := run_in_length(sheet, row)) < len(sheet.text[row]):
            heading.end = sum(len(sheet.joinable[above]) for above in heading.rows[:-1]) + cut
            self.flow = self._begin(Zone.PARAGRAPH, cut)
            self.flow.rows.append(row)

    def _add_small_print(self, row: int) -> None:
        sheet, footnote = self.sheet, self.footnote
        after_note = footnote.rows[-1:] == [row - 1] and sheet.block[row] == sheet.block[row - 1]
        if row >= self.closing and statement_length(sheet.text[row]):
            self._add_run_in(row)
        elif _continues_thanks(sheet, self.flow, row):
            self._add_to_flow(row, Zone.PARAGRAPH, opens=sheet.opens(row))
        elif after_note or (sheet.zone[row] == Zone.FOOTNOTE and not self._is_past_notes(row)):
            if not footnote.rows or sheet.opens(row) or sheet.leading_mark(row):
                self.footnote = self._begin(Zone.FOOTNOTE)
            self.footnote.rows.append(row)
        else:
            if not self.aside.rows or not _adjoins(sheet, self.aside.rows[-1], row):
                self.aside = self._begin(Zone.ASIDE)
            self.aside.rows.append(row)

    def _is_past_notes(self, row: int) -> bool:
        """Unmarked small print below a finished footnote is the page's foot."""
        sheet, rows = self.sheet, self.footnote.rows
        marked = sheet.leading_mark(row) or FOOTNOTE_MARK.match(sheet.text[row])
        below = bool(rows) and sheet.page[rows[-1]] == sheet.page[row]
        return below and not marked and sheet.text[rows[-1]].endswith(".")


def _is_indented(sheet: Sheet, row: int) -> bool:
    """Set in from the line after it, and following a finished sentence."""
    if row == 0 or not sheet.text[row - 1].endswith((".", "。")):
        return False
    if row + 1 == len(sheet) or sheet.block[row + 1] != sheet.block[row]:
        return False
    indent = (sheet.left[row] - sheet.left[row + 1]) / sheet.size[row]
    hangs = sheet.start[row + 1] > POSSIBLE_START or sheet.text[row][0].islower()
    return MIN_INDENT < indent < MAX_INDENT and not hangs


def _adjoins(sheet: Sheet, last: int, row: int) -> bool:
    return last == row - 1 and (sheet.block[last] == sheet.block[row] or sheet.is_level(last, row))


def _continues_thanks(sheet: Sheet, flow: _Item, row: int) -> bool:
    """Thanks in small type pass for a note."""
    if flow.rows[-1:] != [row - 1]:
        return False
    first = flow.rows[0]
    if flow.zone == Zone.HEADING:
        return bool(cues.THANKS_LABEL.match(sheet.text[first]))
    thanked = cues.THANKS_LABEL.match(sheet.text[first]) or (
        first > 0 and cues.THANKS_LABEL.match(sheet.text[first - 1])
    )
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

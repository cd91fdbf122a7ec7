"""Flows paragraphs, footnotes and figures into the columns of a PDF."""

import re
import unicodedata
from dataclasses import dataclass, replace
from io import BytesIO

from paper_type import Style, break_lines, plain
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT = 612, 792
TOP, BOTTOM, GUTTER = 72, 720, 20
NOTE = Style(8, indent=8)
CAPTION = Style(9, after=14)
SPACING_ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0308\u0327", "`´ˆ˜¨¸", strict=True))


@dataclass(frozen=True)
class Design:
    """What a publisher's template decides."""

    family: str = "serif"
    size: float = 10
    spacing: float = 1.2
    columns: int = 2
    left: float = 60
    right: float = 60
    running_head: str = ""
    watermark: str = ""
    line_numbers: bool = False
    margin_headings: bool = False
    detached_accents: bool = False


class Pages:
    """`y` runs down the page. `interruptions` maps a paragraph to what it had to run past."""

    def __init__(self, design):
        self.design, self.file = design, BytesIO()
        self.canvas = Canvas(self.file, (WIDTH, HEIGHT), invariant=True, pageCompression=False)
        self.canvas.setTitle("")
        self.canvas.setAuthor("")
        self.number, self.line_number, self.columns = 1, 0, 1
        self.waiting_figure, self.notes, self.interruptions = None, [], {}
        self._open_page()

    @property
    def width(self):
        text = WIDTH - self.design.left - self.design.right
        return (text - GUTTER * (self.columns - 1)) / self.columns

    @property
    def x(self):
        return self.design.left + self.column * (self.width + GUTTER)

    def start_columns(self):
        self.columns, self.top = self.design.columns, self.y

    def paragraph(self, text, style, label="", notes=None):
        """`label` hangs to the left of the text. `notes` maps raised marks to footnotes."""
        self.y += style.before if self.y > self.top else 0
        for index, line in enumerate(self._lines(text, style, self.width)):
            marks = [run.text for run in line.runs if run.rise and run.text in (notes or {})]
            called = [f"<sup>{mark}</sup>{notes[mark]}" for mark in marks]
            obstacle = self.need(style.leading + self._height_of_notes(called))
            if obstacle and index:
                self.interruptions[plain(text)] = obstacle
            self.notes += called
            self.y += style.leading
            if label and not index:
                self.place(label, replace(style, align="right", indent=0), self.x, style.hang - 5)
            self._draw(line, style, self.x, self.y, self.width, first=not index)
            if self.design.line_numbers:
                self.line_number += 1
                numeral = Style(7, align="right", family="sans")
                self.place(str(self.line_number), numeral, self.x - 44, 30)
        self.y += style.after

    def place(self, text, style, x, width, y=None):
        """Sets text outside the flow, with its first baseline at `y`, and returns its height."""
        lines = self._lines(text, style, width)
        for index, line in enumerate(lines):
            baseline = (y or self.y) + index * style.leading
            self._draw(line, style, x, baseline, width, first=not index)
        return len(lines) * style.leading

    def rule(self, y, width):
        self.canvas.setLineWidth(0.4)
        self.canvas.line(self.x, HEIGHT - y, self.x + width, HEIGHT - y)

    def need(self, height):
        """Moves on if the column lacks that much room, and says past what."""
        if self.y + height <= BOTTOM - self._height_of_notes(self.notes):
            return None
        if self.column + 1 < self.columns:
            self._draw_notes()
            self.column, self.y = self.column + 1, self.top
        else:
            self.turn_page()
        if self.waiting_figure:
            self._draw_figure()
            return "figure"
        return "column" if self.column else "page"

    def turn_page(self, numbered=True):
        self._draw_notes()
        if numbered:
            self.place(str(self.number), Style(9, align="center"), 0, WIDTH, BOTTOM + 30)
            if self.number > 1 and self.design.running_head:
                head = Style(8, "i", "center")
                self.place(self.design.running_head, head, 0, WIDTH, TOP - 24)
            self.number += 1
        self.canvas.showPage()
        self._open_page()

    def finish(self):
        self.design = replace(self.design, watermark="")  # or it would begin one more page
        self.turn_page()
        self.canvas.save()
        return self.file.getvalue()

    def _open_page(self):
        self.column, self.top, self.y = 0, TOP, TOP
        if self.design.watermark:
            self.canvas.saveState()
            self.canvas.translate(WIDTH / 2, HEIGHT / 2)
            self.canvas.rotate(50)
            self.canvas.setFillGray(0.85)
            self.canvas.setFont("Helvetica-Bold", 60)
            self.canvas.drawCentredString(0, 0, self.design.watermark)
            self.canvas.restoreState()

    def _lines(self, text, style, width):
        return list(break_lines(text, style, self.design.family, width - 2 * style.inset))

    def _draw(self, line, style, x, y, width, first):
        indent = style.indent if first else style.hang
        slack = width - 2 * style.inset - indent - sum(run.width for run in line.runs)
        x += style.inset + indent + slack * {"center": 0.5, "right": 1}.get(style.align, 0)
        spaces = sum(run.text.count(" ") for run in line.runs)
        stretches = style.align == "justify" and line.full and self.design.family != "chinese"
        stretch = slack / spaces if stretches and spaces else 0
        for run in line.runs:
            self.canvas.setFont(run.font, run.size)
            apart = self.design.detached_accents
            for text in filter(None, re.split("([À-ÿ])", run.text) if apart else [run.text]):
                letter, *marks = unicodedata.normalize("NFD", text)
                baseline = HEIGHT - y + run.rise
                if apart and len(text) == 1 and marks:
                    self._draw_accent(SPACING_ACCENTS[marks[0]], letter, run, x, baseline)
                    text = letter
                self.canvas.drawString(x, baseline, text, wordSpace=stretch)
                x += run._replace(text=text).width + stretch * text.count(" ")

    def _draw_accent(self, accent, letter, run, x, baseline):
        """As TeX does: the accent first, centred, and raised over a capital."""
        lift = 0.22 * run.size if letter.isupper() and accent != "¸" else 0
        middle = x + run._replace(text=letter).width / 2
        self.canvas.drawCentredString(middle, baseline + lift, accent)

    def _height_of_notes(self, notes):
        lines = sum(len(self._lines(note, NOTE, self.width)) for note in notes)
        return lines * NOTE.leading + 14 * bool(notes)

    def _draw_notes(self):
        y = BOTTOM - self._height_of_notes(self.notes) + 14
        if self.notes:
            self.rule(y - 2, 90)
        for note in self.notes:
            y += self.place(note, NOTE, self.x, self.width, y + NOTE.leading)
        self.notes = []

    def _draw_figure(self):
        left, floor, step = self.x + 30, self.y + 110, (self.width - 50) / 5
        self.canvas.setLineWidth(0.5)
        self.canvas.rect(left, HEIGHT - floor, 5 * step, 104)
        tick = Style(7, align="center", family="sans")
        for index, height in enumerate((88, 61, 47, 30, 24)):
            x = left + index * step
            self.canvas.rect(x + step / 4, HEIGHT - floor, step / 2, height, fill=1)
            self.place(str(2**index), tick, x, step, floor + 9)
            self.place(str(20 * index), tick, left - 16, 14, floor - 24 * index + 2)
        self.place("Number of replicas", tick, left, 5 * step, floor + 20)
        self.y = floor + 38
        self.y += self.place(self.waiting_figure, CAPTION, self.x, self.width) + 4
        self.waiting_figure = None

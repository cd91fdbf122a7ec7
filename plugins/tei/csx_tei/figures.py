"""Reads captions, and gives each the text inside its figure or table."""

from bisect import bisect_left, bisect_right
from itertools import groupby
from typing import Literal

from . import cues
from .paper import Figure, Paragraph
from .sheet import Sheet, consecutive
from .zoning import Zone

KINDS: dict[Literal["figure", "table", "listing"], str] = {
    "figure": cues.FIGURE,
    "table": cues.TABLE,
    "listing": cues.LISTING,
}
LABELS = {kind: cues.caption(pattern) for kind, pattern in KINDS.items()}
CONTINUED = cues.opening(r"\(?cont(?:inued|\.|’d|'d)?\)?")
MAX_LABEL_LENGTH = 14  # a line such as "Table 12." has not ended its caption


def read_figures(sheet: Sheet) -> list[Figure]:
    """Lines that look like a caption or a figure's text but belong to none become asides."""
    groups: list[list[int]] = []
    for row in sheet.rows_of(Zone.CAPTION):
        labelled = any(label.match(sheet.text[row]) for label in LABELS.values())
        if groups and _continues(sheet, groups[-1], row, labelled=labelled):
            sheet.extend(groups[-1], row)
        elif labelled:
            groups.append([row])
        else:
            sheet.zone[row] = Zone.FLOAT
    figures = []
    for rows in groups:
        text = sheet.passage(rows).text
        kind, label = next((k, m) for k, pattern in LABELS.items() if (m := pattern.match(text)))
        says_continued = text.rstrip(".)").lower().endswith("continued")
        repeated = says_continued or CONTINUED.match(text, label.end())
        for row in rows:
            sheet.zone[row] = Zone.FLOAT if repeated else Zone.CAPTION
        if not repeated:
            caption = Paragraph(sheet.passage(rows, label.end()))
            figures.append(Figure(kind, label[0].rstrip(" .:|—–-"), label["number"], caption))
    _share_out_content(sheet, figures)
    return figures


def _continues(sheet: Sheet, rows: list[int], row: int, *, labelled: bool) -> bool:
    last = rows[-1]
    if sheet.block[last] == sheet.block[row]:
        return not (labelled and sheet.opens(row))
    near = row - last <= 2 and sheet.page[row] == sheet.page[last]
    # A table's first row can look like more of its caption, but not once that has ended.
    ended = sheet.text[last].endswith(".") and LABELS["table"].match(sheet.text[rows[0]])
    return near and not labelled and not (ended and len(sheet.text[last]) > MAX_LABEL_LENGTH)


def _share_out_content(sheet: Sheet, figures: list[Figure]) -> None:
    pages = [sheet.page[figure.caption.passage.rows[0]] for figure in figures]
    for page, floating in groupby(sheet.rows_of(Zone.FLOAT), sheet.page.__getitem__):
        near = figures[bisect_left(pages, page) : bisect_right(pages, page)]
        for rows in consecutive(floating):
            if near:
                owner = min(near, key=lambda f: _distance(f.caption.passage.rows[0], rows))
                owner.content.append(Paragraph(sheet.passage(sheet.take(rows, Zone.FLOAT))))
            else:
                for row in rows:
                    sheet.zone[row] = Zone.ASIDE


def _distance(caption: int, rows: list[int]) -> int:
    return min(abs(caption - rows[0]), abs(caption - rows[-1]))

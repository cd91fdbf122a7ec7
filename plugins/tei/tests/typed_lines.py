"""Makes a layout, and a zoning for it, from lines of text. The people in them are invented."""

import re

import numpy as np
from csx_tei.engine import read_paper
from csx_tei.writing import write_tei
from csx_tei.zoning import Zone, Zoning
from lxml import etree

from csx_core.scholarly.layout import Font, Graphics, Layout, Lines, Page, Role, Words

SIZE, LETTER_WIDTH, LEADING, MARGIN = 10, 5, 12, 72
LINES_ON_A_PAGE = 55
RAISED = re.compile(r"\^(\S+)|[^\s^]+")


def layout_of(texts, role=Role.TEXT, turn=0):
    """`^` raises the rest of a word, an empty line ends a block, and a form feed ends a page."""
    text, words, lines = [], [], []
    offset, page, block, slot = 0, 1, 0, 0
    for typed in texts:
        if typed == "\f" or slot >= LINES_ON_A_PAGE:
            page, block, slot = page + 1, block + 1, 0
        if not typed.strip():
            block, slot = block + 1, slot + (typed == "")
            continue
        top, first_word, signs = MARGIN + LEADING * slot, len(words), 0
        for word in RAISED.finditer(typed):
            raised = int(word[1] is not None)
            start, end = word.start() - signs, word.end() - signs - raised
            signs += raised
            left, right = MARGIN + LETTER_WIDTH * start, MARGIN + LETTER_WIDTH * end
            box = left, top, right, top + SIZE
            words.append((*box, offset + start, offset + end, SIZE, 0, raised))
        span = MARGIN, top, right, top + SIZE, offset, offset + end, SIZE, 0
        lines.append((*span, page, first_word, len(words), block, turn, role, 0))
        text.append(typed.replace("^", "") + "\n")
        offset, slot = offset + end + 1, slot + 1
    graphics = Graphics(*np.zeros((6, 0), int))
    pages, fonts = [Page(612, 792)] * page, [Font("Times")]
    return Layout("".join(text), pages, fonts, _table(Words, words), _table(Lines, lines), graphics)


def _table(kind, rows):
    columns = list(np.array(rows).T)
    for measure in (0, 1, 2, 3, 6):
        columns[measure] = columns[measure].astype(np.float32)
    return kind(*columns)


def zoned(*blocks):
    """A layout and its zoning from blocks, each a zone followed by its lines."""
    layout = layout_of([text for _, *texts in blocks for text in (*texts, "")])
    labels = [
        (zone, place == 0)
        for zone, *texts in blocks
        for place, _ in enumerate(filter(str.strip, texts))
    ]
    zones, starts = np.array(labels).T
    chances = np.eye(len(Zone), dtype=np.float32)[zones]
    return layout, Zoning(np.arange(len(zones)), chances, starts.astype(np.float32))


def tei_of(layout, zoning):
    return etree.fromstring(write_tei(read_paper(layout, zoning)))


def texts_at(tei, path):
    found = tei.iterfind(re.sub(r"(^|/)(?=\w)", r"\1{*}", path))
    return [" ".join("".join(element.itertext()).split()) for element in found]

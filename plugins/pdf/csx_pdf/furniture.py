"""Finds running heads, page numbers and stamps: what a page repeats around its text."""

import re
from collections import defaultdict
from itertools import pairwise

import numpy as np

from csx_core.scholarly.layout import Flags, Layout, Role

from .arrays import changes, median, steps, where

MARGIN_SHARE = 0.22  # of the page's height; small pages printed on large paper have wide margins
OUTER_ROWS = 4  # a foot may hold a citation and a licence
MAX_BLOCK_LINES = 3
MAX_DRIFT = 4  # points, between pages
STAMP_SIZE = 3  # times the text's size
MAX_SHORT_PAGES, OPENING_LINES = 4, 12
WORD = re.compile(r"[^\W\d]{4,}")
EDGE_NUMBER = re.compile(r"^\d{1,4}(?= |$)|(?<= )\d{1,4}$")
DIGITS = re.compile(r"[\d\s]+")
LABEL = re.compile(r"(?:table|fig|chapter|appendix)\S* ?\S{1,4}", re.I)
PAGE_NUMBER = re.compile(
    r"(?:page |p\. ?)?[-–—|\[(]? ?(?:\d{1,5}|[ivxl]{1,6}) ?(?:(?:/|of) ?\d+)?[-–—|\])]?", re.I
)


def mark_furniture(layout: Layout, texts: list[str]) -> None:
    lines = layout.lines
    _mark_stamps(layout, texts)
    height = np.array([page.height for page in layout.pages])[lines.page - 1]
    is_text = lines.role == Role.TEXT
    small_block = np.bincount(lines.block)[lines.block] <= MAX_BLOCK_LINES
    for near, far in ((lines.top, lines.bottom), (height - lines.bottom, height - lines.top)):
        # `near` and `far` measure from the top edge, then from the bottom one.
        rows = where(is_text & (near < MARGIN_SHARE * height))
        rows = rows[np.lexsort((near[rows], lines.page[rows]))]
        by_page = np.split(rows, where(changes(lines.page[rows]))[1:])
        outer = [
            page[near[page] < near[page[0]] + OUTER_ROWS * 14] for page in by_page if len(page)
        ]
        candidates = [row for page in outer for row in page[small_block[page]].tolist()]
        repeated = _repeated(layout, texts, candidates, near.tolist())
        # A page number may also stand in the side margin, level with the text.
        text_starts = near[is_text & ~small_block].min(initial=np.inf)
        clear = [row for row in candidates if far[row] < text_starts]
        repeated |= _numbered_heads(layout, texts, clear, near.tolist())
        for page in outer:
            # Furniture lies outside the text: whatever is further in than a line of text stays.
            text_edge = np.inf
            for row in page.tolist():
                if far[row] > text_edge:
                    break
                outermost = near[row] < far[page[0]] and small_block[row]
                if row in repeated or (outermost and _is_page_number(layout, texts, row)):
                    lines.role[row] = Role.RUNNING_HEAD
                elif not small_block[row] or near[row] > far[page[0]]:
                    text_edge = min(text_edge, far[row] + MAX_DRIFT)
    _mark_lone_heads(layout, texts)


def _mark_lone_heads(layout: Layout, texts: list[str]) -> None:
    """A short paper prints each running head just once, but it repeats the title or authors."""
    lines = layout.lines
    if not 1 < len(layout.pages) <= MAX_SHORT_PAGES:
        return
    opening = set(WORD.findall(" ".join(texts[:OPENING_LINES]).lower()))
    title_top = lines.top[lines.size[:OPENING_LINES].argmax()]
    for page in range(2, len(layout.pages) + 1):
        rows = where((lines.page == page) & (lines.role == Role.TEXT))
        if len(rows) < 2:
            continue
        head, below = rows[lines.top[rows].argsort()[:2]]
        words = WORD.findall(texts[head].lower())
        apart = lines.top[below] - lines.bottom[head] > lines.size[head]
        small = lines.size[head] < median(lines.size[rows]) + 0.5
        repeats = len(words) > 1 and sum(map(opening.__contains__, words)) > 0.8 * len(words)
        if apart and small and repeats and lines.bottom[head] < title_top:
            lines.role[head] = Role.RUNNING_HEAD


def _is_page_number(layout: Layout, texts: list[str], row: int) -> bool:
    """A number that stands clear of everything else, unlike the last cell of a table."""
    if not PAGE_NUMBER.fullmatch(texts[row]):
        return False
    lines = layout.lines
    page = slice(*np.searchsorted(lines.page, [lines.page[row], lines.page[row] + 1]))
    around = np.abs(lines.top[page] - lines.top[row]) < 1.5 * lines.size[row]
    return int(around.sum()) <= 3


def _repeated(layout: Layout, texts: list[str], rows: list[int], edge: list[float]) -> set[int]:
    """Lines that stand at the same height on other pages, apart from their numbers."""
    alike = defaultdict(list)
    for row in rows:
        if sum(map(str.isalpha, key := DIGITS.sub("", texts[row]))) >= 3:
            alike[key].append(row)
    page = layout.lines.page.tolist()
    # Two of a long document's pages may well begin with "Table 3" and "Table 7".
    enough = 2 if len(layout.pages) <= 7 else 3
    found = set()
    for group in (group for group in alike.values() if len(group) >= enough):
        group.sort(key=edge.__getitem__)
        heights = np.array([edge[row] for row in group])
        for level in np.split(np.array(group), where(steps(heights) > MAX_DRIFT) + 1):
            pages = sorted({page[row] for row in level.tolist()})
            recurs = len(pages) >= enough and any(b - a <= 2 for a, b in pairwise(pages))
            if recurs and not LABEL.fullmatch(texts[level[0]]):
                found.update(level.tolist())
    return found


def _numbered_heads(
    layout: Layout, texts: list[str], rows: list[int], edge: list[float]
) -> set[int]:
    """A head that changes with each section still shares its row with the page's number."""
    lines = layout.lines
    numbered = defaultdict(list)
    for row in rows:
        if number := EDGE_NUMBER.search(texts[row]):
            numbered[int(number[0]) - int(lines.page[row]), round(edge[row] / 2)].append(row)
    levels = {
        (int(lines.page[row]), height)
        for (_, height), group in numbered.items()
        if len(group) >= max(MAX_SHORT_PAGES, len(layout.pages) / 5)
        for row in group
    }
    return {row for row in rows if (int(lines.page[row]), round(edge[row] / 2)) in levels}


def _mark_stamps(layout: Layout, texts: list[str]) -> None:
    """Notices that run along a page's edge, and huge words repeated behind the text."""
    lines = layout.lines
    length = lines.end - lines.start
    by_turn = np.bincount(lines.page * 4 + lines.turn, length, (len(layout.pages) + 1) * 4)
    crosswise: Flags = lines.turn != by_turn.reshape(-1, 4).argmax(axis=1)[lines.page]
    width = np.array([page.width for page in layout.pages])[lines.page - 1]
    at_edge = (lines.right < 0.075 * width) | (lines.left > 0.925 * width)
    lines.role[crosswise & at_edge & (lines.turn % 2 == 1) & (length > 12)] = Role.STAMP

    huge = defaultdict(list)
    usual = median(np.repeat(lines.size, np.minimum(length, 100) // 10 + 1))
    for row in where((lines.size > STAMP_SIZE * usual) & (length > 3)).tolist():
        huge[texts[row], round(float(lines.top[row]))].append(row)
    for rows in huge.values():
        if len(rows) > max(1, len(layout.pages) / 2):
            lines.role[rows] = Role.STAMP

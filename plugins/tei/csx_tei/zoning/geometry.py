"""What each line's place and type say about it, relative to the paper's own body text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from csx_core.scholarly.layout import Drawn, Flags, Floats, Ints, Layout, Lines

MAX_GRAPHICS = 200  # on one page, the largest first
FRONT_PAGES = 3
NOT_LETTERS = re.compile(r"[\W\d_]+")
SECTION_NUMBER = re.compile(r"^(?:[IVX]+|[A-Z])\b")

Column = Floats | Flags | Ints


@dataclass
class Geometry:
    """Features for each line, and the numbers of its style and block, counted from 0."""

    features: Floats
    style: Ints
    block: Ints

    def take(self, kept: Flags) -> "Geometry":
        style, block = (
            np.unique(g[kept], return_inverse=True)[1] for g in (self.style, self.block)
        )
        return Geometry(self.features[kept], style, block)


def read_geometry(layout: Layout, rows: Ints, texts: list[str]) -> Geometry:
    displayed = layout.lines.take(rows)
    lines, width, height = _upright(layout, displayed)
    length = lines.end - lines.start
    key = lines.font.astype(np.int64) << 16 | np.minimum(lines.size * 4, 0xFFFF).astype(np.int64)
    style = np.unique(key, return_inverse=True)[1]
    block = np.cumsum(np.diff(lines.block, prepend=lines.block[0]) != 0)
    body = _body_lines(lines, style, length)
    columns = [
        *_type(layout, lines, style, body),
        *_mixture(layout, lines),
        *_place(lines, width, height, body),
        *_neighbours(lines, style, body),
        *_within_block(lines, block),
        *_surroundings(layout, displayed),
        *_claims(layout, lines, texts),
    ]
    return Geometry(np.clip(np.array(columns, np.float32).T, -4, 4), style, block)


def _upright(layout: Layout, lines: Lines) -> tuple[Lines, Floats, Floats]:
    """The lines as their reader holds the page, with that page's width and height."""
    width, height = np.array([(p.width, p.height) for p in layout.pages])[lines.page - 1].T
    lines = lines.take(np.arange(len(lines)))
    for turns in range(lines.turn.max()):
        turned = lines.turn > turns
        box = (lines.top, width - lines.right, lines.bottom, width - lines.left)
        old = (lines.left, lines.top, lines.right, lines.bottom)
        lines.left, lines.top, lines.right, lines.bottom = np.where(turned, box, old)
        width, height = np.where(turned, (height, width), (width, height))
    return lines, np.maximum(width, 1), np.maximum(height, 1)


def _body_lines(lines: Lines, style: Ints, length: Ints) -> Flags:
    # A long bibliography or appendix in small type must not pass for the body.
    earliness = np.linspace(1, 0.2, len(lines))
    return np.asarray(style == np.bincount(style, length * lines.size * earliness).argmax())


def _squash(values: Floats) -> Floats:
    """Keeps small distances apart without letting large ones dominate."""
    return np.asarray(np.arcsinh(2 * values) / 2)


def _type(layout: Layout, lines: Lines, style: Ints, body: Flags) -> Iterator[Column]:
    ratio = np.log(lines.size / lines.size[body][0])
    yield from (3 * ratio, ratio > 0.03, ratio < -0.03, body, lines.font == lines.font[body][0])
    length = lines.end - lines.start
    wordy = np.where(length > 10, lines.size, 0.1)
    largest = np.full(len(layout.pages) + 1, 0.1)
    np.maximum.at(largest, lines.page, wordy)
    for top in (largest[lines.page], largest[: lines.page[0] + FRONT_PAGES].max()):
        yield from (np.minimum(lines.size / top, 1.5), np.abs(lines.size - top) < 0.2)
    count = np.bincount(style)
    yield np.log(np.bincount(style, length) / length.sum())[style] / 4
    yield np.log(count)[style] / 3
    yield np.bincount(style, lines.page > lines.page[0])[style] / count[style]
    yield from _traits(layout)[lines.font].T
    yield lines.turn != np.bincount(lines.turn).argmax()


def _traits(layout: Layout) -> Flags:
    return np.array([(f.bold, f.italic, f.monospaced, f.mathematical) for f in layout.fonts])


def _mixture(layout: Layout, lines: Lines) -> Iterator[Column]:
    """How a line's words differ among themselves."""
    words, first, end = layout.words, lines.first_word, lines.end_word
    last, length = end - 1, words.end - words.start
    traits = _traits(layout)[words.font]

    def total(values: Column) -> Floats:
        running = np.append(0, np.cumsum(values))
        return np.asarray(running[end] - running[first])

    characters = total(length)
    for trait in (*traits.T, words.script > 0, words.script < 0):
        yield np.sqrt(total(length * trait) / characters)
    second = np.minimum(first + 1, last)
    for word in (first, second, last):
        yield from (*traits[word, :2].T, words.script[word] > 0, words.font[word] == lines.font)
        yield 3 * np.log(words.size[word] / lines.size)
    switches = np.flatnonzero(np.append(np.diff(words.font) != 0, True))
    lead_end = np.minimum(switches[np.searchsorted(switches, second)], last)
    yield from (lead_end < last, (words.end[lead_end] - lines.start) / (lines.end - lines.start))
    yield np.log1p(total(np.append(False, np.diff(words.font) != 0))) / 2
    gap = np.append(words.left[1:] - words.right[:-1], [0]) / words.size
    gap[layout.lines.end_word - 1] = 0
    yield from (_squash(gap[first]), _squash(gap[lead_end]), np.log1p(total(gap > 0.9)))


def _place(lines: Lines, width: Floats, height: Floats, body: Flags) -> Iterator[Column]:
    extent = lines.right - lines.left
    measure = max(np.percentile(extent[body], 75), 1)
    left, right = np.percentile(lines.left[body], 3), np.percentile(lines.right[body], 97)
    middle = (lines.left + lines.right) / 2
    yield from (lines.left / width, lines.right / width, 2 * lines.top / height - 1)
    yield from (extent / measure, np.abs(extent - measure) < 0.3 * lines.size)
    yield np.abs(middle - (left + right) / 2) < 1.5 * lines.size
    yield from (lines.right < left, np.full(len(lines), measure < 0.6 * (right - left)))
    for edge in (lines.left, lines.right, middle):
        spot = np.clip(edge, 0, 2000).astype(np.int64) + 1
        crowd = np.bincount(spot[body], minlength=2003)
        yield np.sqrt((crowd[spot - 1] + crowd[spot] + crowd[spot + 1]) / body.sum())
    page, index = lines.page - lines.page[0], np.arange(len(lines))
    yield from (page == 0, page == 1, page == page[-1], np.log1p(page) / 2)
    yield from (index / len(lines), 1 / np.log2(index + 2))
    page_start, page_end = (np.searchsorted(page, page, side) for side in ("left", "right"))
    yield from (1 / (1 + index - page_start), 1 / (page_end - index))
    yield np.log(page_end - page_start) / 4
    # Footnotes have no body text below them, and the front matter none above.
    seen = np.append(0, np.cumsum(body & (extent > 0.8 * measure)))
    yield np.log1p(seen[index]) / 4
    yield np.log1p(seen[page_end] - seen[index + 1]) / 3


def _neighbours(lines: Lines, style: Ints, body: Flags) -> Iterator[Column]:
    em = lines.size[1:]
    same_page = np.diff(lines.page) == 0
    overlap = same_page & (lines.left[1:] < lines.right[:-1]) & (lines.right[1:] > lines.left[:-1])
    drop = np.diff(lines.bottom)
    stacked = overlap & (drop > 0)
    pitch = drop[stacked & body[1:] & body[:-1]]
    leading = np.median(pitch) / lines.size[body][0] if len(pitch) else 1.2
    gap = (lines.top[1:] - lines.bottom[:-1]) / em - (leading - 1)
    # After a turn of page or column, edges can only be compared with the column's own.
    for step in (
        *(same_page, stacked, same_page & (np.abs(drop) < 0.5 * em), same_page & (drop < -em)),
        _squash(2 * gap) * (same_page & (drop > 0.5 * em)),
        *(_squash(np.diff(edge) / em) * stacked for edge in (lines.left, lines.right)),
        stacked & (np.abs(np.diff(lines.left)) < 0.15 * em),
        stacked & (np.abs(np.diff(lines.left + lines.right)) < 0.5 * em),
        *(np.diff(style) == 0, np.diff(lines.font) == 0, 3 * np.diff(np.log(lines.size))),
    ):
        yield from (np.append([0], step), np.append(step, [0]))


def _within_block(lines: Lines, block: Ints) -> Iterator[Column]:
    count = np.bincount(block)
    first = np.cumsum(count) - count
    left = np.minimum.reduceat(lines.left, first)[block]
    right = np.maximum.reduceat(lines.right, first)[block]
    indent = (lines.left - left) / lines.size
    place = np.arange(len(lines)) - first[block]
    yield from (place == 0, place == count[block] - 1, np.log(count)[block] / 2)
    yield from (_squash(indent), _squash((right - lines.right) / lines.size))
    yield (np.bincount(block, indent > 0.4) / count)[block]


def _surroundings(layout: Layout, lines: Lines) -> Floats:
    """How near the rules and pictures above and below are, and whether a shape is behind."""
    found = np.zeros((6, len(lines)), np.float32)
    graphics = layout.graphics
    pages = np.arange(1, len(layout.pages) + 2)
    line_at, graphic_at = np.searchsorted(lines.page, pages), np.searchsorted(graphics.page, pages)
    width, height = graphics.right - graphics.left, graphics.bottom - graphics.top
    for index, page in enumerate(layout.pages):
        own = slice(*line_at[index : index + 2])
        near = np.arange(*graphic_at[index : index + 2])
        near = near[(width[near] > 12) & (height[near] < 0.85 * page.height)]
        if not len(near) or own.start == own.stop:
            continue
        near = near[np.argsort(-width[near], kind="stable")[:MAX_GRAPHICS], None]
        across = (graphics.left[near] < lines.right[own]) & (graphics.right[near] > lines.left[own])
        middle = (lines.top[own] + lines.bottom[own]) / 2
        above, below = middle - graphics.bottom[near], graphics.top[near] - middle
        is_rule = graphics.kind[near] == Drawn.RULE
        for side, distance in enumerate((above, below)):
            nearness = (across & (distance > 0)) * 20 / (20 + np.abs(distance))
            found[2 * side, own] = (nearness * is_rule).max(axis=0)
            found[2 * side + 1, own] = (nearness * ~is_rule).max(axis=0)
        found[4, own] = (across & (above < 0) & (below < 0) & ~is_rule).any(axis=0)
        found[5, own] = np.log(len(near)) / 3
    return found


def _claims(layout: Layout, lines: Lines, texts: list[str]) -> Floats:
    """Where the page agrees with the file's outline, and with the title and authors it claims."""
    found = np.zeros((4, len(lines)), np.float32)

    def key(text: str) -> str:
        return NOT_LETTERS.sub("", SECTION_NUMBER.sub("", text)).lower()

    if len(layout.outline) > 2:
        found[0] = 1
        headings = {key(bookmark.title)[:24] for bookmark in layout.outline} - {""}
        full = np.percentile(lines.end - lines.start, 70) * 0.8
        apart = np.append(True, np.diff(lines.block) != 0) | (lines.end - lines.start < full)
        for row in np.flatnonzero(apart).tolist():
            found[1, row] = key(texts[row][:40])[:24] in headings
    title, authors = (key(layout.metadata.get(name, "")) for name in ("title", "author"))
    for row in range(min(np.searchsorted(lines.page, lines.page[0] + 2), 150)):
        line = key(texts[row])
        found[2, row] = len(line) > 6 and line in title
        found[3, row] = len(authors) > 6 and authors[:10] in line
    return found

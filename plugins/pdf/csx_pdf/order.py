"""Groups a page's lines into blocks and puts those in reading order.

Most files draw their text in the order in which it is read, and that order knows what geometry
cannot: whether two names above two columns are a row of authors or the tops of those columns.
So drawing order is kept wherever the geometry allows it.
"""

import numpy as np

from csx_core.scholarly.layout import Boxes, Flags, Floats, Ints

from .arrays import changes, kinds, median, roots, where
from .lines import MAX_PIECES, MIN_COLUMN_WIDTH, PageLines

# In ems.
MAX_LEADING = 2.7  # double spacing
LEADING_SLACK = 0.2
MAX_OWN_LEADING = 1.75  # times the page's
MIN_PROSE_LINES = 10
MAX_SIDEBAR_SHARE = 0.55  # of the width of the text beside it


def reading_order(lines: PageLines) -> tuple[Ints, Flags]:
    """The lines' indices in reading order, and which of those begin a block."""
    if len(lines) > MAX_PIECES:
        return np.arange(len(lines)), np.ones(len(lines), bool)
    head = _block_heads(lines)
    by_block = np.lexsort((lines.baseline, head))
    starts = where(changes(head[by_block]))
    blocks = Boxes(
        np.minimum.reduceat(lines.left[by_block], starts),
        np.minimum.reduceat(lines.top[by_block], starts),
        np.maximum.reduceat(lines.right[by_block], starts),
        np.maximum.reduceat(lines.bottom[by_block], starts),
    )
    block = kinds(head)
    # A block whose lines were drawn in turn with another's says nothing about what follows it.
    drawn_whole = np.bincount(block[changes(block)]) <= 1 + np.bincount(block) // 4
    rank = np.array(
        _sort_blocks(blocks, lines.size[by_block[starts]], drawn_whole.tolist())
    ).argsort()
    order = by_block[rank[block[by_block]].argsort(kind="stable")]
    return order, changes(block[order])


def _block_heads(lines: PageLines) -> Ints:
    """For each line, the top line of its block."""
    index = np.arange(len(lines))
    drop = lines.baseline[:, None] - lines.baseline
    overlap = (lines.left[:, None] < lines.right) & (lines.right[:, None] > lines.left)
    drop[~overlap | (drop < 0.5 * lines.size)] = np.inf
    above = drop.argmin(axis=1)
    distance = drop[index, above]
    # Under a full-width line stand two columns; it belongs to neither.
    only_above = (drop < (distance + 0.5 * lines.size)[:, None]).sum(axis=1) == 1
    only_below = (drop < drop.min(axis=0) + 0.5 * lines.size).sum(axis=0) == 1
    nearest_below = drop.argmin(axis=0)[above] == index
    wide = lines.right - lines.left > MIN_COLUMN_WIDTH * lines.size
    same_size = np.abs(lines.size[above] - lines.size) < 0.08 * lines.size
    leading = distance / lines.size
    plausible = only_above & only_below[above] & nearest_below & same_size
    plausible &= (leading < MAX_LEADING) & (wide[above] | (above == index - 1))

    if (prose := plausible & wide).sum() >= MIN_PROSE_LINES:
        # A stack of headings is evenly spaced too, but far more widely than the page's text.
        plausible &= leading < max(MAX_OWN_LEADING * median(leading[prose]), 1.7)

    # A paragraph break is wider than the spacing of the lines just before or after it.
    spacing = np.where(plausible, leading, MAX_LEADING)
    next_spacing = np.full(len(lines), MAX_LEADING)
    next_spacing[above[plausible]] = leading[plausible]
    usual = np.minimum(spacing[above], next_spacing)
    usual[usual == MAX_LEADING] = 1.3
    head = np.where(plausible & (leading < np.maximum(usual, 1.1) + LEADING_SLACK), above, index)
    return roots(head)


def _sort_blocks(blocks: Boxes, size: Floats, drawn_whole: list[bool]) -> list[int]:
    """Blocks come after those above them, and after those level with them on their left."""
    middle = (blocks.top + blocks.bottom) / 2
    left_of = blocks.right <= blocks.left[:, None] + 1
    level = (blocks.top[:, None] + 2 < blocks.bottom) & (blocks.bottom[:, None] - 2 > blocks.top)
    higher = level & (blocks.top < blocks.top[:, None] - 2)
    higher |= ~level & (middle < middle[:, None])
    over = higher & ~(left_of | left_of.T)
    # A sidebar, narrow and in small type, need not come before the text that it stands beside.
    width = blocks.right - blocks.left
    is_sidebar = (width < MAX_SIDEBAR_SHARE * width[:, None]) & (size < 0.95 * size[:, None])
    is_sidebar &= width[:, None] > 2 * MIN_COLUMN_WIDTH * size
    waits_for = over | (left_of & level & ~is_sidebar)
    # A short heading waits for whatever stands over the text that it heads.
    heads = (
        over
        & (blocks.top[:, None] - blocks.bottom < 2 * size)
        & (blocks.bottom - blocks.top < 1.5 * size)
    )
    heads &= (level.sum(axis=1) == 1) & (width < width[:, None])
    text, heading = np.nonzero(heads)
    waits_for[heading] |= over[text] & (blocks.bottom < blocks.top[heading, None])
    index = np.arange(len(blocks))
    if all(drawn_whole) and not (waits_for & (index > index[:, None])).any():
        return list(range(len(blocks)))

    np.fill_diagonal(waits_for, False)
    waiting = waits_for.sum(axis=1)
    releases = waits_for.T.astype(np.int64, order="C")
    order: list[int] = []
    for _ in range(len(blocks)):
        last = order[-1] if order else -1
        if last + 1 < len(blocks) and not waiting[last + 1] and (not order or drawn_whole[last]):
            chosen = last + 1
        else:
            ready = where(waiting == waiting.min())
            beneath = ready[over[ready, last]] if order else ready
            ready = beneath if len(beneath) else ready
            chosen = int(ready[blocks.left[ready].argmin()])
        order.append(chosen)
        waiting -= releases[chosen]
        waiting[chosen] = 4 * len(blocks)
    return order

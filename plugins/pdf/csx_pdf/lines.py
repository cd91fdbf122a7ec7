"""Groups a page's words into lines, whatever order they were drawn in."""

import re
from dataclasses import dataclass

import numpy as np

from csx_core.scholarly.layout import Boxes, Flags, Floats, Ints

from .arrays import changes, following, kinds, roots, steps, to_text, where
from .glyphs import has_right_to_left
from .words import MIN_SPACE, PageWords, gaps

# In ems. A gap above the first may be a gutter or a loose justified space; the lines around tell.
MAX_SPACE = 0.75
MAX_LOOSE_SPACE = 2.0
MAX_LABEL_GAP = 4.0
MAX_SCRIPT_SHIFT = 0.55
MAX_MARK_SHIFT = 0.68  # some bylines raise their marks further
MAX_OVERLAP = 3
MIN_COLUMN_WIDTH = 10
COLUMN_REACH = 12  # up and down, past a few displayed equations
# Comparing every piece with every other is quadratic. Only maps and huge tables have more.
MAX_PIECES = 1500
LABEL = re.compile(r"\[[^\]]{1,12}\]|\(?(?:\d{1,3}|[A-Za-z]|[IVX]+)(?:\.\d+)*[.)]?|[^\w]")


@dataclass
class PageLines(Boxes):
    """Lines in drawing order and in their upright frame, each a run of the page's words."""

    first_word: Ints
    end_word: Ints
    baseline: Floats
    size: Floats
    font: Ints


def find_lines(words: PageWords, code: Ints) -> tuple[PageWords, PageLines]:
    """The words rearranged line by line, and those lines."""
    em = _em(words.size[1:], words.size[:-1])
    starts = np.ones(len(words), bool)
    starts[1:] = (np.abs(steps(words.baseline)) > MAX_SCRIPT_SHIFT * em) | (
        gaps(words.left, words.right)[1:] > MAX_SPACE * em
    )
    pieces = measure(words, starts)
    if len(pieces) > MAX_PIECES:
        return words, pieces
    owner = _join_pieces(pieces, words, code)
    if (owner == np.arange(len(pieces))).all():
        return words, pieces

    line = np.repeat(owner, pieces.end_word - pieces.first_word)
    position = np.arange(len(words), dtype=np.float32)
    scattered = _scattered_lines(pieces, owner)[line]
    if scattered.any() and not has_right_to_left(code):
        order = np.lexsort((np.where(scattered, words.left, position), line))
    else:
        order = line.argsort(kind="stable")
    words = words.take(order)
    new_neighbour = starts[order] | changes(order - np.arange(len(order)))
    apart = gaps(words.left, words.right) > MIN_SPACE * words.size
    words.spaced = np.where(new_neighbour, apart, words.spaced)
    return words, measure(words, changes(line[order]))


def measure(words: PageWords, starts: Flags) -> PageLines:
    """The lines that begin at `starts`, each in the style of most of its letters."""
    first = where(starts)
    line = starts.cumsum() - 1
    style = (line << 32) | (words.font.astype(np.int64) << 16) | _tenths(words.size)
    kind = kinds(style)
    length = words.end - words.start
    # Weighing by size keeps a short name's long list of raised marks from setting the style.
    weight = np.bincount(kind, length * words.size**3)[kind]
    length[weight < np.maximum.reduceat(weight, first)[line]] = 0
    # The longest word in that style, and of equals the first.
    typical = -np.maximum.reduceat(length * len(words) - np.arange(len(words)), first) % len(words)
    return PageLines(
        left=np.minimum.reduceat(words.left, first),
        top=words.top[typical],
        right=np.maximum.reduceat(words.right, first),
        bottom=words.bottom[typical],
        first_word=first,
        end_word=following(first, len(words)),
        baseline=words.baseline[typical],
        size=words.size[typical],
        font=words.font[typical],
    )


def _tenths(size: Floats) -> Ints:
    return np.minimum(size * 10, 0xFFFF).astype(np.int64)


def _em(one: Floats, other: Floats) -> Floats:
    """The size by which to judge two neighbours: the larger, unless it is out of all proportion."""
    return np.minimum(np.maximum(one, other), 1.6 * np.minimum(one, other))


def _join_pieces(pieces: PageLines, words: PageWords, code: Ints) -> Ints:
    """For each piece, the first piece of its line."""
    size = pieces.size
    near = np.abs(pieces.baseline[:, None] - pieces.baseline) < MAX_MARK_SHIFT * 1.6 * size
    one, other = np.divmod(where(near.ravel()), len(pieces))
    paired = (one != other) & (pieces.left[one] <= pieces.left[other])
    one, other = one[paired], other[paired]
    em = _em(size[one], size[other])
    gap = (pieces.left[other] - pieces.right[one]) / em
    shift = np.abs(pieces.baseline[one] - pieces.baseline[other]) / em
    is_script = (np.abs(np.log(size[other] / size[one])) > 0.22) & (gap < MAX_SPACE / 2)
    keep = (shift < np.where(is_script, MAX_MARK_SHIFT, MAX_SCRIPT_SHIFT)) & (gap < MAX_LABEL_GAP)
    if not keep.any():
        return np.arange(len(pieces))
    one, other, gap = one[keep], other[keep], gap[keep]

    column_edge = _at_column_edge(pieces, other)
    wide = pieces.right - pieces.left > 8 * size
    in_sequence = np.abs(other - one) == 1
    # A heading's em is as wide as a narrow gutter, so what was drawn apart is judged more strictly.
    across_gutter = column_edge & wide[one] & (wide[other] | (gap > MAX_SPACE / 2))
    # Text printed over other text, as a revised line over the old, is not part of its line.
    overlap = np.minimum(pieces.right[one], pieces.right[other]) - pieces.left[other]
    joined = (gap < MAX_SPACE) & (in_sequence | ~across_gutter)
    joined |= in_sequence & (gap < MAX_LOOSE_SPACE) & ~column_edge
    joined &= overlap < MAX_OVERLAP * size[other]
    short = (pieces.end_word - pieces.first_word <= 3) & ~wide
    short[other[in_sequence & (gap > 0)]] = False
    for pair in where(~joined & short[one] & (in_sequence | wide[other])).tolist():
        joined[pair] = _labels(pieces, words, code, one[pair], other[pair])

    owner = list(range(len(pieces)))

    def root(piece: int) -> int:
        while owner[piece] != piece:
            piece = owner[piece]
        return piece

    for pair in zip(one[joined].tolist(), other[joined].tolist(), strict=True):
        low, high = sorted(map(root, pair))
        owner[high] = low
    return roots(np.array(owner))


def _at_column_edge(pieces: PageLines, asked: Ints) -> Flags:
    """Whether each of those pieces starts where two others near it do."""
    # In a plot's heap of labels each piece is asked about hundreds of times.
    rows = where(np.bincount(asked) > 0)
    size = pieces.size[rows, None]
    aligned = np.abs(pieces.left[rows, None] - pieces.left) < 0.15 * size
    aligned &= np.abs(pieces.baseline[rows, None] - pieces.baseline) < 5 * size
    at_edge = np.zeros(len(pieces), bool)
    at_edge[rows] = aligned.sum(axis=1) > 2
    return at_edge[asked]


def _labels(pieces: PageLines, words: PageWords, code: Ints, label: int, item: int) -> bool:
    """Whether one piece is the number or bullet of the heading, entry or list item beside it."""

    def text(piece: int) -> str:
        start, end = words.start[pieces.first_word[piece]], words.end[pieces.end_word[piece] - 1]
        return to_text(code[start:end])

    if not LABEL.fullmatch(text(label)) or sum(map(str.isalpha, text(item)[:12])) < 3:
        return False
    # An equation's number is just as near to the next column, but stands under lines of its own.
    size = pieces.size[item]
    own_column = (
        (pieces.left < pieces.left[label] - MIN_COLUMN_WIDTH * size)
        & (pieces.right > pieces.left[label])
        & (np.abs(pieces.baseline - pieces.baseline[label]) < COLUMN_REACH * size)
    )
    short_of_item = pieces.right[own_column] < pieces.left[item]
    return bool(short_of_item.sum() <= max(1, len(short_of_item) / 2))  # one may be a running foot


def _scattered_lines(pieces: PageLines, owner: Ints) -> Flags:
    """Lines whose pieces were not drawn one after another from left to right."""
    joined = where(owner != np.arange(len(owner)))
    backward = pieces.right[joined] < pieces.left[joined - 1]
    scattered = np.zeros(len(owner), bool)
    scattered[owner[joined[(owner[joined - 1] != owner[joined]) | backward]]] = True
    return scattered

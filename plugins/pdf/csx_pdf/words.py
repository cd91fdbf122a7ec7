"""Groups a page's glyphs into words."""

from dataclasses import dataclass

import numpy as np

from csx_core.scholarly.layout import Flags, Floats, Spans

from .arrays import changes, following, steps, where
from .glyphs import FIRST_IDEOGRAPH, Glyphs

# All in ems. Kerning stays under the first; a space that some producers add after a ligature
# takes no room at all.
MIN_SPACE = 0.15
PHANTOM_SPACE = 0.03
MAX_LETTER_SPACING = 0.6
ASCENT, DESCENT = 0.78, 0.22
DROP_CAP_RATIO = 1.8


@dataclass
class PageWords(Spans):
    """Words in drawing order and in their upright frame; `start` and `end` count glyphs."""

    baseline: Floats
    spaced: Flags


def gaps(left: Floats, right: Floats) -> Floats:
    """The room between each box and the one before, whichever way the script runs."""
    room = np.zeros(len(left), left.dtype)
    room[1:] = np.maximum(left[1:] - right[:-1], left[:-1] - right[1:])
    return room


def find_words(glyphs: Glyphs) -> PageWords:
    gap = gaps(glyphs.left, glyphs.right) / glyphs.size
    after_ligature = np.zeros(len(glyphs), bool)
    after_ligature[2:] = glyphs.left[1:-1] == glyphs.left[:-2]
    spaced = (
        (glyphs.spaced & ((gap > PHANTOM_SPACE) | ~after_ligature))
        | (glyphs.fresh & (gap >= MIN_SPACE) & (glyphs.code < FIRST_IDEOGRAPH))
        | (gap > MAX_LETTER_SPACING)
    )
    starts = spaced | changes(glyphs.font)
    starts[1:] |= np.abs(steps(glyphs.size)) > 0.05
    starts[1:] |= np.abs(steps(glyphs.baseline)) > 0.1 * glyphs.size[1:]
    start = where(starts)
    size, baseline = glyphs.size[start], glyphs.baseline[start]
    words = PageWords(
        left=np.minimum.reduceat(glyphs.left, start),
        top=baseline - ASCENT * size,
        right=np.maximum.reduceat(glyphs.right, start),
        bottom=baseline + DESCENT * size,
        start=start,
        end=following(start, len(glyphs)),
        size=size,
        font=glyphs.font[start],
        baseline=baseline,
        spaced=spaced[start],
    )
    _lift_drop_caps(words)
    return words


def _lift_drop_caps(words: PageWords) -> None:
    """A drop cap stands on a later baseline than the word that it begins."""
    size = words.size
    oversized = size[:-1] > DROP_CAP_RATIO * size[1:]
    if not oversized.any():
        return
    rise = -steps(words.baseline)
    caps = where(
        oversized
        & ((words.end - words.start)[:-1] == 1)
        & (rise > 0.7 * size[1:])
        & (rise < size[:-1])
        & (np.abs(words.left[1:] - words.right[:-1]) < size[1:])
    )
    for column in (words.size, words.baseline, words.top, words.bottom):
        column[caps] = column[caps + 1]
    words.spaced[caps + 1] = False

"""Writes a layout as running text."""

import numpy as np

from csx_core.scholarly.layout import Ending, Flags, Layout, Lines

from .arrays import changes, steps

# In ems.
MIN_INDENT = 0.6
MIN_UNUSED_ROOM = 6
MIN_PROSE_WIDTH = 15
SENTENCE_ENDS = tuple(".!?:。")
MIN_PROSE_LENGTH = 25  # characters; a shorter line may be a heading or a cell


def running_text(layout: Layout) -> str:
    """Paragraphs on lines of their own with an empty line between, and no page furniture."""
    rows = layout.text_rows()
    lines = layout.lines.take(rows)
    texts = layout.line_texts()
    printed: list[str] = [texts[row] for row in rows.tolist()]
    ends_sentence = np.array([text.endswith(SENTENCE_ENDS) for text in printed])[:-1]
    runs_on = np.array([text[0].islower() for text in printed])[1:] & ~ends_sentence
    unfinished = (lines.ending != Ending.SPACE)[:-1] & ~ends_sentence

    margin = np.zeros(lines.block[-1] + 1, np.float32)
    np.maximum.at(margin, lines.block, lines.right)
    full = (margin[lines.block] - lines.right < MIN_UNUSED_ROOM * lines.size)[:-1]
    within = runs_on | unfinished | (full & ~(ends_sentence & _opens(lines, ends_sentence)))
    same_size = np.abs(steps(lines.size)) < 0.3
    across = runs_on & (unfinished | (lines.end - lines.start > MIN_PROSE_LENGTH)[:-1])
    # The next column may begin with a name, a year or Chinese, where no small letter gives a sign.
    mid_sentence = np.array([text[-1].isalpha() or text[-1] in ",;，" for text in printed])[:-1]
    next_column = (steps(lines.page) > 0) | (steps(lines.top) < -lines.size[1:])
    same_font = steps(lines.font) == 0
    across |= mid_sentence & full & next_column & same_font & _in_prose(lines)[:-1]
    joined = np.where(steps(lines.block) == 0, within, across & same_size)
    rightward = steps(lines.left) >= -MIN_INDENT * lines.size[1:]
    beside = (np.abs(steps(lines.bottom)) < 1) & (steps(lines.page) == 0) & rightward

    joinable = layout.joinable_texts()
    parts = [
        joinable[row] if joins else text + ("\t" if in_row else "\n\n")
        for row, text, joins, in_row in zip(
            rows.tolist(), printed, joined.tolist(), beside.tolist(), strict=False
        )
    ]
    return "".join(parts) + printed[-1] + "\n"


def _in_prose(lines: Lines) -> Flags:
    wide = lines.right - lines.left > MIN_PROSE_WIDTH * lines.size
    return np.asarray(wide & ~changes(lines.block))


def _opens(lines: Lines, after_sentence: Flags) -> Flags:
    """Whether each line but the first shifts the way in which its block opens paragraphs.

    Prose indents and a bibliography outdents. The shifts in mid-sentence go the other way.
    """
    shift = steps(lines.left) / lines.size[1:]
    inward = np.sign(shift) * (np.abs(shift) > MIN_INDENT) * (steps(lines.block) == 0)
    block = lines.block[1:]
    votes = np.bincount(block, np.where(after_sentence, inward, -inward))[block]
    # In a tie, the block's first line shows how its paragraphs open; failing that, they indent.
    first_shift = np.bincount(block, inward * changes(lines.block)[:-1])[block]
    return np.asarray(inward * (4 * votes - 2 * first_shift + 1) > 0)

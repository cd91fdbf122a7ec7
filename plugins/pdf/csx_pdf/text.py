"""Writes a layout as running text."""

import numpy as np

from csx_core.scholarly.layout import Ending, Layout, Role

# In ems.
MIN_INDENT = 0.6
MIN_UNUSED_ROOM = 6
SENTENCE_ENDS = tuple(".!?:。")


def running_text(layout: Layout) -> str:
    """Paragraphs on lines of their own with an empty line between, and no page furniture."""
    rows = np.flatnonzero(layout.lines.role == Role.TEXT)
    if not len(rows):  # a document of nothing but furniture had better keep it
        rows = np.arange(len(layout.lines))
    lines = layout.lines.take(rows)
    joinable, printed = layout.joinable_texts(), layout.line_texts()

    margin = np.zeros(lines.block[-1] + 1, np.float32)
    np.maximum.at(margin, lines.block, lines.right)
    full = (margin[lines.block] - lines.right < MIN_UNUSED_ROOM * lines.size)[:-1]
    indented = np.diff(lines.left) > MIN_INDENT * lines.size[1:]
    outdented = np.diff(lines.left) < -MIN_INDENT * lines.size[1:]
    same_block = np.diff(lines.block) == 0
    same_size = np.abs(np.diff(lines.size)) < 0.3
    same_row = (np.abs(np.diff(lines.bottom)) < 1) & (np.diff(lines.page) == 0) & ~outdented
    unfinished = (lines.ending != Ending.SPACE)[:-1]
    flags = (full, indented | outdented, same_block, same_size, same_row, unfinished)

    parts = []
    for row, following, (is_full, shifted, in_block, alike, beside, tight) in zip(
        rows.tolist(), rows[1:].tolist(), np.stack(flags, axis=1).tolist(), strict=False
    ):
        ends_sentence = printed[row].endswith(SENTENCE_ENDS)
        runs_on = printed[following][0].islower() and not ends_sentence
        if in_block:
            joined = runs_on or tight or (is_full and not (shifted and ends_sentence))
        else:
            joined = runs_on and alike and (tight or len(printed[row]) > 25)
        parts.append(joinable[row] if joined else printed[row] + ("\t" if beside else "\n\n"))
    return "".join(parts) + printed[rows[-1]] + "\n"

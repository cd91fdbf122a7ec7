"""Finds the line numbers in the margin of a review copy."""

import numpy as np

from csx_core.scholarly.layout import Flags, Ints

from .arrays import median, steps, to_text, where
from .words import PageWords

MAX_DIGITS = 5
MIN_NUMBERS = 4
STEPS = (1, 2, 5, 10)
MIN_COUNTING_SHARE = 0.75
# Review copies number every line. A numbered bibliography counts upward too, but skips the lines
# where an entry wraps.
MIN_NUMBERED_LINE_SHARE = 0.7
# Some conferences print an evenly spaced ruler that ignores the lines beside it.
MIN_RULER_NUMBERS = 35
# A running head may reach into the margin; the text above and below a table does so often.
MAX_INTRUDERS = 1


def find_line_numbers(words: PageWords, code: Ints) -> Flags:
    found = np.zeros(len(words), bool)
    digits = np.add.reduceat((code >= ord("0")) & (code <= ord("9")), words.start)
    is_number = (digits == words.end - words.start) & (digits <= MAX_DIGITS)
    if np.count_nonzero(is_number) < MIN_NUMBERS:
        return found
    beside = np.abs(steps(words.baseline)) < words.size[1:]
    touching = beside & (np.abs(words.left[1:] - words.right[:-1]) < 0.45 * words.size[1:])
    alone = is_number.copy()
    alone[1:] &= ~touching
    alone[:-1] &= ~touching
    numbers = where(alone)
    if len(numbers) < MIN_NUMBERS:
        return found
    numbers = numbers[np.argsort(words.left[numbers])]
    reach = np.maximum.accumulate(words.right[numbers])
    for column in np.split(numbers, where(words.left[numbers[1:]] > reach[:-1]) + 1):
        if len(column) >= MIN_NUMBERS:
            column = column[np.argsort(words.baseline[column])]
            found[column] = _numbers_lines(words, column, code, is_number)
    return found


def _numbers_lines(words: PageWords, column: Ints, code: Ints, is_number: Flags) -> bool:
    left, right = words.left[column].min(), words.right[column].max()
    crossing = ~is_number & (words.left < right - 1) & (words.right > left + 1)
    first, last = words.baseline[column[[0, -1]]]
    alongside = ~is_number & (words.baseline > first - 2) & (words.baseline < last + 2)
    if (crossing & alongside).sum() > MAX_INTRUDERS or crossing.sum() > 3 * MAX_INTRUDERS + 1:
        return False
    if not _is_prose(words, alongside):
        return False
    counted = np.diff([int(to_text(code[words.start[row] : words.end[row]])) for row in column])
    step = int(median(counted))
    if step not in STEPS or np.mean(counted == step) < MIN_COUNTING_SHARE:
        return False
    pitch = steps(words.baseline[column])
    if len(column) >= MIN_RULER_NUMBERS and np.mean(np.abs(pitch - median(pitch)) < 1) > 0.9:
        return True
    size = median(words.size[alongside])
    reach = 8 * size
    near = alongside & (words.left < right + reach) & (words.right > left - reach)
    rows = np.sort(words.baseline[near & (words.size > 0.9 * size)])
    lines = 1 + np.count_nonzero(steps(rows) > 0.7 * size)
    expected = (len(column) - 1) * step + 1
    return bool(MIN_NUMBERED_LINE_SHARE * lines <= expected <= 3 * lines)


def _is_prose(words: PageWords, alongside: Flags) -> bool:
    """Prose stands beside line numbers; a table's row numbers have mostly short cells beside."""
    if not alongside.any():
        return False
    wordlike = (words.end - words.start)[alongside] >= 3
    joined = words.left[1:] - words.right[:-1] < words.size[1:]
    running = np.append(joined & (steps(words.baseline) == 0), False)[alongside]
    return bool(np.mean(wordlike & running) > 0.25)

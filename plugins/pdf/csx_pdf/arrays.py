"""Operations on runs of equal values."""

import numpy as np

from csx_core.scholarly.layout import Flags, Floats, Ints


def changes(values: Ints | Floats) -> Flags:
    """Where a value differs from the one before. The first always does."""
    changed = np.ones(len(values), bool)
    changed[1:] = values[1:] != values[:-1]
    return changed


def run_lengths(starts: Ints, total: int) -> Ints:
    return np.append(starts[1:], total) - starts


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """All of `range(start, start + length)` for each pair, end to end."""
    ends = np.cumsum(lengths)
    return np.repeat(starts - (ends - lengths), lengths) + np.arange(ends[-1])


def to_text(codes: Ints) -> str:
    return codes.astype("<u4").tobytes().decode("utf-32-le")

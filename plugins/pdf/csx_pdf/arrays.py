"""Operations on runs of equal values, and lean forms of NumPy's own.

A page's arrays are short, so the checks in `np.diff` or `np.unique` cost more than their work.
"""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from csx_core.scholarly.layout import Flags, Floats, Ints

Column = TypeVar("Column", bound=NDArray[Any])


def where(flags: Flags) -> Ints:
    return flags.nonzero()[0]


def steps(values: Column) -> Column:
    """Each value less the one before."""
    differences: Column = values[1:] - values[:-1]
    return differences


def median(values: Ints | Floats) -> float:
    ordered = np.sort(values)
    return float(ordered[(len(values) - 1) // 2] + ordered[len(values) // 2]) / 2


def kinds(values: Ints) -> Ints:
    """Numbers the distinct values from 0, in rising order."""
    order = values.argsort(kind="stable")
    kind = np.empty(len(values), np.int64)
    kind[order] = changes(values[order]).cumsum() - 1
    return kind


def changes(values: Ints | Floats) -> Flags:
    """Where a value differs from the one before. The first always does."""
    changed = np.empty(len(values), bool)
    changed[:1] = True
    np.not_equal(values[1:], values[:-1], out=changed[1:])
    return changed


def following(values: Column, last: int) -> Column:
    """The value after each one."""
    shifted = values.copy()
    shifted[:-1], shifted[-1:] = values[1:], last
    return shifted


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """All of `range(start, start + length)` for each pair, end to end."""
    ends = lengths.cumsum()
    offsets: Ints = (starts - (ends - lengths)).repeat(lengths)
    return offsets + np.arange(ends[-1])


def to_text(codes: Ints) -> str:
    return codes.astype("<u4").tobytes().decode("utf-32-le")


def roots(parent: Ints) -> Ints:
    """For each node of a forest, the root of its tree. A root is its own parent."""
    while (parent != (ancestor := parent[parent])).any():
        parent = ancestor
    return parent

"""A small convolutional network over a paper's lines.

It is written against `Operations`, so that training runs the same code on its own tensors.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from csx_core.scholarly.layout import Ints

from .geometry import Geometry
from .wording import Wording

# What each layer shows a line besides itself: its neighbours at that distance, or (for 0) the
# average of its block and of all the lines in its style. Headings share a font, for one.
REACHES = (1, 2, 4, 0, 12, 36, 1, 0, 1)

Tensor = Any


class Operations:
    """The steps that NumPy and a training library spell differently."""

    def tensor(self, array: Any) -> Tensor:
        return array

    def join(self, parts: list[Tensor], axis: int) -> Tensor:
        return np.concatenate(parts, axis)

    def activate(self, values: Tensor) -> Tensor:
        return np.maximum(values, 0, out=values)

    def rows(self, table: Tensor, index: Ints) -> Tensor:
        return table.take(index, axis=0)

    def sums(self, values: Tensor, group: Ints, counts: Ints) -> Tensor:
        """The sum of each group's rows. No group is empty."""
        ordered = values.take(np.argsort(group, kind="stable"), axis=0)
        return np.add.reduceat(ordered, np.cumsum(counts) - counts)


def score_lines(
    weights: Mapping[str, Tensor], wording: Wording, geometry: Geometry, ops: Operations
) -> Tensor:
    """For each line, a logit for each zone and a last one for "starts a new item"."""

    def layer(name: str, parts: list[Tensor]) -> Tensor:
        return ops.join(parts, 1) @ weights[name] + weights[f"{name}.bias"]

    def pooled(values: Tensor, group: Ints, power: float = 1) -> Tensor:
        counts = np.bincount(group)
        scale = counts[:, None].astype(np.float32) ** -power
        return ops.sums(values, group, counts) * ops.tensor(scale)

    table, counts = weights["embedding"], wording.counts
    tokens = ops.rows(table, wording.words) + ops.rows(table, wording.shapes)
    last = np.cumsum(counts) - 1
    first = last - counts + 1
    inputs = [
        pooled(tokens, np.repeat(np.arange(len(counts)), counts), 0.7),
        *(ops.rows(tokens, index) for index in (first, np.minimum(first + 1, last), last)),
        ops.tensor(wording.features),
        ops.tensor(geometry.features),
    ]
    state = layer("input.out", [ops.activate(layer("input", inputs))])
    for depth, reach in enumerate(REACHES):
        if reach:
            edge = state[:reach] * 0
            context = [ops.join([edge, state[:-reach]], 0), ops.join([state[reach:], edge], 0)]
        else:
            context = [ops.rows(pooled(state, g), g) for g in (geometry.block, geometry.style)]
        state = state + layer(f"{depth}.out", [ops.activate(layer(str(depth), [state, *context]))])
    return layer("output", [state])

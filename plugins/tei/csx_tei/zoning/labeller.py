"""Runs the trained network over a layout."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from csx_core.scholarly.layout import Floats, Ints, Layout, Role

from .geometry import read_geometry
from .network import Operations, score_lines
from .wording import Vocabulary, read_wording

MODEL_FILE = Path(__file__).parents[1] / "models" / "zones.npz"


@dataclass
class Model:
    vocabulary: Vocabulary
    weights: dict[str, Floats]

    @classmethod
    def from_arrays(cls, arrays: dict[str, np.ndarray]) -> "Model":
        entries = arrays.pop("vocabulary").tobytes().decode().split("\n")
        return cls(Vocabulary(entries), {k: v.astype(np.float32) for k, v in arrays.items()})


@dataclass
class Zoning:
    """For each of `rows`, a layout's lines of text: the chance of each zone, and of a new item."""

    rows: Ints
    chances: Floats
    starts: Floats


@cache
def shipped_model() -> Model:
    with np.load(MODEL_FILE) as arrays:
        return Model.from_arrays(dict(arrays))


def text_rows(layout: Layout) -> Ints:
    rows = np.flatnonzero(layout.lines.role == Role.TEXT)
    return rows if len(rows) else np.arange(len(layout.lines))


def label_lines(layout: Layout, model: Model | None = None) -> Zoning:
    model = model or shipped_model()
    rows, all_texts = text_rows(layout), layout.line_texts()
    texts = [all_texts[row] for row in rows.tolist()]
    wording = read_wording(texts, model.vocabulary)
    scores = score_lines(model.weights, wording, read_geometry(layout, rows, texts), Operations())
    chances = np.exp(scores[:, :-1] - scores[:, :-1].max(axis=1, keepdims=True))
    starts = (1 + np.tanh(scores[:, -1] / 2)) / 2
    return Zoning(rows, chances / chances.sum(axis=1, keepdims=True), starts)

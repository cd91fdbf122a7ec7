"""Runs the trained network over a layout."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from csx_core.scholarly.layout import Floats, Ints, Layout

from .geometry import Geometry, read_geometry
from .network import Operations, score_lines
from .wording import Vocabulary, Wording, read_wording

MODEL_FILE = Path(__file__).parents[1] / "models" / "zones.npz"
# One network's slips on an unfamiliar front page are seldom another's, so several vote there.
VOTED_LINES, CONTEXT_LINES = 150, 50


@dataclass
class Model:
    """The first of `networks` reads the whole paper; the others only its opening."""

    vocabulary: Vocabulary
    networks: list[dict[str, Floats]]

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray]) -> "Model":
        """Besides `vocabulary`, each array is one layer's weights for all networks, stacked."""
        entries = arrays["vocabulary"].tobytes().decode().split("\n")
        layers = {name: arrays[name].astype(np.float32) for name in arrays if name != "vocabulary"}
        networks = [
            dict(zip(layers, own, strict=True)) for own in zip(*layers.values(), strict=True)
        ]
        return cls(Vocabulary(entries), networks)


@dataclass
class Zoning:
    """For each of `rows`, a layout's lines of text: the chance of each zone, and of a new item."""

    rows: Ints
    chances: Floats
    starts: Floats


@cache
def shipped_model() -> Model:
    with np.load(MODEL_FILE) as arrays:
        return Model.from_arrays(arrays)


def label_lines(layout: Layout, model: Model | None = None) -> Zoning:
    model = model or shipped_model()
    rows, all_texts = layout.text_rows(), layout.line_texts()
    texts = [all_texts[row] for row in rows.tolist()]
    wording = read_wording(texts, model.vocabulary)
    geometry = read_geometry(layout, rows, texts)
    chances = _chances(model.networks[0], wording, geometry)
    opening = np.arange(len(rows)) < VOTED_LINES + CONTEXT_LINES
    wording, geometry = wording.take(opening), geometry.take(opening)
    for network in model.networks[1:]:
        chances[:VOTED_LINES] += _chances(network, wording, geometry)[:VOTED_LINES]
    chances[:VOTED_LINES] /= len(model.networks)
    return Zoning(rows, chances[:, :-1], chances[:, -1])


def _chances(network: dict[str, Floats], wording: Wording, geometry: Geometry) -> Floats:
    """For each line, the chance of each zone, and last that of starting an item."""
    scores = score_lines(network, wording, geometry, Operations())
    zones = np.exp(scores[:, :-1] - scores[:, :-1].max(axis=1, keepdims=True))
    starts = (1 + np.tanh(scores[:, -1:] / 2)) / 2
    return np.hstack([zones / zones.sum(axis=1, keepdims=True), starts])

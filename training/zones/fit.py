"""Fits the line network with PyTorch."""

from collections import Counter
from typing import Any

import numpy as np
import torch
from csx_tei.zoning import Zone
from csx_tei.zoning.geometry import Geometry
from csx_tei.zoning.network import REACHES, Operations, Tensor, score_lines
from csx_tei.zoning.wording import Wording
from torch.nn import functional

from csx_core.scholarly.layout import Ints

from .examples import Example

EMBEDDING, WIDTH, INPUT_WIDTH = 24, 64, 128
STEPS = 14_000
LEARNING_RATE, WEIGHT_DECAY = 2e-3, 0.05
SOURCE_SHARES = {"real": 0.42, "typeset": 0.33, "text": 0.25}
DROPPED_UNITS, DROPPED_WORDS, DROPPED_COLUMNS, DROPPED_CUES = 0.1, 0.15, 0.06, 0.1
FOREIGN_SHARE = 0.08  # of papers, shown with no known word at all
CLAIM_COLUMNS = 4  # the last ones: outline and metadata, which many files lack
FRONT_LINES, WINDOW_LINES = 130, 220
ZONE_WEIGHTS = {
    **dict.fromkeys(Zone, 1.0),
    Zone.TITLE: 6,
    Zone.BYLINE: 6,
    Zone.KEYWORDS: 6,
    Zone.AFFILIATION: 4,
    Zone.ABSTRACT: 2,
    Zone.HEADING: 3,
    Zone.RUN_IN: 3,
    Zone.CAPTION: 2,
    Zone.ASIDE: 2,
    Zone.FOOTNOTE: 2,
}


class TorchOperations(Operations):
    def tensor(self, array: Any) -> Tensor:
        return torch.from_numpy(array)

    def join(self, parts: list[Tensor], axis: int) -> Tensor:
        return torch.cat(parts, axis)

    def activate(self, values: Tensor) -> Tensor:
        kept = torch.rand(values.shape[1]) > DROPPED_UNITS
        return values.relu() * (kept / (1 - DROPPED_UNITS))

    def rows(self, table: Tensor, index: Ints) -> Tensor:
        return table.index_select(0, torch.from_numpy(index))

    def sums(self, values: Tensor, group: Ints, counts: Ints) -> Tensor:
        return torch.zeros(len(counts), values.shape[1]).index_add(0, self.tensor(group), values)


def fit(
    examples: list[Example], entries: list[str], seed: int, steps: int = STEPS
) -> dict[str, Any]:
    """One network's weights."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    weights = _initial_weights(examples[0], len(entries) + 1)
    optimizer = torch.optim.AdamW(weights.values(), weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, LEARNING_RATE, total_steps=steps, pct_start=0.05, cycle_momentum=False
    )
    for chosen in random.choice(len(examples), steps, p=_chances(examples)):
        example = _perturbed(_excerpt(examples[chosen], random), random)
        scores = score_lines(weights, example.wording, example.geometry, TorchOperations())
        optimizer.zero_grad()
        _loss(scores, example).backward()
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0, foreach=True)
        optimizer.step()
        schedule.step()
    return {name: value.detach().numpy().astype(np.float16) for name, value in weights.items()}


def _initial_weights(example: Example, rows: int) -> dict[str, Tensor]:
    inputs = 4 * EMBEDDING + example.wording.features.shape[1] + example.geometry.features.shape[1]
    layers = {"input": (inputs, INPUT_WIDTH, 1.0), "input.out": (INPUT_WIDTH, WIDTH, 1.0)}
    for depth in range(len(REACHES)):
        layers |= {str(depth): (3 * WIDTH, WIDTH, 1.0), f"{depth}.out": (WIDTH, WIDTH, 0.2)}
    layers["output"] = (WIDTH, len(Zone) + 1, 0.5)
    weights = {"embedding": 0.1 * torch.randn(rows, EMBEDDING)}
    for name, (before, after, gain) in layers.items():
        weights[name] = gain * torch.randn(before, after) / before**0.5
        weights[f"{name}.bias"] = torch.zeros(after)
    return {name: value.requires_grad_() for name, value in weights.items()}


def _chances(examples: list[Example]) -> Any:
    """Each source gets its share, and within it no large family drowns the small ones."""
    members = Counter((example.source, example.family) for example in examples)
    chances = np.array([members[example.source, example.family] ** -0.4 for example in examples])
    sources = np.array([example.source for example in examples])
    for source, share in SOURCE_SHARES.items():
        chances[sources == source] *= share / max(chances[sources == source].sum(), 1e-9)
    return chances / chances.sum()


def _excerpt(example: Example, random: np.random.Generator) -> Example:
    """The front and a stretch of the rest, since the middle of a paper teaches least per line."""
    count = len(example.zones)
    if count <= FRONT_LINES + WINDOW_LINES:
        return example
    start = random.integers(FRONT_LINES - WINDOW_LINES // 3, count - WINDOW_LINES // 2)
    start = np.clip(start, FRONT_LINES, count - WINDOW_LINES)
    kept = np.zeros(count, bool)
    kept[:FRONT_LINES] = kept[start : start + WINDOW_LINES] = True
    return Example(
        example.source,
        example.family,
        example.wording.take(kept),
        example.geometry.take(kept),
        example.zones[kept],
        example.starts[kept],
    )


def _perturbed(example: Example, random: np.random.Generator) -> Example:
    """Hides words and whole features, as an unfamiliar language or layout would."""
    wording, geometry = example.wording, example.geometry
    foreign = example.source != "text" and random.random() < FOREIGN_SHARE
    hidden = 1 if foreign else random.uniform(0, 2 * DROPPED_WORDS)
    words = wording.words * (random.random(len(wording.words)) > hidden)
    cues = wording.features * (random.random(wording.features.shape[1]) > DROPPED_CUES)
    shown = random.random(geometry.features.shape[1:]) > DROPPED_COLUMNS
    shown[-CLAIM_COLUMNS:] &= random.random() > 0.5
    return Example(
        example.source,
        example.family,
        Wording(words, wording.shapes, wording.counts, cues),
        Geometry(geometry.features * shown, geometry.style, geometry.block),
        example.zones,
        example.starts,
    )


def _loss(scores: Tensor, example: Example) -> Tensor:
    """A line is right if it gets any of the zones that its label allows."""
    allowed = (example.zones[:, None] >> np.arange(len(Zone)) & 1).astype(bool)
    weight = np.where(allowed, list(ZONE_WEIGHTS.values()), np.inf).min(axis=1)
    weight[:FRONT_LINES] = np.maximum(weight[:FRONT_LINES], 1.5)
    logs = scores[:, :-1].log_softmax(1)
    zone = -logs.masked_fill(torch.from_numpy(~allowed), -1e4).logsumexp(1)
    # Aligned labels are sometimes wrong; capping a line's loss stops the network from chasing them.
    zone = -torch.log(torch.exp(-zone) + 0.003) + 0.01 * zone
    start = functional.binary_cross_entropy_with_logits(
        scores[:, -1], torch.from_numpy(example.starts == 1).float(), reduction="none"
    )
    known = torch.from_numpy(example.starts >= 0)
    return (torch.from_numpy(weight).float() * (zone + 0.7 * start * known)).sum() / 300

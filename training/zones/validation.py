"""Runs the engine on papers whose layouts its network never saw, and calibrates its confidence."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from csx_tei import confidence
from csx_tei.engine import read_paper
from csx_tei.writing import write_tei
from csx_tei.zoning.labeller import Model, label_lines
from scipy.optimize import minimize
from scipy.special import expit

from ..scoring import load_scorer
from .examples import Document

SCORED_AS = {
    "title": "title",
    "abstract": "abstract",
    "keywords": "keywords",
    "authors": "author_list",
}
# Few fields are wrong, so each curve leans on the one that all of them share.
PULL_TO_SHARED_CURVE = 4.0

Outcomes = dict[str, list[tuple[float, bool]]]


def run_unseen(papers: list[tuple[Document, Model]], shared: Path, out: Path) -> Outcomes:
    """Writes each paper's TEI under `out`; returns each field's certainty and if it was right."""
    scorer = load_scorer(shared)
    outcomes: Outcomes = defaultdict(list)
    for document, model in papers:
        assert document.layout
        paper = read_paper(document.layout, label_lines(document.layout, model))
        tei = out / document.name / f"{document.name}.tei.xml"
        tei.parent.mkdir(parents=True, exist_ok=True)
        tei.write_bytes(write_tei(paper))
        tallies = scorer.score(json.loads(document.gold_file.read_bytes()), tei)
        for field, chance in paper.header.confidence.items():
            if tally := tallies.get(f"header.{SCORED_AS[field]}"):
                outcomes[field].append((confidence.log_odds(chance), bool(tally.right)))
    return outcomes


def fit_curves(outcomes: Outcomes) -> dict[str, list[float]]:
    """For each field, the slope and intercept of a logistic curve over its certainty."""
    pooled = _fit([pair for pairs in outcomes.values() for pair in pairs], [0, 0], 0.1)
    return {field: _fit(outcomes[field], pooled, PULL_TO_SHARED_CURVE) for field in SCORED_AS}


def reliability(outcomes: Outcomes) -> Iterator[str]:
    """How often fields are right, by the confidence that the fitted curves give them."""
    curves = confidence.curves()
    stated, right = np.array(
        [
            (expit(curves[field][0] * odds + curves[field][1]), is_right)
            for field, pairs in outcomes.items()
            for odds, is_right in pairs
        ]
    ).T
    band = np.digitize(stated, (0.9, 0.97))
    for own in (band == number for number in np.unique(band)):
        yield f"{own.sum()} fields: stated {stated[own].mean():.3f}, right {right[own].mean():.3f}"


def _fit(pairs: list[tuple[float, bool]], prior: list[float], pull: float) -> list[float]:
    odds, right = np.array(pairs).reshape(-1, 2).T

    def loss(curve: Any) -> float:
        margin = (2 * right - 1) * (curve[0] * odds + curve[1])
        return float(np.logaddexp(0, -margin).sum() + pull * ((curve - prior) ** 2).sum() / 2)

    return [round(float(value), 3) for value in minimize(loss, prior).x]

"""Trains the reference parser."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from csx_tei.parsing.reference_features import reference_features

from .examples import Example, WordCounts, fit
from .labelled_references import with_openings
from .synthetic_references import ReferencePrinter
from .works import Work

KINDS = {
    "author": "N",
    "editor": "N",
    "title": "T",
    "journal": "J",
    "booktitle": "B",
    "series": "B",
    "publisher": "P",
    "place": "L",
    "date": "D",
}
MIN_SOURCES = 4
SETTINGS = {"c1": 0.15, "c2": 0.1, "max_iterations": 90, "feature.possible_transitions": True}


def train_references(
    labelled: Sequence[Example], works: Sequence[Work], models: Path, seed: int
) -> None:
    """Train on the labelled references, and on each of `works` printed in a random style."""
    printed = ReferencePrinter(works, Random(seed)).examples(works)
    examples = [with_openings(item) for item in (*labelled, *printed)]
    fit(
        examples,
        WordCounts(examples, KINDS),
        reference_features,
        models / "references",
        min_sources=MIN_SOURCES,
        settings=SETTINGS,
    )

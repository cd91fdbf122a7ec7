"""Trains the parsers of references, bylines and affiliations."""

import shutil
from pathlib import Path

from csx_tei.parsing.tagger import MODELS

from .affiliations import affiliation_examples, labelled_affiliations, train_affiliations
from .bylines import train_bylines
from .labelled_references import labelled_references
from .references import train_references
from .works import catalogued_works, works_behind


def train(shared: Path, work: Path, seed: int) -> None:
    """Train from the data under `shared`, in `work`, and then replace the shipped models."""
    models = work / "strings"
    models.mkdir(parents=True, exist_ok=True)
    labelled = labelled_references(shared)
    catalogued = catalogued_works(shared)
    works = [*catalogued, *works_behind(labelled)]
    # The catalogues are mostly computer science, which the labelled sets are short of.
    train_references(labelled, [*catalogued, *works], models, seed)
    train_bylines(shared, works, models, seed)
    train_affiliations(affiliation_examples(labelled_affiliations(shared), seed), models)
    shutil.copytree(models, MODELS, dirs_exist_ok=True)

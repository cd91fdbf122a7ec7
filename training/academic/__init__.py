"""Trains the academic filter."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import msgspec
from csx_academic.model import MODEL_FILE

from .documents import read_pdfs, read_transcripts
from .fitting import Example, fit
from .versions import measure_versions


def read_examples(shared: Path, seed: int) -> list[Example]:
    documents = chain(read_pdfs(shared), read_transcripts(shared))
    return [Example(document, measure_versions(document, seed)) for document in documents]


def write_model(examples: Sequence[Example]) -> None:
    MODEL_FILE.write_bytes(msgspec.json.format(msgspec.json.encode(fit(examples))) + b"\n")


def train(shared: Path, work: Path, seed: int) -> None:
    """Replace the plugin's model. Nothing needs to be kept in `work`."""
    write_model(read_examples(shared, seed))

"""Trains the network that labels a paper's lines."""

import json
import logging
from pathlib import Path
from typing import Any

import numpy as np
from csx_tei import confidence
from csx_tei.zoning.labeller import MODEL_FILE, Model

from ..families import FOLDS, fold_of
from .examples import Document, Example, common_entries, encode, read_documents
from .validation import SCORED_AS, fit_curves, reliability, run_unseen

log = logging.getLogger(__name__)


def train(shared: Path, work: Path, seed: int) -> None:
    """Replaces the shipped network and its confidence curves. Typeset papers are in `work`.

    First, each third of the layout families is read by a network trained without it. The
    TEI from that is left in `work/cross-validated` and `work/cross-validated-typeset`.
    Those networks are then shipped too, beside one trained on everything.
    """
    from .fit import fit

    documents = list(read_documents(shared, work / "typeset", work))
    entries = common_entries(documents)
    examples = encode(documents, entries)
    networks, unseen = [], []
    for fold in range(FOLDS):
        log.info("training without fold %d of %d", fold + 1, FOLDS)
        seen = [e for e in examples if e.source == "text" or fold_of(_class_of(e)) != fold]
        networks.append(fit(seen, entries, seed))
        model = Model.from_arrays(model_arrays(networks[-1:], entries))
        unseen += [(d, model) for d in documents if d.layout and fold_of(_class_of(d)) == fold]
    _write_curves({field: [1, 0] for field in SCORED_AS})
    typeset = [pair for pair in unseen if pair[0].source == "typeset"]
    run_unseen(typeset, shared, work / "cross-validated-typeset")
    real = [pair for pair in unseen if pair[0].source == "real"]
    outcomes = run_unseen(real, shared, work / "cross-validated")
    _write_curves(fit_curves(outcomes))
    for line in reliability(outcomes):
        log.info(line)
    log.info("training on everything")
    networks.insert(0, fit(examples, entries, seed))
    np.savez_compressed(MODEL_FILE, **model_arrays(networks, entries))


def model_arrays(networks: list[dict[str, Any]], entries: list[str]) -> dict[str, Any]:
    layers = {name: np.stack([network[name] for network in networks]) for name in networks[0]}
    return {**layers, "vocabulary": np.frombuffer("\n".join(entries).encode(), np.uint8)}


def _class_of(item: Document | Example) -> str:
    """Typeset families that are one class with different options are left out together."""
    is_publishers = item.source == "typeset" and not item.family.startswith("house")
    return item.family.partition("-")[0] if is_publishers else item.family


def _write_curves(curves: dict[str, list[float]]) -> None:
    confidence.CURVES_FILE.write_text(json.dumps(curves) + "\n")
    confidence.curves.cache_clear()

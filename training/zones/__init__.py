"""Trains the network that labels a paper's lines."""

import json
import logging
from pathlib import Path

import numpy as np
from csx_tei import confidence
from csx_tei.zoning.labeller import MODEL_FILE, Model

from ..families import FOLDS, fold_of
from .examples import common_entries, encode, read_documents
from .validation import SCORED_AS, fit_curves, run_unseen

log = logging.getLogger(__name__)


def train(shared: Path, work: Path, seed: int) -> None:
    """Replaces the shipped network and its confidence curves. Typeset papers are in `work`.

    First, each third of the corpus's layout families is read by a network trained without it. The
    TEI from that is left in `work/cross-validated`.
    """
    from .fit import fit

    documents = list(read_documents(shared, work / "typeset", work))
    entries = common_entries(documents)
    examples = encode(documents, entries)
    unseen = []
    for fold in range(FOLDS):
        log.info("training without fold %d of %d", fold + 1, FOLDS)
        seen = [e for e in examples if e.source != "real" or fold_of(e.family) != fold]
        arrays = fit(seen, entries, seed)
        np.savez_compressed(work / f"zones-without-{fold}.npz", **arrays)
        model = Model.from_arrays(arrays)
        unseen += [
            (d, model) for d in documents if d.source == "real" and fold_of(d.family) == fold
        ]
    _write_curves({field: [1, 0] for field in SCORED_AS})
    _write_curves(fit_curves(run_unseen(unseen, shared, work / "cross-validated")))
    log.info("training on everything")
    np.savez_compressed(MODEL_FILE, **fit(examples, entries, seed))


def _write_curves(curves: dict[str, list[float]]) -> None:
    confidence.CURVES_FILE.write_text(json.dumps(curves) + "\n")
    confidence.curves.cache_clear()

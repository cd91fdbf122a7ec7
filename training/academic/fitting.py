"""Fits the logistic model, with each weight held to the sign of its cue."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from csx_academic.cues import AGAINST, CUES
from csx_academic.model import FORMAT, Model
from scipy.optimize import minimize
from scipy.special import expit

from csx_core.scholarly.layout import Floats

from .documents import Labelled
from .versions import SHARES

CREDIT = (
    "Learned from public PDFs (the non-papers model-labelled) and from the segmentation set of "
    "GROBID (Patrice Lopez, Luca Foppiano and contributors; CC BY 4.0)."
)
# Weights are drawn towards this size, not towards zero: with so few documents, a cue that they
# happen not to need should still count.
PRIOR_WEIGHT = 1.0
# These are too rare in the corpus to be learned, and hardly ever true of a paper.
DECISIVE_PRIORS = {"poster_size": 6.0, "cv_title": 5.0, "course_title": 3.0, "career": 3.0}
PRIOR_STRENGTH = 0.002


@dataclass(frozen=True)
class Example:
    document: Labelled
    versions: dict[str, list[float]]


def fit(examples: Sequence[Example]) -> Model:
    """Papers and the rest count equally, so probabilities are those of an even mix."""
    values = np.array([example.versions[name] for example in examples for name in SHARES])
    is_paper = np.repeat([example.document.is_paper for example in examples], len(SHARES))
    share = np.tile(list(SHARES.values()), len(examples))
    for members in (is_paper, ~is_paper):
        share[members] /= 2 * share[members].sum()
    signs = np.array([-1 if cue in AGAINST else 1 for cue in CUES])
    prior = np.array([DECISIVE_PRIORS.get(cue.name, PRIOR_WEIGHT) for cue in CUES])
    columns = np.column_stack([values * signs, np.ones(len(values))])

    def loss(parameters: Floats) -> tuple[float, Floats]:
        odds = columns @ parameters
        drift = np.append(parameters[:-1] - prior, 0)
        error = share @ (np.logaddexp(0, odds) - is_paper * odds)
        slope = (share * (expit(odds) - is_paper)) @ columns
        return error + PRIOR_STRENGTH * drift @ drift / 2, slope + PRIOR_STRENGTH * drift

    bounds = [(0, None)] * len(CUES) + [(None, None)]
    result = minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds, method="L-BFGS-B")
    *sizes, bias = result.x.round(2).tolist()
    weights = zip(CUES, (signs * sizes + 0.0).tolist(), strict=True)
    return Model(FORMAT, CREDIT, bias, {cue.name: weight for cue, weight in weights})

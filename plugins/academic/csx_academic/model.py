"""A logistic model over the cues, and the reason that it gives."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

import msgspec

from csx_core import CsxError, Verdict

from .cues import CUES

FORMAT = 1
MODEL_FILE = Path(__file__).with_name("model.json")
MAX_REASONS = 4
# A reason names a cue as seen only from this value up, and as missed only below it.
CLEARLY = 0.5


class Model(msgspec.Struct):
    """The log-odds of a paper are `bias` plus each cue's value times its weight."""

    format: int
    credit: str
    bias: float
    weights: dict[str, float]

    def probability(self, values: Sequence[float]) -> float:
        evidence = (self.weights[cue.name] * value for cue, value in zip(CUES, values, strict=True))
        return 1 / (1 + math.exp(-self.bias - sum(evidence)))

    def judge(self, values: Sequence[float], threshold: float) -> Verdict:
        # Rounded first, so that the figure on record is the one that decided.
        probability = round(self.probability(values), 4)
        helping: list[tuple[float, str]] = []
        harming: list[tuple[float, str]] = []
        for cue, value in zip(CUES, values, strict=True):
            weight = self.weights[cue.name]
            if value >= CLEARLY:
                (helping if weight > 0 else harming).append((abs(weight) * value, cue.seen))
            elif cue.missed:
                harming.append((weight * (1 - value), cue.missed))
        accepted = probability >= threshold
        finding = "taken for a paper" if accepted else "not taken for a paper"
        reason = f"{finding} (probability {probability:.2f}, threshold {threshold:g})"
        if grounds := _strongest(helping if accepted else harming):
            reason += ": " + ", ".join(grounds)
        return Verdict(accepted, reason, probability)


def _strongest(grounds: Iterable[tuple[float, str]]) -> list[str]:
    return [words for weight, words in sorted(grounds, reverse=True)[:MAX_REASONS] if weight]


@cache
def shipped_model() -> Model:
    model = msgspec.json.decode(MODEL_FILE.read_bytes(), type=Model)
    if model.format != FORMAT or list(model.weights) != [cue.name for cue in CUES]:
        raise CsxError(f"{MODEL_FILE} does not fit this version of the filter: retrain it.")
    return model

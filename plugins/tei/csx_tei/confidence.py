"""Turns the line network's certainty about a field into the chance that the field is right."""

import json
import math
from functools import cache
from importlib.resources import files

CURVES_FILE = "confidence.json"
EPSILON = 1e-4


def log_odds(chance: float) -> float:
    return math.log((chance + EPSILON) / (1 - chance + EPSILON))


def calibrated(field: str, certainty: float) -> float:
    slope, intercept = _curves()[field]
    return 1 / (1 + math.exp(-slope * log_odds(certainty) - intercept))


@cache
def _curves() -> dict[str, list[float]]:
    curves: dict[str, list[float]] = json.loads(
        (files(__name__.rpartition(".")[0]) / "models" / CURVES_FILE).read_bytes()
    )
    return curves

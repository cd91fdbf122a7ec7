"""Turns the line network's certainty about a field into the chance that the field is right."""

import json
import math
from functools import cache
from pathlib import Path

CURVES_FILE = Path(__file__).with_name("models") / "confidence.json"
EPSILON = 1e-4


def log_odds(chance: float) -> float:
    return math.log((chance + EPSILON) / (1 - chance + EPSILON))


def calibrated(field: str, certainty: float) -> float:
    slope, intercept = curves()[field]
    return 1 / (1 + math.exp(-slope * log_odds(certainty) - intercept))


@cache
def curves() -> dict[str, list[float]]:
    """For each field, the slope and intercept of its logistic curve."""
    return dict(json.loads(CURVES_FILE.read_bytes()))

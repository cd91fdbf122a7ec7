"""Harder versions of each document, so that no one cue becomes necessary.

The corpus's papers are long, well signposted and mostly English. Other documents get the same
treatment where it could give the label away.
"""

from dataclasses import replace
from random import Random

from csx_academic.cues import CUES, measure

from .documents import Labelled

SIGNPOSTS = {
    "abstract",
    "keywords",
    "introduction",
    "findings",
    "conclusion",
    "thanks",
    "bibliography",
}
SHORT_CHARACTERS = (3_500, 9_000)
OPENING_SHARE = 0.8

# How much each version counts in training.
SHARES = {"whole": 0.6, "no headings": 0.15, "short": 0.1, "short, no headings": 0.1}
SHARES |= {"unknown language": 0.05}


def _without(values: list[float], names: set[str]) -> list[float]:
    return [0 if cue.name in names else value for cue, value in zip(CUES, values, strict=True)]


def _shortened(document: Labelled, random: Random) -> list[float]:
    """One or two pages' worth: the opening, and a little from near the end."""
    text, size = document.excerpt.text, random.randint(*SHORT_CHARACTERS)
    if len(text) > size:
        opening = int(size * OPENING_SHARE)
        text = text[:opening] + "\n" + text[opening - size :]
    return measure(replace(document.excerpt, text=text))


def measure_versions(document: Labelled, seed: int) -> dict[str, list[float]]:
    """The cues of each version in `SHARES`."""
    whole = measure(document.excerpt)
    short = _shortened(document, Random(f"{seed} {document.name}"))
    return {
        "whole": whole,
        "no headings": _without(whole, SIGNPOSTS),
        "short": short,
        "short, no headings": _without(short, SIGNPOSTS),
        "unknown language": _without(whole, {cue.name for cue in CUES if cue.worded}),
    }

"""How the parts of a person's name are recognised and written."""

import re

from .tokens import word_set

PARTICLES = word_set(
    "af al bin ben d da dal dalla das de degli dei del dela della den der des di do dos du el la"
    " las le los st te ten ter van vanden vander von zu zum zur"
)
SUFFIXES = word_set("jr sr ii iii iv 2nd 3rd 4th")
_CAPITALS = re.compile(r"[^\W\d_]{2,}")


def normal_case(name: str) -> str:
    """A name printed in capitals as it is usually written; other words are left alone."""
    return _CAPITALS.sub(_recase, name)


def _recase(match: re.Match[str]) -> str:
    word = match[0]
    if word.startswith("Mc") and word[2:].isupper():
        word = word.upper()
    if not word.isupper():
        return word
    if word.startswith("MC") and len(word) > 4:
        return "Mc" + word[2:].capitalize()
    return word.capitalize()

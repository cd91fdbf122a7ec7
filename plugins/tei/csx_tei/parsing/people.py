"""How the parts of a person's name are recognised and written."""

import re

from csx_core.scholarly.records import Person

from .tokens import word_set

PARTICLES = word_set(
    "af al bin ben d da dal dalla das de degli dei del dela della den der des di do dos du el la"
    " las le los st te ten ter van vanden vander von zu zum zur"
)
SUFFIXES = word_set("jr sr ii iii iv 2nd 3rd 4th")
_SIGN = "[\u4e00-\u9fff\uac00-\ud7af]"
UNSPACED_NAME = re.compile(
    rf"(?<!{_SIGN})(?P<surname>欧阳|司马|诸葛|上官|东方|皇甫|{_SIGN})"
    rf" ?(?P<given>{_SIGN}{{1,2}})(?!{_SIGN})"
)
_CAPITALS = re.compile(r"[^\W\d_]{2,}")


def unspaced_name(text: str) -> Person | None:
    """The person, if `text` is a Chinese or Korean name: a surname and one or two more signs."""
    name = UNSPACED_NAME.fullmatch(text)
    return name and Person(given=name["given"], surname=name["surname"])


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

"""Cuts a list of names at its separators, and says what each part looks like."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from .people import PARTICLES
from .tagger import CACHED_WORDS
from .tokens import word_set

_NOT_NAMES = re.compile(
    r"\b(?:et\.? ?al(?:ii|li)?\b|(?:and |& )others|u\. ?a\.|e col\b|y cols?\b|и др"
    r"|edited by|ed\. by"
    r"|(?:[eé]ds?|[eE]ditors?|EDS|Eds|[hH]rsg|[dD]ir|[oO]rgs?|[cC]oords?|editore?s)\b"
    r"|(?:Ed|Hg|Éd)(?=\.|\)|$))\.?|^(?:[iI]n|by)\b:?|\.\s?\.\s?\.|…|[()\[\]*†]"
)
_SEPARATOR = re.compile(
    r"([,;，、；·]|(?<![A-Z])&|&(?![A-Z])| (?:and|AND|And|und|et|и|with)(?= )| [ye](?= [^\W\d]\.))"
)
_WORD = re.compile(r"[^\s.]+\.?(?:[-‐][^\s.]+\.?)*")
_INITIALS = re.compile(r"[^\W\d](?:\.?[-‐][^\W\d])*\.?|(?:Yu|Ya|Th|Ch|Ph|Zh|Kh|Sh|Chr|Wm)\.")
_GROUP_WORDS = word_set(
    "academy administration agency alliance assembly association associação authority board"
    " bureau center centers centre centro coalition collaboration collaborative collaborators"
    " college commission committee community company conselho consortium contributors corp"
    " corporation council department developers federation force forum foundation fund fundação"
    " ggmbh gmbh labs government group inc initiative institut institute institutes institution"
    " instituto international investigators laboratory llc ltd ministerio ministry ministère"
    " ministério national nations network office organisation organización organization"
    " organização panel program programme project secretaria service services society sociedade"
    " study survey team trust union university"
)
_LINKING_WORDS = frozenset(("for", "of", "on", "the", "para", "für", "pour"))
MAX_INITIALS = 4
MAX_NAME_WORDS = 5


@dataclass(slots=True)
class Part:
    """The words between two separators. `marks` has `I` for initials and `w` for other words."""

    before: str
    text: str
    words: list[str]
    marks: str
    is_group: bool


def cut_parts(text: str, kinds: Mapping[str, str]) -> list[Part]:
    pieces = _SEPARATOR.split(_NOT_NAMES.sub(" ", text))
    parts: list[Part] = []
    before = ""
    for separator, piece in zip(["", *pieces[1::2]], pieces[::2], strict=True):
        before += separator
        if words := [word for word in _WORD.findall(piece) if word.strip("-‐–—:'\"’")]:
            if len(words) > 1 and len(words[-1]) > 2 and words[-1].istitle():
                # A list's closing stop does not make `Yu.` an initial.
                words[-1] = words[-1].rstrip(".") if words[-1].count(".") == 1 else words[-1]
            marks = (
                "w" * len(words) if _is_capital_surname(words) else "".join(map(word_mark, words))
            )
            part = Part(before, piece.strip(), words, marks, _is_group(words, marks, kinds))
            if parts and part.is_group and not parts[-1].is_group and is_topic(parts[-1], kinds):
                first = parts.pop()
                part.before, part.text = first.before, f"{first.text}{before} {part.text}"
            parts.append(part)
            before = ""
    return parts


def _is_capital_surname(words: list[str]) -> bool:
    """Whether words are like `de LORR` or `DA CRUZ`, short enough to pass for initials."""
    *leading, last = words
    if not leading or len(last) < 3 or not (last.isalpha() and last.isupper()):
        return False
    return all(word.lower() in PARTICLES and not word.istitle() for word in leading)


@lru_cache(maxsize=CACHED_WORDS)
def word_mark(word: str) -> str:
    if len(word) > 2 * MAX_INITIALS or not word[0].isupper():
        return "w"
    letters = word.rstrip(".").replace("-", "")
    is_run = letters.isupper() and len(letters) <= MAX_INITIALS and letters.isalpha()
    return "I" if is_run or _INITIALS.fullmatch(word) else "w"


def _ordinary_words(words: list[str], kinds: Mapping[str, str]) -> int:
    """How many words are known from titles and the like, but not as names."""
    found = (kinds.get(word.rstrip(".").lower(), "N") for word in words if len(word) > 3)
    return sum("N" not in kind for kind in found)


def is_topic(part: Part, kinds: Mapping[str, str]) -> bool:
    """Whether a part reads as a piece of a group's name, as in `Food and Drug Administration`."""
    return "I" not in part.marks and _ordinary_words(part.words, kinds) * 2 >= len(part.words)


def _is_group(words: list[str], marks: str, kinds: Mapping[str, str]) -> bool:
    if len(words) == 1 or (len(words) == 2 and "I" in marks and len(min(words, key=len)) <= 2):
        return False
    lower = [word.rstrip(".").lower() for word in words]
    if not _GROUP_WORDS.isdisjoint(lower) or not _LINKING_WORDS.isdisjoint(lower[:-1]):
        return marks.count("w") > 1 or "." not in "".join(words[:-1])
    return "I" not in marks and (
        _ordinary_words(words, kinds) >= 2
        or sum(word not in PARTICLES for word in lower) > MAX_NAME_WORDS
    )

"""Splits the authors or editors of a reference into people and groups."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from csx_core.scholarly.records import Person

from .people import PARTICLES, SUFFIXES, normal_case

_NOT_NAMES = re.compile(
    r"\b(?:et\.? ?al(?:ii|li)?\b|and others|u\. ?a\.|e col\b|y cols?\b|и др|edited by|ed\. by"
    r"|(?:[eé]ds?|[eE]ditors?|EDS|Eds|[hH]rsg|[dD]ir|[oO]rgs?|[cC]oords?|editore?s)\b"
    r"|(?:Ed|Hg|Éd)(?=\.|\)|$))\.?|^(?:[iI]n|by)\b:?|\.\s?\.\s?\.|…|[()\[\]*†]"
)
_SEPARATOR = re.compile(r"([,;，、；·]|&| (?:and|AND|And|und|et|и|with)(?= )| [ye](?= [^\W\d]\.))")
_WORD = re.compile(r"[^\s.]+\.?(?:[-‐][^\s.]+\.?)*")
_INITIALS = re.compile(r"[^\W\d](?:\.?[-‐][^\W\d])*\.?|(?:Yu|Ya|Th|Ch|Ph|Zh|Kh|Sh|Chr|Wm)\.")
_GROUP_WORDS = frozenset(
    """academy administration agency alliance assembly association associação authority board bureau
    center centers centre centro coalition collaboration collaborative collaborators college
    commission committee community company conselho consortium contributors corp corporation council
    department developers federation force forum foundation fund fundação gmbh government group inc
    initiative institut institute institutes institution instituto international investigators
    laboratory llc ltd ministerio ministry ministère ministério national nations network office
    organisation organización organization organização panel program programme project secretaria
    service services society sociedade study survey team trust union university""".split()
)
_LINKING_WORDS = frozenset(("for", "of", "on", "the", "para", "für", "pour"))
_GROUP_PREFIX = re.compile(r"^(?:on behalf of|for)(?: the)? ", re.IGNORECASE)
MAX_INITIALS = 4
MAX_NAME_WORDS = 5


@dataclass(slots=True)
class _Part:
    """The words between two separators. `marks` has `I` for initials and `w` for other words."""

    before: str
    text: str
    words: list[str]
    marks: str
    is_group: bool


def split_names(text: str, kinds: Mapping[str, str]) -> list[Person]:
    """The names in `text`. `kinds` is the lexicon, which tells ordinary words from names."""
    parts = _parts(text, kinds)
    people: list[Person] = []
    # Popped from the end, so that what is left of a part can be put back.
    parts.reverse()
    while parts:
        part = parts.pop()
        if part.is_group:
            people.append(_group(part, parts, kinds))
        elif people and len(part.words) == 1 and _is_suffix(part.words[0]):
            people[-1].suffix = part.words[0].rstrip(".")
        else:
            people.append(_person(part, parts, not people))
    return people


def _parts(text: str, kinds: Mapping[str, str]) -> list[_Part]:
    pieces = _SEPARATOR.split(_NOT_NAMES.sub(" ", text))
    parts: list[_Part] = []
    before = ""
    for separator, piece in zip(["", *pieces[1::2]], pieces[::2], strict=True):
        before += separator
        if words := [word for word in _WORD.findall(piece) if word.strip("-‐–—:'\"’")]:
            marks = "".join(map(_mark, words))
            part = _Part(before, piece.strip(), words, marks, _is_group(words, marks, kinds))
            if parts and part.is_group and not parts[-1].is_group and _is_topic(parts[-1], kinds):
                first = parts.pop()
                part.before, part.text = first.before, f"{first.text}{before} {part.text}"
            parts.append(part)
            before = ""
    return parts


def _mark(word: str) -> str:
    if len(word) > 2 * MAX_INITIALS or not word[0].isupper():
        return "w"
    letters = word.rstrip(".").replace("-", "")
    is_run = letters.isupper() and len(letters) <= MAX_INITIALS and letters.isalpha()
    return "I" if is_run or _INITIALS.fullmatch(word) else "w"


def _is_suffix(word: str) -> bool:
    return word.rstrip(".").lower() in SUFFIXES and word != "JR" and word != "SR"


def _ordinary_words(words: list[str], kinds: Mapping[str, str]) -> int:
    """How many words are known from titles and the like, but not as names."""
    found = (kinds.get(word.rstrip(".").lower(), "N") for word in words if len(word) > 3)
    return sum("N" not in kind for kind in found)


def _is_topic(part: _Part, kinds: Mapping[str, str]) -> bool:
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


def _group(part: _Part, rest: list[_Part], kinds: Mapping[str, str]) -> Person:
    pieces = [part.text]
    while rest and rest[-1].before != ";" and not rest[-1].is_group and _is_topic(rest[-1], kinds):
        following = rest.pop()
        pieces.append(f"{following.before.replace('&', ' &')} {following.text}")
    return Person(organization=_GROUP_PREFIX.sub("", " ".join("".join(pieces).split())).rstrip("."))


def _person(part: _Part, rest: list[_Part], is_first: bool) -> Person:
    words, marks = part.words, part.marks
    suffix = None
    if len(words) > 1 and _is_suffix(words[-1]) and (len(words) > 2 or words[-1][-1] != "I"):
        suffix, words, marks = words[-1], words[:-1], marks[:-1]
    if "w" not in marks:
        marks = _find_short_surname(words)
    if len(rest) > 1 and "I" not in marks and rest[-1].text.rstrip(".") in ("Jr", "Sr"):
        suffix = rest.pop().text if "w" not in rest[-2].marks else suffix
    if "I" not in marks and rest and _given_names_follow(words, rest, is_first):
        following = rest.pop()
        given = following.words
        if following.marks[0] == "I" and rest and rest[-1].marks.strip("I") == "":
            given = _cut(following, following.marks.find("w"), rest)
        if len(given) > 1 and _is_suffix(given[-1]):
            suffix, given = given[-1], given[:-1]
        return _named(given, words, suffix)
    if len(words) == 1 and not rest and is_first:
        return Person(organization=words[0].rstrip("."))
    if match := re.fullmatch(r"(w+I+)w+I+(?:w+I+)*|(I+w+)I+w+(?:I+w+)*", marks[:40]):
        # The comma between two names is missing.
        words = _cut(_Part("", "", words, marks, False), match.end(match.lastindex or 1), rest)
        marks = marks[: len(words)]
    if marks[0] == "w" and marks[-1] == "I" and not _is_capital_surname(words):
        split = len(marks.rstrip("I"))
        return _named(words[split:], words[:split], suffix)
    if marks[0] == "w" and len(words) > 1 and words[0].isupper() and not words[-1].isupper():
        split = next(index for index, word in enumerate(words) if not word.isupper())
        return _named(words[split:], words[:split], suffix)
    split = _surname_start(words, marks)
    return _named(words[:split], words[split:], suffix)


def _cut(part: _Part, at: int, rest: list[_Part]) -> list[str]:
    """The words before `at`, unless that is a particle; the others go back to be read again."""
    if at < 0 or part.words[at] in PARTICLES:
        return part.words
    rest.append(_Part(",", "", part.words[at:], part.marks[at:], False))
    return part.words[:at]


def _find_short_surname(words: list[str]) -> str:
    """Marks for a name in capitals whose surname is as short as initials: `LI X`, `J. WU`."""
    longest = max(words, key=lambda word: len(word.replace(".", "").replace("-", "")))
    at = words.index(longest)
    return "I" * at + "w" + "I" * (len(words) - at - 1)


def _is_capital_surname(words: list[str]) -> bool:
    """`Anna WOLF` against `Wolf AB`: four capitals with a vowel are seldom initials."""
    last = words[-1].rstrip(".")
    return len(last) == MAX_INITIALS and last[1] in "AEIOU" and not words[0].isupper()


def _given_names_follow(words: list[str], rest: list[_Part], is_first: bool) -> bool:
    """Whether `words` are a surname, and the part after the comma the rest of the same name."""
    following = rest[-1]
    if following.before != "," or following.is_group or _is_suffix(following.text):
        return False
    if "w" not in following.marks or sum(word.lower() not in PARTICLES for word in words) <= 1:
        return True
    if following.marks[0] == "I":
        return following.words[-1] in PARTICLES
    after = rest[-2] if len(rest) > 1 else None
    if after and after.before == "," and len(after.words) == 1 and after.marks == "I":
        return False
    if after and after.before.startswith(";"):
        return True
    return len(following.words) == 1 or (is_first and following.marks[-1] == "I")


def _surname_start(words: list[str], marks: str) -> int:
    """Where the surname begins in a name written with the given names first."""
    if marks[0] == "I" and "w" in marks:
        return marks.rfind("I", 0, len(marks.rstrip("I"))) + 1
    start = len(words) - 1
    if start > 1 and words[start].lower() in ("filho", "neto", "junior", "júnior"):
        start -= 1
    while start > 1 and words[start - 1].lower() in PARTICLES:
        start -= 1
    return start


def _named(given: list[str], surname: list[str], suffix: str | None) -> Person:
    # BibTeX styles print `Beethoven, L. van`.
    while len(given) > 1 and given[-1].rstrip(".") in PARTICLES and len(given[-1].rstrip(".")) > 1:
        given, surname = given[:-1], [given[-1], *surname]
    forenames = " ".join(given).strip(":")
    if (
        len(forenames) > MAX_INITIALS
        and len(given[-1]) > MAX_INITIALS
        and given[-1].count(".") == 1
    ):
        forenames = forenames.rstrip(".")
    if given and _mark(given[0]) == "w" and forenames.isupper():
        forenames = normal_case(forenames)
    family = " ".join(surname).rstrip(".:")
    return Person(
        given=forenames or None,
        surname=normal_case(family) if family[-2:].isupper() else family,
        suffix=suffix.rstrip(".") if suffix else None,
    )

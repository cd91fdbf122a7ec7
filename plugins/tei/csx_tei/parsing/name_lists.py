"""Splits the authors or editors of a reference into people and groups."""

import re
from collections.abc import Mapping

from csx_core.scholarly.records import Person

from .name_parts import MAX_INITIALS, Part, cut_parts, is_topic, word_mark
from .people import PARTICLES, SUFFIXES, normal_case

_GROUP_PREFIX = re.compile(r"^(?:on behalf of|for)(?: the)? ", re.IGNORECASE)
# Chinese, Japanese and Korean names do not show where the surname ends.
_UNSPACED_NAME = re.compile(r"[\u3040-\u9fff\uac00-\ud7af]{2,5}\.?")
_TWO_NAMES = re.compile(r"(w+I+)w+I|(I+w+)I+w")
_PLAIN_NAME = re.compile(r"([A-Z][a-zß-ÿ]+(?:-[A-Z][a-zß-ÿ]+)?) ([A-Z]{1,3})")
# Initials with more behind them: `Berg CA van`, `Lima OL Neto`, `Roe VTJr`.
_SURNAME_FIRST = re.compile(
    r"(?P<surname>[^\W\d][a-zß-ÿ]+) (?P<given>[A-Z]{1,3})"
    r"(?: ?(?P<suffix>Jr|Sr|Filho|Neto|Fo|No)"
    r"| (?P<particles>(?:van|von|d[aeo])(?: [dl][a-z]+)?))\.?"
)


def split_names(text: str, kinds: Mapping[str, str]) -> list[Person]:
    """The names in `text`. `kinds` is the lexicon, which tells ordinary words from names."""
    if plain := _plain_names(text):
        return plain
    parts = cut_parts(text, kinds)
    people: list[Person] = []
    outlines = [part.marks for part in parts if not part.is_group]
    has_full_names = outlines.count("ww") > outlines.count("w")
    # Popped from the end, so that what is left of a part can be put back.
    parts.reverse()
    while parts:
        part = parts.pop()
        if part.is_group:
            people.append(_group(part, parts, kinds))
        elif people and len(part.words) == 1 and _is_suffix(part.words[0]):
            people[-1].suffix = part.words[0].rstrip(".")
        elif _UNSPACED_NAME.fullmatch(part.words[0]) and len(part.words) == 1:
            people.append(Person(surname=part.words[0].rstrip(".")))
        elif match := _SURNAME_FIRST.fullmatch(" ".join(part.words)):
            people.append(_surname_first(match))
        else:
            people.append(_person(part, parts, not people, has_full_names))
    return people


def _plain_names(text: str) -> list[Person]:
    """A quick way through the commonest lists, in which every name is like `Smith AB`."""
    names = text.rstrip(".").removesuffix(", et al").split(", ")
    matches = [match for name in names if (match := _PLAIN_NAME.fullmatch(name))]
    if len(matches) < len(names):
        return []
    return [Person(given=match[2], surname=match[1]) for match in matches]


def _surname_first(match: re.Match[str]) -> Person:
    if match["suffix"]:
        return Person(given=match["given"], surname=match["surname"], suffix=match["suffix"])
    return Person(given=match["given"], surname=f"{match['particles']} {match['surname']}")


def _is_suffix(word: str) -> bool:
    return word.rstrip(".").lower() in SUFFIXES and word != "JR" and word != "SR"


def _group(part: Part, rest: list[Part], kinds: Mapping[str, str]) -> Person:
    pieces = [part.text]
    while rest and rest[-1].before != ";" and not rest[-1].is_group and is_topic(rest[-1], kinds):
        following = rest.pop()
        pieces.append(f"{following.before.replace('&', ' &')} {following.text}")
    return Person(organization=_GROUP_PREFIX.sub("", " ".join("".join(pieces).split())).rstrip("."))


def _person(part: Part, rest: list[Part], is_first: bool, has_full_names: bool) -> Person:
    words, marks = part.words, part.marks
    suffix = None
    if len(words) > 1 and _is_suffix(words[-1]) and (len(words) > 2 or not words[-1].isupper()):
        suffix, words, marks = words[-1], words[:-1], marks[:-1]
    if "w" not in marks:
        marks = _find_short_surname(words)
    if len(rest) > 1 and "I" not in marks and rest[-1].text.rstrip(".") in ("Jr", "Sr"):
        suffix = rest.pop().text if "w" not in rest[-2].marks else suffix
    if "I" not in marks and rest and _given_names_follow(words, rest, is_first, has_full_names):
        following = rest.pop()
        given = following.words
        if following.marks[0] == "I" and rest and rest[-1].marks.strip("I") == "":
            given = _cut(following, following.marks.find("w"), rest)
        if len(given) > 1 and _is_suffix(given[-1]):
            suffix, given = given[-1], given[:-1]
        return _named(given, words, suffix)
    if len(words) == 1 and not rest and is_first:
        return Person(organization=words[0].rstrip("."))
    if not {"Y", "I"} & set(words[1:-1]) and (match := _TWO_NAMES.match(marks[:20])):
        # The comma between two names is missing.
        words = _cut(Part("", "", words, marks, False), match.end(match.lastindex or 1), rest)
        marks = marks[: len(words)]
    if marks[0] == "w" and marks[-1] == "I" and not _ends_in_surname(words):
        split = len(marks.rstrip("I"))
        return _named(words[split:], words[:split], suffix)
    if marks[0] == "w" and len(words) > 1 and words[0].isupper() and not words[-1].isupper():
        split = next(index for index, word in enumerate(words) if not word.isupper())
        return _named(words[split:], words[:split], suffix)
    # Beside full names, `Y. Ada Roe` has a middle name; elsewhere, a double surname.
    split = _surname_start(words, "w" if has_full_names else marks)
    return _named(words[:split], words[split:], suffix)


def _cut(part: Part, at: int, rest: list[Part]) -> list[str]:
    """The words before `at`, unless that is a particle; the others go back to be read again."""
    if at < 0 or part.words[at] in PARTICLES:
        return part.words
    rest.append(Part(",", "", part.words[at:], part.marks[at:], False))
    return part.words[:at]


def _find_short_surname(words: list[str]) -> str:
    """Marks for a name in capitals whose surname is as short as initials: `LI X`, `J. WU`."""
    longest = max(words, key=lambda word: len(word.replace(".", "").replace("-", "")))
    at = words.index(longest)
    return "I" * at + "w" + "I" * (len(words) - at - 1)


def _ends_in_surname(words: list[str]) -> bool:
    """`Anna WOLF` against `Wolf AB`: four capitals with a vowel are seldom initials."""
    last = words[-1].rstrip(".")
    return len(last) == MAX_INITIALS and last[1] in "AEIOU" and not words[0].isupper()


def _given_names_follow(
    words: list[str], rest: list[Part], is_first: bool, has_full_names: bool
) -> bool:
    """Whether `words` are a surname, and the part after the comma the rest of the same name."""
    following = rest[-1]
    if following.before != "," or following.is_group or _is_suffix(following.text):
        return False
    if following.marks == "wI" and following.words[1].isalpha() and len(rest) > 1:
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
    return (following.marks == "w" and not has_full_names) or (
        is_first and following.marks[-1] == "I"
    )


def _surname_start(words: list[str], marks: str) -> int:
    """Where the surname begins in a name written with the given names first."""
    if marks[0] == "I" and "w" in marks:
        return marks.index("w")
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
    if given and word_mark(given[0]) == "w" and forenames.isupper():
        forenames = normal_case(forenames)
    family = " ".join(surname).rstrip(".:")
    return Person(
        given=forenames or None,
        surname=normal_case(family) if family[-2:].isupper() else family,
        suffix=suffix.rstrip(".") if suffix else None,
    )

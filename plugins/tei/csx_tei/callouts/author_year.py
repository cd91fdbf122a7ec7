"""Callouts that name authors and a year: `(Voss and Lind, 2009a, b; Okafor et al. 2011)`."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from csx_core.scholarly import Person, Reference

from ..folding import fold
from ..paper import Callout
from ..parsing.tokens import word_set
from ..sheet import Passage

YEAR = re.compile(r"((?:1[6-9]|20)\d\d)(?<!\d{5})(?:([a-z])((?:, ?[a-z]\b(?![.']))*))?(?!\w)")
WORD = re.compile(r"[^\W\d_][\w'’‐-]*")
POSSESSIVE = re.compile(r"['’]s$")
# Between the years of one author, and between the authors and their year.
NEXT_YEAR = re.compile(r"[,;]? ?(?:and |& )?")
AFTER_NAMES = re.compile(r"[\s,.:(\[]*(?:(?:e\.g\.|see),? )?")
OTHERS = {"al", "colleagues", "coworkers", "others", "coll", "col", "др"}
LINKING = word_set("et and und y e и jr van von de der den da di la")
REACH = 110  # characters before a year in which its authors may stand
OPENING_LENGTH = 60  # characters in which an entry without a year names its authors
MAX_NAMESAKES = 100  # entries of one year and first author that a callout is compared with


@dataclass
class _Entry:
    index: int
    authors: int
    coauthors: set[str]
    first_words: set[str]  # what a callout may call the first author
    letter: str


class AuthorYear:
    def __init__(self, references: list[Reference]) -> None:
        self._references = references

    @cached_property
    def _by_year_and_name(self) -> dict[tuple[str, str], list[_Entry]]:
        entries = defaultdict(list)
        for index, reference in enumerate(self._references):
            raw = f"{reference.label or ''} {reference.raw or ''}"
            years = list(YEAR.finditer(raw))
            people = reference.authors or reference.editors
            first_words = _first_words(people, raw[: years[0].start() if years else OPENING_LENGTH])
            coauthors = {fold(_name(person).rpartition(" ")[2]) for person in people[1:]}
            for year in {str(reference.year), *(year[1] for year in years[:1])}:
                letter = next((y[2] for y in years if y[1] == year and y[2]), "")
                entry = _Entry(index, len(people), coauthors, first_words, letter)
                for word in first_words:
                    entries[year, word].append(entry)
        return entries

    def find(self, passage: Passage) -> list[Callout]:
        text, found = passage.text, list[Callout]()
        previous_end, words = 0, list[re.Match[str]]()
        for year in YEAR.finditer(text):
            inherits = bool(words) and bool(NEXT_YEAR.fullmatch(text, previous_end, year.start()))
            if not inherits:
                words = _names_before(text, max(previous_end, year.start() - REACH), year.start())
            previous_end = year.end()
            letters = [year[2] or "", *re.findall("[a-z]", year[3] or "")]
            matches = [m for letter in letters if (m := self._match(words, year[1], letter))]
            if matches:
                start = year.start() if inherits else matches[0][1]
                closes = text[year.end() : year.end() + 1] in (")", "]") and any(
                    bracket in text[start : year.start()] for bracket in "(["
                )
                found.append(Callout(start, year.end() + closes, [*dict(matches)]))
        return found

    def _match(self, words: list[re.Match[str]], year: str, letter: str) -> tuple[int, int] | None:
        """The entry that the words name best, and where its first author's name begins."""
        names = [fold(POSSESSIVE.sub("", word[0])) for word in words]
        candidates = [
            (_fit(entry, names[place + 1 :], letter), entry.index, word.start())
            for place, word in enumerate(words)
            if not word[0].islower()
            for entry in self._by_year_and_name.get((year, names[place]), [])[:MAX_NAMESAKES]
        ]
        fit, index, start = min(candidates, key=lambda c: (-c[0], c[1]), default=(0, 0, 0))
        return (index, start) if fit > 0 else None


def _name(person: Person) -> str:
    return person.surname or person.organization or ""


def _first_words(people: list[Person], before_year: str) -> set[str]:
    """The words of the first author's name, and their acronym."""
    opening = WORD.findall(before_year.partition(".")[0])
    words = WORD.findall(_name(people[0])) if people else opening[:3]
    first = {*words, *opening[:1], "".join(word[0] for word in words if word[0].isupper())}
    if not people or people[0].organization:
        first.update(word for word in opening if word.isupper())
    return {fold(word) for word in first if len(word) > 1} - LINKING - {"the", "of", "for"}


def _fit(entry: _Entry, after_first: list[str], letter: str) -> float:
    """How well the words after the first author's name, and the year's letter, suit the entry."""
    rest = [word for word in after_first if word not in LINKING and len(word) > 1]
    coauthors = sum(word in entry.coauthors for word in rest)
    many = not OTHERS.isdisjoint(rest)
    strangers = len(rest) - coauthors - many - sum(word in entry.first_words for word in rest)
    count_fits = entry.authors > 2 if many else entry.authors == 1 + coauthors
    return 3 + 2 * coauthors + count_fits + 2 * (entry.letter == letter) - 1.5 * strangers


def _names_before(text: str, start: int, end: int) -> list[re.Match[str]]:
    words = list(WORD.finditer(text, start, end))
    while words and words[-1][0] in ("e", "g", "see", "in"):
        end = words.pop().start()
    return words if words and AFTER_NAMES.fullmatch(text, words[-1].end(), end) else []

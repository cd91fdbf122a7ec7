"""Callouts that name authors and a year: `(Voss and Lind, 2009a, b; Okafor et al. 2011)`."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from csx_core.scholarly import Reference

from ..folding import fold
from ..paper import Callout
from ..sheet import Passage

YEAR = re.compile(r"((?:1[6-9]|20)\d\d)(?<!\d{5})(?:([a-z])((?:, ?[a-z]\b(?![.']))*))?(?!\w)")
WORD = re.compile(r"[^\W\d_][\w'’‐-]*")
POSSESSIVE = re.compile(r"['’]s$")
# Between the years of one author, and between the authors and their year.
NEXT_YEAR = re.compile(r"[,;]? ?(?:and |& )?")
AFTER_NAMES = re.compile(r"[\s,.:(\[]*(?:(?:e\.g\.|see),? )?")
OTHERS = {"al", "colleagues", "coworkers", "others", "coll", "col", "др"}
LINKING = {
    "et",
    "and",
    "und",
    "y",
    "e",
    "и",
    "jr",
    "van",
    "von",
    "de",
    "der",
    "den",
    "da",
    "di",
    "la",
}
REACH = 110  # characters before a year in which its authors may stand


@dataclass
class _Entry:
    index: int
    surnames: list[str]
    first_words: set[str]  # what a callout may call the first author
    letter: str


class AuthorYear:
    def __init__(self, references: list[Reference]) -> None:
        self._references = references

    @cached_property
    def _by_year(self) -> dict[str, list[_Entry]]:
        entries = defaultdict(list)
        for index, reference in enumerate(self._references):
            raw = f"{reference.label or ''} {reference.raw or ''}"
            years = list(YEAR.finditer(raw))
            people = reference.authors or reference.editors
            names = [p.surname or p.organization or "" for p in people]
            opening = WORD.findall(raw[: years[0].start() if years else 60].partition(".")[0])
            words = WORD.findall(names[0]) if names else opening[:3]
            first = {*words, *opening[:1], "".join(w[0] for w in words if w[0].isupper())}
            if not people or people[0].organization:
                first.update(word for word in opening if word.isupper())
            folded = (
                {fold(word) for word in first if len(word) > 1} - LINKING - {"the", "of", "for"}
            )
            surnames = [fold(name.rpartition(" ")[2]) for name in names]
            for year in {str(reference.year), *(year[1] for year in years[:1])}:
                letter = next((y[2] for y in years if y[1] == year and y[2]), "")
                entries[year].append(_Entry(index, surnames, folded, letter))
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
        best, best_score = None, 0.0
        for entry in self._by_year.get(year, ()):
            for place, name in enumerate(names):
                if name not in entry.first_words or words[place][0].islower():
                    continue
                rest = [
                    later for later in names[place + 1 :] if later not in LINKING and len(later) > 1
                ]
                coauthors = sum(later in entry.surnames[1:] for later in rest)
                many = not OTHERS.isdisjoint(rest)
                strangers = len(rest) - coauthors - many - sum(w in entry.first_words for w in rest)
                count_fits = (
                    len(entry.surnames) > 2 if many else len(entry.surnames) == 1 + coauthors
                )
                score = (
                    3 + 2 * coauthors + count_fits + 2 * (entry.letter == letter) - 1.5 * strangers
                )
                if score > best_score:
                    best, best_score = (entry.index, words[place].start()), score
        return best


def _names_before(text: str, start: int, end: int) -> list[re.Match[str]]:
    words = list(WORD.finditer(text, start, end))
    while words and words[-1][0] in ("e", "g", "see", "in"):
        end = words.pop().start()
    return words if words and AFTER_NAMES.fullmatch(text, words[-1].end(), end) else []

"""Decides which authors work where."""

import re
from collections import defaultdict

from csx_core.scholarly import Box

from ..sheet import Sheet
from ..zoning import Zone
from .byline import Signature
from .workplaces import Workplace

EVERYONE = re.compile(r"(?i)\bthe authors? (?:is|are)\b")
NAME_WORD = re.compile(r"[\w'’-]+")
BRACKETED = re.compile(r"\(([^()]*)\)")
MAX_SURNAME_WORDS = 4
MAX_NAMED_PLACES = 20  # for one author
MAX_STACK_GAP = 5  # lines between one author's affiliations


def link(
    sheet: Sheet, signatures: list[Signature], places: list[Workplace]
) -> list[list[Workplace]]:
    """Each author's workplaces: by marks, else by names printed with them, else by position."""
    by_mark: dict[str, Workplace] = {}
    for place in places:
        for mark in place.marks:
            by_mark.setdefault(mark, place)
    linked = [_by_marks(signature, by_mark) for signature in signatures]
    claimed = {id(place) for own in linked for place in own}
    free = [place for place in places if id(place) not in claimed]
    if all(linked):
        return linked
    if claimed:
        # Authors with no mark share the one affiliation that has none, or the only one there is.
        shared = [place for place in free if not place.marks][:1] or places * (len(places) == 1)
        return [own or shared for own in linked]
    named = _by_names(sheet, signatures, free)
    if sum(map(bool, named)) > len(signatures) / 2 and not _under_names(signatures, free):
        return named
    return [own or named[index] for index, own in enumerate(_by_position(signatures, free))]


def _by_marks(signature: Signature, by_mark: dict[str, Workplace]) -> list[Workplace]:
    marks = []
    for mark in signature.marks:
        # "12" is two marks where there are only three affiliations, and "††" may be one or two.
        marks += [mark] if mark in by_mark else list(mark) * (len(by_mark) < 10)
    return [by_mark[mark] for mark in dict.fromkeys(marks) if mark in by_mark]


def _by_names(
    sheet: Sheet, signatures: list[Signature], places: list[Workplace]
) -> list[list[Workplace]]:
    """For each author, the places that give their surname or, in brackets, their initials."""
    for_all: list[int] = []
    by_words: dict[str, list[int]] = defaultdict(list)
    by_initials: dict[str, list[int]] = defaultdict(list)
    for index, place in enumerate(places):
        text = _with_lines_above(sheet, place)
        if EVERYONE.search(text):
            for_all.append(index)
        words = NAME_WORD.findall(text)
        for length in range(1, MAX_SURNAME_WORDS + 1):
            for start in range(len(words) - length + 1):
                by_words[" ".join(words[start : start + length])].append(index)
        for initials in re.findall(r"\w+", " ".join(BRACKETED.findall(text)).replace(".", "")):
            by_initials[initials].append(index)
    linked = []
    for author in (signature.author for signature in signatures):
        names = re.findall(r"\w+", f"{author.given or ''} {author.surname or ''}")
        surname = " ".join(NAME_WORD.findall(author.surname or ""))
        found = for_all, by_words[surname], by_initials["".join(name[0] for name in names)]
        indices = {index for each in found for index in each[:MAX_NAMED_PLACES]}
        linked.append([places[index] for index in sorted(indices)])
    return linked


def _with_lines_above(sheet: Sheet, place: Workplace) -> str:
    """The affiliation as printed, after the small print just above it, which may name people."""
    first = row = place.rows[0]
    while row > max(first - 2, 0) and sheet.zone[row - 1] in (Zone.ASIDE, Zone.FOOTNOTE):
        apart = abs(sheet.top[row] - sheet.top[row - 1]) > 2 * sheet.size[row]
        if apart or "@" in sheet.text[row - 1]:
            break
        row -= 1
    return " ".join([*sheet.text[row:first], place.printed])


def _under_names(signatures: list[Signature], places: list[Workplace]) -> bool:
    rows = {signature.row for signature in signatures}
    return all(place.rows[0] - 1 in rows for place in places)


def _by_position(signatures: list[Signature], places: list[Workplace]) -> list[list[Workplace]]:
    if len(places) <= 1 or len(signatures) == 1:
        on_page = [p for p in places if p.box.page == places[0].box.page]
        return [on_page for _ in signatures]
    names = [signature.author.boxes[-1] for signature in signatures]
    names_on, places_on = defaultdict(list), defaultdict(list)
    for name in names:
        names_on[name.page].append(name)
    for place in places:
        places_on[place.box.page].append(place)
    return [_stacked_under(name, names_on[name.page], places_on[name.page]) for name in names]


def _stacked_under(name: Box, names: list[Box], places: list[Workplace]) -> list[Workplace]:
    """The nearest affiliation below a name, and those under that one, up to the next names."""
    below = [place for place in places if place.box.y > name.y + name.height / 2]
    if not below:
        return []
    nearest = min(below, key=lambda p: p.box.y - name.y + 2 * _apart(name, p.box))
    floor = min(
        (n.y for n in names if n.y > nearest.box.y and not _apart(n, nearest.box)),
        default=nearest.box.y + nearest.box.height + MAX_STACK_GAP * name.height,
    )
    stacked = [p for p in below if nearest.box.y <= p.box.y < floor]
    return [p for p in stacked if p is nearest or not _apart(p.box, nearest.box)]


def _apart(one: Box, other: Box) -> float:
    """The distance from side to side; 0 if one stands over the other."""
    return max(one.x - other.x - other.width, other.x - one.x - one.width, 0)

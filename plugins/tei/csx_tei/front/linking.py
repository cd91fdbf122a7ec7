"""Decides which authors work where."""

import re

from csx_core.scholarly import Box

from ..sheet import Sheet
from ..zoning import Zone
from .byline import Signature
from .workplaces import Workplace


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
    named = [[place for place in free if _names(sheet, place, s)] for s in signatures]
    if sum(map(bool, named)) > len(signatures) / 2 and not _under_names(signatures, free):
        return named
    return [own or named[index] for index, own in enumerate(_by_position(signatures, free))]


def _by_marks(signature: Signature, by_mark: dict[str, Workplace]) -> list[Workplace]:
    marks = []
    for mark in signature.marks:
        # "12" is two marks where there are only three affiliations, and "††" may be one or two.
        marks += [mark] if mark in by_mark else list(mark) * (len(by_mark) < 10)
    return [by_mark[mark] for mark in dict.fromkeys(marks) if mark in by_mark]


def _names(sheet: Sheet, place: Workplace, signature: Signature) -> bool:
    """Whether the author is named in the affiliation, or on the lines just above it."""
    author = signature.author
    first = row = place.rows[0]
    while row > max(first - 2, 0) and sheet.zone[row - 1] in (Zone.ASIDE, Zone.FOOTNOTE):
        if (
            "@" in sheet.text[row - 1]
            or abs(sheet.top[row] - sheet.top[row - 1]) > 2 * sheet.size[row]
        ):
            break
        row -= 1
    text = " ".join([*sheet.text[row:first], place.printed])
    if re.search(r"(?i)\bthe authors? (?:is|are)\b", text):
        return True
    initials = "".join(name[0] for name in re.findall(r"\w+", f"{author.given} {author.surname}"))
    bracketed = re.findall(r"\w+", " ".join(re.findall(r"\(([^()]*)\)", text)).replace(".", ""))
    return (
        initials in bracketed
        or author.surname in re.findall(r"[\w'’-]+", text)
        or (" " in (author.surname or "") and (author.surname or "") in text)
    )


def _under_names(signatures: list[Signature], places: list[Workplace]) -> bool:
    rows = {signature.row for signature in signatures}
    return all(place.rows[0] - 1 in rows for place in places)


def _by_position(signatures: list[Signature], places: list[Workplace]) -> list[list[Workplace]]:
    if len(places) <= 1 or len(signatures) == 1:
        on_page = [p for p in places if p.box.page == places[0].box.page]
        return [on_page for _ in signatures]
    names = [signature.author.boxes[-1] for signature in signatures]
    linked: list[list[Workplace]] = []
    for name in names:
        below = [
            p for p in places if p.box.page == name.page and p.box.y > name.y + name.height / 2
        ]
        if not below:
            linked.append([])
            continue
        nearest = min(below, key=lambda p: p.box.y - name.y + 2 * _apart(name, p.box))
        # Further affiliations stacked under that one are the author's too, up to the next names.
        floor = min(
            (n.y for n in names if n.y > nearest.box.y and not _apart(n, nearest.box)),
            default=nearest.box.y + nearest.box.height + 5 * name.height,
        )
        stacked = [p for p in below if nearest.box.y <= p.box.y < floor]
        linked.append([p for p in stacked if p is nearest or not _apart(p.box, nearest.box)])
    return linked


def _apart(one: Box, other: Box) -> float:
    """The distance from side to side; 0 if one stands over the other."""
    return max(one.x - other.x - other.width, other.x - one.x - one.width, 0)

"""Gives the e-mail addresses and ORCID iDs on the first page to their authors."""

import re
from collections import defaultdict
from collections.abc import Iterator

from csx_core.scholarly import Author, Box
from csx_core.scholarly.layout import Link

from ..folding import fold

_USER = r"\w[\w.+'-]{0,63}"
EMAIL = re.compile(
    rf"(?:[{{\[(](?P<users>[\w.+' ,;|\n-]{{1,400}})[}}\])]|(?<![\w.+'-])(?P<user>{_USER}))"
    r"\s?@\s?(?P<host>[\w-]{1,63}(?:\.\n?[a-z\d-]{1,63}){1,6}|[\w-]{1,63}(?:\.[\w-]{1,63}){1,6})"
)
ORCID = re.compile(r"orcid\.org/(\d{4}-\d{4}-\d{4}-\d{3}[\dX])")
MAX_ICON_DISTANCE = 45  # points from the end of a name, past its marks
MAX_ADDRESSES = 200
LEAD_LENGTH = 80  # characters before an address in which its owner may be named
SURNAME_STEM = 6  # letters; user names cut long surnames short


def find_addresses(text: str) -> list[tuple[str, str]]:
    """Each address with the words before it. Braces hold several that share a host."""
    found = []
    previous = 0
    for match in EMAIL.finditer(text) if "@" in text else ():
        host = match["host"].replace("\n", "")
        before = text[max(previous, match.start() - LEAD_LENGTH) : match.start()]
        users = re.split(r"[\s,;|]+", match["users"] or match["user"])
        found += [(f"{user}@{host}", before) for user in users if user]
        previous = match.end()
    return list(dict(found).items())[:MAX_ADDRESSES]


def assign_addresses(
    authors: list[Author], addresses: list[tuple[str, str]], starred: list[Author]
) -> None:
    """By the name in or before the address; then by order, or by the contact author's star."""
    users = [(fold(address.partition("@")[0]), before) for address, before in addresses]
    scored = sorted(
        (-score, place, index)
        for index, author in enumerate(authors)
        for place, score in enumerate(_resemblances(author, users))
        if score
    )
    taken = set()
    for _, place, index in scored:
        if place not in taken and not authors[index].email:
            authors[index].email = addresses[place][0]
            taken.add(place)
    left = [address for place, (address, _) in enumerate(addresses) if place not in taken]
    for group in (authors, starred):
        waiting = [author for author in group if not author.email]
        if left and len(waiting) == len(left) and len(addresses) == len(group):
            for author, address in zip(waiting, left, strict=True):
                author.email = address
            return


def _resemblances(author: Author, users: list[tuple[str, str]]) -> Iterator[int]:
    """For each user name with the words before it, how much speaks for its being the author's."""
    if not author.surname or not (surname := fold(author.surname)):
        return
    given = [name for name in map(fold, re.split(r"[ .-]+", author.given or "")) if name]
    initials = "".join(name[0] for name in given)
    spelled_out = [name for name in given if len(name) > 2]
    monograms = initials + surname[0], initials[:1] + surname[0]
    stem, login = surname[:SURNAME_STEM], initials[:1] + surname
    for user, before in users:
        # A surname as short as Li also turns up inside other names.
        has_surname = stem in user and (
            len(surname) > 3 or user.startswith(surname) or user.endswith(surname)
        )
        has_given = any(map(user.__contains__, spelled_out))
        has_initial = has_surname and user.replace(surname, "")[:1] == initials[:1]
        by_initials = user in monograms or (len(user) > 3 and login.startswith(user))
        named = author.surname in before
        yield 4 * has_surname + 3 * has_given + has_initial + 3 * by_initials + 2 * named


def assign_orcids(authors: list[Author], links: list[Link]) -> None:
    """An iD is a link on the name or on an icon just after it."""
    on_page = defaultdict(list)
    for author in authors:
        for box in author.boxes:
            on_page[box.page].append((box, author))
    for link in links:
        orcid = ORCID.search(link.url or "")
        if orcid and (names := on_page[link.box.page]):
            box, author = min(names, key=lambda name: _distance(name[0], link.box))
            if _distance(box, link.box) < MAX_ICON_DISTANCE:
                author.orcid = author.orcid or orcid[1]


def _distance(name: Box, icon: Box) -> float:
    level = abs(name.y - icon.y) < name.height
    after = icon.x + icon.width / 2 > name.x
    return max(icon.x - name.x - name.width, 0) if level and after else MAX_ICON_DISTANCE

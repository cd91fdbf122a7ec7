"""Gives the e-mail addresses and ORCID iDs on the first page to their authors."""

import re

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


def find_addresses(text: str) -> list[tuple[str, str]]:
    """Each address with the words before it. Braces hold several that share a host."""
    found = []
    previous = 0
    for match in EMAIL.finditer(text) if "@" in text else ():
        host, before = (
            match["host"].replace("\n", ""),
            text[max(previous, match.start() - 80) : match.start()],
        )
        users = re.split(r"[\s,;|]+", match["users"] or match["user"])
        found += [(f"{user}@{host}", before) for user in users if user]
        previous = match.end()
    return list(dict(found).items())[:MAX_ADDRESSES]


def assign_addresses(
    authors: list[Author], addresses: list[tuple[str, str]], starred: list[Author]
) -> None:
    """By the name in or before the address; then by order, or by the contact author's star."""
    scored = sorted(
        (-score, place, index)
        for place, (address, before) in enumerate(addresses)
        for index, author in enumerate(authors)
        if (score := _resemblance(author, fold(address.partition("@")[0]), before))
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


def _resemblance(author: Author, user: str, before: str) -> int:
    surname, given = (
        fold(author.surname or ""),
        [fold(n) for n in re.split(r"[ .-]+", author.given or "")],
    )
    given = [name for name in given if name]
    if not surname:
        return 0
    initials = "".join(name[0] for name in given)
    has_surname = surname[:6] in user and (
        len(surname) > 3 or user.startswith(surname) or user.endswith(surname)
    )
    has_given = any(len(name) > 2 and name in user for name in given)
    has_initial = has_surname and user.replace(surname, "")[:1] == initials[:1]
    by_initials = user in (initials + surname[0], initials[:1] + surname[0]) or (
        len(user) > 3 and (initials[:1] + surname).startswith(user)
    )
    named = (author.surname or "") in before
    return 4 * has_surname + 3 * has_given + has_initial + 3 * by_initials + 2 * named


def assign_orcids(authors: list[Author], links: list[Link]) -> None:
    """An iD is a link on the name or on an icon just after it."""
    for link in links:
        if link.url and (orcid := ORCID.search(link.url)):
            near = [
                (d, a)
                for a in authors
                for box in a.boxes
                if (d := _distance(box, link.box)) < MAX_ICON_DISTANCE
            ]
            if near:
                author = min(near, key=lambda pair: pair[0])[1]
                author.orcid = author.orcid or orcid[1]


def _distance(name: Box, icon: Box) -> float:
    level = name.page == icon.page and abs(name.y - icon.y) < name.height
    after = icon.x + icon.width / 2 > name.x
    return max(icon.x - name.x - name.width, 0) if level and after else MAX_ICON_DISTANCE

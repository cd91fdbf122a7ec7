"""Ways to print references and the callouts to them."""

from collections.abc import Callable
from typing import NamedTuple


class Citing(NamedTuple):
    """`label` and `callout` take places in the list of works, from 0, and that list."""

    entry: Callable
    label: Callable
    callout: Callable


def listed(names):
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def names(work):
    return listed([f"{initial}~{surname}" for initial, surname in work.authors])


def inverted_names(work):
    return listed([f"{surname},~{initial}" for initial, surname in work.authors])


def plain_entry(work):
    return (
        f"{names(work)}. {work.title}. <i>{work.journal}</i>, "
        f"{work.volume}:{work.pages}, {work.year}."
    )


def quoted_entry(work):
    return (
        f"{names(work)}, “{work.title},” <i>{work.journal}</i>, vol.~{work.volume}, "
        f"pp.~{work.pages}, {work.year}."
    )


def dated_entry(work):
    return (
        f"{inverted_names(work)} ({work.year}{work.letter}). {work.title}. "
        f"<i>{work.journal}</i>, {work.volume}, {work.pages}."
    )


def nature_entry(work):
    return (
        f"{inverted_names(work).replace(' and ', ' & ')} {work.title}. <i>{work.journal}</i> "
        f"<b>{work.volume}</b>, {work.pages} ({work.year})."
    )


def physics_entry(work):
    return f"{names(work)}, {work.journal} <b>{work.volume}</b>, {work.page} ({work.year})."


def numbers(places, separator):
    if len(places) > 2 and places[-1] - places[0] == len(places) - 1:
        return f"{places[0] + 1}–{places[-1] + 1}"
    return separator.join(str(place + 1) for place in places)


def key(work):
    letters = work.surnames[0][:3] if len(work.authors) == 1 else [s[0] for s in work.surnames]
    return f"{''.join(letters)}{work.year % 100:02}"


def mention(work):
    who = f"{work.surnames[0]} et~al." if len(work.authors) > 2 else listed(work.surnames)
    return f"{who}, {work.year}{work.letter}"


NUMBERED = Citing(
    plain_entry, lambda place, _: f"[{place + 1}]", lambda places, _: f"~[{numbers(places, ',~')}]"
)
QUOTED = NUMBERED._replace(entry=quoted_entry)
PHYSICS = NUMBERED._replace(entry=physics_entry)
RAISED = Citing(
    nature_entry, lambda place, _: f"{place + 1}.", lambda at, _: f"<sup>{numbers(at, ',')}</sup>"
)
KEYED = Citing(
    plain_entry,
    lambda place, works: f"[{key(works[place])}]",
    lambda places, works: f"~[{', '.join(key(works[place]) for place in places)}]",
)
AUTHOR_YEAR = Citing(
    dated_entry,
    lambda *_: "",
    lambda places, works: f" ({'; '.join(mention(works[place]) for place in places)})",
)

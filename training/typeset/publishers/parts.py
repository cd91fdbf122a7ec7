"""Pieces that many classes spell alike."""

from ..front import Front
from ..latex import NEWLINE, cmd, env, escape
from ..pools import Place

MAKE_TITLE = "\\maketitle\n"


def title(front: Front, short: bool = False) -> str:
    return cmd("title", escape(front.title), option=front.short_title * short) + "\n"


def abstract(front: Front) -> str:
    return env("abstract", escape(front.abstract))


def keywords(front: Front, command: str = "keywords", separator: str = ", ") -> str:
    return cmd(command, front.terms(separator)) + "\n" if front.keywords else ""


def keywords_env(front: Front, name: str, separator: str = ", ") -> str:
    return env(name, front.terms(separator)) if front.keywords else ""


def keywords_line(front: Front) -> str:
    return f"\\noindent\\textbf{{Keywords:}} {front.terms()}\n" if front.keywords else ""


def stacked(place: Place) -> str:
    return NEWLINE.join(map(escape, place.lines))


def marked_names(front: Front, separator: str = ", ") -> str:
    return separator.join(f"{w.name}$^{{{front.marks(w)}}}$" for w in front.writers)


def marked_places(front: Front, separator: str = NEWLINE) -> str:
    return separator.join(f"$^{{{n}}}${escape(p.text)}" for n, p in enumerate(front.places, 1))


def numbered_people(front: Front, command: str = "affil") -> str:
    """`\\author[1,2]{...}` and `\\affil[1]{...}`."""
    people = [cmd("author", w.name, option=front.marks(w)) for w in front.writers]
    places = [cmd(command, escape(p.text), option=n) for n, p in enumerate(front.places, 1)]
    return "\n".join(people + places) + "\n"


def people_in_turn(front: Front, command: str, emails: int) -> str:
    """Each `\\author` followed by their places, and for the first few their e-mail."""
    source = ""
    for index, writer in enumerate(front.writers):
        source += cmd("author", writer.name) + cmd("email", writer.email) * (index < emails)
        source += "".join(cmd(command, escape(place.text)) for place in writer.places) + "\n"
    return source


def people_in_grid(front: Front, separator: str = " \\and ") -> str:
    front.keep_writers(6)
    front.keep_first_places()
    cells = (NEWLINE.join((w.name, stacked(w.places[0]), w.email)) for w in front.writers)
    return cmd("author", separator.join(cells)) + "\n"

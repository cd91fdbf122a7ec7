"""Ways to print authors and their affiliations."""

from dataclasses import dataclass, field, replace

from ..draft import Draft
from ..front import Front, Writer
from ..latex import NEWLINE, block, cmd, escape, listed, minipage, size, styled
from .page import Page

DEGREES = ("MD", "PhD", "MSc", "MD, PhD", "MPH", "RN")
SYMBOLS = ("\\dagger", "\\ddagger", "\\S", "\\P", "\\diamond")


@dataclass
class Byline:
    """`notes` belong at the foot of the first page, or in its sidebar."""

    source: str
    notes: list[str] = field(default_factory=list)


def _name_font(draft: Draft, page: Page) -> str:
    shape = draft.pick("", "", "\\bfseries", "\\bfseries", "\\scshape", "\\sffamily")
    return size(page.points + draft.pick(0, 1, 2)) + shape


def _emails(draft: Draft, front: Front) -> str:
    if len(front.writers) == 1 or draft.chance(0.4):
        return ", ".join(writer.email for writer in front.writers[:5])
    host = front.writers[0].email.partition("@")[2]
    boxes = [writer.email.partition("@")[0] for writer in front.writers]
    front.writers = [
        replace(writer, email=f"{box}@{host}")
        for writer, box in zip(front.writers, boxes, strict=True)
    ]
    front.shares_email_host = True
    separator = draft.pick(", ", ",\\allowbreak ")
    return f"\\{{{separator.join(boxes)}\\}}@{host}"


def _correspondence(draft: Draft, writer: Writer) -> str:
    return "$^{*}$" + draft.pick(
        f"Corresponding author. E-mail address: {writer.email} ({writer.name}).",
        f"Correspondence: {writer.email}",
        f"To whom correspondence should be addressed. Tel: +1 555 0142; Email: {writer.email}",
        f"Correspondence to: {writer.name}, {escape(writer.places[0].text)}; {writer.email}",
    )


def marked(draft: Draft, front: Front, page: Page, in_notes: float, journal: bool) -> Byline:
    """A run of names with superscript marks; the affiliations follow it or go in a note."""
    signs = draft.pick("123456", "123456", "123456", "abcdef", SYMBOLS)
    several = len(front.places) > 1 or draft.chance(0.2)
    degrees, comma_first = journal and draft.chance(0.2), draft.chance(0.15)
    contact = (
        draft.pick(front.writers[0], front.writers[-1]) if journal or draft.chance(0.3) else None
    )
    names = []
    for writer in front.writers:
        marks = [signs[number - 1] for number in front.numbers(writer) if several]
        marks += ["*"] * (writer is contact)
        name = writer.name.replace(" ", "~") + (f", {draft.pick(*DEGREES)}" if degrees else "")
        name += "," * (comma_first and writer is not front.writers[-1])
        names.append(name + f"$^{{\\mathrm{{{','.join(marks)}}}}}$" * bool(marks))
    if comma_first or (not journal and not degrees and draft.chance(0.6)):
        line = (
            draft.pick(" \\quad ", " \\qquad ").join(names) if not comma_first else " ".join(names)
        )
    else:
        last = draft.pick(", ", " and ", ", and ", " \\& ")
        line = draft.pick(
            listed(names, last),
            listed(names, last),
            listed(names, last),
            "; ".join(names),
            " $\\cdot$ ".join(names),
        )
    places = [
        f"$^{{\\mathrm{{{sign}}}}}$" * several + escape(place.text)
        for sign, place in zip(signs, front.places, strict=False)
    ]
    byline = Byline(block(page.align + _name_font(draft, page), line, 7))
    font = page.align + draft.pick("", "\\small", "\\small\\itshape", "\\footnotesize")
    affiliations = draft.pick(NEWLINE, NEWLINE, "; ", ", " if several else " ").join(places)
    if draft.chance(in_notes):
        byline.notes.append(affiliations)
    else:
        byline.source += block(font, affiliations, 4)
    if contact and draft.chance(0.35):
        byline.source += block(font, _correspondence(draft, contact), 4)
    elif contact:
        byline.notes.append(_correspondence(draft, contact))
    else:
        byline.source += block(font + draft.pick("", "\\upshape\\ttfamily"), _emails(draft, front))
    return byline


def _card(writer: Writer, name_font: str, place_font: str, email_font: str, short: bool) -> str:
    lines = [writer.places[0].institution] if short else writer.places[0].lines
    rows = [styled(name_font, writer.name), *(styled(place_font, escape(line)) for line in lines)]
    return NEWLINE.join([*rows, styled(email_font, writer.email)])


def grid(draft: Draft, front: Front, page: Page) -> Byline:
    """Each name above its own affiliation."""
    front.keep_writers(draft.pick(4, 6, 8))
    front.keep_first_places()
    count = len(front.writers)
    across = min(count, 2 if count == 4 or not page.two_columns else 3)
    fonts = (
        _name_font(draft, page),
        draft.pick("", "\\itshape"),
        draft.pick("", "\\small\\ttfamily"),
    )
    short = draft.chance(0.3)
    cells = [minipage(0.98 / across, page.align + _card(w, *fonts, short)) for w in front.writers]
    rows = ("".join(cells[i : i + across]) for i in range(0, count, across))
    return Byline("".join(block(page.align, row, 12) for row in rows))


def grouped(draft: Draft, front: Front, page: Page) -> Byline:
    """Names in groups, each followed by the affiliation that they share."""
    front.keep_first_places()
    front.writers = sorted(front.writers, key=front.numbers)
    name_font, font = _name_font(draft, page), draft.pick("", "\\itshape", "\\small")
    separator, source = draft.pick(", ", NEWLINE), ""
    for place in front.places:
        people = [writer for writer in front.writers if place in writer.places]
        source += block(page.align + name_font, listed([w.name for w in people]), 1)
        source += block(page.align + font, separator.join(map(escape, place.lines)), 1)
        source += block(page.align + "\\small", ", ".join(w.email for w in people[:3]), 8)
    return Byline(source)


def any_byline(draft: Draft, front: Front, page: Page, journal: bool) -> Byline:
    draw = draft.rng.random()
    if draw < (0.05 if journal else 0.4):
        return grid(draft, front, page)
    if draw < (0.15 if journal else 0.55):
        return grouped(draft, front, page)
    return marked(draft, front, page, 0.3 if journal else 0.08, journal)


def foot_notes(notes: list[str]) -> str:
    """Unnumbered notes at the foot of the first page."""
    texts = "".join(cmd("footnotetext", note) for note in notes)
    plain = "\\def\\thefootnote{}\\expandafter\\def\\csname @makefntext\\endcsname#1{\\noindent#1}"
    return f"{{{plain}{texts}}}\n"

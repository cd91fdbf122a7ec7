"""Classes of computing and engineering publishers."""

from ..citing import Citing, any_citing, author_year, numbered
from ..draft import Draft
from ..front import Front
from ..latex import NEWLINE, cmd, env, escape, listed, use
from ..layout import Layout
from . import parts
from .parts import MAKE_TITLE


def _ieee_conference_authors(draft: Draft, front: Front) -> str:
    if len(front.writers) > 6 or draft.chance(0.3):
        front.keep_writers(4)
        names = cmd("IEEEauthorblockN", parts.marked_names(front))
        places = parts.marked_places(front) + NEWLINE + front.writers[0].email
        return cmd("author", names + cmd("IEEEauthorblockA", places))
    front.keep_first_places()
    font = draft.pick("", "\\itshape ")
    return cmd(
        "author",
        "\\and\n".join(
            cmd("IEEEauthorblockN", w.name)
            + cmd("IEEEauthorblockA", font + parts.stacked(w.places[0]) + NEWLINE + w.email)
            for w in front.writers
        ),
    )


def _ieee_journal_authors(draft: Draft, front: Front) -> str:
    grades = ("", "", ",~\\IEEEmembership{Member,~IEEE}", ",~\\IEEEmembership{Senior Member,~IEEE}")
    notes = [f"Manuscript received {front.dates[0]}; revised {front.dates[1]}."]
    for place in front.places:
        people = [w for w in front.writers if place in w.places]
        names = listed([escape(f"{w.given[0]}. {w.surname}") for w in people])
        verb = "are" if people[1:] else "is"
        notes.append(f"{names} {verb} with {escape(place.text)} (e-mail: {people[0].email}).")
    if draft.chance(0.5):
        notes.append(f"Digital Object Identifier {front.doi}")
    names = listed([w.name + draft.pick(*grades) for w in front.writers], ", and ")
    head = f"IEEE Transactions, Vol.~{front.volume}, No.~2, {front.year}"
    running = cmd("markboth", head, f"{front.short_names}: {front.short_title}")
    return cmd("author", names + "".join(cmd("thanks", note) for note in notes)) + running


def ieee(options: str, draft: Draft, front: Front) -> Layout:
    conference, two_columns = "conference" in options, "onecolumn" not in options
    authors = (_ieee_conference_authors if conference else _ieee_journal_authors)(draft, front)
    summary = parts.abstract(front) + parts.keywords_env(front, "IEEEkeywords")
    if not conference and ("compsoc" in options or "transmag" in options):
        rest = cmd("IEEEtitleabstractindextext", summary) + MAKE_TITLE
    else:
        rest = MAKE_TITLE + summary
    citing = numbered(draft.rng, "IEEEtran", "IEEEtran", "IEEEtranS", "ieeetr", "abbrv")
    opening = parts.title(front) + authors + rest
    layout = Layout("IEEEtran", options, opening, citing, 900 if two_columns else 380, two_columns)
    layout.biographies = not conference and draft.chance(0.6)
    return layout


def acm(form: str, draft: Draft, front: Front) -> Layout:
    front.keep_writers(7)
    source = parts.title(front, short=True)
    for writer in front.writers:
        source += cmd("author", writer.name) + cmd("email", writer.email)
        for place in writer.places:
            fields = {
                "institution": place.institution,
                "city": place.city,
                "country": place.country,
            }
            body = "".join(cmd(name, escape(value)) for name, value in fields.items() if value)
            source += cmd("affiliation", body) + "\n"
    source += cmd("renewcommand", "\\shortauthors", front.short_names) + parts.abstract(front)
    source += cmd("ccsdesc", f"Computing methodologies~{draft.phrase()}", option=500)
    two_columns = form in ("sigconf", "sigplan", "acmtog")
    preamble = cmd("acmDOI", front.doi) + cmd("acmYear", front.year)
    preamble += cmd("copyrightyear", front.year) + cmd("acmMonth", draft.rng.randint(1, 12))
    if form.startswith("sig"):
        preamble += cmd("acmConference", front.meeting, front.dates[2], "Lisbon", option="CONF")
        preamble += cmd("acmBooktitle", f"Proceedings of the {front.meeting}")
    else:
        preamble += cmd("acmJournal", draft.pick("TOG", "JACM", "TOIS", "CSUR", "PACMPL"))
        preamble += cmd("acmVolume", front.volume) + cmd("acmNumber", 2) + cmd("acmArticle", 17)
    citing = Citing("ACM-Reference-Format")
    if draft.chance(0.35):
        citing = Citing(citing.style, "author-year", "\\citestyle{acmauthoryear}")
    options = form + draft.pick("", "", "", ",screen", ",review")
    opening = source + parts.keywords(front) + MAKE_TITLE
    words = 850 if two_columns else 560
    return Layout("acmart", options, opening, citing, words, two_columns, preamble, False)


def lncs(options: str, draft: Draft, front: Front) -> Layout:
    several = len(front.places) > 1
    names = [w.name + cmd("inst", front.marks(w)) * several for w in front.writers]
    places = [
        escape(place.text) + "\\\\" + cmd("email", ", ".join(emails[:3]))
        for place in front.places
        if (emails := [w.email for w in front.writers if place in w.places])
    ]
    opening = (
        parts.title(front)
        + cmd("titlerunning", front.short_title)
        + cmd("author", " \\and ".join(names))
        + cmd("authorrunning", front.short_names)
        + cmd("institute", " \\and ".join(places))
        + MAKE_TITLE
        + env("abstract", escape(front.abstract) + parts.keywords(front, separator=" \\and "))
    )
    return Layout(
        "llncs", options, opening, numbered(draft.rng, "splncs04", "splncs04", "plain"), 450
    )


def jmlr(options: str, draft: Draft, front: Front) -> Layout:
    front.keep_writers(5)
    front.keep_first_places()
    people = [
        f"{cmd('Name', w.name)} {cmd('Email', w.email)}\\\\\n\\addr {parts.stacked(w.places[0])}"
        for w in front.writers
    ]
    preamble = parts.title(front, short=True) + cmd("author", "\n\\AND\n".join(people))
    preamble += cmd("jmlrvolume", front.volume) + cmd("jmlryear", front.year)
    preamble += cmd("jmlrworkshop", front.meeting) + cmd("editor", "Ada Marchetti-Oyelaran")
    opening = MAKE_TITLE + parts.abstract(front) + parts.keywords_env(front, "keywords")
    citing = Citing(draft.pick("plainnat", "abbrvnat"), "author-year")
    return Layout("jmlr", options, opening, citing, 500, "twocolumn" in options, preamble, False)


def spie(draft: Draft, front: Front) -> Layout:
    contact = f"Send correspondence to {front.writers[0].name}, E-mail: {front.writers[0].email}"
    preamble = use("authblk") + parts.title(front) + parts.numbered_people(front)
    preamble += cmd("authorinfo", contact)
    opening = MAKE_TITLE + parts.abstract(front) + parts.keywords(front)
    return Layout("spie", "", opening, Citing("spiebib", "superscript"), 650, preamble=preamble)


def ieee_workshop(draft: Draft, front: Front) -> Layout:
    front.keep_writers(4)
    front.keep_first_places()
    people = (
        w.name
        + "\\\\"
        + env("affiliation", parts.stacked(w.places[0]))
        + "\\\\"
        + cmd("email", w.email)
        for w in front.writers
    )
    opening = parts.title(front) + cmd("author", "\\and ".join(people)) + MAKE_TITLE
    return Layout("IEEEconf", "", opening + parts.abstract(front), numbered(draft.rng), 750, True)


def tugboat(draft: Draft, front: Front) -> Layout:
    front.keep_writers(3)
    people = "".join(cmd("author", writer.name) for writer in front.writers)
    preamble = parts.title(front) + people + use("hyperref", "hidelinks")
    opening = MAKE_TITLE + parts.abstract(front)
    return Layout("ltugboat", "final", opening, Citing("tugboat"), 720, True, preamble, False)


def standard(name: str, options: str, draft: Draft, front: Front) -> Layout:
    """LaTeX's own classes and those that share their commands."""
    preamble, form = "", draft.pick("grid", "marks", "notes")
    if form == "marks" and name not in ("memoir", "paper", "proc"):
        preamble, people = use("authblk"), parts.numbered_people(front)
    elif form == "notes":
        front.keep_writers(4)
        notes = (
            "; ".join(escape(p.text) for p in w.places) + f". {w.email}" for w in front.writers
        )
        names = (w.name + cmd("thanks", n) for w, n in zip(front.writers, notes, strict=True))
        people = cmd("author", " \\and ".join(names))
    else:
        people = parts.people_in_grid(front)
    preamble += parts.title(front) + people + cmd("date", draft.pick("", front.dates[0]))
    opening = MAKE_TITLE + parts.abstract(front) + parts.keywords_line(front)
    two_columns = "twocolumn" in options or name == "proc"
    citing = author_year(draft.rng) if name == "paper" else any_citing(draft.rng)
    return Layout(
        name, options, opening, citing, 720 if two_columns else 480, two_columns, preamble
    )

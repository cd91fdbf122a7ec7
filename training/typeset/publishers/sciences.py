"""Classes of journals in the sciences and mathematics."""

from ..citing import Citing, numbered
from ..draft import Draft
from ..front import Front
from ..latex import NEWLINE, cmd, env, escape, use
from ..layout import Layout
from . import parts
from .parts import MAKE_TITLE


def elsevier(options: str, draft: Draft, front: Front) -> Layout:
    people = ""
    for index, writer in enumerate(front.writers):
        name = writer.name + "\\corref{c}" * (index == 0)
        people += cmd("author", name, option=front.marks(writer))
        people += cmd("ead", writer.email) * (index < 2)
    people += "\\cortext[c]{Corresponding author}"
    people += "".join(
        cmd("address", escape(p.text), option=n) for n, p in enumerate(front.places, 1)
    )
    summary = parts.abstract(front) + parts.keywords_env(front, "keyword", " \\sep ")
    opening = env("frontmatter", parts.title(front) + people + summary)
    citing = Citing(draft.pick("elsarticle-num", "elsarticle-num-names"))
    if draft.chance(0.45):
        options, citing = options + ",authoryear", Citing("elsarticle-harv", "author-year")
    two_columns = "5p" in options
    words = 950 if two_columns else 700 if "3p" in options else 380
    preamble = cmd("journal", front.journal)
    return Layout("elsarticle", options, opening, citing, words, two_columns, preamble)


def elsevier_cas(name: str, draft: Draft, front: Front) -> Layout:
    opening = (
        cmd("shorttitle", front.short_title)
        + cmd("shortauthors", front.short_names)
        + cmd("title", escape(front.title), option="mode=title")
        + parts.numbered_people(front, "address")
        + parts.abstract(front)
        + parts.keywords_env(front, "keywords", " \\sep ")
        + MAKE_TITLE
    )
    citing = Citing("cas-model2-names", "author-year", use("natbib", "authoryear"))
    if draft.chance(0.5):
        citing = Citing("elsarticle-num", "bracket", use("natbib", "numbers"))
    return Layout(name, "a4paper,fleqn", opening, citing, 750, name == "cas-dc", takes_extras=False)


def revtex(options: str, citing: Citing, draft: Draft, front: Front) -> Layout:
    opening = (
        parts.title(front)
        + parts.people_in_turn(front, "affiliation", draft.pick(0, 1, 2))
        + cmd("date", front.dates[0])
        + parts.abstract(front)
        + parts.keywords(front)
        + MAKE_TITLE
    )
    two_columns = "preprint" not in options
    options += ",nofootinbib,superscriptaddress" + draft.pick("", ",showkeys")
    preamble = draft.pick("", use("hyperref", "colorlinks,allcolors=blue"))
    words = 850 if two_columns else 350
    return Layout("revtex4-2", options, opening, citing, words, two_columns, preamble, False)


def ams(name: str, options: str, draft: Draft, front: Front) -> Layout:
    front.keep_writers(4)
    opening = (
        parts.title(front, short=True)
        + parts.people_in_turn(front, "address", 4)
        + cmd("subjclass", "Primary 68W40; Secondary 05C85", option=2010)
        + parts.keywords(front)
        + parts.abstract(front)
        + MAKE_TITLE
    )
    citing = numbered(draft.rng, "amsplain", "amsalpha", "alpha", "plain", "siam")
    return Layout(name, options, opening, citing, 500)


def aas(options: str, draft: Draft, front: Front) -> Layout:
    opening = (
        cmd("shorttitle", front.short_title)
        + cmd("shortauthors", front.short_names)
        + parts.title(front)
        + cmd("correspondingauthor", front.writers[0].name)
        + cmd("email", front.writers[0].email)
        + parts.people_in_turn(front, "affiliation", 0)
        + parts.abstract(front)
        + parts.keywords(front, separator=" --- ")
    )
    citing, two_columns = Citing("aasjournal", "author-year"), "twocolumn" in options
    return Layout("aastex631", options, opening, citing, 700, two_columns, takes_extras=False)


def mnras(draft: Draft, front: Front) -> Layout:
    draft.places_floats = False  # the class prints the option as text
    front.keep_writers(4)
    people = parts.marked_names(front) + cmd("thanks", f"E-mail: {front.writers[0].email}")
    preamble = (
        use("newtxtext,newtxmath")
        + parts.title(front, short=True)
        + cmd("author", people + NEWLINE + parts.marked_places(front), option=front.short_names)
        + cmd("date", f"Accepted {front.dates[1]}. Received {front.dates[0]}")
        + cmd("pubyear", front.year)
    )
    opening = "\\label{firstpage}\\pagerange{1--9}" + MAKE_TITLE + parts.abstract(front)
    opening += parts.keywords_env(front, "keywords", " -- ")
    citing = Citing("mnras", "author-year")
    return Layout("mnras", "fleqn,usenatbib", opening, citing, 1000, True, preamble, False)


def acs(options: str, draft: Draft, front: Front) -> Layout:
    front.keep_first_places()
    preamble = parts.people_in_turn(front, "affiliation", 1) + parts.title(front)
    citing, two_columns = Citing("achemso", "superscript"), "twocolumn" in options
    words = 620 if two_columns else 250
    return Layout(
        "achemso", options, parts.abstract(front), citing, words, two_columns, preamble, False
    )


def apa(name: str, mode: str, draft: Draft, front: Front) -> Layout:
    front.keep_writers(5)
    first = front.writers[0]
    note = f"Correspondence should be addressed to {first.name}. E-mail: {first.email}"
    preamble = (
        parts.title(front)
        + cmd("shorttitle", front.short_title)
        + cmd("author", parts.marked_names(front))
        + cmd("affiliation", parts.marked_places(front))
        + cmd("authornote", note)
        + cmd("abstract", escape(front.abstract))
        + parts.keywords(front)
    )
    citing = Citing("apacite", "author-year", use("apacite", "natbibapa"))
    words = {"jou": 800, "doc": 480, "man": 200}[mode]
    options = f"{mode},floatsintext" if mode == "man" else mode
    return Layout(name, options, MAKE_TITLE, citing, words, mode == "jou", preamble, False)


def quantum(draft: Draft, front: Front) -> Layout:
    opening = parts.title(front) + parts.people_in_turn(front, "affiliation", 1)
    opening += parts.abstract(front) + MAKE_TITLE
    preamble = "\\pdfoutput=1" + use("hyperref")
    citing = Citing("unsrtnat", "bracket", use("natbib", "numbers,sort&compress"))
    options = "a4paper,twocolumn,unpublished,noarxiv"
    return Layout("quantumarticle", options, opening, citing, 780, True, preamble, False)


def asce(draft: Draft, front: Front) -> Layout:
    front.keep_writers(4)
    people = (
        w.name + cmd("thanks", "; ".join(escape(p.text) for p in w.places)) for w in front.writers
    )
    opening = parts.title(front) + cmd("author", ", ".join(people)) + MAKE_TITLE
    opening += parts.abstract(front) + parts.keywords(front, "KeyWords")
    citing = Citing("ascelike", "author-year", "\\def\\citep{\\cite}\\def\\citet{\\citeN}")
    return Layout("ascelike", "Proceedings", opening, citing, 500, takes_extras=False)


def oxford(options: str, draft: Draft, front: Front) -> Layout:
    opening = (
        cmd("journaltitle", front.journal)
        + cmd("DOI", front.doi)
        + cmd("copyrightyear", front.year)
        + cmd("pubyear", front.year)
        + cmd("access", f"Advance Access Publication Date: {front.dates[2]}")
        + cmd("appnotes", draft.pick("Paper", "Original Article", "Review"))
        + "\\firstpage{1}"
        + parts.title(front, short=True)
        + parts.numbered_people(front, "address")
        + cmd("authormark", front.short_names)
        + cmd("corresp", f"Corresponding author. {front.writers[0].email}", option="$\\ast$")
        + cmd("abstract", escape(front.abstract))
        + parts.keywords(front)
        + MAKE_TITLE
    )
    citing = Citing("abbrvnat", "author-year")
    options = f"unnumsec,webpdf,{options},large,namedate"
    return Layout(
        "oup-authoring-template",
        options,
        opening,
        citing,
        950,
        True,
        takes_extras=False,
        appendix="",
    )

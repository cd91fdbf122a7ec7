"""The other blocks of a first page: title, abstract, keywords, and what journals add."""

from ..draft import Draft
from ..front import Front
from ..latex import NEWLINE, block, cmd, escape, minipage, size, styled
from .page import Page

RULE = "\\par\\hrule\\vspace{6pt}\n"
ARTICLE_TYPES = (
    *("Research Article", "ORIGINAL ARTICLE", "Review", "Short Communication", "Article"),
    *("RESEARCH", "Original Research", "CASE REPORT", "Regular Paper", "Technical Note"),
)
KEYWORD_LABELS = (
    *("Keywords:", "Keywords:", "Keywords", "Key words:", "KEYWORDS", "Index Terms---"),
    *("Key Words.", "Keywords and phrases:"),
)
FOREIGN_LABELS = {"fr": "Résumé", "de": "Zusammenfassung", "es": "Resumen", "pt": "Resumo"}


def title(draft: Draft, front: Front, page: Page, smallest: float, largest: float) -> str:
    text = escape(front.title)
    if draft.chance(0.12):
        text, largest = cmd("MakeUppercase", text), smallest + 1
    font = page.display + size(draft.rng.uniform(smallest, largest))
    font += draft.pick("\\bfseries", "\\bfseries", "\\bfseries", "")
    return block(page.align + font + "\\hyphenpenalty=10000", text, draft.rng.randint(8, 22))


def abstract(draft: Draft, front: Front, page: Page, journal: bool) -> str:
    text = escape(front.abstract)
    if draft.chance(0.3 * journal):
        shape = draft.pick("\\bfseries", "\\bfseries", "\\itshape")
        parts = [f"{styled(shape, k)} {escape(v)}" for k, v in front.structure_abstract(draft.rng)]
        text = draft.pick(" ", "\\par\\noindent ").join(parts)
    label = draft.pick("Abstract", "Abstract", "Abstract", "ABSTRACT", "ABSTRACT", "Summary")
    font = draft.pick("", "", "\\small", "\\small", "\\itshape")
    form = (
        draft.pick("above", "above", "run-in", "none") if journal or draft.chance(0.25) else "above"
    )
    if form == "above":
        if journal and draft.chance(0.15):
            label = "\\,".join("ABSTRACT")
        look = page.align + page.display + size(page.points + draft.pick(0, 1, 2)) + "\\bfseries"
        return block(look, label, 4) + block(font, text)
    if form == "run-in":
        label += draft.pick(". ", ": ", "---", "\\quad ")
        return block(font, cmd("textbf", label) + text)
    return block(draft.pick(font, "\\bfseries", "\\sffamily"), text)


def translation(draft: Draft, page: Page) -> str:
    """Now and then, an abstract in a second language."""
    if not draft.chance(0.1):
        return ""
    language = draft.pick(*sorted(FOREIGN_LABELS.keys() & draft.pools.abstracts.keys()))
    text = draft.plain("translation", draft.pick(*draft.pools.abstracts[language]))
    label = block(page.align + "\\bfseries", escape(FOREIGN_LABELS[language]), 3)
    return label + block("\\small", text)


def keywords(draft: Draft, front: Front, stacked: bool = False) -> str:
    if not front.keywords:
        return ""
    label = styled(draft.pick("\\bfseries", "\\bfseries", "\\itshape"), draft.pick(*KEYWORD_LABELS))
    separator = draft.pick(", ", ", ", "; ", "; ", " $\\cdot$ ", " \\textbar{} ", " -- ")
    if stacked:
        return block("\\raggedright\\footnotesize", label + NEWLINE + front.terms(NEWLINE))
    source = block(
        draft.pick("", "\\small"), label + draft.pick(" ", " ", NEWLINE) + front.terms(separator)
    )
    if draft.chance(0.1):
        source += block("\\small", draft.pick("JEL classification: C61, D83", "MSC: 90C27; 68T20"))
    return source


def inset(source: str, points: int) -> str:
    return f"{{\\advance\\leftskip {points}pt\\advance\\rightskip {points}pt\n{source}}}"


def _doi(draft: Draft, front: Front) -> str:
    return draft.pick("DOI: ", "doi:", "https://doi.org/", "http://dx.doi.org/", "DOI ") + front.doi


def _issue(draft: Draft, front: Front) -> str:
    pages = f"{front.first_page}--{front.first_page + 6}"
    return draft.pick(
        f"{front.journal} {front.volume} ({front.year}) {pages}",
        f"{front.journal}, Vol. {front.volume}, No. 3, pp. {pages}, {front.year}",
        f"{front.journal} {front.year}; {front.volume}(2): {pages}",
    )


def banner(draft: Draft, front: Front, page: Page) -> str:
    """The journal's name and the article's type, above the title."""
    right = draft.pick(_doi(draft, front), f"ISSN {draft.rng.randint(1000, 2999)}-417X", "")
    source = block("\\footnotesize", _issue(draft, front) + draft.pick("\\hfill ", NEWLINE) + right)
    if draft.chance(0.55):
        align = draft.pick("\\centering", "\\raggedleft", "\\raggedright")
        name = block(align + page.display + size(draft.rng.randint(13, 26)), front.journal, 4)
        name += block(align + "\\footnotesize", "journal homepage: www.example.org") * draft.chance(
            0.4
        )
        source = draft.pick(source + RULE + name, name + source)
    source += RULE * draft.chance(0.6) + f"\\vspace{{{draft.rng.randint(4, 24)}pt}}"
    if draft.chance(0.65):
        label = draft.pick(*ARTICLE_TYPES) + "\\hfill Open Access" * draft.chance(0.25)
        font = size(page.points + draft.pick(0, 2, 4)) + draft.pick("\\bfseries", "\\itshape", "")
        source += block(page.display + font, label, 10)
    return source


def history(draft: Draft, front: Front, stacked: bool) -> str:
    steps = draft.pick(
        ("Received", "Revised", "Accepted"), ("Received:", "Accepted:", "Published:")
    )
    separator = NEWLINE if stacked else draft.pick("; ", " / ", ", ")
    return separator.join(f"{step} {date}" for step, date in zip(steps, front.dates, strict=True))


def small_print(draft: Draft, front: Front) -> list[str]:
    """Some of the notices that a journal puts on a first page."""
    cite = draft.pick("Citation:", "How to cite this article:", "Cite as:")
    licence = (
        "This is an open access article under a Creative Commons Attribution licence, which lets"
        " anyone use and share it provided that the original work is cited."
    )
    notices = (
        f"\\textbf{{{cite}}} {front.short_names} ({front.year}) {escape(front.title)}."
        f" {_issue(draft, front)}. {_doi(draft, front)}",
        f"\\textcopyright{{}} {front.year} {draft.pick('The Authors.', 'Harrow Press Ltd.')} "
        + draft.pick(licence, "All rights reserved."),
        f"\\textbf{{Editor:}} Ines Valdorf, {escape(draft.pick(*draft.pools.places).institution)}",
        _doi(draft, front),
        "\\textbf{Competing interests:} The authors have none to declare.",
    )
    chances = (0.35, 0.8, 0.2, 0.35, 0.15)
    return [notice for notice, p in zip(notices, chances, strict=True) if draft.chance(p)]


def sidebar(notes: list[str]) -> str:
    return "".join(block("\\raggedright\\sffamily" + size(7), note, 5) for note in notes)


def side_by_side(narrow: str, wide: str, narrow_first: bool) -> str:
    boxes = [minipage(0.27, "\\vspace{0pt}" + narrow), minipage(0.69, "\\vspace{0pt}" + wide)]
    return block("", "\\hfill".join(boxes if narrow_first else reversed(boxes)), 8)

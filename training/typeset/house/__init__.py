"""Styles of our own on the `article` class, each drawn afresh for every paper."""

from functools import partial

from ..citing import any_citing, author_year
from ..draft import Draft
from ..extras import cover_page
from ..front import Front
from ..latex import NEWLINE, block, cmd, escape, minipage, size
from ..layout import Layout
from ..typesetter import Design
from . import blocks, byline, page
from .page import Page

COVER_SHARE = 0.1


def _layout(draft: Draft, front: Front, sheet: Page, preamble: str, top: str, rest: str) -> Layout:
    """`top` spans the page; `rest` follows in the first column."""
    cover = cover_page(draft, front) if draft.chance(COVER_SHARE) else ""
    top = f"\\setlength{{\\parskip}}{{0pt}}{top}\\vspace{{10pt}}"
    opening = cover + (f"\\twocolumn[{{{top}}}]" if sheet.two_columns else f"{{{top}}}")
    opening += cmd("thispagestyle", draft.pick("empty", "plain")) + rest
    preamble += (
        page.geometry(draft, sheet) + page.captions(draft) + page.bibliography_heading(draft)
    )
    words = int((800 if sheet.two_columns else 580) * (10 / sheet.points) ** 2)
    options = "twoside" + ",twocolumn" * sheet.two_columns
    citing = any_citing(draft.rng)
    return Layout("article", options, opening, citing, words, sheet.two_columns, preamble)


def conference(kind: str, draft: Draft, front: Front) -> Layout:
    """Proceedings in the manner of ACL, NeurIPS, ICML and AAAI."""
    sheet = Page(
        draft.pick(10, 10.9) if kind == "acl" else 10, kind != "neurips", "", "\\centering"
    )
    preamble = page.fonts(draft, page.TIMES if draft.chance(0.8) else "", sans_body=0)
    preamble += page.paragraphs(draft, spaced=0.9 * (kind in ("neurips", "icml")), ragged=0)
    aaai = kind == "aaai"
    preamble += page.headings(draft, sheet, numbered=0.2 if aaai else 1, centred=0.9 * aaai)
    preamble += page.running_heads(draft, front, published=False)
    top = blocks.title(draft, front, sheet, 14, 17.5)
    if kind in ("neurips", "icml") and draft.chance(0.8):
        top = f"\\hrule height {draft.pick(1, 4)}pt\\vspace{{14pt}}{top}\\hrule\\vspace{{18pt}}"
    if kind == "icml":
        people = byline.marked(draft, front, sheet, in_notes=0.9, journal=draft.chance(0.7))
    else:
        people = byline.any_byline(draft, front, sheet, journal=False)
    venue = f"Proceedings of the {front.volume % 30 + 4}th {front.meeting}"
    notice = draft.pick(
        f"\\emph{{{venue}}}, pages {front.first_page}--{front.first_page + 8}, {front.dates[2]}.",
        f"{front.meeting} ({front.year}), Lisbon, Portugal.",
        f"Copyright \\textcopyright{{}} {front.year}, the organisers. All rights reserved.",
        "Preprint. Under review.",
    )
    notes = ["Equal contribution."] * draft.chance(0.2) + people.notes
    if kind == "acl":
        foot = f"\\parbox{{\\textwidth}}{{\\centering\\footnotesize {notice}}}"
        at = "\\put(.5\\paperwidth,-.965\\paperheight)" + f"{{{cmd('makebox(0,0)', foot)}}}"
        notice = cmd("AddToHookNext", "shipout/background", at)
    else:
        notes, notice = [*notes, notice], ""
    summary = blocks.abstract(draft, front, sheet, journal=False)
    summary += blocks.keywords(draft, front) * draft.chance(0.3)
    rest = (
        notice + blocks.inset(summary, 16 if sheet.two_columns else 36) + byline.foot_notes(notes)
    )
    layout = _layout(draft, front, sheet, preamble, top + people.source, rest)
    if draft.chance(0.7):
        styles = ("plainnat", "plainnat", "abbrvnat", "apalike", "chicago", "ACM-Reference-Format")
        layout.citing = author_year(draft.rng, *styles)
    return layout


def manuscript(draft: Draft, front: Front) -> Layout:
    """What a word processor makes: a submission, or a camera-ready paper."""
    two_columns = draft.chance(0.3)
    points = 10 if two_columns else draft.pick(11, 12, 12)
    sheet = Page(points, two_columns, "", draft.pick("\\centering", "\\centering", "\\raggedright"))
    spread = 1 if two_columns else draft.pick(1, 1.15, 1.4, 1.8)
    preamble = page.fonts(draft, page.TIMES, sans_body=0.35) + cmd("linespread", spread)
    preamble += page.paragraphs(draft, spaced=0.5, ragged=0.5) + "\\hyphenpenalty=10000\n"
    preamble += page.headings(draft, sheet, numbered=0.45, centred=0.2)
    preamble += page.running_heads(draft, front, published=False)
    people = byline.any_byline(draft, front, sheet, journal=draft.chance(0.7))
    top = blocks.title(draft, front, sheet, points, points + 6) + people.source
    notes = people.notes + [f"Running title: {front.short_title}"] * draft.chance(0.3)
    notes += [f"Word count: {draft.rng.randint(2000, 6000)}"] * draft.chance(0.15)
    top += "".join(block("\\raggedright", note) for note in notes)
    rest = "\\newpage" * (not two_columns and draft.chance(0.3))
    rest += blocks.abstract(draft, front, sheet, journal=draft.chance(0.6))
    rest += blocks.keywords(draft, front) + blocks.translation(draft, sheet)
    layout = _layout(draft, front, sheet, preamble, top, rest)
    layout.words_per_page = int(layout.words_per_page / spread * 0.9)
    layout.before_bibliography = "\\clearpage" * draft.chance(0.25)
    return layout


def journal(form: str, draft: Draft, front: Front) -> Layout:
    """A published article. `form` says where the small print goes: `foot`, `beside` or `margin`."""
    two_columns = form != "margin" and draft.chance(0.75)
    display = draft.pick("", "\\sffamily") + "\\color{accent}"
    align = "\\centering" if form == "foot" and draft.chance(0.35) else "\\raggedright"
    points = draft.rng.uniform(8.5, 10) + (not two_columns) * 0.8
    sheet = Page(points, two_columns, display, align, margin_column=form == "margin")
    preamble = page.fonts(draft) + page.paragraphs(draft, spaced=0.2)
    preamble += page.headings(draft, sheet, numbered=0.4)
    preamble += page.running_heads(draft, front, published=True)
    preamble += cmd("setcounter", "page", front.first_page)
    people = byline.any_byline(draft, front, sheet, journal=True)
    top = blocks.banner(draft, front, sheet) + blocks.title(draft, front, sheet, 14, 23)
    top += people.source + "\\vspace{6pt}"
    summary = blocks.abstract(draft, front, sheet, journal=True)
    dates = blocks.history(draft, front, stacked=form != "foot")
    notes, rest = people.notes + blocks.small_print(draft, front), ""
    if form == "margin":
        column = "\\parbox[t]{4.6cm}" + f"{{{blocks.sidebar([dates, *notes])}}}\\hspace{{0.6cm}}"
        top += f"\\nointerlineskip\\vbox to 0pt{{\\hbox{{\\llap{{{column}}}}}\\vss}}"
        rest = summary + blocks.keywords(draft, front) + blocks.translation(draft, sheet)
    elif form == "beside":
        if draft.chance(0.6):
            label = block("\\small", "\\,".join("ARTICLE") + "\\quad " + "\\,".join("INFO"))
            side = label * draft.chance(0.7) + block("\\raggedright\\footnotesize", dates)
            side += blocks.keywords(draft, front, stacked=True)
        else:
            side, notes = blocks.sidebar([dates, *notes]), []
            summary += blocks.keywords(draft, front)
        top += blocks.RULE + blocks.side_by_side(side, summary, draft.chance(0.8)) + blocks.RULE
        rest = byline.foot_notes(notes)
    else:
        if draft.chance(0.5):
            top += block(align + "\\footnotesize", dates, 8)
        else:
            notes.append(dates)
        summary += blocks.keywords(draft, front)
        if draft.chance(0.35):
            rest = summary
        elif draft.chance(0.3):
            top += block("", cmd("colorbox", 0.92, minipage(0.98, summary), option="gray"))
        else:
            top += blocks.inset(summary, draft.pick(0, 0, 30)) + blocks.RULE * draft.chance(0.4)
        rest += byline.foot_notes(notes) + blocks.translation(draft, sheet)
    layout = _layout(draft, front, sheet, preamble, top, rest)
    layout.biographies = draft.chance(0.1)
    return layout


def report(thesis: bool, draft: Draft, front: Front) -> Layout:
    """A thesis or technical report, with a title page of its own."""
    front.keep_writers(1 if thesis else 4)
    front.keep_first_places()
    place = front.writers[0].places[0]
    front.writers = [writer for writer in front.writers if place in writer.places]
    sheet = Page(draft.pick(11, 12), False, "", "\\centering")
    preamble = page.fonts(draft) + page.paragraphs(draft, spaced=0.3)
    preamble += page.headings(draft, sheet, numbered=0.9)
    large = "\\centering" + size(draft.pick(12, 14, 16))
    lines = [block(large, "by", 8) * draft.chance(0.5) + block(large, front.names, 30)]
    if thesis:
        degree = draft.pick("Doctor of Philosophy", "Master of Science")
        purpose = f"A thesis submitted in partial fulfilment{NEWLINE}of the requirements for"
        committee = ("Committee:", "Professor Odile Brennecke, Chair", "Professor Tomas Ikwuemesi")
        texts = [f"{purpose} the degree of {degree}", NEWLINE.join(committee) * draft.chance(0.6)]
    else:
        texts = [f"Technical Report {draft.pick('TR', 'CS', 'RR')}-{front.year}-{front.volume}"]
    texts.insert(draft.pick(0, 1), NEWLINE.join(map(escape, place.lines)))
    lines += [block("\\centering", text, 28) for text in (*texts, front.dates[0]) if text]
    top = "\\vspace*{2cm}" + blocks.title(draft, front, sheet, 16, 24) + "\\vspace{1cm}"
    rest = "\\newpage" * (thesis or draft.chance(0.5)) + blocks.abstract(draft, front, sheet, False)
    rest += blocks.keywords(draft, front) + "\\newpage"
    layout = _layout(draft, front, sheet, preamble, top + "".join(lines), rest)
    layout.words_per_page = 300
    if thesis:
        layout.document_class, layout.options = "report", "oneside"
        layout.headings = ("chapter", "section", "subsection")
        layout.preamble += (
            "\\titleclass{\\chapter}{straight}"
            + cmd(
                "titleformat{\\chapter}[display]",
                size(18) + "\\bfseries",
                "\\chaptertitlename~\\thechapter",
                "6pt",
                "",
            )
            + cmd("titlespacing*", "\\chapter", "0pt", "30pt", "16pt")
        )
    return layout


HOUSE_STYLES: dict[str, Design] = {
    **{f"house-{kind}": partial(conference, kind) for kind in ("acl", "neurips", "icml", "aaai")},
    "house-manuscript": manuscript,
    **{f"house-journal-{form}": partial(journal, form) for form in ("foot", "beside", "margin")},
    "house-thesis": partial(report, True),
    "house-report": partial(report, False),
}

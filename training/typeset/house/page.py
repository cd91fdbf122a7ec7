"""A house style's page: type, margins, headings, captions and running heads."""

from dataclasses import dataclass

from ..draft import Draft
from ..front import Front
from ..latex import cmd, size, use

TIMES = use("mathptmx") + use("helvet", "scaled=.92") + use("courier")
SERIF_FONTS = (
    *(TIMES, TIMES, use("lmodern"), use("mathpazo"), use("charter"), use("utopia")),
    *(use("libertine"), use("tgschola"), use("XCharter"), use("ebgaramond"), use("PTSerif")),
)
SANS_FONTS = (
    *(use("helvet", "scaled=.92"), use("helvet", "scaled=.92"), use("carlito"), use("roboto")),
    *(use("sourcesanspro"), use("PTSans")),
)
ACCENTS = ("0,0,0", "0,0,0", "0,.25,.55", ".6,.1,.1", "0,.4,.35", ".35,.35,.35")


@dataclass(frozen=True)
class Page:
    """`display` is the font of the title and headings, `align` the title block's alignment."""

    points: float
    two_columns: bool
    display: str
    align: str
    margin_column: bool = False  # a wide left margin, for a sidebar


def fonts(draft: Draft, serif: str = "", sans_body: float = 0.15) -> str:
    source = use("fontenc", "T1") + (serif or draft.pick(*SERIF_FONTS)) + draft.pick(*SANS_FONTS)
    if draft.chance(sans_body):
        source += "\\renewcommand{\\familydefault}{\\sfdefault}"
    return source + cmd("definecolor", "accent", "rgb", draft.pick(*ACCENTS)) + "\n"


def geometry(draft: Draft, page: Page) -> str:
    side = draft.rng.uniform(1.4, 2.4) if page.two_columns else draft.rng.uniform(2, 3.7)
    left, right = (6.6, 1.6) if page.margin_column else (side, side)
    paper = draft.pick("a4paper", "a4paper", "letterpaper", "letterpaper", "papersize={21cm,28cm}")
    vertical = f"vmargin={draft.rng.uniform(2.2, 3):.1f}cm,headheight=22pt,headsep=14pt"
    gap = f"columnsep={draft.rng.randint(12, 26)}pt"
    source = use(
        "geometry", f"{paper},asymmetric,left={left:.1f}cm,right={right:.1f}cm,{vertical},{gap}"
    )
    sizes = {"normalsize": 0, "small": 1, "footnotesize": 1.8}
    for name, less in sizes.items():
        source += cmd("renewcommand", f"\\{name}", size(page.points - less))
    return source + "\\sloppy\n"


def paragraphs(draft: Draft, spaced: float, ragged: float = 0.1) -> str:
    if draft.chance(spaced):
        indent, skip = 0, draft.rng.randint(4, 10)
    else:
        indent, skip = draft.rng.randint(9, 28), draft.pick(0, 0, 0, 4)
    source = f"\\setlength{{\\parskip}}{{{skip}pt}}"
    source += use("indentfirst") * draft.chance(0.3)
    alignment = "\\raggedright" * draft.chance(ragged)
    return source + cmd("AtBeginDocument", f"{alignment}\\setlength{{\\parindent}}{{{indent}pt}}")


def headings(draft: Draft, page: Page, numbered: float, centred: float = 0.1) -> str:
    source = use("titlesec")
    number = ""
    if draft.chance(numbered):
        number = draft.pick("", "", "", ".", ".", "\\enspace\\textbar")
        if draft.chance(0.1):
            source += "\\renewcommand{\\thesection}{\\Roman{section}}"
            source += "\\renewcommand{\\thesubsection}{\\Alph{subsection}}"
            number = "."
    else:
        source += "\\setcounter{secnumdepth}{0}"
    top = page.points + draft.pick(0, 1, 2, 2, 3, 4)
    capitals = "\\MakeUppercase" * draft.chance(0.3)
    middle = "\\filcenter" if draft.chance(centred) else "\\filright"
    italic, bold = "\\itshape", "\\bfseries"
    shapes = {
        "section": (top, draft.pick(*[bold] * 8, "\\scshape") + middle, capitals),
        "subsection": ((top + page.points) / 2, draft.pick(bold, bold, italic, bold + italic), ""),
        "subsubsection": (page.points, draft.pick(italic, italic, bold), ""),
    }
    gap, after = draft.pick("0.4em", "0.7em", "1em"), draft.pick(1, 3, 6, 9)
    for depth, (name, (points, shape, case)) in enumerate(shapes.items()):
        font = "\\filright" * bool(depth) + page.display + size(points) + shape
        source += cmd("titleformat", f"\\{name}", font, f"\\the{name}{number}", gap, case)
        source += cmd("titlespacing*", f"\\{name}", "0pt", f"{14 - 3 * depth}pt", f"{after}pt")
    return source + "\n"


def captions(draft: Draft) -> str:
    separator = draft.pick("colon", "colon", "period", "period", "quad", "space", "endash", "bar")
    font = draft.pick("small", "small", "footnotesize", "normalsize", "{small,sf}", "{small,it}")
    options = (
        f"font={font}",
        f"labelfont={draft.pick('bf', 'bf', 'md', 'sc')},labelsep={separator}",
        f"figurename={draft.pick('Figure', 'Figure', 'Fig.', 'FIGURE', 'FIG.')}",
        f"tablename={draft.pick('Table', 'Table', 'TABLE')}",
        f"singlelinecheck={draft.pick('true', 'false')}",
    )
    source = use("caption") + "\\DeclareCaptionLabelSeparator{bar}{ \\textbar{} }"
    source += cmd("captionsetup", ",".join(options))
    return source + "\\captionsetup[table]{labelsep=newline}" * draft.chance(0.15) + "\n"


def bibliography_heading(draft: Draft) -> str:
    unusual = ("Bibliography", "Literature Cited", "References and Notes", "Works Cited")
    name = (
        draft.pick(*unusual, "Reference List", "Sources", "")
        if draft.chance(0.25)
        else "References"
    )
    font = draft.pick("", "\\small", "\\small", "\\footnotesize")
    source = cmd("AtBeginDocument", cmd("def\\refname", name) + cmd("def\\bibname", name))
    return source + cmd("AddToHook", "env/thebibliography/begin", font) + "\n"


def running_heads(draft: Draft, front: Front, published: bool) -> str:
    source = use("fancyhdr") + "\\pagestyle{fancy}\\fancyhf{}"
    font = "\\footnotesize" + draft.pick("", "\\itshape", "\\sffamily") + " "
    number = draft.pick(
        *["\\thepage"] * 4, "Page \\thepage", "\\thepage{} of 12", "-- \\thepage{} --"
    )
    issue = f"{front.journal} {front.volume} ({front.year})"
    slots = {draft.pick("foot[C]", "foot[C]", "foot[R]", "head[RO,LE]"): number}
    if published:
        slots["head[LO]"] = draft.pick(issue, front.short_title)
        slots["head[RE]"] = draft.pick(issue, front.short_names)
        slots["foot[L]"] = draft.pick("", "", front.journal, "www.example.org/journal")
    elif draft.chance(0.3):
        slots["head[C]"] = draft.pick(front.short_title, f"Under review, {front.year}", "Preprint")
    source += "".join(cmd(f"fancy{slot}", font + text) for slot, text in slots.items())
    rule = draft.pick(0, 0.4) if published else 0
    return source + cmd("renewcommand", "\\headrulewidth", f"{rule}pt") + "\n"

"""What authors and repositories add to any class: links, line numbers, stamps, cover pages."""

from .draft import Draft
from .front import Front
from .latex import block, cmd, escape, size, use
from .layout import Layout


def _overlay(x: str, y: str, content: str, first_page_only: bool) -> str:
    hook = "AddToHookNext" if first_page_only else "AddToHook"
    put = f"\\put({x}\\paperwidth,-{y}\\paperheight){{\\makebox(0,0){{\\normalfont{content}}}}}"
    return cmd(hook, "shipout/background", put) + "\n"


def _stamp(draft: Draft, angle: int, points: int, grey: float, text: str) -> str:
    draft.plain("stamp", text)
    content = cmd(
        "textcolor", grey, cmd("scalebox", points / 10, f"{size(10)} {text}"), option="gray"
    )
    return cmd("rotatebox", angle, content)


def preamble_extras(draft: Draft, front: Front, layout: Layout) -> str:
    source = ""
    if draft.chance(0.05):
        text = draft.pick("DRAFT", "For Peer Review", "Accepted Manuscript", "PREPRINT")
        source += _overlay(".5", ".5", _stamp(draft, 50, 60, 0.85, text), first_page_only=False)
    if draft.chance(0.12):
        number = f"{front.year % 100:02}03.{draft.rng.randint(1000, 19999):05}"
        text = f"arXiv:{number}v1 [cs.LG] {draft.rng.randint(1, 28)} Mar {front.year}"
        source += _overlay(".04", ".5", _stamp(draft, 90, 20, 0.5, text), first_page_only=True)
    elif draft.chance(0.06):
        text = f"Downloaded from https://journals.example.org by guest on {front.dates[2]}"
        source += _overlay(".975", ".5", _stamp(draft, -90, 7, 0, text), first_page_only=False)
    if not layout.takes_extras:
        return source
    if draft.chance(0.07):
        source += use("lineno", "switch" if layout.two_columns else "") + "\\linenumbers\n"
    if draft.chance(0.45):
        look = draft.pick("hidelinks", "colorlinks,allcolors=blue", "colorlinks", "bookmarks=false")
        source += use("hyperref", look)
    return source


def cover_page(draft: Draft, front: Front) -> str:
    """A repository's sheet in front of the paper."""
    owner = escape(draft.pick(*draft.pools.places).institution)
    source = f"{front.names} ({front.year}). {escape(front.title)}. \\emph{{{front.journal}}}"
    blocks = [
        block(
            size(20) + "\\bfseries", f"{owner} {draft.pick('Research Online', 'Repository')}", 40
        ),
        block(size(15), escape(front.title), 10) + block("", front.names, 30),
        block("\\bfseries", draft.pick("Recommended Citation", "To cite this version:"), 2),
        block("", f"{source}, {front.volume}. https://doi.org/{front.doi}", 30),
        block("", "This is the accepted version. It may differ from the published one.", 30),
        block("\\bfseries", draft.pick("General rights", "Terms of use", "Reuse"), 2),
        block(
            "\\small",
            "Copyright in this item stays with its owners. You may download one copy for private"
            " study. If you think that it breaches copyright, write to the library and we will"
            " withdraw it while we look into your claim.",
        ),
    ]
    font = draft.pick("\\sffamily", "") + "\\raggedright"
    sheet = draft.probed("cover", f"{{{font}{''.join(blocks)}}}")
    return f"\\onecolumn\\thispagestyle{{empty}}{sheet}\\clearpage\n"

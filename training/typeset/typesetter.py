"""Writing one paper and running TeX on it."""

import os
import re
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from .body import BodyWriter
from .displays import PACKAGES
from .draft import Draft, Zone
from .extras import preamble_extras
from .front import Front, draw_front
from .latex import cmd, env
from .layout import Layout
from .pools import Pools
from .probe import mark, read_printed, with_colours, without_marks
from .truth import Misprint, Record, gold_record
from .works import Name, Work, draw_works

Design = Callable[[Draft, Front], Layout]
FEWEST_PAGES, MOST_PAGES = 3, 7
TEX_SECONDS = 60
ENTRY_KEY = re.compile(r"\{(?:%\s*)?(w\d+)\}")
LIST_END = re.compile(r"\\end\{(?:mcite)?thebibliography\}")


@dataclass(frozen=True)
class Material:
    pools: Pools
    works: list[Work]
    names: list[Name]


def _run(folder: Path, *command: str) -> str:
    # A fixed date makes the PDF the same on every run.
    fixed = {"SOURCE_DATE_EPOCH": "1700000000", "FORCE_SOURCE_DATE": "1", "MKTEXPK": "0"}
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=os.environ | fixed,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=TEX_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired as error:
        raise Misprint(f"{command[0]} did not finish") from error
    output = done.stdout.decode(errors="replace")
    if done.returncode:
        cause = re.search(r"(?ms)^!.{0,300}", output)
        raise Misprint(" ".join((cause[0] if cause else output[-300:]).split()))
    return output


def _latex(folder: Path, source: str) -> int:
    """Typeset `source` as paper.pdf, and return its number of pages."""
    (folder / "paper.tex").write_text(source, encoding="utf-8")
    output = _run(folder, "pdflatex", "-halt-on-error", "-no-shell-escape", "paper")
    pages = re.search(r"\((\d+) pages?,", output)
    return int(pages[1]) if pages else 0


def _bibliography(folder: Path, style: str, bibtex: str, cited: list[str]) -> str:
    (folder / "works.bib").write_text(bibtex, encoding="utf-8")
    lines = [*(cmd("citation", key) for key in cited), cmd("bibstyle", style), r"\bibdata{works}"]
    (folder / "works.aux").write_text("\n".join(lines) + "\n", encoding="utf-8")
    _run(folder, "bibtex", "works")
    return (folder / "works.bbl").read_text(encoding="utf-8")


def _mark_entries(draft: Draft, bibliography: str, entries: dict[str, int]) -> str:
    """Record the list's heading and entries as zones; `entries` gets each key's piece."""

    def marked(match: re.Match[str]) -> str:
        if match[1] in entries:
            return match[0]
        entries[match[1]] = draft.new_piece()
        draft.zones.append(Zone("reference", [], entries[match[1]]))
        return match[0] + mark(entries[match[1]])

    # Some styles define macros that name \bibitem before the first entry.
    first = re.search(r"(?m)^\\(?:bibitem|harvarditem)\b", bibliography)
    if not first:
        raise Misprint("the bibliography is empty")
    heading = draft.new_piece()
    draft.zones.append(Zone("heading", [], heading))
    listing = mark(0) + ENTRY_KEY.sub(marked, bibliography[first.start() :])
    listing = LIST_END.sub(lambda end: mark(0) + end[0], listing)
    return f"{mark(heading)}\n{bibliography[: first.start()]}{listing}"


def _write(
    material: Material, design: Design, seed: str, scale: float, folder: Path
) -> tuple[str, Front, Draft, dict[str, int]]:
    rng = Random(seed)
    draft = Draft(rng, material.pools)
    front = draw_front(rng, material.pools, material.names)
    layout = design(draft, front)
    extras = preamble_extras(draft, front, layout)
    words = int(layout.words_per_page * rng.uniform(1.8, 3.8) * scale)
    draft.works, bibtex = draw_works(rng, material.works, max(6, words // rng.randint(55, 130)))
    writer = BodyWriter(draft, layout)
    body = writer.sections(words) + writer.statements() + layout.before_bibliography
    # The appendix is written first, as it may cite works too, but its zones come last.
    start = len(draft.zones)
    ending = writer.appendix() if draft.chance(0.2) else ""
    ending += writer.biographies(front) if layout.biographies else ""
    last_zones, draft.zones = draft.zones[start:], draft.zones[:start]
    entries: dict[str, int] = {}
    listing = _bibliography(folder, layout.citing.style, bibtex, writer.cited)
    body += _mark_entries(draft, listing, entries) + "\n\n" + ending
    draft.zones += last_zones
    source = (
        f"{cmd('documentclass', layout.document_class, option=layout.options)}\n"
        f"{PACKAGES}{layout.citing.preamble}\n{layout.preamble}\n{extras}"
        "\\providecommand{\\newblock}{}\\pdftrailerid{}\n"
    )
    return source + env("document", f"{layout.opening}\n\n{body}"), front, draft, entries


def typeset(material: Material, design: Design, seed: str, folder: Path) -> Record:
    """Leave paper.pdf in the empty `folder` and return its truth, or raise `Misprint`."""
    scale = 1.0
    for _ in range(2):
        source, front, draft, entries = _write(material, design, seed, scale, folder)
        pages = _latex(folder, without_marks(source))
        if FEWEST_PAGES <= pages <= MOST_PAGES:
            break
        scale = 4.5 / max(pages, 1)
        (folder / "paper.aux").unlink()
    else:
        raise Misprint(f"{pages} pages")
    _latex(folder, with_colours(source))
    record = gold_record(front, draft, entries, read_printed(folder / "paper.pdf"))
    if not FEWEST_PAGES <= (pages := _latex(folder, without_marks(source))) <= MOST_PAGES:
        raise Misprint(f"{pages} pages")
    return record

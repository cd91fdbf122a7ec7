"""The labelled documents, each with the source that keeps it apart in cross-validation."""

import csv
import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from csx_academic.excerpt import MAX_CHARACTERS, Excerpt, Look, sample
from csx_pdf.reader import read_layout
from lxml import etree

from csx_core import BadInput

from ..typeset.pools import members

MAX_PAGES = 5000
TRANSCRIPT = "transcript"
LINE_BREAK = "\u2028"
# Some transcripts stop after the header.
MIN_TRANSCRIPT_CHARACTERS = 2_000

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Labelled:
    name: str
    kind: str
    source: str
    is_paper: bool
    excerpt: Excerpt


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def _labelled_files(corpus: Path) -> Iterator[tuple[Path, str, str, bool]]:
    for folder in ("papers", "grobid-pairs"):
        for row in _rows(corpus / folder / "SOURCES.tsv"):
            yield corpus / folder / f"{row['id']}.pdf", "paper", row["family"], True
    for path in sorted(corpus.glob("figures/*.pdf")):
        yield path, "paper", "icml", True
    # The other half of tables/ is pages cut from government reports, which have no clear label.
    for path in sorted(corpus.glob("tables/pmc/*.pdf")):
        if not any(corpus.glob(f"papers/*{path.stem.removeprefix('journal')}.pdf")):
            yield path, "paper", "pmc", True
    for row in _rows(corpus / "not-papers" / "labels.tsv"):
        owner = row["repo"].partition("/")[0]
        is_paper = row["class"] != "not-paper"
        yield corpus / "not-papers" / f"{row['id']}.pdf", row["kind"], owner, is_paper


def read_pdfs(shared: Path) -> Iterator[Labelled]:
    for path, kind, source, is_paper in _labelled_files(shared / "corpus"):
        try:
            layout = read_layout(path.read_bytes(), MAX_PAGES)
        except BadInput as error:
            log.warning("%s left out, as it would not reach the filter: %s", path.name, error)
            continue
        yield Labelled(path.stem, kind, source, is_paper, Excerpt.of(layout))


def read_transcripts(shared: Path) -> Iterator[Labelled]:
    """Grobid's segmentation set: papers of many ages and fields, as lines without geometry."""
    archive = shared / "training" / "grobid-segmentation.tar.xz"
    for name, data in members(archive, ".tei.xml").items():
        root = etree.fromstring(data, etree.XMLParser(recover=True))
        for line_break in root.iter("{*}lb"):
            line_break.text = LINE_BREAK
        lines = (" ".join(line.split()) for line in root.xpath("string()").split(LINE_BREAK))
        text = "".join(f"{line}\n" for line in lines if line)
        if len(text) >= MIN_TRANSCRIPT_CHARACTERS:
            # Files of one origin are named alike, apart from their numbers.
            source = re.sub(r"\d+", "0", name.partition(".training")[0])[:4]
            excerpt = Excerpt(sample(text, MAX_CHARACTERS), Look())
            yield Labelled(name, TRANSCRIPT, f"{TRANSCRIPT} {source}", True, excerpt)

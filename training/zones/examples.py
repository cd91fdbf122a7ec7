"""Gathers labelled documents and turns them into the network's inputs."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from csx_pdf.reader import read_layout
from csx_tei.zoning.geometry import Geometry, read_geometry
from csx_tei.zoning.wording import Vocabulary, Wording, describe, outline, read_wording

from csx_core.scholarly.layout import Ints, Layout

from ..archives import unpack_baseline
from . import text_only
from .align import align
from .labels import Labels
from .truth import read_truth

MAX_PAGES = 200
# An entry must occur in this many documents, so that the model holds common words only.
MIN_DOCUMENTS = 12


@dataclass
class Document:
    """`source` is `real`, `typeset` or `text`. Only the last has no layout."""

    source: str
    family: str
    texts: list[str]
    labels: Labels
    layout: Layout | None = None
    gold_file: Path = Path()

    @property
    def name(self) -> str:
        return self.gold_file.name.removesuffix(".gold.json")


@dataclass
class Example:
    source: str
    family: str
    wording: Wording
    geometry: Geometry
    zones: Ints
    starts: Ints


def read_documents(shared: Path, typeset: Path, work: Path) -> Iterator[Document]:
    baseline = unpack_baseline(shared, work)
    for source, folder in (("real", shared / "corpus" / "papers"), ("typeset", typeset)):
        for gold_file in sorted(folder.glob("*.gold.json")):
            truth = read_truth(gold_file, baseline)
            name = truth.gold["id"]
            layout = read_layout((folder / f"{name}.pdf").read_bytes(), MAX_PAGES)
            lines = layout.line_texts()
            texts = [lines[row] for row in layout.text_rows()]
            labels = align(layout, truth)
            yield Document(source, truth.gold["family"], texts, labels, layout, gold_file)
    for read in (text_only.read_headers, text_only.read_bibliography_edges):
        for texts, labels in read(shared / "training"):
            yield Document("text", read.__name__, texts, labels)


def common_entries(documents: list[Document]) -> list[str]:
    """Typeset papers reuse one another's sentences, so they do not vote."""
    counts: Counter[str] = Counter()
    for document in documents:
        if document.source != "typeset":
            described = [describe(token) for token in set(" ".join(document.texts).split(" "))]
            outlines = {outline(shape) for *_, shape in described}
            counts.update(outlines.union(*described))
    return sorted(entry for entry, count in counts.items() if count >= MIN_DOCUMENTS and entry)


def encode(documents: list[Document], entries: list[str]) -> list[Example]:
    """Documents with a layout must come first: the others take their width from them."""
    vocabulary, examples = Vocabulary(entries), list[Example]()
    for document in documents:
        if document.layout:
            geometry = read_geometry(document.layout, document.layout.text_rows(), document.texts)
        else:
            alone = np.arange(len(document.texts))
            blank = np.zeros((len(alone), examples[0].geometry.features.shape[1]), np.float32)
            geometry = Geometry(blank, alone, alone)
        zones, starts = np.array(document.labels.zones), np.array(document.labels.starts, int)
        wording = read_wording(document.texts, vocabulary)
        examples.append(Example(document.source, document.family, wording, geometry, zones, starts))
    return examples

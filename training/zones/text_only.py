"""Labelled lines from Grobid's header and segmentation sets, which come with no geometry."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from csx_tei.cues import ABSTRACT_LABEL, KEYWORDS_LABEL
from csx_tei.zoning import Zone
from lxml import etree

from ..archives import read_archive
from .align import EVERY_ZONE, FRONT_ZONES
from .labels import UNKNOWN_START, Labels
from .truth import mask

ASIDE = mask(Zone.ASIDE)
BODY = EVERY_ZONE & ~FRONT_ZONES & ~mask(Zone.REFERENCE, Zone.ASIDE)
HEADER_ZONES = {
    "titlePart": mask(Zone.TITLE),
    "docAuthor": mask(Zone.BYLINE),
    "affiliation": mask(Zone.AFFILIATION),
    "address": mask(Zone.AFFILIATION),
    "abstract": mask(Zone.ABSTRACT),
    "keyword": mask(Zone.KEYWORDS),
    "keywords": mask(Zone.KEYWORDS),
    "funding": ASIDE | mask(Zone.FOOTNOTE),
    "group": ASIDE | mask(Zone.BYLINE),
}
SEGMENT_ZONES = {
    "front": FRONT_ZONES | ASIDE,
    "body": BODY,
    "listBibl": mask(Zone.REFERENCE, Zone.HEADING),
    "footnote": mask(Zone.FOOTNOTE, Zone.ASIDE),
    "headnote": ASIDE,
    "page": ASIDE,
    "titlePage": FRONT_ZONES | ASIDE,
}
WINDOW = 40  # lines kept on each side of a bibliography's edges
DETACHED_MARK = re.compile(r"(?<=[^\W\d]) (?=[\d*†‡][\d,*†‡ ]*(?:$|[,A-Z]|and))")


def read_headers(training: Path) -> Iterator[tuple[list[str], Labels]]:
    for root in _documents(training / "grobid-header.tar.xz"):
        texts, zones = _lines(root, HEADER_ZONES, ASIDE)
        for row, text in enumerate(texts[:-1]):
            if ABSTRACT_LABEL.fullmatch(text) or KEYWORDS_LABEL.fullmatch(text):
                zones[row] = zones[row + 1]
            elif zones[row] == mask(Zone.BYLINE):  # Grobid puts a space before superscripts
                texts[row] = DETACHED_MARK.sub("", text)
        if len(texts) > 3:
            yield texts, Labels(zones, [UNKNOWN_START] * len(texts))


def read_bibliography_edges(training: Path) -> Iterator[tuple[list[str], Labels]]:
    for root in _documents(training / "grobid-segmentation.tar.xz"):
        texts, zones = _lines(root, SEGMENT_ZONES, BODY | ASIDE | mask(Zone.AFFILIATION))
        listed = [row for row, zone in enumerate(zones) if zone == SEGMENT_ZONES["listBibl"]]
        if listed:
            for row in listed[1:]:
                zones[row] = mask(Zone.REFERENCE)
            near = {
                edge + step for edge in (listed[0], listed[-1]) for step in range(-WINDOW, WINDOW)
            }
            rows = sorted(near & set(range(len(texts))))
            labels = Labels([zones[row] for row in rows], [UNKNOWN_START] * len(rows))
            yield [texts[row] for row in rows], labels


def _documents(archive: Path) -> Iterator[Any]:
    parser = etree.XMLParser(recover=True, resolve_entities=False, remove_comments=True)
    for path, content in read_archive(archive).items():
        if path.endswith(".xml"):
            yield from etree.fromstring(content, parser).iterfind("{*}text")


def _lines(root: Any, known: dict[str, int], other: int) -> tuple[list[str], list[int]]:
    """Each line's text, and the zones of most of it."""
    lines: list[list[tuple[str, int]]] = [[]]

    def visit(element: Any, zones: int) -> None:
        tag = etree.QName(element).localname
        zones = known.get(element.get("type") or element.get("place") or tag, known.get(tag, zones))
        if tag == "lb":
            lines.append([])
        lines[-1].append((element.text or "", zones))
        for child in element.iterchildren("{*}*"):
            visit(child, zones)
            lines[-1].append((child.tail or "", zones))

    visit(root, other)
    texts, labels = [], []
    for pieces in lines:
        if text := " ".join("".join(piece for piece, _ in pieces).split()):
            weight: Counter[int] = Counter()
            for piece, zones in pieces:
                # A name counts for more than the address that follows it on its line.
                weight[zones] += len(piece.strip()) * (3 if zones & FRONT_ZONES else 1)
            texts.append(text)
            labels.append(weight.most_common(1)[0][0])
    return texts, labels

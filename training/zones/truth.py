"""What is known of a paper's content: pieces of text, each with the zones it may be printed in."""

import json
import lzma
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from csx_tei.zoning import Zone
from lxml import etree

NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
TYPESET_ZONES = {
    "paragraph": Zone.PARAGRAPH,
    "heading": Zone.HEADING,
    "footnote": Zone.FOOTNOTE,
    "formula": Zone.FORMULA,
    "translation": Zone.ABSTRACT,
    "table": Zone.FLOAT,
    "figure": Zone.FLOAT,
    "reference": Zone.REFERENCE,
}
NESTED = {"fig", "table-wrap", "list", "disp-formula", "boxed-text", "tex-math", "p", "fn"}


def fold(text: str) -> str:
    return NOT_ALPHANUMERIC.sub("", unicodedata.normalize("NFKD", text).casefold())


def mask(*zones: Zone) -> int:
    return sum(1 << zone for zone in set(zones))


@dataclass
class Segment:
    zones: int
    text: str
    opens_item: bool = True  # whether its first line is known to start something


@dataclass
class Truth:
    """`complete` says that the segments cover the body, so that what matches none is not body."""

    gold: dict[str, Any]
    complete: bool
    segments: list[Segment] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    affiliations: list[str] = field(default_factory=list)
    references: list[tuple[str, str]] = field(default_factory=list)  # how it begins; all of it

    def add(self, zone: Zone, text: str, *others: Zone) -> None:
        if zone == Zone.HEADING:
            self.headings.append(text)
        elif zone == Zone.REFERENCE:
            self.references.append((text[:16], text))
        else:
            self.segments.append(Segment(mask(zone, *others), fold(text), not others))


def read_truth(gold_file: Path, baseline: Path) -> Truth:
    """The publisher's XML where there is any; else the gold file, eked out with Grobid's output."""
    gold = json.loads(gold_file.read_bytes())
    jats = gold_file.with_name(f"{gold['id']}.jats.xml.xz")
    truth = Truth(gold, complete=jats.exists() or "zones" in gold)
    truth.affiliations = [a for p in gold.get("authors", []) for a in p.get("affiliations", [])]
    if gold.get("abstract"):
        truth.add(Zone.ABSTRACT, gold["abstract"])
    if jats.exists():
        parser = etree.XMLParser(resolve_entities=False, recover=True, remove_comments=True)
        _read_jats(etree.fromstring(lzma.decompress(jats.read_bytes()), parser), truth)
    elif "zones" in gold:
        for item in gold["zones"] + gold.get("other_zones", []):
            truth.add(TYPESET_ZONES.get(item["zone"], Zone.ASIDE), item["text"])
        for caption in (*gold.get("figure_captions", []), *gold.get("table_captions", [])):
            truth.add(Zone.CAPTION, caption)
    else:
        _read_grobid(etree.parse(baseline / gold["id"] / f"{gold['id']}.tei.xml"), truth)
    return truth


def _own_text(element: Any) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if isinstance(child.tag, str) and child.tag not in NESTED:
            yield from _own_text(child)
        yield child.tail or ""


def _all_text(element: Any) -> str:
    return " ".join(element.itertext())


def _read_jats(article: Any, truth: Truth) -> None:
    etree.strip_elements(article, "sub-article", "tex-math", "object-id", with_tail=False)
    for element in list(article.iter("p", "title", "caption", "table", "ref", "trans-abstract")):
        inside = {ancestor.tag for ancestor in element.iterancestors()}
        text = "".join(_own_text(element))
        if inside & {"caption", "table", "ref", "trans-abstract"}:
            continue
        if element.tag == "ref":
            etree.strip_elements(element, "label", with_tail=False)
            first = element.findtext(".//surname") or _all_text(element).strip()[:16]
            truth.references.append((first, _all_text(element)))
        elif element.tag == "trans-abstract":
            truth.add(Zone.ABSTRACT, _all_text(element))
        elif "abstract" in inside:
            if fold(text) not in fold(truth.gold.get("abstract", "")):
                truth.add(Zone.ASIDE, text, Zone.ABSTRACT, Zone.FLOAT)
        elif element.tag == "caption" and inside & {"fig", "table-wrap"}:
            truth.add(Zone.CAPTION, _all_text(element))
        elif element.tag == "table" or inside & {"table-wrap", "fig"}:
            truth.add(Zone.FLOAT, _all_text(element), Zone.FLOAT)
        elif inside & {"boxed-text", "supplementary-material", "glossary"}:
            truth.add(Zone.FLOAT, _all_text(element), Zone.ASIDE, Zone.PARAGRAPH, Zone.HEADING)
        elif element.tag == "title":
            if "front" not in inside:
                truth.add(Zone.HEADING, text)
        elif inside & {"front", "fn", "notes", "bio"} and "sec" not in inside:
            truth.add(Zone.ASIDE, text, Zone.FOOTNOTE, Zone.PARAGRAPH, Zone.RUN_IN)
        else:
            truth.add(Zone.PARAGRAPH, text)
    for element in article.xpath("front//permissions | front//corresp"):
        truth.add(Zone.ASIDE, _all_text(element), Zone.ASIDE)


def _read_grobid(tei: Any, truth: Truth) -> None:
    """Grobid errs, so its labels only narrow the choice, and only where nothing is known."""

    def texts(path: str) -> list[str]:
        found = tei.xpath(path, namespaces={"t": "http://www.tei-c.org/ns/1.0"})
        return [_all_text(element) for element in found]

    if not truth.segments:
        for text in texts("//t:abstract"):
            truth.add(Zone.ABSTRACT, text, Zone.ABSTRACT)
    for text in texts("//t:text//t:div/t:p"):
        truth.add(Zone.PARAGRAPH, text, Zone.RUN_IN)
    for text in texts("//t:note[@place='foot']"):
        truth.add(Zone.FOOTNOTE, text, Zone.ASIDE)
    for text in texts("//t:note[@type='raw_reference']"):
        truth.add(Zone.REFERENCE, text)
    if not truth.gold.get("authors"):
        truth.gold["authors"] = [{"given": name} for name in texts("//t:sourceDesc//t:persName")]
    truth.headings = truth.gold.get("sections") or texts("//t:div/t:head[@n]")
    truth.affiliations = truth.affiliations or texts("//t:note[@type='raw_affiliation']")

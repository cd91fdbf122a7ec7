"""The gold record of a typeset paper: what was written, cut down to what was printed."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from .draft import Callout, Draft, Zone
from .front import Front
from .probe import Printed
from .works import Work

Record = dict[str, Any]
MAIN_ZONES = ("paragraph", "heading", "footnote", "table", "figure", "reference")
BEFORE_LENGTH = 60
LABEL_LENGTH = 30
# A page turn or a float can interrupt a text anywhere, so it is looked for in short runs.
RUN_LENGTH = 20
MIN_PRINTED_RUN_SHARE = 0.6


class Misprint(Exception):
    """A paper did not compile, or did not come out as written."""


def fold(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    return re.sub("[^a-z0-9]", "", decomposed)


def _is_in(text: str, page: str) -> bool:
    folded = fold(text)
    runs = [folded[i : i + RUN_LENGTH] for i in range(0, len(folded), RUN_LENGTH)]
    return sum(run in page for run in runs) >= MIN_PRINTED_RUN_SHARE * len(runs)


def _reference(work: Work, printed: str) -> Record:
    fields, folded = work.fields, fold(printed)
    record: Record = {}
    venue = fields.get("journal") or fields.get("booktitle", "")
    for name, value in (("title", fields["title"]), ("venue", venue), ("doi", fields.get("doi"))):
        if value and fold(value) in folded:
            record[name] = value.replace("--", "\N{EN DASH}")
    surnames = (surname for _, surname in work.authors)
    before_others = fold(re.split(r"et\.? al\b", printed)[0])
    record["authors"] = list(takewhile(lambda s: fold(s.split()[-1]) in before_others, surnames))
    # Numbers are looked for away from the label and the links, which hold digits of their own.
    rest = re.split(r"(?i)\bdoi\b|https?:", re.sub(r"^\W*\d+", "", printed))[0]
    numbers = {"volume": fields.get("volume"), "issue": fields.get("number")}
    numbers["first_page"] = re.split(r"\W", fields.get("pages", ""))[0]
    for name, value in numbers.items():
        if value and re.search(rf"(?<!\d){re.escape(value)}(?!\d)", rest):
            record[name] = value
    if fields["year"] in printed:
        record["year"] = int(fields["year"])
    return {name: value for name, value in record.items() if value}


def _authors(front: Front, page: str) -> Iterator[Record]:
    for writer in front.writers:
        if fold(writer.given + writer.surname) not in page:
            raise Misprint("an author is not printed")
        places = [
            ", ".join(line for line in place.lines if fold(line) in page)
            for place in writer.places
            if fold(place.institution) in page
        ]
        record: Record = {"given": writer.given, "surname": writer.surname, "affiliations": places}
        if front.shares_email_host or fold(writer.email) in page:
            record["email"] = writer.email
        yield record


def _header(front: Front, page: str) -> Record:
    if fold(front.title) not in page or not _is_in(front.abstract, page):
        raise Misprint("the title or abstract is not printed")
    record = {"title": front.title, "authors": [*_authors(front, page)], "abstract": front.abstract}
    if front.keywords and fold("".join(front.keywords)) in page:
        record["keywords"] = front.keywords
    if fold(front.doi) in page:
        record["doi"] = front.doi
    return record


def _places(marker: str, work: Work) -> tuple[int, str]:
    """The offset and text of the part of a group callout that names `work`; else all of it."""
    for part in re.finditer(r"[^;\s][^;]*", marker):
        if fold(work.authors[0][1]) in fold(part[0]) and work.fields["year"] in part[0]:
            return part.start(), part[0]
    return 0, marker


def _zone_text(
    zone: Zone, draft: Draft, printed: Printed, order: list[str], citations: list[Record]
) -> str:
    """The zone as printed. Its callouts are added to `citations`."""
    text = ""
    for part in zone.parts:
        if not isinstance(part, Callout):
            text += part
            continue
        marker = printed.pieces.get(part.piece, "")
        if not marker or "?" in marker or not set(part.keys) <= set(order):
            raise Misprint("a callout is not resolved")
        for key in part.keys:
            start, own = _places(marker, draft.works[key])
            before = (text + marker[:start]).lstrip()[-BEFORE_LENGTH:]
            citations.append({"reference": order.index(key), "marker": own, "before": before})
        text += marker
    seen = printed.pieces.get(zone.piece, "")
    # A class may print a run-in heading later, or its whole title block with the first heading.
    is_whole = fold(text) in fold(seen) and (not text or len(seen) < 2 * len(text) + LABEL_LENGTH)
    return seen if seen and is_whole else " ".join(text.split())


def gold_record(front: Front, draft: Draft, entries: dict[str, int], printed: Printed) -> Record:
    """`entries` maps each work's key to its piece, in the bibliography's order."""
    page = fold(printed.text)
    order = list(entries)
    citations: list[Record] = []
    zones = [
        {"zone": zone.kind, "text": text}
        for zone in draft.zones
        if (text := _zone_text(zone, draft, printed, order, citations))
    ]
    prose = [zone["text"] for zone in zones if zone["zone"] in ("paragraph", "footnote")]
    written = (*prose, *draft.sections, *draft.figure_captions, *draft.table_captions)
    if not all(_is_in(text, page) for text in written if len(text) > 5 * RUN_LENGTH):
        raise Misprint("part of the body is not printed")
    references = [_reference(draft.works[k], printed.pieces.get(n, "")) for k, n in entries.items()]
    if not all("year" in reference for reference in references):
        raise Misprint("a reference is not printed")
    record = _header(front, page) | {
        "references": references,
        "citations": citations,
        "sections": draft.sections,
        "figure_captions": draft.figure_captions,
        "table_captions": draft.table_captions,
        "acknowledgements": draft.acknowledgements,
        "zones": [zone for zone in zones if zone["zone"] in MAIN_ZONES],
        "other_zones": [zone for zone in zones if zone["zone"] not in MAIN_ZONES],
    }
    return {name: value for name, value in record.items() if value}

"""Parses the entries of a bibliography into fields."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from csx_core.scholarly.records import Person, Reference

from .links import find_links, identifiers_and_url
from .name_lists import split_names
from .reference_features import reference_features, reference_tokens
from .tagger import Model, runs, shipped_model
from .tokens import YEAR, Token, span_text

Fields = dict[str, list[list[Token]]]

_SAME_AUTHORS = re.compile(r"\s*(?:[-‐–_] ?(?:[-‐–_] ?)+|[—―⸺⸻─]+|[-–](?=[.,:]| \())")
# Stands for the dashes, so that the model sees the entry in its usual shape.
_STAND_IN = "Smith, A."
_DASH = re.compile(r"\s?[-‐‑‒–—−]+\s?")
_NUMBERED = re.compile(r"\d|^[IVXLC]+$|^[ivxlc]{2,}$")
_GLUED_CUE = re.compile(r"^(?:vol|no|n[°º]|pp?)(?=\d)", re.IGNORECASE)
_SCHOOL = re.compile(r"univ|institut|school|college|dep(?:t|art)|laborator|facul", re.IGNORECASE)
_PRESS = re.compile(r"press|verlag|publish|editor", re.IGNORECASE)
_MEDIUM = re.compile(r"\s?\[(?:internet|online|[A-Z]{1,2}(?:/OL)?)\]$", re.IGNORECASE)
# Log-odds of a right parse: a constant and a weight on the log-odds that the model gives it.
CALIBRATION = (1.0, 0.5)


def parse_references(entries: Sequence[str]) -> list[Reference]:
    """Parse one bibliography, given in order and without its labels."""
    return parse_with(shipped_model("references"), entries)


def parse_with(model: Model, entries: Sequence[str]) -> list[Reference]:
    references: list[Reference] = []
    for entry in entries:
        previous = references[-1].authors if references else []
        references.append(_parse(model, entry, previous))
    return references


def _parse(model: Model, entry: str, previous_authors: list[Person]) -> Reference:
    text = " ".join(entry.split())
    if repeated := _SAME_AUTHORS.match(text):
        text = f"{_STAND_IN} {text[repeated.end() :].lstrip('. ')}"
    links = find_links(text)
    tokens = reference_tokens(text, links)
    if not tokens:
        return Reference(raw=entry, confidence=0.0)
    labels, probability = model.tag(reference_features(model.lexicon.words(tokens)))
    fields: Fields = defaultdict(list)
    for label, run in runs(tokens, labels):
        fields[label].append(run)

    reference = Reference(raw=entry, confidence=_calibrated(probability))
    reference.identifiers, reference.url = identifiers_and_url(links)
    _fill_text(reference, text, fields)
    _fill_numbers(reference, fields, tokens)
    for label, people in (("author", reference.authors), ("editor", reference.editors)):
        for run in fields[label][:1]:
            names = text[run[0].start : run[-1].end] + "." * run[-1].trail.startswith(".")
            people += split_names(names, model.lexicon.kinds)
    if repeated:
        reference.authors[:1] = map(replace, previous_authors)
    return reference


def _fill_text(reference: Reference, text: str, fields: Fields) -> None:
    def first(label: str) -> str | None:
        found = fields[label]
        return _MEDIUM.sub("", span_text(text, found[0])) or None if found else None

    reference.title = first("title")
    reference.journal = first("journal")
    reference.booktitle = first("booktitle")
    if reference.booktitle and not reference.title and not fields["pages"]:
        reference.title, reference.booktitle = reference.booktitle, None
    reference.series = first("series")
    reference.place = first("place")
    reference.report_type = first("report")
    reference.note = "; ".join(span_text(text, run) for run in fields["note"]) or None
    issuer = first("publisher")
    if issuer and (reference.report_type or (_SCHOOL.search(issuer) and not _PRESS.search(issuer))):
        reference.institution = issuer
    else:
        reference.publisher = issuer


def _fill_numbers(reference: Reference, fields: Fields, tokens: list[Token]) -> None:
    def numbers(label: str) -> list[str]:
        words = (token.word for run in fields[label] for token in run)
        return [_GLUED_CUE.sub("", word) for word in words if _NUMBERED.search(word)]

    dates = [token for run in fields["date"] for token in run]
    year = next(filter(None, (YEAR.match(token.word) for token in dates or tokens[::-1])), None)
    reference.year = int(year[0]) if year else None
    reference.volume = next(iter(numbers("volume")), None)
    reference.issue = next(iter(numbers("issue")), None)
    if pages := numbers("pages"):
        reference.first_page, reference.last_page = _page_range(pages[0])


def _page_range(pages: str) -> tuple[str, str | None]:
    """The first and last page, the last in full: `123-9` ends at 129."""
    first, *others = _DASH.split(pages)
    if not others:
        return first, None
    last = others[-1]
    if last.isdigit() and len(last) < len(first) and first[-len(last) :].isdigit():
        last = first[: -len(last)] + last
    return first, last


def _calibrated(probability: float) -> float:
    probability = min(max(probability, 1e-6), 1 - 1e-6)
    constant, weight = CALIBRATION
    odds = math.exp(constant) * (probability / (1 - probability)) ** weight
    return round(float(odds / (1 + odds)), 3)

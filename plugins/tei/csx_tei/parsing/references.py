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
from .standards import apply_standard
from .tagger import Model, runs, shipped_model
from .tokens import YEAR, Token, span_text

Fields = dict[str, list[list[Token]]]

_SAME_AUTHORS = re.compile(r"\s*(?:[-‐–_] ?(?:[-‐–_] ?)+|[—―⸺⸻─]+|[-–](?=[.,:]| \())")
# Stands for the dashes, so that the model sees the entry in its usual shape.
_STAND_IN = "Smith, A."
MAX_REPEATED_AUTHORS = 100  # or each row of dashes could copy thousands
# A program's name is often in lower case, and then looks like no title.
_SHORT = re.compile(r"(?P<names>(?:[A-Z]\. ?){1,3}[A-Z][\w'-]+)[.,] (?P<title>[\w +-]{2,60})[.,] ")
_CLOSING_QUOTE = re.compile(r'[,.] ?[”"]|[”"][,.]')
# Some publishers' fonts give their dash the code of `e`.
_DASH = re.compile(r"\s?[-‐‑‒–—−]+\s?|(?<=\d)e(?=\d)")
_NUMBERED = re.compile(r"\d|^[IVXLC]+$|^[ivxlc]{2,}$")
_GLUED_CUE = re.compile(r"^(?:vol|no|n[°º]|pp?)(?=\d)", re.IGNORECASE)
_PROCEEDINGS_PUBLISHERS = ("ACM", "IEEE", "PMLR", "Springer")
_SCHOOL = re.compile(r"univ|institut|school|college|dep(?:t|art)|laborator|facul", re.IGNORECASE)
_PRESS = re.compile(r"press|verlag|publish|editor", re.IGNORECASE)
_MEDIUM = re.compile(r"\s?\[(?:internet|online|[A-Z]{1,2}(?:/OL)?)\]$", re.IGNORECASE)
# Weights on `_evidence`: a logistic regression of "every scored field is right", fitted on the
# corpus's tuning families. `training.strings.evaluate` shows how well they hold.
CALIBRATION = (-0.75, 0.37, 1.56, 0.36, -1.45)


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

    _mend(fields)

    reference = Reference(raw=entry)
    reference.identifiers, reference.url = identifiers_and_url(links)
    _fill_text(reference, text, fields)
    _fill_numbers(reference, fields, tokens)
    if reference.journal == "arXiv preprint" and "arxiv" in reference.identifiers:
        reference.journal += f" arXiv:{reference.identifiers['arxiv']}"
    for label, people in (("author", reference.authors), ("editor", reference.editors)):
        for run in fields[label][:1]:
            names = text[run[0].start : run[-1].end] + "." * run[-1].trail.startswith(".")
            people += split_names(names, model.lexicon.kinds)
    if links and not (reference.title or reference.authors) and (short := _SHORT.match(text)):
        reference.authors = split_names(short["names"], model.lexicon.kinds)
        reference.title, reference.journal, reference.booktitle = short["title"], None, None
    apply_standard(reference, text, model.lexicon.kinds)
    if repeated:
        reference.authors[:1] = map(replace, previous_authors[:MAX_REPEATED_AUTHORS])
    names_a_work = reference.title or reference.journal or reference.authors or links
    evidence = _evidence(reference, fields, probability)
    reference.confidence = _confidence(evidence) if names_a_work else 0.0
    return reference


def _mend(fields: Fields) -> None:
    """Apply what holds of a whole entry, which a model of neighbouring labels cannot know."""
    titles, dates, places = fields["title"], fields["date"], fields["place"]
    # `Name. 2020. Title.` has no two titles.
    may_be_author = len(titles) > 1 and dates and not fields["author"]
    if may_be_author and titles[0][0].start < dates[0][0].start < titles[1][0].start:
        fields["author"].append(titles.pop(0))
    # In `Smith S. A simple model`, the last initial is the title's first word.
    if titles and titles[0][0].word.islower() and (names := fields["author"]):
        last = names[0][-1]
        if last.word.endswith(" A") and last.trail == " " and _adjoins(names[0], titles[0]):
            names[0][-1] = Token(last.lead, last.word[:-3], ". ", last.start, last.end - 3)
            titles[0].insert(0, Token("", "A", " ", last.end - 1, last.end))
    # A title that opens with a quotation mark ends where that closes beside a comma or stop.
    if titles and titles[0][0].lead[:1] in ("“", '"'):
        ends = (i for i, token in enumerate(titles[0], 1) if _CLOSING_QUOTE.search(token.trail))
        titles[0] = titles[0][: next(ends, None)]
    # `Clin Nutr (Edinburgh)` is one name.
    bracketed = fields["journal"] and fields["volume"] and places and places[0][0].lead == "("
    if bracketed and _adjoins(fields["journal"][0], places[0]):
        fields["journal"][0] += places.pop(0)
    publishers, journals, books = fields["publisher"], fields["journal"], fields["booktitle"]
    # What reads like a journal after the name of proceedings is their series.
    if titles and books and journals and books[0][0].start < journals[0][0].start:
        fields["series"] += journals
        journals.clear()
    # `Conference (ICML). PMLR.` ends in its publisher.
    if books and not publishers and len(books[0]) > 3:
        before, last = books[0][-2:]
        if last.word in _PROCEEDINGS_PUBLISHERS and "." in before.trail:
            publishers.append([books[0].pop()])
    # With a volume and pages, a seeming publisher is the journal, or the start of its name.
    if publishers and fields["volume"] and fields["pages"] and not books:
        if not journals and not places and not fields["series"]:
            journals.append(publishers.pop(0))
        elif journals and _adjoins(publishers[0], journals[0]):
            journals[0] = publishers.pop(0) + journals[0]
    # `Statistics, 2018. Journal. 2019;` has a year in its title.
    in_title = len(dates) > 1 and titles and journals and _adjoins(titles[0], dates[0])
    if in_title and _adjoins(dates[0], journals[0]):
        titles[0] += dates.pop(0)
    # Of several dates, one before the title is the work's; else the one beside the volume.
    if len(dates) > 1 and fields["volume"] and titles and dates[0][0].start > titles[0][0].start:
        dates.sort(key=lambda run: abs(run[-1].end - fields["volume"][0][0].start))


def _adjoins(first: list[Token], second: list[Token]) -> bool:
    return first[-1].end + len(first[-1].trail + second[0].lead) == second[0].start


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


def _evidence(reference: Reference, fields: Fields, probability: float) -> tuple[float, ...]:
    """A constant, the model's log-odds, and whether the parse is complete and free of repeats."""
    probability = min(max(probability, 1e-4), 1 - 1e-4)
    venue = reference.journal or reference.booktitle
    return (
        1.0,
        math.log(probability / (1 - probability)),
        bool(reference.authors and reference.year),
        bool(venue and (reference.volume or reference.first_page)),
        any(len(fields[label]) > 1 for label in ("author", "title", "journal", "booktitle")),
    )


def _confidence(evidence: tuple[float, ...]) -> float:
    log_odds = sum(weight * value for weight, value in zip(CALIBRATION, evidence, strict=True))
    return round(1 / (1 + math.exp(-log_odds)), 3)

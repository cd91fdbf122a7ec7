"""Bibliographic records from which references are rendered."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from csx_tei.parsing.name_lists import split_names
from csx_tei.parsing.tagger import runs
from csx_tei.parsing.tokens import span_text
from pybtex.database import Person as BibtexPerson
from pybtex.database import parse_string
from pylatexenc.latex2text import LatexNodes2Text

from .examples import Example, archive_files

# Given names and surname.
Name = tuple[str, str]

_BIBTEX_FILES = ("abbrev", "authors", "journals", "articles", "biblio", "crossref")
_BIBTEX_FIELDS = {name: name for name in ("title", "journal", "booktitle", "series")} | {
    "publisher": "publisher",
    "school": "publisher",
    "institution": "publisher",
    "address": "place",
}
_LATEX = LatexNodes2Text()


@dataclass
class Work:
    """`fields` is keyed by label. Numbers and dates are not kept: they are made up afresh."""

    authors: list[Name]
    editors: list[Name]
    fields: dict[str, str]


def catalogued_works(shared: Path) -> list[Work]:
    files = archive_files(shared, "bibliographic-records")
    bibtex = "\n".join(files[f"iridia/{name}.bib"].decode() for name in _BIBTEX_FILES)
    works = [*_from_bibtex(bibtex), *_from_csl(files["deep-review/references.json"])]
    return [work for work in works if work.authors and work.fields.get("title")]


def works_behind(examples: Sequence[Example]) -> Iterator[Work]:
    """The records that labelled references describe, to be printed again in other styles."""
    for item in examples:
        fields: dict[str, str] = {}
        for label, run in runs(item.tokens, item.labels):
            fields.setdefault(label, span_text(item.text, run))
        people = split_names(fields.get("author", ""), {})
        authors = [(p.given, p.surname) for p in people if p.given and p.surname]
        kept = {label: fields[label] for label in _BIBTEX_FIELDS.values() if label in fields}
        if authors and "title" in kept and len(kept) > 1:
            yield Work(authors, [], kept)


@cache
def _plain(latex: str) -> str:
    if "\\" in latex:
        latex = _LATEX.latex_to_text(re.sub(r"\\(?:rpackage|proglang|softwarepackage)", "", latex))
    return " ".join(re.sub(r"[{}$]", "", latex).replace("~", " ").replace("--", "–").split())


def _name(person: BibtexPerson) -> Name:
    given = person.first_names + person.middle_names
    return _plain(" ".join(given)), _plain(" ".join(person.prelast_names + person.last_names))


def _from_bibtex(source: str) -> Iterator[Work]:
    entries = parse_string(source, "bibtex").entries
    for entry in entries.values():
        parent = entries.get(entry.fields.get("crossref", ""), entry)
        values = {key.lower(): value for e in (parent, entry) for key, value in e.fields.items()}
        fields = {label: _plain(values[k]) for k, label in _BIBTEX_FIELDS.items() if k in values}
        if "arxiv" in fields.get("journal", "").lower():
            del fields["journal"]
        authors, editors = (
            [name for name in map(_name, people) if all(name)]
            for people in (entry.persons.get("author", []), parent.persons.get("editor", []))
        )
        yield Work(authors, editors, {label: text for label, text in fields.items() if text})


def _from_csl(source: bytes) -> Iterator[Work]:
    for record in json.loads(source):
        people = record.get("author", [])
        authors = [(p["given"], p["family"]) for p in people if p.get("given") and p.get("family")]
        fields = {"title": " ".join(re.sub(r"<[^>]*>", "", record.get("title", "")).split())}
        label = {"article-journal": "journal", "paper-conference": "booktitle"}.get(record["type"])
        if label and record.get("container-title"):
            fields[label] = record["container-title"]
        yield Work(authors, [], fields)


def topics(works: Sequence[Work]) -> list[str]:
    """Subjects such as `Machine Learning`, taken from the names of venues."""
    return [
        match[1]
        for work in works
        for label in ("journal", "booktitle")
        if (match := re.search(r" (?:on|of) ([A-Z][A-Za-z ]+)$", work.fields.get(label, "")))
    ]

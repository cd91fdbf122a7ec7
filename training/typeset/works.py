"""The works that papers cite: read from bibliographic records, written as BibTeX."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from pybtex.database import Person, parse_string
from pylatexenc.latex2text import LatexNodes2Text

from .latex import escape, printable
from .pools import members

# Abbreviations come before the entries that use them.
BIB_FILES = ("abbrev", "authors", "journals", "articles", "biblio", "crossref")
REQUIRED = {
    "article": ("journal",),
    "inproceedings": ("booktitle",),
    "incollection": ("booktitle", "publisher"),
    "book": ("publisher",),
    "techreport": ("institution",),
    "phdthesis": ("school",),
    "misc": (),
}
OPTIONAL = ("volume", "number", "pages", "publisher", "address", "doi", "url")
VERBATIM = ("doi", "url")
_decoder = LatexNodes2Text()

Name = tuple[str, str]  # given names, surname


@dataclass(frozen=True)
class Work:
    kind: str
    authors: list[Name]
    editors: list[Name]
    fields: dict[str, str]

    def usable(self) -> bool:
        names = [part for name in self.authors + self.editors for part in name]
        return (
            0 < len(self.authors) <= 12
            and all(name and printable(name) and "," not in name for name in names)
            and all(map(printable, self.fields.values()))
            and all(self.fields.get(key) for key in ("title", *REQUIRED[self.kind]))
            and self.fields.get("year", "").isdigit()
        )

    def bibtex(self, key: str, left_out: set[str]) -> str:
        values = {
            name: value if name in VERBATIM else escape(value)
            for name, value in self.fields.items()
            if name not in left_out and not (name in VERBATIM and re.search("[%#&_<>]", value))
        }
        for role, people in (("author", self.authors), ("editor", self.editors)):
            if people and role not in left_out:
                values[role] = " and ".join(escape(f"{last}, {given}") for given, last in people)
        lines = "".join(f",\n  {name} = {{{value}}}" for name, value in values.items())
        return f"@{self.kind}{{{key}{lines}\n}}\n"

    def with_short_journal(self, stop: str) -> "Work":
        """The same work with its journal cut down in the manner of `J. Mach. Learn. Res.`."""
        if "journal" not in self.fields or " " not in self.fields["journal"]:
            return self
        words = []
        for word in re.findall(r"\b[A-Z]\w+", self.fields["journal"].replace("The ", "")):
            stem = re.match(r"[A-Z][a-z]{2,}?(?<=[^aeiouy])(?=[aeiouy][a-z]{2})", word)
            words.append("J" + stop if word == "Journal" else stem[0] + stop if stem else word)
        journal = " ".join(words) or self.fields["journal"]
        return Work(self.kind, self.authors, self.editors, self.fields | {"journal": journal})


def _plain(latex: str) -> str:
    text = _decoder.latex_to_text(latex) if "\\" in latex else re.sub("[{}]", "", latex)
    return " ".join(text.replace("~", " ").split())


def _name(person: Person) -> Name:
    given, last = person.first_names + person.middle_names, person.prelast_names + person.last_names
    return _plain(" ".join(given)), _plain(" ".join(last))


def _from_bibtex(archive: Path) -> Iterator[Work]:
    files = members(archive, ".bib")
    source = "\n".join(files[f"{name}.bib"].decode() for name in BIB_FILES)
    entries = parse_string(source, "bibtex").entries
    for entry in entries.values():
        if entry.type not in REQUIRED:
            continue
        parent = entries.get(entry.fields.get("crossref", ""), entry)
        known = {key.lower(): value for e in (parent, entry) for key, value in e.fields.items()}
        wanted = ("title", "year", *REQUIRED[entry.type], *OPTIONAL)
        yield Work(
            entry.type,
            [_name(person) for person in entry.persons.get("author", [])],
            [_name(person) for person in parent.persons.get("editor", [])[:3]],
            {key: _plain(known[key]) for key in wanted if known.get(key)},
        )


def _from_csl(archive: Path) -> Iterator[Work]:
    names = {"title": "title", "container-title": "journal", "volume": "volume"}
    names |= {"issue": "number", "page": "pages", "DOI": "doi"}
    for record in json.loads(members(archive, ".json")["references.json"]):
        fields = {ours: str(record[key]) for key, ours in names.items() if record.get(key)}
        fields["year"] = str(record.get("issued", {}).get("date-parts", [[""]])[0][0])
        if fields.get("journal") == "arXiv":
            fields["journal"] = f"arXiv preprint arXiv:{record.get('number', '')}"
        authors = [(a.get("given", ""), a.get("family", "")) for a in record.get("author", [])]
        if "<" not in fields.get("title", ""):
            yield Work("article", authors, [], fields)


def read_works(training: Path) -> list[Work]:
    archive = training / "bibliographic-records.tar.xz"
    works = (*_from_bibtex(archive), *_from_csl(archive))
    return list({w.fields["title"].lower(): w for w in works if w.usable()}.values())


def draw_works(rng: Random, works: list[Work], count: int) -> tuple[dict[str, Work], str]:
    """One paper's works by key, and its BibTeX file, kept in one author's habits."""
    chosen = rng.sample(works, count)
    if rng.random() < 0.35:
        stop = rng.choice((".", ".", ""))
        chosen = [work.with_short_journal(stop) for work in chosen]
    rarely_given = {"doi": 0.65, "url": 0.6, "editor": 0.6, "address": 0.5, "number": 0.25}
    left_out = {name for name, chance in rarely_given.items() if rng.random() < chance}
    keyed = {f"w{index}": work for index, work in enumerate(chosen)}
    return keyed, "".join(work.bibtex(key, left_out) for key, work in keyed.items())

"""Trains the byline parser."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from csx_tei.parsing.bylines import byline_features, byline_tokens
from csx_tei.parsing.tagger import OPENS
from faker import Faker
from lxml import etree

from .examples import (
    FOLDS,
    OTHER,
    Example,
    Pieces,
    WordCounts,
    archive_files,
    elements,
    example,
    fit,
    marked_up,
)
from .synthetic_bylines import BylinePrinter
from .works import Name, Work, topics

_LABELS = {
    "forename": "given",
    "middlename": "given",
    "surname": "surname",
    "lastname": "surname",
    "suffix": "suffix",
    "marker": "marker",
}
_LOCALES = [
    "en_US",
    "en_IN",
    "de_DE",
    "fr_FR",
    "es_ES",
    "it_IT",
    "pt_BR",
    "nl_NL",
    "pl_PL",
    "sv_SE",
    "fi_FI",
    "tr_TR",
    "cs_CZ",
    "id_ID",
    "ro_RO",
    "ru_RU",
    "zh_CN",
    "ja_JP",
]
_NAMES_PER_LOCALE = 700
KINDS = {"given": "G", "surname": "S"}
MIN_SOURCES = 3
SYNTHETIC_BYLINES = 16_000
SETTINGS = {"c1": 0.1, "c2": 0.3, "max_iterations": 100, "feature.possible_transitions": True}


def train_bylines(shared: Path, works: Sequence[Work], models: Path, seed: int) -> None:
    labelled = list(_labelled(shared))
    cited = {name for work in works for name in work.authors if re.search("[a-z]{2}", name[0])}
    names = sorted({*cited, *_invented_names(seed)})
    # Words are counted once for each person who bears them, however often that name is printed.
    people = [
        example(f"{given} {surname}", [("given", given + " "), ("surname", surname)], byline_tokens)
        for given, surname in names
    ]
    random, subjects = Random(seed), topics(works)
    printed = []
    for fold in range(FOLDS):
        members = [i for i, person in enumerate(people) if person.fold == fold]
        printer = BylinePrinter([names[i] for i in members], subjects, random)
        sources = random.choices(members, k=SYNTHETIC_BYLINES // FOLDS)
        printed += [example(people[i].source, printer.byline(), byline_tokens) for i in sources]
    not_names = [_without_names(item) for item in printed]
    titles = [
        example(title, [(OTHER, title)], byline_tokens)
        for title in (work.fields["title"] for work in works[::4])
    ]
    counts = WordCounts([*labelled, *people, *not_names, *titles], KINDS)
    examples = [*labelled, *printed, *titles[::15]]
    target = models / "bylines"
    fit(examples, counts, byline_features, target, min_sources=MIN_SOURCES, settings=SETTINGS)


def _without_names(item: Example) -> Example:
    tokens = [t for t, label in zip(item.tokens, item.labels, strict=True) if label == OTHER]
    return Example(item.source, item.text, tokens, [OTHER] * len(tokens))


def _invented_names(seed: int) -> Iterator[Name]:
    for locale in _LOCALES:
        fake = Faker(locale)
        fake.seed_instance(seed)
        for number in range(_NAMES_PER_LOCALE):
            if locale in ("zh_CN", "ja_JP"):
                yield fake.first_romanized_name(), fake.last_romanized_name()
            elif number % 8 == 0 and locale in ("es_ES", "pt_BR", "en_US", "en_IN"):
                yield f"{fake.first_name()} {fake.first_name()}", fake.last_name()
            else:
                yield fake.first_name(), fake.last_name()


def _labelled(shared: Path) -> Iterator[Example]:
    seen: set[str] = set()
    for path, xml in archive_files(shared, "grobid-name").items():
        for author in elements(xml, "author") if "/header/" in path else ():
            pieces = _pieces(author)
            item = example(f"{path}{len(seen)}", pieces, byline_tokens)
            if "surname" in item.labels and item.text not in seen:
                seen.add(item.text)
                yield item


def _label(element: etree._Element) -> str:
    name = etree.QName(element).localname
    return "person" if name == "persName" else _LABELS.get(name, OTHER)


def _pieces(author: etree._Element) -> Pieces:
    """A byline's pieces, with markers as the parser gets them and each name's start marked."""
    for person in author.iter("{*}persName"):
        person.text = "\ue000" + (person.text or "")
    pieces: Pieces = []
    opening, parts = True, set[str]()
    for label, text in marked_up(author, _label):
        opening = opening or "\ue000" in text
        if label == "marker":
            pieces.append((OTHER, "†"))
        elif label in ("given", "surname"):
            # Some files leave out `persName`: there, a name ends once it has both parts.
            if opening or (len(parts) == 2 and pieces[-1][1].strip()):
                parts, label = {label}, OPENS + label
            else:
                parts.add(label)
            opening = False
            pieces.append((label, text + " "))
        else:
            pieces.append((label if label == "suffix" else OTHER, text.replace("\ue000", "")))
    return pieces

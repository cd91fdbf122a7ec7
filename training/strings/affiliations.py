"""Trains the affiliation parser."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from csx_tei.parsing.affiliations import affiliation_features
from csx_tei.parsing.tagger import OPENS
from csx_tei.parsing.tokens import tokenize
from faker import Faker
from lxml import etree

from .examples import (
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

_LABELS = {
    "institution": OPENS + "institution",
    "department": OPENS + "department",
    "laboratory": OPENS + "laboratory",
    "orgName": OPENS + "institution",
    "addrLine": "street",
    "postBox": "street",
    "postCode": "post_code",
    "settlement": "city",
    "region": "region",
    "country": "country",
    "marker": "marker",
}
KINDS = {
    "institution": "I",
    "department": "D",
    "laboratory": "D",
    "street": "S",
    "city": "C",
    "region": "R",
    "country": "N",
}
MIN_SOURCES = 3
SETTINGS = {"c1": 0.05, "c2": 0.2, "max_iterations": 100, "feature.possible_transitions": True}
_COUNTRY_DRAWS = 1200


def labelled_affiliations(shared: Path) -> list[tuple[str, Pieces]]:
    """Each distinct affiliation without its marker, beside the name of its file."""
    distinct = {}
    for path, xml in archive_files(shared, "grobid-affiliation").items():
        for element in elements(xml, "affiliation"):
            pieces = [
                (label, text.replace("\n", " ") + " " * (label != OTHER))
                for label, text in marked_up(element, _label)
                if label != "marker"
            ]
            distinct["".join(text for _, text in pieces)] = (path, pieces)
    return list(distinct.values())


def affiliation_examples(labelled: list[tuple[str, Pieces]], seed: int) -> list[Example]:
    return [example(*item, tokenize) for item in (*labelled, *_moved_abroad(labelled, seed))]


def train_affiliations(examples: list[Example], models: Path) -> None:
    fit(
        examples,
        WordCounts(examples, KINDS),
        affiliation_features,
        models / "affiliations",
        min_sources=MIN_SOURCES,
        settings=SETTINGS,
    )


def _label(element: etree._Element) -> str | None:
    return _LABELS.get(element.get("type", "")) or _LABELS.get(etree.QName(element).localname)


def _moved_abroad(labelled: list[tuple[str, Pieces]], seed: int) -> Iterator[tuple[str, Pieces]]:
    """Affiliations with another country's name, since the labelled ones name only a few dozen."""
    random, fake = Random(seed), Faker("en_US")
    fake.seed_instance(seed)
    with_country = [item for item in labelled if any(label == "country" for label, _ in item[1])]
    for source, pieces in random.choices(with_country, k=_COUNTRY_DRAWS):
        country = fake.country().partition(" (")[0]
        yield source, [(label, country + " " if label == "country" else t) for label, t in pieces]

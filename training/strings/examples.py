"""Labelled strings, and how they become a lexicon and a CRF."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import pycrfsuite
from csx_tei.parsing.tagger import OPENS, Features, Lexicon, Word
from csx_tei.parsing.tokens import Token
from lxml import etree

from ..archives import read_archive

# Consecutive stretches of one string, each as (label, text).
Pieces = list[tuple[str, str]]
OTHER = "other"
FOLDS = 5
# A word is of each kind that accounts for this share of its uses.
MIN_KIND_SHARE = 0.2


@dataclass
class Example:
    """Labelled tokens. Examples made from the same work or person share a `source`."""

    source: str
    text: str
    tokens: list[Token]
    labels: list[str]

    @property
    def fold(self) -> int:
        return zlib.crc32(self.source.encode()) % FOLDS


def archive_files(shared: Path, name: str) -> dict[str, bytes]:
    return read_archive(shared / "training" / f"{name}.tar.xz")


def elements(xml: bytes, name: str) -> Iterator[etree._Element]:
    root = etree.fromstring(xml, etree.XMLParser(recover=True, remove_comments=True))
    return root.iter(f"{{*}}{name}")


def marked_up(
    element: etree._Element, label_of: Callable[[etree._Element], str | None], label: str = OTHER
) -> Pieces:
    """An element's text in pieces. Where `label_of` gives `None`, the outer label holds."""
    pieces = [(label, element.text or "")]
    for child in element:
        if etree.QName(child).localname == "lb":
            pieces.append((label, "\n"))
        else:
            pieces += marked_up(child, label_of, label_of(child) or label)
        pieces.append((label, child.tail or ""))
    return [(name, text if text == "\n" else text.replace("\n", " ")) for name, text in pieces]


def example(source: str, pieces: Pieces, tokenize: Callable[[str], list[Token]]) -> Example:
    """Tokens labelled by the piece they start in. `OPENS` stays on a piece's first token only."""
    text = ""
    owners: list[int] = []
    for index, (_, piece) in enumerate(pieces):
        for character in piece.replace("\t", " "):
            if character != " " or text[-1:] not in ("", " ", "\n"):
                text += character
                owners.append(index)
    tokens = tokenize(text)
    found = [owners[token.start] for token in tokens]
    labels = [
        pieces[owner][0].removeprefix(OPENS) if owner == previous else pieces[owner][0]
        for previous, owner in zip([-1, *found], found, strict=False)
    ]
    return Example(source, text, tokens, labels)


class WordCounts:
    """In how many sources each word is used, by kind of field and by fold."""

    def __init__(self, examples: Iterable[Example], kinds: Mapping[str, str]) -> None:
        uses = {
            (token.word.lower(), kinds.get(label.removeprefix(OPENS), "O"), item.source, item.fold)
            for item in examples
            for token, label in zip(item.tokens, item.labels, strict=True)
            if token.word.replace("-", "").replace("_", "").isalpha() or token.word == "&"
        }
        self._counts = Counter((word, kind, fold) for word, kind, _, fold in uses)

    def lexicon(self, min_sources: int, without_fold: int | None = None) -> Lexicon:
        by_word: dict[str, Counter[str]] = defaultdict(Counter)
        for (word, kind, fold), count in self._counts.items():
            if fold != without_fold:
                by_word[word][kind] += count
        kinds = {}
        for word, counts in by_word.items():
            if counts.total() >= min_sources:
                ranked = sorted(counts, key=lambda kind: (-counts[kind], kind))
                usual = [k for k in ranked[1:3] if counts[k] >= MIN_KIND_SHARE * counts.total()]
                kinds[word] = ranked[0] + "".join(sorted(usual))
        return Lexicon(kinds)


def fit(
    examples: Sequence[Example],
    counts: WordCounts,
    features: Callable[[Sequence[Word]], Features],
    target: Path,
    *,
    min_sources: int,
    settings: Mapping[str, float],
) -> None:
    """Write `target`.crfsuite and `target`.words.

    Each example is described by a lexicon made without its own fold, so that the model meets
    unknown and misleading words as often as it will in use.
    """
    lexicons = [counts.lexicon(min_sources, fold) for fold in range(FOLDS)]
    trainer = pycrfsuite.Trainer("lbfgs", dict(settings), verbose=False)
    for item in examples:
        if item.tokens:
            trainer.append(features(lexicons[item.fold].words(item.tokens)), item.labels)
    trainer.train(str(target.with_suffix(".crfsuite")))
    by_kind = defaultdict(list)
    for word, kind in sorted(counts.lexicon(min_sources).kinds.items()):
        by_kind[kind].append(word)
    lines = (" ".join([kind, *words]) + "\n" for kind, words in sorted(by_kind.items()))
    target.with_suffix(".words").write_text("".join(lines), encoding="utf-8")

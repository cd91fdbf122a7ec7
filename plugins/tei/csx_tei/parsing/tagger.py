"""What the three parsers share: word features, and a CRF with its lexicon."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import pycrfsuite

from .tokens import Token, plain_marks, shape

MODELS = Path(__file__).parent.parent / "models"
CACHED_WORDS = 20_000
UNKNOWN = "?"
# A label that starts with this opens a field; without it, the field goes on.
OPENS = "^"

Features = list[list[bytes]]


@dataclass(slots=True)
class Word:
    """What is known of one token, and the features it gives to itself and its neighbours."""

    lower: str
    shape: str
    kind: str
    lead: str
    trail: str
    own: list[bytes]
    as_previous: list[bytes]
    as_next: list[bytes]
    as_second_previous: bytes
    as_second_next: bytes


_EDGE = Word("", "", "", "", "", [], [b"first"], [b"last"], b"near-first", b"near-last")
_marks = lru_cache(maxsize=CACHED_WORDS)(plain_marks)


def encoded(features: str) -> list[bytes]:
    """Space-separated features in the form that CRFsuite takes without converting."""
    return features.encode().split(b" ")


class Lexicon:
    """Common words, each with letters for the kinds of field in which it is usually found."""

    def __init__(self, kinds: Mapping[str, str]) -> None:
        self.kinds = kinds
        self.describe = lru_cache(maxsize=CACHED_WORDS)(self._describe)

    @classmethod
    def read(cls, path: Path) -> "Lexicon":
        """Each line of the file is a kind followed by its words."""
        kinds: dict[str, str] = {}
        for line in path.read_text(encoding="utf-8").splitlines():
            kind, *words = line.split()
            kinds |= dict.fromkeys(words, kind)
        return cls(kinds)

    def words(self, tokens: Sequence[Token]) -> list[Word]:
        describe = self.describe
        return [describe(lead, word, trail) for lead, word, trail, _, _ in tokens]

    def _describe(self, lead: str, word: str, trail: str) -> Word:
        lower, form, lead, trail = word.lower(), shape(word), _marks(lead), _marks(trail)
        kind = self.kinds.get(lower, UNKNOWN)
        # A word outside the lexicon never reaches a model: only its ending does.
        name = lower if kind != UNKNOWN else f"~{lower[-3:]}" if lower.isalpha() else form.upper()
        look = f"{lead}{form}{trail}"
        f = encoded(
            f"w{name} l{look} k{kind}{form} m{kind[0]}{trail} -w{name} -l{look}"
            f" -k{kind}{trail[-1:]} +w{name} +l{look} +k{kind[0]} --{look} ++{form}"
        )
        return Word(lower, form, kind, lead, trail, f[:4], f[4:7], f[7:10], f[10], f[11])


def window_features(words: Sequence[Word]) -> Features:
    """For each word, its own features and those of two neighbours on each side."""
    padded = [_EDGE, _EDGE, *words, _EDGE, _EDGE]
    return [
        [*word.own, *left.as_previous, *right.as_next, far.as_second_previous, end.as_second_next]
        for far, left, word, right, end in zip(
            padded, padded[1:], words, padded[3:], padded[4:], strict=False
        )
    ]


class Model:
    """A trained CRF and the lexicon that its features were made with."""

    def __init__(self, folder: Path, name: str) -> None:
        self.lexicon = Lexicon.read(folder / f"{name}.words")
        self._tagger = pycrfsuite.Tagger()
        self._tagger.open(str(folder / f"{name}.crfsuite"))
        # The tagger holds the current sequence between calls.
        self._lock = threading.Lock()

    def tag(self, features: Features) -> tuple[list[str], float]:
        """The likeliest labels, and their probability."""
        with self._lock:
            labels: list[str] = self._tagger.tag(features)
            return labels, self._tagger.probability(labels)


@cache
def shipped_model(name: str) -> Model:
    return Model(MODELS, name)


def runs(tokens: list[Token], labels: Sequence[str]) -> Iterator[tuple[str, list[Token]]]:
    """Each field in order, as its label and its tokens."""
    start = 0
    for end, following in enumerate([*labels[1:], OPENS], 1):
        if labels and following != (label := labels[start].removeprefix(OPENS)):
            yield label, tokens[start:end]
            start = end

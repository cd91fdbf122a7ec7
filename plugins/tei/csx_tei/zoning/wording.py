"""What the words of each line say about it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import repeat

import numpy as np

from csx_core.scholarly.layout import Flags, Floats, Ints

from .. import cues

MAX_CACHED_TOKENS = 300_000
MAX_SHAPE = 7
SUFFIX_LENGTH = 3
EDGE_MARKS = "\"'()[]{}.,:;!?*†‡“”‘’«»0123456789"
YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
RUNS = re.compile(r"(.)\1+")
CUES = (
    *(cues.ABSTRACT_LABEL, cues.KEYWORDS_LABEL, cues.BIBLIOGRAPHY_LABEL, cues.THANKS_LABEL),
    *(cues.OPENING_LABEL, cues.SECTION_LABEL, cues.APPENDIX_LABEL),
    *map(cues.caption, (cues.FIGURE, cues.TABLE, cues.LISTING)),
)
IDEOGRAPHS = re.compile("[\u3040-\u30ff\u4e00-\u9fff]{1,2}")
WIDE_MARKS = str.maketrans({"。": ". ", "．": ". ", "，": ", ", "、": ", ", "；": "; ", "：": ": "})
CUE_REACH = 40  # characters
HEADING_REST = 12  # characters that a cue may leave over and still be the whole line


class _Classes(dict[int, str]):
    def __missing__(self, code: int) -> str:
        c = chr(code)
        kind = "9" if c.isdigit() else "X" if c.isupper() else "x" if c.isalpha() else c
        self[code] = kind
        return kind


_CLASSES = _Classes()


def describe(token: str) -> tuple[str, str, str]:
    """A token's word, the word's ending, and its shape, such as `Xx,` or `[9]`."""
    word = token.strip(EDGE_MARKS).lower()
    classes = token.translate(_CLASSES)
    if "@" in token:
        shape = "@"
    elif classes.isalpha():
        shape = classes[:2] + classes[2:][-1:]
    else:
        if "9999" in classes:
            classes = YEAR.sub("\0", token).translate(_CLASSES).replace("\0", "Y")
        shape = RUNS.sub(lambda run: run[1] * (2 if run[1] == "X" else 1), classes)
    if len(shape) > MAX_SHAPE:
        shape = f"{shape[:3]}…{shape[-1]}"
    return word, f"-{word[-SUFFIX_LENGTH:]}", f" {shape}"


def outline(shape: str) -> str:
    """A shape too rare to list still tells something by how it begins and ends."""
    return f"{shape[:2]}…{shape[-1]}"


class Vocabulary(dict[str, int]):
    """Maps a token to its rows in the embedding table, packed as `word << 16 | shape`."""

    def __init__(self, entries: Sequence[str]) -> None:
        self._rows = {entry: row for row, entry in enumerate(entries, 1)}

    def __missing__(self, token: str) -> int:
        if len(self) > MAX_CACHED_TOKENS:
            self.clear()
        word, ending, shape = describe(token)
        rows = self._rows
        shape_row = rows.get(shape) or rows.get(outline(shape), 0)
        self[token] = packed = (rows.get(word) or rows.get(ending, 0)) << 16 | shape_row
        return packed


@dataclass
class Wording:
    """Embedding rows for all tokens, how many each line has, and features for each line."""

    words: Ints
    shapes: Ints
    counts: Ints
    features: Floats

    def take(self, kept: Flags) -> "Wording":
        tokens = np.repeat(kept, self.counts)
        return Wording(
            self.words[tokens], self.shapes[tokens], self.counts[kept], self.features[kept]
        )


def read_wording(texts: list[str], vocabulary: Vocabulary) -> Wording:
    printed, text = texts, " ".join(texts)
    if IDEOGRAPHS.search(text):
        texts = [_as_words(line) for line in texts]
        text = " ".join(texts)
    tokens = text.split(" ")
    packed = np.fromiter(map(vocabulary.__getitem__, tokens), np.int64, len(tokens))
    counts = np.fromiter(map(str.count, texts, repeat(" ")), np.int64, len(texts)) + 1
    lengths = np.fromiter(map(len, texts), np.float32, len(texts))
    features = [np.log(lengths) / 3, np.log(counts) / 2, counts == 1, *_cue_features(printed)]
    return Wording(packed >> 16, packed & 0xFFFF, counts, np.array(features, np.float32).T)


def _as_words(line: str) -> str:
    """Chinese or Japanese as the network knows text: unknown words, with spaces and stops."""
    spaced = " ".join(IDEOGRAPHS.sub("qqqqq ", line).translate(WIDE_MARKS).split())
    return spaced.replace(" .", ".").replace(" ,", ",") or line


_ANY_CUE = re.compile(
    "|".join(f"(?i:{cue.pattern.replace('?P<number>', '')})" for cue in CUES[:7])
    + "|"
    + "|".join(cue.pattern.replace("?P<number>", "") for cue in CUES[7:])
)


def _cue_features(texts: list[str]) -> list[Floats]:
    opens, whole = np.zeros((2, len(CUES), len(texts)), np.float32)
    for row, text in enumerate(texts):
        # A cue in lower case is the middle of a sentence, unless it is set in small capitals.
        if len(text) > 1 and not (text[0].islower() and len(text) > 20) and _ANY_CUE.match(text):
            for kind, cue in enumerate(CUES):
                if found := cue.match(text[:CUE_REACH]):
                    labelled = not found[0].rstrip()[-1].isalnum()
                    opens[kind, row] = 1 if labelled else 0.5
                    whole[kind, row] = len(text) - found.end() <= HEADING_REST * (kind > 2)
    position = np.arange(len(texts))
    announced = np.maximum(whole, opens == 1)[:7] > 0
    last = np.maximum.accumulate(np.where(announced, position, -1), axis=1)
    since = np.where(last >= 0, 1 / np.log2(position - last + 4) * 2, 0)
    latest = (last == last.max(axis=0)) & (last >= 0)
    ahead = announced.any(axis=1, keepdims=True) & (last < 0)
    return [*opens, *whole, *since, *latest, *ahead[:5]]

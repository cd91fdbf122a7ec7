"""Finds which of many terms occur in a passage, without a scan for each."""

import re
import string
from collections import defaultdict

# Digits go too: affiliation marks and section numbers touch the words beside them.
_BREAKS = (string.punctuation + string.digits + string.whitespace).encode()
TO_SPACES = bytes.maketrans(_BREAKS, b" " * len(_BREAKS))
WIDE_BREAKS = "’‘“”«»–—∗†‡·：\u00a0\u3000"
IDEOGRAPH = re.compile("[\u3040-\u9fff\uac00-\ud7a3]")


def _words(text: str) -> list[bytes]:
    for mark in WIDE_BREAKS:
        text = text.replace(mark, " ")
    return text.lower().encode(errors="replace").translate(TO_SPACES).split()


class Passage:
    """Lower-case words. `ideographic` says that some are written without spaces between."""

    def __init__(self, text: str, ideographic: bool) -> None:
        self.words = _words(text)
        self.distinct = set(self.words)
        self.spaced = b" " + b" ".join(self.words) + b" "
        self.unspaced = b"".join(self.words) if ideographic else b""


class Terms:
    """Words and phrases, given with commas between them."""

    def __init__(self, listing: str) -> None:
        self.words = set()
        self.phrases: dict[bytes, list[tuple[set[bytes], bytes]]] = defaultdict(list)
        self.ideographic = []
        for term in listing.split(","):
            words = _words(term)
            if IDEOGRAPH.search(term):
                self.ideographic.append(b"".join(words))
            elif len(words) == 1:
                self.words.add(words[0])
            else:
                self.phrases[words[0]].append((set(words), b" " + b" ".join(words) + b" "))
        self.openers = set(self.phrases)

    def _candidates(self, passage: Passage) -> list[bytes]:
        return [
            phrase
            for opener in self.openers & passage.distinct
            for words, phrase in self.phrases[opener]
            if words <= passage.distinct
        ]

    def found(self, passage: Passage) -> int:
        """How many different terms occur."""
        spaced = len(self.words & passage.distinct)
        spaced += sum(phrase in passage.spaced for phrase in self._candidates(passage))
        if not passage.unspaced:
            return spaced
        return spaced + sum(term in passage.unspaced for term in self.ideographic)

    def rate(self, passage: Passage) -> float:
        """How many words in a thousand are among the single words."""
        count = sum(map(passage.words.count, self.words & passage.distinct))
        return 1000 * count / max(len(passage.words), 1)

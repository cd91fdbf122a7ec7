"""Decides how each line joins the next, from how the document spells its words elsewhere."""

import re

import numpy as np

from csx_core.scholarly.layout import Ending, Layout, Role

HYPHENS = "-‐‑"
PUNCTUATION = bytes.maketrans(b'.,;:!?()[]"/', b" " * 12)
LAST_WORD = re.compile(r"[\w-]*$")
FIRST_WORD = re.compile(r"[\w-]*")
ADDRESS = re.compile(r"https?:|www\.|10\.\d{4,}/|@")
UNSPACED_SCRIPT = re.compile("[\u2e80-\u9fff\uff00-\uffef]")
# A word may run on past a footnote, a figure or a page turn.
MAX_LINES_BETWEEN = 60
CONJUNCTIONS = {"and", "or", "und", "oder"}
COMPOUND_HEADS = {"self", "well", "non", "cross", "long", "short", "high", "low", "half", "two"}
PREFIXES = {"over", "under", "inter", "with", "there", "where", "through", "micro", "counter"}
COMPOUND_TAILS = {
    *("based", "related", "specific", "dependent", "induced", "mediated", "associated", "driven"),
    *("free", "like", "term", "scale", "level", "aware", "oriented", "known", "up", "of", "to"),
}


def mark_endings(layout: Layout, texts: list[str]) -> None:
    lines = layout.lines
    vocabulary = set(layout.text.lower().encode().translate(PUNCTUATION).split())
    rows = np.flatnonzero(lines.role == Role.TEXT).tolist()
    block, size = lines.block.tolist(), lines.size.tolist()
    for place, row in enumerate(rows):
        text = texts[row]
        if text[-1] in HYPHENS and len(text) > 1 and text[-2] != " ":
            following = rows[place + 1 : place + MAX_LINES_BETWEEN]
            if following and block[following[0]] != block[row]:
                following = [
                    other
                    for other in following
                    if abs(size[other] - size[row]) < 0.3 and texts[other][0].islower()
                ] or following
            lines.ending[row] = Ending.TIGHT
            if following and not ADDRESS.search(text.rpartition(" ")[2]):
                head, tail = _word(LAST_WORD, text[-30:-1]), _word(FIRST_WORD, texts[following[0]])
                lines.ending[row] = _ending(head, tail, vocabulary)
        elif text[-1] > "\u2012" and (
            (text[-1] in "–—" and text[-2:-1] != " ") or UNSPACED_SCRIPT.match(text[-1])
        ):
            lines.ending[row] = Ending.TIGHT


def _word(pattern: re.Pattern[str], text: str) -> str:
    found = pattern.search(text)
    return found[0] if found else ""


def _ending(head: str, tail: str, vocabulary: set[bytes]) -> Ending:
    def occurs(word: str) -> bool:
        return word.lower().encode() in vocabulary

    if not (head[-1:].isalpha() and tail[:1].isalpha()) or occurs(f"{head}-{tail}"):
        return Ending.TIGHT
    if occurs(head + tail):
        return Ending.BROKEN
    if tail in CONJUNCTIONS:  # "pre- and post-"
        return Ending.SPACE
    if tail[0].isupper() != head[-1].isupper():
        return Ending.TIGHT
    last, first = head.rpartition("-")[2], tail.partition("-")[0]
    if occurs(last + first):
        return Ending.BROKEN
    compound = last.lower() in COMPOUND_HEADS or first in COMPOUND_TAILS or len(last) == 1
    if compound or (len(last) >= 4 and len(first) >= 5 and occurs(last) and last not in PREFIXES):
        return Ending.TIGHT
    return Ending.BROKEN

"""The numbers, letters and signs that tie authors to their affiliations."""

import re
import unicodedata

from ..sheet import Passage, Sheet, Span

SIGNS = "*∗⋆★†‡§¶#∥‖¤⁎✉♠♣♦♢♡♥♮♯♭◇◆△▽□○⋄"
UNICODE_SUPERSCRIPTS = "¹²³⁰⁴-⁹ªᵃ-ᶻ"
MARK = re.compile(r"(\d+) ?[-–] ?(\d+)|\d+|[IVX]+|([^\s,;()\[\]\d/.·])\3*")
PLAIN_MARKS = re.compile(rf"[{SIGNS}{UNICODE_SUPERSCRIPTS}]+(?:,[{SIGNS}{UNICODE_SUPERSCRIPTS}]+)*")
MAX_RANGE = 20
WIDE_GAP = 0.9  # ems; names in a row may have nothing else between them


def split_marks(text: str) -> list[str]:
    marks: list[str] = []
    for mark in MARK.finditer(unicodedata.normalize("NFKC", text).replace("∗", "*")[:200]):
        if mark[1] and 0 < int(mark[2]) - int(mark[1]) < MAX_RANGE:
            marks += map(str, range(int(mark[1]), int(mark[2]) + 1))
        else:
            marks.append(mark[0])
    return marks


def mark_spans(passage: Passage) -> list[Span]:
    """Superscripts and signs, with those that adjoin taken together."""
    spans: list[Span] = []
    plain = (mark.span() for mark in PLAIN_MARKS.finditer(passage.text))
    for start, end in sorted([*passage.raised(), *plain]):
        if spans and passage.text[spans[-1][1] : start].strip(" ") in ("", ","):
            previous = spans.pop()
            start, end = previous[0], max(end, previous[1])
        spans.append((start, end))
    return spans


def lined_passage(sheet: Sheet, rows: list[int]) -> Passage:
    """The rows' text with a newline at the end of each line and at each wide gap within one."""
    parts = []
    words = sheet.layout.words
    for row in rows:
        text, own = sheet.joinable[row], sheet.words(row)
        gaps = words.left[own][1:] - words.right[own][:-1]
        for start in words.start[own][1:][gaps > WIDE_GAP * sheet.size[row]].tolist():
            at = start - sheet.offset[row] - 1
            if text[at] == " ":
                text = f"{text[:at]}\n{text[at + 1 :]}"
        parts.append(f"{text[:-1]}\n" if text.endswith(" ") else text)
    passage = Passage(sheet, rows, parts.copy())
    passage.text = "".join(parts).rstrip("\n")
    return passage

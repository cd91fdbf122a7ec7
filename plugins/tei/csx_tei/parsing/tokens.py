"""Cuts a string into words, each carrying the punctuation around it."""

import re
from typing import NamedTuple

_LETTER = r"[^\W\d_]"
_CAPITAL = "[A-ZÀ-ÖØ-ÞĆČĐİŁŚŞŠŻŽА-Я]"
_PART = r"[\w\u0300-\u036f]+"
_OPENER = r"""(?:[(\[{“‘«„]\s?|(?<![\w.,?!])["'`]{1,2}(?=\w))"""
_INITIALS = rf"{_CAPITAL}(?:(?:\. ?[-‐]? ?|[-‐]){_CAPITAL}(?![\w'’]))+(?![-‐]\w)"
_PAGE = r"[A-Za-z]{0,2}\d{1,9}[A-Za-z]?"
_NUMBER_RANGE = rf"{_PAGE}\s?[-‐‑‒–—−]{{1,2}}\s?{_PAGE}(?![-\w])"
_WORD = rf"{_INITIALS}|{_NUMBER_RANGE}|{_PART}(?:[-‐‑'’]{_PART})*|&"
_TOKEN = re.compile(rf"({_OPENER}{{0,3}})({_WORD})((?:(?!{_OPENER}{{1,3}}\w)[^\w&])*)")

_MARKS = str.maketrans(
    dict.fromkeys("“”„«»‘’'`", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("*∗‡§¶⋆#", "†")
    | dict.fromkeys("•·|", ";")
    | {"，": ",", "；": ";", "：": ":", "。": ".", "、": ",", "（": "(", "）": ")", " ": None}
)
_UNKNOWN_MARK = re.compile(r'[^-.,;:?!()\[\]{}"/†@\n]+')
_REPEATED = re.compile(r"(.)\1+", re.DOTALL)
_SHAPES = re.compile(
    r"(?P<year>(?:1[89]\d|20[0-4])\d[a-z]?)"
    r"|(?P<years>(?:19|20)\d\d ?[-‐‑‒–—−] ?(?:19|20)\d\d)"
    r"|(?P<d1>\d)|(?P<d2>\d\d)|(?P<d3>\d{3})|(?P<d4>\d{4})|(?P<d5>\d+)"
    r"|(?P<dayrange>[0-3]?\d ?[-‐‑‒–—−]+ ?[0-3]?\d)"
    rf"|(?P<range>{_NUMBER_RANGE}|\d+e\d+)"
    r"|(?P<ordinal>\d+(?:st|nd|rd|th|e|ème|a|ª|º))"
    r"|(?P<enumber>[A-Za-z]{1,4}\d{3,})"
    rf"|(?P<initial>{_CAPITAL})|(?P<initials>{_INITIALS})"
)
YEAR = re.compile(r"(?<!\d)(?:1[5-9]|20)\d\d(?!\d)")


class Token(NamedTuple):
    """A word at `text[start:end]`, with the marks that open and follow it."""

    lead: str
    word: str
    trail: str
    start: int
    end: int


def tokenize(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    """The tokens of `text[start:end]`. Runs of initials and ranges of numbers are one word."""
    matches = _TOKEN.finditer(text, start, len(text) if end is None else end)
    # A named tuple's own constructor is a Python call, which would double the time taken here.
    return [tuple.__new__(Token, match.groups() + match.span(2)) for match in matches]


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def plain_marks(marks: str) -> str:
    """Punctuation reduced to a small alphabet, without spaces or repeats."""
    return _REPEATED.sub(r"\1", _UNKNOWN_MARK.sub("", marks.translate(_MARKS)))[:3]


def shape(word: str) -> str:
    """A name for the kind of word: `year`, `initials`, `Aa`, `AAA` and so on."""
    if not word.isalpha() or len(word) == 1:
        if match := _SHAPES.fullmatch(word):
            return str(match.lastgroup)
        if any(map(str.isdigit, word)):
            return "9a" if word[0].isdigit() else "a9"
    if word.isupper():
        return "A" * min(len(word), 4)
    if word.islower():
        return "aa" if len(word) > 1 else "a"
    if word.istitle():
        return "Aa" if len(word) > 4 else "Ab"
    return "AaA" if word[0].isupper() else "aA"


def tidy(text: str) -> str:
    """A field's text on one line, without the punctuation that parted it from its neighbours."""
    return " ".join(text.split()).strip(" ,;:")


def span_text(text: str, tokens: list[Token]) -> str:
    """The text from the first to the last of `tokens`, with its own brackets and quotes closed."""
    first, last = tokens[0], tokens[-1]
    inner = text[first.start : last.end]
    has_marks = first.lead or last.trail.strip(" .,")
    for opener, closer in ("()", "[]", "“”", "‘’", "«»", '""') if has_marks else ():
        if opener in first.lead and closer in inner and opener not in inner.partition(closer)[0]:
            inner = opener + inner
        if closer in last.trail and (
            inner.count(opener) > inner.count(closer) or (opener == closer and inner.count('"') % 2)
        ):
            inner += closer
    if last.trail[:1] in ("?", "!", "+", "#", "*", "%") and inner[-1] == last.word[-1]:
        inner += last.trail[: 2 if last.trail.startswith("++") else 1]
    return tidy(inner)

"""Callouts that quote an entry's label: `[3]`, `(3)`, a raised 3, or `[Vos09]`."""

import re

from csx_core.scholarly import Reference

from ..paper import Callout
from ..sheet import Passage

DASH = r" ?(?:[-‐‑‒–—−~]{1,2}) ?"
BRACKETS = re.compile(rf"\[([^\[\]]{{1,300}})\](?:{DASH}\[(\d{{1,4}})\])?")
PARENTHESES = re.compile(
    rf"\((?:(?:see|e\.g\.|refs?\.?),? )*(\d[\d ,;‐‑‒–—−-]{{0,200}})\)(?:{DASH}\((\d{{1,4}})\))?"
)
ITEM = re.compile(rf"(\d{{1,4}})(?:[a-z]\b)?(?:{DASH}(\d{{1,4}}))?")
NUMBER_LIST = re.compile(
    r"(?:(?:see|e\.g\.|cf\.|refs?\.?|also),? )* ?"
    rf"((?:{ITEM.pattern}(?: ?[,;] ?(?:and )?| and | |$))+)"
)
LOCATOR = re.compile(r"(?:pp?\.|[A-Z§]|[a-z]{3})")
KEY = re.compile(r"[^,;\s][^,;]*")
NOT_KEY = re.compile(r"[\W_]+")
NUMBERED_THING = re.compile(
    r"(?i)\b(?:eqs?|eqn|equations?|formula|inequality|condition|constraints?|steps?|item|case"
    r"|property|problem|model|by|from|into)\.? ?$"
)
# What an exponent follows: a number, a unit, or a letter that stands for a quantity.
BASE = re.compile(
    r"(?:(?<![^\W\d_])(?:[^\W\d_]|[kcmµμnd]m|ft|kg|sec|min|cos|sin|log|[Cc]hi|sp)|(?<![\w.-])\d{1,3}(?:\.\d+)?|[×x]\s?10)$"
)
INDEXED = re.compile(r"(?<![\w'’.])[a-z]$")  # as in x[1]
MAX_RANGE = 100
MAX_MISSED = 2  # entries at the end of the list that were not found
LOOK_BACK = 14  # characters


class Labels:
    def __init__(self, references: list[Reference]) -> None:
        self._index: dict[str, int] = {}
        for index, reference in enumerate(references):
            if reference.label:
                self._index.setdefault(NOT_KEY.sub("", reference.label), index)
        self._numeric = all(map(str.isdecimal, self._index))
        numbers = map(int, self._index) if self._numeric else ()
        self._limit = max(numbers, default=0) + MAX_MISSED

    def __bool__(self) -> bool:
        return bool(self._index)

    def in_brackets(self, passage: Passage) -> list[Callout]:
        found = []
        for group in BRACKETS.finditer(passage.text):
            if not INDEXED.search(passage.text, max(group.start() - 2, 0), group.start()):
                found += self._group(group) if self._numeric else self._keys(group)
        return found

    def in_parentheses(self, passage: Passage) -> list[Callout]:
        text, found = passage.text, []
        for group in PARENTHESES.finditer(text):
            before = text[max(group.start() - LOOK_BACK, 0) : group.start()]
            # "f(2)" is a function, and "(1) First" at a sentence's start counts off a list.
            is_argument = before[-1:].isalnum() and len(before.rpartition(" ")[2]) < 3
            if before and not (
                is_argument or before.endswith((": ", "; ")) or NUMBERED_THING.search(before)
            ):
                found += self._group(group)
        return found

    def raised(self, passage: Passage) -> list[Callout]:
        text, found = passage.text, []
        for start, end in passage.raised():
            before, after = text[max(start - LOOK_BACK, 0) : start], text[end : end + 2]
            if text[start] in "([" and text[end - 1] in ")]":
                found += self._list(text, start + 1, end - 1, (start, end))
                continue
            is_isotope = before[-1:] in " ([/-" and after[:1].isupper()
            if not is_isotope and not BASE.search(before):
                start += len(text[start:end]) - len(text[start:end].lstrip(",. "))
                end = start + len(text[start:end].rstrip(",.) "))
                found += self._list(text, start, end, (start, end))
        return found

    def _group(self, group: re.Match[str]) -> list[Callout]:
        if group[2] and group[1].isdecimal():
            targets = self._range(group[1], group[2])
            return [Callout(*group.span(), targets)] if targets else []
        return self._list(group.string, *group.span(1), (group.start(), group.end(1) + 1))

    def _list(self, text: str, start: int, end: int, whole: tuple[int, int]) -> list[Callout]:
        """A callout for each item, the first and last taking in the brackets, as Grobid's do."""
        listed = NUMBER_LIST.match(text, start, end)
        if not listed or (listed.end() < end and not LOCATOR.match(text, listed.end(), end)):
            return []
        items = list(ITEM.finditer(text, *listed.span(1)))
        # An interval such as [0, 1] or a count such as (250) cites nothing.
        if any(not 0 < int(item[1]) <= self._limit or item[1][0] == "0" for item in items):
            return []
        edges = [whole[0], *(item.start() for item in items[1:]), whole[1]]
        callouts = [
            Callout(
                left,
                left + len(text[left:right].rstrip()),
                self._range(item[1], item[2] or item[1]),
            )
            for item, left, right in zip(items, edges, edges[1:], strict=False)
        ]
        return [callout for callout in callouts if callout.targets]

    def _range(self, first: str, last: str) -> list[int]:
        last = first[: max(len(first) - len(last), 0)] + last  # "112-4"
        numbers = range(int(first), int(last) + 1)
        if len(numbers) > MAX_RANGE or int(last) > self._limit:
            return []
        return [self._index[key] for key in map(str, numbers) if key in self._index]

    def _keys(self, group: re.Match[str]) -> list[Callout]:
        if (whole := self._index.get(NOT_KEY.sub("", group[1]))) is not None:
            return [Callout(group.start(), group.end(1) + 1, [whole])]
        found = []
        for key in KEY.finditer(group.string, *group.span(1)):
            if (target := self._index.get(NOT_KEY.sub("", key[0]))) is not None:
                first, last = key.start() == group.start(1), key.end() == group.end(1)
                found.append(Callout(key.start() - first, key.end() + last, [target]))
        return found

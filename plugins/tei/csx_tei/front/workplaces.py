"""Cuts the lines of affiliations into single ones."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from itertools import pairwise

from csx_core.scholarly import Box

from ..parsing import parse_affiliation
from ..sheet import Passage, Sheet, Span
from .byline import ORGANISATION
from .contacts import EMAIL
from .marks import SIGNS, lined_passage, mark_spans, split_marks

# A mark on the baseline, as in "1 Department of ..., 2 School of ...".
LEVEL_MARK = re.compile(
    r"(?:^|(?<=[,;.:] )|(?<=\n)|(?<=and )|(?<=\w )(?=\d))"
    r"[(\[]?(\d\d?|[a-z])(?:[).\]:]\s?|\s|(?<=\d))(?=[^\Wa-z\d])"
)
CONTACT = re.compile(
    r"(?i)\(?\b(?:e-?\s?mails?\b|e-mail|tel(?:ephone)?\b(?![ -]aviv)[.: ]|phone|fax\b"
    r"|correspond|orcid|https?:|www\."
    r"|full\slist|these\b|contributed\sequally|reprint\srequest)"
)
LEAD = re.compile(
    r"(?is)^(?:.{0,200}?\b(?:is|are|was|were) (?:also |now |currently )?(?:with|at|in) (?:the )?"
    r"|from (?:the )?|(?:author )?(?:affiliations?|details)\W*|(?:present|current) address\W*)"
)
TRAIL = re.compile(rf"(?:[\s,;.({SIGNS}]|\band\b)+$")
FINISHED = re.compile(r"(?:\w\w|\))\.\s*$|@[^@]*$")
MIN_LETTERS, MAX_LENGTH = 3, 600
MAX_GAP = 1.6  # ems between the lines of one affiliation
MAX_PLAIN_LEAD = len("From the")


@dataclass
class Workplace:
    """`printed` is the whole of its text, which may name the people who work there."""

    text: str
    printed: str
    marks: list[str]
    rows: tuple[int, int]
    box: Box


def read_workplaces(sheet: Sheet, rows: list[int], used_marks: set[str]) -> list[Workplace]:
    if not rows:
        return []
    passage = lined_passage(sheet, rows)
    marked = _leading_marks(passage, used_marks)
    cuts = dict(marked)
    first_marked = marked[0][0] if marked else len(passage.text)
    opened = 0
    for (last, row), offset in zip(pairwise(rows), passage.offsets[1:], strict=False):
        before = bisect_left(marked, (offset, 0))
        opened = max(opened, marked[before - 1][0] if before else 0, offset - MAX_LENGTH)
        so_far = passage.text[opened:offset]
        if _opens_another(sheet, last, row, so_far, in_marked=offset > first_marked):
            cuts.setdefault(offset, offset)
            opened = offset
    cuts.setdefault(0, 0)
    workplaces = []
    for start, end in pairwise([*sorted(cuts), len(passage.text)]):
        printed = passage.text[cuts[start] : end][:MAX_LENGTH]
        text = _cleaned(printed)
        if sum(map(str.isalpha, text)) >= MIN_LETTERS:
            marks = split_marks(passage.text[start : cuts[start]].strip(".:) \n"))
            span = passage.row_at(start), passage.row_at(end - 1)
            box = _around(passage.boxes_of(start, end))
            workplaces.append(Workplace(text, printed, marks, span, box))
    return workplaces


def _leading_marks(passage: Passage, used: set[str]) -> list[Span]:
    text = passage.text

    def leads(start: int, end: int) -> bool:
        after_word = start > 0 and text[start - 1].isalnum()
        following = text[end:].lstrip(" \n)")[:1]
        ordinal = text[start:end] in ("st", "nd", "rd", "th", "o", "a", "e") and after_word
        known = bool(used & set(split_marks(text[start:end])))
        return (
            bool(following) and not ordinal and (known or not after_word) and following not in ",;."
        )

    raised = [span for span in mark_spans(passage) if leads(*span)]
    if any(text[start:end].strip(SIGNS) for start, end in raised):
        return raised
    level: list[Span] = []
    expected = {"1", "a"}
    for mark in LEVEL_MARK.finditer(text):
        if mark[1] in expected and (mark[1] in used or level):
            level.append(mark.span())
            expected = {str(int(mark[1]) + 1) if mark[1].isdigit() else chr(ord(mark[1]) + 1)}
    return sorted([*raised, *level])


def _opens_another(sheet: Sheet, last: int, row: int, so_far: str, *, in_marked: bool) -> bool:
    gap = sheet.top[row] - sheet.bottom[last]
    overlapping = sheet.left[row] < sheet.right[last] and sheet.right[row] > sheet.left[last]
    stacked = sheet.page[row] == sheet.page[last] and overlapping and gap / sheet.size[row] > -1
    if in_marked:
        apart = not stacked or sheet.block[row] != sheet.block[last] or row - last > 1
        return apart and (so_far.rstrip().endswith(".") or _ends_with_country(so_far))
    if not stacked or gap > MAX_GAP * sheet.size[row] or (row - last > 1 and gap > sheet.size[row]):
        return True
    text = sheet.text[row]
    ahead = " ".join(sheet.text[row : row + 2])
    if (lead := LEAD.match(ahead)) and lead.end() > MAX_PLAIN_LEAD and FINISHED.search(so_far):
        return True
    if not ORGANISATION.search(text) or not ORGANISATION.search(so_far) or text[0].islower():
        return False
    return _ends_with_country(so_far)


def _ends_with_country(printed: str) -> bool:
    text = _cleaned(printed[:MAX_LENGTH])
    country = parse_affiliation(text).country
    return bool(country and text.endswith(country)) and not printed.rstrip().endswith(",")


def _cleaned(printed: str) -> str:
    text = LEAD.sub("", printed.strip(" \n).:"))
    text = CONTACT.split(EMAIL.sub("", text))[0]
    return TRAIL.sub("", " ".join(_with_commas(text).split()))


def _with_commas(text: str) -> str:
    """Short lines are the parts of an address; a long one only wraps."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    for index, (line, following) in enumerate(pairwise(lines)):
        unfinished = not line[-1].isalnum() or line.rpartition(" ")[2].islower()
        if "," not in line and not unfinished and not following[0].islower():
            lines[index] += ","
    return " ".join(lines)


def _around(boxes: list[Box]) -> Box:
    own = [box for box in boxes if box.page == boxes[0].page]
    left, top = min(box.x for box in own), min(box.y for box in own)
    right, bottom = max(b.x + b.width for b in own), max(b.y + b.height for b in own)
    return Box(own[0].page, left, top, right - left, bottom - top)

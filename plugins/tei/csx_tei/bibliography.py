"""Cuts the bibliography into entries and has them parsed."""

import re
from collections import Counter
from itertools import pairwise

from csx_core.scholarly import Reference

from .paper import Footnote
from .parsing import parse_references
from .sheet import EVEN, Passage, Sheet
from .zoning import Zone

LABELS = (
    re.compile(r"\[ ?(\d{1,4}) ?\]\.? ?"),
    re.compile(r"(\d{1,4}) ?\.(?!\d) ?|(\d{1,4})\.(?=\d{4} )"),
    re.compile(r"\(?(\d{1,4})\)\.? ?"),
    re.compile(r"(\d{1,4})(?: [-–] | |(?=[^\W\d]))(?![a-z]{4})"),
    re.compile(r"\[([^\[\]]{1,60})\]:? ?"),
)
KEY = re.compile(r"[^\W\d]+ ?\+? ?\d\d[a-z]?")  # Vos09, unlike [Online]
MIN_LABELLED_SHARE = 0.6
MIN_ENTRY_LENGTH = 8
MAX_INTERRUPTION = 40  # lines
YEAR = re.compile(r"(?:1[89]|20)\d\d")
SURE_AGAINST, SURE_FOR = 0.01, 0.999  # how sure the network must be to overrule the indent
# A few lines far from the rest are a bibliography only if the network is sure of them.
MIN_RUN, SURE_OF_SHORT_RUN = 4, 0.95
# The chance of a new entry that a line needs, by what its label says.
WITH_KEY, WITH_SEQUEL, OUT_OF_SEQUENCE = 0.3, 0.1, 0.6
LOOK_AHEAD = 3  # labels
MAX_SKIPPED_NUMBERS = 30
# An indent marks the entries if this share of the steps, and of all lines, bear it out.
MIN_AGREEING_STEPS, MIN_AGREEING_LINES = 0.85, 0.2
MIN_CITING_NOTES, MIN_CITING_SHARE = 2, 0.2
# In ems.
MIN_INDENT, MAX_INDENT = 0.4, 5


def read_bibliography(sheet: Sheet) -> list[Reference]:
    rows = _bibliography_rows(sheet)
    if not rows:
        return []
    likely = [sheet.text[row] for row in rows if sheet.opens(row)]
    matches = {label: sum(bool(label.match(text)) for text in likely) for label in LABELS}
    label = max(LABELS, key=matches.__getitem__)
    labelled = matches[label] > MIN_LABELLED_SHARE * len(likely)
    starts = _labelled_starts(sheet, rows, label) if labelled else _unlabelled_starts(sheet, rows)

    groups: list[list[int]] = []
    for row in rows:
        if row in starts or not groups:
            groups.append([])
        groups[-1].append(row)
    entries = []
    for group in groups:
        printed = label.match(sheet.text[group[0]]) if labelled else None
        passage = sheet.passage(group, printed.end() if printed else 0)
        is_entry = printed or not labelled or YEAR.search(passage.text)
        if is_entry and len(passage.text) >= MIN_ENTRY_LENGTH:
            entries.append((_key(printed) if printed else None, passage))
            sheet.take(group, Zone.REFERENCE)
        else:
            for row in group:
                sheet.zone[row] = Zone.ASIDE
    return _numbered(_parsed(entries))


def cited_in(footnotes: list[Footnote]) -> list[Reference]:
    """The works cited in the footnotes of a paper that has no bibliography."""
    dated = [
        (n.mark, n.paragraph.passage) for n in footnotes if YEAR.search(n.paragraph.passage.text)
    ]
    works = [
        work
        for work in _parsed(dated)
        if work.authors and (work.journal or work.booktitle or work.publisher or work.place)
    ]
    enough = max(MIN_CITING_NOTES, MIN_CITING_SHARE * len(footnotes))
    return _numbered(works) if len(works) >= enough else []


def _parsed(entries: list[tuple[str | None, Passage]]) -> list[Reference]:
    references = parse_references([passage.text.strip() for _, passage in entries])
    for reference, (label, passage) in zip(references, entries, strict=True):
        reference.label, reference.boxes = label, passage.boxes()
    return references


def _numbered(references: list[Reference]) -> list[Reference]:
    for index, reference in enumerate(references):
        reference.id = f"b{index}"
    return references


def _key(label: re.Match[str]) -> str:
    return label[label.lastindex or 0].strip()


def _bibliography_rows(sheet: Sheet) -> list[int]:
    """The lines labelled as references, with gaps in their blocks closed and strays left out."""
    runs: list[list[int]] = []
    for row in sheet.rows_of(Zone.REFERENCE):
        if runs and row - runs[-1][-1] < MAX_INTERRUPTION:
            sheet.extend(runs[-1], row)
        else:
            runs.append([row])
    longest = max(map(len, runs), default=0)
    rows = []
    for run in runs:
        short = len(run) < min(MIN_RUN, longest)
        stray = short and sheet.chances[run, Zone.REFERENCE].mean() < SURE_OF_SHORT_RUN
        for row in run:
            sheet.zone[row] = Zone.ASIDE if stray else Zone.REFERENCE
        rows += [] if stray else run
    return rows


def _labelled_starts(sheet: Sheet, rows: list[int], label: re.Pattern[str]) -> set[int]:
    """Lines that open with the next number; a page or volume may open a line in the same way."""
    found = [(row, _key(match)) for row in rows if (match := label.match(sheet.text[row]))]
    if label is LABELS[-1]:
        return {row for row, key in found if sheet.start[row] > WITH_KEY or KEY.fullmatch(key)}
    starts, expected = set(), 1
    for place, (row, key) in enumerate(found):
        ahead = [(other, int(later)) for other, later in found[place + 1 : place + 1 + LOOK_AHEAD]]
        number, chance = int(key), sheet.start[row]
        if number == expected:
            accept = not any(n == number and sheet.start[r] > chance for r, n in ahead)
        elif any(n == number + 1 for _, n in ahead):
            accept = chance > WITH_SEQUEL
        else:
            accept = chance > OUT_OF_SEQUENCE and number < expected + MAX_SKIPPED_NUMBERS
        if accept:
            starts.add(row)
            expected = number + 1
    return starts


def _unlabelled_starts(sheet: Sheet, rows: list[int]) -> set[int]:
    """One bibliography has one indentation, so the sure entries settle the doubtful ones."""
    shifts = {}
    for last, row in pairwise(rows):
        shift = (sheet.left[row] - sheet.left[last]) / sheet.size[row]
        if sheet.page[row] == sheet.page[last] and MIN_INDENT < abs(shift) < MAX_INDENT:
            shifts[row] = shift < 0
    agreement = Counter(outdented == sheet.opens(row) for row, outdented in shifts.items())
    hanging, votes = agreement.most_common(1)[0] if agreement else (False, 0)
    if votes < max(MIN_AGREEING_STEPS * len(shifts), MIN_AGREEING_LINES * len(rows)):
        return {row for row in rows if sheet.opens(row)}
    # Lines that are level with one another share an indent, which the steps around them reveal.
    levels: list[list[int]] = []
    for last, row in pairwise([rows[0], *rows]):
        level = abs(sheet.left[row] - sheet.left[last]) < MIN_INDENT * sheet.size[row]
        if levels and level and sheet.page[row] == sheet.page[last]:
            levels[-1].append(row)
        else:
            levels.append([row])
    starts: set[int] = set()
    for own, following in pairwise([*levels, [-1]]):
        if own[0] in shifts:
            least = SURE_AGAINST if shifts[own[0]] == hanging else SURE_FOR
        elif following[0] in shifts:
            least = SURE_FOR if shifts[following[0]] == hanging else SURE_AGAINST
        else:
            least = EVEN
        starts.update(row for row in own if sheet.start[row] > least)
        if least == SURE_AGAINST:
            starts.add(own[0])
    return starts

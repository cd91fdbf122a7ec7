"""Reads the list of keywords."""

import re

from csx_core.scholarly import Header

from .. import cues
from ..sheet import Passage, Sheet
from ..zoning import Zone
from .choice import choose

RUN_ON_LABEL = re.compile(rf"(?<=[.)] )(?=[KI])(?i:{cues.KEYWORDS}) ?[:—–]")
BARE_TERM = re.compile(r"[^\d:,;.@]{2,45}")
# Subject codes and the like, which follow the keywords and are set like them.
OTHER_LIST = re.compile(
    r"\b(?:JEL\b|PACS\b|MSC\b|AMS [Ss]ubject|(?:\d{4} )?Mathematics Subject|CCS Concepts"
    r"|General Terms|Categories and Subject|Abbreviations?:)"
)
# In order of trust: a comma also occurs inside keywords that semicolons separate.
SEPARATORS = tuple(
    map(re.compile, (r"[;；·•∙⋅|·\ufffd]| [—–/] ", r"[,，、]", r"\. ", r"\n", r" - |\t"))
)
SIZE_TOLERANCE = 0.6  # points


def read_keywords(sheet: Sheet, header: Header) -> None:
    """Of lists in several languages, takes the one that goes with the abstract."""
    abstract = sheet.rows_of(Zone.ABSTRACT)
    run_on = RUN_ON_LABEL.search(sheet.text[abstract[-1]]) if abstract else None
    runs: list[list[int]] = [[abstract[-1]]] if run_on else []
    for row in sheet.rows_of(Zone.KEYWORDS):
        if _is_mid_sentence(sheet, row):
            sheet.zone[row], sheet.start[row] = Zone.PARAGRAPH, 0
        elif runs and _continues(sheet, runs[-1], row):
            sheet.extend(runs[-1], row)
        else:
            runs.append([row])

    def rank(run: list[int]) -> tuple[bool, bool]:
        return not cues.KEYWORDS_LABEL.match(sheet.text[run[0]]), bool(abstract) and run[
            0
        ] < abstract[0]

    rows = runs[0] if run_on else min(runs, key=rank, default=[])
    while rows and _lists_another(sheet, rows[-1] + 1):
        rows.append(rows[-1] + 1)
    if run_on:
        sheet.taken.remove(abstract[-1])  # the abstract has stopped short of the label
    if rows := choose(sheet, header, "keywords", Zone.KEYWORDS, rows):
        header.keywords = _terms(sheet.passage(rows, run_on.start() if run_on else 0))


def _lists_another(sheet: Sheet, row: int) -> bool:
    """Where keywords stand one to a line, the later ones look like any other small print."""
    if row == len(sheet) or sheet.zone[row] != Zone.ASIDE or row in sheet.taken:
        return False
    last = row - 1
    alike = (sheet.block[row], sheet.font[row]) == (sheet.block[last], sheet.font[last])
    return alike and all(BARE_TERM.fullmatch(sheet.text[own]) for own in (last, row))


def _is_mid_sentence(sheet: Sheet, row: int) -> bool:
    """A line of a paragraph may happen to open with a word such as "Descriptors"."""
    if row == 0 or sheet.zone[row - 1] != Zone.PARAGRAPH:
        return False
    label = cues.KEYWORDS_LABEL.match(sheet.text[row])
    unmarked = label is not None and label[0].rstrip()[-1].isalpha()
    unfinished = sheet.block[row - 1] == sheet.block[row] and sheet.text[row - 1][-1].isalpha()
    return unmarked and unfinished


def _continues(sheet: Sheet, run: list[int], row: int) -> bool:
    last = run[-1]
    alike = abs(sheet.size[row] - sheet.size[last]) < SIZE_TOLERANCE
    alike = alike or bool(cues.KEYWORDS_LABEL.fullmatch(sheet.text[last]))
    near = 0 < row - last <= 2 or sheet.block[row] == sheet.block[last]
    return alike and near and not cues.KEYWORDS_LABEL.match(sheet.text[row])


def _terms(passage: Passage) -> list[str]:
    label = cues.KEYWORDS_LABEL.match(passage.text)
    start = label.end() if label else 0
    other = OTHER_LIST.search(passage.text, start)
    if other:
        passage.sheet.remnants.append(passage.part(other.start()))
    text = passage.text[start : other.start() if other else None].rstrip(" .。")
    breaks = {offset - 1 - start for offset in passage.offsets[1:]}
    lined = "".join("\n" if at in breaks and c == " " else c for at, c in enumerate(text))
    separator = next((s for s in SEPARATORS if s.search(lined)), SEPARATORS[0])
    terms = (" ".join(term.split()).strip(" ,.") for term in separator.split(lined))
    return [term.removeprefix("and ") for term in terms if term]

"""Chooses the abstract, of which a paper may print several in different languages."""

import re
from bisect import bisect_right

from csx_core.scholarly import Header

from .. import cues
from ..language import language_of
from ..paper import Paragraph
from ..sheet import Sheet
from ..zoning import Zone
from .choice import choose
from .keywords import RUN_ON_LABEL

LABEL = cues.opening(cues.ABSTRACT)
COPYRIGHT = re.compile(
    r"(?:Copyright )?(?:©|\([Cc]\) |[Ⓒⓒ]|Crown Copyright) ?(?:19|20)\d\d.{0,250}$"
)
KEYWORDS, OPENING = cues.opening(cues.KEYWORDS), cues.opening(cues.OPENING)
PART = re.compile(
    r"(?=[A-Z])(?i:background|introduction|objectives?|aims?|purpose|(?:materials? and )?methods?"
    r"|methodology|design|results?|(?:principal )?findings|discussion|conclusions?|significance"
    r"|trial registration)(?: ?(?:/|and) ?\w+(?: \w+)?)?(?:[:.]|$| (?=[A-Z]))"
)
CONCLUSION = re.compile(r"(?i)conclusion|discussion")
SOMETHING_ELSE = re.compile(
    r"Abbreviations?:|How to cite|Cite this|Citation:|(?i:plain language|highlights|author summary)"
)
CONTINUATION_NOTICE = re.compile(r"(?i)\(?continued (?:on|from)")
BULLETS = "►▶•▸⇒"
SIZE_TOLERANCE = 0.8  # points
MIN_LENGTH = 60
MAX_INTERRUPTION = 60  # lines; a sidebar or the foot of the first page may come between


def read_abstract(sheet: Sheet, header: Header) -> list[Paragraph]:
    runs: list[list[int]] = []
    for row in sheet.rows_of(Zone.ABSTRACT):
        if CONTINUATION_NOTICE.match(sheet.text[row]):
            continue
        run = next((run for run in runs[:-3:-1] if _continues(sheet, run, row)), None)
        if run:
            sheet.extend(run, row)
        else:
            runs.append([row])

    def merit(run: list[int]) -> float:
        text = sheet.passage(run).text
        native = language_of(text) == header.language
        labelled = bool(_label_length(text))
        sure = float(sheet.chances[run, Zone.ABSTRACT].mean())
        return (
            min(len(text), 500) * sure * (1 + native) * (1 + labelled / 2) * 0.9 ** runs.index(run)
        )

    rows = max(runs[:20], key=merit, default=[])
    announced = _announced(sheet)
    if announced and (not rows or (rows[0] in announced and rows[0] > announced[2])):
        rows = announced
    for run in runs:
        for row in run if run is not rows else ():
            if sheet.chances[row, Zone.PARAGRAPH] > sheet.chances[row, Zone.ASIDE]:
                sheet.zone[row] = Zone.PARAGRAPH
    rows = _completed(sheet, rows) if len(sheet.passage(rows).text) >= MIN_LENGTH else []
    rows, trim = _before_keywords(sheet, rows)
    choose(sheet, header, "abstract", Zone.ABSTRACT, rows)
    paragraphs = _paragraphs(sheet, rows, trim)
    header.abstract = "\n".join(paragraph.passage.text for paragraph in paragraphs) or None
    return paragraphs


def _continues(sheet: Sheet, run: list[int], row: int) -> bool:
    last = run[-1]
    if row - last > MAX_INTERRUPTION:
        return False
    if len(run) == 1 and LABEL.fullmatch(sheet.text[last]):
        return True
    if _label_length(sheet.text[row]) and len(run) > 2 and sheet.start[row] > 0.1:
        return False
    if sheet.block[row] == sheet.block[last]:
        return True
    if sheet.text[row][0] in BULLETS and row - last > 1:  # a box of key points
        return False
    between = [other for other in range(last + 1, row) if not PART.fullmatch(sheet.text[other])]
    if any(sheet.zone[other] in (Zone.HEADING, Zone.TITLE) for other in between):
        return False
    displayed = sum(sheet.zone[other] in (Zone.FLOAT, Zone.CAPTION) for other in between)
    if displayed > 2 and sheet.text[last].endswith("."):
        return False
    subheading = PART.fullmatch(sheet.text[row]) or PART.fullmatch(sheet.text[last])
    if abs(sheet.size[row] - sheet.size[last]) > SIZE_TOLERANCE and not subheading:
        return False
    ahead = " ".join(sheet.text[row : row + 4])
    languages = {language_of(sheet.passage(run).text), language_of(ahead)} - {None}
    return len(languages) < 2 and (sheet.start[row] < 0.7 or not between or bool(PART.match(ahead)))


def _announced(sheet: Sheet) -> list[int]:
    """What stands under the word "Abstract", for when it is set just like the body."""
    front = range(bisect_right(sheet.page, sheet.page[0] + 2) - 3)
    label = next((row for row in front if sheet.text[row].lower() == "abstract"), None)
    if label is None:
        return []
    rows, parts = [label], set[str]()
    size = sheet.size[label + 1 + bool(PART.fullmatch(sheet.text[label + 1]))]
    for row in range(label + 1, min(label + MAX_INTERRUPTION * 2, len(sheet))):
        text, zone = sheet.text[row], sheet.zone[row]
        if PART.fullmatch(text) and (parts or row == label + 1) and text not in parts:
            if parts and OPENING.match(text):
                break
            parts.add(text)
        elif zone in (Zone.HEADING, Zone.RUN_IN, Zone.KEYWORDS):
            break
        elif zone not in (Zone.PARAGRAPH, Zone.ABSTRACT) or abs(sheet.size[row] - size) > 0.3:
            continue
        rows.append(row)
    return rows if len(rows) > 2 else []


def _completed(sheet: Sheet, rows: list[int]) -> list[int]:
    """An abstract ends with a whole sentence, and a structured one has all of its parts."""
    structured = any(PART.match(sheet.text[row]) for row in rows[:3])
    known = set(rows)
    rows = [
        row
        for row in range(rows[0], rows[-1] + 1)
        if row in known or (structured and row + 1 in known and PART.fullmatch(sheet.text[row]))
    ]
    while (row := rows[-1] + 1) < len(sheet) and sheet.zone[row] != Zone.KEYWORDS:
        text, last = sheet.text[row], sheet.text[row - 1]
        alike = abs(sheet.size[row] - sheet.size[row - 1]) < 0.3
        concluded = any(CONCLUSION.match(sheet.text[above]) for above in rows)
        runs_on = sheet.block[row] == sheet.block[row - 1] and (
            text[0].islower() or last[-1].islower()
        )
        has_part = structured and not concluded and PART.match(text) and not OPENING.match(text)
        if (
            not (alike and (runs_on or has_part))
            or KEYWORDS.match(text)
            or SOMETHING_ELSE.match(text)
        ):
            break
        rows.append(row)
    end = next(
        (i for i, row in enumerate(rows) if i > 1 and SOMETHING_ELSE.match(sheet.text[row])), None
    )
    return rows[:end]


def _before_keywords(sheet: Sheet, rows: list[int]) -> tuple[list[int], int]:
    """The abstract's rows, and how much of the last one is keywords that run on from it."""
    for place, row in enumerate(rows[1:], 1):
        if label := RUN_ON_LABEL.search(sheet.text[row]):
            for later in rows[place + 1 :]:
                sheet.zone[later] = Zone.KEYWORDS
            return rows[: place + 1], len(sheet.text[row]) - label.start()
    return rows, 0


def _label_length(text: str) -> int:
    """`Abstract` is the label in "Abstract We show", but not in "Abstract interpretation is"."""
    label = LABEL.match(text)
    if not label or (text[0].islower() and label.end() < len(text)):
        return 0
    punctuated = not label[0].rstrip()[-1].isalpha()
    return label.end() if punctuated or not text[label.end() :][:1].islower() else 0


def _paragraphs(sheet: Sheet, rows: list[int], trim: int) -> list[Paragraph]:
    skip = _label_length(sheet.text[rows[0]]) if rows else 0
    if rows and skip == len(sheet.text[rows[0]]):
        rows, skip = rows[1:], 0
    groups: list[list[int]] = []
    for row in rows:
        if groups and not _opens_paragraph(sheet, groups[-1][-1], row):
            groups[-1].append(row)
        else:
            groups.append([row])
    paragraphs = []
    for group in groups:
        text = sheet.passage(group, skip).text
        if group is groups[-1]:
            text = COPYRIGHT.sub("", text[: len(text) - trim]).rstrip()
        end = skip + len(text)
        paragraphs.append(Paragraph(sheet.passage(group, skip, end)))
        skip = 0
    return [paragraph for paragraph in paragraphs if paragraph.passage.text]


def _opens_paragraph(sheet: Sheet, last: int, row: int) -> bool:
    em = sheet.size[row]
    if sheet.block[row] != sheet.block[last]:
        return not sheet.text[row][0].islower() and sheet.top[row] > sheet.top[last]
    stops_short = sheet.right[row] - sheet.right[last] > 5 * em
    indented = sheet.left[row] - sheet.left[last] > 0.6 * em
    return sheet.text[last].endswith(".") and (stops_short or indented)

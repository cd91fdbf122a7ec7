"""Chooses the abstract, of which a paper may print several in different languages."""

import re

from csx_core.scholarly import Header

from .. import cues
from ..language import language_of
from ..paper import Paragraph
from ..sheet import Passage, Sheet
from ..zoning import Zone
from .choice import choose
from .keywords import RUN_ON_LABEL

COPYRIGHT = re.compile(
    r"(?:Copyright )?(?:©|\([Cc]\) |[Ⓒⓒ]|Crown Copyright) ?(?:19|20)\d\d.{0,250}$"
)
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
SIZE_TOLERANCE, SAME_SIZE = 0.8, 0.3  # points
MIN_LENGTH, FULL_LENGTH = 60, 500  # characters; a longer run is no likelier to be the abstract
NATIVE_BONUS, LABEL_BONUS, ORDER_DISCOUNT = 2, 1.5, 0.9
MAX_RUNS = 20
MIN_CHANCE_IN_BLOCK = 0.2
POSSIBLE_START, LIKELY_START = 0.1, 0.7
FRONT_PAGES, THESIS_FRONT_PAGES = 3, 12
MAX_ANNOUNCED = 120  # lines
LANGUAGE_SAMPLE = 60  # lines
MIN_SHORTFALL, MIN_INDENT = 5, 0.6  # ems, where paragraphs part
MAX_INTERRUPTION = 60  # lines; a sidebar or the foot of the first page may come between


def read_abstract(sheet: Sheet, header: Header) -> list[Paragraph]:
    runs = _runs(sheet)

    def merit(run: list[int]) -> float:
        text = sheet.passage(run).text
        sure = float(sheet.chances[run, Zone.ABSTRACT].mean())
        native = NATIVE_BONUS if language_of(text) == header.language else 1
        labelled = LABEL_BONUS if _label_length(text) else 1
        place = ORDER_DISCOUNT ** runs.index(run)
        return min(len(text), FULL_LENGTH) * sure * native * labelled * place

    rows = max(runs[:MAX_RUNS], key=merit, default=[])
    announced = _announced(sheet)
    is_short = len(sheet.passage(rows).text) < MIN_LENGTH
    has_subheadings = bool(announced) and bool(PART.fullmatch(sheet.text[announced[1]]))
    is_patchy = has_subheadings and set(rows) < set(announced)
    if announced and (is_short or is_patchy or (rows[0] in announced and rows[0] > announced[2])):
        rows = announced
    for run in runs:
        for row in run if run is not rows else ():
            if sheet.chances[row, Zone.PARAGRAPH] > sheet.chances[row, Zone.ASIDE]:
                sheet.zone[row] = Zone.PARAGRAPH
    rows = _completed(sheet, rows) if len(sheet.passage(rows).text) >= MIN_LENGTH else []
    rows, trim = _before_keywords(sheet, [row for row in rows if row not in sheet.taken])
    paragraphs = _paragraphs(sheet, choose(sheet, header, "abstract", Zone.ABSTRACT, rows), trim)
    header.abstract = "\n".join(paragraph.passage.text for paragraph in paragraphs) or None
    return paragraphs


def _runs(sheet: Sheet) -> list[list[int]]:
    """Two abstracts may stand side by side, so a line can continue either of the last two."""
    runs: list[list[int]] = []
    labelled = sheet.rows_of(Zone.ABSTRACT)
    blocks = {sheet.block[row] for row in labelled}
    doubtful = (sheet.chances[:, Zone.ABSTRACT] > MIN_CHANCE_IN_BLOCK).nonzero()[0].tolist()
    doubtful = [r for r in doubtful if sheet.zone[r] == Zone.PARAGRAPH and sheet.block[r] in blocks]
    for row in sorted(labelled + doubtful):
        if CONTINUATION_NOTICE.match(sheet.text[row]):
            continue
        # A line that begins in mid-sentence goes with the run that stops in one.
        mid_sentence = sheet.text[row][0].islower()
        open_runs = sorted(
            runs[:-3:-1], key=lambda r: mid_sentence and sheet.text[r[-1]][-1] == "."
        )
        if run := next((run for run in open_runs if _continues(sheet, run, row)), None):
            sheet.extend(run, row)
        else:
            runs.append([row])
    return runs


def _continues(sheet: Sheet, run: list[int], row: int) -> bool:
    last = run[-1]
    if row - last > MAX_INTERRUPTION:
        return False
    if len(run) == 1 and cues.ABSTRACT_LABEL.fullmatch(sheet.text[last]):
        return True
    if _label_length(sheet.text[row]) and len(run) > 2 and sheet.start[row] > POSSIBLE_START:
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
    so_far = sheet.passage(run[:LANGUAGE_SAMPLE]).text
    if len({language_of(so_far), language_of(ahead)} - {None}) > 1:
        return False
    return sheet.start[row] < LIKELY_START or not between or bool(PART.match(ahead))


def _label_row(sheet: Sheet) -> int | None:
    """Past the first pages, only a heading in large type announces the abstract."""
    for row in sheet.rows_on(sheet.page[0], sheet.page[0] + THESIS_FRONT_PAGES - 1):
        if sheet.text[row].lower() == "abstract" and row + 2 < len(sheet):
            early = sheet.page[row] < sheet.page[0] + FRONT_PAGES
            large = sheet.size[row] > sheet.size[row + 1] + SIZE_TOLERANCE
            if (early or large) and row not in sheet.taken:
                return row
    return None


def _announced(sheet: Sheet) -> list[int]:
    """What stands under the word "Abstract", for when it is set just like the body."""
    label = _label_row(sheet)
    if label is None:
        return []
    rows, parts = [label], set[str]()
    size = sheet.size[label + 1 + bool(PART.fullmatch(sheet.text[label + 1]))]
    for row in range(label + 1, min(label + MAX_ANNOUNCED, len(sheet))):
        text, zone = sheet.text[row], sheet.zone[row]
        if PART.fullmatch(text) and (parts or row == label + 1) and text not in parts:
            if parts and cues.OPENING_LABEL.match(text):
                break
            parts.add(text)
        elif zone in (Zone.HEADING, Zone.RUN_IN, Zone.KEYWORDS):
            break
        elif zone not in (Zone.PARAGRAPH, Zone.ABSTRACT) or abs(sheet.size[row] - size) > SAME_SIZE:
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
    wants_parts = structured and not any(CONCLUSION.match(sheet.text[row]) for row in rows)
    while (row := rows[-1] + 1) < len(sheet) and _goes_on(sheet, row, wants_parts=wants_parts):
        rows.append(row)
        wants_parts = wants_parts and not CONCLUSION.match(sheet.text[row])
    others = (at for at, row in enumerate(rows[2:], 2) if SOMETHING_ELSE.match(sheet.text[row]))
    return rows[: next(others, None)]


def _goes_on(sheet: Sheet, row: int, *, wants_parts: bool) -> bool:
    """Whether the line after the abstract finishes its sentence, or adds a part that it lacks."""
    text, last = sheet.text[row], sheet.text[row - 1]
    if (
        sheet.zone[row] == Zone.KEYWORDS
        or cues.KEYWORDS_LABEL.match(text)
        or SOMETHING_ELSE.match(text)
    ):
        return False
    if abs(sheet.size[row] - sheet.size[row - 1]) >= SAME_SIZE:
        return False
    if sheet.block[row] == sheet.block[row - 1] and (text[0].islower() or last[-1].islower()):
        return True
    return wants_parts and bool(PART.match(text)) and not cues.OPENING_LABEL.match(text)


def _before_keywords(sheet: Sheet, rows: list[int]) -> tuple[list[int], int]:
    """The abstract's rows, and how much of the last one is keywords that run on from it."""
    for place, row in enumerate(rows):
        if label := RUN_ON_LABEL.search(sheet.text[row]):
            for later in rows[place + 1 :]:
                sheet.zone[later] = Zone.KEYWORDS
            return rows[: place + 1], len(sheet.text[row]) - label.start()
    return rows, 0


def _label_length(text: str) -> int:
    """`Abstract` is the label in "Abstract We show", but not in "Abstract interpretation is"."""
    label = cues.ABSTRACT_LABEL.match(text)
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
    passages = [sheet.passage(group, skip if group is groups[0] else 0) for group in groups]
    if passages:
        passages[-1] = _without_ending(passages[-1], trim)
    return [Paragraph(passage) for passage in passages if passage.text]


def _without_ending(passage: Passage, trim: int) -> Passage:
    """Less `trim` characters of keywords, and a notice of copyright before those."""
    text = passage.text[: max(len(passage.text) - trim, 0)]
    if notice := COPYRIGHT.search(text):
        passage.sheet.remnants.append(passage.part(*notice.span()))
        text = text[: notice.start()]
    return passage.part(0, len(text.rstrip()))


def _opens_paragraph(sheet: Sheet, last: int, row: int) -> bool:
    em = sheet.size[row]
    if sheet.block[row] != sheet.block[last]:
        return not sheet.text[row][0].islower() and sheet.top[row] > sheet.top[last]
    stops_short = sheet.right[row] - sheet.right[last] > MIN_SHORTFALL * em
    indented = sheet.left[row] - sheet.left[last] > MIN_INDENT * em
    return sheet.text[last].endswith(".") and (stops_short or indented)

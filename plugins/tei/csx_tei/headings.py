"""Decides where headings begin and end."""

import re
from collections import Counter, defaultdict
from itertools import chain

from . import cues
from .sheet import Sheet
from .zoning import Zone

NUMBER = re.compile(
    r"(?:(?i:chapter |chapitre |kapitel |§ ?)?(\d{1,2}(?:\.\d{1,2})*)(?:\.|\)|(?= ))"
    r"|([IVX]{1,5}|[A-Za-z])[.)](?!\d)|([A-Z](?:\.\d+)+)\.?)"
    r" ?(?:\| ?)?(?=\S)"
)
RUN_IN_END = re.compile(r"[.:?—](?: |$)|—")
NUMBERED_APPENDIX = re.compile(rf"(?i:{cues.APPENDIX}) \w{{1,3}}")
# These are set like headings, but open a paragraph of the section that they are in.
THEOREM = re.compile(
    r"(?i)(?:theorem|lemma|corollary|proposition|definition|claim|remark|conjecture|assumption"
    r"|property|notation|example) (?:[A-Z]\.?)?\d"
)
OUTLINE_SENTENCE = re.compile(r"(?:Chapter|Section) \d[\d.]* [a-z]")
STATEMENT = cues.opening(
    cues.THANKS + r"|contributors|authors?.? contributions?|conflicts? of interests?"
    r"|competing interests?|data availability(?: statement)?|funding(?= ?:)"
)
STATEMENT_INITIALS = "ACDFR"  # spares most lines the search
NOT_A_HEADING = re.compile(r"[•●▪◦–\ufffd-]|[^\W\d]?[\W\d]*$")
MIN_PEERS = 2
MIN_CHANCE_WITH_PEERS = 0.03
MAX_SCRAP_LENGTH = 3
MAX_NUMBER_DISTANCE = 3  # ems between a heading and a number that has its own line
SIZE_TOLERANCE = 0.5  # points
SURE_START = 0.9


def settle_headings(sheet: Sheet) -> None:
    _add_lines_set_alike(sheet)
    for row in sorted(sheet.rows_of(Zone.HEADING) + sheet.rows_of(Zone.RUN_IN)):
        if THEOREM.match(sheet.text[row]) or OUTLINE_SENTENCE.match(sheet.text[row]):
            sheet.zone[row], sheet.start[row] = Zone.PARAGRAPH, 1
        elif not _can_head(sheet, row):
            is_scrap = len(sheet.text[row]) <= MAX_SCRAP_LENGTH
            sheet.zone[row] = Zone.ASIDE if is_scrap else Zone.PARAGRAPH
    _drop_running_heads(sheet)


def _add_lines_set_alike(sheet: Sheet) -> None:
    """Headings share a style, so the sure ones vouch for a doubtful line set like them."""
    styles = list(zip(sheet.font, sheet.size, strict=True))
    in_prose = Counter(styles[row] for row in sheet.rows_of(Zone.PARAGRAPH))
    headings = sheet.rows_of(Zone.HEADING)
    peers = Counter(styles[row] for row in headings)
    distinct = {style for style, count in peers.items() if count >= in_prose[style]}
    for row in headings:
        for other in (row - 1, row + 1):
            adjoining = 0 <= other < len(sheet) and sheet.block[other] == sheet.block[row]
            alike = adjoining and styles[other] == styles[row] and styles[row] in distinct
            if alike and sheet.zone[other] == Zone.PARAGRAPH and not sheet.opens(max(row, other)):
                sheet.zone[other] = Zone.HEADING
    doubtful = (sheet.chances[:-1, Zone.HEADING] > MIN_CHANCE_WITH_PEERS).nonzero()[0].tolist()
    for row in doubtful:
        vouched = styles[row] in distinct and peers[styles[row]] >= MIN_PEERS
        heads_prose = sheet.zone[row + 1] in (Zone.PARAGRAPH, Zone.HEADING)
        loose = sheet.zone[row] in (Zone.PARAGRAPH, Zone.ASIDE) and row not in sheet.taken
        if vouched and heads_prose and loose:
            sheet.zone[row] = Zone.HEADING


def _drop_running_heads(sheet: Sheet) -> None:
    """A thesis repeats a section's heading at the top of its pages, too few to tell by that."""
    printings = defaultdict(list)
    for row in sheet.rows_of(Zone.HEADING):
        if (number := NUMBER.match(sheet.text[row])) and number[1]:
            printings[sheet.text[row]].append(row)
    for rows in printings.values():
        at_top = [row for row in rows if row == sheet.rows_on(sheet.page[row]).start]
        for row in at_top[len(at_top) == len(rows) :]:
            sheet.zone[row] = Zone.ASIDE


def _can_head(sheet: Sheet, row: int) -> bool:
    text = sheet.text[row]
    if row and sheet.zone[row - 1] == Zone.HEADING and sheet.block[row - 1] == sheet.block[row]:
        return True
    if Zone.FLOAT in sheet.zone[row + 1 : row + 2] and sheet.zone[row - 1] == Zone.FLOAT:
        return False
    if _is_bare_number(text):
        if Zone.HEADING not in sheet.zone[row + 1 : row + 2]:
            return False
        distance = abs(sheet.top[row + 1] - sheet.top[row])
        return text[:2].isalpha() or distance < MAX_NUMBER_DISTANCE * sheet.size[row]
    mid_sentence = text.partition(" ")[0].isalpha() and text.partition(" ")[0].islower()
    return not NOT_A_HEADING.match(text) and not (mid_sentence and sheet.start[row] < SURE_START)


def _is_bare_number(text: str) -> bool:
    number = NUMBER.match(f"{text} x")
    return number is not None and number.end() > len(text)


def continues_heading(sheet: Sheet, last: int, row: int) -> bool:
    if last != row - 1:
        return False
    if _is_bare_number(sheet.text[last]):
        return True
    if (number := NUMBER.match(sheet.text[row])) and "." in number[0] and number[0][0].isdigit():
        return False
    if NUMBERED_APPENDIX.fullmatch(sheet.text[last]) and sheet.size[row] > sheet.size[last]:
        return True
    alike = abs(sheet.size[row] - sheet.size[last]) < SIZE_TOLERANCE
    return alike and (not sheet.opens(row) or sheet.text[row][0].islower())


def statement_length(text: str) -> int:
    """The length of a label such as "Acknowledgements." that opens the line, or else 0."""
    label = STATEMENT.match(text) if text[0] in STATEMENT_INITIALS else None
    if not label or text[label.end() : label.end() + 1].islower():
        return 0
    return label.end()


def run_in_length(sheet: Sheet, row: int) -> int:
    """A run-in heading ends where its font does, or failing that at its full stop."""
    text, words, own = sheet.text[row], sheet.layout.words, sheet.words(row)
    if length := statement_length(text):
        return length
    number = NUMBER.match(text)
    lead = number.end() if number else 0
    starts: list[int] = [start - sheet.offset[row] for start in words.start[own].tolist()]
    fonts = [
        (at, font) for at, font in zip(starts, words.font[own].tolist(), strict=True) if at >= lead
    ]
    switches = {at: font for at, font in fonts if font != fonts[0][1] and text[at].isalnum()}
    prose_font = sheet.font[min(row + 1, len(sheet) - 1)]
    prose = next((at for at, font in switches.items() if font == prose_font), None)
    if prose is not None and text[prose].isupper():
        return prose
    stop = RUN_IN_END.search(text, lead)
    punctuated = (
        at for at in switches if text[max(at - 2, 0) : at].rstrip().endswith(tuple(".:?—"))
    )
    return next(chain(punctuated, switches), stop.end() if stop else len(text))

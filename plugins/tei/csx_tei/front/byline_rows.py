"""Settles which lines are the byline. A paper sets all its authors' names in one style."""

import re

from .. import cues
from ..parsing import could_be_names
from ..sheet import Sheet
from ..zoning import Zone
from .byline import ORGANISATION
from .marks import SIGNS

MIN_CHANCE = 0.04
SURE = 0.9
SIZE_TOLERANCE = 0.12
MAX_ROWS_APART = 10
LABEL_REACH = 20  # characters
MARK_CHARACTERS = f"{SIGNS}0123456789, "
SMALL_PRINT = (Zone.ASIDE, Zone.AFFILIATION)
CONTACT_LABEL = re.compile(r"(?i)\W*correspond\w+(?: authors?| to)?:?")
COMMITTEE = re.compile(r"(?i)(?:committee|approved by|supervisors?|advis[eo]rs?|examiners?) ?:")
OTHER_PEOPLE = re.compile(
    r"(?i)correspond|approved|committee|supervis|advis[eo]r|examiner|edit[eo]|review"
)


def find_byline_rows(sheet: Sheet, first_page: int) -> list[int]:
    page = sheet.rows_on(first_page)
    title_end = max(sheet.rows_of(Zone.TITLE), default=page.start)
    below_title = range(title_end + 2, page.stop)
    committee = next((row for row in below_title if COMMITTEE.search(sheet.text[row])), None)
    signed = (sheet.chances[row, Zone.BYLINE] > SURE for row in range(committee or 0, page.stop))
    if committee is not None and not any(signed):
        page = range(page.start, committee)
    labelled = [row for row in page if sheet.zone[row] == Zone.BYLINE]
    labelled = [row for row in labelled if not OTHER_PEOPLE.search(sheet.text[row][:LABEL_REACH])]
    labelled = [row for row in labelled if not cues.ABSTRACT_LABEL.match(sheet.text[row])]
    labelled = [row for row in labelled if not CONTACT_LABEL.fullmatch(sheet.text[row - 1])]
    labelled = labelled or _likeliest(sheet, page, title_end)
    if not labelled:
        return []

    def doubt(row: int) -> tuple[bool, float]:
        distance = abs(sheet.top[row] - sheet.bottom[title_end])
        return bool(sheet.chances[row, Zone.BYLINE] < SURE), distance

    first = min(labelled, key=doubt)
    style = _style(sheet, first)
    rows = []
    for row in labelled:
        font, size = _style(sheet, row)
        sure = sheet.chances[row, Zone.BYLINE] > SURE or _names_only(sheet, row)
        # Editors, reviewers and contact notes name people too, in smaller type.
        if abs(size / style[1] - 1) < SIZE_TOLERANCE and (font == style[0] or sure):
            rows.append(row)
        elif row - 1 in rows and "," in sheet.text[row]:
            sheet.zone[row] = Zone.AFFILIATION
    rows += _set_alike(sheet, range(min(first, title_end + 1), page.stop), rows, style)
    # Hundreds of names run on for pages.
    for row in range(page.stop, len(sheet)):
        if row - max(rows[-2:]) > MAX_ROWS_APART:
            break
        if sheet.zone[row] == Zone.BYLINE and _style(sheet, row) == style:
            rows.append(row)
    return sorted({*rows, *(row + 1 for row in rows if _is_stray_mark(sheet, row + 1))})


def _style(sheet: Sheet, row: int) -> tuple[int, float]:
    """That of the line's first name, which an affiliation after it may outweigh."""
    words, own = sheet.layout.words, sheet.words(row)
    opening = slice(own.start, min(own.start + 3, own.stop))
    word = own.start + int(words.size[opening].argmax())
    return words.font.item(word), round(words.size.item(word), 1)


def _names_only(sheet: Sheet, row: int) -> bool:
    text = sheet.text[row]
    one_word = text.isascii() and len(re.findall("[A-Za-z]+", text)) < 2
    return (
        not one_word and "@" not in text and not ORGANISATION.search(text) and could_be_names(text)
    )


def _likeliest(sheet: Sheet, page: range, title_end: int) -> list[int]:
    """With no line labelled as a byline: the likeliest of those that could be one."""
    near = [
        row
        for row in page
        if sheet.zone[row] in (*SMALL_PRINT, Zone.HEADING)
        and (
            row == title_end + 1
            or sheet.text[row - 1].lower() == "by"
            or sheet.chances[row, Zone.BYLINE] > MIN_CHANCE
        )
        and _names_only(sheet, row)
    ]
    return sorted(near, key=lambda row: -sheet.chances[row, Zone.BYLINE])[:1]


def _set_alike(sheet: Sheet, front: range, rows: list[int], style: tuple[int, float]) -> list[int]:
    """Other lines of names in the byline's style, down to where the text or a committee begins."""
    known = set(rows)
    end = next((row for row in front if _ends_byline(sheet, row) and row > rows[0]), front.stop)
    alike = [
        row
        for row in range(front.start, end)
        if sheet.zone[row] in SMALL_PRINT and row not in known and _style(sheet, row) == style
    ]
    is_own_style = not any(ORGANISATION.search(sheet.text[row]) for row in alike)
    found: list[int] = []
    for row in alike:
        follows = is_own_style and (row - 1 in known or row - 1 in found)
        wraps = follows and sheet.block[row] == sheet.block[row - 1] and "@" not in sheet.text[row]
        least = MIN_CHANCE / 10 if is_own_style else MIN_CHANCE
        chance = sheet.chances[row, Zone.BYLINE]
        likely = chance > least or (follows and sheet.chances[row, Zone.AFFILIATION] < SURE)
        enclosed = {row - 1, row + 1} <= known and chance > MIN_CHANCE
        unfinished = sheet.text[row - 1].endswith((",", " and", "&", "·"))
        if (wraps and unfinished) or enclosed or (likely and _names_only(sheet, row)):
            found.append(row)
    return found


def _ends_byline(sheet: Sheet, row: int) -> bool:
    is_text = sheet.zone[row] in (Zone.ABSTRACT, Zone.HEADING, Zone.PARAGRAPH)
    return is_text or bool(OTHER_PEOPLE.search(sheet.text[row]))


def _is_stray_mark(sheet: Sheet, row: int) -> bool:
    return (
        row < len(sheet)
        and not sheet.text[row].strip(MARK_CHARACTERS)
        and abs(sheet.top[row] - sheet.top[row - 1]) < sheet.size[row - 1]
    )

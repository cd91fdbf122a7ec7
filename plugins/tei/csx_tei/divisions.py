"""Tells the body's sections from the back matter."""

import re

from . import cues
from .paper import Division, Section
from .sheet import Sheet
from .zoning import Zone

METHODS = re.compile(r"(?i)(?:online |materials and )?methods$")
NAMED: dict[Division, re.Pattern[str]] = {
    "acknowledgement": cues.THANKS_LABEL,
    "funding": re.compile(
        r"(?i)(?:sources? of )?(?:funding|financial (?:support|disclosure))\b.{0,20}$"
    ),
    "availability": re.compile(
        r"(?i)(?:(?:data|code|software)\b.{0,20})?availability(?: of data.*| statement)?$"
    ),
}
DECLARATION = re.compile(
    r"(?i)(?:declarations?|conflicts? of interests?|competing (?:\w+ )?interests?|disclosures?"
    r"|declaration of .*|contributors"
    r"|(?:credit )?author\S* (?:contributions?|information|details).*|orcid.*"
    r"|(?:list of )?abbreviations|additional information|publisher.s note|open access"
    r"|(?:supplementary|supporting) (?:information|materials?|data)|about the authors?)$"
)
LETTER = re.compile(r"([A-Z]) (?=[A-Z\d])")
CLOSING_SHARE = 0.55  # of the text; a thesis thanks people before its first chapter


def assign_divisions(sheet: Sheet, sections: list[Section]) -> list[Section]:
    """The sections, less the bibliography's heading, each with its division."""
    prose = sheet.rows_of(Zone.PARAGRAPH) or [0]
    closing = prose[int(CLOSING_SHARE * len(prose))]
    listed = sheet.rows_of(Zone.REFERENCE)
    last_reference = listed[-1] if listed else len(sheet)
    kept: list[Section] = []
    current: Division = "body"
    last_number, last_row = 0, -1
    for section in sections:
        if section.heading is None:
            kept += [section] if section.paragraphs else []
            continue
        title, row = section.heading.text, section.heading.rows[0]
        if listed and not section.paragraphs:
            if cues.BIBLIOGRAPHY_LABEL.fullmatch(title):
                continue
            if section.heading.rows[-1] + 1 == listed[0]:  # most likely another name for it
                sheet.remnants.append(section.heading)
                continue
        major = (section.number or "").partition(".")[0]
        number = int(major) if major.isdigit() else None
        named = next((name for name, pattern in NAMED.items() if pattern.match(title)), None)
        late = row > closing
        counts_on = number is not None and number >= last_number and (last_number or not late)
        if cues.APPENDIX_LABEL.match(title) or (late and (named or DECLARATION.match(title))):
            current = "annex"
        elif METHODS.match(title) or (counts_on and row < last_reference):
            current = "body"
        elif last_row <= last_reference < row:
            current = "annex"
        if number is not None and current == "body":
            last_number = number
        section.division = named if named and (late or named == "acknowledgement") else current
        kept.append(section)
        last_row = row
    _letter_appendices(kept)
    return kept


def _letter_appendices(sections: list[Section]) -> None:
    """Only in the back matter is the A of "A Further Results" a number rather than a word."""
    last = ""
    for section in sections:
        if section.division != "annex" or not section.heading or section.number:
            continue
        if (letter := LETTER.match(section.heading.text)) and letter[1] > last:
            section.number = last = letter[1]
            section.heading = section.heading.part(letter.end())

"""Tells the body's sections from the back matter."""

import re

from . import cues
from .paper import Division, Section
from .sheet import Sheet
from .zoning import Zone

BIBLIOGRAPHY = cues.opening(cues.BIBLIOGRAPHY)
APPENDIX = cues.opening(cues.APPENDIX)
METHODS = re.compile(r"(?i)(?:online |materials and )?methods$")
NAMED: dict[Division, re.Pattern[str]] = {
    "acknowledgement": cues.opening(cues.THANKS),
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
CLOSING_SHARE = 0.55  # of the text; a thesis thanks people before its first chapter


def assign_divisions(sheet: Sheet, sections: list[Section]) -> list[Section]:
    """The sections, less the bibliography's heading, each with its division."""
    prose = sheet.rows_of(Zone.PARAGRAPH) or [0]
    closing = prose[int(CLOSING_SHARE * len(prose))]
    listed = sheet.rows_of(Zone.REFERENCE)
    last_reference = listed[-1] if listed else len(sheet)
    kept: list[Section] = []
    current: Division = "body"
    last_number = 0
    for section in sections:
        if section.heading is None:
            kept += [section] if section.paragraphs else []
            continue
        title, row = section.heading.text, section.heading.rows[0]
        heads_list = BIBLIOGRAPHY.fullmatch(title) or section.heading.rows[-1] + 1 in listed[:1]
        if heads_list and listed and not section.paragraphs:
            continue
        major = (section.number or "").partition(".")[0]
        named = next((name for name, pattern in NAMED.items() if pattern.match(title)), None)
        if APPENDIX.match(title) or (row > closing and (named or DECLARATION.match(title))):
            current = "annex"
        elif METHODS.match(title) or (
            major.isdigit() and int(major) >= last_number > 0 and row < last_reference
        ):
            current = "body"
        elif (
            listed
            and last_reference < row
            and not (kept and kept[-1].heading and kept[-1].heading.rows[0] > last_reference)
        ):
            current = "annex"
        if major.isdigit() and current == "body":
            last_number = int(major)
        section.division = (
            named if named and (row > closing or named == "acknowledgement") else current
        )
        kept.append(section)
    return kept

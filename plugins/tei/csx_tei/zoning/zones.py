"""The parts of a paper that a line can belong to."""

from enum import IntEnum


class Zone(IntEnum):
    TITLE = 0
    BYLINE = 1
    AFFILIATION = 2
    ABSTRACT = 3
    KEYWORDS = 4
    ASIDE = 5  # dates, licences, contact details, banners, cover pages and the like
    HEADING = 6
    RUN_IN = 7  # a heading, and on the same line the start of its paragraph
    PARAGRAPH = 8
    FORMULA = 9
    CAPTION = 10
    FLOAT = 11  # inside a table, a figure or a listing
    FOOTNOTE = 12
    REFERENCE = 13

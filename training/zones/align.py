"""Labels a paper's lines from what is known of its content."""

import re

from csx_tei.zoning import Zone

from csx_core.scholarly.layout import Layout

from . import align_body, align_front
from .labels import Labels, Sheet
from .truth import Truth, mask

EVERY_ZONE = mask(*Zone)
FRONT_ZONES = mask(Zone.TITLE, Zone.BYLINE, Zone.AFFILIATION, Zone.ABSTRACT, Zone.KEYWORDS)
CAPTION_OPENING = re.compile(r"(?:Fig(?:ure|\.)|Table) ?\d+[:.] ?[A-Z]")
MATHEMATICS = re.compile(r"[=≤≥∑∫∈→]|^\(\d+\)$")


def align(layout: Layout, truth: Truth) -> Labels:
    sheet = Sheet(layout)
    align_body.align_segments(sheet, truth.segments)
    align_body.align_references(sheet, truth.references)
    title = align_front.align_title(sheet, truth.gold["title"])
    align_front.complete_abstracts(sheet)
    align_front.align_keywords(sheet, truth, title or 0)
    align_body.align_headings(sheet, truth.headings)
    align_front.align_byline(sheet, truth, title or 0)
    align_front.align_affiliations(sheet, truth, title or 0)
    if not truth.complete:
        _captions_by_label(sheet)
    _narrow_the_rest(sheet, truth, sheet.page[title or 0])
    return Labels(sheet.zones, sheet.starts)


def _captions_by_label(sheet: Sheet) -> None:
    for row, text in enumerate(sheet.texts):
        if CAPTION_OPENING.match(text) and not sheet.continues(row):
            sheet.put(row, Zone.CAPTION, 1)
        elif sheet.continues(row) and sheet.zones[row - 1] == mask(Zone.CAPTION):
            sheet.put(row, Zone.CAPTION, 0)


def _narrow_the_rest(sheet: Sheet, truth: Truth, title_page: int) -> None:
    """What matched nothing can still be told from most zones."""
    found = [zones if zones.bit_count() == 1 else 0 for zones in sheet.zones]
    missing = sum(1 << zone for zone in Zone if mask(zone) not in found)
    missing &= ~(mask(Zone.KEYWORDS) * (not truth.gold.get("keywords")))
    heading_styles = {sheet.style[row] for row in sheet.rows_of(Zone.HEADING)}
    prose = [row for row in range(len(sheet)) if sheet.may_be(row, Zone.PARAGRAPH)]
    body = next((row for row in prose if not sheet.may_be(row, Zone.ASIDE, Zone.ABSTRACT)), 0)
    for row, text in enumerate(sheet.texts):
        if sheet.zones[row]:
            continue
        if sheet.page[row] < title_page:
            allowed = mask(Zone.ASIDE)
        elif sheet.page[row] == title_page and row < body - 1:
            allowed = mask(Zone.ASIDE) | (missing & FRONT_ZONES)
            allowed |= mask(Zone.AFFILIATION) * (not truth.complete and "@" not in text)
        elif not truth.complete:
            allowed = EVERY_ZONE & ~(FRONT_ZONES & ~missing) | mask(Zone.AFFILIATION)
        elif sheet.page[row] == title_page:
            allowed = mask(Zone.ASIDE, Zone.FOOTNOTE, Zone.FLOAT, Zone.FORMULA)
            allowed |= missing & FRONT_ZONES
        elif MATHEMATICS.search(text) and any(
            sheet.may_be(row + step, Zone.PARAGRAPH) for step in (-2, -1, 1)
        ):
            allowed = mask(Zone.FORMULA)
        else:
            allowed = mask(Zone.FLOAT, Zone.FORMULA, Zone.ASIDE) | (missing & mask(Zone.REFERENCE))
        for neighbour, joined in (
            (row - 1, sheet.continues(row)),
            (row + 1, sheet.continues(row + 1)),
        ):
            if joined:
                allowed |= sheet.zones[neighbour] & ~mask(Zone.TITLE)
        before_text = sheet.may_be(row + 1, Zone.PARAGRAPH, Zone.HEADING, Zone.REFERENCE)
        if sheet.style[row] in heading_styles and before_text:
            allowed |= mask(Zone.HEADING)
        allowed |= missing & mask(Zone.AFFILIATION)
        if align_body.CAPTION_LABEL.match(text):
            allowed |= mask(Zone.CAPTION)
        sheet.zones[row] = allowed

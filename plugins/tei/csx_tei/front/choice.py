"""Settles on some of the lines that were labelled as a field."""

from collections.abc import Sequence

import numpy as np

from csx_core.scholarly import Header

from ..confidence import calibrated
from ..sheet import Sheet
from ..zoning import Zone


def choose(sheet: Sheet, header: Header, field: str, zone: Zone, rows: Sequence[int]) -> None:
    """Gives `zone` to `rows` and no others, and records the field's place and confidence."""
    for row in sheet.rows_of(zone):
        sheet.zone[row] = Zone.ASIDE
    for row in rows:
        sheet.zone[row] = zone
    if rows:
        header.boxes[field] = sheet.passage(rows).boxes()
        header.confidence[field] = calibrated(field, certainty(sheet, zone, rows))


def certainty(sheet: Sheet, zone: Zone, rows: Sequence[int]) -> float:
    """The chance, were lines independent, that those and no others nearby are in the zone."""
    near = slice(max(rows[0] - 30, 0), rows[-1] + 30)
    chances = 1 - sheet.chances[:, zone]
    chances[rows] = 1 - chances[rows]
    return float(np.prod(chances[near]))

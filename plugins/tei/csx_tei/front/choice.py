"""Settles on some of the lines that were labelled as a field."""

from collections.abc import Sequence

import numpy as np

from csx_core.scholarly import Header

from ..confidence import calibrated
from ..sheet import Sheet
from ..zoning import Zone

NEARBY = 30  # lines


def choose(sheet: Sheet, header: Header, field: str, zone: Zone, rows: Sequence[int]) -> list[int]:
    """Gives `zone` to those of `rows` that are free and to no others, and returns them.

    Records the field's place and confidence.
    """
    for row in sheet.rows_of(zone):
        sheet.zone[row] = Zone.ASIDE
    chosen = sheet.take(rows, zone)
    if chosen:
        header.boxes[field] = sheet.passage(chosen).boxes()
        header.confidence[field] = calibrated(field, certainty(sheet, zone, chosen))
    return chosen


def certainty(sheet: Sheet, zone: Zone, rows: Sequence[int]) -> float:
    """The chance, were lines independent, that those and no others nearby are in the zone."""
    near = slice(max(rows[0] - NEARBY, 0), rows[-1] + NEARBY)
    chances = 1 - sheet.chances[:, zone]
    chances[rows] = 1 - chances[rows]
    return float(np.prod(chances[near]))

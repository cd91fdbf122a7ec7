"""The `coords` attribute: boxes separated by `;`, each `page,x,y,width,height`."""

from collections.abc import Iterable
from math import isfinite

from ..records import Box


def parse_coords(coords: str | None) -> list[Box]:
    """The attribute's boxes. One that is malformed, or on no page, is left out."""
    if not coords:
        return []
    boxes = []
    for part in coords.split(";"):
        try:
            page, x, y, width, height = part.split(",")
            box = Box(int(page), float(x), float(y), float(width), float(height))
        except ValueError:
            continue
        if box.page > 0 and isfinite(box.x + box.y + box.width + box.height):
            boxes.append(box)
    return boxes


def format_coords(boxes: Iterable[Box]) -> str:
    return ";".join(f"{b.page},{b.x:.2f},{b.y:.2f},{b.width:.2f},{b.height:.2f}" for b in boxes)

"""Moves boxes between PDF space, the page as displayed, and the frame in which text is upright."""

from dataclasses import dataclass
from typing import TypeVar

import pypdfium2

from csx_core.scholarly.layout import Boxes, Floats, Page

Edge = TypeVar("Edge", float, Floats)
Edges = tuple[Edge, Edge, Edge, Edge]


def edges_of(boxes: Boxes) -> Edges[Floats]:
    return boxes.left, boxes.top, boxes.right, boxes.bottom


@dataclass(frozen=True)
class PageFrame:
    """The visible part of a page, before its `rotation` in quarter turns is applied."""

    left: float
    top: float
    width: float
    height: float
    rotation: int

    @classmethod
    def of(cls, page: pypdfium2.PdfPage) -> "PageFrame":
        left, bottom, right, top = page.get_bbox()
        return cls(left, top, right - left, top - bottom, page.get_rotation() // 90)

    @property
    def displayed(self) -> Page:
        return Page(*self._size(self.rotation))

    def flip(self, left: Edge, bottom: Edge, right: Edge, top: Edge) -> Edges[Edge]:
        """From PDF space to left, top, right and bottom, measured from the top left."""
        return left - self.left, self.top - top, right - self.left, self.top - bottom

    def upright(self, box: Edges[Edge], direction: int) -> Edges[Edge]:
        """Turns a flipped box so that text running in `direction` runs to the right."""
        return _turn(box, -direction, self.width, self.height)

    def display(self, box: Edges[Edge], direction: int = 0) -> Edges[Edge]:
        """Turns a box from the upright frame of `direction` to the page as displayed."""
        return _turn(box, direction + self.rotation, *self._size(direction))

    def _size(self, turns: int) -> tuple[float, float]:
        return (self.height, self.width) if turns % 2 else (self.width, self.height)


def _turn(box: Edges[Edge], turns: int, width: float, height: float) -> Edges[Edge]:
    left, top, right, bottom = box
    for _ in range(turns % 4):
        left, top, right, bottom = height - bottom, left, height - top, right
        width, height = height, width
    return left, top, right, bottom

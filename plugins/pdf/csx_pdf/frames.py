"""Moves boxes between PDF space, the page as displayed, and the frame in which text is upright."""

from dataclasses import dataclass
from typing import TypeVar

import pypdfium2

from csx_core.scholarly.layout import Floats, Page

Edge = TypeVar("Edge", float, Floats)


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

    def flip(self, left: Edge, bottom: Edge, right: Edge, top: Edge) -> tuple[Edge, ...]:
        """From PDF space to left, top, right and bottom, measured from the top left."""
        return left - self.left, self.top - top, right - self.left, self.top - bottom

    def upright(self, box: tuple[Edge, ...], direction: int) -> tuple[Edge, ...]:
        """Turns a flipped box so that text running in `direction` runs to the right."""
        return _turn(box, -direction, self.width, self.height)

    def display(self, box: tuple[Edge, ...], direction: int = 0) -> tuple[Edge, ...]:
        """Turns a box from the upright frame of `direction` to the page as displayed."""
        return _turn(box, direction + self.rotation, *self._size(direction))

    def _size(self, turns: int) -> tuple[float, float]:
        return (self.height, self.width) if turns % 2 else (self.width, self.height)


def _turn(box: tuple[Edge, ...], turns: int, width: float, height: float) -> tuple[Edge, ...]:
    left, top, right, bottom = box
    for _ in range(turns % 4):
        left, top, right, bottom = height - bottom, left, height - top, right
        width, height = height, width
    return left, top, right, bottom

"""What is printed where: one string, and columns of numbers that point into it.

Pages count from 1. Boxes are in points from the top left of the page as displayed.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from .records import Box

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]


class Role(IntEnum):
    """Whether a line belongs to the text or to the page around it."""

    TEXT = 0
    RUNNING_HEAD = 1  # also running feet and page numbers
    LINE_NUMBER = 2
    STAMP = 3  # watermarks, and notices that run up the margin


class Ending(IntEnum):
    """How a line joins the one that continues it."""

    SPACE = 0
    TIGHT = 1  # after a dash or a hyphen that belongs to the word, and in Chinese or Japanese
    BROKEN = 2  # the final hyphen only breaks a word, and goes when the lines are joined


class Drawn(IntEnum):
    """The kinds of graphics."""

    RULE = 0
    SHAPE = 1
    IMAGE = 2


@dataclass
class Boxes:
    """A table kept as one array per column, with a box in each row."""

    left: Floats
    top: Floats
    right: Floats
    bottom: Floats

    def __len__(self) -> int:
        return len(self.left)

    def take(self, rows: Ints | Flags | slice) -> Self:
        return type(self)(**{name: column[rows] for name, column in vars(self).items()})

    @classmethod
    def concatenate(cls, parts: Sequence[Self]) -> Self:
        columns = vars(parts[0])
        return cls(**{name: np.concatenate([vars(p)[name] for p in parts]) for name in columns})


@dataclass
class Spans(Boxes):
    """Boxes whose text is `Layout.text[start:end]`, set in `Layout.fonts[font]` at `size`."""

    start: Ints
    end: Ints
    size: Floats
    font: Ints


@dataclass
class Words(Spans):
    """Runs of one style without a space, so `value²` is two words with nothing between.

    `script` is 1 for a superscript, -1 for a subscript and otherwise 0.
    """

    script: Ints


@dataclass
class Lines(Spans):
    """Lines in reading order, each with the size and font of most of its letters.

    A line holds the words from `first_word` up to `end_word`. Lines set close together share a
    `block` number. `turn` counts the quarter turns clockwise from upright.
    """

    page: Ints
    first_word: Ints
    end_word: Ints
    block: Ints
    turn: Ints
    role: Ints
    ending: Ints


@dataclass
class Graphics(Boxes):
    """Rules, shapes and images; `kind` is a `Drawn`."""

    page: Ints
    kind: Ints


@dataclass(frozen=True)
class Font:
    name: str
    bold: bool = False
    italic: bool = False
    monospaced: bool = False
    mathematical: bool = False


@dataclass(frozen=True)
class Page:
    width: float
    height: float


@dataclass(frozen=True)
class Link:
    """A clickable area that leads to `url`, or to the point `target` in the document."""

    box: Box
    url: str | None = None
    target: Box | None = None


@dataclass(frozen=True)
class Bookmark:
    """An entry of the outline. The top level is 0."""

    title: str
    level: int


@dataclass
class Layout:
    """A document's text with its geometry. In `text`, a newline ends each line.

    `metadata` is what the file claims of itself, which is often wrong. `unreadable_pages` hold
    text in fonts that cannot be decoded; that text is left out.
    """

    text: str
    pages: list[Page]
    fonts: list[Font]
    words: Words
    lines: Lines
    graphics: Graphics
    links: list[Link] = field(default_factory=list)
    outline: list[Bookmark] = field(default_factory=list)
    metadata: dict[str, str] = field(default_factory=dict)
    unreadable_pages: list[int] = field(default_factory=list)

    def line_texts(self) -> list[str]:
        return self.text.split("\n")[:-1]

    def text_rows(self) -> Ints:
        """The lines that are not page furniture; all lines, if there is nothing else."""
        rows = np.flatnonzero(self.lines.role == Role.TEXT)
        return rows if len(rows) else np.arange(len(self.lines))

    def joinable_texts(self) -> list[str]:
        """Each line's text with its ending applied, so that adding them up gives running text."""
        space, broken = int(Ending.SPACE), int(Ending.BROKEN)
        return [
            text + " " if ending == space else text[:-1] if ending == broken else text
            for text, ending in zip(self.line_texts(), self.lines.ending.tolist(), strict=True)
        ]

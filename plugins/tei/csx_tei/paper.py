"""What the engine finds in a paper, before it is written as TEI."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from csx_core.scholarly import Header, Reference
from csx_core.scholarly.layout import Page

from .sheet import Passage

Division = Literal["body", "acknowledgement", "funding", "availability", "annex"]


class Callout(NamedTuple):
    """`text[start:end]` of a paragraph points to the references or footnotes with these indices."""

    start: int
    end: int
    targets: list[int]
    kind: Literal["bibr", "foot"] = "bibr"


@dataclass
class Paragraph:
    passage: Passage
    is_formula: bool = False
    callouts: list[Callout] = field(default_factory=list)


@dataclass
class Section:
    heading: Passage | None = None
    number: str | None = None
    division: Division = "body"
    paragraphs: list[Paragraph] = field(default_factory=list)


@dataclass
class Figure:
    """A figure, table or listing: `name` is the likes of `Figure 3`, and `content` its text."""

    kind: Literal["figure", "table", "listing"]
    name: str
    number: str | None
    caption: Paragraph
    content: list[Paragraph] = field(default_factory=list)


@dataclass
class Footnote:
    mark: str | None
    paragraph: Paragraph


@dataclass
class Body:
    """`asides` hold the text that fits nowhere else."""

    sections: list[Section] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    footnotes: list[Footnote] = field(default_factory=list)
    asides: list[Paragraph] = field(default_factory=list)


@dataclass
class Paper:
    pages: list[Page]
    header: Header
    abstract: list[Paragraph]
    body: Body
    references: list[Reference]

"""Typesets a small paper. A test replaces the parts that make its case and keeps the rest."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property

import paper_content as content
from paper_pages import Design, Pages
from paper_styles import NUMBERED, Citing
from paper_type import SOFT_HYPHEN, Style, plain

TITLE = Style(17, "b", "center", after=12)
NAMES = Style(11.5, align="center", spacing=1.3, after=5)
PLACE = Style(9.5, "i", "center")
MAIL = Style(9, align="center", before=2)
ONE_COLUMN = Design(size=11, spacing=1.25, columns=1, left=90, right=90)
BYLINE = [
    ("Helena Marwick<sup>1</sup>, Tobias Oyelaran<sup>2</sup> and Mei Takemura<sup>1</sup>", NAMES),
    (f"<sup>1</sup>{content.EASTMERE}", PLACE),
    (f"<sup>2</sup>{content.NORRVIK}", PLACE),
]
ENGLISH_SUFFIX = re.compile(r"(?<=[a-z]{4})(?=(?:tion|ment|ture|ware)s?\b)")


@dataclass(eq=False)
class Paper:
    """`byline`, `after_abstract` and `back` list paragraphs with their styles, or functions that
    draw on the `Pages`. `entries` replaces the printed form of the `works`.
    """

    design: Design = field(default_factory=Design)
    cover: Callable | None = None
    title: str = content.TITLE
    byline: list = field(default_factory=BYLINE.copy)
    abstract_heading: str = "Abstract"
    abstract: str = content.ABSTRACT
    wide_abstract: bool = False
    keywords: str = f"<b>Keywords:</b> {', '.join(content.KEYWORDS)}"
    after_abstract: list = field(default_factory=list)
    sections: dict = field(default_factory=content.SECTIONS.copy)
    numbered: bool = True
    figure: str | None = None
    footnotes: dict = field(default_factory=dict)
    citing: Citing = NUMBERED
    callouts: list = field(default_factory=content.CALLOUTS.copy)
    works: list = field(default_factory=content.WORKS.copy)
    entries: list | None = None
    references_heading: str | None = "References"
    back: list = field(default_factory=list)

    @property
    def body(self):
        return Style(self.design.size, spacing=self.design.spacing)

    @property
    def paragraphs(self):
        return [plain(self.cite(text)) for texts in self.sections.values() for text in texts]

    def cite(self, text):
        return text.format(*(self.citing.callout(places, self.works) for places in self.callouts))

    @cached_property
    def pages(self):
        pages = Pages(self.design)
        if self.cover:
            self.cover(pages)
            pages.turn_page(numbered=False)
        self._front(pages)
        pages.waiting_figure = self.figure
        for number, (heading, texts) in enumerate(self.sections.items(), 1):
            self.section(pages, f"{number}~~{heading}" if self.numbered else heading, texts)
        entries = list(map(self.citing.entry, self.works)) if self.entries is None else self.entries
        if entries:
            self.bibliography(pages, self.references_heading, entries)
        self._flow(pages, self.back)
        return pages

    @cached_property
    def pdf(self):
        return self.pages.finish()

    def heading(self, pages, text):
        style = Style(self.design.size + 2, "b", "left", before=12, after=4)
        pages.need(style.before + 3 * self.body.leading + style.leading)
        if self.design.margin_headings:
            pages.y += 14
            style = Style(self.design.size, "b", "left", family="sans")
            pages.place(text, style, 54, self.design.left - 68, pages.y + self.body.leading)
        else:
            pages.paragraph(text, style)

    def section(self, pages, heading, texts):
        self.heading(pages, heading)
        for index, text in enumerate(texts):
            style = replace(self.body, indent=1.2 * self.design.size if index else 0)
            text = ENGLISH_SUFFIX.sub(SOFT_HYPHEN, self.cite(text))
            pages.paragraph(text, style, notes=self.footnotes)

    def bibliography(self, pages, heading, entries, first=0):
        if heading:
            self.heading(pages, heading)
        else:
            pages.need(70)
            pages.rule(pages.y + 18, pages.width)
            pages.y += 28
        labels = [self.citing.label(first + place, self.works) for place in range(len(entries))]
        hang = 5 + 5.5 * max(map(len, labels)) if any(labels) else 14
        style = replace(self.body, size=self.design.size - 1, hang=hang, after=2)
        for label, entry in zip(labels, entries, strict=True):
            pages.paragraph(entry, replace(style, indent=hang if label else 0), label)

    def _front(self, pages):
        if self.title:
            pages.paragraph(self.title, TITLE)
        self._flow(pages, self.byline)
        pages.y += 16
        if not self.wide_abstract:
            pages.start_columns()
        small = replace(self.body, size=self.design.size - 1, inset=30 * self.wide_abstract)
        if self.abstract_heading:
            self.heading(pages, self.abstract_heading)
        pages.paragraph(self.abstract, small)
        if self.keywords:
            pages.paragraph(self.keywords, replace(small, before=6, align="left"))
        self._flow(pages, self.after_abstract)
        if self.wide_abstract:
            pages.y += 16
            pages.start_columns()

    def _flow(self, pages, parts):
        for part in parts:
            if callable(part):
                part(self, pages)
            else:
                pages.paragraph(*part)


def grid(*rows):
    """A byline of cells side by side, each a name over some smaller lines."""

    def draw(_, pages):
        for row in rows:
            width, top, heights = pages.width / len(row), pages.y + 16, []
            for index, (name, *lines) in enumerate(row):
                x = pages.x + index * width
                pages.place(name, NAMES, x, width, top)
                details = Style(9.5, align="center")
                heights.append(pages.place("\n".join(lines), details, x, width, top + 13))
            pages.y = top + max(heights) + 6

    return [draw]

"""Tying each reference to the places that cite it."""

from bisect import bisect_left
from functools import cached_property

from msgspec.structs import asdict

from csx_core.scholarly import Citation, Context
from csx_core.scholarly.tei import (
    BLOCKS,
    Element,
    local_name,
    parse,
    parse_coords,
    read_references,
    text_of,
)

from .passages import Passage
from .sentences import sentence_ends

# Every context repeats its sentence, heading and boxes. These limits keep the result linear in
# size when a long stretch, such as a flattened table, holds many callouts and no full stop.
MAX_REACH = 1000
MAX_BOXES = 20


class _Block:
    """A paragraph, sentence, caption, cell or note that holds callouts."""

    def __init__(self, element: Element, surroundings: "_Surroundings") -> None:
        self._element, self._surroundings = element, surroundings
        self._passage = passage = Passage(element)
        self._section = surroundings.section(element)
        if local_name(element) == "s":
            self._ends = [len(passage.text)]
        else:
            self._ends = sentence_ends(passage.text, passage.callouts.values())

    @cached_property
    def _page(self) -> int | None:
        return self._surroundings.page(self._element)

    def context(self, callout: Element) -> Context | None:
        """`None` for a callout inside another, which is a part of that one."""
        if callout not in self._passage.callouts:
            return None
        text, (start, end) = self._passage.text, self._passage.callouts[callout]
        end = min(end, start + MAX_REACH)
        index = bisect_left(self._ends, end)
        first = max(self._ends[index - 1] if index else 0, start - MAX_REACH)
        first = min(first + text.startswith(" ", first), start)
        boxes = parse_coords(callout.get("coords"))[:MAX_BOXES]
        return Context(
            marker=text[start:end],
            sentence=text[first : min(self._ends[index], end + MAX_REACH)],
            start=start - first,
            end=end - first,
            section=self._section,
            page=boxes[0].page if boxes else self._page,
            boxes=boxes,
        )


class _Surroundings:
    """The section and page of an element. Answers are kept, as many callouts share ancestors."""

    def __init__(self) -> None:
        self._sections: dict[Element | None, str | None] = {None: None}
        self._pages: dict[Element | None, int | None] = {None: None}

    def section(self, element: Element | None) -> str | None:
        if element is not None and element not in self._sections:
            name = local_name(element)
            heading = (
                text_of(next(element.iterchildren("{*}head"), None)) if name == "div" else None
            )
            if name == "abstract" or (outer := self.section(element.getparent())) == "Abstract":
                self._sections[element] = "Abstract"
            else:
                self._sections[element] = heading[:MAX_REACH] if heading else outer
        return self._sections[element]

    def page(self, element: Element | None) -> int | None:
        """Unknown if the nearest element with coordinates lies on several pages."""
        if element is not None and element not in self._pages:
            if pages := {box.page for box in parse_coords(element.get("coords"))}:
                self._pages[element] = pages.pop() if len(pages) == 1 else None
            else:
                self._pages[element] = self.page(element.getparent())
        return self._pages[element]


def read_citations(tei: bytes) -> list[Citation]:
    root = parse(tei)
    citations = [Citation(**asdict(reference)) for reference in read_references(root)]
    by_id = {citation.id: citation for citation in reversed(citations) if citation.id}
    surroundings = _Surroundings()
    blocks: dict[Element, _Block] = {}
    for callout in root.iter("{*}ref"):
        if callout.get("type") != "bibr":
            continue
        targets = {target.removeprefix("#") for target in callout.get("target", "").split()}
        if not (cited := [by_id[target] for target in targets if target in by_id]):
            continue
        holder = next((a for a in callout.iterancestors() if local_name(a) in BLOCKS), root)
        if holder not in blocks:
            blocks[holder] = _Block(holder, surroundings)
        if context := blocks[holder].context(callout):
            for citation in cited:
                citation.contexts.append(context)
    return citations

"""The running text of one paragraph, caption or note, and where its callouts stand in it."""

from csx_core.scholarly.tei import BLOCKS, Element, local_name

Span = tuple[int, int]


class Passage:
    """`text` has single spaces. A block inside the block, such as a footnote, is left out."""

    def __init__(self, block: Element) -> None:
        self.callouts: dict[Element, Span] = {}
        self._words: list[str] = []
        self._length = 0
        self._space_due = False
        self._read(block, in_callout=False)
        self.text = "".join(self._words)

    def _add(self, text: str | None) -> None:
        if not text:
            return
        if words := " ".join(text.split()):
            if self._length and (self._space_due or text[0].isspace()):
                words = " " + words
            self._words.append(words)
            self._length += len(words)
        self._space_due = text[-1].isspace()

    def _read(self, element: Element, in_callout: bool) -> None:
        self._add(element.text)
        for child in element:
            name = local_name(child)
            if name == "ref" and child.get("type") == "bibr" and not in_callout:
                self._read_callout(child)
            elif name not in BLOCKS:
                self._read(child, in_callout)
            elif name != "note":
                self._space_due = True
            self._add(child.tail)

    def _read_callout(self, callout: Element) -> None:
        start, first = self._length, len(self._words)
        self._read(callout, in_callout=True)
        if first < len(self._words) and self._words[first].startswith(" "):
            start += 1
        self.callouts[callout] = (start, self._length)

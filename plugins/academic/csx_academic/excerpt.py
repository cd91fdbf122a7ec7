"""As much of a document as the filter reads, which is bounded however long it is."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from csx_core.scholarly.layout import Layout

MAX_CHARACTERS = 48_000
MAX_ROWS = 1_000
MIDDLE_WINDOWS = 8


def sample(text: str, size: int) -> str:
    """About `size` characters: a quarter from each end, the rest evenly from between."""
    if len(text) <= size:
        return text
    end, width = size // 4, size // 2 // MIDDLE_WINDOWS
    step = (len(text) - 2 * end) // MIDDLE_WINDOWS
    starts = range(end, end + MIDDLE_WINDOWS * step, step)
    return "".join([text[:end], *(text[at : at + width] for at in starts), text[-end:]])


def _thinned(count: int) -> slice:
    return slice(None, None, count // MAX_ROWS + 1)


@dataclass(frozen=True)
class Look:
    """How the pages look. The defaults are those of a plain paper."""

    pages: int = 10
    landscape_share: float = 0
    type_size: float = 0.013  # of the body text, as a share of the page's height
    longer_side: float = 800
    characters_per_page: float = 3000
    monospaced_share: float = 0

    @classmethod
    def of(cls, layout: Layout) -> Self:
        words = layout.words.take(_thinned(len(layout.words)))
        if not len(words):
            return cls()
        pages = layout.pages[_thinned(len(layout.pages))]
        width, height = np.array([(page.width, page.height) for page in pages]).T
        middle = len(pages) // 2
        lengths = words.end - words.start
        by_size = np.argsort(words.size)
        passed = np.cumsum(lengths[by_size])
        body_size = words.size[by_size[np.searchsorted(passed, passed[-1] / 2)]]
        monospaced = np.array([font.monospaced for font in layout.fonts])[words.font]
        return cls(
            pages=len(layout.pages),
            landscape_share=float(np.mean(width > height)),
            type_size=float(body_size / max(np.sort(height)[middle], 1)),
            longer_side=float(np.sort(np.maximum(width, height))[middle]),
            characters_per_page=len(layout.text) / len(layout.pages),
            monospaced_share=float(lengths[monospaced].sum() / max(passed[-1], 1)),
        )


@dataclass(frozen=True)
class Excerpt:
    """`text` has a newline after each printed line."""

    text: str
    look: Look

    @classmethod
    def of(cls, layout: Layout) -> Self:
        return cls(sample(layout.text, MAX_CHARACTERS), Look.of(layout))

"""The labels of a paper's lines, as far as they are known."""

from dataclasses import dataclass

import numpy as np
from csx_tei.zoning import Zone

from csx_core.scholarly.layout import Layout

from .truth import fold, mask

UNKNOWN_START = -1


@dataclass
class Labels:
    """For each line, a bit for each zone that it may be in, and whether it starts an item."""

    zones: list[int]
    starts: list[int]


class Sheet(Labels):
    """Labels being filled in, beside the lines that they describe. No bits means no label yet."""

    def __init__(self, layout: Layout) -> None:
        rows, texts = layout.text_rows(), layout.line_texts()
        super().__init__([0] * len(rows), [UNKNOWN_START] * len(rows))
        lines = layout.lines.take(rows)
        self.texts = [texts[row] for row in rows]
        self.folded = [fold(text) for text in self.texts]
        self.page, self.block = lines.page.tolist(), lines.block.tolist()
        self.size = lines.size.tolist()
        self.style = list(zip(lines.font.tolist(), np.round(lines.size).tolist(), strict=True))
        fonts = layout.words.font
        self.mixed = [
            len(set(fonts[first:end].tolist())) > 1
            for first, end in zip(lines.first_word, lines.end_word, strict=True)
        ]

    def __len__(self) -> int:
        return len(self.texts)

    def put(self, row: int, zone: Zone, start: int = UNKNOWN_START) -> None:
        self.zones[row], self.starts[row] = mask(zone), start

    def rows_of(self, zone: Zone) -> list[int]:
        return [row for row, zones in enumerate(self.zones) if zones == mask(zone)]

    def may_be(self, row: int, *zones: Zone) -> bool:
        return 0 <= row < len(self) and bool(self.zones[row] & mask(*zones))

    def continues(self, row: int) -> bool:
        """Whether the line is in the block of the one before."""
        return 0 < row < len(self) and self.block[row] == self.block[row - 1]

"""The record of what is being written, from which the truth is made once it is printed."""

from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

from .latex import escape
from .pools import Pools
from .probe import mark
from .works import Work

T = TypeVar("T")


@dataclass(frozen=True)
class Callout:
    piece: int
    keys: list[str]


@dataclass(frozen=True)
class Zone:
    """Text as written. `piece`, if set, numbers the marks around it, to learn its printed form."""

    kind: str
    parts: list[str | Callout]
    piece: int = 0


@dataclass
class Draft:
    rng: Random
    pools: Pools
    works: dict[str, Work] = field(default_factory=dict)
    zones: list[Zone] = field(default_factory=list)
    sections: list[str] = field(default_factory=list)
    figure_captions: list[str] = field(default_factory=list)
    table_captions: list[str] = field(default_factory=list)
    acknowledgements: str = ""
    places_floats: bool = True
    _pieces: int = 0
    _used: set[object] = field(default_factory=set)

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def pick(self, *choices: T) -> T:
        return self.rng.choice(choices)

    def fresh(self, pool: list[T]) -> T:
        """An item of `pool` that this paper has not used yet."""
        while (item := self.rng.choice(pool)) in self._used:
            pass
        self._used.add(item)
        return item

    def sentence(self) -> str:
        return self.fresh(self.pools.paragraphs)[0]

    def phrase(self, most: int = 2) -> str:
        return " ".join(self.rng.sample(self.pools.words, self.rng.randint(1, most))).capitalize()

    def new_piece(self) -> int:
        self._pieces += 1
        return self._pieces

    def plain(self, kind: str, text: str) -> str:
        """Record `text` as a zone and return its LaTeX."""
        self.zones.append(Zone(kind, [text]))
        return escape(text)

    def probed(self, kind: str, latex: str, text: str = "") -> str:
        """Record whatever `latex` prints as a zone; `text` stands in if that cannot be read."""
        piece = self.new_piece()
        self.zones.append(Zone(kind, [text], piece))
        return mark(piece) + latex + mark(0)

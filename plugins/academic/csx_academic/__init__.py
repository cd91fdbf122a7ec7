"""Keeps papers, theses and technical reports, and turns away the rest of a crawl."""

from typing import TYPE_CHECKING, Annotated

import msgspec

from csx_core import Filter, Verdict, hookimpl

if TYPE_CHECKING:
    from csx_core.scholarly.layout import Layout


class Settings(msgspec.Struct):
    # Below one half, because losing a paper is the worse error.
    threshold: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.4


class Academic(Filter):
    """Research paper or not, with a probability and a reason."""

    name = "academic"
    requires = ("layout",)

    def __init__(self, threshold: float = Settings().threshold) -> None:
        self.threshold = threshold

    def filter(self, layout: "Layout") -> Verdict:
        from .cues import measure
        from .excerpt import Excerpt
        from .model import shipped_model

        return shipped_model().judge(measure(Excerpt.of(layout)), self.threshold)


@hookimpl
def csx_settings() -> type[Settings]:
    return Settings


@hookimpl
def csx_stages(settings: Settings) -> list[Filter]:
    return [Academic(settings.threshold)]

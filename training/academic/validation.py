"""Judges each document by a model that has seen nothing from its source."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..families import is_held_out
from .documents import TRANSCRIPT, Labelled
from .fitting import Example, fit
from .versions import SHARES

THRESHOLDS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 0.9)
GROUPS = ("papers kept", "transcripts kept", "others turned away")


@dataclass(frozen=True)
class Judged:
    document: Labelled
    probabilities: dict[str, float]

    @property
    def group(self) -> str:
        if not self.document.is_paper:
            return GROUPS[2]
        return GROUPS[self.document.kind == TRANSCRIPT]

    def is_right(self, threshold: float, version: str = "whole") -> bool:
        return (self.probabilities[version] >= threshold) == self.document.is_paper


def _judge(examples: Sequence[Example], left_out: set[str]) -> Iterator[Judged]:
    model = fit([example for example in examples if example.document.source not in left_out])
    for example in examples:
        if example.document.source in left_out:
            odds = {name: model.probability(values) for name, values in example.versions.items()}
            yield Judged(example.document, odds)


def _score(judged: Sequence[Judged], threshold: float, version: str = "whole") -> str:
    right = sum(item.is_right(threshold, version) for item in judged)
    return f"{right}/{len(judged)} ({right / len(judged):.1%})"


def _row(label: str, judged: Sequence[Judged], threshold: float, version: str = "whole") -> str:
    groups = ([item for item in judged if item.group == group] for group in GROUPS)
    return f"{label:32}" + "".join(f"{_score(g, threshold, version):>20}" for g in groups)


def report(examples: Sequence[Example], threshold: float) -> Iterator[str]:
    sources = sorted({example.document.source for example in examples})
    judged = [item for source in sources for item in _judge(examples, {source})]
    held_out = list(_judge(examples, set(filter(is_held_out, sources))))
    yield f"{f'Threshold {threshold}':32}" + "".join(f"{group:>20}" for group in GROUPS)
    yield _row("Held-out third of sources", held_out, threshold)
    yield f"\nEach of {len(sources)} sources left out in turn"
    for version in SHARES:
        yield _row(f"  {version}", judged, threshold, version)
    for other in THRESHOLDS:
        yield _row(f"  whole, threshold {other}", judged, other)

    yield "\nRight, by kind"
    kinds = defaultdict(list)
    for item in judged:
        kinds[item.document.kind].append(item)
    for kind, items in sorted(kinds.items()):
        yield f"  {kind:30}{_score(items, threshold):>20}"

    yield "\nWrong"
    for item in judged:
        if not item.is_right(threshold):
            document, probability = item.document, item.probabilities["whole"]
            yield f"  {probability:.2f} {document.name} ({document.kind}, {document.source})"

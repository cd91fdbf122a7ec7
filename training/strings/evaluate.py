"""Measures the reference parser on strings that it was not trained on.

It is compared with Grobid on the very strings that Grobid cut from each paper, so the figures
say nothing of how well a bibliography is found or split. Cora and FLUX-CiM are no test of this
model: the training sets hold nearly all of both.
"""

import argparse
import json
import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

from csx_tei.parsing import parse_references

from csx_core.scholarly.records import Reference

from ..archives import unpack_baseline
from ..families import is_held_out
from ..scoring import load_scorer

Record = dict[str, Any]
# A bibliography: its strings, the truth of those that have one, and Grobid's parse.
Case = tuple[list[str], dict[int, Record], list[Record]]
_BROKEN_WORD = re.compile(r"([^\W\d]+)- ([^\W\d]+)")
_CONFIDENCE_BANDS = (0.5, 0.8, 0.95)


def scored_fields(reference: Reference) -> Record:
    """A reference as the scorer would read it from TEI."""
    container = reference.journal or reference.booktitle
    return {
        "title": reference.title or (None if reference.journal else container),
        "venue": reference.journal or (container if reference.title else None),
        "authors": [person.surname or person.organization for person in reference.authors],
        "year": reference.year,
        "volume": reference.volume,
        "first_page": reference.first_page,
    }


def corpus_cases(shared: Path, scorer: SimpleNamespace) -> Iterator[tuple[str, Case]]:
    corpus = shared / "corpus"
    with TemporaryDirectory() as folder:
        baseline = unpack_baseline(shared, Path(folder))
        for path in sorted((corpus / "papers").glob("*.gold.json")):
            gold = json.loads(path.read_bytes())
            if expected := gold.get("references"):
                tei = baseline / gold["id"] / f"{gold['id']}.tei.xml"
                found = scorer.read_tei(tei)["references"]
                truth = {j: expected[i] for i, j in scorer.align(expected, found).items()}
                strings = [_BROKEN_WORD.sub(_rejoined, entry["raw"]) for entry in found]
                part = "held-out" if is_held_out(gold["family"]) else "tuning"
                yield f"{part} families", (strings, truth, found)


def _rejoined(match: re.Match[str]) -> str:
    return match[1] + ("" if match[2].islower() else "-") + match[2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, default=Path("../shared"), help="the data folder")
    shared = parser.parse_args().shared
    scorer = load_scorer(shared)
    tallies: dict[str, Record] = defaultdict(lambda: defaultdict(scorer.Tally))
    outcomes: dict[tuple[str, int], list[tuple[float, bool]]] = defaultdict(list)

    def add(name: str, truth: Record, found: Record) -> bool:
        right = True
        for field, same in scorer.REFERENCE_FIELDS.items():
            if truth.get(field):
                tally = scorer.match([truth[field]], scorer.one(found[field]), same)
                tallies[name][field].add(tally)
                tallies[name]["all"].add(tally)
                right = right and bool(tally.right)
        return right

    for name, (strings, truths, grobid) in corpus_cases(shared, scorer):
        parsed = parse_references(strings)
        for index, truth in truths.items():
            right = add(f"{name}, csx", truth, scored_fields(parsed[index]))
            confidence = parsed[index].confidence or 0.0
            if any(truth.get(field) for field in scorer.REFERENCE_FIELDS):
                band = bisect(_CONFIDENCE_BANDS, confidence)
                outcomes[name, band].append((confidence, right))
            add(f"{name}, Grobid", truth, grobid[index])
    for name, fields in sorted(tallies.items()):
        print(f"{name:26}", *(f"{field} {tally.f1:.1f}" for field, tally in sorted(fields.items())))
    for (name, _), group in sorted(outcomes.items()):
        said, share = (sum(column) / len(group) for column in zip(*group, strict=True))
        print(f"{name:26} {len(group):5} entries, confidence {said:.2f}, wholly right {share:.2f}")


if __name__ == "__main__":
    main()

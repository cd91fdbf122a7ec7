"""Papers typeset from shuffled text, each with the truth of what it prints."""

import json
import logging
import shutil
import tempfile
from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from random import Random

from .house import HOUSE_STYLES
from .pools import Pools
from .publishers import PUBLISHER_CLASSES
from .truth import Misprint
from .typesetter import Material, typeset
from .works import read_works

FAMILIES = PUBLISHER_CLASSES | HOUSE_STYLES
# A house style yields far more looks than a publisher's class, so it gets more turns.
HOUSE_TURNS = {"house-journal-foot": 14, "house-journal-beside": 9, "house-journal-margin": 6}
HOUSE_TURNS |= {"house-manuscript": 9, "house-acl": 6, "house-neurips": 4, "house-icml": 3}
HOUSE_TURNS |= {"house-aaai": 3, "house-thesis": 2, "house-report": 2}
ATTEMPTS_PER_PAPER = 2

log = logging.getLogger(__name__)


def _material(training: Path) -> Material:
    works = read_works(training)
    names = {name for work in works for name in work.authors if name[0][:3].isalpha()}
    return Material(Pools(training), works, sorted(names))


def build(shared: Path, out: Path, count: int, seed: int, families: Sequence[str] = ()) -> None:
    """Write `count` papers to `out`, each as `<id>.pdf` and `<id>.gold.json`.

    A paper that does not compile or print as written is logged and replaced by the next one.
    """
    if missing := [program for program in ("pdflatex", "bibtex") if not shutil.which(program)]:
        raise FileNotFoundError(f"Typesetting needs {' and '.join(missing)}: install TeX Live.")
    material = _material(shared / "training")
    turns = list(families) or [*PUBLISHER_CLASSES, *Counter(HOUSE_TURNS).elements()]
    Random(seed).shuffle(turns)
    out.mkdir(parents=True, exist_ok=True)
    written = 0
    for attempt, family in zip(range(count * ATTEMPTS_PER_PAPER + 5), cycle(turns)):
        name = f"{family}-{seed}-{attempt:04}"
        with tempfile.TemporaryDirectory() as folder:
            try:
                record = typeset(material, FAMILIES[family], name, Path(folder))
            except Misprint as error:
                log.warning("%s dropped: %s", name, error)
                continue
            shutil.copyfile(Path(folder, "paper.pdf"), out / f"{name}.pdf")
        gold = {"id": name, "family": family, "truth": "typeset", **record}
        text = json.dumps(gold, ensure_ascii=False, indent=1)
        (out / f"{name}.gold.json").write_text(text + "\n", encoding="utf-8")
        written += 1
        if written == count:
            return
    raise RuntimeError(f"Only {written} of {count} papers compiled: are TeX packages missing?")

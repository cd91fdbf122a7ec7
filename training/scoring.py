"""Gives access to the corpus's own scorer."""

import runpy
from pathlib import Path
from types import SimpleNamespace


def load_scorer(shared: Path) -> SimpleNamespace:
    return SimpleNamespace(**runpy.run_path(str(shared / "tools" / "score_papers.py")))

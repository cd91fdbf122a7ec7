"""Retrain the string parsers, replacing the models in the tei plugin."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from . import train

parser = argparse.ArgumentParser(prog="python -m training.strings", description=__doc__)
parser.add_argument("--shared", type=Path, default=Path("../shared"), help="the data folder")
parser.add_argument("--seed", type=int, default=1)
arguments = parser.parse_args()
with TemporaryDirectory() as work:
    train(arguments.shared, Path(work), arguments.seed)

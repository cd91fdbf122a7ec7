"""Typeset papers with known content."""

import argparse
from pathlib import Path

from . import FAMILIES, build

parser = argparse.ArgumentParser(prog="python -m training.typeset", description=__doc__)
parser.add_argument("out", type=Path, help="folder for the PDFs and their gold files")
parser.add_argument("--shared", type=Path, default=Path("../shared"), help="the data folder")
parser.add_argument("--count", type=int, default=400)
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--family", action="append", default=[], choices=sorted(FAMILIES), metavar="F")
arguments = parser.parse_args()
build(arguments.shared, arguments.out, arguments.count, arguments.seed, arguments.family)

"""Train the academic filter, and print its cross-validation by source."""

import argparse
from pathlib import Path

from csx_academic import Settings

from . import read_examples, write_model
from .validation import report

parser = argparse.ArgumentParser(prog="python -m training.academic", description=__doc__)
parser.add_argument("--shared", type=Path, default=Path("../shared"), help="the data folder")
parser.add_argument("--seed", type=int, default=1)
arguments = parser.parse_args()
examples = read_examples(arguments.shared, arguments.seed)
write_model(examples)
print(*report(examples, Settings().threshold), sep="\n")

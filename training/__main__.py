"""Retrain the shipped models, in place."""

import argparse
import logging
from pathlib import Path

from . import academic, strings, typeset, zones

TYPESET_PAPERS = 400
MODELS = {"strings": strings.train, "zones": zones.train, "academic": academic.train}

parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
parser.add_argument("--only", choices=MODELS, action="append", help="train just this; may repeat")
parser.add_argument("--shared", type=Path, default=Path("../shared"), help="the data folder")
parser.add_argument("--work", type=Path, default=Path("build/training"), help="for by-products")
parser.add_argument("--seed", type=int, default=1)
arguments = parser.parse_args()
logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")

for name, train in MODELS.items():
    if name in (arguments.only or MODELS):
        papers = arguments.work / "typeset"
        if name == "zones" and len(list(papers.glob(f"*-{arguments.seed}-*.pdf"))) < TYPESET_PAPERS:
            logging.info("typesetting")
            typeset.build(arguments.shared, papers, TYPESET_PAPERS, arguments.seed)
        logging.info("training %s", name)
        train(arguments.shared, arguments.work, arguments.seed)

"""Time the default pipeline beside pdfalto, on the same files and the same single core."""

import argparse
import os
import platform
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from .contenders import program
from .meter import BenchmarkError, Meter
from .rounds import report, take_rounds


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    if sys.platform != "linux":
        parser.error("pinning and counting a process tree need Linux")
    cores = sorted(os.sched_getaffinity(0))
    parser.add_argument("folder", type=Path, help="holds the PDFs, at any depth")
    parser.add_argument("--rounds", type=positive, default=3, help="default: 3")
    parser.add_argument("--every", type=positive, default=1, metavar="N", help="take each Nth file")
    parser.add_argument("--core", type=int, choices=cores, default=cores[-1], metavar="N")
    arguments = parser.parse_args()
    found = arguments.folder.absolute().rglob("*.[pP][dD][fF]")
    if not (files := sorted(filter(Path.is_file, found))[:: arguments.every]):
        parser.error(f"no PDF in {arguments.folder}")

    for name in ("csx", "pdfalto"):
        program(name)
    print(
        f"csx {version('csx-core')}, pdfalto {version('pdfalto')}, "
        f"Python {platform.python_version()}, {platform.machine()}, core {arguments.core}"
    )
    rounds = []
    with tempfile.TemporaryDirectory() as folder:
        for done in take_rounds(Meter(arguments.core, Path(folder)), files, arguments.rounds):
            rounds.append(done)
            print(f"round {len(rounds)} of {arguments.rounds} done", file=sys.stderr)
    print(*report(rounds, files), sep="\n")


try:
    main()
except BenchmarkError as error:
    sys.exit(str(error))

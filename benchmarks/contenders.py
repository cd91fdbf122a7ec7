"""One timed run of csx or of pdfalto, each into a fresh folder."""

import shutil
import sysconfig
import tempfile
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from csx_core.results.records import STATUS_SUFFIX, Status

from .meter import BenchmarkError, Cost, Meter

# Those that Grobid passes.
PDFALTO_FLAGS = "-fullFontName -noLineNumbers -noImage -annotation -filesLimit 2000"


@dataclass(frozen=True)
class CsxRun:
    """`statuses` are in the order of the files."""

    cost: Cost
    statuses: list[Status]

    @property
    def outcomes(self) -> Counter[str]:
        return Counter(status.status for status in self.statuses)

    def stage_cpu(self) -> dict[str, float]:
        """Status files hold elapsed time, so take off the share that other programs had."""
        seconds: dict[str, float] = {}
        for status in self.statuses:
            for name, record in status.stages.items():
                seconds[name] = seconds.get(name, 0) + (record.seconds or 0)
        return {name: value * self.cost.cpu / self.cost.wall for name, value in seconds.items()}

    def file_cpu(self) -> list[float]:
        """Each file's own stages, and an equal part of the rest."""
        scale = self.cost.cpu / self.cost.wall
        own = [scale * sum(r.seconds or 0 for r in s.stages.values()) for s in self.statuses]
        rest = (self.cost.cpu - sum(own)) / len(own)
        return [seconds + rest for seconds in own]

    def saved_size(self, stage: str) -> int:
        """The mean size of the stage's file, in bytes."""
        records = [status.stages[stage] for status in self.statuses if stage in status.stages]
        return sum(record.size or 0 for record in records) // len(records)


def program(name: str) -> str:
    """The program of that name in this Python's environment."""
    if found := shutil.which(name, path=sysconfig.get_path("scripts")):
        return found
    raise BenchmarkError(f"{name} is not installed here: run `pip install . pdfalto`.")


def run_pdfalto(meter: Meter, files: Sequence[Path]) -> list[Cost]:
    command = [program("pdfalto"), *PDFALTO_FLAGS.split()]
    with tempfile.TemporaryDirectory(dir=meter.folder) as out:
        return [
            meter.run([*command, file, Path(out, f"{number}.xml")])
            for number, file in enumerate(files)
        ]


def run_csx(
    meter: Meter, files: Sequence[Path], variables: Mapping[str, str] | None = None
) -> CsxRun:
    with tempfile.TemporaryDirectory(dir=meter.folder) as folder:
        papers, out = Path(folder, "papers"), Path(folder, "out")
        papers.mkdir()
        for number, file in enumerate(files):
            (papers / f"{number:09}-{file.name}").symlink_to(file)
        cost = meter.run([program("csx"), "extract", papers, "-o", out], variables)
        paths = sorted(out.rglob(f"*{STATUS_SUFFIX}"))
        statuses = [msgspec.json.decode(path.read_bytes(), type=Status) for path in paths]
    if len(statuses) != len(files):
        raise BenchmarkError(f"csx wrote {len(statuses)} results for {len(files)} files.")
    return CsxRun(cost, statuses)

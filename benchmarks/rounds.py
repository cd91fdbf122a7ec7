"""Takes the measurements in interleaved rounds, and words the result."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from .contenders import CsxRun, run_csx, run_pdfalto
from .idle_graph import install_idle_graph
from .meter import Cost, Meter

# The core's cost for one document is too small to tell from the noise of start-up.
MIN_IDLE_DOCUMENTS = 200
# With less of the core than this, something else was running on it.
MIN_CORE_SHARE = 0.9


@dataclass(frozen=True)
class Round:
    pdfalto_by_file: list[Cost]
    csx: CsxRun
    cold_pdfalto: Cost
    cold_csx: Cost
    core_start: float
    core_per_document: float

    @property
    def pdfalto(self) -> Cost:
        return Cost.total(self.pdfalto_by_file)

    def ratios_by_file(self) -> list[float]:
        pairs = zip(self.csx.file_cpu(), self.pdfalto_by_file, strict=True)
        return [ours / theirs.cpu for ours, theirs in pairs]


def middle_file(files: Sequence[Path]) -> Path:
    return sorted(files, key=lambda file: file.stat().st_size)[len(files) // 2]


def take_rounds(meter: Meter, files: Sequence[Path], count: int) -> Iterator[Round]:
    one = [middle_file(files)]
    many = [files[index % len(files)] for index in range(max(len(files), MIN_IDLE_DOCUMENTS))]
    # Neither side should pay for the disk or for compiling bytecode.
    for file in files:
        file.read_bytes()
    run_pdfalto(meter, one)
    run_csx(meter, one)
    idle = None
    for number in range(count):
        if number % 2:
            csx, pdfalto = run_csx(meter, files), run_pdfalto(meter, files)
        else:
            pdfalto, csx = run_pdfalto(meter, files), run_csx(meter, files)
        idle = idle or install_idle_graph(csx, meter.folder / "idle")
        start, whole = (run_csx(meter, part, idle).cost.cpu for part in (one, many))
        yield Round(
            pdfalto,
            csx,
            cold_pdfalto=run_pdfalto(meter, one)[0],
            cold_csx=run_csx(meter, one).cost,
            core_start=start,
            core_per_document=(whole - start) / (len(many) - 1),
        )


def _spread(values: Iterable[float], digits: int = 2) -> str:
    values = list(values)
    return f"{median(values):.{digits}f} ({min(values):.{digits}f} to {max(values):.{digits}f})"


def report(rounds: Sequence[Round], files: Sequence[Path]) -> Iterator[str]:
    def row(label: str, seconds: Sequence[float]) -> str:
        each = _spread((1000 * value / len(files) for value in seconds), 1)
        ratio = _spread(value / r.pdfalto.cpu for value, r in zip(seconds, rounds, strict=True))
        return f"{label:26}{median(seconds):8.2f}   {each:28}{ratio}"

    outcomes = ", ".join(f"{count} {name}" for name, count in rounds[0].csx.outcomes.items())
    yield f"{len(files)} files ({outcomes}); median and range of {len(rounds)} rounds"
    yield f"\n{'':26}{'CPU s':>8}   {'ms a file':28}times pdfalto"
    yield row("pdfalto", [r.pdfalto.cpu for r in rounds])
    yield row("csx extract", [r.csx.cost.cpu for r in rounds])
    stages = [r.csx.stage_cpu() for r in rounds]
    for name in stages[0]:
        yield row(f"  {name}", [seconds[name] for seconds in stages])
    rest = [r.csx.cost.cpu - sum(r.csx.stage_cpu().values()) for r in rounds]
    yield row("  core, files, start-up", rest)
    typical = _spread(median(r.ratios_by_file()) for r in rounds)
    yield f"\nA few heavy files can decide the totals. The median file's ratio is {typical}"

    yield "\nThe core alone, with idle stages"
    yield f"  CPU ms a document       {_spread(1000 * r.core_per_document for r in rounds)}"
    yield f"  CPU s to start and end  {_spread(r.core_start for r in rounds)}"
    yield f"\nOne file from cold: {middle_file(files).name}"
    yield f"  csx, CPU s              {_spread(r.cold_csx.cpu for r in rounds)}"
    yield f"  csx, elapsed s          {_spread(r.cold_csx.wall for r in rounds)}"
    yield f"  pdfalto, CPU s          {_spread(r.cold_pdfalto.cpu for r in rounds)}"

    if any("rejected" in r.csx.outcomes for r in rounds):
        yield "\nRejected files skip the later stages, which flatters csx."
    if (share := min(r.csx.cost.cpu / r.csx.cost.wall for r in rounds)) < MIN_CORE_SHARE:
        yield f"\nThe core was shared (csx had {share:.0%}): stage and elapsed times are rough."

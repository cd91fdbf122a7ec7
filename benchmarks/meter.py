"""Measures the CPU time of a command and of everything that it starts. Linux only."""

import contextlib
import ctypes
import os
import resource
import subprocess
import sys
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

PR_SET_CHILD_SUBREAPER = 36
PROBE_SECONDS = 0.1
# Two grandchildren work and are killed. Their parent has left, so nobody in the tree waits.
PROBE = f"""
import os, signal, time
for _ in range(2):
    if os.fork() == 0:
        os.setsid()
        while time.process_time() < {PROBE_SECONDS}:
            pass
        os.kill(os.getpid(), signal.SIGKILL)
"""


class BenchmarkError(Exception):
    """No figure from this run could be trusted."""


@dataclass(frozen=True)
class Cost:
    """In seconds. `cpu` is user and system time."""

    cpu: float
    wall: float

    @classmethod
    def total(cls, costs: Iterable["Cost"]) -> "Cost":
        costs = list(costs)
        return cls(sum(cost.cpu for cost in costs), sum(cost.wall for cost in costs))


class Meter:
    """Pins this process and its descendants to `core`, and adopts those that are orphaned."""

    def __init__(self, core: int, folder: Path) -> None:
        self.folder = folder
        os.sched_setaffinity(0, {core})
        arguments = map(ctypes.c_ulong, (1, 0, 0, 0))
        if ctypes.CDLL(None, use_errno=True).prctl(PR_SET_CHILD_SUBREAPER, *arguments):
            raise BenchmarkError(f"Cannot adopt orphans: {os.strerror(ctypes.get_errno())}.")
        if self.run([sys.executable, "-I", "-S", "-c", PROBE]).cpu < 2 * PROBE_SECONDS:
            raise BenchmarkError("This system does not count the CPU time of killed orphans.")

    def run(
        self, command: Sequence[str | Path], variables: Mapping[str, str] | None = None
    ) -> Cost:
        """Runs `command` away from the user's csx settings, and waits for its whole family."""
        environment = {k: v for k, v in os.environ.items() if not k.startswith("CSX_")}
        # pip compiles what it installs, but uv and editable installs leave that to the first run.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        environment["PYTHONPYCACHEPREFIX"] = str(self.folder / "bytecode")
        log = self.folder / "output.log"
        before, started = _children_cpu(), time.perf_counter()
        with log.open("wb") as output:
            ended = subprocess.run(
                command,
                cwd=self.folder,
                env={**environment, **(variables or {})},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        with contextlib.suppress(ChildProcessError):
            while True:
                os.wait()
        cost = Cost(_children_cpu() - before, time.perf_counter() - started)
        if ended.returncode:
            words = " ".join(map(str, command))
            printed = log.read_text(errors="replace")[-2000:]
            raise BenchmarkError(f"`{words}` ended with status {ended.returncode}:\n{printed}")
        return cost


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime

"""The progress bar and the closing summary."""

import shutil
import sys
import textwrap
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .. import events
from ..errors import printable
from ..results.records import Result

OUTCOMES = ("done", "partial", "rejected", "failed")
MAX_LISTED_OF_EACH = 200


class Tally:
    def __init__(self) -> None:
        self.started = time.monotonic()
        self.counts: Counter[str] = Counter()
        self.unchanged = 0
        self.listed: dict[str, list[tuple[str, str]]] = {outcome: [] for outcome in OUTCOMES[1:]}
        self.advance: Callable[[], None] = lambda: None

    async def add(self, result: Result) -> None:
        self.counts[result.status] += 1
        self.unchanged += result.unchanged
        if result.status != "done" and self.counts[result.status] <= MAX_LISTED_OF_EACH:
            entry = printable(result.source), printable(result.reason or result.status)
            self.listed[result.status].append(entry)
        self.advance()

    @property
    def all_well(self) -> bool:
        return not (self.counts["failed"] or self.counts["partial"])

    @contextmanager
    def bar(self, count: Callable[[], int | None]) -> Iterator[None]:
        """Shows progress. `count` gives the total, in a thread, while the work goes on."""
        from rich import progress
        from rich.console import Console

        with progress.Progress(
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TextColumn("{task.fields[rate]:.1f} documents/s"),
            progress.TimeRemainingColumn(),
            progress.TextColumn("left"),
            console=Console(stderr=True),
            refresh_per_second=4,
            transient=True,
        ) as display:
            task = display.add_task("", total=None, rate=0)

            def advance() -> None:
                rate = self.counts.total() / (time.monotonic() - self.started)
                display.update(task, advance=1, rate=rate)

            self.advance = advance
            threading.Thread(
                target=lambda: display.update(task, total=count()), daemon=True
            ).start()
            yield

    def summarise(self, as_json: bool, interrupted: bool) -> None:
        seconds = round(time.monotonic() - self.started, 1)
        counts = {outcome: self.counts[outcome] for outcome in OUTCOMES}
        more = {"unchanged": self.unchanged, "seconds": seconds, "interrupted": interrupted}
        events.info("run_finished", **counts, **more)
        if as_json:
            return
        lines = []
        for outcome, documents in self.listed.items():
            lines += [_entry(f"{outcome:8} {source}:", why) for source, why in sorted(documents)]
            if unlisted := counts[outcome] - len(documents):
                lines.append(f"{outcome:8} ... and {unlisted} more: see their status files")
        total = self.counts.total()
        outcomes = ", ".join(f"{count} {outcome}" for outcome, count in counts.items() if count)
        lines.append(
            f"{total} document{'' if total == 1 else 's'} in {seconds} s"
            + (f": {outcomes}" if outcomes else "")
            + (f" ({self.unchanged} unchanged since an earlier run)" if self.unchanged else "")
        )
        if interrupted:
            lines.append("Interrupted. The same command carries on from here.")
        print("\n".join(lines), file=sys.stderr)


def _entry(document: str, reason: str) -> str:
    """One line, for grep. Only where a terminal would break it does the reason go beneath."""
    width = shutil.get_terminal_size().columns
    if not sys.stderr.isatty() or len(document) + len(reason) < width:
        return f"{document} {reason}"
    indent = " " * 11
    lines = textwrap.wrap(reason, max(width, 40), initial_indent=indent, subsequent_indent=indent)
    return "\n".join([document, *lines])

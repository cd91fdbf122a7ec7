"""`csx extract`."""

import gc
import sys
from contextlib import nullcontext, redirect_stdout, suppress
from pathlib import Path
from typing import Any

import click

from ..errors import CsxError, UsageError
from .options import ConfiguredCommand, load_registry, only_option, skip_option
from .progress import Tally


@click.command(cls=ConfiguredCommand)
@click.argument("names", metavar="INPUT...", nargs=-1, required=True)
@click.option("-o", "--out", metavar="OUT", required=True, help="The folder for the results.")
@click.option("--workers", metavar="N", type=int, help="Worker processes. Default: one a core.")
@only_option
@skip_option
@click.option("--force", is_flag=True, default=None, help="Redo what earlier runs have done.")
@click.option(
    "--include", metavar="GLOB", multiple=True, help="Take these files from folders instead."
)
@click.option("--shard", metavar="I/N", help="Take only part I of N of the documents.")
@click.option("--log-format", type=click.Choice(["text", "json"]), help="Default: text.")
@click.option(
    "--log-level",
    type=click.Choice(["debug", "info", "warning", "error"]),
    help="debug shows the tracebacks of stages.",
)
@click.option("--log-file", metavar="FILE", help="Append the log to this file.")
def extract(names: tuple[str, ...], out: str, **options: Any) -> None:
    """Process files, folders, or the paths on standard input (-).

    Each document gets a folder in OUT. A second run redoes only what has changed. The exit status
    is 0 when all are done or rejected, 1 when any is failed or partial, and 2 for wrong use.

    \b
    Example:
      csx extract papers/ -o out --workers 4
    """
    # Imports leave no garbage, so searching for it during or after them only costs time.
    gc.disable()
    import trio

    from ..api import running, ungrouped
    from ..inputs import STDIN, Finder
    from ..results.writing import prepare

    gc.freeze()
    gc.enable()
    registry = load_registry(options)
    if not out or not all(names):
        raise UsageError(f"{'An INPUT' if out else 'OUT'} is empty. Is a shell variable not set?")
    as_json = registry.settings.log_format == "json"
    folder = Path(out).absolute()
    finder = Finder(registry, folder)
    tally = Tally()

    def count() -> int | None:
        if not any(name == STDIN or finder.source_of(name) for name in names):
            with suppress(CsxError):
                return sum(1 for _ in Finder(registry, folder, quiet=True).inputs(names))
        return None

    with running(registry, folder, keep_artifacts=False) as runner:
        for start in finder.check(names):
            runner.check(start)
        try:
            prepare(folder)
        except OSError as error:
            raise UsageError(f"Cannot write to {out}: {error.strerror}.") from error
        interrupted = False
        bar = tally.bar(count) if sys.stderr.isatty() and not as_json else nullcontext()
        try:
            with redirect_stdout(sys.stderr), bar, ungrouped():
                trio.run(runner.process_all, finder.inputs(names), tally.add)
        except KeyboardInterrupt:
            interrupted = True
            raise
        finally:
            if tally.counts or interrupted or not sys.exception():
                tally.summarise(as_json, interrupted)
    sys.exit(0 if tally.all_well else 1)

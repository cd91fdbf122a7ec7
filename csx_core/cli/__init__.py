"""The `csx` command."""

import atexit
import gc
import sys
from functools import cached_property

import click

from ..errors import CsxError, UsageError
from .extract import extract
from .listing import graph, plugins
from .logs import report_error
from .options import installed_plugins

EXIT_INTERRUPTED = 130


class Commands(click.Group):
    """Our commands, and those of plugins, which are imported only when they may be needed."""

    @cached_property
    def added(self) -> dict[str, click.Command]:
        found = [c for plugin in installed_plugins() for c in plugin.collect("csx_commands")]
        return {c.name: c for c in found if isinstance(c, click.Command) and c.name}

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({*self.commands, *self.added})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return self.commands.get(cmd_name) or self.added.get(cmd_name)

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except KeyboardInterrupt:
            sys.exit(EXIT_INTERRUPTED)


@click.group(
    "csx",
    Commands,
    commands=[extract, graph, plugins],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="csx-core")
def csx() -> None:
    """Turn documents into structured data.

    \b
    Example:
      csx extract papers/ -o out
    """


def main() -> None:
    # Spares the collection of every module at exit, which shows in a short run.
    atexit.register(gc.freeze)
    try:
        csx()
    except CsxError as error:
        report_error(error)
        sys.exit(2 if isinstance(error, UsageError) else 1)

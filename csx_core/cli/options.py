"""The options that choose settings, shared by the commands."""

from collections.abc import Mapping
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

import click

from ..discovery import Plugin, load_plugins
from ..errors import UsageError
from ..hooks import Option
from ..settings import Layers, Settings
from .logs import start_logging

if TYPE_CHECKING:
    from ..registry import Registry

LISTS = ("only", "skip")


@cache
def installed_plugins() -> list[Plugin]:
    """For commands and flags, which must be known before the command line can be read."""
    try:
        return load_plugins(Layers({}, None).read(Settings).disable)
    except UsageError:
        # The command reports it, once it has its own settings.
        return load_plugins()


class ConfiguredCommand(click.Command):
    """A command that also takes --config, --set and the flags of plugins."""

    @cached_property
    def setting_options(self) -> list[click.Parameter]:
        options: list[click.Parameter] = [
            click.Option(["--config"], metavar="FILE", help="Read this in place of ./csx.toml."),
            click.Option(
                ["--set", "assignments"],
                metavar="KEY=VALUE",
                multiple=True,
                help="Give any setting, such as timeouts.tei=300.",
            ),
        ]
        for plugin in installed_plugins():
            with plugin.guarded():
                options += [_flag(plugin, option) for option in plugin.collect("csx_options")]
        return options

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        *own, help_option = super().get_params(ctx)
        return [*own, *self.setting_options, help_option]


def _flag(plugin: Plugin, option: Option) -> click.Option:
    def note(ctx: click.Context, _: click.Parameter, value: str | None) -> None:
        if value is not None:
            ctx.meta.setdefault("csx.flags", []).append(f"{plugin.name}.{option.setting}={value}")

    metavar = option.setting.upper()
    return click.Option(
        [option.flag], metavar=metavar, help=option.help, expose_value=False, callback=note
    )


def load_registry(options: Mapping[str, Any]) -> "Registry":
    """Reads the settings, starts logging as they say, and loads the plugins."""
    from ..registry import Registry

    flags: dict[str, Any] = {}
    of_plugins = click.get_current_context().meta.get("csx.flags", ())
    for assignment in (*options["assignments"], *of_plugins):
        key, equals, value = assignment.partition("=")
        table, dot, inner = key.partition(".")
        if not equals or not isinstance(flags.get(table, {}) if dot else {}, dict):
            raise UsageError(f"--set takes KEY=VALUE or TABLE.KEY=VALUE, not {assignment!r}.")
        flags[table] = flags.get(table, {}) | {inner: value} if dot else value
    for key in Settings.__struct_fields__:
        if options.get(key) not in (None, ()):
            flags[key] = ",".join(options[key]) if key in LISTS else options[key]
    start_logging(Layers(flags, options["config"]).read(Settings))
    return Registry.load(flags, options["config"])


only_option = click.option(
    "--only",
    metavar="A,B",
    multiple=True,
    help="Run these stages and those they need. Filters still apply.",
)
skip_option = click.option(
    "--skip", metavar="A,B", multiple=True, help="Leave out these stages and those that need them."
)

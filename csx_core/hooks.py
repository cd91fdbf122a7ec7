"""The hooks through which plugins register what they supply.

Hooks only hand over objects, and are never awaited. Where `settings` is offered, it is the
plugin's own table, as an instance of the class that its `csx_settings` returned.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

import msgspec
import pluggy

from .document import DOCUMENT, Input
from .results.records import Result
from .stages import Stage

if TYPE_CHECKING:
    import click

hookspec = pluggy.HookspecMarker("csx")
hookimpl = pluggy.HookimplMarker("csx")


@dataclass(frozen=True)
class InputKind:
    """Files ending in `suffix` start a run as `artifact`; folders yield those `in_folders`."""

    suffix: str
    artifact: str = DOCUMENT
    in_folders: bool = False


@dataclass(frozen=True)
class Option:
    """A flag of `csx extract` whose value goes to the key `setting` of the plugin's table."""

    flag: str
    setting: str
    help: str = ""


class Source(Protocol):
    """Turns an INPUT of the form `scheme://...` into documents."""

    scheme: str

    def inputs(self, address: str) -> Iterable[Input]:
        """Iterated in a thread, only as fast as documents are taken up."""


class Sink(Protocol):
    """Receives every result, after its files are written."""

    async def write(self, result: Result) -> None: ...


class Executor(Protocol):
    """Processes documents elsewhere, in place of this machine's workers."""

    in_flight: int

    async def process(self, item: Input) -> Result:
        """Called for up to `in_flight` documents at once. It writes their results too."""


class Hooks(Protocol):
    @hookspec
    def csx_settings(self) -> type[msgspec.Struct]:
        """The keys, types and defaults of the plugin's table in csx.toml."""

    @hookspec
    def csx_stages(self, settings: Any) -> Iterable[Stage]:
        """Extractors and filters. Called again in each worker that runs one of them."""

    @hookspec
    def csx_inputs(self) -> Iterable[InputKind]:
        """The kinds of file that a run can start from."""

    @hookspec
    def csx_sources(self, settings: Any) -> Iterable[Source]:
        """Places other than the file system that documents come from."""

    @hookspec
    def csx_sinks(self, settings: Any) -> Iterable[Sink]:
        """Further places that results go to."""

    @hookspec
    def csx_executors(self, settings: Any) -> Iterable[Executor]:
        """An executor, when the settings ask for it. A run can use only one."""

    @hookspec
    def csx_commands(self) -> Iterable["click.Command"]:
        """Subcommands of `csx`."""

    @hookspec
    def csx_options(self) -> Iterable[Option]:
        """Flags for the plugin's settings."""


class PluginHooks:
    """The hooks of one plugin, checked by pluggy, so that a fault is put down to its owner."""

    def __init__(self, name: str, module: object) -> None:
        self.manager = pluggy.PluginManager("csx")
        self.manager.add_hookspecs(Hooks)
        self.manager.register(module, name)
        self.manager.check_pending()

    def settings_class(self) -> type[msgspec.Struct] | None:
        found = next(iter(self.manager.hook.csx_settings()), None)
        if found is None or (isinstance(found, type) and issubclass(found, msgspec.Struct)):
            return found
        raise TypeError("csx_settings must return a subclass of msgspec.Struct")

    def collect(self, hook: str, **arguments: object) -> list[Any]:
        return [item for items in getattr(self.manager.hook, hook)(**arguments) for item in items]

"""Finds and imports installed plugins. One that breaks is noted, and the rest work."""

import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

import msgspec

from .errors import UsageError, describe, unknown
from .hooks import PluginHooks


@dataclass
class Plugin:
    name: str
    distribution: str
    target: str
    disabled: bool = False
    error: str | None = None
    hooks: PluginHooks | None = None
    settings_class: type[msgspec.Struct] | None = None

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Runs the plugin's own code; if that fails, the plugin is out of the run."""
        try:
            with redirect_stdout(sys.stderr):
                yield
        except UsageError:
            raise
        except (Exception, SystemExit) as error:
            self.error = describe(error)
            self.hooks = None

    def collect(self, hook: str, **arguments: object) -> list[Any]:
        with self.guarded():
            if self.hooks:
                return self.hooks.collect(hook, **arguments)
        return []

    def bundled_stages(self) -> list[Any]:
        """The stages of the bundled plugin that this one replaces, with its default settings."""
        for entry in entry_points(group="csx.bundled", name=self.name):
            if entry.value != self.target:
                with suppress(Exception):
                    hooks = _hooks_of(entry)
                    defaults = hooks.settings_class()
                    return hooks.collect("csx_stages", settings=defaults and defaults())
        return []


def load_plugins(disable: Collection[str] = (), imported: bool = True) -> list[Plugin]:
    """Every installed plugin, in order of name. Disabled ones are not imported."""
    installed = _installed(tuple(sys.path))
    for name in disable:
        if name not in installed:
            raise unknown("plugin", name, installed)
    plugins = []
    for name, claims in sorted(installed.items()):
        distribution, entry = claims[0]
        plugin = Plugin(name, distribution, entry.value, disabled=name in disable or not imported)
        plugins.append(plugin)
        if plugin.disabled:
            continue
        if len(claims) > 1:
            rivals = " and ".join(rival for rival, _ in claims)
            plugin.error = f"{rivals} both use this name; uninstall one"
            continue
        with plugin.guarded():
            plugin.hooks = _hooks_of(entry)
            plugin.settings_class = plugin.hooks.settings_class()
    return plugins


@cache
def _hooks_of(entry: EntryPoint) -> PluginHooks:
    return PluginHooks(entry.name, entry.load())


@cache
def _installed(search_path: tuple[str, ...]) -> dict[str, list[tuple[str, EntryPoint]]]:
    """Cached for each `sys.path`, as the scan takes longer than a small document."""
    everything = entry_points()
    found: dict[str, list[tuple[str, EntryPoint]]] = {}
    for entry in everything.select(group="csx.plugins"):
        found.setdefault(entry.name, []).append((_distribution(entry), entry))
    for entry in everything.select(group="csx.bundled"):
        if entry.name not in found:
            found[entry.name] = [(_distribution(entry), entry)]
    return found


def _distribution(entry: EntryPoint) -> str:
    return f"{entry.dist.name} {entry.dist.version}" if entry.dist else "unknown"

"""Everything that one run has to work with: its settings, and what the plugins supply."""

import os
from collections.abc import Iterable, Mapping
from typing import Any

from . import events
from .discovery import Plugin, load_plugins
from .errors import NEAR_MISS, CsxError, UsageError, nearest, unknown
from .hooks import Executor, InputKind, Sink, Source
from .settings import Layers, Settings
from .stages import Stage
from .steps import Step


class Registry:
    def __init__(self, layers: Layers, settings: Settings, plugins: list[Plugin]) -> None:
        self.settings = settings
        self.plugins = plugins
        self.steps: dict[str, Step] = {}
        self.kinds: list[InputKind] = []
        self.sources: dict[str, Source] = {}
        self.sinks: list[Sink] = []
        self.executors: list[Executor] = []
        self.tables: dict[str, object] = {}
        for plugin in plugins:
            with plugin.guarded():
                if plugin.settings_class:
                    self.tables[plugin.name] = layers.read(plugin.settings_class, plugin.name)
        keys = {
            plugin.name: getattr(plugin.settings_class, "__struct_encode_fields__", ())
            for plugin in plugins
            if plugin.hooks
        }
        layers.refuse_unknown(keys, [plugin.name for plugin in plugins if not plugin.hooks])
        for plugin in plugins:
            self._register(plugin)
        for plugin in plugins:
            if plugin.error:
                events.warning("plugin_broken", plugin=plugin.name, error=plugin.error)
                # Never run. They tell the planner what a run would silently lack without it.
                for stage in plugin.bundled_stages():
                    self.steps.setdefault(stage.name, Step(stage, plugin))
        if len(self.executors) > 1:
            raise UsageError("The settings turn on more than one executor: choose one.")

    @classmethod
    def load(
        cls,
        flags: Mapping[str, Any],
        config: str | os.PathLike[str] | None = None,
        stages: Iterable[Stage] = (),
        plugins: bool = True,
    ) -> "Registry":
        """`stages` are added to those of the plugins, and replace any of the same name."""
        layers = Layers(flags, config)
        settings = layers.read(Settings)
        registry = cls(layers, settings, load_plugins(settings.disable, imported=plugins))
        for stage in stages:
            try:
                step = Step(stage)
            except CsxError as error:
                raise UsageError(f"Cannot run this: {error}.") from error
            registry.steps[step.name] = step
        for name, seconds in settings.timeouts.items():
            if name in registry.steps:
                registry.steps[name].timeout = seconds
            # Unless it is a near miss, it may be a stage of a plugin that is turned off.
            elif nearest(name, registry.steps, NEAR_MISS) or all(p.hooks for p in registry.plugins):
                raise unknown("stage", name, registry.steps)
        return registry

    def _register(self, plugin: Plugin) -> None:
        table = self.tables.get(plugin.name)
        with plugin.guarded():
            stages = plugin.collect("csx_stages", settings=table)
            steps = [Step(stage, plugin, table) for stage in stages]
            kinds = plugin.collect("csx_inputs")
            if not all(isinstance(kind, InputKind) for kind in kinds):
                raise CsxError("csx_inputs must return a list of InputKind")
            sources = {s.scheme: s for s in plugin.collect("csx_sources", settings=table)}
            sinks = plugin.collect("csx_sinks", settings=table)
            executors = plugin.collect("csx_executors", settings=table)
        if not plugin.hooks:
            return
        for step in steps:
            if (rival := self.steps.setdefault(step.name, step)) is not step and rival.plugin:
                raise UsageError(
                    f"The plugins {rival.plugin.name} and {plugin.name} both have a stage called "
                    f"{step.name}. Name one of them in the setting `disable`."
                )
        self.kinds += kinds
        self.sources |= sources
        self.sinks += sinks
        self.executors += executors

    def kind_of(self, file_name: str) -> InputKind:
        """The kind with the longest suffix that fits; failing that, a plain document."""
        fitting = [kind for kind in self.kinds if file_name.lower().endswith(kind.suffix.lower())]
        if not fitting:
            return InputKind(os.path.splitext(file_name)[1])
        return max(fitting, key=lambda kind: (len(kind.suffix), kind.in_folders))

    def explain(self, error: UsageError) -> UsageError:
        """`error`, naming the broken plugins that may be behind it."""
        broken = [f" The plugin {p.name} is broken: {p.error}." for p in self.plugins if p.error]
        return UsageError(str(error) + "".join(broken))

"""Turns the registered stages into the plan for documents that start from one artifact."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from graphlib import TopologicalSorter
from typing import cast

from . import events
from .document import DOCUMENT
from .errors import UsageError, unknown
from .registry import Registry
from .stages import Extractor
from .steps import Step


@dataclass(eq=False)
class Node:
    """A filter, or an artifact: the first of `steps` to succeed makes it, then each refiner."""

    name: str
    steps: list[Step]
    refiners: list[Step] = field(default_factory=list)
    # The stage whose `saved`, `suffix`, `dump` and `load` hold for the artifact. None in a filter.
    codec: Step | None = None
    # The filters that must accept the document first.
    gates: list["Node"] = field(default_factory=list)

    @cached_property
    def suffix(self) -> str | None:
        """None when nothing is saved."""
        stage = cast(Extractor, self.codec.stage) if self.codec else None
        return stage.suffix if stage and stage.saved and self.all_steps else None

    @property
    def all_steps(self) -> list[Step]:
        return self.steps + self.refiners


@dataclass
class Plan:
    """`nodes` are in an order in which they could run; `wanted` artifacts go to the caller."""

    start: str
    nodes: list[Node]
    wanted: set[str]

    def __post_init__(self) -> None:
        self.artifacts = {node.name: node for node in self.nodes if node.codec}
        self.steps = {step.name: step for node in self.nodes for step in node.all_steps}
        self.suffixes = {node.suffix for node in self.nodes if node.suffix}
        self.leaves_workers = any(step.runs_in != "worker" for step in self.steps.values())


class Unparsed(Extractor):
    """Stands in for the provider of a starting artifact that has none."""

    name = "unparsed"
    saved = False

    def extract(self) -> None: ...

    def load(self, data: bytes) -> bytes:
        return data


def make_plan(registry: Registry, start: str) -> Plan:
    try:
        return Planner(registry, start).plan()
    except UsageError as error:
        raise registry.explain(error) from None


class Planner:
    def __init__(self, registry: Registry, start: str) -> None:
        self.registry = registry
        self.settings = registry.settings
        self.start = start
        self.all = sorted(registry.steps.values(), key=lambda step: step.name)
        absent = {plugin.name for plugin in registry.plugins if not plugin.hooks}
        absent -= registry.steps.keys()
        skipped = {
            s for name in self.settings.skip if name not in absent for s in self._named(name)
        }
        self.usable = [step for step in self.all if step not in skipped]
        self.nodes: dict[str, Node | None] = {}
        self.trail: list[str] = []
        self.unprovided: dict[str, str] = {}

    def plan(self) -> Plan:
        for artifact, names in self.settings.providers.items():
            for name in names:
                if name not in (known := [s.name for s in self.all if s.provides == artifact]):
                    raise unknown(f"provider of {artifact}", name, known)
        self._artifact(self.start)
        asked = [self._named(name)[0] for name in self.settings.only]
        targets = asked or [step for step in self.usable if step.provides]
        made = {s.provides: self._artifact(s.provides) for s in targets if s.provides}
        filters = [
            Node(step.name, [step])
            for step in self.usable
            if not step.provides and self._can_run(step)
        ]
        self._refuse_unprovided()
        for step in asked:
            if not (made[step.provides] if step.provides else self._can_run(step)):
                raise UsageError(f"{step.name} cannot be reached from {self.start} in this run.")
        # An unsaved artifact from a plugin is made only for whoever needs it.
        wanted = [
            node
            for node in made.values()
            if node and (asked or node.suffix or any(not step.plugin for step in node.steps))
        ]
        plan = Plan(self.start, self._order(wanted, filters), {node.name for node in wanted})
        if not plan.steps:
            raise UsageError(f"No stage can run on a {self.start}. See `csx plugins`.")
        _refuse_broken(plan.steps.values())
        _refuse_shared_files(plan.nodes)
        return plan

    def _named(self, name: str) -> list[Step]:
        """The stage of that name, or else the stages that provide the artifact."""
        found = [step for step in self.all if step.name == name]
        found = found or [step for step in self.all if step.provides == name]
        if not found:
            raise unknown("stage", name, self.registry.steps)
        return found

    def _artifact(self, name: str) -> Node | None:
        """How `name` is made, or None when it cannot be reached from the start."""
        if name in self.trail:
            loop = " needs ".join([*self.trail[self.trail.index(name) :], name])
            raise UsageError(f"Stages form a cycle: {loop}. Skip one of them.")
        if name not in self.nodes:
            self.trail.append(name)
            self.nodes[name] = self._make_node(name)
            self.trail.pop()
        return self.nodes[name]

    def _make_node(self, name: str) -> Node | None:
        chosen = [self.registry.steps[step] for step in self.settings.providers.get(name, ())]
        offered = chosen or [s for s in self.all if s.provides == name and not s.refines]
        refiners = [step for step in self.usable if step.provides == name and step.refines]
        if name == self.start:
            sound = [step for step in offered if not (step.plugin and step.plugin.error)]
            steps, codec = [], sound[0] if sound else Step(Unparsed())
        else:
            steps = [step for step in offered if step in self.usable and self._can_run(step)]
            if not steps:
                if refiners:
                    self._note_need(name, refiners[0])
                return None
            if len(steps) > 1 and not chosen:
                names = " and ".join(step.name for step in steps)
                raise UsageError(
                    f"The stages {names} each provide {name}. Choose one, for instance with "
                    f"--set providers.{name}={steps[0].name}."
                )
            codec = steps[0]
        return Node(name, steps, [step for step in refiners if self._can_run(step)], codec)

    def _can_run(self, step: Step) -> bool:
        lacking = [
            name
            for name in step.stage.requires
            if not (step.refines and name == step.provides) and not self._artifact(name)
        ]
        for name in lacking:
            self._note_need(name, step)
        if not lacking:
            for name in step.stage.optional:
                self._artifact(name)
        return not lacking

    def _note_need(self, name: str, step: Step) -> None:
        # That files can bring an artifact excuses its absence, unless its provider may be broken.
        broken = any(p.error and p.name not in self.settings.skip for p in self.registry.plugins)
        known = {DOCUMENT, *(kind.artifact for kind in self.registry.kinds if not broken)}
        if name not in known and not any(s.provides == name and not s.refines for s in self.all):
            self.unprovided.setdefault(name, step.name)

    def _refuse_unprovided(self) -> None:
        """A run from the very start lacks nothing by accident, unless a plugin was turned off."""
        for name, stage in self.unprovided.items():
            if self.settings.disable or self.start != DOCUMENT:
                events.warning("stage_left_out", stage=stage, lacks=name)
            else:
                raise UsageError(
                    f"The stage {stage} requires {name}, which no stage provides. "
                    f"Install a plugin that does, or use --skip {stage}."
                )

    def _needs(self, node: Node) -> list[Node]:
        names = sorted({name for step in node.all_steps for name in step.inputs})
        return [need for name in names if (need := self.nodes.get(name)) and need is not node]

    def _ancestors(self, nodes: Iterable[Node]) -> set[Node]:
        found: set[Node] = set()
        pending = [need for node in nodes for need in self._needs(node)]
        while pending:
            if (node := pending.pop()) not in found:
                found.add(node)
                pending += self._needs(node)
        return found

    def _order(self, wanted: list[Node], filters: list[Node]) -> list[Node]:
        artifacts = self._ancestors(wanted + filters) | set(wanted)
        feeding = self._ancestors(filters)
        for node in artifacts:
            # Even a stage that one filter needs can wait for another that is ready no later.
            ready = self._ancestors([node])
            node.gates = [
                gate
                for gate in filters
                if node.steps and (node not in feeding or self._ancestors([gate]) <= ready)
            ]
        nodes = filters + sorted(artifacts, key=lambda node: node.name)
        return list(TopologicalSorter({n: self._needs(n) + n.gates for n in nodes}).static_order())


def _refuse_broken(steps: Iterable[Step]) -> None:
    for step in steps:
        if step.plugin and step.plugin.error:
            raise UsageError(
                f"This run needs the stage {step.name}. Mend or uninstall "
                f"{step.plugin.distribution}, or use --skip {step.name}."
            )


def _refuse_shared_files(nodes: list[Node]) -> None:
    owners: dict[str, str] = {}
    for node in nodes:
        if node.suffix and (owner := owners.setdefault(node.suffix, node.name)) != node.name:
            raise UsageError(f"{owner} and {node.name} would both be saved as *{node.suffix}.")

"""One document's passage through a plan: which stages run, which are reused, and the outcome."""

from typing import Any

import trio
from msgspec.structs import replace

from . import events
from .errors import describe, path_text
from .execution import Execution, Value
from .graph import Node, Plan
from .results.folders import Claim
from .results.origin import Origin
from .results.records import Outcome, StageRecord
from .steps import Step, digest
from .workers.messages import Parcel, Reply


class Passage:
    """A stage's key stands for its version, its settings and the keys of the inputs it got.

    An earlier record with the same key is taken over without running the stage. Should a later
    stage need that artifact, it is loaded from its file, or made again if it has none.
    """

    def __init__(
        self, plan: Plan, execution: Execution, origin: Origin, claim: Claim | None, force: bool
    ) -> None:
        self.plan = plan
        self.execution = execution
        self.origin = origin
        self.claim = claim
        self.force = force
        earlier = claim.earlier if claim else None
        self.earlier = earlier.stages if earlier and earlier.sha1 == origin.sha1 else {}
        self.records: dict[str, StageRecord] = {}
        self.values: dict[str, Value | None] = {}
        self.files: dict[str, bytes] = {}
        self.settled = {node: trio.Event() for node in plan.nodes}

    async def run(self, start: Parcel) -> None:
        async with trio.open_nursery() as nursery:
            for node in self.plan.nodes:
                nursery.start_soon(self._settle, node, start)

    @trio.lowlevel.enable_ki_protection
    async def _settle(self, node: Node, start: Parcel) -> None:
        for gate in node.gates:
            await self._wait_for(gate)
        if closed := [gate for gate in node.gates if self.records[gate.name].status != "done"]:
            skipped = StageRecord("skipped", reason=f"did not pass {closed[0].name}")
            self.records |= {step.name: skipped for step in node.all_steps}
            self.values[node.name] = None
        else:
            value = None if node.steps else Value(node, self.plan.start, parcel=start)
            for step in node.steps:
                if value := await self._take_step(node, step, None):
                    break
            for step in node.refiners:
                value = await self._take_step(node, step, value) or value
            if node.codec:
                self.values[node.name] = await self._keep(value) if value else None
        self.settled[node].set()

    async def _wait_for(self, node: Node) -> None:
        if not self.settled[node].is_set():
            await self.settled[node].wait()

    async def _take_step(self, node: Node, step: Step, unrefined: Value | None) -> Value | None:
        inputs: dict[str, Value | None] = {}
        for name in step.inputs:
            if (maker := self.plan.artifacts.get(name)) and maker is not node:
                await self._wait_for(maker)
            inputs[name] = unrefined if maker is node else self.values.get(name)
            if inputs[name] is None and name in step.stage.requires:
                self.records[step.name] = StageRecord("skipped", reason=f"needs {name}")
                return None
        keys = [(name, given and given.key) for name, given in inputs.items()]
        value = Value(node, digest(repr((step.fingerprint, keys)).encode()), step, inputs)
        record = None if self.force else self.earlier.get(step.name)
        if record and record.key == value.key and (record.status != "failed" or record.permanent):
            if record.suffix != node.suffix or not self._intact(record):
                record = replace(record, suffix=None, size=None)
            elif self.claim and record.suffix and record.loadable:
                value.parcel = Parcel(path=bytes(self.claim.file(record.suffix)))
            self.records[step.name] = record
        else:
            self._record(value, await self.execution.make(value))
        return value if self.records[step.name].status == "done" else None

    async def _keep(self, value: Value) -> Value | None:
        """Sees that the final form of a saved artifact has its file."""
        node = value.node
        for step in node.all_steps:
            if step is not value.step and step.name in self.records:
                self.records[step.name] = replace(self.records[step.name], suffix=None, size=None)
        if not node.suffix or not value.step or self.records[value.maker].suffix:
            return value
        if reused := value.saved is None:
            self._record(value, await self.execution.make(value))
        if value.saved is None:
            return None
        edited = self._edited(value.maker, node.suffix, value.saved) if reused else None
        if edited is None:
            self.files[node.suffix] = value.saved
        self.records[value.maker] = replace(
            self.records[value.maker],
            suffix=node.suffix,
            size=len(edited or value.saved),
            loadable=value.loadable and not edited,
        )
        return value

    def _edited(self, maker: str, suffix: str, fresh: bytes) -> bytes | None:
        """What a person has made of a stage's file. One that is only cut short is no edit."""
        if not self.claim or self.earlier[maker].suffix != suffix:
            return None
        try:
            found = self.claim.file(suffix).read_bytes()
        except OSError:
            return None
        if fresh.startswith(found):
            return None
        events.warning("edited_result_kept", path=path_text(self.claim.file(suffix)))
        return found

    def _record(self, value: Value, reply: Reply) -> None:
        record = self.records[value.maker] = StageRecord(
            "failed" if reply.error else "done" if reply.accepted else "rejected",
            seconds=round(reply.seconds, 4),
            error=reply.error,
            permanent=reply.permanent,
            reason=reply.reason,
            probability=reply.probability,
            key=value.key,
        )
        fields = {"source": self.origin.source, "stage": value.maker, "seconds": record.seconds}
        if reply.error:
            fields |= {"error": reply.error, "exception": reply.traceback or ""}
        events.debug(f"stage_{record.status}", **fields)

    def _intact(self, record: StageRecord) -> bool:
        if not (self.claim and record.suffix):
            return True
        try:
            return self.claim.file(record.suffix).stat().st_size == record.size
        except OSError:
            return False

    def outcome(self) -> tuple[Outcome, str | None]:
        filters = [node.name for node in self.plan.nodes if not node.codec]
        for name in filters:
            if (record := self.records[name]).status == "rejected":
                return "rejected", f"{name}: {record.reason or 'rejected'}"
        failures = [
            (step.name, self.records[step.name])
            for node in self.plan.nodes
            # A provider's failure costs nothing when a fallback stood in.
            for step in (node.refiners if self.values.get(node.name) else node.all_steps)
            if step.name in self.records and self.records[step.name].status == "failed"
        ]
        if not failures:
            return "done", None
        reason = "; ".join(f"{name}: {record.error}" for name, record in failures)
        passed = all(self.records[name].status == "done" for name in filters)
        useful = (
            n for n in self.plan.nodes if n.steps and (n.suffix or n.name in self.plan.wanted)
        )
        if passed and any(self.values[node.name] for node in useful):
            return "partial", reason
        return "failed", next((r.error for _, r in failures if r.permanent), reason)

    def all_records(self, outcome: Outcome) -> dict[str, StageRecord]:
        """This run's records, with earlier results that it had no reason to give up.

        Those are the stages left out of the plan, and those held up by a filter that broke.
        """
        records = {name: self.records[name] for name in self.plan.steps if name in self.records}
        if outcome == "rejected":
            return records
        held_up = {
            step.name
            for node in self.plan.nodes
            if any(self.records[gate.name].status == "failed" for gate in node.gates)
            for step in node.all_steps
        }
        for name, record in self.earlier.items():
            left_out = name not in self.plan.steps and record.suffix not in self.plan.suffixes
            if record.status == "done" and (left_out or name in held_up):
                records[name] = record
        return records

    async def artifacts(self) -> dict[str, Any]:
        """The wanted artifacts, as objects in this process."""
        found = {}
        for name in self.plan.artifacts:
            if (value := self.values[name]) and name in self.plan.wanted:
                try:
                    await self.execution.restore(value)
                    found[name] = value.open()
                except Exception as error:
                    events.warning("artifact_lost", artifact=name, error=describe(error))
        return found

"""Takes documents side by side from input to result."""

from collections.abc import AsyncIterable, Awaitable, Callable, Iterable, Iterator
from dataclasses import replace as replace_field
from pathlib import Path

import trio
from msgspec.structs import replace

from . import events
from .document import DOCUMENT, Input
from .errors import CsxError, describe, path_text
from .execution import Execution
from .graph import Plan, make_plan
from .passage import Passage
from .registry import Registry
from .results import writing
from .results.folders import Claims
from .results.records import FORMAT, Result, Status
from .tickets import Ticket
from .workers.pool import Pool

# Beyond what keeps the workers busy, for plans in which documents wait for a service or a thread.
WAITING_DOCUMENTS = 32


class Runner:
    """A set of stages and their warm workers. `open_runner` makes one."""

    def __init__(
        self, registry: Registry, pool: Pool, claims: Claims, out: Path | None, keep_artifacts: bool
    ) -> None:
        self._registry = registry
        self._pool = pool
        self._out = out
        self._keep_artifacts = keep_artifacts or bool(registry.sinks)
        self._executor = next(iter(registry.executors), None)
        self._plans: dict[str, Plan] = {}
        self._claims = claims
        self._prepared: Path | None = None

    def check(self, start: str = DOCUMENT) -> None:
        """Raises `UsageError` unless documents can be processed from the artifact `start`."""
        if start not in self._plans:
            plan = make_plan(self._registry, start)
            for step in plan.steps.values():
                if step.runs_in == "worker":
                    _ = step.recipe
            self._plans[start] = plan

    async def process(self, item: Input) -> Result:
        """Processes one document. Any number of tasks may call this at once."""
        self.check(item.artifact or self._registry.kind_of(item.file_name).artifact)
        admitted = await trio.to_thread.run_sync(self._admit, item, abandon_on_cancel=True)
        return await self._conclude(admitted)

    # Ctrl-C is held back from the engine's own tasks until they can be cancelled in good order.
    @trio.lowlevel.enable_ki_protection
    async def process_all(
        self,
        items: Iterable[Input] | AsyncIterable[Input],
        deliver: Callable[[Result], Awaitable[None]],
    ) -> None:
        """Processes `items`, taking each only when there is room. Repeats are passed over."""
        room = trio.Semaphore(self._in_flight())

        @trio.lowlevel.enable_ki_protection
        async def see_through(admitted: Ticket | Input | Result) -> None:
            await deliver(await self._conclude(admitted))
            room.release()

        # Inputs are admitted one at a time, so that namesakes always get the same folders.
        if isinstance(items, AsyncIterable):
            stream = aiter(items)

            async def admit_next() -> Ticket | Input | Result | None:
                item = await anext(stream, None)
                return item and await trio.to_thread.run_sync(self._admit, item)
        else:
            admissions: Iterator[Ticket | Input | Result | None] = map(self._admit, items)

            async def admit_next() -> Ticket | Input | Result | None:
                return await trio.to_thread.run_sync(
                    lambda: next(admissions, None), abandon_on_cancel=True
                )

        # A source that breaks ends the run, but only after the documents under way.
        stopped_by = None
        async with trio.open_nursery() as nursery:
            while True:
                await room.acquire()
                try:
                    admitted = await admit_next()
                    if isinstance(admitted, Ticket) and not self._plans:
                        self.check(admitted.start)
                except Exception as error:
                    stopped_by = error
                    break
                if admitted is None:
                    break
                if isinstance(admitted, Ticket) and admitted.claim and admitted.claim.repeated:
                    room.release()
                else:
                    nursery.start_soon(see_through, admitted)
        if stopped_by:
            raise stopped_by

    def _in_flight(self) -> int:
        if self._executor:
            return self._executor.in_flight
        waits = any(step.runs_in != "worker" for step in self._registry.steps.values())
        return self._registry.settings.in_flight or 2 * self._pool.size + WAITING_DOCUMENTS * waits

    def _admit(self, item: Input) -> Ticket | Input | Result:
        """A ticket; or the input itself if it is for an executor; or at once a failure."""
        out = self._out if item.out is None else Path(item.out).absolute()
        if self._executor:
            return replace_field(item, out=out)
        try:
            if out and out != self._prepared:
                writing.prepare(out)
                self._prepared = out
            return Ticket(item, self._registry, self._claims, out)
        except (CsxError, OSError, ValueError) as error:
            return _failed(item, describe(error))

    async def _conclude(self, admitted: Ticket | Input | Result) -> Result:
        if isinstance(admitted, Result):
            result = admitted
        elif isinstance(admitted, Input):
            assert self._executor
            try:
                result = await self._executor.process(admitted)
            except Exception as error:
                result = _failed(admitted, f"the executor failed: {describe(error)}")
        else:
            try:
                result = await self._process(admitted)
            except CsxError as error:
                result = _failed(admitted.item, describe(error))
        for sink in self._registry.sinks:
            try:
                await sink.write(result)
            except Exception as error:
                reason = f"{type(sink).__name__} did not take it: {describe(error)}"
                result = replace(result, status="failed", reason=reason)
        events.info(
            "document_finished", source=result.source, status=result.status, reason=result.reason
        )
        return result

    async def _process(self, ticket: Ticket) -> Result:
        while True:
            status, files, artifacts = await self._run_stages(ticket)
            unchanged = ticket.claim is not None and ticket.claim.earlier == status and not files
            if ticket.claim and not unchanged:
                # Finished work is saved even when the run is being stopped.
                with trio.CancelScope(shield=True):
                    if not await trio.to_thread.run_sync(ticket.save, status, files):
                        continue
            return Result(
                source=status.source,
                status=status.status,
                reason=status.reason,
                sha1=status.sha1,
                stages=status.stages,
                artifacts=artifacts,
                folder=ticket.claim.folder if ticket.claim else None,
                unchanged=unchanged,
            )

    async def _run_stages(
        self, ticket: Ticket
    ) -> tuple[Status, dict[str, bytes], dict[str, object]]:
        origin = ticket.origin
        status = Status(
            format=FORMAT,
            source=origin.source,
            sha1=origin.sha1,
            status="failed",
            reason=origin.fault,
            stages={},
            uri=origin.uri,
            stamp=origin.stamp,
        )
        if origin.fault:
            earlier = ticket.claim.earlier if ticket.claim else None
            if earlier and origin.sha1 in (None, earlier.sha1):
                # The file may come back as it was, so its results stay.
                status = replace(status, sha1=earlier.sha1, stages=earlier.stages)
            return status, {}, {}
        self.check(ticket.start)
        plan = self._plans[ticket.start]
        execution = Execution(self._pool, plan, self._keep_artifacts)
        passage = Passage(plan, execution, origin, ticket.claim, self._registry.settings.force)
        try:
            await passage.run(ticket.starting_parcel())
            artifacts = await passage.artifacts() if self._keep_artifacts else {}
        finally:
            execution.close()
        outcome, reason = passage.outcome()
        status = replace(status, status=outcome, reason=reason, stages=passage.all_records(outcome))
        return status, passage.files, artifacts


def _failed(item: Input, reason: str) -> Result:
    source = item.file_name if isinstance(item.source, bytes) else item.source
    return Result(source=path_text(source), status="failed", reason=reason)

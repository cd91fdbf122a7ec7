"""Runs the stages of one document, each in its place, and gets their inputs there."""

import time
from dataclasses import dataclass, field
from typing import Any

import trio

from .errors import CsxError
from .graph import Node, Plan
from .steps import Step
from .workers.calls import failure, method_of, success, unpack
from .workers.messages import Argument, Call, Parcel, Reply
from .workers.pool import Pool
from .workers.worker import Worker, overrun

NOT_HERE: Any = object()


@dataclass(eq=False)
class Value:
    """A stage's result for one document, wherever it now is, and how to make it again.

    It may be in a `parcel`, held by a worker, `here` in this process, or nowhere: an earlier run
    made it, or its worker died.
    """

    node: Node
    key: str
    step: Step | None = None
    inputs: dict[str, "Value | None"] = field(default_factory=dict)
    parcel: Parcel | None = None
    here: Any = NOT_HERE
    saved: bytes | None = None
    loadable: bool = False
    unpicklable: str | None = None
    lock: trio.Lock = field(default_factory=trio.Lock)

    @property
    def maker(self) -> str:
        return self.step.name if self.step else ""

    def open(self) -> Any:
        """The value itself, in this process."""
        if self.here is not NOT_HERE:
            return self.here
        if self.parcel is None:
            raise self.immovable()
        return unpack(self.parcel, self.node.codec.stage if self.node.codec else None)

    def immovable(self) -> CsxError:
        return CsxError(f"{self.node.name} cannot be copied between processes: {self.unpicklable}")


class Execution:
    def __init__(self, pool: Pool, plan: Plan, keep_artifacts: bool) -> None:
        self.pool = pool
        self.plan = plan
        self.keep_artifacts = keep_artifacts
        self.lease = pool.lease()
        # Set once the document's home holds something that exists nowhere else.
        self.pinned = False

    def close(self) -> None:
        self.pool.leave_home(self.lease)

    async def make(self, value: Value, at_home: bool = False) -> Reply:
        """Runs the stage behind `value`, and notes in it where the result is."""
        assert value.step
        try:
            if value.step.runs_in == "worker":
                reply = await self._in_worker(value, value.step, at_home)
            else:
                reply = await self._in_this_process(value, value.step)
        except (CsxError, OSError) as error:
            return failure(error)
        if not reply.error:
            value.saved, value.loadable = reply.saved, reply.loadable
            value.unpicklable = reply.unpicklable
            if reply.loadable and reply.saved is not None:
                value.parcel = Parcel(reply.saved)
            elif reply.pickle is not None:
                value.parcel = Parcel(reply.pickle, pickled=True)
        return reply

    async def restore(self, value: Value) -> None:
        """Makes `value` again if it is nowhere."""
        if self._exists(value):
            return
        async with value.lock:
            if not self._exists(value) and (reply := await self.make(value, at_home=True)).error:
                raise CsxError(f"{value.node.name} could not be made again: {reply.error}")

    def _exists(self, value: Value) -> bool:
        return bool(value.parcel) or value.here is not NOT_HERE or self.lease.holds(value.maker)

    async def _in_worker(self, value: Value, step: Step, at_home: bool) -> Reply:
        inputs = [given for given in value.inputs.values() if given]
        # Each other stage may kill the home once while this one waits for its turn.
        for _ in range(len(self.plan.steps) + 1):
            for given in inputs:
                await self.restore(given)
                if given.here is not NOT_HERE and not given.parcel:
                    raise given.immovable()
            portable = not at_home and all(given.parcel for given in inputs)
            try:
                async with self.pool.borrow(self.lease, portable) as worker:
                    held = worker.held if worker.owner is self.lease else set()
                    if all(given.parcel or given.maker in held for given in inputs):
                        return await self._call(worker, value, step)
            finally:
                # No worker should idle while the document waits for a service or a thread.
                if self.plan.leaves_workers and not self.pinned:
                    self.pool.leave_home(self.lease)
        raise CsxError("the workers that held its inputs kept dying")

    async def _call(self, worker: Worker, value: Value, step: Step) -> Reply:
        new_document = worker.owner is not self.lease
        if new_document:
            worker.held.clear()
        codecs: list[Step] = []

        def id_of(codec: Step | None) -> str:
            assert codec
            codecs.append(codec)
            return codec.recipe_id

        def argument(given: Value) -> Argument:
            if given.maker in worker.held or not given.parcel:
                return Argument(given.maker)
            codec = None if given.parcel.pickled else id_of(given.node.codec)
            return Argument(given.maker, given.parcel, codec)

        call = Call(
            step.recipe_id,
            {name: argument(given) if given else None for name, given in value.inputs.items()},
            codec=id_of(value.node.codec) if value.node.suffix else None,
            copy=worker is not self.lease.home
            or self.pool.has_spare
            or self.plan.leaves_workers
            or (self.keep_artifacts and step.provides in self.plan.wanted),
            new_document=new_document,
        )
        worker.owner = self.lease
        reply = await worker.call(call, step, codecs)
        if step.provides and not reply.error and not reply.loadable:
            worker.held.add(step.name)
            self.pinned |= reply.pickle is None and worker is self.lease.home
        return reply

    async def _in_this_process(self, value: Value, step: Step) -> Reply:
        for given in value.inputs.values():
            if given:
                await self.restore(given)
        method = method_of(step.stage)
        codec = value.node.codec.stage if value.node.codec and value.node.suffix else None

        def arguments() -> dict[str, Any]:
            return {name: given.open() if given else None for name, given in value.inputs.items()}

        # Ctrl-C must get through even to a stage that blocks the loop.
        @trio.lowlevel.disable_ki_protection
        async def in_loop() -> tuple[Any, Reply]:
            result = await method(**arguments())
            return result, success(step.stage, result, codec, copy=True)

        def in_thread() -> tuple[Any, Reply]:
            try:
                result = method(**arguments())
                return result, success(step.stage, result, codec, copy=True)
            except BaseException as error:
                return None, failure(error)

        started = time.perf_counter()
        result, reply = None, Reply(error=overrun(step.timeout))
        try:
            with trio.move_on_after(step.timeout):
                if step.runs_in == "thread":
                    # A limiter of its own: abandoned threads must not use up trio's.
                    result, reply = await trio.to_thread.run_sync(
                        in_thread, abandon_on_cancel=True, limiter=trio.CapacityLimiter(1)
                    )
                else:
                    result, reply = await in_loop()
        except* (trio.Cancelled, KeyboardInterrupt):
            raise
        except* BaseException as errors:
            reply = failure(errors.exceptions[0])
        if not reply.error and not reply.loadable:
            value.here = result
        reply.seconds = time.perf_counter() - started
        return reply

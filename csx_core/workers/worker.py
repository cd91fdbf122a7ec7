"""One worker process, seen from csx. It belongs to no event loop, so it can serve several runs."""

import contextlib
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterable

import msgspec
import trio

from .. import events
from ..errors import one_line
from ..steps import Step
from .kept import KeptProcess
from .messages import LENGTH, Call, Install, Reply, frame

BOOTSTRAP = (
    "import sys; sys.path[:] = sys.argv[3:]; from csx_core.workers.child import main; "
    "main(int(sys.argv[1]), int(sys.argv[2]))"
)
# Workers already fill the cores; threads inside them would only compete.
THREAD_VARIABLES = ("OMP", "OPENBLAS", "MKL", "NUMEXPR", "RAYON")
INSTALL_SECONDS = 120
MEMORY_CHECK_SECONDS = 0.5
KEPT_OUTPUT_BYTES = 4096
CHUNK_BYTES = 1 << 16


def overrun(seconds: float) -> str:
    return f"no answer in {seconds:g} s"


class Worker:
    def __init__(self, memory_mb: int) -> None:
        self.memory_mb = memory_mb
        self.killed = False
        self.peak_mb = 0.0
        self.installed: set[str] = set()
        # Whose artifacts it holds, and the stages that made them.
        self.owner: object = None
        self.held: set[str] = set()
        self.output = b""
        environment = {f"{name}_NUM_THREADS": "1" for name in THREAD_VARIABLES}
        # A fixed seed, so that a stage that iterates over a set writes the same bytes each time.
        environment |= {"VECLIB_MAXIMUM_THREADS": "1", "PYTHONHASHSEED": "0"}
        self.channel, theirs = socket.socketpair()
        with theirs:
            arguments = [str(theirs.fileno()), str(memory_mb), *map(str, sys.path)]
            self.process = KeptProcess(
                [sys.executable, "-u", "-c", BOOTSTRAP, *arguments],
                [theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env={**os.environ, **environment},
            )
        assert self.process.keeper.stdout
        self.printed = self.process.keeper.stdout
        os.set_blocking(self.printed.fileno(), False)
        self.channel.setblocking(False)

    @property
    def alive(self) -> bool:
        return not self.killed and self.process.keeper.poll() is None

    def kill(self) -> None:
        self.killed = True
        self.held.clear()
        self.process.kill()

    def close(self) -> None:
        """Kills the worker and waits until its whole family has gone."""
        self.kill()
        self.process.wait()
        self.channel.close()
        self.printed.close()

    async def call(self, call: Call, step: Step, codecs: Iterable[Step]) -> Reply:
        """Runs `step`. Its deadline starts once the worker is up and has imported it."""
        recipes = {s.recipe_id: s.recipe for s in (step, *codecs)}
        if recipes := {key: recipes[key] for key in recipes.keys() - self.installed}:
            reply = await self._request(Install(recipes), INSTALL_SECONDS)
            if reply.error:
                return Reply(error=f"cannot be loaded in a worker: {reply.error}")
            self.installed.update(recipes)
        reply = await self._request(call, step.timeout)
        if self.output:
            text = self.output.decode(errors="replace")
            events.info("stage_printed", stage=step.name, output=text)
        return reply

    async def _request(self, request: Install | Call, seconds: float) -> Reply:
        self.output = b""
        started = time.perf_counter()
        reply = None
        over_cap = trio.CancelScope()
        try:
            with trio.move_on_after(seconds) as deadline, over_cap:
                async with trio.open_nursery() as nursery:
                    nursery.start_soon(self._watch, over_cap)
                    reply = await self._exchange(request)
                    nursery.cancel_scope.cancel()
        finally:
            if reply is None or reply.out_of_memory:
                self.kill()
        self._read_output()
        if reply and not reply.out_of_memory:
            self.peak_mb = reply.peak_mb
            return reply
        if reply or over_cap.cancel_called:
            error = f"out of memory: over the cap of {self.memory_mb} MB (setting memory_mb)"
        else:
            error = overrun(seconds) if deadline.cancelled_caught else await self._cause_of_death()
        return Reply(seconds=time.perf_counter() - started, error=error)

    async def _exchange(self, request: Install | Call) -> Reply | None:
        """None if the worker died, or a stage wrote into the channel."""
        try:
            unsent = memoryview(frame(request))
            while unsent:
                try:
                    unsent = unsent[self.channel.send(unsent) :]
                except BlockingIOError:
                    await trio.lowlevel.wait_writable(self.channel)
            data = bytearray()
            while len(data) < LENGTH.size or len(data) < LENGTH.size + LENGTH.unpack_from(data)[0]:
                await trio.lowlevel.wait_readable(self.channel)
                if not (chunk := self.channel.recv(4 * CHUNK_BYTES)):
                    return None
                data += chunk
            return msgspec.msgpack.decode(memoryview(data)[LENGTH.size :], type=Reply)
        except (OSError, msgspec.DecodeError, UnicodeDecodeError):
            return None

    @trio.lowlevel.enable_ki_protection
    async def _watch(self, over_cap: trio.CancelScope) -> None:
        """Drains what the stage prints, and weighs what the worker's own limit cannot see."""
        while True:
            with trio.move_on_after(MEMORY_CHECK_SECONDS):
                while True:
                    await trio.lowlevel.wait_readable(self.printed)
                    if not self._read_output():
                        await trio.sleep_forever()
            if self._family_mb() > self.memory_mb:
                over_cap.cancel()

    def _read_output(self) -> bool:
        """False once there can be no more."""
        try:
            chunk = os.read(self.printed.fileno(), CHUNK_BYTES)
        except BlockingIOError:
            return True
        self.output = (self.output + chunk)[-KEPT_OUTPUT_BYTES:]
        return bool(chunk)

    def _family_mb(self) -> float:
        import psutil

        total = 0
        with contextlib.suppress(psutil.Error):
            for process in psutil.Process(self.process.keeper.pid).children(recursive=True):
                total += process.memory_info().rss
        return total / (1 << 20)

    async def _cause_of_death(self) -> str:
        await trio.to_thread.run_sync(self.process.wait, abandon_on_cancel=True)
        last_words = self.output.decode(errors="replace").strip().splitlines()[-1:]
        return one_line(": ".join([f"crashed: the worker {self.process.ending()}", *last_words]))

"""The Python API: the engine behind `csx extract`, for scripts, notebooks and plugins."""

import atexit
import os
import sys
import threading
from collections.abc import AsyncIterable, AsyncIterator, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any, TypedDict, Unpack

import trio

from .document import Input
from .errors import UsageError
from .inputs import Finder
from .registry import Registry
from .results.folders import Claims
from .results.records import Result
from .runner import Runner
from .stages import Stage
from .workers.pool import Pool, default_size
from .workers.worker import Worker

Data = bytes | bytearray | memoryview
Source = str | os.PathLike[str] | Data | Input
# pytest rewrites this for each test, which would cost a plugin's test suite a cold start each time.
IGNORED_VARIABLE = "PYTEST_CURRENT_TEST"


class Options(TypedDict, total=False):
    """The keyword arguments that all three entry points take. See docs/python-api.md."""

    out: str | os.PathLike[str] | None
    stages: Iterable[Stage]
    plugins: bool
    only: Iterable[str]
    skip: Iterable[str]
    force: bool
    workers: int
    settings: Mapping[str, Any]
    config: str | os.PathLike[str] | None


class WarmWorkers:
    """Idle workers kept between calls of `extract`, while they match this process."""

    def __init__(self) -> None:
        self.forget()
        atexit.register(self.take, None)
        os.register_at_fork(after_in_child=self.forget)

    def forget(self) -> None:
        self.lock = threading.Lock()
        self.workers: list[tuple[object, Worker]] = []

    def take(self, conditions: object, most: int = 0) -> list[Worker]:
        """Up to `most` workers that were started under `conditions`. The rest are ended."""
        with self.lock:
            kept, self.workers = self.workers, []
        fit = [worker for then, worker in kept if then == conditions][:most]
        for _, worker in kept:
            if worker not in fit:
                worker.close()
        return fit

    def keep(self, conditions: object, workers: list[Worker]) -> None:
        with self.lock:
            self.workers += [(conditions, worker) for worker in workers]


_warm = WarmWorkers()


@contextmanager
def running(
    registry: Registry, out: Path | None, keep_artifacts: bool, keep_warm: bool = False
) -> Iterator[Runner]:
    size, memory_mb = registry.settings.workers or default_size(), registry.settings.memory_mb
    # Libraries read variables when they are imported, so a running worker cannot be updated.
    conditions = (memory_mb, os.getcwd(), list(sys.path), {**os.environ, IGNORED_VARIABLE: ""})
    pool = Pool(size, memory_mb, _warm.take(conditions, size) if keep_warm else ())
    claims = Claims()
    try:
        yield Runner(registry, pool, claims, out, keep_artifacts)
    finally:
        _warm.keep(conditions, pool.close(keep_warm))
        claims.close()


def extract(source: Source, **options: Unpack[Options]) -> Result:
    """Processes one file, or its bytes, and blocks until the result is there.

    A document that fails is a result too; only wrong use raises. Workers stay warm for the next
    call and end with this process.
    """
    registry, out = _configure(options)
    scope = trio.CancelScope()
    tokens: list[trio.lowlevel.TrioToken] = []
    interrupted = threading.Event()

    async def process() -> Result | None:
        tokens.append(trio.lowlevel.current_trio_token())
        with scope, running(registry, out, keep_artifacts=True, keep_warm=True) as runner:
            if not interrupted.is_set():
                return await runner.process(_as_input(source))
        return None

    # In a thread, because the caller's may be running an event loop of its own.
    with ThreadPoolExecutor(1) as thread:
        try:
            result = thread.submit(trio.run, process).result()
        except KeyboardInterrupt:
            interrupted.set()
            with suppress(IndexError, trio.RunFinishedError):
                tokens[0].run_sync_soon(scope.cancel)
            raise
    assert result is not None
    return result


@asynccontextmanager
async def open_runner(**options: Unpack[Options]) -> AsyncIterator[Runner]:
    """A runner for documents that arrive one by one, under trio. Its workers end with the block."""
    _require_trio("open_runner")
    registry, out = _configure(options)
    with running(registry, out, keep_artifacts=True) as runner:
        yield runner


@asynccontextmanager
async def extract_many(
    sources: Iterable[Source] | AsyncIterable[Source], **options: Unpack[Options]
) -> AsyncIterator[AsyncIterator[Result]]:
    """Processes files, folders or bytes side by side under trio, yielding results as they finish.

    async with extract_many(["papers"], out="out") as results:
        async for result in results:
            print(result.source, result.status)
    """
    _require_trio("extract_many")
    registry, out = _configure(options)
    finder = Finder(registry, out)
    if isinstance(sources, str | os.PathLike | Data | Input):
        sources = [sources]

    def expand(source: Source) -> Iterable[Input]:
        if isinstance(source, Data | Input):
            return filter(finder.in_shard, [_as_input(source)])
        return finder.inputs([os.fspath(source)])

    async def expand_stream(stream: AsyncIterable[Source]) -> AsyncIterator[Input]:
        async for source in stream:
            for item in expand(source):
                yield item

    send, receive = trio.open_memory_channel[Result](0)

    async def produce() -> None:
        if isinstance(sources, AsyncIterable):
            await runner.process_all(expand_stream(sources), send.send)
        else:
            await runner.process_all((i for source in sources for i in expand(source)), send.send)
        send.close()

    with running(registry, out, keep_artifacts=True) as runner, send, receive, ungrouped():
        async with trio.open_nursery() as nursery:
            nursery.start_soon(produce)
            yield receive
            nursery.cancel_scope.cancel()


@contextmanager
def ungrouped() -> Iterator[None]:
    """Lets a lone exception out of the groups that nurseries wrap it in."""
    try:
        yield
    except BaseExceptionGroup as group:
        error: BaseException = group
        while isinstance(error, BaseExceptionGroup) and len(error.exceptions) == 1:
            error = error.exceptions[0]
        raise error from error.__cause__


def _require_trio(function: str) -> None:
    if not trio.lowlevel.in_trio_task():
        raise UsageError(
            f"{function} runs under trio. From asyncio or a notebook, put it in an async function "
            "and call `await asyncio.to_thread(trio.run, function)`."
        )


def _configure(options: Options) -> tuple[Registry, Path | None]:
    for name in options.keys() - Options.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {name!r}")
    flags = dict(options.get("settings", {}))
    flags |= {key: value for key, value in options.items() if key in ("force", "workers")}
    for key, names in (("only", options.get("only")), ("skip", options.get("skip"))):
        if names is not None:
            flags[key] = names if isinstance(names, str) else list(names)
    stages, plugins = options.get("stages", ()), options.get("plugins", True)
    out = options.get("out")
    registry = Registry.load(flags, options.get("config"), stages, plugins)
    return registry, None if out is None else Path(out).absolute()


def _as_input(source: Source) -> Input:
    if isinstance(source, Input):
        return source
    return Input(bytes(source) if isinstance(source, Data) else source)

"""Shares workers among documents.

A document has one worker as its home, where its unsaved artifacts stay and its stages run one
after another, with nothing copied. Only when no other document wants a worker do its independent
stages spread to further ones.
"""

import itertools
import os
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import trio

from .worker import Worker

# A worker that has come this near its cap is replaced, lest a leak be blamed on the next stage.
RETIRE_AT_SHARE_OF_CAP = 0.5


def default_size() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass(eq=False)
class Lease:
    """One document's dealings with the pool. Those with lower numbers are served first."""

    number: int
    home: Worker | None = None

    def holds(self, maker: str) -> bool:
        return self.home is not None and self.home.owner is self and maker in self.home.held


@dataclass(eq=False)
class Request:
    lease: Lease
    portable: bool
    served: trio.Event = field(default_factory=trio.Event)
    worker: Worker | OSError | None = None


class Pool:
    def __init__(self, size: int, memory_mb: int, warm: Iterable[Worker] = ()) -> None:
        self.size = size
        self.memory_mb = memory_mb
        self.free = list(warm)
        self.workers = set(self.free)
        self.busy: set[Worker] = set()
        self.dying: list[Worker] = []
        self.waiting: list[Request] = []
        self.numbers = itertools.count()

    def lease(self) -> Lease:
        return Lease(next(self.numbers))

    @property
    def has_spare(self) -> bool:
        return bool(self.free) or len(self.workers) < self.size

    @asynccontextmanager
    async def borrow(self, lease: Lease, portable: bool) -> AsyncIterator[Worker]:
        """A worker for one stage: the document's home, or if `portable` any that would idle."""
        request = Request(lease, portable)
        self.waiting.append(request)
        try:
            self._dispatch()
            if request.worker is None:
                await request.served.wait()
            if not isinstance(request.worker, Worker):
                raise request.worker or AssertionError
            yield request.worker
        finally:
            if request.worker is None:
                self.waiting.remove(request)
            elif isinstance(worker := request.worker, Worker):
                self.busy.remove(worker)
                if worker is not lease.home:
                    self._release(worker)
                self._dispatch()

    def leave_home(self, lease: Lease) -> None:
        """Frees the document's home for others, unless a stage is running there."""
        if lease.home and lease.home not in self.busy:
            self._release(lease.home)
            lease.home = None
            self._dispatch()

    def _dispatch(self) -> None:
        # Documents without a home come before second workers for those that have one.
        self.waiting.sort(key=lambda r: (r.lease.home is not None, r.lease.number))
        for may_spread in (False, True):
            for request in list(self.waiting):
                try:
                    request.worker = self._worker_for(request, may_spread)
                except OSError as error:
                    request.worker = error
                if request.worker:
                    self.waiting.remove(request)
                    request.served.set()

    def _worker_for(self, request: Request, may_spread: bool) -> Worker | None:
        lease = request.lease
        worker = lease.home
        if worker and worker not in self.busy and not worker.alive:
            self._release(worker)
            worker = lease.home = None
        if worker is None:
            worker = lease.home = self._take()
        elif worker in self.busy:
            worker = self._take() if may_spread and request.portable else None
        if worker:
            self.busy.add(worker)
        return worker

    def _take(self) -> Worker | None:
        while self.free:
            if (worker := self.free.pop()).alive:
                return worker
            self._release(worker)
        if not self.has_spare:
            return None
        self.workers.add(worker := Worker(self.memory_mb))
        return worker

    def _release(self, worker: Worker) -> None:
        if worker.alive and worker.peak_mb < RETIRE_AT_SHARE_OF_CAP * self.memory_mb:
            self.free.append(worker)
            return
        worker.kill()
        self.workers.remove(worker)
        for gone in [other for other in self.dying if other.process.keeper.poll() is not None]:
            gone.close()
            self.dying.remove(gone)
        self.dying.append(worker)

    def close(self, keep_warm: bool = False) -> list[Worker]:
        """Ends the workers. With `keep_warm`, idle ones are returned instead."""
        warm = self.free if keep_warm else []
        ending = [*self.workers.difference(warm), *self.dying]
        for worker in ending:
            worker.kill()
        for worker in ending:
            worker.close()
        return warm

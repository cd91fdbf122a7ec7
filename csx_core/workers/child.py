"""The inside of a worker process."""

import contextlib
import os
import pickle
import resource
import socket
import sys
import time
from typing import Any

import msgspec

from ..stages import Stage
from .calls import failure, method_of, success, unpack
from .messages import LENGTH, Argument, Call, Install, Reply, frame

MAXRSS_PER_MB = 1024 * 1024 if sys.platform == "darwin" else 1024


class Child:
    def __init__(self) -> None:
        self.stages: dict[str | None, Stage] = {}
        # The current document's artifacts that are not in its files, by the stage that made them.
        self.held: dict[str, Any] = {}

    def answer(self, request: Install | Call) -> Reply:
        started = time.perf_counter()
        try:
            reply = self.install(request) if isinstance(request, Install) else self.call(request)
        except BaseException as error:
            reply = failure(error)
        reply.seconds = time.perf_counter() - started
        reply.peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / MAXRSS_PER_MB
        return reply

    def install(self, request: Install) -> Reply:
        for name, recipe in request.recipes.items():
            self.stages[name] = pickle.loads(recipe)()
        return Reply()

    def call(self, request: Call) -> Reply:
        if request.new_document:
            self.held.clear()
        stage = self.stages[request.stage]
        arguments = {name: self.open(given) for name, given in request.arguments.items()}
        value = method_of(stage)(**arguments)
        reply = success(stage, value, self.stages.get(request.codec), request.copy)
        if not reply.loadable:
            self.held[stage.name] = value
        return reply

    def open(self, argument: Argument | None) -> Any:
        if argument is None:
            return None
        if argument.parcel is None:
            return self.held[argument.maker]
        return unpack(argument.parcel, self.stages.get(argument.codec))


def main(descriptor: int, memory_mb: int) -> None:
    # Unlike RLIMIT_AS, this spares programs that reserve address space without using it.
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_DATA, (memory_mb << 20, memory_mb << 20))
    channel = socket.socket(fileno=descriptor)
    channel.set_inheritable(False)
    channel.setblocking(True)
    requests = channel.makefile("rb")
    decoder: msgspec.msgpack.Decoder[Install | Call] = msgspec.msgpack.Decoder(Install | Call)
    child, pid = Child(), os.getpid()
    while header := requests.read(LENGTH.size):
        reply = child.answer(decoder.decode(requests.read(*LENGTH.unpack(header))))
        if os.getpid() != pid:  # The stage forked, and both copies have returned.
            os._exit(0)
        try:
            message = frame(reply)
        except MemoryError as error:
            message = frame(failure(error))
        channel.sendall(message)

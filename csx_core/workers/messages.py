"""What passes between csx and a worker: MessagePack, each message after its length."""

import struct

import msgspec

LENGTH = struct.Struct("!Q")


class Parcel(msgspec.Struct, frozen=True):
    """An artifact in a form that any process can open: a pickle, or else what was saved."""

    data: bytes = b""
    path: bytes | None = None
    pickled: bool = False


class Argument(msgspec.Struct):
    """An input: held by the worker as `maker`'s result, or in a parcel that `codec` can load."""

    maker: str
    parcel: Parcel | None = None
    codec: str | None = None


class Install(msgspec.Struct, tag=True):
    """Builds stages from their recipes. Calls then refer to them by these ids."""

    recipes: dict[str, bytes]


class Call(msgspec.Struct, tag=True):
    """Runs a stage. `codec` saves the result; with `copy` it must be able to travel."""

    stage: str
    arguments: dict[str, Argument | None]
    codec: str | None
    copy: bool
    new_document: bool


class Reply(msgspec.Struct):
    """The outcome of a stage, wherever it ran."""

    seconds: float = 0
    error: str | None = None
    permanent: bool = False
    traceback: str | None = None
    out_of_memory: bool = False
    peak_mb: float = 0
    # From a filter.
    accepted: bool = True
    reason: str | None = None
    probability: float | None = None
    # From an extractor. `loadable` says that loading `saved` gives the value back.
    saved: bytes | None = None
    loadable: bool = False
    pickle: bytes | None = None
    unpicklable: str | None = None


def frame(message: Install | Call | Reply) -> bytes:
    body = msgspec.msgpack.encode(message)
    return LENGTH.pack(len(body)) + body

"""What happens around a stage's own method, in a worker, a thread or the loop alike."""

import pickle
import pkgutil
import traceback
from typing import Any, cast

from ..errors import BadInput, CsxError, describe, one_line
from ..hooks import PluginHooks
from ..stages import Extractor, Filter, Stage, Verdict
from .messages import Parcel, Reply
from .pickling import pickled


def method_of(stage: Stage) -> Any:
    return getattr(stage, "filter" if isinstance(stage, Filter) else "extract", None)


def stage_of_plugin(target: str, settings: object, name: str) -> Stage:
    hooks = PluginHooks(target, pkgutil.resolve_name(target))
    stages: list[Stage] = hooks.collect("csx_stages", settings=settings)
    return {stage.name: stage for stage in stages}[name]


def unpack(parcel: Parcel, codec: Stage | None) -> Any:
    data = parcel.data
    if parcel.path is not None:
        with open(parcel.path, "rb") as file:
            data = file.read()
    return pickle.loads(data) if parcel.pickled else cast(Extractor, codec).load(data)


def success(stage: Stage, value: Any, codec: Stage | None, copy: bool) -> Reply:
    """The reply for what `stage` returned. Raises if that is no fit answer."""
    if isinstance(stage, Filter):
        return _verdict(value)
    reply = Reply()
    if isinstance(codec, Extractor):
        try:
            reply.saved = codec.dump(value)
        except (BadInput, MemoryError):
            raise
        except Exception as error:
            raise CsxError(f"its result cannot be saved: {describe(error)}") from error
        if not isinstance(reply.saved, bytes):
            raise CsxError("its result cannot be saved: dump() must return bytes")
        reply.loadable = _loads_back(codec, reply.saved, value)
    if copy and not reply.loadable:
        try:
            reply.pickle = pickled(value)
        except Exception as error:
            reply.unpicklable = describe(error)
    return reply


def failure(error: BaseException) -> Reply:
    if isinstance(error, MemoryError):
        return Reply(error="out of memory", out_of_memory=True)
    trace = "".join(traceback.format_exception(error)).encode(errors="backslashreplace").decode()
    return Reply(error=describe(error), permanent=isinstance(error, BadInput), traceback=trace)


def _verdict(answer: Any) -> Reply:
    if not isinstance(answer, Verdict):
        # Equality rather than type, to admit numpy's booleans.
        if answer not in (True, False):
            raise CsxError(f"filter() must return a bool or a Verdict, not {type(answer).__name__}")
        answer = Verdict(answer)
    return Reply(
        accepted=bool(answer.accepted),
        reason=one_line(str(answer.reason or "")) or None,
        probability=None if answer.probability is None else float(answer.probability),
    )


def _loads_back(codec: Extractor, saved: bytes, value: object) -> bool:
    """A stage's own `load` is trusted. Plain JSON turns tuples into lists, and so on."""
    if type(codec).load is not Extractor.load:
        return True
    try:
        loaded = codec.load(saved)
        return type(loaded) is type(value) and bool(loaded == value)
    except Exception:
        return False

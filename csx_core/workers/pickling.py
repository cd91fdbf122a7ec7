"""Pickles that also carry the classes and functions of a script or a notebook."""

import io
import os
import pickle
import weakref
from types import FunctionType
from typing import Any

import cloudpickle
import msgspec

METHOD_TYPES = (FunctionType, property, classmethod, staticmethod)
STRUCT_OPTIONS = ("frozen", "eq", "order", "omit_defaults", "array_like", "tag", "tag_field")

# So that a class which comes back from a worker is the one that was sent.
_tokens: weakref.WeakKeyDictionary[type, bytes] = weakref.WeakKeyDictionary()
_classes: weakref.WeakValueDictionary[bytes, type] = weakref.WeakValueDictionary()
_unfinished: set[type] = set()


def pickled(value: object) -> bytes:
    file = io.BytesIO()
    Pickler(file, pickle.HIGHEST_PROTOCOL).dump(value)
    return file.getvalue()


class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Mends the two places where cloudpickle and msgspec do not get on."""

    def reducer_override(self, obj: Any) -> Any:
        reduced = super().reducer_override(obj)
        if not isinstance(obj, type) or reduced is NotImplemented:
            return reduced
        if issubclass(obj, msgspec.Struct):
            return _reduce_struct_class(obj)
        if "__msgspec_cache__" in vars(obj):
            # msgspec leaves this on a dataclass that it has decoded, and makes it again at need.
            del obj.__msgspec_cache__  # type: ignore[attr-defined]
            return super().reducer_override(obj)
        return reduced


def _reduce_struct_class(cls: type[msgspec.Struct]) -> tuple[Any, ...]:
    """cloudpickle adds a class's attributes after making it, too late for a Struct's fields."""
    token = _tokens.setdefault(cls, os.urandom(16))
    _classes[token] = cls
    fields = [
        (
            f.name,
            f.type,
            {"default": f.default, "default_factory": f.default_factory},
            f.encode_name,
        )
        for f in msgspec.structs.fields(cls)
    ]
    methods = {name: item for name, item in vars(cls).items() if isinstance(item, METHOD_TYPES)}
    options = {name: getattr(cls.__struct_config__, name) for name in STRUCT_OPTIONS}
    options |= {"bases": cls.__bases__, "module": cls.__module__, "kw_only": not cls.__match_args__}
    if post_init := methods.pop("__post_init__", None):
        options["namespace"] = {"__post_init__": post_init}
    return _struct_class, (token, cls.__name__, fields, options), methods, None, None, _add_methods


def _struct_class(token: bytes, name: str, fields: list[Any], options: dict[str, Any]) -> type:
    if (cls := _classes.get(token)) is None:
        specs = [(n, kind, msgspec.field(name=key, **default)) for n, kind, default, key in fields]
        cls = _classes[token] = msgspec.defstruct(name, specs, **options)
        _tokens[cls] = token
        _unfinished.add(cls)
    return cls


def _add_methods(cls: type, methods: dict[str, Any]) -> None:
    if cls in _unfinished:
        _unfinished.remove(cls)
        for name, method in methods.items():
            setattr(cls, name, method)

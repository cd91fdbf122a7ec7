"""Settings from flags, then CSX_* variables, then csx.toml."""

import os
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec
import msgspec.inspect

from . import events
from .errors import NEAR_MISS, UsageError, nearest, unknown

Count = Annotated[int, msgspec.Meta(ge=1)]
StructT = TypeVar("StructT", bound=msgspec.Struct)


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    """The core's own keys, which stand at the top of csx.toml. See docs/settings.md."""

    workers: Count | None = None
    in_flight: Count | None = None
    memory_mb: Annotated[int, msgspec.Meta(ge=64)] = 2048
    max_file_mb: Count = 1024
    only: tuple[str, ...] = ()
    skip: tuple[str, ...] = ()
    force: bool = False
    include: tuple[str, ...] = ()
    shard: str | None = None
    disable: tuple[str, ...] = ()
    providers: dict[str, tuple[str, ...]] = {}
    timeouts: dict[str, Annotated[float, msgspec.Meta(gt=0)]] = {}
    log_format: Literal["text", "json"] = "text"
    log_level: Literal["debug", "info", "warning", "error"] | None = None
    log_file: str | None = None


class Layers:
    """The three places that settings come from, read one table at a time."""

    def __init__(self, flags: Mapping[str, Any], config: str | os.PathLike[str] | None) -> None:
        self.flags = flags
        self.path = Path(config or "csx.toml")
        self.file = _read_toml(self.path) if config or self.path.exists() else {}
        self.unused = {name: os.environ[name] for name in os.environ if name.startswith("CSX_")}
        self.variables: list[str] = []

    def read(self, cls: type[StructT], table: str | None = None) -> StructT:
        """The settings of the plugin `table`, or without one those of the core."""
        values: dict[str, Any] = {}
        for field in msgspec.structs.fields(cls):
            key = field.encode_name
            label = f"{table}.{key}" if table else key
            variable = _variable(label)
            kind = msgspec.inspect.type_info(field.type)
            for origin, value in (
                (str(self.path), self._table(self.file, table).get(key)),
                (variable, self._from_environment(variable, kind)),
                ("the options", self._table(self.flags, table).get(key)),
            ):
                if value is None:
                    continue
                value = _split_lists(value, kind)
                try:
                    msgspec.convert(value, field.type, strict=False, dec_hook=_construct)
                except msgspec.ValidationError as error:
                    raise UsageError(f"Bad value for {label} in {origin}: {error}.") from error
                values[key] = values.get(key, {}) | value if isinstance(value, dict) else value
        try:
            return msgspec.convert(values, cls, strict=False, dec_hook=_construct)
        except msgspec.ValidationError as error:
            raise UsageError(f"Bad settings for {table}: {error}.") from error

    def refuse_unknown(self, tables: Mapping[str, Iterable[str]], ignored: Iterable[str]) -> None:
        """Checks every key against the core's and those of each plugin in `tables`."""
        known = [*Settings.__struct_fields__, *tables, *ignored]
        known += [f"{table}.{key}" for table, keys in tables.items() for key in keys]
        for origin, layer in ((f" in {self.path}", self.file), ("", self.flags)):
            given = [f"{table}.{key}" for table in tables for key in self._table(layer, table)]
            for key in (*layer, *given):
                if key not in known:
                    raise unknown(f"setting{origin}", key, known)
        excused = tuple(_variable(table) + "_" for table in ignored)
        for name in self.unused:
            if name.startswith(excused):
                continue
            stems = [variable.removeprefix("CSX_") for variable in self.variables]
            # Other programs may use the prefix too.
            if guess := nearest(name.removeprefix("CSX_"), stems, NEAR_MISS):
                raise unknown("setting", name, [f"CSX_{guess}"])
            events.warning("variable_is_no_setting", variable=name)

    def _from_environment(self, variable: str, kind: msgspec.inspect.Type) -> Any:
        self.variables.append(variable)
        if not isinstance(kind, msgspec.inspect.DictType):
            return self.unused.pop(variable, None) or None
        prefix = variable + "_"
        names = [name for name in self.unused if name.startswith(prefix)]
        return {name.removeprefix(prefix).lower(): self.unused.pop(name) for name in names} or None

    @staticmethod
    def _table(layer: Mapping[str, Any], name: str | None) -> Mapping[str, Any]:
        table = layer.get(name, {}) if name else layer
        if not isinstance(table, Mapping):
            raise UsageError(f"The settings of the plugin {name} must be a table: [{name}].")
        return table


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise UsageError(f"{path} is not UTF-8: save it in that encoding.") from error
    except tomllib.TOMLDecodeError as error:
        raise UsageError(f"{path} is not valid TOML: {error}.") from error


def _variable(label: str) -> str:
    return "CSX_" + label.upper().replace(".", "_").replace("-", "_")


def _split_lists(value: Any, kind: msgspec.inspect.Type) -> Any:
    """Lets `a,b` stand wherever a list is expected."""
    if isinstance(kind, msgspec.inspect.DictType) and isinstance(value, Mapping):
        return {key: _split_lists(item, kind.value_type) for key, item in value.items()}
    if isinstance(kind, msgspec.inspect.CollectionType) and isinstance(value, str):
        return [item.strip() for item in value.split(",") if item.strip()]
    return value


def _construct(cls: type, value: Any) -> Any:
    """For types that msgspec does not know, such as Path."""
    return cls(value)

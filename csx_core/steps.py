"""A stage as the engine holds it: checked, fingerprinted and ready to send to a worker."""

import hashlib
import inspect
import re
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import msgspec

from .discovery import Plugin
from .document import DOCUMENT
from .errors import CsxError, UsageError, describe
from .results.records import STATUS_SUFFIX, SUFFIX_PATTERN
from .stages import Extractor, Filter, Stage
from .workers.calls import method_of, stage_of_plugin
from .workers.pickling import pickled


def digest(data: bytes) -> str:
    return hashlib.sha1(data, usedforsecurity=False).hexdigest()[:16]


@dataclass(eq=False)
class Step:
    stage: Stage
    plugin: Plugin | None = None
    plugin_settings: Any = None

    def __post_init__(self) -> None:
        stage = self.stage
        if not isinstance(stage, Extractor | Filter):
            raise CsxError(f"{stage!r} is not an instance of Extractor or Filter")
        if fault := _fault(stage):
            raise CsxError(f"the stage {type(stage).__name__} {fault}")
        self.name = stage.name
        self.timeout = stage.timeout
        self.inputs = (*stage.requires, *stage.optional)
        self.provides = stage.provides if isinstance(stage, Extractor) else None
        self.refines = self.provides in stage.requires
        self.runs_in = "loop" if inspect.iscoroutinefunction(method_of(stage)) else stage.runs_in
        identity = (self.name, self.plugin and self.plugin.name, stage.version, self._settings())
        try:
            text = msgspec.json.encode(identity, enc_hook=repr, order="sorted")
        except (TypeError, UnicodeError):
            text = ascii(identity).encode()
        self.fingerprint = digest(text)

    def _settings(self) -> object:
        if self.stage.settings is not None:
            return self.stage.settings
        if self.plugin:
            return self.plugin_settings
        return {name: value for name, value in vars(self.stage).items() if name[0] != "_"}

    @cached_property
    def recipe(self) -> bytes:
        """A pickled call that gives the stage. A plugin's is made anew, so it need not pickle."""
        stage = self.stage
        try:
            if self.plugin:
                target = self.plugin.target
                return pickled(partial(stage_of_plugin, target, self.plugin_settings, self.name))
            return pickled(lambda: stage)
        except Exception as error:
            raise UsageError(
                f"The stage {self.name} cannot be sent to a worker ({describe(error)}). "
                'Create what cannot be pickled on first use, or set runs_in = "thread".'
            ) from error

    @cached_property
    def recipe_id(self) -> str:
        return digest(self.recipe)


def _fault(stage: Extractor | Filter) -> str | None:
    name = getattr(stage, "name", None)
    if not isinstance(name, str) or not re.fullmatch(r"\w[\w.-]*", name):
        return "needs a `name` made of letters, digits and underscores"
    if not callable(method_of(stage)):
        return f"has no method `{'filter' if isinstance(stage, Filter) else 'extract'}`"
    for names in (stage.requires, stage.optional):
        if not isinstance(names, tuple | list) or not all(isinstance(n, str) for n in names):
            return 'needs tuples of names in `requires` and `optional`, such as ("text",)'
    if not isinstance(stage.timeout, int | float) or not stage.timeout > 0:
        return "needs a `timeout` above 0"
    if stage.runs_in not in ("worker", "thread"):
        return 'needs `runs_in` to be "worker" or "thread"'
    if isinstance(stage, Extractor):
        if stage.provides == DOCUMENT and DOCUMENT not in stage.requires:
            return f"cannot provide `{DOCUMENT}`, which is the input"
        if stage.suffix == STATUS_SUFFIX or not re.match(SUFFIX_PATTERN, stage.suffix):
            return f"cannot be saved under the suffix {stage.suffix!r}"
    return None

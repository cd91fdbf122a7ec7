"""Turns what was named as INPUT into documents, lazily."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from . import events
from .document import DOCUMENT, Input
from .errors import CsxError, UsageError, describe, path_text
from .hooks import Source
from .registry import Registry
from .results.folders import RESERVED_PREFIX, is_result
from .steps import digest

STDIN = "-"


class Finder:
    def __init__(self, registry: Registry, out: Path | None, quiet: bool = False) -> None:
        self.registry = registry
        self.out = Path(os.path.realpath(out)) if out else None
        self.quiet = quiet
        self.globs = [glob.lower() for glob in registry.settings.include]
        self.shard, self.shards = _parse_shard(registry.settings.shard or "1/1")

    def check(self, names: Sequence[str]) -> set[str]:
        """Refuses a name that gives nothing. Returns the artifacts that runs will start from."""
        starts = set()
        for name in names:
            if name == STDIN or self.source_of(name):
                continue
            if not os.path.lexists(name):
                raise UsageError(f"{path_text(name)} does not exist.")
            first = next(Finder(self.registry, self.out, quiet=True).find(name), None)
            if first is None:
                raise self.nothing_in(name)
            starts.add(self.registry.kind_of(first.file_name).artifact)
        return starts or {DOCUMENT}

    def inputs(self, names: Iterable[str]) -> Iterator[Input]:
        for name in names:
            found = False
            for item in self.find(name):
                found = True
                if self.in_shard(item):
                    yield item
            if not found:
                raise self.nothing_in(name)

    def in_shard(self, item: Input) -> bool:
        if self.shards == 1:
            return True
        key = item.file_name if item.name or isinstance(item.source, bytes) else item.source
        return int(digest(os.fsencode(key)), 16) % self.shards == self.shard % self.shards

    def source_of(self, name: str) -> Source | None:
        scheme, separator, _ = name.partition("://")
        return self.registry.sources.get(scheme) if separator else None

    def find(self, name: str) -> Iterator[Input]:
        if source := self.source_of(name):
            try:
                yield from source.inputs(name)
            except Exception as error:
                raise CsxError(f"The source {source.scheme} failed: {describe(error)}") from error
            return
        for path in _lines_of_stdin() if name == STDIN else [name]:
            if name == STDIN and self._is_under_out(path):
                events.warning("input_is_in_output_folder", path=path_text(path))
            elif os.path.isdir(path):
                yield from self._walk(path)
            elif not self._is_output(path):
                yield Input(path)

    def nothing_in(self, name: str) -> UsageError:
        if name == STDIN:
            return UsageError("Standard input names no document.")
        shown = path_text(name)
        if self.source_of(name):
            return UsageError(f"{shown} gives no document.")
        if not os.path.isdir(name):
            return UsageError(f"{shown} is a result in the output folder: give another -o.")
        kinds = [f"*{kind.suffix}" for kind in self.registry.kinds if kind.in_folders]
        patterns = " or ".join(self.registry.settings.include or kinds) or "any plugin's input"
        advice = "Choose other files with --include GLOB."
        return self.registry.explain(UsageError(f"Nothing in {shown} matches {patterns}. {advice}"))

    def _walk(self, top: str) -> Iterator[Input]:
        """In order of name. Links to folders are not followed, as they may lead anywhere."""
        pending = [(top, "")]
        while pending:
            folder, prefix = pending.pop()
            try:
                with os.scandir(folder) as scan:
                    entries = sorted((e.name, e.is_dir(follow_symlinks=False)) for e in scan)
            except OSError:
                # Examined like any input, it fails with the cause.
                yield Input(folder)
                continue
            below = []
            for name, is_folder in entries:
                path = os.path.join(folder, name)
                if name.startswith(RESERVED_PREFIX) and self._is_out(folder):
                    continue
                if is_folder:
                    if not self._is_out(path):
                        below.append((path, f"{prefix}{name}/"))
                elif os.path.isdir(path):
                    if not self.quiet:
                        events.warning("link_to_folder_not_followed", path=path_text(path))
                elif self._matches(prefix + name) and not self._is_output(path):
                    yield Input(path, name=prefix + name)
            pending += reversed(below)

    def _matches(self, relative: str) -> bool:
        relative = relative.lower()
        name = os.path.basename(relative)
        if not self.globs:
            return self.registry.kind_of(name).in_folders
        return any(
            fnmatchcase(relative if "/" in form else name, form)
            for glob in self.globs
            for form in (glob, glob.replace("**/", ""))
        )

    def _is_out(self, folder: str) -> bool:
        return Path(os.path.realpath(folder)) == self.out

    def _is_under_out(self, path: str) -> bool:
        """Never so with `-o .`, which would leave a list of relative paths nothing to name."""
        if self.out is None or Path.cwd().is_relative_to(self.out):
            return False
        return Path(os.path.realpath(path)).is_relative_to(self.out)

    def _is_output(self, path: str) -> bool:
        if self.out is None:
            return False
        resolved = Path(os.path.realpath(path))
        return resolved.is_relative_to(self.out) and is_result(resolved)


def _lines_of_stdin() -> Iterator[str]:
    # Not sys.stdin: Python cannot shut down while a thread is blocked reading that.
    with open(0, encoding="utf-8-sig", errors="surrogateescape", closefd=False) as lines:
        for line in lines:
            if "\0" in line:
                raise UsageError("Standard input must be UTF-8 with one path on each line.")
            if path := line.strip():
                # Spaces around a path are a slip, unless the file really has them.
                yield exact if os.path.lexists(exact := line.rstrip("\n")) else path


def _parse_shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,9})/([1-9]\d{0,8})", text)
    if not match or int(match[1]) > int(match[2]):
        raise UsageError(f"The shard {text!r} should be I/N with I at most N, such as 2/8.")
    return int(match[1]), int(match[2])

"""A plugin whose stages do no work. `idle_graph.py` installs a copy beside the graph's outline."""

import json
from pathlib import Path

from csx_core import Extractor, Filter, InputKind, Stage, hookimpl


class IdleFilter(Filter):
    def filter(self, **artifacts: object) -> bool:
        return True


class IdleExtractor(Extractor):
    size: int

    def extract(self, **artifacts: object) -> bytes:
        return bytes(self.size)

    def dump(self, value: bytes) -> bytes:
        return value

    def load(self, data: bytes) -> bytes:
        return data


@hookimpl
def csx_inputs() -> list[InputKind]:
    return [InputKind(".pdf", in_folders=True)]


@hookimpl
def csx_stages() -> list[Stage]:
    stages: list[Stage] = []
    for outline in json.loads(Path(__file__).with_suffix(".json").read_bytes()):
        stages.append(IdleExtractor() if "provides" in outline else IdleFilter())
        vars(stages[-1]).update(outline)
    return stages

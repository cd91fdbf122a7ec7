"""The hooks through which plugins register what they supply."""

from dataclasses import dataclass

import pluggy

hookimpl = pluggy.HookimplMarker("csx")


@dataclass(frozen=True)
class InputKind:
    """Files ending in `suffix` start a run as `artifact`; folders yield those `in_folders`."""

    suffix: str
    artifact: str = "document"
    in_folders: bool = False

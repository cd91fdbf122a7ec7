"""Replaces each stage of a real run with an idle one, which leaves only the core's own cost."""

import json
import os
import shutil
from pathlib import Path

from csx_core import Extractor
from csx_core.registry import Registry

from . import idle_plugin
from .contenders import CsxRun

MODULE = "csx_idle"


def install_idle_graph(real: CsxRun, folder: Path) -> dict[str, str]:
    """Writes the plugin to `folder`, and returns the variables that make csx use it alone."""
    registry = Registry.load({}, os.devnull)
    outlines = []
    for name in real.stage_cpu():
        stage = registry.steps[name].stage
        keys = ["name", "requires", "optional", "runs_in"]
        keys += ["provides", "saved", "suffix"] if isinstance(stage, Extractor) else []
        outlines.append({key: getattr(stage, key) for key in keys})
        outlines[-1]["size"] = real.saved_size(name)
    record = folder / f"{MODULE}-0.dist-info"
    record.mkdir(parents=True)
    (record / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {MODULE}\nVersion: 0\n")
    (record / "entry_points.txt").write_text(f"[csx.plugins]\nidle = {MODULE}\n")
    (folder / f"{MODULE}.json").write_text(json.dumps(outlines))
    shutil.copyfile(idle_plugin.__file__, folder / f"{MODULE}.py")
    return {
        "PYTHONPATH": os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")])),
        "CSX_DISABLE": ",".join(plugin.name for plugin in registry.plugins),
    }

"""Bundles every plugin under plugins/ into the csx-core distribution.

One `pip install` then gives the whole product, though no plugin is on an index.
Building with CSX_BUILD_BARE=1 bundles nothing.
"""

import os
import tempfile
import tomllib
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface
from packaging.requirements import Requirement

# Under their own import names, uninstalling a plugin that was installed alone would break ours.
NAMESPACE = "_csx_bundled"


def bundled_projects(root: str) -> dict[Path, dict[str, Any]]:
    """The `[project]` table of each plugin to bundle, by its folder."""
    if os.environ.get("CSX_BUILD_BARE") == "1":
        return {}
    return {
        path.parent: tomllib.loads(path.read_text(encoding="utf-8"))["project"]
        for path in sorted(Path(root).glob("plugins/*/pyproject.toml"))
    }


class MergeMetadata(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        dependencies = set(self.config["dependencies"])
        extras: dict[str, list[str]] = {}
        entry_points = {}
        for project in bundled_projects(self.root).values():
            dependencies.update(
                line for line in project["dependencies"] if Requirement(line).name != "csx-core"
            )
            for extra, lines in project.get("optional-dependencies", {}).items():
                extras.setdefault(extra, []).extend(lines)
            for name, module in project["entry-points"]["csx.plugins"].items():
                entry_points[name] = f"{NAMESPACE}.{module}"
        metadata["dependencies"] = sorted(dependencies)
        metadata["optional-dependencies"] = extras
        metadata["entry-points"] = {"csx.bundled": entry_points}


class BundlePackages(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        folders = list(bundled_projects(self.root))
        if version == "editable":
            # The namespace points into the checkout, and tests import plugins by their own names.
            places = [str(folder) for folder in folders]
            build_data["force_include_editable"] = {
                self.generate("__init__.py", f"__path__ = {places!r}"): f"{NAMESPACE}/__init__.py",
                self.generate("plugins.pth", "\n".join(places)): f"{NAMESPACE}.pth",
            }
            return
        included = build_data["force_include"]
        included[self.generate("__init__.py", "")] = f"{NAMESPACE}/__init__.py"
        for folder in folders:
            for package in folder.glob("csx_*/"):
                included[str(package)] = f"{NAMESPACE}/{package.name}"

    def generate(self, name: str, text: str) -> str:
        path = Path(self.scratch.name, name)
        path.write_text(text + "\n", encoding="utf-8")
        return str(path)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()

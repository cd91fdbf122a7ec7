"""A scratch folder in which the real `csx` command runs, with the toy plugin in place of ours."""

import json
import os
import subprocess
import sys
import textwrap
import time
from importlib.metadata import entry_points
from pathlib import Path

import psutil
import pytest

OUR_PLUGINS = {
    e.name for group in ("csx.bundled", "csx.plugins") for e in entry_points(group=group)
}


class Workspace:
    def __init__(self, path, environment):
        self.path = path
        self.out = path / "out"
        self.site = path / "site"
        self.env = environment | {
            "PYTHONPATH": str(self.site),
            "CSX_DISABLE": ",".join(OUR_PLUGINS),
        }
        self.install("toy", Path(__file__).with_name("toy_plugin.py").read_text())

    def install(self, name, source, distribution=None):
        info = f"site/csx_{distribution or name}-1.0.dist-info"
        self.write(f"{info}/METADATA", f"Name: csx-{distribution or name}\nVersion: 1.0\n")
        self.write(f"{info}/entry_points.txt", f"[csx.plugins]\n{name} = csx_{name}\n")
        self.write(f"site/csx_{name}.py", textwrap.dedent(source))

    def write(self, name, text="some words"):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def start(self, *arguments, env=None, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, "-m", "csx_core", *arguments]
        env = self.env | (env or {})
        return subprocess.Popen(command, cwd=self.path, env=env, **pipes | options)

    def csx(self, *arguments, code=0, stdin=b"", env=None):
        """Runs the command, checks its exit status, and returns its stdout and stderr."""
        process = self.start(*arguments, env=env)
        stdout, stderr = (data.decode() for data in process.communicate(stdin, timeout=120))
        assert process.returncode == code, stderr
        assert "Traceback" not in stderr or "debug" in arguments
        return stdout, stderr

    def extract(self, *arguments, **options):
        """Runs `csx extract` into `out`, and returns its stderr."""
        stdout, stderr = self.csx("extract", *arguments, "-o", "out", **options)
        assert stdout == ""
        return stderr

    def status(self, name):
        return json.loads((self.out / name / f"{Path(name).name}.status.json").read_bytes())

    def statuses(self):
        folders = [path.parent.relative_to(self.out) for path in self.out.rglob("*.status.json")]
        return {str(f): self.status(f) for f in folders if not f.parts[0].startswith(".csx-")}

    def files(self, folder=""):
        """The content of each file in `out` but the status files."""
        return {
            str(path.relative_to(self.out / folder)): path.read_bytes()
            for path in (self.out / folder).rglob("*")
            if path.is_file() and not path.name.endswith(".status.json")
        }

    def lines(self, name):
        path = self.path / name
        return path.read_text().split() if path.exists() else []

    def take_calls(self):
        """The toy stages that have run since this was last called."""
        calls = sorted(self.lines("calls"))
        (self.path / "calls").unlink(missing_ok=True)
        return calls

    def survivors(self):
        """Live processes, other than the tests' own, whose working directory is here."""
        return [
            process
            for process in psutil.process_iter(["cwd"])
            if process.info["cwd"] == str(self.path) and process.pid != os.getpid()
        ]

    @staticmethod
    def wait_until(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.01)


@pytest.fixture(scope="session")
def environment(tmp_path_factory):
    """Without the user's settings, and with a bytecode cache, which halves each start."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("CSX_")}
    cache = str(tmp_path_factory.mktemp("bytecode"))
    return kept | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}


@pytest.fixture
def space(tmp_path, environment):
    return Workspace(tmp_path.resolve(), environment)

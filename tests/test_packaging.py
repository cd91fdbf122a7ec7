"""Builds and installs with plain pip, outside the checkout.

No index is asked: each new environment gets links to exactly the dependencies that its
distributions declare, taken from the environment that runs the tests.
"""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from importlib.metadata import distribution, distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parent.parent
PAPER = ROOT / "examples/paper.pdf"
PLUGINS = sorted(path.parent.name for path in ROOT.glob("plugins/*/pyproject.toml"))
IMPORT_ALL = """
import importlib, pkgutil, sys
package = importlib.import_module(sys.argv[1])
for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
    importlib.import_module(module.name)
"""


class Shop:
    def __init__(self, folders, environment):
        self.folders = folders
        self.env = {name: value for name, value in environment.items() if name != "PYTHONPATH"}

    def run(self, *command, cwd=None, **variables):
        cwd = cwd or self.folders.getbasetemp()
        env = self.env | variables
        done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def pip(self, *arguments, **variables):
        self.run(sys.executable, "-m", "pip", "--quiet", *arguments, **variables)

    def wheel(self, source, **variables):
        folder = self.folders.mktemp("wheel")
        flags = ["--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir"]
        self.pip("wheel", *flags, "-w", folder, source, **variables)
        return next(folder.iterdir())

    def install(self, *wheels):
        """The `bin` folder of a new environment."""
        folder = self.folders.mktemp("venv")
        venv.create(folder, symlinks=True)
        flags = ["--no-deps", "--no-index", "--no-compile"]
        self.pip("--python", folder / "bin/python", "install", *flags, *wheels)
        site = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
        for installed in list(distributions(path=[str(site)])):
            link_dependencies(installed, site)
        return folder / "bin"


def link_dependencies(dependent, site):
    for requirement in map(Requirement, dependent.requires or ()):
        wanted = not requirement.marker or requirement.marker.evaluate({"extra": ""})
        if wanted and requirement.name != "csx-core":
            found = distribution(requirement.name)
            for top in {file.parts[0] for file in found.files} - {"..", "__pycache__"}:
                if not (site / top).exists():
                    (site / top).symlink_to(found.locate_file(top))
            link_dependencies(found, site)


def contents(wheel):
    with zipfile.ZipFile(wheel) as archive:
        files = [name for name in archive.namelist() if not name.endswith(("RECORD", "METADATA"))]
        metadata = archive.read(next(n for n in archive.namelist() if n.endswith("METADATA")))
        return {name: archive.read(name) for name in files}, sorted(metadata.splitlines())


@pytest.fixture(scope="module")
def shop(tmp_path_factory, environment):
    return Shop(tmp_path_factory, environment)


@pytest.fixture(scope="module")
def whole(shop):
    return shop.wheel(ROOT)


@pytest.fixture(scope="module")
def bare(shop):
    return shop.wheel(ROOT, CSX_BUILD_BARE="1")


@pytest.fixture(scope="module")
def alone(shop):
    return {name: shop.wheel(ROOT / "plugins" / name) for name in PLUGINS}


@pytest.fixture(scope="module")
def sdist(shop):
    folder = shop.folders.mktemp("sdist")
    shop.run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", folder, cwd=ROOT)
    return next(folder.iterdir())


def test_the_wheel_does_the_main_job_and_runs_the_example_plugin(shop, whole, tmp_path):
    page = (ROOT / "docs/plugins.md").read_text()
    (tmp_path / "csx_words.py").write_text(re.search("```python\n(.*?)```", page, re.DOTALL)[1])
    (tmp_path / "pyproject.toml").write_text(re.search("```toml\n(.*?)```", page, re.DOTALL)[1])
    commands = shop.install(whole, shop.wheel(tmp_path))

    shop.run(commands / "csx", "extract", PAPER, "-o", tmp_path / "out")

    results = tmp_path / "out/paper"
    for suffix in ("txt", "tei.xml", "header.json", "citations.json"):
        assert (results / f"paper.{suffix}").stat().st_size
    count = len((results / "paper.txt").read_text().split())
    assert json.loads((results / "paper.words.json").read_text()) == {"count": count}


def test_the_sdist_gives_the_same_wheel(shop, whole, sdist):
    assert contents(shop.wheel(sdist)) == contents(whole)


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_git_url_gives_the_same_wheel(shop, whole, sdist, tmp_path):
    shutil.unpack_archive(sdist, tmp_path)
    [repository] = tmp_path.iterdir()
    (repository / "PKG-INFO").unlink()
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "All"]):
        shop.run("git", *command, cwd=repository)

    assert contents(shop.wheel(f"git+{repository.as_uri()}")) == contents(whole)


@pytest.mark.parametrize("name", PLUGINS)
def test_each_plugin_installs_alone_on_the_bare_core(shop, bare, alone, name):
    commands = shop.install(bare, alone[name])

    listing = shop.run(commands / "csx", "plugins")
    shop.run(commands / "python", "-c", IMPORT_ALL, f"csx_{name}")

    assert re.fullmatch(rf"{name} \(csx-{name} [\d.]+\)\n(  .*\n)+", listing)


def test_a_plugin_installed_alone_replaces_the_bundled_one_until_it_is_removed(shop, whole, alone):
    commands = shop.install(whole, alone["pdf"])
    assert "pdf (csx-pdf " in shop.run(commands / "csx", "plugins")

    shop.pip("--python", commands / "python", "uninstall", "--yes", "csx-pdf")

    listing = shop.run(commands / "csx", "plugins")
    assert re.findall(r"^(\w+) \(csx-core [\d.]+\)$", listing, re.MULTILINE) == PLUGINS

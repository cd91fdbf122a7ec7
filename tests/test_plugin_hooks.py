"""Plugins as a stranger writes them."""

import re
from pathlib import Path

import pytest

from csx_core.hooks import Hooks

PREAMBLE = "from csx_core import *\n"
EVERY_HOOK = """
    import click, msgspec
    from csx_core import Input, Option, Result, hookimpl

    class Settings(msgspec.Struct):
        elsewhere: str = ""

    class Numbers:
        scheme = "numbers"

        def inputs(self, address):
            for number in range(int(address.removeprefix("numbers://"))):
                yield Input(f"number {number}".encode(), name=f"n/{number}.doc")

    class Ledger:
        async def write(self, result):
            with open("ledger", "a") as file:
                print(result.artifacts.get("length", {}).get("length", result.reason), file=file)

    class Elsewhere:
        in_flight = 2

        def __init__(self, place):
            self.place = place

        async def process(self, item):
            return Result(source=item.name, status="rejected", reason=self.place)

    @hookimpl
    def csx_settings():
        return Settings

    @hookimpl
    def csx_sources():
        return [Numbers()]

    @hookimpl
    def csx_sinks():
        return [Ledger()]

    @hookimpl
    def csx_executors(settings):
        return [Elsewhere(settings.elsewhere)] if settings.elsewhere else []

    @hookimpl
    def csx_options():
        return [Option("--elsewhere", "elsewhere", "Run somewhere else.")]

    @hookimpl
    def csx_commands():
        return [click.Command("greet", callback=lambda: print("hello"), help="Say hello.")]
"""
READER = """
    from csx_core import Extractor, InputKind, hookimpl

    class Reader(Extractor):
        name = "reader"
        requires = ("notes",)

        def extract(self, notes): ...

    csx_stages = hookimpl(lambda: [Reader()])
    csx_inputs = hookimpl(lambda: [InputKind(".notes", "notes")])
"""
GATE = """
    from csx_core import Extractor, Filter, hookimpl

    class Notes(Extractor):
        name = "notes"

        def extract(self): ...

    class Gate(Filter):
        name = "gate"

        def filter(self):
            return False

    csx_stages = hookimpl(lambda: [Gate(), Notes()])
"""
TALKER = """
    import structlog
    from csx_core import hookimpl

    class Talker:
        async def write(self, result):
            structlog.get_logger().info("quiet")
            structlog.get_logger().warning("loud")

    csx_sinks = hookimpl(lambda: [Talker()])
"""


def test_sources_sinks_executors_options_and_commands(space):
    space.install("every", EVERY_HOOK)

    space.extract("numbers://2")
    space.extract("numbers://1", "--elsewhere", "yonder")

    assert sorted(space.statuses()) == ["n/0", "n/1"]
    assert space.lines("ledger") == ["8", "8", "yonder"]
    assert "The source numbers failed: ValueError" in space.extract("numbers://x", code=1)
    assert space.csx("greet")[0] == "hello\n"
    assert "Say hello." in space.csx("--help")[0]


def test_every_hook_is_documented():
    page = (Path(__file__).parent.parent / "docs/plugins.md").read_text()

    assert [name for name in vars(Hooks) if name[:4] == "csx_" and f"`{name}(" not in page] == []


def test_broken_plugins_are_named_and_the_rest_work(space):
    stages = PREAMBLE + "@hookimpl\ndef csx_stages({}):\n  return [{}]"
    faults = {
        "absent": ("import no_such_module", "No module named 'no_such_module'"),
        "quits": ("print('bye'); raise SystemExit(0)", "called sys.exit(0)"),
        "syntax": ("def (", "SyntaxError"),
        "typo": (PREAMBLE + "@hookimpl\ndef csx_stage(): ...", "csx_stage"),
        "argument": (stages.format("oops", ""), "oops"),
        "raises": (stages.format("", "1 / 0"), "ZeroDivisionError"),
        "uncalled": (stages.format("", "Extractor"), "not an instance"),
        "nameless": (stages.format("", "Extractor()"), "needs a `name`"),
        "twin": ("", "both use this name"),
    }
    for name, (source, _) in faults.items():
        space.install(name, source)
    space.install("twin", "", distribution="other")
    space.write("x.doc")

    listing = space.csx("plugins")[0]
    warnings = space.extract("x.doc", "--skip=absent")

    for name, (_, cause) in faults.items():
        assert re.search(f"^{name} .*BROKEN.*{re.escape(cause)}", listing, re.MULTILINE)
        assert f"plugin={name}" in warnings
    assert space.status("x")["status"] == "done"
    error = space.extract("x.doc", "--only=absent", code=2)
    assert "The plugin absent is broken: ModuleNotFoundError" in error


def test_a_broken_replacement_of_a_bundled_plugin_stops_the_runs_that_need_it(space):
    space.install("bundle", GATE)
    space.write("site/csx_bundle-1.0.dist-info/entry_points.txt", "[csx.bundled]\ngate=csx_bundle")
    space.install("gate", "import no_such_module")
    space.write("x.doc")

    error = space.extract("x.doc", code=2)

    assert "This run needs the stage" in error and "no_such_module" in error
    assert not space.out.exists()
    assert "1 done" in space.extract("x.doc", "--skip=gate,notes")
    space.install("reader", READER)
    space.write("y.notes")
    assert "1 done" in space.extract("y.notes", "--skip=gate")


def test_a_broken_provider_is_not_excused_by_files_that_could_bring_its_artifact(space):
    del space.env["CSX_DISABLE"]
    space.install("maker", "import no_such_module")
    space.install("reader", READER)

    assert (
        "requires notes, which no stage provides" in space.csx("graph", "--only=reader", code=2)[1]
    )


def test_a_plugins_own_structlog_events_join_the_log(space):
    space.install("talker", TALKER)
    space.write("x.doc")

    log = space.extract("x.doc")

    assert "loud" in log and "quiet" not in log


def test_a_disabled_plugin_is_not_imported(space):
    space.install("bomb", "import os; os.abort()")
    disabled = [*space.env.pop("CSX_DISABLE").split(","), "bomb"]
    space.write("csx.toml", f"disable = {disabled}\n[bomb]\nfuse = 3")

    assert "bomb (csx-bomb 1.0) disabled" in space.csx("plugins")[0]


def test_graph_shows_the_plan_in_order(space):
    lines = space.csx("graph", "--only=length")[0].splitlines()

    assert [line.split()[0] for line in lines] == ["tokens", "wanted", "upper", "length"]
    assert "tokens -> upper; after wanted; saved as *.upper.txt" in lines[2]


@pytest.mark.parametrize("command", ["extract", "graph", "plugins"])
def test_every_flag_is_documented(space, command):
    page = (Path(__file__).parent.parent / "docs/cli.md").read_text()

    flags = set(re.findall(r"--[a-z-]+", space.csx(command, "--help")[0]))

    assert {flag for flag in flags if flag not in page} == set()

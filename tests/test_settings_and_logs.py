import json
import os
import pty
import re
from pathlib import Path

import pytest

from csx_core.settings import Settings


def test_flags_come_before_variables_before_the_file(space):
    def tail(*arguments, **options):
        return re.search('toy.tail = "(.*)"', space.csx("plugins", *arguments, **options)[0])[1]

    space.write("csx.toml", '\ufeffworkers = 1\r\n[toy]\r\ntail = "file"\r\n')
    space.write("other.toml", '[toy]\ntail = "other"')

    assert tail() == "file"
    assert tail("--config=other.toml") == "other"
    assert tail(env={"CSX_TOY_TAIL": "variable"}) == "variable"
    assert tail("--set=toy.tail=flag", env={"CSX_TOY_TAIL": "variable"}) == "flag"


@pytest.mark.parametrize(
    ("toml", "env", "message"),
    [
        ("wokers = 2", {}, "Did you mean 'workers'?"),
        ('[toy]\ntale = ""', {}, "Did you mean 'toy.tail'?"),
        ('[tyo]\ntail = ""', {}, "Did you mean 'toy'?"),
        ("[timeouts]\nuper = 3", {}, "Did you mean 'upper'?"),
        ('[providers]\nupper = "uper"', {}, "Did you mean 'upper'?"),
        ('workers = "many"', {}, "Bad value for workers in csx.toml"),
        ("workers = ", {}, "csx.toml is not valid TOML"),
        ("", {"CSX_WORKRES": "2"}, "Did you mean 'CSX_WORKERS'?"),
        ("", {"CSX_TIMEOUTS_UPPER": "0"}, "Bad value for timeouts"),
        ("", {"CSX_DISABLE": "tooy"}, "Did you mean 'toy'?"),
    ],
)
def test_a_wrong_setting_is_named(space, toml, env, message):
    space.write("csx.toml", toml)

    assert message in space.csx("graph", env=env, code=2)[1]


def test_every_setting_is_documented():
    page = (Path(__file__).parent.parent / "docs/settings.md").read_text()

    assert [key for key in Settings.__struct_fields__ if f"`{key}`" not in page] == []


def test_json_logs_are_all_that_stderr_holds(space):
    space.write("in/a.doc", "chatter")
    space.write("in/b.doc", "raise")

    lines = space.extract("in", "--log-format=json", "--log-level", "debug", code=1).splitlines()

    events = {event["event"]: event for event in map(json.loads, lines)}
    assert events["stage_printed"]["output"].endswith("to stderr\n")
    assert "in fail" in events["stage_failed"]["exception"]
    assert events["document_finished"]["level"] == "info"
    assert (events["run_finished"]["done"], events["run_finished"]["partial"]) == (1, 1)


def test_a_terminal_gets_a_progress_bar_and_reasons_that_fit(space):
    space.write("in/a.doc")
    space.write(f"in/{'b' * 80}.doc", "")
    ours, theirs = pty.openpty()
    env = {"TERM": "xterm", "COLUMNS": "100"}

    process = space.start("extract", "in", "-o", "out", stderr=theirs, env=env)

    shown = b""
    while b"1 failed" not in shown:
        shown += os.read(ours, 4096)
    process.communicate(timeout=60)
    os.close(ours)
    os.close(theirs)
    assert re.search(rb"2/2.* documents/s.* left", shown)
    assert re.search(rb"b\.doc:\r\n +the file is empty\r\n", shown)

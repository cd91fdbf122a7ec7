"""A second run redoes only what changed."""

import os
import random
import shutil
import time

ALL = ["length", "moody", "tokens", "upper", "wanted"]
NEW_STAGE = """
    from csx_core import Extractor, hookimpl

    class Twice(Extractor):
        name = "twice"
        requires = ("upper", "length")

        def extract(self, upper, length):
            return [upper, 2 * length["length"]]

    @hookimpl
    def csx_stages():
        return [Twice()]
"""
KILL_AT_SECOND_MOVE = """
    import os, sys

    moves = []

    def watch(event, arguments):
        if event == "os.rename" and "staging/" in str(arguments[0]):
            if moves:
                os.kill(os.getpid(), 9)
            moves.append(arguments)

    sys.addaudithook(watch)
"""


def test_what_is_redone(space):
    path = space.write("in/x.doc", "one two")

    def redone(*arguments, **options):
        space.extract("in", *arguments, **options)
        return space.take_calls()

    assert redone() == ALL
    first = space.files()
    written = (space.out / "x/x.status.json").stat().st_mtime_ns
    assert redone() == []
    assert (space.out / "x/x.status.json").stat().st_mtime_ns == written
    path.touch()
    assert redone() == []
    assert redone("--force") == ALL
    assert space.files() == first

    (space.out / "x/x.length.json").unlink()
    assert redone() == ["length"]
    (space.out / "x/x.upper.txt").write_text("ONE")
    assert redone() == ["tokens", "upper"]
    assert space.files() == first

    assert redone(env={"UPPER_VERSION": "2"}) == ["length", "tokens", "upper"]
    assert redone("--set=toy.tail=!") == ["length", "tokens", "upper"]
    assert space.files("x")["x.upper.txt"] == b"ONE TWO!"

    before = path.stat()
    path.write_text("six ten")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert redone() == ALL
    assert list(space.statuses()) == ["x"]


def test_a_new_stage_loads_what_is_saved(space):
    space.write("x.doc", "one two")
    space.extract("x.doc")
    space.take_calls()
    space.install("twice", NEW_STAGE)

    space.extract("x.doc")

    assert space.take_calls() == []
    assert space.files("x")["x.twice.json"].split() == b'[ "ONE TWO", 14 ]'.split()


def test_an_edited_result_is_kept_and_never_fed_to_a_stage(space):
    space.write("x.doc", "one two")
    space.extract("x.doc")
    space.write("out/x/x.upper.txt", "mine")
    space.install("twice", NEW_STAGE)

    assert "edited_result_kept" in space.extract("x.doc")

    assert space.files("x")["x.upper.txt"] == b"mine"
    assert b"ONE TWO" in space.files("x")["x.twice.json"]
    space.extract("x.doc", "--force")
    assert space.files("x")["x.upper.txt"] == b"ONE TWO"


def test_only_failures_that_may_pass_are_tried_again(space):
    for word in ("flaky", "garbled", "spam", "break-filter"):
        space.write(f"in/{word}.doc", word)

    summary = space.extract("in", code=1)

    outcomes = {name: (s["status"], s["reason"]) for name, s in space.statuses().items()}
    assert outcomes["garbled"] == ("failed", "the text is garbled")
    assert outcomes["spam"] == ("rejected", "wanted: it is spam")
    assert outcomes["flaky"][0] == "partial"
    assert outcomes["break-filter"][0] == "failed"
    assert all(f"in/{name}.doc: {reason}" in summary for name, (_, reason) in outcomes.items())
    assert {name.split("/")[0] for name in space.files()} == {"flaky"}

    space.take_calls()
    space.write("mended")
    space.extract("in", code=1)

    assert space.take_calls() == sorted([*ALL, "tokens", "moody"])
    assert space.status("flaky")["status"] == space.status("break-filter")["status"] == "done"


def test_a_narrower_run_keeps_the_other_results(space):
    space.write("x.doc")
    space.extract("x.doc", "--only", "upper")
    assert space.take_calls() == ["tokens", "upper", "wanted"]
    space.extract("x.doc")
    whole = space.files()

    space.extract("x.doc", "--skip", "upper", "--force")
    space.take_calls()
    space.extract("x.doc")

    assert space.take_calls() == []
    assert space.files() == whole


def test_a_filter_that_breaks_takes_nothing_away_but_one_that_rejects_does(space):
    space.write("in/a.doc", "break-filter")
    space.write("in/b.doc", "spam")
    space.extract("in", "--skip", "wanted")

    space.extract("in", code=1)

    assert space.status("a")["status"] == "failed"
    assert len(space.files("a")) == 3
    assert space.files("b") == {}


def test_results_follow_a_source_that_moved(space):
    space.write("in/x.doc", "one")
    space.write("in/x.DOC", "two")
    space.extract("in")
    space.take_calls()
    (space.path / "in").rename(space.path / "moved")

    space.extract("moved")

    assert space.take_calls() == []
    assert {s["source"] for s in space.statuses().values()} == {"moved/x.doc", "moved/x.DOC"}


def test_runs_killed_at_random_leave_whole_results_and_resume_to_the_same(space):
    for number in range(60):
        space.write(f"in/{number}.doc", f"text of {number} and more")
        space.write(f"in/{number}/inner.doc", f"inner {number}")
    space.extract("in")
    undisturbed = space.files()
    shutil.rmtree(space.out)
    chance = random.Random(1)

    for tail in ("", "!", "", "?", "!"):
        space.take_calls()
        process = space.start("extract", "in", "-o", "out", f"--set=toy.tail={tail}", "--force")
        space.wait_until(lambda: len(space.lines("calls")) > 20)
        time.sleep(chance.uniform(0, 0.2))
        process.kill()
        process.communicate()
        for name, status in space.statuses().items():
            for record in status["stages"].values():
                if "suffix" in record:
                    path = space.out / name / (os.path.basename(name) + record["suffix"])
                    assert path.stat().st_size == record["size"]
    space.extract("in")

    assert space.files() == undisturbed
    assert len(space.statuses()) == 120


def test_a_run_killed_while_replacing_files_is_completed_by_the_next(space):
    space.install("killer", KILL_AT_SECOND_MOVE)
    space.write("x.doc", "one")
    space.extract("x.doc")
    space.write("x.doc", "one two")

    space.extract("x.doc", code=-9)

    assert space.statuses() == {}
    space.take_calls()
    space.extract("x.doc", env={"CSX_DISABLE": space.env["CSX_DISABLE"] + ",killer"})
    assert space.take_calls() == []
    assert space.files("x")["x.upper.txt"] == b"ONE TWO"
    assert os.listdir(space.out) == ["x"]

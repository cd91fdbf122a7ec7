"""Whatever a stage does costs that stage of that document, and no process outlives the run."""

import os
import signal

import psutil
import pytest

CAUSES = {
    "hang": "no answer in 3 s",
    "segfault": "SIGSEGV",
    "hoard": "out of memory",
    "exit": "called sys.exit(0)",
    "vanish": "exited with status 3",
    "kill-group": "SIGKILL",
    "raise": r"ValueError: first line second \x1b[31m\udcff",
    "unsaveable": "its result cannot be saved",
}


@pytest.mark.parametrize("workers", ["1", "3"])
def test_a_hostile_stage_costs_only_itself(space, workers):
    for deed in [*CAUSES, "chatter", "fork", "calm"]:
        space.write(f"in/{deed}.doc", f"spawn {deed}")

    summary = space.extract(
        "in", "--workers", workers, "--set=timeouts.moody=3", "--set=memory_mb=200", code=1
    )

    for deed, cause in CAUSES.items():
        status = space.status(deed)
        assert status["status"] == "partial"
        assert cause in status["stages"]["moody"]["error"]
        assert f"in/{deed}.doc: {status['reason']}" in summary
        assert set(space.files(deed)) == {f"{deed}.upper.txt", f"{deed}.length.json"}
    assert {space.status(name)["status"] for name in ("chatter", "fork", "calm")} == {"done"}
    assert "\x1b" not in summary
    assert space.survivors() == []


def test_memory_that_the_kernel_limit_misses_is_capped_too(space):
    space.write("x.doc", "hoard-shared")

    space.extract("x.doc", "--set=memory_mb=200", code=1)

    assert "over the cap of 200 MB" in space.status("x")["reason"]


def test_a_leaking_worker_is_replaced_before_anything_fails(space):
    for number in range(8):
        space.write(f"in/{number}.doc", "leak")

    assert "8 done" in space.extract("in", "--workers=1", "--set=memory_mb=250")


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_no_process_outlives_csx_and_finished_work_stays(space, ending):
    space.write("in/a.doc")
    space.write("in/b.doc", "spawn hang")
    process = space.start("extract", "in", "-", "-o", "out", "--workers=2")
    space.wait_until(lambda: len(space.lines("pids")) == 4 and (space.out / "a").exists())

    process.send_signal(ending)

    process.wait(30)
    stderr = process.communicate()[1].decode()
    space.wait_until(lambda: not space.survivors())
    assert list(space.statuses()) == ["a"]
    if ending == signal.SIGINT:
        assert process.returncode == 130
        assert "Interrupted" in stderr
        assert "Traceback" not in stderr


@pytest.mark.parametrize("victim", ["worker", "keeper"])
def test_a_worker_killed_from_outside_costs_one_stage(space, victim):
    space.write("x.doc", "hang")
    process = space.start("extract", "x.doc", "-o", "out", "--workers=1")
    space.wait_until(lambda: "moody" in space.lines("calls"))
    keeper, worker = psutil.Process(process.pid).children(recursive=True)

    os.kill((worker if victim == "worker" else keeper).pid, signal.SIGKILL)

    process.communicate(timeout=60)
    assert space.status("x")["reason"] == "moody: crashed: the worker was ended by SIGKILL"
    assert space.files("x")["x.upper.txt"] == b"HANG"

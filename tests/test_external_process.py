import pytest

from csx_core import ProgramFailed, external_process


def test_input_goes_in_and_output_comes_back():
    data = b"abc" * 500_000

    assert external_process(["tr", "a-c", "A-C"], input=data).stdout == data.upper()


def test_failures_are_named():
    failing = ["sh", "-c", "echo first >&2; echo last >&2; exit 4"]

    with pytest.raises(ProgramFailed, match="sh exited with status 4: last"):
        external_process(failing)
    with pytest.raises(ProgramFailed, match="sh was ended by SIGSEGV"):
        external_process(["sh", "-c", "kill -SEGV $$"])
    with pytest.raises(ProgramFailed, match="no-such-program was not found"):
        external_process(["no-such-program"])
    assert external_process(failing, check=False).returncode == 4


def test_an_overrun_kills_the_whole_family(space):
    with pytest.raises(ProgramFailed, match=r"no answer in 0\.5 s"):
        external_process(["sh", "-c", "sleep 300 & sleep 300"], timeout=0.5, cwd=space.path)

    assert space.survivors() == []


def test_a_child_left_holding_the_output_does_not_hold_up_the_answer(space):
    finished = external_process(["sh", "-c", "sleep 300 & echo done"], cwd=space.path)

    assert finished.stdout == b"done\n"
    assert space.survivors() == []

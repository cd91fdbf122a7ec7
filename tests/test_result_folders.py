"""Each source has a folder of its own, and csx touches only what it wrote."""

import hashlib
import json
import os


def test_a_document_gives_a_folder_with_a_status(space):
    space.write("in/a/x.doc", "one two")

    space.extract("in")

    status = space.status("a/x")
    assert status["format"] == 1
    assert status["source"] == "in/a/x.doc"
    assert status["sha1"] == hashlib.sha1(b"one two").hexdigest()
    assert (status["status"], status["reason"]) == ("done", None)
    assert status["stages"]["upper"]["seconds"] >= 0
    assert sorted(space.files()) == ["a/x/x.length.json", "a/x/x.moody.json", "a/x/x.upper.txt"]
    assert json.loads(space.files()["a/x/x.length.json"]) == {"length": 7}


def test_namesakes_keep_their_own_folders_in_any_order(space):
    """Twelve of them, half with the same content, and one named twice."""
    names = [f"{number}/x.doc" for number in range(12)]
    for number, name in enumerate(names):
        space.write(name, f"text {max(number, 6)}")

    space.extract(*names, names[0])
    first = {folder: status["source"] for folder, status in space.statuses().items()}
    space.take_calls()
    space.extract(*reversed(names))

    assert sorted(first.values()) == sorted(names)
    assert (first["x"], first["x~2"]) == ("0/x.doc", "1/x.doc")
    assert {folder: status["source"] for folder, status in space.statuses().items()} == first
    assert space.take_calls() == []


def test_a_later_run_does_not_take_the_name_even_by_force(space):
    space.write("a/x.doc", "one")
    space.write("b/x.doc", "two")

    space.extract("a")
    space.extract("b", "--force")

    assert space.files()["x/x.upper.txt"] == b"ONE"
    assert space.files()["x~2/x~2.upper.txt"] == b"TWO"


def test_shards_run_at_once_are_disjoint_and_complete(space):
    names = [f"{folder}/{number}.doc" for folder in "abc" for number in range(15)]
    for name in names:
        space.write(name, name)

    shards = [space.start("extract", *names, "-o", "out", f"--shard={i}/3") for i in (1, 2, 3)]

    summaries = [shard.communicate(timeout=120)[1] for shard in shards]
    assert [shard.returncode for shard in shards] == [0, 0, 0]
    assert all(0 < int(summary.split()[0]) < len(names) for summary in summaries)
    assert space.take_calls().count("upper") == len(names)
    assert sorted(status["source"] for status in space.statuses().values()) == sorted(names)
    for folder, status in space.statuses().items():
        assert space.files(folder)[f"{folder}.upper.txt"].decode() == status["source"].upper()


def test_two_runs_of_the_same_inputs_at_once(space):
    for number in range(40):
        space.write(f"in/{number}.doc", f"text {number}")

    runs = [space.start("extract", "in", "-o", "out") for _ in range(2)]

    assert all(b"40 done" in run.communicate(timeout=120)[1] for run in runs)
    assert sorted(os.listdir(space.out)) == sorted(map(str, range(40)))
    assert len(space.files()) == 120


def test_force_spares_nested_results_and_the_users_files(space):
    path = space.write("in/x.doc")
    space.write("in/x/y.doc")
    space.extract("in")
    space.write("out/x/x.notes.txt", "mine")
    inner = space.files("x/y")
    path.write_text("spam")

    space.extract("in/x.doc", "--force")

    assert space.files("x") == {"x.notes.txt": b"mine"} | {f"y/{n}": d for n, d in inner.items()}


def test_a_file_in_the_way_is_never_overwritten(space):
    space.write("in/x.doc")
    space.write("in/y.doc")
    space.write("in/z.doc")
    space.write("out/x/x.upper.txt", "mine")
    space.write("out/y", "mine")
    space.extract("in", "--only=upper", "--force")
    space.write("out/z/z.length.json", "mine")

    summary = space.extract("in", code=1)

    assert sorted(space.statuses()) == ["x~2", "y~2", "z"]
    assert "z.length.json is in the way" in summary
    assert {space.files()[n] for n in ("x/x.upper.txt", "y", "z/z.length.json")} == {b"mine"}


def test_a_lost_or_damaged_status_file_is_made_again_in_place(space):
    space.write("in/x.doc")
    space.write("in/y.doc")
    space.extract("in")
    (space.out / "x/x.status.json").unlink()
    (space.out / "y/y.status.json").write_text('{"format": 1, "sou')

    space.extract("in")

    assert {name: s["status"] for name, s in space.statuses().items()} == {"x": "done", "y": "done"}

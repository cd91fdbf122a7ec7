"""What counts as input, and what bad input costs."""

import os

import pytest


def test_a_folder_gives_its_documents_in_any_case_and_at_any_depth(space):
    for name in ("a.doc", "deep/er/B.DOC", "c.txt", "d.upper.txt", "e.doc/f.doc"):
        space.write(f"in/{name}")
    (space.path / "in/deep/loop").symlink_to(space.path / "in")

    assert "link_to_folder_not_followed" in space.extract("in")

    assert sorted(space.statuses()) == ["a", "deep/er/B", "e.doc/f"]


def test_include_chooses_other_files_and_a_run_starts_from_their_artifact(space):
    for name in ("a.doc", "b.txt", "sub/c.upper.txt"):
        space.write(f"in/{name}", "four")

    space.extract("in", "--include", "**/*.txt")

    assert sorted(space.statuses()) == ["b", "sub/c"]
    assert list(space.status("sub/c")["stages"]) == ["length"]
    assert list(space.files("sub/c")) == ["c.length.json"]


def test_the_output_folder_is_never_input(space):
    space.write("in/a.doc")
    space.write("in/out/planted.doc")

    for _ in range(2):
        _, summary = space.csx("extract", "in", "-o", "in/out", "--include=*")
        assert "1 document " in summary
    _, summary = space.csx("extract", "-", "-o", "in/out", stdin=b"in/a.doc\nin/out/planted.doc")
    assert "1 document " in summary
    _, error = space.csx("extract", "in/out/a/a.upper.txt", "-o", "in/out", code=2)
    assert "is a result in the output folder" in error


def test_results_may_stand_beside_their_sources(space):
    space.write("out/a.doc")

    for _ in range(2):
        assert "1 document " in space.extract("out", "--include=*")


def test_paths_on_stdin_as_people_save_them(space):
    space.write("a b.doc")
    space.write("in/é.doc")

    space.extract("-", stdin="\ufeffa b.doc \r\n\r\nin\r\nmissing.doc".encode(), code=1)

    reasons = {name: status["reason"] for name, status in space.statuses().items()}
    assert reasons == {
        "a b": None,
        "é": None,
        "missing": "cannot be read: No such file or directory",
    }


def test_any_characters_in_a_name(space):
    stems = ["new\nline", "[bold red]x", "\udcff\udcfe", "\x1b[31m", "-x", " ", "", ".", ".."]
    stems += ["n" * 251, "n" * 250 + "m", "é" * 125, ".csx-staging", ".csx-lock", "%41$(x)'\""]
    for stem in stems:
        space.write(f"in/{stem}.doc", "spam")
        space.write(f"in/sub\udcff/{stem}.doc", f"text {stem!a}")

    summary = space.extract("in", "--log-file=log")
    space.take_calls()
    space.extract("in")

    assert len(space.statuses()) == 2 * len(stems)
    assert len(space.files()) == 3 * len(stems)
    assert space.take_calls() == []
    assert len(summary.splitlines()) == len(stems) + 1
    assert "in/[bold red]x.doc" in summary
    assert "\x1b" not in summary + (space.path / "log").read_text()
    assert sorted(os.listdir(space.path)) == ["in", "log", "out", "site"]


def test_bad_files_fail_with_their_cause_and_the_run_goes_on(space):
    folder = space.write("in/good.doc").parent
    space.write("in/empty.doc", "")
    os.mkfifo(folder / "pipe.doc")
    (folder / "broken.doc").symlink_to("nowhere")
    (folder / "loop.doc").symlink_to("loop.doc")
    os.truncate(space.write("in/huge.doc"), 1 << 40)

    space.extract("in", code=1)

    causes = {"empty": "empty", "pipe": "not a regular file", "huge": "limit of 1024 MB"}
    for name, cause in (causes | {"broken": "broken link", "loop": "broken link"}).items():
        assert space.status(name)["status"] == "failed"
        assert cause in space.status(name)["reason"]
    assert space.status("good")["status"] == "done"

    (folder / "broken.doc").unlink()
    (folder / "broken.doc").symlink_to("good.doc")
    space.extract("in", code=1)
    assert space.status("broken")["status"] == "done"


def test_a_file_that_is_away_for_a_while_keeps_its_results(space):
    path = space.write("x.doc")
    space.extract("x.doc")
    path.rename(space.path / "away")
    space.extract("-", stdin=b"x.doc", code=1)
    (space.path / "away").rename(path)
    space.take_calls()

    space.extract("x.doc")

    assert space.take_calls() == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["x.doc", "missing.doc"], "missing.doc does not exist"),
        (["x.doc", "bare"], "Nothing in bare matches *.doc"),
        (["-"], "Standard input names no document"),
        (["x.doc", "--shard=3/2"], "I/N"),
        (["x.doc", "--only=uper"], "Did you mean 'upper'?"),
        (["x.doc", "--only=length", "--skip=upper"], "length cannot be reached"),
        (["x.doc", "--workers=0"], "workers"),
    ],
)
def test_wrong_use_stops_before_any_work(space, arguments, message):
    space.write("x.doc")
    space.write("bare/notes.txt")

    error = space.extract(*arguments, code=2)

    assert message in error
    assert len(error.splitlines()) == 1
    assert space.take_calls() == []


def test_an_output_folder_that_cannot_be_made(space):
    space.write("x.doc")
    space.write("out")

    assert "Cannot write to out" in space.extract("x.doc", code=2)


def test_an_unset_shell_variable_does_not_mean_this_folder(space):
    space.write("x.doc")

    assert "OUT is empty" in space.csx("extract", "x.doc", "-o", "", code=2)[1]
    assert "INPUT is empty" in space.extract("", code=2)
    assert not (space.path / "x").exists()

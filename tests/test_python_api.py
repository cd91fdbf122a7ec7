import asyncio
import itertools
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import pytest
import trio
from stage_makers import stage, text_stage

import csx_core
from csx_core import Extractor, Input, UsageError, extract, extract_many, open_runner

TEXT = {"stages": [text_stage()], "plugins": False, "workers": 1}
SCRIPT = """
import dataclasses, msgspec, csx_core

@dataclasses.dataclass
class Size:
    bytes: int

class Half(msgspec.Struct):
    bytes: float
    notes: list[str] = []

    def whole(self):
        return Half(2 * self.bytes)

class Measure(csx_core.Extractor):
    name = "size"
    requires = ("document",)

    def extract(self, document):
        return Size(len(document.read_bytes()))

class Halve(csx_core.Extractor):
    name = "half"
    requires = ("size",)

    def extract(self, size) -> Half:
        return Half(size.bytes / 2)

class Mend(csx_core.Extractor):
    name = "whole"
    requires = ("half",)

    def extract(self, half):
        return half.whole()

result = csx_core.extract(b"four", stages=[Measure(), Halve(), Mend()], plugins=False)
assert result.artifacts == {"size": Size(4), "half": Half(2), "whole": Half(4)}, result
"""


def test_a_file_and_its_bytes_give_the_same(tmp_path):
    (tmp_path / "x.doc").write_text("words")

    from_file, from_bytes = extract(tmp_path / "x.doc", **TEXT), extract(b"words", **TEXT)

    assert from_file["text"] == from_bytes["text"] == "words"
    assert from_file.sha1 == from_bytes.sha1 == extract(bytearray(b"words"), **TEXT).sha1
    assert repr(from_bytes) == "<Result of 'document': done, with ['text']>"
    assert os.listdir(tmp_path) == ["x.doc"]


def test_results_keep_their_type_and_depend_on_a_stages_attributes(tmp_path):
    @dataclass
    class Count:
        words: int

    class Counter(Extractor):
        name = "count"
        requires = ("document",)

        def __init__(self, factor):
            self.factor = factor

        def extract(self, document) -> Count:
            return Count(self.factor * len(document.read_bytes().split()))

    runs = [extract(b"a b", stages=[Counter(n)], plugins=False, out=tmp_path) for n in (1, 1, 2)]

    assert [run.artifact("count", Count).words for run in runs] == [2, 2, 4]
    assert [run.unchanged for run in runs] == [False, True, False]


def test_a_script_hands_over_its_own_classes_and_leaves_no_process(space):
    subprocess.run([sys.executable, "-c", SCRIPT], cwd=space.path, check=True)

    assert space.survivors() == []


def test_a_failure_is_a_result_that_explains_a_missing_artifact(tmp_path):
    result = extract(b"", **TEXT)

    assert result.status == "failed"
    with pytest.raises(KeyError, match="the file is empty"):
        result["text"]
    assert extract(tmp_path, **TEXT).reason == "a folder, not a file"
    assert "outside" in extract(Input(b"x", name="../x"), out=tmp_path, **TEXT).reason


def test_it_blocks_inside_asyncio_and_from_many_threads():
    async def cell():
        return extract(b"words", **TEXT)

    assert asyncio.run(cell())["text"] == "words"
    with ThreadPoolExecutor(2) as threads:
        texts = threads.map(lambda n: extract(b"%d" % n, **TEXT)["text"], range(6))
    assert list(texts) == list("012345")


def test_extract_many_says_how_to_run_it_under_asyncio():
    async def statuses():
        async with csx_core.extract_many([b"words"], **TEXT) as results:
            return [result.status async for result in results]

    with pytest.raises(csx_core.UsageError, match=r"asyncio\.to_thread"):
        asyncio.run(statuses())
    assert asyncio.run(asyncio.to_thread(trio.run, statuses)) == ["done"]


def test_an_async_stage_that_raises_a_foreign_cancellation_costs_only_itself():
    async def cancelled(text):
        raise asyncio.CancelledError

    result = extract(b"x", plugins=False, stages=[text_stage(), stage("cancelled", cancelled)])

    assert (result.status, result.reason) == ("partial", "cancelled: CancelledError")


def test_a_verdict_needs_no_reason():
    no = stage("no", lambda text: csx_core.Verdict(False, None), csx_core.Filter)

    assert extract(b"x", plugins=False, stages=[text_stage(), no]).status == "rejected"


def test_workers_stay_warm_until_the_environment_changes(monkeypatch):
    options = TEXT | {"stages": [stage("seen", lambda: [os.getpid(), os.environ.get("MOOD")])]}

    first = extract(b"x", **options)["seen"]
    monkeypatch.setenv("PYTEST_CURRENT_TEST", "the next test")
    second = extract(b"x", **options)["seen"]
    monkeypatch.setenv("MOOD", "new")

    assert first == second
    assert extract(b"x", **options)["seen"][1] == "new"


async def test_each_document_may_have_its_own_place(tmp_path):
    async def arriving():
        yield Input(b"one", name="a/x.doc", out=tmp_path / "here")
        yield Input(b"two", name="y.doc")

    async with extract_many(arriving(), out=tmp_path / "default", **TEXT) as results:
        folders = {result["text"]: result.folder async for result in results}

    assert folders == {"one": tmp_path / "here/a/x", "two": tmp_path / "default/y"}


async def test_an_endless_source_is_read_only_as_results_are_taken():
    numbers = itertools.count()

    async with extract_many((b"%d" % number for number in numbers), **TEXT) as results:
        for _ in range(5):
            await anext(results)
        await trio.sleep(0.2)

    assert next(numbers) <= 8


async def test_wrong_use_is_raised_as_it_is(tmp_path):
    with pytest.raises(UsageError, match="Nothing in"):
        async with extract_many([tmp_path], **TEXT) as results:
            await anext(results)
    with pytest.raises(UsageError, match="No stage can run"):
        async with extract_many([b"x"], plugins=False) as results:
            await anext(results)


async def test_a_runner_serves_tasks_and_survives_their_cancellation(tmp_path):
    def read(document):
        if document.read_bytes() == b"hang":
            (tmp_path / "started").touch()
            os.read(os.pipe()[0], 1)
        return document.read_bytes().decode()

    async with open_runner(**TEXT | {"stages": [stage("text", read)]}) as runner:
        async with trio.open_nursery() as nursery:
            nursery.start_soon(runner.process, Input(b"hang"))
            nursery.start_soon(runner.process, Input(b"hang"))
            while not (tmp_path / "started").exists():
                await trio.sleep(0.01)
            nursery.cancel_scope.cancel()

        assert (await runner.process(Input(b"next")))["text"] == "next"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("docs/python-api.md", rb"done \w.+\n\d{3,}\nexamples/paper.pdf done\n"),
        ("README.md", rb"Tidemark: .+\n(.+ \[.+\]\n){12}"),
    ],
    ids=["api", "readme"],
)
def test_the_examples_in_the_manual_run(tmp_path, environment, name, expected):
    root = Path(__file__).resolve().parent.parent
    page = (root / name).read_text()
    script = "".join(re.findall("```python\n(.*?)```", page, re.DOTALL))
    (tmp_path / "examples").symlink_to(root / "examples")

    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment)

    assert re.fullmatch(expected, printed)


def test_every_export_exists_and_workers_import_little():
    code = "import sys, csx_core.workers.child; print(*sys.modules)"

    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()

    assert all(getattr(csx_core, name) for name in csx_core.__all__)
    assert not {"trio", "rich", "structlog", "click"}.intersection(loaded)

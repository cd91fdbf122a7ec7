"""Which stages run, and with what."""

import os
import random
import sys
import threading
import time

import pytest
import trio
from stage_makers import stage, text_stage

from csx_core import BadInput, Filter, Input, UsageError, extract, extract_many


def run(*stages, source=b"one two", **options):
    return extract(source, stages=stages, plugins=False, **{"workers": 2} | options)


def test_an_optional_input_is_none_when_it_failed_or_is_absent():
    result = run(
        text_stage(),
        stage("broken", lambda text: 1 / 0),
        stage("needy", lambda broken: 1),
        stage("modest", lambda text, broken=None, absent=None: [text, broken, absent]),
    )

    assert result["modest"] == ["one two", None, None]
    assert result.stages["needy"].status == "skipped"
    assert result.status == "partial"
    assert result.reason == "broken: ZeroDivisionError: division by zero"


def test_settings_choose_a_provider_and_its_fallbacks(tmp_path):
    service = tmp_path / "service"
    stages = [
        stage("remote", lambda document: service.read_text(), provides="text"),
        stage("local", lambda document: "local", provides="text"),
        stage("shout", lambda text: text.upper()),
    ]
    options = {"settings": {"providers": {"text": ["remote", "local"]}}, "out": tmp_path}

    down = run(*stages, **options)
    service.write_text("remote")
    up = run(*stages, **options)

    assert (down.status, down["shout"], down.stages["remote"].status) == ("done", "LOCAL", "failed")
    assert (up["shout"], list(up.stages)) == ("REMOTE", ["remote", "shout"])
    assert run(*stages, skip=["remote"])["shout"] == "LOCAL"
    with pytest.raises(UsageError, match="local and remote each provide text"):
        run(*stages)


def test_refiners_change_an_artifact_before_others_see_it(tmp_path):
    base = [text_stage(), stage("shout", lambda text: text.upper())]
    first = stage("fix1", lambda text: text + " three", provides="text")
    second = stage("fix2", lambda text: text + " four", provides="text")
    broken = stage("fix2", lambda text: 1 / 0, provides="text", version="2")

    for refiners, text, status in [
        ([], "one two", "done"),
        ([second, first], "one two three four", "done"),
        ([first, broken], "one two three", "partial"),
        ([], "one two", "done"),
    ]:
        result = run(*base, *refiners, out=tmp_path)
        assert (result.status, result["shout"]) == (status, text.upper())
        assert (result.folder / "document.text.json").read_text() == f'"{text}"\n'


def test_a_run_starts_from_any_artifact():
    stages = [
        text_stage(),
        stage("never", lambda document: False, Filter),
        stage("shout", lambda text: text.upper()),
    ]

    for source in (Input.from_value("text", "hi"), Input(b'"hi"', artifact="text")):
        assert run(*stages, source=source).artifacts == {"shout": "HI"}


def test_a_costly_stage_that_one_filter_needs_still_waits_for_a_cheaper_filter():
    result = run(
        text_stage(),
        stage("cheap", lambda text: False, Filter),
        stage("costly", lambda text: 1),
        stage("late", lambda costly: True, Filter),
    )

    assert (result.status, result.reason) == ("rejected", "cheap: rejected")
    assert result.stages["costly"].status == "skipped"


def test_a_filter_with_no_clear_answer_has_rejected_nothing():
    result = run(text_stage(), stage("vague", lambda document: None, Filter))

    assert result.status == "failed"
    assert "must return a bool or a Verdict" in result.reason


@pytest.mark.parametrize(
    ("stages", "message"),
    [
        ([stage("a", lambda b: 1), stage("b", lambda a: 1)], "cycle: a needs b needs a"),
        ([stage("a", lambda b: 1)], "a requires b, which no stage provides"),
        ([stage("a", lambda: 1, suffix=".x"), stage("b", lambda: 1, suffix=".x")], "both be saved"),
        ([stage("a", lambda: 1, suffix="/../x")], "cannot be saved under"),
        ([stage("status", lambda: 1)], "cannot be saved under"),
        ([stage("a", lambda: 1, requires="text")], "tuples of names"),
        ([stage("a", lambda: 1, lock=threading.Lock())], "cannot be sent to a worker"),
        ([], "No stage can run"),
    ],
)
def test_a_bad_graph_is_an_error_before_any_work(stages, message, tmp_path):
    with pytest.raises(UsageError, match=message):
        run(*stages, out=tmp_path / "out")

    assert not (tmp_path / "out").exists()


def test_each_stage_runs_in_its_place():
    def place():
        return [os.getpid(), threading.get_ident(), os.environ.get("OMP_NUM_THREADS")]

    async def in_loop():
        await trio.lowlevel.checkpoint()
        return place()

    result = run(stage("a", place), stage("b", place, runs_in="thread"), stage("c", in_loop))

    assert result["a"][0] != os.getpid() == result["b"][0] == result["c"][0]
    assert result["a"][2] == "1"
    assert result["b"][1] != result["c"][1]


def test_stages_outside_workers_have_deadlines_and_cannot_exit():
    release = threading.Event()

    async def sleeps():
        await trio.sleep_forever()

    async def exits():
        sys.exit(1)

    result = run(
        stage("a", sleeps, timeout=0.05),
        stage("b", lambda: release.wait(), timeout=0.05, runs_in="thread"),
        stage("c", exits),
        stage("d", lambda: sys.exit(1), runs_in="thread"),
    )
    release.set()

    errors = [record.error for record in result.stages.values()]
    assert errors == ["no answer in 0.05 s"] * 2 + ["called sys.exit(1)"] * 2


def test_independent_stages_of_one_document_run_at_once(tmp_path):
    def meets(mine, theirs):
        def meet(text):
            (tmp_path / mine).touch()
            while not (tmp_path / theirs).exists():
                time.sleep(0.01)
            return text

        return stage(mine, meet, timeout=30)

    assert run(text_stage(saved=False), meets("a", "b"), meets("b", "a")).status == "done"


def test_waiting_for_a_worker_is_not_held_against_a_stage():
    result = run(stage("a", lambda: time.sleep(1.2)), stage("b", lambda: 1, timeout=1), workers=1)

    assert result.status == "done"


def test_what_cannot_be_pickled_serves_the_stages_in_its_worker():
    async def in_loop(lock):
        return 1

    result = run(
        stage("lock", lambda: threading.Lock(), saved=False),
        stage("a", lambda lock: os.abort()),
        stage("b", lambda lock: lock.locked()),
        stage("c", in_loop),
    )

    assert result["b"] is False
    assert "lock cannot be copied between processes" in result.stages["c"].error


def test_a_value_that_json_would_change_reaches_later_stages_as_it_was(tmp_path):
    pair = stage("pair", lambda: {1: (2, 3)})
    run(pair, out=tmp_path)

    result = run(pair, stage("shown", lambda pair: repr(pair)), out=tmp_path)

    assert result["shown"] == "{1: (2, 3)}"


def random_stage(chance, name, earlier):
    """A stage that spells out its inputs, but fails on documents that name it."""
    inputs = chance.sample(earlier, min(len(earlier), chance.randint(0, 3)))
    cut = chance.randint(0, len(inputs))
    place = chance.choice(["worker"] * 4 + ["thread", "loop"] * chance.randint(0, 1))
    crashes = place == "worker" and chance.random() < 0.2

    def spell(document, **given):
        if name in document.read_bytes().decode().split():
            if crashes:
                os.abort()
            raise BadInput("named")
        return f"{name}{document.name}{sorted(given.items())}"

    async def spell_in_loop(document, **given):
        return spell(document, **given)

    return stage(
        name,
        spell_in_loop if place == "loop" else spell,
        requires=("document", *inputs[:cut]),
        optional=tuple(inputs[cut:]),
        saved=chance.random() < 0.5,
        runs_in="thread" if place == "thread" else "worker",
    )


@pytest.mark.parametrize("seed", range(8))
async def test_random_graphs_give_what_running_them_in_order_would(seed, tmp_path):
    chance = random.Random(seed)
    names = [f"s{number}" for number in range(8)]
    stages = [random_stage(chance, name, names[:index]) for index, name in enumerate(names)]
    failing = {f"d{number}": chance.sample(names, chance.randint(0, 2)) for number in range(8)}
    inputs = [Input(" ".join(["-", *bad]).encode(), name=name) for name, bad in failing.items()]
    expected = {name: {} for name in failing}
    for document, values in expected.items():
        for each in stages:
            required = each.requires[1:]
            if each.name not in failing[document] and all(name in values for name in required):
                given = sorted((name, values.get(name)) for name in (*required, *each.optional))
                values[each.name] = f"{each.name}{document}{given}"

    # The second run finds the results of half the stages already there.
    for count in (4, 8):
        options = {"stages": stages[:count], "workers": 1 + seed % 3, "out": tmp_path}
        async with extract_many(inputs, plugins=False, **options) as results:
            found = {result.source: result.artifacts async for result in results}

    assert found == expected

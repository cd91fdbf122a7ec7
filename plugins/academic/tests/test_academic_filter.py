import json
import math
import subprocess
import sys

import pytest
from academic_samples import OTHERS, PAPERS

from csx_core import UsageError, extract


def run_csx(folder, samples):
    """The status of each sample, by name."""
    for name, sample in samples.items():
        (folder / f"{name}.pdf").write_bytes(sample.pdf())
    arguments = ["extract", ".", "-o", "out", "--only", "text"]
    subprocess.run([sys.executable, "-m", "csx_core", *arguments], cwd=folder, check=True)
    return {
        path.parent.name: json.loads(path.read_bytes())
        for path in folder.glob("out/*/*.status.json")
    }


@pytest.fixture(scope="module")
def statuses(tmp_path_factory):
    return run_csx(tmp_path_factory.mktemp("crawl"), PAPERS | OTHERS)


@pytest.mark.parametrize("name", PAPERS)
def test_papers_pass(statuses, name):
    assert statuses[name]["status"] == "done", statuses[name]["reason"]
    assert statuses[name]["stages"]["academic"]["reason"].startswith("taken for a paper")


@pytest.mark.parametrize("name", OTHERS)
def test_other_documents_are_turned_away_even_with_references(statuses, name):
    assert statuses[name]["status"] == "rejected"
    assert "not taken for a paper" in statuses[name]["reason"]


@pytest.mark.parametrize(
    ("name", "ground"),
    [("cv", "of a CV"), ("syllabus", "course material"), ("poster", "poster-sized page")],
)
def test_the_reason_names_what_was_seen(statuses, name, ground):
    verdict = statuses[name]["stages"]["academic"]

    assert ground in verdict["reason"]
    assert f"probability {verdict['probability']:.2f}" in verdict["reason"]


def judge(sample, **settings):
    return extract(sample.pdf(), only=["text"], workers=1, settings={"academic": settings})


def test_a_document_passes_from_the_threshold_up():
    sample = PAPERS["editorial"]
    probability = judge(sample).stages["academic"].probability

    assert judge(sample, threshold=probability).status == "done"
    assert judge(sample, threshold=math.nextafter(probability, 1)).status == "rejected"


@pytest.mark.parametrize("threshold", [-0.1, 40, math.nan])
def test_a_threshold_that_is_no_probability_is_refused(threshold):
    with pytest.raises(UsageError, match=r"academic\.threshold"):
        judge(OTHERS["invoice"], threshold=threshold)


def test_a_new_threshold_reopens_a_rejection(tmp_path):
    talk = {"talk": OTHERS["slides"]}
    assert run_csx(tmp_path, talk)["talk"]["status"] == "rejected"

    (tmp_path / "csx.toml").write_text("[academic]\nthreshold = 0\n")

    assert run_csx(tmp_path, talk)["talk"]["status"] == "done"

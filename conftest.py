"""Fixtures for the tests of the core and of every plugin."""

import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def shared():
    """The folder of outside data that stands beside the checkout."""
    path = Path(__file__).resolve().parent.parent / "shared"
    if not (path / "corpus").is_dir():
        pytest.skip("needs the corpus in ../shared, which is not part of the repository")
    return path


def fail_if_skipped_in_ci(report):
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"No test may skip in CI. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return fail_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_if_skipped_in_ci((yield))

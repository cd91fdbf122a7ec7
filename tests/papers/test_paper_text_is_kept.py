"""However a paper is divided up, none of its body may be missing from the TEI."""

import re
from collections import Counter

import pytest
import test_paper_authors
import test_paper_callouts
import test_paper_languages
import test_paper_pages
import test_paper_references
from paper_builder import Paper
from paper_reading import read
from paper_type import plain

MODULES = (
    test_paper_authors,
    test_paper_callouts,
    test_paper_languages,
    test_paper_pages,
    test_paper_references,
)
PAPERS = test_paper_languages.PAPERS | {
    name.lower(): value
    for module in MODULES
    for name, value in vars(module).items()
    if isinstance(value, Paper)
}


def words(text):
    return Counter(re.findall(r"[\u4e00-\u9fff]|[^\W\d\u4e00-\u9fff]+", text))


@pytest.mark.parametrize("name", PAPERS)
def test_no_body_text_is_lost(name):
    paper = PAPERS[name]
    printed = [*paper.sections, *paper.paragraphs, *paper.footnotes.values(), paper.figure or ""]

    kept = " ".join(read(paper).tei.itertext())

    assert not words(plain(" ".join(printed))) - words(kept)

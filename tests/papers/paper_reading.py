"""Runs csx on a fixture paper, and puts its results in forms that are easy to compare."""

import os
import re
from functools import cache
from unittest.mock import patch

import paper_content as content
from lxml import etree

from csx_core import extract


class Reading:
    def __init__(self, result):
        assert result.status == "done", result.reason
        self.header, self.citations = result["header"], result["citations"]
        self.tei = etree.fromstring(result["tei"])

    def texts(self, path):
        found = self.tei.iterfind(re.sub(r"(^|/)(?=\w)", r"\1{*}", path))
        return [" ".join("".join(element.itertext()).split()) for element in found]

    @property
    def authors(self):
        return [
            author.organization or (author.given, author.surname) for author in self.header.authors
        ]

    @property
    def affiliations(self):
        return [[place.raw for place in author.affiliations] for author in self.header.authors]

    @property
    def emails(self):
        return [author.email for author in self.header.authors]

    @property
    def headings(self):
        return self.texts("text/body/div/head")

    @property
    def paragraphs(self):
        return self.texts("text/body/div/p")

    @property
    def references(self):
        return [
            ([author.surname for author in cited.authors], cited.year, cited.title)
            for cited in self.citations
        ]

    @property
    def times_cited(self):
        return [len(citation.contexts) for citation in self.citations]


@cache
def read(paper):
    # Workers stay warm only while the environment is the same, and pytest names each test in it.
    with patch.dict(os.environ, PYTEST_CURRENT_TEST=""):
        return Reading(extract(paper.pdf, only=["tei", "header", "citations"], workers=1))


def references_of(works):
    return [(work.surnames, work.year, work.title) for work in works]


def times_cited(paper):
    return [sum(place in each for each in paper.callouts) for place in range(len(paper.works))]


def assert_usual_header(reading):
    assert reading.header.title == content.TITLE
    assert reading.authors == content.AUTHORS
    assert reading.header.abstract == content.ABSTRACT


def assert_body(reading, paper):
    assert reading.headings == list(paper.sections)
    assert reading.paragraphs == paper.paragraphs


def assert_references(reading, paper):
    assert reading.references == references_of(paper.works)
    assert reading.times_cited == times_cited(paper)

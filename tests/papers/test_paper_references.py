"""Bibliographies: where they are, and what their entries say."""

import re

import paper_content as content
import pytest
from paper_builder import ONE_COLUMN, Paper
from paper_content import CURATION, REVIEW, STORAGE, WORKS, work
from paper_pages import Design
from paper_reading import assert_body, assert_references, read, references_of
from paper_styles import (
    AUTHOR_YEAR,
    PHYSICS,
    QUOTED,
    RAISED,
    inverted_names,
    plain_entry,
    quoted_entry,
)
from paper_type import MAY_BREAK

APPENDIX = [
    "The weights of the three levels were fitted by maximum likelihood on records from 2016 to "
    "2019. We excluded devices that had been in service for less than a month, since their faults "
    "are mostly due to transport. The likelihood is concave, so a few steps of any method suffice.",
    "Halving or doubling any one weight changed the median time to detection by less than three "
    "days. We conclude that another archive could adopt our values without fitting its own.",
]
MORE_WORKS = [
    work("B. Ivarsson, G. Tull", 2009, "Estimating hazards from censored records", REVIEW, 43, 12),
    work("F. Jessop", 2013, "Early failures of drives in transit", STORAGE, 31, 204),
    work("W. Kalu, O. Brandt", 2020, "Sharing maintenance data among archives", CURATION, 19, 66),
]
JOURNALS = ["Phys. Rev. Lett.", "Phys. Rev. B", "J. Appl. Phys.", "Nucl. Phys. A"] * 2
SHORT_ENTRIES = [
    "Scrubber. https://example.org/scrubber.",
    "The Fixity Project. Fixity, version 2.4. https://example.org/fixity, 2022.",
    "https://example.org/drive-statistics",
    "J.~Lindgren. tapetools. https://example.org/tapetools, 2019. Accessed 3 May 2023.",
]
DOIS = [
    "10.5555/ijc.2004.03.0041",
    "10.5555/s41020-007-0289-x",
    "10.5555/tds.2010.113",
    "10.5555/290941.291025",
    "10.5555/978-3-642-31284-7_5",
    "10.5555/j.tds.2015.06.012",
    "10.5555/3180155.3180201",
    "10.5555/csr.55.918",
]
REPEATED = [
    each._replace(authors=WORKS[model].authors, year=year)
    for each, model, year in zip(
        WORKS,
        (0, 0, 2, 3, 3, 3, 6, 7),
        (2004, 2007, 2010, 1998, 2012, 2015, 2018, 2021),
        strict=True,
    )
]


def dashed_entry(each):
    repeats = any(other.authors == each.authors for other in REPEATED[: REPEATED.index(each)])
    return (
        f"{'———.' if repeats else inverted_names(each)} {each.year}. “{each.title}.” "
        f"<i>{each.journal}</i> {each.volume}: {each.pages}."
    )


def appendix(paper, pages):
    paper.section(pages, "Appendix A~~Fitting the Weights", APPENDIX)


def supplement(paper, pages):
    pages.turn_page()
    cited = [
        APPENDIX[0].replace("likelihood on", "likelihood~[9] on"),
        APPENDIX[1][:-1] + "~[10, 11].",
    ]
    paper.section(pages, "Supplementary Methods", cited)
    entries = list(map(plain_entry, MORE_WORKS))
    paper.bibliography(pages, "Supplementary References", entries, first=len(WORKS))


ODD_HEADING = Paper(ONE_COLUMN, citing=AUTHOR_YEAR, references_heading="Sources Consulted")
NO_HEADING = Paper(citing=QUOTED, references_heading=None)
WITH_APPENDIX = Paper(citing=AUTHOR_YEAR, back=[appendix])
TWO_LISTS = Paper(back=[supplement])
IN_FOOTNOTES = Paper(
    ONE_COLUMN,
    citing=RAISED,
    callouts=[[place] for place in range(7)],
    works=WORKS[:7],
    entries=[],
    footnotes={str(number): quoted_entry(each) for number, each in enumerate(WORKS[:7], 1)},
)
DASHES = Paper(ONE_COLUMN, citing=AUTHOR_YEAR._replace(entry=dashed_entry), works=REPEATED)
TITLELESS = Paper(
    citing=PHYSICS,
    works=[each._replace(journal=name) for each, name in zip(WORKS, JOURNALS, strict=True)],
)
SOFTWARE = Paper(entries=[*map(plain_entry, WORKS[:3]), *SHORT_ENTRIES, plain_entry(WORKS[7])])
WITH_DOIS = Paper(
    Design(left=86, right=86),
    entries=[
        f"{plain_entry(each)} " + re.sub(r"(?<=[./-])(?=\w)", MAY_BREAK, prefix + doi)
        for each, prefix, doi in zip(WORKS, ["https://doi.org/", "doi:"] * 4, DOIS, strict=True)
    ],
)


@pytest.mark.parametrize("paper", [ODD_HEADING, NO_HEADING], ids=["unusual", "missing"])
def test_bibliography_is_found_whatever_its_heading(paper):
    assert_references(read(paper), paper)
    assert_body(read(paper), paper)


def test_appendix_after_the_bibliography_is_an_annex():
    reading = read(WITH_APPENDIX)

    assert_references(reading, WITH_APPENDIX)
    assert reading.citations[-1].raw.endswith(f"{WORKS[-1].pages}.")
    assert reading.texts("text/back/div[@type='annex']//p") == APPENDIX


def test_both_bibliographies_are_read_and_linked():
    reading = read(TWO_LISTS)

    assert reading.references == references_of(WORKS + MORE_WORKS)
    assert reading.times_cited[len(WORKS) :] == [1, 1, 1]


def test_references_in_footnotes():
    assert_references(read(IN_FOOTNOTES), IN_FOOTNOTES)
    assert read(IN_FOOTNOTES).headings == list(content.SECTIONS)


def test_dashes_repeat_the_authors_above():
    assert_references(read(DASHES), DASHES)


def test_physics_references_have_a_journal_and_no_title():
    reading = read(TITLELESS)

    assert reading.references == [(each.surnames, each.year, None) for each in WORKS]
    assert [(c.journal.rstrip("."), c.volume, c.first_page) for c in reading.citations] == [
        (each.journal.rstrip("."), str(each.volume), str(each.page)) for each in TITLELESS.works
    ]


def test_short_software_and_url_entries_stand_alone():
    reading = read(SOFTWARE)
    short = reading.citations[3:7]

    assert [each.raw for each in short] == [text.replace("~", " ") for text in SHORT_ENTRIES]
    assert [each.url for each in short] == [
        f"https://example.org/{name}"
        for name in ("scrubber", "fixity", "drive-statistics", "tapetools")
    ]
    assert [each.year for each in short] == [None, 2022, None, 2019]
    assert short[0].title == "Scrubber"
    assert reading.references[6:] == [(["Lindgren"], 2019, "tapetools"), *references_of(WORKS[7:])]


def test_doi_broken_across_lines_is_whole():
    assert sum(doi.encode() not in WITH_DOIS.pdf for doi in DOIS) >= 3, "too few are broken"
    reading = read(WITH_DOIS)

    assert_references(reading, WITH_DOIS)
    assert [each.identifiers.get("doi") for each in reading.citations] == DOIS
    assert "doi" not in reading.header.identifiers

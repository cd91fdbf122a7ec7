"""Callouts, and what only looks like one."""

import paper_content as content
from paper_builder import ONE_COLUMN, Paper
from paper_content import WORKS
from paper_reading import assert_references, read, references_of, times_cited
from paper_styles import AUTHOR_YEAR, KEYED, QUOTED, RAISED


def with_discussion(text):
    *sections, last = content.SECTIONS.items()
    return dict([*sections, ("Discussion", [text]), last])


def cited_in_discussion(reading):
    """The numbers of the references cited there, once for each callout."""
    return [
        number
        for number, citation in enumerate(reading.citations, 1)
        for context in citation.contexts
        if context.section == "Discussion"
    ]


EXPONENTS = Paper(
    citing=RAISED,
    numbered=False,
    sections=with_discussion(
        "The largest site holds about 10<sup>8</sup> files in a room of 40~m<sup>2</sup>, where "
        "dust reaches 3~mg per cm<sup>3</sup> of filter. Radiation is a known cause of silent "
        "faults<sup>5</sup>, so we exposed spare drives to <sup>3</sup>He and <sup>7</sup>Be "
        "sources for a week. The number of faults grew as <i>t</i><sup>2</sup> with the time of "
        "exposure (<i>R</i><sup>2</sup>~=~0.91), in line with earlier reports.<sup>6,7</sup> A "
        "dose of 5~×~10<sup>4</sup> particles had no effect that we could measure."
    ),
)
RANGES = Paper(
    citing=QUOTED,
    callouts=[[0, 1, 2], [1, 2], [3], [2, 3, 4, 5], [5, 6], [7], [0, 3]],
    sections=with_discussion(
        "Our findings agree with the field studies [2]–[4] and with most of the analytical work "
        "[1,~5–7]. They also explain why operators distrust a ranking that they cannot inspect. "
        "We therefore scale every risk to the interval [0,~1] and publish the list each morning, "
        "together with the faults that moved a device up or down."
    ),
)
SAME_YEAR = [
    WORKS[0],
    WORKS[1]._replace(letter="a"),
    WORKS[2]._replace(authors=WORKS[1].authors, year=2007, letter="b"),
    WORKS[3],
    WORKS[4]._replace(authors=WORKS[3].authors, year=2001),
    WORKS[5]._replace(authors=WORKS[3].authors, year=2005),
    WORKS[6]._replace(authors=[*WORKS[6].authors, ("J.", "Adeyemi"), ("P.", "Voss")]),
    WORKS[7],
]
YEARS = Paper(
    ONE_COLUMN,
    citing=AUTHOR_YEAR,
    works=SAME_YEAR,
    sections=with_discussion(
        "Our findings agree with both of the large field studies (Bellamy, 2007a,b). Dalgaard "
        "(1998, 2001, 2005) reached a similar conclusion by analysis alone, and Grimaldi et~al. "
        "(2018) confirmed it for tape. The second survey by Bellamy (2007b) suggests that the "
        "effect has grown since the drives of 2004 were retired (see also Hollis and Marchetti, "
        "2021, p.~920)."
    ),
)
KEYS = Paper(ONE_COLUMN, citing=KEYED)


def test_raised_callouts_are_told_from_exponents_and_isotopes():
    reading = read(EXPONENTS)

    assert reading.references == references_of(WORKS)
    assert cited_in_discussion(reading) == [5, 6, 7]
    assert sum(reading.times_cited) == sum(times_cited(EXPONENTS)) + 3


def test_range_cites_everything_in_it():
    reading = read(RANGES)

    assert cited_in_discussion(reading) == [1, 2, 3, 4, 5, 6, 7]
    elsewhere = [
        sum(c.section != "Discussion" for c in each.contexts) for each in reading.citations
    ]
    assert elsewhere == times_cited(RANGES)


def test_author_and_year_with_letters_and_several_years():
    reading = read(YEARS)

    assert reading.references == references_of(SAME_YEAR)
    assert cited_in_discussion(reading) == [2, 3, 3, 4, 5, 6, 7, 8]
    assert sum(reading.times_cited) == sum(times_cited(YEARS)) + 8


def test_alphabetic_keys():
    reading = read(KEYS)

    assert_references(reading, KEYS)
    assert [citation.label for citation in reading.citations[:3]] == ["AS04", "Bel07", "CAV10"]
    (context,) = reading.citations[2].contexts
    assert "CAV10" in context.marker
    assert context.sentence == (
        "Field studies have shown that faults are far from independent [Bel07, CAV10]."
    )

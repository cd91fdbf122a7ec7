"""Papers that are not in English, or not only."""

from dataclasses import replace

import paper_content as content
import pytest
from paper_builder import BYLINE, NAMES, ONE_COLUMN, PLACE, TITLE, Paper
from paper_languages import CHINESE, FRENCH, GERMAN, PORTUGUESE, RUSSIAN
from paper_pages import Design
from paper_reading import assert_body, read
from paper_type import Style


def written_in(language, design):
    abstract, keywords, *_, references = language.labels.split("|")
    space, comma = ("", "；") if language is CHINESE else (" ", ", ")
    return Paper(
        design,
        title=language.title,
        byline=[((", " if space else "，").join(language.authors), NAMES), (language.place, PLACE)],
        abstract_heading=abstract,
        abstract=language.abstract,
        keywords=f"<b>{keywords}</b>{space}{comma.join(language.keywords)}",
        sections=language.sections(space),
        callouts=[[0], [1], [2], [3]],
        entries=[entry.format(title) for title, entry in language.entries.items()],
        references_heading=references,
    )


def english_abstract(paper, pages):
    paper.heading(pages, "Abstract")
    pages.paragraph(content.ABSTRACT, Style(10, spacing=1.25))
    pages.paragraph(Paper.keywords, Style(10, before=6))


LANGUAGES = {"fr": FRENCH, "de": GERMAN, "pt": PORTUGUESE, "ru": RUSSIAN, "zh": CHINESE}
PAPERS = {
    "fr": written_in(FRENCH, ONE_COLUMN),
    "de": written_in(GERMAN, ONE_COLUMN),
    "pt": written_in(PORTUGUESE, Design(size=11)),
    "ru": written_in(RUSSIAN, replace(ONE_COLUMN, family="cyrillic")),
    "zh": written_in(CHINESE, Design(family="chinese", size=10.5, spacing=1.5)),
}
BILINGUAL = written_in(PORTUGUESE, ONE_COLUMN)
BILINGUAL.byline.insert(0, (content.TITLE, replace(TITLE, size=13, face="i")))
BILINGUAL.after_abstract = [english_abstract]
DETACHED = Paper(
    Design(detached_accents=True),
    title="Naïve Audits of Replicated Archives: the Café Problem",
    byline=[
        (
            "Émilie Françon<sup>1</sup>, Jürgen Möller<sup>2</sup> and João Peña<sup>1</sup>",
            NAMES,
        ),
        ("<sup>1</sup>Université de Valmont, Besançon, France", PLACE),
        BYLINE[2],
    ],
    works=[content.WORKS[0]._replace(authors=[("R.", "Béranger")]), *content.WORKS[1:]],
)


@pytest.mark.parametrize("code", PAPERS)
def test_header_in_another_language(code):
    language, header = LANGUAGES[code], read(PAPERS[code]).header

    assert header.title == language.title
    assert header.abstract == language.abstract
    assert header.keywords == language.keywords
    assert header.language == code


@pytest.mark.parametrize("code", PAPERS)
def test_authors_in_another_language(code):
    language, reading = LANGUAGES[code], read(PAPERS[code])

    if language is CHINESE:
        assert reading.authors == [(name[1:], name[0]) for name in language.authors]
    else:
        assert reading.authors == [tuple(name.split()) for name in language.authors]
    assert reading.affiliations == [[language.place]] * 2


@pytest.mark.parametrize("code", PAPERS)
def test_body_in_another_language(code):
    assert_body(read(PAPERS[code]), PAPERS[code])


@pytest.mark.parametrize("code", PAPERS)
def test_references_in_another_language(code):
    reading = read(PAPERS[code])

    assert [each.title for each in reading.citations] == list(LANGUAGES[code].entries)
    assert [each.year for each in reading.citations] == [2004, 2010, 2015, 2019]
    assert [len(each.authors) for each in reading.citations] == [1, 2, 1, 1]
    assert reading.times_cited == [1, 1, 1, 1]


def test_bilingual_paper_has_the_title_and_abstract_of_its_own_language():
    reading = read(BILINGUAL)

    assert reading.header.title == PORTUGUESE.title
    assert reading.header.abstract == PORTUGUESE.abstract
    assert reading.authors == [("João", "Magalhães"), ("Conceição", "Araújo")]


def test_translations_of_a_bilingual_paper_are_kept_outside_the_body():
    reading = read(BILINGUAL)
    everything = " ".join(" ".join(reading.tei.itertext()).split())

    assert content.TITLE in everything
    assert content.ABSTRACT in everything
    assert_body(reading, BILINGUAL)


def test_accents_drawn_apart_from_their_letters():
    reading = read(DETACHED)

    assert reading.header.title == DETACHED.title
    assert reading.authors == [("Émilie", "Françon"), ("Jürgen", "Möller"), ("João", "Peña")]
    assert reading.affiliations[0] == ["Université de Valmont, Besançon, France"]
    assert reading.references[0][0] == ["Béranger"]

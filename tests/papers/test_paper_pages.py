"""Covers, review copies, columns, margins and floats."""

from dataclasses import replace

import paper_content as content
from paper_builder import ONE_COLUMN, TITLE, Paper
from paper_pages import Design
from paper_reading import assert_body, assert_references, assert_usual_header, read
from paper_styles import AUTHOR_YEAR, QUOTED
from paper_type import Style


def repository_cover(pages):
    text = Style(10, align="left", family="sans", after=12)
    pages.paragraph("Eastmere Research Online", replace(text, size=22, face="b", after=2))
    pages.paragraph("The open access repository of the University of Eastmere", text)
    pages.rule(pages.y, pages.width)
    for paragraph in (
        "\nThis is the author’s accepted manuscript of an article published in the Journal of "
        "Storage Engineering. It may differ from the version of record.",
        f"<b>Citation for the published version:</b>\nMarwick, H., Oyelaran, T. and Takemura, M. "
        f"(2023). {content.TITLE}. <i>Journal of Storage Engineering</i>, 41(2), 101–103.",
        "<b>Permanent link:</b>\nhttps://repository.example.org/id/eprint/48213",
        "<b>General rights</b>\nCopyright and moral rights for the publications in this repository "
        "are retained by the authors or other copyright owners. Users may download and print one "
        "copy for private study or research. You may not distribute the material further or use "
        "it for any commercial gain.",
        "<b>Take down policy</b>\nIf you believe that this document breaches copyright, please "
        "contact repository@example.org and we will remove access to it and investigate.",
        "Download date: 14 March 2024",
    ):
        pages.paragraph(paragraph, text)


def thesis_title_page(pages):
    centred = Style(12, align="center", spacing=1.5, after=30)
    pages.y += 50
    pages.paragraph(content.TITLE, replace(TITLE, size=20, after=30))
    pages.paragraph("by", replace(centred, after=10))
    pages.paragraph("Helena Marwick", replace(centred, size=14))
    for paragraph in (
        "A dissertation submitted in partial fulfillment\nof the requirements for the degree of\n"
        "Doctor of Philosophy",
        "Department of Computer Science\nUniversity of Eastmere\nMay 2022",
        "Doctoral Committee:\nProfessor Gordon Achterberg, Chair\nProfessor Lucia Benedetti\n"
        "Associate Professor Samuel Nwosu\nDr. Ingrid Thorsen",
    ):
        pages.paragraph(paragraph, centred)


PLAIN = Paper()
COVERED = Paper(cover=repository_cover, citing=AUTHOR_YEAR)
REVIEW_COPY = Paper(replace(ONE_COLUMN, spacing=1.7, line_numbers=True))
WATERMARKED = Paper(Design(watermark="Accepted Manuscript"), citing=QUOTED)
THESIS = Paper(
    replace(ONE_COLUMN, size=12, spacing=1.5, left=108, right=72),
    cover=thesis_title_page,
    title="",
    byline=[],
    keywords="",
    after_abstract=[lambda _, pages: pages.turn_page()],
    references_heading="Bibliography",
)
WIDE_HEAD = Paper(
    wide_abstract=True,
    abstract_heading="",
    abstract=f"<b>Abstract.</b> {content.ABSTRACT}",
)
MARGIN_HEADINGS = Paper(Design(columns=1, left=170, margin_headings=True), numbered=False)
WITH_FIGURE = Paper(figure=content.CAPTION)
PAGE_TURN = Paper(
    replace(
        ONE_COLUMN, spacing=1.2, running_head="Marwick, Oyelaran and Takemura: Repairing Archives"
    ),
    footnotes={"*": "The checksums are kept in a catalogue that is itself replicated."},
    sections=content.SECTIONS
    | {
        "Introduction": [
            text.replace("stored checksum.", "stored checksum.<sup>*</sup>")
            for text in content.SECTIONS["Introduction"]
        ]
    },
)


def test_header_of_a_plain_paper():
    reading = read(PLAIN)

    assert_usual_header(reading)
    assert reading.header.keywords == content.KEYWORDS
    assert reading.affiliations == [[content.EASTMERE], [content.NORRVIK], [content.EASTMERE]]


def test_body_and_references_of_a_plain_paper():
    assert_body(read(PLAIN), PLAIN)
    assert_references(read(PLAIN), PLAIN)


def test_repository_cover_is_neither_header_nor_reference():
    reading = read(COVERED)

    assert_usual_header(reading)
    assert {box.page for box in reading.header.boxes["title"]} == {2}
    assert "repository@example.org" not in reading.emails
    assert_references(reading, COVERED)
    assert_body(reading, COVERED)


def test_line_numbers_of_a_review_copy_stay_out_of_everything():
    reading = read(REVIEW_COPY)

    assert_usual_header(reading)
    assert_body(reading, REVIEW_COPY)
    assert_references(reading, REVIEW_COPY)


def test_watermark_stays_out_of_everything():
    reading = read(WATERMARKED)

    assert_usual_header(reading)
    assert_body(reading, WATERMARKED)
    assert_references(reading, WATERMARKED)


def test_committee_did_not_write_the_thesis():
    reading = read(THESIS)

    assert reading.header.title == content.TITLE
    assert reading.authors == [("Helena", "Marwick")]
    assert reading.header.authors[0].affiliations[0].institutions == ["University of Eastmere"]
    assert reading.header.abstract == content.ABSTRACT


def test_two_columns_under_a_full_width_head():
    reading = read(WIDE_HEAD)

    assert_usual_header(reading)
    assert reading.header.keywords == content.KEYWORDS
    assert_body(reading, WIDE_HEAD)


def test_headings_in_the_margin_lead_the_text_beside_them():
    reading = read(MARGIN_HEADINGS)

    assert_usual_header(reading)
    assert_body(reading, MARGIN_HEADINGS)
    openings = reading.texts("text/body/div/p[1]")
    sections = MARGIN_HEADINGS.sections.values()
    assert [text[:40] for text in openings] == [texts[0][:40] for texts in sections]


def test_paragraph_runs_on_past_a_figure():
    assert "figure" in map(WITH_FIGURE.pages.interruptions.get, WITH_FIGURE.paragraphs)
    reading = read(WITH_FIGURE)

    assert_body(reading, WITH_FIGURE)
    (caption,) = reading.texts("text//figure/figDesc")
    assert caption.endswith(content.CAPTION.removeprefix("Figure 1: "))


def test_paragraph_runs_on_past_a_footnote_and_a_page_turn():
    assert "page" in map(PAGE_TURN.pages.interruptions.get, PAGE_TURN.paragraphs)
    reading = read(PAGE_TURN)

    assert [text.replace("*", "") for text in reading.paragraphs] == PLAIN.paragraphs
    (note,) = reading.texts("text//note[@place='foot']")
    assert note.endswith(PAGE_TURN.footnotes["*"])

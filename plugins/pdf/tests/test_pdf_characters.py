"""From glyphs to words: ligatures, accents, hyphens, scripts and fonts."""

import pytest
from pdf_fixtures import (
    LEFT,
    PROSE,
    Sheet,
    layout_of,
    mapped_pdf,
    raw_pdf,
    text_of,
    type3_pdf,
    words_of,
)


def test_ligatures_are_spelled_out():
    meanings = {"1": "\ufb01", "2": "\ufb03", "3": "ffl"}

    assert text_of(mapped_pdf("1ve o2ces ba3ed", meanings)) == "five offices baffled\n"


def test_ligatures_known_only_by_their_glyph_names():
    assert text_of(raw_pdf(r"BT /F 10 Tf 72 700 Td (\256rst \257oor) Tj ET")) == "first floor\n"


def test_private_ligatures_are_told_from_the_words_they_occur_in():
    meanings = {"1": "\ue103", "2": "\ue09d"}
    shown = "we de1ne the 1rst shi2 that is o2en seen in a magni1ed view of the cra2"

    assert text_of(mapped_pdf(shown, meanings)) == (
        "we define the first shift that is often seen in a magnified view of the craft\n"
    )


def test_invisible_characters_go_and_astral_ones_stay():
    meanings = {"1": "\u200b", "2": "\U0001d465", "3": "\x07"}

    assert text_of(mapped_pdf("let1 2 be3 large", meanings)) == "let \U0001d465 be large\n"


@pytest.mark.parametrize(
    ("shown", "text"),
    [
        (r"[(caf)-55(\302)388(e noir)] TJ", "café noir"),
        (r"[(Mo)416(\310)-83(ller)] TJ", "Möller"),
        (r"[(na)27(\310)305(\365ve)] TJ", "naïve"),
        (r"[(Franc)388(\313)-55(ois)] TJ", "François"),
        (r"(Pena Diaz) Tj 10.8 0 Td (\304) Tj", "Peña Diaz"),
        (r"(x \303 y) Tj", "x ˆ y"),
    ],
    ids=["before", "after", "dotless", "below", "after the line", "over nothing"],
)
def test_accents_drawn_apart_join_their_letters(shown, text):
    assert text_of(raw_pdf(f"BT /F 10 Tf 72 700 Td {shown} ET")) == text + "\n"


def test_combining_accent_is_composed():
    assert text_of(mapped_pdf("cafe1 noir", {"1": "\u0301"})) == "café noir\n"


@pytest.mark.parametrize(
    ("end", "start", "elsewhere", "joined"),
    [
        ("experi-", "ment", "", "experiment"),
        ("well-", "known", "", "well-known"),
        ("model-", "based", "", "model-based"),
        ("co-", "operate", "co-operate", "co-operate"),
        ("co-", "operate", "cooperate", "cooperate"),
        ("state-of-the-", "art", "state-of-the-art", "state-of-the-art"),
        ("Navier-", "Stokes", "", "Navier-Stokes"),
        ("COVID-", "19", "", "COVID-19"),
        ("pre-", "and post-war", "", "pre- and post-war"),
        ("12–", "19", "", "12–19"),
        ("https://example.org/tide-", "tables", "", "https://example.org/tide-tables"),
    ],
)
def test_line_end_hyphen_stays_only_if_it_belongs(end, start, elsewhere, joined):
    lines = [f"The clerks wrote of the {end}", f"{start} in all their books {elsewhere}"]

    assert f" the {joined} in " in text_of(Sheet().column(72, 100, lines))


def test_soft_hyphen_at_a_line_end_goes():
    pdf = mapped_pdf("a long experi1) Tj 0 -12 Td (ment with tides", {"1": "\u00ad"})

    assert text_of(pdf) == "a long experiment with tides\n"


def test_word_broken_at_a_page_turn_is_whole():
    sheet = Sheet().column(72, 600, [*LEFT[:2], "which it leaves again, after a long experi-"])
    sheet.write(300, 760, "1")
    sheet.showPage()

    assert "long experiment with" in text_of(sheet.column(72, 100, ["ment with the tides."]))


def test_scripts_are_words_of_their_own_on_the_same_line():
    sheet = Sheet()
    x = sheet.write(72, 100, "Levels of CO")
    x = sheet.write(x, 102, "2", size=7)
    x = sheet.write(x, 100, " have risen")
    sheet.write(sheet.write(x, 96, "3,4", size=7), 100, ".")

    layout = layout_of(sheet)

    assert layout.line_texts() == ["Levels of CO2 have risen3,4."]
    scripts = dict(zip(words_of(layout), layout.words.script.tolist(), strict=True))
    assert {word: script for word, script in scripts.items() if script} == {"2": -1, "3,4": 1}
    assert layout.lines.size.tolist() == [10]


def test_drop_cap_begins_its_word():
    sheet = Sheet()
    x = sheet.write(72, 112, "T", size=28)
    sheet.column(x + 1, 100, [LEFT[0][1:], LEFT[1]]).column(72, 124, LEFT[2:])

    assert text_of(sheet) == " ".join(LEFT) + "\n"


def test_fonts_are_described_and_numbered_as_they_are_met():
    names = ["Times-Bold", "Courier", "Helvetica-Oblique", "Times-Roman", "Times-BoldItalic"]
    sheet = Sheet()
    for row, name in enumerate(names):
        sheet.write(72, 100 + 30 * row, "Harbour", font=name)

    layout = layout_of(sheet)

    assert layout.lines.font.tolist() == [0, 1, 2, 3, 4]
    assert [(font.name, font.bold, font.italic, font.monospaced) for font in layout.fonts] == [
        (name, "Bold" in name, name.endswith(("Oblique", "Italic")), name == "Courier")
        for name in names
    ]


@pytest.mark.parametrize("prefix", ["", "a"])
def test_type3_glyphs_named_after_their_codes_are_read(prefix):
    pdf = type3_pdf(PROSE, lambda letter: f"{prefix}{ord(letter)}")

    assert layout_of(pdf).line_texts() == PROSE

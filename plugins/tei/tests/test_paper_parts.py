"""What the engine makes of lines that the network has labelled. The people are invented."""

from csx_tei.zoning import Zone
from typed_lines import tei_of, texts_at, zoned

TITLE = (Zone.TITLE, "Tides in Shallow Harbours")
PROSE = (Zone.PARAGRAPH, "The water rises twice a day.")
ENTRY = (Zone.REFERENCE, "[1] A. Voss. Sand. Journal of Shores, 2009.")
SUMMARY = "We measure the tides of nine shallow harbours over one long winter."


def read(*blocks):
    return tei_of(*zoned(TITLE, *blocks))


def headings(tei, part="body"):
    return [(head.get("n"), head.text) for head in tei.iterfind(f".//{{*}}{part}//{{*}}head")]


def notes(tei):
    return texts_at(tei, "text/body/note[@type='other']")


def test_a_table_of_contents_makes_no_sections():
    tei = read(
        (Zone.HEADING, "Contents"),
        (Zone.HEADING, "1 Harbours"),
        (Zone.PARAGRAPH, "1.1 Depth . . . . . . 2", "1.2 Width . . . . . . 3"),
        (Zone.HEADING, "Appendix A . . . . . . 9", "\f"),
        (Zone.HEADING, "1 Harbours"),
        PROSE,
    )

    assert headings(tei) == [("1", "Harbours")]
    assert "1.2 Width" in " ".join(notes(tei))


def test_a_heading_repeated_at_the_top_of_a_page_does_not_cut_its_section():
    tei = read(
        (Zone.HEADING, "2.1 Gauges"),
        (*PROSE, "\f"),
        (Zone.HEADING, "2.1 Gauges"),
        PROSE,
    )

    assert headings(tei) == [("2.1", "Gauges")]


def test_a_lemma_is_a_paragraph():
    tei = read((Zone.HEADING, "1 Proofs"), PROSE, (Zone.RUN_IN, "Lemma 2. Every tide ebbs."))

    assert headings(tei) == [("1", "Proofs")]
    assert texts_at(tei, "text/body/div/p")[-1] == "Lemma 2. Every tide ebbs."


def test_a_run_in_heading_ends_where_the_font_of_the_text_begins():
    layout, zoning = zoned((Zone.RUN_IN, "Gauges We read them. Ours are"), (Zone.PARAGRAPH, "old."))
    layout.words.font[0] = 1

    assert headings(tei_of(layout, zoning)) == [(None, "Gauges")]


def test_a_letter_numbers_an_appendix_but_not_a_section():
    body = PROSE, (Zone.HEADING, "A Harbour"), PROSE
    tei = read(*body, ENTRY, (Zone.HEADING, "A Raw Data"), PROSE)

    assert headings(tei) == [(None, "A Harbour")]
    assert headings(tei, "back") == [("A", "Raw Data")]


def test_an_arrow_between_two_lines_does_not_cut_the_sentence():
    layout, zoning = zoned(
        (Zone.PARAGRAPH, "The flow"), (Zone.FORMULA, "→"), (Zone.PARAGRAPH, "v turns.")
    )
    zoning.starts[2] = 0
    layout.lines.top[2] = layout.lines.bottom[0] + 6

    assert texts_at(tei_of(layout, zoning), "text/body/div/p") == ["The flow → v turns."]


def test_what_the_header_leaves_over_is_kept_as_notes():
    tei = read(
        (Zone.BYLINE, "Helena Marwick, PhD"),
        (Zone.AFFILIATION, "Tel Aviv University, Israel. Phone: 555 0100"),
        (Zone.ABSTRACT, SUMMARY, "© 2031 Eastmere Press."),
        (Zone.KEYWORDS, "Keywords: tides, harbours. MSC: 86A05"),
    )

    assert texts_at(tei, ".//affiliation/note") == ["Tel Aviv University, Israel"]
    assert texts_at(tei, ".//abstract") == [SUMMARY]
    assert texts_at(tei, ".//term") == ["tides", "harbours"]
    assert notes(tei) == ["Phone: 555 0100", "© 2031 Eastmere Press.", "MSC: 86A05"]


def test_an_address_that_wraps_at_a_dot_is_whole():
    tei = read(
        (Zone.BYLINE, "Helena Marwick"),
        (Zone.ASIDE, "E-mail: helena.", "marwick@eastmere.example"),
    )

    assert texts_at(tei, ".//email") == ["helena.marwick@eastmere.example"]


def test_an_unknown_heading_over_the_bibliography_is_kept():
    assert notes(read(PROSE, (Zone.HEADING, "Sources Consulted"), ENTRY)) == ["Sources Consulted"]


def test_a_word_in_mid_sentence_announces_no_keywords():
    layout, zoning = zoned(TITLE, (Zone.PARAGRAPH, "We find that Fourier", "Descriptors do well."))
    zoning.chances[2, [Zone.PARAGRAPH, Zone.KEYWORDS]] = 0, 1

    tei = tei_of(layout, zoning)

    assert texts_at(tei, "text/body/div/p") == ["We find that Fourier Descriptors do well."]

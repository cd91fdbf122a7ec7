"""All papers and people here are invented."""

import json
import re
from pathlib import Path
from xml.sax.saxutils import escape

import pytest
from csx_citations import CitationReader
from hypothesis import given, settings
from hypothesis import strategies as st

from csx_core import extract
from csx_core.scholarly import Box, Citation, Context, Person

GROBID_OUTPUT = Path(__file__).parents[4] / "shared" / "corpus" / "grobid-tei"
ARTICLE = """<biblStruct xml:id="b0" n="7" cert="0.75" coords="9,72,100,200,9">
  <analytic>
    <title level="a">Tides &amp; lanterns</title>
    <author><persName><forename>A</forename><forename>B</forename><surname>Voss</surname></persName>
    </author>
    <author><orgName>Dusk Consortium</orgName></author>
    <idno type="DOI">doi:10.5555/dusk.7</idno>
  </analytic>
  <monogr>
    <title level="j" type="abbrev">Ann. Twil.</title><title level="j">Annals of Twilight</title>
    <ptr target="https://example.org/7"/>
    <imprint>
      <biblScope unit="volume">12</biblScope><biblScope unit="issue">3</biblScope>
      <biblScope unit="page" from="41" to="58"/><date when="2009-05">May</date>
    </imprint>
  </monogr>
  <note type="raw_reference">Voss AB. Tides.</note>
</biblStruct>"""
stage = CitationReader()


def paper(body, header="", back=""):
    """`{marker}` stands for a callout to the first of three references."""
    entries = ARTICLE + '<biblStruct xml:id="b1"/><biblStruct xml:id="b2"/>'
    source = (
        f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader>{header}</teiHeader><text>'
        f"<body>{body}</body><back>{back}<div><listBibl>{entries}</listBibl></div></back>"
        "</text></TEI>"
    )
    return re.sub(r"\{(.*?)\}", r'<ref type="bibr" target="#b0">\1</ref>', source).encode()


def contexts(body, **parts):
    return stage.extract(paper(body, **parts))[0].contexts


def test_a_tei_file_gives_a_citations_file(tmp_path):
    source = tmp_path / "x.tei.xml"
    callout = '<ref type="bibr" target="#b0" coords="2,10,20,12,9">[7]</ref>'
    source.write_bytes(paper(f"<div><head>Nets</head><p>We fish. It glows {callout}.</p></div>"))

    extract(source, out=tmp_path / "out", only=["citations"])

    saved = (tmp_path / "out" / "x" / "x.citations.json").read_bytes()
    assert list(json.loads(saved)) == ["format", "citations"]
    assert stage.load(saved)[0] == Citation(
        id="b0",
        label="7",
        raw="Voss AB. Tides.",
        title="Tides & lanterns",
        authors=[Person(given="A B", surname="Voss"), Person(organization="Dusk Consortium")],
        year=2009,
        journal="Annals of Twilight",
        volume="12",
        issue="3",
        first_page="41",
        last_page="58",
        identifiers={"doi": "10.5555/dusk.7"},
        url="https://example.org/7",
        boxes=[Box(9, 72, 100, 200, 9)],
        confidence=0.75,
        contexts=[
            Context(
                marker="[7]",
                sentence="It glows [7].",
                start=9,
                end=12,
                section="Nets",
                page=2,
                boxes=[Box(2, 10, 20, 12, 9)],
            )
        ],
    )


def test_a_chapter_has_a_booktitle():
    chapter = b"""<biblStruct><analytic><title level="a">Knots</title></analytic><monogr>
      <title level="m">The Net Book</title><title level="s">Sea Notes</title>
      <editor>I. Brandt</editor><meeting>the meeting<address><addrLine>Oban</addrLine></address>
      </meeting><imprint><publisher>Harrow</publisher><date>c. 1987</date>
      <biblScope unit="page">5-9</biblScope></imprint></monogr></biblStruct>"""

    assert stage.extract(chapter) == [
        Citation(
            title="Knots",
            booktitle="The Net Book",
            series="Sea Notes",
            editors=[Person(surname="I. Brandt")],
            place="Oban",
            publisher="Harrow",
            year=1987,
            first_page="5",
            last_page="9",
        )
    ]


def test_a_report_has_only_a_title():
    report = b"""<biblStruct><monogr><title level="m">Buoys</title><idno>TR-4</idno>
      <author><persName><surname>Voss</surname></persName></author>
      <respStmt><orgName>Skerry College</orgName></respStmt></monogr>
      <note type="report_type">Technical report</note><note>In press</note></biblStruct>"""

    assert stage.extract(report) == [
        Citation(
            title="Buoys",
            authors=[Person(surname="Voss")],
            identifiers={"other": "TR-4"},
            institution="Skerry College",
            report_type="Technical report",
            note="In press",
        )
    ]


@pytest.mark.parametrize(
    "marked",
    [
        "One ends. |Voss et al. saw it {[1]}, e.g. in Fig. 2 and Eq. (3).| Next.",
        "One ends. |As J. R. Voss of the U.S. Navy says, 3.5 is enough {[1]}.| Next.",
        "One ends? |Fish glow.{12}| Next one.",
        "One ends. |Fish glow. {12,}{13}| Next one.",
        "One ends. |Fish glow.{12}| mRNA is why.",
        "One ends. |Fish glow. {[1]}| Next one.",
        "One ends. |{[1]} shows why.| Next.",
        "One ends. |{Voss et al. (2009)} show why.| Next.",
        "One ends. |It glows {(Voss et al. 2009;} {Brandt 2011)}.| 40 fish did.",
        "It took 5 h. |They need vitamin D {[1]} as shown by Voss et al.| The next.",
        "He said “stop.” |It glows {[1].}| Next.",
        "它会发光。|鱼很多{[1]}。|下一句。",
    ],
)
def test_the_sentence_around_a_callout(marked):
    """The expected sentence stands between the bars."""
    found = contexts(f"<p>{marked.replace('|', '')}</p>")

    assert {context.sentence for context in found} == {re.sub("[{}]", "", marked.split("|")[1])}


def test_marked_sentences_are_trusted():
    [context] = contexts("<p><s>First.</s><s>It glows. Really {[1]}.</s></p>")

    assert context.sentence == "It glows. Really [1]."


def test_callouts_are_found_everywhere():
    found = contexts(
        "<div><head>Nets</head><p>A <hi>net {1}</hi><note>Or line {2}</note> holds.</p></div>"
        "<figure><head>Figure 1</head><figDesc>After {3}</figDesc>"
        "<table><row><cell>9</cell><cell>{4}</cell></row></table></figure>",
        header="<profileDesc><abstract><div><p>We extend {0}.</p></div></abstract></profileDesc>",
        back='<div type="annex"><div><head>Proofs</head><p>See {5}.</p></div></div>',
    )

    assert [(context.section, context.sentence) for context in found] == [
        ("Abstract", "We extend 0."),
        ("Nets", "A net 1 holds."),
        ("Nets", "Or line 2"),
        (None, "After 3"),
        (None, "4"),
        ("Proofs", "See 5."),
    ]


def test_a_range_cites_each_of_its_references_once():
    body = (
        '<p><ref type="bibr" target="#b0 #b1 #b2 #b1 #b9">[1-3]</ref> <ref type="bibr">[4]</ref>'
        '<ref type="figure" target="#b0">1</ref></p>'
    )

    markers = [[c.marker for c in citation.contexts] for citation in stage.extract(paper(body))]

    assert markers == [["[1-3]"]] * 3


def test_a_page_is_taken_from_the_surroundings_only_when_certain():
    found = contexts(
        '<p coords="3,1,1,1,1;3,1,9,1,1">{1}</p><p coords="3,1,1,1,1;4,1,1,1,1">{2}</p><p>{3}</p>'
    )

    assert [context.page for context in found] == [3, None, None]


def test_the_result_grows_linearly_without_full_stops():
    small, large = (
        len(stage.dump(stage.extract(paper("<p>" + "some words {[1]} " * count + "</p>"))))
        for count in (500, 5000)
    )

    assert large < 12 * small


fragments = st.text(" \n.,;?()[]aAl1。<", max_size=8)


@settings(derandomize=True, max_examples=300, database=None)
@given(st.lists(st.tuples(fragments, fragments), min_size=1, max_size=5))
def test_each_callout_is_found_at_its_offsets(pairs):
    body = "".join(f"{escape(text)}{{{escape(marker)}}}" for text, marker in pairs)

    found = contexts(f"<p>{body.replace(chr(10), '&#10;')}</p>")

    assert [c.marker for c in found] == [" ".join(marker.split()) for _, marker in pairs]
    assert all(c.start >= 0 and c.sentence[c.start : c.end] == c.marker for c in found)


@pytest.mark.skipif(not GROBID_OUTPUT.is_dir(), reason="needs the corpus in ../shared")
def test_every_version_of_grobid_is_read():
    files = sorted(GROBID_OUTPUT.glob("*.xml"))
    assert files
    for path in files:
        data = path.read_bytes()

        citations = stage.extract(data)

        entries = data.count(b"<biblStruct") - data.count(b"<sourceDesc")
        assert len(citations) == entries, path.name
        assert stage.load(stage.dump(citations)) == citations

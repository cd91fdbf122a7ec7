"""`csx extract examples/paper.pdf`, checked against what its pages say."""

import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pypdfium2
import pytest
from lxml import etree

EXAMPLE = Path(__file__).parents[2] / "examples" / "paper.pdf"
TITLE = "Tidemark: Cache Eviction That Follows the Clock"
EASTMERE = "Department of Computer Science, University of Eastmere, Halifax, Canada"
NORRVIK = "Norrvik Institute of Technology, Uppsala, Sweden"
REFERENCES = [
    ("Brandvold, Mbeki", 1994, "Recency as a guide to replacement in paged stores"),
    ("Castellan, Morioka, Prewitt", 2003, "Blending recency and frequency in web caches"),
    ("Dunmore, Ekwueme", 2009, "Ghost lists make caches resistant to scans"),
    ("Achterberg, Nwosu", 2017, "The daily rhythm of a national repository"),
    ("Halloran", 2011, "Principles of Caching"),
    ("Zhai, Petrakis, Okonedo", 2020, "Learning when an object will return"),
    ("Iturbe, Sandoval", 2021, "Boosted trees for admission and eviction"),
    ("Kowalczyk, van Rooyen, Lindqvist", 2022, "Imitating the optimal cache"),
    ("Tennant", 2015, "Prefetching on a Timetable"),
    ("Szabados, Quennell", 2016, "Compact filters that store small values"),
    ("Raghavan, Delacroix", 2019, "Why cache hits do not scale"),
    ("Yilmazer", 2023, "Replay: a simulator for storage traces"),
]


def run(source, out):
    command = [sys.executable, "-m", "csx_core", "extract", source, "-o", out]
    finished = subprocess.run(command, capture_output=True, text=True)
    assert finished.returncode == 0, finished.stderr
    (folder,) = (path for path in out.iterdir() if not path.name.startswith("."))
    return {path.name.partition(".")[2]: path for path in folder.iterdir()}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return run(EXAMPLE, tmp_path_factory.mktemp("example"))


@pytest.fixture
def header(files):
    return json.loads(files["header.json"].read_bytes())


@pytest.fixture
def citations(files):
    return json.loads(files["citations.json"].read_bytes())["citations"]


@pytest.fixture
def tei(files):
    return etree.parse(files["tei.xml"]).getroot()


def text_of(element):
    return " ".join("".join(element.itertext()).split())


def printed_in(boxes):
    """What PDFium itself finds inside the boxes."""
    document, parts = pypdfium2.PdfDocument(EXAMPLE), []
    for box in boxes:
        page = document[box["page"] - 1]
        top = page.get_height() - box["y"]
        area = (box["x"], top - box["height"] + 1, box["x"] + box["width"], top - 1)
        parts += page.get_textpage().get_text_bounded(*area).split()
    document.close()
    return " ".join(parts)


def test_title_abstract_keywords_and_doi(header):
    assert header["title"] == TITLE
    assert header["abstract"].startswith("Requests to a digital library rise and fall with the wor")
    assert header["abstract"].endswith("baselines, at a cost of three bytes for each object.")
    assert header["keywords"] == [
        "caching",
        "eviction policies",
        "digital libraries",
        "workload analysis",
    ]
    assert header["identifiers"] == {"doi": "10.5555/csx.2024.0042"}


def test_authors(header):
    assert [
        (each["given"].rstrip("."), each["surname"], each["email"]) for each in header["authors"]
    ] == [
        ("Marisol", "Okonedo", "okonedo@example.org"),
        ("Björn", "Lindqvist", "lindqvist@example.org"),
        ("Priya N", "Raghavan", "raghavan@example.org"),
    ]


def test_affiliations(header):
    places = [author["affiliations"] for author in header["authors"]]

    assert [[place["raw"] for place in own] for own in places] == [
        [EASTMERE],
        [NORRVIK],
        [EASTMERE, NORRVIK],
    ]
    assert [places[0][0][key] for key in ("departments", "institutions", "city", "country")] == [
        ["Department of Computer Science"],
        ["University of Eastmere"],
        "Halifax",
        "Canada",
    ]


def test_references(citations):
    assert [
        (", ".join(author["surname"] for author in each["authors"]), each["year"], each["title"])
        for each in citations
    ] == REFERENCES
    assert [each["label"] for each in citations] == [str(number) for number in range(1, 13)]


@pytest.mark.parametrize(
    ("number", "fields"),
    [
        (1, {"journal": "Journal of Storage Engineering", "volume": "12", "issue": "3"}),
        (1, {"first_page": "201", "last_page": "219"}),
        (2, {"booktitle": "Proceedings of the Symposium on Network Services"}),
        (3, {"identifiers": {"doi": "10.5555/tms.2009.0801"}}),
        (5, {"publisher": "Eastmere University Press", "place": "Halifax"}),
        (9, {"institution": "Norrvik Institute of Technology", "report_type": "PhD thesis"}),
        (12, {"url": "https://example.org/replay"}),
    ],
)
def test_fields_of_a_reference(citations, number, fields):
    assert {key: citations[number - 1][key] for key in fields} == fields


def test_callouts(citations):
    assert [len(each["contexts"]) for each in citations] == [2, 2, 3, 2, 1, 2, 1, 1, 2, 1, 1, 1]
    (context,) = citations[6]["contexts"]
    assert context["sentence"] == (
        "Learned policies predict the time of the next request from dozens of features [6–8]."
    )
    assert (context["section"], context["page"]) == ("Related Work", 1)


def test_sections(tei):
    assert [
        (head.get("n"), text_of(head)) for head in tei.iterfind(".//{*}body/{*}div/{*}head")
    ] == [
        ("1", "Introduction"),
        ("2", "Related Work"),
        ("3", "Design"),
        ("3.1", "Hourly Marks"),
        ("3.2", "Choosing a Victim"),
        ("4", "Evaluation"),
        ("4.1", "Miss Ratio"),
        ("4.2", "Overhead"),
        ("5", "Limitations"),
        ("6", "Conclusion"),
    ]


def test_paragraph_runs_on_past_the_page_turn_and_both_floats(tei):
    paragraphs = map(text_of, tei.iterfind(".//{*}body/{*}div/{*}p"))

    assert any("and whose next marked hour is w hours away" in text for text in paragraphs)


def test_captions_footnote_and_acknowledgements(tei):
    captions = {
        each.get("type"): text_of(each.find("{*}figDesc")) for each in tei.iter("{*}figure")
    }
    (note,) = tei.iterfind(".//{*}note[@place='foot']")
    (thanks,) = tei.iterfind(".//{*}div[@type='acknowledgement']//{*}p")

    assert captions[None].endswith("of the Harbour trace, with a cache that holds 5% of the data.")
    assert captions["table"].endswith("Miss ratio in percent. Lower is better.")
    assert text_of(note).endswith("institutions, results and references are all invented.")
    assert text_of(thanks).startswith("We thank Ilse Varga")


def test_boxes_lie_on_what_they_stand_for(header, citations):
    assert printed_in(header["boxes"]["title"]) == TITLE
    assert printed_in(header["authors"][0]["boxes"]).rstrip("1 ") == "Marisol Okonedo"
    assert printed_in(header["boxes"]["abstract"]).endswith("three bytes for each object.")
    assert printed_in(citations[11]["boxes"]).removeprefix("[12] ") == citations[11]["raw"]
    assert printed_in(citations[4]["contexts"][0]["boxes"]) == "[5]"


def test_no_word_of_the_text_is_missing_from_the_tei(files, tei):
    text = files["txt"].read_text(encoding="utf-8")
    body = text[text.index("A cache in front of") : text.index("References\n")]

    def words(text):
        return Counter(re.findall(r"[^\W\d]+", text))

    assert not words(body) - words(" ".join(tei.itertext()))


def test_second_run_gives_the_same_bytes(files, tmp_path):
    again = run(EXAMPLE, tmp_path)

    assert again.keys() == files.keys() >= {"txt", "tei.xml", "header.json", "citations.json"}
    for kind in files.keys() - {"status.json"}:
        assert again[kind].read_bytes() == files[kind].read_bytes(), kind


def test_tei_as_input_gives_the_same_header_and_citations(files, tmp_path):
    again = run(files["tei.xml"], tmp_path)

    for kind in ("header.json", "citations.json"):
        assert again[kind].read_bytes() == files[kind].read_bytes(), kind

import json
import re
from pathlib import Path

import msgspec
import pytest
from csx_header import HeaderReader
from hypothesis import given, settings
from hypothesis import strategies as st

from csx_core import BadInput, extract
from csx_core.scholarly import Affiliation, Author, Box, Header
from csx_core.scholarly.tei import format_coords, parse_coords

SAMPLE = Path(__file__).with_name("lanterns.tei.xml")
TEXT = SAMPLE.read_text(encoding="utf-8")
EXPECTED = Header(
    title="Counting lanternfish at dusk",
    authors=[
        Author(
            given="Zoë K",
            surname="van Orrin",
            suffix="Jr",
            email="zoe@example.org",
            orcid="0000-0000-0000-0001",
            boxes=[Box(1, 72, 120, 80, 11)],
            affiliations=[
                Affiliation(
                    raw="Dept. of Tides, Skerry College, Oban, UK",
                    departments=["Dept. of Tides"],
                    institutions=["Skerry College"],
                    city="Oban",
                    country="UK",
                ),
                Affiliation(raw="Sonar Lab, Norway", laboratories=["Sonar Lab"], country="Norway"),
            ],
        ),
        Author(organization="The Dusk Consortium"),
    ],
    abstract="We count fish. They rise. Then they sink.",
    keywords=["sonar", "vertical migration"],
    identifiers={"eissn": "0000-0019", "doi": "10.5555/dusk.7", "arxiv": "2103.00000v2"},
    date="2021-03",
    venue="Annals of Twilight",
    publisher="Harrow Press",
    language="en",
    boxes={
        "title": [Box(1, 72, 90.5, 400, 16)],
        "abstract": [Box(1, 72, 200, 400, 9), Box(1, 72, 211, 90, 9)],
    },
    confidence={"title": 0.97, "authors": 0.6, "abstract": 0.8},
)
stage = HeaderReader()


def test_a_tei_file_gives_a_header_file(tmp_path):
    extract(SAMPLE, out=tmp_path, only=["header"])

    [saved] = tmp_path.rglob("lanterns.header.json")
    assert json.loads(saved.read_bytes())["format"] == 1
    assert stage.load(saved.read_bytes()) == EXPECTED


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(TEXT.encode("utf-8-sig"), id="bom"),
        pytest.param(TEXT.replace("\n", "\r\n").encode(), id="crlf"),
        pytest.param(TEXT.replace("UTF-8", "UTF-16").encode("utf-16"), id="utf-16"),
        pytest.param(TEXT.replace("UTF-8", "ISO-8859-1").encode("latin-1"), id="latin-1"),
        pytest.param(re.sub(' xmlns=".*?"', "", TEXT).encode(), id="no-namespace"),
        pytest.param(TEXT.replace("<term>", '<term xml:id="1">').encode(), id="bad-ids"),
    ],
)
def test_the_way_a_file_is_saved_changes_nothing(data):
    assert stage.extract(data) == EXPECTED


def test_keywords_without_terms_are_one_keyword():
    undivided = re.sub("<term>.*</term>", "sonar and dusk", TEXT)

    assert stage.extract(undivided.encode()).keywords == ["sonar and dusk"]


@pytest.mark.parametrize("data", [b"<TEI/>", b"<TEI><teiHeader/></TEI>", b"<biblStruct/>"])
def test_no_header_gives_an_empty_one(data):
    assert stage.extract(data) == Header()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"%PDF-1.7", "not well-formed"),
        (TEXT.encode()[:900], "not well-formed.*line 1[0-9]"),
        (TEXT.encode("latin-1"), "not well-formed.*(encoding|UTF-8)"),
        (b"<html><body/></html>", "not TEI.*<html>"),
        (b"<TEI>" + b"<div>" * 5000 + b"</div>" * 5000 + b"</TEI>", "depth"),
        (b'<!DOCTYPE TEI [<!ENTITY a "b">]><TEI n="&a;"/>', "entities"),
        (b'<!DOCTYPE TEI SYSTEM "absent.dtd"><TEI>&nbsp;</TEI>', "entities"),
    ],
    ids=["blank", "pdf", "cut", "wrong-encoding", "html", "deep", "entity", "undeclared-entity"],
)
def test_bad_input_is_refused_with_its_cause(data, cause):
    with pytest.raises(BadInput, match=cause) as refusal:
        stage.extract(data)

    assert "\n" not in str(refusal.value)


def test_other_files_are_not_read(tmp_path):
    """The file is ill-formed, so reading it would give another error."""
    other = tmp_path / "other.txt"
    other.write_text("<private")
    entity = f'<!DOCTYPE TEI [<!ENTITY a SYSTEM "{other.as_uri()}">]><TEI>&a;</TEI>'

    with pytest.raises(BadInput, match="entities of its own"):
        stage.extract(entity.encode())
    assert stage.extract(f'<!DOCTYPE TEI SYSTEM "{other.as_uri()}"><TEI/>'.encode()) == Header()


def test_a_file_of_another_format_is_not_loaded():
    with pytest.raises(msgspec.ValidationError, match="format"):
        stage.load(b'{"format": 2, "title": "Later"}')


points = st.integers(-9999, 99999).map(lambda hundredths: hundredths / 100)


@settings(derandomize=True, max_examples=50, database=None)
@given(st.lists(st.builds(Box, st.integers(1, 5000), points, points, points, points)))
def test_boxes_survive_being_written_as_coords(boxes):
    assert parse_coords(format_coords(boxes)) == boxes


def test_a_malformed_box_costs_only_itself():
    coords = "1,2,3;x,1,1,1,1;-1,0,0,0,0;1,nan,1,1,1;;2,1,2,3,4"

    assert parse_coords(coords) == [Box(2, 1, 2, 3, 4)]

"""Files that give no text: each gets its cause, in one line."""

import csv
import itertools
import json
import random
import re
import subprocess
import sys

import pytest
from pdf_fixtures import LEFT, PROSE, Sheet, layout_of, raw_pdf, text_of, type3_pdf
from reportlab.lib.pdfencrypt import StandardEncryption

from csx_core import BadInput, extract

GOOD = Sheet().column(72, 100, PROSE).getpdfdata()
SCAN = raw_pdf("612 0 0 792 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI")
UNDECODABLE = type3_pdf(PROSE, lambda letter: f"shape{ord(letter) * 7}x")
CAUSES = {
    "the file is empty": b"",
    "it is truncated": GOOD[: len(GOOD) // 3],
    "it is an HTML page": b"<!DOCTYPE html>\n<html><body>Please sign in</body></html>",
    "it has no PDF header": b"PK\x03\x04" + bytes(100),
    "it is damaged": b"%PDF-1.4\nnothing of use\n%%EOF\n",
    "needs a password": Sheet(encrypt="secret").column(72, 100, LEFT).getpdfdata(),
    "no text layer (needs OCR)": SCAN,
    "the pages are blank": raw_pdf(""),
    "text cannot be decoded": UNDECODABLE,
}


@pytest.mark.parametrize("cause", CAUSES)
def test_refusal_names_its_cause(cause):
    with pytest.raises(BadInput, match=rf"\A.*{re.escape(cause)}.*\Z"):
        layout_of(CAUSES[cause])


def test_owner_password_does_not_stop_reading():
    sheet = Sheet(encrypt=StandardEncryption("", "owner", canCopy=0)).column(72, 100, LEFT)

    assert layout_of(sheet).line_texts() == LEFT


def test_page_limit():
    sheet = Sheet()
    for line in LEFT[:3]:
        sheet.column(72, 300, [line]).showPage()
    pdf = sheet.getpdfdata()

    def run(limit):
        settings = {"pdf": {"max_pages": limit}}
        return extract(pdf, only=["text"], skip=["academic"], settings=settings)

    assert run(3).status == "done"
    assert "too many pages: 3, and the setting pdf.max_pages is 2" in run(2).reason


def test_page_that_cannot_be_loaded_is_listed_and_the_rest_are_read():
    pdf = raw_pdf("BT /F 10 Tf 72 700 Td (Harbour) Tj ET")
    layout = layout_of(pdf.replace(b"/Kids[3 0 R]/Count 1", b"/Kids[9 0 R 3 0 R]/Count 2"))

    assert layout.unreadable_pages == [1]
    assert (layout.line_texts(), layout.lines.page.tolist()) == (["Harbour"], [2])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("size", ["0", "-10", "0.00001", "9999999", "9" * 38 + ".0"])
def test_absurd_font_size_costs_no_other_text(size):
    content = f"BT /F 10 Tf 72 700 Td (Harbour) Tj /F {size} Tf 0 -300 Td (Tides) Tj ET"

    assert "Harbour" in text_of(raw_pdf(content))


def linked_page():
    sheet = Sheet(pageCompression=False).column(72, 100, LEFT).column(300, 100, LEFT)
    sheet.turned(30, 600, 90, "Downloaded from example.org")
    sheet.line(72, 500, 300, 500)
    sheet.bookmarkPage("top", fit="XYZ", left=0, top=700)
    sheet.addOutlineEntry("Top", "top")
    sheet.linkAbsolute("", "top", (72, 600, 90, 610))
    sheet.linkURL("https://example.org", (72, 620, 90, 630))
    return sheet.getpdfdata()


@pytest.mark.parametrize("pdf", [linked_page(), type3_pdf(LEFT, ord)], ids=["linked", "type3"])
def test_flipped_bytes_give_text_or_a_cause(pdf):
    chance, read = random.Random(7), 0
    for _ in range(200):
        damaged = bytearray(pdf)
        for _ in range(chance.choice((1, 3, 20))):
            damaged[chance.randrange(len(pdf))] = chance.choice((chance.randrange(256), *b"09-."))
        try:
            read += bool(text_of(bytes(damaged)).encode())
        except BadInput as error:
            assert len(str(error).splitlines()) == 1
    assert read > 50


def test_every_odd_file_of_the_corpus_does_as_expected(shared, tmp_path):
    folder = shared / "corpus" / "odd"
    with (folder / "expected.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    command = [sys.executable, "-m", "csx_core", "extract", folder, "-o", tmp_path]

    run = subprocess.run([*command, "--skip", "academic"], capture_output=True, text=True)

    assert run.returncode == 1
    assert "Traceback" not in run.stderr
    assert len(rows) == len(list(folder.glob("*.pdf")))
    for row in rows:
        name = row["file"].removesuffix(".pdf")
        status = json.loads((tmp_path / name / f"{name}.status.json").read_bytes())
        text_file = tmp_path / name / f"{name}.txt"
        if row["text_contains"]:
            assert status["status"] == "done", (name, status["reason"])
            text = text_file.read_text(encoding="utf-8")
            assert row["text_contains"] in text, name
            if "no line numbers" in row["expected"]:
                assert not counts_lines(text), name
        else:
            assert status["status"] == "failed", name
            assert re.split("[:;] ", row["expected"])[1] in status["reason"], name
            assert not text_file.exists(), name


def counts_lines(text):
    """Whether four consecutive numbers recur about a line apart, with words between."""
    found = [(int(each[0]), each.start()) for each in re.finditer(r"(?<!\S)\d+(?!\S)", text)]
    steps = (
        later == number + 1 and 40 < there - here < 120
        for (number, here), (later, there) in itertools.pairwise(found)
    )
    return b"\1\1\1" in bytes(steps)

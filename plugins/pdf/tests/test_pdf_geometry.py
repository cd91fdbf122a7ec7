"""Reading order, boxes, graphics and links."""

import random

import pytest
from pdf_fixtures import (
    HEIGHT,
    LEFT,
    PROSE,
    RIGHT,
    WIDTH,
    Sheet,
    box_of,
    layout_of,
    lines_of,
    raw_pdf,
    text_of,
)
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont

from csx_core.scholarly import Box
from csx_core.scholarly.layout import Bookmark, Drawn, Page

TITLE = "Two Centuries of Arrivals and Departures in One Small Harbour"
CELLS = [
    (x, 140 + 12 * row, line)
    for x, lines in ((100, LEFT), (300, RIGHT))
    for row, line in enumerate(lines)
]
ORDERS = {
    "as read": CELLS,
    "right column first": CELLS[6:] + CELLS[:6],
    "row by row": sorted(CELLS, key=lambda cell: cell[1]),
    "backward": CELLS[::-1],
    **{f"shuffled {seed}": random.Random(seed).sample(CELLS, len(CELLS)) for seed in range(8)},
}
HARBOUR_WIDTH = 33.32  # of "Harbour" in Times at 10 points


@pytest.mark.parametrize("order", ORDERS)
def test_columns_are_read_in_turn_however_they_were_drawn(order):
    sheet = Sheet()
    for cell in ORDERS[order]:
        sheet.write(*cell)
    sheet.write(100, 100, TITLE, size=14)

    layout = layout_of(sheet)

    assert layout.line_texts() == [TITLE, *PROSE]
    assert layout.lines.block.tolist() == [0] + [1] * 6 + [2] * 6


def test_equation_number_does_not_label_the_next_column():
    left = [*LEFT[:3], "x = y + z", "(1)", *LEFT[3:5]]
    sheet = Sheet().column(100, 140, left[:3])
    sheet.write(170, 176, left[3])
    sheet.write(266, 176, left[4])
    sheet.column(100, 188, left[5:]).column(296, 140, RIGHT)

    assert layout_of(sheet).line_texts() == left + RIGHT


def test_words_drawn_out_of_order_form_their_line():
    sheet, x, placed = Sheet(), 72, []
    for word in LEFT[0].split():
        placed.append((x, 100, word))
        x += sheet.stringWidth(word + " ", "Times-Roman", 10)
    for word in random.Random(1).sample(placed, len(placed)):
        sheet.write(*word)

    assert layout_of(sheet).line_texts() == [LEFT[0]]


@pytest.mark.parametrize("opening", ["found", "Brekke found"])
def test_paragraph_runs_on_into_the_next_column(opening):
    right = [RIGHT[0].replace("found", opening), *RIGHT[1:]]
    sheet = Sheet().column(100, 140, LEFT).column(300, 140, right)

    assert text_of(sheet) == " ".join(LEFT + right) + "\n"


def test_chinese_lines_join_without_spaces_and_keep_their_paragraphs():
    registerFont(UnicodeCIDFont("STSong-Light"))
    lines = [
        "港口的记录已经保存了两百多年，但是从来",
        "没有人读过。",
        "我们在冬天把它们全部读完了。",
    ]
    sheet = Sheet()
    for row, line in enumerate(lines):
        sheet.write(72, 100 + 14 * row, line, font="STSong-Light")

    assert text_of(sheet) == f"{lines[0]}{lines[1]}\n\n{lines[2]}\n"


def test_indent_opens_a_paragraph_and_the_line_after_it_does_not():
    lines = [*RIGHT[3:], "We then turned to the books of the pilots.", "These are shorter and less"]
    sheet = Sheet().column(72, 100, lines[:3]).column(72, 148, [lines[4], "tidy."])
    sheet.write(84, 136, lines[3])

    assert text_of(sheet) == f"{' '.join(lines[:3])}\n\n{' '.join(lines[3:])} tidy.\n"


def test_hanging_entries_are_paragraphs():
    entries = [
        ("Aldous, P. The tides of the northern bays.", "Harbour Studies, volume 3, 1998."),
        ("Brekke, S. What the herring fleet knew", "about prices. Fisheries Past, 2004."),
        ("Calloway, J. Clerks and their ledgers.", "Journal of Old Records, 2011."),
    ]
    sheet = Sheet()
    for row, (first, second) in enumerate(entries):
        sheet.write(72, 100 + 24 * row, first)
        sheet.write(86, 112 + 24 * row, second)

    assert text_of(sheet) == "\n\n".join(map(" ".join, entries)) + "\n"


@pytest.mark.parametrize(
    ("rotation", "matrix"),
    [
        (0, "1 0 0 1 150 600"),
        (90, "0 1 -1 0 200 150"),
        (180, "-1 0 0 -1 450 200"),
        (270, "0 -1 1 0 400 650"),
    ],
)
def test_boxes_are_as_displayed_on_a_cropped_and_rotated_page(rotation, matrix):
    """Each matrix puts the text upright, 50 points from the left and 100 from the top."""
    content = f"{matrix} cm BT /F 10 Tf (Harbour) Tj ET 0 -11 40 1 re f"
    layout = layout_of(raw_pdf(content, page=f"/CropBox[100 100 500 700]/Rotate {rotation}"))

    assert layout.pages == [Page(600, 400) if rotation % 180 else Page(400, 600)]
    assert layout.lines.turn.tolist() == [0]
    assert box_of(layout.words) == pytest.approx([50, 92.2, 50 + HARBOUR_WIDTH, 102.2], abs=0.5)
    assert box_of(layout.graphics) == pytest.approx([50, 110, 90, 111], abs=0.1)


def test_text_outside_the_crop_box_is_left_out():
    content = "BT /F 10 Tf 150 600 Td (Harbour) Tj 0 150 Td (Proof copy) Tj ET"

    assert text_of(raw_pdf(content, page="/CropBox[100 100 500 700]")) == "Harbour\n"


@pytest.mark.parametrize(
    ("degrees", "turn", "box"),
    [
        (90, 3, [292.2, 400 - HARBOUR_WIDTH, 302.2, 400]),
        (180, 2, [300 - HARBOUR_WIDTH, 397.8, 300, 407.8]),
        (270, 1, [297.8, 400, 307.8, 400 + HARBOUR_WIDTH]),
    ],
)
def test_sideways_text_follows_the_upright_text(degrees, turn, box):
    sheet = Sheet()
    sheet.turned(300, 400, degrees, "Harbour")

    layout = layout_of(sheet.column(72, 100, LEFT))

    assert lines_of(layout) == [*LEFT, "Harbour"]
    assert layout.lines.turn[-1] == turn
    assert box_of(layout.lines, -1) == pytest.approx(box, abs=0.5)


def test_page_that_is_all_sideways_is_read_in_order():
    sheet = Sheet()
    for row, line in enumerate(PROSE):
        sheet.turned(200 + 12 * row, 600, 90, line)

    assert text_of(sheet) == " ".join(PROSE) + "\n"


def test_rules_shapes_and_images():
    content = (
        "BT /F 10 Tf 72 700 Td (Harbour) Tj ET 0.5 w 72 690 m 300 690 l S 100 500 80 60 re f "
        "q 120 0 0 90 300 400 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"
    )
    graphics = layout_of(raw_pdf(content)).graphics

    assert graphics.kind.tolist() == [Drawn.RULE, Drawn.SHAPE, Drawn.IMAGE]
    assert box_of(graphics, 0) == pytest.approx([72, 102, 300, 102], abs=1)
    assert box_of(graphics, 1) == [100, 232, 180, 292]
    assert box_of(graphics, 2) == [300, 302, 420, 392]


def test_text_and_rules_inside_a_form_are_placed_on_the_page():
    sheet = Sheet()
    sheet.beginForm("figure")
    sheet.write(0, HEIGHT - 10, "Harbour")
    sheet.rect(0, 0, 50, 1, stroke=0, fill=1)
    sheet.endForm()
    sheet.transform(2, 0, 0, 2, 100, 392)
    sheet.doForm("figure")

    layout = layout_of(sheet)

    assert layout.lines.size.tolist() == [20]
    assert box_of(layout.words)[:2] == pytest.approx([100, 380 - 15.6], abs=0.5)
    assert box_of(layout.graphics) == [100, 398, 200, 400]


def test_links_outline_and_metadata():
    sheet = Sheet().column(72, 100, LEFT)
    sheet.setTitle("Arrivées")
    sheet.linkURL("https://example.org/a?b=1", (72, HEIGHT - 102, 172, HEIGHT - 92))
    sheet.linkAbsolute("", "later", (72, HEIGHT - 114, 92, HEIGHT - 104))
    sheet.showPage()
    sheet.bookmarkPage("later", fit="XYZ", left=72, top=HEIGHT - 300)
    sheet.addOutlineEntry("Résultats", "later")

    layout = layout_of(sheet.column(72, 310, RIGHT))

    assert [(link.box, link.url, link.target) for link in layout.links] == [
        (Box(1, 72, 92, 100, 10), "https://example.org/a?b=1", None),
        (Box(1, 72, 104, 20, 10), None, Box(2, 72, 300, 0, 0)),
    ]
    assert layout.outline == [Bookmark("Résultats", 0)]
    assert layout.metadata["title"] == "Arrivées"
    assert layout.pages == [Page(WIDTH, HEIGHT)] * 2


def test_text_that_a_cropped_figure_hides_is_left_out():
    sheet = Sheet()
    sheet.beginForm("source")
    sheet.write(72, 100, "Words on the page that the figure was cut from")
    sheet.write(72, 300, "Axis label")
    sheet.endForm()
    sheet.write(72, 200, "The text of this paper")
    window = sheet.beginPath()
    window.rect(62, HEIGHT - 370, 300, 100)
    sheet.clipPath(window, stroke=0)
    sheet.translate(0, -20)
    sheet.doForm("source")

    assert text_of(sheet) == "The text of this paper\n\nAxis label\n"


def test_large_heading_is_not_joined_across_a_narrow_gutter():
    sheet, line = Sheet(), "the tide comes in and goes out twice each day"
    edge = max(sheet.write(72, 100 + 12 * row, line) for row in range(12)) + 10
    sheet.column(edge, 100, [line] * 4)
    sheet.write(edge, 160, "2 Background", size=14.4)
    sheet.column(edge, 184, [line] * 4)

    assert "2 Background" in layout_of(sheet).line_texts()

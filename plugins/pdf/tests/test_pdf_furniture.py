"""What stands around the text, and what only seems to."""

import pytest
from pdf_fixtures import LEFT, PROSE, Sheet, layout_of, lines_of, text_of

from csx_core.scholarly.layout import Role


def pages(count, decorate):
    sheet = Sheet()
    for number in range(1, count + 1):
        sheet.column(72, 100, PROSE[number:] + PROSE[:number])
        decorate(sheet, number)
        sheet.showPage()
    return sheet


def test_running_heads_and_page_numbers_are_marked_and_left_out_of_the_text():
    heads = ["Harbour Studies 12 (2021)", "Aldous and Brekke"]

    def decorate(sheet, number):
        sheet.write(72, 50, heads[number % 2], size=8)
        sheet.write(300, 750, str(100 + number))

    assert lines_of(layout_of(pages(4, decorate)), Role.RUNNING_HEAD) == [
        text for number in range(1, 5) for text in (heads[number % 2], str(100 + number))
    ]
    assert text_of(pages(4, decorate)) == text_of(pages(4, lambda *_: None))


def test_heads_that_change_with_each_section_go_with_the_page_number():
    heads = ["Tides", "Currents", "Harbours", "Moorings", "Soundings", "Charts"]

    def decorate(sheet, number):
        sheet.write(72, 50, f"2.{number} {heads[number - 1]}")
        sheet.write(520, 50, str(10 + number))

    assert text_of(pages(6, decorate)) == text_of(pages(6, lambda *_: None))


@pytest.mark.parametrize("printed", ["7", "- 7 -", "Page 7 of 12", "vii"])
def test_page_number_of_a_single_page(printed):
    layout = layout_of(pages(1, lambda sheet, _: sheet.write(300, 750, printed)))

    assert lines_of(layout, Role.RUNNING_HEAD) == [printed]


def test_captions_at_the_top_of_several_pages_are_text():
    layout = layout_of(pages(3, lambda sheet, number: sheet.write(72, 70, f"Table {number}")))

    assert set(layout.lines.role) == {Role.TEXT}


def test_watermark_and_margin_notice_are_stamps():
    def decorate(sheet, _):
        sheet.turned(90, 260, 45, "Draft copy", size=48)
        sheet.turned(30, 600, 90, "Downloaded from example.org on 3 May 2024")

    layout = layout_of(pages(1, decorate))

    assert set(lines_of(layout, Role.STAMP)) == {
        "Draft copy",
        "Downloaded from example.org on 3 May 2024",
    }
    assert lines_of(layout) == PROSE[1:] + PROSE[:1]


@pytest.mark.parametrize("x", [45, 280], ids=["left", "right"])
@pytest.mark.parametrize("step", [1, 5])
@pytest.mark.parametrize("with_each_line", [True, False])
def test_line_numbers_in_the_margin(x, step, with_each_line):
    sheet, lines = Sheet(), PROSE * 2
    numbers = range(step, len(lines) + 1, step)
    drawn = [(72, 200 + 14 * number, line) for number, line in enumerate(lines, 1)]
    drawn += [(x, 200 + 14 * number, str(number), 7) for number in numbers]
    for item in sorted(drawn, key=lambda item: item[1]) if with_each_line else drawn:
        sheet.write(*item)

    layout = layout_of(sheet)

    assert lines_of(layout) == lines
    assert lines_of(layout, Role.LINE_NUMBER) == list(map(str, numbers))


def test_numbers_of_a_bibliography_stay_with_their_entries():
    sheet = Sheet()
    for number in range(1, 7):
        sheet.write(72, 200 + 24 * number, str(number))
        sheet.column(90, 200 + 24 * number, PROSE[2 * number - 2 : 2 * number])

    layout = layout_of(sheet)

    assert lines_of(layout)[::2] == [f"{n} {line}" for n, line in enumerate(PROSE[::2], 1)]


def test_numbers_of_a_bibliography_of_one_line_entries_are_text():
    sheet = Sheet().column(72, 200, PROSE)
    sheet.write(72, 370, "References", font="Times-Bold")
    for number in range(1, 7):
        sheet.write(72, 380 + 12 * number, str(number))
        sheet.write(90, 380 + 12 * number, f"P. Aldous, Harbour Studies {number + 20}, 41 (1998).")

    assert set(layout_of(sheet).lines.role) == {Role.TEXT}


@pytest.mark.parametrize("with_prose", [False, True])
def test_row_numbers_of_a_table_are_text(with_prose):
    sheet = Sheet().column(72, 200, LEFT if with_prose else [])
    for number in range(1, 11):
        cells = (str(number), "Herring", f"{number * 3.7:.1f}", "yes")
        for x, cell in zip((72, 110, 190, 250), cells, strict=True):
            sheet.write(x, 300 + 14 * number, cell)

    assert set(layout_of(sheet).lines.role) == {Role.TEXT}

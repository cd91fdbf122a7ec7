"""What holds of every layout, tried on seeded pages of scattered text."""

import pickle
import random
from collections import Counter

import numpy as np
import pytest
from csx_pdf import PlainText
from pdf_fixtures import PROSE, Sheet, layout_of, lines_of, words_of

WORDS = [*" ".join(PROSE).split(), "1", "2", "3", "17", "[4]", "co-", "-", "Zoë", "•"]
FONTS = ["Times-Roman", "Times-Bold", "Helvetica", "Courier"]


def scattered(seed):
    """A PDF, and all that is written in it. Texts may overlap, but stay on the page."""
    chance, sheet, written = random.Random(seed), Sheet(), []
    for _ in range(chance.choice((1, 2, 3, 20))):
        for _ in range(chance.choice((1, 2, 10, 40))):
            text = " ".join(chance.choices(WORDS, k=chance.randint(1, 4)))
            x, y, size = chance.uniform(220, 390), chance.uniform(220, 570), chance.uniform(5, 11)
            if chance.random() < 0.15:
                sheet.turned(x, y, chance.choice((90, 180, 270, 30)), text, size)
            else:
                sheet.write(x, y, text, size, chance.choice(FONTS))
            written.append(text)
        sheet.showPage()
    return sheet.getpdfdata(), " ".join(written)


def characters(text):
    return Counter("".join(text.split()))


@pytest.fixture(scope="module", params=range(40))
def case(request):
    pdf, written = scattered(request.param)
    return pdf, written, layout_of(pdf)


def test_every_character_comes_out_once(case):
    _, written, layout = case

    assert characters(layout.text) == characters(written)
    in_text = characters(PlainText().extract(layout).replace("-", ""))
    assert in_text == characters(" ".join(lines_of(layout)).replace("-", "")) or not lines_of(
        layout
    )


def test_words_and_lines_tile_the_text(case):
    layout = case[2]
    words, lines = layout.words, layout.lines

    spans = zip(lines.start, lines.end, strict=True)
    assert "".join(layout.text[start:end] + "\n" for start, end in spans) == layout.text
    assert all(word and not set(word) & set(" \n") for word in words_of(layout))
    assert "".join(words_of(layout)) == "".join(layout.text.split())
    assert [*lines.first_word, len(words)] == [0, *lines.end_word]
    assert (words.start[lines.first_word] == lines.start).all()
    assert (words.end[lines.end_word - 1] == lines.end).all()


def test_numbers_and_boxes_are_in_range(case):
    layout = case[2]
    lines = layout.lines

    assert (np.diff(lines.page) >= 0).all()
    assert set(lines.page) == set(range(1, len(layout.pages) + 1))
    assert set(np.diff(lines.block, prepend=-1)) <= {0, 1}
    assert np.diff(lines.block)[np.diff(lines.page) > 0].all()
    for table in (layout.words, lines):
        assert set(table.font) <= set(range(len(layout.fonts)))
        assert ((table.left >= 0) & (table.left < table.right) & (table.right <= 612)).all()
        assert ((table.top >= 0) & (table.top < table.bottom) & (table.bottom <= 792)).all()


def test_second_reading_is_the_same(case):
    pdf, _, layout = case
    again = pickle.loads(pickle.dumps(layout_of(pdf)))

    assert (again.text, again.fonts) == (layout.text, layout.fonts)
    np.testing.assert_equal(vars(again.words), vars(layout.words))
    np.testing.assert_equal(vars(again.lines), vars(layout.lines))

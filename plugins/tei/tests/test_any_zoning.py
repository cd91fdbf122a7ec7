"""The network can say anything of a paper that it has not seen. The text must still come out."""

import re
from collections import Counter
from itertools import product

import numpy as np
import pytest
from csx_tei.zoning import Zone, Zoning, label_lines
from typed_lines import layout_of, tei_of, texts_at

from csx_core.scholarly.layout import Role

# Each `@@` becomes a word that is printed nowhere else.
PAPER = """\
Tides of @@ in Shallow @@^*

Helena Marwick^1,2 and Tobias Oyelaran^2, @@
Mei Takemura, University of @@
^1 Department of @@, Eastmere College, Norway. Phone: @@
^2 Norrvik Institute of @@ <tobias@norrvik.example>

Abstract
Background: We measure @@ & <friends> where @@
nobody has. © 2031 @@ Press. Keywords: @@, @@
Keywords: @@; tides. MSC: @@

1
Introduction to @@
Earlier work [1, 2] on @@^3 (Voss 2009) stops at
x = @@ + 1 (1)
Lemma 2. Every @@ ebbs.
2.1 Gauges of @@. They are read daily, with @@

Figure 1: A @@ seen from
the @@ (continued)
Table 2. Counts of @@
12 @@ 14

^3 A note on @@, 2009.
\f
Acknowledgements. We thank @@.
A Further @@

[1] A. Voss. Sand and @@. Journal of Shores, 2009.
[2] B. Lind. Mud, @@ and
more @@. Eastmere Press, 2011.
"""
SYLLABLES = ["".join(letters) for letters in product("bdklm", "aeiou")]
TRACERS = [f"Zu{first}{second}x" for first, second in product(SYLLABLES[:8], repeat=2)]
TRACER = re.compile(r"(?i)zu[a-z]{4}x")
LINES = PAPER.replace("@@", "{}").format(*TRACERS).split("\n")
# The places that hold text as printed. Names and a reference's fields are copies.
PRINTED = (".//titleStmt/title", "teiHeader/profileDesc", "text/body", "text/back/div/div")


def random_zoning(count, random):
    """Runs of lines that share their chances, among some or all of the zones."""
    chances = random.dirichlet(np.full(len(Zone), 0.1), count) + 1e-9
    chances *= np.where(random.random(len(Zone)) < random.random(), 1, 1e-9)
    changes = random.random(count) < random.random()
    chances = chances[np.maximum.accumulate(np.arange(count) * changes)]
    return Zoning(np.arange(count), chances / chances.sum(1, keepdims=True), random.random(count))


def tracers(texts):
    return Counter(word.lower() for word in TRACER.findall(" ".join(texts)))


@pytest.mark.parametrize("seed", range(4))
def test_text_is_neither_lost_nor_doubled(seed):
    random = np.random.default_rng(seed)
    for _ in range(100):
        start = random.choice([0, random.integers(len(LINES) - 2)])
        lines = LINES[start : start + random.choice([3, 8, len(LINES)])]
        layout = layout_of(lines)

        tei = tei_of(layout, random_zoning(len(layout.lines), random))

        assert tracers(tei.itertext()).keys() == tracers(lines).keys()
        printed = tracers(text for path in PRINTED for text in texts_at(tei, path))
        assert max(printed.values(), default=1) == 1


@pytest.mark.parametrize("text", ["Tides", "1", "Abstract", "References", "[1]", "^*", "Figure 1:"])
@pytest.mark.parametrize("zone", Zone)
def test_one_line_of_any_kind_gives_tei(text, zone):
    zoning = Zoning(np.arange(1), np.eye(len(Zone))[[zone]], np.ones(1))

    assert len(tei_of(layout_of([text]), zoning).findall(".//{*}surface")) == 1


@pytest.mark.parametrize("role", Role)
@pytest.mark.parametrize("turn", range(4))
@pytest.mark.parametrize("lines", [["Zubabax"], LINES], ids=["word", "paper"])
def test_furniture_alone_and_sideways_pages_are_read(lines, turn, role):
    layout = layout_of(lines, role, turn)

    tei = tei_of(layout, label_lines(layout))

    assert tracers(tei.itertext()).keys() == tracers(lines).keys()

"""Tables, figures, algorithms, listings and formulas."""

from .draft import Draft
from .latex import NEWLINE, cmd, env, escape

PACKAGES = "\\usepackage{graphicx,color,booktabs,url}\n"
TERMS = (
    r"\alpha_{i}",
    r"x_{t}^{2}",
    r"f(x)",
    r"\lambda \|w\|^{2}",
    r"\log p(y \mid x)",
    r"\sum_{i=1}^{n} w_{i} x_{i}",
    r"\frac{a + b}{2 \sigma}",
    r"\int_{0}^{T} g(t)\,dt",
    r"\sqrt{n - 1}",
    r"\exp(-\beta E_{k})",
    r"\frac{\partial u}{\partial t}",
    r"\max_{j} Q(s, j)",
    r"\mathrm{score}(d, q)",
)
INLINE_MATH = (
    ("$n = 12$", "n = 12"),
    ("$x_i$", "xi"),
    ("$O(n^2)$", "O(n2)"),
    ("$k > 0$", "k > 0"),
    ("$10^{3}$", "103"),
    ("m$^{2}$", "m2"),
    ("$^{13}$C", "13C"),
    ("$[0, 1]$", "[0, 1]"),
)


def formula(draft: Draft) -> str:
    left, *right = draft.rng.sample(TERMS, draft.rng.randint(3, 4))
    line = (
        left + " {} " + draft.pick(" + ", " - ", r" \cdot ").join(right) + draft.pick("", ",", ".")
    )
    kind = draft.pick("equation", "equation", "displaymath", "eqnarray")
    if kind == "eqnarray":
        body = line.replace(" {} ", " &=& ") + rf"\\ &\leq& {draft.pick(*TERMS)}"
    else:
        body = line.replace(" {} ", draft.pick(" = ", r" \leq ", r" \approx "))
    return "\n" + draft.probed("formula", env(kind, body))


def _float(draft: Draft, kind: str, body: str, wide: bool = False) -> str:
    place = "[t]" if wide else draft.pick("[t]", "[tb]", "[htb]", "[htb]")
    return env(kind + "*" * wide, body, place * draft.places_floats) + "\n"


def _caption(draft: Draft, captions: list[str]) -> str:
    text = draft.fresh(draft.pools.captions if draft.chance(0.6) else draft.pools.titles)
    captions.append(text)
    return cmd("caption", escape(text)) + "\n"


def _fitted(content: str) -> str:
    """Centred, and shrunk if wider than its column."""
    width = r"\ifdim\width>\linewidth\linewidth\else\width\fi"
    return cmd("centerline", cmd("resizebox", width, "!", content)) + "\n"


def table(draft: Draft, two_columns: bool) -> str:
    rng = draft.rng
    wide = two_columns and draft.chance(0.3)
    columns = rng.randint(2, 3) if two_columns and not wide else rng.randint(3, 6)
    forms = ("{0:.1f}", "{1:.3f}", "{0:.0f}", "{0:.1f} ± {1:.1f}", "{0:.0f} ({1:.0%})", "{2}")
    kinds = rng.choices(forms, k=columns)
    rows = [[draft.phrase(1) for _ in range(columns + 1)]]
    for _ in range(rng.randint(3, 10)):
        cells = [k.format(rng.uniform(0, 99), rng.random(), draft.phrase()) for k in kinds]
        rows.append([draft.phrase(), *cells])
    lines = [escape(" | ".join(row)).replace("|", "&") + "\\\\\n" for row in rows]
    draft.plain("table", " ".join(cell for row in rows for cell in row))
    top, middle, between, bottom, bar = draft.pick(
        ("\\toprule ", "\\midrule ", "", "\\bottomrule ", ""),
        ("\\hline ", "\\hline ", "", "\\hline ", ""),
        ("\\hline ", "\\hline ", "\\hline ", "\\hline ", "|"),
        ("", "\\hline ", "", "", ""),
    )
    spec = bar + bar.join("l" + draft.pick("c", "r", "l") * columns) + bar
    grid = env("tabular", top + lines[0] + middle + between.join(lines[1:]) + bottom, f"{{{spec}}}")
    body = _fitted(draft.pick("", "\\small", "\\footnotesize") + grid.rstrip())
    if draft.chance(0.2):
        body += (
            "\\par\\smallskip{\\footnotesize " + draft.plain("table", draft.sentence()) + "\\par}"
        )
    caption = _caption(draft, draft.table_captions)
    body = caption + "\\smallskip" + body if draft.chance(0.75) else body + caption
    return _float(draft, "table", body, wide)


def _put(x: float, y: float, content: str) -> str:
    return f"\\put({x:.0f},{y:.0f}){{{content}}}\n"


def _label(x: float, y: float, text: str) -> str:
    return _put(x, y, f"\\makebox(0,0){{{text}}}")


def _plot(draft: Draft, height: int) -> tuple[str, list[str]]:
    rng = draft.rng
    x_step, y_step = draft.pick(1, 5, 20, 250), draft.pick(0.2, 2, 10, 25)
    across, up = [f"{i * x_step}" for i in range(6)], [f"{i * y_step:g}" for i in range(5)]
    names = [draft.phrase() for _ in range(rng.randint(2, 4))]
    source = _put(30, 25, f"\\framebox(170,{height - 30}){{}}")
    source += "".join(_label(30 + 33 * i, 18, tick) for i, tick in enumerate(across))
    source += "".join(_label(20, 25 + (height - 32) * i / 4, tick) for i, tick in enumerate(up))
    source += _label(115, 5, names[0]) + _label(3, height / 2, cmd("rotatebox", 90, names[1]))
    source += "".join(_label(155, height - 14 - 10 * i, n) for i, n in enumerate(names[2:]))
    bars = draft.chance(0.5)
    for x in range(36, 190, 16):
        y = rng.randint(5, height - 60)
        if bars:
            source += _put(x, 25, cmd("textcolor", "0.5", f"\\rule{{9pt}}{{{y}pt}}", option="gray"))
        else:
            source += f"\\qbezier[25]({x},{25 + y})({x + 5},{45 + y})({x + 12},{30 + y})"
    return source, across + up + names


def _diagram(draft: Draft, height: int) -> tuple[str, list[str]]:
    source, names = "", []
    for y in range(5, height - 24, 40):
        for x in (0, 72, 144):
            names.append(draft.phrase(1))
            source += _put(x, y, f"\\framebox(56,22){{{names[-1]}}}")
            source += _put(x - 16, y + 11, "\\vector(1,0){16}") if x else ""
    return source, names


def figure(draft: Draft, two_columns: bool) -> str:
    wide = two_columns and draft.chance(0.25)
    height, panels, labels = draft.rng.randint(80, 140), [], []
    for _ in range(2 if wide or (not two_columns and draft.chance(0.4)) else 1):
        if draft.chance(0.2):  # a picture with no text in it
            panels.append(cmd("textcolor", "0.7", f"\\rule{{180pt}}{{{height}pt}}", option="gray"))
            continue
        source, names = draft.pick(_plot, _plot, _diagram)(draft, height)
        panels.append(env("picture", source, f"(205,{height})").rstrip())
        labels += names
    if labels:
        draft.plain("figure", " ".join(labels))
    font = draft.pick("\\scriptsize\\sffamily", "\\footnotesize", "\\tiny\\sffamily", "\\small")
    body = _fitted(f"\\setlength{{\\unitlength}}{{1pt}}{font}" + "\\quad".join(panels))
    return _float(draft, "figure", body + _caption(draft, draft.figure_captions), wide)


def algorithm(draft: Draft, two_columns: bool) -> str:
    """Pseudocode between rules, or a listing with a figure's caption."""
    listing = draft.chance(0.35)
    steps = (
        ("{0} = {1}(x, n);", "if ({0} > 0) return {1};", "for (i = 0; i < n; i++)", "int {0};")
        if listing
        else ("for each {0} in {1} do", "if {0} > {1} then", "update {0} with {1}", "end for")
    )
    lines = [draft.pick(*steps).format(*draft.rng.sample(draft.pools.words, 2)) for _ in range(12)]
    lines = lines[: draft.rng.randint(5, 12)]
    numbers = [f"{i + 1}:" if not listing else "" for i in range(len(lines))]
    rows = NEWLINE.join(
        f"{number}\\hspace*{{{draft.pick(0.5, 1.5, 2.5)}em}}{escape(line)}"
        for number, line in zip(numbers, lines, strict=True)
    )
    body = "{\\raggedright\\small" + ("\\ttfamily " if listing else " ") + rows + "\\par}"
    if listing:
        body = draft.probed("figure", "\\noindent" + body, " ".join(lines))
        return _float(draft, "figure", body + _caption(draft, draft.figure_captions))
    rule = "\\smallskip\\hrule\\smallskip"
    head = f"{{\\raggedright\\textbf{{Algorithm 1}} {draft.phrase(4)}\\par}}"
    return _float(draft, "figure", draft.probed("figure", rule + head + rule + body + rule))

"""Fonts, styles and line breaking.

Text may hold <b>, <i>, <tt> and <sup>. A tilde is a space that never breaks, a newline forces a
break, and a soft hyphen or a zero-width space allows one.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont

FAMILIES = {
    "serif": {"": "Times-Roman", "b": "Times-Bold", "i": "Times-Italic"},
    "sans": {"": "Helvetica", "b": "Helvetica-Bold", "i": "Helvetica-Oblique"},
    "cyrillic": {"": "TimesNewRoman", "b": "TimesNewRoman,Bold", "i": "TimesNewRoman,Italic"},
    "chinese": dict.fromkeys(("", "b", "i"), "STSong-Light"),
}
TAG = re.compile(r"<(/?)(b|i|tt|sup)>")
SOFT_HYPHEN, MAY_BREAK = "\u00ad", "\u200b"
BREAKS = (" ", SOFT_HYPHEN, MAY_BREAK)
PIECE = re.compile(
    r"[\u4e00-\u9fff][，。；：、）]?|[ \n\u00ad\u200b]|[^ \n\u00ad\u200b\u4e00-\u9fff]+"
)


class CyrillicFace(pdfmetrics.TypeFace):
    """A system font that the file names but does not embed, as word processors leave it."""

    def __init__(self, name, glyphs):
        super().__init__(name)
        model = "b" if "Bold" in name else ""
        latin = pdfmetrics.getTypeFace(FAMILIES["serif"][model]).glyphWidths
        self.glyphWidths = latin | {
            glyph: (720 if letter.isupper() else 500) + 200 * (letter in "жфшщыюЖФШЩЫЮ")
            for letter, glyph in glyphs.items()
        }

    def addObjects(self, doc):
        name = pdfdoc.PDFName
        entries = {"Type": name("FontDescriptor"), "FontName": name(self.name), "Flags": 34}
        entries |= {"Ascent": 891, "Descent": -216, "CapHeight": 660, "StemV": 80, "ItalicAngle": 0}
        entries["FontBBox"] = pdfdoc.PDFArray([-170, -216, 1000, 891])
        return doc.Reference(pdfdoc.PDFDictionary(entries))


def register_fonts():
    pdfmetrics.registerFont(UnicodeCIDFont("STSong-Light"))
    glyphs = {chr(code): f"uni{code:04X}" for code in (*range(0x410, 0x450), 0x451)}
    encoding = pdfmetrics.Encoding("cp1251", "WinAnsiEncoding")
    for letter, glyph in glyphs.items():
        encoding[letter.encode("cp1251")[0]] = glyph
    pdfmetrics.registerEncoding(encoding)
    for name in FAMILIES["cyrillic"].values():
        pdfmetrics.registerTypeFace(CyrillicFace(name, glyphs))
        pdfmetrics.registerFont(pdfmetrics.Font(name, name, "cp1251"))


register_fonts()


@dataclass(frozen=True)
class Style:
    """Lengths are in points. `hang` indents all lines but the first; `inset`, both sides."""

    size: float = 10
    face: str = ""
    align: str = "justify"
    spacing: float = 1.2
    indent: float = 0
    hang: float = 0
    inset: float = 0
    before: float = 0
    after: float = 0
    family: str | None = None

    @property
    def leading(self):
        return self.size * self.spacing


class Run(NamedTuple):
    text: str
    font: str
    size: float
    rise: float

    @property
    def width(self):
        return pdfmetrics.stringWidth(self.text, self.font, self.size)


class Line(NamedTuple):
    runs: list[Run]
    full: bool


def plain(text):
    """What a reader would copy from the page."""
    return re.sub("[\u00ad\u200b]", "", TAG.sub("", text)).replace("~", " ").replace("\n", " ")


def pieces(text, style, family):
    faces, tags = FAMILIES[style.family or family], set()
    parts = TAG.split(text)
    for stretch, closing, tag in zip(
        parts[::3], [*parts[1::3], ""], [*parts[2::3], ""], strict=True
    ):
        face = next((name for name in "bi" if name in tags), style.face)
        font = "Courier" if "tt" in tags else faces[face]
        size, rise = (0.7 * style.size, 0.36 * style.size) if "sup" in tags else (style.size, 0)
        for piece in PIECE.findall(stretch):
            latin = font == "STSong-Light" and piece.isascii()
            yield Run(piece, "Times-Roman" if latin else font, size, rise)
        (tags.discard if closing else tags.add)(tag)


def break_lines(text, style, family, width):
    line, used, last_break = [], style.indent, 0
    for piece in pieces(text, style, family):
        if piece.text == "\n":
            yield Line(merged(line), full=False)
            line, used, last_break = [], style.hang, 0
            continue
        if piece.text in BREAKS or piece.text >= "\u4e00":
            last_break = len(line)
        line.append(piece)
        used += visible(piece).width
        if used > width and last_break and piece.text not in BREAKS:
            done, line = line[:last_break], line[last_break:]
            if line[0].text == SOFT_HYPHEN:
                done.append(line[0]._replace(text="-"))
            yield Line(merged(done), full=True)
            line = line[1:] if line[0].text in BREAKS else line
            used, last_break = style.hang + sum(visible(run).width for run in line), 0
    yield Line(merged(line), full=False)


def visible(run):
    return run._replace(text=plain(run.text))


def merged(line):
    runs = []
    for run in map(visible, line):
        if runs and runs[-1][1:] == run[1:]:
            run = run._replace(text=runs.pop().text + run.text)
        runs.append(run)
    return runs

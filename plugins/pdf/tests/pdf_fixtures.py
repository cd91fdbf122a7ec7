"""Small PDFs made on the spot. Positions are from the top left, as in a layout."""

from io import BytesIO

from csx_pdf import PlainText, ReadLayout
from reportlab.pdfgen.canvas import Canvas

from csx_core import Document
from csx_core.scholarly.layout import Role

WIDTH, HEIGHT = 612, 792
LEFT = [
    "The harbour master keeps a record of every",
    "vessel that enters the bay, and of the hour at",
    "which it leaves again. These books go back",
    "for two hundred years, and nobody has ever",
    "read them from one end to the other. We did",
    "so during the winter, with much patience and",
]
RIGHT = [
    "found that the tides explain far less than the",
    "price of herring does. When fish were cheap",
    "the boats stayed out for longer, whatever the",
    "weather, and came home in the small hours",
    "with their holds only half full. The clerks of",
    "the time remarked on this more than once.",
]
PROSE = LEFT + RIGHT


class Sheet(Canvas):
    def __init__(self, **options):
        super().__init__(BytesIO(), (WIDTH, HEIGHT), invariant=True, **options)

    def write(self, x, y, text, size=10, font="Times-Roman"):
        """Returns where the text ends."""
        self.setFont(font, size)
        self.drawString(x, HEIGHT - y, text)
        return x + self.stringWidth(text, font, size)

    def column(self, x, y, lines, leading=12):
        for row, line in enumerate(lines):
            self.write(x, y + row * leading, line)
        return self

    def turned(self, x, y, degrees, text, size=10):
        """Writes from that point, turned anticlockwise."""
        self.saveState()
        self.translate(x, HEIGHT - y)
        self.rotate(degrees)
        self.write(0, HEIGHT, text, size)
        self.restoreState()


def stream(content, entries=""):
    return f"<<{entries}/Length {len(content)}>>\nstream\n{content}\nendstream"


def raw_pdf(content, font="/Subtype/Type1/BaseFont/Times-Roman", page="", extra=()):
    """One page whose font is /F. The `extra` objects are numbered from 6."""
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {WIDTH} {HEIGHT}]/Contents 4 0 R"
        f"/Resources<</Font<</F 5 0 R>>>>{page}>>",
        stream(content),
        f"<</Type/Font{font}>>",
        *extra,
    ]
    text, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    trailer = f"trailer\n<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{len(text)}\n%%EOF\n"
    return (text + table + trailer).encode("latin-1")


def mapped_pdf(text, meanings):
    """`text`, in a font whose Unicode map gives some of its characters other meanings."""
    pairs = "".join(
        f"1 beginbfchar <{ord(code):02x}> <{meaning.encode('utf-16-be').hex()}> endbfchar\n"
        for code, meaning in meanings.items()
    )
    cmap = f"begincmap 1 begincodespacerange <00> <ff> endcodespacerange\n{pairs}endcmap"
    font = "/Subtype/Type1/BaseFont/Times-Roman/ToUnicode 6 0 R"
    return raw_pdf(f"BT /F 10 Tf 72 700 Td ({text}) Tj ET", font, extra=[stream(cmap)])


def type3_pdf(lines, name_of):
    """Text in a bitmap-style font whose codes count up from 1 as the letters are met."""
    codes = {letter: n for n, letter in enumerate(dict.fromkeys("".join(lines)), 1)}
    names = {letter: f"/{name_of(letter)}" for letter in codes if letter != " "}
    differences = " ".join(f"{codes[letter]}{name}" for letter, name in names.items())
    font = (
        "/Subtype/Type3/FontBBox[0 -200 500 800]/FontMatrix[.001 0 0 .001 0 0]"
        f"/FirstChar 1/LastChar {len(codes)}/Widths[{'500 ' * len(codes)}]"
        f"/Encoding<</Differences[{differences}]>>"
        f"/CharProcs<<{''.join(f'{name} 6 0 R' for name in names.values())}>>"
    )
    content = "BT /F 10 Tf 12 TL 72 700 Td "
    for line in lines:
        words = (bytes(map(codes.get, word)).hex() for word in line.split())
        content += f"[<{'> -400 <'.join(words)}>] TJ T* "
    return raw_pdf(content + "ET", font, extra=[stream("500 0 0 0 450 700 d1 0 0 450 700 re f")])


def layout_of(pdf):
    data = pdf.getpdfdata() if isinstance(pdf, Sheet) else pdf
    return ReadLayout().extract(Document("fixture.pdf", data=data))


def text_of(pdf):
    return PlainText().extract(layout_of(pdf))


def lines_of(layout, role=Role.TEXT):
    texts = layout.line_texts()
    return [text for text, own in zip(texts, layout.lines.role, strict=True) if own == role]


def words_of(layout):
    spans = zip(layout.words.start, layout.words.end, strict=True)
    return [layout.text[start:end] for start, end in spans]


def box_of(table, row=0):
    return [float(edge[row]) for edge in (table.left, table.top, table.right, table.bottom)]

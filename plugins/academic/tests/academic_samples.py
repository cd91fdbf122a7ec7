"""Small PDFs for the filter's tests. All people, places, works and findings are invented."""

import io
import textwrap
from dataclasses import dataclass

from reportlab.lib.pagesizes import A0, A4, landscape
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas

CHINESE_FONT, JAPANESE_FONT = "STSong-Light", "HeiseiMin-W3"
for name in (CHINESE_FONT, JAPANESE_FONT):
    pdfmetrics.registerFont(UnicodeCIDFont(name))


@dataclass
class Sample:
    """Each line of `text` is a paragraph, and a form feed turns the page."""

    text: str
    font: str = "Times-Roman"
    size: float = 10
    columns: int = 90
    leading: float = 1.25
    page: tuple[float, float] = A4
    numbered: bool = False
    invisible: bool = False

    def pdf(self):
        file = io.BytesIO()
        canvas = Canvas(file, self.page, invariant=True)
        rows = int((self.page[1] - 120) / (self.size * self.leading))
        for part in self.text.split("\f"):
            lines = [line for p in part.splitlines() for line in textwrap.wrap(p, self.columns)]
            for first in range(0, len(lines), rows):
                for row, line in enumerate(lines[first : first + rows]):
                    y = self.page[1] - 60 - row * self.size * self.leading
                    canvas.setFont(self.font, self.size)
                    if self.numbered:
                        canvas.drawRightString(40, y, str(first + row + 1))
                    canvas.drawString(60, y, line, mode=3 if self.invisible else None)
                canvas.showPage()
        canvas.save()
        return file.getvalue()


def paragraphs(text, count, callout=" [{}]"):
    """`count` paragraphs of `text`, each citing another work where it has a `@`."""
    return "".join(text.replace("@", callout.format(n % 4 + 1)) + "\n" for n in range(count))


HEAD = "Silt and the timing of snail migration\nMira Okonde and Tobias Varnley\n"
PLACE = "Department of Zoology, University of Northmere\n"
PROSE = (
    "Marsh snails leave the lower bank some days before the spring floods arrive@. The cause has "
    "been sought in the warmth of the water, although animals kept in heated tanks stay where they "
    "are. We counted marked snails on twelve banks and compared their movements with the load of "
    "silt in the stream. The animals moved earlier wherever the water grew cloudy first."
)
ENTRIES = """[1] A. Quillon and B. Ferrat. Snails of the lower bank. Marsh Ecol. 12, 33-41, 1998.
[2] C. Dunmarsh. Warm water and wandering. J. Wetland Biol. 4, 101-119, 2004.
[3] E. Holvik and F. Tarn. Marking small shells. Field Notes 7, 5-9, 2009.
[4] G. Imbrie. Floods as signals. River Res. 21, 210-222, 2013.
"""
BODY = (
    f"Abstract\nIn this paper we show that silt moves snails.\n1 Introduction\n"
    f"{paragraphs(PROSE, 8)}2 Results\n{paragraphs(PROSE, 8)}3 Conclusion\n{paragraphs(PROSE, 2)}"
    f"References\n{ENTRIES}"
)
CASE = (
    "A woman of sixty came to the clinic with a rash on both forearms after a week of clearing "
    "reeds. Such reactions have rarely been reported@. The skin healed within ten days of her "
    "leaving the marsh, and a patch test with the sap of the plant was positive."
)
OPINION = (
    "Field stations are closing faster than they open, and long records end with them@. A series "
    "of forty years cannot be bought back once it is broken. Funders should count that loss, "
    "however small the yearly saving looks beside the cost of a new instrument."
)


def foreign(head, prose, bibliography, entries=ENTRIES, **style):
    return Sample(f"{head}\n{paragraphs(prose, 16)}{bibliography}\n{entries}", **style)


PAPERS = {
    "ordinary": Sample(HEAD + PLACE + BODY),
    "one page without headings": Sample(HEAD + PLACE + paragraphs(PROSE, 8) + ENTRIES),
    "two pages without headings or affiliation": Sample(HEAD + paragraphs(PROSE, 18) + ENTRIES),
    "editorial": Sample(
        f"Editorial\nKeep the long records\nMira Okonde\n{paragraphs(OPINION, 10)}{ENTRIES}"
    ),
    "case report": Sample(
        "Dermatitis from reed sap\nIlse Marrow, Northmere General Hospital\n"
        f"{paragraphs(CASE, 9)}{ENTRIES}"
    ),
    "old scan with misread letters": Sample(
        (HEAD.upper() + PLACE + BODY).replace("ti", "li").replace("m", "rn").replace("es", "cs"),
        font="Courier",
        columns=70,
        invisible=True,
    ),
    "anonymous review copy": Sample(
        "Silt and the timing of snail migration\nAnonymous authors\n" + BODY,
        size=12,
        columns=80,
        leading=2.2,
        numbered=True,
    ),
    "behind a cover sheet": Sample(
        "Northmere Open Archive\nYou may print this file for your own use. Please cite the "
        "published version, and write to us if you believe that it breaches your rights.\f"
        + (HEAD + PLACE + BODY)
    ),
    "in a lecture notes series": Sample("Lecture Notes in Marsh Science 12\n" + HEAD + BODY),
    "long thesis": Sample(
        "Silt and snails\nMira Okonde\nA thesis submitted for the degree of Doctor of Philosophy\n"
        f"{PLACE}\fChapter 1\n{paragraphs(PROSE, 400)}Bibliography\n{ENTRIES}",
        size=12,
        leading=2,
    ),
    "French": foreign(
        "Le limon et la migration des escargots\nAnaïs Verlot, Université de Brémont\nRésumé",
        "Les escargots quittent la berge quelques jours avant la crue@. Nous avons suivi des "
        "animaux marqués sur douze rives, et leur départ précède partout la montée des eaux.",
        "Références",
    ),
    "German": foreign(
        "Schlick und Schneckenwanderung\nUte Falkrath, Universität Moorstedt\nZusammenfassung",
        "Die Schnecken verlassen das Ufer einige Tage vor dem Hochwasser@. Wir haben markierte "
        "Tiere an zwölf Ufern gezählt und ihre Wege mit der Trübung des Wassers verglichen.",
        "Literatur",
    ),
    "Spanish": foreign(
        "El limo y la migración de los caracoles\nInés Robledal, Universidad de Valdemar\nResumen",
        "Los caracoles dejan la orilla unos días antes de la crecida@. Seguimos animales marcados "
        "en doce riberas y su partida se adelanta donde el agua se enturbia primero.",
        "Referencias",
    ),
    "Portuguese": foreign(
        "O lodo e a migração dos caracóis\nRui Valverim, Universidade de Ribamonte\nResumo",
        "Os caracóis deixam a margem alguns dias antes da cheia@. Seguimos animais marcados em "
        "doze margens, e a partida acontece mais cedo onde a água fica turva primeiro.",
        "Referências",
    ),
    "Polish, which has no word list": foreign(
        "Osad a ruch zwierzat\nOla Borowik, Uniwersytet w Zalesinie\nStreszczenie",
        "Zwierzeta opuszczaja brzeg kilka dni przed wiosenna woda@. Liczono znakowane osobniki na "
        "dwunastu brzegach i porównano ich ruch z metnoscia wody w strumieniu.",
        "Pismiennictwo",
    ),
    "Russian": foreign(
        "Ил и сроки миграции улиток\nВ. Н. Заречнова, Озерский университет\nАннотация",
        "Улитки покидают берег за несколько дней до паводка@. Мы наблюдали меченых животных на "
        "двенадцати берегах и сравнили их перемещения с мутностью воды.",
        "Список литературы",
        "1. Лугов А. Б. Улитки нижнего берега // Болота. 1998. Т. 12. С. 33-41.\n"
        "2. Ильменев Г. Д. Паводок как сигнал // Реки. 2013. Т. 21. С. 210-222.\n",
        font=JAPANESE_FONT,
        size=8,
        columns=60,
    ),
    "Chinese": foreign(
        "泥沙与蜗牛迁移的时间\n林溪远，北泽大学\n摘 要：本文考察泥沙对蜗牛迁移的影响。",
        "沼泽蜗牛在春汛到来前数日离开低岸@。我们在十二处河岸记录了带标记个体的移动，"
        "并将其与水中泥沙含量加以比较。水体先变浑浊的地方，蜗牛离开得也更早。",
        "参考文献",
        "[1] 周岸青. 低岸的蜗牛[J]. 沼泽生态, 1998, 12(2): 33-41.\n"
        "[2] 何汛. 作为信号的洪水[J]. 河流, 2013, 21(4): 210-222.\n",
        font=CHINESE_FONT,
        columns=44,
    ),
    "Japanese": foreign(
        "泥と巻貝の移動時期\n沢渡みのり（北沼大学）\n概要\n本稿では泥が巻貝に与える影響を述べる。",
        "湿地の巻貝は春の増水の数日前に岸を離れる@。十二の岸で標識した個体を数え、"
        "その動きを水の濁りと比べた。水が先に濁る場所ほど移動は早かった。",
        "参考文献",
        "[1] 岸辺一葉: 低い岸の巻貝, 湿地生態, Vol.12, pp.33-41 (1998).\n"
        "[2] 川瀬透: 信号としての増水, 河川, Vol.21, pp.210-222 (2013).\n",
        font=JAPANESE_FONT,
        columns=44,
    ),
}

POINTS = "• Snails leave before the flood [1]\n• Warmth is not the cause [2]\n• Silt may be\n"
OTHERS = {
    "slides": Sample(
        f"{HEAD}{PLACE}\f" + "".join(f"Finding {n}\n{POINTS}\f" for n in "ABCDEFGH") + ENTRIES,
        size=22,
        columns=70,
        page=landscape(A4),
    ),
    "poster": Sample(
        f"{HEAD}{PLACE}Methods\n{POINTS}Results\n{paragraphs(PROSE, 3)}References\n{ENTRIES}",
        size=36,
        page=A0,
    ),
    "cv": Sample(
        f"Mira Okonde\nCurriculum Vitae\n{PLACE}Education\n2004-2008 Doctorate in zoology\n"
        "Employment\n2008-2012 Fellow, Reed Institute\n2012-present Reader in ecology\n"
        f"Awards\nThe Heron Medal\nTeaching\nWetland ecology\nPublications\n{ENTRIES * 5}"
    ),
    "syllabus": Sample(
        f"Wetland Ecology: Syllabus\nInstructor: Mira Okonde\n{PLACE}Office hours: Monday\n"
        + paragraphs(
            "In this course you will learn to survey a marsh. Read the textbook before each "
            "lecture, and hand in your homework by Friday. Grading is by a final project.",
            10,
        )
        + f"References\n{ENTRIES}"
    ),
    "manual": Sample(
        "Snailcount User Manual\nVersion 2.1\n1 Introduction\n"
        + paragraphs(
            "To install the program, click the button in the File menu. You can change the "
            "default options with the settings command. Please report any bugs that you find.",
            30,
        )
        + f"References\n{ENTRIES}"
    ),
    "invoice": Sample("Reed & Co.\nInvoice 2041\n" + "Waders, 2 pairs 84.00\n" * 9 + "Total 756"),
    "one word": Sample("Draft"),
}

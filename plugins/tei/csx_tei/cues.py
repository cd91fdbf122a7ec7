"""The words by which papers announce their parts, in the languages that we meet most."""

import re


def _spaced(*words: str) -> str:
    """Any of the words, also when set with a space between its letters."""
    return "|".join(" ?".join(map(re.escape, word.replace(" ", ""))) for word in words)


_LABEL_END = r"(?![^\W\d\u2e80-\u9fff])"
_NUMBER = r"(?:(?:\d{1,2}|[IVX]{1,5}|[A-H])\b[.)]? ?\|? ?)?"

ABSTRACT = _spaced(
    *("abstract", "summary", "synopsis", "résumé", "resumé", "resumen", "resumo", "resume"),
    *("zusammenfassung", "kurzfassung", "riassunto", "sommario", "samenvatting", "streszczenie"),
    *("özet", "abstrak", "аннотация", "резюме", "реферат", "摘要", "要旨", "概要", "초록", "요약"),
)
KEYWORDS = r"(?:additional |author |acm )?(?:{})(?: and phrases| ?\(.{{1,12}}\))?".format(
    _spaced(
        *("keywords", "key-words", "keyword", "index terms", "key terms", "descriptors"),
        *("mots-clés", "mots clés", "mots-clefs", "mots clefs", "palavras-chave", "palavras chave"),
        *("descritores", "palabras clave", "descriptores", "schlüsselwörter", "schlagwörter"),
        *("stichwörter", "stichworte", "parole chiave", "trefwoorden", "słowa kluczowe"),
        *("anahtar kelimeler", "kata kunci", "ключевые слова", "关键词", "關鍵詞", "キーワード"),
    )
)
BIBLIOGRAPHY = (
    r"(?:(?:main|additional|further|selected|list of|methods|supplementary) )?(?:{})".format(
        _spaced(
            *("references and notes", "notes and references", "references cited", "references"),
            *(
                "reference list",
                "reference",
                "bibliography",
                "literature cited",
                "cited literature",
            ),
            *("works cited", "literature", "further reading", "références bibliographiques"),
            *("références", "bibliographie", "literaturverzeichnis", "literatur", "quellen"),
            *("referências bibliográficas", "referências", "referencias", "bibliografía"),
            *(
                "bibliografia",
                "riferimenti",
                "список литературы",
                "литература",
                "参考文献",
                "參考文獻",
            ),
        )
    )
)
THANKS = (
    _spaced("acknowledgements", "acknowledgments", "acknowledgement", "acknowledgment")
    + "|remerciements?|danksagung|agradec\\w+|ringraziamenti|благодарност[иь]|致谢|謝辞"
)
OPENING = (
    r"introdu\w+|background|motivation|einleitung|einführung|введение|引言|绪论|はじめに|overview"
)
SECTION = (
    r"(?:materials? and )?method\w*|results?|discussions?|conclu\w+|related work|experiment\w*"
    r"|evaluation|preliminaries|limitations|ergebnisse|résultats|resultados|заключение|结论"
)
APPENDIX = r"appendix|appendices|annexe?|anhang|apêndice|anexo|приложение|附录"
FIGURE = (
    _spaced("figure")
    + r"|figura|fig|abb(?:ildung|\b)|рис(?:унок|\b)|图|圖|図|scheme|chart|graph|gráfico"
)
TABLE = r"tab(?:leau|elle|ela|la)|" + _spaced("table") + "|tab|quadro|cuadro|таблица|表"
LISTING = r"algorithm|listing|box"


def opening(pattern: str) -> re.Pattern[str]:
    """Matches the label at the start of a line, with its number and the punctuation after it."""
    return re.compile(rf"[\[【■ ]*{_NUMBER}(?:{pattern}){_LABEL_END}[\s.:：\]】|—–-]*", re.I)


def caption(pattern: str) -> re.Pattern[str]:
    """Matches the likes of `Figure 3:`; the group `number` is the 3."""
    return re.compile(
        rf"(?i:(?:supplementary |extended data )?(?:{pattern}))(?:[.-]? ?"
        r"(?P<number>[A-Z]?\.?\d+(?:[.-]\d+)?[a-z]?|[IVXL]+)(?![a-z\d])|(?<=[a-zA-Z]{5})(?=[.:] ))"
        r"[\s.:|—–-]*"
    )


ABSTRACT_LABEL = opening(ABSTRACT)
KEYWORDS_LABEL = opening(KEYWORDS)
BIBLIOGRAPHY_LABEL = opening(BIBLIOGRAPHY)
THANKS_LABEL = opening(THANKS)
OPENING_LABEL = opening(OPENING)
SECTION_LABEL = opening(SECTION)
APPENDIX_LABEL = opening(APPENDIX)

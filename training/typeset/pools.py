"""The text that papers are shuffled from, read from the labelled training archives."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from lxml import etree

from ..archives import read_archive
from .latex import printable

SENTENCE_END = re.compile(r"(?<=[a-z)]{2}\.) (?=[A-Z])")
# A citation left in borrowed text would be a callout that the truth does not know.
CALLOUT = re.compile(r"et al|\b(?:19|20)\d\d[a-z]?[);]|\[\s*\d|\(\d+\)")
LEFT_BY_CALLOUT = re.compile(r"\s*[(\[][\s,;-]*[)\]]|[\s,;]+(?=[.,;)])")
NOT_A_SECTION = re.compile(
    r"acknowl|refer|appendix|abstract|fund|conflict|compet|contrib|availab|supp|fig|table|proof",
    re.IGNORECASE,
)
MAX_DIGIT_SHARE = 0.1  # or the spectra of a few chemistry papers swamp the prose
LANGUAGE_WORDS = {
    "en": {"the", "of", "and"},
    "fr": {"les", "des", "et"},
    "de": {"der", "die", "und"},
    "es": {"los", "el", "y"},
    "pt": {"os", "do", "em"},
}


@dataclass(frozen=True)
class Place:
    """An affiliation."""

    department: str
    institution: str
    city: str
    country: str

    @property
    def lines(self) -> list[str]:
        address = ", ".join(filter(None, (self.city, self.country)))
        return [line for line in (self.department, self.institution, address) if line]

    @property
    def text(self) -> str:
        return ", ".join(self.lines)


def members(archive: Path, suffix: str) -> dict[str, bytes]:
    """The archive's files that end in `suffix`, by name."""
    found = read_archive(archive).items()
    files = {Path(path).name: content for path, content in found if path.endswith(suffix)}
    return dict(sorted(files.items()))


def _elements(archive: Path, *tags: str) -> Iterator[etree._Element]:
    parser = etree.XMLParser(recover=True, resolve_entities=False)
    for data in members(archive, ".xml").values():
        data = re.sub(rb"(?<=[a-z])-<lb/>\s*(?=[a-z])", b"", data)
        data = re.sub(rb'(?s)<ref type="biblio">.*?</ref>', b"", data)
        yield from etree.fromstring(data, parser).iter(*(f"{{*}}{tag}" for tag in tags))


def _text(element: etree._Element | None) -> str:
    return "" if element is None else " ".join(str(element.xpath("string()")).split())


def _sentences(text: str) -> tuple[str, ...]:
    return tuple(
        sentence
        for sentence in SENTENCE_END.split(LEFT_BY_CALLOUT.sub("", text))
        if 30 < len(sentence) < 400
        and sentence[0].isupper()
        and sentence.endswith(".")
        and printable(sentence)
        and sum(map(str.isdigit, sentence)) < MAX_DIGIT_SHARE * len(sentence)
        and not CALLOUT.search(sentence)
    )


def _language(text: str) -> str:
    words = text.split()
    return max(LANGUAGE_WORDS, key=lambda code: sum(w in LANGUAGE_WORDS[code] for w in words))


def _usable(texts: Iterable[str], shortest: int, longest: int) -> list[str]:
    return sorted({t for t in texts if shortest <= len(t) <= longest and printable(t)})


class Pools:
    """Paragraphs, headings, titles and the like, each free of duplicates and in a fixed order."""

    def __init__(self, training: Path) -> None:
        self._read_bodies(training / "grobid-fulltext.tar.xz")
        self._read_headers(training / "grobid-header.tar.xz")
        self._read_places(training / "grobid-affiliation.tar.xz")
        thanks = _elements(training / "grobid-funding.tar.xz", "acknowledgment")
        self.thanks = _usable(map(_text, thanks), 80, 500)

    def _read_bodies(self, archive: Path) -> None:
        paragraphs, headings, captions = set(), [], []
        for element in _elements(archive, "p", "head", "figure"):
            text = _text(element)
            if element.tag == "p" and _language(text) == "en":
                paragraphs.add(_sentences(text)[:8])
            elif element.tag == "head" and not NOT_A_SECTION.search(text):
                headings.append(re.sub(r"^(?:[\d. ]+|[IVXA-H]+\. )", "", text).rstrip(".: "))
            elif label := re.search(r"Fig(?:ure|\.) ?\d+\W+", text):
                captions.append(" ".join(_sentences(text[label.end() :])[:3]))
        self.paragraphs = sorted(p for p in paragraphs if p)
        self.headings = [
            heading.capitalize() if heading.isupper() else heading
            for heading in _usable(headings, 5, 75)
            if heading[0].isupper()
        ]
        self.captions = _usable(captions, 30, 450)
        prose = " ".join(paragraph[0] for paragraph in self.paragraphs)
        self.words = sorted(set(re.findall(r"\b[a-z]{5,11}\b", prose)))

    def _read_headers(self, archive: Path) -> None:
        titles, abstracts, keywords = [], [], []
        for element in _elements(archive, "titlePart", "div", "keyword"):
            text = _text(element)
            if element.tag == "titlePart" and not text.isupper():
                titles.append(text.rstrip("*. "))
            elif element.tag == "keyword" and ":" not in text:
                keywords += [term.strip(". ") for term in re.split("[,;·]", text)]
            elif element.get("type") == "abstract":
                abstracts.append(" ".join(_sentences(text)[:9]))
        self.titles = _usable(titles, 20, 170)
        self.keywords = [k for k in _usable(keywords, 4, 35) if "word" not in k.lower()]
        self.abstracts: dict[str, list[str]] = {}
        for abstract in _usable(abstracts, 300, 1500):
            self.abstracts.setdefault(_language(abstract), []).append(abstract)

    def _read_places(self, archive: Path) -> None:
        paths = ("orgName[@type='department']", "orgName[@type='institution']")
        places = {
            Place(*(_text(element.find(f".//{{*}}{p}")) for p in (*paths, "settlement", "country")))
            for element in _elements(archive, "affiliation")
        }
        self.places = sorted(
            (
                place
                for place in places
                if place.institution
                and place.country
                and printable(place.text)
                and max(map(len, place.lines)) < 48
            ),
            key=repr,
        )

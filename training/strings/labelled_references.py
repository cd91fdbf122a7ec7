"""Grobid's and AnyStyle's labelled references, brought to one set of labels."""

import re
from collections.abc import Iterator
from pathlib import Path

from csx_tei.parsing.links import find_links
from csx_tei.parsing.reference_features import reference_tokens
from csx_tei.parsing.tagger import OPENS
from lxml import etree

from .examples import OTHER, Example, Pieces, archive_files, elements, example, marked_up

_GROBID = {
    "author": "author",
    "editor": "editor",
    "date": "date",
    "title:a": "title",
    "title:j": "journal",
    "title:m": "booktitle",
    "title:s": "series",
    "biblScope:vol": "volume",
    "biblScope:volume": "volume",
    "biblScope:issue": "issue",
    "biblScope:pp": "pages",
    "biblScope:page": "pages",
    "publisher": "publisher",
    "orgName": "publisher",
    "orgName:collaboration": "author",
    "pubPlace": "place",
    "pubplace": "place",
    "note": "note",
    "note:report": "report",
    "idno:report": "report",
}
_ANYSTYLE = {name: name for name in ("author", "editor", "title", "journal", "date", "pages")} | {
    "volume": "volume",
    "publisher": "publisher",
    "container-title": "booktitle",
    "collection-title": "series",
    "location": "place",
    "genre": "report",
    "note": "note",
    "edition": "note",
    "translator": "note",
    "medium": "note",
}
_CUES = {
    word: label
    for label, words in {
        "volume": "vol volume v bd band t tome",
        "issue": "no n nr number issue num nº heft",
        "pages": "p pp page pages s",
    }.items()
    for word in words.split()
}
_EDITOR_CUES = {"ed", "eds", "editor", "editors", "edited", "by", "hrsg"}
_IN = {"in", "dans", "en", "em"}
_ACCESS = {"accessed", "retrieved", "available", "cited", "visited", "consulté", "viewed", "online"}
_MONTH = re.compile(r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)")
_MEETING = re.compile(r"\b(?:conference|symposium|workshop|congress)\b", re.IGNORECASE)
# Some of Grobid's files lost the spaces at line breaks and gained others before punctuation.
_DISPLACED_SPACE = re.compile(r" [,.][A-Za-z\d]")
_WITH_OPENING = {"author", "editor", "title", "journal", "booktitle", "publisher", "place", "note"}


def reference_example(source: str, pieces: Pieces) -> Example:
    """An example in which cue words (`In`, `pp.`) are labelled one way, whatever its origin."""
    item = example(source, pieces, lambda text: reference_tokens(text, find_links(text)))
    words, labels = [token.word.lower() for token in item.tokens], item.labels
    for index, word in enumerate(words):
        previous = labels[index - 1] if index else ""
        following = labels[index + 1] if index + 1 < len(labels) else ""
        label = labels[index]
        if word.startswith("_") and word.endswith("_"):
            labels[index] = "link"
        elif word in _IN and label != previous and following in ("booktitle", "editor", "journal"):
            labels[index] = "in" if label in (OTHER, following) else label
        elif label == OTHER and _CUES.get(word) == following:
            labels[index] = following
        elif label == OTHER and word in _EDITOR_CUES and "editor" in (previous, following):
            labels[index] = "editor"
        elif label == OTHER and word in ("et", "al") and previous in ("author", "editor"):
            labels[index] = previous
        elif label in (OTHER, "date") and word in _ACCESS:
            for later in range(index, len(labels)):
                if labels[later] not in (OTHER, "date", "note"):
                    break
                labels[later] = "note"
    return item


def with_openings(item: Example) -> Example:
    """The example with the first token of each longer field marked."""
    labels = [
        OPENS + label if label != previous and label in _WITH_OPENING else label
        for previous, label in zip(["", *item.labels], item.labels, strict=False)
    ]
    return Example(item.source, item.text, item.tokens, labels)


def labelled_references(shared: Path) -> list[Example]:
    """Every distinct reference whose labels are plausible."""
    distinct: dict[str, Example] = {}
    for pieces in (*_grobid(shared), *_anystyle(shared)):
        title = "".join(text for label, text in pieces if label == "title")
        whole = "".join(text for _, text in pieces)
        item = reference_example(source_key(title or whole), pieces)
        if _number_fields(item):
            distinct.setdefault(re.sub(r"\W", "", whole), item)
    return list(distinct.values())


def source_key(title: str) -> str:
    return re.sub(r"\W", "", title.lower())[:40]


def _grobid_label(element: etree._Element) -> str:
    name = etree.QName(element).localname
    kind = element.get("level") or element.get("unit") or element.get("type")
    return _GROBID.get(f"{name}:{kind}") or _GROBID.get(name, OTHER)


def _grobid(shared: Path) -> Iterator[Pieces]:
    for xml in archive_files(shared, "grobid-citation").values():
        for entry in elements(xml, "bibl"):
            pieces = marked_up(entry, _grobid_label)
            if _DISPLACED_SPACE.search("".join(text for _, text in pieces)):
                pieces = [(label, _respaced(text)) for label, text in pieces]
            pieces = [(label, text.replace("\n", " ")) for label, text in pieces if text]
            yield _settled(_parted(pieces))


def _respaced(text: str) -> str:
    text = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z.])|(?<=[a-z]{3})(?=and [A-Z])", " ", text)
    return re.sub(r" ([,.])(?! )", r"\1 ", text).replace(" -", "-").replace(" :", ":")


def _parted(pieces: Pieces) -> Pieces:
    """Pieces with a space wherever two fields would otherwise run into one word."""
    parted: Pieces = []
    for label, text in pieces:
        if parted and parted[-1][1][-1].isalnum() and text[0].isalnum():
            parted.append((OTHER, " "))
        parted.append((label, text))
    return parted


def _settled(pieces: Pieces) -> Pieces:
    """Pieces in which a book's name is its title, and a group at the start is the author."""
    labels = [label for label, _ in pieces if label != OTHER]
    renamed = {}
    if "title" not in labels and "journal" not in labels:
        book = "".join(text for label, text in pieces if label == "booktitle")
        if not _MEETING.search(book) and not book.startswith("Proc"):
            renamed["booktitle"] = "title"
    settled = []
    for label, text in pieces:
        if label == "publisher" and labels[0] == label and "author" not in labels:
            label, labels = "author", ["author"]
        elif label == "editor" and labels[0] == label and "author" not in labels:
            label = "author"
        elif label == "journal" and _MEETING.search(text) and "volume" not in labels:
            label = "booktitle"
        settled.append((renamed.get(label, label), text))
    return settled


def _anystyle(shared: Path) -> Iterator[Pieces]:
    for path, xml in archive_files(shared, "anystyle-references").items():
        if Path(path).name in ("core.xml", "gold.xml", "good.xml"):
            for entry in elements(xml, "sequence"):
                fields = [field for field in entry if field.tag != "citation-number"]
                yield _settled(
                    [(_ANYSTYLE.get(str(f.tag), OTHER), f"{f.text or ''} ") for f in fields]
                )


def _number_fields(item: Example) -> bool:
    """Tell volume, issue and pages apart where they share a label. False if that is unsafe."""
    labels, seen, cue = item.labels, set(), None
    for index, token in enumerate(item.tokens):
        if labels[index] != "volume":
            cue = None
            continue
        word, before = token.word.lower(), item.tokens[index - 1].trail
        if word in _CUES:
            cue = labels[index] = _CUES[word]
        elif _MONTH.match(word) or (
            re.fullmatch(r"(?:19|20)\d\d", word) and ("volume" in seen or "date" not in labels)
        ):
            labels[index] = "date"
        elif re.search(r"\d|^[ivxl]+$", word):
            if not cue and "volume" in seen:
                if "(" not in token.lead and ":" in before and "pages" not in labels:
                    cue = "pages"
                elif "issue" not in seen and ("(" in token.lead or "pages" in labels):
                    cue = "issue"
                else:
                    return False
            labels[index] = cue or "volume"
            seen.add(labels[index])
            cue = None
        elif seen:
            labels[index] = labels[index - 1]
    # A date that has swallowed the volume, as in `2005;12(3):45`, cannot be trusted.
    return len(labels) > 2 and not any(
        label == "date" == following and re.fullmatch(r"\d{4};", token.word + token.trail.strip())
        for token, label, following in zip(item.tokens, labels, labels[1:], strict=False)
    )

"""Names, text and attributes of TEI elements."""

from typing import TypeAlias

from lxml import etree

Element: TypeAlias = etree._Element

NAMESPACE = "http://www.tei-c.org/ns/1.0"
XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
# Elements whose text does not run on into their neighbours', even with no space between them.
BLOCKS = frozenset(
    {"abstract", "div", "head", "p", "s", "list", "item", "note", "lb"}
    | {"figure", "figDesc", "table", "row", "cell"}
)


def local_name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _joined(element: Element) -> str:
    parts = [element.text or ""]
    for child in element:
        gap = " " if local_name(child) in BLOCKS else ""
        parts += gap, _joined(child), gap, child.tail or ""
    return "".join(parts)


def text_of(element: Element | None) -> str | None:
    """All the text inside `element`, with single spaces; `None` if there is none."""
    if element is None:
        return None
    text = _joined(element) if len(element) else element.text
    return (" ".join(text.split()) or None) if text else None


def find_all(element: Element, path: str) -> list[Element]:
    """The elements at `path`, a chain of local names such as `fileDesc/titleStmt`."""
    return element.findall("/".join(f"{{*}}{name}" for name in path.split("/")))


def texts_at(element: Element, path: str) -> list[str]:
    return [text for found in find_all(element, path) if (text := text_of(found))]


def text_at(element: Element, path: str) -> str | None:
    return next(iter(texts_at(element, path)), None)


def confidence_of(element: Element) -> float | None:
    """`@cert`, if it is a number from 0 to 1. TEI also allows words such as `high` there."""
    if (cert := element.get("cert")) is None:
        return None
    try:
        value = float(cert)
    except ValueError:
        return None
    return value if 0 <= value <= 1 else None

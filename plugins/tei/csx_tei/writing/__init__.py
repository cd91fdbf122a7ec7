"""Writes a paper as TEI in Grobid's shape."""

from lxml import etree

from csx_core.scholarly.tei import NAMESPACE, XML_LANG

from ..paper import Paper
from .elements import add
from .header import add_header
from .references import add_reference
from .text import add_back_matter, add_body


def write_tei(paper: Paper) -> bytes:
    # Declared as a plain attribute, the namespace need not be resolved for each element.
    root = etree.Element("TEI", xmlns=NAMESPACE)
    add_header(root, paper.header, paper.abstract)
    facsimile = add(root, "facsimile")
    for number, page in enumerate(paper.pages, 1):
        size = {"lrx": f"{page.width:.2f}", "lry": f"{page.height:.2f}"}
        add(facsimile, "surface", None, n=str(number), ulx="0.0", uly="0.0", **size)
    text = add(root, "text", None, **{XML_LANG: paper.header.language})
    add_body(text, paper.body)
    back = add(text, "back")
    add_back_matter(back, paper.body)
    entries = add(add(back, "div", type="references"), "listBibl")
    for reference in paper.references:
        add_reference(entries, reference)
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)

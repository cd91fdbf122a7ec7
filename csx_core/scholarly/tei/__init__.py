"""TEI in Grobid's shape: parsing it safely, and reading records from its elements.

Elements are matched by local name, since fragments and older tools leave the namespace out.
"""

from .coords import format_coords, parse_coords
from .elements import BLOCKS, NAMESPACE, XML_ID, XML_LANG, Element, local_name, text_of
from .header import read_header
from .parsing import parse
from .references import read_reference, read_references

__all__ = [
    "BLOCKS",
    "NAMESPACE",
    "XML_ID",
    "XML_LANG",
    "Element",
    "format_coords",
    "local_name",
    "parse",
    "parse_coords",
    "read_header",
    "read_reference",
    "read_references",
    "text_of",
]

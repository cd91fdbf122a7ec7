"""Typed records that scholarly plugins exchange. The engine never imports them."""

from .records import Affiliation, Author, Box, Citation, Context, Header, Person, Reference

__all__ = [
    "Affiliation",
    "Author",
    "Box",
    "Citation",
    "Context",
    "Header",
    "Person",
    "Reference",
]

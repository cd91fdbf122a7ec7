"""`idno` elements."""

import re

from .elements import Element, text_of

SYNONYMS = {"issne": "eissn", "pmc": "pmcid"}
WRAPPINGS = {
    "doi": re.compile(r"^(?:https?://(?:dx\.)?doi\.org/|doi: ?)", re.IGNORECASE),
    "arxiv": re.compile(r"^arxiv ?:? ?| ?\[[\w.-]{1,30}\]$", re.IGNORECASE),
    "orcid": re.compile(r"^(?:https?://)?orcid\.org/", re.IGNORECASE),
}


def add_identifier(identifiers: dict[str, str], idno: Element) -> None:
    """File the bare value under its lower-case type, or `other`. The first of a type stays."""
    kind = (idno.get("type") or "other").lower()
    kind, value = SYNONYMS.get(kind, kind), text_of(idno)
    if value and kind in WRAPPINGS:
        value = WRAPPINGS[kind].sub("", value)
    if value:
        identifiers.setdefault(kind, value)

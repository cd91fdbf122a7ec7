"""Finds the URLs and identifiers in a reference, mending those that a line break has split."""

import re
from typing import NamedTuple
from urllib.parse import unquote

_ARXIV_ID = r"\d{4}\. ?\d{4,5}(?:v\d+)?|[a-z]+(?:- ?[a-z]+)?(?:\.[a-z]{2})?/ ?\d{7}(?:v\d+)?"
_ARCHIVES = "(?:astro|hep|cond|gr|nucl|quant|math)- ?[a-z]{2,3}|physics|math|nlin|cs|q-bio"
_HINT = re.compile(r"http|ftp|www|doi|10\. ?\d{4}|arxiv|abs/|pm[ic]|pubmed|is[bs]n|/ ?\d{7}")
_START = re.compile(
    r"(?:\b|(?<=\d)(?=doi|http))(?=[hfwd1apicgmnq])(?:"
    r"(?:doi ?[:.]? ?)?(?P<url>(?:https?|ftp) ?: ?/ ?/|www\d?\.|(?:dx\. ?)?doi\. ?org/)"
    r"|(?:doi ?[:.]? ?)?(?P<doi>10\. ?\d{4,5} ?/)"
    rf"|(?:arxiv ?[:.]? ?(?:abs/)?|abs/ ?|(?=(?:{_ARCHIVES})/))(?P<arxiv>{_ARXIV_ID})"
    r"(?: ?\[[a-z-]+(?:\.[a-z-]+)?\])?"
    r"|(?:pmcid ?:? ?)?(?P<pmcid>pmc ?\d{4,9})"
    r"|(?:pubmed )?(?:pmid|pubmed) ?:? ?(?P<pmid>\d{4,9})\b"
    r"|isbn(?:-1[03])? ?:? ?"
    r"(?P<isbn>\d(?:[-– ]{0,2}\d){11}[-– ]?\d|\d(?:[-– ]{0,2}\d){8}[-– ]?[\dx])"
    r"|issn ?:? ?(?P<issn>\d{4}[-–]? ?\d{3}[\dx])"
    r")",
    re.IGNORECASE,
)
_PIECE = re.compile(r"( ?)([^\s“”\"]+)")
_UNFINISHED = re.compile(r"(?://|www\d?\.|//[\w-]+\.?|doi\.(?:org/?)?|\b10\.(?:\d{4,5}/?)?|/j\.)$")
_NEW_SUBJECT = re.compile(
    r"(?:https?:|doi\b|pmid|pmc|pubmed|arxiv:|is[bs]n|url\b|\d\d?[/.]\d\d?[/.]\d{2,4}\W*$)",
    re.IGNORECASE,
)
_ADDRESS_LIKE = re.compile(r"^[/._?#=-]\w|\w[/_=%]|\w\.\w\w|\d\.\d|\d-\w|\w-\d|^[a-z]+(-[a-z]+){2}")
_ENDING = re.compile(r"(?:pdf|s?html?|php|aspx?|ps|gz|txt|org|com|edu|net|gov|io|x)")
_END = re.compile(r"$| \(\d{4}\)\.?$")
_DOI = re.compile(r"(?<!\d)10\.\d{4,9}/[^\s?]+")
_ARXIV_URL = re.compile(rf"arxiv(?:\.org/(?:abs|pdf)/|\.)({_ARXIV_ID})", re.IGNORECASE)
_PUBMED_URL = re.compile(r"(?:/pubmed|pubmed\.ncbi\.nlm\.nih\.gov)/(\d+)")
# An address seldom wraps more than this; the limit also bounds the work on odd input.
MAX_PIECES = 8


class Link(NamedTuple):
    """A URL or identifier, printed with its prefix (`doi:`) at `text[start:end]`."""

    kind: str
    value: str
    start: int
    end: int


def find_links(text: str) -> list[Link]:
    links: list[Link] = []
    if not _HINT.search(text.lower()):
        return links
    position = 0
    while match := _START.search(text, position):
        kind = str(match.lastgroup)
        position = match.end()
        value = match[kind]
        if kind in ("url", "doi"):
            value = _without_closing_marks(_address(text, match.start(kind), position))
            position = max(position, match.start(kind) + len(value))
        links.append(Link(kind, value.replace(" ", ""), match.start(), position))
    return links


def identifiers_and_url(links: list[Link]) -> tuple[dict[str, str], str | None]:
    """The first identifier of each kind, and the first URL that is more than a DOI's resolver."""
    identifiers: dict[str, str] = {}
    url = None
    for kind, value, _, _ in links:
        if kind != "url":
            identifiers.setdefault(kind, value.replace("–", "-"))
        elif "doi" in value and (doi := _DOI.search(unquote(value))):
            identifiers.setdefault("doi", doi[0].replace("–", "-"))
            if "doi.org" not in value:
                url = url or value
        else:
            url = url or value
        for name, pattern in (("arxiv", _ARXIV_URL), ("pmid", _PUBMED_URL)):
            if match := pattern.search(value):
                identifiers.setdefault(name, match[1])
    return identifiers, url


def _address(text: str, start: int, end: int) -> str:
    for _ in range(MAX_PIECES):
        match = _PIECE.match(text, end)
        if not match:
            break
        so_far, is_last = text[start:end].replace(" ", ""), bool(_END.match(text, match.end()))
        if match[1] and not _continues(so_far, match[2], is_last):
            break
        end = match.end()
    return text[start:end]


def _continues(address: str, piece: str, is_last: bool) -> bool:
    """Whether `piece`, which follows `address` after a space, is more of it."""
    word = piece.rstrip(".,;)]>")
    if address.endswith(("//", "dx.")):
        return True
    if not word or address[-1] in ",;]>" or _NEW_SUBJECT.match(piece):
        return False
    if _DOI.match(piece) and _DOI.search(address):
        return False
    if piece[0] in "([<":
        return bool(re.match(r"\(\d+\)\w", piece))
    if address[-1] in "-_=?&#%~(" or _ADDRESS_LIKE.search(word) or _ENDING.fullmatch(word):
        return True
    if _UNFINISHED.search(address[-80:]):
        return True
    after_stop = address[-1] == "."
    if word.isdigit():
        # After a full stop, a year or a list of citing pages is likelier than more of a DOI.
        if re.fullmatch(r"(?:19|20)\d\d", word):
            return False
        return word[0] == "0" or len(word) > 2 or (is_last and not after_stop)
    return any(map(str.isdigit, word)) or (is_last and not after_stop and word[0].islower())


def _without_closing_marks(address: str) -> str:
    address = address.rstrip(".,;:>]}⟩'’ ")
    if address.count(")") > address.count("("):
        address = address.rpartition(")")[0].rstrip(".,;")
    return address

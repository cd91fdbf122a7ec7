"""Reads the names in the byline, each with its marks and its place."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field

from msgspec.structs import asdict, replace

from csx_core.scholarly import Author, Person

from ..folding import fold
from ..parsing import could_be_names, parse_names
from ..parsing.people import normal_case
from ..sheet import Passage, Sheet
from .contacts import EMAIL
from .marks import lined_passage, mark_spans, split_marks

ORGANISATION = re.compile(
    r"(?i:\b(?:univ|institu|departa?ment|dept\b|laborato|college|school|facul[td]|hospital|academy"
    r"|cent(?:er|re)\b|corporation|research\b|polyte|école|division|университет|институт))"
    r"|大学|学院|研究[所院]|公司|\b(?:Inc|Ltd|GmbH|Labs?|LLC)\b"
)
GROUP = re.compile(r"(?i)group|consortium|collaborat|team|network|investigators|behalf|committee")
INLINE_MARKS = re.compile(r" ?[(\[]?(\d\d?(?:, ?\d\d?)*)(?!\d)")
CAPITALS_THEN_PLACE = re.compile(
    r"(?:[^a-z,]{5,60}(?:,? and |, (?=[^a-z,]+ [^a-z,]+,)))*[^a-z,]{5,60},"
    r"(?= (?!and )[^,]+, [A-Z][a-z]| (?!and )[^,]*[a-z]{4})"
)
LONE_WORDS = re.compile(
    r"(?:^|(?<=\n)|(?<= and )|(?<= AND )|(?<=†, )(?=\w+†))([^\W\d]{3,}(?: [^\W\d]{3,})?)(?=†|\n|$)"
)
TITLES = re.compile(r"(?i)\b(?:authors?|member|fellow|ieee|and|phd|prof\w*|editor|student|with)\b")
PLACEHOLDER = "†"
MIN_NAME_LENGTH = 4
NEARBY = 3  # lines; namesakes stand this close, and a name printed again further off


@dataclass
class Signature:
    """An author as the byline prints them. `beside` holds affiliations on the name's own line."""

    author: Author
    row: int
    marks: list[str] = field(default_factory=list)
    beside: list[str] = field(default_factory=list)


def read_byline(sheet: Sheet, rows: list[int]) -> list[Signature]:
    if not rows:
        return []
    byline = lined_passage(sheet, rows)
    text, beside = _without_affiliations(byline)
    spans = [span for span in mark_spans(byline) if text[slice(*span)].strip()]

    # The parser sees each run of marks as one sign; `origin` maps its offsets back.
    pieces, origin, position = [], list[int](), 0
    for start, end in [*spans, (len(text), len(text))]:
        pieces.append(text[position:start])
        origin += range(position, start + 1)
        position = end
    names = _names(PLACEHOLDER.join(pieces))
    starts = [origin[start] for _, start, _ in names]
    signatures = []
    for person, start, end in names:
        start, end = origin[start], origin[end - 1] + 1
        author = Author(**asdict(person), boxes=byline.boxes_of(start, end))
        signature = Signature(author, byline.row_at(start))
        after = bisect_left(beside, end, key=lambda place: place[0])
        signature.beside = _places(beside[after][1]) if after < len(beside) else []
        if inline := INLINE_MARKS.match(text, end):
            signature.marks = [] if spans else split_marks(inline[1])
        signatures.append(signature)

    marks_lead = bool(spans and starts) and spans[0][0] < starts[0] and spans[-1][0] < starts[-1]
    for start, end in spans if signatures else ():
        owner = max(bisect_right(starts, start) - 1 + marks_lead, 0)
        signatures[min(owner, len(signatures) - 1)].marks += split_marks(text[start:end])
    return _without_repeats(signatures)


def _names(text: str) -> list[tuple[Person, int, int]]:
    """What the parser finds, and what stands alone like a name though it reads as other words."""
    names = parse_names(text)
    taken = {at for _, start, end in names for at in range(start, end)}
    ending_at = {name[2]: index for index, name in enumerate(names)}
    missed = []
    for piece in LONE_WORDS.finditer(text) if names else ():
        *given, surname = words = normal_case(piece[1]).split()
        free = taken.isdisjoint(range(*piece.span(1))) and not ORGANISATION.search(piece[1])
        if not free or TITLES.search(piece[1]) or not all(word.istitle() for word in words):
            continue
        above = ending_at.get(piece.start() - 1)
        if not given and above is not None and text.startswith(PLACEHOLDER, piece.end()):
            person, start, _ = names[above]  # the end of a name that wraps
            names[above] = (
                replace(person, surname=f"{person.surname} {surname}"),
                start,
                piece.end(),
            )
        elif given or (piece[1].istitle() and could_be_names(surname)):
            missed.append((Person(given=" ".join(given) or None, surname=surname), *piece.span()))
    return sorted([*names, *missed], key=lambda name: name[1])


def _without_affiliations(byline: Passage) -> tuple[str, list[tuple[int, str]]]:
    """Blanks e-mail addresses, and the affiliation in "A. Name, Some University"."""
    text = EMAIL.sub(lambda address: " " * len(address[0]), byline.text)
    beside, letters = [], list(text)
    for line in re.finditer(r"[^\n]+", text):
        found = ORGANISATION.search(line[0])
        if capitals := CAPITALS_THEN_PLACE.match(line[0]):
            cut = capitals.end() - 1
        elif found and not GROUP.search(line[0]):
            cut = max(line[0].rfind(sign, 0, found.start()) for sign in ",(–—")
        else:
            continue
        if cut >= MIN_NAME_LENGTH:
            at = line.start() + cut
            beside.append((at, text[at + 1 : line.end()].strip(" ),")))
            letters[at : line.end()] = " " * (line.end() - at)
    return "".join(letters), beside


def _places(text: str) -> list[str]:
    parts = text.split(" and ")
    return parts if all(", " in part for part in parts) else [text]


def _without_repeats(signatures: list[Signature]) -> list[Signature]:
    """A bilingual head or a contact note prints names again; two authors may share one, too."""
    kept: list[Signature] = []
    seen: dict[str, Signature] = {}
    for signature in signatures:
        author = signature.author
        name = fold(f"{author.given}{author.surname}{author.organization}")
        short = fold(f"{(author.given or '')[:1]}{author.surname}")
        abbreviated = (author.given or "").endswith(".")
        if abbreviated and signature.row - seen.get(short, signature).row > NEARBY:
            continue
        seen.setdefault(short, signature)
        earlier = seen.setdefault(name, signature)
        if earlier is signature or (signature.marks and signature.row - earlier.row < NEARBY):
            kept.append(signature)
    return kept

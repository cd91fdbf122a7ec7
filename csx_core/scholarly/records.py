"""A paper's header and citations. What is unknown is `None` or an empty list."""

from msgspec import Struct


class Box(Struct, frozen=True):
    """A place, in points from the top left of the page as displayed. Pages count from 1."""

    page: int
    x: float
    y: float
    width: float
    height: float


class Person(Struct, kw_only=True):
    """A name. `given` holds all forenames or initials; a group has only `organization`."""

    given: str | None = None
    surname: str | None = None
    suffix: str | None = None
    organization: str | None = None


class Affiliation(Struct, kw_only=True):
    """Where an author works: the printed string and its parts."""

    raw: str
    institutions: list[str] = []
    departments: list[str] = []
    laboratories: list[str] = []
    street: str | None = None
    post_code: str | None = None
    city: str | None = None
    region: str | None = None
    country: str | None = None


class Author(Person, kw_only=True):
    """An author of the paper itself."""

    affiliations: list[Affiliation] = []
    email: str | None = None
    orcid: str | None = None
    boxes: list[Box] = []


class Header(Struct, kw_only=True):
    """A paper's own metadata.

    `date` is `YYYY`, `YYYY-MM` or `YYYY-MM-DD`. Keys of `identifiers` are lower case (`doi`,
    `arxiv`). `boxes` and `confidence` are keyed by field name.
    """

    title: str | None = None
    authors: list[Author] = []
    abstract: str | None = None
    keywords: list[str] = []
    identifiers: dict[str, str] = {}
    date: str | None = None
    venue: str | None = None
    publisher: str | None = None
    language: str | None = None
    boxes: dict[str, list[Box]] = {}
    confidence: dict[str, float] = {}


class Reference(Struct, kw_only=True):
    """One entry of a bibliography.

    `label` is its printed key without brackets (`12`, `Vos09`), which `raw` leaves out.
    `journal` or `booktitle` holds the venue; a book or report has only a `title`.
    """

    id: str = ""
    label: str | None = None
    raw: str | None = None
    title: str | None = None
    authors: list[Person] = []
    editors: list[Person] = []
    year: int | None = None
    journal: str | None = None
    booktitle: str | None = None
    series: str | None = None
    volume: str | None = None
    issue: str | None = None
    first_page: str | None = None
    last_page: str | None = None
    publisher: str | None = None
    place: str | None = None
    institution: str | None = None
    report_type: str | None = None
    identifiers: dict[str, str] = {}
    url: str | None = None
    note: str | None = None
    boxes: list[Box] = []
    confidence: float | None = None


class Context(Struct, kw_only=True):
    """One place that cites a reference. `sentence[start:end]` is the printed `marker`."""

    marker: str
    sentence: str
    start: int
    end: int
    section: str | None = None
    page: int | None = None
    boxes: list[Box] = []


class Citation(Reference, kw_only=True):
    """A reference with every place that cites it."""

    contexts: list[Context] = []

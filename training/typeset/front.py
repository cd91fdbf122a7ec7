"""A paper's front matter, drawn at random. Its people and journals are invented."""

import unicodedata
from dataclasses import dataclass, replace
from random import Random

from .latex import escape, listed
from .pools import SENTENCE_END, Place, Pools
from .works import Name

MONTHS = ("January", "February", "March", "April", "May", "June", "July", "September", "November")
JOURNALS = ("Journal of {}", "{} Letters", "International Journal of {}", "Annals of {}", "{}")
MEETINGS = ("International Conference on {}", "Workshop on {}", "Annual Symposium on {}")
ABSTRACT_PARTS = (
    ("Background", "Methods", "Results", "Conclusions"),
    ("Objective", "Design", "Results", "Conclusion"),
    ("Motivation", "Results"),
    ("Purpose", "Materials and methods", "Findings"),
)


@dataclass(frozen=True)
class Writer:
    given: str
    surname: str
    places: tuple[Place, ...]
    email: str

    @property
    def name(self) -> str:
        """As LaTeX."""
        return escape(f"{self.given} {self.surname}")


@dataclass
class Front:
    """What a title block may print. Text is plain; properties give LaTeX."""

    title: str
    writers: list[Writer]
    abstract: str
    keywords: list[str]
    journal: str
    meeting: str
    year: int
    volume: int
    first_page: int
    doi: str
    dates: list[str]
    # Set by a title block that prints addresses as `{a,b}@host`.
    shares_email_host: bool = False

    @property
    def places(self) -> list[Place]:
        return list(dict.fromkeys(place for writer in self.writers for place in writer.places))

    @property
    def names(self) -> str:
        return listed([writer.name for writer in self.writers])

    @property
    def short_title(self) -> str:
        return escape(" ".join(self.title.split()[:5]))

    @property
    def short_names(self) -> str:
        return escape(self.writers[0].surname) + (" et al." if self.writers[1:] else "")

    def terms(self, separator: str = ", ") -> str:
        return separator.join(map(escape, self.keywords))

    def numbers(self, writer: Writer) -> list[int]:
        return [self.places.index(place) + 1 for place in writer.places]

    def marks(self, writer: Writer) -> str:
        return ",".join(map(str, self.numbers(writer)))

    def keep_first_places(self) -> None:
        """For title blocks with room for one affiliation a person."""
        self.writers = [replace(writer, places=writer.places[:1]) for writer in self.writers]

    def keep_writers(self, most: int) -> None:
        self.writers = self.writers[:most]

    def structure_abstract(self, rng: Random) -> list[tuple[str, str]]:
        """Cut the abstract into labelled parts, and return them."""
        labels, sentences = rng.choice(ABSTRACT_PARTS), SENTENCE_END.split(self.abstract)
        step = -(-len(sentences) // len(labels))
        texts = [" ".join(sentences[i : i + step]) for i in range(0, len(sentences), step)]
        parts = [(f"{label}:", text) for label, text in zip(labels, texts, strict=False)]
        self.abstract = " ".join(f"{label} {text}" for label, text in parts)
        return parts


def _slug(text: str) -> str:
    return "".join(
        c for c in unicodedata.normalize("NFKD", text).lower() if c.isascii() and c.isalpha()
    )


def _writers(rng: Random, pools: Pools, names: list[Name]) -> list[Writer]:
    count = rng.choice((1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 9, 14))
    places = rng.sample(pools.places, rng.randint(1, min(count, 5)))
    if rng.random() < 0.25:
        places = [replace(place, department="") for place in places]
    hosts = {
        place: rng.choice(("", "cs.", "mail."))
        + _slug(place.institution)[-7:]
        + rng.choice((".edu", ".ac.uk", ".org", ".de", ".edu.cn", ".com"))
        for place in places
    }
    initials = rng.random() < 0.15
    mailbox = rng.choice(("{0}.{1}", "{0:.1}{1}", "{1}", "{0}"))
    writers = []
    for person, (_, surname) in zip(
        rng.sample(names, count), rng.sample(names, count), strict=True
    ):
        given = person[0]
        own = tuple(rng.sample(places, min(len(places), rng.choice((1, 1, 1, 2)))))
        email = f"{mailbox.format(_slug(given), _slug(surname))}@{hosts[own[0]]}"
        if initials:
            given = " ".join(f"{word[0]}." for word in given.split())
        writers.append(Writer(given, surname, own, email))
    return writers


def draw_front(rng: Random, pools: Pools, names: list[Name]) -> Front:
    year, volume = rng.randint(1996, 2024), rng.randint(1, 120)
    subject = rng.choice([term for term in pools.keywords if term.replace(" ", "").isalpha()])
    date = rng.choice(("{0} {1} {2}", "{1} {0}, {2}"))
    return Front(
        title=rng.choice(pools.titles),
        writers=_writers(rng, pools, names),
        abstract=rng.choice(pools.abstracts["en"]),
        keywords=rng.sample(pools.keywords, rng.randint(3, 6)) if rng.random() < 0.75 else [],
        journal=escape(rng.choice(JOURNALS).format(subject.title())),
        meeting=escape(rng.choice(MEETINGS).format(subject.title())),
        year=year,
        volume=volume,
        first_page=rng.choice((1, 1, rng.randint(2, 1900))),
        doi=f"10.{rng.randint(1000, 9999)}/{_slug(subject)[:4]}.{year}.{rng.randint(100, 99999)}",
        dates=[
            date.format(rng.randint(1, 28), MONTHS[i], year)
            for i in sorted(rng.sample(range(9), 3))
        ],
    )

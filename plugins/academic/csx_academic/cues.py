"""The evidence that the model weighs. Every cue runs from 0 (absent) to 1 (plain to see)."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass

from . import vocabulary as terms
from .excerpt import Excerpt, sample
from .shapes import Shapes
from .wording import Passage

TITLE_CHARACTERS = 300
# Enough to reach past a cover sheet or a long list of authors.
FRONT_CHARACTERS = 5_000
BODY_CHARACTERS = 12_000
EMAIL = re.compile(r"@(?<=[\w}]@)[\w-]{1,40}\.\w")
# "2011–2014" or "May 2019 – present", outside a sentence: at either end of its line.
# It begins with a plain digit, for which the regex engine scans quickly.
_REST = r"[09]\d\d ?[-–—] ?(?:\w{3,9}\.? )?(?:(?:19|20)\d\d|[Pp]resent|[Nn]ow)"
YEARS_SERVED = re.compile(rf"[12](?:(?<=\n.){_REST}|{_REST}\n)")


class Reading:
    """An excerpt, cut into the parts in which cues are sought."""

    def __init__(self, excerpt: Excerpt) -> None:
        text = excerpt.text
        self.look = excerpt.look
        self.shapes = Shapes(text)
        self.prose = self.shapes.prose()
        self.opening = text[:FRONT_CHARACTERS]
        ideographic = bool(self.shapes.ideographs.any())
        self.title = Passage(text[:TITLE_CHARACTERS], ideographic)
        self.front = Passage(self.opening, ideographic)
        self.headings = Passage(sample(self.shapes.headings(), BODY_CHARACTERS), ideographic)
        self.body = Passage(sample(text, BODY_CHARACTERS), ideographic)


@dataclass(frozen=True)
class Cue:
    """`seen` and `missed` word it for a reason. `worded` cues need a known language."""

    name: str
    value: Callable[[Reading], float]
    seen: str
    missed: str = ""
    worded: bool = True


def ramp(value: float, low: float, high: float) -> float:
    return min(max((value - low) / (high - low), 0), 1)


def plenty(count: float, enough: float) -> float:
    """The first few count most."""
    return min(math.log1p(count) / math.log1p(enough), 1)


FOR_A_PAPER = (
    Cue("abstract", lambda r: terms.ABSTRACT.found(r.front) > 0, "an abstract", "no abstract"),
    Cue("keywords", lambda r: terms.KEYWORDS.found(r.front) > 0, "keywords"),
    Cue(
        "affiliation",
        lambda r: plenty(terms.INSTITUTION.found(r.front), 2),
        "an affiliation",
        "no affiliation",
    ),
    Cue("email", lambda r: bool(EMAIL.search(r.opening)), "an e-mail address", worded=False),
    Cue(
        "publication",
        lambda r: plenty(terms.PUBLICATION.found(r.front), 4),
        "publication details",
        "no publication details",
    ),
    Cue(
        "thesis",
        lambda r: plenty(terms.THESIS_OR_REPORT.found(r.front), 2),
        "the title page of a thesis or report",
    ),
    Cue("introduction", lambda r: terms.INTRODUCTION.found(r.headings) > 0, "an introduction"),
    Cue(
        "findings",
        lambda r: plenty(terms.FINDINGS.found(r.headings), 3),
        "sections on methods or results",
        "no sections on methods or results",
    ),
    Cue(
        "conclusion",
        lambda r: terms.CONCLUSION.found(r.headings) > 0,
        "a conclusion",
        "no conclusion",
    ),
    Cue("thanks", lambda r: terms.THANKS.found(r.headings) > 0, "acknowledgements"),
    Cue("bibliography", lambda r: terms.BIBLIOGRAPHY.found(r.headings) > 0, "a bibliography"),
    Cue(
        "own_work",
        lambda r: plenty(terms.OWN_WORK.found(r.body), 3),
        "an account of the authors' own work",
        "no account of original work",
    ),
    Cue(
        "argument",
        lambda r: plenty(terms.ARGUMENT.found(r.body), 8),
        "scholarly wording",
        "little scholarly wording",
    ),
    Cue("venues", lambda r: plenty(terms.CITED_VENUE.found(r.body), 5), "cited venues"),
    Cue(
        "entries",
        lambda r: plenty(r.shapes.years_near_names(), 12),
        "reference entries",
        "few or no references",
        worded=False,
    ),
    Cue(
        "page_ranges",
        lambda r: plenty(r.shapes.years_near_pages(), 8),
        "references with page numbers",
        worded=False,
    ),
    Cue(
        "callouts",
        lambda r: plenty(max(r.shapes.numbered_callouts(), r.shapes.author_year_callouts()), 12),
        "citations in the text",
        "few or no citations in the text",
        worded=False,
    ),
    Cue(
        "prose_share",
        lambda r: ramp(r.prose / r.shapes.size, 0.3, 0.8),
        "mostly running text",
        "much that is not running text",
        worded=False,
    ),
    Cue(
        "prose_length",
        lambda r: ramp(math.log1p(r.prose), math.log(1_500), math.log(15_000)),
        "sustained prose",
        "little prose",
        worded=False,
    ),
)

AGAINST = (
    Cue("landscape", lambda r: ramp(r.look.landscape_share, 0.5, 1), "wide pages", worded=False),
    Cue("large_type", lambda r: ramp(r.look.type_size, 0.019, 0.03), "large type", worded=False),
    Cue(
        "poster_size",
        # Some scans of papers have huge pages too, but more than one.
        lambda r: ramp(r.look.longer_side, 1_200, 1_600) * (r.look.pages == 1),
        "a single poster-sized page",
        worded=False,
    ),
    Cue(
        "sparse",
        lambda r: ramp(r.look.characters_per_page, 1_300, 500),
        "little text on a page",
        worded=False,
    ),
    Cue(
        "code",
        # A page wholly in such type is a typescript or an OCR layer, not a listing.
        lambda r: ramp(min(r.look.monospaced_share, 0.8 - r.look.monospaced_share), 0.02, 0.15),
        "much program code",
        worded=False,
    ),
    Cue("bullets", lambda r: ramp(r.shapes.bullet_share(), 0.02, 0.1), "bullets", worded=False),
    Cue(
        "course_title",
        lambda r: terms.COURSE_TITLE.found(r.title) > terms.LECTURE_SERIES.found(r.title),
        "the heading of course material",
    ),
    Cue(
        "other_title",
        lambda r: terms.OTHER_TITLE.found(r.title) > 0,
        "the heading of a manual, form or notice",
    ),
    Cue("teaching", lambda r: ramp(terms.TEACHING.found(r.body), 0, 4), "classroom wording"),
    Cue("cv_title", lambda r: terms.CV_TITLE.found(r.title) > 0, "the heading of a CV"),
    Cue(
        "dated_posts",
        lambda r: ramp(len(YEARS_SERVED.findall(r.opening)), 1, 6),
        "a list of dated posts",
        worded=False,
    ),
    Cue("career", lambda r: ramp(terms.CAREER.found(r.headings), 1, 4), "the sections of a CV"),
    Cue("reader", lambda r: plenty(terms.READER.rate(r.body), 8), "text that addresses the reader"),
    Cue(
        "software_use",
        lambda r: ramp(terms.SOFTWARE_USE.found(r.body), 2, 9),
        "directions for using software",
    ),
)

CUES = FOR_A_PAPER + AGAINST


def measure(excerpt: Excerpt) -> list[float]:
    """The value of each of `CUES`."""
    reading = Reading(excerpt)
    return [float(cue.value(reading)) for cue in CUES]

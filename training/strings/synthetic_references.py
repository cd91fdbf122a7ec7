"""Prints bibliographic records in randomly assembled styles, keeping each field's label."""

import re
from collections.abc import Iterator, Sequence
from random import Random

from . import styles
from .examples import OTHER, Example, Pieces
from .labelled_references import reference_example, source_key
from .works import Name, Work, topics

_LABELS = {
    **dict.fromkeys(("year", "month", "day"), "date"),
    **dict.fromkeys(("edition", "status", "available", "accessed", "version", "remark"), "note"),
    **dict.fromkeys(("url", "doi", "pmid", "arxiv", "abs", "tag", "count"), OTHER),
    "school": "publisher",
    "archive": "journal",
    "article": "pages",
    "numbered": "pages",
    "online": "note",
}
# The chance that a field which a style may print is known.
_KNOWN = {"issue": 0.6, "pages": 0.9, "month": 0.3, "edition": 0.25, "editor": 0.5, "place": 0.55}
_KNOWN |= {"publisher": 0.6, "series": 0.6, "available": 0.6, "accessed": 0.5, "version": 0.4}
_MONTHS = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
]
_SMALL_WORDS = {"of", "the", "on", "and", "in", "for", "a", "an", "to", "with", "de", "&"}
_OPTIONAL = re.compile(r"<([^<>]*)>")
_FIELD = re.compile(r"\{(\w+)\}")


def initials(given: str) -> dict[str, str]:
    """The ways to shorten given names: `bare` (AB), `dotted` (A.B.) and `spaced` (A. B.)."""
    words = re.findall(r"[^\s.]+", given.replace(".-", "-"))
    words = [w for word in words for w in (word if word.isupper() and word.isalpha() else [word])]
    letters = ["-".join(f"{part[0]}." for part in word.split("-") if part) for word in words]
    dotted = "".join(letters)
    return {"bare": re.sub(r"[.-]", "", dotted), "dotted": dotted, "spaced": " ".join(letters)}


class ReferencePrinter:
    def __init__(self, works: Sequence[Work], random: Random) -> None:
        self._random = random
        self._works = works
        self._pool = {
            label: [work.fields[label] for work in works if label in work.fields]
            for label in ("journal", "publisher", "place", "series")
        }
        self._schools = [p for p in self._pool["publisher"] if re.search("Univ(?!.*Press)", p)]
        self._topics = topics(works)

    def examples(self, works: Sequence[Work]) -> Iterator[Example]:
        for work in works:
            yield reference_example(source_key(work.fields["title"]), self._print(work))

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability

    def _print(self, work: Work) -> Pieces:
        choose = self._random.choice
        values = self._numbers() | self._phrases() | work.fields
        values["title"] = self._title(values["title"])
        tails = self._genre(work, values)
        form = choose(styles.NAME_FORMS)
        is_group = self._chance(0.4 if tails is styles.WEB_PAGES else 0.03)
        values["author"] = self._group() if is_group else self._names(work.authors, form)
        values["editor"] = self._names(work.editors or choose(self._works).authors[:3], form)
        for label in ("publisher", "place", "series"):
            values.setdefault(label, choose(self._pool[label]))
        if tails is styles.CHAPTERS and "series" not in work.fields and self._chance(0.9):
            del values["series"], values["volume"]
        head, separator = choose(styles.HEADS)
        if tails is styles.WEB_PAGES and "year" not in head and self._chance(0.3):
            head = "{title}" + separator
        elif tails is styles.ARTICLES and self._chance(0.14):
            head = choose((head, "{author}, "))
            del values["title"]
        elif tails is styles.BOOKS and self._chance(0.15):
            values["author"] += choose((", editors", " (Eds.)", ", eds", " (ed.)"))
        pattern = head + choose(tails["year" not in head]).replace("|", separator)
        pattern += choose(styles.ENDINGS)
        known = {name for name in values if self._chance(_KNOWN.get(name, 1))}
        pattern = _OPTIONAL.sub(
            lambda match: match[1] if known.issuperset(_FIELD.findall(match[1])) else "", pattern
        )
        return self._filled(pattern, values)

    def _filled(self, pattern: str, values: dict[str, str]) -> Pieces:
        pieces: Pieces = []
        for index, part in enumerate(_FIELD.split(pattern)):
            if index % 2:
                pieces.append((_LABELS.get(part, part), values[part]))
                continue
            label, text = pieces[-1] if pieces else ("", "")
            if text.endswith((".", "?", "!")):
                part = part.removeprefix(".")
            elif label == "author" and part == ", " and self._chance(0.05):
                part = " "
            pieces.append(("issue" if "Suppl" in part else OTHER, part))
        for index in range(1, len(pieces)):
            if "Suppl" in pieces[index - 1][1] and pieces[index][0] == "date":
                pieces[index] = ("issue", pieces[index][1])
        return pieces

    def _genre(self, work: Work, values: dict[str, str]) -> tuple[list[str], list[str]]:
        """Choose what kind of work to print this as, and fill in its venue."""
        roll = self._random.random()
        if "journal" in work.fields and roll < 0.72:
            values["journal"] = self._journal(values["journal"])
            values["journal"] += self._random.choice(styles.JOURNAL_ENDINGS) * self._chance(0.07)
            return styles.ARTICLES
        if "booktitle" in work.fields and roll < 0.75:
            return styles.CHAPTERS
        if not {"journal", "booktitle"} & set(work.fields) and "publisher" in work.fields:
            return styles.BOOKS if roll < 0.75 else styles.REPORTS
        tails = self._random.choices(
            (styles.CHAPTERS, styles.PREPRINTS, styles.WEB_PAGES, styles.REPORTS), (10, 3, 4, 1)
        )[0]
        values["booktitle"] = self._meeting(values["year"][:4])
        if tails is styles.CHAPTERS:
            values["publisher"] = self._random.choice(styles.MEETING_PUBLISHERS)
        if tails is styles.WEB_PAGES and self._chance(0.5):
            values["title"] = " ".join(values["title"].split()[: self._random.randint(1, 4)])
        return tails

    def _title(self, title: str) -> str:
        roll = self._random.random()
        if roll < 0.3:
            return re.sub(r"(?<=[^:.?] )[A-Z](?=[a-z])", lambda match: match[0].lower(), title)
        if roll < 0.42:
            words = title.split()
            return " ".join(w if w in _SMALL_WORDS else w[0].upper() + w[1:] for w in words)
        if roll < 0.47:
            return title.replace(": ", self._random.choice((". ", " - ", "? ", ", ")), 1)
        if roll < 0.485:
            year = self._random.randint(1980, 2025)
            return title + self._random.choice((f", {year}", f" {year}", f", {year}–{year + 4}"))
        return title.upper() if roll < 0.49 else title

    def _journal(self, name: str) -> str:
        roll = self._random.random()
        words = name.split()
        if roll < 0.5 or len(words) == 1:
            return name.capitalize() if roll < 0.06 else name
        stop = "." if roll < 0.77 else ""
        short = []
        for word in words:
            stem = re.match(r"J(?=ournal)|[A-Z][a-z]{1,3}?[^aeiouy\W]+(?=[a-z]{3})", word)
            if word not in _SMALL_WORDS:
                known_short = (
                    len(word) < 6 and word.istitle() and word.isalpha() and " of " not in name
                )
                short.append(stem[0] + stop if stem else word + stop * known_short)
        return " ".join(short if stop else (word.rstrip(".") for word in short)) or name

    def _acronym(self) -> str:
        if self._chance(0.5):
            return self._random.choice(styles.MEETINGS)
        return "".join(self._random.choices("ACDEIMLPSTW", k=self._random.randint(3, 5)))

    def _meeting(self, year: str) -> str:
        choose = self._random.choice
        return choose(styles.MEETING_FORMS).format(
            short=self._acronym(),
            long=f"{choose(styles.MEETING_KINDS)} {choose(self._topics)}",
            year=year,
            yy=year[2:],
            nth=choose((f"{self._random.randint(4, 50)}th", "2nd", "31st", "Third", "Tenth")),
        )

    def _group(self) -> str:
        choose = self._random.choice
        return choose(styles.GROUP_FORMS).format(
            topic=choose(self._topics),
            short=self._acronym(),
            surname=choose(self._works).authors[0][1],
        )

    def _names(self, names: Sequence[Name], form: tuple[str, str, str]) -> str:
        first, later, separator = form
        limit = self._random.choice((1, 3, 3, 6, 6, 10, 10, 10))
        printed = [
            (later if index else first).format(
                given=given, surname=surname, capitals=surname.upper(), **initials(given)
            )
            for index, (given, surname) in enumerate(names[:limit])
        ]
        if len(names) > limit and self._chance(0.06):
            return f"{separator.join(printed)}, et al{self._random.choice(';,')} {self._group()}"
        if len(names) > limit:
            return separator.join(printed) + self._random.choice((" et al.", ", et al.", " et al"))
        if self._chance(0.03):
            printed.append(self._group())
        if len(printed) == 1 or self._chance(0.9 if "bare" in first else 0.25):
            return separator.join(printed)
        last = self._random.choice((" and ", " and ", ", and ", ", and ", " & ", ", & "))
        return separator.join(printed[:-1]) + last + printed[-1]

    def _numbers(self) -> dict[str, str]:
        number, choose = self._random.randint, self._random.choice
        first = number(1, choose((30, 300, 999, 2500, 12000)))
        last = str(first + number(1, 25))
        if self._chance(0.2) and len(last) > 2:
            last = last[-choose((1, 2)) :]
        prefix = choose("SeRDH") if self._chance(0.04) else ""
        pages = f"{prefix}{first}{choose('–-')}{prefix}{last}"
        if self._chance(0.2):
            long = number(10000, 1099999)
            pages = choose((f"e{long}", f"e{first}", str(first), str(first), str(long)))
        issue = number(1, choose((4, 12, 12, 52)))
        return {
            "year": str(number(choose((1950, 1990, 2005)), 2029))
            + choose("ab") * self._chance(0.04),
            "month": choose(_MONTHS)[: choose((3, 9))],
            "day": str(number(1, 28)),
            "volume": str(number(1, choose((20, 20, 60, 60, 150, 600, 600, 2100, 9000)))),
            "issue": choose([str(issue)] * 20 + [f"{issue}–{issue + 1}", "Suppl 1", "Pt 2"]),
            "pages": pages,
            "article": str(number(1, choose((30, 999, 999999)))),
            "count": str(number(8, 400)),
        }

    def _phrases(self) -> dict[str, str]:
        number, choose = self._random.randint, self._random.choice
        day, month, year = number(1, 28), choose(_MONTHS), number(2000, 2029)
        date = choose(
            (
                f"{day} {month} {year}",
                f"{month} {day}, {year}",
                f"{year} {month[:3]} {day}",
                f"{year}-0{number(1, 9)}-{day:02}",
                f"{day}/{number(1, 12)}/{year}",
            )
        )
        phrases = {
            name: choose(options.split("|")).replace("#", str(number(1, 999))).replace("@", date)
            for name, options in styles.PHRASES.items()
        }
        # The model sees only the kind of a link, never its letters.
        return phrases | {
            "school": choose(self._schools),
            "url": "https://example.org/a",
            "doi": choose(("doi:10.1000/a1", "https://doi.org/10.1000/a1")),
            "pmid": "PMID: 1234567",
            "arxiv": "arXiv:2001.00001",
            "abs": "abs/2001.00001",
        }

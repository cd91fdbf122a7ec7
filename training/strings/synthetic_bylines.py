"""Prints made-up bylines in many styles, keeping the label of each part."""

from collections.abc import Sequence
from random import Random

from .examples import OTHER, Pieces
from .styles import GROUP_FORMS, MEETINGS
from .synthetic_references import initials
from .works import Name

# Between two names, what may stand before the last instead, and how common the style is.
_SEPARATORS = [
    (", ", (", ", ", and ", " and ", " and ", " & ", " et ", " y ", " und ", " e "), 12),
    ("\n", ("\n",), 3),
    (" ", (" ", " ", " ", " and "), 2),
    ("; ", ("; ", "; and "), 1),
    (" · ", (" · ",), 1),
    (" | ", (" | ",), 0.5),
    (" and ", (" and ",), 0.5),
]
_DEGREES = [
    "MD",
    "MD",
    "MD",
    "PhD",
    "PhD",
    "PhD",
    "MSc",
    "M.D.",
    "Ph.D.",
    "MPH",
    "MS",
    "BSc",
    "RN",
    "DDS",
    "MBBS",
    "FRCP",
    "DVM",
    "PharmD",
    "MA",
    "BS",
    "BA",
    "MM",
    "MB",
    "M.Sc.",
    "DrPH",
    "FACS",
    "MBA",
    "DO",
    "Prof",
    "DPhil",
    "MDS",
    "MBChB",
    "ScD",
    "BDS",
    "FRCS",
    "MHS",
    "PT",
    "RD",
]
_MEMBERSHIPS = ("Member", "Senior Member", "Fellow", "Student Member", "Graduate Student Member")
_OPENINGS = ("by ", "By ", "Authors: ", "Author: ", "Dr. ", "Prof. Dr. ", "par ", "Presented by\n")
_ROLES = ("Chair", "Advisor", "Faculty Mentor", "Corresponding Author", "Editor", "Supervisor")
_STRAYS = [
    "Department of {topic}",
    "University of {surname}",
    "{surname} University",
    "{surname} Inc.",
    "{topic}",
    "{surname} Institute of Technology",
    "{short} Research",
    "School of {topic}",
    "Corresponding author",
    "Abstract",
    "ORCID",
    "Email:",
    "Equal contribution",
    "Original Article",
    "(Eds.)",
    "et al.",
    "{topic} Laboratory",
    "{surname}, USA",
    "{surname}, Germany",
    "Received January",
    "Google",
    "Microsoft Research",
    "ID",
    "iD",
    "{surname}, NY, USA",
    "{surname}, CA",
    "Mountain View",
    "New York",
    "San Francisco, CA",
    "{surname}, UK",
    "{short} {topic} Consulting",
    "{surname} College",
    "Universität {surname}",
    "Université de {surname}",
    "{surname} Street, {surname}",
    "Beijing, China",
    "Tokyo, Japan",
    "Paris, France",
]
_GROUPS = [
    *(form for form in GROUP_FORMS if form.endswith(("Group", "Consortium", "Team", "oration"))),
    "{short} Study Group",
    "{short} Investigators",
    "{topic} Network",
    "{topic} Initiative",
    "{short} Collaborators",
]
_GROUP_LEADS = (", and the ", ", for the ", " on behalf of the ", "; for the ", ", ", " and ")


class BylinePrinter:
    def __init__(self, names: Sequence[Name], topics: Sequence[str], random: Random) -> None:
        self._names, self._topics, self._random = names, topics, random

    def byline(self) -> Pieces:
        random = self._random
        between, lasts, _ = random.choices(_SEPARATORS, [s[2] for s in _SEPARATORS])[0]
        count = random.choice((1, 2, 2, 3, 3, 4, 5, 6, 8))
        form = random.choices(
            ("full", "spaced", "dotted", "bare-first", "bare-last", "inverted", "surname-first"),
            (30, 3, 2, 1, 2, between in ("; ", "\n") and 5, 1),
        )[0]
        capitals = random.choices(("", "all", "surname"), (16, 3, 1))[0]
        if form == "surname-first":
            capitals = "surname"
        marker = random.choice(("", "", "†", "†", "†", " †", "†,†", " † †", "† a", " a,b"))
        titles = random.choices(("", "degrees", "membership"), (16, 3, 1))[0]
        marker_after_comma = between == ", " and random.random() < 0.15
        has_strays = random.random() < (0.25 if between == "\n" else 0.02)

        pieces = [(OTHER, random.choice(_OPENINGS))] if random.random() < 0.04 else []
        for index in range(count):
            pieces += self._name(form, capitals)
            after = self._titles(titles) if between != " " else ""
            separator = ([between] * (count - 2) + [random.choice(lasts)])[min(index, count - 2)]
            mark = marker if random.random() < 0.9 else random.choice(("", "†"))
            if index == count - 1:
                after += mark
            elif has_strays and random.random() < 0.5:
                after += f"{mark}{between}{self._filled(_STRAYS)}{between}"
            elif marker_after_comma and separator[0] == ",":
                after += f",{mark}{separator[1:]}"
            else:
                after += mark + separator
            pieces.append((OTHER, after.upper() if capitals == "all" and index % 2 else after))
        if random.random() < 0.05:
            pieces += [(OTHER, random.choice(_GROUP_LEADS)), ("group", self._filled(_GROUPS))]
        elif random.random() < 0.06:
            pieces.append((OTHER, "\n" + self._filled(_STRAYS)))
        return pieces if between == "\n" else self._wrapped(pieces, between != " ")

    def _name(self, form: str, capitals: str) -> Pieces:
        given, surname = self._random.choice(self._names)
        roll = self._random.random()
        other_given, other_surname = self._random.choice(self._names)
        if roll < 0.05:
            given += " " + self._random.choice((other_given, other_surname))
        elif roll < 0.065:
            particle = self._random.choice(("de", "da", "dos", "van", "van der", "von", "El"))
            given, surname = f"{given} {other_surname}", f"{particle} {surname}"
        elif roll < 0.075:
            given += f" {self._random.choice(('de', 'do'))} {initials(other_given)['spaced']}"
        elif roll < 0.085:
            given = f"{other_given[0]}. {given}"
        short = initials(given)
        if form == "full" and self._random.random() < 0.1:
            given = given.replace(".", "")
        given = short.get(form.partition("-")[0], given)
        given = given.upper() if capitals == "all" else given
        surname = surname.upper() if capitals else surname
        if form in ("bare-last", "surname-first", "inverted"):
            gap = ", " if form == "inverted" else " "
            return [("^surname", surname), (OTHER, gap), ("given", given)]
        pieces = [("^given", given), (OTHER, " "), ("surname", surname)]
        if self._random.random() < 0.01:
            gap, suffix = self._random.choice(((" ", "Jr."), (", ", "Jr."), (" ", "III")))
            pieces += [(OTHER, gap), ("suffix", suffix)]
        return pieces

    def _titles(self, kind: str) -> str:
        random = self._random
        if kind == "degrees":
            degrees = random.sample(_DEGREES, random.choice((1, 1, 2, 3)))
            return random.choice((", ", ", ", " ")) + ", ".join(degrees)
        if kind == "membership" and random.random() < 0.7:
            return f", {random.choice(_MEMBERSHIPS)}, IEEE"
        return f" ({random.choice(_ROLES)})" if random.random() < 0.005 else ""

    def _filled(self, forms: Sequence[str]) -> str:
        choose = self._random.choice
        return choose(forms).format(
            topic=choose(self._topics), short=choose(MEETINGS), surname=choose(self._names)[1]
        )

    def _wrapped(self, pieces: Pieces, inside_names: bool) -> Pieces:
        """The pieces broken into lines, in half of the bylines only between names."""
        width = self._random.randint(45, 110)
        anywhere = inside_names and self._random.random() < 0.5
        wrapped, used = [], 0
        for label, text in pieces:
            used += len(text)
            if used > width and label == "^given" and " " in text and anywhere:
                text, used = text.replace(" ", "\n", 1), 0
            elif used > width and label == OTHER and text[-1:] == " " and (anywhere or text != " "):
                text, used = text[:-1] + "\n", 0
            wrapped.append((label, text))
        return wrapped

"""Bylines: who wrote the paper, where they work and how to reach them."""

from itertools import product

import paper_content as content
from paper_builder import BYLINE, MAIL, NAMES, ONE_COLUMN, PLACE, Paper, grid
from paper_content import EASTMERE, NORRVIK
from paper_reading import assert_usual_header, read
from paper_styles import listed
from paper_type import Style

GIVEN = "Ada Bruno Chiara Dmitri Elif Farid Greta Hiro Imani Jonas Kavya Lars Mina Noor Oscar"
SURNAMES = (
    "Aldana Brekke Chaudry Dufresne Eklund Fontaine Gallego Hartig Ishikawa Jovanovic Kimani "
    "Lombardi Moreau Nakagawa Osei Pereira"
)
CROWD = [(given, surname) for surname, given in product(SURNAMES.split(), GIVEN.split())]
PLACES = [
    EASTMERE,
    NORRVIK,
    "School of Informatics, Carrow University, Norwich, United Kingdom",
    "Institute for Data Science, University of Valdoro, Turin, Italy",
    "National Library of Westmark, Wellington, New Zealand",
    "Department of Statistics, Lakeshore State University, Duluth, MN, USA",
    "Faculty of Engineering, Minato University, Kobe, Japan",
    "Centre for Digital Heritage, University of Almarosa, Seville, Spain",
    "Department of Physics, Rheinau Technical University, Mainz, Germany",
    "Laboratory of Information Systems, University of Serra Alta, Campinas, Brazil",
    "School of Computing, Kestrel Bay University, Perth, Australia",
    "Department of Mathematics, University of Tamale Hills, Accra, Ghana",
]
MARKS = {
    ("Helena", "Marwick"): "1,2,3,*",
    ("Tobias", "Oyelaran"): "2,12",
    ("Mei", "Takemura"): "4,5,6,7,†",
    ("Farid", "Dufresne"): "1,8,†",
    ("Greta", "Kimani"): "9,10,11",
    ("Oscar", "Pereira"): "12",
}
PARTICLES = [
    ("Pieter", "van der Molen"),
    ("Inés", "de la Fuente"),
    ("Konrad", "von Ahlen"),
    ("Rafael", "dos Santos"),
    ("Jean-Luc", "Le Gall"),
    ("Siobhan", "O’Rourke"),
]
CELLS = [
    ("Helena Marwick", "University of Eastmere", "Halifax, Canada", "hm@example.org"),
    ("Tobias Oyelaran", "Norrvik Institute of Technology", "Uppsala, Sweden", "tobi@example.org"),
    ("Mei Takemura", "Minato University", "Kobe, Japan", "mei@example.org"),
    ("Farid Dufresne", "Carrow University", "Norwich, United Kingdom", "fd21@example.org"),
    ("Greta Kimani", "University of Valdoro", "Turin, Italy", "kimani@example.org"),
    ("Oscar Pereira", "Kestrel Bay University", "Perth, Australia", "oscar@example.org"),
]
COMPANIES = ["Brightwell Labs", "Quillon", "Harbor Peak Systems, Inc."]
GROUP = "Archive Reliability Consortium"

CONSORTIUM = Paper(
    byline=[(BYLINE[0][0].replace(" and", ",") + f" and the {GROUP}", NAMES), *BYLINE[1:]]
)
CROWDED = Paper(
    byline=[
        (
            ", ".join(f"{g}~{s}<sup>{n % 12 + 1}</sup>" for n, (g, s) in enumerate(CROWD)),
            Style(9, align="center", spacing=1.3, after=8),
        ),
        *((f"<sup>{n}</sup>{text}", Style(8, "i", "center")) for n, text in enumerate(PLACES, 1)),
    ]
)
WITH_PARTICLES = Paper(
    ONE_COLUMN,
    byline=[
        (listed([" ".join(name).replace(" ", "~") for name in PARTICLES]), NAMES),
        (EASTMERE, PLACE),
    ],
)
GRID = Paper(byline=grid(CELLS[:3], CELLS[3:]))
BRACES = Paper(
    byline=[
        ("Helena Marwick, Tobias Oyelaran and Mei Takemura", NAMES),
        (EASTMERE, PLACE),
        ("<tt>{hmarwick, tobias, mei.takemura}@cs.example.org</tt>", MAIL),
    ]
)
MANY_MARKS = Paper(
    ONE_COLUMN,
    byline=[
        (", ".join(f"{g}~{s}<sup>{marks}</sup>" for (g, s), marks in MARKS.items()), NAMES),
        (
            " ".join(f"<sup>{n}</sup>{text}." for n, text in enumerate(PLACES, 1)),
            Style(8.5, align="left", after=3),
        ),
        ("<sup>†</sup>These authors contributed equally.", Style(8.5)),
        ("<sup>*</sup>Corresponding author: marwick@example.org", Style(8.5)),
    ],
)
INDUSTRY = Paper(
    byline=grid([(" ".join(name), at) for name, at in zip(content.AUTHORS, COMPANIES, strict=True)])
)


def test_consortium_is_a_group_and_not_a_person():
    *people, group = read(CONSORTIUM).authors

    assert people == content.AUTHORS
    assert group in (GROUP, f"the {GROUP}")


def test_hundreds_of_authors():
    reading = read(CROWDED)

    assert reading.authors == CROWD
    assert reading.affiliations == [[PLACES[n % 12]] for n in range(len(CROWD))]
    assert reading.header.abstract == content.ABSTRACT


def test_particles_belong_to_the_surname():
    reading = read(WITH_PARTICLES)

    assert reading.authors == PARTICLES
    assert reading.affiliations == [[EASTMERE]] * len(PARTICLES)


def test_authors_in_a_grid_keep_their_own_details():
    reading = read(GRID)

    assert reading.authors == [tuple(cell[0].split()) for cell in CELLS]
    assert reading.emails == [cell[3] for cell in CELLS]
    assert [
        [(place.institutions, f"{place.city}, {place.country}") for place in author.affiliations]
        for author in reading.header.authors
    ] == [[([cell[1]], cell[2])] for cell in CELLS]


def test_addresses_in_braces_share_their_domain():
    reading = read(BRACES)

    assert_usual_header(reading)
    assert reading.emails == [f"{n}@cs.example.org" for n in ("hmarwick", "tobias", "mei.takemura")]


def test_many_marks_lead_to_their_affiliations():
    reading = read(MANY_MARKS)

    assert reading.authors == list(MARKS)
    assert [[raw.rstrip(".") for raw in places] for places in reading.affiliations] == [
        [PLACES[int(mark) - 1] for mark in marks.split(",") if mark.isdigit()]
        for marks in MARKS.values()
    ]
    assert reading.emails == ["marwick@example.org", *[None] * 5]


def test_company_under_each_name_is_not_an_author():
    reading = read(INDUSTRY)

    assert_usual_header(reading)
    assert [[raw.rstrip(".") for raw in places] for places in reading.affiliations] == [
        [company.rstrip(".")] for company in COMPANIES
    ]

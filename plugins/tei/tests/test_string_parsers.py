"""The reference, byline and affiliation parsers. All people and works here are invented."""

from random import Random

import pytest
from csx_tei.parsing import parse_affiliation, parse_names, parse_references

TITLE = "Sorting pebbles by the sound they make"


def parse(entry):
    return parse_references([entry])[0]


def surnames(people):
    return [person.surname or person.organization for person in people]


@pytest.mark.parametrize(
    "entry",
    [
        f"Varnek AB, de Lorr C. {TITLE}. J Coast Acoust. 2011;14(2):123-9.",
        f"Varnek, A. B., & de Lorr, C. (2011). {TITLE}. J Coast Acoust, 14(2), 123–129.",
        f"A. B. Varnek and C. de Lorr, “{TITLE},” J. Coast. Acoust., vol. 14, no. 2, "
        "pp. 123–129, 2011.",
        f"Varnek, A.B., de Lorr, C.: {TITLE}. J. Coast. Acoust. 14(2), 123–129 (2011)",
        f"Ada B. Varnek and Cleo de Lorr. 2011. {TITLE}. J. Coast. Acoust. 14, 2 (2011), 123–129.",
        f"VARNEK, A. B.; de LORR, C. {TITLE}. J Coast Acoust, v. 14, n. 2, p. 123-129, 2011.",
    ],
)
def test_one_article_in_many_styles(entry):
    found = parse(entry)

    assert surnames(found.authors) == ["Varnek", "de Lorr"]
    assert [person.given[0] for person in found.authors] == ["A", "C"]
    assert (found.title, found.journal.replace(".", "")) == (TITLE, "J Coast Acoust")
    assert (found.year, found.volume, found.issue) == (2011, "14", "2")
    assert (found.first_page, found.last_page, found.raw) == ("123", "129", entry)


def test_paper_in_edited_proceedings():
    found = parse(
        f"Varnek, A.: {TITLE}. In: Olmo, P., Tarsk, R. (eds.) Proceedings of the 4th Workshop on "
        "Beaches. LNCS, vol. 812, pp. 5–17. Springer, Berlin (1999)"
    )

    assert found.booktitle == "Proceedings of the 4th Workshop on Beaches"
    assert surnames(found.editors) == ["Olmo", "Tarsk"]
    assert (found.series, found.publisher, found.place) == ("LNCS", "Springer", "Berlin")


def test_thesis_has_an_institution_and_no_venue():
    found = parse(f"Ada Varnek. {TITLE}. PhD thesis, University of Tarsk, 2003.")

    assert (found.title, found.report_type) == (TITLE, "PhD thesis")
    assert (found.institution, found.journal, found.booktitle) == (
        "University of Tarsk",
        None,
        None,
    )


def test_physics_reference_has_no_title():
    found = parse("A. Varnek and P. Olmo, Phys. Rev. B 71, 045301 (2005).")

    assert (found.title, found.journal) == (None, "Phys. Rev. B")
    assert (found.volume, found.first_page) == ("71", "045301")


def test_dashes_repeat_the_previous_authors():
    first, second = parse_references(
        [f"A. Varnek and P. Olmo, “{TITLE},” Shore, 2001.", "——, “More pebbles,” Shore, 2002."]
    )

    assert second.authors == first.authors
    assert (surnames(second.authors), second.title) == (["Varnek", "Olmo"], "More pebbles")


@pytest.mark.parametrize(
    ("printed", "expected"),
    [
        ("Varnek A Jr, Olmo IV, et al", ["Varnek", "Olmo"]),
        ("Varnek, Ada, Pim Olmo, and Rui Yu", ["Varnek", "Olmo", "Yu"]),
        ("LI X, WU JH", ["Li", "Wu"]),
        ("Varnek A, Olmo P; Pebble Study Group", ["Varnek", "Olmo", "Pebble Study Group"]),
        ("National Institute of Sand and Water", ["National Institute of Sand and Water"]),
    ],
)
def test_author_lists(printed, expected):
    found = parse(f"{printed}. {TITLE}. J Coast Acoust. 2011;14:e1234.")

    assert (surnames(found.authors), found.first_page) == (expected, "e1234")


@pytest.mark.parametrize(
    ("ending", "identifiers", "url"),
    [
        ("doi:10.5555/ shore.2011. 0042.", {"doi": "10.5555/shore.2011.0042"}, None),
        ("https://doi. org/10.5555/S01(11)7-X", {"doi": "10.5555/S01(11)7-X"}, None),
        ("doi: 10.5555/ab1. PMID: 1234567", {"doi": "10.5555/ab1", "pmid": "1234567"}, None),
        ("doi:10.5555/ab1. Epub 2011 May 2.", {"doi": "10.5555/ab1"}, None),
        ("arXiv:1101.00001v2 [cs.SD]", {"arxiv": "1101.00001v2"}, None),
        (
            "(http://example.org/a- b/c.pdf). Accessed 2 May 2020",
            {},
            "http://example.org/a-b/c.pdf",
        ),
    ],
)
def test_links_are_mended_and_end_where_they_should(ending, identifiers, url):
    found = parse(f"Varnek A. {TITLE}. Shore. 2011;14:1-9. {ending}")

    assert (found.identifiers, found.url, found.year) == (identifiers, url, 2011)


def test_prose_gets_less_confidence_than_a_reference():
    good = parse(f"Varnek AB, Olmo P. {TITLE}. J Coast Acoust. 2011;14(2):123-9.")
    bad = parse("see Table 3, where 12 of 40, in Tarsk; were not 7 (left) Olmo and so")

    assert bad.confidence < 0.8 < good.confidence


@pytest.mark.parametrize(
    "byline",
    [
        "Ada Varnek†, Peter van Olmo† and Maria Tarsk†",
        "ADA VARNEK, PETER VAN OLMO, AND MARIA TARSK",
        "Ada Varnek, MD, PhD†, Peter van Olmo, MSc†, Maria Tarsk, MD†",
        "Ada Varnek, Senior Member, IEEE, Peter van Olmo, and Maria Tarsk, Fellow, IEEE",
        "Ada Varnek† Peter van Olmo† Maria Tarsk†",
        "Ada Varnek\nPeter van Olmo\nMaria Tarsk",
        "Ada Varnek1,2*, Peter van Olmo2 & Maria\nTarsk3",
        "Ada Varnek\nada@example.org\nPeter van Olmo\nUniversity of Lorr\nMaria Tarsk",
    ],
)
def test_one_byline_in_many_styles(byline):
    found = parse_names(byline)

    assert [person.given for person, _, _ in found] == ["Ada", "Peter", "Maria"]
    assert [person.surname.lower() for person, _, _ in found] == ["varnek", "van olmo", "tarsk"]
    assert [byline[start:end].lower().split() for _, start, end in found] == [
        ["ada", "varnek"],
        ["peter", "van", "olmo"],
        ["maria", "tarsk"],
    ]


def test_surnames_before_initials_and_a_consortium():
    found = [name[0] for name in parse_names("Varnek AB†, Olmo P†, for the PEBBLE Study Group")]

    assert surnames(found) == ["Varnek", "Olmo", "PEBBLE Study Group"]
    assert found[0].given == "AB"


def test_hundreds_of_authors():
    assert len(parse_names(", ".join(["A. Varnek†", "Peter Olmo†"] * 400))) == 800


def test_affiliation_parts():
    found = parse_affiliation("Department of Geology, University of Tarsk, 40210 Lorrheim, Germany")

    assert found.departments == ["Department of Geology"]
    assert found.institutions == ["University of Tarsk"]
    assert (found.post_code, found.city, found.country) == ("40210", "Lorrheim", "Germany")


def test_any_string_is_parsed_within_its_bounds():
    random = Random(1)
    words = [
        "Varnek",
        "A.",
        "AB",
        "van",
        "Jr",
        "II",
        "and",
        "&",
        "et",
        "al",
        "2011",
        "1-9",
        "In",
        "eds",
        "http://",
        "doi:",
        "10.5555/",
        "王",
        "İ",
        "ß",
    ]
    pieces = [*words, *' ,.;:()[]"“”—-_†@\n\0\u0301\ud800', " ", " ", ", ", ". "]
    for _ in range(1500):
        text = "".join(random.choices(pieces, k=random.randrange(25)))

        reference = parse(text)
        assert reference.raw == text
        assert 0 <= reference.confidence <= 1
        assert parse_affiliation(text).raw == text
        edges = [edge for _, start, end in parse_names(text) for edge in (start, end)]
        assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])

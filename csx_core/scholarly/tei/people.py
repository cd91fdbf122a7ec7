"""Authors, editors and affiliations."""

from msgspec.structs import asdict

from ..records import Affiliation, Author, Person
from .coords import parse_coords
from .elements import Element, find_all, local_name, text_at, text_of
from .identifiers import add_identifier

ADDRESS_FIELDS = {
    "addrLine": "street",
    "postCode": "post_code",
    "settlement": "city",
    "region": "region",
    "country": "country",
}


def _read_name(name: Element) -> Person | None:
    """A name that is not divided into parts is kept whole, as the surname."""
    if not len(name):
        return Person(surname=whole) if (whole := text_of(name)) else None
    given, surname, suffix = [], [], None
    for part in name:
        if text := text_of(part):
            match local_name(part):
                case "forename":
                    given.append(text)
                case "surname" | "nameLink":
                    surname.append(text)
                case "genName":
                    suffix = text
    if not (given or surname):
        return None
    return Person(given=" ".join(given) or None, surname=" ".join(surname) or None, suffix=suffix)


def read_people(role: Element) -> list[Person]:
    """Those named in an `author` or `editor`: usually one, and none if it holds only a place."""
    if not len(role):
        return [person] if (person := _read_name(role)) else []
    people, groups = [], []
    for child in role:
        name = local_name(child)
        if name == "persName" and (person := _read_name(child)):
            people.append(person)
        elif name == "orgName" and (group := text_of(child)):
            groups.append(Person(organization=group))
    return people or groups


def _printed_affiliation(element: Element) -> str | None:
    """Grobid's raw string, less the mark that ties it to an author."""
    for note in find_all(element, "note"):
        if note.get("type") == "raw_affiliation" and (raw := text_of(note)):
            return raw.removeprefix(text_at(note, "label") or "").strip()
    return None


def _read_affiliation(element: Element) -> Affiliation:
    place = Affiliation(raw="")
    lists = {"department": place.departments, "laboratory": place.laboratories}
    parts = []
    for part in element.iter("{*}orgName", "{*}postBox", *(f"{{*}}{n}" for n in ADDRESS_FIELDS)):
        if text := text_of(part):
            parts.append(text)
            name = local_name(part)
            if name == "orgName":
                lists.get(part.get("type", ""), place.institutions).append(text)
            elif (field := ADDRESS_FIELDS.get(name)) and getattr(place, field) is None:
                setattr(place, field, text)
    place.raw = _printed_affiliation(element) or ", ".join(parts) or text_of(element) or ""
    return place


def read_authors(element: Element) -> list[Author]:
    """Those named in one `author` of the header, with what it says about the first of them."""
    authors = [Author(**asdict(person)) for person in read_people(element)]
    if not authors:
        return []
    identifiers: dict[str, str] = {}
    for idno in find_all(element, "idno"):
        add_identifier(identifiers, idno)
    places = map(_read_affiliation, find_all(element, "affiliation"))
    names = find_all(element, "persName") or find_all(element, "orgName")
    first = authors[0]
    first.affiliations = [place for place in places if place.raw]
    first.email = text_at(element, "email")
    first.orcid = identifiers.get("orcid")
    first.boxes = parse_coords(names[0].get("coords")) if names else []
    return authors

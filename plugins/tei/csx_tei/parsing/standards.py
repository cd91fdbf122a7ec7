"""Reads references in the two national standards that mark their parts outright.

GB/T 7714 ends a title with a code such as `[J]`, and GOST puts `//` before the journal or book.
"""

import re
from collections.abc import Mapping

from csx_core.scholarly.records import Reference

from .name_lists import split_names
from .people import unspaced_name

_NAMES_END = re.compile(r"(?<![A-Z])[.．] ?|(?<=[A-Z])\. ")
_CHINESE = re.compile(
    r"(?P<title>.{2,400}?) ?[\[［](?P<kind>[JMCDRN])(?:/OL)?[\]］] ?(?://|[.．])? ?(?P<rest>.*)"
)
_CHINESE_PLACE = re.compile(
    r"(?P<venue>[^,，]+)[,，] ?(?P<year>\d{4})(?:[,，] ?(?P<volume>\d+))?"
    r" ?(?:[(（](?P<issue>\w+)[)）])?"
    r"(?: ?[:：] ?(?P<first>\d+)(?:[-–~](?P<last>\d+))?)?"
)
_INITIALS = r"(?:[А-ЯЁA-Z]\. ?){1,2}"
# Each name is atomic: its last space matches in two ways, which would double the work per name.
_RUSSIAN = re.compile(
    rf"(?P<names>(?>[\w-]+,? {_INITIALS},? ?){{0,20}})(?P<title>[^/]{{3,400}}?)"
    r"(?: / [^/]{0,300})? // "
    r"(?P<venue>.{2,200}?)[.,] (?:[–—-] )?(?=\d{4}|[ТTV]\.|Vol|№|[А-Я]\w{0,3}\.?[:,])"
)
_RUSSIAN_NUMBERS = {
    "volume": re.compile(r"\b(?:[ТTV]|Vol)\. ?(\d+)"),
    "issue": re.compile(r"(?:№|Вып\.) ?(\d+)"),
    "first_page": re.compile(r"\b[СCP]\. ?(\d+)"),
    "last_page": re.compile(r"\b[СCP]\. ?\d+ ?[–—-] ?(\d+)"),
}


def apply_standard(reference: Reference, text: str, kinds: Mapping[str, str]) -> None:
    """Overrules the learned parse with whatever the entry's own marks settle."""
    if " // " in text and (entry := _RUSSIAN.match(text)):
        reference.title = entry["title"].strip(" .")
        reference.authors = split_names(entry["names"].strip(" ,"), kinds) or reference.authors
        for name, pattern in _RUSSIAN_NUMBERS.items():
            if number := pattern.search(text, entry.end()):
                setattr(reference, name, number[1])
        periodical = reference.volume or reference.issue
        reference.journal = entry["venue"] if periodical else None
        reference.booktitle = None if periodical else entry["venue"]
    end = _NAMES_END.search(text) if "]" in text else None
    if end and (entry := _CHINESE.match(text, end.end())):
        _read_chinese(reference, text[: end.start()], entry)


def _read_chinese(reference: Reference, names: str, entry: re.Match[str]) -> None:
    people = [unspaced_name(name.strip()) for name in re.split("[,，、]", names.rstrip("等,， "))]
    if not all(people):  # in Latin letters, the learned parser reads this style well
        return
    reference.authors = [person for person in people if person]
    reference.title = entry["title"]
    if entry["kind"] in "JN" and (place := _CHINESE_PLACE.match(entry["rest"])):
        reference.journal, reference.booktitle = place["venue"], None
        reference.year = int(place["year"])
        reference.volume, reference.issue = place["volume"], place["issue"]
        reference.first_page, reference.last_page = place["first"], place["last"]

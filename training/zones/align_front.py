"""Finds the known title, authors, affiliations, abstract and keywords among the lines."""

import re

from csx_tei import cues
from csx_tei.zoning import Zone
from rapidfuzz import fuzz

from .labels import Sheet
from .truth import Truth, fold, mask

FRONT_PAGES = 3
WORD = re.compile(r"[^\W\d_]{3,}")
NOT_NAMES = re.compile(
    r"\b(?:and|PhD|MSc|MPH|BSc|IEEE|Member|Senior|Student|Fellow|Prof)\b|\S+@\S+"
)
CONTACT = re.compile(r"(?i)correspond|e-?mail|tel\b|phone|fax|©|citation|to cite|\bdoi\b")


def words_of(text: str) -> list[str]:
    return [fold(word) for word in WORD.findall(text)]


def align_title(sheet: Sheet, title: str) -> int | None:
    """Labels the title and returns its first row. Smaller copies are citations and covers."""
    wanted, candidates = fold(title), []
    for first in range(len(sheet)):
        if sheet.page[first] > FRONT_PAGES:
            break
        for end in range(first + 1, min(first + 9, len(sheet))):
            match = fuzz.ratio("".join(sheet.folded[first:end]), wanted)
            if match >= 85 and sheet.folded[first] and sheet.folded[end - 1]:
                candidates.append((round(sheet.size[first]), match, -first, end))
    if not candidates:
        return None
    *_, first, end = max(candidates)
    for row in range(-first, end):
        sheet.put(row, Zone.TITLE, row == -first)
    return -first


def align_byline(sheet: Sheet, truth: Truth, title: int) -> None:
    authors = truth.gold.get("authors") or []
    names = " ".join(f"{a.get('given', '')} {a.get('surname', '')}" for a in authors)
    known = set(words_of(names))
    # Some proceedings give surnames alone.
    enough = 0.6 if all(a.get("given") for a in authors) else 0.3
    first = None
    for row in [*range(title, len(sheet)), *range(title)]:
        if sheet.page[row] != sheet.page[title] or sheet.zones[row] == mask(Zone.TITLE):
            continue
        words = words_of(NOT_NAMES.sub("", sheet.texts[row]))
        hits = sum(word in known or word[:-1] in known or word[:-2] in known for word in words)
        if not hits or CONTACT.search(sheet.texts[row]):
            continue
        # Some journals print the affiliation after the name, on its line.
        leads = 0 < row - title < 14 and "," in sheet.texts[row] and set(words[:2]) <= known
        if hits >= enough * len(words) or leads:
            first = row if first is None else first
            if abs(sheet.size[row] - sheet.size[first]) < 0.6 and abs(row - first) < 60:
                sheet.put(row, Zone.BYLINE)
        elif not sheet.zones[row] and 0 < row - title < 25:
            sheet.zones[row] = mask(Zone.BYLINE, Zone.AFFILIATION, Zone.ASIDE)


def align_affiliations(sheet: Sheet, truth: Truth, title: int) -> None:
    known = {word for text in truth.affiliations for word in words_of(text)}
    joined = "".join(map(fold, dict.fromkeys(truth.affiliations)))
    share = {}
    for row, text in enumerate(sheet.texts):
        words = words_of(re.sub(r"\S+@\S+|(?i:e-?mail)", "", text))
        free = sheet.zones[row] == 0 or sheet.may_be(row, Zone.ASIDE) or not truth.complete
        on_front = 0 <= sheet.page[row] - sheet.page[title] <= 1
        if words and free and not sheet.may_be(row, Zone.TITLE, Zone.ABSTRACT, Zone.REFERENCE):
            hits = sum(w in known or w[1:] in known or (len(w) > 4 and w in joined) for w in words)
            if hits >= 0.65 * len(words) and sheet.zones[row] != mask(Zone.BYLINE):
                share[row] = hits >= (2 if on_front else 5)
    for row, certain in share.items():
        beside = any(share.get(row + step) for step in (-2, -1, 1))
        if certain or beside:
            opening = row
            while sheet.continues(opening) and row - opening < 6:
                opening -= 1
            contact = any(re.search(r"(?i)orrespond", t) for t in sheet.texts[opening : row + 1])
            sheet.put(row, Zone.AFFILIATION)
            sheet.zones[row] |= mask(Zone.ASIDE) * contact
        elif not sheet.zones[row] and sheet.page[row] == sheet.page[title]:
            sheet.zones[row] = mask(Zone.AFFILIATION, Zone.ASIDE)


def complete_abstracts(sheet: Sheet) -> None:
    """Adds the label and the subheadings, and drops the abstract's sentences met again later."""
    runs: list[list[int]] = []
    for row in sheet.rows_of(Zone.ABSTRACT):
        if runs and row - runs[-1][-1] <= 3 and sheet.starts[row] != 1:
            runs[-1].append(row)
        else:
            runs.append([row])
    for run in runs:
        if len(run) < 3 and len(runs) > 1:
            for row in run:
                sheet.zones[row], sheet.starts[row] = mask(Zone.ABSTRACT, Zone.PARAGRAPH), -1
            continue
        first, opens = run[0], sheet.starts[run[0]]
        for above in (1, 2):
            label = cues.ABSTRACT_LABEL.match(sheet.texts[run[0] - above])
            if label and not sheet.may_be(run[0] - above, Zone.TITLE):
                first, opens = run[0] - above, 1
        for row in range(first, run[-1] + 1):
            if sheet.continues(row) or not sheet.zones[row] or row in run or row == first:
                sheet.put(row, Zone.ABSTRACT, opens if row == first else 0)


def align_keywords(sheet: Sheet, truth: Truth, title: int) -> None:
    known = fold("".join(truth.gold.get("keywords", [])))
    for row in range(len(sheet)):
        label = cues.KEYWORDS_LABEL.match(sheet.texts[row])
        if sheet.page[row] > sheet.page[title] + 1 or not label or sheet.texts[row][0].islower():
            continue
        sheet.put(row, Zone.KEYWORDS, 1)
        alone = label.end() == len(sheet.texts[row])
        for later in range(row + 1, min(row + 12, len(sheet))):
            words = words_of(sheet.texts[later])
            listed = bool(words) and sum(word in known for word in words) >= 0.7 * len(words)
            adjoining = sheet.continues(later) or (alone and later == row + 1)
            if (listed and (adjoining or not sheet.zones[later])) or (alone and later == row + 1):
                sheet.put(later, Zone.KEYWORDS, 0)
            elif adjoining and not sheet.zones[later]:
                sheet.zones[later] = mask(Zone.KEYWORDS, Zone.ASIDE)
                if not known and sheet.texts[later][0].islower():
                    sheet.put(later, Zone.KEYWORDS, 0)
            else:
                break

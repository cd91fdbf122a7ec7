"""Finds known paragraphs, captions, headings and references among the lines."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from csx_tei import cues
from csx_tei.zoning import Zone
from rapidfuzz import fuzz

from .align_front import words_of
from .labels import UNKNOWN_START, Sheet
from .truth import Segment, fold, mask

SHINGLE = 12
MIN_MATCH = 80
MIN_TELLING = 24
NUMBERING = re.compile(r"^\W*(?:\d+(?:\.\d+)*[.)]?|[IVX]+[.)]|[A-Za-z](?:\.\d+)*[.)])(?: \|)? ?")
ENTRY_LABEL = re.compile(r"^\s*(?:\[[^\]]{1,25}\]|\(?\d{1,3}[.)]?)\s*")
CAPTION_LABEL = cues.caption(f"{cues.FIGURE}|{cues.TABLE}")


def align_segments(sheet: Sheet, segments: list[Segment]) -> None:
    index = defaultdict(list)
    for number, segment in enumerate(segments):
        for at in range(len(segment.text) - SHINGLE + 1):
            index[segment.text[at : at + SHINGLE]].append((number, at))
    cursor = None
    for row, line in enumerate(sheet.folded):
        label = CAPTION_LABEL.match(sheet.texts[row])
        line = fold(sheet.texts[row][label.end() :]) if label else line
        if not line:
            continue
        votes = Counter(
            (number, at - offset)
            for offset in range(0, len(line) - SHINGLE + 1, 3)
            for number, at in index.get(line[offset : offset + SHINGLE], [])[:20]
        )
        # A short line may match anywhere by chance, unless it is how a segment begins.
        places = [p for p, _ in votes.most_common(4) if len(line) >= MIN_TELLING or p[1] == 0]
        if cursor and (len(line) > 8 or sheet.continues(row)):
            places.insert(0, cursor)
        if label:
            captions = (n for n, s in enumerate(segments) if s.zones == mask(Zone.CAPTION))
            places[:0] = [(number, 0) for number in captions]
        best, place = 0.0, None
        for number, at in places:
            # A run-in heading or a label comes before the segment's start.
            own = line[max(-at, 0) :]
            known = segments[number].text[max(at - 3, 0) : max(at, 0) + len(own) + 3]
            match = fuzz.partial_ratio(own, known) if len(known) > 0.8 * len(own) else 0
            match += 8 * ((number, at) == cursor) + (at == 0)
            if match > max(best, MIN_MATCH):
                best, place = match, (number, at)
        if place:
            segment, at = segments[place[0]], place[1]
            sheet.zones[row] = segment.zones
            if segment.opens_item:
                sheet.starts[row] = at <= 2 and place != cursor
            cursor = (place[0], at + len(line))
    _drop_echoes(sheet)
    for row, text in enumerate(sheet.texts[:-1]):
        if CAPTION_LABEL.fullmatch(text) and sheet.zones[row + 1] == mask(Zone.CAPTION):
            sheet.put(row, Zone.CAPTION, 1)
            sheet.starts[row + 1] = 0


def _drop_echoes(sheet: Sheet) -> None:
    """Tables and sidebars repeat phrases of the text, but in another size and a line at a time."""
    rows = [row for row in range(len(sheet)) if sheet.may_be(row, Zone.PARAGRAPH)]
    sizes = Counter(round(sheet.size[row]) for row in rows)
    for row in rows:
        alone = not (sheet.may_be(row - 1, Zone.PARAGRAPH) or sheet.may_be(row + 1, Zone.PARAGRAPH))
        if alone and sheet.starts[row] == 0 and sizes[round(sheet.size[row])] < len(rows) / 4:
            sheet.zones[row], sheet.starts[row] = 0, UNKNOWN_START


def align_references(sheet: Sheet, references: list[tuple[str, str]]) -> None:
    """Finds where each entry begins; what lies between two of those belongs to the first."""
    openings = [fold(ENTRY_LABEL.sub("", text)) for text in sheet.texts]
    words = [set(words_of(text)) for text in sheet.texts]
    found: dict[int, tuple[float, int]] = {}
    for number, (beginning, text) in enumerate(references):
        key, known = fold(ENTRY_LABEL.sub("", beginning))[:10], set(words_of(text))
        scores = []
        for row, opening in enumerate(openings):
            if key and (at := opening.find(key, 0, len(key) + 14)) >= 0:
                nearby = set().union(*words[row : row + 3])
                own = len(words[row] & known) / max(len(words[row]), 1)
                scores.append((own + len(nearby & known) / max(len(known), 1) - at / 100, row))
        if scores and max(scores)[0] > 1.05:
            score, row = max(scores)
            found[row] = max(found.get(row, (0, 0)), (score, number))
    rows = sorted(found)
    rows = [r for r in rows if sum(abs(r - other) < 25 for other in rows) >= min(3, len(rows))]
    if not rows:
        return
    size = Counter(round(sheet.size[row]) for row in rows).most_common(1)[0][0]
    all_found = len(rows) == len(references)
    for row, following in pairwise([*rows, len(sheet)]):
        sheet.put(row, Zone.REFERENCE, 1)
        adjacent = all_found or (following in found and found[following][1] == found[row][1] + 1)
        known = set(words_of(references[found[row][1]][1]))
        for later in range(row + 1, min(following, row + 14)):
            fits = len(words[later] & known) > 0.5 * len(words[later])
            attached = sheet.continues(later) and sheet.zones[later - 1] == mask(Zone.REFERENCE)
            if abs(sheet.size[later] - size) < 1.2 and (attached or (fits and later < row + 7)):
                if following in found or fits or not sheet.zones[later]:
                    sheet.put(later, Zone.REFERENCE, 0 if adjacent else UNKNOWN_START)
            elif not sheet.zones[later] and following in found:
                sheet.zones[later] = mask(Zone.REFERENCE, Zone.ASIDE, Zone.FLOAT, Zone.HEADING)
    for row in range(max(rows[0] - 6, 0), rows[0]):
        if cues.BIBLIOGRAPHY_LABEL.fullmatch(sheet.texts[row]):
            sheet.put(row, Zone.HEADING, 1)


def align_headings(sheet: Sheet, headings: list[str]) -> None:
    wanted = Counter(fold(NUMBERING.sub("", heading)) for heading in headings)
    bare = [fold(NUMBERING.sub("", text)) for text in sheet.texts]
    taken = mask(Zone.TITLE, Zone.ABSTRACT, Zone.REFERENCE, Zone.CAPTION, Zone.KEYWORDS)
    matches: dict[str, list[tuple[int, int, bool]]] = defaultdict(list)
    for row in range(len(sheet) - 1):
        letter = next((c for c in sheet.texts[row] if c.isalpha()), "a")
        if (sheet.zones[row] & taken and sheet.zones[row].bit_count() == 1) or not bare[row]:
            continue
        for heading in wanted:
            for opening in {bare[row], sheet.folded[row], sheet.folded[row][1:]}:
                if (
                    not heading
                    or heading[:4] != opening[:4]
                    or (letter.islower() and sheet.continues(row))
                ):
                    continue
                text, end = opening, row + 1
                while len(text) < len(heading) - 2 and end < min(row + 5, len(sheet) - 1):
                    text, end = text + sheet.folded[end], end + 1
                run_in = len(text) > len(heading) + 2
                if fuzz.ratio(text[: len(heading)], heading) >= 92 and (
                    not run_in or sheet.mixed[end - 1]
                ):
                    matches[heading].append((row, end, run_in))
                    break
    styles = Counter(sheet.style[found[0][0]] for found in matches.values() if len(found) == 1)

    def likelihood(match: tuple[int, int, bool]) -> float:
        row, end, run_in = match
        opens = sheet.starts[end - run_in] == 1 and sheet.may_be(end - run_in, Zone.PARAGRAPH)
        mid_paragraph = sheet.starts[row] == 0 and sheet.may_be(row, Zone.PARAGRAPH)
        numbered = bare[row] != sheet.folded[row]
        own_style = styles[sheet.style[row]] > 1 and not run_in
        return 2 * opens + numbered + own_style + (not run_in) - 2 * mid_paragraph

    for heading, found in matches.items():
        for match in sorted(found, key=likelihood, reverse=True)[: wanted[heading]]:
            row, end, run_in = match
            if likelihood(match) > 0 or sheet.may_be(end, Zone.PARAGRAPH):
                for own in range(row, end):
                    sheet.put(
                        own, Zone.RUN_IN if run_in and own == end - 1 else Zone.HEADING, own == row
                    )

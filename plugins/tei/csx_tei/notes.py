"""Links footnote marks in the text to their notes."""

from bisect import bisect_left

from .paper import Callout, Paper


def link_footnotes(paper: Paper) -> None:
    """A raised mark that is no citation leads to the note with that mark on its page, if any."""
    waiting = {}
    for index, note in enumerate(paper.body.footnotes):
        passage = note.paragraph.passage
        waiting[passage.sheet.page[passage.rows[0]], note.mark] = index
    sections = paper.body.sections if waiting else []
    for paragraph in [*paper.abstract, *(p for s in sections for p in s.paragraphs)]:
        passage, callouts = paragraph.passage, paragraph.callouts
        for start, end in () if paragraph.is_formula else passage.raised():
            key = passage.sheet.page[passage.row_at(start)], passage.text[start:end]
            # After a single letter, a raised number is an exponent.
            if key not in waiting or passage.text[max(start - 2, 0) : start].startswith(" "):
                continue
            place = bisect_left(callouts, end, key=lambda callout: callout.start)
            if place == 0 or callouts[place - 1].end <= start:
                callouts.insert(place, Callout(start, end, [waiting.pop(key)], "foot"))

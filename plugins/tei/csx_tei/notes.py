"""Links footnote marks in the text to their notes."""

from .paper import Callout, Paper


def link_footnotes(paper: Paper) -> None:
    """A raised mark that is no citation leads to the note with that mark on its page, if any."""
    waiting = {}
    for index, note in enumerate(paper.body.footnotes):
        passage = note.paragraph.passage
        waiting[passage.sheet.page[passage.rows[0]], note.mark] = index
    sections = paper.body.sections if waiting else []
    for paragraph in [*paper.abstract, *(p for s in sections for p in s.paragraphs)]:
        passage = paragraph.passage
        for start, end in passage.raised():
            key = passage.sheet.page[passage.row_at(start)], passage.text[start:end]
            is_free = not any(c.start < end and start < c.end for c in paragraph.callouts)
            # After a single letter, a raised number is an exponent.
            after_word = not passage.text[max(start - 2, 0) : start].startswith(" ")
            if key in waiting and is_free and after_word and not paragraph.is_formula:
                paragraph.callouts.append(Callout(start, end, [waiting.pop(key)], "foot"))
                paragraph.callouts.sort()

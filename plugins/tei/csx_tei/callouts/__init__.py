"""Finds where the text cites the bibliography."""

from ..paper import Callout, Paper, Paragraph
from .author_year import AuthorYear
from .labelled import Labels

# Equation numbers and exponents look like the later styles, which must do clearly better.
MIN_GAIN = 1.3
CONVINCING_SHARE = 0.6  # of the entries


def link_callouts(paper: Paper) -> None:
    """A paper cites in one style: that which reaches the most entries of its bibliography."""
    if not paper.references:
        return
    body = paper.body
    prose = [p for section in body.sections for p in section.paragraphs if not p.is_formula]
    others = [
        *paper.abstract,
        *(figure.caption for figure in body.figures),
        *(note.paragraph for note in body.footnotes),
    ]
    tabular = [part for figure in body.figures if figure.kind == "table" for part in figure.content]
    labels = Labels(paper.references)
    styles = [labels.in_brackets, labels.raised, labels.in_parentheses] if labels else []
    styles.append(AuthorYear(paper.references).find)

    def reach(found: list[list[Callout]]) -> int:
        return len({target for callouts in found for c in callouts for target in c.targets})

    best, best_found = styles[0], [list[Callout]() for _ in prose]
    for style in styles:
        found = [style(paragraph.passage) for paragraph in prose]
        if reach(found) > MIN_GAIN * reach(best_found):
            best, best_found = style, found
        if reach(best_found) > CONVINCING_SHARE * len(paper.references):
            break
    for paragraph, callouts in zip(prose, best_found, strict=True):
        paragraph.callouts = callouts
    unmistakable: list[Paragraph] = tabular if best != labels.in_parentheses else []
    for paragraph in [*others, *unmistakable]:
        paragraph.callouts = best(paragraph.passage)

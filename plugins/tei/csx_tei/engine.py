"""Reads a paper's parts from its labelled lines."""

from csx_core.scholarly.layout import Layout

from .bibliography import cited_in, read_bibliography
from .body import read_body
from .callouts import link_callouts
from .contents import set_contents_aside
from .front import read_front
from .notes import link_footnotes
from .paper import Paper
from .sheet import Sheet
from .zoning import Zoning


def read_paper(layout: Layout, zoning: Zoning) -> Paper:
    sheet = Sheet(layout, zoning)
    set_contents_aside(sheet)
    references = read_bibliography(sheet)
    header, abstract = read_front(sheet)
    body = read_body(sheet)
    paper = Paper(layout.pages, header, abstract, body, references or cited_in(body.footnotes))
    link_callouts(paper)
    link_footnotes(paper)
    return paper

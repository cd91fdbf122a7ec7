"""Reads a paper's parts from its labelled lines."""

from csx_core.scholarly.layout import Layout

from .bibliography import read_bibliography
from .body import read_body
from .callouts import link_callouts
from .front import read_front
from .paper import Paper
from .sheet import Sheet
from .zoning import Zoning


def read_paper(layout: Layout, zoning: Zoning) -> Paper:
    sheet = Sheet(layout, zoning)
    header, abstract = read_front(sheet)
    references = read_bibliography(sheet)
    paper = Paper(layout.pages, header, abstract, read_body(sheet), references)
    link_callouts(paper)
    return paper

"""What a document class contributes to a paper."""

from dataclasses import dataclass

from .citing import Citing


@dataclass
class Layout:
    """`opening` is the title block. `words_per_page` is a first guess at how much text fits."""

    document_class: str
    options: str
    opening: str
    citing: Citing
    words_per_page: int
    two_columns: bool = False
    preamble: str = ""
    # Whether packages for links, line numbers and the like may be added.
    takes_extras: bool = True
    headings: tuple[str, ...] = ("section", "subsection", "subsubsection")
    appendix: str = "\\appendix"
    before_bibliography: str = ""
    biographies: bool = False

"""Bibliography styles, and the callouts that go with them."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from .latex import use

NUMBERED = (
    *("plain", "abbrv", "unsrt", "ieeetr", "acm", "siam", "IEEEtran", "splncs04", "amsplain"),
    *("vancouver", "plainurl", "naturemag", "iopart-num", "spiebib", "elsarticle-num", "nar"),
)
NUMBERED_NATBIB = ("unsrtnat", "abbrvnat", "IEEEtranN", "ACM-Reference-Format", "apsrev4-2", "rsc")
ALPHABETIC = ("alpha", "alpha", "amsalpha", "alphaurl")
AUTHOR_YEAR = (
    *("plainnat", "abbrvnat", "apalike", "chicago", "agsm", "dcu", "kluwer", "elsarticle-harv"),
    *("apalike2", "besjournals", "ACM-Reference-Format", "jmr", "cell", "jneurosci", "aasjournal"),
)


@dataclass(frozen=True)
class Citing:
    """A `.bst` style, how its callouts look, and the preamble that makes them so."""

    style: str
    kind: Literal["bracket", "superscript", "author-year"] = "bracket"
    preamble: str = ""


def numbered(rng: Random, *styles: str) -> Citing:
    """Bracketed numbers or keys, with or without ranges."""
    return Citing(rng.choice(styles or NUMBERED), "bracket", rng.choice(("", use("cite"))))


def author_year(rng: Random, *styles: str) -> Citing:
    setup = rng.choice(("round", "round", "round", "square"))
    separator = rng.choice(("", "\\setcitestyle{aysep={}}", "\\setcitestyle{aysep={,}}"))
    spacing = f"\\setlength{{\\bibsep}}{{{rng.choice((0, 0, 3, 8))}pt}}"
    preamble = use("natbib", f"authoryear,{setup},semicolon") + separator + spacing
    return Citing(rng.choice(styles or AUTHOR_YEAR), "author-year", preamble)


def any_citing(rng: Random) -> Citing:
    """For classes that leave the choice to the author."""
    draw = rng.random()
    if draw < 0.35:
        return author_year(rng)
    if draw < 0.45:
        return Citing(rng.choice(ALPHABETIC))
    if draw < 0.6:
        return numbered(rng)
    form = rng.choice(("super", "super", "numbers,square", "numbers,round"))
    label = rng.choice(("#1.", "#1.", "#1", "[#1]", "(#1)"))
    preamble = use("natbib", f"{form},comma,sort&compress")
    preamble += f"\\renewcommand{{\\bibnumfmt}}[1]{{{label}}}"
    preamble += f"\\setlength{{\\bibsep}}{{{rng.choice((0, 0, 2, 6))}pt}}"
    style = rng.choice((*NUMBERED, *NUMBERED_NATBIB, "vancouver", "vancouver", "naturemag"))
    return Citing(style, "superscript" if form == "super" else "bracket", preamble)

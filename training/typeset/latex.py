"""Writing LaTeX source."""

import string

from pylatexenc.latexencode import unicode_to_latex

# What every class and font encoding used here can print.
PRINTABLE = frozenset(
    string.ascii_letters
    + string.digits
    + " .,;:!?'()[]-/+=%&#*@_<>–—‘’“”±×°≤≥αβγδελμσ"
    + "áàâäãåçćčéèêëěíìîïñńóòôöõøřšśúùûüýžßÁÅÇČÉÖØŠÜŽ"
)
_ESCAPES = {
    ord(char): unicode_to_latex(char, replacement_latex_protection="braces-all")
    for char in PRINTABLE
} | {ord(char): f"{{{char}}}" for char in "[]"}
NEWLINE = "\\\\{}\n"


def printable(text: str) -> bool:
    return PRINTABLE.issuperset(text)


def escape(text: str) -> str:
    return text.translate(_ESCAPES)


def cmd(name: str, *arguments: object, option: object = "") -> str:
    """`\\name[option]{argument}...`"""
    bracket = f"[{option}]" if option else ""
    return f"\\{name}{bracket}" + "".join(f"{{{argument}}}" for argument in arguments)


def env(name: str, body: str, arguments: str = "") -> str:
    return f"\\begin{{{name}}}{arguments}\n{body}\n\\end{{{name}}}\n"


def use(package: str, options: str = "") -> str:
    return cmd("usepackage", package, option=options) + "\n"


def styled(font: str, text: str) -> str:
    return f"{{{font} {text}}}" if font else text


def block(font: str, text: str, after: float = 6) -> str:
    """An unindented paragraph followed by `after` points of space."""
    return f"{{{font}\\noindent {text}\\par}}\\vspace{{{after}pt}}\n"


def size(points: float) -> str:
    return f"\\fontsize{{{points:.1f}}}{{{points * 1.2:.1f}}}\\selectfont"


def minipage(share: float, body: str) -> str:
    return env("minipage", body, f"[t]{{{share:.3f}\\linewidth}}").rstrip()


def listed(items: list[str], last: str = " and ") -> str:
    return last.join(filter(None, (", ".join(items[:-1]), items[-1])))

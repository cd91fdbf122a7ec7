"""Where sentences end, in text whose callouts are known."""

import re
from collections.abc import Iterable

from .passages import Span

# Callouts are masked, which hides their own full stops. XML cannot hold these characters.
ASIDE = "\x01"  # 12, [3], (Voss 2009)
SUBJECT = "\x02"  # Voss (2009)
STOP = re.compile(rf"[.!?。！？][\"'”’)\]]*+(?P<trail>(?:[ ,;–(\[\])-]{{0,2}}{ASIDE}++)++[)\]]?)?")
LAST_WORD = re.compile(r"[\w.]*\Z")
LONGEST_ABBREVIATION = 8
ABBREVIATIONS = frozenset(
    """al approx ca cf ch chap co corp dept dr ed eds eq eqn eqs etc ex fig figs inc jr ltd mr mrs
    no nos pp prof prop ref refs resp sec sect sp spp st subsp suppl tab thm univ var viz vol vs
    """.split()  # noqa: SIM905
)
# After an abbreviation or an initial, only such a word shows that the sentence ended too.
OPENING_WORD = re.compile(
    r" (?:The|This|These|That|They|Their|There|It|Its|We|Our|In|For|However|Thus|Here|When|While"
    r"|Although|Moreover|Therefore),? "
)


def _masked(text: str, callouts: Iterable[Span]) -> str:
    parts: list[str] = []
    done = 0
    for start, end in callouts:
        marker = text[start:end]
        if marker.endswith(".") and not marker.endswith("al."):  # the sentence's own stop
            marker, end = marker[:-1], end - 1
        in_group = marker.endswith((";", ",")) or marker.count(")") > marker.count("(")
        mask = SUBJECT if marker[:1].isalpha() and not in_group else ASIDE
        parts += text[done:start], mask * len(marker)
        done = end
    return "".join(parts) + text[done:]


def _is_abbreviation(text: str, stop: int) -> bool:
    found = LAST_WORD.search(text, max(0, stop - LONGEST_ABBREVIATION), stop)
    word = found[0] if found else ""
    last_part = word.rpartition(".")[2]
    is_initial = len(last_part) == 1 and last_part.isalpha()
    is_unit = word.islower() and len(word) == 1 and word not in "pv"  # 5 h. But p. 12 and A v. B
    return text[stop] == "." and (word.lower() in ABBREVIATIONS or (is_initial and not is_unit))


def _opens_sentence(text: str, at: int) -> bool:
    first = text[at + 1 : at + 4].lstrip("\"'“‘([")[:1]
    # Scripts without case count as capitals.
    return text[at : at + 1] == " " and (
        first == SUBJECT or (first.isalnum() and not first.islower())
    )


def _end(text: str, masked: str, stop: re.Match[str]) -> int | None:
    """Where the sentence that `stop` closes ends, or `None` if it runs on."""
    end = stop.end()
    if stop[0][0] in "。！？":
        return end
    if _is_abbreviation(masked, stop.start()):
        return end if OPENING_WORD.match(masked, end) else None
    if _opens_sentence(masked, end):
        return end
    if not stop["trail"] or masked[end : end + 1] != " ":
        return None
    # Lower case follows the callouts: "It fails. [3] explains why" or "It fails.12 mRNA is".
    trail = stop.start("trail")
    return trail if text.startswith((" [", " ("), trail) else end


def sentence_ends(text: str, callouts: Iterable[Span]) -> list[int]:
    """The offset just past each sentence. Callouts after a full stop stay with its sentence."""
    masked = _masked(text, callouts)
    ends = (_end(text, masked, stop) for stop in STOP.finditer(masked))
    return [*(end for end in ends if end is not None and end < len(text)), len(text)]

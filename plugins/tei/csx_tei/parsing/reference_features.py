"""The tokens of a reference, and the features by which they are labelled."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from .links import Link
from .tagger import CACHED_WORDS, Features, Word, encoded, window_features
from .tokens import Token, tokenize

_NUMBERS = {"d1", "d2", "d3", "d4", "d5", "range", "dayrange", "years", "enumber"}
_INITIALS = {"initial", "initials"}
_CUES = {
    word: cue
    for cue, words in {
        "meeting": "proceedings proc conference conf symposium symp workshop congress meeting"
        " actes anais actas colloque congresso congreso conférence tagung handbook encyclopedia",
        "journal": "journal j transactions trans letters lett rev revista revue zeitschrift acta"
        " annals ann bulletin bull magazine quarterly",
        "press": "press verlag publishers publishing publisher springer wiley elsevier editora"
        " books éditions kaufmann routledge sons inc ltd",
        "school": "university univ universität université universidade universidad institute"
        " department dept laboratory organization",
        "group": "group consortium collaboration investigators committee team collaborators",
        "report": "thesis dissertation report rep thèse tese dissertação memo manuscript",
        "editor": "ed eds editor editors edited hrsg hg dir org orgs coord éd éds",
        "access": "accessed retrieved available cited visited acesso disponível consulté",
        "volume": "vol volume v pp pages p no",
    }.items()
    for word in words.split()
}
_KEPT_AT_EACH_END = 3
_STEPS = [0, 1, 2, 3, 4, 4, 5, 5, 5, 6]
_FAR = len(_STEPS) - 1


def reference_tokens(text: str, links: Sequence[Link]) -> list[Token]:
    """Tokens in which each link is one word that names its kind."""
    tokens: list[Token] = []
    position = 0
    for kind, _, start, end in links:
        tokens += tokenize(text, position, start)
        tokens.append(Token("", f"_{kind}_", ".", start, end))
        position = end
    return _thinned(tokens + tokenize(text, position))


def _thinned(tokens: list[Token]) -> list[Token]:
    """Tokens without the middle of long lower-case stretches, where no field begins or ends."""
    kept: list[Token] = []
    plain = 0
    for token in tokens:
        if plain > 2 * _KEPT_AT_EACH_END and kept[-_KEPT_AT_EACH_END].word.islower():
            del kept[-_KEPT_AT_EACH_END]
        kept.append(token)
        plain = plain + 1 if token.trail == " " and not token.lead else 0
    return kept


def reference_features(words: Sequence[Word]) -> Features:
    """Window features, and what a window cannot see: the phrase around a word and its place."""
    features = window_features(words)
    phrases = _phrases(words)
    summaries = [_summary(words[start:end]) for start, end in phrases]
    has_in = [words[start].lower == "in" for start, _ in phrases]
    edge = ("", "", "")
    prose_left = sum(form == "prose" for form, _, _ in summaries)
    stops = prose_seen = 0
    dated = inside = quoted = bracketed = False
    name_style = _name_style(words)
    # Whether the `and` before the last author has been passed, or a closing quotation mark.
    passed = ""
    for index, (start, end) in enumerate(phrases):
        summary, last = summaries[index], words[end - 1]
        prose_left -= summary[0] == "prose"
        inside = inside or has_in[index]
        before = words[start - 1].trail if start else "^"
        shared, opening = _phrase_features(
            summary,
            summaries[index - 1] if index else edge,
            summaries[index + 1] if end < len(words) else edge,
            before + words[start].lead,
            last.trail,
        )
        shared = shared + _place_features(
            min(stops, 4), min(prose_seen, 2), min(prose_left, 2), dated, inside, summary[0]
        )
        features[start] += opening
        if start and not prose_seen and not dated and stops < 2:
            ending = f"{words[start - 1].shape[:7]}{before}"
            features[start] += encoded(f"Y{name_style}{ending} Z{passed}{ending}")
        elif passed == '"':
            features[start].append(b"unquoted")
        for position in range(start, end):
            word, row = words[position], features[position]
            row += shared
            if word.lead:
                quoted = quoted or '"' in word.lead
                bracketed = bracketed or word.lead != '"'
            if quoted:
                row.append(b"quoted")
                quoted = '"' not in word.trail
                passed = passed if quoted else '"'
            elif word.lower in ("and", "&", "al") and not passed:
                passed = "&"
            if bracketed:
                row.append(b"bracketed")
                bracketed = ")" not in word.trail and "]" not in word.trail
        stops += "." in last.trail and last.shape not in _INITIALS
        prose_seen += summary[0] == "prose"
        dated = dated or last.shape == "year"
    distance = _FAR
    for word, row in zip(reversed(words), reversed(features), strict=True):
        if distance < _FAR:
            row.append(_DISTANCES[distance])
        distance = 0 if word.shape in _NUMBERS else distance + (distance < _FAR)
    return features


_DISTANCES = [b"n%d" % step for step in _STEPS]


def _name_style(words: Sequence[Word]) -> str:
    """How the first author is written, which tells a comma or stop after a name from one in it."""
    return "".join(
        ("I" if word.shape in ("initial", "initials", "AA", "AAA") else "w") + word.trail[:1]
        for word in words[:2]
    )


def _phrases(words: Sequence[Word]) -> list[tuple[int, int]]:
    """Stretches between punctuation marks. A number at either end of one stands alone."""
    starts = [0]
    for index, (word, following) in enumerate(pairwise(words), 1):
        if (
            word.trail not in ("", "-", "/")
            or following.lead
            or (following.trail and (following.shape in _NUMBERS or following.shape == "year"))
        ):
            starts.append(index)
    return list(zip(starts, [*starts[1:], len(words)], strict=True)) if words else []


def _summary(phrase: Sequence[Word]) -> tuple[str, str, str]:
    """A phrase's form, its first telling word, and the kind that most of its words are."""
    if len(phrase) == 1:
        return phrase[0].shape, _CUES.get(phrase[0].lower, ""), phrase[0].kind[0]
    cue, kinds, lower_case = "", "", 0
    for word in phrase:
        cue = cue or _CUES.get(word.lower, "")
        kinds += word.kind[0]
        lower_case += word.shape == "aa"
    if lower_case > 2 or len(phrase) > 6 or lower_case * 2 > len(phrase):
        form = "prose"
    elif phrase[-1].shape in ("initial", "initials", "AA"):
        form = "name"
    else:
        form = f"caps{min(len(phrase), 4)}"
    return form, cue, max(kinds, key=kinds.count)


@lru_cache(maxsize=CACHED_WORDS)
def _phrase_features(
    this: tuple[str, str, str],
    previous: tuple[str, str, str],
    following: tuple[str, str, str],
    before: str,
    after: str,
) -> tuple[list[bytes], list[bytes]]:
    """Features for every word of a phrase, and further ones for its first."""
    form, cue, kind = this
    shared = f"P{form}{kind} F{after}{following[0]}" + f" C{cue}" * bool(cue)
    opening = (
        f"N{following[1]}{following[2]} D{previous[0]}{before}{form} E{previous[2]}{before}{kind}"
        f" G{previous[1]}{before}{cue} H{form}{after}{following[0]} I{before}{after}{kind}"
    )
    return encoded(shared), encoded(opening)


@lru_cache(maxsize=CACHED_WORDS)
def _place_features(
    stops: int, prose_seen: int, prose_left: int, dated: bool, inside: bool, form: str
) -> list[bytes]:
    return encoded(f"S{stops}{dated:d}{inside:d} R{prose_seen}{prose_left}{form}")

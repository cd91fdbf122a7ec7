"""Finds the names in a paper's byline."""

import re
from collections.abc import Sequence
from itertools import pairwise

from csx_core.scholarly.records import Person

from .people import PARTICLES, UNSPACED_NAME, normal_case, unspaced_name
from .tagger import OPENS, Features, Model, Word, encoded, shipped_model, window_features
from .tokens import Token, span_text, tokenize

_EMAIL = re.compile(r"(?:\{[^{}@]{0,300}\} ?|(?<![\w.+-])[\w.+-]+)@[\w.-]+")
_INLINE_MARKER = re.compile(r"[\d¹²³⁰-⁹ªºᵃ-ᶻ_]+(?:[a-z]\b)?|(?<=[A-Z]{4})[a-z]\b")
_LOST_SPACE = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z])")
_WRAPPED_HYPHEN = re.compile(r"(?<=[-‐]) ")
_CAPITAL_SURNAME = re.compile(r"\b((?=[A-Z]{0,9}[AEIOU])[A-Z]{2,20}) ([A-Z][a-z][A-Za-z-]{0,20})\b")
MAX_COUNTED_WORDS = 6
MAX_NAME_WORDS = 7
GENERATIONS = ("júnior", "junior", "filho", "neto", "sobrinho")


def parse_names(text: str) -> list[tuple[Person, int, int]]:
    """The names in a byline, each with its span. `†` stands for superscript markers."""
    unspaced = [(unspaced_name(name[0]), *name.span()) for name in UNSPACED_NAME.finditer(text)]
    # The same names may follow in Latin letters; where those come first, they are the byline.
    if unspaced and not any(map(str.isalpha, text[: unspaced[0][1]])):
        return [(person, start, end) for person, start, end in unspaced if person]
    return _surnames_first(text) or parse_with(shipped_model("bylines"), text)


def _surnames_first(text: str) -> list[tuple[Person, int, int]]:
    """In `LIN Xiaolan ZHOU Mingyuan`, the capitals alone say where each name begins."""
    names = list(_CAPITAL_SURNAME.finditer(text))
    if len(names) < 2 or any(map(str.isalpha, _CAPITAL_SURNAME.sub("", text))):
        return []
    return [(Person(given=n[2], surname=normal_case(n[1])), *n.span()) for n in names]


def could_be_names(text: str) -> bool:
    """Whether a line's words are capitalised, and none is known only as an ordinary word."""
    if UNSPACED_NAME.match(text):
        return not any(map(str.isalpha, UNSPACED_NAME.sub("", text)))
    kinds = shipped_model("bylines").lexicon.kinds
    words = [token.word for token in byline_tokens(text)]
    words = [word for word in words if len(word) > 3] or [word for word in words if len(word) > 1]
    names = [word for word in words if word[0].isupper() and kinds.get(word.lower()) != "O"]
    return bool(words) and len(names) > 0.8 * len(words)


def byline_tokens(text: str) -> list[Token]:
    """Tokens, in which e-mail addresses and digits count as markers."""
    for pattern in (_EMAIL, _INLINE_MARKER):
        text = pattern.sub(lambda match: "†" * len(match[0]), text)
    return tokenize(text)


def byline_features(words: Sequence[Word]) -> Features:
    """Window features, with each word's place among those that no punctuation parts."""
    features = window_features(words)
    has_commas = any("," in word.trail for word in words)
    stretches: list[list[int]] = [[]]
    for index, word in enumerate(words):
        if word.lower in ("and", "&"):
            stretches += [[index], []]
        else:
            stretches[-1].append(index)
            if word.trail.strip(".-"):
                stretches.append([])
    sizes = [min(len(stretch), MAX_COUNTED_WORDS) for stretch in stretches if stretch]
    for number, stretch in enumerate(filter(None, stretches)):
        before = words[stretch[0] - 1].trail[-2:] if number else "^"
        after = words[stretch[-1]].trail[:2]
        size, following = sizes[number], sizes[number + 1 : number + 2]
        previous = sizes[number - 1] if number else 0
        outline = "".join(words[index].shape[:2] for index in stretch[:4])
        for offset, index in enumerate(stretch):
            place = f"{min(offset, MAX_COUNTED_WORDS)}/{size}"
            kinds = words[index - 1].kind if offset else "^", words[index].kind
            features[index] += encoded(
                f"P{place} O{place}{outline} B{place}{before}{previous}{has_commas:d}"
                f" A{place}{after}{following}{has_commas:d} K{place}{kinds[1]}"
                f" J{kinds[0]}|{kinds[1]} E{min(len(stretch) - offset, 3)}{words[index].shape}"
            )
    return features


def parse_with(model: Model, text: str) -> list[tuple[Person, int, int]]:
    tokens = byline_tokens(text)
    if not tokens:
        return []
    labels, _ = model.tag(byline_features(model.lexicon.words(tokens)))
    names: list[dict[str, list[Token]]] = []
    after_marker = after_comma = False
    for token, label in zip(tokens, labels, strict=True):
        if label != "other":
            is_whole = bool(names) and {"given", "surname"} <= names[-1].keys()
            parted = after_marker or (after_comma and label == "given")
            if not names or label.startswith(OPENS) or (parted and is_whole):
                names.append({})
            elif label == "given" and is_whole and next(iter(names[-1])) == "given":
                # What looked like the surname was a middle name.
                names[-1]["given"] += names[-1].pop("surname")
            elif label == "group" and "group" not in names[-1]:
                names.append({})
            names[-1].setdefault(label.removeprefix(OPENS), []).append(token)
        after_marker, after_comma = "†" in token.trail, "," in token.trail
    return [_name(text, parts) for parts in _rejoined(names, tokens)]


def _rejoined(
    names: list[dict[str, list[Token]]], tokens: list[Token]
) -> list[dict[str, list[Token]]]:
    """Where a byline parts its names with commas or marks, a mere space parts none."""
    ends = [
        max((t for part in name.values() for t in part), key=lambda t: t.start) for name in names
    ]
    unparted = [end.trail in (" ", ". ") for end in ends[:-1]]
    following = {token.start: after for token, after in pairwise(tokens)}
    has_separators = sum("," in end.trail or "†" in end.trail for end in ends) >= sum(unparted)
    joined = names[:1]
    for name, end, is_unparted in zip(names[1:], ends, unparted, strict=False):
        words = sorted(
            (t for n in (joined[-1], name) for p in n.values() for t in p), key=lambda t: t.start
        )
        adjoining = is_unparted and following[end.start] in words
        if (
            has_separators
            and adjoining
            and len(words) <= MAX_NAME_WORDS
            and "group" not in name | joined[-1]
        ):
            joined[-1] = {"given": words[:-1], "surname": words[-1:]}
        else:
            joined.append(name)
    return joined


def _name(text: str, parts: dict[str, list[Token]]) -> tuple[Person, int, int]:
    tokens = sorted((token for part in parts.values() for token in part), key=lambda t: t.start)
    start, end = tokens[0].start, tokens[-1].end
    if "group" in parts:
        return Person(organization=span_text(text, tokens)), start, end
    given, surname = _written(parts.get("given", [])), _written(parts.get("surname", []))
    suffix = _written(parts.get("suffix", [])).rstrip(".")
    if surname.lower() in GENERATIONS and given.count(" ") > 1:
        surname, suffix = "", normal_case(surname)
    if not surname or not given:
        given, _, surname = _LOST_SPACE.sub(" ", given or surname).rpartition(" ")
    while " " in given and (particle := given.rpartition(" ")[2]) in PARTICLES:
        given, surname = given.rpartition(" ")[0], f"{particle} {surname}"
    # Beside a surname in ordinary case, a few capitals are initials: `Smith AB`.
    if surname.isupper() or not surname.istitle():
        given = " ".join(
            word if _is_initials(word) else normal_case(word) for word in given.split()
        )
    person = Person(
        given=given or None,
        surname=normal_case(surname).rstrip(".") or None,
        suffix=suffix or None,
    )
    return person, start, end


def _is_initials(word: str) -> bool:
    return len(word) <= 3 and word.isascii() and not set(word[1:]) & set("AEIOUY")


def _written(tokens: list[Token]) -> str:
    words = (
        token.word + (token.trail[:1] if token.trail[:1] in (".", "-", "‐") else "")
        for token in tokens
    )
    return _WRAPPED_HYPHEN.sub("", " ".join(words)).rstrip("-‐")

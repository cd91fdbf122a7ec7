"""Finds the names in a paper's byline."""

import re
from collections.abc import Sequence

from csx_core.scholarly.records import Person

from .people import normal_case
from .tagger import OPENS, Features, Model, Word, encoded, shipped_model, window_features
from .tokens import Token, span_text, tokenize

_EMAIL = re.compile(r"(?:\{[^{}@]{0,300}\} ?|(?<![\w.+-])[\w.+-]+)@[\w.-]+")
_INLINE_MARKER = re.compile(r"[\d¹²³⁰-⁹ªºᵃ-ᶻ_]+(?:[a-z]\b)?|(?<=[A-Z]{4})[a-z]\b")
_LOST_SPACE = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z])")
_WRAPPED_HYPHEN = re.compile(r"(?<=[-‐]) ")
MAX_COUNTED_WORDS = 6


def parse_names(text: str) -> list[tuple[Person, int, int]]:
    """The names in a byline, each with its span. `†` stands for superscript markers."""
    return parse_with(shipped_model("bylines"), text)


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
    after_marker = False
    for token, label in zip(tokens, labels, strict=True):
        if label != "other":
            is_whole = bool(names) and {"given", "surname"} <= names[-1].keys()
            if not names or label.startswith(OPENS) or (after_marker and is_whole):
                names.append({})
            elif label == "given" and is_whole and next(iter(names[-1])) == "given":
                # What looked like the surname was a middle name.
                names[-1]["given"] += names[-1].pop("surname")
            elif label == "group" and "group" not in names[-1]:
                names.append({})
            names[-1].setdefault(label.removeprefix(OPENS), []).append(token)
        after_marker = "†" in token.trail
    return [_name(text, parts) for parts in names]


def _name(text: str, parts: dict[str, list[Token]]) -> tuple[Person, int, int]:
    tokens = sorted((token for part in parts.values() for token in part), key=lambda t: t.start)
    start, end = tokens[0].start, tokens[-1].end
    if "group" in parts:
        return Person(organization=span_text(text, tokens)), start, end
    given, surname = _written(parts.get("given", [])), _written(parts.get("surname", []))
    if not surname or not given:
        given, _, surname = _LOST_SPACE.sub(" ", given or surname).rpartition(" ")
    # Beside a surname in ordinary case, a few capitals are initials: `Smith AB`.
    if surname.isupper() or not surname.istitle():
        given = " ".join(
            word if _is_initials(word) else normal_case(word) for word in given.split()
        )
    person = Person(
        given=given or None,
        surname=normal_case(surname).rstrip(".") or None,
        suffix=_written(parts.get("suffix", [])).rstrip(".") or None,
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

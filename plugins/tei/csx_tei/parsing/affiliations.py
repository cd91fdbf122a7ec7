"""Parses one affiliation into its organisations and its address."""

from collections import defaultdict
from collections.abc import Sequence

from csx_core.scholarly.records import Affiliation

from .tagger import Features, Model, Word, encoded, runs, shipped_model, window_features
from .tokens import span_text, tokenize, word_set

_HEAD_STEMS = word_set(
    "univ depa dept dépa dipa divi labo lab inst isti scho facu coll cent hosp grou unit"
)
MAX_COUNTED_PHRASES = 4


def parse_affiliation(text: str) -> Affiliation:
    """The parts of one printed affiliation, given without its marker."""
    return parse_with(shipped_model("affiliations"), text)


def affiliation_features(words: Sequence[Word]) -> Features:
    """Window features, with the place and head word of the phrase that a word is in."""
    features = window_features(words)
    ends = [index for index, word in enumerate(words[:-1], 1) if word.trail.strip(".-/")]
    phrases = list(zip([0, *ends], [*ends, len(words)], strict=True))
    previous = "^"
    for number, (start, end) in enumerate(phrases):
        stems = [word.lower[:4] for word in words[start:end]]
        heads = [stem for stem in stems if stem in _HEAD_STEMS] or [""]
        has_number = any(not stem.isalpha() for stem in stems)
        left = min(len(phrases) - number, MAX_COUNTED_PHRASES)
        size = min(end - start, MAX_COUNTED_PHRASES)
        shared = encoded(
            f"H{heads[0]} T{heads[-1]} F{min(number, MAX_COUNTED_PHRASES)}{heads[0]}"
            f" L{left}{size}{has_number:d} B{previous}|{heads[0]} Z{words[end - 1].kind}"
        )
        latest = ""
        for stem, row in zip(stems, features[start:end], strict=True):
            latest = stem if stem in _HEAD_STEMS else latest
            row += [*shared, f"R{latest}".encode()]
        features[start].append(f"O{heads[0]}".encode())
        previous = heads[0]
    return features


def parse_with(model: Model, text: str) -> Affiliation:
    tokens = tokenize(text)
    if not tokens:
        return Affiliation(raw=text)
    labels, _ = model.tag(affiliation_features(model.lexicon.words(tokens)))
    fields: dict[str, list[str]] = defaultdict(list)
    for label, run in runs(tokens, labels):
        value = span_text(text, run)
        # The last stop of `U.S.A.` is its own.
        fields[label].append(value + "." * ("." in run[-1].word and run[-1].trail[:1] == "."))
    return Affiliation(
        raw=text,
        institutions=fields["institution"],
        departments=fields["department"],
        laboratories=fields["laboratory"],
        street=", ".join(fields["street"]) or None,
        post_code=next(iter(fields["post_code"]), None),
        city=next(iter(fields["city"]), None),
        region=next(iter(fields["region"]), None),
        country=next(reversed(fields["country"]), None),
    )

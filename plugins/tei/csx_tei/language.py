"""Tells a text's language from its script or its commonest words."""

import re
from collections import Counter

SAMPLE = 1500  # characters
MIN_SCRIPT_SHARE = 0.15
SCRIPTS = {
    "ja": re.compile("[\u3040-\u30ff]"),
    "zh": re.compile("[\u4e00-\u9fff]"),
    "ko": re.compile("[\uac00-\ud7af]"),
    "ru": re.compile("[\u0400-\u04ff]"),
    "el": re.compile("[\u03ac-\u03ce]"),
    "ar": re.compile("[\u0600-\u06ff]"),
}
COMMON_WORDS = {
    "en": "the of and to is with that for are was this we were by",
    "fr": "le les des et est une dans pour nous du sur qui au cette",
    "de": "der die und das ist mit von den für wir eine werden auf zur",
    "es": "el los las y del con una por es se fue como al sus",
    "pt": "os da do em um uma com não foi dos das ao são na foram",
    "it": "il di che della per gli è sono nel delle dei questo alla",
    "nl": "het een van voor niet zijn op wordt deze worden bij",
}
LANGUAGE_OF = {word: code for code, words in COMMON_WORDS.items() for word in words.split()}


def language_of(text: str) -> str | None:
    sample = text[:SAMPLE]
    if len(sample.encode()) > (1 + MIN_SCRIPT_SHARE) * len(sample):
        for code, script in SCRIPTS.items():
            if len(script.findall(sample)) > MIN_SCRIPT_SHARE * len(sample):
                return code
    votes = Counter(filter(None, map(LANGUAGE_OF.get, sample.lower().split())))
    return votes.most_common(1)[0][0] if votes else None

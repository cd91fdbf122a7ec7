"""Reduces words to a form in which different spellings of one name agree."""

import re
import unicodedata
from functools import lru_cache

NOT_LETTERS = re.compile(r"[\W\d_]+")


@lru_cache(maxsize=1 << 15)
def fold(text: str) -> str:
    """Letters alone, without case or accents."""
    return NOT_LETTERS.sub("", unicodedata.normalize("NFKD", text).casefold())

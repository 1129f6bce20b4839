"""Names as people type them."""

import re
import unicodedata
from functools import lru_cache

_NO_LETTER = re.compile(r"[\W_]+")
_PUNCTUATION = str.maketrans("\u2018\u2019\u201c\u201d\u201e\u2010\u2013\u2014\u2212", '\'\'"""----')


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """The same text for every spelling of a name: any case, width, spacing or kind of quote."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name).translate(_PUNCTUATION)
    return " ".join(name.casefold().replace(",", ", ").split())


def letters(name: str) -> str:
    """Only its letters and digits, without accents: what is left when punctuation is forgotten."""
    folded = fold(name) if name.isascii() else unicodedata.normalize("NFKD", fold(name))
    return _NO_LETTER.sub("", folded)


def as_key(word: str) -> str:
    """A key or a fixed word, in the form that the docs give it."""
    return fold(word).replace(" ", "_").replace("-", "_")

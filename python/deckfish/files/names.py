"""Names as people type them."""

import unicodedata
from functools import lru_cache

_PUNCTUATION = str.maketrans("\u2018\u2019\u201c\u201d\u201e\u2010\u2013\u2014\u2212", '\'\'"""----')


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """The same text for every spelling of a name: any case, width, spacing or kind of quote."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name).translate(_PUNCTUATION)
    return " ".join(name.casefold().replace(",", ", ").split())


def as_key(word: str) -> str:
    """A key or a fixed word, in the form that the docs give it."""
    return fold(word).replace(" ", "_").replace("-", "_")

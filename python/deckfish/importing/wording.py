"""Printed words as databases hold them: markup, odd characters, spelled numbers and typing slips."""

import html
import re
import unicodedata
from collections.abc import Collection

from rapidfuzz import process
from rapidfuzz.distance import OSA

from deckfish.files.node import parse_number

SHORTEST_CORRECTED = 5  # letters; a shorter word is one slip away from too many others
TWO_SLIPS_FROM = 10

_CHARACTERS = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201b\u2032`", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u201f\u301d\u301e\u301f\u300c\u300d\u300e\u300f", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("\u3010\u3014\u3016", "[")
    | dict.fromkeys("\u3011\u3015\u3017", "]")
    | dict.fromkeys("\u300a\u3008\u00ab\u226a", "<")
    | dict.fromkeys("\u300b\u3009\u00bb\u226b", ">")
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\u00ad", "")
    | {"\u3002": ".", "\u3001": ",", "\r": "\n", "\t": " "}
)
_BREAK = re.compile(r"</?(?:br|p|div|li|ul|ol|hr)\b[^<>]{0,200}>|\\r\\n|\\n", re.IGNORECASE)
_ICON = re.compile(r"<img\b[^<>]{0,500}>", re.IGNORECASE)
_ICON_WORDS = re.compile(r"""\b(?:alt|title)=(["'])(.+?)\1""", re.IGNORECASE)
_STYLE = re.compile(
    r"</[^<>]{0,80}>|<(?:[abisu]|em|strong|span|font|small|big|sup|sub)(?:\s+[\w-]+=[^<>]{0,500})?\s*/?>", re.IGNORECASE
)
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_LARGER = "sixteen seventeen eighteen nineteen twenty"
NUMBER_WORDS = {word: value for value, word in enumerate(f"{_NUMBERS} {_LARGER}".split())} | {"thirty": 30}


def plain(cell: str) -> str:
    """A cell without markup, in ASCII quotes, brackets and dashes, with single spaces and single line breaks.

    Every kind of square bracket becomes `[]` and of angle bracket `<>`. What only looks like a tag, such as a
    clan in angle brackets, is kept; so is an icon, as `[its words]`, or as `[?]` if it has none.
    """
    text = html.unescape(html.unescape(cell))
    text = _STYLE.sub("", _ICON.sub(_icon, _BREAK.sub("\n", text))).replace('=""', "")
    text = unicodedata.normalize("NFKC", text.translate(_CHARACTERS)).translate(_CHARACTERS)
    lines = (" ".join(line.split()) for line in text.split("\n"))
    return "\n".join(line for line in lines if line)


def _icon(tag: re.Match[str]) -> str:
    words = _ICON_WORDS.search(tag[0])
    return f"[{words[2].strip('[]') if words else '?'}]"


def is_blank(text: str) -> bool:
    """Whether a plain cell says that there is nothing."""
    return text.casefold().strip(" -.\n") in ("", "none", "n/a", "null", "nan")


def undoubled(text: str) -> str:
    """The first half of a text that a database holds twice over, or else the text."""
    packed = "".join(text.split())
    half = len(packed) // 2
    if not half or packed[:half] != packed[half:]:
        return text
    return text[: [place for place, character in enumerate(text) if not character.isspace()][half]].rstrip()


def number(word: str) -> int | None:
    """A number in digits or in words."""
    return NUMBER_WORDS.get(word.casefold(), parse_number(word))


class Speller:
    """Corrects a word that a grammar does not know, if it is a slip for just one that it does."""

    def __init__(self, words: Collection[str], real_words: Collection[str] = ()) -> None:
        """`real_words` are not the grammar's, yet are no slips either: they mean something else."""
        self._words = sorted({*words, *real_words})
        self._known = frozenset(self._words)
        self._corrections: dict[str, str] = {}

    def correct(self, word: str) -> str:
        """Takes and gives lower case. A word that cannot safely be corrected comes back as it is."""
        if word in self._known or len(word) < SHORTEST_CORRECTED or not word.isalpha():
            return word
        if word not in self._corrections:
            self._corrections[word] = self._nearest(word)
        return self._corrections[word]

    def _nearest(self, word: str) -> str:
        slips = 2 if len(word) >= TWO_SLIPS_FROM else 1
        near = process.extract(word, self._words, scorer=OSA.distance, score_cutoff=slips, limit=2)
        if not near or (len(near) > 1 and near[0][1] == near[1][1]):
            return word
        # A changed beginning makes another word ("increased", "decreased") more often than a slip does.
        return near[0][0] if near[0][0][0] == word[0] else word

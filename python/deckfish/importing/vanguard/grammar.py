"""Parses a row of words. Rows that differ only in their names and numbers are parsed once."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

from lark import Token, Tree, UnexpectedInput

from deckfish.importing.parsing import Unread
from deckfish.importing.predicting import Predictor

LONGEST_SENTENCE = 120  # words; the time to parse grows faster than the length

_FILES = ("nouns", "conditions", "events", "effects", "keywords")
_STARTS = ["opening", "sentence", "standing", "keyword"]
_PHRASE = re.compile(r'"([a-z]+(?: [a-z]+)+)"|"[^"]*"')


class Word(NamedTuple):
    """A word of the grammar. One that starts with `$` stands for its value, such as a name or a number."""

    text: str
    value: Any = None


class Phrase(NamedTuple):
    """A part of a sentence: its rule, its phrases, and the values and kept words that are directly in it."""

    rule: str
    parts: tuple["Phrase", ...] = ()
    values: tuple[Any, ...] = ()

    def find(self, *rules: str) -> "Phrase | None":
        return next((part for part in self.parts if part.rule in rules), None)

    def walk(self, skipping: str = "") -> Iterator["Phrase"]:
        yield self
        for part in self.parts if self.rule != skipping else ():
            yield from part.walk(skipping)

    def mentions(self, *rules: str) -> bool:
        return any(part.rule in rules for part in self.walk())

    @property
    def words(self) -> str:
        return " ".join(map(str, self.values))


@cache
def _source() -> str:
    text = "\n".join((files(__package__) / f"{name}.lark").read_text(encoding="utf-8") for name in _FILES)
    return _PHRASE.sub(lambda found: f"({' '.join(map(_quoted, found[1].split()))})" if found[1] else found[0], text)


def _quoted(word: str) -> str:
    return f'"{word}"'


@cache
def vocabulary() -> frozenset[str]:
    return frozenset(re.findall(r'"([a-z]+)"', _source()))


@cache
def _parser() -> Predictor:
    return Predictor(_source(), start=_STARTS, maybe_placeholders=False)


@lru_cache(maxsize=20_000)
def _tree(shape: str, start: str) -> Tree[Token] | int:
    """The tree, or else the number of words that were understood."""
    try:
        return _parser().parse(shape, start)
    except UnexpectedInput as error:
        place = error.pos_in_stream
        return shape.count(" ", 0, place) if place is not None and place >= 0 else shape.count(" ")


def parse(words: Sequence[Word], start: str) -> Phrase:
    if not 0 < len(words) <= LONGEST_SENTENCE:
        raise Unread("an empty or overlong sentence")
    for word in words:
        if word.value is None and word.text not in vocabulary():
            raise Unread(f"unknown word: {word.text}")
    shape = " ".join(word.text for word in words)
    tree = _tree(shape, start)
    if isinstance(tree, int):
        before, after = (" ".join(word.text for word in part) for part in (words[:tree][-6:], words[tree:][:6]))
        raise Unread(f"unknown wording: {before} | {after}")

    def filled(tree: Tree[Token]) -> Phrase:
        tokens = (words[shape.count(" ", 0, each.start_pos)] for each in tree.children if isinstance(each, Token))
        values = tuple(word.text if word.value is None else word.value for word in tokens)
        return Phrase(str(tree.data), tuple(filled(each) for each in tree.children if isinstance(each, Tree)), values)

    return filled(tree)

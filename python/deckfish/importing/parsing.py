"""What every translator's grammar needs: loading, limits, and a check of what it wrote."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from lark import Lark

from deckfish.errors import DeckfishError
from deckfish.files.node import Node

# Text past these is left unread without being parsed. The longest printed cards have about a third as much.
LONGEST_TEXT = 4000  # characters on a card
LONGEST_ABILITY = 400  # words and marks
DEEPEST_NESTING = 4  # of brackets and quotes


class Unread(Exception):
    """The words have no meaning that the card language can state exactly. The message says why."""


@cache
def load_grammar(
    package: str, *names: str, start: tuple[str, ...] = ("start",), parser: Literal["earley", "lalr"] = "earley"
) -> Lark:
    """The parser for the files `NAME.lark` of a package, read as one grammar."""
    text = "\n".join((files(package) / f"{name}.lark").read_text(encoding="utf-8") for name in names)
    return Lark(text, start=list(start), parser=parser, lexer="basic" if parser == "earley" else "contextual")


def refusal(read_card: Callable[[Node], object], definition: Mapping[str, Any]) -> str:
    """Why the game does not take this card, or nothing if it does."""
    try:
        read_card(Node.wrap(definition, "card"))
    except DeckfishError as error:
        return str(error).removeprefix("card: ")
    return ""


def with_accepted(
    read_card: Callable[[Node], object], definition: Mapping[str, Any], parts: Iterable[tuple[str, Mapping[str, Any]]]
) -> tuple[dict[str, Any], list[str]]:
    """The definition with each part that the game takes, and the printed words of the others.

    A part is its printed words and the card keys that they come to. Its lists are appended to the card's.
    """
    parts = list(parts)
    whole = card = dict(definition)
    for _, keys in parts:
        whole = _merged(whole, keys)
    if not refusal(read_card, whole):
        return whole, []
    refused = []
    for words, keys in parts:
        if refusal(read_card, larger := _merged(card, keys)):
            refused.append(words)
        else:
            card = larger
    return card, refused


def _merged(card: Mapping[str, Any], keys: Mapping[str, Any]) -> dict[str, Any]:
    added = {key: [*card.get(key, ()), *value] if isinstance(value, list) else value for key, value in keys.items()}
    return {**card, **added}

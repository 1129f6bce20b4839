"""What every translator's grammar needs: limits, and a check of what it wrote."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from deckfish.errors import DeckfishError
from deckfish.files.node import Node

# Text past these is left unread without being parsed. The longest printed cards have about a third as much.
LONGEST_TEXT = 4000  # characters on a card
LONGEST_ABILITY = 400  # words and marks
DEEPEST_NESTING = 4  # of brackets and quotes


class Unread(Exception):
    """The words have no meaning that the card language can state exactly. The message says why."""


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

"""Choosing the decks of a new game."""

import os
from collections.abc import Sequence
from typing import Any

from deckfish.cards.catalogue import Catalogue
from deckfish.cards.deck import Deck, load_deck
from deckfish.errors import DeckfishError, counted, quoted
from deckfish.files.node import Node
from deckfish.files.text import PathLike, path_text
from deckfish.rules import Rules

DeckChoice = PathLike | Sequence[PathLike]


def choose_decks(decks: Sequence[DeckChoice] | None, catalogue: Catalogue) -> list[Deck]:
    """Every seat's decks, in one list. With no choice, the first bundled ones."""
    rules = catalogue.rules
    if decks is None:
        bundled = rules.bundled_decks()
        names = [bundled[index % len(bundled)] for index in range(rules.seat_counts[0] * rules.decks_per_seat)]
    else:
        names = [path_text(name) for seat in _as_list(decks) for name in _team(seat, rules)]
        require_seats(len(names), rules, Node(None, "decks", 0))
    return [load_deck(Node(name, "decks", 0), catalogue) for name in names]


def require_seats(decks: int, rules: Rules, node: Node) -> None:
    if all(decks != seats * rules.decks_per_seat for seats in rules.seat_counts):
        wanted = " or ".join(str(count * rules.decks_per_seat) for count in rules.seat_counts)
        node.fail(f"{rules.id} takes {wanted} decks, not {decks}.")


def _team(seat: Any, rules: Rules) -> list[Any]:
    if isinstance(seat, str) and (led := rules.team_led_by(seat)):
        return led
    team = [seat] if isinstance(seat, str | os.PathLike) else _as_list(seat)
    if len(team) != rules.decks_per_seat:
        raise DeckfishError(f"decks: each seat of {rules.id} takes {counted(rules.decks_per_seat, 'deck')}.")
    return team


def _as_list(value: Any) -> list[Any]:
    if isinstance(value, str | bytes) or not hasattr(value, "__iter__"):
        raise DeckfishError(f"decks: must be a list with a name or a path for each player, not {quoted(value)}.")
    return list(value)

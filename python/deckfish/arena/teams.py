"""What one seat plays: a deck, or a relay team."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from deckfish.arena.bout import write_table
from deckfish.cards.catalogue import Catalogue, is_file
from deckfish.cards.deck import Deck, load_deck
from deckfish.errors import DeckfishError, counted, quoted
from deckfish.files.node import Node
from deckfish.rules import Rules

JOINER = "+"  # between the decks of a team


class Team(NamedTuple):
    name: str
    decks: list[Deck]


def deck_names(text: str) -> list[str]:
    return [text] if is_file(Path(text)) else text.split(JOINER)


def load_team(text: str, catalogue: Catalogue) -> Team:
    """From a bundled name or a path. A team is its decks joined by `+`, or the bundled deck that leads it."""
    rules = catalogue.rules
    led = rules.team_led_by(text)
    names = led or (deck_names(text) if rules.decks_per_seat > 1 else [text])
    decks = [load_deck(Node(name, "decks", 0), catalogue) for name in names]
    if len(decks) != rules.decks_per_seat:
        wanted = counted(rules.decks_per_seat, "deck")
        raise DeckfishError(f"decks: a {rules.id} team is {wanted} joined by {JOINER}, not {quoted(text)}.")
    return Team(decks[0].name if led else JOINER.join(deck.name for deck in decks), decks)


def seat_teams(rules: Rules, first: Team, second: Team, options: Mapping[str, Any]) -> str:
    """Their table. The match is built here once, so that a fault is reported with the deck's own file and line."""
    decks = [*first.decks, *second.decks]
    rules.new_match(decks, dict(options))
    return write_table(rules, decks, options)

"""Telling a deck's game, and dealing an opening from it."""

import contextlib
from pathlib import Path

from deckfish.arguments import SEED_MASK
from deckfish.bot import Bot
from deckfish.cards.catalogue import Catalogue
from deckfish.cards.deck import Deck, deck_path, load_deck, parse_deck, read_entries, require_legal
from deckfish.cli.common import catalogue_of, game_options
from deckfish.errors import DeckfishError
from deckfish.files.node import Node
from deckfish.files.text import read_text, source_name
from deckfish.position import Position
from deckfish.registry import card_games, rules_of
from deckfish.setup_game import require_seats
from deckfish.state import State

DEALS_TRIED = 16  # for one in which the first choice is that player's


def candidate_catalogues(game: str | None, card_file: str | None) -> list[Catalogue]:
    """The catalogue of each game that a deck could be for. A card file suits only its own game."""
    catalogues, errors = [], []
    for each in [game] if game else card_games():
        try:
            catalogues.append(catalogue_of(rules_of(each), card_file))
        except DeckfishError as error:
            errors.append(error)
    if not catalogues:
        raise errors[0]
    return catalogues


def read_any_deck(file: str, catalogues: list[Catalogue]) -> tuple[Deck, Catalogue]:
    """The deck in a file or of a bundled name, legal or not, with the catalogue of its game."""
    path = next((found for each in catalogues if (found := deck_path(file, each, Path()))), file)
    text, source = read_text(path), source_name(path)
    catalogue = max(catalogues, key=lambda each: _likelihood(text, source, each))
    return parse_deck(text, source, catalogue), catalogue


def _likelihood(text: str, source: str, catalogue: Catalogue) -> tuple[bool, int]:
    """Whether the deck can be read for this game, and how many of its cards are known."""
    with contextlib.suppress(DeckfishError):
        return True, parse_deck(text, source, catalogue).cards.total()
    with contextlib.suppress(DeckfishError):
        entries = read_entries(Node(text, source, 0), catalogue).cards
        return False, sum(bool(entry.role or catalogue.knows(str(entry.name.value))) for entry in entries)
    return False, 0


def deal_opening(files: tuple[str, ...], settings: tuple[str, ...], seed: int) -> Position:
    """The first choice of the first deck's player, in a new game against the other decks or a bundled one."""
    first, catalogue = read_any_deck(files[0], candidate_catalogues(None, None))
    rules = catalogue.rules
    others = [load_deck(Node(name, "--deck", 0), catalogue) for name in files[1:] or rules.bundled_decks()[:1]]
    decks = [require_legal(first, catalogue), *others]
    require_seats(len(decks), rules, Node(None, "--deck", 0))
    match, bot = rules.new_match(decks, game_options(rules, settings)), Bot("greedy", seed)
    deals = [State((match, decks), (seed + shift) & SEED_MASK) for shift in range(DEALS_TRIED)]
    state = next((each for each in deals if each.to_move == 0), deals[0])
    while state.to_move:
        state.play(bot.choose(state.view(state.to_move)))
    against = " and ".join(deck.name for deck in others)
    return Position(state.view(0)._snapshot, (*first.notes, f"an opening dealt with seed {seed}, against {against}"))

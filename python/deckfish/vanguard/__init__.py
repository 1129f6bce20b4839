"""Cardfight!! Vanguard and its Relay Fight: their cards, decks, positions and words."""

from collections import Counter
from pathlib import Path
from types import ModuleType
from typing import Any

from deckfish._native import relay, vanguard
from deckfish.cards.card import Card
from deckfish.cards.deck import Deck
from deckfish.errors import DeckfishError
from deckfish.files.node import Node
from deckfish.layout import Layout
from deckfish.match import Match
from deckfish.positions.sheet import Sheet, Snapshot
from deckfish.rules import Option, Rules
from deckfish.vanguard import board, building, naming, reading, writing
from deckfish.vanguard.card import VanguardCard, as_vanguard
from deckfish.vanguard.match import Fighter, Team, match_for
from deckfish.vanguard.vocabulary import LAYOUT

_DATA = Path(__file__).parent / "data"


class Vanguard(Rules):
    id = card_game = "vanguard"
    core: ModuleType = vanguard
    capsule = vanguard.GAME
    layout = LAYOUT
    data = _DATA
    translator = "deckfish.importing.vanguard"
    deck_roles = ("starter", "first_vanguard")
    position_keys = reading.POSITION_KEYS

    def __init__(self) -> None:
        sizes = {str(size): size for size in building.G_DECK_SIZES}
        self.options = {
            "g_deck_max": Option(building.G_DECK_SIZES[0], lambda node: node.choice(sizes)),
            "g_guardians": Option(False, Node.boolean),
        }

    def read_card(self, node: Node) -> Card:
        return VanguardCard(node)

    def tidy_deck(self, deck: Deck) -> None:
        building.tidy(deck)

    def deck_problems(self, deck: Deck) -> list[str]:
        return self._problems(deck, building.G_DECK_SIZES[0])

    def lasting_problems(self, deck: Deck) -> list[str]:
        return self._problems(deck, building.G_DECK_SIZES[-1])

    def _problems(self, deck: Deck, g_deck_max: int) -> list[str]:
        return list(building.problems(deck, g_deck_max))

    def new_match(self, decks: list[Deck], options: dict[str, Any]) -> Match:
        for deck in decks:
            for problem in building.g_deck_problems(deck, options["g_deck_max"]):
                raise DeckfishError(problem)
        size = self.decks_per_seat
        teams = [self._team(decks[first : first + size]) for first in range(0, len(decks), size)]
        return match_for(self, self.core, teams, options)

    def _team(self, decks: list[Deck]) -> Team:
        return Team(tuple(Fighter.of(deck.cards, "", deck.roles.get("starter")) for deck in decks))

    def read_position(self, sheet: Sheet) -> tuple[Match, bytes]:
        return reading.read_position(sheet, self.core)

    def write_position(self, snapshot: Snapshot) -> dict[str, Any]:
        return writing.write_position(snapshot)

    def name_move(self, match: Match, code: int) -> str:
        return naming.name_move(match, code)

    def draw_board(self, snapshot: Snapshot) -> list[str]:
        return board.draw_board(snapshot)


class Relay(Vanguard):
    id = "relay"
    core = relay
    capsule = relay.GAME
    layout = Layout(relay.LAYOUT)
    data = _DATA / "relay"
    decks_per_seat = layout.constants["FIGHTERS"]

    def __init__(self) -> None:
        super().__init__()
        self.options = {**self.options, "newcomer_starts": Option(False, Node.boolean)}

    @property
    def card_data(self) -> Path:
        return _DATA

    def _problems(self, deck: Deck, g_deck_max: int) -> list[str]:
        return [*super()._problems(deck, g_deck_max), *building.clan_problems(deck)]

    def _team(self, decks: list[Deck]) -> Team:
        for problem in building.team_problems(decks):
            raise DeckfishError(problem)
        fighters = []
        for fighter, deck in enumerate(decks):
            cards = Counter[Card](as_vanguard(card).owned_by(fighter) for card in deck.cards.elements())
            starter = as_vanguard(deck.roles["starter"]).owned_by(fighter) if "starter" in deck.roles else None
            fighters.append(Fighter.of(cards, building.clan_of(deck) or "", starter))
        return Team(tuple(fighters))


RULES = Vanguard()
RELAY = Relay()

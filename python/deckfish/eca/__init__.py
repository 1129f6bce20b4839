"""E.C.A., Engage Cyber Arena: its cards, decks, positions and words."""

from pathlib import Path
from typing import Any

from deckfish._native import eca
from deckfish.cards.card import Card
from deckfish.cards.deck import Deck
from deckfish.eca import board, building, naming, reading, writing
from deckfish.eca.card import EcaCard
from deckfish.eca.match import Roster, match_for
from deckfish.eca.vocabulary import LAYOUT
from deckfish.files.node import Node
from deckfish.match import Match
from deckfish.positions.sheet import Sheet, Snapshot
from deckfish.rules import Option, Rules


class Eca(Rules):
    id = card_game = "eca"
    capsule = eca.GAME
    layout = LAYOUT
    data = Path(__file__).parent / "data"
    deck_roles = ()
    position_keys = reading.POSITION_KEYS

    def __init__(self) -> None:
        self.options = {
            "sd_mismatch": Option("none", lambda node: node.word(("none", "health"))),
            "start_gauge": Option(20, lambda node: node.integer(10, 40)),
            "round_limit": Option(30, lambda node: node.integer(10, 60)),
        }

    def read_card(self, node: Node) -> Card:
        return EcaCard(node)

    def tidy_deck(self, deck: Deck) -> None:
        """A list has one form only: the heroes are among its cards."""

    def deck_problems(self, deck: Deck) -> list[str]:
        return list(building.problems(deck))

    def new_match(self, decks: list[Deck], options: dict[str, Any]) -> Match:
        return match_for(self, [Roster.of(building.heroes(deck), building.main_cards(deck)) for deck in decks], options)

    def read_position(self, sheet: Sheet) -> tuple[Match, bytes]:
        return reading.read_position(sheet)

    def write_position(self, snapshot: Snapshot) -> dict[str, Any]:
        return writing.write_position(snapshot)

    def name_move(self, match: Match, code: int) -> str:
        return naming.name_move(match, code)

    def draw_board(self, snapshot: Snapshot) -> list[str]:
        return board.draw_board(snapshot)


RULES = Eca()

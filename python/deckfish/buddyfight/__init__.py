"""Future Card Buddyfight: its cards, decks, positions and words."""

from pathlib import Path
from typing import Any

from deckfish._native import buddyfight
from deckfish.buddyfight import board, building, naming, reading, writing
from deckfish.buddyfight.card import BuddyfightCard
from deckfish.buddyfight.match import Roster, match_for
from deckfish.buddyfight.vocabulary import LAYOUT
from deckfish.cards.card import Card
from deckfish.cards.deck import Deck
from deckfish.files.node import Node
from deckfish.match import Match
from deckfish.positions.sheet import Sheet, Snapshot
from deckfish.rules import Option, Rules


class Buddyfight(Rules):
    id = card_game = "buddyfight"
    capsule = buddyfight.GAME
    layout = LAYOUT
    data = Path(__file__).parent / "data"
    translator = "deckfish.importing.buddyfight"
    deck_roles = ("flag", "buddy")
    position_keys = reading.POSITION_KEYS

    def __init__(self) -> None:
        self.options = {
            "edition": Option(2014, lambda node: int(node.word(("2014", "2018")))),
            "first_turn_link": Option(True, Node.boolean),
        }

    def read_card(self, node: Node) -> Card:
        return BuddyfightCard(node)

    def tidy_deck(self, deck: Deck) -> None:
        building.tidy(deck)

    def deck_problems(self, deck: Deck) -> list[str]:
        return list(building.problems(deck))

    def new_match(self, decks: list[Deck], options: dict[str, Any]) -> Match:
        rosters = [Roster.of(building.with_buddy(deck), deck.roles["flag"], deck.roles["buddy"]) for deck in decks]
        return match_for(self, rosters, options)

    def read_position(self, sheet: Sheet) -> tuple[Match, bytes]:
        return reading.read_position(sheet)

    def write_position(self, snapshot: Snapshot) -> dict[str, Any]:
        return writing.write_position(snapshot)

    def name_move(self, match: Match, code: int) -> str:
        return naming.name_move(match, code)

    def draw_board(self, snapshot: Snapshot) -> list[str]:
        return board.draw_board(snapshot)


RULES = Buddyfight()

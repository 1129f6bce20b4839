"""World of Fantasy: its cards, decks, positions and words."""

from fractions import Fraction
from pathlib import Path
from typing import Any

from deckfish._native import fantasy
from deckfish.cards.card import Card
from deckfish.cards.deck import Deck
from deckfish.fantasy import board, building, naming, reading, writing
from deckfish.fantasy.card import FantasyCard
from deckfish.fantasy.match import Roster, match_for
from deckfish.fantasy.vocabulary import CONSTANTS, LAYOUT
from deckfish.files.names import fold
from deckfish.files.node import Node
from deckfish.match import Match
from deckfish.positions.sheet import Sheet, Snapshot
from deckfish.rules import Option, Rules

FINEST_CHANCE = 1_000_000  # a chance is kept as a fraction with at most this denominator


def _read_chance(node: Node) -> str:
    """`1/3`, `0.25` or `25%`, as a fraction in lowest terms."""
    text = fold(node.text()).replace(" ", "").replace("\u2044", "/")
    digits, _, exponent = text.removesuffix("%").partition("e")
    try:
        chance = Fraction(f"{digits}e{exponent}" if exponent else digits) if len(exponent) <= 3 else Fraction(-1)
    except (ValueError, ZeroDivisionError):
        chance = Fraction(-1)
    chance /= 100 if text.endswith("%") else 1
    if not 0 <= chance <= 1:
        node.expect("a chance from 0 to 1, such as 1/3, 0.25 or 25%")
    return str(chance.limit_denominator(FINEST_CHANCE))


class Fantasy(Rules):
    id = card_game = "fantasy"
    capsule = fantasy.GAME
    layout = LAYOUT
    data = Path(__file__).parent / "data"
    deck_roles = tuple(building.OPENERS)
    position_keys = reading.POSITION_KEYS
    seat_counts = range(2, CONSTANTS["SEATS"] + 1)

    def __init__(self) -> None:
        self.options = {
            "catch_chance": Option("1/3", _read_chance),
            "tie_kills": Option(False, Node.boolean),
            "hypnotize": Option("attacking", lambda node: node.word(LAYOUT.enums["Hypnotizing"])),
            "openers": Option(True, Node.boolean),
        }

    def read_card(self, node: Node) -> Card:
        return FantasyCard(node)

    def tidy_deck(self, deck: Deck) -> None:
        """A list has only one form: the openers are marked, and are also among its cards."""

    def deck_problems(self, deck: Deck) -> list[str]:
        return list(building.problems(deck))

    def new_match(self, decks: list[Deck], options: dict[str, Any]) -> Match:
        rosters = [Roster.of(deck.cards, deck.roles.values() if options["openers"] else ()) for deck in decks]
        return match_for(self, rosters, options)

    def read_position(self, sheet: Sheet) -> tuple[Match, bytes]:
        return reading.read_position(sheet)

    def write_position(self, snapshot: Snapshot) -> dict[str, Any]:
        return writing.write_position(snapshot)

    def name_move(self, match: Match, code: int) -> str:
        return naming.name_move(match, code)

    def draw_board(self, snapshot: Snapshot) -> list[str]:
        return board.draw_board(snapshot)


RULES = Fantasy()

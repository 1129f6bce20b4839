"""A match: the cards in one game, compiled to tables, and a referee for them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar, cast

from deckfish._native.referee import Referee
from deckfish.cards.card import Card
from deckfish.effects.linker import Linker
from deckfish.errors import DeckfishError, quoted, unknown
from deckfish.files.names import fold
from deckfish.files.node import Node
from deckfish.layout import Struct
from deckfish.move import Move

if TYPE_CHECKING:
    from deckfish.rules import Rules

Built = TypeVar("Built", bound="Match")


class Match:
    """Read-only once built, and shared by every state and position with the same cards and options."""

    def __init__(self, rules: "Rules", cards: Sequence[Card | None], options: Mapping[str, Any], seats: int) -> None:
        self.rules = rules
        self.cards = cards  # by number; copies lie side by side
        self.options = options
        self.seats = seats
        self.other_cards: list[Card] = []  # in the match without being in a zone, such as a flag
        tables = rules.layout.new("Tables")
        linker = Linker(rules.layout, tables.effects, cards)
        self.fill(tables, linker)
        self.names = linker.names
        self.abilities = linker.abilities
        self.effects = tables.effects
        self.tables = bytes(tables)
        self.referee = Referee(rules.capsule, self.tables)
        self._moves: dict[int, Move] = {}

    def fill(self, tables: Struct, linker: Linker) -> None:
        """Write the game's own tables."""
        raise NotImplementedError

    def card(self, number: int) -> Card:
        card = self.cards[number]
        assert card is not None
        return card

    def first_copy(self, name: Node) -> int:
        names = [fold(card.name) if card else "" for card in self.cards]
        if fold(name.text()) not in names:
            name.fail(f"there is no {quoted(name.text())} in this game.")
        return names.index(fold(name.text()))

    def ability(self, index: int) -> tuple[Card, int]:
        """The card that an entry of the ability table is written on, and its number there."""
        entry = self.abilities[index]
        assert entry is not None
        return entry

    def all_cards(self) -> list[Card]:
        return [card for card in dict.fromkeys([*self.cards, *self.other_cards]) if card]

    def move(self, code: int) -> Move:
        if code not in self._moves:
            self._moves[code] = Move(self.rules.name_move(self, code))
        return self._moves[code]

    def name_outcome(self, outcome: int, outcomes: int) -> str:
        """Words for one of the `outcomes` of a chance event, as the solver meets it."""
        return self.names[outcome] if outcome >= 0 else f"outcome {-outcome} of {outcomes}"

    def legal_moves(self, record: bytes) -> dict[Move, int]:
        return {self.move(code): code for code in self.referee.legal_moves(record)}

    def find_move(self, record: bytes, move: object) -> tuple[Move, int]:
        """A legal move and its number, from its words in any spelling."""
        legal = self.legal_moves(record)
        if not legal:
            raise DeckfishError("the game is over; there is no move to play.")
        if isinstance(move, str):
            if move in legal:
                return self.move(legal[Move(move)]), legal[Move(move)]
            for name, code in legal.items():
                if fold(name) == fold(move):
                    return name, code
        raise DeckfishError(unknown("or illegal move", move, legal))


def shared_match(
    build: Callable[..., Built], parts: tuple[Any, ...], options: Mapping[str, Any], cards: Iterable[Card | None]
) -> Built:
    """`build(*parts, options)`, or the match that it gave last time. `cards` are all those in `parts`."""
    # Whether a card is bundled decides what a saved file carries, so it is part of a match's identity.
    bundled = tuple(card.bundled for card in cards if card)
    return cast(Built, _built(build, parts, tuple(options.items()), bundled))


@lru_cache(maxsize=64)
def _built(
    build: Callable[..., Match],
    parts: tuple[Any, ...],
    options: tuple[tuple[str, Any], ...],
    _bundled: tuple[bool, ...],
) -> Match:
    return build(*parts, dict(options))

"""What the API needs of a game. Each game's package has one `Rules`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from deckfish.cards.card import Card
from deckfish.cards.deck import Deck
from deckfish.files.names import fold
from deckfish.files.node import Node
from deckfish.layout import Layout
from deckfish.match import Match

if TYPE_CHECKING:
    from deckfish.positions.sheet import Sheet, Snapshot


class Option(NamedTuple):
    default: Any
    read: Callable[[Node], Any]


class Rules(ABC):
    """A game's files and words. The rules of play are in `fastcore/`."""

    id: str
    card_game: str  # the game whose cards and decks it uses
    capsule: object
    layout: Layout
    data: Path  # holds `cards/`, `decks/` and the commented `position.yaml`
    options: Mapping[str, Option]
    deck_roles: tuple[str, ...]  # the labels of a deck list, such as `flag`
    position_keys: tuple[str, ...]  # beyond those that every game has
    seat_counts: range = range(2, 3)
    decks_per_seat: int = 1
    translator = ""  # the module that reads its printed cards, if it has any

    @property
    def card_data(self) -> Path:
        """Holds `cards/` and `decks/`. A game with another's cards has only `position.yaml` in its own `data`."""
        return self.data

    @cached_property
    def _deck_names(self) -> list[str]:
        return sorted(path.stem for path in (self.card_data / "decks").glob("*.txt"))

    def bundled_decks(self) -> list[str]:
        return list(self._deck_names)

    def team_led_by(self, name: str) -> list[str] | None:
        """A bundled deck and those after it, as many as a seat takes. None for any other name."""
        if fold(name) not in self._deck_names:
            return None
        first = self._deck_names.index(fold(name))
        return (self._deck_names * 2)[first : first + self.decks_per_seat]

    def read_options(self, node: Node) -> dict[str, Any]:
        """Every option, with its default if it is not given."""
        given = node.fields(self.options)
        return {
            name: option.read(given[name]) if name in given else option.default for name, option in self.options.items()
        }

    @abstractmethod
    def read_card(self, node: Node) -> Card: ...

    @abstractmethod
    def tidy_deck(self, deck: Deck) -> None:
        """Bring a list as people write it into the one form that `deck_problems` expects."""

    @abstractmethod
    def deck_problems(self, deck: Deck) -> list[str]:
        """What makes the deck illegal, each with its place."""

    def lasting_problems(self, deck: Deck) -> list[str]:
        """Those that no option cures. A game whose options change what is legal tests the rest once it has them."""
        return self.deck_problems(deck)

    @abstractmethod
    def new_match(self, decks: list[Deck], options: dict[str, Any]) -> Match:
        """`decks` are legal, and in seat order."""

    @abstractmethod
    def read_position(self, sheet: "Sheet") -> tuple[Match, bytes]:
        """The match and the position's record. It must refuse all that the core cannot safely be given."""

    @abstractmethod
    def write_position(self, snapshot: "Snapshot") -> dict[str, Any]:
        """The keys from `phase` on. Positions that a player cannot tell apart give equal results."""

    @abstractmethod
    def name_move(self, match: Match, code: int) -> str: ...

    @abstractmethod
    def draw_board(self, snapshot: "Snapshot") -> list[str]: ...

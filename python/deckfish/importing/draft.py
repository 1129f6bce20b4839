"""What a game's translator is given, and what it gives back."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

# One printing of a card: a translator's column to its text, as the database has it. An empty cell is left out.
Row = Mapping[str, str]


class Rejected(Exception):
    """The row gives no card at all. The message says why."""


@dataclass
class Draft:
    """A card as far as it was understood. It is complete if nothing is unread."""

    definition: dict[str, Any]  # as a card file has it, without `partial`; the game's `read_card` accepts it
    unread: list[str] = field(default_factory=list)  # the printed words of each ability that was left out
    repairs: list[str] = field(default_factory=list)  # impossible values, and what was done about them


class Translator(ABC):
    """Reads one game's printed cards."""

    # Each column and its usual headings, in lower case and with letters and digits only, the likeliest first.
    # `name`, `text` and `code` (the set and number) are in every game.
    columns: ClassVar[Mapping[str, tuple[str, ...]]]
    needed: ClassVar[tuple[str, ...]]  # a database without one of these, or without `text`, is refused
    numbers: ClassVar[tuple[str, ...]]  # the keys of a definition that every reprint shares

    def __init__(self, names: Collection[str]) -> None:
        self.names = names  # of every card in the database, which a card's text may mention

    @abstractmethod
    def translate(self, row: Row) -> Draft:
        """Raises nothing but `Rejected`, whatever the row holds."""

"""What the cards of all games have in common."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from deckfish.effects.program import Ability
from deckfish.errors import quoted, shortened
from deckfish.files.names import fold
from deckfish.files.node import Fields

COMMON_KEYS = ("name", "counts_as", "note", "partial")
UNKNOWN = "unknown"  # stands for a card that the viewer has not seen
LONGEST_NAME = 120
HOW_TO_FINISH = (
    "To finish a card, add what it lacks to its file in the card language (docs/cards.md), and remove `partial`."
)

# What a selector can ask of a card: a number, or a set of folded words.
Property = int | frozenset[str]


class Card:
    """A card's definition, checked and compiled. Cards are equal if their definitions are."""

    def __init__(self, fields: Fields) -> None:
        self.name = fields["name"].text()
        if len(self.name) > LONGEST_NAME:
            fields["name"].fail(f"a card's name may have at most {LONGEST_NAME} characters.")
        self.printed_name = self.name  # a game may add to `name`, to tell equal cards apart
        # Two different cards can be printed with one name. Deck building, and abilities that name it, take both.
        self.counts_as = fields["counts_as"].text() if "counts_as" in fields else self.name
        self.partial = [item.text() for item in fields.optional("partial").items()]  # what the engine leaves out
        self.definition: dict[str, Any] = fields.node.plain()
        self.bundled = False
        self.properties: dict[str, Property] = {"name": frozenset([fold(self.counts_as)])}
        self.abilities: list[Ability] = []
        self._identity = json.dumps(self.definition, sort_keys=True)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Card) and self._identity == other._identity)

    def __hash__(self) -> int:
        return hash(self._identity)

    def __lt__(self, other: "Card") -> bool:
        return self.name < other.name

    def __repr__(self) -> str:
        return f"<Card {self.name}>"

    def traits(self) -> dict[str, int]:
        """What it is and does, for learned knowledge: numbers, and 1 for each word that is true of it.

        A game adds the printed ones. None may tell of a name, a clan or the like, so that a new card is understood.
        """
        traits: dict[str, int] = {}
        for ability in self.abilities:
            verbs = [
                f"{step.verb} as cost" if step.label.startswith("cost") else step.verb
                for step in ability.code
                if step.verb
            ]
            words = [f"when {ability.when}", *verbs, *(["conditional"] if ability.active or ability.usable else [])]
            traits |= dict.fromkeys(words, 1)
        return traits

    def summary(self) -> str:
        """Its type and numbers, in one line."""
        raise NotImplementedError


def by_name(counts: Mapping[Card, int]) -> dict[str, int]:
    return {card.name: counts[card] for card in sorted(counts) if counts[card] > 0}


def over_the_limit(counts: Mapping[Card, int], most: int) -> dict[Card, int]:
    """The last card of each name that has too many copies, with their number."""
    copies: Counter[str] = Counter()
    for card, count in counts.items():
        copies[fold(card.counts_as)] += count
    last = {fold(card.counts_as): card for card in counts}
    return {last[name]: count for name, count in copies.items() if count > most}


def left_out(cards: Iterable[Card]) -> list[str]:
    """A line for each card that is played only in part."""
    return [
        f"{quoted(card.name)} is played without: {shortened(' / '.join(card.partial))}"
        for card in sorted(set(cards))
        if card.partial
    ]


def definitions(cards: list[Card]) -> list[dict[str, Any]]:
    """What a saved file must carry, so that it opens without the user's card files."""
    return [card.definition for card in sorted(set(cards)) if not card.bundled]

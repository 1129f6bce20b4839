"""What the tables tell the exact solver about a card. See `fastcore/fantasy/solving.pxi`."""

from collections.abc import Sequence

from deckfish.fantasy.card import FantasyCard
from deckfish.fantasy.effects import effects_of, fixed_amount
from deckfish.fantasy.vocabulary import CONSTANTS
from deckfish.layout import Struct

UNBOUNDED = CONSTANTS["SEATS"] * CONSTANTS["MAX_POINTS"]


def most_damage(card: FantasyCard) -> int:
    """No less than the life that the card can take in one turn, apart from what items add."""
    if card.type not in ("spell", "force"):
        return card.attack * card.is_creature
    total = 0
    for step in effects_of(card.abilities[0]):
        if step.verb in ("draw", "raise"):
            return UNBOUNDED
        if step.verb in ("burn", "boost"):
            amount = fixed_amount(step.arguments[0])
            if amount is None or (amount > 0 and step.selector and not step.selector.origin):
                return UNBOUNDED
            total += max(amount, 0)
    return total


def fill_coarse(rows: Struct, cards: Sequence[FantasyCard | None], names: list[str]) -> None:
    """One seat's `Coarse` records. Cards that cannot be played get the number after the last name."""
    for row, types in zip(rows, (("force",), ("force", "spell")), strict=True):
        playable = [card if card and card.type in types else None for card in cards]
        row.names[:] = [names.index(card.name) if card else len(names) for card in playable]
        row.growth = sum(max(_most_draws(card) - 1, 0) for card in playable if card)


def _most_draws(card: FantasyCard) -> int:
    amounts = [fixed_amount(step.arguments[0]) for step in effects_of(card.abilities[0]) if step.verb == "draw"]
    return sum(CONSTANTS["STASH_SIZE"] if amount is None else amount for amount in amounts)

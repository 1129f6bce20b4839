"""Which cards the exact solver need not tell apart."""

from collections.abc import Hashable, Iterable, Iterator

from deckfish.buddyfight.card import BuddyfightCard
from deckfish.buddyfight.vocabulary import TRAITS, VOCABULARY
from deckfish.effects.linker import passes
from deckfish.effects.program import Selector, selectors_in

_OFF_FIELD = VOCABULARY.zone_bits(("hand", "deck", "drop", "revealed"))


def _selectors(cards: Iterable[BuddyfightCard], *, waiting: bool = False) -> Iterator[Selector]:
    """With `waiting`, only those that can be read in the opponent's turn."""
    for card in cards:
        yield from selectors_in(card.base)
        for ability in card.abilities:
            needs_own_turn = {
                "play": card.type != "monster" and not card.has("counter"),
                "act": not ability.traits & TRAITS["counter"],
            }
            if not (waiting and needs_own_turn.get(ability.when)):
                yield from ability.selectors()


def idle_groups(mine: set[BuddyfightCard], theirs: set[BuddyfightCard]) -> list[list[BuddyfightCard]]:
    """Groups of `mine` that play alike, off the field, for as long as it is the opponent's turn."""
    readers = [each for each in _selectors(mine, waiting=True) if each.sides != "opponent"]
    readers += [each for each in _selectors(theirs) if each.sides != "me"]
    are_read = any(each.zones & _OFF_FIELD and not each.origin for each in readers)
    # What an effect mills, reveals or pays can be reached only by one of those selectors.
    tests = list(dict.fromkeys(test for each in _selectors(mine | theirs) for test in each.filters if are_read))
    groups: dict[Hashable, list[BuddyfightCard]] = {}
    for card in sorted(mine):
        if not card.has("counter") and not (are_read and card.type in ("monster", "item")):
            likeness = (card.keywords * are_read, *(passes(card, test) for test in tests))
            groups.setdefault(likeness, []).append(card)
    return [group for group in groups.values() if len(group) > 1]

"""When the exact solver may deal the turn player's cards by class: once abilities can only count them.

Every test here errs towards a draw.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from deckfish.buddyfight.card import BuddyfightCard
from deckfish.buddyfight.likeness import is_familiar
from deckfish.buddyfight.vocabulary import LAYOUT, TRAITS, VOCABULARY
from deckfish.effects.linker import passes
from deckfish.effects.program import Ability, Filter, Instruction, Selector, Term, constant, selectors_in
from deckfish.solving.words import conjuncts, terms_in

_PILES = VOCABULARY.zone_bits(("deck", "drop", "revealed"))
_REVEALED = VOCABULARY.zone_bits(("revealed",))
_SIDE = LAYOUT.enums["Side"]
_OPPONENT_TURN = Term("fact", LAYOUT.enums["Fact"]["turn"], _SIDE["opponent"])
_TAKING = ("draw", "mill", "reveal", "gain_gauge")
_EARLY = ("enters", "turn_starts", "main_starts")


class Habits(NamedTuple):
    """What one card does with decks and drop zones."""

    draws: bool  # it brings such a card into play, tells one from another, or takes any number of them
    draws_late: bool  # the same from the attack phase on, or it calls a monster that might
    meddles: bool  # it may do so with the opponent's
    appetite: int  # the cards that it takes off the deck, if it does not count as drawing
    counted: tuple[Filter, ...]


def _only_counts(term: Term) -> bool:
    return term.op == "count" and isinstance(term.value, Selector) and not term.value.test


def _is_pile(selector: object) -> bool:
    return isinstance(selector, Selector) and not selector.origin and bool(selector.zones & _PILES)


def _is_put_away(step: Instruction) -> bool:
    """All the revealed cards go out of the way, and no later step can name them."""
    selector = step.selector
    plain = selector and selector.zones == _REVEALED and not (selector.filters or selector.test)
    return bool(plain and step.op == "each" and step.verb in ("to_deck_bottom", "drop"))


def _sifted(ability: Ability) -> Iterator[Selector]:
    """The selectors that do more with a pile than to count it."""
    parts = [ability.subject, ability.active, ability.usable]
    yield from [ability.subject] if ability.subject and _is_pile(ability.subject) else ()
    for step in ability.code:
        parts += [step.selector, *step.arguments]
        yield from [step.selector] if step.selector and _is_pile(step.selector) and not _is_put_away(step) else ()
    for term in (term for part in parts for term in terms_in(part)):
        if isinstance(term.value, Selector) and _is_pile(term.value) and not _only_counts(term):
            yield term.value


def _is_late(card: BuddyfightCard, ability: Ability) -> bool:
    if _OPPONENT_TURN in conjuncts(ability.usable) and ability.when in ("play", "act"):
        return False
    if ability.when == "play":
        return card.type == "impact" or card.has("counter")
    return bool(ability.traits & TRAITS["counter"]) if ability.when == "act" else ability.when not in _EARLY


@lru_cache(maxsize=4096)
def habits_of(card: BuddyfightCard) -> Habits:
    draws = late = meddles = False
    appetite = 0
    counted: list[Filter] = []
    for ability in card.abilities:
        piles = [each for each in ability.selectors() if each.zones & _PILES]
        sifted = list(_sifted(ability)) if piles else []
        taking = [step for step in ability.code if step.verb in _TAKING]
        once = ability.when == "play" and card.type in ("spell", "impact") and not card.has("set")
        drawing = bool(sifted) or any(step.verb == "to_deck" for step in ability.code)
        for amount, player in (step.arguments[:2] for step in taking):
            fixed = amount.value if amount and amount.op == "constant" else None
            appetite += fixed if isinstance(fixed, int) and once else 0
            drawing |= not once or fixed is None
            meddles |= player != constant(_SIDE["me"])
        drawing |= any(step.verb == "draw" for step in taking)
        meddles |= any(each.sides != "me" and each.zones & ~_REVEALED for each in sifted)
        draws |= drawing
        late |= _is_late(card, ability) and (drawing or any(step.verb == "call" for step in ability.code))
        counted += [test for each in piles for test in each.filters]
    sifts_for_base = any(map(_is_pile, selectors_in(card.base)))
    return Habits(draws or late or sifts_for_base, late, meddles, 0 if draws else appetite, tuple(counted))


def counted_groups(mine: set[BuddyfightCard], theirs: set[BuddyfightCard]) -> list[list[BuddyfightCard]] | None:
    """Groups of `mine` that no count tells apart. None if the shortcut is not safe with these cards."""
    if not all(map(is_familiar, mine | theirs)) or any(habits_of(card).meddles for card in theirs):
        return None
    tests = list(dict.fromkeys(test for card in mine | theirs for test in habits_of(card).counted))
    groups: dict[tuple[bool, ...], list[BuddyfightCard]] = {}
    for card in sorted(mine):
        groups.setdefault(tuple(passes(card, test) for test in tests), []).append(card)
    return [group for group in groups.values() if len(group) > 1]

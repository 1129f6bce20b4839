"""Which cards the exact solver need not tell apart."""

from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache

from deckfish.buddyfight.card import BuddyfightCard
from deckfish.buddyfight.vocabulary import TRAITS, VOCABULARY
from deckfish.effects.linker import passes
from deckfish.effects.program import Selector, selectors_in
from deckfish.solving.words import bit_words, known_words, words_in

_OFF_FIELD = VOCABULARY.zone_bits(("hand", "deck", "drop", "revealed"))
# List a word here only once the shortcuts are right for it. A card with any other turns them off for its match.
_KNOWN = known_words(
    {
        "When": "play act always enters leaves destroyed attacks attacked destroys deals_damage damaged turn_starts "
        "main_starts attack_phase_starts battle_ends turn_ends",
        "Verb": "choose pay_gauge pay_life gain_gauge gain_life damage reduce_damage draw mill reveal nullify_attack "
        "lose destroy discard drop to_hand to_soul to_deck to_deck_top to_deck_bottom modify stand rest call "
        "attack_with nullify",
        "option": "amount player cannot_be_reduced of power critical defense grant until on_top_of paying",
        "word": "turn battle move penetrate double_attack triple_attack counterattack soulguard shadow_dive",
        "Fact": "life gauge hand_size deck_size turn center_empty damaged monster_destroyed in_attack link_attack "
        "fighter_attacked",
        "Stat": "power critical defense keywords standing souls allowed payable",
        "Zone": "left center right item set soul_left soul_center soul_right soul_item hand deck drop in_use revealed "
        "own_soul attacking attacked host",
        "from": "left center right item set",
        "Keyword": "move penetrate double_attack triple_attack counterattack soulguard shadow_dive counter set "
        "multi_cast cannot_be_nullified stand_in",
        "Trait": "counter after_hit",
    }
)


@lru_cache(maxsize=4096)
def is_familiar(card: BuddyfightCard) -> bool:
    words = (word for ability in card.abilities for word in words_in(VOCABULARY, ability))
    return _KNOWN.issuperset((*bit_words(VOCABULARY, "Keyword", card.keywords), *words))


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
    if not all(map(is_familiar, mine | theirs)):
        return []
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

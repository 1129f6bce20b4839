"""Works out which of the core's rarer rules a match needs. Play skips the others."""

from collections.abc import Iterator
from functools import lru_cache

from deckfish.effects.program import Ability, Selector, Term
from deckfish.layout import Struct, add_card
from deckfish.vanguard.card import VanguardCard
from deckfish.vanguard.listening import Kind
from deckfish.vanguard.vocabulary import CONSTANTS, ENUMS, KEYWORDS, zone_bits

_EVENTS = ("moved", "stands", "rests", "attack_starts", "guard_starts", "drive_starts")
_TALLIED = {
    *(("fact", ENUMS["Fact"][fact]) for fact in ("calls", "soul_gains", "retired")),
    *((op, ENUMS["Stat"]["has_stood"]) for op in ("stat", "own_stat")),
}
_KEYWORDS = KEYWORDS["resist"] | -2 * KEYWORDS["every_clan"]  # and every bit above that one


def _terms(part: object) -> Iterator[Term]:
    if isinstance(part, Term):
        yield part
    for child in (part.test,) if isinstance(part, Selector) else part if isinstance(part, tuple) else ():
        yield from _terms(child)


def _events(ability: Ability) -> int:
    """Any bit makes the core announce every move of a card."""
    events = 1 << ENUMS["When"][ability.when] if ability.when in _EVENTS else 0
    late_moves = any(
        step.verb == "to_guardian" or (step.verb == "to_damage" and any(step.arguments))
        for step in ability.code
        if step.op == "each"
    )
    if late_moves or (ability.gained and ability.when == "retired"):
        events |= 1 << ENUMS["When"]["moved"]
    return events | (CONSTANTS["KEEPS_TALLIES"] if any(term[:2] in _TALLIED for term in _terms(ability)) else 0)


def _granted(ability: Ability) -> int:
    terms = (step.arguments[ENUMS["Stat"]["keywords"]] for step in ability.code if step[:3:2] == ("each", "modify"))
    return sum(
        {bit for term in terms if term and isinstance(term.value, int) for bit in KEYWORDS.values() if term.value & bit}
    )


@lru_cache(maxsize=4096)
def _counts_hand_on_guard(card: VanguardCard) -> bool:
    guarding = (each for each in card.abilities if each.when == "placed" and each.zones & zone_bits("guardian"))
    return any(term[:2] == ("fact", ENUMS["Fact"]["hand_size"]) for each in guarding for term in _terms(each))


def index_unusual(tables: Struct, kinds: list[Kind]) -> None:
    for _, card, numbers in kinds:
        for number in numbers if _counts_hand_on_guard(card) else ():
            add_card(tables.hand_counters, number)
        events, keywords = _needs(card)
        tables.unusual |= events
        tables.unusual_keywords |= keywords
    if tables.unusual_keywords & (KEYWORDS["attacks_from_back_row"] | KEYWORDS["attacks_vanguard_from_back_row"]):
        tables.back_attackers = CONSTANTS["REAR_GUARDS"] & ~CONSTANTS["FRONT_ROW"]


@lru_cache(maxsize=4096)
def _needs(card: VanguardCard) -> tuple[int, int]:
    events, keywords = 0, card.keywords
    for ability in card.abilities:
        events |= _events(ability)
        keywords |= _granted(ability)
    return events, keywords & _KEYWORDS

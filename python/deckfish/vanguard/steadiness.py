"""What a condition or an amount reads, of the things that change in a battle phase."""

from functools import lru_cache

from deckfish.effects.program import Selector, Term, selectors_in
from deckfish.solving.words import terms_in
from deckfish.vanguard.listening import is_own
from deckfish.vanguard.vocabulary import CONSTANTS, ENUMS, REAR_GUARDS, VOCABULARY, zone_bits

OWN_UNITS, OTHER_UNITS = CONSTANTS["READS_OWN"], CONSTANTS["READS_OTHERS"]
BATTLE = 4  # whether it is boosted, and what it is aimed at
EVENT = 8  # the number that comes with it
ANYTHING = 16

FIELD = VOCABULARY.zones["field"]
_REAR = zone_bits(*REAR_GUARDS)
_ROLES = zone_bits("attacking", "attacked", "boosting", "boosted", "same_column")
_STILL = zone_bits("vanguard", "mate", "heart", "locked", "g_deck", "g_face_up")
_SIDES = {"me": OWN_UNITS, "opponent": OTHER_UNITS, "any": OWN_UNITS | OTHER_UNITS}
_FACTS = {
    **{ENUMS["Fact"][fact]: 0 for fact in ("turn", "generation", "main_phase", "legion")},
    **{ENUMS["Fact"][fact]: BATTLE for fact in ("boosted", "vanguard_attacked")},
}
_STEADY_STATS = {ENUMS["Stat"][stat] for stat in ("grade", "heart", "clan")}


@lru_cache(maxsize=256)
def is_lopsided(zones: int) -> bool:
    left, right = (
        [zones >> ENUMS["Zone"][circle] & 1 for circle in REAR_GUARDS if side in circle] for side in ("left", "right")
    )
    return left != right or bool(zones & zone_bits("same_column"))


def zones_of(selector: Selector) -> int:
    """A card that is named outright is given every zone that its verb allows. Its role in a battle has no say then."""
    is_default = selector.origin and selector.zones & _REAR == _REAR and selector.zones & _ROLES == _ROLES
    return selector.zones & ~_ROLES if is_default else selector.zones


def _selector_reads(selector: Selector) -> int:
    if is_lopsided(selector.zones) or selector.zones & ~(_STILL | _REAR) or (selector.origin and not is_own(selector)):
        return ANYTHING
    return _SIDES[selector.sides] if selector.zones & _REAR and not is_own(selector) else 0


def reads(part: Term | None) -> int:
    found = 0
    for term in terms_in(part):
        if term.op == "fact":
            found |= _FACTS.get(term.value, ANYTHING) if isinstance(term.value, int) else ANYTHING
        elif term.op == "can_pay" or (term.op in ("stat", "own_stat") and term.value not in _STEADY_STATS):
            found |= ANYTHING
        found |= EVENT if term.op == "number" else 0
    for selector in selectors_in(part):
        found |= _selector_reads(selector)
    return found

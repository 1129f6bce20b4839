"""What each ability could spoil among the exact solver's shortcuts, and which cards it may deal as one.

Every test here errs towards a hazard: what is not known to be harmless is not.
"""

from functools import cache, lru_cache, reduce
from operator import or_

from deckfish.effects.program import Ability, Instruction, Selector, Term, selectors_in
from deckfish.layout import Struct
from deckfish.solving.words import terms_in
from deckfish.vanguard.card import VanguardCard
from deckfish.vanguard.familiar import is_familiar
from deckfish.vanguard.listening import Kind, generations_of, is_own
from deckfish.vanguard.steadiness import is_lopsided, zones_of
from deckfish.vanguard.vocabulary import ENUMS, KEYWORDS, VOCABULARY, zone_bits

FIRST_CLASS = 1024  # above the number of any name

_HAZARD, _STAT, _FACT = ENUMS["Hazard"], ENUMS["Stat"], ENUMS["Fact"]
_REGISTER = ENUMS["Origin"]["register"]
_FIELD = VOCABULARY.zones["field"]
_PILES = VOCABULARY.zone_bits(("hand", "deck", "looked", "revealed", "soul", "drop", "damage", "bind", "trigger_zone"))
_BLIND_VERBS = ("counter_blast", "counter_charge", "soul_blast", "heal", "bind", "discard")
_STEADY_FACTS = {_FACT[fact] for fact in ("turn", "generation", "main_phase", "legion", "vanguard_attacked")}
_TANGLING_FACTS = {_FACT[fact] for fact in ("hand_size", "deck_size", "battles")}
_TANGLING_STATS = {_STAT[stat] for stat in ("power", "critical", "shield", "standing", "keywords")}
# Verbs that can bring no more damage, and no empty deck, to the player who is attacked.
_CALM_VERBS = {"choose", "counter_blast", "counter_charge", "soul_blast", "discard", "forbid_guard", "retire", "lock"}
_WAKING_VERBS = {"call", "ride", "to_legion", "unlock", "turn_face_up", "give", "to_hand"}
_LATER_VERBS = {"reveal", "shuffle", "counter_blast", "extra_turn"}
# Events that never come between a guard from the hand and the hit, unless some ability is FICKLE already.
_SETTLED_EVENTS = {"attacks", "boosts", "attacked", "intercepts", "put_into_damage", "retired", "hits"}
# Events that the battle phase has only if some ability WAKES.
EARLY_EVENTS = {"act", "ridden", "legions", "strides", "turn_starts", "ride_phase_starts", "main_starts"}


@cache
def _bits(*names: str) -> int:
    return sum(_HAZARD[name] for name in names)


def _sifting(selector: Selector) -> int:
    sides = {"me": ("sifts",), "opponent": ("sifts_others",), "any": ("sifts", "sifts_others")}
    return _bits(*sides[selector.sides]) if selector.zones & _PILES and not is_own(selector) else 0


def _reading(part: Selector | Term | None, payments: set[Selector | None], *, lasting: bool) -> int:
    """Of a condition, an amount, or the tests of a selector. That a cost can be paid is no hazard."""
    if part is None or (isinstance(part, Term) and part.op == "constant"):
        return 0
    hazards = 0
    for term in terms_in(part):
        is_fact, is_stat = term.op == "fact", term.op in ("stat", "own_stat")
        if (is_fact and term.value in _TANGLING_FACTS) or (is_stat and term.value in _TANGLING_STATS):
            hazards |= _bits("tangles")
        hazards |= _bits("watches_boost") if is_fact and term.value == _FACT["boosted"] else 0
        hazards |= _bits("fickle") if is_fact and lasting and term.value not in _STEADY_FACTS else 0
    for selector in selectors_in(part):
        hazards |= _bits("tangles") if is_lopsided(zones_of(selector)) else 0
        if selector.zones & zone_bits("guardian") and not is_own(selector) and selector.origin < _REGISTER:
            hazards |= _bits("tangles", "sifts", "sifts_others")
        hazards |= _bits("watches_boost") if zones_of(selector) & zone_bits("boosted", "boosting") else 0
        if selector is not part and selector not in payments and selector.zones & _PILES:
            hazards |= _sifting(selector) | _bits("fickle")
        elif selector.filters or selector.test:
            hazards |= _sifting(selector)
    return hazards


def _modifying(step: Instruction, when: str) -> int:
    power, critical, shield, drive, grant, lose, *_ = step.arguments
    if critical or drive or lose or (grant and grant.value != KEYWORDS["cannot_be_hit"]):
        return _bits("swells")
    steady = when in _SETTLED_EVENTS or (when == "always" and not shield)
    return _bits("fickle") if (power or shield) and not steady else 0


def _acting(step: Instruction, when: str) -> int:
    selector, hazards = step.selector, 0
    if selector and not selector.origin and step.verb not in _BLIND_VERBS:
        hazards |= _sifting(selector)
    if step.op not in ("each", "do"):
        return hazards
    if step.verb == "modify":
        return hazards | _modifying(step, when)
    if step.verb in _WAKING_VERBS:
        hazards |= _bits("wakes") | (_bits("wakes_others") if step.verb in ("unlock", "give") else 0)
    hazards |= _bits("stands") if step.verb in ("stand", "ride") else 0
    hazards |= _bits("bans") if step.verb == "forbid_guard" else 0
    hazards |= _bits("fickle") if step.verb in ("retire", "lock") and when not in _SETTLED_EVENTS else 0
    hazards |= _bits("pays") if step.verb == "counter_blast" else _bits("acts")
    return hazards | (0 if step.verb in _CALM_VERBS else _bits("swells"))


@lru_cache(maxsize=4096)
def hazards_of(ability: Ability) -> int:
    verbs = {step.verb for step in ability.code if step.verb}
    asks_first = [step.op for step in ability.code[:3] if step.op != "spend_limit"][:2] == ["unless", "confirm"]
    for_others = any(step.op == "do" and len(step.arguments) > 1 and _is_opponent(step) for step in ability.code)
    if "extra_turn" in verbs and verbs <= _LATER_VERBS and asks_first and not for_others:
        return _bits("for_later")
    payments = {step.selector for step in ability.code if step.verb in _BLIND_VERBS}
    lasting = ability.when == "always"
    hazards = _reading(ability.subject, payments, lasting=lasting) | _reading(ability.active, set(), lasting=lasting)
    for at, step in enumerate(ability.code):
        parts = filter(None, (step.selector, *step.arguments))
        read = reduce(or_, (_reading(part, payments, lasting=lasting) for part in parts), 0)
        if step.op == "unless" and {each.verb for each in ability.code[at + 1 : step.jump]} == {"counter_charge"}:
            read = _bits("charges") if read == _bits("sifts", "fickle") else read
        hazards |= read | _acting(step, ability.when)
    return hazards | _reading(ability.usable, payments, lasting=lasting)


def _is_opponent(step: Instruction) -> bool:
    return bool(step.arguments[1] and step.arguments[1].value == ENUMS["Side"]["opponent"])


def _is_for_guardians(ability: Ability) -> bool:
    zones = ability.zones if is_own(ability.subject) or not ability.subject else ability.subject.zones or -1
    return bool(zones & zone_bits("guardian"))


def _sleeps_in_battle(ability: Ability) -> bool:
    if ability.when == "placed":
        return ability.gained or not _is_for_guardians(ability)
    return ability.gained or ability.when in EARLY_EVENTS


def _works_off_field(ability: Ability, *, attacking: bool) -> bool:
    """In the battle phase. The turn player has no guardians."""
    zones = ability.zones & ~_FIELD & ~(zone_bits("guardian") if attacking else 0)
    # In the end phase, hearts and locked cards are units again.
    return bool(zones or ability.when == "turn_ends") and not _sleeps_in_battle(ability)


def index_hazards(tables: Struct, kinds: list[Kind]) -> None:
    for seat, card, numbers in kinds:
        entry = tables.hazards[numbers[0]]
        if not is_familiar(card):
            tables.ambient_hazards[seat][:] = [sum(_HAZARD.values())] * 2
            tables.all_hazards[seat] = sum(_HAZARD.values())
        for index, ability in enumerate(card.abilities, tables.effects.first_ability[numbers[0]]):
            tables.ability_hazards[index] = hazards = hazards_of(ability)
            tables.all_hazards[seat] |= hazards
            for attacking in (False, True):
                tables.ambient_hazards[seat][attacking] |= hazards * _works_off_field(ability, attacking=attacking)
            attacks = ability.when in ("attacks", "boosts", "hits") and is_own(ability.subject)
            on_field = ability.zones & _FIELD and not _sleeps_in_battle(ability)
            for generation in generations_of(ability) if on_field else ():
                entry[generation].attacking |= hazards * attacks
                entry[generation].on_field |= hazards * (not attacks)
        for number in numbers:
            tables.hazards[number] = entry


def is_plain(card: VanguardCard) -> bool:
    """Whether it is no more than its numbers when it is checked or called to guard."""
    acts = any(_works_off_field(each, attacking=False) and each.when != "intercepts" for each in card.abilities)
    return not acts and is_familiar(card)


def class_of(card: VanguardCard, *, guarding: bool) -> str | None:
    """Words for all the cards that are like it in a check, or also in the defender's hand. None if no other is."""
    checked = any(_works_off_field(each, attacking=True) for each in card.abilities)
    if checked or card.is_g_unit or not is_familiar(card) or (guarding and not is_plain(card)):
        return None
    kind = f"{card.trigger} trigger" if card.trigger else "no trigger"
    notes = [f"grade {card.grade}", f"{card.shield} shield", *["sentinel"] * card.has("sentinel")] if guarding else []
    return f"{kind} ({', '.join(notes)})" if notes else kind

"""Tells the solver's sketch of a battle phase how each ability comes into one. What it cannot follow is opaque."""

from functools import lru_cache

from deckfish.effects.linker import Linker
from deckfish.effects.program import Ability, Selector, Term, all_of
from deckfish.layout import Struct
from deckfish.solving.words import conjuncts
from deckfish.vanguard import deeds
from deckfish.vanguard.card import VanguardCard
from deckfish.vanguard.deeds import EFFECT, Fields, Parts
from deckfish.vanguard.hazards import EARLY_EVENTS
from deckfish.vanguard.listening import Kind, is_own
from deckfish.vanguard.steadiness import (
    BATTLE,
    EVENT,
    FIELD,
    OTHER_UNITS,
    OWN_UNITS,
    is_lopsided,
    reads,
    zones_of,
)
from deckfish.vanguard.vocabulary import CONSTANTS, ENUMS, VOCABULARY, zone_bits

_MANNER, _GUARD_KIND = ENUMS["Manner"], ENUMS["GuardKind"]
_GUARDIAN, _VANGUARD = zone_bits("guardian"), VOCABULARY.zones["vanguard"]
_DEEDS = ("attacks", "boosts", "hits")
# The events about a card that only the defender's cards have in a sketch, and those that only the attacker's have.
_DEFENDER_EVENTS = ("attacked", "intercepts", "damage_checked", "put_into_damage", "locked")
_ATTACKER_EVENTS = (*_DEEDS, "drive_checked", "locked")
_BOOSTED = Selector(zones=zone_bits("boosted"), sides="me")
_MY_UNITS = Selector(zones=FIELD, sides="me")
_PAIRED = _MY_UNITS._replace(test=Term("named_as_other", _MY_UNITS, Term("own_stat", ENUMS["Stat"]["heart"])))
_IS_BOOSTING = Term("count", Selector(zones=zone_bits("boosting"), origin=ENUMS["Origin"]["self"]))


def _side_of_event(ability: Ability) -> str:
    subject = ability.subject
    return "me" if is_own(subject) else subject.sides if subject and subject.zones else ability.sides


def _is_unheard(ability: Ability, *, attacking: bool) -> bool:
    side = _side_of_event(ability)
    of_attacker = (side == "me") == attacking
    if ability.when in EARLY_EVENTS or ability.when == "battle_phase_starts":
        return True
    if attacking and ability.zones == _GUARDIAN:
        return True
    return side != "any" and ability.when in (_DEFENDER_EVENTS if of_attacker else _ATTACKER_EVENTS)


def _placing_manner(ability: Ability, *, attacking: bool) -> str:
    """A card's own abilities as a guardian from the hand are in its guard kind."""
    if is_own(ability.subject):
        return "arrives" if attacking else "asleep"
    side, zones = _side_of_event(ability), ability.subject.zones if ability.subject else 0
    if (side == "any" or (side == "me") != attacking) and (not zones or zones & ~FIELD):
        return "opaque"
    return "watches_calls" if side == "any" or (side == "me") == attacking else "asleep"


def _lasting(ability: Ability) -> tuple[str, Fields]:
    found, adds_clan = reads(ability.active), False
    for step in ability.code[:-1]:
        selector, (_, _, shield, _, _, _, clan, *_) = step.selector, step.arguments
        if not selector or shield or (not deeds.is_itself(selector) and (selector.zones or -1) & ~FIELD):
            return "opaque", {}
        if is_lopsided(zones_of(selector)) or is_lopsided(ability.zones):
            return "opaque", {}
        adds_clan |= bool(clan)
        found |= OWN_UNITS if not is_own(selector) and ability.zones & ~_VANGUARD else 0  # its unit may leave
        for part in (selector.test, *step.arguments):
            found |= reads(part)
    if found and any(
        step.selector and not is_own(step.selector) and step.selector.sides != "me" for step in ability.code
    ):
        found |= OTHER_UNITS  # which have yet to be called
    if found & ~(OWN_UNITS | OTHER_UNITS) or (found and adds_clan):
        return "opaque", {}
    return "lasts", {"reads": found}


def _pairing(ability: Ability) -> Fields | None:
    if (
        ability.zones & ~_VANGUARD
        or reads(ability.active)
        or [step.selector for step in ability.code[:-1]] != [_PAIRED]
    ):
        return None
    return deeds.changes_of(ability.code[0], "turn", "power")


def _growth(steps: deeds.Steps) -> Fields | None:
    """Power for its own unit, then for a vanguard, or just one of the two."""
    own = deeds.own_changes(steps[:1], "turn", "power")
    steps = steps[own is not None :]
    if not steps:
        return own
    if len(steps) != 2 or deeds.picked(steps, "modify") != Selector((), _VANGUARD, "me") or steps[0].flags:
        return None
    fed = deeds.changes_of(steps[1], "turn", "power")
    return None if fed is None else (own or {}) | {"feeds": fed.get("power", 0)}


def _reaction(ability: Ability, parts: Parts, *, attacking: bool) -> tuple[str, Fields | None]:
    """An ability that always adds a fixed amount at some event."""
    own = deeds.is_itself(ability.subject)
    if parts.optional or any(reads(test) & ~(EVENT if attacking else 0) for test in parts.tests):
        return "opaque", None
    if attacking and (ability.when, ability.subject) == ("retired", Selector((), zone_bits("drop"), "opponent")):
        return "avenges", deeds.own_changes(parts.steps, "turn", "power")
    if not attacking and own and ability.when == "attacked":
        return "braces", deeds.own_changes(parts.steps, "battle", "power")
    if not attacking and own and ability.when == "intercepts" and ability.zones == _GUARDIAN:
        return "shields", deeds.own_changes(parts.steps, "battle", "shield")
    damage = Selector((), VOCABULARY.zones["damage"], "me")
    if not attacking and (ability.when, ability.subject) == ("put_into_damage", damage):
        return "grows", _growth(parts.steps)
    return "opaque", None


def _deed(ability: Ability, parts: Parts) -> Fields:
    steady = not any(reads(test) & ~(BATTLE | EVENT) for test in parts.tests)
    deed = deeds.deed_of(ability.when, parts.steps) if steady and deeds.is_itself(ability.subject) else None
    if ability.when == "hits" and deeds.stirs(parts):
        deed = {"effect": EFFECT["stir"]}
    return (deed or {"effect": EFFECT["unknown"]}) | {"optional": parts.optional, "cost": parts.cost}


def _role(ability: Ability, *, attacking: bool) -> tuple[str, Fields]:
    if _is_unheard(ability, attacking=attacking):
        return "asleep", {}
    if ability.when == "placed":
        return _placing_manner(ability, attacking=attacking), {}
    if ability.when == "retired" and _side_of_event(ability) == ("me" if attacking else "opponent"):
        return "watches_calls", {}  # nothing else retires a unit of the turn player
    if ability.limit or (ability.zones & ~FIELD and ability.when != "intercepts"):
        return "opaque", {}
    if ability.when == "always":
        bonus = _pairing(ability) if attacking else None
        return ("pairs", bonus) if bonus else _lasting(ability)
    if attacking and ability.when == "drive_checked" and ability.subject and not is_own(ability.subject):
        return "opaque" if ability.gained else "watches_checks", {}
    parts = parts_of(ability)
    if attacking and ability.when in _DEEDS and is_own(ability.subject) and not is_lopsided(ability.zones):
        return "deed", _deed(ability, parts)
    if attacking and ability.when == "hits" and _IS_BOOSTING in parts.tests and deeds.stirs(parts):
        tests = tuple(test for test in parts.tests if test != _IS_BOOSTING)
        cycles = ability.subject == _BOOSTED and deeds.cycles(parts._replace(tests=tests))
        return "stirs_boosting", {"effect": EFFECT["cycle" if cycles else "stir"]}
    manner, fields = _reaction(ability, parts, attacking=attacking)
    return ("opaque", {}) if fields is None else (manner, fields)


def parts_of(ability: Ability) -> Parts:
    if ability.when == "always":
        return Parts(tuple(conjuncts(ability.active)), False, 0, ())
    return deeds.parts_of(ability)


@lru_cache(maxsize=4096)
def gist_of(ability: Ability) -> tuple[tuple[str, str], Fields, Term | None]:
    """Its manners for the defender and for the turn player, its amounts, and the part of its test that is steady."""
    (defending, fields), (attacking, more) = (_role(ability, attacking=flag) for flag in (False, True))
    known = {"deed": BATTLE | EVENT, "avenges": EVENT}.get(attacking, 0)
    tests = [] if defending == attacking == "asleep" else parts_of(ability).tests
    return (defending, attacking), fields | more, all_of([test for test in tests if not reads(test) & ~known])


@lru_cache(maxsize=4096)
def guard_kind_of(card: VanguardCard) -> int:
    acting = [each for each in card.abilities if each.zones & _GUARDIAN and each.when != "intercepts"]
    shield, odd = divmod(card.shield, CONSTANTS["TRIGGER_POWER"])
    if not acting and not odd and shield < _GUARD_KIND["perfect"]:
        return shield
    if len(acting) == 1 and not card.shield and acting[0].when == "placed" and deeds.is_itself(acting[0].subject):
        return _GUARD_KIND[deeds.perfect_guard_kind(acting[0]) or "odd"]
    return _GUARD_KIND["odd"]


def index_gists(tables: Struct, kinds: list[Kind], linker: Linker) -> None:
    for seat, card, numbers in kinds:
        for number in numbers:
            tables.guard_kinds[number] = guard_kind_of(card)
        for index, ability in enumerate(card.abilities, tables.effects.first_ability[numbers[0]]):
            gist = tables.gists[index]
            manners, fields, test = gist_of(ability)
            gist.manners[:], gist.test = [_MANNER[manner] for manner in manners], linker.term(test)
            for name, value in fields.items():
                setattr(gist, name, linker.selector(value) if isinstance(value, Selector) else value)
            # In the end phase, hearts and locked cards are units again.
            if ability.zones & ~(FIELD | _GUARDIAN) or ability.when == "turn_ends":
                for attacking, manner in enumerate(gist.manners):
                    tables.ambient_manners[seat][attacking] |= 1 << manner

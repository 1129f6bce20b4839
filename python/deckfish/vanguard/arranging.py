"""Tells the exact solver which moves of a main phase may be made in any order. `arranging.pxi` then picks one.

A plain call sets off nothing, so it can wait until every ability that does not need it has been used. What is not
known to be harmless here is not.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from deckfish.effects.linker import passes
from deckfish.effects.program import Ability, Filter, Instruction, Selector, Term, selectors_in
from deckfish.layout import Struct, add_card
from deckfish.solving.words import conjuncts, terms_in
from deckfish.vanguard.deeds import EFFECT, deed_of
from deckfish.vanguard.familiar import is_familiar
from deckfish.vanguard.listening import Kind, in_reach, is_own
from deckfish.vanguard.steadiness import zones_of
from deckfish.vanguard.vocabulary import CONSTANTS, ENUMS, REAR_GUARDS, TRAITS, zone_bits

ANY_CALLS = CONSTANTS["ANY_CALLS"]

_REAR = zone_bits(*REAR_GUARDS)
_FIELD_ROLES = _REAR | zone_bits("attacking", "attacked", "boosting", "boosted", "same_column")
_HAND, _DROP, _DAMAGE = zone_bits("hand"), zone_bits("drop"), zone_bits("face_up_damage", "face_down_damage")
_MAIN_EVENTS = {"act", "placed", "legions", "retired", "locked", "put_into_damage"}
_NUMBERS = {ENUMS["Stat"][stat] for stat in ("power", "critical", "shield", "drive", "keywords")}
_MY_MAIN_PHASE = Term("fact", ENUMS["Fact"]["main_phase"], ENUMS["Side"]["me"])
_BY_CALLING = {"placed": _HAND, "retired": ENUMS["RetiredBy"]["call"]}  # the numbers of those events
_UP_TO, _REGISTER = ENUMS["Flag"]["up_to"], ENUMS["Origin"]["register"]


class Bearing(NamedTuple):
    """What an ability means for the order of the turn player's main phase."""

    needs: int = 0  # the plain calls that may have to come before it
    in_main: bool = False
    listens: bool = False  # for an event of the main phase, other than its own call
    watches: bool = False  # that may be a call from the hand, or the retiring of the unit that is called over
    calls: bool = False  # a card that need have no namesake on the field
    upsets: bool = False  # the order can matter, or a card can be better dropped than kept
    damage_tests: frozenset[Filter | None] = frozenset()


def _about(selector: Selector, side: str, zones: int) -> bool:
    return not selector.origin and selector.sides in (side, "any") and bool(selector.zones & zones)


def _costs(ability: Ability) -> list[Instruction]:
    ops = [step.op for step in ability.code]
    return list(ability.code[: ops.index("declared")]) if "declared" in ops else []


def _is_free_pick(ability: Ability, step: Instruction) -> bool:
    """More cards to pick from do no harm."""
    return step.op == "pick" and (step.flags == _UP_TO or (not step.flags and step in _costs(ability)))


def _only_lends(ability: Ability) -> bool:
    """Its effect can be declined, but for what it does to the units that it picks."""
    return all(
        step.op in ("declared", "end")
        or step.verb in ("choose", "shuffle")
        or (step.verb == "modify" and (step.op == "pick" or bool(step.selector and step.selector.origin)))
        or (step.verb == "call" and (step.flags == _UP_TO or bool(step.selector and step.selector.origin)))
        for step in ability.code[len(_costs(ability)) :]
    )


def _readings(ability: Ability, picks: list[Instruction]) -> list[Selector | Term]:
    """All that it selects and tests, but for its subject, these picks, and that their costs can be paid."""
    payable = {Term("at_most", 0, step.arguments[0], Term("count", step.selector or 0)) for step in picks}
    tests = [*conjuncts(ability.usable)]
    parts: list[Selector | Term | None] = [ability.active, ability.subject.test if ability.subject else None]
    for at, step in enumerate(ability.code):
        if step.op == "unless" and all(each.op == "spend_limit" for each in ability.code[:at]):
            tests += conjuncts(step.arguments[0])
        else:
            parts += [*step.arguments, step.selector and step.selector.test if step in picks else step.selector]
    is_optional = ability.when == "act" or any(step.op == "confirm" for step in _costs(ability))
    return [*filter(None, parts), *(test for test in tests if not (is_optional and test in payable))]


def _reads(parts: Iterable[Selector | Term], side: str, zones: int) -> bool:
    return any(_about(selector, side, zones) for part in parts for selector in selectors_in(part))


def _minds_columns(ability: Ability, side: str) -> bool:
    """It asks in which row a card that it names stands, or it can lock a column against a swap."""
    named = [zones_of(each) for each in ability.selectors() if each.origin]
    locked = [step.selector for step in ability.code if step.verb == "lock" and step.selector]
    if any(zones & _REAR not in (0, _REAR) or zones & zone_bits("same_column") for zones in named):
        return True
    picked = {_REGISTER + step.into for step in ability.code if (step.op, step.verb) == ("pick", "lock")}
    return any(each.origin not in picked if each.origin else _about(each, side, _REAR) for each in locked)


def _needs(ability: Ability, side: str) -> int:
    if _minds_columns(ability, side):
        return ANY_CALLS
    picks = [
        step
        for step in ability.code
        if side == "me"
        and step.op == "pick"
        and step.selector
        and _about(step.selector, side, _REAR)
        and step.selector.zones & _FIELD_ROLES == _REAR
        and not step.flags & ~_UP_TO
        and (step in _costs(ability) or _only_lends(ability))
    ]
    parts = _readings(ability, picks)
    terms = [term for part in parts for term in terms_in(part)]
    if _reads(parts, side, _FIELD_ROLES) or any(t.op in ("stat", "own_stat") and t.value in _NUMBERS for t in terms):
        return ANY_CALLS
    amounts = [step.arguments[0] for step in picks]
    counts = [each.value if each and each.op == "constant" else None for each in amounts]
    return min(sum(max(count, 0) if isinstance(count, int) else ANY_CALLS for count in counts), ANY_CALLS)


def _reads_piles(ability: Ability, side: str) -> bool:
    """The turn player's hand or drop zone. The solver asks for itself whether a Legion can still be made."""
    if side == "me" and (ability.zones == zone_bits("guardian") or ability.traits & TRAITS["legion"]):
        return False
    picks = [
        step
        for step in ability.code
        if side == "me" and _is_free_pick(ability, step) and step.selector and step.selector.zones == _HAND
    ]
    parts = _readings(ability, picks)
    facts = [term.value for part in parts for term in terms_in(part) if term.op == "fact"]
    from_drop = side == "me" and ability.zones & _DROP
    return bool(from_drop) or ENUMS["Fact"]["hand_size"] in facts or _reads(parts, side, _HAND | _DROP)


def _damage_tests(ability: Ability, side: str) -> frozenset[Filter | None]:
    """The tests by which it tells one card of the turn player's damage from another. None stands for all."""
    moved = [step.selector for step in ability.code if step.verb not in ("counter_blast", "counter_charge")]
    parts = _readings(ability, [])
    read = [term.value for part in parts for term in terms_in(part) if term.op != "count"]
    tested = [each for part in parts for each in selectors_in(part) if _about(each, side, _DAMAGE)]
    whole = [each for each in (*moved, *read) if isinstance(each, Selector) and _about(each, side, _DAMAGE)]
    if whole or (side == "me" and ability.zones & _DAMAGE) or any(each.test for each in tested):
        return frozenset([None])
    return frozenset(test for each in tested for test in each.filters)


def _is_heard(ability: Ability, number: int) -> bool:
    numbers = [test.right for test in conjuncts(ability.active) if test[:3] == ("shares_bits", 0, Term("number"))]
    return all(each.value & number for each in numbers if each and isinstance(each.value, int))


def _is_off_turn(ability: Ability) -> bool:
    """It cannot act for the player whose turn it is not, who has no way to ride."""
    if _arrives(ability):
        return not ability.zones & ~zone_bits("vanguard", "mate")
    return ability.when in ("act", "legions") or _MY_MAIN_PHASE in conjuncts(ability.active)


def _arrives(ability: Ability) -> bool:
    return ability.when == "placed" and is_own(ability.subject)


def _is_in_main(ability: Ability, *, attacking: bool) -> bool:
    subject = ability.subject
    if _arrives(ability):
        return attacking and bool(ability.zones & _REAR)
    if ability.when == "placed" and subject and subject.zones:
        return bool(subject.zones & _REAR) and (attacking or subject.sides != "me")
    return ability.when in _MAIN_EVENTS


def _shifts_clans(ability: Ability) -> bool:
    """For as long as something holds that a call could start or end."""
    steps = [step for step in ability.code if ability.when == "always" and step.verb == "modify"]
    if not any(step.arguments[ENUMS["Stat"]["clan"]] for step in steps):
        return False
    tests = [ability.active, *(step.selector.test for step in steps if step.selector)]
    return bool(ability.zones & _REAR) or ability.gained or any(tests)


@lru_cache(maxsize=4096)
def bearing_of(ability: Ability, *, attacking: bool) -> Bearing:
    side, verbs = "me" if attacking else "opponent", {step.verb for step in ability.code}
    if not attacking and _is_off_turn(ability):
        return Bearing()
    in_main = _is_in_main(ability, attacking=attacking)
    listens = in_main and not _arrives(ability) and ability.when != "act"
    needs = _needs(ability, side) if in_main else 0
    rows = (ability.zones, ability.subject.zones if ability.subject else 0)
    effect = tuple(step for step in ability.code[len(_costs(ability)) :] if step.op not in ("declared", "end"))
    copies = (deed_of("hits", effect) or {}).get("effect") == EFFECT["call_namesake"]
    upsets = (
        _reads_piles(ability, side)
        or _shifts_clans(ability)
        or "ride" in verbs
        or ("to_legion" in verbs and not ability.traits & TRAITS["legion"])
        or (in_main and (ability.gained or any(zones & _REAR not in (0, _REAR) for zones in rows)))
        or (listens and (needs > 0 or (not attacking and "call" in verbs)))
    )
    return Bearing(
        needs=needs,
        in_main=in_main,
        listens=listens,
        watches=listens and ability.when in _BY_CALLING and _is_heard(ability, _BY_CALLING[ability.when]),
        calls=in_main and "call" in verbs and not copies,
        upsets=upsets,
        damage_tests=_damage_tests(ability, side),
    )


def index_arranging(tables: Struct, kinds: list[Kind]) -> None:
    familiar = all(is_familiar(kind.card) for kind in kinds)
    for seat in range(CONSTANTS["SEATS"] if familiar else 0):
        bearings = [
            (kind, index, ability, bearing_of(ability, attacking=kind.seat == seat))
            for kind in kinds
            for index, ability in enumerate(kind.card.abilities, tables.effects.first_ability[kind.numbers[0]])
        ]
        chains = any(bearing.needs and _arrives(ability) for *_, ability, bearing in bearings)
        if any(each.upsets or (chains and each.listens and each.calls) for *_, each in bearings):
            continue
        tables.arranged[seat] = True
        tests = {test for *_, bearing in bearings for test in bearing.damage_tests}
        _class_damage(tables, [kind for kind in kinds if kind.seat == seat], tests)
        for author, index, ability, bearing in bearings:
            if author.seat == seat and bearing.in_main:
                needs = tables.needs[index] = ANY_CALLS if chains and bearing.calls else bearing.needs
                if ability.zones & _REAR:
                    _mark(tables, author, needs * _arrives(ability), stays=bearing.listens)
            for kind in in_reach(ability.subject or Selector(), author, kinds) if bearing.watches else ():
                if kind.seat == seat:
                    _mark(tables, kind, 0, stays=ability.when == "retired")


def _class_damage(tables: Struct, kinds: list[Kind], tests: set[Filter | None]) -> None:
    classes: dict[tuple[int, ...], int] = {}
    for _, card, numbers in kinds:
        results = tuple(passes(card, test) if test else numbers[0] for test in tests)
        for number in numbers:
            tables.damage_classes[number] = classes.setdefault(results, numbers[0])


def _mark(tables: Struct, kind: Kind, needs: int, *, stays: bool) -> None:
    """Its call is not plain. If it `stays`, neither is a call over it."""
    for number in kind.numbers:
        add_card(tables.eventful, number)
        tables.call_needs[number] = min(tables.call_needs[number] + needs, ANY_CALLS)
        if stays:
            add_card(tables.missed, number)

"""The few shapes of effect that the solver's sketch of a battle phase can follow. Each must match whole."""

from typing import NamedTuple

from deckfish.effects.program import Ability, Instruction, Selector, Term, constant
from deckfish.solving.words import conjuncts
from deckfish.vanguard.listening import is_own
from deckfish.vanguard.steadiness import is_lopsided, reads
from deckfish.vanguard.vocabulary import CONSTANTS, ENUMS, KEYWORDS, VOCABULARY, zone_bits

Steps = tuple[Instruction, ...]
Fields = dict[str, int | Selector]  # of a `Gist`

EFFECT, UNTIL = ENUMS["Effect"], ENUMS["Until"]
_REGISTER, _UP_TO = ENUMS["Origin"]["register"], ENUMS["Flag"]["up_to"]
_REAR = VOCABULARY.zones["rear_guard"]
_FACE_UP = Selector(zones=zone_bits("face_up_damage"), sides="me")
_HAND = Selector(zones=zone_bits("hand"), sides="me")
_HOLDS_A_CARD = Term("at_most", 0, constant(1), Term("count", _HAND))
_CHANGES = [argument.name for argument in VOCABULARY.verbs["modify"].arguments]
_UNITS = {"power": CONSTANTS["POWER_UNIT"], "critical": 1, "shield": CONSTANTS["TRIGGER_POWER"]}
_MOST = {"power": 30, "critical": 3, "shield": 3}  # so that their sums fit a sketch's small numbers
_STIRRING = {"draw", "discard", "reveal", "shuffle", "mill", "soul_charge", "soul_blast", "counter_blast", "extra_turn"}


class Parts(NamedTuple):
    """A triggered ability, taken apart."""

    tests: tuple[Term, ...]
    optional: bool
    cost: int  # a counter blast of any cards
    steps: Steps  # any other costs, and the effect


def parts_of(ability: Ability) -> Parts:
    tests = list(conjuncts(ability.active))
    code = [step for step in ability.code if step.op not in ("declared", "end")]
    last = len(ability.code) - 1
    if code and code[0].op == "unless" and code[0].jump == last:
        tests += conjuncts(code.pop(0).arguments[0])
    optional = bool(code) and code[0].op == "confirm" and code[0].jump == last
    code, cost = code[optional:], 0
    if optional and code and code[0][2:4] == ("counter_blast", _FACE_UP) and code[0].op == "pick":
        amount = code[0].arguments[0]
        payable = Term("at_most", 0, amount, Term("count", _FACE_UP))
        if amount and isinstance(amount.value, int) and amount.op == "constant" and payable in tests:
            tests.remove(payable)
            code, cost = code[2:], min(amount.value, 255)
    return Parts(tuple(tests), optional, cost, tuple(code))


def changes_of(step: Instruction, until: str, *stats: str) -> Fields | None:
    """What a `modify` adds, if it is only small fixed amounts of these stats, for that long."""
    if (step.op, step.verb) != ("each", "modify"):
        return None
    given = {name: term for name, term in zip(_CHANGES, step.arguments, strict=True) if term}
    if given.pop("until", constant(UNTIL["turn"])) != constant(UNTIL[until]):
        return None
    changes: Fields = {}
    for stat, term in given.items():
        if stat not in stats or term.op != "constant" or not isinstance(term.value, int):
            return None
        changes[stat], odd = divmod(term.value, _UNITS[stat])
        if odd or not 0 <= term.value <= _MOST[stat] * _UNITS[stat]:
            return None
    return changes


def is_itself(selector: Selector | None) -> bool:
    """The ability's own card, with nothing asked of it but to be on the field."""
    field = VOCABULARY.zones["field"]
    plain = selector is not None and not (selector.filters or selector.test or selector.other)
    return bool(selector and plain and is_own(selector) and (not selector.zones or selector.zones & field == field))


def own_changes(steps: Steps, until: str, *stats: str) -> Fields | None:
    return changes_of(steps[0], until, *stats) if len(steps) == 1 and is_itself(steps[0].selector) else None


def picked(steps: Steps, *verbs: str) -> Selector | None:
    """The cards of which the first two steps have their player pick one, for one of the verbs."""
    if [(step.op, step.verb in verbs) for step in steps[:2]] != [("pick", True), ("each", True)]:
        return None
    pick, selector = steps[0], steps[0].selector
    if pick.arguments != (constant(1),) or pick.flags & ~_UP_TO or not selector or selector.origin:
        return None
    return selector if is_register(steps[1].selector, pick.into) else None


def is_register(selector: Selector | None, register: int) -> bool:
    return bool(selector and selector.origin == _REGISTER + register and not (selector.filters or selector.test))


def stirs(parts: Parts) -> bool:
    for step in parts.steps:
        if step.verb and step.verb not in _STIRRING:
            return False
        if step.op == "do" and step.arguments[1:2] not in ((), (constant(ENUMS["Side"]["me"]),)):
            return False
        if step.selector and not step.selector.origin and step.selector.sides != "me":
            return False
    return parts.optional


def cycles(parts: Parts) -> bool:
    """Its player may discard any card to draw one, and nothing that a battle changes stands in the way."""
    if not parts.optional or parts.cost or picked(parts.steps, "discard") != _HAND or parts.steps[0].flags:
        return False
    draw = ("do", "draw", (constant(1), constant(ENUMS["Side"]["me"])))
    draws = [(step.op, step.verb, step.arguments) for step in parts.steps[2:]] == [draw]
    return draws and [test for test in parts.tests if reads(test)] == [_HOLDS_A_CARD]


def _pump(when: str, steps: Steps) -> Fields | None:
    fields: Fields = {"effect": EFFECT["pump"]}
    for step in steps:
        more: Fields | None = None
        if when == "attacks" and step.verb == "forbid_guard" and step.arguments[0]:
            more = {"banned": step.arguments[0].value} if isinstance(step.arguments[0].value, int) else None
        elif when == "attacks" and is_itself(step.selector):
            more = changes_of(step, "battle", "power", "critical")
        elif when == "boosts" and step.selector in [Selector((), zone_bits("boosted"), each) for each in ("me", "any")]:
            more = changes_of(step, "battle", "power")
        if more is None or more.keys() & fields.keys():
            return None
        fields |= more
    return fields


def _removal(steps: Steps) -> Fields | None:
    victims = picked(steps, "retire", "to_deck_bottom")
    if len(steps) != 2 or not victims or victims.sides != "opponent" or victims.zones & ~_REAR or reads(victims.test):
        return None
    effect = EFFECT["retire" if steps[0].verb == "retire" else "bury"]
    return {"effect": effect, "selector": victims, "up_to": steps[0].flags & _UP_TO}


def _call(steps: Steps) -> Fields | None:
    fields: Fields = {"effect": EFFECT["call"]}
    model, register = picked(steps, "choose"), steps[0].into if steps else 0
    steps = steps[2:] if model else steps
    cards = picked(steps, "call")
    if not cards or (cards.zones, cards.sides) != (zone_bits("deck"), "me") or not steps[0].flags & _UP_TO:
        return None
    if model:
        named = cards.test.value if cards.test and cards.test.op == "named_as" and not cards.filters else None
        if model._replace(other=False) != Selector((), _REAR, "me") or not isinstance(named, Selector):
            return None
        if not is_register(named, register) or is_lopsided(named.zones):
            return None
        fields = {"effect": EFFECT["call_namesake"], "other": model.other}
    elif reads(cards.test):
        return None
    else:
        fields["selector"] = cards
    rest = [step for step in steps[2:] if not (step.verb == "shuffle" and stirs(Parts((), True, 0, (step,))))]
    if len(rest) == 1 and is_register(rest[0].selector, steps[0].into):
        bonus = changes_of(rest[0], "turn", "power")
        return None if bonus is None else fields | bonus
    return None if rest else fields


def deed_of(when: str, steps: Steps) -> Fields | None:
    """The effect of an ability for its own unit's attack, boost or hit."""
    if when == "boosts":
        return _pump(when, steps)
    if when == "hits" and [(step.op, step.verb, is_itself(step.selector)) for step in steps] == [
        ("each", "stand", True)
    ]:
        return {"effect": EFFECT["stand"]}
    return _removal(steps) or _call(steps) or (_pump(when, steps) if when == "attacks" else None)


def perfect_guard_kind(ability: Ability) -> str | None:
    """For an ability of a card placed as a guardian: what it guards for a discard of any card, if that is all."""
    from_hand = Term("shares_bits", 0, Term("number"), constant(zone_bits("hand")))
    tests, optional, cost, steps = parts_of(ability)
    if set(tests) - {from_hand} != {_HOLDS_A_CARD} or cost or not optional:
        return None
    if picked(steps, "discard") != _HAND or steps[0].flags or len(steps) < 3:
        return None
    attacked = Term("fact", ENUMS["Fact"]["vanguard_attacked"], ENUMS["Side"]["me"])
    for_vanguard = steps[2].op == "unless" and steps[2].arguments == (attacked,)
    effect, *rest = steps[2 + for_vanguard :]
    given = {name: term.value for name, term in zip(_CHANGES, effect.arguments, strict=False) if term}
    if effect.verb != "modify" or effect.selector != Selector(zones=zone_bits("attacked"), sides="me"):
        return None
    if given != {"grant": KEYWORDS["cannot_be_hit"], "until": UNTIL["battle"]}:
        return None
    # No ability of the defender's that a sketch follows has a use for face-up damage.
    if any(step.op != "unless" and step.verb != "counter_charge" for step in rest):
        return None
    return "perfect_for_vanguard" if for_vanguard else "perfect"

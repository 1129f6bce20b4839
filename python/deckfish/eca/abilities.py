"""Reads a card's abilities in the shared language, and holds them to what the rules allow (ECA-37 to ECA-39)."""

from collections.abc import Iterator
from itertools import pairwise

from deckfish.eca.vocabulary import BONUS, COM, CONSTANTS, VOCABULARY
from deckfish.effects.abilities import CardReader
from deckfish.effects.program import Ability, Instruction, Term
from deckfish.files.node import Fields

MAX_COST = 39
MAX_BONUS = 15

_UNSEEN_ZONES = VOCABULARY.zone_bits(["hand", "deck"])
_COM_VERBS = ("", "pay_gauge", "coin", "roll", "boost")
# The bonuses that each argument of an `always` effect gives.
_BONUSES = {"boost": ("damage", "range"), "armor": ("armor",), "grant": ("zone_break",)}


def read_abilities(name: str, card_type: str, fields: Fields) -> list[Ability]:
    reader = CardReader(VOCABULARY, name)
    reader.add_play(Fields(fields.node, {key: fields[key] for key in ("if", "cost", "do") if key in fields}))
    nodes = fields.optional("abilities").items()
    if len(nodes) > 1:
        nodes[1].fail("a card has at most one ability (ECA-37).")
    for node in nodes:
        for key in ("of", "from", "while", "limit"):
            if key in node.fields():
                node.fields()[key].fail(f"E.C.A. has no `{key}`: the rules say where and how often an ability works.")
        reader.add(node)
    places = [fields.get("do", fields.node), *nodes]
    for ability, node in zip(reader.abilities, places, strict=True):
        for fault in (*_faults(ability, card_type), *_effect_faults(ability)):
            node.fail(fault)
    # The core knows where each ability works (ECA-37), so the machine need not look.
    return [ability._replace(zones=0) for ability in reader.abilities]


def number_of(term: Term | None) -> int | None:
    """An amount's value, if it is a plain number. One that is left out is 0."""
    if term is None:
        return 0
    return term.value if term.op == "constant" and isinstance(term.value, int) else None


def _is_within(term: Term | None, lowest: int, highest: int) -> bool:
    number = number_of(term)
    return number is not None and lowest <= number <= highest


def fixed_cost(ability: Ability) -> int:
    return sum(number_of(step.arguments[0]) or 0 for step in ability.code if step.label.startswith("cost"))


def constant_bonuses(ability: Ability) -> list[int]:
    """What an [All] ability gives, in the order of the core's `Bonus`."""
    totals = [0] * len(BONUS)
    for step in ability.code if ability.when == "always" else ():
        for bonus, amount in zip(_BONUSES.get(step.verb, ()), step.arguments, strict=False):
            totals[BONUS[bonus]] += number_of(amount) or 0
    return totals


def effect_amounts(abilities: list[Ability]) -> dict[str, int]:
    """The fixed numbers and options of the effects, by verb and argument."""
    return {
        f"{step.verb} {argument.name}": number_of(amount) or 0
        for ability in abilities
        for step in ability.code
        if step.op == "do"
        for argument, amount in zip(VOCABULARY.verbs[step.verb].arguments, step.arguments, strict=True)
        if amount and argument.name != "against"
    }


def most_paid(abilities: list[Ability]) -> int:
    return sum(
        number_of(step.arguments[0]) or 0 for each in abilities for step in each.code if step.verb == "pay_gauge"
    )


def most_special(abilities: list[Ability], against: int) -> int:
    """No less than the SD that one use can deal to the class with that number."""
    steps = [step for each in abilities for step in each.code if step.verb in ("hit", "boost")]
    amounts = [number_of(step.arguments[2]) for step in steps if number_of(step.arguments[3]) == against + 1]
    return sum(CONSTANTS["MAX_POINTS"] if amount is None else max(amount, 0) for amount in amounts)


def _faults(ability: Ability, card_type: str) -> Iterator[str]:
    verbs = {step.verb for step in ability.code}
    if any(selector.zones & _UNSEEN_ZONES for selector in ability.selectors()):
        yield "no effect in E.C.A. looks through a hand or a deck. For their sizes, use `my_hand_size` and the like."
    if not all(_is_within(step.arguments[0], 0, MAX_COST) for step in ability.code if step.verb == "pay_gauge"):
        yield f"`pay_gauge` takes a number from 0 to {MAX_COST}."
    if ability.when == "each_round" and card_type != "power_up":
        yield "only a Power Up acts each round (ECA-11). Use `when: act` or `when: always`."
    if "promote" in verbs and card_type != "instant":
        yield "only an Instant can promote (ECA-39)."
    if ability.when == "always":
        amounts = [amount for step in ability.code for amount in step.arguments]
        if (
            not all(_is_within(amount, 0, MAX_BONUS) for amount in amounts)
            or max(constant_bonuses(ability)) > MAX_BONUS
        ):
            yield f"an `always` ability gives fixed numbers from 0 to {MAX_BONUS} (ECA-37)."
    elif "grant" in verbs:
        yield "`grant` is for an `always` ability. For one move, put `zone_break: true` beside it."
    if ability.traits & COM and (verbs - set(_COM_VERBS) or any(s.op in ("confirm", "mode") for s in ability.code)):
        yield "a Com ability can only `boost`, perhaps after `coin` or `roll`, and offers no choice (ECA-37)."


def _effect_faults(ability: Ability) -> Iterator[str]:
    for step, following in pairwise(ability.code):
        if step.op not in ("do", "each"):
            continue
        if step.verb in ("hit", "boost") and bool(step.arguments[2]) != bool(step.arguments[3]):
            yield "`sd` and `against` go together: an amount, and the class that it is against."
        if step.verb == "boost" and step.arguments[2] and not ability.traits & COM:
            yield "only a Com ability can add SD to an attack (ECA-37). Add `com: true`."
        if step.verb == "hit":
            yield from _hit_faults(step)
        if step.verb == "step" and not _is_within(step.arguments[1], 1, 1):
            yield "a Step goes one cell (ECA-39). For two, write it twice."
        if step.verb == "dash" and not _is_within(step.arguments[1], 1, CONSTANTS["MAX_DASH"]):
            yield f"a Dash goes from 1 to {CONSTANTS['MAX_DASH']} cells."
        if step.verb == "dash" and following.verb != "hit":
            yield "a `dash` must be followed at once by its `hit` (ECA-38)."


def _hit_faults(step: Instruction) -> Iterator[str]:
    _, reach, _, _, pattern, pierce = step.arguments
    if not number_of(pattern) and not reach:
        yield "a `hit` needs a `range`, or a `pattern` of wide or s-wide."
    if number_of(pattern) and (reach or pierce):
        yield "Wide and S-Wide ignore range and Block (ECA-19). Remove `range` and `pierce`."

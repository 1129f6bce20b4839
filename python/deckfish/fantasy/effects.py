"""The part of the card language that World of Fantasy's rules allow (WF-16, WF-38)."""

from deckfish.effects.abilities import CardReader
from deckfish.effects.program import Ability, Instruction, Selector, Term, constant
from deckfish.fantasy.vocabulary import CONSTANTS, STASHES, STATS, VOCABULARY, keyword_names
from deckfish.files.node import Fields, Node

MAX_EFFECTS = 2  # WF-38
AIMED_VERBS = ("burn", "steal")

_MOST = CONSTANTS["MAX_POINTS"]
_NEEDED = {"draw": (1, "stash: C"), "grant": (0, "keywords: [Flying]"), "strike": (0, "power: 5")}
_HIDDEN_ZONES = VOCABULARY.zone_bits(["hand", "deck"])
_OWN_UNITS = Selector(zones=VOCABULARY.zones["field"], sides="me")


def effects_of(ability: Ability) -> list[Instruction]:
    return [step for step in ability.code if step.op in ("do", "each")]


def target_of(ability: Ability) -> Selector | None:
    """What the ability's target must be, if it is a card."""
    return ability.code[0].selector if ability.code[0].op == "pick" else None


def has_verb(ability: Ability, *verbs: str) -> bool:
    return any(step.verb in verbs for step in ability.code)


def bonus_of(ability: Ability) -> tuple[int, int]:
    """What an item adds to the attack and the defence of its owner's units."""
    attack, defence = map(fixed_amount, ability.code[0].arguments) if ability.when == "always" else (0, 0)
    return attack or 0, defence or 0


def sizes_of(ability: Ability) -> dict[str, int]:
    """Each effect's fixed amounts and granted keywords, in words such as `boost attack down`."""
    sizes: dict[str, int] = {}
    for step in effects_of(ability):
        amounts = [fixed_amount(term) or 0 for term in step.arguments]
        if step.verb == "grant":
            sizes |= {f"grant {keyword}": 1 for keyword in keyword_names(amounts[0])}
        elif step.verb == "boost":
            sizes |= {
                f"boost {stat} {'up' if n > 0 else 'down'}": abs(n) for stat, n in zip(STATS, amounts, strict=True)
            }
        elif amounts:
            sizes[f"draw {STASHES[amounts[1]]}" if step.verb == "draw" else f"{step.verb} by"] = amounts[0]
    return sizes


def fixed_amount(term: Term | None) -> int | None:
    """None if the amount depends on the game."""
    if term is None:
        return 0
    return term.value if term.op == "constant" and isinstance(term.value, int) else None


def read_use(name: str, fields: Fields, card_type: str) -> Ability:
    """A spell or a force."""
    node = fields["do"]
    reader = CardReader(VOCABULARY, name)
    reader.add_play(Fields(fields.node, {key: fields[key] for key in ("if", "do") if key in fields}))
    (ability,) = reader.abilities
    if not 1 <= len(effects_of(ability)) <= MAX_EFFECTS:
        node.fail(f"a {card_type} has one or two effects (WF-38).")
    if any(selector.zones & _HIDDEN_ZONES for selector in ability.selectors()):
        fields.node.fail("no card of this game can look at a hand or a stash.")
    if has_verb(ability, "counter") and card_type != "force":
        node.fail("only a force can counter (WF-38).")
    _check_target(ability, node)
    for step in effects_of(ability):
        _check_arguments(step, node)
    return ability


def _check_target(ability: Ability, node: Node) -> None:
    picks = [step for step in ability.code if step.op == "pick"]
    if len(picks) + has_verb(ability, *AIMED_VERBS) + has_verb(ability, "counter") > 1:
        node.fail("a card's effects share at most one target: a card, an opponent or the waiting spell (WF-38).")
    asks = any(step.op in ("confirm", "mode") or step.flags for step in ability.code)
    if asks or (picks and (not target_of(ability) or picks[0].arguments != (constant(1),))):
        node.fail("the only choice that a card of this game can ask for is `target: 1` (WF-38).")
    if len(ability.registers) > 1 + len(picks):
        node.fail("`as` can only name the target.")


def _check_arguments(step: Instruction, node: Node) -> None:
    if step.verb in _NEEDED and not step.arguments[_NEEDED[step.verb][0]]:
        node.fail(f"`{step.verb}` needs a line beside it such as `{_NEEDED[step.verb][1]}`.")
    if step.verb == "boost" and not any(step.arguments):
        node.fail("`boost` needs a line beside it such as `attack: 2` or `defence: -1`.")
    lowest = -_MOST if step.verb == "boost" else 0
    if step.verb != "grant" and any(not lowest <= (fixed_amount(term) or 0) <= _MOST for term in step.arguments):
        node.fail(f"the amounts of `{step.verb}` must be from {lowest} to {_MOST}.")


def read_item(name: str, node: Node) -> Ability:
    if len(node.items()) != 1:
        node.fail("an item has one ability: a constant bonus, or an each-turn effect (WF-16).")
    (entry,) = node.items()
    entry.fields(("when", "do"))["when"].word(("always", "each_turn"), "event")
    reader = CardReader(VOCABULARY, name)
    reader.add(entry)
    (ability,) = reader.abilities
    steps = [step for step in ability.code if step.label.startswith("do")]
    amounts = [fixed_amount(term) for step in steps for term in step.arguments]
    is_plain = len(steps) == 1 and any(amounts) and all(each is not None and 0 <= each <= _MOST for each in amounts)
    if ability.when == "always" and not (is_plain and steps[0].selector == _OWN_UNITS):
        entry.fail(f"an item's bonus is one `boost: {{side: me}}` with `attack` or `defence` up to {_MOST} (WF-16).")
    if ability.when != "always" and not (is_plain and steps[0].verb in ("burn", "heal", "gain")):
        entry.fail(f"an item's each-turn effect is one `burn`, `heal` or `gain` of 1 to {_MOST} (WF-38).")
    return ability

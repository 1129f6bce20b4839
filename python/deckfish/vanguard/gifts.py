"""Reads a card's abilities, with those that it gives or delays, and refuses what the core cannot keep track of."""

from collections.abc import Iterator

from deckfish.effects.abilities import CardReader
from deckfish.effects.program import Ability, Selector, Term, constant
from deckfish.files.names import as_key
from deckfish.files.node import Node
from deckfish.vanguard.vocabulary import CONSTANTS, ENUMS, KEYWORDS, TRAITS, UNIT_KEYWORDS, VOCABULARY, zone_bits

_KEYWORD_FLAGS = ("magia", "hollow", "time_leap")
_STAT = ENUMS["Stat"]
_ITSELF = Selector(origin=ENUMS["Origin"]["self"])


def _without(node: Node, keys: tuple[str, ...]) -> Node:
    entries = {key: item for key, item in node.entries().items() if as_key(key) not in keys}
    return Node(entries, node.source, node.line, node.key)


class VanguardReader(CardReader):
    def add_own(self, node: Node, *, has_subject: bool = False) -> None:
        self.add(_without(node, _KEYWORD_FLAGS), has_subject=has_subject)
        self._note(sum(TRAITS[flag] for flag in _KEYWORD_FLAGS if node.fields().flag(flag)))
        if _only_loses_bonus(ability := self.abilities[-1]):  # `modify` would look for its card among the units
            self.abilities[-1] = ability._replace(code=(ability.code[0]._replace(selector=_ITSELF), *ability.code[1:]))

    def _note(self, traits: int) -> None:
        self.abilities[-1] = self.abilities[-1]._replace(traits=self.abilities[-1].traits | traits)

    def add_gifts(self) -> None:
        """A gift may give in its turn, which makes the list longer. Its unit keeps its limit, and not the machine."""
        for node in self._gifts:
            fields, given = node.fields(), len(self._gifts)
            self.add_own(_without(node, ("limit",)), has_subject=True)
            gift = self.abilities[-1] = self.abilities[-1]._replace(gained=True)
            if "limit" in fields and fields["limit"].word(("once_a_turn",)):
                self._note(TRAITS["once"])
            if gift.when in ("act", "always") or len(self._gifts) > given:
                self._note(TRAITS["unusual_gift"])

    def problems(self) -> Iterator[str]:
        gifts = [ability for ability in self.abilities if ability.gained]
        for ability in self.abilities:
            is_open = ability.when == "act" or (ability.when == "moved" and ability.subject == _ITSELF)
            if ability.zones & zone_bits("hand") and (ability.limit or not (is_open or _only_loses_bonus(ability))):
                yield "only an ACT, or an ability for its own card's move, can work from the hand, and with no `limit`."
            if ability.gained and ability.traits & TRAITS["legion"]:
                yield "Legion cannot be gained."
            yield from _step_problems(ability, gifts)


def _only_loses_bonus(ability: Ability) -> bool:
    """Such an ability shows nothing of a hand, as it changes only what its owner can pay."""
    loss: list[Term | None] = [None] * CONSTANTS["CHANGEABLE_STATS"]
    loss[_STAT["lost_keywords"]] = constant(KEYWORDS["stride_bonus"])
    steps = [
        (step.selector and step.selector.origin == _ITSELF.origin, list(step.arguments[: len(loss)]))
        for step in ability.code
        if step.op != "end"
    ]
    return ability.when == "always" and steps == [(True, loss)]


def _step_problems(ability: Ability, gifts: list[Ability]) -> Iterator[str]:
    secret = VOCABULARY.zone_bits(("hand", "looked", "deck"))
    for step in ability.code:
        if step.op not in ("each", "do"):
            continue
        if step.verb == "modify" and ability.when != "always":
            words = (step.arguments[_STAT[stat]] for stat in ("keywords", "lost_keywords"))
            if step.arguments[_STAT["clan"]]:
                yield "`add_clan` is only for an `always` ability."
            if any(term and isinstance(term.value, int) and term.value > sum(UNIT_KEYWORDS.values()) for term in words):
                yield "this keyword is only for an `always` ability. An effect can `give` one."
        sources = [other.selector for other in ability.code if other.verb == "bind" and other.selector]
        if step.verb == "bind" and step.arguments[0] and any(not s.origin and s.zones & secret for s in sources):
            yield "a card from a hand or a deck can only be bound face up."
        if step.verb == "later" and step.arguments[0] and isinstance(number := step.arguments[0].value, int):
            delayed = gifts[number]
            if delayed.when not in ("turn_ends", "battle_ends") or delayed.active:
                yield "`later` takes an ability for `turn_ends` or `battle_ends`, with no `while`."

"""Reads whole abilities: when, while, if, limit, cost and do."""

from deckfish.effects.program import Ability, Instruction, Selector, Term, all_of, constant
from deckfish.effects.queries import SIDES, Queries
from deckfish.effects.statements import Statements
from deckfish.effects.vocabulary import Vocabulary
from deckfish.files.node import Fields, Node

PLAY_KEYS = ("if", "limit", "cost", "do")
_KEYS = {
    "act": ("when", "from", "while", *PLAY_KEYS),
    "always": ("when", "from", "while", "do"),
    "event": ("when", "of", "from", "while", "optional", *PLAY_KEYS),
}


class CardReader:
    """Reads the abilities of one card, which share its once-a-turn limits."""

    def __init__(self, vocabulary: Vocabulary, card_name: str) -> None:
        self.vocabulary = vocabulary
        self.card_name = card_name
        self.abilities: list[Ability] = []
        self._gifts: list[Node] = []

    def add_play(self, fields: Fields) -> None:
        """What it takes to play the card itself, and what that does: the card's own PLAY_KEYS."""
        self._add("play", fields, Queries(self.vocabulary, self.card_name, False))

    def add(self, node: Node, *, has_subject: bool = False) -> None:
        """An ability for a card's event always has a `subject`."""
        vocabulary = self.vocabulary
        events = (*vocabulary.card_events, *vocabulary.player_events)
        when = node.fields()["when"].word(("act", "always", *events), "event")
        keys = _KEYS.get(when, _KEYS["event"]) + (tuple(vocabulary.traits) if when == "act" else ())
        circumstances = [key for key, each in vocabulary.circumstances.items() if when in each.events]
        fields = node.fields((*keys, *vocabulary.thresholds, *circumstances))
        if not fields["do"].items():
            fields["do"].expect("a list of effects")
        self._add(when, fields, Queries(vocabulary, self.card_name, has_subject or when in vocabulary.card_events))

    def add_gifts(self) -> None:
        """Add the abilities that the card's effects give. A game with such a verb calls this last."""
        gifts = list(self._gifts)
        for node in gifts:
            self.add(node)
            gift = self.abilities.pop()
            if gift.when in ("act", "always") or gift.limit or self._gifts != gifts:
                node.fail("only a triggered ability can be gained, with no `limit` and giving none itself.")
            self.abilities.append(gift._replace(gained=True))

    def _add(self, when: str, fields: Fields, queries: Queries) -> None:
        most = self.vocabulary.layout.constants["ABILITIES_PER_CARD"]
        if len(self.abilities) >= most:
            fields.node.fail(f"a card can have at most {most - 1} abilities.")
        queries.continuous = True
        active = self._active(fields, queries)
        sides, subject = self._subject(when, fields, queries)
        queries.continuous = when == "always"
        condition = queries.condition(fields["if"]) if "if" in fields else None
        traits = queries.traits + sum(bit for key, bit in self.vocabulary.traits.items() if fields.flag(key))
        limit = self._limit(fields)
        statements = Statements(queries, self._gifts)
        if when == "always":
            statements.effects(fields["do"], "do", "always")
            code, usable = statements.code, None
        else:
            code, usable = self._program(when, fields, statements, condition, limit)
        self.abilities.append(
            Ability(
                when=when,
                code=(*code, Instruction("end", "end")),
                registers=tuple(statements.registers),
                zones=self._home(when, fields),
                sides=sides,
                subject=subject,
                active=active,
                usable=usable,
                limit=limit,
                traits=traits,
            )
        )

    def _active(self, fields: Fields, queries: Queries) -> Term | None:
        tests: list[Term | None] = []
        for key, node in fields.items():
            if threshold := self.vocabulary.thresholds.get(key):
                tests.append(queries.at_least(threshold.fact, node))
                queries.traits |= threshold.trait
            elif circumstance := self.vocabulary.circumstances.get(key):
                tests.append(Term("shares_bits", 0, Term("number"), constant(queries.bits(node, circumstance.words))))
        return all_of([*tests, queries.condition(fields["while"]) if "while" in fields else None])

    def _program(
        self, when: str, fields: Fields, statements: Statements, condition: Term | None, limit: int
    ) -> tuple[list[Instruction], Term | None]:
        payable = statements.costs(fields.optional("cost"), "cost")
        statements.code.append(Instruction("declared", "declared"))
        statements.effects(fields.optional("do"), "do", "top")
        usable = all_of([payable, condition, *statements.target_needs])
        opening = [Instruction("spend_limit", "limit")] if limit else []
        if when not in ("play", "act"):
            # Nobody chose to use a triggered ability, so it tests itself, and asks before it costs anything.
            asks = [Instruction("confirm", "confirm")] if "cost" in fields or fields.flag("optional") else []
            tests = [Instruction("unless", "if", arguments=(usable or constant(1),)), *asks]
            opening = [*opening, *tests] if self.vocabulary.limits_count_triggers else [*tests, *opening]
        opening += statements.targets
        end = len(opening) + len(statements.code)
        code = [instruction._replace(jump=end) for instruction in opening]
        code += [instruction._replace(jump=instruction.jump + len(opening)) for instruction in statements.code]
        return code, usable

    def _subject(self, when: str, fields: Fields, queries: Queries) -> tuple[str, Selector | None]:
        """Whose event it waits for, and about which cards."""
        if when in self.vocabulary.player_events:
            return fields["of"].word(SIDES) if "of" in fields else "me", None
        if when not in self.vocabulary.card_events:
            return "any", None
        if "of" not in fields:
            return "any", Selector(origin=queries.references["self"])
        return "any", queries.open_selector(fields["of"])

    def _home(self, when: str, fields: Fields) -> int:
        zones = self.vocabulary.listening_zones
        if when == "play":
            return 0
        return self.vocabulary.zone_bits(
            [item.word(zones, "zone") for item in fields.optional("from").items()] or zones[:1]
        )

    def _limit(self, fields: Fields) -> int:
        if "limit" not in fields:
            return 0
        layout = self.vocabulary.layout
        by_name, by_copy = layout.enums["Limit"]["name"], layout.enums["Limit"]["copy"]
        taken = [ability.limit for ability in self.abilities]
        word = fields["limit"].word(("once_a_turn", "once_a_turn_by_name", "shared"))
        if word == "shared":
            return (
                taken[-1] if taken and taken[-1] else fields["limit"].fail("the ability before has no limit to share.")
            )
        if word == "once_a_turn_by_name":
            if by_name in taken:
                fields["limit"].fail("only one ability of a card can be limited by name.")
            return by_name
        if not self.abilities and "when" not in fields:
            fields["limit"].fail("a card is played once anyway. For all its copies, write `once a turn by name`.")
        earlier = sum(limit >= by_copy for limit in set(taken))
        if earlier >= layout.constants["COPY_LIMITS"]:
            fields["limit"].fail(f"at most {earlier} abilities of a card can be `once a turn`.")
        return by_copy + earlier

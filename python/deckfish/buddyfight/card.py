"""A Buddyfight card."""

import re
from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import cast

from deckfish.buddyfight.reshaping import is_wearing, shrinks, with_original_sizes
from deckfish.buddyfight.vocabulary import (
    CHANGES,
    CONSTANTS,
    FIELD_KEYWORDS,
    KEYWORDS,
    LAYOUT,
    MEMORIES,
    TRAITS,
    TYPES,
    VOCABULARY,
    keyword_names,
)
from deckfish.cards.card import COMMON_KEYS, UNKNOWN, Card
from deckfish.effects.abilities import PLAY_KEYS, CardReader
from deckfish.effects.linker import passes
from deckfish.effects.program import Ability, Selector, Term, constant
from deckfish.effects.queries import Queries
from deckfish.errors import quoted, unknown
from deckfish.files.names import as_key, fold
from deckfish.files.node import Fields, Node
from deckfish.solving.words import terms_in

GENERIC = "generic"
MAX_CRITICAL = 99  # no fighter has more life
MAX_CARD_SIZE = 30
MAX_START = 20  # cards in a flag's starting hand or gauge

_BUILDING = ("any_flag", "shares_copies_with", "titles")
_PLAYED = (*COMMON_KEYS, "type", "world", "attributes", "keywords", "abilities", "if", "limit", "cost", *_BUILDING)
_KEYS = {
    "monster": (*_PLAYED, "size", *CHANGES, "on_top_of"),
    "item": (*_PLAYED, *CHANGES),
    "spell": (*_PLAYED, "do"),
    "impact": (*_PLAYED, "do"),
    "flag": (*COMMON_KEYS, "type", "world", "allows", "allows_attributes", "allows_cards", "life", "hand", "gauge"),
}
_ANY_CARD = ("cannot_be_nullified", "omni_lord", "lifelink")
_FIGHTING = (*_ANY_CARD, *(word for word in FIELD_KEYWORDS if word not in ("move", "remains_once", "may_remain_once")))
_PROTECTIONS = [
    word for word, bit in KEYWORDS.items() if KEYWORDS["survives_attacks"] <= bit <= KEYWORDS["fixed_abilities"]
]
_KEYWORDS_OF = {
    "monster": (*_FIGHTING, "move", "stand_in", "not_in_center", "impact_monster", "transform", "ride"),
    "item": _FIGHTING,
    "spell": (*_ANY_CARD, *_PROTECTIONS, "counter", "set", "multi_cast"),
    "impact": (*_ANY_CARD, *_PROTECTIONS, "counter", "set"),
}
_FIELD, _HAND = VOCABULARY.zones["field"], VOCABULARY.zones["hand"]
_HIDING = ("to_gauge", "to_deck", "to_deck_top", "to_deck_bottom")
_RECALLING = (
    ("fact", LAYOUT.enums["Fact"]["recent_damage"]),
    *((op, LAYOUT.enums["Stat"][memory]) for op in ("stat", "own_stat") for memory in MEMORIES),
)
_LIFELINK = re.compile(r"lifelink_?(lose|\d\d?)")


class BuddyfightCard(Card):
    """Ability 0 is playing the card; the rest are its `abilities`."""

    def __init__(self, node: Node) -> None:
        self.type = node.fields()["type"].word(TYPES) if "type" in node.fields() else ""
        fields = node.fields(_KEYS.get(self.type) or {key: None for keys in _KEYS.values() for key in keys})
        super().__init__(fields)
        if not self.type and self.name != UNKNOWN:
            node.fail(f"{quoted(self.name)} has no `type`. Add one of: {', '.join(TYPES)}.")
        self.worlds = [item.text() for item in fields.optional("world").items()]
        self.attributes = [item.text() for item in fields.optional("attributes").items()]
        self.size = fields["size"].integer(0, MAX_CARD_SIZE) if self.type == "monster" else 0
        self.stats = self._stats(fields)
        self.keywords = 0
        self.any_flag = fields.flag("any_flag")
        self.omni_lord = False
        self.shares_copies_with = fields["shares_copies_with"].text() if "shares_copies_with" in fields else ""
        self.lifelink = ""
        self.base: Selector | None = None  # what it must be called on top of
        self.condition: Term | None = None  # a monster's or an item's own `if`
        self.properties |= {
            "type": frozenset([self.type]),
            "world": frozenset(map(fold, self.worlds or [GENERIC])),
            "attribute": frozenset(map(fold, self.attributes)),
            "title": frozenset(map(_title, (*fields.optional("titles").items(), *fields.optional("keywords").items()))),
            **({"size": self.size, "original_size": self.size} if self.type == "monster" else {}),
        }
        if self.type == "flag":
            self._read_flag(fields)
        else:
            self._read_abilities(fields)

    def _stats(self, fields: Fields) -> tuple[int, ...]:
        needed = {"monster": CHANGES, "item": CHANGES[:2]}.get(self.type, ())
        highest = {stat: MAX_CRITICAL if stat == "critical" else CONSTANTS["MAX_AMOUNT"] for stat in CHANGES}
        return tuple(fields[stat].integer(0, highest[stat]) if stat in (*needed, *fields) else 0 for stat in CHANGES)

    def _read_flag(self, fields: Fields) -> None:
        """BF-3."""
        queries = Queries(VOCABULARY, self.name, False)
        self._allowed_cards = [queries.printed(item) for item in fields.optional("allows_cards").items()]
        usual = [] if self._allowed_cards else [*(self.worlds or [self.name]), GENERIC]
        worlds = [item.text() for item in fields.optional("allows").items()] or usual
        self._allowed = {
            "world": frozenset(map(fold, worlds)),
            "attribute": frozenset(fold(item.text()) for item in fields.optional("allows_attributes").items()),
        }
        self.start_life = fields.integer("life", 1, CONSTANTS["MAX_LIFE"], 10)
        self.start_hand = fields.integer("hand", 0, MAX_START, 6)
        self.start_gauge = fields.integer("gauge", 0, MAX_START, 2)

    def allows(self, card: Card) -> bool:
        """Whether this flag lets the card be used."""
        return self.names(card) or as_buddyfight(card).any_flag or as_buddyfight(card).omni_lord

    def names(self, card: Card) -> bool:
        """Whether the card is among those that this flag's own text allows."""
        named = any(words & cast(frozenset[str], card.properties[key]) for key, words in self._allowed.items())
        return named or any(all(passes(card, test) for test in tests) for tests in self._allowed_cards)

    def _read_abilities(self, fields: Fields) -> None:
        reader = CardReader(VOCABULARY, self.counts_as)
        reader.add_play(Fields(fields.node, {key: fields[key] for key in PLAY_KEYS if key in fields}))
        for node in fields.optional("abilities").items():
            reader.add(node)
        for node in fields.optional("keywords").items():
            self._read_keyword(node, reader)
        self.abilities = [with_original_sizes(each) if shrinks(each) else _timed(each) for each in reader.abilities]
        if self.has("impact_monster"):  # BF-45
            self.properties["type"] = frozenset(["monster", "impact"])
        if "if" in fields and self.type in ("monster", "item"):
            self.condition = Queries(VOCABULARY, self.counts_as, False).condition(fields["if"])
        if "on_top_of" in fields:
            self.base = Queries(VOCABULARY, self.name, False).open_selector(fields["on_top_of"])
        if self.has("multi_cast"):
            self._check_multi_cast(fields)
        for ability in self.abilities:
            self._check(ability, fields.node)

    def _check(self, ability: Ability, node: Node) -> None:
        if ability.zones & _FIELD and self.type in ("spell", "impact") and not self.has("set"):
            node.fail("only a card that stays on the field has `abilities` there. Put a spell's effects under `do`.")
        if (ability.when == "discarded") != bool(ability.zones & _HAND) and ability.when != "act":
            node.fail("`from: hand` is for an Act or for `when: discarded`, which needs it.")
        if shrinks(ability) and ability.when != "always":
            node.fail("only an `always` ability can `shrink` a card.")
        if ability.when == "always" and granted_by(ability) & CONSTANTS["WARDS"]:
            node.fail("Remains Once and May Remain Once are used up, so an `always` ability cannot grant them.")
        if has_edicts(ability) and (ability.when != "always" or any(step.op == "each" for step in ability.code)):
            node.fail("`forbid_calls`, `lessen_damage` and `assure` need an `always` ability with no `modify` in it.")
        if asks(ability, [("own_stat", LAYOUT.enums["Stat"]["wearable"])]) or (
            is_wearing(ability) and asks(ability, [("stat", LAYOUT.enums["Stat"]["wearable"])])
        ):
            node.fail("`wearable` reads a cost, so it cannot be in `while`, `of`, `always` or that cost's own Act.")
        if ability.zones & VOCABULARY.zones["in_use"] and ability.when != "always":
            node.fail("`from: in_use` is for an `always` ability.")
        if ability.when != "would_leave" and any(step.verb == "keep" for step in ability.code):
            node.fail("`keep` is for an ability with `when: would_leave`.")
        for step in ability.code:
            from_hand = step.selector and step.selector.zones & _HAND
            if from_hand and step.verb in _HIDING and step.label.endswith(": target"):
                node.fail("a target is shown, but a card for the gauge or the deck leaves a hand unseen. Use `pick`.")
            if (step.op, step.verb) == ("each", "call") and step.arguments[0] and any(step.arguments[2:]):
                node.fail("a `call` that is `on_top_of` a card takes no area.")

    def _read_keyword(self, node: Node, reader: CardReader) -> None:
        word = as_key(node.text())
        if lifelink := _LIFELINK.fullmatch(word):  # BF-40
            word, self.lifelink = "lifelink", lifelink[1].title()
            effect = "lose" if lifelink[1] == "lose" else {"damage": lifelink[1], "player": "me"}
            reader.add(Node.wrap({"when": "leaves", "do": [effect]}, node.place))
        elif word == "omni_lord":
            self.omni_lord = True
        elif word not in KEYWORDS:
            node.fail(unknown("keyword", node.text(), [*keyword_names(-1), "Omni Lord", "Lifelink 1", "Lifelink Lose"]))
        if word not in _KEYWORDS_OF[self.type]:
            node.fail(f"a card of type {self.type} cannot have {quoted(node.text())}.")
        self.keywords |= KEYWORDS.get(word, 0)

    def _check_multi_cast(self, fields: Fields) -> None:
        """A copy that waits for the others remembers one target and nothing else."""
        code = self.abilities[0].code
        picks = [step for step in code[: [step.op for step in code].index("declared")] if step.into]
        if self.has("set") or any((pick.into, pick.arguments) != (1, (constant(1),)) for pick in picks):
            fields["keywords"].fail("a Multi Cast spell can have one target at most, and cannot be Set.")

    def has(self, keyword: str) -> bool:
        return bool(self.keywords & KEYWORDS[keyword])

    @property
    def gauge_cost(self) -> int:
        """The fixed part of what playing it costs."""
        for step in self.abilities[0].code:
            amount = step.arguments[0] if step.verb == "pay_gauge" and step.label.startswith("cost") else None
            if isinstance(amount, Term) and isinstance(amount.value, int) and amount.op == "constant":
                return max(amount.value, 0)
        return 0

    def traits(self) -> dict[str, int]:
        words = [self.type, *keyword_names(self.keywords), *(["on top"] if self.base else [])]
        numbers = {"size": self.size, "gauge": self.gauge_cost, **dict(zip(CHANGES, self.stats, strict=True))}
        return super().traits() | numbers | dict.fromkeys(words, 1)

    def numbers(self, stats: Sequence[int] = ()) -> str:
        """Power, critical and defense, as players write them. By default, the printed ones."""
        return "/".join(map(str, (stats or self.stats)[: {"monster": 3, "item": 2}.get(self.type, 0)]))

    def summary(self) -> str:
        kind = f"size {self.size} monster" if self.type == "monster" else self.type
        keywords = [*keyword_names(self.keywords), *([f"Lifelink {self.lifelink}"] if self.lifelink else [])]
        keywords += ["Omni Lord"] * self.omni_lord
        return ", ".join(part for part in (kind, self.numbers(), *self.worlds, *keywords) if part)


def _title(node: Node) -> str:
    return "lifelink" if _LIFELINK.fullmatch(as_key(node.text())) else fold(node.text())


def granted_by(ability: Ability) -> int:
    """The keywords that it can give."""
    grants = (step.arguments[len(CHANGES)] for step in ability.code if (step.op, step.verb) == ("each", "modify"))
    return reduce(or_, (grant.value for grant in grants if grant and isinstance(grant.value, int)), 0)


def has_edicts(ability: Ability) -> bool:
    return any(step.op == "do" and VOCABULARY.verbs[step.verb].continuous for step in ability.code)


def asks(ability: Ability, terms: Sequence[tuple[str, int]]) -> bool:
    """Whether it has a term with one of these operations and values."""
    parts = [ability.subject, ability.active, ability.usable]
    parts += [part for step in ability.code for part in (step.selector, *step.arguments)]
    return any(term[:2] in terms for part in parts for term in terms_in(part))


def recalls(ability: Ability) -> bool:
    """Whether it asks what has just happened (BF-47)."""
    return asks(ability, _RECALLING)


def _timed(ability: Ability) -> Ability:
    """Such a use is also open in window E."""
    waits = any(term[:2] in _RECALLING for term in terms_in(ability.usable))
    return ability._replace(traits=ability.traits | TRAITS["after_hit"]) if waits else ability


def as_buddyfight(card: Card) -> BuddyfightCard:
    assert isinstance(card, BuddyfightCard)
    return card


# Stands in a soul for a card that the viewer has not seen.
BLANK = BuddyfightCard(Node.wrap({"name": UNKNOWN}, ""))
BLANK.bundled = True

"""Reads the parts of an ability that only ask: selectors, amounts and conditions."""

import re
from collections.abc import Collection, Mapping
from functools import reduce
from operator import or_

from deckfish.effects.program import Filter, Selector, Term, all_of, constant, joined
from deckfish.effects.vocabulary import Vocabulary
from deckfish.errors import unknown
from deckfish.files.names import as_key, fold
from deckfish.files.node import Fields, Node, parse_number

SIDES = ("me", "opponent", "any")
MAX_TERMS = 200  # in one ability
MAX_NESTED_SELECTORS = 2  # each level multiplies the work by the cards in a zone

_COMPARISON = re.compile(r"(<=|>=|<|>|=)\s*(.+)")
_NAME_TESTS = {"name_of": "named_as", "shares_name_with": "named_as_other"}
_ARITHMETIC = {"sum": "add", "product": "multiply", "difference": "subtract", "quotient": "divide"}


class Queries:
    """The queries of one ability."""

    def __init__(self, vocabulary: Vocabulary, card_name: str, has_subject: bool) -> None:
        self.vocabulary = vocabulary
        self.enums = vocabulary.layout.enums
        self.largest = vocabulary.layout.constants["MAX_AMOUNT"]
        self.card_name = card_name
        self.references = {"self": self.enums["Origin"]["self"]}
        if has_subject:
            self.references["subject"] = self.enums["Origin"]["subject"]
        self.traits = 0  # of the facts read so far
        self.continuous = False  # true while reading what is tested without a player's doing
        self._terms = 0
        self._nesting = 0
        parts = [f"{word}_has" for word in ("name", *vocabulary.partial_words)]
        printed = (*vocabulary.words, *vocabulary.numbers, "name", *parts, "not", "any_of")
        self._printed_keys = dict.fromkeys(printed)
        in_play = (*vocabulary.stats, *vocabulary.states, *_NAME_TESTS, *vocabulary.relations, "keyword")
        self._test_keys = tuple(key for key in in_play if key not in vocabulary.numbers)
        self.selector_keys = (
            *printed,
            *in_play,
            "card",
            "zone",
            "side",
            "other",
            "unless",
        )

    # Selectors

    def selector_fields(self, node: Node, extra: Collection[str] = ()) -> Fields:
        if node.is_text:
            return Fields(node, {"pick" if "pick" in extra and node.number() is not None else "card": node})
        return node.fields((*self.selector_keys, *extra))

    def selector(self, fields: Fields, zones: int, side: str) -> Selector:
        """`zones` and `side` are the defaults, unless the selector starts from a named card."""
        self._count_term(fields.node)
        self._nesting += 1
        if self._nesting > MAX_NESTED_SELECTORS:
            fields.node.fail(f"selectors are nested deeper than the limit of {MAX_NESTED_SELECTORS}.")
        origin = fields["card"].choice(self.references, "card reference") if "card" in fields else 0
        if "zone" in fields:
            zones = self.vocabulary.zone_bits([item.word(self.vocabulary.zones) for item in fields["zone"].items()])
            if not zones:
                fields["zone"].expect("at least one zone")
        elif origin:
            zones = 0 if "side" not in fields else self.vocabulary.zones["field"]
        if "side" in fields or origin:
            side = fields["side"].word(SIDES) if "side" in fields else "any"
        elif not zones & ~self.vocabulary.zone_bits(self.vocabulary.own_zones):
            side = "me"
        filters = tuple(each for each in self._filters(fields) if each.property not in self.vocabulary.tags)
        selector = Selector(filters, zones, side, origin, fields.flag("other"), self._tests(fields))
        self._nesting -= 1
        return self._with_aliases(selector)

    def _with_aliases(self, selector: Selector) -> Selector:
        """Where a card may have a second name, a name is a test in play and not a printed property."""
        alias = self.vocabulary.alias
        if not alias or (selector.zones and not selector.zones & self.vocabulary.zone_bits(alias.zones)):
            return selector
        names = [
            Term("named", Selector((each,)), self._alias()) for each in selector.filters if each.property == "name"
        ]
        others = tuple(each for each in selector.filters if each.property != "name")
        return selector._replace(filters=others, test=all_of([*names, selector.test]))

    def _alias(self) -> Term | None:
        return self.stat(self.vocabulary.alias.stat) if self.vocabulary.alias else None

    def open_selector(self, node: Node, default_zones: int | None = None) -> Selector:
        """A selector that is read without anyone looking, and so may not depend on hidden cards."""
        zones = self.vocabulary.zones["field"] if default_zones is None else default_zones
        selector = self.selector(self.selector_fields(node), zones, "any")
        self.require_open(selector, node)
        return selector

    def require_open(self, selector: Selector, node: Node) -> None:
        if selector.zones & self.vocabulary.zones["deck"]:
            node.fail("a deck can only be searched, with `pick` in an effect. For its size, use `my_deck_size`.")
        if selector.zones & self.vocabulary.zones["hand"] and (selector.sides != "me" or self.continuous):
            node.fail(
                "this would read a hidden hand. Add `side: me`, or use `my_hand_size` or `opponent_hand_size`."
                if not self.continuous
                else "this is tested all the time, so it cannot read a hand. Use `my_hand_size`."
            )

    def printed(self, node: Node) -> tuple[Filter, ...]:
        """A mapping of names and printed properties."""
        return self._filters(node.fields(self._printed_keys))

    def _filters(self, fields: Fields) -> tuple[Filter, ...]:
        return tuple(self._filter(key, node) for key, node in fields.items() if key in self._printed_keys)

    def _filter(self, key: str, node: Node) -> Filter:
        if key == "not":
            return Filter("not", "", self.printed(node))
        if key == "any_of":
            return Filter("not", "", tuple(self._filter("not", item) for item in node.items()))
        if key in self.vocabulary.numbers:
            return Filter("between", key, self._range(node))
        fixed = self.vocabulary.words.get(key)
        values = [item.word(fixed) if fixed else fold(item.text()) for item in node.items()]
        if key == "name":
            values = [fold(self.card_name) if value == "self" else value for value in values]
        return Filter("contains" if key.endswith("_has") else "in", key.removesuffix("_has"), tuple(values))

    def _tests(self, fields: Fields) -> Term | None:
        tests: list[Term | None] = []
        for key, node in fields.items():
            if key in self.vocabulary.tags:
                tests.append(Term("shares_bits", 0, self.stat(key), self.tags(node)))
            elif key in self.vocabulary.relations:
                own, theirs = map(self.stat, self.vocabulary.relations[key])
                tests.append(Term("shares_bits", 0, own, Term("total", self.open_selector(node), theirs)))
            elif key in _NAME_TESTS:
                tests.append(Term(_NAME_TESTS[key], self.open_selector(node), self._alias()))
            elif key in self.vocabulary.stats and key not in self.vocabulary.numbers:
                tests.append(self._comparison(self.stat(key), node))
            elif key in self.vocabulary.states:
                tests.append(self.stat(key) if node.boolean() else Term("not", 0, self.stat(key)))
            elif key == "unless":
                tests.append(Term("not", 0, self._tests(node.fields(self._test_keys)) or node.expect("a test")))
            elif key == "keyword":
                wanted = constant(self.bits(node, self.vocabulary.keywords))
                tests.append(Term("has_bits", 0, self.stat("keywords"), wanted))
        return all_of(tests)

    def stat(self, name: str) -> Term:
        return Term("own_stat" if self.continuous else "stat", self.enums["Stat"][name])

    def tags(self, node: Node) -> Term:
        return Term("constant", frozenset(fold(item.text()) for item in node.items()))

    def bits(self, node: Node, words: Mapping[str, int]) -> int:
        return reduce(or_, (item.choice(words, "keyword") for item in node.items()), 0)

    # Amounts

    def amount(self, node: Node) -> Term:
        self._count_term(node)
        if node.number() is not None:
            return constant(node.integer(-self.largest, self.largest))
        if node.is_text:
            word = node.word((*self.vocabulary.facts, "all", "event_amount"), "amount")
            return (
                constant(self.largest)
                if word == "all"
                else Term("number")
                if word == "event_amount"
                else self._fact(word)
            )
        fields = node.fields(("count", "total", "different", "whether", "of", *_ARITHMETIC))
        for key in ("total", "different"):
            if key in fields and len(fields) <= 2:
                stat = self.stat(fields[key].word(self.vocabulary.stats, "stat"))
                return Term(key, self.open_selector(fields["of"]), stat)
        if len(fields) != 1 or "of" in fields:
            node.fail(
                "an amount is a number, a fact, or one of `count`, `total`, `different`, `whether`, `sum`,"
                " `difference`, `product` and `quotient`."
            )
        ((key, operand),) = fields.items()
        if key == "count":
            return Term("count", self.open_selector(operand))
        if key == "whether":
            return Term("not", 0, Term("not", 0, self.condition(operand)))
        terms = [self.amount(item) for item in operand.items()]
        if len(terms) < 2 or (key in ("difference", "quotient") and len(terms) > 2):
            operand.expect("a list of two amounts")
        return joined(_ARITHMETIC[key], terms)

    def at_least(self, fact: str, node: Node) -> Term:
        return Term("at_most", 0, constant(node.integer(1, self.largest)), self._fact(fact))

    def _fact(self, word: str) -> Term:
        fact = self.vocabulary.facts[word]
        self.traits |= fact.trait
        return Term("fact", self.enums["Fact"][fact.fact], self.enums["Side"][fact.side])

    def _count_term(self, node: Node) -> None:
        self._terms += 1
        if self._terms > MAX_TERMS:
            node.fail(f"this ability has more than the limit of {MAX_TERMS} conditions, amounts and selectors.")

    # Conditions

    def condition(self, node: Node) -> Term:
        """A fact, a list of conditions, or a mapping of tests. All must hold."""
        self._count_term(node)
        if node.is_text:
            return self._fact(node.word(self.vocabulary.facts, "condition"))
        if node.is_mapping:
            fields = node.fields((*self.vocabulary.facts, "not", "any", "exists", "count", "amount", "is"))
            if "is" in fields and ("count" in fields) == ("amount" in fields):
                fields["is"].fail("`is` goes with one of `count` and `amount`.")
            terms = [self._test(key, fields) for key in fields if key != "is"]
        else:
            terms = [self.condition(item) for item in node.items()]
        return joined("and", terms) if terms else node.expect("a condition")

    def _test(self, key: str, fields: Fields) -> Term:
        node = fields[key]
        if key == "not":
            return Term("not", 0, self.condition(node))
        if key == "any":
            return joined("or", [self.condition(item) for item in node.items()] or node.expect("a list of conditions"))
        if key == "exists":
            return Term("count", self.open_selector(node))
        if key == "count":
            return self._comparison(Term("count", self.open_selector(node)), fields["is"])
        if key == "amount":
            return self._comparison(self.amount(node), fields["is"])
        if node.is_text and as_key(node.text()) in ("true", "false"):
            return self._fact(key) if node.boolean() else Term("not", 0, self._fact(key))
        return self._comparison(self._fact(key), node)

    def _comparison(self, value: Term, node: Node) -> Term:
        self._count_term(node)
        if node.is_mapping:
            fields = node.fields(("at_least", "at_most")) or node.expect("`at_least` or `at_most`")
            bounds = {key: self.amount(item) for key, item in fields.items()}
        else:
            lowest, highest = self._range(node)
            if lowest == highest:
                return Term("equal", 0, value, constant(lowest))
            bounds = {"at_least": constant(lowest)} if lowest > -self.largest else {}
            if highest < self.largest or not bounds:
                bounds["at_most"] = constant(highest)
        pairs = [(bound, value) if key == "at_least" else (value, bound) for key, bound in bounds.items()]
        return joined("and", [Term("at_most", 0, smaller, larger) for smaller, larger in pairs])

    def _range(self, node: Node) -> tuple[int, int]:
        """`3`, `<= 3`, `> 3` or `1..2`, as its lowest and highest values."""
        text = node.text().replace("\u2264", "<=").replace("\u2265", ">=")
        sign, operand = match.groups() if (match := _COMPARISON.fullmatch(text)) else ("=", text)
        ends = [parse_number(end.strip()) for end in (operand.split("..") if not match else [operand])]
        numbers = [end for end in ends if end is not None and abs(end) <= self.largest]
        if len(numbers) != len(ends) or len(ends) > 2:
            node.fail(unknown("comparison", text, (), 'Write a number, "<= 2", ">= 2" or "1..2".'))
        first, last = numbers[0], numbers[-1]
        return {
            "=": (first, last),
            "<=": (-self.largest, last),
            "<": (-self.largest, last - 1),
            ">=": (first, self.largest),
            ">": (first + 1, self.largest),
        }[sign]

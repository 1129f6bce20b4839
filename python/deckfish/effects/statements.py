"""Reads the parts of an ability that act, its costs and effects, into instructions."""

from deckfish.effects.program import Instruction, Selector, Term, all_of, constant
from deckfish.effects.queries import SIDES, Queries
from deckfish.effects.vocabulary import Argument, Verb
from deckfish.errors import quoted, unknown
from deckfish.files.names import as_key
from deckfish.files.node import Fields, Node

MAX_INSTRUCTIONS = 100  # in one ability
MAX_MODES = 8

_PICK_KEYS = ("pick", "target", "up_to", "by", "as")
_STRUCTURES = {"if": ("if", "then", "else"), "may": ("may", "cost"), "one_of": ("one_of",)}


class Statements:
    """The code of one ability. Targets are gathered apart, as they are picked before all else (BF-21)."""

    def __init__(self, queries: Queries, gifts: list[Node] | None = None) -> None:
        self.queries = queries
        self.vocabulary = queries.vocabulary
        self.flags = queries.enums["Flag"]
        self.code: list[Instruction] = []
        self.targets: list[Instruction] = []
        self.target_needs: list[Term | None] = []
        self.registers = ["picked"]
        self.gifts = [] if gifts is None else gifts  # the abilities that the card's effects give, to be read later

    def emit(self, instruction: Instruction, node: Node) -> int:
        if len(self.code) >= MAX_INSTRUCTIONS:
            node.fail(f"this ability has more than the limit of {MAX_INSTRUCTIONS} steps.")
        self.code.append(instruction._replace(label=f"{instruction.label}: {instruction.op}"))
        return len(self.code) - 1

    def land(self, jump: int) -> None:
        """Make an earlier instruction jump to the next one emitted."""
        self.code[jump] = self.code[jump]._replace(jump=len(self.code))

    # Costs

    def costs(self, node: Node, path: str) -> Term | None:
        """Emit the payment, and return the test that all of it can be paid."""
        needs: list[Term | None] = []
        drawn_on: set[str] = set()
        picked: list[Selector] = []
        for number, item in enumerate(node.items(), 1):
            name, fields = self._statement(item, ())
            verb = self.vocabulary.verbs[name]
            if not verb.cost:
                costs = [word for word, other in self.vocabulary.verbs.items() if other.cost]
                item.fail(f"{quoted(name)} cannot be a cost. These can: {', '.join(costs)}.")
            if verb.zones:
                selector, count = self._on_cards(name, fields, f"{path} {number}", "cost")
                overlaps = count and any(_may_share_cards(selector, other) for other in picked)
                picked.append(selector)
                needs.append(_at_least(selector, count) if count else None)
            else:
                amount = self._on_player(name, fields, f"{path} {number}", item)
                overlaps = name in drawn_on or "player" in fields
                drawn_on.add(name)
                needs.append(Term("can_pay", self.queries.enums["Verb"][name], amount))
            if overlaps:
                item.fail("each part of a cost must be your own and draw on something different. Merge these parts.")
        return all_of(needs)

    # Effects

    def effects(self, node: Node, path: str, context: str) -> None:
        """`context` is `top`, `nested` (where there can be no target) or `always`."""
        for number, item in enumerate(node.items(), 1):
            label = f"{path} {number}"
            name, fields = self._statement(item, tuple(_STRUCTURES))
            verb = self.vocabulary.verbs.get(name)
            if context == "always" and not (verb and verb.continuous):
                lasting = [word for word, other in self.vocabulary.verbs.items() if other.continuous]
                item.fail(f"an `always` ability can only {' or '.join(lasting)}. Put its condition in `while`.")
            if name == "if":
                self._branch(fields, label)
            elif name == "may":
                self.optional(fields.optional("cost"), fields["may"], label)
            elif name == "one_of":
                self._modes(fields["one_of"], label)
            elif verb and verb.zones:
                self._on_cards(name, fields, label, context)
            else:
                self._on_player(name, fields, label, item)

    def _statement(self, node: Node, structures: tuple[str, ...]) -> tuple[str, Fields]:
        """The statement's verb or structure, and its entries."""
        verbs = self.vocabulary.verbs
        if node.is_text:
            return node.word(verbs, "effect"), Fields(node, {})
        keys = [as_key(key) for key in node.entries()] or node.expect("an effect")
        name = next((key for key in keys if key in verbs or key in structures), None)
        if name is None:
            node.fail(unknown("effect", keys[0], (*verbs, *structures)))
        if sum(key in verbs or key in structures for key in keys) > 1:
            node.fail("there are two effects in one item. Start each with `-`; put a conditional one under `then`.")
        if name in structures:
            return name, node.fields(_STRUCTURES[name])
        options = [argument.name for argument in verbs[name].arguments if argument.name != verbs[name].main]
        return name, node.fields((name, *options, *(["in_chosen_order"] if verbs[name].zones else [])))

    def _branch(self, fields: Fields, label: str) -> None:
        test = self.emit(Instruction("unless", label, arguments=(self.queries.condition(fields["if"]),)), fields.node)
        self.effects(fields["then"], f"{label} then", "nested")
        if "else" not in fields:
            self.land(test)
            return
        skip = self.emit(Instruction("jump", label), fields.node)
        self.land(test)
        self.effects(fields["else"], f"{label} else", "nested")
        self.land(skip)

    def optional(self, cost: Node, effects: Node, label: str) -> None:
        test = self.emit(Instruction("unless", label), effects)
        question = self.emit(Instruction("confirm", label), effects)
        payable = self.costs(cost, f"{label} cost") or constant(1)
        self.code[test] = self.code[test]._replace(arguments=(payable,))
        self.effects(effects, f"{label} may", "nested")
        self.land(test)
        self.land(question)

    def _modes(self, node: Node, label: str) -> None:
        modes = node.items()
        if not 2 <= len(modes) <= MAX_MODES:
            node.expect(f"a list of 2 to {MAX_MODES} choices")
        self.emit(Instruction("mode", label, arguments=(constant(len(modes)),)), node)
        entries = [self.emit(Instruction("jump", f"{label} to mode {n}"), node) for n in range(1, len(modes) + 1)]
        exits = []
        for number, (entry, mode) in enumerate(zip(entries, modes, strict=True), 1):
            self.land(entry)
            self.effects(mode, f"{label} mode {number} do", "nested")
            exits.append(self.emit(Instruction("jump", f"{label} from mode {number}"), node))
        for jump in exits:
            self.land(jump)

    # Verbs

    def _on_player(self, name: str, fields: Fields, label: str, node: Node) -> Term | None:
        arguments = self._arguments(name, fields)
        self.emit(Instruction("do", label, name, arguments=arguments), node)
        return arguments[0] if arguments else None

    def _arguments(self, name: str, fields: Fields) -> tuple[Term | None, ...]:
        verb = self.vocabulary.verbs[name]
        terms = []
        for argument in verb.arguments:
            key = name if argument.name == verb.main else argument.name
            if key in fields or (argument.default is None and (key == name or argument.kind == "ability")):
                terms.append(self._argument(argument, fields[key]))
            else:
                terms.append(self._argument(argument, Node(argument.default, "", 0)) if argument.default else None)
        return tuple(terms)

    def _argument(self, argument: Argument, node: Node) -> Term | None:
        if argument.kind == "amount":
            return self.queries.amount(node)
        if argument.kind == "flag":
            return constant(1) if node.boolean() else None
        if argument.kind == "side":
            return constant(self.queries.enums["Side"][node.word(SIDES[:2])])
        if argument.kind == "cards":
            return Term("constant", self.queries.open_selector(node))
        if argument.kind == "tags":
            return self.queries.tags(node)
        if argument.kind == "ability":
            self.gifts.append(node)
            return constant(len(self.gifts) - 1)
        if argument.kind == "word":
            return constant(node.choice(argument.words))
        return constant(self.queries.bits(node, argument.words))

    def _on_cards(self, name: str, fields: Fields, label: str, context: str) -> tuple[Selector, Term | None]:
        """Emit a verb on cards. Return their selector, and how many of them must exist."""
        verb, node = self.vocabulary.verbs[name], fields[name]
        first_register = self.queries.enums["Origin"]["register"]
        options = self.queries.selector_fields(node, () if context == "always" else _PICK_KEYS)
        selector = self._selector(verb, fields, options, context)
        # Cards that an earlier part of a cost picks are not there yet when the cost is tested.
        acted_on, needed = selector, constant(1) if 0 < selector.origin < first_register else None
        register = self._register(options, label) if "as" in options or "target" in options else 0
        picked = Selector(zones=self._reach(verb), origin=first_register + register)
        if "pick" in options or "target" in options:
            pick = self._pick(name, selector, options, context)._replace(label=label, into=register)
            needed = None if pick.flags & self.flags["up_to"] else pick.arguments[0]
            if "target" in options:
                self.targets.append(pick._replace(label=f"{label}: target"))
                self.target_needs.append(_at_least(selector, needed) if needed else None)
                # A target that no longer fits is left alone.
                self.emit(
                    Instruction("bind", label, name, selector._replace(origin=picked.origin), into=register), node
                )
            else:
                self.emit(pick, node)
            acted_on = picked
        elif "up_to" in options or "by" in options:
            node.fail("`up_to` and `by` go with `pick` or `target`.")
        elif register:
            self.emit(Instruction("bind", label, name, selector, into=register), node)
            acted_on = picked
        if "as" in options:
            self.queries.references[self.registers[register]] = picked.origin
        order = self.flags["in_chosen_order"] if fields.flag("in_chosen_order") else 0
        self.emit(Instruction("each", label, name, acted_on, self._arguments(name, fields), flags=order), node)
        return selector, needed

    def _reach(self, verb: Verb) -> int:
        """Where a verb finds cards that are named or already picked."""
        zones = [self.vocabulary.searched_cards_go_to if zone == "deck" else zone for zone in verb.zones]
        return self.vocabulary.zone_bits(zones)

    def _selector(self, verb: Verb, fields: Fields, options: Fields, context: str) -> Selector:
        zones, node = self.vocabulary.zones, options.node
        own = verb.own_only or context == "cost"
        selector = self.queries.selector(options, zones[verb.zones[0]], "me" if own else verb.side)
        if selector.origin:
            selector = selector._replace(
                zones=selector.zones or self._reach(verb), sides="me" if own else selector.sides
            )
        if selector.zones & ~(self.vocabulary.zone_bits(verb.zones) | self._reach(verb)):
            node.fail(f"this effect only works on cards in: {', '.join(verb.zones)}.")
        if own and selector.sides != "me":
            node.fail("only your own cards can be used here. Remove `side`.")
        if selector.zones & zones["deck"]:
            searcher = options["by"].word(SIDES[:2]) if "by" in options else "me"
            alone = selector.zones == zones["deck"] and selector.sides == searcher and not selector.origin
            if not alone or "pick" not in options or searcher not in ("me", verb.side) or context == "cost":
                node.fail("a deck can only be searched by its owner, in an effect: write `{pick: 1, zone: deck, ...}`.")
        elif not selector.origin and (context in ("cost", "always") or "target" in options):
            self.queries.require_open(selector, node)
        needs = [verb.requires, verb.cost_requires if context == "cost" else ""]
        needs += [argument.requires for argument in verb.arguments if argument.requires and fields.flag(argument.name)]
        return selector._replace(test=all_of([selector.test, *(self.queries.stat(stat) for stat in needs if stat)]))

    def _pick(self, name: str, selector: Selector, options: Fields, context: str) -> Instruction:
        if "target" in options and (context != "top" or "pick" in options or selector.origin):
            options.node.fail("`target` is for an ability's own top-level effects. Use `pick` here.")
        count = self.queries.amount(options["target" if "target" in options else "pick"])
        if count.op != "constant" and ("target" in options or context == "cost"):
            options.node.fail("a target or a cost takes a fixed number of cards. Use `pick` in an effect.")
        searching = selector.zones & self.vocabulary.zones["deck"]  # a search may find nothing
        flags = self.flags["up_to"] if options.flag("up_to") or searching else 0
        if "by" in options and options["by"].word(SIDES[:2]) == "opponent":
            if selector.zones & self.vocabulary.zones["hand"] and selector.sides != "opponent":
                options["by"].fail("the opponent cannot pick from your hand.")
            flags |= self.flags["by_opponent"]
        return Instruction("pick", "", name, selector, (count,), flags=flags)

    def _register(self, options: Fields, label: str) -> int:
        name = as_key(options["as"].text()) if "as" in options else f"target_{as_key(label)}"
        if name in self.registers or name in self.queries.references:
            options.node.fail(f"the name {quoted(name)} is taken. Use another for `as`.")
        most = self.vocabulary.layout.constants["REGISTERS"] - 1
        if len(self.registers) > most:
            options.node.fail(f"an ability can hold at most {most} targets and named picks.")
        self.registers.append(name)
        return len(self.registers) - 1


def _may_share_cards(first: Selector, second: Selector) -> bool:
    if first.origin or second.origin or not first.zones & second.zones:
        return False
    names = [{each.values for each in selector.filters if each[:2] == ("in", "name")} for selector in (first, second)]
    return not any(set(own).isdisjoint(other) for own in names[0] for other in names[1])


def _at_least(selector: Selector, count: Term) -> Term:
    return Term("at_most", 0, count, Term("count", selector))

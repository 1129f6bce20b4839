"""Settles which clauses govern which: `if`, `you may`, `if you do`, `instead` and `or`."""

from copy import deepcopy
from dataclasses import replace
from typing import Any

from deckfish.importing.buddyfight.clauses import MOMENTS, TESTS, Clause, reach
from deckfish.importing.buddyfight.effects import Effects
from deckfish.importing.buddyfight.events import EVENTS
from deckfish.importing.buddyfight.nouns import AMOUNTS
from deckfish.importing.buddyfight.outcomes import is_cost, outcome, paid_for, payable
from deckfish.importing.buddyfight.parser import Phrase, part, parts, said
from deckfish.importing.buddyfight.scope import Keys, Referent, Scope, all_of
from deckfish.importing.buddyfight.tidying import walk
from deckfish.importing.buddyfight.timings import Timings
from deckfish.importing.parsing import Unread

_REPLACEABLE = ("damage", "mill", "draw", "gain_life", "gain_gauge", "reduce_damage", "destroy", "to_hand", "modify")


class Flow:
    def __init__(self, scope: Scope, timed: bool = False) -> None:
        """With `timed`, an event in a condition is the time for a Counter."""
        self.scope, self.timed = scope, timed
        self.effects, self.events = Effects(scope), Timings(scope)

    def test(self, clause: Clause) -> Any:
        if clause.kind == "during":
            first, *others = parts(clause.phrase)
            if part(first, "whose") and any(each.data == "phase_of" and not part(each, "whose") for each in others):
                others = [Phrase(each.data, [*each.children, *parts(first, "whose")]) for each in others]
            periods = [self.events.conditions.period(each) for each in (first, *others)]
            return {"any": periods} if others else periods[0]
        if clause.kind != "supposing":
            raise Unread("a moment as a condition")
        return self.condition(parts(parts(clause.phrase)[0]))

    def condition(self, items: list[Phrase]) -> Any:
        joints = {said(each).split()[0] for each in items if each.data == "conjunction"} - {","}
        if len(joints) > 1:
            raise Unread("both `and` and `or`")
        tests = [self._atom(each) for each in items if each.data != "conjunction"]
        return {"any": tests} if joints == {"or"} else all_of(tests)

    def _atom(self, phrase: Phrase) -> Any:
        if phrase.data not in EVENTS:
            return self.events.conditions.state(phrase)
        if not self.timed:
            raise Unread("an event within an effect")
        return self.events.timing(phrase)

    def read(self, clauses: list[Clause], leading: bool = False) -> list[Keys]:
        """A `leading` condition, the first of a trigger or a lasting ability, also governs later sentences."""
        effects: list[Keys] = []
        while clauses:
            if clauses[0].kind == "action" and clauses[0].effect.data == "declare":
                return [
                    *effects,
                    {"one_of": [self._declared(said(each), clauses[1:]) for each in parts(clauses[0].effect)]},
                ]
            if clauses[0].kind in TESTS:
                clauses = self._conditional(clauses, effects, leading)
            else:
                clauses = self._actions(clauses, effects)
            leading = False
        return effects

    def _declared(self, card_type: str, clauses: list[Clause]) -> list[Keys]:
        if card_type not in ("monster", "item", "spell"):
            raise Unread("no such type")
        self.scope.declared = card_type
        return self._nested(clauses)

    def _nested(self, clauses: list[Clause], given: int | None = None) -> list[Keys]:
        """It may come to no effect only if the card has more abilities by it than the `given`."""
        self.scope.depth += 1
        effects = self.read(clauses)
        self.scope.depth -= 1
        if not effects and given in (None, len(self.scope.card.get("abilities", ()))):
            raise Unread("a condition of nothing")
        return effects

    def _conditional(self, clauses: list[Clause], effects: list[Keys], leading: bool) -> list[Clause]:
        start = next((place for place, clause in enumerate(clauses) if clause.kind not in TESTS), len(clauses))
        if any(clause.link == "or" or clause.opens for clause in clauses[1 : start + 1]):
            raise Unread("an unclear condition")
        check_link(clauses[start:])
        condition = all_of([self.test(clause) for clause in clauses[:start]])
        tested, end = self.scope.tested, reach(clauses, start, leading)
        body, rest = clauses[start:end], clauses[end:]
        acting = [] if self.scope.interrupts else [clause for clause in body if clause.kind == "action"]
        replaces = [bool(part(clause.phrase, "instead")) for clause in acting]
        if any(replaces[:1]):
            self.scope.replacing = True
        self.scope.tests.append(condition)
        given = len(self.scope.card.get("abilities", ()))
        before, here = [replace(each) for each in self.scope.referents], self.scope.here
        branch = {"if": condition, "then": self._nested(body, given)}
        self.scope.tests.pop()
        if any(replaces[:1]):
            branch["else"] = [self._replaced(effects, branch["then"])]
            self.scope.forget("the cards of either of two effects")
        elif rest[1:] and (rest[0].kind == "otherwise" or _denies(rest[0], clauses[:start], tested is condition)):
            self.scope.referents, self.scope.here = before, here or self.scope.home
            end = reach(rest, 1, False)
            branch["else"], rest = self._nested([rest[1]._replace(link=""), *rest[2:end]]), rest[end:]
        elif rest and rest[0].kind == "supposing" and tested is condition and _has_moved(before, self.scope.referents):
            raise Unread("a second test of a card that may have gone")
        if "else" in branch and not branch["then"]:
            raise Unread("a condition of nothing")
        effects += [branch] if branch["then"] else []
        return rest

    @staticmethod
    def _replaced(effects: list[Keys], better: list[Keys]) -> Keys:
        old = effects[-1] if effects else {}
        while "else" in old:
            old = old["else"][0]
        if len(better) != 1 or not old or next(iter(old)) != next(iter(better[0])):
            raise Unread("instead of what")
        (verb, value), new = next(iter(old.items())), next(iter(better[0].values()))
        named = isinstance(value, dict) and "as" in value
        if verb not in _REPLACEABLE or named or (verb == "modify" and (value != new or old.keys() != better[0].keys())):
            raise Unread("instead of what")
        return effects.pop()

    def _actions(self, clauses: list[Clause], effects: list[Keys]) -> list[Clause]:
        """Read a run of effects in one sentence, and whatever hangs on their being done."""
        end = next(
            (n for n, each in enumerate(clauses) if each.kind not in _DOING or (n and each.opens)),
            len(clauses),
        )
        if not end:
            raise Unread(f"a stray {clauses[0].kind}")
        run, rest = clauses[:end], clauses[end:]
        split = next((n for n, each in enumerate(run) if part(each.phrase, "optional")), len(run))
        if any(each.link == "or" for each in run[: split + 1]) and split < len(run):
            raise Unread("an unclear choice")
        done, offered = self.run(run[:split]), self.run(run[split:], offered=True)
        if rest and rest[0].kind == "did_not":
            effects += [*done * bool(offered), self._unless(offered or done, bool(offered), rest[1:])]
            return []
        if [each.kind for each in rest] == ["did", "action"] and rest[1].effect.data == "shuffle":
            rest = rest[1:]  # cards that go into a deck are shuffled in
        if not rest or rest[0].kind != "did":
            effects += paid_for([*done, *([{"may": paid_for(offered)}] if offered else [])])
            return rest
        needs = offered or done
        if list(map(list, needs)) == [["one_of"]] and all(map(payable, needs[0]["one_of"])):
            effects += [*done * bool(offered), self._either_price(needs[0]["one_of"], bool(offered), rest[1:])]
            return []
        result = outcome(needs, self.scope)
        following = self._nested(rest[1:])
        if offered and all(map(is_cost, offered)):
            effects += [*done, {"may": following, "cost": offered}]
        elif guard := payable(needs):
            whole = [*needs, *following]
            effects += [*done, {"if": guard, "then": [{"may": whole}]}] if offered else [{"if": guard, "then": whole}]
        else:
            whole = [*needs, {"if": result(), "then": following}]
            effects += [*done, {"may": whole}] if offered else whole
        return []

    def _either_price(self, prices: list[list[Keys]], offered: bool, clauses: list[Clause]) -> Keys:
        self.scope.forget("either of two payments")
        following, guards = self._nested(clauses), [payable(price) for price in prices]
        if any("as" in keys for keys in walk(prices)):
            raise Unread("a cost that is looked at")
        forced = deepcopy({"if": guards[0], "then": prices[0], "else": prices[1]})
        whole = [{"if": all_of(guards), "then": [{"one_of": prices}], "else": [forced]}, *following]
        return {"if": {"any": guards}, "then": [{"may": whole}] if offered else whole}

    def _unless(self, price: list[Keys], offered: bool, clauses: list[Clause]) -> Keys:
        guard = payable(price)
        if not guard or any(each.opens for each in clauses):
            raise Unread("not done what")
        penalty = self._nested(clauses)
        return {"if": guard, "then": [{"one_of": [price, deepcopy(penalty)]}] if offered else price, "else": penalty}

    def run(self, clauses: list[Clause], offered: bool = False) -> list[Keys]:
        """Effects in a row, or a choice between the first and the others."""
        acting = [n for n, each in enumerate(clauses) if each.kind == "action"]
        choices = [n for n, each in enumerate(clauses) if each.link == "or"]
        if choices and (len(choices) > 1 or sum(n < choices[0] for n in acting) != 1):
            raise Unread("an unclear choice")
        if not choices:
            return self._row(clauses, offered)
        here = self.scope.here
        first = self._row(clauses[: choices[0]], offered)
        self.scope.here = here
        return [{"one_of": [paid_for(first), paid_for(self._row(clauses[choices[0] :], False))]}]

    def _row(self, clauses: list[Clause], offered: bool) -> list[Keys]:
        effects: list[Keys] = []
        count = None
        for place, clause in enumerate(clauses):
            self.scope.until = said(part(clause.phrase, "until")) or self.scope.until
            if clause.kind == "counting":
                count = parts(clause.phrase)[0]
            if clause.kind != "action":
                continue
            if part(clause.phrase, *MOMENTS):
                raise Unread("a delayed effect")
            if part(clause.phrase, "instead") and not (self.scope.replacing or self.scope.interrupts):
                raise Unread("instead of what")
            if place and part(clause.phrase, "optional") and not (offered and self.scope.is_act):
                raise Unread("two options")
            self.scope.replacing = False
            effects += self.effects.read(_counted(clause.effect, count) if count else clause.effect)
            if count and place + 1 < len(clauses) and clause.effect.data not in ("grant", "shrink"):
                raise Unread("the reach of a count is unclear")
            count = None
        if count:
            raise Unread("a count of nothing")
        return effects


_DOING = ("action", "lasting", "counting")


def check_link(body: list[Clause]) -> None:
    """In `when it attacks and deals damage`, the second verb may be part of the event."""
    if body and body[0].link == "and" and body[0].kind == "action" and body[0].effect.data in ("destroy", "damage"):
        raise Unread("an event or an effect")


def _denies(clause: Clause, tests: list[Clause], of_one_card: bool) -> bool:
    """Whether it is `if it is not`, with or without the words of the test before it."""
    if not of_one_card or clause.kind != "supposing" or len(states := parts(parts(clause.phrase)[0])) != 1:
        return False
    state, before = states[0], parts(parts(tests[0].phrase)[0])[0]
    same = state.data == before.data == "is_a" and parts(state)[-1] == parts(before)[-1]
    return state.data == "is_not" or (same and bool(part(state, "negation")) and bool(part(state, "pronoun")))


def _has_moved(before: list[Referent], after: list[Referent]) -> bool:
    return any(old.zone == "revealed" != new.zone for old, new in zip(before, after, strict=False))


def _counted(effect: Phrase, count: Phrase) -> Phrase:
    """`For each X, it gets Y` says the same as `It gets Y for each X`."""
    if effect.data in ("shrink", "damage", "draw", "gain_life", "deal") and not part(effect, "per", *AMOUNTS):
        return Phrase(effect.data, [*effect.children, count])
    if effect.data != "grant" or [each.data for each in parts(effect)] != ["nouns", "gets"]:
        raise Unread("a count of what")
    gifts = parts(parts(effect)[1])[0]
    return Phrase("grant", [parts(effect)[0], Phrase("gets", [Phrase("gifts", [*gifts.children, count])])])

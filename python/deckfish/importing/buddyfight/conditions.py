"""Reads conditions."""

from typing import Any

from deckfish.importing.buddyfight.nouns import NOUNS, Noun, Nouns
from deckfish.importing.buddyfight.parser import Phrase, numbers, part, parts, quoted, said
from deckfish.importing.buddyfight.scope import AREAS, Keys, Scope, add, all_of
from deckfish.importing.buddyfight.traits import BUDDY, comparison, is_joined_by_and
from deckfish.importing.parsing import Unread

_WHOSE = {"me": "my", "opponent": "opponent"}
_SIDES = {"you": "me", "your": "me", "opponent": "opponent", "they": "opponent", "opponent 's": "opponent"}
_SIDES["their"] = "opponent"
_WHERE_IN_BATTLE: dict[tuple[str, ...], Keys] = {
    **{(area,): {f"in_{area}": True} for area in AREAS},
    ("left", "right"): {"type": ["monster"], "in_center": False},
}
_SIGNS = {"at_least": ">= {}", "at_most": "<= {}", "more_than": "> {}"}


def negated(condition: Any) -> Any:
    for side, whose in _WHOSE.items():
        if condition == {"exists": {"type": ["monster"], "side": side, "zone": ["center"]}}:
            return f"{whose}_center_empty"
    return {"not": condition}


def compared(amount: Any, test: int | str) -> Keys:
    if isinstance(amount, str):
        return {amount: test}
    return {**amount, "is": test} if "count" in amount else {"amount": amount, "is": test}


class Conditions:
    def __init__(self, scope: Scope) -> None:
        self.scope, self.nouns = scope, Nouns(scope)

    def state(self, phrase: Phrase) -> Any:
        holder = said(part(phrase, "holder"))
        if "you " not in holder:
            condition = getattr(self, f"_{phrase.data}")(phrase, _SIDES.get(holder, ""))
        else:
            both = [getattr(self, f"_{phrase.data}")(phrase, side) for side in _WHOSE]
            each = [negated(one) for one in both] if holder.startswith("neither") else both
            condition = {"any": both} if holder == "you or opponent" else each
        return negated(condition) if part(phrase, "negation") else condition

    def period(self, phrase: Phrase) -> Any:
        """That it is such a time."""
        whose = said(part(phrase, "whose", "owner"))
        if whose not in ("", "the", "each player 's", *_SIDES):
            raise Unread("whose turn is unclear")
        turn = [f"{_WHOSE[_SIDES[whose]]}_turn"] if whose in _SIDES else []
        if phrase.data == "phase_of":
            phase = said(part(phrase, "phase")).replace(" ", "_")
            if phase == "turn" and not turn:
                raise Unread("whose turn is unclear")
            return all_of([*turn, *([phase] if phase != "turn" else [])])
        if phrase.data == "any_link":
            return ["in_attack", "link_attack"]
        role = {"attack_on": "attacked", "attack_by": "attacking", "in_battle_of": "battle"}.get(str(phrase.data))
        fighting = [self.fighting(self.nouns.one(parts(phrase, *NOUNS)[0]), role)] if role else []
        return all_of([*turn, *(["in_attack"] if role != "battle" else []), *fighting])

    def fighting(self, noun: Noun, role: str) -> Keys:
        """That such a card has that part in the battle."""
        if noun.quantity not in ("", "one", "the", "all"):
            raise Unread("a number of cards in battle")
        selector = self.nouns.open_selector(noun)
        if noun.zones not in ([], ["field"], [role]):
            if tuple(noun.zones) not in _WHERE_IN_BATTLE:
                raise Unread("two places")
            selector |= _WHERE_IN_BATTLE[tuple(noun.zones)]
        selector["zone"] = [role]
        if not noun.is_self:
            self.scope.mention(selector, noun.keys, "field")
        return {"exists": selector}

    def _quantified(self, noun: Noun, side: str) -> Any:
        if noun.both_places:
            if noun.quantity not in ("", "one"):
                raise Unread("a number over two places")
            return [{"exists": self.nouns.open_selector(noun, side) | {"zone": [zone]}} for zone in noun.zones]
        if not (side or noun.side or noun.zones or noun.is_known):
            raise Unread("no place")
        if noun.holder and noun.needs_one_holder and list(noun.keys) in ([], ["soul_of"]) and noun.quantity in _SIGNS:
            return {"exists": noun.holder.selector() | {"souls": _SIGNS[noun.quantity].format(noun.number)}}
        amount = self.scope.counted = self.nouns.count(noun, side)
        if noun.quantity in ("", "one", "no", "all") and isinstance(amount, dict) and "count" in amount:
            if noun.quantity == "all" and not noun.is_known:
                raise Unread("all in a condition")
            exists = {"exists": amount["count"]}
            return negated(exists) if noun.quantity == "no" else exists
        if noun.quantity in ("just", "no"):
            return compared(amount, noun.number if noun.quantity == "just" else 0)
        # "If you have two" holds with three.
        sign = _SIGNS.get("at_least" if noun.quantity in ("exactly", "one") else noun.quantity)
        if not sign:
            raise Unread("an unclear number")
        return compared(amount, sign.format(noun.number))

    def _has(self, phrase: Phrase, side: str) -> Any:
        nouns = parts(phrase, "nouns")[0]
        if any(is_joined_by_and(noun) for noun in parts(nouns, *NOUNS)):
            return self._each_kind(nouns, side)
        try:
            return all_of([self._quantified(noun, side) for noun in self.nouns.several(nouns)])
        except Unread:
            options = [self.nouns.one(noun) for noun in parts(nouns, *NOUNS)]
            if {said(joint) for joint in parts(nouns, "joint")} != {"or"} or options[-1].zones not in ([], ["field"]):
                raise
            return {"any": [self._quantified(noun, side or options[-1].side) for noun in options]}

    def _each_kind(self, nouns: Phrase, side: str) -> Any:
        """`a <Tyrant> monster and item` asks for one of each."""
        (noun, *others) = self.nouns.several(nouns)
        types = noun.keys.get("type", [])
        if others or noun.quantity != "one" or len(types) < 2:
            raise Unread("an unclear list")
        return [{"exists": self.nouns.open_selector(noun, side) | {"type": [each]}} for each in types]

    _there_is = _has

    def _lacks(self, phrase: Phrase, side: str) -> Any:
        if len(parts(parts(phrase, "nouns")[0])) > 1 or isinstance(has := self._has(phrase, side), list):
            raise Unread("a negated list")
        return negated(has)

    def _is_equipped(self, phrase: Phrase, side: str) -> Any:
        noun = self._noun(phrase)
        noun.zones = ["item"]
        return self._quantified(noun, "me")

    def _as_many(self, phrase: Phrase, side: str) -> Any:
        if self.scope.counted is None:
            raise Unread("a number of nothing")
        return compared(self.scope.counted, comparison(parts(phrase, "span")[0]))

    def _noun(self, phrase: Phrase) -> Noun:
        return self.nouns.one(parts(phrase, *NOUNS)[0])

    def _is_at(self, phrase: Phrase, side: str) -> Any:
        subject, where = parts(phrase)
        if subject.data not in ("this", "described"):
            raise Unread("the place of it")
        noun = self.nouns.one(Phrase(subject.data, [*subject.children, where]))
        if not noun.is_self:
            return self._quantified(noun, "")
        if noun.holder:
            return {"exists": self._host(noun.holder)}
        self.scope.mention({"card": "self"}, {}, "field", "self")
        return {"exists": noun.selector()}

    @staticmethod
    def _host(holder: Noun) -> Keys:
        if holder.side == "opponent" or holder.is_known or holder.zones not in ([], ["field"], ["item"]):
            raise Unread("an odd holder")
        if holder.zones == ["item"]:
            add(holder.keys, "type", ["item"])
        return holder.keys | {"zone": ["host"]}

    def _is_in_battle(self, phrase: Phrase, side: str) -> Any:
        return self.fighting(self._noun(phrase), "battle")

    def _is_a(self, phrase: Phrase, side: str) -> Any:
        subject, *others = parts(phrase, *NOUNS)
        noun = self.nouns.one(subject)
        subject_keys = self._subject(noun)
        if others:
            kind = self.nouns.one(others[0])
            if kind.quantity not in ("", "one") or kind.zones or kind.is_known:
                raise Unread("an unclear complement")
            keys = kind.keys
        else:
            keys = {"standing": said(part(phrase, "stance")) == "stand"}
            subject_keys.setdefault("zone", ["field"])
        if subject_keys == BUDDY and not others:
            raise Unread("the stance of a buddy")
        self.scope.tested = {"exists": subject_keys | keys}
        return self.scope.tested

    @staticmethod
    def _subject(noun: Noun) -> Keys:
        if noun.keys == {"type": ["monster"], "name_of": BUDDY} and (noun.side, noun.zones) == ("me", []):
            return dict(BUDDY)
        if not noun.is_known:
            raise Unread("an unclear subject")
        return noun.selector()

    def _is_not(self, phrase: Phrase, side: str) -> Any:
        if not self.scope.tested:
            raise Unread("it is not what")
        return {"not": self.scope.tested}

    def _is_named(self, phrase: Phrase, side: str) -> Any:
        return self._known(phrase, {"name_has": quoted(parts(phrase, "names")[0])})

    def _has_souls(self, phrase: Phrase, side: str) -> Any:
        span = part(phrase, "span")
        return self._known(phrase, {"souls": comparison(span) if span else 0 if part(phrase, "nothing") else ">= 1"})

    def _known(self, phrase: Phrase, keys: Keys) -> Keys:
        noun = self._noun(phrase)
        if "souls" in keys and (not noun.is_known or (self.scope.card_type == "spell" and noun.is_self)):
            raise Unread("an unclear subject")
        if noun.is_self:
            self.scope.mention({"card": "self"}, {}, "field", "self")
        return {"exists": self._subject(noun) | keys}

    def _resource_is(self, phrase: Phrase, side: str) -> Any:
        span, bound = part(phrase, "span"), said(part(phrase, "or_so"))
        test = comparison(span) if span else f"{'<=' if bound == 'or less' else '>='} {numbers(phrase)[0]}"
        fact = f"{_WHOSE[side or _SIDES[said(part(phrase, 'owner'))]]}_{said(part(phrase, 'resource'))}"
        self.scope.counted = None
        return {fact: test}

    def _lives_differ(self, phrase: Phrase, side: str) -> Any:
        return {"not": {"my_life": {"at_least" if said(phrase) == "less" else "at_most": "opponent_life"}}}

    def _center_open(self, phrase: Phrase, side: str) -> Any:
        return f"{_WHOSE[_SIDES[said(phrase)]]}_center_empty"

    def _whose_turn(self, phrase: Phrase, side: str) -> Any:
        return f"{_WHOSE[_SIDES[said(phrase)]]}_turn"

    def _holds(self, phrase: Phrase, side: str) -> Any:
        holder, soul = parts(phrase, *NOUNS)
        if holder.data != "this" or soul.data != "described":
            raise Unread("an unclear subject")
        within = Phrase("within", [Phrase("soul", [holder])])
        condition = self._quantified(self.nouns.one(Phrase(soul.data, [*soul.children, within])), "")
        self.scope.mention({"card": "self"}, {}, "field", "self")
        return condition

    def _flag_is(self, phrase: Phrase, side: str) -> Any:
        return {"exists": {"card": "self", "flag": quoted(phrase)[0]}}

    def _number_is(self, phrase: Phrase, side: str) -> Any:
        self.scope.counted = self.nouns.amount(Phrase("number_of", [*parts(phrase, *NOUNS)]))
        return self._as_many(phrase, side)

    def _is_declared(self, phrase: Phrase, side: str) -> Any:
        if not self.scope.declared:
            raise Unread("nothing was declared")
        return self._known(phrase, {"type": [self.scope.declared]})

    def _wins_toss(self, phrase: Phrase, side: str) -> Any:
        if not self.scope.tossed:
            raise Unread("win what")
        return "won_toss" if phrase.data == "wins_toss" else {"not": "won_toss"}

    _loses_toss = _wins_toss

    def _is_mounted(self, phrase: Phrase, side: str) -> Any:
        noun = self._noun(phrase)
        if noun.zones or noun.quantity not in ("", "one", "all"):
            raise Unread("an unclear mount")
        ways = [said(mount).split()[0].title() for mount in parts(phrase, "mount")]
        selector, *others = (noun.selector() | {"side": "me", "zone": ["item"], "keyword": way} for way in ways)
        if others:
            return {"any": [{"exists": each} for each in (selector, *others)]}
        self.scope.mention(selector, noun.keys, "field", "self" if noun.is_self else "")
        return {"exists": selector}

    def _is_any_mounted(self, phrase: Phrase, side: str) -> Any:
        if said(phrase) not in ("transform", "ride"):
            raise Unread("a player with a keyword")
        return {"exists": {"side": "me", "zone": ["item"], "keyword": said(phrase).title()}}

    def _is_link(self, phrase: Phrase, side: str) -> Any:
        return "link_attack"

    def _did_destroy(self, phrase: Phrase, side: str) -> Any:
        return {"exists": self.scope.recall({}, "destroyed").selector()}

    def _did_put(self, phrase: Phrase, side: str) -> Any:
        return {"count": self.scope.recall({}, "put").selector(), "is": numbers(phrase)[0]}

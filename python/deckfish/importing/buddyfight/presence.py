"""Reads the conditions on what time it is, and on which cards there are."""

from typing import Any

from deckfish.importing.buddyfight.nouns import NOUNS, Noun, Nouns
from deckfish.importing.buddyfight.parser import Phrase, part, parts, said
from deckfish.importing.buddyfight.scope import AREAS, ON_FIELD, Keys, Scope, all_of
from deckfish.importing.buddyfight.traits import is_joined_by_and
from deckfish.importing.parsing import Unread

WHOSE = {"me": "my", "opponent": "opponent"}
SIDES = {"you": "me", "your": "me", "opponent": "opponent", "they": "opponent", "opponent 's": "opponent"}
SIDES["their"] = "opponent"
_WHERE_IN_BATTLE: dict[tuple[str, ...], Keys] = {
    **{(area,): {f"in_{area}": True} for area in AREAS},
    ("left", "right"): {"type": ["monster"], "in_center": False},
}
SIGNS = {"at_least": ">= {}", "at_most": "<= {}", "more_than": "> {}"}


def negated(condition: Any) -> Any:
    for side, whose in WHOSE.items():
        if condition == {"exists": {"type": ["monster"], "side": side, "zone": ["center"]}}:
            return f"{whose}_center_empty"
    return {"not": condition}


def compared(amount: Any, test: int | str) -> Keys:
    if isinstance(amount, str):
        return {amount: test}
    return {**amount, "is": test} if "count" in amount else {"amount": amount, "is": test}


class Presence:
    def __init__(self, scope: Scope) -> None:
        self.scope, self.nouns = scope, Nouns(scope)

    def _noun(self, phrase: Phrase) -> Noun:
        return self.nouns.one(parts(phrase, *NOUNS)[0])

    def period(self, phrase: Phrase) -> Any:
        """That it is such a time."""
        whose = said(part(phrase, "whose", "owner"))
        if whose not in ("", "the", "each player 's", *SIDES):
            raise Unread("whose turn is unclear")
        turn = [f"{WHOSE[SIDES[whose]]}_turn"] if whose in SIDES else []
        if phrase.data == "phase_of":
            phase = said(part(phrase, "phase")).replace(" ", "_")
            if phase == "turn" and not turn:
                raise Unread("whose turn is unclear")
            return all_of([*turn, *([phase] if phase != "turn" else [])])
        if phrase.data == "attack_on_you":
            return ["opponent_turn", "in_attack", "fighter_attacked"]
        if phrase.data == "any_link":
            return [*turn, "in_attack", "link_attack"]
        role = {"attack_on": "attacked", "attack_by": "attacking", "in_battle_of": "battle"}.get(str(phrase.data))
        fighting = [self.fighting(self.nouns.one(parts(phrase, *NOUNS)[0]), role)] if role else []
        return all_of([*turn, *(["in_attack"] if role != "battle" else []), *fighting])

    def fighting(self, noun: Noun, role: str) -> Keys:
        """That such a card has that part in the battle."""
        if noun.quantity not in ("", "one", "the", "all") and (noun.quantity, noun.number) != ("at_least", 1):
            raise Unread("a number of cards in battle")
        selector = self.nouns.open_selector(noun)
        if noun.zones not in ([], ["field"], [role]):
            if tuple(noun.zones) not in _WHERE_IN_BATTLE:
                raise Unread("two places")
            selector |= _WHERE_IN_BATTLE[tuple(noun.zones)]
        selector["zone"] = [role]
        if not noun.is_self:
            self.scope.mention(selector, noun.keys, "field")
        elif not self.scope.referents:
            self.scope.mention({"card": "self"}, {}, "field", "self")
        return {"exists": selector}

    def _quantified(self, noun: Noun, side: str) -> Any:
        if noun.both_places:
            if noun.quantity not in ("", "one"):
                raise Unread("a number over two places")
            return [{"exists": self.nouns.open_selector(noun, side) | {"zone": [zone]}} for zone in noun.zones]
        if not (side or noun.side or noun.zones or noun.is_known):
            return self._counted_again(noun)
        self.scope.saw_opposing |= (side or noun.side) == "opponent" and set(noun.zones) <= ON_FIELD
        if noun.holder and noun.needs_one_holder and list(noun.keys) in ([], ["soul_of"]) and noun.quantity in SIGNS:
            return {"exists": noun.holder.selector() | {"souls": SIGNS[noun.quantity].format(noun.number)}}
        amount = self.scope.counted = self.nouns.count(noun, side)
        if noun.quantity in ("", "one", "no", "all") and isinstance(amount, dict) and "count" in amount:
            if noun.quantity == "all" and not noun.is_known:
                raise Unread("all in a condition")
            exists = {"exists": amount["count"]}
            return negated(exists) if noun.quantity == "no" else exists
        if noun.quantity in ("just", "no"):
            return compared(amount, noun.number if noun.quantity == "just" else 0)
        # "If you have two" holds with three.
        sign = SIGNS.get("at_least" if noun.quantity in ("exactly", "one") else noun.quantity)
        if not sign:
            raise Unread("an unclear number")
        return compared(amount, sign.format(noun.number))

    def _counted_again(self, noun: Noun) -> Keys:
        """A second count of the same cards need not say again where they are."""
        counted = self.scope.counted if isinstance(self.scope.counted, dict) else {}
        cards = counted.get("of" if noun.different else "count", {})
        same = cards and {key: each for key, each in cards.items() if key not in ("side", "zone")} == noun.keys
        if not same or noun.quantity not in SIGNS:
            raise Unread("no place")
        return compared(counted, SIGNS[noun.quantity].format(noun.number))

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
        keys = [key for key in ("type", "name", "attribute") if len(noun.keys.get(key, ())) > 1]
        placed = (side or noun.side or noun.zones) and not noun.both_places
        if others or noun.quantity not in ("", "one") or len(keys) != 1 or not placed:
            raise Unread("an unclear list")
        return [{"exists": self.nouns.open_selector(noun, side) | {keys[0]: [each]}} for each in noun.keys[keys[0]]]

    _there_is = _has

    def _lacks(self, phrase: Phrase, side: str) -> Any:
        if len(parts(parts(phrase, "nouns")[0])) > 1 or isinstance(has := self._has(phrase, side), list):
            raise Unread("a negated list")
        return negated(has)

    def _is_equipped(self, phrase: Phrase, side: str) -> Any:
        noun = self._noun(phrase)
        noun.zones = ["item"]
        return self._quantified(noun, side)

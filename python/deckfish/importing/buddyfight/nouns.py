"""Reads noun phrases: which cards, where, and how many."""

from dataclasses import dataclass, field, replace
from typing import Any

from deckfish.importing.buddyfight.parser import Phrase, numbers, part, parts, said
from deckfish.importing.buddyfight.printed import WORLDS
from deckfish.importing.buddyfight.scope import AREAS, ON_FIELD, SLOTS, Keys, Referent, Scope, add
from deckfish.importing.buddyfight.traits import PRINTED, either, kinds_of, qualify
from deckfish.importing.parsing import Unread

NOUNS = ("described", "this", "pronoun", "remainder", "souls", "whole_hand", "worlds", "some_of_them", "gauge")
AMOUNTS = ("number_of", "quality_of", "total_of", "its_quality", "plus", "times", "event_amount")
QUANTITIES = ("one", "another", "exactly", "just", "at_least", "at_most", "more_than", "up_to", "all", "any_number")
_DETERMINERS = (*QUANTITIES, "less_than", "no", "the", "that")
_SIDES = {"your": "me", "either your": "me", "opponent 's": "opponent", "their": "opponent", "each player 's": "any"}
_SIDES |= {f"{you} {joint} opponent 's": "any" for you in ("you", "your") for joint in ("and", "or")}
_ROLES = {"in_battle": "battle", "attacking": "attacking", "attacked": "attacked", "equipped": "item", "host": "host"}
_ROLES["lying"] = "set"
_OWN_ROLES = {"set_by_you": "set", "being_cast": "in_use", "own_item": "item"}


@dataclass
class Noun:
    keys: Keys = field(default_factory=dict)  # all of a selector but `zone`, `side` and the pick
    zones: list[str] = field(default_factory=list)
    side: str = ""
    quantity: str = ""
    number: int = 1
    amount: Any = None  # how many, if that is not a number
    different: bool = False
    by_worlds: bool = False  # it is their worlds that are counted
    both_places: bool = False  # as in "on your left and right"
    referent: Referent | None = None
    holder: "Noun | None" = None  # the card whose soul it is in

    @property
    def is_self(self) -> bool:
        return self.keys.get("card") == "self"

    @property
    def is_known(self) -> bool:
        """It means certain cards, so that nobody picks."""
        return self.is_self or self.referent is not None or self.zones == ["host"]

    @property
    def needs_one_holder(self) -> bool:
        """It is several cards in the soul of one card, of which there may be more than one."""
        holder = self.holder
        if not holder or holder.is_known or (self.quantity in ("one", "exactly", "up_to", "no") and self.number == 1):
            return False
        is_item = holder.zones == ["item"] or holder.keys in ({"attribute": ["Weapon"]}, {"type": ["item"]})
        return not is_item and (holder.quantity == "one" or (not holder.quantity and bool(holder.keys)))

    def selector(self) -> Keys:
        keys = (self.referent.selector() if self.referent else {}) | self.keys
        if self.side and not self.is_self and self.zones not in (["host"], ["own_soul"]):
            keys["side"] = self.side
        if self.zones and (self.zones != ["field"] or "card" in keys):
            keys["zone"] = self.zones if "zone" not in keys or self.zones != ["field"] else keys["zone"]
        return keys


class Nouns:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope

    def several(self, phrase: Phrase, wanted: tuple[str, ...] = ()) -> list[Noun]:
        """Nouns joined by `and`. Those joined by `or` become one. A last place goes for all that name none."""
        if part(phrase, "elided"):
            raise Unread("an unclear list")
        nouns = [self.one(each, wanted) for each in parts(phrase, *NOUNS)]
        if len(nouns) == 1 and nouns[0].referent and nouns[0].referent.members and not nouns[0].keys:
            return [Noun(quantity="all", referent=each) for each in nouns[0].referent.members]
        joints = {said(joint) for joint in parts(phrase, "joint")} - {","}
        last = nouns[-1]
        for noun in nouns[:-1]:
            if not noun.is_known and not noun.side and not set(noun.zones) - ON_FIELD:
                noun.side, noun.zones = last.side, noun.zones or self._shared_zones(last)
        if len(joints) > 1 or (len(nouns) > 1 and not joints):
            raise Unread("an unclear list")
        return [self._alternatives(nouns)] if "or" in joints else nouns

    @staticmethod
    def _shared_zones(last: Noun) -> list[str]:
        if last.holder or last.is_known:
            raise Unread("an unclear list")
        return ["field"] if last.zones == ["item"] else last.zones

    @staticmethod
    def _alternatives(nouns: list[Noun]) -> Noun:
        first = nouns[0]
        for noun in nouns[1:]:
            same = (noun.zones, noun.side, noun.number) == (first.zones, first.side, first.number)
            if not same or noun.is_known or noun.holder or noun.quantity not in ("", "one", first.quantity):
                raise Unread("unlike alternatives")
        if any(key not in PRINTED for noun in nouns for key in noun.keys):
            raise Unread("unlike alternatives")
        first.keys = either([noun.keys for noun in nouns])
        return first

    def one(self, phrase: Phrase, wanted: tuple[str, ...] = ()) -> Noun:
        """`wanted` are the zones where the verb could find cards that were mentioned before."""
        if phrase.data == "whole_hand":
            return Noun(zones=["hand"], side="me", quantity="all")
        if phrase.data == "remainder":
            pile = self.scope.recall({}, "revealed", ["revealed"])
            return Noun(zones=["revealed"], quantity="all", referent=pile)
        if phrase.data == "pronoun":
            return self._recalled(Noun(), "", wanted)
        noun = Noun(keys={"card": "self"} if phrase.data == "this" else {})
        if determiner := part(phrase, *_DETERMINERS):
            noun.quantity, noun.number = str(determiner.data), next(iter(numbers(determiner)), 1)
        if noun.quantity == "another":
            noun.quantity, noun.keys["other"] = "one", True
        if noun.quantity == "less_than":
            noun.quantity, noun.number = "at_most", noun.number - 1
        if phrase.data == "gauge":
            return replace(noun, zones=["gauge"], side=_SIDES[said(part(phrase, "owner"))])
        if phrase.data == "some_of_them":
            noun.referent = self.scope.recall({}, "revealed")
            return noun
        if phrase.data == "worlds":
            cards = self.one(parts(phrase, *NOUNS)[0])
            return replace(cards, quantity=noun.quantity, number=noun.number, different=True, by_worlds=True)
        if phrase.data == "souls":
            self._put_in_soul(noun, self.one(parts(phrase, *NOUNS)[0], ("field",)))
            return noun
        how = ""
        for each in parts(phrase):
            how = self._describe(noun, each) or how
        if not how and part(phrase, "hereby"):
            raise Unread("by this effect, what")
        if noun.is_self:
            return self._placed_self(noun)
        if noun.zones == ["host"]:
            self.scope.settle(["soul"])
            self.scope.mention({"zone": ["host"]}, noun.keys, "field")
            return noun
        plain_the = noun.quantity == "the" and not noun.zones and not noun.side
        if noun.quantity == "that" and noun.zones in (["attacking"], ["attacked"]):
            noun.quantity = "the"
        elif how or noun.quantity == "that" or plain_the:
            return self._recalled(noun, how, wanted)
        return noun

    def _placed_self(self, noun: Noun) -> Noun:
        if noun.zones:
            self.scope.settle(noun.zones)
        self.scope.whereabouts()
        return noun

    def _recalled(self, noun: Noun, how: str, wanted: tuple[str, ...]) -> Noun:
        traits: Keys = {key: noun.keys[key] for key in ("type", "attribute") if key in noun.keys}
        referent = self.scope.recall(traits, "" if how == "handled" else how, wanted, bool(noun.quantity))
        if referent.how == "self" and noun.keys.get("type"):
            raise Unread("a card does not call itself that")
        if how not in ("", "chosen", "revealed"):  # a place is where they came from
            noun.zones, noun.side = [], ""
        if noun.quantity in ("that", "the"):  # the words only point; they test nothing
            noun.keys = {key: value for key, value in noun.keys.items() if key not in traits}
            noun.quantity, noun.side = "all", ""
            noun.zones = [] if noun.zones in (["field"], ["hand"], ["drop"]) else noun.zones
        noun.referent, noun.quantity = referent, noun.quantity or "all"
        if referent.how == "self":
            noun.referent, noun.keys["card"] = None, "self"
        return noun

    def _describe(self, noun: Noun, phrase: Phrase) -> str:
        """Apply one part of a noun phrase. Return its participle, if it is one."""
        kind = str(phrase.data)
        if kind in ("adjective", "detail"):
            return self._describe(noun, parts(phrase)[0])
        if kind in ("participle", "handled", "picked"):
            return said(phrase) or kind.replace("picked", "chosen")
        if kind in ("owner", "everyone"):
            if kind == "everyone" and noun.quantity not in ("", "all"):
                raise Unread("a number for each player")
            noun.quantity = "all" if kind == "everyone" else noun.quantity
            self._take_side(noun, _SIDES.get(said(phrase), "any"))
        elif kind == "kinds":
            kinds_of(phrase, noun.keys, self.scope.name)
        elif kind == "place":
            self.place(noun, phrase)
        elif kind == "within":
            self._put_in_soul(noun, self.soul_holder(parts(phrase)[0]))
        elif kind in _ROLES or kind in ("central", "flanking", "held"):
            zones = {"central": ["center"], "flanking": ["left", "right"], "held": ["hand"]}
            self._narrow(noun, zones.get(kind) or [_ROLES[kind]])
        elif kind == "mounted":
            self._narrow(noun, ["item"])
            self._take_side(noun, "me")
            add(noun.keys, "keyword", said(phrase).split()[0].title())
        elif kind in _OWN_ROLES:
            self._narrow(noun, [_OWN_ROLES[kind]])
            self._take_side(noun, "me")
        elif kind == "among":
            noun.referent = self.scope.recall({}, "revealed")
        elif kind == "namesake":
            if not (model := self.one(parts(phrase)[0])).is_known:
                raise Unread("the name of which card is unclear")
            add(noun.keys, *(("name", ["self"]) if model.is_self else ("name_of", model.selector())))
        elif kind == "bounded":
            if part(phrase, "size_word"):
                raise Unread("a size compared with an amount")
            bound = "at_most" if "less" in said(part(phrase, "bound")) else "at_least"
            add(noun.keys, said(part(phrase, "stat")), {bound: self.amount(parts(phrase, *AMOUNTS)[0])})
        elif kind == "different":
            noun.different = True
        elif kind not in (*_DETERMINERS, "as_you_like", "hereby"):
            qualify(phrase, noun.keys, self.scope.name)
        return ""

    @staticmethod
    def _take_side(noun: Noun, side: str) -> None:
        if noun.side not in ("", side):
            raise Unread("two sides")
        noun.side = side

    @staticmethod
    def _narrow(noun: Noun, zones: list[str]) -> None:
        if zones == ["field"] and noun.zones and set(noun.zones) <= ON_FIELD:
            return
        if noun.zones not in ([], zones) and not (noun.zones == ["field"] and set(zones) <= ON_FIELD):
            raise Unread("two places")
        noun.zones = zones

    def place(self, noun: Noun, phrase: Phrase) -> None:
        sides = {_SIDES.get(said(whose)) for whose in parts(phrase, "whose")}
        zones = {said(zone).replace("dropzone", "drop") for zone in parts(phrase, "zone")}
        if sides == {"me", "opponent"} and len(zones) == 1 and noun.quantity in ("", "all") and not noun.side:
            noun.side = "any"
            return self._narrow(noun, [*zones])
        for whose in parts(phrase, "whose"):
            if said(whose) in _SIDES:
                self._take_side(noun, _SIDES[said(whose)])
            elif said(whose) != "the":
                raise Unread("an owner's zone as a source")
        if {"the", "opponent 's"} <= {said(whose) for whose in parts(phrase, "whose")} and len(
            parts(phrase, "zone")
        ) > 1:
            raise Unread("two sides")
        noun.both_places = any(said(joint) == "and" for joint in parts(phrase, "joint"))
        return self._narrow(noun, [said(zone).replace("dropzone", "drop") for zone in parts(phrase, "zone")])

    def soul_holder(self, soul: Phrase) -> Noun:
        holder = part(soul, *NOUNS)
        if holder:
            return self.one(holder, ("field",))
        if any(each.zone == "field" and each.how != "self" for each in self.scope.referents) and not self.scope.in_cost:
            raise Unread("whose soul is unclear")
        return self._placed_self(Noun({"card": "self"}))

    def _put_in_soul(self, noun: Noun, holder: Noun) -> None:
        if noun.zones or holder.holder or set(holder.zones) - ON_FIELD:
            raise Unread("two places")
        noun.holder, noun.zones, noun.side = holder, ["soul"], holder.side or "any"
        if holder.is_self:
            if self.scope.card_type not in ("monster", "item"):
                raise Unread("only a monster or an item has a soul")
            noun.zones = ["own_soul"]
        elif holder.is_known or holder.keys or holder.zones not in ([], ["field"]):
            noun.keys["soul_of"] = holder.selector()
        if noun.is_self and not holder.is_self:
            self.scope.mention({"zone": ["host"]}, holder.keys, "field")

    def open_selector(self, noun: Noun, side: str = "") -> Keys:
        """For counting or testing. `side` is that of the sentence's subject."""
        if "gauge" in noun.zones or "deck" in noun.zones:
            raise Unread("looks at hidden cards")
        if side and noun.side not in ("", side) and not (noun.holder and noun.side == "any"):
            raise Unread("two sides")
        noun.side = side or noun.side
        if not noun.side and not noun.is_known and set(noun.zones) & {"drop", "hand"}:
            raise Unread("whose zone is unclear")
        return noun.selector()

    def count(self, noun: Noun, side: str = "") -> Any:
        if not noun.keys and not noun.referent and noun.zones in (["hand"], ["gauge"]) and (side or noun.side):
            whose = {"me": "my", "opponent": "opponent"}.get(side or noun.side)
            if whose and not (noun.zones == ["hand"] and whose == "my" and not self.scope.continuous):
                return f"{whose}_{'hand_size' if noun.zones == ['hand'] else 'gauge'}"
        if (
            not noun.keys
            and not noun.different
            and noun.zones == ["deck"]
            and (side or noun.side) in ("me", "opponent")
        ):
            return f"{(side or noun.side).replace('me', 'my')}_deck_size"
        if noun.needs_one_holder and noun.quantity:
            raise Unread("the souls of which card is unclear")
        selector = self.open_selector(noun, side)
        if noun.by_worlds:
            if noun.keys:
                raise Unread("the worlds of some cards")
            return {"sum": [{"whether": {"exists": selector | {"world": world}}} for world in WORLDS]}
        if noun.different and selector.get("side", "any") == "any" and not noun.is_known:
            raise Unread("different names of both players")
        return {"different": "names", "of": selector} if noun.different else {"count": selector}

    def amount(self, phrase: Phrase) -> Any:
        if phrase.data == "plus":
            return {"sum": [numbers(phrase)[0], self.amount(parts(phrase)[0])]}
        if phrase.data == "event_amount":
            if not self.scope.has_amount or self.scope.damages or self.scope.tossed:
                raise Unread("which damage is unclear")
            return "event_amount"
        if phrase.data == "times":
            return {"product": [next(iter(numbers(phrase)), 2), self.amount(parts(phrase)[0])]}
        noun = self.one(next(iter(parts(phrase, *NOUNS)), Phrase("pronoun", [])))
        if phrase.data == "per" and noun.quantity == "exactly" and (noun.zones or noun.side):
            return {"quotient": [self.count(noun), noun.number]}
        if phrase.data in ("number_of", "per"):
            if (
                noun.needs_one_holder
                or noun.quantity not in ("", "all")
                or not (noun.zones or noun.side or noun.is_known)
            ):
                raise Unread("an unclear count")
            return self.count(noun)
        only_one = (
            noun.is_known or noun.zones == ["item"] or (noun.side == "me" and noun.keys == {"attribute": ["Weapon"]})
        )
        if not only_one and (phrase.data != "total_of" or noun.quantity not in ("", "all")):
            raise Unread("the number of which card is unclear")
        self.check_numbers(noun)
        return {"total": said(part(phrase, "quality")), "of": self.open_selector(noun)}

    def check_numbers(self, noun: Noun) -> None:
        """Off the field a card has its printed numbers, but the text means those that it last had."""
        gone = noun.is_self and self.scope.home == ["field"] and self.scope.here != ["field"]
        if gone or (noun.referent and noun.referent.has_left):
            raise Unread("a number of a card that has left")


def holders(noun: Noun) -> list[str]:
    """The zones of a card that is to be given a soul."""
    if noun.zones not in ([], ["field"]) or "type" in noun.keys:
        return noun.zones
    return SLOTS if "size" not in noun.keys else AREAS

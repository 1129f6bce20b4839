"""Reads conditions."""

from typing import Any

from deckfish.importing.buddyfight.nouns import NOUNS, Noun
from deckfish.importing.buddyfight.parser import Phrase, numbers, part, parts, quoted, said, spelled
from deckfish.importing.buddyfight.presence import SIDES, SIGNS, WHOSE, Presence, compared, negated
from deckfish.importing.buddyfight.printed import world_named
from deckfish.importing.buddyfight.scope import AREAS, Keys, add, all_of
from deckfish.importing.buddyfight.traits import BUDDY, PRINTED, comparison, is_joined_by_and, qualify
from deckfish.importing.parsing import Unread

_WAYS = {
    "put": ("put", "returned", "discarded", "revealed"),
    "returned": ("put", "returned"),
    "dropped": ("put", "discarded"),
}


class Conditions(Presence):
    def state(self, phrase: Phrase) -> Any:
        holder = said(part(phrase, "holder"))
        if "you " not in holder:
            condition = getattr(self, f"_{phrase.data}")(phrase, SIDES.get(holder, ""))
        else:
            both = [getattr(self, f"_{phrase.data}")(phrase, side) for side in WHOSE]
            each = [negated(one) for one in both] if holder.startswith("neither") else both
            condition = {"any": both} if holder == "you or opponent" else each
        return negated(condition) if part(phrase, "negation") else condition

    def _has_also(self, phrase: Phrase, side: str) -> Any:
        both = [self._resource_is(phrase, side), self._has(phrase, side)]
        return {"any": both} if said(part(phrase, "joint")) == "or" else all_of(both)

    def _as_many(self, phrase: Phrase, side: str) -> Any:
        if self.scope.counted is None:
            raise Unread("a number of nothing")
        return compared(self.scope.counted, comparison(parts(phrase, "span")[0]))

    def _is_at(self, phrase: Phrase, side: str) -> Any:
        subject, *_, where = parts(phrase)
        if subject.data not in ("this", "described"):
            raise Unread("the place of it")
        placed = Phrase(subject.data, [*subject.children, where])
        if is_joined_by_and(subject) and not part(phrase, "negation"):
            return self._each_kind(Phrase("nouns", [placed]), "")
        noun = self.nouns.one(placed)
        if part(phrase, "negation") and (not noun.is_self or noun.holder or not set(noun.zones) <= set(AREAS)):
            raise Unread("where else is unclear")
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

    def _is_sized(self, phrase: Phrase, side: str) -> Any:
        return self._is_measured(Phrase("is_measured", [*phrase.children, spelled("quality", "size")]), side)

    def _is_measured(self, phrase: Phrase, side: str) -> Any:
        noun = self.nouns.one(part(phrase, *NOUNS) or Phrase("pronoun", []))
        self.nouns.check_numbers(noun)
        quality = said(part(phrase, "quality", "stat"))
        typed = {"type": ["monster"]} if quality == "size" else {}
        self.scope.tested = {"exists": self._subject(noun) | typed | {quality: comparison(parts(phrase, "span")[0])}}
        return self.scope.tested

    def _is_able(self, phrase: Phrase, side: str) -> Any:
        keys: Keys = {}
        qualify(Phrase("has_keyword", [*parts(phrase, "keyword")]), keys, self.scope.name)
        return self._known(phrase, keys)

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
        test = comparison(span) if span else 0
        if bound:
            test = f"{'<=' if bound == 'or less' else '>='} {numbers(phrase)[0]}"
        fact = f"{WHOSE[side or SIDES[said(part(phrase, 'owner'))]]}_{said(part(phrase, 'resource'))}"
        self.scope.counted = None
        return {fact: test}

    def _stocks_differ(self, phrase: Phrase, side: str) -> Any:
        first, second, *_ = [SIDES.get(said(each)) for each in parts(phrase, "holder", "owner", "player")] + ["me"]
        stock, *others = {said(each) for each in parts(phrase, "resource")}
        if others or {first, second} != set(WHOSE):
            raise Unread("an unclear comparison")
        is_less = ("less" in said(part(phrase, "than", "bound"))) == (first == "me")
        if part(phrase, "bound"):
            return {f"my_{stock}": {"at_most" if is_less else "at_least": f"opponent_{stock}"}}
        return {"not": {f"my_{stock}": {"at_least" if is_less else "at_most": f"opponent_{stock}"}}}

    def _counts_differ(self, phrase: Phrase, side: str) -> Any:
        other = SIDES[said(part(phrase, "player"))]
        counts = []
        for whose in (side, other):
            noun = self._noun(phrase)
            if noun.quantity or noun.is_known or noun.holder or side == other or noun.side not in ("", side):
                raise Unread("an unclear comparison")
            noun.side = whose
            counts.append(self.nouns.count(noun))
        bound = "at_least" if said(part(phrase, "than")) == "less" else "at_most"
        return {"not": {"amount": counts[0], "is": {bound: counts[1]}}}

    def _total_is(self, phrase: Phrase, side: str) -> Any:
        self.scope.counted = self.nouns.amount(Phrase("total_of", [*parts(phrase)[:-1]]))
        return self._as_many(phrase, side)

    def _center_open(self, phrase: Phrase, side: str) -> Any:
        return f"{WHOSE[SIDES[said(part(phrase, 'owner'))]]}_center_empty"

    def _is_time(self, phrase: Phrase, side: str) -> Any:
        period = parts(phrase)[-1]
        return "link_attack" if period.data == "any_link" and not parts(period) else self.period(period)

    def _holds(self, phrase: Phrase, side: str) -> Any:
        holder, soul = parts(phrase, *NOUNS)
        if holder.data != "this" or soul.data != "described":
            raise Unread("an unclear subject")
        within = Phrase("within", [Phrase("soul", [holder])])
        condition = self._quantified(self.nouns.one(Phrase(soul.data, [*soul.children, within])), "")
        self.scope.mention({"card": "self"}, {}, "field", "self")
        return condition

    def _flag_is(self, phrase: Phrase, side: str) -> Any:
        flags = quoted(phrase) or [world_named(tag) or tag for tag in quoted(phrase, "TAG")]
        return {"exists": {"card": "self", "flag": flags}}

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
        if (word := said(part(phrase, "keyword"))) not in ("transform", "ride"):
            raise Unread("a player with a keyword")
        return {"exists": {"side": "me", "zone": ["item"], "keyword": word.title()}}

    def _is_link(self, phrase: Phrase, side: str) -> Any:
        return "link_attack"

    def _did_handle(self, phrase: Phrase, side: str) -> Any:
        """`If you put two monsters into your hand` asks about the cards that an earlier effect moved."""
        ways = _WAYS.get(verb := said(part(phrase, "past")), (verb,))
        pile = said(part(part(phrase, "to_place") or phrase, "pile")).replace("dropzone", "drop")
        moved = [each for each in self.scope.referents if each.how in ways and pile in ("", each.zone)]
        moved = [each for each in moved if each.how != "revealed" or each.zone == "drop"]
        noun = self._noun(phrase) if part(phrase, *NOUNS) else Noun()
        if not moved or noun.is_known or noun.different or set(noun.keys) - set(PRINTED):
            raise Unread("did what")
        cards = moved[-1].selector() | noun.keys
        self.scope.counted = {"count": cards}
        if span := part(phrase, "span"):
            return compared(self.scope.counted, comparison(span))
        if noun.quantity in ("", "one"):
            return {"exists": cards}
        if noun.quantity not in ("exactly", "just", *SIGNS):
            raise Unread("an unclear number")
        return compared(
            self.scope.counted, SIGNS[noun.quantity].format(noun.number) if noun.quantity in SIGNS else noun.number
        )

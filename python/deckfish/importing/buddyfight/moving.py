"""Reads the effects that pick cards, or take them from one place to another."""

from dataclasses import replace
from typing import Any

from deckfish.importing.buddyfight.nouns import AMOUNTS, NOUNS, Noun, Nouns, holders
from deckfish.importing.buddyfight.parser import Phrase, part, parts, said, spelled
from deckfish.importing.buddyfight.scope import ON_FIELD, SHOWN, Keys, Scope
from deckfish.importing.buddyfight.traits import is_joined_by_and
from deckfish.importing.parsing import Unread

TARGETS = ("to_pile", "to_soul", "to_end", "on_top")
_PILES = {"hand": "to_hand", "gauge": "to_gauge", "dropzone": "drop", "deck": "to_deck"}
_FIELD_VERBS = ("destroy", "stand", "rest", "modify", "attack_with", "redirect", "to_center", "keep")
# The participle by which later words name a verb's cards, and where the verb leaves them.
_OUTCOMES = {
    **{"destroy": ("destroyed", "drop"), "discard": ("discarded", "drop"), "drop": ("put", "drop")},
    **{"to_hand": ("returned", "hand"), "to_gauge": ("put", "gauge"), "to_soul": ("put", "soul")},
    **dict.fromkeys(("to_deck", "to_deck_top", "to_deck_bottom"), ("put", "deck")),
    **dict.fromkeys(("call", "equip", "transform", *_FIELD_VERBS[1:]), ("chosen", "field")),
}


class Moving:
    def __init__(self, scope: Scope) -> None:
        self.scope, self.nouns = scope, Nouns(scope)

    def on_cards(self, verb: str, noun: Noun, **options: Any) -> list[Keys]:
        """The effect of a verb on a noun. `one or more` takes two."""
        if noun.different or "gauge" in noun.zones:
            raise Unread("cannot pick so")
        if verb in _FIELD_VERBS and set(noun.zones) - ON_FIELD:
            raise Unread("not on the field")
        if noun.is_self:
            return self._on_self(verb, noun, options)
        if not noun.is_known and not noun.side and set(noun.zones) & {"hand", "drop", "deck"} and verb != "discard":
            raise Unread("whose zone is unclear")
        is_typed = all("type" in noun.keys | each for each in noun.keys.get("any_of", [{}]))
        in_play = verb in ("discard", *_FIELD_VERBS) or (verb in ("to_hand", "choose") and is_typed)
        if not noun.is_known and not noun.zones and not noun.side and not in_play:
            raise Unread("no place")
        if noun.holder and noun.needs_one_holder:
            return self._on_souls_of_one(verb, noun, noun.holder, options)
        if noun.quantity == "the" and noun.zones == ["attacking"] and verb != "modify":
            noun.quantity = "one"
        is_one = verb in ("call", "equip", "transform") and noun.keys.keys() & {"name", "name_of"}
        selector = noun.selector() | ({"pick": 1} if is_one and not noun.quantity else self._pick(noun))
        on_field = noun.referent.zone == "field" if noun.referent else set(noun.zones) <= ON_FIELD
        if noun.referent and not noun.zones and noun.referent.zone == "field":
            selector.setdefault("zone", ["field"])
        self.scope.shuffles |= "deck" in noun.zones or verb == "to_deck"
        how, zone = _OUTCOMES.get(
            verb,
            (
                "chosen",
                noun.referent.zone if noun.referent else "field" if set(noun.zones) <= ON_FIELD else noun.zones[0],
            ),
        )
        has_left = (on_field and zone != "field") or bool(noun.referent and noun.referent.has_left)
        if noun.referent and "pick" not in selector and not noun.keys:
            noun.referent.has_left = has_left
            noun.referent.zone = zone if verb != "choose" else noun.referent.zone
            if how == "chosen":
                return [{verb: selector, **options}]
        traits = (noun.referent.traits if noun.referent else {}) | noun.keys
        if noun.quantity != "at_least":
            self.scope.mention_pick(selector, traits, zone, how, has_left)
            return [{verb: selector, **options}]
        return [{verb: selector, **options}, {verb: selector | {"pick": "all", "up_to": True}, **options}]

    def _on_souls_of_one(self, verb: str, noun: Noun, holder: Noun, options: Keys) -> list[Keys]:
        if self.scope.in_cost or self.scope.continuous:
            raise Unread("the souls of which card is unclear")
        picks = self.on_cards("choose", replace(holder, quantity="one", zones=holder.zones or ["field"]))
        chosen = Noun(referent=self.scope.recall({}))
        souls = replace(noun, holder=chosen, keys=noun.keys | {"soul_of": chosen.selector()})
        return picks + self.on_cards(verb, souls, **options)

    def _on_self(self, verb: str, noun: Noun, options: Keys) -> list[Keys]:
        zones = noun.zones or (["hand"] if verb == "discard" else self.scope.here)
        if verb in _FIELD_VERBS and not noun.zones:
            if not {"field", "in_use"} & set(zones):
                raise Unread("this card is not on the field")
            zones = ["field"]
        selector = noun.selector() | {"zone": zones}
        self.scope.here = [_OUTCOMES[verb][1]] if verb in _OUTCOMES else self.scope.here
        self.scope.mention({"card": "self"}, {}, self.scope.here[0], "self")
        return [{verb: selector, **options}]

    @staticmethod
    def _pick(noun: Noun) -> Keys:
        if noun.amount:
            return {"pick": noun.amount}
        if noun.quantity in ("all", "the") or noun.zones == ["host"]:
            return {}
        if noun.both_places:
            raise Unread("a number over two places")
        if noun.quantity in ("one", "exactly", "at_least", "up_to"):
            return {"pick": noun.number, **({"up_to": True} if noun.quantity == "up_to" else {})}
        if noun.quantity == "any_number":
            return {"pick": "all", "up_to": True}
        # "Destroy your opponent's monster in the center" leaves no choice.
        only_item = (
            (noun.keys == {"type": ["item"]} or noun.zones == ["item"]) and noun.side and set(noun.zones) <= ON_FIELD
        )
        if not noun.quantity and (only_item or noun.zones in (["center"], ["attacked"])):
            return {}
        raise Unread("how many is unclear")

    def objects(self, phrase: Phrase, wanted: tuple[str, ...] = ()) -> list[Noun]:
        listed = parts(phrase, "nouns")
        nouns = self.nouns.several(listed[0], wanted) if listed else [self.nouns.one(parts(phrase, *NOUNS)[0], wanted)]
        unnamed = any(each.data == "pronoun" for each in parts(listed[0] if listed else phrase))
        if unnamed and nouns[0].is_self and self.scope.saw_opposing and phrase.data not in ("grant", "give", "stand"):
            raise Unread("which card is unclear")
        joined = any(is_joined_by_and(noun) for each in listed for noun in parts(each, *NOUNS))
        if joined and len(nouns) == 1 and list(nouns[0].keys) == ["name"] and nouns[0].number == 1:
            return [replace(nouns[0], keys={"name": [name]}) for name in nouns[0].keys["name"]]
        if joined and any(noun.quantity not in ("all", "") for noun in nouns):
            raise Unread("one of each kind")
        if amount := part(phrase, *AMOUNTS):
            if len(nouns) > 1 or nouns[0].quantity or nouns[0].is_self:
                raise Unread("two numbers")
            nouns[0].amount = self.nouns.amount(amount)
        return nouns

    def each(self, verb: str, nouns: list[Noun], **options: Any) -> list[Keys]:
        known = len(self.scope.referents)
        effects = [effect for noun in nouns for effect in self.on_cards(verb, noun, **options)]
        if len(effects) > 1 and (len(nouns) > 1 or nouns[0].quantity == "at_least"):
            members = tuple(self.scope.referents[known:])
            self.scope.forget("several groups of cards", members if len(members) == len(effects) else ())
        return effects

    def _stand(self, phrase: Phrase) -> list[Keys]:
        return self.each(str(phrase.data), self.objects(phrase, ("field",)))

    _destroy = _rest = _attack_with = _to_center = _stand

    def _redirect(self, phrase: Phrase) -> list[Keys]:
        return [{"redirect_to_fighter": None}] if part(phrase, "you") else self._stand(phrase)

    def _choose(self, phrase: Phrase) -> list[Keys]:
        return self.each("choose", self.objects(phrase))

    def _show(self, phrase: Phrase) -> list[Keys]:
        """`choose` shows its cards, as a search does by itself."""
        (noun,) = self.objects(phrase)
        if noun.referent and noun.referent.how == "chosen" and noun.referent.zone == "deck":
            return []
        hidden = (
            noun.referent.zone in ("hand", "revealed") if noun.referent else (noun.zones, noun.side) == (["hand"], "me")
        )
        if not hidden or noun.is_self:
            raise Unread("no such reveal")
        effects = self.on_cards("choose", noun)
        if not noun.referent:
            self.scope.referents[-1].how = "revealed"
        return [effect | {SHOWN: True} for effect in effects]

    def _search(self, phrase: Phrase) -> list[Keys]:
        nouns = self.objects(phrase)
        zones = [said(zone).replace("dropzone", "drop") for zone in parts(phrase, "zone")]
        for noun in nouns:
            if noun.zones not in ([], zones) or noun.is_known or set(zones) & ON_FIELD:
                raise Unread("two places")
            noun.zones, noun.side = zones, "me"
        return self.each("choose", nouns)

    def _shuffle(self, phrase: Phrase) -> list[Keys]:
        """A search shuffles by itself, and so does returning cards to the deck."""
        if not self.scope.shuffles:
            raise Unread("a shuffle alone")
        return []

    def _discard(self, phrase: Phrase) -> list[Keys]:
        if any(noun.data == "this" for each in parts(phrase, "nouns") for noun in parts(each)):
            self.scope.settle(["hand"])
        nouns = self.objects(phrase)
        if all(noun.holder for noun in nouns):
            return self.each("drop", nouns)
        for noun in nouns:
            if noun.zones not in ([], ["hand"]) or noun.side not in ("", "me"):
                raise Unread("not from your hand")
            noun.zones, noun.side = ["hand"], "me"
        return self.each("discard", nouns)

    def _drop(self, phrase: Phrase) -> list[Keys]:
        return self._send(phrase, Phrase("to_pile", [spelled("pile", "dropzone")]))

    def _put(self, phrase: Phrase) -> list[Keys]:
        targets = parts(phrase, *TARGETS)
        if part(phrase, "among", "place"):
            raise Unread("a source of nothing")
        if len(targets) == 1:
            return self._send(phrase, targets[0])
        (noun, *others) = self.objects(phrase)
        if others or any(target.data == "to_soul" for target in targets):
            raise Unread("a choice of places")
        picks = [] if noun.is_known or noun.zones == ["hand"] else self.on_cards("choose", noun)  # it shows them
        if picks:
            noun = Noun(quantity="all", referent=self.scope.recall({}))
        here = self.scope.here
        choices = []
        for target in targets:
            self.scope.here = here
            choices.append(self._send_nouns([noun], target))
        if not noun.is_known:
            self.scope.forget("a card in either of two places")
        return [*picks, {"one_of": choices}]

    def _shuffle_in(self, phrase: Phrase) -> list[Keys]:
        return self._send(phrase, Phrase("to_pile", [spelled("pile", "deck")]))

    def _send(self, phrase: Phrase, target: Phrase) -> list[Keys]:
        return self._send_nouns(self.objects(phrase), target)

    def _send_nouns(self, nouns: list[Noun], target: Phrase) -> list[Keys]:
        if target.data == "on_top":
            return self._lay_on_top(nouns, target)
        if target.data == "to_soul":
            picks, host = self.host(target, nouns)
            return picks + self.each("to_soul", nouns, **host)
        if target.data == "to_end":
            if any("deck" in noun.zones for noun in nouns):
                raise Unread("the opponent would learn the deck's order")
            if len(parts(target, "end")) > 1:
                raise Unread("a choice of places")
            many = any(
                not noun.is_self and (noun.number > 1 or noun.amount or noun.quantity in ("all", "any_number"))
                for noun in nouns
            )
            verb = f"to_deck_{said(part(target, 'end'))}"
            return self.each(verb, nouns, **({"in_chosen_order": True} if many else {}))
        verb = _PILES[" ".join(map(str, parts(target, "pile")[0].children))]
        if verb == "drop" and all(noun.zones == ["hand"] and noun.side != "opponent" for noun in nouns):
            for noun in nouns:
                noun.side = "me"
            return self.each("discard", nouns)
        if verb == "drop" and len(nouns) == 1 and nouns[0].zones == ["gauge"]:
            return self._drop_from_gauge(nouns[0])
        if verb == "to_hand" and said(part(target, "whose")) == "your":
            for noun in nouns:
                noun.side = noun.side or ("me" if noun.zones == ["drop"] else "")
        return self.each(verb, nouns)

    def _drop_from_gauge(self, noun: Noun) -> list[Keys]:
        if noun.keys or noun.side not in ("me", "opponent") or noun.quantity not in ("one", "exactly", "all"):
            raise Unread("picks from a gauge")
        return [{"pay_gauge": "all" if noun.quantity == "all" else noun.number, "player": noun.side}]

    def _lay_on_top(self, nouns: list[Noun], target: Phrase) -> list[Keys]:
        base = self.nouns.one(parts(target)[0])
        is_one = base.quantity == "one" or (not base.quantity and "name" in base.keys)
        if not self.scope.in_cost or not nouns[0].is_self or not is_one or base.side == "opponent":
            raise Unread("on top of what")
        self.scope.card["on_top_of"] = {key: value for key, value in base.selector().items() if key != "side"}
        return []

    def host(self, target: Phrase, nouns: list[Noun]) -> tuple[list[Keys], Keys]:
        """The effects that pick the card to be given a soul, and the option that names it."""
        holder = self.nouns.soul_holder(parts(target)[0])
        if holder.is_self:
            if any(noun.is_self for noun in nouns):
                raise Unread("a card in its own soul")
            if self.scope.card_type not in ("monster", "item"):
                raise Unread("only a monster or an item has a soul")
            return [], {}
        if holder.is_known or holder.quantity == "the":
            return [], {"of": holder.selector()}
        if holder.side != "me" or holder.quantity not in ("", "one") or set(holder.zones) - ON_FIELD:
            raise Unread("whose soul is unclear")
        if any(noun.is_self for noun in nouns):
            holder.keys["other"] = True
        holder.zones, holder.quantity = holders(holder), "one"
        picks = self.on_cards("choose", holder)
        return picks, {"of": {"card": self.scope.name_for(picks[0]["choose"], "holder")}}

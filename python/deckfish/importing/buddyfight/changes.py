"""Reads the effects that change a card's numbers and keywords."""

from typing import Any

from lark import Token

from deckfish.buddyfight.card import MAX_CARD_SIZE
from deckfish.importing.buddyfight.edicts import Edicts
from deckfish.importing.buddyfight.moving import Moving
from deckfish.importing.buddyfight.nouns import AMOUNTS, NOUNS, Noun
from deckfish.importing.buddyfight.parser import Phrase, numbers, part, parts, said, spelled
from deckfish.importing.buddyfight.scope import ON_FIELD, Keys, all_of
from deckfish.importing.parsing import Unread

_KEYWORDS = {
    "dives": "Shadow Dive",
    "past_center": "Attacks Past Center",
    "final_attack": "Final Attack",
    "no_sides": "Cannot Attack Sides",
    "no_link": "Cannot Be Link Attacked",
    "not_in_center": "Not In Center",
    "fixed_abilities": "Fixed Abilities",
    "sure_attack": "Sure Lone Attack",
    "no_penetrate": "Cannot Penetrate",
}
_BY_EFFECTS = ["Survives Own Effects", "Survives Opposing Effects"]
_SAFETY = {
    ("destruction", ""): ["Survives Attacks", *_BY_EFFECTS],
    ("destruction", "by_attack"): ["Survives Attacks"],
    ("destruction", "by_effect"): _BY_EFFECTS,
    ("destruction", "by_effect_of"): _BY_EFFECTS[1:],
    ("destruction", "by_opponent"): ["Survives Attacks", *_BY_EFFECTS[1:]],
    ("bounce", "by_opponent"): ["Not Returned By Opponent"],
    ("bounce", ""): ["Cannot Be Returned"],
    ("bounce", "by_effect"): ["Cannot Be Returned"],
    ("bounce", "by_effect_of"): ["Not Returned By Opponent"],
}


def _times(number: int, amount: Any) -> Any:
    return amount if number == 1 else {"product": [number, amount]}


class Changes(Moving, Edicts):
    def _amount(self, phrase: Phrase) -> Any:
        count = said(part(phrase, "count"))
        number = int(count) if count.isdigit() else next(iter(numbers(phrase)), 1)
        counted = part(phrase, "per", *AMOUNTS)
        return _times(number, self.nouns.amount(counted)) if counted else number

    def _change(self, nouns: list[Noun], changes: list[Keys]) -> list[Keys]:
        """`changes` are alternatives."""
        if not self.scope.continuous and not self.scope.until:
            raise Unread("for how long is unclear")
        until = {"until": "battle"} if self.scope.until == "battle" else {}
        for noun in nouns:
            if self.scope.continuous and noun.quantity not in ("", "all", "the"):
                raise Unread("a lasting effect that picks")
            if not noun.quantity and (self.scope.continuous or noun.side or noun.zones):
                noun.quantity = "all" if self.scope.continuous or noun.both_places else ""
        if len(changes) == 1:
            return self.each("modify", nouns, **changes[0], **until)
        if len(nouns) > 1 or self.scope.continuous:
            raise Unread("a choice of changes")
        picks = [] if nouns[0].is_known else self.on_cards("choose", nouns[0])
        noun = Noun(quantity="all", referent=self.scope.recall({})) if picks else nouns[0]
        return [*picks, {"one_of": [self.on_cards("modify", noun, **change, **until) for change in changes]}]

    def _gifts(self, phrase: Phrase) -> list[Keys]:
        joints = {said(joint) for joint in parts(phrase, "joint")}
        gifts = parts(phrase, "change", "change_by", "gift")
        counted = part(phrase, "per", *NOUNS)
        count = None
        if counted:
            count = self.nouns.amount(counted if counted.data == "per" else Phrase("per", [counted]))
        changes = [self._gift(gift, count) for gift in gifts]
        if "or" not in joints:
            return [_merged(changes)]
        if joints != {"or"}:
            raise Unread("an unclear list")
        return changes

    def _gift(self, gift: Phrase, count: Any) -> Keys:
        stat = said(part(gift, "stat"))
        if gift.data == "change":
            number = numbers(gift)[0] * (-1 if said(part(gift, "sign")) == "-" else 1)
            return {said(each): _times(number, count) if count else number for each in parts(gift, "stat")}
        if count:
            raise Unread("a count of what")
        if gift.data == "change_by":
            return {stat: self.nouns.amount(parts(gift, *AMOUNTS)[0])}
        return {"grant": [said(gift).title()]}

    def _give(self, phrase: Phrase) -> list[Keys]:
        nouns = self.objects(phrase, ("field",))
        return self._change(nouns, self._gifts(parts(phrase, "gifts")[0]))

    def _grant(self, phrase: Phrase) -> list[Keys]:
        subject, *traits = parts(phrase)
        if [trait.data for trait in traits] == ["no_nullify"]:
            return self.assure(subject)
        nouns = self.objects(phrase, ("field",))
        if part(subject, "pronoun") and nouns[0].selector().get("zone") == ["attacked"] and self.scope.referents[1:]:
            raise Unread("which of two cards in battle is unclear")
        if len(traits) == 1 and traits[0].data == "past_center":
            return self._past_own_center(nouns, self.nouns.one(parts(traits[0])[0]))
        options = [self._trait(trait) for trait in traits]
        if len(options) > 1 and any(len(each) > 1 for each in options):
            raise Unread("an unclear list")
        return self._change(nouns, options[0] if len(options) == 1 else [_merged([each[0] for each in options])])

    def _trait(self, trait: Phrase) -> list[Keys]:
        if trait.data == "gets":
            return self._gifts(parts(trait)[0])
        if trait.data == "safe":
            harms = parts(trait)
            causes = [next(iter(parts(harm)), None) for harm in harms]
            words = []
            for harm, own in zip(harms, causes, strict=True):
                cause = own or causes[-1]  # "destroyed or returned by effects"
                safety = _SAFETY.get((str(harm.data), str(cause.data) if cause else ""))
                if not safety or said(cause) == "your":
                    raise Unread("no such protection")
                words += safety
            return [{"grant": words}]
        if trait.data not in _KEYWORDS or trait.data == "past_center":
            raise Unread("no such trait")
        return [{"grant": [_KEYWORDS[str(trait.data)]]}]

    def _past_own_center(self, nouns: list[Noun], guard: Noun) -> list[Keys]:
        if guard.zones != ["center"] or guard.side == "opponent" or guard.quantity not in ("", "one"):
            raise Unread("past whose center")
        if any(not noun.is_self and noun.keys.get("type") != ["item"] for noun in nouns):
            raise Unread("only an item is held back by its center")
        effects = self._change(nouns, [{"grant": [_KEYWORDS["past_center"]]}])
        if guard.keys in ({}, {"type": ["monster"]}):
            return effects
        if not self.scope.continuous:
            raise Unread("a condition that lasts")
        return [{"if": all_of([{"exists": self.nouns.open_selector(guard, "me")}]), "then": effects}]

    def _sure_attack(self, phrase: Phrase) -> list[Keys]:
        first, *again = parts(phrase, *NOUNS) or [Phrase("pronoun", [])]
        nouns = self.objects(phrase, ("field",)) if part(phrase, "nouns") else [self.nouns.one(first, ("field",))]
        if any(not self.nouns.one(each).is_known for each in again) or said(part(phrase, "by_effect_of")) == "your":
            raise Unread("whose abilities is unclear")
        if phrase.data == "fixed_abilities" and self.scope.home == ["soul"] and len(nouns) > 1:
            nouns = [noun for noun in nouns if not noun.is_self]  # no effect reaches the abilities of a soul
        if phrase.data == "sure_attack" and nouns[0].quantity == "one" and self.scope.continuous:
            nouns[0].quantity = "all"
        return self._change(nouns, [{"grant": [_KEYWORDS[str(phrase.data)]]}])

    _fixed_abilities = _past_center = _no_sides = _no_penetrate = _sure_attack

    def _increase(self, phrase: Phrase) -> list[Keys]:
        noun = self.nouns.one(next(iter(parts(phrase, *NOUNS)), Phrase("pronoun", [])), ("field",))
        amount, joints = self._amount(phrase), {said(joint) for joint in parts(phrase, "joint")}
        if said(part(phrase, "direction")).startswith("reduce"):
            amount = -amount if isinstance(amount, int) else _times(-1, amount)
        changes = [{said(stat): amount} for stat in parts(phrase, "stat")]
        return self._change([noun], changes if "or" in joints else [_merged(changes)])

    def _borrow(self, phrase: Phrase) -> list[Keys]:
        """Each of several numbers grows by the same number of another card."""
        *gainers, model = parts(phrase, *NOUNS) + [parts(each)[0] for each in parts(phrase, "model")]
        stats = [[said(stat) for stat in parts(each)] for each in parts(phrase, "stats")]
        if stats[0] != stats[-1]:
            raise Unread("which number goes with which is unclear")
        noun = self.nouns.one(gainers[0] if gainers else Phrase("pronoun", []), ("field",))
        change = {stat: self.nouns.amount(Phrase("quality_of", [spelled("quality", stat), model])) for stat in stats[0]}
        return self._change([noun], [change])

    def _keep(self, phrase: Phrase) -> list[Keys]:
        if not self.scope.interrupts or not self.nouns.one(parts(phrase)[0]).is_known:
            raise Unread("nothing is leaving")
        return [{"keep": {"card": "subject"}}]

    def _ward(self, phrase: Phrase) -> list[Keys]:
        first, second = (self.nouns.one(noun, ("field",)) for noun in parts(phrase, *NOUNS))
        if not first.is_known or not second.is_known or self.scope.continuous or self.scope.until != "turn":
            raise Unread("which card remains is unclear")
        return self._change([first], [{"grant": ["May Remain Once" if part(phrase, "optional") else "Remains Once"]}])

    def _shrink(self, phrase: Phrase) -> list[Keys]:
        noun = self.nouns.one(parts(phrase, *NOUNS)[0])
        if not self.scope.continuous or set(noun.zones) - ON_FIELD:
            raise Unread("a size changes only while an ability lasts")
        return self._change([noun], [{"shrink": self._amount(phrase)}])

    def _vanish(self, phrase: Phrase) -> list[Keys]:
        if numbers(phrase) != [0]:
            raise Unread("a size that may be larger")
        return self._shrink(Phrase("shrink", [*parts(phrase), Token("NUMBER", str(MAX_CARD_SIZE))]))


def _merged(changes: list[Keys]) -> Keys:
    whole: Keys = {}
    for change in changes:
        for key, value in change.items():
            if key in whole and key != "grant":
                raise Unread(f"two changes of {key}")
            whole[key] = [*whole.get(key, ()), *value] if key == "grant" else value
    return whole

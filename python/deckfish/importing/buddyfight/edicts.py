"""Reads the lasting effects that bind a player, and not a card on the field."""

from deckfish.importing.buddyfight.nouns import NOUNS, Nouns
from deckfish.importing.buddyfight.parser import Phrase, numbers, part, parts, said
from deckfish.importing.buddyfight.scope import Keys, Scope, all_of
from deckfish.importing.parsing import Unread

EDICTS = ("forbid_calls", "lessen_damage", "assure")

_PLAYERS = {
    "you": ["me"],
    "opponent": ["opponent"],
    **{f"{both}you and opponent": ["me", "opponent"] for both in ("", "both ")},
}
_CAUSES = {"by_attack": "attack", "by_effect": "effect", "not_attack": "effect", "by_opponent": "opponent"}


class Edicts:
    scope: Scope
    nouns: Nouns

    def _lasting(self) -> None:
        if not self.scope.continuous:
            raise Unread("an edict lasts only as long as its ability")

    def _forbid_calls(self, phrase: Phrase) -> list[Keys]:
        self._lasting()
        noun, players = self.nouns.one(parts(phrase, *NOUNS)[0]), _PLAYERS.get(said(part(phrase, "holder")))
        if noun.is_self and players == ["me"] and [said(area) for area in parts(phrase, "area")] == ["center"]:
            return [{"modify": {"card": "self", "zone": ["field"]}, "grant": ["Not In Center"]}]
        if not players or noun.is_known or noun.zones or noun.side or noun.quantity not in ("", "one"):
            raise Unread("an unclear ban")
        areas = {"to": [said(area) for area in parts(phrase, "area")]} if part(phrase, "area") else {}
        cards = {"type": ["monster"]} | noun.keys
        return [{"forbid_calls": cards, **({"player": each} if each != "me" else {}), **areas} for each in players]

    def _lessen_damage(self, phrase: Phrase) -> list[Keys]:
        self._lasting()
        causes = [
            "opposing effect" if (each.data, said(each)) == ("by_effect_of", "opponent 's") else _CAUSES.get(each.data)
            for each in parts(phrase)
        ]
        if len(causes) > 1 or None in causes:
            raise Unread("an unclear cause")
        return [{"lessen_damage": next(iter(numbers(phrase)), "all"), **({"by": causes} if causes else {})}]

    def _cancel_damage(self, phrase: Phrase) -> list[Keys]:
        *causes, amount = parts(phrase)
        if numbers(amount) != [0]:
            raise Unread("damage reduced to more than 0")
        return self._lessen_damage(Phrase("lessen_damage", [*causes]))

    def assure(self, subject: Phrase) -> list[Keys]:
        """That cards cannot be nullified. A spell says so of itself before any of it resolves."""
        scope, (first, *others) = self.scope, parts(subject)
        if first.data == "this" and not others and not scope.stays and scope.depth == len(scope.tests):
            if scope.tests:
                ability = {
                    "when": "always",
                    "from": ["in_use"],
                    "while": all_of(scope.tests),
                    "do": [{"assure": "self"}],
                }
                scope.card["abilities"] = [*scope.card.get("abilities", ()), ability]
            else:
                scope.card["keywords"] = [*scope.card.get("keywords", ()), "Cannot Be Nullified"]
            return []
        noun = self.nouns.one(first)
        if others or noun.zones != ["in_use"] or not scope.continuous:
            raise Unread("what cannot be nullified is unclear")
        return [
            {"assure": noun.keys | {"any_of": [{"type": ["spell"]}, {"type": ["impact"], "not": {"type": "monster"}}]}}
        ]

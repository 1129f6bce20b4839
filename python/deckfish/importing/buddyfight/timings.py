"""Reads an event as the time at which a Counter can be used."""

from typing import Any

from deckfish.importing.buddyfight.events import Events, owned, passive, side_of
from deckfish.importing.buddyfight.nouns import NOUNS, Noun
from deckfish.importing.buddyfight.parser import Phrase, parts, spelled
from deckfish.importing.buddyfight.scope import ON_FIELD, Keys, all_of
from deckfish.importing.parsing import Unread

_ATTACKS = ("is_attacked", "is_link_attacked", "attacks", "link_attacks")
_ONGOING = (*_ATTACKS, "is_worn")


def is_ongoing(event: Phrase) -> bool:
    """Whether it goes on for a while, so that a continuous ability can depend on it."""
    return event.data == "card_event" and [each.data for each in parts(event)[1:]] in ([each] for each in _ONGOING)


class Timings(Events):
    def timing(self, phrase: Phrase) -> Any:
        """That the event is under way, or has just happened (BF-47)."""
        phrase = passive(phrase)
        kind, nouns = str(phrase.data), parts(phrase, *NOUNS)
        if kind == "player_attacked" and side_of(phrase) == "me":
            attackers = [self.conditions.fighting(self.nouns.one(noun), "attacking") for noun in nouns]
            return ["opponent_turn", "in_attack", "fighter_attacked", *attackers]
        if kind == "player_link_attacked" and side_of(phrase) == "me":
            return ["opponent_turn", "in_attack", "fighter_attacked", "link_attack"]
        if kind == "opponent_attacks":
            return ["opponent_turn", "in_attack"]
        if kind == "player_damaged":
            return {f"{'my' if side_of(phrase) == 'me' else 'opponent'}_recent_damage": ">= 1"}
        if kind in ("player_casts", "player_calls", "player_equips") and side_of(phrase) == "opponent":
            return self._use(self.nouns.one(nouns[0]), kind == "player_casts")
        if kind == "player_attacks":
            return self._deed_time(owned(nouns[0], phrase), Phrase("attacks", [*parts(phrase, "victim", "alone")]))
        if kind == "player_hits":
            return self._deed_time(owned(nouns[0], phrase), Phrase("harms", []))
        if kind != "card_event" or len(parts(phrase)) != 2:
            raise Unread("no Counter is timed so")
        return self._deed_time(*parts(phrase))

    @staticmethod
    def _use(noun: Noun, is_cast: bool) -> Keys:
        if noun.zones or noun.quantity != "one" or "type" not in noun.keys:
            raise Unread("an unclear use")
        if is_cast and "impact" in noun.keys["type"]:
            noun.keys["not"] = {"type": "monster"}
        return {"exists": {"side": "opponent", "zone": ["in_use"], **noun.keys}}

    def _deed_time(self, subject: Phrase, deed: Phrase) -> Any:
        if deed.data == "is_worn":
            return self.conditions.state(Phrase("is_equipped", [spelled("holder", "you"), subject]))
        noun = self.nouns.one(subject)
        if deed.data in _ATTACKS:
            role = "attacked" if deed.data.startswith("is") else "attacking"
            return all_of(["in_attack", self.conditions.fighting(noun, role), *self.circumstances(noun, deed)])
        if noun.quantity not in ("", "one") or noun.referent or set(noun.zones) - ON_FIELD:
            raise Unread("no Counter is timed so")
        if deed.data == "enters" and not noun.is_self:
            self.locate(noun, deed)
            selector = noun.selector() | {"just_entered": True}
            self.scope.mention(selector | {"pick": 1}, noun.keys, "field", "timed")
            return {"exists": selector}
        if deed.data == "hits":
            return {"exists": self.conditions.fighting(noun, "attacking")["exists"] | {"just_dealt_damage": True}}
        if deed.data not in ("destroyed", "harms") or parts(deed) or noun.zones not in ([], ["field"]) or noun.is_self:
            raise Unread("no Counter is timed so")
        if deed.data == "harms" and noun.side != "me":
            raise Unread("whose damage is unclear")
        if noun.keys.keys() & {"power", "critical", "defense", "souls", "standing"}:
            raise Unread("a number of a card that has left")
        memory = "just_destroyed" if deed.data == "destroyed" else "just_dealt_damage"
        return {"exists": noun.keys | {"side": noun.side or "any", "zone": ["field", "drop"], memory: True}}

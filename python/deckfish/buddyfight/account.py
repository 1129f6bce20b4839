"""Buddyfight's words for an account of a game."""

from typing import ClassVar

from deckfish.buddyfight.vocabulary import AREAS, SLOTS
from deckfish.coaching.words import DECK, Document, Side, Words


class BuddyfightWords(Words):
    zones = ("gauge", *SLOTS, "set", "drop", "in_use", "revealed", "looked")
    numbers = ("life",)
    graves = ("drop",)
    from_hand = ("charge ", "call ", "buddy call ", "cast ", "equip ")
    arrivals: ClassVar = {
        **dict.fromkeys(AREAS, "{owned} entered the {place}"),
        "item": "{who} equipped {cards}",
        "set": "{who} set {cards}",
        "gauge": "{who} put {cards} into the gauge",
        "soul": "{who} put {cards} into a soul",
        "drop": "{owned} went to the drop zone",
        "revealed": "{who} revealed {cards}",
        "looked": "{who} looked at {cards}",
        "in_use": "",
        DECK: "{owned} went back to the deck",
    }
    masked: ClassVar = {"charge": "charge a card"}

    def side(self, document: Document, player: str) -> Side:
        side = super().side(document, player)
        for unit in map(document["players"][player].get, SLOTS):
            side.add("soul", unit.get("soul") if isinstance(unit, dict) else None)
        side.add("soul", document["players"][player].get("soul_in_use"))
        return side

    def arrival(self, source: str, place: str, before: Document) -> str:
        if (source, place) == ("gauge", "drop"):
            return "{who} spent {cards} from the gauge"
        return super().arrival(source, place, before)


WORDS = BuddyfightWords()

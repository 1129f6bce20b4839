"""World of Fantasy's words for an account of a game."""

from typing import ClassVar

from deckfish.cards.card import UNKNOWN
from deckfish.coaching.words import DECK, Document, Side, Words
from deckfish.fantasy.side import LISTS


class FantasyWords(Words):
    zones = ("units", *LISTS)
    numbers = ("life", "gems")
    graves = ("deadstash", "banished")
    from_hand = ("discard ", "cash ", "play ", "summon ", "cast ")
    arrivals: ClassVar = {
        **dict.fromkeys(("units", "lands", "items"), "{owned} came into play"),
        "face_down": "{who} put {cards} face down",
        "banished": "{owned} left the game",
        "in_use": "",
        DECK: "{owned} went back to the stash",
    }
    masked: ClassVar = {"hide": "summon a creature face down"}

    def side(self, document: Document, player: str) -> Side:
        side, zones = super().side(document, player), document["players"][player]
        for unit in zones.get("units", ()):
            side.add("units", unit.get("joined"))
            if "face_down" in unit or unit["card"] == UNKNOWN:
                side.cards["units", unit["card"]] -= 1
                side.add("face_down", unit)
        if player == document.get("active", document["to_move"]):
            side.add("in_use", document.get("spell"))
        side.news["{who} got caught cheating"] = "caught" in zones
        side.era = "" if zones["life"] else "{who} dropped out of the game"
        return side

    def arrival(self, source: str, place: str, before: Document) -> str:
        if (source, place) == ("face_down", "units"):
            return "{owned} turned face up"
        return super().arrival(source, place, before)


WORDS = FantasyWords()

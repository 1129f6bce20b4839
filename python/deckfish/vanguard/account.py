"""The words of Vanguard and Relay Fight for an account of a game."""

from typing import ClassVar

from deckfish.coaching.words import DECK, DREW, HAND, SHOWN, Document, Side, Words
from deckfish.vanguard.vocabulary import REAR_GUARDS, spaced

_CHECKS = {"drive_check": "{whose} drive check: {cards}", "damage_check": "{whose} damage check: {cards}"}


class VanguardWords(Words):
    zones = ("vanguard", *REAR_GUARDS, "damage", "soul", "drop", "g_face_up", "removed", "revealed", "bind", "looked")
    graves = ("drop",)
    lasting = ("damage",)
    from_hand = ("put back ", "remove ", "ride ", "discard ", "call ", "guard with ")
    idle = (*Words.idle, "call")  # the move that follows names the card again, with its circle
    arrivals: ClassVar = {
        **{circle: f"{{owned}} went to the {spaced(circle)}" for circle in REAR_GUARDS},
        **_CHECKS,
        "vanguard": "{whose} vanguard became {cards}",
        "damage": "{owned} went to the damage zone",
        "drop": "{owned} went to the drop zone",
        "g_face_up": "{owned} went face up to the G zone",
        "removed": "{owned} left the game",
        "revealed": "{who} revealed {cards}",
        "bind": "{who} bound {cards}",
        "looked": "{who} looked at {cards}",
        "guardians": "{who} guarded with {cards}",
        "heart": "",
        "mate": "{who} formed a Legion with {cards}",
        DECK: "{owned} went back to the deck",
    }
    masked: ClassVar = {
        "first_vanguard": "set a first vanguard face down",
        "mulligan": "put back a card",
        "pick": "return a card to the deck",
    }

    def side(self, document: Document, player: str) -> Side:
        side, zones = super().side(document, player), document["players"][player]
        if isinstance(vanguard := zones.get("vanguard"), dict):
            side.add("heart", vanguard.get("heart"))
            side.add("heart" if "heart" in vanguard else "mate", vanguard.get("mate"))
        attacking = player == document.get("active", document["to_move"])
        for key in ("drive_check",) if attacking else ("damage_check", "guardians"):
            side.add(key, document.get("battle", {}).get(key))
        side.numbers["damage"] = sum(count for (place, _), count in side.cards.items() if place == "damage")
        side.news["{whose} fighter lost"] = "next_limit" in zones
        side.era = f"{{whose}} fighter {zones['fighter']} took over" if "fighter" in zones else ""
        return side

    def arrival(self, source: str, place: str, before: Document) -> str:
        if place == HAND and before["phase"] == "setup":
            return DREW
        # A check that brings no decision is over before the next view.
        if (source, place) == (DECK, "damage"):
            return _CHECKS["damage_check"]
        if (source, place) == (DECK, SHOWN) and before["phase"] == "battle":
            return _CHECKS["drive_check"]
        if source in _CHECKS and place in (HAND, SHOWN, "damage"):
            return ""
        return super().arrival(source, place, before)


WORDS = VanguardWords()

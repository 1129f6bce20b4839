"""A move in parts, for programs, and the parts of the effect machine's own moves."""

from typing import TypedDict

from deckfish.layout import Layout


class Parts(TypedDict, total=False):
    """What a move's words say, and no more. `docs/protocol.md` explains each field."""

    action: str
    detail: str
    card: str
    copy: int
    place: str
    opposing: bool
    to: str
    target: str
    target_copy: int
    attackers: list[str]
    player: int
    number: int


def card_at(card: str, place: str, opposing: object = False) -> Parts:
    return Parts(card=card, place=place, opposing=True) if opposing else Parts(card=card, place=place)


def reply_parts(layout: Layout, action: str, card: str, detail: int) -> Parts:
    """All but the action."""
    if action == "pick":
        constants = layout.constants
        verb = layout.names("Verb")[detail >> constants["PICK_VERB_SHIFT"]]
        zone = layout.names("Zone")[detail & constants["PICK_ZONE_MASK"]]
        return Parts(detail=verb) | card_at(card, zone, detail & constants["PICK_OPPOSING"])
    if action == "begin":
        return Parts(detail=layout.names("Phase")[detail])
    if action == "mode":
        return Parts(card=card, number=detail + 1)
    return Parts(card=card) if action in ("accept", "decline") else Parts()

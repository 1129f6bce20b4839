"""Vanguard's moves in parts."""

from deckfish.cards.card import Card
from deckfish.effects.structure import Parts, card_at, reply_parts
from deckfish.match import Match
from deckfish.vanguard.vocabulary import CIRCLE, CONSTANTS, LAYOUT

_WITH_A_CARD = (
    *("first_vanguard", "mulligan", "take", "remove", "ride", "stride"),
    *("discard", "call", "boost", "guard"),
)
_ON_A_CIRCLE = ("attack", "target", "intercept", "critical", "stand", "power")


def move_parts(match: Match, code: int) -> Parts:
    action, kind, detail = LAYOUT.split_move(code)
    return Parts(action=action) | _operands(match, action, kind, detail)


def _operands(match: Match, action: str, kind: int, detail: int) -> Parts:
    card = match.cards[kind]
    name, circles = card.name if card else "", LAYOUT.names("Circle")
    if action == "pass":
        return Parts(detail=LAYOUT.names("Step")[detail])
    if action in _WITH_A_CARD:
        return Parts(card=name)
    if action in _ON_A_CIRCLE:
        return card_at(name, circles[detail], action == "target")
    if action == "place":
        return Parts(card=name, to=circles[detail])
    if action == "heal":
        return card_at(name, LAYOUT.names("Zone")[detail])
    if action == "heart":
        return Parts(card=name, detail="mate") if detail else Parts(card=name)
    if action == "move":
        circle, behind = detail & ~CONSTANTS["SWAPS"], CIRCLE["back_center"]
        places = Parts(place=circles[circle], to=circles[circle + behind if circle < behind else circle - behind])
        return (Parts(detail="swap") if detail & CONSTANTS["SWAPS"] else Parts(card=name)) | places
    if action in ("act", "resolve"):
        return _ability(action, match.card(kind), detail)
    if action == "begin" and detail in LAYOUT.names("Entry"):
        return Parts(detail=LAYOUT.names("Entry")[detail])
    return reply_parts(LAYOUT, action, name, detail)


def _ability(action: str, card: Card, detail: int) -> Parts:
    number = detail >> CONSTANTS["ABILITY_SHIFT"]
    source = card_at(card.name, LAYOUT.names("Zone")[detail & CONSTANTS["PICK_ZONE_MASK"]])
    if number >= CONSTANTS["GAINED_NUMBER"] and action == "act":
        return source | Parts(detail="gained", number=number - CONSTANTS["GAINED_NUMBER"] + 1)
    if number == CONSTANTS["GAINED_NUMBER"]:
        return source | Parts(detail="gained")
    if action == "act":
        number = sum(ability.when == "act" and not ability.gained for ability in card.abilities[:number])
    return source | Parts(number=number + 1)

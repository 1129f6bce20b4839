"""Words for Vanguard's moves. A move's number alone decides its name."""

from deckfish.cards.card import Card
from deckfish.effects.naming import name_reply
from deckfish.match import Match
from deckfish.vanguard.vocabulary import CIRCLE, CONSTANTS, LAYOUT, TRAITS, VOCABULARY, ZONE, spaced

_PASSES = {
    "mulligan": "keep the hand",
    "assist": "skip G assist",
    "assist_take": "take no card",
    "ride": "do not ride",
    "stride": "do not stride",
    "stride_cost": "discard no more",
    "main": "end main phase",
    "attack": "end battle phase",
    "boost": "do not boost",
    "guard": "end guard step",
}
# With the card's name, and its circle.
_PHRASES = {
    "first_vanguard": "start with {card}",
    "mulligan": "put back {card}",
    "assist": "G assist",
    "take": "take {card}",
    "remove": "remove {card}",
    "ride": "ride {card}",
    "stride": "stride {card}",
    "discard": "discard {card}",
    "call": "call {card}",
    "place": "call {card} to {circle}",
    "attack": "attack with {card} ({circle})",
    "target": "target {card} (opposing {circle})",
    "boost": "boost with {card}",
    "guard": "guard with {card}",
    "intercept": "intercept with {card} ({circle})",
    "critical": "give the critical to {card} ({circle})",
    "stand": "stand {card} ({circle})",
    "power": "give the power to {card} ({circle})",
}
_ENTRIES = {"assist": "end the draw", "stride": "end the ride step", "trigger": "resolve the check"}


def name_move(match: Match, code: int) -> str:
    action, kind, detail = LAYOUT.split_move(code)
    card = match.cards[kind] if kind < len(match.cards) else None
    name = card.name if card else "a card"
    if action == "pass":
        return _PASSES.get(LAYOUT.names("Step")[detail], "pass")
    if action in _PHRASES:
        return _PHRASES[action].format(card=name, circle=_circle(detail))
    if action == "heal":
        return f"heal {name} ({_name_place(detail, False)})"
    if action == "heart":
        return f"take the name and power of {name}" + (" (mate)" if detail else "")
    if action == "move":
        return _name_column_move(name, detail)
    if action in ("act", "resolve"):
        return _name_ability(action, match.card(kind), detail)
    if action == "begin" and detail in LAYOUT.names("Entry"):
        return _ENTRIES[LAYOUT.names("Entry")[detail]]
    return name_reply(VOCABULARY, action, name, detail, _name_place)


def _circle(circle: int) -> str:
    return spaced(LAYOUT.names("Circle")[circle])


def _name_column_move(name: str, detail: int) -> str:
    circle, behind = detail & ~CONSTANTS["SWAPS"], CIRCLE["back_center"]
    if detail & CONSTANTS["SWAPS"]:
        return f"swap {_circle(circle)} and {_circle(circle + behind)}"
    return f"move {name} to {_circle(circle + behind if circle < behind else circle - behind)}"


def _name_ability(action: str, card: Card, detail: int) -> str:
    number, zone = detail >> CONSTANTS["ABILITY_SHIFT"], detail & CONSTANTS["PICK_ZONE_MASK"]
    source = f"{card.name} ({place})" if (place := _name_place(zone, False)) else card.name
    if number >= CONSTANTS["GAINED_NUMBER"] and action == "act":
        return f"use gained ability {number - CONSTANTS['GAINED_NUMBER'] + 1} of {source}"
    if number == CONSTANTS["GAINED_NUMBER"]:
        return f"resolve the gained ability of {source}"
    alike = [
        index
        for index, ability in enumerate(card.abilities)
        if (ability.when == "act") == (action == "act") and ability.when != "always" and not ability.gained
    ]
    if action == "resolve":
        return f"resolve ability {number + 1} of {source}" if len(alike) > 1 else f"resolve {source}"
    if len(alike) > 1:
        return f"use ACT {alike.index(number) + 1} of {source}"
    return f"use {'Legion' if card.abilities[number].traits & TRAITS['legion'] else 'the ACT'} of {source}"


def _name_place(zone: int, opposing: bool) -> str:
    words = {"looked": "looked at", "g_deck": "G deck", "g_face_up": "G zone", "face_up_damage": "damage"}
    word = LAYOUT.names("Zone")[zone]
    place = words.get(word, spaced(word))
    return f"opposing {place}" if opposing else "" if zone == ZONE["hand"] else place

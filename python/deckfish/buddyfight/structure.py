"""Buddyfight's moves in parts."""

from deckfish.buddyfight.vocabulary import AREAS, CONSTANTS, LAYOUT, SLOTS, split_act, split_mode
from deckfish.effects.structure import Parts, card_at, reply_parts
from deckfish.layout import bits_of
from deckfish.match import Match


def move_parts(match: Match, code: int) -> Parts:
    action, kind, detail = LAYOUT.split_move(code)
    return Parts(action=action) | _operands(match, action, kind, detail)


def _operands(match: Match, action: str, kind: int, detail: int) -> Parts:
    card = match.cards[kind]
    name = card.name if card else ""
    if action == "pass":
        return Parts(detail=LAYOUT.names("Pass")[detail])
    if action in ("charge", "equip", "cast", "remain"):
        return Parts(card=name)
    if action in ("call", "buddy_call"):
        return Parts(card=name, to=AREAS[detail])
    if action == "act":
        zone, number = split_act(detail)
        earlier = match.card(kind).abilities[:number]
        return Parts(card=name, place=zone, number=1 + sum(ability.when == "act" for ability in earlier))
    if action == "move":
        old, new = detail & CONSTANTS["AREA_MASK"], detail >> CONSTANTS["MOVE_TO_SHIFT"]
        return Parts(card=name, place=AREAS[old], to=AREAS[new])
    if action == "attack":
        slots = [SLOTS[slot] for slot in bits_of(detail)]
        return (card_at(name, slots[0]) if len(slots) == 1 else Parts()) | Parts(attackers=slots)
    if action in ("target", "counterattack"):
        return card_at(name, AREAS[detail], True) if detail < len(AREAS) else Parts(place="fighter", opposing=True)
    if action == "drop":
        return card_at(name, AREAS[detail])
    if action == "soulguard":
        return card_at(name, f"soul_{SLOTS[detail]}")
    return reply_parts(LAYOUT, action, name, split_mode(detail)[-1] if action == "mode" else detail)

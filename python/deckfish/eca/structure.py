"""E.C.A.'s moves in parts."""

from deckfish.eca.card import BLANK
from deckfish.eca.vocabulary import CELLS, CONSTANTS, LAYOUT
from deckfish.effects.structure import Parts, card_at, reply_parts
from deckfish.match import Match


def move_parts(match: Match, code: int) -> Parts:
    action, kind, detail = LAYOUT.split_move(code)
    return Parts(action=action) | _operands(match, action, kind, detail)


def _operands(match: Match, action: str, kind: int, detail: int) -> Parts:
    card = match.cards[kind]
    name = card.name if card else ""
    if action == "begin":
        return Parts(detail=LAYOUT.names("Stage")[detail])
    cell, purpose = CELLS[detail & CONSTANTS["CELL_MASK"]], detail >> CONSTANTS["PURPOSE_SHIFT"]
    if action in ("lay", "step", "shove", "dash", "warp"):
        return Parts(to=cell)
    if action in ("commit", "take", "leave"):
        return Parts(card=name)
    if action in ("set", "deploy"):
        return Parts(card=name, to=cell)
    if action == "move_ally":
        return Parts(card=name, place=CELLS[detail >> CONSTANTS["PLACE_SHIFT"]], to=cell)
    if action == "use":
        return _in_play(name, detail)
    if action == "choose":
        return Parts(detail=LAYOUT.names("Choice")[purpose]) | (_in_play(name, detail) if card else Parts())
    if action == "pick":
        picked = Parts(place=f"face_down_on_{cell}") if card == BLANK else _in_play(name, detail)
        return Parts(detail=LAYOUT.names("Verb")[purpose]) | picked
    return reply_parts(LAYOUT, action, name, detail)


def _in_play(name: str, detail: int) -> Parts:
    place = LAYOUT.names("Place")[detail >> CONSTANTS["PLACE_SHIFT"] & CONSTANTS["PLACE_MASK"]]
    if place in ("hero", "power_up", "weapon"):
        return card_at(name, place, detail & CONSTANTS["OPPOSING"])
    return card_at(name, f"{place}_on_{CELLS[detail & CONSTANTS['CELL_MASK']]}")

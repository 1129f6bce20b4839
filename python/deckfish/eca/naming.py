"""Words for E.C.A.'s moves. A move's number alone decides its name."""

from deckfish.eca.card import BLANK
from deckfish.eca.vocabulary import CELLS, CONSTANTS, LAYOUT, VOCABULARY
from deckfish.effects.naming import name_reply
from deckfish.match import Match

_PHRASES = {
    "pass": "go on",
    "lay": "lay a card on {cell}",
    "commit": "commit {card}",
    "set": "set {card} on {cell}",
    "deploy": "place {card} on {cell}",
    "use_none": "use no ability",
    "step": "step to {cell}",
    "shove": "shove it to {cell}",
    "dash": "dash to {cell}",
    "dash_nowhere": "hit without dashing",
    "warp": "warp to {cell}",
    "take": "take {card}",
    "leave": "leave {card}",
}
_CHOICES = {
    "hold": "hold",
    "attack": "attack",
    "fire": "fire the weapon",
    "reveal": "reveal the movement card",
    "burn": "burn the movement card",
}


def name_move(match: Match, code: int) -> str:
    action, kind, detail = LAYOUT.split_move(code)
    card = match.cards[kind]
    name = card.name if card else ""
    if action == "begin":
        return f"begin {LAYOUT.names('Stage')[detail].replace('_', ' ')}"
    cell, purpose = CELLS[detail & CONSTANTS["CELL_MASK"]], detail >> CONSTANTS["PURPOSE_SHIFT"]
    if action in _PHRASES:
        return _PHRASES[action].format(card=name, cell=cell)
    if action == "stop_committing":
        return "commit no more" if detail else "commit nothing"
    if action == "move_ally":
        old = CELLS[detail >> CONSTANTS["PLACE_SHIFT"]]
        return f"keep {name} on {cell}" if old == cell else f"move {name} from {old} to {cell}"
    if action == "use":
        return f"use {_in_play(name, detail)}"
    if action == "choose":
        return _CHOICES[LAYOUT.names("Choice")[purpose]] + (f" and use {_in_play(name, detail)}" if card else "")
    if action == "pick":
        picked = f"the face-down card on {cell}" if card == BLANK else _in_play(name, detail)
        return VOCABULARY.verbs[LAYOUT.names("Verb")[purpose]].phrase.format(picked)
    return name_reply(VOCABULARY, action, name, detail, lambda _zone, _opposing: "")


def _in_play(name: str, detail: int) -> str:
    place = LAYOUT.names("Place")[detail >> CONSTANTS["PLACE_SHIFT"] & CONSTANTS["PLACE_MASK"]]
    cell = CELLS[detail & CONSTANTS["CELL_MASK"]]
    if place in ("hero", "power_up", "weapon"):
        return f"{name} ({'opposing ' * bool(detail & CONSTANTS['OPPOSING'])}{place.replace('_', ' ')})"
    return f"{name} (on {cell})" if place == "card" else f"{name} ({place} on {cell})"

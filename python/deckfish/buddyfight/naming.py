"""Words for Buddyfight's moves. A move's number alone decides its name."""

from deckfish.buddyfight.card import as_buddyfight
from deckfish.buddyfight.match import BuddyfightMatch
from deckfish.buddyfight.modes import describe_mode
from deckfish.buddyfight.reshaping import is_wearing
from deckfish.buddyfight.vocabulary import AREAS, CONSTANTS, LAYOUT, SLOTS, VOCABULARY, ZONE, split_act, split_mode
from deckfish.effects.naming import name_reply
from deckfish.layout import bits_of
from deckfish.match import Match

_PASSES = {
    "window": "pass",
    "final": "end turn",
    "copies": "cast no more copies",
    "charge": "skip the charge",
    "main": "end main phase",
    "move": "move no more monsters",
    "attack": "end attack phase",
    "soulguard": "decline Soulguard",
    "remain": "let the destroyed card leave",
}


def name_move(match: Match, code: int) -> str:
    action, kind, detail = LAYOUT.split_move(code)
    card = match.cards[kind]
    name = card.name if card else ""
    if action == "pass":
        return _PASSES[LAYOUT.names("Pass")[detail]]
    if action in ("charge", "equip", "cast"):
        return f"{action} {name}"
    if action == "call":
        return f"call {name} to {AREAS[detail]}"
    if action == "buddy_call":
        return _name_buddy_call(match, kind, AREAS[detail])
    if action == "act":
        return _name_act(match, kind, detail)
    if action == "move":
        old, new = detail & CONSTANTS["AREA_MASK"], detail >> CONSTANTS["MOVE_TO_SHIFT"]
        return f"move {name} from {AREAS[old]} to {AREAS[new]}"
    if action == "attack":
        *others, last = (SLOTS[slot] for slot in bits_of(detail))
        return f"link attack with {', '.join(others)} and {last}" if others else f"attack with {name} ({last})"
    if action == "target":
        return f"target {name} (opposing {AREAS[detail]})" if detail < len(AREAS) else "target the fighter"
    if action == "drop":
        return f"drop {name} ({AREAS[detail]}) for size"
    if action == "soulguard":
        return f"Soulguard {SLOTS[detail]} with {name}"
    if action == "remain":
        return f"keep {name} on the field"
    if action == "counterattack":
        return f"counterattack {name} (opposing {AREAS[detail]})"
    if action == "mode":
        number, question, mode = split_mode(detail)
        return f"take choice {mode + 1} of {name}: {describe_mode(match.card(kind).abilities[number], question, mode)}"
    return name_reply(VOCABULARY, action, name, detail, _name_place)


def _name_buddy_call(match: Match, kind: int, area: str) -> str:
    assert isinstance(match, BuddyfightMatch)
    buddy, card = match.rosters[kind // CONSTANTS["WORD"]].buddy, match.card(kind)
    assert buddy is not None
    return f"buddy call {buddy.name} to {area}" + ("" if card == buddy else f" using {card.name}")


def _name_act(match: Match, kind: int, detail: int) -> str:
    card = match.card(kind)
    zone, number = split_act(detail)
    place = _name_place(ZONE[zone], False) or zone
    acts = [each for each, ability in enumerate(card.abilities) if ability.when == "act"]
    if [each for each in acts if is_wearing(card.abilities[each])] == [number]:
        return f"{'Ride' if as_buddyfight(card).has('ride') else 'Transform into'} {card.name} ({place})"
    return f"use {f'Act {acts.index(number) + 1}' if len(acts) > 1 else 'the Act'} of {card.name} ({place})"


def _name_place(zone: int, opposing: bool) -> str:
    word = LAYOUT.names("Zone")[zone]
    place = f"{word.removeprefix('soul_')} soul" if word.startswith("soul_") else word.replace("_", " ")
    return f"opposing {place}" if opposing else "" if word == "hand" else place

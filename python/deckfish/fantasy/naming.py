"""Words for World of Fantasy's moves and units. A move's number alone decides its name."""

from collections import Counter

from deckfish.fantasy.vocabulary import CONSTANTS, LAYOUT, STASHES, WORD, ZONE
from deckfish.layout import Struct, bits_of
from deckfish.match import Match

_PASSES = {"window": "pass", "summon": "end summon phase", "cast": "cast no more", "draw": "skip the draw"}
_WITH_A_CARD = {
    **{action: f"{action} {{}}" for action in ("discard", "cash", "play", "summon", "cast")},
    "force": "play {}",
    "hide": "summon {} face down",
    "attack": "attack with {}",
    "hold_back": "hold back {}",
    "let_through": "let {} through",
}


def name_move(match: Match, code: int) -> str:
    action, kind, detail = LAYOUT.split_move(code)
    if action == "pass":
        return _PASSES[LAYOUT.names("Pass")[detail]]
    if action in ("draw", "cheat"):
        return f"{'cheat and ' * (action == 'cheat')}draw from {STASHES[detail]}"
    if action in ("defender", "aim"):
        return f"{'attack' if action == 'defender' else 'target'} player {detail + 1}"
    name = _name_label(match, kind)
    if action == "join":
        return f"join {name} with {_name_label(match, detail)}"
    if action == "block":
        return f"block {_name_label(match, detail)} with {name}"
    if action in _WITH_A_CARD:
        return _WITH_A_CARD[action].format(name)
    zone, opposing = detail & CONSTANTS["PICK_ZONE_MASK"], detail & CONSTANTS["PICK_OPPOSING"]
    owner = "" if not opposing else "opposing" if match.seats == 2 else f"player {kind // WORD + 1}"
    place = "deadstash" if zone == ZONE["deadstash"] else owner
    return f"target {name} ({place})" if place else f"target {name}"


def _name_label(match: Match, label: int) -> str:
    return _numbered(match.card(label).name, label - match.effects.kind[label] + 1)


def _numbered(name: str, place: int) -> str:
    return name if place == 1 else f"{name} {place}"


def name_units(match: Match, player: Struct, seat: int) -> dict[int, str]:
    """A player's units in table order, each with the name that moves give it."""
    seen: Counter[str] = Counter()
    names = {}
    for unit in bits_of(player.zones[ZONE["units"]]):
        name = match.card(seat * WORD + unit).name
        seen[name] += 1
        names[unit] = _numbered(name, seen[name])
    return names

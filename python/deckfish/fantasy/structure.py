"""World of Fantasy's moves in parts."""

from deckfish.effects.structure import Parts, card_at
from deckfish.fantasy.vocabulary import CONSTANTS, LAYOUT, STASHES, WORD
from deckfish.match import Match


def move_parts(match: Match, code: int) -> Parts:
    action, kind, detail = LAYOUT.split_move(code)
    return Parts(action=action) | _operands(match, action, kind, detail)


def _operands(match: Match, action: str, kind: int, detail: int) -> Parts:
    if action == "pass":
        return Parts(detail=LAYOUT.names("Pass")[detail])
    if action in ("draw", "cheat"):
        return Parts(place=STASHES[detail])
    if action in ("defender", "aim"):
        return Parts(player=detail)
    name, copy = _label(match, kind)
    parts = Parts(card=name, copy=copy) if copy > 1 else Parts(card=name)
    if action in ("join", "block"):
        name, copy = _label(match, detail)
        return parts | (Parts(target=name, target_copy=copy) if copy > 1 else Parts(target=name))
    if action == "pick":
        opposing = detail & CONSTANTS["PICK_OPPOSING"]
        parts |= card_at(name, LAYOUT.names("Zone")[detail & CONSTANTS["PICK_ZONE_MASK"]], opposing)
        if opposing and match.seats > 2:
            parts["player"] = kind // WORD
    return parts


def _label(match: Match, label: int) -> tuple[str, int]:
    """A card's name, and its place among its player's units of that name."""
    return match.card(label).name, label - match.effects.kind[label] + 1

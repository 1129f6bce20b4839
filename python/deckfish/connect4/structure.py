"""Connect Four's moves in parts."""

from deckfish.effects.structure import Parts
from deckfish.match import Match


def move_parts(match: Match, code: int) -> Parts:
    return Parts(action="drop", to=str(match.move(code)))

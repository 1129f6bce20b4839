"""Players that choose without searching."""

import random

from deckfish.arguments import seed_or_random
from deckfish.errors import DeckfishError, quoted
from deckfish.move import Move
from deckfish.position import Position
from deckfish.searching import require_decision

LEVELS = ("random", "greedy")


class Bot:
    """An opponent. `"random"` picks evenly among the legal moves; `"greedy"` plays by rule of thumb.

    Two bots with one level and one `seed` make the same choices.
    """

    def __init__(self, level: int | str, seed: int | None = None) -> None:
        if not isinstance(level, str) or level not in LEVELS:
            raise DeckfishError(
                f'there is no level {quoted(level)}. Use "random" or "greedy", or `analyze` for the strongest play.'
            )
        self._level = level
        self._random = random.Random(seed_or_random(seed))

    def choose(self, position: Position) -> Move:
        """One of the position's legal moves."""
        require_decision(position)
        moves = position.legal_moves
        if self._level == "greedy":
            scores = position._snapshot.match.referee.appraise(position._snapshot.record)
            moves = tuple(move for move, score in zip(moves, scores, strict=True) if score == max(scores))
        return self._random.choice(moves)

"""Opponents."""

import random

from deckfish.arguments import seed_or_random
from deckfish.errors import DeckfishError, quoted
from deckfish.move import Move
from deckfish.position import Position, require_decision
from deckfish.searching import analyze

# Iterations, not time, so that a level is the same on every machine.
ITERATIONS = {1: 20, 2: 60, 3: 200, 4: 600, 5: 2_000, 6: 6_000, 7: 20_000, 8: 60_000}


class Bot:
    """An opponent. Two with one level and one `seed` make the same choices.

    Levels 1 to 8 search, each about three times as long as the one before. `"greedy"` plays by rule of thumb,
    and `"random"` picks evenly among the legal moves.
    """

    def __init__(self, level: int | str, seed: int | None = None) -> None:
        if isinstance(level, bool | float) or level not in (*ITERATIONS, "random", "greedy"):
            raise DeckfishError(f'there is no level {quoted(level)}. Use 1 to 8, "random" or "greedy".')
        self._level = level
        self._random = random.Random(seed_or_random(seed))

    def choose(self, position: Position) -> Move:
        """One of the position's legal moves. Where the best play is a mix, a level draws from it."""
        require_decision(position)
        moves = position.legal_moves
        if self._level == "greedy":
            scores = position._snapshot.match.referee.appraise(position._snapshot.record)
            moves = tuple(move for move, score in zip(moves, scores, strict=True) if score == max(scores))
        if isinstance(self._level, str):
            return self._random.choice(moves)
        analysis = analyze(position, iterations=ITERATIONS[self._level], threads=1, seed=self._random.getrandbits(32))
        if analysis.moves[0].mix is None:
            return analysis.best
        return self._random.choices(analysis.moves, [move.mix or 0 for move in analysis.moves])[0].move

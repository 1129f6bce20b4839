"""Opponents."""

import random

from deckfish.arguments import seed_or_random
from deckfish.errors import DeckfishError, quoted
from deckfish.move import Move
from deckfish.position import Position, require_decision
from deckfish.strategies import LEVELS, Strategy, choose


class Bot:
    """An opponent. Two with one level and one `seed` make the same choices.

    Levels 1 to 8 search, each stronger than the one before, and are the same on every machine. `"greedy"` plays by
    rule of thumb, and `"random"` picks evenly among the legal moves.
    """

    def __init__(self, level: int | str, seed: int | None = None) -> None:
        if isinstance(level, bool | float) or level not in (*LEVELS, "random", "greedy"):
            raise DeckfishError(f'there is no level {quoted(level)}. Use 1 to 8, "random" or "greedy".')
        self._strategy = Strategy(level) if isinstance(level, str) else LEVELS[level]
        self._random = random.Random(seed_or_random(seed))

    def choose(self, position: Position) -> Move:
        """One of the position's legal moves. Where the best play is a mix, a level draws from it."""
        require_decision(position)
        snapshot = position._canonical if self._strategy.iterations else position._snapshot
        return snapshot.match.move(choose(self._strategy, snapshot, self._random))

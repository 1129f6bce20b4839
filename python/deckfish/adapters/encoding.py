"""A match in a learner's terms: action numbers, observations and rewards."""

import importlib
import json
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from deckfish.adapters.actions import Actions
from deckfish.adapters.features import Parts
from deckfish.errors import DeckfishError, unknown
from deckfish.match import Match
from deckfish.positions.sheet import Snapshot
from deckfish.registry import games

LARGEST_FEATURE = 1000  # an observation is clipped to this, either way
MOST_DECISIONS = 5000  # of one seat; then the game is cut short as a draw


class Encoding:
    def __init__(self, match: Match) -> None:
        if match.rules.id not in games():
            raise DeckfishError(unknown("card game", match.rules.id, games()))
        game = importlib.import_module(f"deckfish.adapters.games.{match.rules.card_game}")
        self.match = match
        # Seats are named from the viewer's, so that one policy can play them all.
        others = ["opponent"] if match.seats == 2 else [f"opponent {step}" for step in range(1, match.seats)]
        self._players = ["me", *others]
        self._actions = Actions(match)
        game.number_moves(self._actions)
        self._features = game.describe(Parts(match, self._players))
        # Both libraries ask about one state several times.
        self.legal = lru_cache(maxsize=16)(self._number_moves)
        self._document = lru_cache(maxsize=16)(self._write)
        self.action_count = len(self._actions)
        self.labels: tuple[str, ...] = tuple(self._features.labels)

    def _number_moves(self, record: bytes) -> dict[int, int]:
        """Each legal action's move."""
        return {self._actions.number(move): move for move in self.match.referee.legal_moves(record)}

    def action_of(self, record: bytes, move: object) -> int:
        return self._actions.number(self.match.find_move(record, move)[1])

    def _write(self, record: bytes, seat: int) -> dict[str, Any]:
        players = tuple(self._players[other - seat] for other in range(self.match.seats))
        snapshot = Snapshot(self.match, self.match.referee.conceal(record, seat), seat, players)
        return self.match.rules.write_position(snapshot)

    def text(self, record: bytes, seat: int) -> str:
        """All that `seat` knows now, in one line."""
        return json.dumps(self._document(record, seat), ensure_ascii=False)

    def observe(self, record: bytes, seat: int) -> NDArray[np.float32]:
        observation = np.zeros(len(self.labels), np.float32)
        for column, amount in self._features.read(self._document(record, seat)):
            observation[column] += amount
        return observation.clip(-LARGEST_FEATURE, LARGEST_FEATURE)

    def rewards(self, winners: int) -> list[float]:
        """1 for a sole winner, and they sum to 0. All are 0 with no winners."""
        seats = self.match.seats
        shares = [(winners >> seat & 1) * seats / winners.bit_count() if winners else 1 for seat in range(seats)]
        return [(share - 1) / (seats - 1) for share in shares]

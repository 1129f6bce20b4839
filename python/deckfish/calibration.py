"""From a search's mean score to a winning chance."""

import math
from typing import NamedTuple


def log_odds(chance: float) -> float:
    return math.log(chance / (1 - chance))


class Calibration(NamedTuple):
    """A line in log-odds, fitted to games by `training/calibrating.py`. It rises, so it keeps the order of moves.

    A search is too hopeful, as it chooses its own moves with more care than it expects of the opponent.
    """

    slope: float = 1.0
    shift: float = 0.0

    def chance(self, score: float) -> float:
        if not 0 < score < 1:
            return score
        odds = math.exp(self.slope * log_odds(score) + self.shift)
        return odds / (1 + odds)

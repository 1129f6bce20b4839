"""From a search's mean score to a winning chance."""

import math
from typing import NamedTuple

FULL_FROM = 0.1  # the share of a search's iterations that end in the learned value


def log_odds(chance: float) -> float:
    return math.log(chance / (1 - chance))


class Calibration(NamedTuple):
    """A line in log-odds, fitted to games by `training/calibrating.py`. It rises, so it keeps the order of moves.

    A search is too hopeful, as it chooses its own moves with more care than it expects of the opponent.
    """

    slope: float = 1.0
    shift: float = 0.0

    def faded(self, judged: float) -> "Calibration":
        """For a search with this share of estimates. One that plays its games to the end measures true odds."""
        if judged >= FULL_FROM:
            return self
        weight = judged / FULL_FROM
        return Calibration(1 + weight * (self.slope - 1), weight * self.shift)

    def chance(self, score: float) -> float:
        if not 0 < score < 1:
            return score
        odds = math.exp(self.slope * log_odds(score) + self.shift)
        return odds / (1 + odds)

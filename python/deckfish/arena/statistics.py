"""Scores, intervals and the sequential test. The sample is always a pair of games on one deal."""

import math
import operator
from dataclasses import dataclass
from typing import Any, NamedTuple

Z = 1.959964  # 95% of a normal distribution lies within this many deviations
ERROR_RATE = 0.05  # of the sequential test, each way
LLR_BOUND = math.log((1 - ERROR_RATE) / ERROR_RATE)
LARGEST_ELO = 1000  # of a hypothesis


def elo_of(score: float) -> float:
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return 400 * math.log10(score / (1 - score))


def score_of(elo: float) -> float:
    return 1 / (1 + math.pow(10, -elo / 400))


@dataclass(frozen=True)
class Tally:
    """One side's results."""

    pairs: tuple[int, ...] = (0,) * 5  # how many pairs gave it 0, 1/2, 1, 3/2 and 2 points
    draws: int = 0

    def plus(self, first: float, second: float) -> "Tally":
        halves = round(2 * (first + second))
        return self + Tally(tuple(int(index == halves) for index in range(5)), (first, second).count(0.5))

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(tuple(map(operator.add, self.pairs, other.pairs)), self.draws + other.draws)

    def opposite(self) -> "Tally":
        """The other side's results."""
        return Tally(self.pairs[::-1], self.draws)

    @property
    def games(self) -> int:
        return 2 * sum(self.pairs)

    @property
    def wins(self) -> int:
        return (sum(halves * count for halves, count in enumerate(self.pairs)) - self.draws) // 2

    @property
    def losses(self) -> int:
        return self.games - self.wins - self.draws

    @property
    def score(self) -> float:
        return (self.wins + self.draws / 2) / self.games if self.games else 0.5

    def padded(self) -> tuple[float, float, float]:
        """The count, mean and variance of the pairs, with about two won and two lost pairs added.

        That is Agresti and Coull's adjustment. It keeps a run of equal results from looking certain.
        """
        weights = [count + (Z * Z / 2 if halves in (0, 4) else 0) for halves, count in enumerate(self.pairs)]
        count = sum(weights)
        mean = sum(weight * halves / 4 for halves, weight in enumerate(weights)) / count
        return count, mean, sum(weight * (halves / 4 - mean) ** 2 for halves, weight in enumerate(weights)) / count

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the score."""
        count, mean, variance = self.padded()
        margin = Z * math.sqrt(variance / count)
        return max(0.0, mean - margin), min(1.0, mean + margin)

    @property
    def span(self) -> str:
        """The interval, short enough for a cell of a table."""
        return "-".join(f"{100 * bound:.0f}" for bound in self.interval)

    def document(self) -> dict[str, Any]:
        counts = {"games": self.games, "wins": self.wins, "draws": self.draws, "losses": self.losses}
        return {**counts, "score": self.score, "interval": list(self.interval)}

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.score:.1%} of {self.games} games (95% interval {low:.1%} to {high:.1%})"


class Sprt(NamedTuple):
    """A sequential probability ratio test of H0, a lead of `elo0`, against H1, a lead of `elo1`."""

    elo0: float
    elo1: float

    def llr(self, tally: Tally) -> float:
        """The log-likelihood ratio, in its normal approximation."""
        low, high = score_of(self.elo0), score_of(self.elo1)
        return sum(tally.pairs) * (high - low) * (2 * tally.score - low - high) / (2 * tally.padded()[2])

    def verdict(self, tally: Tally) -> str | None:
        """The hypothesis that is accepted, if one is."""
        llr = self.llr(tally)
        return None if abs(llr) < LLR_BOUND else "H1" if llr > 0 else "H0"

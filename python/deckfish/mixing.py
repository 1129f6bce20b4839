"""The mix to play in a simultaneous choice, from what regret matching found."""

import math
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from deckfish._native.mcts import MIX_EXPLORED

EVIDENCE = 3  # standard errors by which a move must beat the leading one against some choice
SMALLEST_SHARE = 0.05  # of the largest; below that a move is what is left of early noise

Reply = tuple[int, int, float]  # a choice of the others, and a move's visits and total score against it


class Tally(NamedTuple):
    visits: int = 0
    total: float = 0

    def beats(self, other: "Tally") -> bool:
        if not self.visits or not other.visits:
            return False
        error = math.sqrt(1 / self.visits + 1 / other.visits) / 2  # the most that scores from 0 to 1 allow
        return self.total / self.visits - other.total / other.visits > EVIDENCE * error

    def cautious_mean(self) -> float:
        return self.total / self.visits - 0.25 / math.sqrt(self.visits) if self.visits else -1


def mix_of(
    tallies: list[Tally], estimates: list[float], replies: list[list[Reply]], tree_sizes: list[int]
) -> list[float]:
    """How often to play each move.

    Regret matching's average play is the answer in the long run. In a short one it also spreads over moves that
    are merely hard to tell from the best. So a move joins the leading one only if it is clearly better against
    something that the others may choose, as every move that an equilibrium needs will be in the end.
    """
    moves = range(len(tallies))
    leader = max(moves, key=estimates.__getitem__)
    against = [_by_choice(each) for each in replies]
    answers = [move for move in moves if any(tally.beats(against[leader][key]) for key, tally in against[move].items())]
    explored = sum(MIX_EXPLORED * size**0.75 / 0.75 for size in tree_sizes) / len(tallies)  # its share, summed
    wanted = {move: tallies[move].visits - explored for move in (leader, *answers)}
    least = max(SMALLEST_SHARE * max(wanted.values()), 0)
    kept = {move: tallies[move].visits for move in wanted if wanted[move] > least} or {leader: 1}
    return [kept.get(move, 0) / sum(kept.values()) for move in moves]


def _by_choice(replies: Iterable[Reply]) -> defaultdict[int, Tally]:
    tallies: defaultdict[int, Tally] = defaultdict(Tally)
    for choice, visits, total in replies:
        tallies[choice] = Tally(tallies[choice].visits + visits, tallies[choice].total + total)
    return tallies

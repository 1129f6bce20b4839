"""Skill: how much winning chance a decision gave away, by what its player knew.

One search names the best move. Its figures cannot measure the loss, as it spends little on a move that it dislikes and
favours one that had luck in its playouts. So both moves are valued afresh, with equal effort, in pairs of searches.
"""

import math
from statistics import fmean, variance
from typing import NamedTuple

from deckfish.arguments import megabytes
from deckfish.coaching.searches import MEMORY, Effort
from deckfish.position import Position
from deckfish.positions.sheet import Snapshot
from deckfish.ranking import Ranked
from deckfish.solving.solve import forced_wins, solver_of

MARKS = {"blunder": 0.15, "mistake": 0.10, "inaccuracy": 0.05}  # the least loss for each
NEGLIGIBLE = 0.02  # a loss that is not looked into
SURE_LOSS = 0.025  # a mark needs the whole interval above this
PAIR_SHARE = 1 / 3  # of the iterations, for each search of a pair
FEWEST_PAIRS, MOST_PAIRS = 2, 8
ERRORS = 2  # standard errors in half an interval
SOLVER_STEPS = 40  # for each iteration, in looking for a forced win
WORTH_SOLVING = 0.4  # the least winning chance
ENDLESS = 1e9  # seconds; only a limit in steps repeats


class Judgement(NamedTuple):
    best: str
    win: float  # after the move that was played
    loss: float = 0
    margin: float = 0
    could_force_win: bool = False
    forces_win: bool = False

    @property
    def mark(self) -> str | None:
        if self.loss - self.margin < SURE_LOSS:
            return None
        return next((mark for mark, least in MARKS.items() if self.loss >= least), None)


def judge(position: Position, move: str, effort: Effort) -> Judgement:
    """It is given a position, and so cannot use what the player did not know."""
    snapshot = position._canonical
    match, code = snapshot.match, snapshot.match.find_move(snapshot.record, move)[1]
    ranking = effort.search(snapshot, 1, "rank").ranking()
    best, played = ranking[0], next(each for each in ranking if each.move == code)
    wins = _winning_moves(snapshot, ranking, effort)
    if code in wins:
        return Judgement(move, 1, could_force_win=True, forces_win=True)
    if wins:
        best = best._replace(move=wins[0], win=1, proven="win")
    elif played.mix or played is best or (played.visits and best.win - played.win < NEGLIGIBLE):
        return Judgement(move, played.win)
    win, loss, margin = compare(snapshot, best, played, effort)
    if loss <= margin and not wins:
        return Judgement(move, win)
    return Judgement(match.move(best.move), win, loss, margin, could_force_win=bool(wins))


def _winning_moves(snapshot: Snapshot, ranking: list[Ranked], effort: Effort) -> list[int]:
    """Those that win whatever the hidden cards and the draws are, quickest first."""
    wins = [each.move for each in ranking if each.proven == "win"]
    if ranking[0].win >= WORTH_SOLVING:
        lengths = forced_wins(solver_of(snapshot, megabytes(MEMORY)), ENDLESS, effort.iterations * SOLVER_STEPS)
        wins += sorted(lengths, key=lengths.__getitem__)
    return wins


def compare(snapshot: Snapshot, best: Ranked, played: Ranked, effort: Effort) -> tuple[float, float, float]:
    """The played move's chance, its loss, and half the loss's 95% interval. A mark is given only after every pair."""
    pairs = []
    for pair in range(MOST_PAIRS):
        pairs.append(_value_pair(snapshot, (best, played), effort, pair))
        if len(pairs) < FEWEST_PAIRS:
            continue
        losses = [better.win - worse.win for better, worse in pairs]
        # A few pairs may agree by luck, so the spread is never taken as less than that of the playouts alone.
        spread = max(variance(losses), fmean(_noise(better) + _noise(worse) for better, worse in pairs))
        loss, margin = fmean(losses), ERRORS * math.sqrt(spread / len(pairs))
        if not spread or loss + margin < min(MARKS.values()):
            break
    return fmean(worse.win for _, worse in pairs), max(loss, 0), margin


def _value_pair(snapshot: Snapshot, moves: tuple[Ranked, Ranked], effort: Effort, pair: int) -> list[Ranked]:
    if moves[1].mix is not None:  # held to one move, a player would be read by the opponent
        rankings = [effort.search(snapshot, 2 * PAIR_SHARE, "pair", pair).ranking()] * 2
    else:
        rankings = [
            [move] if move.proven else effort.search(snapshot, PAIR_SHARE, "pair", pair, only=move.move).ranking()
            for move in moves
        ]
    return [
        move if move.proven else next(each for each in ranking if each.move == move.move)
        for move, ranking in zip(moves, rankings, strict=True)
    ]


def _noise(move: Ranked) -> float:
    """The variance of a mean of wins and losses. One of each is added, so that a short run is never certain."""
    win = (move.win * move.visits + 1) / (move.visits + 2)
    return 0 if move.proven else win * (1 - win) / (move.visits + 2)

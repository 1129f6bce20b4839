"""What the trees of a search found, as one ranking of the moves."""

from typing import NamedTuple

from deckfish._native.mcts import EXPLORED_SHARE
from deckfish.analysis import Proof

SMALLEST_MIX = 0.1  # of the largest share; below that a move is what is left of early noise


class Found(NamedTuple):
    """One tree's figures for one move."""

    move: int
    visits: int
    total: float
    steps: float
    winners: int
    distance: int


class Ranked(NamedTuple):
    move: int
    win: float
    visits: int
    proven: Proof | None
    mix: float | None
    length: float  # steps to the end
    tree: int  # the one that knows it best


def rank(findings: list[list[Found]], viewer: int, seats: int, *, simultaneous: bool) -> list[Ranked]:
    """Best first. `findings` has every move for each tree, in the same order."""
    by_move = list(zip(*findings, strict=True))
    visits = [sum(found.visits for found in group) for group in by_move]
    overall = sum(found.total for group in by_move for found in group) / sum(visits) if sum(visits) else 1 / seats
    mixes = _mix(visits) if simultaneous else [None] * len(visits)
    return sorted((_judge(*each, overall, viewer) for each in zip(by_move, visits, mixes, strict=True)), key=_place)


def _judge(group: tuple[Found, ...], visits: int, mix: float | None, overall: float, viewer: int) -> Ranked:
    if proofs := [found for found in group if found.winners]:
        leading = min(proofs, key=lambda found: found.distance)
        win = (leading.winners >> viewer & 1) / leading.winners.bit_count()
        proven: Proof = "win" if win == 1 else "loss" if win == 0 else "draw"
        return Ranked(leading.move, win, visits, proven, mix, leading.distance, group.index(leading))
    leading = max(group, key=lambda found: found.visits)
    win = sum(found.total for found in group) / visits if visits else overall
    length = sum(found.steps for found in group) / max(visits, 1)
    return Ranked(leading.move, win, visits, None, mix, length, group.index(leading))


def _place(move: Ranked) -> tuple[float, ...]:
    standing = 0 if move.proven == "win" else 3 if move.proven == "loss" else 1 if move.visits or move.proven else 2
    # Among moves that score alike, a winner hurries and a loser holds out.
    return standing, -(move.mix or 0), -move.win, move.length if move.win > 0.5 else -move.length


def _mix(visits: list[int]) -> list[float]:
    """The average strategy of regret matching: the visits, less those that were only exploration."""
    explored = EXPLORED_SHARE * sum(visits) / len(visits)
    chosen = [max(count - explored, 0.0) for count in visits]
    kept = [count if count >= SMALLEST_MIX * max(chosen) else 0.0 for count in chosen]
    return [count / sum(kept) if sum(kept) else 1 / len(kept) for count in kept]

"""What the trees of a search found, as one ranking of the moves."""

from typing import NamedTuple

from deckfish.analysis import Proof
from deckfish.mixing import Reply, Tally, mix_of


class Found(NamedTuple):
    """One tree's figures for one move."""

    move: int
    visits: int
    total: float
    steps: float
    winners: int
    distance: int
    replies: list[Reply]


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
    mixes = _mix(findings, viewer) if simultaneous else [None] * len(visits)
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


def _mix(findings: list[list[Found]], viewer: int) -> list[float]:
    """A proven win needs no disguise."""
    wins = [found for tree in findings for found in tree if found.winners == 1 << viewer]
    if wins:
        quickest = min(wins, key=lambda found: found.distance)
        return [float(found.move == quickest.move) for found in findings[0]]
    by_move = list(zip(*findings, strict=True))
    return mix_of(
        [Tally(sum(found.visits for found in group), sum(found.total for found in group)) for group in by_move],
        [[reply for found in group for reply in found.replies] for group in by_move],
        [sum(found.visits for found in tree) for tree in findings],
    )

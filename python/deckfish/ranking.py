"""What the trees of a search found, as one ranking of the moves."""

import math
from collections.abc import Callable
from typing import NamedTuple

from deckfish.analysis import Proof
from deckfish.idleness import is_idle
from deckfish.knowledge import Knowledge, Tuning
from deckfish.mixing import Reply, Tally, mix_of
from deckfish.positions.sheet import Snapshot

DECIDED = 0.97  # a score, for either side
TIE = 0.002  # a little more than exploring costs a move that always wins


class Found(NamedTuple):
    """One tree's figures for one move."""

    move: int
    visits: int
    total: float
    steps: float
    winners: int
    distance: int
    prior: float  # 0 in a plain search
    replies: list[Reply]


class Ranked(NamedTuple):
    move: int
    win: float  # the chance to report
    score: float  # the same before calibration, by which moves are chosen
    visits: int
    proven: Proof | None
    mix: float | None
    length: float  # steps to the end
    tree: int  # the one that knows it best


def rank(
    findings: list[list[Found]],
    snapshot: Snapshot,
    knowledge: Knowledge | None,
    *,
    simultaneous: bool,
    glance: Callable[[], list[int]] | None = None,
) -> list[Ranked]:
    """Best first. `findings` has every move for each tree, in the same order. `glance` is a short search's order."""
    match, _, viewer, _ = snapshot
    tuning = knowledge.tuning if knowledge else None
    by_move = list(zip(*findings, strict=True))
    tallies = [Tally(sum(found.visits for found in group), sum(found.total for found in group)) for group in by_move]
    priors = {found.move: found.prior for found in findings[0]}
    scores = _estimates(tallies, list(priors.values()), match.seats, tuning)
    mixes = _mix(findings, tallies, scores if tuning else None, viewer) if simultaneous else [None] * len(scores)
    judged = (_judge(*each, viewer) for each in zip(by_move, tallies, scores, mixes, strict=True))
    ranking = sorted(judged, key=lambda move: (_place(move), -priors[move.move]))
    if not knowledge:
        return ranking
    if not simultaneous:
        ranking = _demote_idle(_break_tie(ranking, glance) if glance else ranking, snapshot)
    return [move if move.proven else move._replace(win=knowledge.calibration.chance(move.score)) for move in ranking]


def _break_tie(ranking: list[Ranked], glance: Callable[[], list[int]]) -> list[Ranked]:
    """In a decided game a long search's scores differ only by its exploring, and throwing a card away can look best.

    A short one still asks the value, which minds the waste.
    """
    best = ranking[0]
    tied = [move for move in ranking if move.visits and not move.proven and best.score - move.score < TIE]
    if best.proven or max(best.score, 1 - best.score) < DECIDED or not tied[1:]:
        return ranking
    order = glance()
    return _lead_with(min(tied, key=lambda move: order.index(move.move)), ranking)


def _demote_idle(ranking: list[Ranked], snapshot: Snapshot) -> list[Ranked]:
    """An idle move leaves the position as it is, so it is worth no more than the best of the others."""
    useful = next((move for move in ranking if not is_idle(snapshot, move.move)), ranking[0])
    if useful.proven == "loss" or (ranking[0].proven == "win") != (useful.proven == "win"):
        return ranking
    return _lead_with(useful, ranking)


def _lead_with(leader: Ranked, ranking: list[Ranked]) -> list[Ranked]:
    place = ranking.index(leader)
    passed = [move._replace(win=leader.win, score=leader.score) for move in ranking[:place]]
    return [leader, *passed, *ranking[place + 1 :]]


def _estimates(tallies: list[Tally], priors: list[float], seats: int, tuning: Tuning | None) -> list[float]:
    """Each move's mean score. The policy's opinion counts as a few visits, so that a lucky handful cannot lead."""
    visits = sum(tally.visits for tally in tallies)
    overall = sum(tally.total for tally in tallies) / visits if visits else 1 / seats
    if not tuning:
        return [tally.total / tally.visits if tally.visits else overall for tally in tallies]
    slope = tuning.prior_slope * (4 * overall * (1 - overall) + 0.1)  # less is at stake in a game that is decided
    opinions = [max(overall + slope * math.log(prior / max(priors)), 0) for prior in priors]
    return [
        (tally.total + tuning.prior_visits * opinion) / (tally.visits + tuning.prior_visits)
        for tally, opinion in zip(tallies, opinions, strict=True)
    ]


def _judge(group: tuple[Found, ...], tally: Tally, score: float, mix: float | None, viewer: int) -> Ranked:
    if proofs := [found for found in group if found.winners]:
        leading = min(proofs, key=lambda found: found.distance)
        win = (leading.winners >> viewer & 1) / leading.winners.bit_count()
        proven: Proof = "win" if win == 1 else "loss" if win == 0 else "draw"
        return Ranked(leading.move, win, win, tally.visits, proven, mix, leading.distance, group.index(leading))
    leading = max(group, key=lambda found: found.visits)
    length = sum(found.steps for found in group) / max(tally.visits, 1)
    return Ranked(leading.move, score, score, tally.visits, None, mix, length, group.index(leading))


def _place(move: Ranked) -> tuple[float, ...]:
    is_judged = move.visits or move.proven or move.mix
    standing = 0 if move.proven == "win" else 3 if move.proven == "loss" else 1 if is_judged else 2
    # Among moves that score alike, a winner hurries and a loser holds out.
    return standing, -(move.mix or 0), -move.score, move.length if move.score > 0.5 else -move.length


def _mix(findings: list[list[Found]], tallies: list[Tally], estimates: list[float] | None, viewer: int) -> list[float]:
    """A proven win needs no disguise."""
    wins = [found for tree in findings for found in tree if found.winners == 1 << viewer]
    if wins:
        quickest = min(wins, key=lambda found: found.distance)
        return [float(found.move == quickest.move) for found in findings[0]]
    by_move = list(zip(*findings, strict=True))
    return mix_of(
        tallies,
        estimates or [tally.cautious_mean() for tally in tallies],
        [[reply for found in group for reply in found.replies] for group in by_move],
        [sum(found.visits for found in tree) for tree in findings],
    )

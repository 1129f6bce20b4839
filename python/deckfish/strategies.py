"""The ways of choosing a move that bots and the arena share."""

import math
import random
from collections.abc import Callable
from typing import NamedTuple

from deckfish.arguments import DEFAULT_MEMORY
from deckfish.idleness import is_idle
from deckfish.knowledge import Knowledge
from deckfish.positions.sheet import Snapshot
from deckfish.searching import Search


class Strategy(NamedTuple):
    """`kind` is `random`, `greedy`, `engine` or `plain`. The last two search to `time` or `iterations`."""

    kind: str
    time: float | None = None
    iterations: int | None = None
    threads: int = 1
    knowledge: Knowledge | None = None  # in place of the game's own
    slack: float = 0  # a move that gives away this much winning chance is played 1/e times as often as the best


# Iterations, not time, so that a level is the same on every machine.
_LEVELS = ((12, 0.06), (16, 0.04), (24, 0.027), (40, 0.018), (70, 0.012), (150, 0.007), (500, 0), (2_000, 0))
LEVELS = {
    level: Strategy("engine", iterations=iterations, slack=slack)
    for level, (iterations, slack) in enumerate(_LEVELS, 1)
}
WORST_MISTAKE = 0.2  # of winning chance, that slack ever gives away knowingly


def choose(
    strategy: Strategy, snapshot: Snapshot, rng: random.Random, started: Callable[[Search], None] | None = None
) -> int:
    """A legal move's number. Where the best play is a mix, a search draws from it. `started` is handed the search."""
    referee = snapshot.match.referee
    moves = referee.legal_moves(snapshot.record)
    if strategy.kind == "greedy":
        scores = referee.appraise(snapshot.record)
        moves = [move for move, score in zip(moves, scores, strict=True) if score == max(scores)]
    if strategy.kind in ("random", "greedy"):
        return rng.choice(moves)
    search = Search(
        snapshot,
        time=strategy.time,
        iterations=strategy.iterations,
        threads=strategy.threads,
        seed=rng.getrandbits(32),
        plain=strategy.kind == "plain",
        memory=DEFAULT_MEMORY,
        knowledge=strategy.knowledge,
    )
    if started:
        started(search)
    search.run()
    ranking = search.ranking()
    best = ranking[0]
    if best.proven == "win" or not (strategy.slack or best.mix):
        return best.move
    if best.mix and (best.mix < 1 or not strategy.slack):
        return rng.choices(ranking, [each.mix or 0 for each in ranking])[0].move
    plausible = [
        each for each in ranking[1:] if each.visits and not each.proven and best.win - each.win < WORST_MISTAKE
    ]
    odds = [1, *(math.exp((each.win - best.win) / strategy.slack) for each in plausible)]
    chosen = rng.choices([best, *plausible], odds)[0]
    return best.move if chosen is best or is_idle(snapshot, chosen.move) else chosen.move

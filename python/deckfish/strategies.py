"""The ways of choosing a move that bots and the arena share."""

import random
from collections.abc import Callable
from typing import NamedTuple

from deckfish.arguments import DEFAULT_MEMORY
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
    slack: float = 0  # how much winning chance a move may give away and still be played now and then


# Iterations, not time, so that a level is the same on every machine.
LEVELS = {
    level: Strategy("engine", iterations=iterations)
    for level, iterations in enumerate((20, 60, 200, 600, 2_000, 6_000, 20_000, 60_000), 1)
}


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
    if ranking[0].mix is not None:
        return rng.choices(ranking, [each.mix or 0 for each in ranking])[0].move
    return ranking[0].move

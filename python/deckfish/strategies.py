"""The ways of choosing a move that bots and the arena share."""

import math
import random
from collections.abc import Callable
from typing import NamedTuple

from deckfish.arguments import DEFAULT_MEMORY
from deckfish.idleness import is_idle
from deckfish.knowledge import Knowledge
from deckfish.positions.sheet import Snapshot
from deckfish.ranking import Ranked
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
_LEVELS = ((12, 0.075), (16, 0.058), (20, 0.046), (24, 0.036), (32, 0.028), (48, 0.02), (100, 0.011), (500, 0))
LEVELS = {
    level: Strategy("engine", iterations=iterations, slack=slack)
    for level, (iterations, slack) in enumerate(_LEVELS, 1)
}
# Small mistakes add up, so a game of more decisions gets less slack in each.
SLACK_SCALES = {"vanguard": 0.6, "relay": 0.4, "fantasy": 1.25, "eca": 0.6}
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
    search = search_for(strategy, snapshot, rng)
    if started:
        started(search)
    search.run()
    return pick(search.ranking(), snapshot, rng, strategy.slack)


def search_for(strategy: Strategy, snapshot: Snapshot, rng: random.Random) -> Search:
    """One that has not yet run."""
    return Search(
        snapshot,
        time=strategy.time,
        iterations=strategy.iterations,
        threads=strategy.threads,
        seed=rng.getrandbits(32),
        plain=strategy.kind == "plain",
        memory=DEFAULT_MEMORY,
        knowledge=strategy.knowledge,
    )


def pick(ranking: list[Ranked], snapshot: Snapshot, rng: random.Random, slack: float = 0) -> int:
    """The best move, a draw from the mix, or with `slack` perhaps a move that is a little worse."""
    best = ranking[0]
    if best.proven == "win" or not (slack or best.mix):
        return best.move
    if best.mix and (best.mix < 1 or not slack):
        return rng.choices(ranking, [each.mix or 0 for each in ranking])[0].move
    slack *= SLACK_SCALES.get(snapshot.match.rules.id, 1)
    plausible = [
        each for each in ranking[1:] if each.visits and not each.proven and best.score - each.score < WORST_MISTAKE
    ]
    odds = [1, *(math.exp((each.score - best.score) / slack) for each in plausible)]
    chosen = rng.choices([best, *plausible], odds)[0]
    return best.move if chosen is best or is_idle(snapshot, chosen.move) else chosen.move

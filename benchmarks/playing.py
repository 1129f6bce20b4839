"""Whole games between bots."""

import random
from concurrent.futures import ProcessPoolExecutor

from benchmarks.measures import wilson_interval
from deckfish.strategies import Strategy, choose


class Searcher:
    """A bot that searches so many iterations. It skips rebuilding each position, which would take longer."""

    def __init__(self, iterations, seed):
        self.strategy, self.rng = Strategy("engine", iterations=iterations), random.Random(seed)

    def choose(self, position):
        return position._snapshot.match.move(choose(self.strategy, position._snapshot, self.rng))


def play_to_the_end(state, bots):
    """`bots` has one for each seat."""
    while not state.is_over:
        state.play(bots[state.to_move].choose(state.view(state.to_move)))
    return state


def on_all_cores(benchmark, work, jobs):
    with ProcessPoolExecutor() as pool:
        return benchmark.pedantic(lambda: list(pool.map(work, jobs)), rounds=1)


def score_of(pairs):
    """The mean of the pairs' scores. A pair of games on one deal is one sample of the interval."""
    score = sum(pairs) / len(pairs)
    low, high = wilson_interval(score, len(pairs))
    return f"{score:.1%} of {2 * len(pairs)} games (95% interval {low:.1%} to {high:.1%})"

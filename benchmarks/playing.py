"""For benchmarks that look inside games. Those that need only the scores use the arena."""

import random
from concurrent.futures import ProcessPoolExecutor

from deckfish.arguments import available_cores
from deckfish.strategies import Strategy, choose


class Searcher:
    """A bot that searches so many iterations. It skips rebuilding each position, which would take longer."""

    def __init__(self, iterations, seed):
        self.strategy, self.rng = Strategy("engine", iterations=iterations), random.Random(seed)

    def choose(self, position):
        return position._snapshot.match.move(choose(self.strategy, position._snapshot, self.rng))


def on_all_cores(benchmark, work, jobs):
    with ProcessPoolExecutor(available_cores()) as pool:
        return benchmark.pedantic(lambda: list(pool.map(work, jobs)), rounds=1)

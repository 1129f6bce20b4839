"""A change that the search does not make: spending the root's budget by sequential halving, in place of PUCT."""

import math

import pytest

import deckfish
from benchmarks.test_strength import COUNTED, score
from deckfish.arena.bout import Player
from deckfish.arguments import DEFAULT_MEMORY
from deckfish.searching import Search
from deckfish.strategies import pick


class HalvingSearch(Search):
    """Each round gives the moves that are left equal visits, and keeps the better half."""

    dropped = frozenset()

    def _work(self, index, report):
        tree, quota = self.trees[index], self.quotas[index]
        if tree.simultaneous:
            super()._work(index, report)
            return
        left = self.ranking()
        for rounds in range(math.ceil(math.log2(len(left))), 0, -1):
            visits = max(round((quota - tree.iterations) / (rounds * len(left))), 1)
            for each in left:
                tree.keep_to(each.move)
                tree.run(min(tree.iterations + visits, quota), math.inf)
            left = self.ranking()
            self.dropped |= {each.move for each in left[math.ceil(len(left) / 2) :]}
            left = self.ranking()

    def ranking(self):
        return [each for each in super().ranking() if each.move not in self.dropped]


def choose_by_halving(strategy, snapshot, rng):
    limits = {"time": None, "iterations": strategy.iterations, "threads": 1, "memory": DEFAULT_MEMORY}
    search = HalvingSearch(snapshot, seed=rng.getrandbits(64), plain=False, **limits)
    search.run()
    return pick(search.ranking(), snapshot, rng)


@pytest.mark.parametrize("game", deckfish.games())
def test_halving(game, report):
    report(f"{game} halving", score("halving", game, (Player(COUNTED, choose_by_halving), COUNTED)))

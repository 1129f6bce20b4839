"""Whether always burning the movement card is best in E.C.A.: a search against itself made to burn always.

`BALANCE_PAIRS` and `BALANCE_ITERATIONS` make a quicker run.
"""

from itertools import cycle, permutations
from statistics import mean

import deckfish
from benchmarks.playing import Searcher, on_all_cores, play_to_the_end, score_of
from benchmarks.test_balance import ITERATIONS, PAIRS

BURN = "burn the movement card"


class Burner(Searcher):
    def choose(self, position):
        return BURN if BURN in position.legal_moves else super().choose(position)


def play_pair(job):
    """The free player's mean score on one deal, from each seat."""
    seed, decks = job
    scores = []
    for free in (0, 1):
        bots = [(Searcher if seat == free else Burner)(ITERATIONS, 2 * seed + seat) for seat in (0, 1)]
        scores.append(play_to_the_end(deckfish.new_game("eca", decks, seed=seed), bots).scores[free])
    return mean(scores)


def test_free_choice_against_always_burning(benchmark, report):
    pairs = on_all_cores(benchmark, play_pair, zip(range(PAIRS), cycle(permutations(deckfish.decks("eca"), 2))))
    report(f"eca free choice against always burning, {ITERATIONS} iterations", score_of(pairs))

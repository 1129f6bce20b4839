"""The baseline: OpenSpiel's Connect Four, played at random entirely in C++."""

import random
from functools import cache

import pyspiel

from benchmarks.measures import rate

GAME = pyspiel.load_game("connect_four")
ROLLOUTS = 30_000
LENGTH_SAMPLES = 20_000


@cache
def steps_per_playout():
    """The C++ rollouts do not count their steps, so the mean is taken here. Forced moves count too."""
    rng, steps = random.Random(1), 0
    for _ in range(LENGTH_SAMPLES):
        state = GAME.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            steps += 1
    return steps / LENGTH_SAMPLES


def steps_per_second():
    """A search of one simulation is one call of the evaluator, which plays all the rollouts from the empty board."""
    evaluator = pyspiel.RandomRolloutEvaluator(ROLLOUTS, 1)
    bot = pyspiel.MCTSBot(GAME, evaluator, 2.0, 1, 100, False, 1, False)
    steps = ROLLOUTS * steps_per_playout()

    def play():
        assert bot.mcts_search(GAME.new_initial_state()).explore_count == 1
        return steps

    return rate(play)

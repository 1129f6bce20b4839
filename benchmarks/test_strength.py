"""The search against random play, on paired deals with the seats swapped."""

import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import pytest

import deckfish
from benchmarks.measures import wilson_interval

PAIRS = 100
LEVEL = 5  # 2,000 iterations a move


def pair_score(game, seed):
    """The search's mean score over one deal, played from each seat."""
    decks = random.Random(seed).choices(deckfish.decks(game), k=2)
    total = 0
    for seat in (0, 1):
        state = deckfish.new_game(game, decks, seed=seed)
        bots = {seat: deckfish.Bot(LEVEL, seed), 1 - seat: deckfish.Bot("random", seed)}
        while not state.is_over:
            state.play(bots[state.to_move].choose(state.view(state.to_move)))
        total += state.scores[seat]
    return total / 2


@pytest.mark.parametrize("game", deckfish.games())
def test_against_random_play(game, benchmark, report):
    with ProcessPoolExecutor() as pool:
        scores = benchmark.pedantic(lambda: list(pool.map(partial(pair_score, game), range(PAIRS))), rounds=1)
    score = sum(scores) / PAIRS
    low, high = wilson_interval(score, PAIRS)
    report(f"{game} against random", f"{score:.1%} of {2 * PAIRS} games (95% interval {low:.1%} to {high:.1%})")

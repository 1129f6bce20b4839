"""The search against random play, on paired deals with the seats swapped."""

import random
from functools import partial

import pytest

import deckfish
from benchmarks.playing import on_all_cores, play_to_the_end, score_of

PAIRS = 100
LEVEL = 5  # 2,000 iterations a move


def pair_score(game, seed):
    """The search's mean score over one deal, played from each seat."""
    decks = random.Random(seed).choices(deckfish.decks(game), k=2)
    total = 0
    for seat in (0, 1):
        bots = {seat: deckfish.Bot(LEVEL, seed), 1 - seat: deckfish.Bot("random", seed)}
        total += play_to_the_end(deckfish.new_game(game, decks, seed=seed), bots).scores[seat]
    return total / 2


@pytest.mark.parametrize("game", deckfish.games())
def test_against_random_play(game, benchmark, report):
    report(f"{game} against random", score_of(on_all_cores(benchmark, partial(pair_score, game), range(PAIRS))))

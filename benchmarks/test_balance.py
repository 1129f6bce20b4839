"""The decks that we designed, in search-against-search play: each deal is played twice, with the decks swapped.

`BALANCE_PAIRS` and `BALANCE_ITERATIONS` make a quicker run, for trying out a change to the cards.
"""

import importlib
import os
from functools import partial
from itertools import combinations, cycle
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import pytest

import deckfish
from benchmarks.playing import Searcher, on_all_cores
from deckfish.arena.statistics import Tally

GAMES = sorted(path.stem for path in Path(__file__).parent.glob("endings/*.py"))
PAIRS = int(os.environ.get("BALANCE_PAIRS", 300))
ITERATIONS = int(os.environ.get("BALANCE_ITERATIONS", 100))


class Result(NamedTuple):
    scores: dict  # by deck
    first_seat: float
    starter: float  # the score of whoever made the first decision
    turns: int
    by_limit: bool


def play(game, decks, seed):
    state = deckfish.new_game(game, decks, seed=seed)
    starter = state.to_move
    bots = [Searcher(ITERATIONS, 2 * seed + seat) for seat in (0, 1)]
    while not state.is_over:
        state.play(bots[state.to_move].choose(state.view(state.to_move)))
    scores = state.scores
    by_limit = importlib.import_module(f"benchmarks.endings.{game}").ended_by_limit(state)
    return Result(dict(zip(decks, scores, strict=True)), scores[0], scores[starter], state.turn, by_limit)


def play_pair(game, job):
    seed, decks = job
    return play(game, decks, seed), play(game, decks[::-1], seed)


def score_of(pairs):
    return str(sum((Tally().plus(*pair) for pair in pairs), Tally()))


@pytest.mark.parametrize("game", GAMES)
def test_balance(game, benchmark, report):
    decks = deckfish.decks(game)
    pairs = on_all_cores(benchmark, partial(play_pair, game), zip(range(PAIRS), cycle(combinations(decks, 2))))
    for deck in decks:
        played = [[each.scores[deck] for each in pair] for pair in pairs if deck in pair[0].scores]
        report(f"{game} {deck}", score_of(played))
    report(f"{game} first seat", score_of([[each.first_seat for each in pair] for pair in pairs]))
    report(f"{game} first to decide", score_of([[each.starter for each in pair] for pair in pairs]))
    report(f"{game} ended by a limit", score_of([[each.by_limit for each in pair] for pair in pairs]))
    report(
        f"{game} length", f"{mean(each.turns for pair in pairs for each in pair):.1f} turns at {ITERATIONS} iterations"
    )

"""The engine against OpenSpiel's ISMCTS bot, which plays through the adapter, at equal time a move.

DECKFISH_ISMCTS_SECONDS sets the time a move, and DECKFISH_ISMCTS_GAMES the games for each format.
"""

import os
import random
import statistics
import time
from functools import cache, partial

import numpy as np
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import deckfish
from benchmarks.playing import on_all_cores
from deckfish.adapters.openspiel import load_game
from deckfish.arena.running import pair_count
from deckfish.arena.statistics import Tally

SECONDS = float(os.environ.get("DECKFISH_ISMCTS_SECONDS", "0.05"))
GAMES = int(os.environ.get("DECKFISH_ISMCTS_GAMES", "40"))
EXPLORATION = 2.0  # for returns from -1 to 1


class OutOfTime(Exception):
    pass


class TimedBot(ismcts.ISMCTSBot):
    """OpenSpiel's bot counts simulations. This one stops after the first that ends past its time."""

    def __init__(self, game, seed):
        rng = np.random.RandomState(seed)
        super().__init__(game, mcts.RandomRolloutEvaluator(1, rng), EXPLORATION, 10**9, random_state=rng)
        self.efforts = []  # each move's simulations and seconds

    def sample_root_state(self, state):
        if self._root_node.total_visits > 0 and time.monotonic() > self.deadline:
            raise OutOfTime
        return super().sample_root_state(state)

    def run_search(self, state):
        self.deadline = time.monotonic() + SECONDS
        try:
            return super().run_search(state)
        except OutOfTime:
            self.efforts.append((self._root_node.total_visits, time.monotonic() - self.deadline + SECONDS))
            return self.get_final_policy(state, self._root_node)


@cache
def game_with(game, decks):
    return load_game(game, decks)


def play(game, decks, seed, engine_seat):
    """The engine's score, and the effort of each of the other's moves."""
    state = game_with(game, decks).new_initial_state()
    luck, rival = random.Random(seed), TimedBot(state.get_game(), seed)
    while not state.is_terminal():
        if state.is_chance_node():
            action = luck.choices(*zip(*state.chance_outcomes(), strict=True))[0]
        elif state.current_player() == engine_seat:
            action = state.action_of(deckfish.analyze(state.view(engine_seat), time=SECONDS, threads=1).best)
        else:
            action = rival.step(state)
        state.apply_action(action)
    return (state.returns()[engine_seat] + 1) / 2, rival.efforts


def play_pair(game, seed):
    """Both games have the same decks, opening hands and stream of luck."""
    decks = tuple(random.Random(seed).choices(deckfish.decks(game), k=2))
    return [play(game, decks, seed, seat) for seat in (0, 1)]


@pytest.mark.parametrize("game", deckfish.games())
def test_against_ismcts(game, benchmark, report):
    tally, efforts = Tally(), []
    for (first, some), (second, more) in on_all_cores(benchmark, partial(play_pair, game), range(pair_count(GAMES))):
        tally, efforts = tally.plus(first, second), efforts + some + more
    simulations, seconds = map(statistics.mean, zip(*efforts, strict=True))
    effort = f"ISMCTS took {seconds:.3f} s a move, for {simulations:.1f} simulations"
    report(f"{game} against OpenSpiel's ISMCTS, {SECONDS:g} s a move", f"{tally}; {effort}")

"""Connect Four through the general search, against OpenSpiel's C++.

`CONNECT4_POSITIONS` names a file of solved positions, one a line: the columns played, and a score that is above 0 if
the player to move wins.
"""

import os
from pathlib import Path

import pyspiel
import pytest

import deckfish
from benchmarks import peer
from benchmarks.measures import medians_of, rate, side_by_side

SIMULATIONS = 100_000
PERFT_DEPTH = 7  # the first at which a column can be full
PROOF_ITERATIONS = 200_000


def test_simulations(benchmark, report_ratio):
    position = deckfish.new_game("connect4").view(0)

    def ours():
        return deckfish.analyze(position, iterations=SIMULATIONS, threads=1, plain=True).iterations

    def theirs():
        bot = pyspiel.MCTSBot(peer.GAME, pyspiel.RandomRolloutEvaluator(1, 1), 2.0, SIMULATIONS, 1000, False, 1, False)
        return bot.mcts_search(peer.GAME.new_initial_state()).explore_count

    pairs = side_by_side(benchmark, lambda: rate(ours), lambda: rate(theirs))
    speed, baseline = medians_of(pairs)
    title = "Simulations a second, against OpenSpiel's MCTSBot"
    report_ratio(title, "connect4", pairs, f"{speed:,.0f} against {baseline:,.0f}")


def test_perft_matches(report):
    def lines(state, depth):
        moves = state.legal_actions()
        return len(moves) if depth == 1 else sum(lines(state.child(move), depth - 1) for move in moves)

    state = deckfish.new_game("connect4")
    ours = state._match.referee.perft(state._record, state._dealer, PERFT_DEPTH + 1)
    assert ours == lines(peer.GAME.new_initial_state(), PERFT_DEPTH + 1)
    report("connect4 perft", f"{ours:,} at depth {PERFT_DEPTH + 1}, as OpenSpiel")


@pytest.mark.skipif("CONNECT4_POSITIONS" not in os.environ, reason="needs a file of solved positions")
def test_end_games_are_proven(report):
    lines = Path(os.environ["CONNECT4_POSITIONS"]).read_text(encoding="utf-8").split("\n")
    right = []
    for columns, score in (line.split() for line in lines if line):
        state = deckfish.new_game("connect4")
        for column in columns:
            state.play(column)
        best = deckfish.analyze(state.view(state.to_move), iterations=PROOF_ITERATIONS, seed=1).moves[0]
        right.append(best.proven == ("win" if int(score) > 0 else "loss" if int(score) < 0 else "draw"))
    report("connect4 end-games proven", f"{sum(right)} of {len(right)}")

"""The solver on the final turns of engine games, with the defender's hand shown.

`SOLVING_GAMES` sets the size of a run.
"""

import os
import random
import statistics
from functools import cache, partial

import pytest

import deckfish
from benchmarks.playing import Searcher, on_all_cores
from deckfish.searching import DEFAULT_SECONDS
from deckfish.solving.solve import ENDLESS, forced_wins, solver_of
from tests.final_turns import final_turn, is_own_turn, with_hands_shown
from tests.helpers import position_of

GAMES = int(os.environ.get("SOLVING_GAMES", 40))
SEEDS = range(1000, 1000 + GAMES)  # the solver was profiled on lower ones
ITERATIONS = 50  # a move, in the games
PATIENCE = 1  # seconds, to find the forced wins that `analyze` is then asked for
SETTLING = 30  # seconds
FIGHTING = ("attack", "battle")


def positions_of_game(game, seed):
    """Every choice of the winner in the last turn."""
    state = deckfish.new_game(game, random.Random(seed).choices(deckfish.decks(game), k=2), seed=seed)
    turn = final_turn(state, [Searcher(ITERATIONS, seed)] * 2)
    return [
        position_of(with_hands_shown(each)) for each in turn if is_own_turn(each) and state.scores[each.to_move] == 1
    ]


@cache
def final_turns(game):
    return [turn for turn in map(partial(positions_of_game, game), SEEDS) if turn]


def solve_turn(turn):
    return [(position._document["phase"], deckfish.solve(position, time=DEFAULT_SECONDS)) for position in turn]


def exact_share(solutions):
    exact = [each for each in solutions if each.exact and each.seconds <= DEFAULT_SECONDS]
    median = statistics.median(each.seconds for each in solutions)
    return f"{len(exact) / len(solutions):.1%} of {len(solutions)} exact; median {median * 1e3:.0f} ms"


@pytest.mark.parametrize("game", deckfish.games())
def test_exact_in_the_time_of_a_hint(game, benchmark, report):
    turns = on_all_cores(benchmark, solve_turn, final_turns(game))
    report(f"{game} final turns, every choice", exact_share([solution for turn in turns for _, solution in turn]))
    report(f"{game} final turns, first choice", exact_share([turn[0][1] for turn in turns]))
    fights = [[solution for phase, solution in turn if phase in FIGHTING] for turn in turns]
    for phase in sorted({phase for turn in turns for phase, _ in turn}):
        solutions = [solution for turn in turns for each, solution in turn if each == phase]
        report(f"{game} final turns, {phase} phase", exact_share(solutions))
    if any(fights):
        report(f"{game} final turns, first attack", exact_share([fight[0] for fight in fights if fight]))


def winning_moves(position, seconds):
    snapshot = position._canonical
    return [snapshot.match.move(move) for move in forced_wins(solver_of(snapshot, 2**28), seconds, ENDLESS)]


def first_telling_choice(turn):
    """The first choice at which some moves are found to force a win and others are not, with those wins."""
    for position in turn:
        wins = winning_moves(position, PATIENCE)
        if 0 < len(wins) < len(position.legal_moves):
            return position, wins
    return None


def hint_wins(position, known_wins):
    """The short solve may not have come to the hint's move, so a long one settles it. Unproven is a miss."""
    best = deckfish.analyze(position).best
    return best in known_wins or best in winning_moves(position, SETTLING)


@pytest.mark.parametrize("game", ["buddyfight", "vanguard"])
def test_a_hint_plays_the_forced_win(game, benchmark, report):
    choices = filter(None, on_all_cores(benchmark, first_telling_choice, final_turns(game)))
    found = [hint_wins(*choice) for choice in choices]
    report(f"{game} forced wins played", f"{sum(found)} of {len(found)}")

"""Whether always burning the movement card is best in E.C.A.: a search against itself made to burn always.

`BALANCE_PAIRS` and `BALANCE_ITERATIONS` make a quicker run.
"""

import deckfish
from benchmarks.test_balance import ITERATIONS, PAIRS
from deckfish.arena.bout import Player
from deckfish.arena.duel import duel
from deckfish.strategies import Strategy, choose

BURN = "burn the movement card"
SEARCH = Strategy("engine", iterations=ITERATIONS)


def always_burn(strategy, snapshot, rng):
    match = snapshot.match
    burns = [move for move in match.referee.legal_moves(snapshot.record) if match.move(move) == BURN]
    return burns[0] if burns else choose(strategy, snapshot, rng)


def test_free_choice_against_always_burning(report):
    result = duel("eca", SEARCH, Player(SEARCH, always_burn), games=2 * PAIRS, seed=1, decks=deckfish.decks("eca"))
    report(f"eca free choice against always burning, {ITERATIONS} iterations", str(result.tally))

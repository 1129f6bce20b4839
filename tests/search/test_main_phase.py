"""The solver keeps Vanguard's main phase to one order, and scouts it. `SKETCH_CASES` makes a longer run."""

import contextlib
import os
import random

import pytest

import deckfish
from tests.search.backup import Backup
from tests.search.bounds import bounds_by_move, is_exact, overlap
from tests.search.brute_force import TooLarge
from tests.search.random_fields import random_main_phase

CASES = int(os.environ.get("SKETCH_CASES", 40))
FIRST = int(os.environ.get("SKETCH_FIRST", 0))
STEPS = int(os.environ.get("SKETCH_STEPS", 2000))


def check_orders(position, label):
    """Compare with every order of the moves. Return whether both were exact, and short of sure."""
    backup = Backup(position)
    backup.steps_left = STEPS
    with contextlib.suppress(TooLarge):
        played = {move: backup.after(backup.start, move, ()) for move in backup.referee.legal_moves(backup.start)}
        solved, solution = bounds_by_move(position, True, 100 * STEPS), deckfish.solve(position, time=1)
        best = tuple(map(max, zip(*played.values(), strict=True)))
        assert all(overlap(solved[move], played[move]) for move in played), (label, solved, played)
        assert overlap((solution.low, solution.high), best), (label, solution, best)
        chosen = next(move for move in played if position._canonical.match.move(move) == solution.best)
        assert overlap((solution.low, 1), played[chosen]), (label, solution, played)
        return solution.exact and is_exact(best) and 0 < best[0] < 1
    return False


@pytest.mark.sanitize
def test_one_order_of_a_main_phase_is_as_good_as_all():
    seeds = range(FIRST, FIRST + CASES)
    compared = sum(check_orders(random_main_phase(random.Random(seed), 2), f"seed {seed}") for seed in seeds)
    assert compared >= CASES / 5

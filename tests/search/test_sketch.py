"""Vanguard's sketch of a battle phase, against the game itself. `SKETCH_CASES` makes a longer run."""

import contextlib
import os
import random

import pytest

from deckfish.solving.solve import solver_of
from tests.search.bounds import TOLERANCE, bounds_by_move, is_exact, overlap
from tests.search.brute_force import BruteForce, TooLarge
from tests.search.random_fields import random_field

CASES = int(os.environ.get("SKETCH_CASES", 40))
FIRST = int(os.environ.get("SKETCH_FIRST", 0))
SEEDS = range(FIRST, FIRST + CASES)
STEPS = int(os.environ.get("SKETCH_STEPS", 2000))
FIELDS = int(os.environ.get("SKETCH_FIELDS", 12))


class Backup:
    """Plays every legal move by the rules alone, as far as the next states that have a sketch.

    If each sketch agrees with the sketches that follow it, then all are right, however large the turn.
    """

    def __init__(self, position):
        snapshot = position._canonical
        self.referee, self.start, self.viewer = snapshot.match.referee, snapshot.record, snapshot.viewer
        self.rules = solver_of(snapshot, 2**20, to_knockout=True, shortcuts=False)
        self.sketcher = solver_of(snapshot, 2**24, to_knockout=True)
        self.known, self.steps_left = {}, 0

    def sketched(self, state, *window):
        return self.sketcher.reckon(state, 10 * STEPS, *window)

    def played(self, state):
        choose = max if self.referee.status(state)[0] == self.viewer else min
        lows, highs = zip(*(self.after(state, move, ()) for move in self.referee.legal_moves(state)), strict=True)
        return choose(lows), choose(highs)

    def after(self, state, move, past):
        self.steps_left -= 1
        if self.steps_left < 0:
            raise TooLarge
        result = self.rules.play(state, move, past)
        if isinstance(result, tuple):
            parts = [(share, self.after(state, move, (*past, outcome))) for outcome, share in result[1].items()]
            return tuple(sum(share * bounds[end] for share, bounds in parts) for end in (0, 1))
        if not isinstance(result, bytes):
            return (0, 1) if result is None else (result, result)
        if result not in self.known:
            self.known[result] = self.sketched(result) or self.played(result)
        return self.known[result]

    def walk(self, rng):
        """The decisions of one random way through the turn. It seldom passes, which would cut it short."""
        state = self.start
        while isinstance(state, bytes):
            yield state
            moves, past = self.referee.legal_moves(state), ()
            attacking = self.referee.status(state)[0] == self.viewer
            move = rng.choice(moves[:-1] if attacking and rng.random() < 0.8 and moves[:-1] else moves)
            while isinstance(result := self.rules.play(state, move, past), tuple):
                past += (rng.choice(list(result[1])),)
            state = result


def check_walk(position, rng, label):
    """Return how many exact values were compared."""
    backup, compared = Backup(position), 0
    for step, state in enumerate(backup.walk(rng)):
        rough = [backup.sketcher.reckon(state, 1), backup.sketched(state, *sorted([rng.random(), rng.random()]))]
        backup.steps_left = STEPS
        if bounds := backup.sketched(state):
            with contextlib.suppress(TooLarge):
                played = backup.played(state)
                assert all(overlap(each, played) for each in [bounds, *rough]), (label, step, bounds, rough, played)
                compared += is_exact(bounds) and is_exact(played) and 0 < bounds[0] < 1
    return compared


@pytest.mark.sanitize
def test_each_sketch_agrees_with_those_that_follow_it():
    compared = 0
    for seed in SEEDS:
        rng = random.Random(seed)
        compared += check_walk(random_field(rng), rng, f"seed {seed}")
    assert compared >= CASES / 2


def check_fields(position, rng, label):
    """Return how many of the fields that a main phase can end in were ruled out by a better one."""
    backup = Backup(position)
    states = {next((each for each in backup.walk(rng) if backup.sketched(each)), None) for _ in range(FIELDS)} - {None}
    fields = sorted((Backup(position).sketched(state), state) for state in states)
    rising, falling = Backup(position), Backup(position)
    for (low, _), state in fields:
        assert rising.sketched(state, low - 2 * TOLERANCE, 1)[1] >= low - TOLERANCE, label
    best = falling.sketched(fields[-1][1])[1] if fields else 0
    return sum(high < falling.sketched(state, best, 1)[1] == best < 1 for (_, high), state in fields)


def test_a_field_is_only_outdone_by_one_that_is_as_good():
    outdone = 0
    for seed in SEEDS:
        rng = random.Random(seed)
        outdone += check_fields(random_field(rng, "main"), rng, f"seed {seed}")
    assert outdone > 0


def check_solve(position, label):
    """Return whether both were exact."""
    quick, plain = (bounds_by_move(position, shortcuts, 10 * STEPS) for shortcuts in (True, False))
    assert all(overlap(quick[move], plain[move]) for move in plain), (label, quick, plain)
    return all(map(is_exact, [*quick.values(), *plain.values()]))


@pytest.mark.sanitize
@pytest.mark.parametrize("phase", ["main", "battle"])
def test_a_solve_agrees_with_one_without_shortcuts(phase):
    exact = sum(check_solve(random_field(random.Random(seed), phase, 0.3), f"seed {seed}") for seed in SEEDS)
    assert exact >= CASES / 8


def test_a_sketch_agrees_with_brute_force():
    compared = 0
    for seed in SEEDS:
        position = random_field(random.Random(seed), crowd=0.1)
        if bounds := Backup(position).sketched(position._canonical.record):
            with contextlib.suppress(TooLarge):
                value = float(max(BruteForce(position, STEPS).by_move().values()))
                assert overlap(bounds, (value, value)), f"seed {seed}"
                compared += is_exact(bounds)
    assert compared >= CASES / 10

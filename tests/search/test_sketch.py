"""Vanguard's sketch of a battle phase, against the game itself. `SKETCH_CASES` makes a longer run."""

import contextlib
import os
import random

import pytest

import deckfish
from tests.fastcore.vanguard.table import typed
from tests.search.backup import Backup
from tests.search.blind_force import BlindForce
from tests.search.bounds import TOLERANCE, bounds_by_move, is_exact, overlap
from tests.search.brute_force import BruteForce, TooLarge
from tests.search.random_fields import random_field

CASES = int(os.environ.get("SKETCH_CASES", 40))
FIRST = int(os.environ.get("SKETCH_FIRST", 0))
SEEDS = range(FIRST, FIRST + CASES)
STEPS = int(os.environ.get("SKETCH_STEPS", 2000))
FIELDS = int(os.environ.get("SKETCH_FIELDS", 12))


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
                for move in backup.referee.legal_moves(state):
                    if bounds := backup.sketcher.reckon(state, STEPS, move=move):
                        assert overlap(bounds, backup.after(state, move, ())), (label, step, move)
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


@pytest.mark.parametrize(
    ("strong", "rival"),
    [
        ("King", {"vanguard": "Squire", "damage": ["Blank"] * 4, "unseen": {"Rock": 2, "Heal Kid": 2}}),
        ("Knight", {"vanguard": "Knight", "damage": ["Blank"] * 4, "unseen": {"Wall": 3, "Heal Kid": 4}}),
        ("Knight", {"vanguard": "Squire", "damage": ["Blank"] * 3, "hand": ["Rock"], "unseen": {"Page": 3, "Rock": 4}}),
    ],
)
def test_a_sketch_does_not_look_at_a_drawn_card(strong, rival):
    me = {"vanguard": "Knight", "back_center": "Squire", "front_right": "King", "unseen": {"Blank": 8, "Stand Kid": 3}}
    me["front_left"] = {"card": strong, "this_turn": {"power": 10000}}
    position = typed(me, rival | {"unseen": rival["unseen"] | {"Draw Kid": 3}}, phase="battle")
    sketcher, start = Backup(position).sketcher, position._canonical.record
    sighted = sketcher.reckon(start, 100 * STEPS)[0]
    _, high, blind = sketcher.reckon(start, 100 * STEPS, blindly=True)
    best, solution = BlindForce(position, 50 * STEPS).value(), deckfish.solve(position)
    assert 0 < blind <= best + TOLERANCE < sighted
    assert best - TOLERANCE <= high <= sighted
    assert solution.low - TOLERANCE <= best <= solution.high + TOLERANCE

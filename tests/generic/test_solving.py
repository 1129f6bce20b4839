"""`solve` against brute force, on the last turns of seeded games with their decks cut down."""

import contextlib
import os
import random
from functools import cache
from typing import NamedTuple

import pytest

import deckfish
from deckfish._native.solver import Solver
from tests.final_turns import final_turn, is_own_turn, with_hands_shown
from tests.helpers import SANITIZED, position_of, random_decks
from tests.search.brute_force import BruteForce, TooLarge

CASES = int(os.environ.get("SOLVER_CASES", 6 if SANITIZED else 30))
MOST_STEPS = int(os.environ.get("SOLVER_STEPS", 1500))
DEEP_GAMES = int(os.environ.get("SOLVER_DEEP_GAMES", 4))
DEEP_STEPS = int(os.environ.get("SOLVER_DEEP_STEPS", 40_000))
KINDS = 4  # left in each deck
TOLERANCE = 1e-9


class Case(NamedTuple):
    position: deckfish.Position
    surviving: bool
    values: dict  # by move, with every card in sight after it
    label: str

    @property
    def value(self):
        return float(max(self.values.values()))


def cut_down(document, rng):
    for zones in document["players"].values():
        kept = rng.sample(sorted(zones["unseen"]), min(KINDS, len(zones["unseen"])))
        zones["unseen"] = {name: rng.randint(2, 4) for name in kept}
    return document


def cases_of_game(game, seed):
    """From the end of the last turn backwards, for as long as brute force can cope."""
    rng = random.Random(seed)
    state = deckfish.new_game(game, random_decks(game, rng)[:2], seed=seed)
    found = []
    for step, each in reversed(list(enumerate(final_turn(state, [deckfish.Bot("greedy", seed)] * 2)))):
        document = with_hands_shown(each) if seed % 3 else each.view(each.to_move)._document
        try:
            position = position_of(cut_down(document, rng))
            values = BruteForce(position, MOST_STEPS, surviving=not is_own_turn(each)).by_move()
        except deckfish.DeckfishError:  # the cut took a card that the position needs
            continue
        except TooLarge:
            break
        found.append(Case(position, not is_own_turn(each), values, f"seed {seed}, step {step}"))
    return found[-3:]


@cache
def cases(game):
    found = []
    for seed in range(10 * CASES):
        found += cases_of_game(game, seed) if len(found) < CASES else []
    assert len(found) >= CASES
    return found


@pytest.mark.sanitize
def test_solve_agrees_with_brute_force(game):
    """Sight can only help, so the two must agree wherever the bounds meet."""
    exact = 0
    for case in cases(game):
        solution = deckfish.solve(case.position, time=600)
        for bounds in solution.survival or [solution]:
            value = float(case.values[bounds.move]) if case.surviving else case.value
            assert bounds.low - TOLERANCE <= value <= bounds.high + TOLERANCE, case.label
        assert case.surviving or case.values[solution.best] >= solution.low - TOLERANCE, case.label
        exact += all(bounds.low == bounds.high for bounds in solution.survival or [solution])
    assert exact >= 0.7 * len(cases(game))
    assert len({case.value for case in cases(game)}) > 1 or SANITIZED


@pytest.mark.sanitize
def test_the_bounds_of_an_interrupted_solve_hold_the_value(game):
    apart = 0
    for case in cases(game):
        match, record, viewer, _ = case.position._canonical
        for steps in (1, 2, 5, 11, 23, 47, 101, 307, 1009):
            goal = {"surviving": case.surviving, "to_knockout": True}
            solver = Solver(match.rules.capsule, match.tables, record, viewer, 2**18, **goal)
            solver.run(600, steps, every_move=case.surviving)
            assert solver.high >= case.value - TOLERANCE, f"{case.label}, {steps} steps"
            for move, low, high, *_ in solver.verdicts():
                assert low - TOLERANCE <= case.values[match.move(move)] <= high + TOLERANCE, f"{case.label}, {steps}"
            apart += solver.high > max(low for _, low, *_ in solver.verdicts())
    assert apart > len(cases(game)) / 2


def test_a_move_is_proven_only_if_brute_force_says_that_it_always_wins(game):
    for case in cases(game):
        if not case.surviving and deckfish.solve(case.position, time=600).low == 1 and game != "relay":
            best = deckfish.analyze(case.position, iterations=2000, threads=1, seed=1).moves[0]
            assert (best.proven, case.values[best.move]) == ("win", 1), case.label


def bounds_by_move(position, surviving, shortcuts):
    match, record, viewer, _ = position._snapshot
    goal = {"surviving": surviving, "to_knockout": True, "shortcuts": shortcuts}
    solver = Solver(match.rules.capsule, match.tables, record, viewer, 2**26, **goal)
    solver.run(600, DEEP_STEPS, every_move=True)
    return {match.move(move): (low, high) for move, low, high, *_ in solver.verdicts()}


def test_a_game_s_shortcuts_change_no_value_in_positions_too_large_for_brute_force(game):
    compared = 0
    for seed in range(DEEP_GAMES):
        rng = random.Random(seed)
        state = deckfish.new_game(game, random_decks(game, rng)[:2], seed=seed)
        for each in reversed(final_turn(state, [deckfish.Bot("greedy", seed)] * 2)):
            document = with_hands_shown(each)
            with contextlib.suppress(deckfish.DeckfishError):
                position = position_of(cut_down(document, rng) if seed % 2 else document)
                quick, plain = (bounds_by_move(position, not is_own_turn(each), flag) for flag in (True, False))
                for move, (low, high) in plain.items():
                    assert max(low, quick[move][0]) <= min(high, quick[move][1]) + TOLERANCE, f"seed {seed}, {move}"
                if all(high - low > 0.5 for low, high in plain.values()):
                    break
                compared += 1
    assert compared >= DEEP_GAMES

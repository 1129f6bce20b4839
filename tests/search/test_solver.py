"""The solver on staged positions, whose values are worked out by hand."""

import os
import signal
import threading
from math import comb

import pytest

import deckfish
from deckfish._native.solver import Solver
from tests.helpers import ROOT
from tests.search.staging import staged

# Each stops one of the two finishers below, and costs nothing.
HIGH_GUARD = {"name": "High Guard", "type": "spell", "keywords": ["Counter"]}
HIGH_GUARD["do"] = [{"nullify": {"target": 1, "name": "High Blow"}}]
LOW_GUARD = HIGH_GUARD | {"name": "Low Guard", "do": [{"nullify": {"target": 1, "name": "Low Blow"}}]}
BLOWS = [
    {"name": f"{height} Blow", "type": "spell", "cost": [{"pay_life": 2}], "do": [{"damage": 2}]}
    for height in ("High", "Low")
]
GIFT = {"name": "Gift", "type": "spell", "do": [{"draw": 1, "player": "opponent"}, {"gain_life": 2}]}
GUESSING = [HIGH_GUARD, LOW_GUARD, *BLOWS, GIFT]


def bounds(solution):
    return pytest.approx((solution.low, solution.high), abs=1e-12)


def test_a_forced_win_comes_with_its_quickest_line():
    position = staged({"hand": ["3 Mite", "Imp", "Zap"]}, {})
    solution = deckfish.solve(position)
    assert (solution.low, solution.exact, solution.line) == (1, True, ["cast Zap"])
    assert solution.plan == ["cast Zap; win"]


def test_no_win_is_exact_too_and_a_draw_is_no_win():
    solution = deckfish.solve(staged({"hand": ["Mite", "Pact"]}, {}))
    assert (solution.low, solution.high, solution.exact) == (0, 0, True)


def test_the_odds_of_two_draws_are_hypergeometric():
    solution = deckfish.solve(staged({"hand": ["2 Study"], "unseen": {"Zap": 3, "Rock": 17}}, {}))
    assert solution.exact
    assert solution.low == pytest.approx(1 - comb(17, 2) / comb(20, 2), abs=1e-12)
    assert solution.plan == [
        "cast Study",
        "  Zap (15%): cast Zap; win",
        "  Rock (85%): cast Study",
        "    Zap (16%): cast Zap; win",
        "    Rock (84%): no win",
    ]


def test_the_defence_takes_its_best_reply():
    rival = {"hand": ["Parry"]}
    assert deckfish.solve(staged({"left": "Imp"}, rival)).high == 0
    assert deckfish.solve(staged({"left": "Imp", "right": "Imp"}, rival)).low == 1


def test_a_hidden_hand_counts_at_its_odds():
    solution = deckfish.solve(staged({"left": "Imp"}, {"hand": 3, "unseen": {"Rock": 16, "Parry": 4}}))
    assert solution.exact
    assert solution.low == pytest.approx(comb(16, 3) / comb(20, 3), abs=1e-12)


def guessing(me, rival):
    """Life pays for one Blow only, and the rival can stop just one of the two."""
    me = {"hand": ["High Blow", "Low Blow", *me.pop("hand", [])], **me}
    return staged(me, {"unseen": {"High Guard": 3, "Low Guard": 7}, **rival}, GUESSING)


def test_the_first_move_cannot_depend_on_a_hidden_hand():
    solution = deckfish.solve(guessing({}, {"hand": 1}))
    assert (solution.best, (0.7, 0.7)) == ("cast High Blow", bounds(solution))


def test_a_later_move_cannot_depend_on_a_hidden_hand():
    """Mend must come first, and shows nothing. With sight the right Blow would always follow."""
    mend = {"name": "Mend", "type": "spell", "do": [{"gain_life": 2}]}
    me = {"life": 1, "hand": ["High Blow", "Low Blow", "Mend"]}
    solution = deckfish.solve(staged(me, {"hand": 1, "unseen": {"High Guard": 3, "Low Guard": 7}}, [*GUESSING, mend]))
    assert ((0.7, 1), solution.exact) == (bounds(solution), False)
    assert solution.line[:2] == ["cast Mend", "cast High Blow"]


def test_a_move_cannot_depend_on_a_card_that_the_opponent_draws_in_the_turn():
    position = guessing({"life": 1, "hand": ["Gift"]}, {})
    assert bounds(deckfish.solve(position)) == (0.7, 1)
    assert deckfish.analyze(position, iterations=2000, threads=1).moves[0].proven is None


def test_what_the_opponent_shows_may_be_used():
    """A Blow that is stopped leaves an empty hand, so with life for both, one always lands."""
    position = guessing({"life": 5}, {"hand": 1})
    assert deckfish.solve(position).low == 1
    assert deckfish.analyze(position, iterations=2000, threads=1).moves[0].proven == "win"


def many_deals(me):
    parries = [
        {"name": f"Parry {n}", "type": "spell", "keywords": ["Counter"], "do": ["nullify_attack"]} for n in range(20)
    ]
    return staged(me, {"hand": 8, "unseen": {"Rock": 40, **{card["name"]: 1 for card in parries}}}, parries)


def test_with_too_many_deals_the_bounds_are_true_and_the_estimate_is_labelled():
    solution = deckfish.solve(many_deals({"left": "Imp"}), time=600)
    value = comb(40, 8) / comb(60, 8)
    assert (solution.sampled, solution.exact) == (True, False)
    assert solution.low - 1e-12 <= value <= solution.high
    assert solution.estimate == pytest.approx(value, abs=0.012)


def test_a_win_in_nearly_every_deal_is_not_proven():
    position = staged({"left": "Imp"}, {"hand": 1, "unseen": {"Rock": 59, "Parry": 1}})
    assert [move.proven for move in deckfish.analyze(position, iterations=500).moves] == [None] * len(
        position.legal_moves
    )


def test_a_defender_gets_the_chance_to_survive_with_each_move():
    """Parry stops one Imp. After Duck, which draws, a second Parry comes one time in four."""
    duck = {"name": "Duck", "type": "spell", "keywords": ["Counter"], "do": ["nullify_attack", {"draw": 1}]}
    me = {"life": 2, "hand": ["Duck"], "unseen": {"Parry": 5, "Rock": 15}}
    battle = {"phase": "attack", "active": "rival", "battle": {"attackers": ["left"], "target": "fighter"}}
    solution = deckfish.solve(staged(me, {"left": "Imp", "right": "Imp"}, [duck], **battle))
    assert [(each.move, each.low, each.high) for each in solution.survival] == [
        ("cast Duck", 0.25, 0.25),
        ("pass", 0, 0),
    ]
    assert (solution.best, solution.high) == ("cast Duck", 0)


def test_analyze_proves_a_win_that_depends_on_no_draw_but_passes_through_one():
    position = staged({"hand": ["Study"], "unseen": {"Zap": 5, "Imp": 5}}, {})
    best = deckfish.analyze(position, iterations=300, threads=2, seed=1).moves[0]
    assert (best.move, best.proven, best.win) == ("cast Study", "win", 1)
    assert deckfish.analyze(position, iterations=300, threads=2, seed=1, plain=True).moves[0].proven is None


@pytest.fixture(scope="module")
def hard():
    cards = [
        {"name": f"Ant {n}", "type": "monster", "size": 0, "power": n, "critical": 1, "defense": 1} for n in range(24)
    ]
    names = [card["name"] for card in cards]
    me = {"hand": ["4 Study", *names[:12]], "unseen": dict.fromkeys(names[12:], 2) | {"Zap": 4}}
    return staged(me, {"life": 7, "hand": ["2 Parry"]}, cards)


def test_out_of_time_there_are_bounds_and_a_legal_move(hard):
    solution = deckfish.solve(hard, time=0.02)
    assert 0 <= solution.low < solution.high <= 1
    assert (solution.exact, solution.best in hard.legal_moves) == (False, True)


@pytest.mark.sanitize
def test_a_full_table_goes_on_solving_within_its_cap(hard):
    match, record, viewer, _ = hard._canonical
    solver = Solver(match.rules.capsule, match.tables, record, viewer, 2**19)
    solver.run(600, 60_000)
    assert solver.steps >= 60_000
    assert solver.memory_used <= 2**19


def test_ctrl_c_stops_a_solve(hard):
    timer = threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT))
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            deckfish.solve(hard, time=3600)
    finally:
        signal.signal(signal.SIGINT, handler)
        timer.join()


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/*.yaml")), ids=lambda path: path.name)
def test_every_example_is_solved_or_bounded(path):
    position = deckfish.load_position(path)
    solution = deckfish.solve(position, time=0.05)
    assert 0 <= solution.low <= solution.high <= 1
    assert solution.line[0] == solution.best in position.legal_moves


@pytest.mark.parametrize("limits", [{"time": 0}, {"time": "1"}, {"memory": 0}], ids=str)
def test_a_bad_limit_is_named(limits):
    with pytest.raises(deckfish.DeckfishError, match=next(iter(limits))):
        deckfish.solve(staged({"hand": ["Zap"]}, {}), **limits)

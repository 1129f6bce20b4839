"""The solver's shortcuts: it gives up on a round only if no win is left in it."""

import pytest

import deckfish
from tests.fastcore.eca.table import at, card, document, hero, instant, trap
from tests.helpers import ROOT, position_of


def chance(me=(), rival=(), cards=(), **keys):
    solution = deckfish.solve(position_of(document(me, rival, cards, **keys)), time=60)
    assert solution.exact
    return solution.low


def test_a_round_with_no_win_in_it_takes_one_deal():
    solution = deckfish.solve(deckfish.load_position(ROOT / "examples" / "eca-midgame.yaml"), time=60)
    assert (solution.low, solution.high) == (0, 0)
    assert solution.steps < 200


@pytest.mark.parametrize(("gauge", "value"), [(4, 1), (5, 0)])
def test_a_kill_wins_only_if_it_takes_the_last_gauge(gauge, value):
    assert chance(rival=at("e2", health=2) | {"gauge": gauge}) == value


def test_special_damage_counts_and_twice_from_a_trap_that_lingers():
    cards = [trap("Ray", sd=3, against="R", keywords=["Linger"])]
    me = {"hand": ["Shove"], "face_down": {"e1": "Ray"}}
    assert chance(me, {"gauge": 10}, cards) == 1  # 3 + 3, and 4 for the hero
    assert chance(me, {"gauge": 11}, cards) == 0
    assert (
        chance({"hand": ["Beam"]}, {"gauge": 10}, [instant("Beam", {"hit": 0, "sd": 6, "against": "R", "range": 5})])
        == 1
    )


@pytest.mark.parametrize(
    "owing",
    [{"committed": ["Dear"]}, {"power_up": "Leak"}],
    ids=["a committed card", "a power up"],
)
def test_what_the_opponent_must_still_pay_counts(owing):
    leak = card("Leak", "power_up", abilities=[{"when": "each_round", "do": [{"pay_gauge": 3}]}])
    rival = at("e2", health=2) | {"gauge": 7} | owing
    assert chance({}, rival, [instant("Dear", {"draw": 0}, cost=3), leak], phase="effects", step="instants") == 1


def test_a_committed_promotion_raises_the_stakes():
    cards = [instant("Rise", "promote"), hero("Two", 2, health=2)]
    assert chance({"committed": ["Step"], **at("b1")}, {"gauge": 6, "committed": ["Rise"]}, cards, phase="effects") == 1


def test_the_last_round_is_won_on_gauge():
    assert chance({"hand": ["Zap"]}, at("f1") | {"gauge": 19}, turn=30) == 1


def test_a_movement_card_is_a_chance_event():
    me = at("b2", health=3) | {"face_up": {"b1": "Spring"}, "revealed": {"forward": 3, "back": 3}}
    assert chance(me, at("f3", health=4), turn=30, phase="move") == pytest.approx(1 / 2)

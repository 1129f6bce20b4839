"""Vanguard turns in which a shortcut of the solver's could lose the best line. Each value is worked out by hand."""

from math import comb

import pytest

import deckfish
from tests.fastcore.vanguard.table import ability, able, typed

GAIN = {"modify": "self", "power": 5000}
LEAVE = {"zone": "rear_guard", "cost": [{"to_soul": "self"}]}


def chance(me, rival, *cards, damage=5, **keys):
    solution = deckfish.solve(typed(me, rival | {"damage": ["Blank"] * damage}, cards, **keys))
    assert solution.exact
    return pytest.approx(solution.low, abs=1e-12)


def test_a_discard_keeps_the_card_that_is_to_be_called():
    """The vanguard must draw out both shields, and a second King must then hit."""
    bully = able("Bully", ability("act", GAIN, cost=[{"discard": 1}], limit="once a turn"), grade=3, power=11000)
    assert chance({"vanguard": "Bully", "hand": ["King", "Rock"]}, {"hand": ["Squire"] * 2}, bully) == 1


def test_a_plain_call_can_come_before_the_ability_that_picks_it():
    """Only a Knight with the gift reaches the King, once the vanguard has drawn out the perfect guard."""
    gift = {"modify": {"pick": 1, "zone": "rear_guard", "side": "me"}, "power": 3000}
    giver = able("Giver", ability("act", gift, **LEAVE), grade=2, power=1000)
    assert chance({"back_center": "Giver", "hand": ["Knight"]}, {"hand": ["Wall", "Rock"]}, giver) == 1


def test_a_card_is_called_over_to_fill_the_drop_zone():
    when_full = {"if": {"count": {"zone": "drop", "side": "me"}, "is": ">= 2"}}
    digger = able("Digger", ability("act", GAIN, limit="once a turn", **when_full), grade=3, power=11000)
    me = {"vanguard": "Digger", "hand": ["Knight"] * 3}
    assert chance(me, {"hand": ["Squire"]}, digger) == 1
    assert chance(me | {"hand": ["Knight"] * 2}, {"hand": ["Squire"]}, digger) == 0


def test_an_interceptor_leaves_to_deny_a_vanguard_another_attack():
    """So there are two drive checks, and not three, to find a critical in."""
    hunter = able("Hunter", ability("hits", {"stand": "self"}, against="rear_guard"), grade=2, power=30000)
    me = {"vanguard": "Hunter", "unseen": {"Blank": 6, "Critical Kid": 2}}
    rival = {"front_left": "Knight", "front_right": "Knight"}
    assert chance(me, rival, hunter, damage=4, phase="battle") == 1 - comb(6, 2) / comb(8, 2)


@pytest.mark.parametrize(("power", "value"), [(11000, 0), (14000, 1)])
def test_the_last_interceptor_leaves_its_vanguard_weaker(power, value):
    """With the intercept, 11,000 becomes 9,000 and a shield of 5,000."""
    alone = {"while": {"not": {"exists": {"other": True, "side": "me"}}}}
    loner = able("Loner", ability("always", {"modify": "self", "power": -2000}, **alone), grade=3, power=11000)
    me = {"vanguard": {"card": "King", "this_turn": {"power": power - 11000}}}
    assert chance(me, {"vanguard": "Loner", "front_left": "Knight"}, loner, phase="battle") == value

"""Vanguard turns in which a shortcut of the solver's could lose the best line. Values come from the rules."""

from math import comb

import pytest

import deckfish
from deckfish.solving.solve import solver_of
from tests.fastcore.vanguard.table import ability, able, typed, unit
from tests.search.blind_force import BlindForce
from tests.search.bounds import TOLERANCE

GAIN = {"modify": "self", "power": 5000}
LEAVE = {"zone": "rear_guard", "cost": [{"to_soul": "self"}]}
HUNTER = able("Hunter", ability("hits", {"stand": "self"}, against="rear_guard"), grade=2, power=30000)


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
    me = {"vanguard": "Hunter", "unseen": {"Blank": 6, "Critical Kid": 2}}
    rival = {"front_left": "Knight", "front_right": "Knight"}
    assert chance(me, rival, HUNTER, damage=4, phase="battle") == 1 - comb(6, 2) / comb(8, 2)


def test_an_interceptor_leaves_before_an_effect_can_retire_it():
    """Its loss to the effect would bring the Avenger up to the King's power."""
    retire = ability("hits", {"retire": {"pick": 1, "side": "opponent"}}, against="vanguard")
    avenge = ability("retired", GAIN, of={"zone": "drop", "side": "opponent"}, by="the other side")
    cards = able("Slayer", retire, power=30000), able("Avenger", avenge, power=6000)
    me = {"vanguard": "Slayer", "front_left": "Avenger"}
    assert chance(me, {"front_left": "Squire"}, *cards, damage=4, phase="battle") == 1
    assert chance(me, {"front_left": "Knight"}, *cards, damage=4, phase="battle") == 0


@pytest.mark.parametrize(("power", "value"), [(11000, 0), (14000, 1)])
def test_the_last_interceptor_leaves_its_vanguard_weaker(power, value):
    """With the intercept, 11,000 becomes 9,000 and a shield of 5,000."""
    alone = {"while": {"not": {"exists": {"other": True, "side": "me"}}}}
    loner = able("Loner", ability("always", {"modify": "self", "power": -2000}, **alone), grade=3, power=11000)
    me = {"vanguard": {"card": "King", "this_turn": {"power": power - 11000}}}
    assert chance(me, {"vanguard": "Loner", "front_left": "Knight"}, loner, phase="battle") == value


@pytest.mark.parametrize(
    ("me", "power", "demand"),
    [
        ({"back_left": "King"}, 1000, {"cost": [{"lock": "self"}]}),
        ({}, 11000, {"limit": "once a turn", "if": {"exists": {"card": "self", "zone": "back_row"}}}),
    ],
)
def test_a_swap_can_come_before_an_ability_that_minds_its_row(me, power, demand):
    """Two hits are needed, and the vanguard reaches the King only with the gift."""
    gift = {"modify": {"zone": "vanguard", "side": "me"}, "power": 10000}
    giver = able("Giver", ability("act", gift, zone="rear_guard", **demand), grade=2, power=power)
    assert chance({"vanguard": "Squire", "front_left": "Giver"} | me, {}, giver, damage=4) == 1


def test_a_stride_can_discard_more_to_pay_for_a_legion():
    act = ability("act", GAIN, zone="vanguard", legion=True, cost=[{"to_deck": {"pick": 4, "zone": "drop"}}])
    me = {"vanguard": "Duke", "hand": ["Rock"] * 2, "drop": ["Blank"] * 2, "g_deck": ["Twins"]}
    assert chance(me, {}, able("Twins", act, grade=4, power=0, shield=0), phase="ride", step="stride") == 1


def test_a_called_unit_is_free_of_a_curse_that_has_left():
    """The Squire retires the Hexer, the vanguard deals the fifth damage, and its recruit the sixth."""
    curse = ability("always", {"modify": {"side": "opponent", "zone": "rear_guard", "grade": 2}, "power": -5000})
    search = ability("hits", {"call": {"pick": 1, "zone": "deck", "grade": 2}}, "shuffle", against="vanguard")
    cards = able("Hexer", curse, power=5000), able("Caller", search, power=11000), unit("Recruit", 2, 11000)
    me = {"vanguard": "Caller", "front_left": "Squire", "unseen": {"Blank": 12, "Recruit": 3}}
    assert chance(me, {"front_left": "Hexer"}, *cards, damage=4, phase="battle") == 1


def test_the_last_attack_does_not_choose_by_a_drawn_card():
    alone = ability("attacks", GAIN | {"until": "battle"}, **{"if": {"not": "boosted"}})
    boosted = ability("attacks", {"modify": "self", "critical": 1, "until": "battle"}, **{"if": "boosted"})
    me = {
        "vanguard": {"card": "King", "rested": True},
        "front_right": "King",
        "front_left": "Torn",
        "back_left": "Blank",
    }
    rival = {"hand": ["Rock"], "damage": ["Blank"] * 4, "unseen": {"Draw Kid": 4, "Rock": 2, "Heal Kid": 2}}
    position = typed(me, rival, [able("Torn", alone, alone, alone, boosted, grade=2, power=11000)])
    solution = deckfish.solve(position)
    assert solution.low - TOLERANCE <= BlindForce(position, 200_000).value() <= solution.high + TOLERANCE


def test_a_defender_gets_no_sketch_that_would_show_it_the_card_of_a_draw_trigger():
    rival = {"vanguard": "Hunter", "front_left": "King", "unseen": {"Blank": 12, "Critical Kid": 2, "Draw Kid": 2}}
    me = {"front_left": "Rock", "damage": ["Blank"] * 4, "hand": ["Page"]}
    battle = {"attacker": "front_left", "target": "vanguard"}
    snapshot = typed(me, rival, [HUNTER], phase="battle", active="rival", battle=battle)._canonical
    low, high, _ = solver_of(snapshot, 2**24, surviving=True).reckon(snapshot.record, 10**5)
    assert low < high

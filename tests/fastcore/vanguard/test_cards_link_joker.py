"""Link Joker."""

import pytest

from tests.fastcore.vanguard.covering import BREAK_1, FOES, covers, declared, paid
from tests.fastcore.vanguard.table import HOLDS, REAR_GUARDS, attacked, attacking, hurt, locked, staged, strode, unit

EGORG, GREION = "Original Deletor, Egorg", "Docking Deletor, Greion"
GLENDIOS, CRADLE = 'Star-vader, "Omega" Glendios', 'Star-vader, "Яeverse" Cradle'
GARNET, PHOTON = "Star-vader, Garnet Star Dragon", "Companion Star Star-vader, Photon"
TURNCOAT = [unit("Яogue")]  # of another clan
DELETING = {"vanguard": strode(EGORG, GREION), "back_left": GREION, "back_right": GREION, **hurt(2), **BREAK_1}
NEXT_TURN = ("end main phase", "end battle phase")


def jail(count):
    return dict.fromkeys(REAR_GUARDS[:count], locked())


@covers(EGORG)
def test_egorg_deletes_locks_and_binds_once_a_turn(card):
    rival = FOES | {"vanguard": {"card": "Leader", "mate": "Green Knight"}, "drop": ["Rock", "Wall"]}
    table = staged(DELETING, rival).play("ACT", "(back left)")
    assert table.offered("back left", "back center", "back right", "front", "no more") == [
        "back left",
        "back center",
        "back right",
        "no more",
    ]
    assert (table.play("Squire").to_move, len(table.moves)) == ("rival", 2)
    table.play("Wall")
    assert (table.rival.locked, table.rival.face_down_bind, table.me.drop, paid(table)) == (
        {"back_center"},
        ["Wall"],
        [GREION],
        1,
    )
    assert (table.power(seat=1), table.power("mate", seat=1), table.offers("ACT")) == (0, 0, set())
    assert (table.play(*NEXT_TURN).power(seat=1), table.play(*NEXT_TURN).power(seat=1)) == (0, 11000)


@covers(EGORG)
def test_egorg_needs_generation_break_2_a_deletor_to_retire_and_a_deletor_heart(card):
    assert not staged(DELETING | {"g_face_up": []}).offers("ACT")
    assert not staged(DELETING | {"back_left": "Page", "back_right": "Page"}).offers("ACT")
    table = staged(DELETING | {"vanguard": strode(card)}, FOES).play("ACT", "(back left)")
    assert (table.power(seat=1), table.offers("lock"), paid(table)) == (11000, set(), 1)


@covers(EGORG)
@pytest.mark.parametrize(("damage", "face_down", "result"), [(4, 12, "me"), (3, 12, None), (4, 11, None)])
def test_egorg_wins_with_13_bound_face_down_and_4_damage(card, damage, face_down, result):
    rival = {**hurt(damage), "drop": ["Page"], "bind": ["12 Blank"], "face_down_bind": face_down}
    assert staged(DELETING, rival).play("ACT", "(back left)").result == result


@covers(GLENDIOS)
@pytest.mark.parametrize(("damage", "locks", "result"), [(5, 5, "me"), (4, 5, None), (5, 4, None)])
def test_glendios_wins_with_five_locked_cards_and_limit_break_5(card, damage, locks, result):
    assert (
        staged({"vanguard": card, "hand": ["Duke"], **hurt(damage)}, jail(locks), phase="ride")
        .play("do not ride")
        .result
        == result
    )


@covers(GLENDIOS, abilities=[2])
def test_glendios_keeps_cards_locked_through_one_end_phase(card):
    me = {"vanguard": card, "hand": ["Яogue", "Page"], **hurt(4)}
    table = staged(me, jail(2), TURNCOAT).play("ACT")
    assert (table.me.drop, paid(table), table.offers("ACT")) == (["Яogue"], 1, set())
    assert (len(table.play(*NEXT_TURN * 2).rival.locked), table.play(*NEXT_TURN * 2).rival.locked) == (2, set())
    assert not staged(me | hurt(3), jail(2), TURNCOAT).offers("ACT")


@covers(GLENDIOS, abilities=[3])
def test_glendios_locks_once_a_turn_for_a_reverse_unit(card):
    table = staged({"vanguard": card, "hand": ["2 Яogue", "Page"]}, FOES, TURNCOAT)
    assert not table.call("Page").offers("lock")
    assert (len(table.call("Яogue").offers("lock")), table.play("Duke").rival.locked) == (4, {"front_right"})
    assert not table.call("Яogue").offers("lock")


@covers(GLENDIOS, abilities=[4, 5])
def test_glendios_makes_reverse_units_link_jokers_with_4000_more_on_my_turn(card):
    me = {"vanguard": card, "front_left": CRADLE, "back_left": "Яogue", **HOLDS}
    table = attacking(me, cards=TURNCOAT)
    assert (table.power("back_left"), table.power(), bool(table.offers(CRADLE))) == (11000, 11000, True)
    assert attacked(me, cards=TURNCOAT).power("back_left") == 7000
    assert not attacking(me | {"vanguard": GARNET}, cards=TURNCOAT).offers(CRADLE)


@covers(CRADLE)
def test_cradle_locks_and_gains_5000_once_a_turn_with_limit_break_4(card):
    me = {"vanguard": card, "hand": ["2 Яogue"]}
    table = staged(me | hurt(4), FOES, TURNCOAT).call("Яogue").play("Duke").call("Яogue")
    assert (table.rival.locked, table.power(), table.offers("lock")) == ({"front_right"}, 16000, set())
    assert not staged(me | hurt(3), FOES, TURNCOAT).call("Яogue").offers("lock")


@covers(CRADLE, abilities=[2])
@pytest.mark.parametrize(("ally", "attacks"), [("Яogue", True), ("Squire", False)])
def test_cradle_is_a_lord_whose_reverse_units_are_link_jokers(card, ally, attacks):
    assert bool(attacking({"vanguard": card, "front_left": ally}, cards=TURNCOAT).offers(card)) == attacks


@covers(GARNET, abilities=[1, 3])
def test_garnet_star_legions_with_photon_and_locks_one_in_each_row(card):
    me = {"vanguard": card, "drop": ["4 Page"], "unseen": {PHOTON: 1, "Knight": 9}}
    table = staged(me, FOES | {"front_left": "Blank", **HOLDS}).play("Legion")
    assert table.moves == {f"Legion with {PHOTON} (deck)", "choose no more"}
    assert not table.after("no more").rival.locked
    assert (len(table.play(PHOTON).offers("front")), len(table.moves)) == (2, 2)
    assert (len(table.play("Duke").offers("back")), len(table.moves)) == (3, 3)
    assert table.play("Page").rival.locked == {"front_right", "back_left"}
    assert table.play("attack", "Blank").battle[0] == 20000


@covers(GARNET, abilities=[2])
def test_garnet_star_has_2000_more_against_a_vanguard(card):
    table = declared({"vanguard": {"card": card, "mate": PHOTON}, "front_left": "Page"})
    assert (table.battle[0], table.play("end guard step").power()) == (22000, 11000)
    assert declared({"front_left": card}, "front left").battle[0] == 11000


@covers(GREION)
def test_greion_counter_blasts_two_deletors_and_retires_one_to_delete_and_bind(card):
    me = {"vanguard": card, "back_left": card, "back_right": "Page", "damage": [f"2 {card}", "Page"]}
    table = staged(me, {"vanguard": "Dragonic Overlord", "drop": ["Rock", "Wall"], **hurt(3)}).play("ACT")
    assert (table.to_move, table.play("Rock").rival.face_down_bind) == ("rival", ["Rock"])
    assert (table.me.face_down_damage, table.me.drop, table.power(seat=1)) == ([card, card], [card], 0)
    assert not table.play(*NEXT_TURN).offers("ACT")  # a deleted vanguard has no text
    assert not staged(me | {"damage": [card, "2 Page"]}).offers("ACT")
    assert not staged(me | {"back_left": "Page"}).offers("ACT")


@covers(GREION, abilities=[2])
def test_greion_makes_the_opponent_bind_two_when_it_rides(card):
    sides = {"hand": [card, "Page"]}, {"drop": ["Page", "Rock", "Wall"]}
    table = staged(*sides, phase="ride").play(f"ride {card}")
    assert (table.to_move, table.play("Page", "Wall").rival.face_down_bind) == ("rival", ["Page", "Wall"])
    assert staged(*sides).call(card).to_move == "me"


@covers(PHOTON)
def test_photon_locks_if_a_card_is_locked_and_my_vanguard_is_a_star_vader(card):
    me, rival = {"vanguard": GARNET, "hand": [card]}, FOES | jail(1)
    assert staged(me, rival).call(card).play("Duke").rival.locked == {"front_left", "front_right"}
    assert not staged(me | {"back_left": locked()}, FOES).call(card).offers("lock")
    assert not staged(me | {"vanguard": GREION}, rival).call(card).offers("lock")


@covers("Unrivaled Star-vader, Radon", "Mana Shot Star-vader, Neon")
def test_radon_and_neon_have_3000_more_under_a_star_vader(card):
    power = 9000 if "Radon" in card else 7000
    table = declared({"vanguard": GARNET, "front_left": card}, "front left", "front right")
    assert (table.battle[0], table.play("end guard step").power("front_left")) == (power + 3000, power)
    assert declared({"front_left": card}, "front left").battle[0] == declared({"vanguard": card}).battle[0] == power


@covers("Throwing Star-vader, Thorium")
@pytest.mark.parametrize("circle", ["vanguard", "back_left"])
def test_thorium_counter_blasts_for_1000(card, circle):
    table = staged({circle: card, **hurt(3)}).play("ACT", "ACT")
    assert (table.power(circle), paid(table), table.play(*NEXT_TURN).power(circle)) == (9000, 2, 7000)


@covers("Aperture Star-vader, Quantum")
@pytest.mark.parametrize(("locks", "power"), [(1, 16000), (2, 19000)])
def test_quantum_boosts_by_3000_more_if_two_cards_are_locked(card, locks, power):
    table = attacking({"back_center": card, "front_left": "Page"}, jail(locks) | HOLDS).play("King", "boost with")
    assert (table.battle[0], table.play("end guard step").power()) == (power, 11000)

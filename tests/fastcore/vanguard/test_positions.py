"""Positions as people type them: in the middle of a battle, with unnamed cards, or impossible."""

import pytest

import deckfish
from tests.fastcore.vanguard.table import HOLDS, RELAY, attacked, hurt, locked, resting, staged, strode, typed, unit

DEFENDING = {"phase": "battle", "active": "rival"}
COLUMN = {"front_left": "Knight", "back_left": "Squire"}


@pytest.mark.parametrize(
    ("battle", "numbers"),
    [
        ({"attacker": "Knight"}, (9000, 11000)),
        ({"attacker": "front_left", "booster": True}, (16000, 11000)),
        ({"attacker": "front left", "booster": "Squire", "power": "21k"}, (21000, 11000)),
        ({"target": "Duke", "guardians": ["2 Blank"], "shield": 5000}, (11000, 25000)),
    ],
)
def test_a_typed_battle_has_its_numbers(battle, numbers):
    assert attacked({"front_right": "Duke", **HOLDS}, COLUMN, battle=battle).battle == numbers


def test_a_typed_attack_rests_its_units_and_its_stated_power_ends_with_it():
    table = attacked(HOLDS, COLUMN, battle={"attacker": "Knight", "booster": True, "power": 21000, "critical": 2})
    table.play("guard with Page")
    assert (table.damage, table.rival.rested, table.rival.hand) == ((2, 0), {"front_left", "back_left"}, [])
    assert (table.power("front_left", 1), table.critical("front_left", 1), table.to_move) == (9000, 1, "rival")


@pytest.mark.parametrize(
    ("banned", "left"), [("grade 0", "Wall Knight"), ("sentinels", "Page Knight"), ("intercepts", "Page Wall")]
)
def test_a_typed_battle_can_forbid_guards(banned, left):
    table = attacked({"hand": ["Page", "Wall"], "front_left": "Knight"}, battle={"cannot_guard": [banned]})
    assert table.offered("Page", "Wall", "Knight") == left.split()


def test_a_typed_perfect_guard_holds():
    me = {"vanguard": {"card": "King", "this_battle": {"grant": "cannot be hit"}}, **HOLDS}
    assert attacked(me, battle={"guardians": ["Wall"]}).play("end guard step").damage == (0, 0)


@pytest.mark.parametrize(("more", "hand"), [({}, ["Blank", "Critical Kid"]), ({"checks_left": 0}, ["Critical Kid"])])
def test_a_typed_drive_check_goes_on_from_its_choices(more, hand):
    battle = {"attacker": "vanguard", "drive_check": "Critical Kid", "guardians": ["Blank"], **more}
    table = staged({"front_left": "Knight"}, phase="battle", battle=battle).play("critical to King")
    assert (table.after("Knight").damage, table.play("King").damage, table.me.hand) == ((0, 0), (0, 2), hand)


def test_a_typed_damage_check_goes_on_from_its_choices():
    table = attacked({"damage": ["Page", "Duke"]}, battle={"damage_check": "Heal Kid", "critical": 2}).play("heal Duke")
    assert (table.me.damage, table.me.drop, table.rival.hand) == (["Blank", "Heal Kid", "Page"], ["Duke"], [])


def test_the_only_guard_that_survives_is_the_hint():
    battle = {"attacker": "front_left", "power": 20000}
    sides = {**hurt(5), "hand": ["Page", "Rock"]}, {"vanguard": resting("King"), "front_left": "Knight"}
    assert deckfish.analyze(typed(*sides, battle=battle, **DEFENDING), iterations=300, seed=0).best == "guard with Page"


def test_unnamed_open_cards_come_out_of_the_deck():
    assert staged({"unseen": {"Blank": 6}, "damage": 2, "drop": 2, "soul": 1}, phase="draw").result == "rival"
    assert staged({"unseen": {"Blank": 7}, "damage": 2, "drop": 2, "soul": 1}, phase="draw").result is None


def test_unnamed_cards_pay_for_a_legion():
    me = (
        staged({"vanguard": "Leader", "drop": 4, "back_left": "Page", "unseen": {"Knight": 5}})
        .play("Legion", "Knight")
        .me
    )
    assert (me.drop, me.unseen, me.units["vanguard"]["mate"]) == ([], {"Knight": 4}, "Knight")


def fighting(**battle):
    return DEFENDING | {"battle": {"attacker": "vanguard", **battle}}


@pytest.mark.parametrize(
    ("me", "rival", "keys", "cause"),
    [
        (hurt(6), {}, {}, "6 damage"),
        ({"unseen": {}}, {}, {}, "no cards in the deck"),
        ({"vanguard": None}, {}, {}, "no vanguard"),
        ({"vanguard": "Titan"}, {}, {}, "heart"),
        ({"vanguard": strode("Duke")}, {}, {}, "heart"),
        ({"vanguard": locked("King")}, {}, {}, "locked"),
        ({"hand": ["Titan"]}, {}, {}, "G unit"),
        ({"g_face_up": ["King"]}, {}, {}, "not a G unit"),
        ({"g_face_up": ["9 Titan"]}, {}, {}, "9 G units"),
        ({"hand": 2}, {}, {}, "name each card"),
        ({"shown": ["Page"]}, {}, {}, "shown"),
        ({**hurt(1), "face_down_damage": 2}, {}, {}, "face_down_damage"),
        ({}, {"hand": 21}, {}, "more cards than the deck"),
        ({}, {"vanguard": "unknown"}, {}, "setup"),
        ({"decklist": "kagero", "vanguard": "Berserk Dragon", "hand": ["2 Berserk Dragon"]}, {}, {}, "Berserk Dragon"),
        ({}, {}, fighting() | {"turn": 1}, "VG-15"),
        ({}, {}, fighting() | {"phase": "main"}, "VG-15"),
        ({}, {}, fighting(attacker="front_left"), "no unit"),
        ({"front_left": locked()}, {}, fighting(target="front_left"), "no unit"),
        ({"back_left": "Page"}, {}, fighting(target="back_left"), "back_left"),
        ({}, COLUMN, fighting(booster="back_left"), "behind"),
        ({}, {"back_center": "Knight"}, fighting(booster=True), "cannot boost"),
        ({}, COLUMN, fighting(attacker="Knight", drive_check="Page"), "only a vanguard"),
        ({}, {}, fighting() | {"active": "me"}, "active"),
        (hurt(5), {}, {**RELAY}, "5 damage"),
        ({"limit": 9, "fighter": 2}, {}, {**RELAY}, "limit"),
        ({"front_left": "Green Page"}, {}, {**RELAY}, "yet to play"),
        ({"fighter": 2, "hand": ["Page"]}, {}, {**RELAY}, "RF-18"),
        ({"drop": ["Margal"]}, {}, {**RELAY}, "RF-2"),
        ({"clans": ["Red", "Red", "Blue"]}, {}, {**RELAY}, "RF-1"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(me, rival, keys, cause):
    with pytest.raises(deckfish.DeckfishError, match=cause):
        typed(me, rival, **keys)


@pytest.mark.parametrize(
    ("me", "rival", "keys", "cause"),
    [
        ({}, {"vanguard": strode()}, {}, "G unit|stride"),
        ({"vanguard": strode()}, {}, {"phase": "draw"}, "G unit|stride"),
        ({"vanguard": {"card": "Leader", "mate": "Page"}}, {}, {}, "mate"),
        ({}, {"vanguard": "Captive"}, fighting(), "VG-30"),
    ],
)
def test_a_field_that_the_rules_cannot_reach_is_refused(me, rival, keys, cause):
    with pytest.raises(deckfish.DeckfishError, match=cause):
        typed(me, rival, [unit("Captive", keywords=["Restraint"])], **keys)

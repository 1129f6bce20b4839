"""Triggers (VG-25, VG-26, VG-37)."""

import pytest

from tests.fastcore.vanguard.table import (
    attacked,
    attacking,
    locked,
    resting,
    strode,
)
from tests.helpers import document_of


def checking(trigger, me=None, rival=None, **keys):
    """My lone grade 2 vanguard has attacked, and checked this card."""
    return attacking({"vanguard": "Knight", "deck_top": [trigger], **(me or {})}, rival, **keys).play("(vanguard)")


@pytest.mark.parametrize(
    ("me", "works"),
    [
        ({}, False),
        ({"back_left": "Green Page"}, True),
        ({"back_left": locked("Green Page")}, False),
        ({"soul": ["Green Page"]}, False),
        ({"vanguard": strode(heart="Green King")}, False),
    ],
)
def test_vg25_a_trigger_needs_a_unit_of_its_clan(me, works):
    assert bool(checking("Green Critical Kid", {"back_right": "Page", **me}).offers("critical")) == works


def test_vg25_the_two_choices_are_compulsory_separate_and_last_for_the_turn():
    table = checking("Critical Kid", {"front_left": "Squire", "back_left": locked()})
    assert table.moves == {"give the critical to Knight (vanguard)", "give the critical to Squire (front left)"}
    assert table.play("Knight").moves == {
        "give the power to Knight (vanguard)",
        "give the power to Squire (front left)",
    }
    table.play("Squire")
    assert (table.critical(), table.power(), table.critical("front_left"), table.power("front_left")) == (
        2,
        9000,
        1,
        12000,
    )
    assert (table.play("end battle phase").critical(), table.power("front_left")) == (1, 7000)


def test_vg25_the_choices_come_before_the_next_check():
    table = checking("Critical Kid", {"vanguard": "King", "back_left": "Page", "deck_top": ["Critical Kid", "Duke"]})
    assert (table.play("critical to King").me.deck_top, table.me.hand) == (["Duke"], [])


def test_vg26_critical_and_draw():
    assert checking("Critical Kid").damage == (0, 2)
    assert checking("Draw Kid").me.hand == ["Blank", "Draw Kid"]


def test_vg26_stand_is_for_a_rear_guard():
    table = checking("Stand Kid", {"front_left": resting("Squire"), "back_left": resting("Page")})
    assert table.moves == {"stand Squire (front left)", "stand Page (back left)"}
    assert table.play("Squire", "Squire").me.rested == {"vanguard", "back_left"}


@pytest.mark.parametrize(("theirs", "heals"), [(1, True), (2, True), (3, False)])
def test_vg26_a_heal_needs_at_least_the_opponents_damage_and_takes_either_side_up(theirs, heals):
    table = checking(
        "Heal Kid", {"damage": ["Page", "Duke"], "face_down_damage": ["Duke"]}, {"damage": [f"{theirs} Blank"]}
    )
    assert table.offers("heal") == ({"heal Page (damage)", "heal Duke (face-down damage)"} if heals else set())
    if heals:
        assert (table.play("Duke").me.damage, table.me.drop) == (["Page"], ["Duke"])


def test_vg26_the_checked_heal_is_not_yet_damage():
    assert attacking(rival={"deck_top": ["Heal Kid"]}).play("attack").rival.damage == ["Heal Kid"]


def test_vg37_the_icon_comes_before_the_power_and_guardians_get_neither():
    me = {"hand": ["Blank"], "back_left": "Page", "deck_top": ["Draw Kid", "Duke", "Critical Kid"]}
    table = attacked(me, battle={"power": 20000, "critical": 2}).play("guard with Blank")
    assert (table.me.hand, document_of(table.state, 0)["battle"]["guardians"]) == (["Duke"], ["1 Blank"])
    assert table.moves == {"give the power to King (vanguard)", "give the power to Page (back left)"}
    assert table.play("Page").moves == {"give the critical to King (vanguard)", "give the critical to Page (back left)"}

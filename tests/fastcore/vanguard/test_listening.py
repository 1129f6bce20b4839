"""Abilities that no bundled card has: those that watch the other side, or work from outside the circles."""

import pytest

from tests.fastcore.vanguard.table import HOLDS, ability, able, attacked, attacking, locked, staged, strode

RALLY = {"modify": {"zone": "vanguard", "side": "me"}, "power": 1000}
OPEN_ZONES = [("soul", "soul"), ("drop", "drop"), ("face_up_damage", "damage"), ("face_up_bind", "bind")]


@pytest.mark.parametrize("game", ["vanguard", "relay"])
@pytest.mark.parametrize(("side", "bonuses"), [("me", (1000, 0)), ("opponent", (0, 1000)), ("any", (1000, 1000))])
def test_a_watcher_hears_the_side_that_it_names(game, side, bonuses):
    owl = able("Owl", ability("placed", RALLY, of={"zone": "rear_guard", "side": side, "grade": 0}))
    table = staged({"back_left": "Owl", "hand": ["Page", "Squire"]}, {"back_left": "Owl"}, [owl], game=game)
    table.call("Squire").call("Page")
    assert (table.power() - 11000, table.power(seat=1) - 11000) == bonuses


@pytest.mark.parametrize(("mine", "theirs", "bonus"), [(1, 0, 0), (0, 1, 1000)])
def test_vg12_a_watcher_of_the_other_side_needs_its_own_generation_break(mine, theirs, bonus):
    owl = able("Owl", ability("attacks", RALLY, of={"side": "opponent"}, generation_break=1))
    rival = {"back_left": "Owl", "g_face_up": ["Titan"] * theirs, **HOLDS}
    assert attacking({"g_face_up": ["Titan"] * mine}, rival, [owl]).play("attack").battle[1] == 11000 + bonus


@pytest.mark.parametrize("zone", ["field", "vanguard", "attacking"])
def test_vg11_a_watcher_sees_the_hearts_name(zone):
    owl = able("Owl", ability("attacks", RALLY, of={"side": "me", "zone": zone, "name": "Duke"}))
    for heart, power in (("Duke", 25000 + 1000), ("King", 26000)):
        table = attacking({"vanguard": strode(heart=heart), "back_left": "Owl"}, HOLDS, [owl])
        assert table.play("attack").battle[0] == power


def test_a_continuous_ability_reaches_the_other_side_and_the_guardians():
    weaken = ability("always", {"modify": {"side": "opponent"}, "power": -1000})
    shelter = ability("always", {"modify": {"zone": "guardian", "side": "me"}, "shield": 2000})
    cards = [able("Witch", weaken, shelter)]
    assert attacked({"back_left": "Witch", "hand": ["2 Page"]}, cards=cards).play("guard with").battle == (10000, 23000)
    assert attacked({"back_left": locked("Witch"), **HOLDS}, cards=cards).battle == (11000, 11000)


@pytest.mark.parametrize(("zone", "key"), OPEN_ZONES)
def test_abilities_work_from_the_open_zone_that_they_name_and_from_no_other(zone, key):
    watch = ability("placed", RALLY, zone=zone, of={"zone": "rear_guard", "side": "me"})
    cards = [able("Shade", ability("always", RALLY, zone=zone), ability("act", RALLY, zone=zone), watch)]
    table = staged({key: ["Shade"], "hand": ["2 Page"]}, cards=cards)
    assert [table.power(), table.play("ACT").power(), table.call("Page").power()] == [12000, 13000, 14000]
    table = staged({"back_left": "Shade", "removed": ["Shade"], "hand": ["2 Shade"]}, {key: ["Shade"]}, cards)
    assert (table.offers("ACT"), table.call("Shade").power()) == (set(), 11000)

"""The worked examples of the rules."""

import pytest

from tests.fastcore.eca.table import REVEAL, Table, act, ally, at, cast, hero, instant, only, trap, walk


@pytest.mark.parametrize(("face_up", "healths"), [({}, (6, 4)), ({"d2": "Wall"}, (6, 6))])
def test_example_1_line(face_up, healths):
    table = Table({}, at("e2", "Brute") | {"face_up": face_up}, [hero("Brute", 1, range=2, damage=3)], phase="attack")
    assert table.play(["attack"], ["attack"]).healths == healths


def test_example_2_special_damage():
    cards = [instant("Ray", {"hit": 1, "sd": 2, "against": "B", "range": 5}), hero("Blue", 1, **{"class": "B"})]
    for name, health, gauge in (("Blue", 3, 18), ("One", 5, 20)):
        table = cast("Ray", rival=at("e2", name), cards=cards)
        assert (table.healths[1], table.gauges[1]) == (health, gauge)
    table = cast("Ray", rival={"allies": [ally("d2")]}, cards=cards)
    assert (table.rival["allies"][0]["health"], table.gauges[1]) == (1, 20)


@pytest.mark.parametrize(("priority", "order"), [("me", 1), ("rival", -1)])
def test_example_3_priority_and_death(priority, order):
    table = Table({"hand": ["Zap"], **at("b2", health=2)}, {"hand": ["Zap"], **at("e2", health=2)}, priority=priority)
    table.play(["commit Zap"], ["commit Zap"], until="attack")
    assert (table.healths[::order], table.gauges[::order], table.bins) == ((2, 0), (20, 16), ({"Zap": 1}, {"Zap": 1}))
    table.play()
    loser = (table.me, table.rival)[::order][1]
    assert (loser["hero"]["card"], loser["burned"], table.cells) == ("Two", 1, ("b2", "e2"))


def test_example_4_trap():
    table = Table(
        {"hand": ["Sink"], **at("c1")}, {**only("up"), "hand": ["Step"]}, [trap("Sink", damage=3, secondary="Broken")]
    )
    table.play(["commit Sink", "set Sink on e1"], [REVEAL])
    assert (table.cells[1], table.healths[1], table.gauges) == ("e1", 3, (19, 20))
    assert table.play(["attack"]).healths[1] == 1
    table.play([], ["commit Step", "step to f1", "attack"])
    assert table.healths[0] == 4
    barred = Table({"face_up": {"e1": "Sink"}}, only("up"), [trap("Sink", damage=3, secondary="Broken")])
    assert barred.play([], [REVEAL]).cells[1] == "e2"


@pytest.mark.parametrize(("face_up", "cell"), [({}, "c2"), ({"d2": "Ground"}, "d2")])
def test_example_5_move(face_up, cell):
    table = walk("forward", at("c2") | {"hand": ["3 Zap"]}, {"hand": ["3 Zap"], "face_up": face_up})
    assert (table.cells, table.hands) == ((cell, "e2"), (4, 5))


def test_example_6_weapon():
    table = Table({"face_down": {"e1": "Crate"}}, only("up"), phase="move").play([], [REVEAL, "take Crate"])
    table.play([], ["fire the weapon"])
    assert (table.healths, table.bins, "weapon" in table.rival["hero"]) == ((6, 6), ({"Crate": 1}, {}), False)


@pytest.mark.parametrize("won", [True, False])
def test_example_7_dash(won):
    raid = act("coin", {"dash": 1, "zone_break": True}, {"hit": 3, "pattern": "wide"}, cost=1)
    me = at("c2", "Raider", health=3) | {"face_up": {"c2": "Spring"}}
    table = Table(me, at("e1") | {"allies": [ally("e3", health=2)]}, [hero("Raider", 1, abilities=raid)])
    table.play(["use Raider (hero)", *["dash to d2"] * won], until="attack", luck=[won])
    assert (table.cells[0], table.gauges) == ("c2", (19, 20))
    assert (table.healths, table.bins[1]) == (((3, 3), {"Drone": 1}) if won else ((3, 6), {}))


def test_example_8_warp_poison_and_the_end():
    me = at("a2", "Two", health=1, poison="Venom") | {"gauge": 6, "face_up": {"a1": "Portal", "f3": "Portal"}}
    table = walk("up", me, then=["warp to f3"])
    assert (table.cells[0], table.winners) == ("f3", None)
    table.play()
    assert (table.step, table.gauges[0], table.winners) == ("poison", 0, ["rival"])

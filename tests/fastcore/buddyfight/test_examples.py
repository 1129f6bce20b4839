"""Whole sequences of play, each worked through from the rules."""

import pytest

from tests.fastcore.buddyfight.table import Table, attacking, with_soul


@pytest.mark.parametrize(("edition", "hand", "deck"), [(2014, 4, 41), (2018, 5, 40)])
def test_example_1_the_first_turn(edition, hand, deck):
    mine = {"hand": ["2 Imp", "4 Rock"], "gauge": 2, "unseen": {"Rock": 44}}
    table = Table(mine, turn=1, phase="start", options={"edition": edition})
    if table.offers("begin"):
        table.play("begin start phase")
    table.play("charge Rock", "call Imp to left", "call Imp to right")
    assert (len(table.me.hand), len(table.me.gauge), table.me.deck) == (hand, 3, deck)
    alone = table.after("attack with Imp (left)")
    assert (alone.rival.life, alone.state.turn) == (8, 2)
    assert table.after("link attack with left and right").rival.life == 6


def test_example_2_size_and_the_buddy():
    table = Table({"left": "Imp", "center": "Wall", "right": "Lancer", "hand": ["2 Ogre"], "buddy": "Ogre"})
    table.play("buddy call Ogre to center")
    assert table.moves == {"drop Imp (left) for size", "drop Lancer (right) for size"}
    table.play("drop Imp (left) for size")
    assert (table.me.life, table.me.drop, table.offers("buddy")) == (11, ["Imp", "Wall"], set())


def test_example_3_a_link_attack():
    table = attacking({"left": "Imp", "item": "Sword"}, {"center": "Wall"})
    assert table.after("attack with Imp (left)").rival.field == {"center": "Wall"}
    rival = table.after("link attack with left and item").rival
    assert (rival.field, rival.life) == ({}, 10)


def test_example_4_penetrate_and_soulguard():
    guard = with_soul("Guard", "Rock")
    table = attacking({"item": "Pike"}, {"center": guard}).play("attack with Pike (item)", "Soulguard center with Rock")
    assert (table.rival.field, table.rival.life) == ({"center": "Guard"}, 8)
    table = attacking({"item": "Pike"}, {"left": guard}).play("attack with Pike (item)", "target Guard (opposing left)")
    assert table.play("Soulguard left with Rock").rival.life == 10


def test_example_5_a_counterattack():
    mine = {"left": "Thousand Rapier Dragon", "right": "Hammer Mace Dragon"}
    table = attacking(mine, {"center": "Bronze Shield Dragon", "hand": ["Dragoenergy"]})
    table.play("link attack with left and right", "cast Dragoenergy")
    table.play("choose Bronze Shield Dragon (center)")
    assert (table.rival.field, table.me.drop) == ({"center": "Bronze Shield Dragon"}, ["Thousand Rapier Dragon"])


def test_example_6_one_counter():
    theirs = {"hand": ["Green Dragon Shield", "Dragonic Charge"]}
    opening = ("attack with Twin (left)", "cast Green Dragon Shield")
    assert "cast Dragonic Charge" in attacking({"left": "Twin"}, theirs, options={"edition": 2018}).play(*opening).moves
    table = attacking({"left": "Twin"}, theirs).play(*opening)
    assert (table.rival.life, table.to_move) == (11, "me")
    table.play("attack with Twin (left)", "pass")
    assert (table.rival.life, table.me.rested) == (9, {"left"})


def test_example_7_an_answer():
    mine = {"hand": ["Crimson Slash", "Veto", "Imp"], "gauge": 1}
    table = Table(mine, {"left": "Leech", "hand": ["Oops!"], "gauge": 2}).play("cast Crimson Slash", "cast Oops!")
    assert (table.rival.hand, table.rival.life, table.me.gauge, table.rival.gauge) == (["Leech"], 9, [], [])
    assert "end main phase" in table.moves


def test_example_8_a_finish():
    mine, theirs = {"hand": ["Gargantua Punisher!!"], "gauge": 4}, {"life": 4, "hand": ["Chillax!"], "gauge": 1}
    table = Table(mine, theirs, phase="final").play("cast Gargantua Punisher!!")
    assert table.after("pass").result == "me"
    assert (table.play("cast Chillax!").result, table.rival.life) == (None, 1)

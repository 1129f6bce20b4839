"""Eight short games that each bring several rules together."""

import pytest

from tests.fastcore.fantasy.table import NO_STASH, Table, creature, duel, hiding, spell, structure, survivors, tapped


def test_example_1_a_tie():
    pair = creature("A", 5, 3), creature("B", 3, 5)
    table = duel(*pair)
    assert (survivors(table), table.me.tapped, table.rival.tapped, table.lives) == ("AB", ["A"], [], (50, 50))
    assert survivors(duel(*pair, options={"tie_kills": True})) == ""


@pytest.mark.parametrize(("keywords", "left"), [([], "A"), (["High Speed"], ""), (["Very High Speed"], "B")])
def test_example_2_speed(keywords, left):
    assert survivors(duel(creature("A", 6, 2, "High Speed"), creature("B", 3, 5, *keywords))) == left


def test_example_3_flying_and_hide():
    cards = [creature("Brute", 9, 2), creature("Roc", 4, 4, "Flying")]
    table = Table({"units": ["Brute", "Roc"]}, hiding("Bat", "Wall"), cards=cards, step="declare")
    table.play("attack with Brute", "attack with Roc", "block Brute with face-down creature")
    assert (table.me.deadstash, table.side(1, viewer=0).units, table.lives) == (["Brute"], ["Bat", "Wall"], (50, 46))


@pytest.mark.parametrize(("blocker", "left", "life"), [(creature("B", 9, 4), "A", 47), (structure("B", 2, 7), "B", 50)])
def test_example_4_hypnotize(blocker, left, life):
    table = duel(creature("A", 7, 1, "Hypnotize", "Overrun"), blocker)
    assert (survivors(table), table.rival.life) == (left, life)


@pytest.mark.parametrize(("lead", "shown"), [("Squire", "(5/4, Flying, Return)"), ("Thrall", "(5/4)")])
def test_example_5_joining(lead, shown):
    table = Table({"lands": ["2 Islet"], "units": [lead, "Pegasus"], "hand": ["Imp"]})
    assert not table.offers("summon")
    assert table.play(f"join {lead} with Pegasus").offers("summon")
    assert f"{lead} + Pegasus {shown}" in str(table.state.view(0))


def test_example_6_cheating():
    side = {"units": [tapped("Wall")]}
    me = Table(side, phase="draw", options={"catch_chance": 0}).play("cheat and draw from C").me
    assert (me.hand, me.due) == (["Dust"], "C")
    table = Table(side, phase="draw", options={"catch_chance": 1}).play("cheat and draw from C")
    assert (table.me.hand, table.me.tapped, table.to_move) == ([], ["Wall"], "rival")
    assert (table.play("draw from I").me.hand, table.clock) == (["Junk"], (4, "draw"))


def test_example_7_a_wizard_and_a_force():
    cards = [spell("Doom", {"burn": 9}, level=3), creature("Yeoman", 2, 4)]
    me = {"lands": ["Crossroads"], "units": ["Mage"], "hand": ["Mage", "Doom", "3 Smite"]}
    table = Table(me, {"units": ["Yeoman"], "hand": ["Shield"]}, cards=cards)
    assert table.moves == {"end summon phase"}
    assert table.play("end summon phase").moves == {"cast Smite", "cast no more"}
    table.play("cast Smite", "target Yeoman (opposing)", "play Shield", "target Yeoman")
    assert table.rival.units == ["Yeoman"]
    assert table.play("cast Smite", "target Yeoman (opposing)").step == "declare"


def test_example_8_the_end():
    sides = NO_STASH | {"life": 12, "hand": ["Imp"]}, {"life": 0}, NO_STASH | {"life": 12}
    assert Table(*sides, closing_round=3).play("end summon phase").state.scores == (0.5, 0, 0.5)

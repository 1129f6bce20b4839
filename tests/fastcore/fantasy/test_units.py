"""WF-17 to WF-22: lands, Hide and joining."""

import pytest

from tests.fastcore.fantasy.table import TARGET, Table, creature, face_down, force, hiding, tapped


def test_wf17_a_player_has_at_most_five_lands():
    table = Table({"lands": ["4 Islet"], "hand": ["2 Islet", "Imp"]}).play("play Islet")
    assert (len(table.me.lands), table.moves) == (5, {"summon Imp", "end summon phase"})


def test_wf17_a_land_houses_one_wizard():
    table = Table({"lands": ["Plain"], "units": ["Mage"], "hand": ["Mage", "Islet"]})
    assert not table.offers("summon")
    assert table.play("play Islet").offers("summon") == {"summon Mage"}


def test_wf18_units_fit_the_total_capacity():
    assert not Table({"lands": [], "hand": ["Imp", "Wall"]}).offers("summon")
    table = Table({"lands": ["2 Islet"], "units": ["Wall"], "hand": ["2 Imp"]}).play("summon Imp")
    assert (table.me.hand, table.step) == (["Imp"], "declare")


def test_wf18_a_new_creature_may_attack_at_once():
    assert Table({"hand": ["Imp"]}).play("summon Imp", "attack with Imp").lives == (50, 48)


def test_wf19_a_creature_with_hide_may_be_played_either_way_up():
    table = Table({"hand": ["Lurker", "Imp"], "gems": 2})
    assert table.offers("summon") == {"summon Imp", "summon Lurker", "summon Lurker face down"}
    assert table.after("summon Lurker").side(0, viewer=1).units == ["Lurker"]
    assert table.after("summon Lurker face down").side(0, viewer=1).facts == [{"card": "unknown", "paid": 2}]


def test_wf19_attacking_turns_it_face_up_for_good():
    table = Table({"units": [face_down("Lurker")]}, step="declare")
    assert table.after("hold back face-down creature").me.face_down == ["Lurker"]
    table.play("attack with face-down creature", "draw from I", "draw from I")
    assert (table.lives, table.side(0, viewer=1).facts) == ((50, 47), [{"card": "Lurker"}])


def test_wf20_blocking_turns_it_face_up():
    table = Table({"units": ["Mage"]}, hiding("Lurker"), step="declare").play("attack with Mage")
    assert table.play("block Mage with face-down creature").side(1, viewer=0).units == ["Lurker"]


def test_wf20_joining_turns_both_face_up():
    spy = creature("Spy", 1, 1, "Hide", "Bonding(Shade)", tribe="Shade")
    table = Table({"units": [face_down("Spy"), face_down("Spy")]}, cards=[spy])
    table.play("join face-down creature 2 with face-down creature")
    assert table.side(0, viewer=1).facts == [{"card": "Spy", "joined": "Spy"}]


def test_wf20_a_force_turns_it_up_and_both_effects_find_it():
    curse = force("Curse", {"tap": TARGET | {"as": "it"}}, {"boost": "it", "attack": -1})
    table = Table({"hand": ["Curse", "Imp"]}, hiding("Lurker"), cards=[curse]).play("play Curse")
    assert table.side(1, viewer=0).facts == [{"card": "Lurker", "tapped": True, "this_turn": {"attack": -1}}]


def test_wf20_a_countered_spell_does_not_turn_it_up():
    table = Table({"hand": ["Smite"], "units": ["Mage"]}, hiding("Lurker", hand=["Veto"]), step="cast")
    table.play("cast Smite", "target face-down creature (opposing)", "play Veto")
    assert table.rival.face_down == ["Lurker"]


def test_wf20_face_down_it_pays_its_cost_and_takes_room():
    table = Table({"hand": ["Lurker", "Imp"], "gems": 3, "lands": ["Islet"]}).play("summon Lurker face down")
    assert (table.me.gems, table.me.hand, table.step) == (1, ["Imp"], "declare")


@pytest.mark.parametrize(("lead", "blockers", "stays_tapped"), [("Squire", 0, []), ("Thrall", 1, ["Thrall"])])
def test_wf21_teamspirit_keeps_every_ability_and_bonding_none(lead, blockers, stays_tapped):
    table = Table({"units": [lead, "Pegasus"]}, {"units": ["Wall"]})
    table.play(f"join {lead} with Pegasus", f"attack with {lead}")
    assert len(table.offers("block")) == blockers
    if blockers:
        table.play(f"let {lead} through")
    assert (table.lives, table.me.tapped) == ((50, 45), stays_tapped)


@pytest.mark.parametrize(("power", "left"), [(4, ["Squire"]), (5, [])])
def test_wf21_defence_is_summed_and_wf22_both_cards_leave_together(power, left):
    jab = force("Jab", {"strike": TARGET, "power": power})
    table = Table({"hand": ["Jab"]}, {"units": [{"card": "Squire", "joined": "Pegasus"}]}, cards=[jab]).play("play Jab")
    assert (table.rival.units, table.rival.deadstash) == (left, [] if left else ["Pegasus", "Squire"])


def test_wf22_a_join_takes_the_keyword_and_another_single_creature_of_the_tribe():
    units = ["Squire", "Pegasus", "Imp", "Wall", {"card": "Thrall", "joined": "Pegasus"}]
    table = Table({"units": units}, {"units": ["Pegasus"]})
    assert table.offers("join") == {"join Squire with Pegasus"}
    assert not table.play("join Squire with Pegasus").offers("join")


def test_wf22_two_wizards_cannot_join():
    sage = creature("Sage", 1, 1, "Teamspirit(Knight)", type="wizard", level=1)
    assert Table({"units": ["Sage", "Mage", "Pegasus"]}, cards=[sage]).offers("join") == {"join Sage with Pegasus"}


@pytest.mark.parametrize(("lead", "is_wizard"), [("Squire", True), ("Thrall", False)])
def test_wf22_being_a_wizard_is_an_ability(lead, is_wizard):
    table = Table({"lands": ["Plain"], "units": [lead, "Mage"], "hand": ["Smite", "Mage", "Imp"]})
    table.play(f"join {lead} with Mage")
    assert ("summon Mage" in table.moves) != is_wizard
    assert ("cast Smite" in table.play("end summon phase").moves) == is_wizard


def test_wf22_a_pair_gets_a_bonus_once():
    table = Table({"units": [{"card": "Squire", "joined": "Pegasus"}], "items": ["Sword"]}, step="declare")
    assert table.play("attack with Squire").lives == (50, 44)


def test_wf22_boosts_grants_and_a_tap_carry_over_even_with_bonding():
    lead = {"card": "Thrall", "this_turn": {"attack": 1, "keywords": ["Overrun"]}}
    partner = tapped("Pegasus") | {"this_turn": {"attack": 2, "defence": 1, "keywords": ["Banish"]}}
    (pair,) = Table({"units": [lead, partner], "hand": ["Imp"]}).play("join Thrall with Pegasus").me.facts
    assert (pair["tapped"], pair["this_turn"]) == (True, {"attack": 3, "defence": 1, "keywords": ["Overrun", "Banish"]})

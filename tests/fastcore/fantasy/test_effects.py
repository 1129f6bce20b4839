"""WF-24 and WF-36 to WF-38: spells, forces, windows and each effect."""

import pytest

from tests.fastcore.fantasy.table import TARGET, Table, creature, force, hiding, item, spell, tapped

WIZARD = {"units": ["Mage"]}
RAISE = force("Rise", {"raise": TARGET})


def casting(hand, *others, units=("Mage",), **keys):
    return Table({"units": list(units), "hand": hand}, *others, step="cast", defender="rival", **keys)


def playing(card, me=None, *others, **keys):
    """My Summon phase after I have played `card`. An Imp in hand keeps the phase from ending."""
    me = (me or {}) | {"hand": [card["name"], "Imp", *(me or {}).get("hand", [])]}
    return Table(me, *others, cards=[card], **keys).play(f"play {card['name']}")


def test_wf24_a_spell_needs_a_wizard_of_its_level():
    cards, hand = [spell("Doom", {"burn": 9}, level=3)], ["Bolt", "Smite", "Doom"]
    assert casting(hand, cards=cards).offers("cast") == {"cast Bolt", "cast Smite", "cast no more"}
    assert casting(hand, WIZARD, cards=cards, units=["Imp"]).moves == {"cast no more"}


def test_wf24_two_spells_a_turn_and_wf25_one_tapped_wizard_casts_both():
    table = casting(["3 Bolt"], units=[tapped("Mage")]).play("cast Bolt", "cast Bolt")
    assert (table.clock, table.lives) == ((2, "draw"), (50, 44))
    assert table.play("draw from I", "draw from I").offers("cast Bolt")


def test_wf25_casting_does_not_tap_and_no_spell_comes_later():
    table = casting(["2 Bolt", "Balm"]).play("cast Bolt", "pass", "cast no more", "attack with Mage")
    assert table.moves == {"play Balm", "pass"}


def test_wf36_a_force_needs_no_wizard_and_works_in_anyones_turn():
    table = Table({}, {}, {"hand": ["Spark"]}).play("end summon phase", "attack player 2", "play Spark")
    assert table.moves == {"target player 1", "target player 2"}
    assert table.play("target player 2").lives == (50, 48, 50)


def test_wf37_a_force_is_a_summon_action_or_goes_among_the_spells():
    table = Table(WIZARD | {"hand": ["2 Balm", "Bolt"]}, {"hand": ["Veto"]}).play("play Balm")
    assert (table.step, table.to_move, table.me.life) == ("summon", "me", 51)  # and nobody may answer it
    table.play("end summon phase", "play Balm")
    assert (table.step, table.me.life, table.me.deadstash) == ("cast", 52, ["Balm", "Balm"])


def test_wf37_a_window_goes_round_until_all_have_passed_in_a_row():
    table = Table(*[{"hand": ["2 Balm"]}] * 3, step="end_window", active="rival", to_move="rival", defender="me")
    asked = []
    for move in ("pass", "pass", "play Balm", "pass", "play Balm", "pass", "pass", "pass"):
        asked.append(table.to_move)
        table.play(move)
    assert asked == ["rival", "third", "me", "rival", "third", "me", "rival", "third"]
    assert table.clock == (2, "draw")


def test_wf37_a_spell_is_paid_for_and_waits():
    dear = spell("Dear", {"burn": 3}, cost=2)
    table = Table(WIZARD | {"hand": ["Dear"], "gems": 3}, {"hand": ["Balm"]}, cards=[dear], step="cast")
    table.play("cast Dear")
    assert (table.me.gems, table.lives, table.me.deadstash) == (1, (50, 50), [])
    assert (table.play("pass").lives, table.me.deadstash) == ((50, 47), ["Dear"])


def test_wf37_a_spell_resolves_without_its_wizard():
    assert casting(["Bolt"], {"hand": ["Zap"]}).play("cast Bolt", "play Zap").lives == (50, 47)


def test_wf37_a_spell_whose_target_has_gone_does_nothing_even_if_the_card_is_back():
    drain = spell("Drain", {"strike": TARGET, "power": 9}, {"heal": 5})
    table = casting(["Drain"], {"units": ["Imp"], "hand": ["Zap", "Rise"]}, cards=[drain, RAISE])
    table.play("cast Drain", "target Imp (opposing)", "play Zap", "target Imp", "play Rise")
    assert (table.lives, table.rival.units, table.me.deadstash) == ((50, 50), ["Imp"], ["Drain"])


def test_wf37_a_spell_follows_a_target_that_is_turned_up():
    table = casting(["Smite"], hiding("Lurker", hand=["Shield"]))
    table.play("cast Smite", "target face-down creature (opposing)", "play Shield", "target face-down creature")
    assert table.rival.deadstash == ["Lurker", "Shield"]


def test_wf37_a_countered_spell_does_nothing_and_still_counts():
    table = casting(["3 Bolt"], {"hand": ["Veto"]}).play("cast Bolt", "play Veto", "cast Bolt")
    assert (table.step, table.lives, table.me.deadstash) == ("declare", (50, 47), ["Bolt", "Bolt"])


def test_wf38_a_target_must_exist():
    rust = force("Rust", {"shatter": TARGET}, {"gain": 1})
    table = Table({"hand": ["Zap", "Rust", "Rise", "Veto"], "deadstash": ["Wall", "Coin"]}, cards=[rust, RAISE])
    assert table.moves == {"end summon phase"}


def test_wf38_a_spell_reaches_two_sides_and_a_force_any():
    table = casting(["Smite", "Zap"], {"units": ["Imp"]}, {"units": ["Ogre"]})
    assert table.after("cast Smite").moves == {"target Mage", "target Imp (player 2)"}
    assert table.after("play Zap").moves == {"target Mage", "target Imp (player 2)", "target Ogre (player 3)"}
    assert casting(["Bolt"], {}, {}).play("cast Bolt").lives == (50, 47, 50)


def test_wf38_effects_happen_in_printed_order():
    weaken, strike = {"defence": -2}, {"power": 3}
    first = force("Hex", {"boost": TARGET | {"as": "it"}} | weaken, {"strike": "it"} | strike)
    last = force("Hex", {"strike": TARGET | {"as": "it"}} | strike, {"boost": "it"} | weaken)
    assert [playing(card, {}, {"units": ["Ogre"]}).rival.units for card in (first, last)] == [[], ["Ogre"]]


def test_wf38_items_burn_every_opponent_heal_and_gain():
    cards = [item("Font", "each turn", {"heal": 2}), item("Mine", "each turn", {"gain": 3})]
    table = Table({"items": ["Brazier", "Font", "Mine"]}, {}, {}, cards=cards, phase="draw").play("draw from I")
    assert (table.lives, table.me.gems) == ((52, 49, 49), 3)


@pytest.mark.parametrize(("held", "after"), [(5, (3, 2)), (2, (2, 0))])
def test_wf38_steal_takes_what_there_is(held, after):
    table = playing(force("Rob", {"steal": 3}), {}, {"gems": held})
    assert (table.me.gems, table.rival.gems) == after


def test_wf38_both_effects_share_the_target_opponent():
    table = playing(force("Toll", {"burn": 1}, {"steal": 1}), {}, {"gems": 1}, {"gems": 1}).play("target player 3")
    assert (table.lives, table.rival.gems, table.side(2).gems) == ((50, 50, 49), 1, 0)


def test_wf38_draw_takes_from_one_stash_while_it_lasts_and_leaves_the_due_one():
    me = playing(force("Seek", {"draw": 9, "stash": "C"})).me
    assert (me.hand, me.due) == (["Dust"] * 4 + ["Imp"], "I")


def test_wf38_draws_come_singly_each_with_its_discard():
    table = playing(force("Seek", {"draw": 3, "stash": "I"}, {"heal": 1}), {"hand": ["6 Dust"]})
    assert (len(table.me.hand), table.play("discard Dust").me.life, len(table.me.hand)) == (9, 50, 9)
    assert (table.play("discard Dust").me.life, table.me.hand.count("Junk"), table.step) == (51, 3, "summon")


@pytest.mark.parametrize(("attack", "life"), [(3, 45), (-9, 50)])
def test_wf38_a_boost_lasts_the_turn_and_totals_stop_at_zero(attack, life):
    table = playing(force("Tonic", {"boost": TARGET, "attack": attack, "defence": -9}), {"units": ["Bird"]})
    table.play("end summon phase", "attack with Bird")
    assert (table.rival.life, table.me.facts) == (life, [tapped("Bird")])


def test_wf38_a_grant_lasts_the_turn():
    table = playing(force("Gift", {"grant": TARGET, "keywords": ["Return"]}), {"units": ["Bird"]})
    assert table.play("end summon phase", "attack with Bird").me.facts == [{"card": "Bird"}]


@pytest.mark.parametrize(("power", "tie_kills", "left"), [(3, False, []), (2, False, ["Bird"]), (2, True, [])])
def test_wf38_strike_destroys_even_a_flyer_if_greater(power, tie_kills, left):
    jab = force("Jab", {"strike": TARGET, "power": power})
    assert playing(jab, {}, {"units": ["Bird"]}, options={"tie_kills": tie_kills}).rival.units == left


def test_wf38_a_tapped_unit_cannot_block():
    table = Table({"units": ["Imp"], "hand": ["Snare"]}, {"units": ["Wall"]}, step="declare")
    assert table.play("attack with Imp", "play Snare", "target Wall (opposing)").lives == (50, 48)


def test_wf38_shatter_destroys_an_item():
    table = playing(force("Rust", {"shatter": TARGET}), {"items": ["Sword"]}, {"items": ["2 Sword"]})
    assert table.moves == {"target Sword", "target Sword (opposing)"}
    assert (table.play("target Sword (opposing)").rival.items, table.rival.deadstash) == (["Sword"], ["Sword"])


def test_wf38_raise_brings_back_ones_own_creature_face_up_if_there_is_room():
    me = {"lands": ["Plain"], "units": ["Mage"], "deadstash": ["Mage", "Lurker", "2 Ogre", "Wall"], "banished": "Bird"}
    table = playing(RAISE, me, {"deadstash": ["Bat"]})
    assert table.moves == {"target Lurker (deadstash)", "target Ogre (deadstash)"}
    assert table.play("target Lurker (deadstash)").me.facts == [{"card": "Lurker"}, {"card": "Mage"}]
    assert not Table(me | {"lands": ["Islet"], "hand": ["Rise"]}, cards=[RAISE]).offers("play")


def test_wf38_a_raise_that_has_lost_its_room_does_nothing():
    me = {"lands": ["2 Islet"], "units": ["Mage"], "deadstash": ["Imp", "Ogre"], "hand": ["Rite", "Rise"]}
    table = Table(me, cards=[RAISE, spell("Rite", {"raise": TARGET})], step="cast")
    table.play("cast Rite", "target Ogre (deadstash)", "play Rise", "target Imp (deadstash)")
    assert table.me.units == ["Imp", "Mage"]


def test_wf38_counter_is_only_for_window_s():
    assert Table({}, {"hand": ["Veto"]}).play("end summon phase").clock == (2, "draw")


def test_a_target_can_be_narrowed_without_looking_under_a_back():
    cull = force("Cull", {"tap": {"target": 1, "side": "opponent", "attack": ">= 3"}})
    sides = {"hand": ["Cull"], "units": ["Ogre"]}, hiding("Lurker", "Imp", "Ogre", "Squire")
    assert Table(*sides, cards=[cull]).play("play Cull").moves == {"target Ogre (opposing)", "target Squire (opposing)"}


def test_an_effect_can_take_every_unit_and_a_card_can_have_a_condition():
    quake = force("Quake", {"strike": {"side": "opponent"}, "power": 3}, **{"if": {"my_life": "<= 10"}})
    assert not Table({"hand": ["Quake"]}, cards=[quake]).offers("play")
    assert playing(quake, {"life": 10}, hiding("Lurker", "Imp", "Ogre")).rival.deadstash == ["Imp", "Lurker"]


def test_boosts_past_the_limit_draw_the_game_with_a_warning():
    cards = [force("Tonic", {"boost": TARGET, "attack": 99}), creature("Ant")]
    table = Table({"hand": ["2 Tonic"], "units": ["Ant"]}, cards=cards).play("play Tonic")
    with pytest.warns(UserWarning, match="the game is drawn"):
        table.play("play Tonic")

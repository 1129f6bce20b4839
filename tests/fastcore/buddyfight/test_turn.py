"""Set-up, the turn, and how games end: BF-1 to BF-12."""

import json

import pytest

import deckfish
from deckfish.registry import rules_of
from tests.fastcore.buddyfight.table import Table, ability, attacking, monster, resting, spell

TD01 = (rules_of("buddyfight").data / "decks" / "td01-dragon.txt").read_text(encoding="utf-8")


def test_bf1_fighters_start_on_10_life_with_a_flag_a_buddy_and_50_cards():
    table = Table.new()
    assert table.lives == (10, 10)
    assert (table.me.zones["flag"], table.me.zones["buddy"]) == ("Dragon World", "Gigant Sword Dragon")
    assert (table.rival.zones["flag"], table.rival.zones["buddy"]) == ("Danger World", "Armorknight Cerberus")
    assert [side.deck + len(side.hand + side.gauge) for side in (table.me, table.rival)] == [50, 50]


def test_bf2_a_deck_may_be_larger_and_the_buddy_is_a_fifth_copy(tmp_path):
    (tmp_path / "big.txt").write_text(TD01.replace("2 Gigant", "4 Gigant") + "4 Dragon Flame\n")
    assert Table.new([tmp_path / "big.txt", "td02-danger"]).me.deck == 56 - 8


def test_bf3_a_card_of_another_world_can_only_be_charged_or_spent():
    me = {"flag": "Dragon World", "hand": ["Armorknight Ogre", "Nice one!", "Imp", "Dragonblade, Dragobrave"]}
    table = Table(me | {"gauge": 1})
    calls = {f"call Imp to {area}" for area in ("left", "center", "right")}
    assert table.moves == {*calls, "equip Dragonblade, Dragobrave", "end main phase"}
    assert "discard Armorknight Ogre" in table.after("equip Dragonblade, Dragobrave").moves
    assert "charge Armorknight Ogre" in Table(me, phase="start", step="charge").moves


def test_bf3_a_flag_may_allow_an_attribute():
    flag = {"name": "Odd Flag", "type": "flag", "allows": ["Magic World"], "allows_attributes": ["Armorknight"]}
    table = Table({"flag": "Odd Flag", "hand": ["Armorknight Ogre", "Imp"]}, cards=[flag])
    assert table.offers("call Armorknight Ogre")
    assert not table.offers("call Imp")


def test_bf3_a_flag_may_change_the_starting_hand_gauge_and_life(tmp_path):
    flag = {"name": "Dragon World", "type": "flag", "life": 12, "hand": 4, "gauge": 3}
    (tmp_path / "flag.json").write_text(json.dumps([flag]))
    me = Table.new(cards=tmp_path / "flag.json").me
    assert (me.life, len(me.hand), len(me.gauge), me.deck) == (12, 4, 3, 43)


def test_bf4_each_draws_6_and_puts_2_face_down_in_the_gauge():
    table = Table.new()
    for side in (table.me, table.rival):
        assert (len(side.hand), side.gauge, side.deck) == (6, ["unknown"] * 2, 42)


def test_bf5_the_first_player_is_random_and_has_no_mulligan():
    tables = [Table.new(seed=seed) for seed in range(12)]
    assert {table.to_move for table in tables} == {"me", "rival"}
    assert all(table.moves - table.offers("charge ") == {"skip the charge"} for table in tables)


def test_bf5_the_hand_and_the_gauge_have_no_limit():
    table = Table({"hand": ["20 Rock"], "gauge": 20, "unseen": {"Rock": 30}}).play("end main phase")
    assert (table.state.turn, len(table.me.hand), len(table.me.gauge)) == (6, 20, 20)


def test_bf6_a_fighter_with_no_life_loses():
    assert Table({"hand": ["Bolt"]}, {"life": 1}).play("cast Bolt").result == "me"
    assert Table({"hand": ["Bolt"]}, {"life": 2}).play("cast Bolt").result is None


def test_bf6_a_fighter_with_no_deck_loses_though_the_gauge_holds_unseen_cards():
    erode = spell("Erode", {"mill": 2, "player": "opponent"})
    for unseen, result in ((5, "me"), (6, None)):
        table = Table({"hand": ["Erode", "Imp"]}, {"gauge": 3, "unseen": {"Rock": unseen}}, [erode])
        assert table.play("cast Erode").result == result


def test_bf7_drawing_the_last_card_loses():
    assert Table({}, {"unseen": {"Rock": 1}}).play("end main phase").result == "me"
    table = Table({"hand": ["Imp"], "unseen": {"Rock": 1}}, phase="start", step="charge")
    assert table.play("charge Imp").result == "rival"


@pytest.mark.parametrize("ruin", [{"pay_life": 10}, {"draw": 20}, "lose"])
def test_bf7_losing_at_one_check_is_a_draw(ruin):
    table = Table({"hand": ["Ruin"]}, cards=[spell("Ruin", {"damage": 10}, ruin)])
    assert table.play("cast Ruin").result == "draw"


def test_bf8_the_phases_are_start_main_attack_and_final():
    table = Table({"hand": ["Imp", "Meteor"], "left": "Imp"}, phase="start", step="charge")
    passes = ("skip the charge", "end main phase", "end attack phase", "end turn")
    assert [table.play(move).clock for move in passes] == [(5, "main"), (5, "attack"), (5, "final"), (6, "start")]
    assert table.to_move == "rival"


def test_bf9_the_turn_player_stands_and_draws():
    table = Table({"left": resting("Imp")}, {"left": resting("Imp"), "item": resting("Sword")}).play("end main phase")
    assert (table.me.rested, table.me.hand) == ({"left"}, [])
    assert (table.rival.rested, table.rival.hand) == (set(), ["Rock"])


def test_bf9_one_charge_puts_a_card_in_the_gauge_and_draws():
    table = Table({"hand": ["Imp", "2 Ogre"]}, phase="start", step="charge")
    assert table.moves == {"charge Imp", "charge Ogre", "skip the charge"}
    table.play("charge Ogre")
    assert (table.me.hand, table.me.gauge, table.clock) == (["Imp", "Ogre", "Rock"], ["Ogre"], (5, "main"))


@pytest.mark.parametrize(("edition", "hand"), [(2014, 6), (2018, 7)])
def test_bf9_only_the_2018_edition_draws_on_turn_1(edition, hand):
    table = Table.new(edition=edition)
    first = table.state.to_move
    assert (len(table.side(first).hand), len(table.side(1 - first).hand)) == (hand, 6)
    assert table.offers("charge")


def test_bf10_main_takes_calls_equips_casts_and_acts_in_any_order():
    monk = monster("Monk", abilities=[ability("act", {"gain_life": 1})])
    table = Table({"hand": ["2 Bolt", "Monk", "Sword", "Imp", "Meteor"]}, cards=[monk])
    assert "cast Meteor" not in table.moves
    table.play("cast Bolt", "call Monk to left", "use the Act of Monk (left)", "equip Sword", "cast Bolt")
    table.play("call Imp to right")
    assert (table.lives, table.me.field) == ((11, 8), {"left": "Monk", "right": "Imp", "item": "Sword"})


def test_bf11_attacks_come_one_at_a_time_and_then_impacts():
    table = attacking({"left": "Imp", "right": "Wall", "hand": ["Meteor", "Bolt", "Imp"]})
    assert not table.offers("cast")
    assert table.play("attack with Imp (left)").moves == {"attack with Wall (right)", "end attack phase"}
    assert table.play("attack with Wall (right)").moves == {"cast Meteor", "end turn"}


def test_bf12_any_number_of_impacts_may_be_cast_and_answered():
    table = Table({"hand": ["2 Meteor"]}, {"hand": ["Veto"]}, phase="final")
    table.play("cast Meteor", "cast Veto", "cast Meteor")
    assert (table.lives, table.me.drop) == ((10, 8), ["Meteor", "Meteor"])


def test_bf12_end_of_turn_abilities_resolve_before_this_turn_effects_end():
    tally = monster("Tally", abilities=[ability("turn_ends", {"damage": {"total": "critical", "of": "self"}})])
    table = Table({"left": {"card": "Tally", "this_turn": {"critical": 3}}}, cards=[tally])
    table.play("end main phase", "end attack phase")
    assert (table.rival.life, table.me.facts("left")) == (5, {"card": "Tally"})


def test_ending_after_100_uses_both_players_can_only_pass():
    table = Table({"hand": ["3 Bolt", "Meteor"], "left": "Runner"}, {"hand": ["Balm"]}, uses=98)
    table.play("cast Bolt", "pass", "cast Bolt")
    assert (table.lives, table.clock) == ((10, 8), (6, "start"))
    assert "cast Balm" in table.play("skip the charge").moves


def test_ending_a_game_is_drawn_after_turn_200():
    assert Table(turn=199).play("end main phase").result is None
    assert Table(turn=200).play("end main phase").result == "draw"


def test_ending_endless_triggers_draw_the_game_with_a_warning():
    echo = monster("Echo", abilities=[ability("damaged", {"gain_life": 1}, {"damage": 1, "player": "me"})])
    table = Table({"hand": ["Bolt"]}, {"left": "Echo"}, [echo])
    with pytest.warns(UserWarning, match="the game is drawn"):
        assert table.play("cast Bolt").result == "draw"


def test_ending_a_starter_game_with_no_play_is_lost_on_turn_84():
    state = deckfish.new_game("buddyfight", seed=1)
    first = state.to_move
    while not state.is_over:
        state.play(next(move for move in state.legal_moves if move.startswith(("pass", "end", "skip"))))
    assert (state.turn, state.scores[first]) == (84, 1)


def test_bounds_life_stops_at_99():
    assert Table({"life": 99, "hand": ["Balm", "Imp"]}).play("cast Balm").me.life == 99


def test_bounds_a_ninth_set_spell_cannot_be_cast():
    table = Table({"set": ["7 Banner"], "hand": ["2 Banner", "Imp"]}).play("cast Banner")
    assert len(table.me.set) == 8
    assert not table.offers("cast")


@pytest.mark.parametrize(("defense", "survives"), [(1_000_000, False), (1_000_001, True)])
def test_bounds_power_is_exact_up_to_a_million(defense, survives):
    cards = [monster("Titan", power=1_000_000), monster("Mountain", defense=defense)]
    table = attacking({"left": "Titan"}, {"center": "Mountain"}, cards).play("attack with Titan (left)")
    assert bool(table.rival.field) == survives

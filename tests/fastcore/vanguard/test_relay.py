"""Losses and handovers in Relay Fight (RF-1 to RF-15). Each team is Red, Green, Blue."""

from functools import partial

import pytest

from tests.fastcore.vanguard import table as tables
from tests.fastcore.vanguard.table import HOLDS, RELAY, ability, able, hurt, knocked_out, new_table, resting, strode

staged, attacking, attacked = (partial(stage, **RELAY) for stage in (tables.staged, tables.attacking, tables.attacked))
SECOND = {"fighter": 2}
WINS = able("Doom", ability("act", "win"))


@pytest.mark.parametrize(("fighter", "damage", "hand"), [(1, 4, "Green Blank"), (2, 7, "Blue Blank")])
def test_rf1_the_fighters_play_in_order(fighter, damage, hand):
    table = knocked_out({"fighter": fighter, **hurt(damage)})
    assert (table.result, table.rival.fighter, set(table.rival.hand)) == (None, fighter + 1, {hand})


def test_rf1_a_team_loses_with_its_third_fighter():
    assert knocked_out({"fighter": 3, **hurt(10)}).result == "me"


def test_rf3_the_first_fighters_start_a_normal_game():
    table = new_table(["royal-paladin", "kagero"], **RELAY)
    assert (table.me.vanguard, table.rival.vanguard) == ("Shining Knight, Millius", "Wyvernkid Ragla")
    assert (len(table.me.hand), len(table.rival.hand), table.me.fighter, table.me.limit) == (5, 5, 1, 5)
    assert table.offers("put back")


@pytest.mark.parametrize(("fighter", "limit"), [(1, 5), (2, 8), (3, 11)])
def test_rf4_the_limits_are_5_8_and_11_and_further_damage_is_cancelled(fighter, limit):
    below = knocked_out({"fighter": fighter, **hurt(limit - 2)})
    assert (below.result, below.rival.fighter, below.damage) == (None, fighter, (0, limit - 1))
    table = knocked_out({"fighter": fighter, **hurt(limit - 1)}, {"deck_top": ["2 Critical Kid"]})
    assert (table.damage, table.rival.fighter + table.state.is_over) == ((0, limit), fighter + 1)


def test_rf5_a_heal_on_the_last_check_saves_the_fighter_and_the_checks_go_on():
    table = attacked({**hurt(4), **HOLDS, "deck_top": ["2 Heal Kid"]}, battle={"critical": 2})
    table.play("end guard step", "heal Blank")
    assert (table.me.fighter, table.me.damage, table.me.drop) == (1, ["Blank"] * 2 + ["Heal Kid"] * 2, ["Blank"] * 2)


def test_rf6_the_attackers_turn_ends_but_its_abilities_resolve():
    abilities = [ability(event, {"soul_charge": 1}) for event in ("hits", "battle_ends", "turn_ends")]
    table = knocked_out(me={"vanguard": "Hero", "front_left": "King"}, cards=[able("Hero", *abilities, power=11000)])
    assert (table.state.turn, table.damage, len(table.me.soul), table.me.rested) == (6, (0, 5), 3, {"vanguard"})


def test_rf7_the_remaining_phases_run_with_abilities_but_no_choices():
    clock = able("Clock", *(ability(event, {"soul_charge": 1}) for event in ("battle_phase_starts", "turn_ends")))
    watcher = able("Watcher", ability("turn_ends", {"soul_charge": 1}, of="opponent"))
    table = staged(
        {"back_left": "Doom", "back_right": "Clock", **HOLDS}, {"back_left": "Watcher"}, [WINS, clock, watcher]
    )
    table.play("ACT")
    assert (table.state.turn, len(table.me.soul), len(table.rival.soul), table.damage) == (6, 2, 1, (0, 0))


def test_rf7_no_ride_or_stride_follows_a_loss():
    omen = able("Omen", ability("turn_starts", "win"))
    assert (
        staged(
            {"back_left": "Omen", "hand": ["2 Duke"], "g_deck": {"Titan": 1}}, cards=[omen], phase="stand"
        ).state.turn
        == 6
    )


def test_rf7_nobody_guards_after_a_loss_but_the_battle_is_finished():
    spender = able("Spender", ability("attacks", {"mill": 1}), power=11000)
    table = attacking({"vanguard": "Spender", "unseen": {"Blank": 1}}, HOLDS, [spender]).play("attack")
    assert (table.me.fighter, table.damage, table.state.turn) == (2, (0, 1), 6)


def test_rf7_the_loser_makes_no_more_checks():
    table = attacking({"vanguard": strode(), "unseen": {"Blank": 2}}).play("attack")
    assert (table.me.fighter, len(table.me.hand), table.damage) == (2, 2 + 3, (0, 1))


def test_rf7_the_loser_cannot_lose_again():
    table = knocked_out(me={"vanguard": "Hero"}, cards=[able("Hero", ability("hits", "win"), power=11000)])
    assert (table.rival.fighter, table.rival.limit) == (2, 8)


def test_rf7_the_loser_takes_no_damage_from_an_ability():
    hero = able("Hero", ability("hits", {"top_to_damage": 1, "player": "opponent"}), power=11000)
    assert knocked_out(me={"vanguard": "Hero"}, cards=[hero]).damage == (0, 5)


def test_rf7_a_stride_has_ended_by_the_handover():
    me = attacking({"vanguard": strode(), "unseen": {"Blank": 3}}).play("attack").me
    assert (me.fighter, me.vanguard, me.g_face_up) == (2, "King", ["Titan"])


def test_rf7_the_third_fighters_loss_ends_the_match_at_once():
    hero = able("Hero", ability("hits", {"top_to_damage": 1}), power=11000)
    table = knocked_out({"fighter": 3, **hurt(10)}, {"vanguard": "Hero"}, [hero])
    assert (table.result, table.damage) == ("me", (0, 11))


def test_rf8_deck_hand_and_face_down_g_units_go_and_the_rest_stays():
    open_zones = {"drop": ["Duke"], "bind": ["Knight"], "g_face_up": ["Titan"], "back_left": "Squire"}
    rival = knocked_out({**open_zones, **HOLDS, "g_deck": {"Titan": 2}}).rival
    assert (rival.drop, rival.bind, rival.g_face_up, len(rival.damage)) == (["Duke"], ["Knight"], ["Titan"], 5)
    assert (rival.field, set(rival.hand)) == ({"vanguard": "King", "back_left": "Squire"}, {"Green Blank"})
    assert set(rival.unseen) == {"Green Blank", "Blue Blank"}


def test_rf8_inherited_cards_pay_costs():
    monk = able("Monk", ability("act", {"draw": 1}, cost=[{"counter_blast": 1}, {"soul_blast": 1}]), clan="Green")
    me = staged({**SECOND, **hurt(5), "soul": ["Page"], "back_left": "Monk"}, cards=[monk]).play("ACT").me
    assert (me.face_down_damage, me.drop, me.hand) == (["Blank"], ["Page"], ["Green Blank"])


def test_rf9_soul_rest_lock_legion_and_face_down_damage_stay():
    me = {"vanguard": {"card": "Leader", "mate": "Knight"}, "soul": ["Page"], **hurt(2), "face_down_damage": 1}
    me |= {
        "front_left": resting("Squire"),
        "back_right": {"card": "Page", "stays_locked": True},
        "unseen": {"Blank": 2},
    }
    me = attacking(me).play("attack").me
    assert (me.fighter, me.soul, me.face_down_damage, me.units["vanguard"]["mate"]) == (
        2,
        ["Page"],
        ["Blank"],
        "Knight",
    )
    assert (me.rested, me.locked) == ({"vanguard", "front_left"}, {"back_right"})


def test_rf9_inherited_abilities_g_units_and_damage_count():
    elder = able("Elder", ability("act", {"draw": 1}, generation_break=1, limit_break=5))
    me = {**SECOND, **hurt(5), "back_left": "Elder", "g_face_up": ["Titan"]}
    assert staged(me, cards=[elder]).play("ACT").me.hand == ["Green Blank"]
    me = {**SECOND, **hurt(5), "back_left": resting("Green Page"), "deck_top": ["Green Heal Kid"]}
    assert attacking(me, hurt(4)).play("attack", "King").me.drop == ["Blank"]


@pytest.mark.parametrize("hand", [0, 6])
def test_rf10_the_newcomer_draws_three_more_than_the_loser_held_with_no_mulligan(hand):
    table = knocked_out({"hand": ["Rock"] * hand})
    assert (len(table.rival.hand), table.clock) == (hand + 3 + 1, (6, "main"))  # and one for the turn


def test_rf11_the_hand_is_counted_at_the_handover_and_the_g_deck_enters_face_down():
    miser = able("Miser", ability("turn_ends", {"discard": 1}, of="opponent"))
    rival = knocked_out({"hand": ["2 Rock"], "back_left": "Miser", "unseen": {"Green Titan": 2}}, cards=[miser]).rival
    assert (len(rival.hand), rival.g_face_up, rival.unseen["Green Titan"]) == (1 + 3 + 1, [], 2)


def test_rf12_the_newcomer_takes_a_normal_turn():
    unseen = {"Green Blank": 0, "Green Duke": 20, "Green Titan": 1}
    table = knocked_out({"vanguard": resting("King"), "unseen": unseen, "g_deck": {"Titan": 1}})
    assert (table.rival.rested, table.play("ride Green Duke").rival.soul) == (set(), ["King"])
    assert table.moves == {"stride Green Titan", "do not stride"}
    assert len(table.play("do not stride").call("Green Duke").play("end main phase").offers("attack")) == 2


def test_rf13_healing_never_brings_a_fighter_back():
    medic = able("Medic", ability("turn_ends", {"heal": 2}, of="opponent"))
    table = knocked_out({"back_left": "Medic"}, cards=[medic])
    assert (table.rival.fighter, table.damage, table.rival.limit) == (2, (0, 3), 8)


@pytest.mark.parametrize(("newcomer_starts", "after_my_loss"), [(False, "rival"), (True, "me")])
def test_rf14_teams_alternate_unless_the_newcomer_starts(newcomer_starts, after_my_loss):
    options = {"newcomer_starts": newcomer_starts}
    table = staged({"unseen": {"Blank": 1}}, phase="draw", options=options)
    assert (table.state.turn, table.to_move, table.me.fighter) == (6, after_my_loss, 2)
    assert knocked_out(options=options).to_move == "rival"


def test_rf14_an_extra_turn_is_lost_at_a_handover():
    table = knocked_out(me={"extra_turns": 1})
    assert (table.to_move, "extra_turns" in table.me.zones) == ("rival", False)


@pytest.mark.parametrize("newcomer_starts", [False, True])
def test_rf15_both_fighters_are_replaced(newcomer_starts):
    table = knocked_out(me={"unseen": {"Blank": 2}}, options={"newcomer_starts": newcomer_starts})
    assert (table.me.fighter, table.me.limit, table.rival.fighter, table.rival.limit) == (2, 3, 2, 8)
    assert table.to_move == "rival"


def test_rf15_two_third_fighters_who_lose_together_draw():
    bomb = able("Bomb", ability("act", {"top_to_damage": 1}, {"top_to_damage": 1, "player": "opponent"}))
    side = {"fighter": 3, **hurt(10)}
    assert staged({**side, "back_left": "Bomb"}, side, [bomb]).play("ACT").result == "draw"

"""The set-up and the phases of a turn (VG-3 to VG-14)."""

import pytest

from deckfish.registry import rules_of
from tests.fastcore.vanguard.table import (
    REAR_GUARDS,
    ability,
    able,
    assisting,
    attacking,
    locked,
    new_table,
    resting,
    staged,
    striding,
    strode,
)

ONE_OF_EACH = ["Page", "Squire", "Knight", "King"]
GROW = {"modify": "self", "power": 1000}


def test_vg3_there_are_five_rear_guard_circles():
    table = staged({"hand": ["Page"]}).play("call Page")
    assert table.moves == {f"call Page to {circle.replace('_', ' ')}" for circle in REAR_GUARDS}


def test_vg3_my_left_column_faces_their_right():
    sniper = able("Sniper", ability("placed", {"retire": {"side": "opponent", "zone": "same_column"}}))
    table = staged({"hand": ["Sniper"]}, dict.fromkeys(REAR_GUARDS, "Page"), [sniper]).call("Sniper", "front left")
    assert set(table.rival.rear_guards) == {"front_left", "back_left", "back_center"}


def test_vg4_both_start_with_a_face_down_vanguard_and_five_cards():
    table = new_table()
    assert (table.me.vanguard, table.rival.vanguard) == ("Shining Knight, Millius", "Wyvernkid Ragla")
    assert (len(table.me.hand), len(table.rival.hand), table.side(1, viewer=0).vanguard) == (5, 5, "unknown")
    first = table.to_move
    assert table.play("keep the hand").to_move != first
    assert table.play("keep the hand").to_move == first
    assert (table.state.turn, table.side(1, viewer=0).vanguard) == (1, "Wyvernkid Ragla")


def test_vg4_the_first_player_is_random():
    assert 8 <= sum(new_table(seed=seed).to_move == "me" for seed in range(40)) <= 32


def test_vg4_without_a_starter_any_grade_0_may_be_the_first_vanguard(tmp_path):
    lines = (rules_of("vanguard").data / "decks" / "kagero.txt").read_text().splitlines()
    (tmp_path / "deck.txt").write_text("\n".join(line for line in lines if not line.startswith("Starter")))
    names = ["Wyvernkid Ragla", "Demonic Dragon Mage, Rakshasa", "Dragon Dancer, Monica", "Lizard Soldier, Ganlu"]
    table = new_table([tmp_path / "deck.txt", "kagero"])
    assert table.moves == {f"start with {name}" for name in [*names, "Dragon Monk, Genjo"]}
    assert table.play("Genjo").me.vanguard == "Dragon Monk, Genjo"


def test_vg4_a_mulligan_shuffles_before_it_draws_and_happens_once():
    me = {"vanguard": "Page", "hand": ["2 King", "3 Squire"], "unseen": {"Knight": 2}}
    hands = set()
    for seed in range(20):
        table = staged(me, {"vanguard": "unknown", "hand": 5}, phase="setup", turn=1, seed=seed)
        table.play("put back King", "put back King", "keep the hand")
        assert (table.to_move, len(table.me.hand), table.me.hand.count("Squire")) == ("rival", 5, 3)
        hands.add(table.me.hand.count("King"))
    assert {0, 1} <= hands
    assert table.play("keep the hand").clock == (1, "ride")


def test_vg5_the_phases_come_in_order():
    table = staged({"hand": ["2 Duke"], "g_deck": {"Titan": 1}}, phase="stand")
    seen = []
    for move in ("do not ride", "do not stride", "end main phase", "end battle phase"):
        seen.append(table.clock)
        table.play(move)
    assert [*seen, table.clock] == [(5, "ride"), (5, "ride"), (5, "main"), (5, "battle"), (6, "main")]


def test_vg6_only_the_turn_players_units_stand():
    side = {"vanguard": resting("King"), "back_left": resting("Page")}
    table = staged(side, side, phase="stand")
    assert (table.me.rested, table.rival.rested) == (set(), {"vanguard", "back_left"})


@pytest.mark.parametrize("turn", [1, 5])
def test_vg7_one_card_is_drawn_on_the_first_turn_too(turn):
    table = staged({"deck_top": ["Page", "Knight"]}, phase="stand", turn=turn)
    assert (table.me.hand, table.rival.hand) == (["Page"], [])


@pytest.mark.parametrize(
    ("me", "offered"),
    [
        ({}, True),
        ({"hand": ["Squire"]}, True),
        ({"g_deck": {"Titan": 1}, "g_face_up": ["Titan"]}, True),
        ({"hand": ["Knight"]}, False),
        ({"vanguard": "King"}, False),
        ({"g_deck": {"Titan": 1}}, False),
    ],
)
def test_vg8_what_g_assist_needs(me, offered):
    assert ("G assist" in assisting(me).moves) == offered


def test_vg8_g_assist_takes_one_of_five_and_removes_four_cards():
    table = assisting({"deck_top": ["Squire", "King", "Blank", "Blank", "Knight", "Green Knight"]}).play("G assist")
    assert table.moves == {"take Knight", "take no card"}
    table.play("take Knight", "remove Duke", "remove Page")
    assert (table.me.hand, table.me.removed) == (["King", "Knight"], ["Duke", "Page", "Titan", "Titan"])
    assert (table.me.deck_top, table.me.unseen["Titan"], table.side(0, viewer=1).hand) == ([], 1, ["King", "Knight"])


def test_vg8_taking_nothing_costs_nothing_but_still_shows_and_shuffles():
    table = assisting({"deck_top": ["5 Knight", "Squire"]}).play("G assist", "take no card")
    assert (table.me.removed, table.me.deck_top, table.side(0, viewer=1).hand) == ([], [], ["Duke", "King", "Page"])


def test_vg9_a_ride_is_of_the_same_grade_or_one_higher_and_once():
    table = staged({"vanguard": resting("Wall"), "hand": ONE_OF_EACH}, phase="ride")
    assert table.moves == {"ride Squire", "ride Knight", "do not ride"}
    table.play("ride Knight")
    assert (table.me.vanguard, table.me.soul, table.me.rested, table.clock) == ("Knight", ["Wall"], set(), (5, "main"))


def test_vg9_rides_and_calls_by_an_effect_ignore_grade():
    cards = [able("Usher", ability("act", {"call": 1})), able("Groom", ability("act", {"ride": 1}))]
    table = staged({"vanguard": "Page", "back_left": "Usher", "back_right": "Groom", "hand": ["King"]}, cards=cards)
    assert table.after("ACT of Usher", "to front left").me.field["front_left"] == "King"
    assert (table.play("ACT of Groom").me.vanguard, table.me.soul) == ("King", ["Page"])


@pytest.mark.parametrize(
    ("mine", "theirs", "hand", "offered"),
    [
        ("King", "King", ["Duke"], True),
        ("King", "King", ["3 Squire"], True),
        ("King", "King", ["2 Squire", "4 Page"], False),
        ("King", "Knight", ["Duke"], False),
        ("Knight", "King", ["Duke"], False),
    ],
)
def test_vg10_a_stride_needs_two_grade_3s_and_three_grades_to_discard(mine, theirs, hand, offered):
    me = {"vanguard": mine, "hand": hand, "g_deck": {"Titan": 1}}
    assert ("stride Titan" in staged(me, {"vanguard": theirs}, phase="ride", step="stride").moves) == offered


def test_vg10_a_face_up_g_unit_cannot_stride():
    assert not staged({"hand": ["Duke"], "g_face_up": ["Titan"]}, phase="ride", step="stride").offers("stride")


def test_vg10_a_stride_is_once_keeps_the_rest_state_and_is_no_ride():
    table = striding({"vanguard": resting("King"), "hand": ["Duke"], "g_deck": {"Titan": 2}})
    assert (table.me.vanguard, table.me.rested, table.me.soul, table.me.drop) == ("Titan", {"vanguard"}, [], ["Rock"])
    assert table.clock == (5, "main")


def test_vg11_the_g_unit_gains_the_hearts_name_and_printed_power():
    fan = able(
        "Fan", ability("always", GROW, **{"while": {"exists": {"zone": "vanguard", "side": "me", "name": "Duke"}}})
    )
    table = striding({"vanguard": {"card": "Duke", "this_turn": {"power": 3000}}, "back_left": "Fan"}, cards=[fan])
    assert (table.power(), table.power("back_left"), table.me.units["vanguard"]["heart"]) == (25000, 8000, "Duke")


@pytest.mark.parametrize("rested", [False, True])
def test_vg11_the_heart_returns_in_the_g_units_state(rested):
    table = staged({"vanguard": strode(rested=rested)}, phase="end")
    assert (table.me.vanguard, table.power(), bool(table.me.rested)) == ("King", 11000, rested)


@pytest.mark.parametrize(
    ("vanguard", "face_up", "active"), [("King", 1, 0), ("King", 2, 1), (strode(), 0, 0), (strode(), 1, 1)]
)
def test_vg12_generation_break_counts_the_vanguard_and_the_g_zone(vanguard, face_up, active):
    elder = able("Elder", ability("always", GROW, generation_break=2))
    me = {"vanguard": vanguard, "back_left": "Elder", "g_face_up": ["Titan"] * face_up, "g_deck": {"Titan": 3}}
    assert staged(me, {"g_face_up": ["2 Titan"]}, [elder]).power("back_left") == 7000 + 1000 * active


def test_vg13_a_call_is_of_at_most_the_vanguards_grade_and_retires_what_was_there():
    table = staged({"vanguard": "Knight", "hand": ONE_OF_EACH, "front_left": resting("Blank")})
    assert table.offers("call") == {"call Page", "call Squire", "call Knight"}
    table.call("Knight").call("Page", "back center")
    assert table.me.rear_guards == {"front_left": "Knight", "back_center": "Page"}
    assert (table.me.drop, table.me.rested) == (["Blank"], set())


def test_vg13_rear_guards_move_and_swap_in_the_side_columns_rested_or_not():
    table = staged(
        {"front_left": resting("Knight"), "back_left": "Page", "back_center": "Blank", "back_right": "Squire"}
    )
    assert table.moves == {"swap front left and back left", "move Squire to front right", "end main phase"}
    table.play("swap", "move")
    assert table.me.rear_guards == {
        "front_left": "Page",
        "back_left": "Knight",
        "back_center": "Blank",
        "front_right": "Squire",
    }
    assert table.me.rested == {"back_left"}


def test_vg13_an_act_can_be_used_again_and_only_in_its_owners_main_phase():
    sides = {"back_left": "Monk"}, {"back_left": "Monk"}, [able("Monk", ability("act", GROW))]
    assert staged(*sides).play("ACT", "ACT").power("back_left") == 9000
    assert not attacking(*sides).offers("ACT")


def test_vg14_the_end_phase_runs_in_order():
    seen = {"count": {"zone": "field", "side": "me", "power": ">= 11000"}}  # the King, the Duke and itself, if so
    sentry = able("Sentry", ability("turn_ends", {"soul_charge": seen}, {"draw": {"count": {"zone": "g_face_up"}}}))
    me = {
        "vanguard": strode(),
        "front_left": locked("Leader"),
        "back_left": {"card": "Sentry", "this_turn": {"power": 4000}},
    }
    table = staged(me, {"front_left": locked()}, [sentry], phase="end")
    assert (len(table.me.soul), len(table.me.hand), table.me.g_face_up) == (3, 1, ["Titan"])
    assert (table.power("back_left"), table.me.locked, table.rival.locked) == (7000, set(), {"front_left"})

"""The end of a game, and the general rules (VG-35, VG-36, VG-38)."""

import pytest

from tests.fastcore.vanguard.table import (
    ability,
    able,
    assisting,
    attacking,
    resting,
    staged,
    strode,
    unit,
)

GROW = {"modify": "self", "power": 1000}


@pytest.mark.parametrize(("damage", "result"), [(4, None), (5, "me")])
def test_vg35_six_damage_loses(damage, result):
    assert attacking(rival={"damage": [f"{damage} Blank"]}).play("attack").result == result


@pytest.mark.parametrize(("deck", "result"), [(2, None), (1, "rival")])
def test_vg35_drawing_the_last_card_loses(deck, result):
    assert staged({"unseen": {"Blank": deck}}, phase="draw").result == result


def test_vg35_taking_the_last_card_by_g_assist_loses():
    table = assisting({"unseen": {"Knight": 1}}).play("G assist", "take Knight", "remove Duke", "remove Page")
    assert (table.result, table.state.turn) == ("rival", 5)


def test_vg35_a_loss_waits_for_the_end_of_an_ability_and_two_are_a_draw():
    cards = [
        able("Leech", ability("act", {"top_to_damage": 1}, {"heal": 1})),
        able("Bomb", ability("act", {"top_to_damage": 1}, {"top_to_damage": 1, "player": "opponent"})),
    ]
    table = staged({"back_left": "Leech", "back_right": "Bomb", "damage": ["5 Blank"]}, {"damage": ["5 Blank"]}, cards)
    assert (table.after("ACT of Leech").result, table.after("ACT of Bomb").result) == (None, "draw")


def test_vg35_a_card_that_wins_acts_at_once():
    martyr = able("Martyr", ability("act", {"top_to_damage": 1}, "win"))
    assert staged({"back_left": "Martyr", "damage": ["5 Blank"]}, cards=[martyr]).play("ACT").result == "me"


def test_vg36_there_is_no_hand_limit():
    assert len(staged({"hand": ["25 Page"]}, phase="end").me.hand) == 25


def test_vg36_effects_move_between_circles_but_not_between_zones():
    yoyo = able("Yoyo", ability("act", {"to_hand": "self"}))
    table = staged({"front_left": {"card": "Yoyo", "this_turn": {"power": 3000}}}, cards=[yoyo])
    assert table.after("move").power("back_left") == 10000
    assert table.play("ACT").call("Yoyo").power("front_left") == 7000


def test_vg36_a_hearts_abilities_are_off():
    rally = ability("always", {"modify": {"side": "me"}, "power": 1000})
    sage = able("Sage", rally, ability("act", {"draw": 1}), ability("battle_phase_starts", {"draw": 1}), grade=3)
    table = staged({"vanguard": strode(heart="Sage"), "back_left": "Page"}, cards=[sage])
    assert (table.power("back_left"), table.offers("ACT"), table.play("end main phase").me.hand) == (5000, set(), [])


def test_vg38_a_column_moves_once_between_calls():
    table = staged({"front_left": "Page", "hand": ["2 Squire"]}).play("move")
    assert not table.offers("move")
    assert table.call("Squire", "back center").offers("move") == {"move Page to front left"}


def test_vg38_a_turn_allows_64_calls_and_acts():
    table = staged({"back_left": "Monk", "hand": ["2 Page"]}, cards=[able("Monk", ability("act", GROW))])
    assert table.play(*["ACT"] * 63).offered("ACT", "call") == ["ACT", "call"]
    assert table.call("Page", "back center").moves == {"move Monk to front left", "end main phase"}


def test_vg38_a_turn_allows_32_battles():
    tireless = able("Tireless", ability("attacks", {"stand": "self"}))
    table = attacking({"vanguard": resting("King"), "front_left": "Tireless"}, cards=[tireless])
    assert (table.play(*["attack"] * 31).state.turn, table.play("attack").state.turn) == (5, 6)


@pytest.mark.parametrize(("turn", "result"), [(299, None), (300, "draw")])
def test_vg38_the_game_is_drawn_after_turn_300(turn, result):
    assert attacking(turn=turn).play("end battle phase").result == result


def test_vg38_a_thousand_automatic_abilities_draw_the_game():
    again = ability(
        "put_into_damage", {"heal": "self"}, {"to_damage": {"card": "self", "zone": "drop"}}, zone="face_up_damage"
    )
    table = attacking(rival={"deck_top": ["Loop"]}, cards=[unit("Loop", abilities=[again])])
    with pytest.warns(UserWarning, match="drawn"):
        assert table.play("attack").result == "draw"

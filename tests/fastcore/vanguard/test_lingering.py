"""Delayed abilities, gained ACTs and CONTs, and marks (VG-39, VG-42)."""

import pytest

from deckfish import DeckfishError
from tests.fastcore.vanguard.table import HOLDS, ability, able, attacking, resting, staged, typed

FOE = {"pick": 1, "zone": "rear_guard", "side": "opponent"}
END_TURN = ("end main phase", "end battle phase")


def acting(*do, me=None, rival=None, cards=(), **more):
    """A Monk has the ACT. The rival holds a Duke, so that play stops in their next turn."""
    monk = able("Monk", ability("act", *do, **more))
    return staged({"back_left": "Monk", **(me or {})}, {"hand": ["Duke"], **(rival or {})}, [monk, *cards])


def later(*do, when="turn_ends", **more):
    return {"later": ability(when, *do), **more}


def test_vg39_a_delayed_ability_resolves_once_at_its_time_even_without_its_card():
    table = acting(later({"soul_charge": 2}), cost=[{"retire": "self"}]).play("ACT")
    assert table.me.soul == []
    assert table.play("end battle phase").me.soul == ["Blank"] * 2
    assert table.play("do not ride", *END_TURN).me.soul == ["Blank"] * 2


def test_vg39_it_follows_a_unit_between_circles_but_not_through_another_zone():
    leaves = ability("act", {"to_hand": "self"})
    monk = able("Monk", ability("act", later({"to_soul": "self"}, about="self")), leaves)
    table = staged({"back_left": "Monk"}, {"hand": ["Duke"]}, [monk]).play("ACT 1")
    assert table.after("move Monk", *END_TURN).me.soul == ["Monk"]
    table.play("ACT 2").call("Monk").play(*END_TURN)
    assert (table.me.soul, table.me.rear_guards) == ([], {"front_left": "Monk"})


def test_vg39_one_for_the_end_of_a_battle_follows_the_damage():
    scout = able("Scout", ability("attacks", later({"to_hand": "self"}, when="battle_ends", about="self")), power=11000)
    table = attacking({"front_left": "Scout"}, HOLDS, [scout]).play("(front left)")
    assert table.me.hand == []
    assert (table.play("end guard step").me.hand, table.damage) == (["Scout"], (0, 1))


def test_the_board_shows_what_is_bound_delayed_and_gained():
    gift = {"give": "self", "ability": ability("attacks", {"draw": 1})}
    table = acting({"bind": {"zone": "soul"}}, later({"draw": 1}), gift, me={"soul": ["Page"]}).play("ACT")
    board = " ".join(str(table.state.view(0)).split())
    assert [words for words in ("bound Page", "delayed Monk", "7000, gained ability") if words not in board] == []


def test_a_gained_act_keeps_its_own_limit_and_ends_with_the_turn():
    gift = ability("act", {"modify": "self", "power": 500}, limit="once a turn")
    table = acting({"give": {"zone": "vanguard", "side": "me"}, "ability": gift}).play("ACT")
    assert (table.play("use gained ability 1 of King (vanguard)").power(), table.offers("gained")) == (11500, set())
    assert table.play("ACT", "use gained ability 2").power() == 12000
    assert table.play(*END_TURN).power() == 11000


def test_a_gained_cont_also_reaches_units_that_come_later():
    gift = ability("always", {"modify": {"zone": "front_row", "side": "me"}, "power": 500})
    table = acting({"give": "self", "ability": gift}, me={"hand": ["Squire"]}).play("ACT").call("Squire")
    assert [table.power(circle) for circle in ("vanguard", "front_left", "back_left")] == [11500, 7500, 7000]


def test_vg42_a_paralysed_unit_misses_one_stand_phase():
    rival = {"front_left": resting("Knight"), "front_right": resting("Squire")}
    table = acting({"mark": FOE, "state": "paralysed"}, rival=rival).play("ACT", "Knight", *END_TURN)
    assert (table.rival.rested, table.rival.units["front_left"].get("marks")) == ({"front_left"}, None)


def test_vg42_a_mark_is_announced_once_and_lasts_for_the_turn():
    watcher = able("Watcher", ability("marked", {"soul_charge": 1}, of={"side": "me"}, becomes="blazing"))
    table = acting({"mark": "self", "state": "blazing"}, me={"back_right": "Watcher"}, cards=[watcher])
    assert (len(table.play("ACT", "ACT").me.soul), table.me.units["back_left"]["marks"]) == (1, ["blazing"])
    assert "marks" not in table.play(*END_TURN).me.units["back_left"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ability("act", later({"draw": 1}, when="attacks")), "`later` takes"),
        (ability("act", {"modify": "self", "grant": "cannot be attacked"}), "only for an `always`"),
        (ability("turn_ends", {"draw": 1}, zone="hand"), "from the hand"),
        (ability("act", {"bind": {"pick": 1, "zone": "hand"}, "face_down": True}), "only be bound face up"),
    ],
)
def test_what_the_core_cannot_keep_track_of_is_refused(text, message):
    with pytest.raises(DeckfishError, match=message):
        typed({"hand": ["Monk"]}, cards=[able("Monk", text)])

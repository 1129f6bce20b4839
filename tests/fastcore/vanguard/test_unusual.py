"""The verbs, events and keywords that no bundled card has (VG-40, VG-41, VG-43 to VG-45)."""

import pytest

from tests.fastcore.vanguard.table import (
    HOLDS,
    ability,
    able,
    attacked,
    attacking,
    hurt,
    resting,
    staged,
    strode,
    unit,
)
from tests.fastcore.vanguard.test_lingering import END_TURN, FOE, acting


def having(keyword, name="Odd", **more):
    return able(name, ability("always", {"modify": "self", "grant": keyword}), **more)


def watcher(when, **more):
    """It soul charges once for each event."""
    return able("Watcher", ability(when, {"soul_charge": 1}, **more))


def test_vg40_resist_stops_a_choice_but_not_an_effect_on_all():
    scene = {"rival": {"back_left": "Odd"}, "cards": [unit("Odd", keywords=["Resist"])]}
    assert acting({"retire": FOE}, **scene).play("ACT").rival.drop == []
    assert acting({"retire": {"side": "opponent"}}, **scene).play("ACT").rival.drop == ["Odd"]


@pytest.mark.parametrize(("verb", "keyword"), [("retire", "cannot be retired"), ("lock", "cannot be locked")])
def test_vg40_a_unit_that_effects_spare_can_still_pay_a_cost(verb, keyword):
    scene, odd = {"me": {"back_right": "Odd"}, "cards": [having(keyword)]}, {verb: {"pick": 1, "name": "Odd"}}
    for table, is_spared in ((acting(odd, **scene), True), (acting("shuffle", cost=[odd], **scene), False)):
        assert (table.play("ACT").me.units.get("back_right") == {"card": "Odd"}) == is_spared


def test_vg16_vg17_keywords_narrow_targets_and_boosts():
    rival = {"front_left": "Knight", "front_right": "Odd", **HOLDS}
    cards = [having("cannot be attacked"), having("cannot attack vanguard", "Shy"), having("cannot be boosted", "Lone")]
    table = attacking({"front_left": "Shy", "front_right": "Lone", "back_right": "Page"}, rival, cards)
    assert table.after("Shy").battle == (7000, 9000)
    assert table.play("Lone").offered("King", "Knight", "Odd") == ["King", "Knight"]
    assert table.play("Knight").to_move == "rival"


def test_vg18_a_ban_as_a_keyword_holds_while_its_unit_attacks():
    cards = [having("bans grade 0")]
    table = attacking({"front_left": "Odd"}, {"hand": ["Page", "Squire"]}, cards)
    assert [table.after(name).offered("Page", "Squire") for name in ("Odd", "King")] == [["Squire"], ["Page", "Squire"]]


@pytest.mark.parametrize(("condition", "counts"), [("my_effect", [1, 0, 0]), ("in_ability", [1, 1, 0])])
def test_vg41_an_effect_a_cost_and_a_call_are_told_apart(condition, counts):
    cards = [watcher("retired", of={"zone": "drop"}, **{"while": condition})]
    scene = {"me": {"back_right": "Watcher", "front_left": "Page", "hand": ["Squire"]}, "cards": cards}
    page = {"retire": {"pick": 1, "name": "Page"}}
    tables = (acting(page, **scene).play("ACT"), acting("shuffle", cost=[page], **scene).play("ACT"))
    assert [len(table.me.soul) for table in (*tables, acting(page, **scene).call("Squire"))] == counts


@pytest.mark.parametrize(("name", "count"), [("Monk", 1), ("King", 0)])
def test_vg41_the_card_behind_an_event_is_resolving(name, count):
    cards = [watcher("rests", **{"while": {"exists": {"name": name, "resolving": True}}})]
    table = acting({"rest": {"name": "Watcher"}}, me={"back_right": "Watcher"}, cards=cards)
    assert len(table.play("ACT").me.soul) == count


def test_a_move_is_announced_with_the_zone_that_it_left():
    cards = [watcher("moved", of={"zone": "drop"}, came_from="hand")]
    table = acting({"mill": 1}, {"discard": 1}, me={"back_right": "Watcher", "hand": ["Rock"]}, cards=cards)
    assert len(table.play("ACT").me.soul) == 1


def test_a_unit_that_stands_already_does_not_stand():
    me = {"back_right": "Watcher", "front_left": resting("Page")}
    table = acting({"stand": {"side": "me"}}, me=me, cards=[watcher("stands", of={"side": "me"})])
    assert len(table.play("ACT").me.soul) == 1


def test_calls_and_retired_units_are_counted_for_the_turn():
    pump = {"modify": "self", "power": {"sum": [{"product": ["my_calls", 100]}, "my_retired"]}}
    me = {"vanguard": "Clerk", "hand": ["Page", "Squire", "Rock"]}
    table = staged(me, {"hand": ["Duke"]}, [able("Clerk", ability("always", pump))]).call("Page").call("Squire")
    assert (table.power(), table.play(*END_TURN).power()) == (7201, 7000)


def test_vg43_an_effects_damage_is_checked_before_the_ability_goes_on():
    table = acting({"damage": 2}, {"draw": "opponent_damage"}, rival={"deck_top": ["Draw Kid", "Page"]}).play("ACT")
    assert (table.damage, len(table.me.hand), table.power(seat=1)) == ((0, 2), 2, 16000)
    assert acting({"damage": 1}, rival=hurt(5)).play("ACT").result == "me"


def test_vg44_the_steps_of_a_battle_start_in_order():
    def pump(when, power):
        return ability(when, {"modify": "self", "power": power}, of="any")

    hero = able("Hero", pump("attack_starts", 100), pump("guard_starts", 10), pump("drive_starts", 1))
    table = attacking({"vanguard": "Hero", "front_left": "Page"}, {"front_left": "Page", **HOLDS}, [hero])
    assert [table.play(move).power() for move in ("Hero", "King", "end guard step")] == [7100, 7110, 7111]


def test_vg45_guardians_from_the_deck_add_their_shields():
    wall = able("Gate", ability("placed", {"reveal": 2}, {"to_guardian": {"zone": "revealed"}}, zone="guardian"))
    table = attacked({"hand": ["Gate", "Page"], "deck_top": ["Page", "Squire"]}, cards=[wall]).play("guard with Gate")
    assert table.battle == (11000, 11000 + 5000 + 10000 + 5000)


@pytest.mark.parametrize("zone", ["drop", "soul", "bind"])
def test_vg45_a_dismissed_guardian_no_longer_shields(zone):
    text = ability("placed", {"dismiss": "subject", "to": zone}, of={"zone": "guardian", "side": "opponent"})
    table = attacking({"back_left": "Bully"}, {"hand": ["2 Page"]}, [able("Bully", text)])
    table.play("attack with King", "guard with Page")
    assert (table.battle, getattr(table.rival, zone)) == ((11000, 11000), ["Page"])


def test_vg11_a_g_unit_that_leaves_early_gives_its_heart_back():
    cards = [able("Comet", ability("act", {"to_g_zone": "self"}), grade=4)]
    table = staged({"vanguard": strode("Comet"), "hand": ["Page"]}, cards=cards).play("ACT")
    assert (table.me.vanguard, table.me.g_face_up, table.clock) == ("King", ["Comet"], (5, "main"))


def test_vg3_a_column_runs_across_both_fields():
    do = [{"choose": {"name": "Page", "as": "it"}}, {"retire": {"side": "opponent", "column_of": "it"}}]
    rival = {"front_left": "Knight", "front_right": "Duke", "back_right": "Squire"}
    assert acting(*do, me={"front_left": "Page"}, rival=rival).play("ACT").rival.drop == ["Duke", "Squire"]


def test_a_row_is_on_one_field():
    do = [{"choose": {"name": "Knight", "side": "opponent", "as": "it"}}, {"retire": {"side": "any", "row_of": "it"}}]
    table = acting(*do, rival={"front_left": "Duke", "back_left": "Knight", "back_right": "Squire"}).play("ACT")
    assert (table.rival.drop, table.me.drop) == (["Knight", "Squire"], [])


@pytest.mark.parametrize(
    ("spots", "circle"),
    [("own", "back_left"), (["other", "same column"], "front_left"), (["other", "occupied"], "back_center")],
)
def test_a_call_can_ask_who_is_on_the_circle(spots, circle):
    table = acting({"call": {"zone": "soul"}, "to": spots}, me={"soul": ["Page"], "back_center": "Squire"})
    assert table.play("ACT").me.rear_guards[circle] == "Page"


def test_a_second_call_can_keep_apart_from_the_first():
    do = [{"call": {"zone": "soul"}, "to": "front row"}, {"call": {"zone": "drop"}, "to": ["front row", "apart"]}]
    table = acting(*do, me={"soul": ["Page"], "drop": ["Squire"]}).play("ACT", "front left")
    assert table.me.rear_guards == {"front_left": "Page", "front_right": "Squire", "back_left": "Monk"}


@pytest.mark.parametrize(("divisor", "count"), [(3, 2), (0, 0)])
def test_a_quotient_drops_its_remainder(divisor, count):
    assert len(acting({"soul_charge": {"quotient": [8, divisor]}}).play("ACT").me.soul) == count


def test_a_call_can_be_confined_to_circles_and_come_rested():
    call = {"call": {"zone": "soul"}, "to": ["open", "back row"], "rested": True}
    table = acting(call, me={"soul": ["Page"], "back_center": "Squire"}).play("ACT")
    assert (table.me.rear_guards["back_right"], table.me.rested) == ("Page", {"back_right"})


def test_vg36_exchanged_units_keep_their_states():
    table = acting({"exchange": {"name": "Page"}, "with_self": True}, me={"front_right": resting("Page")}).play("ACT")
    assert (table.me.rear_guards, table.me.rested) == ({"front_right": "Monk", "back_left": "Page"}, {"back_left"})


def test_a_taken_card_stays_hidden():
    do = [{"look": 2}, {"take": {"pick": 1}}, {"to_deck_bottom": {"zone": "looked"}}]
    table = acting(*do, me={"unseen": {"Page": 9}}).play("ACT")
    assert (table.me.hand, table.me.shown, table.side(0, viewer=1).hand) == (["Page"], [], ["unknown"])


def test_the_opponent_searches_their_own_deck_and_picks_the_circle():
    search = {"opponent_calls": {"pick": 1, "zone": "deck", "side": "opponent", "by": "opponent", "grade": 2}}
    table = acting(search, rival={"unseen": {"Knight": 1, "Blank": 9}}).play("ACT")
    assert table.to_move == "rival"
    assert (table.play("Knight", "to back left").rival.rear_guards, table.to_move) == ({"back_left": "Knight"}, "me")


def test_vg9_a_ban_on_riding_skips_the_ride_step():
    cards = [able("Hermit", ability("ride_phase_starts", "forbid_ride"))]
    assert staged({"back_left": "Hermit", "hand": ["Duke"]}, cards=cards, phase="ride").clock == (5, "main")


def test_vg10_a_stride_bonus_counts_towards_the_cost():
    me, cards = {"hand": ["Helper"], "g_deck": {"Titan": 1}}, [unit("Helper", stride_bonus=2)]
    assert staged(me, cards=cards, phase="ride", step="stride").play("stride Titan").me.vanguard == "Titan"


def test_an_act_works_from_the_hand_and_shows_its_card():
    table = staged({"hand": ["Sprite"]}, cards=[able("Sprite", ability("act", {"soul_charge": 1}, zone="hand"))])
    assert (table.play("ACT").me.soul, table.me.shown) == (["Blank"], ["Sprite"])


def test_vg27_a_cost_can_go_on_with_the_card_that_it_has_picked():
    cost = [{"rest": {"pick": 1, "name": "Page", "as": "it"}}, {"lock": "it"}]
    assert acting({"draw": 1}, cost=cost, me={"front_left": "Page"}).play("ACT").me.locked == {"front_left"}
    assert not acting({"draw": 1}, cost=cost).offers("ACT")

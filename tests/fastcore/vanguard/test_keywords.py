"""Costs, keywords and the timing of abilities (VG-27 to VG-34)."""

import pytest

from tests.fastcore.vanguard.table import (
    HOLDS,
    ability,
    able,
    attacked,
    attacking,
    locked,
    resting,
    staged,
    striding,
    strode,
    unit,
)

LEGION = {"card": "Leader", "mate": "Knight"}
READY = {"vanguard": "Leader", "drop": ["4 Page"], "unseen": {"Knight": 1, "Duke": 1, "Blank": 9}, "back_left": "Page"}
JAILER = able("Jailer", ability("act", {"lock": {"pick": 1, "side": "opponent"}}))


def acting(me, *do, rival=None, **more):
    return staged({"back_left": "Monk", **me}, rival, [able("Monk", ability("act", *do, **more))])


def test_vg27_counter_blast_turns_damage_down_and_counter_charge_up():
    table = acting({"damage": ["3 Page"]}, {"draw": 1}, cost=[{"counter_blast": 2}]).play("ACT")
    assert (len(table.me.damage), len(table.me.face_down_damage), table.offers("ACT")) == (3, 2, set())
    table = acting({"damage": ["3 Page"], "face_down_damage": 3}, {"counter_charge": 2}).play("ACT")
    assert (len(table.me.damage), len(table.me.face_down_damage)) == (3, 1)


def test_vg27_face_down_damage_still_counts():
    assert attacking(rival={"damage": ["5 Page"], "face_down_damage": 5}).play("attack").result == "me"


def test_vg27_soul_blast_drops_any_cards_and_soul_charge_checks_no_trigger():
    me = {"soul": ["Duke", "Knight", "Page"], "deck_top": ["Draw Kid", "Critical Kid"]}
    table = acting(me, {"soul_charge": 2}, cost=[{"soul_blast": 2}]).play("ACT", "Duke", "Page")
    assert (table.me.drop, table.me.soul) == (["Duke", "Page"], ["Critical Kid", "Draw Kid", "Knight"])
    assert (table.me.hand, table.power(), table.clock) == ([], 11000, (5, "main"))


def test_vg27_a_cost_is_paid_whole_or_not_at_all():
    cost = [{"counter_blast": 1}, {"soul_blast": 2}]
    me = {"damage": ["Page"], "soul": ["Page"]}
    assert not acting(me, {"draw": 1}, cost=cost).offers("ACT")
    table = staged({**me, "hand": ["Monk"]}, cards=[able("Monk", ability("placed", {"draw": 1}, cost=cost))]).call(
        "Monk"
    )
    assert (table.offers("accept"), table.me.face_down_damage, table.me.soul, table.me.hand) == (
        set(),
        [],
        ["Page"],
        [],
    )


@pytest.mark.parametrize(("damage", "active"), [(3, False), (4, True), (5, True)])
def test_vg28_limit_break_counts_my_damage(damage, active):
    me = {"damage": [f"{damage} Page"], "face_down_damage": 2}
    assert bool(acting(me, {"draw": 1}, rival={"damage": ["5 Page"]}, limit_break=4).offers("ACT")) == active


def test_vg29_a_forerunner_may_be_called_when_its_clan_rides_it():
    table = staged({"vanguard": "Herald", "hand": ["Squire", "Green Squire"]}, phase="ride")
    called = table.after("ride Squire", "accept", "to back center").me
    assert (called.rear_guards, called.soul) == ({"back_center": "Herald"}, [])
    assert table.after("ride Squire", "decline").me.soul == ["Herald"]
    assert (table.play("ride Green Squire").me.soul, table.offers("accept")) == (["Herald"], set())


@pytest.mark.parametrize(
    ("other", "attacks"), [("Page", True), ("Green Page", False), ("Envoy", True), ("Drifter", True)]
)
def test_vg30_a_lord_needs_every_unit_to_share_a_clan_with_it(other, attacks):
    cards = [unit("Envoy", clan=["Green", "Red"]), unit("Drifter", clan="Green", keywords=["Every Clan"])]
    table = attacking(
        {"vanguard": "Tyrant", "front_left": "Knight", "back_right": other}, {"back_left": "Blue Page"}, cards
    )
    assert table.offered("Tyrant", "Knight") == ["Tyrant", "Knight"][not attacks :]


def test_vg30_a_lord_that_is_a_rear_guard_minds_the_vanguard():
    assert not attacking({"vanguard": "Green King", "front_left": "Tyrant"}).offers("Tyrant")


def test_vg30_restraint_cannot_attack():
    table = attacking({"front_left": "Captive"}, cards=[unit("Captive", keywords=["Restraint"])])
    assert table.moves == {"attack with King (vanguard)", "end battle phase"}


@pytest.mark.parametrize(
    ("me", "rival", "offered"),
    [
        ({}, {}, True),
        ({"drop": ["3 Page"]}, {}, False),
        ({}, {"vanguard": "Knight"}, False),
        ({"vanguard": "King", "front_left": "Leader"}, {}, False),
        ({"vanguard": LEGION}, {}, False),
        ({"vanguard": strode(heart="Leader")}, {}, False),
    ],
)
def test_vg31_what_a_legion_needs(me, rival, offered):
    assert bool(staged(READY | me, rival).offers("Legion")) == offered


def test_vg31_a_legion_returns_four_cards_and_finds_its_mate():
    table = staged(READY | {"deck_top": ["Squire"]}).play("Legion")
    assert table.moves == {"Legion with Knight (deck)", "choose no more"}
    table.play("Knight")
    assert (table.me.units["vanguard"]["mate"], table.me.drop, table.me.deck_top) == ("Knight", [], [])
    assert table.me.unseen == {"Blank": 9, "Duke": 1, "Page": 4, "Squire": 1}


def test_vg31_a_returned_card_can_be_the_mate():
    table = staged(READY | {"drop": ["3 Page", "Knight"], "unseen": {"Blank": 9}}).play("Legion", "Knight")
    assert table.me.units["vanguard"]["mate"] == "Knight"


def test_vg31_a_legion_is_once_for_that_unit_even_if_no_mate_is_taken():
    table = staged(READY | {"drop": ["8 Page"], "hand": ["Leader"], "deck_top": []}).play("Legion", "choose no more")
    assert not table.offers("Legion")
    table.play("end main phase", "end battle phase", "end main phase", "end battle phase")
    assert not table.after("do not ride").offers("Legion")
    assert table.after("ride Leader").offers("Legion")


def test_vg31_both_attack_with_the_leaders_critical_and_drive():
    vanguard = {"card": "Leader", "mate": {"card": "Knight", "this_turn": {"critical": 1, "power": 5000}}}
    table = attacking({"vanguard": vanguard}, HOLDS)
    assert table.moves == {"attack with Leader (vanguard)", "end battle phase"}
    assert table.play("attack").battle == (25000, 11000)
    assert (table.play("end guard step").damage, len(table.me.hand), table.state.turn) == ((0, 1), 2, 6)


def test_vg31_only_the_leader_is_attacked_and_the_mate_cannot_intercept():
    table = attacking(rival={"vanguard": LEGION, "front_left": "Page", **HOLDS}).play("attack")
    assert table.moves == {"target Leader (opposing vanguard)", "target Page (opposing front left)"}
    assert (table.play("Leader").battle, table.offers("intercept")) == ((11000, 11000), set())


@pytest.mark.parametrize(("heart", "power"), [("Leader", 26000), ("Knight", 24000)])
def test_vg31_a_stride_makes_both_hearts_and_the_legion_resumes(heart, power):
    table = striding({"vanguard": LEGION}, HOLDS).play(f"name and power of {heart}")
    assert table.play("attack").battle[0] == power
    assert table.play("end guard step").me.units["vanguard"] == LEGION | {"rested": True}


def test_vg31_a_ride_puts_both_into_the_soul():
    table = staged({"vanguard": LEGION, "hand": ["Duke"]}, phase="ride").play("ride Duke")
    assert (table.me.units["vanguard"], table.me.soul) == ({"card": "Duke"}, ["Knight", "Leader"])


def test_vg32_a_locked_card_cannot_act_move_swap_or_be_called_over():
    monk = able("Monk", ability("act", {"draw": 1}), ability("always", {"modify": {"side": "me"}, "power": 1000}))
    table = staged({"front_left": locked("Monk"), "back_left": "Page", "back_right": locked(), **HOLDS}, cards=[monk])
    assert (table.moves, table.power()) == ({"call Page", "end main phase"}, 11000)
    assert table.after("call Page").moves == {
        f"call Page to {at}" for at in ("front right", "back left", "back center")
    }
    assert not table.play("end main phase").offers("Monk")


def test_vg32_a_locked_card_is_no_target_and_no_interceptor():
    table = attacking(rival={"front_left": locked("Knight"), **HOLDS}).play("attack")
    assert table.moves == {"guard with Page", "end guard step"}
    assert not attacked({"front_left": locked("Knight"), **HOLDS}).offers("intercept")


def test_vg32_it_unlocks_standing_and_without_effects_in_its_owners_end_phase():
    table = staged(
        {"back_left": "Jailer"}, {"front_left": resting("Knight") | {"this_turn": {"power": 3000}}}, [JAILER]
    )
    table.play("ACT", "end main phase", "end battle phase", "end main phase")
    assert (table.clock, table.rival.locked) == ((6, "battle"), {"front_left"})
    assert table.play("end battle phase").rival.units["front_left"] == {"card": "Knight"}


@pytest.mark.parametrize("face_down", [False, True])
def test_vg33_bind_is_face_up_unless_the_text_says_otherwise(face_down):
    bind = {"bind": {"pick": 1, "side": "opponent"}} | ({"face_down": True} if face_down else {})
    rival = acting({}, bind, rival={"front_left": "Knight"}).play("ACT").rival
    assert (rival.rear_guards, rival.bind, rival.face_down_bind) == ({}, ["Knight"], ["Knight"] * face_down)


def test_vg34_the_turn_player_orders_their_abilities_and_then_the_other_player_theirs():
    watch = ability("attacks", {"draw": 1}, of={"zone": "attacking"})
    side = {"back_left": "Owl", "back_right": "Bat"}
    table = attacking(side, side, [able("Owl", watch), able("Bat", watch)]).play("attack")
    choices = {"resolve Owl (back left)", "resolve Bat (back right)"}
    assert (table.to_move, table.moves) == ("me", choices)
    assert (table.play("Bat").to_move, table.moves, len(table.me.hand), table.rival.hand) == ("rival", choices, 2, [])


def test_vg34_an_ability_waits_for_the_present_one_and_for_the_check_for_losses():
    cards = [able("Echo", ability("placed", {"soul_charge": {"count": {"zone": "hand"}}}, {"heal": 1}))]
    cards.append(able("Monk", ability("act", {"call": 1}, {"draw": 2}, {"top_to_damage": 1})))
    me = {"back_left": "Monk", "hand": ["Echo"]}
    assert len(staged(me, cards=cards).play("ACT", "to front left").me.soul) == 2
    assert staged(me | {"damage": ["5 Blank"]}, cards=cards).play("ACT", "to front left").result == "rival"


def test_vg34_abilities_resolve_between_two_checks():
    spy = able("Spy", ability("drive_checked", {"mill": 1}, zone="trigger_zone"))
    table = attacking({"deck_top": ["Spy", "Duke", "Page"]}, cards=[spy]).play("attack")
    assert (table.me.hand, table.me.drop) == (["Page", "Spy"], ["Duke"])


def test_vg34_a_cost_is_optional_and_paid_at_most_once():
    buyer = able("Buyer", ability("placed", {"draw": 1}, cost=[{"counter_blast": 1}]))
    table = staged({"hand": ["Buyer"], "damage": ["3 Page"]}, cards=[buyer]).call("Buyer")
    for reply, paid in (("accept", 1), ("decline", 0)):
        after = table.after(reply)
        assert (len(after.me.hand), len(after.me.face_down_damage), after.offers("accept")) == (paid, paid, set())


def test_vg34_a_once_a_turn_ability_is_used_up_even_if_unpaid():
    greet = ability(
        "placed", {"draw": 1}, of={"side": "me", "other": True}, cost=[{"counter_blast": 1}], limit="once a turn"
    )
    table = staged({"back_right": "Host", "hand": ["3 Page"], "damage": ["Page"]}, cards=[able("Host", greet)])
    assert not table.call("Page").play("decline").call("Page").offers("accept")
    table.play("end main phase", "end battle phase", "end main phase", "end battle phase")
    assert table.call("Page").offers("accept")

"""Attacks, guards and checks (VG-15 to VG-24)."""

from itertools import product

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
    strode,
    unit,
)

G_GUARDIANS = {"options": {"g_guardians": True}}


@pytest.mark.parametrize(("turn", "attacks"), [(1, False), (2, True)])
def test_vg15_nobody_attacks_on_turn_1(turn, attacks):
    assert bool(staged({"hand": ["Page"]}, turn=turn).play("end main phase").offers("attack")) == attacks


def test_vg15_battles_come_one_at_a_time_and_guards_before_checks():
    table = attacking({"front_left": "Duke", "front_right": "King"}, HOLDS).play("(vanguard)")
    assert (table.to_move, table.me.hand) == ("rival", [])
    table.play("end guard step")
    assert table.moves == {"attack with Duke (front left)", "attack with King (front right)", "end battle phase"}


def test_vg16_a_standing_front_row_unit_attacks_any_opposing_front_row_unit():
    me = {"hand": ["Page"], "front_right": resting("Knight"), "back_right": "Squire"}
    table = (
        staged(me, {"front_right": resting("Duke"), "back_left": "Page", **HOLDS}).call("Page").play("end main phase")
    )
    assert table.offers("attack") == {"attack with King (vanguard)", "attack with Page (front left)"}
    assert table.play("Page").moves == {"target King (opposing vanguard)", "target Duke (opposing front right)"}
    assert (table.play("Duke").battle, table.me.rested) == ((5000, 10000), {"front_left", "front_right"})


@pytest.mark.parametrize(
    ("behind", "boosts"),
    [
        ("Page", True),
        ("Squire", True),
        ("Knight", False),
        ("Duke", False),
        (resting("Squire"), False),
        (locked("Squire"), False),
    ],
)
def test_vg17_only_a_standing_grade_0_or_1_behind_the_attacker_boosts(behind, boosts):
    table = attacking({"back_center": behind, "back_left": "Blank"}, HOLDS).play("attack")
    assert len(table.offers("boost with")) == boosts


def test_vg17_a_boost_rests_and_adds_its_present_power_for_that_battle():
    me = {"front_left": "Knight", "back_left": {"card": "Squire", "this_turn": {"power": 1000}}}
    table = attacking(me, HOLDS).play("Knight")
    assert (table.after("do not boost").battle[0], table.after("do not boost").me.rested) == (9000, {"front_left"})
    assert (table.play("boost with").battle[0], table.me.rested) == (17000, {"front_left", "back_left"})
    assert table.play("end guard step").power("front_left") == 9000


def test_vg17_a_booster_that_leaves_adds_nothing():
    coward = able("Coward", ability("boosts", {"to_hand": "self"}))
    assert attacking({"back_center": "Coward"}, HOLDS, [coward]).play("attack", "boost with").battle[0] == 11000


def test_vg18_guardians_are_of_at_most_the_vanguards_grade_and_add_their_shields():
    table = attacked({"vanguard": "Squire", "hand": ["2 Page", "2 Squire", "Knight"]})
    assert table.moves == {"guard with Page", "guard with Squire", "end guard step"}
    assert table.play("guard with Page", "guard with Squire").battle == (11000, 22000)


def test_vg18_a_rear_guard_can_be_guarded():
    table = attacked({"front_left": "Squire", "hand": ["Blank"]}, battle={"target": "front_left"})
    assert table.after("guard with Blank").me.drop == ["Blank"]
    assert table.after("end guard step").me.drop == ["Squire"]


@pytest.mark.parametrize("options", [{}, G_GUARDIANS])
def test_vg18_every_guard_is_reached_in_exactly_one_order(options):
    me = {"front_left": "Knight", "front_right": "Green Knight", "g_deck": {"Aegis": 1}}
    me["hand"] = ["2 Page", "Zealot", "Heal Kid"]

    def guards(table, called):
        yield tuple(sorted(called))
        for move in table.offers(" with ") if table.state.turn == 5 else ():
            yield from guards(table.after(move), [*called, move.split(" with ")[1].split(" (")[0]])

    heals = [[], ["Heal Kid"], *([["Aegis"]] if options else [])]
    parts = [[[], ["Knight"]], [[], ["Green Knight"]], [[], ["Page"], ["Page"] * 2], [[], ["Zealot"]], heals]
    expected = [tuple(sorted(name for part in choice for name in part)) for choice in product(*parts)]
    assert sorted(guards(attacked(me, cards=[unit("Zealot")], **options), [])) == sorted(expected)


def test_vg18_a_card_drawn_while_guarding_can_guard():
    seer = able("Seer", ability("placed", {"draw": 1}, zone="guardian"))
    assert "guard with Blank" in attacked({"hand": ["Seer"]}, cards=[seer]).play("guard with Seer").moves


def test_vg18_a_guardian_that_counts_the_hand_may_come_before_other_guards():
    text = ability("placed", {"modify": "self", "shield": 10000}, zone="guardian") | {"if": {"my_hand_size": ">= 2"}}
    table = attacked({"hand": ["Seer", "2 Page"]}, cards=[able("Seer", text)])
    early, late = table.after("guard with Seer").play("guard with Page"), table.play("Page").play("Seer")
    assert early.battle[1] - late.battle[1] == 10000


def test_vg19_a_front_row_grade_2_that_is_not_attacked_intercepts_even_if_rested():
    me = {
        "vanguard": "Knight",
        "front_left": resting("Knight"),
        "front_right": "Knight",
        "back_left": "Knight",
        **HOLDS,
    }
    table = attacked(me, battle={"target": "front_right"})
    assert table.offers("intercept") == {"intercept with Knight (front left)"}
    assert (table.play("intercept").battle, "front_left" in table.me.field) == ((11000, 14000), False)
    assert not attacked({"front_left": "Squire", "front_right": "Duke", **HOLDS}).offers("intercept")


def test_vg19_an_intercept_ignores_the_vanguards_grade():
    assert attacked({"vanguard": "Page", "front_left": "Knight"}).offers("intercept")


@pytest.mark.parametrize("target", ["vanguard", "front_left"])
def test_vg20_a_perfect_guard_discards_so_that_the_unit_cannot_be_hit(target):
    table = attacked({"front_left": "Squire", "hand": ["Wall", "Rock"]}, battle={"power": 90000, "target": target})
    paid, unpaid = (table.after("guard with Wall", reply).me for reply in ("accept", "decline"))
    assert (paid.damage, paid.drop) == ([], ["Rock", "Wall"])
    assert (unpaid.damage, unpaid.drop) == ((["Blank"], ["Wall"]) if target == "vanguard" else ([], ["Squire", "Wall"]))


def test_vg20_a_perfect_guard_lasts_one_battle_and_needs_its_grade_and_a_card():
    table = attacked({"hand": ["Wall", "Rock"]}, {"front_left": "King"}).play("guard with Wall", "accept")
    assert table.play("attack").damage == (1, 0)
    assert attacked({"hand": ["Wall"]}).play("guard with Wall").damage == (1, 0)
    assert not attacked({"vanguard": "Page", "hand": ["Wall", "Page"]}).offers("Wall")


@pytest.mark.parametrize(
    ("vanguard", "checks"), [("Page", 1), ("Squire", 1), ("Knight", 1), ("King", 2), (strode(), 3)]
)
def test_vg21_a_vanguard_checks_whatever_its_target_or_guard(vanguard, checks):
    top = ["Duke", "Knight", "Page", "Squire"]
    table = attacking({"vanguard": vanguard, "deck_top": top}, {"front_left": "Page", "hand": ["Wall", "Rock"]})
    assert table.play("attack", "target Page", "guard with Wall", "accept").me.hand == top[:checks]


def test_vg21_a_rear_guard_makes_no_drive_check():
    table = attacking({"front_left": "King"}).play("(front left)")
    assert (table.me.hand, table.damage) == ([], (0, 1))


def test_vg22_a_g_guardian_costs_a_heal_and_returns_face_up():
    table = attacked(
        {"hand": ["Heal Kid", "Page"], "g_deck": {"Aegis": 1, "Titan": 1}}, battle={"power": 25000}, **G_GUARDIANS
    )
    assert table.offered("Aegis", "Titan") == ["Aegis"]
    table.play("guard with Aegis")
    assert (table.me.drop, table.me.g_face_up, table.damage) == (["Heal Kid"], ["Aegis"], (0, 0))


@pytest.mark.parametrize(
    ("me", "rival", "options", "offered"),
    [
        ({"g_face_up": ["3 Aegis", "2 Titan"]}, {}, G_GUARDIANS, True),
        ({"g_face_up": ["4 Green Aegis"]}, {}, G_GUARDIANS, False),
        ({"hand": ["Draw Kid"]}, {}, G_GUARDIANS, False),
        ({"vanguard": "Knight"}, {}, G_GUARDIANS, False),
        ({}, {"vanguard": "Knight"}, G_GUARDIANS, False),
        ({}, {}, {}, False),
    ],
)
def test_vg22_what_a_g_guardian_needs(me, rival, options, offered):
    table = attacked({"hand": ["Heal Kid"], "g_deck": {"Aegis": 1}, **me}, rival, **options)
    assert ("guard with Aegis" in table.moves) == offered


def test_vg22_a_g_guardian_cannot_stride():
    table = staged({"hand": ["Duke"], "g_deck": {"Aegis": 1, "Titan": 1}}, phase="ride", step="stride", **G_GUARDIANS)
    assert table.moves == {"stride Titan", "do not stride"}


@pytest.mark.parametrize(("power", "critical", "damage"), [(10999, 1, 0), (11000, 1, 1), (11000, 3, 3), (11000, 0, 0)])
def test_vg23_equal_power_hits_for_the_attackers_critical(power, critical, damage):
    assert attacked(HOLDS, battle={"power": power, "critical": critical}).play("end guard step").damage == (damage, 0)


def test_vg23_an_attack_misses_if_either_unit_has_left_its_circle():
    swap = [{"to_soul": "self"}, {"call": 1}]
    cards = [able("Ghost", ability("attacks", *swap), power=20000), able("Dodger", ability("attacked", *swap))]
    table = attacking({"front_left": "Ghost", "hand": ["King"]}, cards=cards).play("Ghost", "to front left")
    assert (table.damage, table.me.field["front_left"]) == ((0, 0), "King")
    table = attacking(rival={"front_left": "Dodger", "hand": ["Page"]}, cards=cards)
    assert table.play("attack", "Dodger", "to front left").rival.rear_guards == {"front_left": "Page"}


def test_vg23_a_damage_trigger_does_not_undo_the_hit():
    table = attacked({"deck_top": ["Stand Kid"], **HOLDS}, battle={"critical": 2}).play("end guard step")
    assert table.me.damage == ["Blank", "Stand Kid"]


def test_vg24_checks_come_one_by_one_before_the_guardians_are_retired():
    me = {"hand": ["Blank"], "back_left": "Page", "deck_top": ["Knight", "Stand Kid", "Duke"]}
    table = attacked(me, battle={"power": 20000, "critical": 3}).play("guard with Blank")
    assert (table.me.damage, table.me.drop, table.me.deck_top) == (["Knight"], [], ["Duke"])
    table.play("power to King")
    assert (table.me.damage, table.me.face_down_damage, table.me.drop) == (
        ["Duke", "Knight", "Stand Kid"],
        [],
        ["Blank"],
    )


def test_vg24_retiring_comes_before_on_hit_abilities_and_those_before_end_of_battle_ones():
    dropped = {"count": {"zone": "drop", "side": "opponent"}}
    reaper = able(
        "Reaper",
        ability("battle_ends", {"draw": {"count": {"zone": "soul"}}}),
        ability("hits", {"soul_charge": dropped}),
        power=20000,
    )
    table = attacking({"front_left": "Reaper"}, {"front_left": "Page", "hand": ["Blank"]}, [reaper])
    table.play("Reaper", "target Page", "guard with Blank")
    assert (len(table.me.soul), len(table.me.hand), table.damage) == (2, 2, (0, 0))

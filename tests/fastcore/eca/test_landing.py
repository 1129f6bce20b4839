"""Moving, landing, the card types and the secondary effects."""

import pytest

from tests.fastcore.eca.table import REVEAL, Table, ally, always, at, card, cast, only, trap, walk


@pytest.mark.parametrize("owner", ["me", "rival"])
def test_eca22_eca26_landing_turns_a_trap_up_on_friend_or_foe(owner):
    table = walk("up", **{owner: {"face_down": {"b1": "Pit"}}})
    assert (table.healths, getattr(table, owner)["face_up"]) == ((4, 6), {"b1": "Pit"})


@pytest.mark.parametrize(
    ("me", "rival", "cell"),
    [
        ({}, {}, "c2"),
        ({}, {"face_up": {"d2": "Ground"}}, "d2"),
        ({}, {"face_up": {"d2": "Portal"}}, "d2"),
        ({}, {"face_down": {"d2": "Ground"}}, "c2"),
        ({"face_down": {"d2": "Ground"}}, {}, "d2"),
        ({"face_down": {"d2": "Portal"}}, {}, "d2"),
        ({"face_down": {"d2": "Pit"}}, {}, "c2"),
        ({"power_up": "Breaker"}, {}, "d2"),
        ({"power_up": "Breaker"}, {"face_up": {"d2": "Wall"}}, "c2"),
        ({"power_up": "Breaker"}, {"allies": [ally("d2")]}, "c2"),
    ],
)
def test_eca23_the_opposing_zone_needs_footing_or_zone_break(me, rival, cell):
    breaker = card("Breaker", "power_up", abilities=always({"grant": "Zone Break"}))
    assert walk("forward", at("c2") | me, at("f1") | rival, [breaker]).cells[0] == cell


@pytest.mark.parametrize(("direction", "cell"), [("back", "d1"), ("forward", "e1"), ("down", "e1"), ("up", "e1")])
def test_eca23_in_the_opposing_zone_only_straight_back_is_free(direction, cell):
    assert walk(direction, at("e1"), at("f3")).cells[0] == cell


@pytest.mark.parametrize(("cell", "direction"), [("a1", "up"), ("a1", "back"), ("b3", "down"), ("b1", "up")])
def test_eca23_a_barred_move_does_nothing_and_staying_is_no_landing(cell, direction):
    table = walk(direction, at(cell) | {"face_up": {cell: "Spikes"}})
    assert (table.cells[0], table.healths[0]) == (cell, 6)


@pytest.mark.parametrize(("face", "health"), [("face_down", 3), ("face_up", 5)])
def test_eca24_the_main_effect_happens_once_and_the_secondary_at_every_landing(face, health):
    assert walk("up", {face: {"b1": "Saw"}}, cards=[trap("Saw", damage=2, secondary="Damage 1")]).healths[0] == health


def test_eca24_the_main_effect_comes_first_and_death_skips_the_rest():
    cards = [trap("Mixed", damage=2, secondary="Health 2"), trap("Bait", damage=2, secondary="Equip")]
    assert walk("up", {"face_down": {"b1": "Mixed"}}, cards=cards).healths[0] == 6
    table = walk("up", at("b2", health=2) | {"face_down": {"b1": "Bait"}}, cards=cards)
    assert (table.me["hero"]["card"], table.me["face_up"], table.bins[0]) == ("Two", {"b1": "Bait"}, {})


@pytest.mark.parametrize(
    ("mine", "theirs", "priority", "winner"),
    [("Pit", "Pit", "me", "rival"), ("Pit", "Pit", "rival", "me"), ("Spikes", "Pit", "me", "me"),
     ("Spikes", "Spikes", "me", "rival"), ("Spikes", "Spikes", "rival", "me")],
)  # fmt: skip
def test_eca24_two_heroes_land_by_tier_and_then_by_priority(mine, theirs, priority, winner):
    me = {**at("b2", health=1), "gauge": 1, **only("up"), "face_down": {"b1": mine}}
    rival = {**at("e2", health=1), "gauge": 1, **only("up"), "face_down": {"e1": theirs}}
    assert Table(me, rival, phase="move", priority=priority).play([REVEAL], [REVEAL]).winners == [winner]


def test_eca24_a_weapon_is_picked_up_after_the_other_heros_secondary_effect():
    me, rival = {**only("up"), "face_up": {"b1": "Crate"}}, {**only("up"), "face_up": {"e1": "Spikes"}}
    table = Table(me, rival, phase="move").play([REVEAL], [REVEAL])
    assert (table.healths, table.moves) == ((6, 5), {"take Crate", "leave Crate"})


def test_eca27_a_power_up_lasts_outlives_heroes_and_is_ousted_by_another():
    table = Table({"power_up": "Mender", **at("b2", health=1), "hand": ["Core"]}).play([], ["attack"]).play()
    assert (table.me["hero"]["card"], table.me["power_up"]) == ("Two", "Mender")
    table.play(["commit Core"])
    assert (table.me["power_up"], table.bins[0], table.gauges[0]) == ("Core", {"Mender": 1}, 15)


def test_eca27_a_power_up_acts_in_the_round_that_it_is_installed():
    assert cast("Mender", me=at("b2", health=1)).play().play().healths[0] == 3


def test_eca28_eca31_an_ally_enters_a_free_cell_of_its_zone_and_lands_there():
    me = {"face_up": {"a1": "Wall", "a2": "Hole"}, "allies": [ally("a3")]}
    table = cast("Drone", me=me, rival={"face_down": {"c1": "Mine"}, "face_up": {"d1": "Ground"}})
    assert {move[-2:] for move in table.moves} == {"b1", "b3", "c1", "c2", "c3"}
    table.advance("place Drone on c1")
    assert (table.me["allies"][1], table.gauges[0]) == (ally("c1", health=1), 19)


def test_eca28_a_third_ally_is_binned_unpaid():
    table = cast("Drone", me={"allies": [ally("a1"), ally("a3")]})
    assert (len(table.me["allies"]), table.bins[0], table.gauges[0]) == (2, {"Drone": 1}, 20)


def test_eca28_eca31_an_ally_steps_in_eight_directions_or_stays():
    table = Table({**at("d1"), "allies": [ally("b2")]}, phase="move")
    assert {move[-2:] for move in table.moves} == {f"{x}{y}" for x in "abc" for y in "123"}


def test_eca15_the_second_ally_still_moves_if_the_first_dies_on_its_way():
    table = Table({"allies": [ally("a1", health=1), ally("c3")], "face_down": {"a2": "Pit"}}, phase="move")
    table.advance("move Drone from a1 to a2")
    assert "move Drone from c3 to c2" in table.moves


def test_eca28_eca31_an_ally_leaves_a_weapon_face_up():
    table = Table({"allies": [ally("a1")], "face_down": {"a2": "Crate"}}, phase="move").play(
        ["move Drone from a1 to a2"]
    )
    assert (table.turn, table.me["face_up"]) == (2, {"a2": "Crate"})


def test_eca29_eca31_a_support_attacks_for_its_owner_from_the_next_tier_six():
    table = walk("back", at("b1"), {**at("e1"), "face_down": {"a1": "Turret", "f1": "Turret"}})
    assert (table.rival["face_up"], table.play().healths) == ({"a1": "Turret"}, (6, 6))
    table = walk("back", {"face_down": {"a2": "Turret"}, "allies": [ally("c2", "Dummy")]}, cards=[DUMMY])
    assert table.healths == (6, 6)
    assert (table.play().healths, table.play().healths, table.me["allies"][0]["health"]) == ((6, 5), (6, 4), 1)


DUMMY = card("Dummy", "ally", health=1, damage=0, range=1)


def test_eca30_eca31_a_weapon_replaces_the_attack_and_lasts_for_its_bullets():
    table = Table({"hand": ["Gun"], **at("a2")}, at("f2", "Three")).play(["commit Gun", "fire the weapon"])
    assert (table.healths[1], table.me["hero"]["weapon"]["bullets"], table.gauges[0]) == (6, 1, 19)
    assert table.play(["attack"]).me["hero"]["weapon"]["bullets"] == 1
    assert (table.play(["fire the weapon"]).healths[1], table.bins[0]) == (2, {"Gun": 1})


def test_eca31_a_weapons_pattern_replaces_the_line():
    fan = card("Fan", "weapon", damage=3, pattern="wide", bullets=1)
    assert Table(at("c1", weapon="Fan"), at("d2"), [fan], phase="attack").play(["fire the weapon"]).healths == (6, 3)


def test_eca30_eca31_a_weapon_on_the_map_may_be_taken_or_left():
    me, rival = at("b2", weapon="Gun"), {"face_down": {"b1": "Crate"}}
    taken, left = walk("up", me, rival, then=["take Crate"]), walk("up", me, rival, then=["leave Crate"])
    assert (taken.me["hero"]["weapon"], taken.bins[0]) == (
        {"card": "Crate", "owner": "rival", "bullets": 1},
        {"Gun": 1},
    )
    assert (left.me["hero"]["weapon"]["card"], left.rival["face_up"]) == ("Gun", {"b1": "Crate"})


def test_eca31_a_once_trap_is_binned_even_if_it_kills():
    table = walk("up", at("b2", health=1), {"face_down": {"b1": "Mine"}})
    assert (table.bins[1], table.rival["face_up"], table.gauges[0]) == ({"Mine": 1}, {}, 16)


def test_eca31_a_trap_may_heal_or_deal_special_damage():
    cards = [trap("Kit", heal=2), trap("Ray", sd=2, against="R")]
    assert walk("up", at("b2", health=1), {"face_down": {"b1": "Kit"}}, cards).healths[0] == 3
    table = walk("up", {"face_down": {"b1": "Ray"}}, cards=cards)
    assert (table.healths[0], table.gauges[0]) == (4, 18)


def test_eca11_only_a_lingering_trap_repeats():
    table = Table({"face_up": {"b2": "Fire", "e2": "Pit"}})
    assert (table.play().healths, table.play().healths) == ((5, 6), (4, 6))


def test_eca32_eca34_an_item_and_a_poison_each_replace_only_their_own_kind():
    held = at("b2", item={"card": "Scope", "owner": "me"}, poison={"card": "Venom", "owner": "me"})
    for name, item, poison, binned in (("Shield", "Shield", "Venom", "Scope"), ("Bane", "Scope", "Bane", "Venom")):
        table = walk("up", held, {"face_down": {"b1": name}})
        assert (table.me["hero"]["item"]["card"], table.me["hero"]["poison"]["card"]) == (item, poison)
        assert (table.bins[0], table.rival["face_up"]) == ({binned: 1}, {})


def test_eca34_poison_hurts_in_every_round():
    table = walk("up", rival={"face_down": {"b1": "Bane"}})
    assert [table.healths[0], table.play().healths[0], table.play().healths[0]] == [6, 4, 2]


@pytest.mark.parametrize(("name", "health"), [("Spikes", 2), ("Spring", 5)])
def test_eca32_damage_and_health_act_on_a_landing_and_not_on_a_stay(name, health):
    assert walk("up", at("b2", health=3) | {"face_up": {"b1": name}}).play().healths[0] == health


@pytest.mark.parametrize(("name", "behind"), [("Wall", 6), ("Hole", 4)])
def test_eca32_eca33_eca34_block_and_broken_are_active_once_the_unit_has_left(name, behind):
    table = walk("forward", {"face_down": {"c2": name}, "hand": ["Step"]})
    assert (table.cells[0], table.play([], ["attack"]).healths[0]) == ("c2", 4)
    table.play(["commit Step", "step to b2", "attack", REVEAL])
    assert (table.cells[0], table.healths[1]) == ("b2", behind)


def test_eca32_eca35_a_lander_must_warp_to_another_free_unused_face_up_portal():
    me = {
        "face_up": {"b1": "Portal", "a3": "Portal", "c3": {"card": "Portal", "used": True}},
        "face_down": {"a1": "Portal"},
    }
    table = walk("up", me, {"face_up": {"f3": "Portal", "e2": "Portal"}})
    assert table.moves == {"warp to a3", "warp to f3"}
    assert (table.play(["warp to f3"]).cells[0], table.turn) == ("f3", 2)


def test_eca35_each_portal_works_once_a_round():
    me = {"face_up": {"b1": "Portal", "a3": "Portal", "c3": "Portal"}, "allies": [ally("a1")], **only("up")}
    table = Table(me, phase="move").play(["move Drone from a1 to b1", "warp to a3"], until="heroes")
    assert [cell for cell, card in table.me["face_up"].items() if card != "Portal"] == ["a3", "b1"]
    assert table.play([REVEAL]).cells[0] == "b1"
    assert set(table.me["face_up"].values()) == {"Portal"}


def test_eca35_with_no_other_portal_the_lander_stays():
    table = walk("up", {"face_down": {"b1": "Portal"}})
    assert (table.cells[0], table.turn) == ("b1", 2)

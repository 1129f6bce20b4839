"""Damage, lines of fire and death."""

import pytest

from tests.fastcore.eca.table import Table, ally, always, at, card, cast, hero, instant

PIERCE = instant("Pierce", {"hit": 2, "range": 5, "pierce": True})


@pytest.mark.parametrize("against", "BRGP")
@pytest.mark.parametrize("hero_class", "BRGP")
def test_eca17_eca18_special_damage_hurts_only_its_class(against, hero_class):
    cards = [
        instant("Ray", {"hit": 0, "sd": 2, "against": against, "range": 5}),
        hero("One", 1, **{"class": hero_class}),
    ]
    table = cast("Ray", cards=cards)
    assert (table.healths[1], table.gauges[1]) == ((4, 18) if against == hero_class else (6, 20))


def test_eca18_option_sd_mismatch_health_costs_health_but_no_gauge():
    cards = [instant("Ray", {"hit": 1, "sd": 2, "against": "B", "range": 5})]
    table = cast("Ray", cards=cards, options={"sd_mismatch": "health"})
    assert (table.healths[1], table.gauges[1]) == (3, 20)


def test_eca18_health_never_rises_above_its_printed_value():
    assert cast("Aid", me=at("b2", health=5), cards=[instant("Aid", {"heal": 3})]).healths == (6, 6)


@pytest.mark.parametrize(("mine", "theirs", "health"), [("b2", "e2", 4), ("a2", "e2", 6), ("c1", "d2", 6)])
def test_eca19_a_line_runs_along_the_row_for_its_range(mine, theirs, health):
    assert Table(at(mine), at(theirs), phase="attack").play(["attack"], ["attack"]).healths == (health, health)


def test_eca19_a_line_never_runs_backwards():
    table = Table(at("e2"), at("d2"), phase="attack").play(["attack"], ["attack"])
    assert table.healths == (6, 6)


def test_eca19_a_line_passes_friends_and_hits_the_first_enemy_only():
    table = cast("Zap", me={"allies": [ally("c2")]}, rival={"allies": [ally("d2"), ally("f2")]})
    assert [each["health"] for each in (*table.me["allies"], table.rival["hero"], *table.rival["allies"])] == [
        4,
        6,
        2,
        4,
    ]


def test_eca19_a_line_passes_a_downed_hero():
    table = Table({"hand": ["2 Zap"]}, {**at("e2", health=2), "allies": [ally("f2")]})
    assert table.play(["commit Zap", "commit Zap"], until="abilities").rival["allies"][0]["health"] == 2


def test_eca19_a_block_stops_a_line_unless_it_pierces():
    walled = {"face_up": {"d2": "Wall"}}
    assert cast("Zap", rival=walled).healths == (6, 6)
    assert cast("Pierce", rival=walled, cards=[PIERCE]).healths == (6, 4)
    assert cast("Zap", rival={"face_down": {"d2": "Wall"}}).healths == (6, 4)
    assert Table({"face_up": {"a2": "Wall"}}, phase="attack").play([], ["attack"]).healths == (4, 6)


@pytest.mark.parametrize("cell", [f"{x}{y}" for x in "abcdef" for y in "123" if x + y != "c1"])
def test_eca19_eca36_wide_covers_the_next_column_and_s_wide_all_around(cell):
    hurt = {name: cast(name, me=at("c1"), rival=at(cell)).healths[1] == 4 for name in ("Sweep", "Burst")}
    assert hurt == {"Sweep": cell in ("d1", "d2"), "Burst": cell in ("b1", "b2", "c2", "d1", "d2")}


def test_eca19_wide_hits_every_enemy_and_no_friend_or_card():
    me, rival = {**at("c2"), "allies": [ally("d2")]}, {**at("d1"), "allies": [ally("d3")], "face_up": {"d3": "Wall"}}
    table = cast("Sweep", me=me, rival=rival)
    assert (table.me["allies"][0]["health"], table.healths[1], table.rival["allies"][0]["health"]) == (4, 4, 2)
    assert table.rival["face_up"] == {"d3": "Wall"}


@pytest.mark.parametrize(
    ("name", "gauge", "successor"), [("One", 16, "Two"), ("Two", 14, "Three"), ("Three", 12, "Three")]
)
def test_eca20_eca21_a_killed_hero_costs_its_gauge_and_the_next_grade_takes_its_cell(name, gauge, successor):
    table = cast("Zap", rival=at("e2", name, health=1) | {"face_up": {"e2": "Spikes"}}).play()
    assert table.gauges == (20, gauge)
    assert table.rival["hero"] == {"card": successor, "at": "e2", "health": 8 if successor == "Two" else 10}


def test_eca20_a_destroyed_ally_costs_nothing():
    table = cast("Zap", rival={"allies": [ally("d2", health=2)]})
    assert (table.gauges, table.rival["allies"], table.bins[1]) == ((20, 20), [], {"Drone": 1})


def test_eca21_what_a_dead_unit_held_goes_to_its_owners_bins():
    held = {"weapon": {"card": "Crate", "owner": "me"}, "item": {"card": "Scope", "owner": "rival"}}
    table = cast("Zap", rival=at("e2", health=1, poison={"card": "Venom", "owner": "me"}, **held))
    assert table.bins == ({"Zap": 1, "Crate": 1, "Venom": 1}, {"Scope": 1})


def test_eca21_with_a_downed_hero_a_player_resolves_only_traps_power_ups_and_allies():
    for names, binned, gauge in ((["Zap", "Gun"], {"Zap": 1, "Gun": 1}, 16), (["Core", "Drone"], {}, 14)):
        table = Table({"hand": ["Zap"]}, {"hand": names, **at("e2", health=2)})
        table.play(["commit Zap"], [f"commit {name}" for name in names] + ["place Drone on d1"] * (not binned))
        assert (table.bins[1], table.gauges[1], table.healths[0]) == (binned, gauge, 6)


def test_eca21_a_downed_hero_has_no_choices_and_its_player_burns():
    table = cast("Zap", rival=at("e2", health=2))
    deciders = set()
    while table.turn == 1:
        deciders.add(table.to_move)
        table.advance(min(table.moves))
    assert (deciders, table.rival["burned"], table.hands[1]) == ({0}, 1, 2)


def test_eca21_a_downed_hero_fills_its_cell_and_cannot_be_shoved():
    me, rival = {**at("c2"), "hand": ["Zap", "Step", "Shove"]}, {**at("d2", health=2), "face_up": {"d2": "Ground"}}
    assert Table(me, rival).play(["commit Zap", "commit Step"]).moves == {"step to b2", "step to c1", "step to c3"}
    assert Table(me, rival).play(["commit Zap", "commit Shove"]).cells == ("c2", "d2")


def test_eca39_armor_lessens_each_d_but_no_sd():
    plate = card("Plate", "power_up", abilities=always({"armor": 3}))
    ray = instant("Ray", {"hit": 4, "sd": 1, "against": "R", "range": 5})
    table = Table({"hand": ["Zap", "Ray"]}, {"power_up": "Plate"}, [plate, ray]).play(["commit Zap", "commit Ray"])
    assert (table.healths[1], table.gauges[1]) == (4, 19)
    both = Table({"allies": [ally("c2")]}, at("e2", armor=1), phase="attack").play(["attack"])
    assert both.healths[1] == 5

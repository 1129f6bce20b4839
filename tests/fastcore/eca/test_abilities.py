"""Abilities, the nine traits and the effects."""

import pytest

from tests.fastcore.eca.table import REVEAL, Table, act, ally, always, at, card, cast, hero, instant, only, trap

SHOT = act({"hit": 1, "range": 5}, cost=1)
GUNNERS = [
    hero("One", 1, abilities=SHOT),
    card("Drone", "ally", health=4, damage=0, range=1, abilities=SHOT),
    card("Core", "power_up", abilities=SHOT),
    card("Gun", "weapon", damage=1, range=1, bullets=1, abilities=SHOT),
    trap("Scope", secondary="Equip", abilities=SHOT),
    trap("Post", abilities=SHOT),
    trap("Shared Post", keywords=["Uni"], abilities=SHOT),
]


def at_abilities(me=(), rival=(), cards=GUNNERS):
    return Table(me, rival, cards, phase="effects")


def test_eca25_an_instant_lasts_this_round_and_is_binned():
    table = cast("Rage", "attack", cards=[instant("Rage", {"boost": 1}, {"armor": 2})], until="allies")
    assert (table.healths, table.bins[0], table.me["hero"]["armor"]) == ((6, 3), {"Rage": 1}, 2)
    assert table.play().play(["attack"], ["attack"]).healths == (4, 1)


def test_eca37_one_ability_of_any_card_that_a_unit_is_holds_or_stands_on():
    item = {"card": "Scope", "owner": "rival"}
    me = {**at("b2", weapon="Gun", item=item), "power_up": "Core", "allies": [ally("a1", item=item)]}
    table = at_abilities(me | {"face_up": {"b2": "Post", "c3": "Post"}})
    assert table.moves == {
        *("use One (hero)", "use Core (power up)", "use Gun (weapon)", "use Scope (item on b2)", "use Post (on b2)"),
        *("use Drone (ally on a1)", "use Scope (item on a1)", "use no ability"),
    }
    table.advance("use Gun (weapon)")
    assert (table.healths, table.gauges, table.to_move) == ((6, 5), (19, 20), 1)


def test_eca36_eca37_uni_lets_the_opponent_use_a_card():
    assert "use Post (on b2)" not in at_abilities(rival={"face_up": {"b2": "Post"}}).moves
    table = at_abilities(rival={"face_up": {"b2": "Shared Post"}}).play(["use Shared Post (on b2)"])
    assert (table.healths, table.gauges) == ((6, 5), (19, 20))


def test_eca37_the_source_is_the_unit_that_holds_the_card():
    me = {**at("b1"), "allies": [ally("a2", item={"card": "Scope", "owner": "me"})]}
    assert at_abilities(me).play(["use Scope (item on a2)"]).healths == (6, 5)
    assert at_abilities(me).play(["use One (hero)"]).healths == (6, 6)


def test_eca37_an_ability_needs_its_gauge_its_condition_and_its_target():
    assert not any(move.startswith("use One") for move in at_abilities({"gauge": 1}).moves)
    cards = [hero("One", 1, abilities=act({"destroy": {"target": 1}}, **{"if": {"my_hero_health": "<= 3"}}))]
    for me, usable in (({}, False), ({"power_up": "Core"}, False), (at("b2", health=3) | {"power_up": "Core"}, True)):
        assert ("use One (hero)" in at_abilities(me, cards=cards).moves) == usable


@pytest.mark.parametrize(("owner", "keywords", "health"), [("me", [], 3), ("rival", [], 6), ("rival", ["Uni"], 3)])
def test_eca36_eca37_all_is_always_on_for_whoever_may_use_the_card(owner, keywords, health):
    cards = [trap("Hill", keywords=keywords, abilities=always({"boost": 1, "range": 1}))]
    sides = {"me": at("a2"), "rival": {}}
    sides[owner] |= {"face_up": {"a2": "Hill"}}
    assert Table(**sides, cards=cards, phase="attack").play(["attack"]).healths[1] == health


def test_eca37_a_power_up_serves_the_hero_and_not_the_allies():
    me = {**at("b1"), "power_up": "Rage", "allies": [ally("c2")]}
    assert Table(me, cards=[card("Rage", "power_up", abilities=always({"boost": 2}))]).play().healths[1] == 5


def test_eca36_eca37_com_is_chosen_with_an_attack_and_only_for_the_hero():
    com = act({"boost": 1, "sd": 1, "against": "R"}, cost=1, com=True)
    cards = [hero("One", 1, abilities=com), card("Drone", "ally", health=1, damage=0, range=1, abilities=com)]
    table = Table(at("b2", weapon="Gun") | {"allies": [ally("a1")]}, at("e2", "Three"), cards).play(until="abilities")
    assert table.moves == {"use no ability"}
    attacks = {attack + com for attack in ("attack", "fire the weapon") for com in ("", " and use One (hero)")}
    assert table.play(until="attack").moves == {"hold", *attacks}
    table.play(["fire the weapon and use One (hero)"])
    assert (table.healths[1], table.gauges) == (4, (19, 19))
    assert (table.play(["attack"]).healths[1], table.gauges) == (2, (19, 19))


@pytest.mark.parametrize(("flip", "health"), [(0, 4), (1, 2)])
def test_eca13_eca36_a_coin_on_a_com_ability_is_flipped_after_paying(flip, health):
    table = Table(cards=[hero("One", 1, abilities=act("coin", {"boost": 2}, cost=1, com=True))], phase="attack")
    table.play(["attack and use One (hero)"], luck=[flip])
    assert (table.healths[1], table.gauges[0]) == (health, 19)


def test_eca36_eca37_zone_break_on_an_instant_covers_only_its_own_move():
    cards = [instant("Leap", {"step": 1, "zone_break": True})]
    table = cast("Leap", "step to d1", REVEAL, me=at("c1") | only("forward"), cards=cards, until="")
    assert table.cells[0] == "d1"


def test_eca38_a_dash_goes_straight_through_cells_that_it_may_enter():
    me = {**at("a1"), "face_up": {"a2": "Hole"}}
    assert cast("Dash", me=me).moves == {"hit without dashing", "dash to b1", "dash to c1"}
    assert "dash to d2" not in cast("Dash").moves
    footing = {**at("c1"), "face_down": {"d1": "Ground", "e1": "Portal"}}
    assert {"dash to d1", "dash to e1"} < cast("Dash", me=footing).moves


def test_eca36_eca38_only_the_last_cell_of_a_dash_is_a_landing():
    me = {**at("a2"), "face_up": {"a2": "Spikes"}, "face_down": {"b2": "Mine", "c2": "Pit"}}
    table = cast("Dash", "dash to c2", me=me, rival=at("d2"))
    assert (table.healths, table.cells[0], table.me["face_down"]) == ((4, 4), "a2", {"b2": "Mine"})


def test_eca38_a_dash_ignores_warp_and_returns_even_onto_a_block():
    me = {"face_up": {"b2": "Wall", "c2": "Portal", "a1": "Portal"}}
    table = cast("Dash", "dash to c2", me=me, rival=at("d2"))
    assert (table.healths, table.cells[0], table.me["face_up"]) == ((6, 4), "b2", me["face_up"])


def test_eca38_a_hero_downed_in_a_dash_makes_no_hit_and_returns():
    table = cast("Dash", "dash to c2", me=at("b2", health=1) | {"face_down": {"c2": "Pit"}}, rival=at("d2"))
    assert (table.healths, table.cells[0]) == ((0, 6), "b2")
    assert table.play([], ["attack"]).me["hero"] == {"card": "Two", "at": "b2", "health": 8}


def test_eca38_a_dash_may_pick_up_a_weapon():
    table = cast("Dash", "dash to c2", "take Crate", me={"face_up": {"c2": "Crate"}}, rival=at("d2"))
    assert (table.me["hero"]["weapon"]["card"], table.cells[0], table.healths[1]) == ("Crate", "b2", 4)


@pytest.mark.parametrize("face", range(1, 7))
def test_eca36_eca38_a_roll_is_read_on_the_cards_table_and_paid_regardless(face):
    roll = instant("Dice", "roll", {"if": {"die": ">= 3"}, "then": [{"hit": "die", "range": 5}]}, cost=1)
    table = cast("Dice", rival=at("e2", "Three"), cards=[roll], luck=[face - 1])
    assert (table.healths[1], table.gauges[0]) == (10 - face * (face >= 3), 19)


def test_eca38_a_coin_is_an_even_chance_with_no_decision():
    flip = [instant("Flip", "coin", {"hit": 1, "range": 5})]
    assert 35 <= sum(6 - cast("Flip", cards=flip, seed=seed).healths[1] for seed in range(100)) <= 65


def test_eca39_effects_happen_in_printed_order_and_a_dead_source_does_nothing_more():
    cards = [instant("Hop", "step", {"hit": 2, "range": 5}, {"draw": 2})]
    assert cast("Hop", "step to b2", me=at("b1"), cards=cards).healths == (6, 4)
    table = cast("Hop", "step to b2", me=at("b1", health=1) | {"face_down": {"b2": "Pit"}}, cards=cards)
    assert (table.healths, table.hands[0]) == ((0, 6), 2)


def test_eca39_a_step_and_a_shove_go_one_cell_orthogonally():
    assert cast("Step", me=at("c1")).moves == {"step to b1", "step to c2"}
    table = cast("Shove", rival=at("d1") | {"allies": [ally("f3")], "face_down": {"d2": "Pit"}})
    assert table.moves == {"shove One (opposing hero)", "shove Drone (ally on f3)"}
    assert table.play(["shove One (opposing hero)"]).moves == {"shove it to d2", "shove it to e1"}
    assert table.play(["shove it to d2"]).healths == (6, 4)


def test_eca39_a_unit_with_nowhere_to_go_stays():
    walls = {"face_up": {"a2": "Wall", "b1": "Hole"}}
    assert cast("Step", me=at("a1") | walls).cells[0] == "a1"
    assert cast("Shove", rival=at("f1") | {"face_up": {"f2": "Wall", "e1": "Hole"}}).cells[1] == "f1"


HELD = {"weapon": "Gun", "item": {"card": "Scope", "owner": "rival"}, "poison": {"card": "Venom", "owner": "me"}}
TARGETS = {
    "destroy Gun (opposing weapon)": (1, "Gun"),
    "destroy Scope (item on e2)": (1, "Scope"),
    "destroy Venom (poison on e2)": (0, "Venom"),
    "destroy Core (opposing power up)": (1, "Core"),
    "destroy Mender (power up)": (0, "Mender"),
    "destroy Wall (on d1)": (1, "Wall"),
    "destroy the face-down card on f1": (1, "Mine"),
    "destroy the face-down card on a1": (0, "Pit"),
}


@pytest.mark.parametrize("move", TARGETS)
def test_eca39_destroy_bins_a_map_card_power_up_weapon_item_or_poison(move):
    rival = {**at("e2", **HELD), "power_up": "Core", "face_up": {"d1": "Wall"}, "face_down": {"f1": "Mine"}}
    table = cast("Destroy", me={"power_up": "Mender", "face_down": {"a1": "Pit"}, "allies": [ally("a2")]}, rival=rival)
    assert table.moves == TARGETS.keys()
    table.advance(move)
    owner, name = TARGETS[move]
    assert (table.bins[owner][name], table.bins[0].total() + table.bins[1].total(), table.gauges[0]) == (1, 2, 19)


def test_eca39_promote_brings_the_next_grade_now_and_costs_no_gauge():
    cards = [instant("Rise", {"boost": 1}, {"armor": 1}, "promote", **{"if": {"my_grade": "<= 2"}}, cost=1)]
    table = cast("Rise", me=at("b2", health=1, weapon="Gun", poison={"card": "Venom", "owner": "rival"}), cards=cards)
    assert table.me["hero"] == {"card": "Two", "at": "b2", "health": 8, "boost": {"damage": 1}, "armor": 1}
    assert (table.gauges, table.bins) == ((19, 20), ({"Rise": 1, "Gun": 1}, {"Venom": 1}))
    table = cast("Rise", me=at("b2", "Three", health=1), cards=cards)
    assert (table.healths[0], table.gauges[0]) == (1, 20)


def test_the_shared_language_asks_its_choices_here_too():
    choice = instant("Either", {"one_of": [[{"heal": 1}], [{"may": [{"draw": 1}], "cost": [{"pay_gauge": 2}]}]]})
    table = cast("Either", "take choice 2 of Either", "accept Either's ability", cards=[choice])
    assert (table.hands[0], table.gauges[0]) == (1, 18)

"""The set-up, the steps of a round and the end of the game."""

from collections import Counter

import pytest

import deckfish
from tests.fastcore.eca.table import REVEAL, Table, act, ally, at, card, cast, count, hero, instant, only, walk
from tests.helpers import document_of

MINE, THEIRS = ("a1", "a3", "b2", "c1"), ("d1", "e2", "e3", "f3")


def set_up(seed, **options):
    state = deckfish.new_game("eca", seed=seed, **options)
    for cell in (*MINE, *THEIRS):
        state.play(f"lay a card on {cell}")
    return state


def sides(state):
    return [list(document_of(state, seat)["players"].values())[seat] for seat in (0, 1)]


def test_eca1_eca2_each_player_has_a_zone_of_nine_cells():
    state = deckfish.new_game("eca", seed=1)
    for seat, columns in enumerate(("abc", "def")):
        assert set(state.view(seat).legal_moves) == {f"lay a card on {x}{y}" for x in columns for y in "123"}


def test_eca2_the_players_face_each_other():
    table = Table(only("forward"), only("forward"), phase="move").play([REVEAL], [REVEAL])
    assert table.cells == ("c2", "d2")


def test_eca3_three_cards_go_to_the_bin_and_five_to_the_hand():
    for side in sides(set_up(1)):
        assert (count(side["bin"]).total(), count(side["hand"]).total(), side["deck"]) == (3, 5, 22)
        assert f"1 {side['hero']['card']}" == side["heroes"][0]
        assert not {"face_down", "face_up"} & side.keys()


def test_eca4_the_hero_starts_on_any_of_the_four_cells_and_a_coin_gives_priority():
    states = [set_up(seed) for seed in range(120)]
    for seat, cells in enumerate((MINE, THEIRS)):
        starts = Counter(sides(state)[seat]["hero"]["at"] for state in states)
        assert starts.keys() == set(cells)
        assert min(starts.values()) >= 15
    assert 40 <= sum(document_of(state, 0)["priority"] == "player 1" for state in states) <= 80


def test_eca4_the_movement_deck_has_three_of_each_direction():
    table = Table(options={"round_limit": 60})
    for _ in range(11):
        table.play([REVEAL])
    assert sorted(table.me["revealed"].values()) == [2, 3, 3, 3]


@pytest.mark.parametrize("gauge", [10, 20, 40])
def test_eca4_option_start_gauge_is_the_start_and_the_ceiling(gauge):
    assert [side["gauge"] for side in sides(set_up(1, start_gauge=gauge))] == [gauge, gauge]
    keys = {"cards": [instant("Cell", {"charge": 2})], "options": {"start_gauge": gauge}, "rival": {"gauge": 5}}
    assert cast("Cell", me={"gauge": gauge - 1}, **keys).gauges == (gauge, 5)
    assert cast("Cell", me={"gauge": gauge - 3}, **keys).gauges == (gauge - 1, 5)


@pytest.mark.parametrize("option", [{"start_gauge": 9}, {"start_gauge": 41}, {"round_limit": 61}, {"sd_mismatch": 1}])
def test_an_option_out_of_range_is_refused(option):
    with pytest.raises(deckfish.DeckfishError, match=next(iter(option))):
        deckfish.new_game("eca", **option)


def test_eca5_effects_come_before_attacks_and_attacks_before_moves():
    table = Table({"hand": ["Step"], **at("b1"), **only("down")})
    table.play(["commit Step", "step to b2", "attack", REVEAL])
    assert (table.healths, table.cells) == ((6, 4), ("b3", "e2"))


def test_eca5_priority_changes_hands_every_round():
    table = Table()
    assert [table.play().view(0)._document["priority"] for _ in range(3)] == ["rival", "me", "rival"]


@pytest.mark.parametrize(("priority", "seats"), [("me", [0, 0, 1]), ("rival", [1, 0, 0])])
def test_eca6_the_priority_player_sets_all_their_cards_first_in_order(priority, seats):
    table = Table({"hand": ["Mine", "Pit"]}, {"hand": ["Wall"]}, priority=priority)
    table.play(["commit Pit", "commit Mine"], ["commit Wall"])
    order = []
    while table.step == "set":
        order.append((table.to_move, min(table.moves).split()[1]))
        table.advance(min(table.moves))
    assert [seat for seat, _ in order] == seats
    assert [name for seat, name in order if seat == 0] == ["Pit", "Mine"]


def test_eca6_map_cards_act_from_a1_to_f3():
    guns = [card("Light", "support", damage=1, range=5), card("Heavy", "support", damage=3, range=5)]
    rival = {**at("f2"), "allies": [ally("d2", health=1)]}
    for first, second, health in (("Light", "Heavy", 3), ("Heavy", "Light", 5)):
        assert Table({"face_up": {"a2": first, "c2": second}}, rival, guns).play().healths == (6, health)


def test_eca7_up_to_two_cards_are_committed():
    table = Table({"hand": ["2 Zap", "Step"]})
    assert table.moves == {"commit Zap", "commit Step", "commit nothing"}
    table.advance("commit Step")
    assert table.moves == {"commit Zap", "commit no more"}
    table.advance("commit Zap")
    assert table.step == "instants"


def test_eca7_vertical_cards_are_shown_and_horizontal_ones_are_not():
    table = Table({"hand": ["Gun", "Mine"]}).play(["commit Mine", "commit Gun"])
    assert table.view(1)._document["players"]["me"]["committed"] == ["1 Gun", "1 unknown"]


@pytest.mark.parametrize(("gauge", "after", "health"), [(3, 1, 4), (2, 2, 6)])
def test_eca7_nobody_pays_below_one_and_the_card_is_then_binned_unpaid(gauge, after, health):
    table = cast("Costly Zap", me={"gauge": gauge})
    assert (table.gauges[0], table.healths[1], table.bins[0]) == (after, health, {"Costly Zap": 1})


def test_eca7_a_hit_that_misses_is_paid_for_and_a_card_with_no_target_is_not():
    assert cast("Costly Zap", me=at("b1")).gauges == (18, 20)
    table = cast("Destroy")
    assert (table.gauges, table.bins[0]) == ((20, 20), {"Destroy": 1})


def test_eca8_a_horizontal_card_waits_face_down_and_the_opposing_zone_has_a_price():
    assert cast("Fire", "set Fire on a1").gauges == (20, 20)
    table = cast("Fire", "set Fire on d1").play().play()
    assert (table.gauges, table.me["face_down"]) == ((18, 20), {"d1": "Fire"})


def test_eca9_a_card_goes_on_a_cell_with_no_card_and_no_unit():
    me = {"face_up": {"a1": "Pit"}, "allies": [ally("a2")]}
    rival = {"face_down": {"a3": "Pit", "d1": "Pit"}}
    own = {"b1", "b3", "c1", "c2", "c3"}
    assert {move[-2:] for move in cast("Homebound", me=me, rival=rival).moves} == own
    assert {move[-2:] for move in cast("Mine", me=me | {"gauge": 1}, rival=rival).moves} == own
    opposing = {"d2", "d3", "e1", "e3", "f1", "f2", "f3"}
    assert {move[-2:] for move in cast("Mine", me=me, rival=rival).moves} == own | opposing


def test_eca9_with_no_cell_the_card_is_binned():
    full = {"face_up": {f"{x}{y}": "Pit" for x in "abc" for y in "123"}}
    assert cast("Homebound", me=full).bins[0] == {"Homebound": 1}


def test_eca10_eca11_each_tier_comes_before_the_next():
    """Damage and healing alternate, and health cannot pass 6, so any other order ends elsewhere."""
    cards = [hero("Medic", 1, abilities=act({"heal": 5})), instant("Aid", {"heal": 5})]
    me = {**at("b2", "Medic", health=1, poison="Bane"), "face_up": {"b2": "Fire"}, "power_up": "Mender"}
    table = Table(me | {"hand": ["Aid", "Gun"]}, {"face_up": {"f2": "Turret"}}, cards)
    table.play(["commit Gun", "commit Aid"], until="abilities")
    assert (table.healths[0], "weapon" in table.me["hero"]) == (6, False)  # 1 + 5, - 1, + 1
    table.play(["use Medic (hero)"], until="attack")
    assert (table.healths[0], table.me["hero"]["weapon"]["card"]) == (3, "Gun")  # - 2, - 1


@pytest.mark.parametrize(
    ("me", "rival"),
    [
        ({"face_up": {"b2": "Fire"}, "power_up": "Mender"}, {}),
        ({"hand": ["Gun"]}, {"face_up": {"f2": "Turret"}}),
    ],
    ids=["a trap before a power up", "a support before a weapon"],
)
def test_eca11_a_hero_killed_in_one_tier_misses_the_later_ones(me, rival):
    table = Table(me | at("b2", health=1), rival).play(["commit Gun"] * ("hand" in me), until="attack")
    assert (table.healths[0], table.gauges[0], "weapon" in table.me["hero"]) == (0, 16, False)


def test_eca11_poison_comes_before_supports():
    rival = {**at("f2"), "allies": [ally("d2", health=1, poison="Venom")]}
    assert Table({"face_up": {"a2": "Turret"}}, rival).play().healths == (6, 5)


def test_eca11_an_ally_enters_before_the_one_ability_and_may_use_its_own():
    cards = [card("Gunner", "ally", health=1, damage=0, range=1, abilities=act({"hit": 1, "range": 5}))]
    table = cast("Gunner", "place Gunner on a2", "use Gunner (ally on a2)", cards=cards)
    assert (table.healths, table.to_move) == ((6, 5), 1)


def test_eca12_eca13_a_hero_makes_one_attack_or_holds():
    table = Table(at("b2", weapon="Gun"), phase="attack")
    assert table.moves == {"hold", "attack", "fire the weapon"}
    assert table.play(["attack"]).healths == (6, 4)
    assert Table(phase="attack").moves == {"hold", "attack"}
    assert Table(phase="attack").play(["hold"]).healths == (6, 6)


def test_eca13_allies_always_attack_and_all_damage_is_dealt_together():
    me, rival = {"allies": [ally("c2", health=1)]}, {"allies": [ally("d2", health=1)]}
    table = Table(me, rival, phase="attack").play(["attack"], ["attack"])
    assert (table.healths, table.bins) == ((6, 6), ({"Drone": 1}, {"Drone": 1}))


def test_eca14_revealing_moves_the_hero_and_burning_draws_a_card():
    for direction, cell in (("forward", "c2"), ("back", "a2"), ("up", "b1"), ("down", "b3")):
        table = walk(direction)
        assert (table.cells, table.hands, table.rival["burned"]) == ((cell, "e2"), (1, 2), 1)


def test_eca15_allies_move_first_one_at_a_time():
    table = Table({"allies": [ally("a1"), ally("a3")]}, {"allies": [ally("f1")]}, phase="move", priority="rival")
    table.advance("begin allies")
    for move in ("move Drone from f1 to e1", "move Drone from a1 to a2"):
        table.advance(move)
    assert table.moves == {"keep Drone on a3", "move Drone from a3 to b3"}


@pytest.mark.parametrize(("priority", "cells"), [("me", ("d2", "e2")), ("rival", ("c2", "d2"))])
def test_eca15_if_both_want_one_cell_the_priority_hero_goes(priority, cells):
    me = {**at("c2"), **only("forward"), "face_up": {"d2": "Ground"}}
    assert Table(me, only("forward"), phase="move", priority=priority).play([REVEAL], [REVEAL]).cells == cells


def test_eca15_entry_is_judged_before_either_hero_moves():
    rival = {**at("d2"), **only("back"), "face_up": {"d2": "Ground"}}
    table = Table({**at("c2"), **only("forward")}, rival, phase="move", priority="rival")
    assert table.play([REVEAL], [REVEAL]).cells == ("c2", "e2")


def test_eca15_an_empty_movement_deck_is_rebuilt_with_all_twelve():
    table = walk("up", me={"burned": 2}, rival={"burned": 11})
    assert not {"revealed", "burned"} & (table.me.keys() | table.rival.keys())


def test_eca16_a_draw_is_skipped_with_eight_cards_or_no_deck():
    table = Table({"hand": ["7 Zap"]}, {"unseen": {"Filler": 1}}).play()
    assert (table.hands, table.me["deck"], table.rival["deck"], table.winners) == ((8, 1), 9, 0, None)


def test_eca40_a_player_with_no_gauge_loses_at_once():
    table = Table(
        {"hand": ["Zap"], **at("b2", health=1), "gauge": 1}, {"hand": ["Zap"], **at("e2", health=2), "gauge": 4}
    )
    assert table.play(["commit Zap"], ["commit Zap"]).winners == ["me"]
    assert (table.healths, table.gauges) == ((1, 0), (1, 0))


def test_eca40_both_losing_in_the_attack_step_is_a_draw():
    me, rival = {**at("b2", health=2), "gauge": 1}, {**at("e2", health=2), "gauge": 4}
    assert Table(me, rival, phase="attack").play(["attack"], ["attack"]).winners == ["me", "rival"]


@pytest.mark.parametrize("limit", [10, 30, 60])
@pytest.mark.parametrize(
    ("gauge", "health", "winners"), [(11, 1, ["me"]), (9, 6, ["rival"]), (10, 6, ["me"]), (10, 5, ["me", "rival"])]
)
def test_eca41_option_round_limit_gauge_decides_and_then_health(limit, gauge, health, winners):
    me, rival = {"gauge": gauge, **at("b2", health=health)}, {"gauge": 10, **at("e2", health=5)}
    table = Table(me, rival, turn=limit - 1, options={"round_limit": limit} if limit != 30 else {})
    assert table.play().winners is None
    assert table.play().winners == winners

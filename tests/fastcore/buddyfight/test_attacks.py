"""Attacks: BF-26 to BF-33."""

import pytest

from tests.fastcore.buddyfight.table import (
    A_MONSTER,
    Table,
    ability,
    attacked,
    attacking,
    counter,
    monster,
    resting,
    spell,
    with_soul,
)

CHARGE = spell("Charge", {"attack_with": {"type": "monster"}})


def test_bf26_only_standing_cards_attack_and_they_rest():
    table = attacking({"left": "Imp", "right": resting("Wall")})
    assert table.moves == {"attack with Imp (left)", "end attack phase"}
    assert table.play("attack with Imp (left)").me.rested == {"left", "right"}


def test_bf26_any_monster_is_a_target_and_the_fighter_only_past_an_empty_center():
    sides = {"left": "Wall", "right": "Imp", "item": "Sword"}
    targets = {"target Wall (opposing left)", "target Imp (opposing right)"}
    assert attacking({"left": "Imp"}, sides).play("attack with Imp (left)").moves == {*targets, "target the fighter"}
    table = attacking({"left": "Imp"}, sides | {"center": "Pebble"}).play("attack with Imp (left)")
    assert table.moves == {*targets, "target Pebble (opposing center)"}


def test_bf26_an_item_attacks_only_past_its_own_empty_center():
    assert attacking({"center": resting("Imp"), "item": "Sword"}).moves == {"end attack phase"}
    assert "attack with Sword (item)" in attacking({"left": "Imp", "item": "Sword"}).moves


def test_bf27_any_set_of_cards_may_link():
    table = attacking({"left": "Imp", "right": "Wall", "item": "Sword"})
    sets = ("left and right", "left and item", "right and item", "left, right and item")
    assert table.offers("link") == {f"link attack with {cards}" for cards in sets}


def test_bf27_a_link_attack_on_the_fighter_is_one_hit():
    table = attacking({"left": "Imp", "right": "Wall"}, {"shield": 2}).play("link attack with left and right")
    assert (table.rival.life, table.me.rested) == (9, {"left", "right"})


def test_bf28_turn_1_has_one_attack():
    table = attacking({"left": "Twin", "right": "Imp"}, turn=1).play("attack with Twin (left)")
    assert (table.rival.life, table.state.turn) == (8, 2)
    assert attacking({"left": "Twin", "right": "Imp"}, turn=2).play("attack with Twin (left)").offers("attack")


@pytest.mark.parametrize(("turn", "option", "allowed"), [(1, True, True), (1, False, False), (2, False, True)])
def test_bf28_the_option_first_turn_link(turn, option, allowed):
    table = attacking({"left": "Imp", "right": "Imp"}, turn=turn, options={"first_turn_link": option})
    assert bool(table.offers("link")) == allowed


def test_bf28_an_attack_made_by_an_effect_counts():
    table = Table({"hand": ["2 Charge"], "left": "Twin"}, cards=[CHARGE], turn=1).play("cast Charge", "cast Charge")
    assert (table.rival.life, table.state.turn) == (8, 2)


@pytest.mark.parametrize(("defense", "destroyed"), [(2999, True), (3000, True), (3001, False)])
def test_bf29_power_must_reach_the_defense_and_the_attacker_is_never_hurt(defense, destroyed):
    brute = monster("Brute", power=9000, defense=defense)
    table = attacking({"left": "Imp"}, {"center": "Brute"}, [brute]).play("attack with Imp (left)")
    assert (table.rival.drop == ["Brute"], table.me.field, table.lives) == (destroyed, {"left": "Imp"}, (10, 10))


def test_bf29_a_fighter_takes_the_critical():
    assert attacking({"left": "Giant"}).play("attack with Giant (left)").lives == (10, 6)


def test_bf30_the_phase_opens_with_both_players_moves_and_then_a_window():
    table = Table({"left": "Runner"}, {"left": "Runner", "hand": ["Balm"]}).play("end main phase", "pass")
    assert (table.to_move, table.play("move no more monsters").to_move) == ("me", "rival")
    assert table.play("move Runner from left to center").moves == {"cast Balm", "pass"}
    assert table.play("pass").offers("attack")


def test_bf30_attack_triggers_come_before_window_b_where_the_turn_player_is_first():
    howler = monster("Howler", abilities=[ability("attacks", {"damage": 1})])
    table = attacking({"left": "Howler", "hand": ["Balm"]}, {"hand": ["Block"]}, [howler])
    table.play("attack with Howler (left)")
    assert (table.rival.life, table.to_move, table.play("pass").to_move) == (9, "me", "rival")


def test_bf30_an_attack_can_be_nullified_only_in_window_b():
    table = Table({"left": "Imp"}, {"hand": ["Block"]}).play("end main phase", "pass", "cast Block")
    assert table.play("attack with Imp (left)").rival.life == 8


def test_bf30_the_hit_uses_the_numbers_as_they_are_then_and_battle_effects_end():
    rage = counter("Rage", {"modify": {"zone": "attacking"}, "critical": 3, "until": "battle"})
    table = attacking({"left": "Twin", "hand": ["Rage"]}, cards=[rage]).play("attack with Twin (left)", "cast Rage")
    assert (table.rival.life, table.play("attack with Twin (left)").rival.life) == (5, 3)


def test_bf30_penetrate_comes_before_the_counterattack():
    thorn = monster("Thorn", keywords=["Soulguard", "Counterattack"])
    for life, result, field in ((2, "me", {"left": "Lancer"}), (3, None, {})):
        table = attacking({"left": "Lancer"}, {"life": life, "center": with_soul("Thorn", "Rock")}, [thorn])
        table.play("attack with Lancer (left)", "Soulguard center with Rock")
        assert (table.result, table.me.field) == (result, field)


def test_bf30_abilities_triggered_by_the_hit_wait_for_penetrate():
    martyr = monster("Martyr", abilities=[ability("destroyed", {"gain_life": 5})])
    table = attacking({"left": "Lancer"}, {"life": 2, "center": "Martyr"}, [martyr])
    assert table.play("attack with Lancer (left)").result == "me"


def test_bf30_window_e_is_only_for_counters_that_name_the_hit():
    cards = [
        counter("Spite", {"damage": 1}, **{"if": "i_was_damaged"}),
        counter("Grief", {"damage": 1}, **{"if": "my_monster_destroyed"}),
    ]
    mine = {"hand": ["Spite", "Grief", "Balm"], "left": "Imp"}
    for target, offered in (("fighter", "cast Spite"), ("left", "cast Grief")):
        table = attacked(mine, {"left": "Imp"}, cards, target=target)
        assert table.moves == {"cast Balm", "pass"}
        assert table.play("pass").moves == {offered, "pass"}


@pytest.mark.parametrize(("edition", "again"), [(2014, False), (2018, True)])
def test_bf31_the_2014_edition_allows_one_counter_in_a_battle(edition, again):
    table = attacked({"hand": ["2 Balm"]}, {"left": "Twin"}, options={"edition": edition}).play("cast Balm")
    assert (table.to_move == "me", table.me.life) == (again, 11 if again else 9)


def test_bf31_an_answer_counts_and_the_next_battle_starts_afresh():
    table = attacking({"left": "Twin", "hand": ["2 Balm"]}, {"hand": ["Balm", "Block"]})
    table.play("attack with Twin (left)", "cast Balm", "cast Balm")
    assert (table.lives, table.offers("cast")) == ((11, 9), set())
    assert "cast Block" in table.play("attack with Twin (left)", "pass").moves


def test_bf31_copies_cast_at_once_count_as_one():
    salve = counter("Salve", {"gain_life": 1}, keywords=["Multi Cast"])
    table = attacked({"hand": ["3 Salve", "Block"]}, {"left": "Twin"}, [salve]).play("cast Salve")
    assert table.moves == {"cast Salve", "cast no more copies"}
    assert table.play("cast Salve", "cast no more copies").me.life == 10 + 2 - 2


def test_bf32_a_monster_that_enters_the_center_later_does_not_stop_the_attack():
    table = attacked({"hand": ["Ambush", "Wall"]}, {"left": "Imp"}).play("cast Ambush", "call Wall to center")
    assert (table.me.life, table.me.field) == (8, {"center": "Wall"})
    table = attacking({"item": "Sword", "hand": ["Ambush", "Wall"]})
    assert table.play("attack with Sword (item)", "cast Ambush", "call Wall to center").rival.life == 8


def test_bf32_an_attacker_that_leaves_drops_out_and_it_is_still_a_link_attack():
    mine, theirs = {"hand": ["Zap", "Solomon's Shield"]}, {"left": "Imp", "right": "Wall"}
    table = attacked(mine, theirs, attackers=["left", "right"], options={"edition": 2018})
    assert table.play("cast Zap", "destroy Imp (opposing left)", "cast Solomon's Shield").me.life == 9


def test_bf32_a_monster_that_replaces_the_target_is_not_attacked():
    table = attacked({"hand": ["Ambush", "Pebble"], "center": "Imp"}, {"left": "Lancer"}, target="center")
    table.play("cast Ambush", "call Pebble to center")
    assert (table.me.life, table.me.field) == (10, {"center": "Pebble"})


def test_bf32_window_b_is_finished_after_a_nullification_and_the_attackers_stay_rested():
    table = attacking({"left": "Imp", "right": "Wall", "hand": ["Balm"]}, {"hand": ["Block"]})
    table.play("attack with Imp (left)", "pass", "cast Block", "pass")
    assert table.moves == {"cast Balm", "pass"}
    assert (table.play("pass").rival.life, table.me.rested) == (10, {"left"})


def test_bf33_numbers_stop_at_0_and_defense_0_does_not_destroy():
    wither = spell("Wither", {"modify": {"name": "Imp"}, "power": -9000, "critical": -9, "defense": -9000})
    table = Table({"hand": ["Wither"], "left": "Imp", "right": "Ogre"}, {"left": "Ogre", "right": "Imp"}, [wither])
    table.play("cast Wither")
    assert table.rival.field == {"left": "Ogre", "right": "Imp"}
    assert table.after("link attack with left and right", "target the fighter").rival.life == 8
    assert table.after("link attack with left and right", "target Ogre (opposing left)").rival.drop == ["Ogre"]
    assert table.after("attack with Imp (left)", "target Imp (opposing right)").rival.drop == ["Imp"]


def test_bf33_monsters_keep_no_wounds():
    table = attacking({"left": "Imp", "right": "Imp"}, {"center": "Wall"})
    assert table.play("attack with Imp (left)", "attack with Imp (right)").rival.field == {"center": "Wall"}


def test_bf33_damage_of_0_is_not_damage():
    cards = [monster("Moth", critical=0), monster("Nurse", abilities=[ability("damaged", {"gain_life": 5})])]
    table = attacking({"left": "Moth", "right": "Imp"}, {"left": "Nurse", "shield": 2}, cards)
    table.play("attack with Moth (left)", "target the fighter", "attack with Imp (right)", "target the fighter")
    assert table.rival.life == 10


def test_bf33_a_card_that_leaves_forgets_its_changes():
    boost = spell("Boost", {"modify": A_MONSTER, "critical": 5, "grant": ["Double Attack"]})
    table = Table({"hand": ["Boost", "Gust"], "left": resting("Imp")}, cards=[boost])
    table.play("cast Boost", "cast Gust", "call Imp to left", "attack with Imp (left)")
    assert (table.rival.life, table.state.turn) == (8, 6)

"""Playing cards, and timing: BF-13 to BF-25."""

import pytest

from tests.fastcore.buddyfight.table import (
    A_MONSTER,
    Table,
    ability,
    attacking,
    counter,
    monster,
    spell,
)


def test_bf13_a_call_goes_to_any_area_and_drops_the_monster_there():
    table = Table({"hand": ["Ogre"], "left": "Imp"})
    assert table.offers("call") == {"call Ogre to left", "call Ogre to center", "call Ogre to right"}
    assert table.after("call Ogre to right").me.field == {"left": "Imp", "right": "Ogre"}
    table.play("call Ogre to left")
    assert (table.me.field, table.me.drop) == ({"left": "Ogre"}, ["Imp"])


def test_bf13_sizes_total_at_most_3():
    table = Table({"hand": ["Ogre"], "left": "Guard"}).play("call Ogre to right")
    assert (table.me.field, table.me.drop) == ({"right": "Ogre"}, ["Guard"])


def test_bf14_a_new_item_drops_the_old_one():
    table = Table({"hand": ["Pike"], "item": "Sword"}).play("equip Pike")
    assert (table.me.field, table.me.drop) == ({"item": "Pike"}, ["Sword"])


def test_bf15_a_buddy_call_is_optional_gives_1_life_and_comes_once():
    table = Table({"hand": ["2 Imp", "Wall"], "buddy": "Imp"})
    assert table.offers("buddy") == {f"buddy call Imp to {area}" for area in ("left", "center", "right")}
    plain = table.after("call Imp to left")
    assert (plain.me.life, len(plain.offers("buddy"))) == (10, 3)
    table.play("buddy call Imp to left")
    assert (table.me.life, table.me.field, table.me.hand) == (11, {"left": "Imp"}, ["Imp", "Wall"])
    assert table.me.zones["buddy"] == {"card": "Imp", "rested": True}
    assert not table.offers("buddy")


def test_bf15_a_buddy_call_pays_the_call_cost():
    assert not Table({"hand": ["Giant"], "buddy": "Giant", "gauge": 1}).offers("buddy")
    assert Table({"hand": ["Giant"], "buddy": "Giant", "gauge": 2}).play("buddy call Giant to left").me.gauge == []


def test_bf16_the_cost_is_paid_before_the_answer_and_the_monster_enters_after_it():
    table = Table({"hand": ["Giant"], "buddy": "Giant", "gauge": 2}, {"hand": ["Balm", "Zap"]})
    table.play("buddy call Giant to left")
    assert (table.to_move, table.moves) == ("rival", {"cast Balm", "pass"})
    assert (table.me.gauge, table.me.field, table.me.life) == ([], {}, 10)
    table.play("pass")
    assert (table.me.field, table.me.life) == ({"left": "Giant"}, 11)


@pytest.mark.parametrize(
    ("change", "playable"), [({}, True), ({"gauge": 0}, False), ({"hand": ["Rite"]}, False), ({"life": 6}, False)]
)
def test_bf16_conditions_and_the_whole_cost_come_first(change, playable):
    rite = spell("Rite", cost=[{"pay_gauge": 1}, {"discard": {"pick": 1}}], **{"if": {"my_life": "<= 5"}})
    table = Table({"life": 5, "gauge": 1, "hand": ["Rite", "Rock"]} | change, cards=[rite])
    assert ("cast Rite" in table.moves) == playable


def test_bf17_the_owner_drops_for_size_one_at_a_time_and_never_the_last_called():
    table = Table({"hand": ["Giant"], "gauge": 2, "left": "Pebble", "right": "Ogre"}).play("call Giant to center")
    assert table.moves == {"drop Pebble (left) for size", "drop Ogre (right) for size"}
    assert table.after("drop Ogre (right) for size").me.field == {"left": "Pebble", "center": "Giant"}
    assert table.after("drop Pebble (left) for size").me.field == {"center": "Giant"}


def test_bf17_no_check_comes_in_the_middle_of_a_card():
    table = Table({"hand": ["Dare"]}, cards=[spell("Dare", {"pay_life": 10}, {"gain_life": 2})]).play("cast Dare")
    assert (table.result, table.me.life) == (None, 2)


def test_bf17_a_check_comes_between_an_answer_and_the_use():
    table = Table({"life": 1, "hand": ["Bolt"]}, {"life": 1, "hand": ["Jab"]}, [counter("Jab", {"damage": 1})])
    assert table.play("cast Bolt", "cast Jab").result == "rival"


def test_bf18_a_monster_cannot_be_dropped_or_shifted_at_will():
    table = Table({"left": "Imp"})
    assert table.moves == {"end main phase"}
    assert table.play("end main phase").moves == {"attack with Imp (left)", "end attack phase"}


def test_bf19_monsters_and_items_may_attack_at_once():
    table = Table({"hand": ["Imp", "Sword"]}).play("call Imp to left", "equip Sword")
    assert table.play("attack with Imp (left)", "attack with Sword (item)").rival.life == 6


def test_bf19_a_spell_goes_to_the_drop_after_it_resolves():
    echo = spell("Echo", {"damage": {"count": {"zone": "drop"}}})
    table = Table({"hand": ["Echo"], "drop": ["Rock"]}, cards=[echo]).play("cast Echo")
    assert (table.rival.life, table.me.drop) == (9, ["Echo", "Rock"])


def test_bf19_a_nullified_card_is_dropped_and_its_cost_stays_paid():
    table = Table({"hand": ["Giant"], "buddy": "Giant", "gauge": 2, "left": "Imp"}, {"hand": ["Veto"]})
    me = table.play("buddy call Giant to left", "cast Veto").me
    assert (me.field, me.gauge, me.drop, me.life) == ({"left": "Imp"}, [], ["Giant", "Rock", "Rock"], 10)


def test_bf19_one_of_several_copies_cast_at_once_can_be_nullified():
    volley = spell("Volley", {"damage": 1}, keywords=["Multi Cast"])
    table = Table({"hand": ["3 Volley"]}, {"hand": ["Veto"]}, [volley])
    table.play("cast Volley", "cast Volley", "cast Volley", "cast Veto")
    assert (table.rival.life, table.me.drop) == (8, ["Volley"] * 3)


def test_bf20_gauge_is_paid_at_random_and_face_up():
    me = {"hand": ["Giant", "Imp"], "gauge": ["Wall", "Sword", "1 unknown"]}
    paid = {tuple(Table(me, seed=seed).play("call Giant to left").side(0, viewer=1).drop) for seed in range(16)}
    assert paid == {("Sword", "Wall"), ("Rock", "Wall"), ("Rock", "Sword")}


def test_bf20_paying_life_is_not_damage_and_may_lose_the_game():
    cards = [spell("Pact", cost=[{"pay_life": 3}]), monster("Nurse", abilities=[ability("damaged", {"gain_life": 5})])]
    me = {"hand": ["Pact"], "left": "Nurse", "shield": 3}
    assert Table(me, cards=cards).play("cast Pact").me.life == 7
    assert Table(me | {"life": 3}, cards=cards).play("cast Pact").result == "rival"
    assert not Table(me | {"life": 2}, cards=cards).offers("cast")


def test_bf20_a_cost_may_take_field_cards_and_souls():
    feast = spell("Feast", cost=[{"drop": {"pick": 1, "zone": "item"}}, {"drop": {"pick": 1, "zone": "soul"}}])
    me = {"hand": ["Feast"], "item": "Sword", "left": {"card": "Imp", "soul": ["Rock"]}}
    assert Table(me, cards=[feast]).play("cast Feast").me.drop == ["Feast", "Rock", "Sword"]
    assert not Table(me | {"left": "Imp"}, cards=[feast]).offers("cast")


def test_bf20_an_effect_calls_for_free_and_only_a_call_from_hand_is_a_buddy_call():
    table = Table({"hand": ["Ambush", "Giant"], "buddy": "Giant"}).play("cast Ambush")
    assert table.play("buddy call Giant to left").me.life == 11
    revive = spell("Revive", {"call": {"target": 1, "zone": "drop"}})
    table = Table({"hand": ["Revive"], "drop": ["Giant"], "buddy": "Giant"}, cards=[revive]).play("cast Revive")
    assert table.moves == {"call Giant to left", "call Giant to center", "call Giant to right"}


def test_bf21_a_target_must_exist_and_is_picked_before_the_answer():
    assert not Table({"hand": ["Doom"]}).offers("cast")
    table = Table({"hand": ["Doom"], "left": "Imp"}, {"hand": ["Balm"], "right": "Wall"}).play("cast Doom")
    assert table.moves == {"destroy Imp (left)", "destroy Wall (opposing right)"}
    assert table.play("destroy Wall (opposing right)").to_move == "rival"


@pytest.mark.parametrize("answer", ["cast Gust", "cast Growth"])
def test_bf21_a_target_that_is_gone_or_unfit_is_left_alone_and_the_rest_happens(answer):
    cull = spell("Cull", {"destroy": A_MONSTER | {"power": "<= 3000"}}, {"damage": 1})
    growth = counter("Growth", {"modify": A_MONSTER, "power": 1})
    table = Table({"hand": ["Cull"]}, {"hand": [answer[5:]], "left": "Imp"}, [cull, growth]).play("cast Cull", answer)
    assert (table.rival.life, table.rival.drop) == (9, [answer[5:]])


def test_bf21_a_target_that_left_and_came_back_is_a_new_card():
    blink = counter("Blink", {"to_hand": A_MONSTER | {"as": "it"}}, {"call": "it"})
    table = Table({"hand": ["Doom"]}, {"hand": ["Blink"], "left": "Imp"}, [blink])
    assert table.play("cast Doom", "cast Blink", "call Imp to left").rival.field == {"left": "Imp"}


def test_bf21_conditions_are_not_tested_again():
    finish = spell("Finish", {"damage": 2}, **{"if": {"opponent_life": "<= 4"}})
    table = Table({"hand": ["Finish"]}, {"life": 4, "hand": ["Balm"]}, [finish])
    assert table.play("cast Finish", "cast Balm").rival.life == 3


def test_bf21_a_search_is_made_on_resolution_and_may_find_nothing():
    seek = spell("Seek", {"to_hand": {"pick": 1, "zone": "deck", "type": "monster"}})
    table = Table({"hand": ["Seek"], "unseen": {"Imp": 2, "Rock": 5}}, {"hand": ["Balm"]}, [seek]).play("cast Seek")
    assert table.play("pass").moves == {"put Imp (deck) into hand", "choose no more"}
    assert Table({"hand": ["Seek"]}, cards=[seek]).play("cast Seek").me.hand == []


def test_bf22_only_counters_are_usable_outside_your_own_main_phase():
    monk = monster("Monk", abilities=[ability("act", {"gain_life": 1}), ability("act", {"damage": 1}, counter=True)])
    mine = {"hand": ["Bolt", "Balm", "Imp"], "left": "Monk"}
    counters = {"cast Balm", "use Act 2 of Monk (left)"}
    assert Table(mine, cards=[monk], active="rival").moves == {*counters, "pass"}
    assert Table(mine, cards=[monk], phase="final").moves == {*counters, "end turn"}
    assert Table(mine, cards=[monk]).moves > {*counters, "cast Bolt", "use Act 1 of Monk (left)"}


def test_bf23_an_answer_resolves_first_and_cannot_be_answered():
    table = Table({"hand": ["Bolt", "Veto", "Imp"]}, {"life": 1, "hand": ["2 Balm"]}).play("cast Bolt", "cast Balm")
    assert (table.rival.life, table.rival.hand, table.to_move) == (1, ["Balm"], "me")
    assert "end main phase" in table.moves


def test_bf24_after_the_other_player_s_counter_the_turn_player_goes_first_again():
    table = Table({"hand": ["Imp", "Balm"]}, {"hand": ["2 Balm"]}).play("end main phase", "cast Balm")
    assert (table.to_move, table.moves) == ("me", {"cast Balm", "pass"})
    assert "call Imp to left" in table.play("pass").moves
    assert table.play("end main phase", "pass").clock == (5, "attack")


def test_bf24_a_turn_has_windows_in_main_at_the_move_in_a_battle_and_in_final():
    table = Table({"hand": ["Balm"], "left": "Imp"}, {"hand": ["Balm"]}, phase="start", step="charge")
    table.play("skip the charge")
    for mine in (["end main phase"], ["pass"], ["attack with Imp (left)", "pass"], ["end turn"]):
        assert (table.to_move, table.play(*mine).to_move) == ("me", "rival")
        table.play("pass")
    assert table.clock == (6, "start")


def test_bf25_a_trigger_waits_for_the_use_that_was_answered():
    martyr = monster("Martyr", abilities=[ability("destroyed", {"gain_life": 5})])
    table = Table({"hand": ["Bolt"]}, {"life": 1, "hand": ["Zap"], "left": "Martyr"}, [martyr])
    assert table.play("cast Bolt", "cast Zap").result == "me"


def test_bf25_the_turn_player_s_triggers_go_first_and_resolve_though_their_card_has_left():
    bomb = monster("Bomb", abilities=[ability("destroyed", {"damage": 1})])
    cards = [bomb, spell("Quake", {"destroy": {"type": "monster"}})]
    side = {"life": 1, "left": "Bomb"}
    assert Table(side | {"hand": ["Quake"]}, side, cards).play("cast Quake").result == "me"
    table = Table(side, side | {"hand": ["Quake"]}, cards, to_move="rival")
    assert table.play("cast Quake").result == "rival"


def test_bf25_the_oldest_trigger_goes_first_and_cannot_be_answered():
    doubling = {"gain_life": "my_life"}
    cards = [
        monster("Old", abilities=[ability("leaves", {"gain_life": 1})]),
        monster("New", abilities=[ability("enters", doubling)]),
    ]
    table = Table({"hand": ["New", "Imp"], "left": "Old"}, {"hand": ["Balm"]}, cards).play("call New to left", "pass")
    assert (table.me.life, table.to_move) == (22, "me")


def test_bf25_a_trigger_with_a_cost_may_be_declined():
    toll = monster("Toll", abilities=[ability("attacks", {"damage": 3}, cost=[{"pay_gauge": 1}])])
    table = attacking({"left": "Toll", "gauge": 1}, cards=[toll]).play("attack with Toll (left)")
    assert table.after("accept Toll's ability").rival.life == 5
    assert table.after("decline Toll's ability").rival.life == 8
    assert attacking({"left": "Toll"}, cards=[toll]).play("attack with Toll (left)").rival.life == 8


@pytest.mark.parametrize(
    ("condition", "me", "rival", "playable"),
    [
        ({"my_life": "3..5"}, {"life": 2}, {}, False),
        ({"my_life": "3..5"}, {"life": 3}, {}, True),
        ({"not": {"opponent_life": 10}}, {}, {}, False),
        ({"my_gauge": 2}, {"gauge": 2}, {}, True),
        ({"my_life": {"at_least": "opponent_life"}}, {"life": 9}, {}, False),
        ({"any": ["opponent_turn", {"my_life": 10}]}, {}, {}, True),
        ({"not": {"exists": {"zone": "battle"}}}, {}, {}, True),
        ({"exists": {"side": "opponent", "name": "Imp"}}, {"left": "Imp"}, {}, False),
        ({"exists": {"side": "opponent", "name": "Imp"}}, {}, {"left": "Imp"}, True),
        ({"exists": {"zone": "center"}}, {"left": "Imp"}, {}, False),
        ({"exists": {"zone": "hand"}}, {}, {}, False),
        ({"count": {"type": "monster"}, "is": 2}, {"left": "Imp"}, {}, False),
    ],
)
def test_bf16_a_condition_is_the_same_whether_or_not_it_is_worked_out_ahead(condition, me, rival, playable):
    table = Table(me | {"hand": ["Rite"]}, rival, [spell("Rite", **{"if": condition})])
    assert ("cast Rite" in table.moves) == playable


def test_bf20_a_cost_may_be_an_amount():
    miser = monster("Miser", cost=[{"pay_gauge": "my_gauge"}])
    assert Table({"hand": ["Miser"], "gauge": 3}, cards=[miser]).play("call Miser to left").me.gauge == []

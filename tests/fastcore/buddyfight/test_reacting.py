"""Counters that wait for an event, and abilities that interrupt one: BF-47 and BF-48."""

import pickle

from tests.fastcore.buddyfight.table import Table, ability, attacking, counter, monster, spell

FALLEN = {"side": "me", "zone": ["field", "drop"], "just_destroyed": True}
NEWCOMER = {"side": "opponent", "just_entered": True}
CARDS = [
    counter("Grief", {"damage": 1}, **{"if": {"exists": FALLEN}}),
    counter("Wince", {"gain_gauge": "my_recent_damage"}, **{"if": {"my_recent_damage": ">= 1"}}),
    counter("Snare", {"rest": {"target": 1, **NEWCOMER}}),
    counter("Gloat", {"gain_life": 1}, **{"if": {"exists": {"side": "me", "just_dealt_damage": True}}}),
    monster("Cat", abilities=[ability("would_leave", {"keep": "subject"}, cost=[{"pay_life": 1}])]),
    monster(
        "Page",
        abilities=[
            ability("would_leave", {"keep": "subject"}, of={"side": "me", "other": True}, cost=[{"drop": "self"}])
        ],
    ),
    monster("Angel", abilities=[ability("life_runs_out", {"set_life": 2}, cost=[{"drop": "self"}])]),
    spell("Flood", {"to_hand": {"side": "opponent"}}),
    spell("Volley", {"damage": 3}, {"damage": 1}),
]


def test_bf47_a_counter_answers_a_destruction_in_the_next_window():
    table = Table({"hand": ["Doom", "Imp"]}, {"left": "Imp", "hand": ["Grief"]}, CARDS).play("cast Doom")
    assert table.after("end main phase").moves == {"cast Grief", "pass"}
    assert table.after("end main phase", "pass").offers("cast") == set()


def test_bf47_it_is_also_an_answer_to_the_next_use_and_to_no_later_one():
    table = Table({"hand": ["Doom", "3 Bolt"]}, {"left": "Imp", "hand": ["Grief"]}, CARDS).play(
        "cast Doom", "cast Bolt"
    )
    assert pickle.loads(pickle.dumps(table.state.view(1))) == table.state.view(1)
    assert table.after("cast Grief").lives == (9, 9)
    assert table.play("pass", "cast Bolt").to_move == "me"


def test_bf47_a_counter_takes_the_card_that_entered_and_no_other():
    table = Table({"hand": ["Imp", "Bolt"], "right": "Wall"}, {"hand": ["Snare"]}, CARDS)
    assert table.play("call Imp to left", "cast Bolt", "cast Snare").me.rested == {"left"}


def test_bf47_damage_by_an_attack_opens_window_e():
    table = attacking({"left": "Imp", "right": "Imp", "hand": ["Gloat"]}, {"hand": ["Wince"]}, CARDS)
    table.play("attack with Imp (left)", "cast Gloat", "cast Wince")
    assert (table.lives, len(table.rival.gauge)) == ((11, 8), 2)


def test_bf47_a_typed_position_says_what_has_just_happened():
    keys = {"just_now": {"destroyed": [["me", "drop", "Imp"]]}}
    assert Table({"hand": ["Grief", "Bolt"], "drop": ["Imp"]}, cards=CARDS, **keys).offers("cast Grief")
    assert not Table({"hand": ["Grief", "Bolt"], "drop": ["Imp"]}, cards=CARDS).offers("cast Grief")


def test_bf48_a_card_that_is_kept_still_lets_penetrate_through():
    table = attacking({"left": "Lancer", "right": "Imp"}, {"center": "Cat"}, CARDS).play("attack with Lancer (left)")
    assert pickle.loads(pickle.dumps(table.state.view(1))) == table.state.view(1)
    kept, lost = table.after("accept Cat's ability").rival, table.after("decline Cat's ability").rival
    assert [(kept.field, kept.life), (lost.field, lost.life)] == [({"center": "Cat"}, 7), ({}, 8)]


def test_bf48_once_a_card_is_kept_nobody_else_is_asked():
    table = Table({"hand": ["Doom", "Bolt"]}, {"left": "Cat", "right": "Page"}, CARDS)
    table.play("cast Doom", "destroy Cat (opposing left)", "accept Cat's ability")
    assert (table.to_move, table.rival.field) == ("me", {"left": "Cat", "right": "Page"})


def test_bf48_a_card_given_up_escapes_the_interrupted_effect():
    table = Table({"hand": ["Flood", "Bolt"]}, {"left": "Imp", "right": "Page"}, CARDS)
    table.play("cast Flood", "accept Page's ability")
    assert (table.rival.field, table.rival.drop, table.rival.hand) == ({"left": "Imp"}, ["Page"], [])


def test_bf48_life_is_restored_before_the_rest_of_the_effect():
    table = Table({"hand": ["Volley", "Bolt"]}, {"life": 3, "left": "Angel"}, CARDS).play("cast Volley")
    assert table.after("decline Angel's ability").result == "me"
    assert table.play("accept Angel's ability").lives == (10, 1)


def test_bf48_life_is_restored_after_an_attack_and_after_penetrate():
    for theirs in ({}, {"center": "Pebble"}):
        table = attacking({"left": "Lancer", "right": "Imp"}, {"life": 1, "right": "Angel", **theirs}, CARDS)
        table.play("attack with Lancer (left)", "target Pebble (opposing center)" if theirs else "target the fighter")
        assert (table.play("accept Angel's ability").result, table.rival.life) == (None, 2)

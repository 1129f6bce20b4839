"""Clans, owners and limits in Relay Fight (RF-16 to RF-25). Each team is Red, Green, Blue."""

from collections import Counter
from functools import partial

import pytest

from tests.fastcore.vanguard import table as tables
from tests.fastcore.vanguard.table import (
    RELAY,
    ability,
    able,
    hurt,
    knocked_out,
    locked,
    unit,
)
from tests.helpers import document_of, position_of

staged, attacking, attacked = (partial(stage, **RELAY) for stage in (tables.staged, tables.attacking, tables.attacked))
SECOND = {"fighter": 2}
WINS = able("Doom", ability("act", "win"))


def test_rf16_lord_ignores_the_teams_clans_but_other_demands_hold():
    loyal = able(
        "Loyal",
        ability("act", {"draw": 1}, **{"while": {"exists": {"zone": "vanguard", "side": "me", "clan": "Blue"}}}),
        clan="Blue",
    )
    table = staged(
        {"fighter": 3, "vanguard": "Tyrant", "back_left": "Green Page", "back_right": "Loyal"}, cards=[loyal]
    )
    assert (table.offers("ACT"), table.play("end main phase").offers("attack")) == (
        set(),
        {"attack with Tyrant (vanguard)"},
    )


@pytest.mark.parametrize(("ally", "works"), [("Page", False), (locked("Green Page"), False), ("Green Page", True)])
def test_rf17_a_newcomers_triggers_need_a_unit_of_their_clan(ally, works):
    table = attacking({**SECOND, "back_left": ally, "deck_top": ["Green Critical Kid"]}).play("attack")
    assert (bool(table.offers("critical")), table.damage) == (works, (0, 0 if works else 1))


@pytest.mark.parametrize("verb", ["to_hand", "to_deck", "to_deck_top", "to_deck_bottom"])
def test_rf18_only_the_present_fighters_cards_enter_the_deck_or_hand(verb):
    monk = able("Monk", ability("act", {verb: {"zone": "drop"}}))
    me = staged({**SECOND, "back_left": "Monk", "drop": ["Duke", "Green Duke"]}, cards=[monk]).play("ACT").me
    held = {*me.hand, *me.unseen, *me.deck_top, *me.deck_bottom}
    assert (me.drop, me.removed, "Duke" in held, "Green Duke" in held) == ([], ["Duke"], False, True)


def test_rf18_a_search_sees_only_the_present_fighters_deck():
    monk = able("Monk", ability("act", {"to_hand": {"pick": 1, "zone": "deck"}}, "shuffle"))
    table = staged({**SECOND, "back_left": "Monk"}, cards=[monk]).play("ACT")
    assert table.moves == {"put Green Blank (deck) into hand", "choose no more"}


def test_rf19_a_past_fighters_card_leaves_the_match_but_pays_the_cost():
    cost = [{"turn_face_down": 2}, {"to_hand": "self"}]
    me = {**SECOND, "back_left": "Monk", "g_face_up": ["Titan", "Green Titan"]}
    me = staged(me, cards=[able("Monk", ability("act", {"draw": 1}, cost=cost))]).play("ACT").me
    assert (me.removed, me.hand, me.g_face_up, me.unseen["Green Titan"]) == (["Monk", "Titan"], ["Green Blank"], [], 1)


def test_rf20_a_special_win_or_an_empty_deck_defeats_one_fighter():
    table = staged({"back_left": "Doom"}, hurt(1), [WINS]).play("ACT")
    assert (table.result, table.rival.fighter, table.rival.limit) == (None, 2, 4)
    assert staged({**SECOND, **hurt(6), "unseen": {"Green Blank": 1}}, phase="draw").me.limit == 9
    assert staged({"back_left": "Doom"}, {"fighter": 3}, [WINS]).play("ACT").result == "me"


def test_rf21_the_new_limit_is_three_above_the_lesser_of_damage_and_limit():
    flood = able("Flood", ability("act", {"top_to_damage": 3, "player": "opponent"}))
    table = staged({"back_left": "Flood"}, hurt(4), [flood]).play("ACT")
    assert (table.damage, table.rival.limit) == ((0, 7), 8)
    assert knocked_out({**SECOND, "limit": 5}).rival.limit == 8


def test_rf22_a_perfect_guard_protects_an_inherited_vanguard():
    table = attacked({**SECOND, **hurt(5), "hand": ["Green Wall", "Green Rock"]})
    assert table.play("guard with Green Wall", "accept").damage == (5, 0)


def test_rf23_the_hand_is_not_passed_on_but_inherited_copies_count():
    assert "Wall" not in knocked_out({"hand": ["Wall"]}).rival.hand
    text = ability(
        "placed", {"if": {"exists": {"zone": "drop", "name": "self"}}, "then": [{"counter_charge": 1}]}, zone="guardian"
    )
    me = {**SECOND, **hurt(5), "face_down_damage": 1, "hand": ["Charm"], "drop": ["Charm (fighter 1)"]}
    table = attacked(me, cards=[able("Charm", text, keywords=["Every Clan"])]).play("guard with Charm")
    assert table.me.face_down_damage == []


def test_rf24_every_card_keeps_its_owner():
    drifter = unit("Drifter", keywords=["Every Clan"])
    monk = able("Monk", ability("act", {"to_hand": {"zone": "drop"}}))
    me = {**SECOND, "back_left": "Monk", "drop": ["Drifter (fighter 1)", "Drifter"]}
    saved = position_of(document_of(staged(me, cards=[drifter, monk]).state, 0))
    me = tables.Table(saved.sample(0)).play("ACT").me
    assert (me.hand, me.removed) == (["Drifter (fighter 2)"], ["Drifter (fighter 1)"])


def test_rf25_a_team_is_one_seat_with_one_memory_and_its_order_is_public():
    table = knocked_out(me={"deck_top": ["Duke", "Knight"]})
    assert (table.state.to_move, table.side(0, viewer=1).hand) == (1, ["Duke", "Knight"])
    assert table.side(1, viewer=0).zones["clans"] == ["Red", "Green", "Blue"]
    assert Counter(table.side(1, viewer=0).hand) == {"unknown": 4}

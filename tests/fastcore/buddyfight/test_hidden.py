"""What each player knows, and what the search may call proven."""

from collections import Counter

import pytest

import deckfish
from tests.fastcore.buddyfight.table import Table, ability, attacking, counter, monster, spell, typed
from tests.helpers import document_of

SEEK = spell("Seek", {"to_hand": {"pick": 1, "zone": "deck", "name": "Ogre"}})


def test_hidden_only_the_owner_knows_a_hand_and_nobody_the_gauge():
    table = Table.new()
    assert "unknown" not in table.me.hand
    assert table.side(0, viewer=1).hand == ["unknown"] * 6
    assert table.me.gauge == table.side(0, viewer=1).gauge == ["unknown"] * 2


def test_hidden_the_owner_alone_remembers_a_charge():
    table = Table({"hand": ["Imp", "Ogre"]}, phase="start", step="charge")
    imp, ogre = table.after("charge Imp"), table.after("charge Ogre")
    assert (imp.me.gauge, imp.side(0, viewer=1).gauge) == (["Imp"], ["unknown"])
    assert imp.state.view(1) == ogre.state.view(1)


def test_hidden_a_card_that_is_returned_or_searched_for_stays_known():
    mine = {"hand": ["Gust", "Seek", "Wall"], "left": "Imp", "unseen": {"Ogre": 1, "Rock": 5}}
    table = Table(mine, cards=[SEEK]).play("cast Gust", "cast Seek", "put Ogre (deck) into hand")
    assert table.side(0, viewer=1).hand == ["Imp", "Ogre", "unknown"]


def test_hidden_a_charge_does_not_tell_whether_a_known_card_went():
    table = Table({"hand": ["Imp", "Ogre"], "shown": ["Imp"]}, phase="start", step="charge")
    assert table.after("charge Imp").state.view(1) == table.after("charge Ogre").state.view(1)


def test_hidden_playing_a_copy_of_a_known_card_does_not_tell_of_another():
    two = Table({"hand": ["2 Imp", "Wall"], "shown": ["Imp"], "unseen": {"Ogre": 1, "Rock": 5}})
    one = Table({"hand": ["Imp", "Ogre", "Wall"], "shown": ["Imp"], "unseen": {"Imp": 1, "Rock": 5}})
    assert one.play("call Imp to left").state.view(1) == two.play("call Imp to left").state.view(1)


def test_hidden_a_card_put_on_the_deck_is_known_to_both_until_a_shuffle():
    stack = spell("Stack", {"to_deck_top": {"target": 1}})
    table = Table({"hand": ["Stack", "Seek", "Wall"], "left": "Imp"}, cards=[stack, SEEK]).play("cast Stack")
    assert table.side(0, viewer=1).deck_top == ["Imp"]
    assert table.after("cast Seek").me.deck_top == []
    assert table.play("end main phase", "skip the charge").side(0, viewer=1).hand.count("Imp") == 1


def test_hidden_a_search_misses_what_is_in_the_gauge_and_leaves_the_gauge_unknown():
    position = typed({"hand": ["Seek", "Wall"], "gauge": 2, "unseen": {"Ogre": 1, "Rock": 3}}, cards=[SEEK])
    found = Counter()
    for seed in range(200):
        state = position.sample(seed)
        state.play("cast Seek")
        found["choose no more" in state.legal_moves] += 1
    assert 75 <= found[True] <= 125  # the Ogre is in the deck half the time
    assert document_of(state, 0)["players"]["me"]["gauge"] == ["2 unknown"]


def test_hidden_the_opponent_does_not_see_what_a_search_finds():
    views = []
    for gauge, unseen in ((["Ogre"], {"Ogre": 1, "Imp": 1, "Rock": 3}), (["Imp"], {"Ogre": 2, "Rock": 3})):
        views.append(Table({"hand": ["Seek"], "gauge": gauge, "unseen": unseen}, cards=[SEEK]).play("cast Seek"))
    assert views[0].state.view(1) == views[1].state.view(1)


def test_hidden_a_pass_looks_the_same_as_having_no_counter():
    rival = {"hand": 1, "unseen": {"Balm": 5, "Rock": 5}}
    tables = [Table({"hand": ["2 Imp", "Bolt", "Meteor"], "right": "Wall"}, rival, seed=seed) for seed in range(8)]
    assert {table.rival.hand[0] for table in tables} == {"Balm", "Rock"}
    for move in ("call Imp to left", "cast Bolt", "end main phase", "attack with Imp (left)", "end attack phase"):
        for table in tables:
            table.play(move)
            while table.to_move == "rival":
                table.play("pass")
        assert all(table.state.view(0) == tables[0].state.view(0) for table in tables)


def proofs_of_attack(rival, cards=()):
    """What short searches prove of an attack that is lethal unless it is stopped."""
    position = typed({"left": "Imp"}, {"life": 2} | rival, cards, phase="attack", step="declare")
    analyses = [deckfish.analyze(position, iterations=40, threads=1, seed=seed) for seed in range(6)]
    return {move.proven for analysis in analyses for move in analysis.moves if move.move.startswith("attack")}


def test_a_win_is_proven_only_if_no_unseen_card_is_a_counter():
    assert proofs_of_attack({"hand": 2}) == {"win"}
    assert proofs_of_attack({"hand": 1, "unseen": {"Block": 1, "Rock": 40}}) == {None}


PRICE = [{"discard": {"pick": 1, "name": "Imp"}}]


@pytest.mark.parametrize(
    "known",
    [{"hand": ["Toll", "1 unknown"]}, {"hand": 1, "set": ["Ward"]}, {"hand": ["Revive", "1 unknown"], "drop": "Nurse"}],
    ids=["a Counter", "an Act", "a call"],
)
def test_no_win_is_proven_if_a_known_card_could_be_paid_for_with_an_unseen_one(known):
    cards = [
        counter("Toll", "nullify_attack", cost=PRICE),
        spell("Ward", keywords=["Set"], abilities=[ability("act", "nullify_attack", cost=PRICE, counter=True)]),
        counter("Revive", {"call": {"target": 1, "zone": "drop"}, "paying": True}),
        monster("Nurse", cost=PRICE, abilities=[ability("enters", {"gain_life": 1})]),
    ]
    assert proofs_of_attack(known | {"unseen": {"Imp": 1, "Rock": 40}}, cards) == {None}


def test_a_guessed_hand_is_dealt_evenly():
    hands = [attacking({}, {"hand": 1, "unseen": {"Imp": 3, "Rock": 9}}, seed=seed).rival.hand for seed in range(60)]
    assert 6 <= hands.count(["Imp"]) <= 24

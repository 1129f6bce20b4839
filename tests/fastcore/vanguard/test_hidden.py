"""What each player knows, and what survives saving it."""

import pytest

import deckfish
from tests.fastcore.vanguard.table import HOLDS, RELAY, Table, ability, able, attacking, hurt, new_table, staged, typed
from tests.helpers import document_of


def known(table, seat=0):
    """The hand, as the other player knows it."""
    return sorted(table.side(seat, viewer=1 - seat).hand)


def reloaded(position, tmp_path):
    position.save(tmp_path / "saved.yaml")
    return deckfish.load_position(tmp_path / "saved.yaml")


def acting(me, *do, seed=0):
    return staged({"back_left": "Monk", **me}, cards=[able("Monk", ability("act", *do))], seed=seed).play("ACT")


def test_a_drive_check_is_known_and_a_draw_is_not():
    table = attacking({"hand": ["Rock"], "vanguard": "Knight", "unseen": {"Draw Kid": 9}}).play("attack")
    assert known(table) == ["Draw Kid", "unknown", "unknown"]


def test_a_copy_that_leaves_in_view_lowers_the_count_to_no_less_than_0():
    table = staged({"hand": ["3 Page", "Squire", "Duke"], "shown": ["2 Page", "Duke"]})
    assert known(table.call("Squire")) == ["Duke", "Page", "Page", "unknown"]
    assert known(table.call("Page")) == ["Duke", "Page", "unknown"]
    assert known(table.call("Page")) == ["Duke", "unknown"]
    assert known(table.call("Page")) == ["Duke"]


@pytest.mark.parametrize("card", ["Page", "Squire", "Duke"])
def test_a_card_that_leaves_unseen_lowers_every_count(card):
    table = acting(
        {"hand": ["2 Page", "Squire", "Duke"], "shown": ["2 Page", "Duke"]},
        {"to_deck_top": {"pick": 1, "zone": "hand"}},
    )
    assert (known(table.play(card)), table.me.deck_top) == (["Page", "unknown", "unknown"], [card])
    assert table.side(0, viewer=1).deck_top == ["unknown"]


def test_a_card_that_is_searched_for_or_comes_from_an_open_zone_is_known():
    assert known(acting({"drop": ["Duke"]}, {"to_hand": {"pick": 1, "zone": "drop"}})) == ["Duke"]
    assert known(acting({}, {"to_hand": {"pick": 1, "zone": "deck"}}, "shuffle").play("Blank")) == ["Blank"]


def test_cards_looked_at_are_their_owners_secret():
    me = {"unseen": {"Duke": 3, "Knight": 3, "Squire": 3}}
    tables = [
        acting(me, {"look": 3}, {"to_deck_bottom": {"pick": 1, "up_to": True, "zone": "looked"}}, seed=seed)
        for seed in range(6)
    ]
    assert len({tuple(table.me.looked) for table in tables}) > 1
    assert all(table.state.view(1) == tables[0].state.view(1) for table in tables)


def test_a_mulligan_shows_only_how_many_cards_went_back():
    table = new_table()
    other = 1 - table.state.to_move
    views = [table.after(move).state.view(other) for move in sorted(table.offers("put back"))[:2]]
    assert views[0] == views[1] != table.state.view(other)


def test_a_handover_clears_what_was_known():
    table = attacking(rival={**hurt(4), "hand": ["Rock"]}, **RELAY)
    assert (known(table, 1), known(table.play("attack"), 1)) == (["Rock"], ["unknown"] * 5)


@pytest.mark.parametrize("game", ["vanguard", "relay"])
def test_known_cards_survive_saving_and_are_in_every_sample(game, tmp_path):
    table = attacking({"hand": ["Rock"], "deck_top": ["Wall", "Duke"]}, game=game).play("attack")
    for viewer in (0, 1):
        position = reloaded(table.state.view(viewer), tmp_path)
        for sample in (Table(position.sample(seed)) for seed in range(5)):
            assert (known(sample), len(sample.me.hand)) == (["Duke", "Wall", "unknown"], 3)
            assert {"Duke", "Wall"} <= set(sample.me.hand)


@pytest.mark.parametrize("seen", [0, 2, 4])
def test_triggers_seen_change_the_odds_and_survive_saving(seen, tmp_path):
    """A 10000 vanguard with one check beats 11000 only with a trigger. The deck list has 16 in 50 cards."""
    me = {"decklist": "kagero", "vanguard": "Dragon Knight, Nehalem"}
    me["drop"] = ["Dragon Monk, Genjo"] * seen + ["Embodiment of Armor, Bahr"] * (4 - seen)
    position = typed(me, hurt(5), phase="battle")
    for each in (position, reloaded(position, tmp_path)):
        solution = deckfish.solve(each)
        assert (solution.low, solution.high) == pytest.approx([(16 - seen) / 45] * 2)


def test_unnamed_open_cards_leave_the_odds_as_they_were():
    me = {"decklist": "kagero", "vanguard": "Dragon Knight, Nehalem", "drop": 10, "damage": 3, "soul": 2}
    assert deckfish.solve(typed(me, hurt(5), phase="battle")).low == pytest.approx(16 / 49)


def test_a_win_that_an_unknown_hand_could_stop_is_not_certain():
    rival = {**hurt(5), "hand": 1, "unseen": {"Page": 1, "Rock": 9}}
    assert deckfish.solve(typed(rival=rival, phase="battle")).low == pytest.approx(9 / 10)


def test_the_open_zones_look_the_same_to_both():
    me = {"soul": ["Page"], "damage": ["Duke"], "face_down_damage": 1, "removed": ["Knight"], **HOLDS}
    state = staged(me | {"front_left": {"card": "Squire", "locked": True}}).state
    mine, theirs = (document_of(state, viewer)["players"]["me"] for viewer in (0, 1))
    assert {key for key in mine | theirs if mine.get(key) != theirs.get(key)} == {"hand", "unseen"}

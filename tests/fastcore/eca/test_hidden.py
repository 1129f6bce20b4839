"""Secret choices and face-down cards stay hidden, and a sample agrees with what is public."""

from collections import Counter
from dataclasses import replace

import pytest

import deckfish
from tests.fastcore.eca.table import REVEAL, Table, act, at, count, document, hero, only, trap
from tests.helpers import position_of

MIXED = {"Filler": 6, "Homebound": 1, "Pit": 1, "Ground": 1, "Fire": 1}


def hiding(me=(), rival=(), **keys):
    """A table at which I do not know the rival's cards, each of which the test has named."""
    table = Table(me, rival, **keys)
    state = table.match.rules.layout.state(table.record)
    state.players[1].shown = 0
    table.record = bytes(state)
    return table


def analysis_of(position):
    return replace(deckfish.analyze(position, iterations=100, threads=1, seed=1), seconds=0)


@pytest.mark.parametrize(
    ("phase", "choices"),
    [
        ("plan", [["commit Zap"], ["commit nothing"], ["commit Zap", "commit no more"], ["commit Mine", "commit Zap"]]),
        ("attack", [["hold"], ["attack"], ["fire the weapon and use One (hero)"]]),
        ("move", [[REVEAL], ["burn the movement card"]]),
    ],
)
def test_the_second_chooser_learns_nothing_of_the_first_choice(phase, choices):
    def after(moves):
        me, cards = (
            at("b2", weapon="Gun") | {"hand": ["Zap", "Mine"]},
            [hero("One", 1, abilities=act({"boost": 1}, com=True))],
        )
        table = Table(me, {"hand": ["Zap"]}, cards, phase=phase)
        for move in moves:
            table.advance(move)
        return table.view(1)

    before = after([])
    for view in map(after, choices):
        assert (view._snapshot.record, view._document) == (before._snapshot.record, before._document)
        assert (str(view), analysis_of(view)) == (str(before), analysis_of(before))


def test_the_cells_of_the_set_up_are_secret():
    state = deckfish.new_game("eca", seed=1)
    before = state.view(1)
    for cell in ("a1", "b1", "c2", "a3"):
        state.play(f"lay a card on {cell}")
        assert state.view(1) == before
    mine = state.view(0)
    state.play("lay a card on f1")
    assert state.view(0) == mine


def test_a_view_keeps_its_own_choice_and_a_sample_asks_the_other_player():
    state = position_of(document(phase="attack")).sample(1)
    state.play("attack")
    sample = position_of(state.view(0)._document).sample(1)
    assert (state.view(0).legal_moves, sample.to_move) == ((), 1)
    sample.play("hold")
    assert sample.view(0)._document["players"]["rival"]["hero"]["health"] == 4


def test_which_card_is_set_does_not_show():
    views = []
    for name in ("Pit", "Ground"):
        table = hiding(rival={"hand": ["Pit", "Ground"]})
        views.append(table.play([], [f"commit {name}", f"set {name} on c1"]).view(0))
    assert views[0] == views[1]
    assert views[0]._document["players"]["rival"]["face_down"] == {"c1": {"card": "unknown", "paid": 1}}
    assert "Pit" not in str(views[0])


@pytest.mark.parametrize("instant", ["Shove", "Destroy", "Step", "Dash"])
def test_no_move_list_tells_what_a_face_down_card_is(instant):
    def moves(name):
        rival = at("d2") | {"face_down": {"c2": name, "d1": name}}
        return hiding(at("c1") | {"hand": [instant]}, rival).play([f"commit {instant}"]).moves

    assert len(moves("Pit")) > 1
    assert moves("Pit") == moves("Ground") == moves("Wall")


@pytest.mark.parametrize(("name", "cell"), [("Ground", "c2"), ("Pit", "d2")])
def test_eca23_a_shove_onto_a_face_down_card_works_only_if_it_is_footing(name, cell):
    table = hiding({"hand": ["2 Shove"]}, at("d2") | {"face_down": {"c2": name}})
    assert table.play(["commit Shove", "shove it to c2"]).cells[1] == cell
    assert "shove it to c2" not in table.play(["commit Shove"]).moves


def dealt(position, cell, samples=60):
    sides = (position.sample(seed).view(1)._document["players"]["rival"] for seed in range(samples))
    return Counter(entry if isinstance(entry := side["face_down"][cell], str) else entry["card"] for side in sides)


@pytest.mark.parametrize(
    ("cell", "facts", "possible"),
    [
        ("d1", {}, {"Homebound", "Pit", "Ground", "Fire"}),
        ("a1", {}, {"Pit", "Ground", "Fire"}),
        ("a1", {"paid": 1}, {"Pit", "Ground"}),
        ("a1", {"paid": 2}, {"Fire"}),
        ("a1", {"paid": 1, "footing": False}, {"Pit"}),
        ("a1", {"paid": 1, "footing": True}, {"Ground"}),
    ],
)
def test_a_sample_deals_a_face_down_card_that_fits_what_is_public(cell, facts, possible):
    position = position_of(document(rival={"unseen": MIXED, "face_down": {cell: {"card": "unknown", **facts}}}))
    assert dealt(position, cell, 30).keys() == possible


def test_a_sample_leaves_the_narrowest_need_its_card():
    rival = {
        "unseen": MIXED,
        "hand": 5,
        "committed": 1,
        "face_down": {"a1": "unknown", "c3": {"paid": 2}, "d1": "unknown"},
    }
    position = position_of(document(rival=rival, phase="set"))
    assert dealt(position, "c3", 20) == {"Fire": 20}
    assert count(position.sample(1).view(1)._document["players"]["rival"]["hand"]) == {"Filler": 5}


def test_a_barred_move_and_a_dash_across_a_card_tell_both_players_about_it():
    table = hiding(rival=at("d1") | only("forward") | {"face_down": {"c1": "Pit"}}).play([], [REVEAL])
    assert table.view(0)._document["players"]["rival"]["face_down"]["c1"]["footing"] is False
    rival = at("d1") | {"hand": ["Dash"], "face_down": {"c1": "Ground"}, "face_up": {"b1": "Ground"}}
    table = hiding(rival=rival).play([], ["commit Dash", "dash to b1"])
    assert table.view(0)._document["players"]["rival"]["face_down"]["c1"]["footing"] is True


def test_a_known_hand_does_not_give_away_which_card_was_committed():
    views = [
        Table(rival={"hand": ["Pit", "Mine", "Zap"]}).play([], [f"commit {name}"]).view(0) for name in ("Pit", "Mine")
    ]
    assert views[0] == views[1]
    assert views[0]._document["players"]["rival"]["hand"] == ["1 Zap", "1 unknown"]


def test_a_selector_cannot_tell_face_down_cards_apart():
    cards = [{"name": "Sweeper", "type": "instant", "do": [{"destroy": {"zone": "map", "type": "trap"}}]}]
    table = hiding({"hand": ["Sweeper"]}, {"face_down": {"d1": "Pit"}, "face_up": {"d3": "Wall"}}, cards=cards)
    assert (table.play(["commit Sweeper"]).bins[1], table.rival["face_down"]) == ({"Wall": 1}, {"d1": "Pit"})


def test_a_win_that_hangs_on_a_face_down_card_is_not_proven():
    def shoves(unseen):
        me = {"committed": ["Shove"]}
        rival = at("f1", health=3) | {
            "gauge": 4,
            "face_down": {"e1": "unknown"},
            "face_up": {"f2": "Spikes"},
            "unseen": unseen,
        }
        sheet = document(me, rival, [trap("Spikes", secondary="Damage 3")], phase="effects")
        analysis = deckfish.analyze(position_of(sheet), iterations=300, threads=1, seed=1)
        return {move.move: move.proven for move in analysis.moves}

    assert shoves({"Mine": 9, "Ground": 1}) == {"shove it to f2": "win", "shove it to e1": None}

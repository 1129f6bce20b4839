"""Positions as people type them."""

import pytest

from tests.fastcore.eca.table import Table, ally, at, document
from tests.helpers import position_of

SHORT = """
game: eca
to_move: me
players:
  me: {hero: {card: Spark Runner, at: B2, poison: Logic Worm}, hand: [Afterburner], revealed: [Up, 2 Down]}
  rival: {hero: {card: Cipher Broker, at: e1}, hand: 3, face_down: [d2, a1], gauge: 12}
"""


def test_all_that_is_filled_in_is_named():
    position = position_of(SHORT)
    assert position._assumptions == (
        "it is the plan phase; set `phase` if not",
        "it is round 1, far from the round limit; set `turn` if not",
        "me has priority; set `priority` if not",
        "me plays ember-lancers; set `decklist` if not",
        "rival plays null-syndicate; set `decklist` if not",
        "me has 20 Gauge; set `gauge` if not",
    )
    me, rival = position._document["players"].values()
    assert (me["hero"]["poison"]["owner"], me["revealed"]) == ("rival", {"up": 1, "down": 2})
    assert (me["deck"], rival["deck"]) == (29, 24)


def test_the_board_shows_the_map():
    assert str(position_of(SHORT)).splitlines()[2:9] == [
        "       a          b          c           d          e          f",
        "  +----------+----------+----------++----------+----------+----------+",
        "1 |          |          |          ||          | < HERO 7 |          |",
        "  |   < ?    |          |          ||          |          |          |",
        "  +----------+----------+----------++----------+----------+----------+",
        "2 |          | HERO 6 > |          ||          |          |          |",
        "  |          |          |          ||   < ?    |          |          |",
    ]


def test_the_set_up_can_be_typed():
    position = position_of("{game: eca, phase: setup, to_move: b, players: {a: {}, b: {laid: [d1, e2]}}}")
    assert len(position.legal_moves) == 7


@pytest.mark.parametrize(
    ("keys", "rival", "move"),
    [
        ({"phase": "attack"}, {}, "attack"),
        ({"phase": "move"}, {}, "keep Drone on a1"),
        ({"phase": "move", "step": "heroes"}, {"allies": [ally("f1")]}, "burn the movement card"),
        ({"phase": "move"}, {"allies": [ally("f1")]}, "begin allies"),
        ({"phase": "move"}, {"allies": [ally("f1", moved=True)]}, "keep Drone on a1"),
    ],
)
def test_a_phase_is_entered_at_its_start_and_stops_before_the_opponents_choice(keys, rival, move):
    position = position_of(document({"allies": [ally("a1")]}, rival, priority="rival", **keys))
    assert move in position.legal_moves
    assert any("has yet to decide" in line for line in position._assumptions) == move.startswith("begin")


def test_forced_effects_are_played_up_to_the_first_choice():
    position = position_of(document({"committed": ["Step"]}, {"committed": ["Zap"]}, phase="effects", priority="rival"))
    assert "step to a2" in position.legal_moves
    assert position._document["players"]["me"]["hero"]["health"] == 4


def test_the_opponent_having_nothing_to_use_does_not_hold_up_a_typed_position():
    position = position_of(document({"committed": ["Drone"]}, phase="effects", priority="rival"))
    assert "place Drone on a1" in position.legal_moves


def test_entering_a_phase_never_turns_up_an_unknown_card():
    rival = {"face_down": ["d1"], "unseen": {"Pit": 1, "Wall": 1}}
    assert position_of(document({"committed": ["Destroy"]}, rival, phase="effects")).legal_moves == ("begin instants",)


def test_a_position_in_the_middle_of_a_dash_loads_and_goes_on():
    table = Table({"hand": ["Dash"], "face_up": {"c2": "Crate"}}, at("d2")).play(["commit Dash", "dash to c2"])
    state = position_of(table.view(0)._document).sample(1)
    state.play("take Crate")
    me, rival = state.view(0)._document["players"].values()
    assert (me["hero"]["at"], rival["hero"]["health"]) == ("b2", 4)

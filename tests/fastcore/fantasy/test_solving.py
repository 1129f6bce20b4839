"""The solver's shortcuts change no value."""

import pytest

import deckfish
from tests.fastcore.fantasy.table import NO_STASH, TARGET, face_down, force, spell, typed

CARDS = [
    force("Rage", {"boost": TARGET, "attack": 3}),
    force("Rally", {"boost": {"side": "me"}, "attack": 1}),
    force("Ram", {"grant": TARGET, "keywords": ["Overrun"]}),
    force("Rise", {"raise": TARGET}),
    force("Seek", {"draw": 1, "stash": "I"}),
    force("Dig", {"draw": 2, "stash": "C"}),
    spell("Tithe", {"burn": "my_gems"}),
]


def chance(*sides, **keys):
    solution = deckfish.solve(typed(*sides, cards=CARDS, **keys))
    assert solution.exact
    return solution.low


@pytest.mark.parametrize(
    ("me", "damage"),
    [
        ({"hand": ["Coin", "Ogre", "Sword"], "units": ["Imp"], "items": ["Sword"]}, 11),
        ({"units": [face_down("Lurker"), {"card": "Squire", "joined": "Pegasus", "this_turn": {"attack": 2}}]}, 10),
        ({"hand": ["Mage", "2 Bolt", "Spark", "Rage"]}, 12),
        ({"hand": ["Rally"], "units": ["3 Imp"]}, 9),
        ({"hand": ["Rise"], "deadstash": ["Ogre"]}, 5),
        ({"hand": ["Seek"], "unseen": {"Spark": 3}}, 2),
        ({"hand": ["Coin", "Tithe"], "units": ["Mage"]}, 6),
    ],
)
def test_a_line_is_given_up_only_when_the_damage_is_out_of_reach(me, damage):
    assert (chance(me, {"life": damage}), chance(me, {"life": damage + 1})) == (1, 0)


def test_a_blocked_attacker_still_counts():
    me = {"hand": ["Ram"], "units": [{"card": "Ogre", "attacking": True, "blocked_by": "Mage"}]}
    assert chance(me, {"life": 4, "units": ["Mage"]}, step="block_window") == 1


def test_a_win_by_the_most_life_is_not_given_up():
    me = NO_STASH | {"hand": ["Imp"], "life": 9}
    assert chance(me, NO_STASH | {"life": 10}, first="rival") == 1


def test_hidden_cards_that_cannot_be_played_are_one_deal_and_a_force_is_not():
    rival = {"life": 2, "hand": ["2 unknown C", "1 unknown I"]}
    unseen = {"Imp": 2, "Ogre": 2, "Wall": 1, "Coin": 2, "Bolt": 1, "Zap": 1}
    assert chance({"units": ["Imp"]}, rival | {"unseen": unseen}, step="declare") == pytest.approx(3 / 4)


def test_a_card_that_could_be_discarded_and_raised_keeps_its_name():
    """Only the Ogre can be a blocker, and it is among the rival's six and two drawn cards with odds of 8 in 10."""
    rival = {"life": 2, "hand": ["Dig", "Rise", "6 unknown C"], "unseen": {"Islet": 9, "Ogre": 1}}
    assert chance({"units": ["Imp"]}, rival, step="declare") == pytest.approx(2 / 10)


def test_a_plan_words_the_risk_of_a_cheat():
    position = typed({"unseen": {"Imp": 1, "Junk": 1}}, {"life": 2}, phase="draw")
    solution = deckfish.solve(position)
    assert (solution.best, solution.low) == ("cheat and draw from C", pytest.approx(2 / 3))
    assert [position._snapshot.match.name_outcome(outcome, 2) for outcome in (-1, -2)] == ["not caught", "caught"]

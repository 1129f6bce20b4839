"""The solver deals cards that cannot differ under one name, which must not change a value."""

import os
import random
from collections import Counter

import pytest

import deckfish
from tests.fastcore.buddyfight.table import ability, counter, monster, spell, typed
from tests.search.bounds import bounds_by_move, overlap

DIG = counter("Dig", {"mill": 1}, {"gain_life": {"count": {"zone": "drop", "name": "Bolt"}}})


def chance_to_win(me, rival, cards=(), **keys):
    solution = deckfish.solve(typed(me, {"life": 2} | rival, cards, **keys), time=60)
    assert solution.exact
    return solution.low


@pytest.mark.parametrize(
    ("rival", "chance"),
    [
        ({"hand": 1, "unseen": {"Block": 1, "Imp": 2, "Bolt": 1}}, 3 / 4),
        ({"hand": ["Dig"], "unseen": {"Bolt": 1, "Doom": 2, "Meteor": 2}}, 4 / 5),
        ({"hand": ["Ambush", "1 unknown"], "unseen": {"Nurse": 1, "Imp": 2, "Bolt": 2}}, 4 / 5),
    ],
    ids=["a Counter", "a card that is counted", "a monster that can be called"],
)
def test_a_waiting_player_s_card_that_matters_is_told_from_the_rest(rival, chance):
    nurse = monster("Nurse", abilities=[ability("enters", {"gain_life": 1})])
    assert chance_to_win({"left": "Imp"}, rival, [DIG, nurse], phase="attack", step="declare") == pytest.approx(chance)


_IMPS = {"sum": [1, {"count": {"zone": "revealed", "name": "Imp"}}]}
GAMBLE = {
    "name": "Gamble",
    "type": "impact",
    "cost": [{"pay_gauge": 1}],
    "do": [{"reveal": 2}, {"damage": _IMPS}, {"to_deck_bottom": {"zone": "revealed"}, "in_chosen_order": True}],
}
DIGGERS = [
    GAMBLE,
    spell("Peek", {"draw": 1}, cost=[{"pay_gauge": 1}]),
    counter("Glance", {"draw": 1}, cost=[{"pay_gauge": 1}]),
    counter("Summons", {"call": {"pick": 1, "zone": "hand", "type": "monster"}}),
    counter("Salvage", {"to_hand": {"pick": 1, "zone": "drop"}}),
    counter("Tally", {"mill": 1}, {"damage": {"count": {"zone": "drop", "name": "Ogre"}}}),
    counter("Hoard", {"gain_gauge": 2}),
    monster("Scholar", 0, 1000, 0, 1000, cost=[{"pay_gauge": 1}], abilities=[ability("enters", {"draw": 1})]),
    monster("Raider", 0, 1000, 0, 1000, abilities=[ability("attacks", {"mill": 1}, {"draw": 1})]),
]


def test_revealed_cards_that_are_only_counted_are_dealt_by_class():
    """Two cards of the twelve are revealed, and one Imp among them is enough."""
    me = {"hand": ["Gamble"], "gauge": 1, "unseen": {"Imp": 4, "Rock": 3, "Ogre": 3, "Pebble": 2}}
    solution = deckfish.solve(typed(me, {"life": 2}, [GAMBLE], phase="final"))
    assert (solution.low, solution.high) == pytest.approx([1 - 8 / 12 * 7 / 11] * 2)
    assert any("a card like" in line for line in solution.plan)


def test_a_turn_that_digs_through_a_deck_has_the_same_values_without_shortcuts():
    values = set()
    for seed in range(int(os.environ.get("DIGGING_CASES", 60))):
        rng = random.Random(seed)
        names = [card["name"] for card in rng.sample(DIGGERS, 3)] + ["Gamble"]
        deck = Counter(rng.choices([*names, "Imp", "Imp", "Ogre", "Bolt"], k=rng.choice([5, 7, 16])))
        me = {"hand": rng.choices(names, k=rng.randint(1, 3)), "gauge": rng.randint(1, 2), "unseen": dict(deck)}
        position = typed(me, {"life": rng.randint(2, 4)}, DIGGERS, phase=rng.choice(["main", "attack", "final"]))
        quick, plain = (bounds_by_move(position, shortcuts, 20_000) for shortcuts in (True, False))
        assert all(overlap(quick[move], plain[move]) for move in plain), f"seed {seed}"
        values |= {low for low, high in plain.values() if 0 < low == high < 1}
    assert len(values) > 3

"""The solver deals a waiting player's idle cards under one name, which must not change a value."""

import pytest

import deckfish
from tests.fastcore.buddyfight.table import ability, counter, monster, typed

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

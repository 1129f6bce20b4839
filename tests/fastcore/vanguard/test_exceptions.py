"""Cards that bend a rule of the stride or the attack, and picks that leave cards out."""

import pytest

from tests.fastcore.vanguard.table import ability, able, resting, staged, typed, unit
from tests.fastcore.vanguard.test_lingering import acting
from tests.fastcore.vanguard.test_shortcuts import bounds_by_move
from tests.fastcore.vanguard.test_unusual import having


@pytest.mark.parametrize(("soul", "strides"), [(["Page"], True), ([], False)])
def test_vg10_a_stride_bonus_can_be_lost(soul, strides):
    loss = ability("always", {"modify": "self", "lose": "stride bonus"}, zone="hand")
    helper = unit("Helper", stride_bonus=2, abilities=[loss | {"while": {"not": {"exists": {"zone": "soul"}}}}])
    me = {"hand": ["Helper"], "soul": soul, "g_deck": {"Titan": 1}}
    assert bool(staged(me, cards=[helper], phase="ride", step="stride").offers("stride Titan")) == strides


@pytest.mark.parametrize(
    ("keyword", "targets"),
    [("attacks from back row", 2), ("attacks vanguard from back row", 1)],
)
def test_vg16_a_keyword_lets_its_unit_attack_from_the_back_row(keyword, targets):
    me = {"back_center": "Odd", "back_left": "Page"}
    table = staged(me, {"front_left": "Page", "hand": ["Page"]}, cards=[having(keyword)], phase="battle")
    assert not table.offers("attack with Page")
    table.play("attack with Odd")
    assert bool(table.offers("target Page")) == (targets == 2)
    assert table.me.units["back_center"] == resting("Odd")


@pytest.mark.parametrize("phase", ["main", "battle"])
def test_the_solver_counts_the_attacks_from_the_back_row(phase):
    """Two units that each hit are the two damage that are missing."""
    me = {"vanguard": resting("King"), "back_center": "Odd", "back_left": "Odd", "unseen": {"Blank": 9}}
    rival = {"damage": ["4 Blank"], "unseen": {"Blank": 9}}
    position = typed(me, rival, [having("attacks from back row", power=12000)], phase=phase)
    bounds = {str(move): found for move, found in bounds_by_move(position, shortcuts=True).items()}
    assert bounds["end main phase" if phase == "main" else "attack with Odd (back center)"] == (1, 1)


def test_vg40_a_guardian_has_the_resist_of_a_continuous_ability():
    ward = able("Ward", ability("always", {"modify": "self", "grant": "resist"}, zone="guardian"))
    hunter = able("Hunter", ability("drive_starts", {"dismiss": {"pick": 2, "side": "opponent"}, "to": "bind"}))
    table = staged({"back_left": "Hunter"}, {"hand": ["Ward", "Page"]}, cards=[ward, hunter], phase="battle")
    table.play("(vanguard)", "guard with Page", "guard with Ward")
    assert table.rival.bind == ["Page"]


def test_a_selector_can_leave_out_the_units_that_were_picked():
    keep = {"choose": {"pick": 1, "side": "opponent", "zone": "rear_guard", "as": "kept"}}
    rest = {"retire": {"side": "opponent", "unless": {"circle_of": "kept"}}}
    table = acting(keep, rest, rival={"front_left": "Page", "back_left": "Page", "back_right": "Duke"})
    assert table.play("ACT", "Duke").rival.drop == ["Page", "Page"]


@pytest.mark.parametrize(("name", "is_found"), [("Old Miller Tobit", True), ("Old Miller", False)])
def test_a_name_may_lack_its_punctuation(name, is_found):
    scene = {"me": {"drop": ["Old Miller, Tobit"]}, "cards": [unit("Old Miller, Tobit")]}
    table = acting({"to_soul": {"zone": "drop", "name": name}}, **scene).play("ACT")
    assert ("Old Miller, Tobit" in table.me.soul) == is_found

"""Cards that bend a rule of the stride or the attack, and picks that leave cards out."""

import pytest

from tests.fastcore.vanguard.table import ability, able, resting, staged, unit
from tests.fastcore.vanguard.test_lingering import acting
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

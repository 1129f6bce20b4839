"""Kagero."""

import pytest

from tests.fastcore.vanguard.covering import BREAK_1, BREAK_2, FOES, GRADES, covers, declared, g_unit_hit, paid
from tests.fastcore.vanguard.table import (
    HOLDS,
    ability,
    able,
    attacked,
    hurt,
    locked,
    resting,
    staged,
    striding,
    strode,
)

OVERLORD, BAHR = "Dragonic Overlord", "Embodiment of Armor, Bahr"
SLAYER = able("Slayer", ability("act", {"retire": {"pick": 1, "side": "opponent"}}))
UP_TO_2 = ["Page", "Squire", "Knight"]


@covers("Divine Dragon Knight, Mahmud")
def test_mahmud_retires_any_rear_guard(card):
    table = g_unit_hit(card, rival=FOES)
    assert (len(table.offers("retire")), table.play("Duke").rival.drop) == (4, ["Duke"])
    assert not g_unit_hit(card, target="front right", rival=FOES).offers("retire")


@covers(OVERLORD)
@pytest.mark.parametrize(("ally", "power"), [("Page", 9000), (locked(BAHR), 9000), (BAHR, 11000)])
def test_overlord_has_2000_less_without_another_kagero(card, ally, power):
    assert staged({"vanguard": card, "back_left": ally, **HOLDS}, {"back_left": BAHR}).power() == power
    assert attacked({"front_left": card, "back_left": ally, **HOLDS}).power("front_left") == power


@covers(OVERLORD, abilities=[2])
def test_overlord_trades_twin_drive_for_5000_and_stands_when_it_hits_a_rear_guard(card):
    table = staged(
        {"vanguard": card, "back_left": BAHR, **hurt(4)}, {"front_left": "Page", "front_right": "Duke"}
    ).play("ACT")
    assert (table.power(), paid(table)) == (16000, 3)
    table.play("end main phase", "attack", "Page", "attack", "Duke")
    assert (len(table.me.hand), table.me.rested) == (2, set())
    assert (table.play("attack").state.turn, table.damage, len(table.me.hand), table.power()) == (6, (4, 1), 3, 11000)
    assert staged({"front_left": card, **hurt(3)}).offers("ACT")


@covers("Dragonic Blademaster")
def test_blademaster_has_5000_and_a_critical_while_it_has_more_rear_guards(card):
    me, one = {"vanguard": card, "back_left": "Page", **HOLDS, **BREAK_2}, {"back_left": "Page"}
    tables = staged(me, {"back_left": locked()}), staged(me, one), staged(me | BREAK_1), attacked(me)
    assert [(table.power(), table.critical()) for table in tables] == [(16000, 2), *[(11000, 1)] * 3]


@covers("Dragonic Blademaster", abilities=[2])
def test_blademaster_retires_a_rear_guard_on_a_stride(card):
    table = striding({"vanguard": card, **hurt(2)}, FOES).play("accept")
    assert (len(table.moves), table.play("Duke").rival.drop, paid(table)) == (4, ["Duke"], 1)
    assert not striding({"front_left": card, **hurt(2)}, FOES).offers("accept")


@covers("Dragon Monk, Goku")
def test_goku_retires_a_grade_1_or_less_when_it_checks_a_grade_3_kagero(card):
    table = declared({"vanguard": card, "deck_top": [OVERLORD]}, rival=FOES).play("end guard step")
    assert (table.offered(*GRADES), table.play("Squire").rival.drop) == (["Page", "Squire"], ["Squire"])
    for me in ({"vanguard": card, "deck_top": ["Duke", BAHR]}, {"front_left": card, "deck_top": [OVERLORD]}):
        assert not declared(me, rival=FOES).play("end guard step").offers("retire")


@covers("Berserk Dragon")
def test_berserk_dragon_counter_blasts_2_to_retire_a_grade_2_or_less(card):
    me = {"vanguard": "Dragon Knight, Nehalem", "hand": [card], **hurt(3)}
    for table in (
        staged(me, FOES).call(card),
        staged(me | {"vanguard": "Squire"}, FOES, phase="ride").play(f"ride {card}"),
    ):
        assert (table.play("accept").offered(*GRADES), paid(table), table.play("Knight").rival.drop) == (
            UP_TO_2,
            2,
            ["Knight"],
        )
    assert not staged(me | {"vanguard": "King"}, FOES).call(card).offers("accept")
    assert not attacked(me, FOES).play("guard with").offers("accept")


@covers("Burning Horn Dragon")
@pytest.mark.parametrize(("vanguard", "power"), [(OVERLORD, 12000), (strode(heart=OVERLORD), 12000), ("King", 9000)])
def test_burning_horn_has_3000_more_under_an_overlord(card, vanguard, power):
    table = declared({"vanguard": vanguard, "front_left": card, "back_right": OVERLORD}, "front left", "front right")
    assert (table.battle[0], table.play("end guard step").power("front_left")) == (power, 9000)


@covers("Twilight Arrow Dragon")
def test_twilight_arrow_retires_a_grade_2_or_less(card):
    table = declared({"front_left": card, "back_left": "Page", **hurt(1), **BREAK_1}, "front left", rival=FOES).play(
        "accept"
    )
    assert (table.offered(*GRADES), table.play("Knight").rival.drop) == (UP_TO_2, ["Knight"])


@covers("Dragon Monk, Gojo")
def test_gojo_rests_and_discards_to_draw(card):
    for circle in ("vanguard", "back_left"):
        me = staged({circle: card, "hand": ["Rock"]}).play("ACT").me
        assert (me.rested, me.drop, me.hand) == ({circle}, ["Rock"], ["Blank"])
    assert not staged({"back_left": card}).offers("ACT")
    assert not staged({"back_left": resting(card), **HOLDS}).offers("ACT")


@covers("Flame of Hope, Aermo")
def test_aermo_discards_to_draw_when_the_unit_that_it_boosts_hits(card):
    me = {"front_left": "Knight", "back_left": card, "back_right": card, "hand": ["Rock"]}
    table = declared(me, "front left", "front right").play("end guard step", "accept")
    assert (table.me.drop, table.me.hand, table.offers("accept")) == (["Rock"], ["Blank"], set())
    assert not declared(me, "front left").play("guard with").offers("accept")
    assert not declared(me | {"front_left": "King"}, "front left", boost=False).play("end guard step").offers("accept")


@covers("Dragon Monk Gyokuryu")
def test_gyokuryu_has_5000_more_when_my_effect_retires_a_rear_guard(card):
    me = {"back_left": card, "back_right": "Slayer", "front_left": "King"}
    tables = [staged(me | more, FOES, [SLAYER]).play("ACT", "Duke", "ACT", "Page") for more in (BREAK_1, {})]
    assert [table.power("back_left") for table in tables] == [16000, 6000]
    table = declared({"back_left": card, "front_left": "King", **BREAK_1}, target="front right").play("end guard step")
    assert (table.rival.drop, table.power("back_left")) == (["Duke"], 6000)


@covers("Wyvernkid Ragla")
def test_ragla_retires_a_grade_1_or_less(card):
    table = staged({"back_left": card, **hurt(1), **BREAK_1}, FOES).play("ACT")
    assert (table.offered(*GRADES), table.play("Squire").rival.drop) == (["Page", "Squire"], ["Squire"])


@covers("Demonic Dragon Mage, Rakshasa")
def test_rakshasa_has_3000_more_when_an_opposing_rear_guard_drops_in_my_main_phase(card):
    table = staged({"back_left": card, "back_right": "Slayer", "front_left": "King", **HOLDS}, FOES, [SLAYER])
    assert table.play("ACT", "Page").call("Page", "back right").power("back_left") == 6000
    assert table.play("end main phase", "(vanguard)", "Duke").power("back_left") == 6000

"""Angel Feather."""

from collections import Counter

import pytest

from tests.fastcore.vanguard.covering import BREAK_1, GRADES, covers, declared, paid
from tests.fastcore.vanguard.table import HOLDS, ability, able, attacked, hurt, staged, striding

BATAREL, HE_EL, PREMAS = "Accident Celestial, Batarel", "Control Celestial, He-el", "Doctoroid Premas"
PEGASUS = "Thousand Ray Pegasus"
TOP = {"deck_top": list(GRADES)}
RESCUER = [able("Rescuer", ability("act", {"call": {"pick": 1, "zone": "face_up_damage", "name": "Duke"}}))]


@covers("Holy Seraph, Raziel")
def test_raziel_soul_blasts_2_to_replace_all_my_damage(card):
    me = {
        "soul": ["3 Page"],
        "damage": ["5 Rock"],
        "face_down_damage": 3,
        "back_left": PEGASUS,
        "unseen": {"Blank": 40},
    }
    table = striding(me, g_unit=card).play("accept")
    assert (table.me.soul, len(table.me.damage), paid(table), table.power("back_left")) == (["Page"], 5, 0, 17000)
    assert Counter(table.me.damage) + Counter(table.me.unseen) == {"Rock": 5, "Blank": 40}
    assert "Blank" in table.me.damage
    assert not striding(me | {"soul": ["Page"]}, g_unit=card).offers("accept")


@covers("Mobile Ward, Healing Palace")
def test_healing_palace_swaps_one_of_the_top_three_for_a_damage_card_to_call(card):
    me = {"front_left": card, "damage": ["2 Rock", "Wall"], **TOP, **BREAK_1}
    table = declared(me, "front left").play("end guard step", "accept", "Rock")
    assert (len(table.moves), table.offered(*GRADES)) == (3, ["Page", "Squire", "Knight"])
    assert table.after("Squire", "Page").me.deck_bottom == ["Page", "Knight"]
    assert table.play("Squire", "Knight").me.deck_bottom == ["Knight", "Page"]
    assert table.moves == {f"choose {name} (damage) to call" for name in ("Rock", "Squire", "Wall")}
    assert (table.play("Wall", "to back left").me.damage, paid(table)) == (["Rock", "Rock", "Squire"], 1)
    assert declared(me | {"vanguard": card}).play("end guard step").offers("accept")
    assert not declared(me, "front left", "front right").play("end guard step").offers("accept")
    assert not declared(me | {"g_face_up": []}, "front left").play("end guard step").offers("accept")


@covers(BATAREL, abilities=[1, 3])
@pytest.mark.parametrize(
    ("damage", "face_down", "bonus"), [(HE_EL, 0, 5000), (BATAREL, 0, 5000), (HE_EL, 1, 0), ("Page", 0, 0)]
)
def test_batarel_legions_with_he_el_and_calls_from_the_damage_zone(card, damage, face_down, bonus):
    me = {"vanguard": card, "drop": ["4 Blank"], "damage": ["4 Duke", damage], "face_down_damage": [damage] * face_down}
    table = staged(me | {"unseen": {HE_EL: 1}}, HOLDS).play("Legion", HE_EL, "Duke", "to front left")
    assert (table.result, Counter(table.me.damage)) == (None, {"Duke": 3, damage: 1, "Blank": 1})
    assert (table.power("front_left"), table.play("end main phase", card).battle[0]) == (10000 + bonus, 20000)


@covers(BATAREL, abilities=[2])
def test_batarel_swaps_one_of_the_top_three_for_a_damage_card_when_it_rides(card):
    me = {"hand": [card, "Page"], "damage": ["4 Rock", "Wall"], "face_down_damage": ["4 Rock"], **TOP}
    table = staged(me, phase="ride").play(f"ride {card}", "Squire")
    assert table.moves == {"heal Squire (damage)", "heal Wall (damage)"}
    assert (table.play("Wall").me.drop, table.me.deck_top, table.damage) == (
        ["Knight", "Page", "Wall"],
        ["Duke"],
        (5, 0),
    )
    assert staged(me).call(card).me.deck_top == list(GRADES)


@covers("Nurse of Broken Heart")
@pytest.mark.parametrize(("more", "bonus"), [(BREAK_1, 4000), ({}, 0)])
def test_broken_heart_gives_itself_and_my_vanguard_2000_for_each_damage(card, more, bonus):
    table = attacked({"back_left": card, **HOLDS, **more}, {"front_left": "Page"}, battle={"critical": 2}).play(
        "end guard step"
    )
    assert (table.power(), table.power("back_left")) == (11000 + bonus, 9000 + bonus)
    assert declared({"back_left": card, "front_left": "Page", **more}).play("end guard step").power() == 11000


@covers("Black Slice, Harut")
def test_harut_swaps_one_of_the_top_two_for_a_damage_card_to_call(card):
    me = {"front_left": card, "back_left": "Blank", "damage": ["5 Rock"], **TOP, **BREAK_1}
    table = declared(me, "front left").play("accept")
    assert (len(table.moves), table.offered(*GRADES)) == (2, ["Page", "Squire"])
    table.play("Squire", "Rock", "to back right")
    assert (table.me.damage, table.me.deck_bottom, table.me.field["back_right"]) == (
        ["Rock"] * 4 + ["Squire"],
        ["Page"],
        "Rock",
    )
    assert (table.result, table.side(0, viewer=1).deck_bottom) == (None, ["unknown"])


@covers(HE_EL)
def test_he_el_has_2000_more_under_a_celestial_and_charges_if_its_twin_is_damage(card):
    def attack(vanguard, twin, target="vanguard"):
        me = {
            "vanguard": vanguard,
            "front_left": card,
            "back_left": "Page",
            "damage": [twin, "2 Rock"],
            "face_down_damage": ["2 Rock"],
        }
        table = declared(me, "front left", target)
        return table.battle[0], paid(table.play("end guard step")), table.me.soul, table.me.units["front_left"]

    after = {"card": card, "rested": True}
    assert attack(BATAREL, BATAREL) == (16000, 1, ["Blank"], after)
    assert attack(BATAREL, card) == (16000, 2, [], after)
    assert attack("King", "King") == attack(BATAREL, BATAREL, "front right") == (14000, 2, [], after)


@covers(PEGASUS)
@pytest.mark.parametrize(("vanguard", "bonus"), [(PEGASUS, 4000), ("Squire", 0)])
def test_pegasus_has_2000_more_for_each_damage_under_an_angel_feather(card, vanguard, bonus):
    table = attacked({"vanguard": vanguard, "back_left": card, **HOLDS}, {"front_left": "Page"}, battle={"critical": 2})
    assert table.play("end guard step").offers("resolve") or not bonus
    while table.offers("resolve"):
        table.play("(vanguard)")
    assert (table.power(), table.power("back_left")) == (7000 + bonus, 7000 + bonus)


@covers("Nurse-cap Dalmatian")
@pytest.mark.parametrize(("more", "power"), [(BREAK_1, 21000), ({}, 18000)])
def test_dalmatian_boosts_by_1000_more_for_each_face_up_damage(card, more, power):
    me = {"back_center": card, "front_left": "Page", **hurt(5), "face_down_damage": 2, **more}
    table = declared(me, target="front right", rival=hurt(1))
    assert (table.battle[0], table.play("end guard step").power()) == (power, 11000)


@covers(PREMAS)
def test_premas_follows_a_unit_out_of_the_damage_zone_unless_it_is_face_down(card):
    me = {"back_left": "Rescuer", "damage": [card, "Duke", "Rock"], "hand": ["Page"], **BREAK_1}
    table = staged(me, cards=RESCUER)
    assert not table.call("Page").offers("accept")
    table.play("ACT", "to front left", "accept")
    called, flipped = table.after("Rock", "to front right").me, table.after(card).me
    assert (called.field["front_right"], called.damage, called.face_down_damage) == (card, ["Blank", "Rock"], ["Rock"])
    assert (flipped.damage, flipped.face_down_damage) == (["Blank", card, "Rock"], [card])
    for more in ({"g_face_up": []}, {"face_down_damage": [card]}):
        assert not staged(me | more, cards=RESCUER).play("ACT", "to front left").offers("accept")


@covers(PREMAS)
def test_one_premas_can_counter_blast_another(card):
    table = staged({"back_left": "Rescuer", "damage": [f"2 {card}", "Duke"], **BREAK_1}, cards=RESCUER)
    assert table.play("ACT", "to front left", "accept").offers(f"call {card} to")


@covers("Black Candle, Azrail")
def test_azrail_swaps_the_top_card_for_a_damage_card_to_hand(card):
    table = staged(
        {"back_left": card, "damage": ["4 Rock", "Wall"], "face_down_damage": ["3 Rock"], **TOP, **BREAK_1}
    ).play("ACT", "Rock")
    assert table.moves == {"put Page (damage) into hand", "put Wall (damage) into hand"}
    assert (table.play("Wall").side(0, viewer=1).hand, table.damage, table.result) == (["Wall"], (5, 0), None)


@covers("Doctoroid Refros")
def test_refros_shuffles_itself_and_two_damage_away_refills_and_draws(card):
    me = {"back_left": card, "back_right": "Page", "damage": ["3 Rock"], "face_down_damage": 1}
    assert not staged(me).offers("ACT")
    table = staged(me | BREAK_1).play("ACT")
    kept, swapped = table.after("no more").me, table.after("face-down", "face-down").me
    assert (kept.damage, len(kept.face_down_damage), len(kept.hand), kept.deck_top) == (["Rock"] * 3, 2, 1, [])
    assert (len(swapped.damage), swapped.face_down_damage, len(swapped.hand)) == (3, [], 1)
    assert Counter(swapped.damage + swapped.hand) + Counter(swapped.unseen) == {"Rock": 3, card: 1, "Blank": 20}

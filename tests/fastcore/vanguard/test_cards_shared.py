"""The abilities that several clans' cards share, and that every bundled ability has a test."""

from importlib import import_module
from pathlib import Path

import pytest

from deckfish.cards.catalogue import Catalogue
from deckfish.files.document import read_document
from deckfish.registry import rules_of
from tests.fastcore.vanguard.covering import BREAK_1, DECK, TESTED, covers, declared, paid
from tests.fastcore.vanguard.table import attacked, hurt, staged, unit

RULES = rules_of("vanguard")
CATALOGUE = Catalogue(RULES)


def test_every_bundled_ability_has_a_test():
    for path in Path(__file__).parent.glob("test_cards_*.py"):
        import_module(f"tests.fastcore.vanguard.{path.stem}")
    files = [read_document(path).fields()["cards"] for path in (RULES.data / "cards").glob("*.yaml")]
    cards = [CATALOGUE.find(node.plain()["name"]) for file in files for node in file.items()]
    assert {(card.name, n) for card in cards for n, each in enumerate(card.abilities, 1) if not each.gained} == TESTED


@covers("Aurashooter Dragon", "Steam Knight, Ubara-tutu", "Full Bloom Dragon")
def test_a_vanguard_has_6000_more_against_a_vanguard_with_generation_break(card):
    me = {"vanguard": card, **BREAK_1}
    assert [declared(me).battle[0], declared(me).play("end guard step").power()] == [16000, 10000]
    assert declared(me, target="front right").battle[0] == declared({"vanguard": card}).battle[0] == 10000
    assert declared({"front_left": card, **BREAK_1}, "front left").battle[0] == 10000


@covers("Profound Sage, Kunron", "Smithereen Colossus", "Jungle Lord Dragon")
@pytest.mark.parametrize("circle", ["vanguard", "front left"])
def test_an_attacker_may_counter_blast_for_3000(card, circle):
    me = {circle.replace(" ", "_"): card, "front_right": "Page", **hurt(2)}
    table = declared(me, circle, "front right").play("accept")
    assert (table.battle[0], paid(table), table.play("end guard step").power(circle.replace(" ", "_"))) == (
        13000,
        1,
        10000,
    )


@covers(
    *("Transmigration Knight, Brede", "Twinmaser Dragon", "Grace Knight"),
    *("Archer of Heaven's Tower", "Brasswing Dragon", "Coral Berry Squire"),
)
def test_a_rear_guard_has_3000_more_against_a_vanguard_with_generation_break(card):
    me, power = {"front_left": card, **BREAK_1}, {1: 7000, 2: 9000}[CATALOGUE.find(card).grade]
    table = declared(me, "front left")
    assert (table.battle[0], table.play("end guard step").power("front_left")) == (power + 3000, power)
    others = declared(me, "front left", "front right"), declared({"front_left": card}, "front left")
    assert {table.battle[0] for table in (*others, declared({"vanguard": card, **BREAK_1}))} == {power}


@covers("Mithrilguard Lion", "Great Carapace, Gear Turtle", "Qool Qute Qiwi")
def test_an_interceptor_has_5000_more_shield(card):
    table = attacked({"front_left": card, "hand": [f"2 {card}"]})
    assert (table.after("intercept").battle[1], table.after("guard with").battle[1]) == (21000, 16000)


@covers("Knight of Steel Wing", "Steam Soldier, Tauge", "Maiden of Safflower")
@pytest.mark.parametrize("circle", ["vanguard", "front_right"])
def test_an_attacked_unit_has_5000_more(card, circle):
    table = declared({"front_left": "Page"}, "front left", circle.replace("_", " "), {circle: card})
    assert (table.battle[1], table.play("end guard step").power(circle, seat=1)) == (11000, 6000)


@covers("Milky Way Unicorn", "Steam Rider, Burnham", "Gardener Elf")
def test_a_booster_gives_4000_against_a_vanguard_with_generation_break(card):
    me = {"front_left": "Knight", "back_left": card}
    table = declared(me | BREAK_1, "front left")
    assert (table.battle[0], table.play("end guard step").power("front_left")) == (19000, 9000)
    assert (
        declared(me, "front left").battle[0] == declared(me | BREAK_1, "front left", "front right").battle[0] == 15000
    )


@covers("Rainbow Guardian", "Withdrawn Gear Raven", "100% Orange", "Lady Keeper of Virtual Reality")
@pytest.mark.parametrize("target", ["vanguard", "front_left"])
def test_a_perfect_guard_protects_any_unit(card, target):
    me = (
        attacked({"front_left": "Page", "hand": [card, "Rock"]}, battle={"target": target})
        .play("guard with", "accept")
        .me
    )
    assert (me.damage, set(me.drop)) == ([], {card, "Rock"})


@covers("Protect Orb Dragon", "Black Record, Israfil")
def test_a_new_perfect_guard_protects_only_a_vanguard_and_counter_charges_for_a_copy(card):
    def guarded(discard, drop, target="vanguard"):
        me = {"front_left": "Page", "hand": [card, discard], "drop": drop, **hurt(2), "face_down_damage": 2}
        table = attacked(me, battle={"target": target}).play("guard with", "accept")
        return len(table.me.damage), paid(table), "front_left" in table.me.field

    assert [guarded("Rock", []), guarded("Rock", [card]), guarded(card, [])] == [
        (2, 2, True),
        (2, 1, True),
        (2, 1, True),
    ]
    assert guarded("Rock", [card], "front_left") == (2, 1, False)


@covers(
    *("Shining Knight, Millius", "Gunnergear Dracokid", "Spring-Heralding Maiden, Ozu", "Wyvernkid Ragla"),
    *("Aperture Star-vader, Quantum", "Black Candle, Azrail"),
    abilities=[2],
)
def test_a_forerunner_is_called_when_its_clan_rides_it(card):
    kin = unit("Kin", clan=CATALOGUE.find(card).clans)
    table = staged({"vanguard": card, "hand": ["Kin", "Squire"]}, cards=[kin], phase="ride")
    assert table.after("ride Kin", "accept", "to back left").me.rear_guards == {"back_left": card}
    assert not table.after("ride Squire").offers("accept")


@covers("Margal", "Luckypot Dracokid")
def test_a_draw_trigger_goes_to_the_soul_to_give_its_clan_3000(card):
    table = staged({"back_left": card, "front_left": card, "back_right": "Page"}).play("(back left)")
    assert table.moves == {f"choose {card} (front left)", "choose no more"}
    assert (table.play(card).power("front_left"), table.me.soul) == (7000, [card])
    assert table.play("end main phase", "end battle phase").power("front_left") == 4000


@covers(
    "Shining Knight, Millius",
    "Gunnergear Dracokid",
    "Spring-Heralding Maiden, Ozu",
    "Wyvernkid Ragla",
    "Black Candle, Azrail",
)
def test_a_starters_act_needs_generation_break_and_costs_a_counter_blast_and_itself(card):
    me = {"back_left": card, "back_right": "Page", **hurt(2), **DECK}
    assert not staged(me).offers("ACT")
    assert not staged(me | BREAK_1 | hurt(0)).offers("ACT")
    assert not staged(me | {"vanguard": card, "back_left": "Page"} | BREAK_1).offers("ACT")
    table = staged(me | BREAK_1).play("ACT")
    assert (paid(table), table.me.soul) == (1, [card])


@covers(
    "Knight of Twin Sword", "Steam Fighter, Amber", "Maiden of Gladiolus", "Twilight Arrow Dragon", "Black Slice, Harut"
)
def test_a_boosted_rear_guard_may_counter_blast_against_a_vanguard_with_generation_break(card):
    me = {"front_left": card, "back_left": "Page", **hurt(2), **BREAK_1}
    assert paid(declared(me, "front left").play("accept")) == 1
    assert not declared(me, "front left", boost=False).offers("accept")
    assert not declared(me, "front left", "front right").offers("accept")
    assert not declared(me | {"g_face_up": []}, "front left").offers("accept")
    assert not declared({"vanguard": card, "back_center": "Page", **hurt(2), **BREAK_1}).offers("accept")


@covers("Aurashooter Dragon", "Steam Knight, Ubara-tutu", "Full Bloom Dragon", abilities=[2])
def test_a_new_vanguard_may_counter_blast_2(card):
    me = {"hand": [card, "Page"], **hurt(3)}
    assert paid(staged(me, phase="ride").play(f"ride {card}", "accept")) == 2
    assert not staged(me).call(card).offers("accept")

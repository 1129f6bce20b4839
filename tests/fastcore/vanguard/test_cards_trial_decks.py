"""Royal Paladin, Gear Chronicle and Neo Nectar. What their cards share is tested with the shared abilities."""

from tests.fastcore.vanguard.covering import BREAK_1, BREAK_2, DECK, FOES, GRADES, covers, declared, g_unit_hit, paid
from tests.fastcore.vanguard.table import HOLDS, attacked, hurt, staged, striding

COLUMN = {"back_left": "Page", **hurt(1), **BREAK_1, **DECK}


@covers("Shrouded Divine Knight, Gablade")
def test_gablade_calls_a_grade_2_or_more_from_the_deck(card):
    table = g_unit_hit(card)
    assert table.offered(*GRADES, "no more") == ["Knight", "Duke", "no more"]
    assert table.play("Duke", "to back left").me.field["back_left"] == "Duke"
    assert not g_unit_hit(card, target="front right").offers("to call")


@covers("Blue Sky Knight, Altmile")
def test_altmile_gives_the_front_row_5000_on_my_turn_with_generation_break_2(card):
    me = {"vanguard": card, "front_left": "Knight", "back_left": "Page", **HOLDS}
    tables = staged(me | BREAK_2), staged(me | BREAK_1), attacked(me | BREAK_2)
    powers = [[table.power(circle) for circle in ("vanguard", "front_left", "back_left")] for table in tables]
    assert powers == [[16000, 14000, 5000], [11000, 9000, 5000], [11000, 9000, 5000]]


@covers("Blue Sky Knight, Altmile", abilities=[2])
def test_altmile_calls_two_to_separate_circles_and_gives_two_5000_on_a_stride(card):
    table = striding({"vanguard": card, "hand": ["2 Page", "Blank"], **hurt(2)}).play(
        "accept", "Page", "Page", "to front left"
    )
    assert not table.offers("to front left")
    table.play("to back left", "(back left)", "Titan")
    assert (table.power(), table.power("front_left"), table.power("back_left"), paid(table)) == (31000, 5000, 10000, 1)


@covers("Aurashooter Dragon", abilities=[2])
def test_aurashooter_calls_a_grade_2_or_more_from_the_deck(card):
    table = staged({"hand": [card], **hurt(2), **DECK, "deck_top": ["Rock"]}, phase="ride").play(
        f"ride {card}", "accept"
    )
    assert table.offered(*GRADES, "no more") == ["Knight", "Duke", "no more"]
    assert (table.play("Knight", "to back left").me.rear_guards, table.me.deck_top) == ({"back_left": "Knight"}, [])


@covers("Knight of Twin Sword")
def test_twin_sword_calls_another_grade_2_from_the_deck(card):
    table = declared(COLUMN | {"front_left": card, "deck_top": [card]}, "front left").play("accept")
    assert table.moves == {"choose Knight (deck) to call", "choose no more"}
    assert table.play("Knight", "to front right").me.field["front_right"] == "Knight"


@covers("Shining Knight, Millius")
def test_millius_calls_a_grade_2_from_the_deck(card):
    table = staged(COLUMN | {"back_left": card}).play("ACT")
    assert table.moves == {"choose Knight (deck) to call", "choose no more"}
    assert table.play("Knight", "to back left").me.rear_guards == {"back_left": "Knight"}


@covers("Interdimensional Dragon, Mystery-flare Dragon")
def test_mystery_flare_takes_an_extra_turn_for_four_grades_and_four_counter_blasts(card):
    table = g_unit_hit(card, {"deck_top": [*GRADES, "Blank"], **hurt(5)})
    assert table.after("decline").me.deck_top == [*GRADES, "Blank"]
    assert table.after("accept", "decline", "end battle phase").to_move == "rival"
    assert (paid(table.play("accept", "accept")), table.me.deck_top, table.me.revealed) == (4, [], [])
    assert (table.play("end battle phase").to_move, table.state.turn, table.me.vanguard) == ("me", 6, "King")
    assert "extra_turns" not in table.me.zones
    for top, damage in ((["Page", "Squire", "Knight", "Blank"], 4), (GRADES, 3)):
        table = g_unit_hit(card, {"deck_top": top, **hurt(damage)}).play("accept")
        assert (table.offers("accept"), table.me.deck_top) == (set(), [])
    assert not g_unit_hit(card, hurt(4), "front right").offers("accept")


@covers("Chronojet Dragon")
def test_chronojet_has_5000_more_and_forbids_grade_1_guards_from_the_hand(card):
    rival = {"hand": list(GRADES), "front_left": "Green Knight"}
    table = declared({"vanguard": card, **BREAK_2, "front_left": "Page"}, rival=rival)
    assert (table.battle[0], table.offers("guard with"), len(table.offers("intercept"))) == (
        16000,
        {"guard with Page"},
        1,
    )
    assert len(table.play("end guard step", "attack", "(opposing vanguard)").offers("guard with")) == 4
    for me, target in ((BREAK_1, "vanguard"), (BREAK_2, "front right")):
        table = declared({"vanguard": card, **me}, target=target, rival=rival)
        assert (table.battle[0], len(table.offers("guard with"))) == (11000, 4)


@covers("Chronojet Dragon", abilities=[2])
def test_chronojet_puts_a_rear_guard_under_the_deck_on_a_stride(card):
    table = striding({"vanguard": card, **hurt(2)}, FOES).play("accept")
    assert (len(table.moves), table.play("Duke").rival.deck_bottom, paid(table)) == (4, ["Duke"], 1)


@covers("Steam Knight, Ubara-tutu", abilities=[2])
def test_ubara_tutu_puts_a_grade_2_or_less_under_the_deck(card):
    table = staged({"hand": [card], **hurt(2)}, FOES, phase="ride").play(f"ride {card}", "accept")
    assert (table.offered(*GRADES), table.play("Knight").rival.deck_bottom) == (
        ["Page", "Squire", "Knight"],
        ["Knight"],
    )


@covers("Steam Fighter, Amber")
def test_amber_puts_a_grade_2_or_less_under_the_deck(card):
    table = declared(COLUMN | {"front_left": card}, "front left", rival=FOES).play("accept")
    assert (table.offered(*GRADES), table.play("Knight").rival.deck_bottom) == (
        ["Page", "Squire", "Knight"],
        ["Knight"],
    )


@covers("Gunnergear Dracokid")
def test_gunnergear_shows_and_takes_a_grade_3_from_the_deck(card):
    table = staged(COLUMN | {"back_left": card}).play("ACT")
    assert table.moves == {"put Duke (deck) into hand", "choose no more"}
    assert table.play("Duke").side(0, viewer=1).hand == ["Duke"]


def assert_calls_a_twin_with_2000(table):
    assert table.moves == {"choose Knight (front left)", "choose Squire (back right)"}
    assert table.play("Squire").moves == {"choose Squire (deck) to call", "choose no more"}
    table.play("Squire", "to back left")
    assert (table.me.field["back_left"], table.power("back_left"), table.power("back_right")) == ("Squire", 9000, 7000)


@covers("Flower Princess of Spring, Arborea")
def test_arborea_calls_a_rear_guards_twin_with_2000(card):
    assert_calls_a_twin_with_2000(g_unit_hit(card, {"back_right": "Squire"}))
    assert not g_unit_hit(card, target="front right").offers("choose")


@covers("Ranunculus Flower Maiden, Ahsha")
def test_ahsha_gives_twins_5000_on_my_turn_with_generation_break_2(card):
    me = {
        "vanguard": card,
        "front_left": card,
        "back_left": "Page",
        "back_right": "Page",
        "back_center": "Squire",
        **HOLDS,
    }
    circles = ("vanguard", "front_left", "back_left", "back_right", "back_center")
    tables = staged(me | BREAK_2, {"back_left": "Squire"}), staged(me | BREAK_1), attacked(me | BREAK_2)
    plain = [11000, 11000, 5000, 5000, 7000]
    assert [[table.power(at) for at in circles] for table in tables] == [
        [16000, 16000, 10000, 10000, 7000],
        plain,
        plain,
    ]


@covers("Ranunculus Flower Maiden, Ahsha", abilities=[2])
def test_ahsha_calls_a_rear_guards_twin_with_2000_on_a_stride(card):
    table = striding({"vanguard": card, "front_left": "Knight", "back_right": "Squire", **hurt(2), **DECK}).play(
        "accept"
    )
    assert_calls_a_twin_with_2000(table)
    assert paid(table) == 1


@covers("Full Bloom Dragon", abilities=[2])
def test_full_bloom_calls_two_twins_from_the_top_five(card):
    me = {
        "hand": [card],
        "back_left": "Page",
        "back_right": "Duke",
        "deck_top": ["Squire", "3 Page", card, "Duke"],
        **hurt(2),
    }
    table = staged(me, phase="ride").play(f"ride {card}", "accept")
    assert table.offered(*GRADES, card, "no more") == ["Page", card, "no more"]
    table.play("Page", "Page", "to front left", "to front right")
    assert (list(table.me.rear_guards.values()).count("Page"), table.me.deck_top, table.me.looked) == (3, [], [])


@covers("Maiden of Gladiolus")
def test_gladiolus_calls_another_rear_guards_twin(card):
    table = declared(COLUMN | {"front_left": card, "back_right": "Duke"}, "front left").play("accept")
    assert table.moves == {"choose Page (back left)", "choose Duke (back right)"}
    assert table.play("Duke", "Duke", "to front right").power("front_right") == 10000


@covers("Spring-Heralding Maiden, Ozu")
def test_ozu_calls_the_twin_of_a_grade_2_or_less(card):
    table = staged(COLUMN | FOES | {"front_left": card}).play("ACT")
    assert table.offered(*GRADES) == ["Page", "Squire", "Knight"]
    assert table.play("Knight", "Knight", "to front left").me.field["front_left"] == "Knight"


@covers("Maiden of Daybreak")
def test_daybreak_returns_to_the_deck_to_give_two_twins_5000(card):
    circles = ("back_left", "back_center", "back_right")
    me = {"hand": [card], **dict.fromkeys(circles, "Page")}
    assert not staged(me).call(card).offers("accept")
    table = staged(me | BREAK_1).call(card).play("accept", "(back left)")
    assert table.offered("King", "Page") == ["Page"]
    table.play("(back center)", "(back right)")
    assert ([table.power(at) for at in circles], table.me.unseen[card], table.me.deck_top) == (
        [5000, 10000, 10000],
        1,
        [],
    )

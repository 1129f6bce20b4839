"""Worked examples, and those of the Relay Fight rule sheet with the cards that it names."""

from collections import Counter

import pytest

import deckfish
from tests.fastcore.vanguard.table import (
    HOLDS,
    RELAY,
    ability,
    able,
    attacked,
    attacking,
    hurt,
    locked,
    new_table,
    staged,
    strode,
    typed,
)
from tests.helpers import document_of

MAHMUD, REFROS, EGORG = "Divine Dragon Knight, Mahmud", "Doctoroid Refros", "Original Deletor, Egorg"
GLENDIOS, GREION = 'Star-vader, "Omega" Glendios', "Docking Deletor, Greion"
GARNET, PHOTON = "Star-vader, Garnet Star Dragon", "Companion Star Star-vader, Photon"
SHEET_TEAM = ["royal-paladin", "neo-nectar", "gear-chronicle"]


def second_fighter(clan, filler, **zones):
    """One of this clan, who follows a Red first fighter."""
    return {"clans": ["Red", clan, "Blue"], "fighter": 2, **zones, "unseen": {"Green Blank": 0, **filler}}


@pytest.mark.parametrize(("guardian", "damage"), [("Blank", 1), ("Page", 0)])
def test_example_1_a_tie_hits(guardian, damage):
    table = attacking({"front_left": "Knight", "back_left": "Squire"}, {"hand": [guardian]})
    table.play("Knight", "boost with", "guard with")
    assert (table.damage, table.me.hand) == ((0, damage), [])


def test_example_2_twin_drive():
    table = attacking({"back_center": "Squire", "deck_top": ["Blank", "Critical Kid"]}, HOLDS)
    table.play("attack", "boost with", "guard with Page", "critical to King")
    assert table.battle == (18000, 21000)
    assert (table.play("power to King").damage, table.side(0, viewer=1).hand) == ((0, 2), ["Blank", "Critical Kid"])


@pytest.mark.parametrize(("hand", "chance"), [(["Page"], 41 / 75), (["Page", "Blank"], 7 / 75), (["Wall", "Rock"], 0)])
def test_example_2_the_odds_of_a_hit(hand, chance):
    me = {"back_center": "Squire", "unseen": {"Critical Kid": 8, "Blank": 17}}
    solution = deckfish.solve(typed(me, {"hand": hand, **hurt(5)}, phase="battle"))
    assert (solution.low, solution.high) == pytest.approx((chance, chance))


def test_example_3_heal():
    table = attacking(hurt(5), {**hurt(5), "deck_top": ["Heal Kid"]}).play("attack")
    assert (table.result, table.damage, table.rival.drop) == (None, (5, 5), ["Blank"])
    table = attacking({**hurt(4), "front_left": "Page"}, {**hurt(3), "deck_top": ["Heal Kid"]}).play("(vanguard)")
    assert (table.damage, table.power(seat=1)) == ((4, 4), 16000)


def test_example_4_stride():
    gauge = able(
        "Gauge", *(ability("always", {"modify": "self", "power": 1}, generation_break=n) for n in (1, 2, 3)), power=0
    )
    me = {"hand": ["Squire", "Knight"], "g_deck": {"Titan": 2}, "deck_top": ["3 Rock"], "back_left": "Gauge"}
    table = staged(me, cards=[gauge], phase="ride", step="stride").play("stride Titan")
    assert (table.me.drop, table.power(), table.power("back_left")) == (["Knight", "Squire"], 26000, 1)
    table.play("end main phase", "attack")
    assert (table.me.hand, table.power(), table.power("back_left")) == (["Rock"] * 3, 11000, 1)
    table.play("end main phase", "end battle phase", "stride Titan", "discard Rock", "discard no more")
    assert table.power("back_left") == 2


def test_example_5_empty_deck():
    table = attacking({"unseen": {"Blank": 2}}, hurt(5)).play("attack")
    assert (table.result, table.damage) == ("rival", (0, 5))


def test_example_6_legion_and_lock():
    legion = {"vanguard": {"card": "Leader", "mate": "Knight"}, "back_center": "Squire"}
    table = attacking(legion, HOLDS).play("attack", "boost with")
    assert (table.battle[0], len(table.play("end guard step").me.hand)) == (27000, 2)
    assert attacked(legion | HOLDS).battle[1] == 11000
    assert attacking({"vanguard": "Tyrant", "back_left": locked("Green Page")}).offers("attack with Tyrant")


@pytest.mark.parametrize("critical", [2, 3])
def test_example_7_cancelled_damage(critical):
    table = attacked({**hurt(4), "hand": ["4 Page"]}, battle={"critical": critical}, **RELAY).play("end guard step")
    assert (table.damage, table.me.hand, table.me.limit, table.to_move) == ((5, 0), ["Green Blank"] * 8, 8, "me")


def test_example_8_mahmud():
    me = {"decklist": "kagero", "vanguard": strode(MAHMUD, "Dragonic Overlord"), "front_left": "Berserk Dragon"}
    me["deck_top"] = ["3 Embodiment of Armor, Bahr"]
    table = attacking(me, {**hurt(4), "back_left": "Page", "back_right": "Squire"}, **RELAY).play(MAHMUD)
    assert (table.damage, table.rival.fighter, len(table.offers("retire"))) == ((0, 5), 1, 2)
    table.play("Squire")
    assert (table.rival.drop, table.me.g_face_up, table.rival.fighter, table.state.turn) == (["Squire"], [MAHMUD], 2, 6)


def test_example_9_relay_heals():
    for critical, fighter, damage in ((1, 1, 4), (2, 2, 5)):
        me = {**hurt(4), **HOLDS, "deck_top": ["Heal Kid", "Blank"]}
        table = attacked(me, hurt(2), battle={"critical": critical}, **RELAY).play("end guard step")
        assert (table.me.fighter, len(table.me.damage)) == (fighter, damage)
    me = {"fighter": 2, **hurt(5), "vanguard": "Green Knight", "deck_top": ["Green Heal Kid"]}
    me = attacking(me, hurt(2), **RELAY).play("attack").me
    assert (me.fighter, len(me.damage), me.limit) == (2, 4, 8)


def test_example_10_clans():
    lord = {"name": "Paladin Lord", "clan": "Royal Paladin", "grade": 3, "power": 11000, "keywords": ["Lord"]}
    diane, trigger = "Budding Maiden, Diane", "Maiden of Dimorphotheca"
    me = {"clans": ["Royal Paladin", "Neo Nectar", "Gear Chronicle"], "fighter": 2, "vanguard": "Paladin Lord"}
    me |= {"hand": [diane], "deck_top": [trigger, diane], "unseen": {"Green Blank": 0, "Blue Blank": 0, diane: 9}}
    table = staged(me, cards=[lord], **RELAY)
    assert table.after("end main phase", "attack").damage == (0, 1)
    table.call(diane, "back left").play("end main phase", "attack", "critical to Paladin Lord", "Paladin Lord")
    assert table.damage == (0, 2)


@pytest.mark.parametrize(("vanguard", "holds"), [("King", False), ("Dragonic Overlord", True)])
def test_example_10_a_demand_for_a_kagero_or_an_overlord_holds(vanguard, holds):
    zones = {"vanguard": vanguard, "hand": ["Berserk Dragon"], "front_right": "Burning Horn Dragon", **hurt(5)}
    table = staged(second_fighter("Kagero", {"Berserk Dragon": 9}, **zones), {"back_left": "Page", **HOLDS}, **RELAY)
    assert table.after("end main phase", "Burning Horn").battle[0] == 9000 + 3000 * holds
    assert bool(table.call("Berserk Dragon").offers("accept")) == holds


def test_example_11_refros():
    marut = "Black Pain, Marut"
    zones = {
        "back_left": REFROS,
        "g_face_up": ["Titan"],
        "damage": ["4 Blank", "2 Page"],
        "face_down_damage": ["3 Blank"],
    }
    table = staged(second_fighter("Angel Feather", {marut: 9}, **zones), **RELAY)
    me = table.play("ACT", "counter blast Blank", "Page", "Page").me
    assert (me.removed, len(me.damage), len(me.hand), me.damage.count("Blank")) == (["Page", "Page"], 6, 1, 4)
    assert Counter(me.damage + me.hand) + Counter(me.unseen) == {"Blank": 4, marut: 9, REFROS: 1, "Blue Blank": 20}


def test_example_11_legion():
    zones = {"vanguard": GARNET, "drop": ["3 Page", PHOTON], "back_left": "Page"}
    table = staged(second_fighter("Link Joker", {GREION: 9}, **zones), **RELAY).play("Legion")
    assert (table.me.removed, table.me.unseen) == (["Page"] * 3, {GREION: 9, PHOTON: 1, "Blue Blank": 20})
    assert table.play(PHOTON).me.units["vanguard"]["mate"] == PHOTON


def test_example_11_an_inherited_mate_goes_to_its_owners_deck():
    me = {"fighter": 2, "vanguard": "Leader", "drop": ["3 Knight", "Green Page"], "back_left": "Page"}
    table = staged(me, **RELAY).play("Legion")
    assert ("mate" in table.me.units["vanguard"], table.offers("Knight"), table.me.removed) == (
        False,
        set(),
        ["Knight"] * 3,
    )


def special_win(card, rival):
    me = {"decklist": ["kagero", "link-joker", "neo-nectar"], "fighter": 2, "damage": 5}
    if card == GLENDIOS:
        field = dict.fromkeys(("front_left", "front_right", "back_left", "back_center", "back_right"), locked())
        return staged(me | {"vanguard": GLENDIOS}, rival | field, **RELAY)
    me |= {"vanguard": strode(EGORG, GREION), "g_face_up": [EGORG], "back_left": GREION}
    return staged(me, rival | {"drop": ["Page"], "bind": ["12 Blank"], "face_down_bind": 12}, **RELAY).play("ACT")


@pytest.mark.parametrize("card", [GLENDIOS, EGORG])
def test_example_12_special_losses(card):
    table = special_win(card, hurt(4))
    assert (table.result, table.rival.fighter, table.rival.limit) == (None, 2, 7)
    assert attacking(rival={"fighter": 2, "limit": 7, **hurt(6)}, **RELAY).play("attack").rival.limit == 10
    assert special_win(card, {"fighter": 2, **hurt(6)}).rival.limit == 9


def test_example_12_an_empty_deck():
    table = staged({**hurt(2), "unseen": {"Blank": 1}}, phase="draw", **RELAY)
    assert (table.me.fighter, table.me.limit, len(table.me.hand), table.to_move) == (2, 5, 4, "rival")


def test_the_sheets_team_is_legal_and_its_later_first_vanguards_are_in_their_decks():
    me = new_table([SHEET_TEAM, "kagero"], **RELAY).me
    assert me.zones["clans"] == ["Royal Paladin", "Neo Nectar", "Gear Chronicle"]
    loser = {
        "decklist": SHEET_TEAM,
        "vanguard": "Profound Sage, Kunron",
        "damage": 4,
        "deck_top": ["Aurashooter Dragon"],
    }
    state = attacking(rival=loser, **RELAY).play("attack").state
    newcomer = document_of(state, 0)["players"]["rival"]
    assert (newcomer["fighter"], newcomer["unseen"]["Spring-Heralding Maiden, Ozu"], newcomer["deck"]) == (2, 1, 46)

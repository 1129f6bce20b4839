"""Keywords and edicts that keep something from happening: BF-44 and BF-49."""

import pytest

from deckfish import DeckfishError
from tests.fastcore.buddyfight.table import Table, ability, attacked, attacking, counter, item, monster, spell

BOUNCE = spell("Bounce", {"to_hand": {"target": 1}})


def shielded(keyword, spell_name, side):
    """Whether a monster with the keyword is on the field after my spell."""
    zones = [{"hand": [spell_name, "Bolt"]}, {}]
    zones[side]["left"] = "Tough"
    table = Table(*zones, [monster("Tough", keywords=[keyword]), BOUNCE]).play(f"cast {spell_name}")
    return "left" in table.side(side).field


@pytest.mark.parametrize(
    ("keyword", "spell_name", "own", "opposing"),
    [
        ("Survives Own Effects", "Doom", True, False),
        ("Survives Opposing Effects", "Doom", False, True),
        ("Survives Attacks", "Doom", False, False),
        ("Cannot Be Returned", "Bounce", True, True),
        ("Not Returned By Opponent", "Bounce", False, True),
    ],
)
def test_bf44_a_protection_holds_against_its_own_cause(keyword, spell_name, own, opposing):
    assert [shielded(keyword, spell_name, side) for side in (0, 1)] == [own, opposing]


def test_bf44_a_monster_that_survives_attacks_is_not_penetrated():
    table = attacking(
        {"left": "Lancer", "right": "Imp"}, {"center": "Tough"}, [monster("Tough", keywords=["Survives Attacks"])]
    )
    table.play("attack with Lancer (left)")
    assert (table.rival.field, table.rival.life) == ({"center": "Tough"}, 10)


def test_bf44_a_card_that_cannot_be_destroyed_cannot_pay_for_that():
    pyre = spell("Pyre", {"damage": 1}, cost=[{"destroy": {"pick": 1}}])
    cards = [pyre, monster("Tough", keywords=["Survives Own Effects"])]
    assert not Table({"left": "Tough", "hand": ["Pyre", "Bolt"]}, cards=cards).offers("cast Pyre")
    assert Table({"left": "Imp", "hand": ["Pyre"]}, cards=cards).offers("cast Pyre")


def warded(keyword):
    ward = {"card": "Imp", "this_turn": {"keywords": [keyword]}}
    return attacking({"left": "Lancer", "right": "Ogre"}, {"center": ward}).play("attack with Lancer (left)")


def test_bf44_a_card_remains_once_and_counts_as_destroyed():
    table = warded("Remains Once")
    assert (table.rival.field, table.rival.life) == ({"center": "Imp"}, 8)
    assert table.play("attack with Ogre (right)").rival.field == {}


def test_bf44_an_owner_chooses_whether_a_card_may_remain():
    table = warded("May Remain Once")
    assert (table.to_move, table.moves) == ("rival", {"keep Imp on the field", "let the destroyed card leave"})
    assert table.after("let the destroyed card leave").rival.drop == ["Imp"]
    assert table.play("keep Imp on the field").rival.life == 8
    assert table.play("attack with Ogre (right)").rival.drop == ["Imp"]


@pytest.mark.parametrize(("keywords", "life"), [([], 10), (["Fixed Abilities"], 8)])
def test_penetrate_is_taken_away_unless_abilities_are_fixed(keywords, life):
    bog = monster(
        "Bog", abilities=[ability("attacked", {"modify": {"zone": "attacking"}, "grant": "Cannot Penetrate"})]
    )
    drill = monster("Drill", keywords=["Penetrate", *keywords])
    table = attacking({"left": "Drill", "right": "Imp"}, {"center": "Bog"}, [bog, drill]).play(
        "attack with Drill (left)"
    )
    assert (table.rival.drop, table.rival.life) == (["Bog"], life)


@pytest.mark.parametrize(("attackers", "life"), [(["left"], 8), (["left", "right"], 10)])
def test_bf44_only_a_lone_attack_is_sure(attackers, life):
    theirs = {"left": "Bull", "right": "Imp", "center": "Pebble"}
    table = attacked({"hand": ["Block"]}, theirs, [monster("Bull", keywords=["Sure Lone Attack"])], attackers)
    assert table.play("cast Block").me.life == life


def test_keywords_widen_and_narrow_attacks():
    cards = [item("Bow", keywords=["Attacks Past Center", "Cannot Attack Sides"])]
    cards += [monster("Eel", keywords=["Cannot Be Link Attacked"])]
    table = attacking({"center": "Imp", "left": "Imp", "item": "Bow"}, {"left": "Wall", "right": "Eel"}, cards)
    assert table.after("attack with Bow (item)").rival.life == 8  # the fighter is its only target
    assert table.after("link attack with left and center").moves == {
        "target Wall (opposing left)",
        "target the fighter",
    }


def test_bf36_quadruple_attack_stands_three_times():
    table = attacking({"left": "Hydra"}, cards=[monster("Hydra", keywords=["Quadruple Attack"])])
    table.play(*["attack with Hydra (left)"] * 4)
    assert (table.rival.life, table.offers("attack")) == (2, set())


def test_an_attack_is_turned_to_another_target():
    cards = [counter("Lure", {"redirect": {"target": 1}}), counter("Brave", "redirect_to_fighter")]
    mine, theirs = {"hand": ["Lure"], "left": "Pebble"}, {"left": "Imp", "right": "Imp"}
    table = attacked(mine, theirs, cards).play("cast Lure")
    assert (table.me.life, table.me.field) == (10, {})
    table = attacked(mine | {"hand": ["Brave"]}, theirs, cards, target="left").play("cast Brave")
    assert (table.me.life, table.me.field) == (8, {"left": "Pebble"})


def edict(*effects, **keys):
    return [item("Decree", abilities=[ability("always", *effects, **keys)])]


def test_bf49_calls_are_forbidden_by_card_player_and_area():
    mine = {"hand": ["Imp", "Ogre", "Ambush"], "buddy": "Ogre"}
    table = Table(mine | {"item": "Decree"}, cards=edict({"forbid_calls": {"size": 2}}))
    assert not [move for move in table.moves if "Ogre" in move]
    assert table.play("cast Ambush").moves == {f"call Imp to {area}" for area in ("left", "center", "right")}
    ban = edict({"forbid_calls": {"type": "monster"}, "player": "opponent", "to": "center"})
    assert Table(mine, {"item": "Decree"}, ban).offers("call Imp") == {"call Imp to left", "call Imp to right"}
    assert len(Table(mine | {"item": "Decree"}, cards=ban).offers("call Imp")) == 3


@pytest.mark.parametrize(
    ("by", "by_spell", "by_attack"), [({}, 0, 1), ({"by": "effect"}, 0, 2), ({"by": "attack"}, 1, 1)]
)
def test_bf49_damage_is_lessened_by_its_cause(by, by_spell, by_attack):
    table = Table(
        {"hand": ["Bolt"], "left": "Imp", "right": "Imp"}, {"item": "Decree"}, edict({"lessen_damage": 1, **by})
    )
    assert table.after("cast Bolt").rival.life == 10 - by_spell
    assert table.play("end main phase", "attack with Imp (left)").rival.life == 10 - by_attack


def test_bf49_damage_that_cannot_be_reduced_is_not_lessened():
    cards = [*edict({"lessen_damage": "all"}), spell("Nail", {"damage": 2, "cannot_be_reduced": True})]
    assert Table({"hand": ["Nail", "Bolt"]}, {"item": "Decree"}, cards).play("cast Nail").rival.life == 8


@pytest.mark.parametrize(("life", "rival_life"), [(3, 9), (4, 10)])
def test_bf49_a_spell_is_assured_while_its_condition_holds(life, rival_life):
    sure = ability("always", {"assure": "self"}, **{"from": "in_use", "while": {"my_life": "<= 3"}})
    table = Table(
        {"life": life, "hand": ["Oath", "Bolt"]}, {"hand": ["Veto"]}, [spell("Oath", {"damage": 1}, abilities=[sure])]
    )
    assert table.play("cast Oath", "cast Veto").rival.life == rival_life


@pytest.mark.parametrize(
    ("faulty", "message"),
    [
        (ability("enters", {"lessen_damage": 1}), "need an `always` ability"),
        (ability("always", {"lessen_damage": 1}, {"modify": "self", "power": 1}), "no `modify`"),
        (ability("enters", {"keep": "self"}), "would_leave"),
        (ability("always", {"modify": "self", "grant": "May Remain Once"}), "used up"),
        (ability("always", {"modify": {"wearable": True}, "power": 1}), "`wearable` reads a cost"),
        (ability("act", {"draw": 1}, **{"from": "in_use"}), "`from: in_use`"),
        (ability("act", {"draw": 1}, limit="shared"), "no limit to share"),
    ],
)
def test_a_word_out_of_its_place_is_refused(faulty, message):
    with pytest.raises(DeckfishError, match=message):
        Table({"hand": ["Odd"]}, cards=[monster("Odd", abilities=[faulty])])

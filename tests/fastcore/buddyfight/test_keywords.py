"""Keywords: BF-34 to BF-43."""

import pytest

from deckfish import DeckfishError
from tests.fastcore.buddyfight.table import (
    Table,
    ability,
    attacked,
    attacking,
    item,
    monster,
    resting,
    spell,
    with_soul,
)

BURY = spell("Bury", {"to_soul": {"target": 1, "zone": "left"}, "of": {"zone": "right"}})


def test_bf34_each_monster_with_move_may_go_once_to_an_empty_area():
    table = Table({"left": "Runner", "right": "Runner"}, phase="attack")
    assert table.offers("move Runner") == {"move Runner from left to center", "move Runner from right to center"}
    table.play("move Runner from left to center")
    assert table.moves == {"move Runner from right to left", "move no more monsters"}
    assert table.play("move Runner from right to left").offers("attack")


def test_bf34_a_monster_moves_in_either_turn_with_all_that_is_true_of_it():
    runner = with_soul("Runner", "Rock") | {"rested": True, "this_turn": {"power": 1000}}
    table = Table({"left": "Imp"}, {"left": runner}).play("end main phase", "move Runner from left to center")
    assert table.rival.facts("center") == runner | {"soul": ["1 Rock"]}
    assert list(table.rival.field) == ["center"]


@pytest.mark.parametrize(
    ("area", "victim", "life"), [("center", "Imp", 8), ("left", "Imp", 10), ("center", "Wall", 10)]
)
def test_bf35_penetrate_needs_a_destroyed_center(area, victim, life):
    table = attacked({area: victim}, {"left": "Lancer"}, target=area).play("pass")
    assert table.me.life == life


def test_bf35_in_a_link_attack_only_cards_with_penetrate_count_as_one_hit():
    table = attacking({"left": "Lancer", "right": "Imp", "item": "Pike"}, {"center": "Wall", "shield": 3})
    assert table.play("link attack with left, right and item").rival.life == 10 - (2 + 2 - 3)


@pytest.mark.parametrize(
    ("keywords", "attacks"),
    [([], 1), (["Double Attack"], 2), (["Triple Attack"], 3), (["Double Attack", "Triple Attack"], 3)],
)
def test_bf36_the_best_of_double_and_triple_attack_applies_each_turn(keywords, attacks):
    table = attacking({"item": "Flail"}, cards=[item("Flail", critical=1, keywords=keywords)])
    table.play(*["attack with Flail (item)"] * attacks, "skip the charge", "skip the charge")
    assert table.play(*["attack with Flail (item)"] * attacks).state.turn == 8
    assert table.rival.life == 10 - 2 * attacks


def test_bf36_it_stands_after_a_link_attack_or_a_nullified_one():
    table = attacking({"left": "Twin", "right": "Imp"}, {"hand": ["Block"]}).play("link attack with left and right")
    assert table.after("pass").me.rested == table.after("cast Block").me.rested == {"right"}


def test_bf37_the_owner_must_destroy_an_attacking_monster_within_its_power():
    table = attacking({"left": "Imp", "center": "Pebble", "right": "Wall"}, {"center": "Hedgehog"})
    table.play("link attack with left, center and right")
    assert table.to_move == "rival"
    assert table.moves == {"counterattack Imp (opposing left)", "counterattack Pebble (opposing center)"}
    assert table.play("counterattack Imp (opposing left)").me.drop == ["Imp"]


@pytest.mark.parametrize(
    ("slot", "attacker", "reply", "drop"),
    [
        ("left", "Imp", "pass", ["Imp"]),
        ("left", "Imp", "cast Block", []),
        ("left", "Twin", "pass", []),
        ("item", "Sword", "pass", []),
    ],
)
def test_bf37_there_is_none_if_nullified_or_destroyed_or_against_an_item(slot, attacker, reply, drop):
    table = attacked({"center": "Hedgehog", "hand": ["Block"]}, {slot: attacker}, attackers=[slot], target="center")
    assert table.play(reply).rival.drop == drop


@pytest.mark.parametrize("removal", ["Doom", "Gust"])
def test_bf38_soulguard_may_drop_a_soul_to_keep_the_card(removal):
    table = Table({"hand": [removal]}, {"left": with_soul("Guard", "Imp", "Sword")}).play(f"cast {removal}")
    assert table.moves == {"Soulguard left with Imp", "Soulguard left with Sword", "decline Soulguard"}
    kept = table.after("Soulguard left with Imp").rival
    assert (kept.field, kept.soul("left"), kept.drop) == ({"left": "Guard"}, ["Sword"], ["Imp"])
    gone = table.after("decline Soulguard").rival
    assert (gone.field, "Guard" in gone.hand) == ({}, removal == "Gust")


def test_bf38_soulguard_needs_the_keyword_and_a_soul():
    for card in ("Guard", with_soul("Imp", "Rock")):
        assert Table({"hand": ["Doom"]}, {"left": card}).play("cast Doom").rival.field == {}


def test_bf38_a_saved_card_still_counts_as_destroyed_and_as_a_cost():
    phoenix = monster("Phoenix", keywords=["Soulguard"], abilities=[ability("destroyed", {"gain_life": 1})])
    offer = spell("Offer", {"damage": 3}, cost=[{"drop": {"pick": 1}}])
    table = Table({"hand": ["Doom", "Offer"], "left": with_soul("Phoenix", "2 Rock")}, cards=[phoenix, offer])
    table.play("cast Doom", "Soulguard left with Rock", "cast Offer", "Soulguard left with Rock")
    assert (table.lives, table.me.field) == ((11, 7), {"left": "Phoenix"})


@pytest.mark.parametrize("area", ["left", "right"])
def test_bf39_a_check_drops_a_card_with_its_soul_without_soulguard_or_destruction(area):
    phoenix = monster("Phoenix", 2, keywords=["Soulguard"], abilities=[ability("destroyed", {"gain_life": 1})])
    table = Table({"hand": ["Ogre"], "left": with_soul("Phoenix", "Rock")}, cards=[phoenix])
    me = table.play(f"call Ogre to {area}").me
    assert (me.field, me.drop, me.life) == ({area: "Ogre"}, ["Phoenix", "Rock"], 10)


def test_bf39_soulguard_cannot_stop_a_move_into_a_soul():
    table = Table({"hand": ["Bury"], "left": with_soul("Guard", "Rock"), "right": "Imp"}, cards=[BURY])
    me = table.play("cast Bury").me
    assert (me.soul("right"), me.drop) == (["Guard"], ["Bury", "Rock"])


def test_bf39_a_monster_called_on_top_takes_the_area_the_card_and_its_soul():
    table = Table({"hand": ["Rider"], "gauge": 1, "right": with_soul("Guard", "Imp") | {"rested": True}})
    assert table.offers("call") == {"call Rider to right"}
    me = table.play("call Rider to right").me
    assert (me.field, me.soul("right"), me.rested) == ({"right": "Rider"}, ["Guard", "Imp"], set())


@pytest.mark.parametrize(
    "moves",
    [
        ["cast Doom", "destroy Leech (left)"],
        ["cast Gust", "put Leech (left) into hand"],
        ["call Ogre to left"],
        ["call Ogre to center", "drop Leech (left) for size"],
        ["call Rider to left"],
        ["cast Bury"],
    ],
)
def test_bf40_lifelink_hurts_however_the_card_leaves(moves):
    mine = {"hand": ["Doom", "Gust", "Ogre", "Rider", "Bury"], "gauge": 1, "left": "Leech", "right": "Pebble"}
    assert Table(mine, cards=[BURY]).play(*moves).lives == (9, 10)


def test_bf40_lifelink_lose_loses_unless_soulguard_saves_the_card():
    heart = monster("Heart", keywords=["Lifelink Lose", "Soulguard"])
    table = Table({"hand": ["Doom"]}, {"left": with_soul("Heart", "Rock")}, [heart]).play("cast Doom")
    assert table.after("Soulguard left with Rock").result is None
    assert table.after("decline Soulguard").result == "me"


def test_bf41_a_set_spell_stays_and_takes_no_area_or_size():
    table = Table({"hand": ["Banner"], "left": "Giant", "item": "Sword"}).play("cast Banner", "end attack phase")
    assert (table.me.set, table.me.field, table.me.drop) == (["Banner"], {"left": "Giant", "item": "Sword"}, [])


@pytest.mark.parametrize(
    ("limit", "left"),
    [({}, {"left", "right"}), ({"limit": "once a turn"}, {"right"}), ({"limit": "once a turn by name"}, set())],
)
def test_bf42_an_act_is_unlimited_or_limited_by_copy_or_by_name(limit, left):
    monk = monster("Monk", abilities=[ability("act", {"gain_life": 1}, **limit)])
    table = Table({"left": resting("Monk"), "right": "Monk", "hand": ["Imp"]}, cards=[monk])
    assert table.play("use the Act of Monk (left)").offers("use") == {f"use the Act of Monk ({area})" for area in left}
    table.play("end main phase", "end attack phase", "skip the charge", "skip the charge")
    assert len(table.offers("use")) == 2


def test_bf42_a_limit_by_name_does_not_bind_the_opponent():
    monk = monster("Monk", abilities=[ability("act", {"gain_life": 1}, limit="once a turn by name", counter=True)])
    table = Table({"left": "Monk"}, {"left": "Monk"}, [monk])
    assert table.play("use the Act of Monk (left)", "use the Act of Monk (left)").lives == (11, 11)


def test_bf42_a_rested_card_cannot_pay_by_resting():
    drum = item("Drum", abilities=[ability("act", {"damage": 1}, cost=[{"rest": "self"}])])
    assert Table({"item": "Drum"}, cards=[drum]).offers("use")
    assert not Table({"item": resting("Drum")}, cards=[drum]).offers("use")


@pytest.mark.parametrize(
    ("change", "message"), [({"keywords": ["Ambush"]}, "unknown keyword"), ({"type": "impact monster"}, "type")]
)
def test_bf43_other_keywords_and_types_are_refused(change, message):
    with pytest.raises(DeckfishError, match=message):
        Table({"hand": ["Hero"]}, cards=[monster("Hero") | change])

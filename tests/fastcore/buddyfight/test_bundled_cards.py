"""Each bundled card with an ability does what its printed text says."""

import pytest

from deckfish.cards.catalogue import Catalogue
from deckfish.files.document import read_document
from deckfish.registry import rules_of
from tests.fastcore.buddyfight.table import Table, attacked, attacking, resting, with_soul

TESTED = set()
STORM, DISPERSAL, JACKKNIFE = 'Jackknife "Thunder Storm"', 'Jackknife "Dispersal"', "Jackknife Dragon"


def covers(*names):
    """Run the test for each of these cards."""
    TESTED.update(names)
    return pytest.mark.parametrize("card", names)


def castable(card, me=None, rival=None, **keys):
    return f"cast {card}" in Table({"hand": [card], **(me or {})}, rival, **keys).moves


def test_every_bundled_card_with_an_ability_has_a_test():
    rules = rules_of("buddyfight")
    files = [read_document(path).fields()["cards"] for path in (rules.data / "cards").glob("*.yaml")]
    cards = [Catalogue(rules).find(node.plain()["name"]).definition for file in files for node in file.items()]
    text = {"cost", "if", "do", "abilities", "keywords", "on_top_of", "allows"}
    assert {card["name"] for card in cards if text & set(card)} == TESTED


@covers("Dragon World", "Danger World", "Magic World")
def test_a_flag_allows_its_world_and_generic_cards(card):
    natives = {"Dragon": "Jamadhar Dragon", "Danger": "Armorknight Ogre", "Magic": "Event Producer Aym"}
    table = Table({"flag": card, "hand": ["Imp", *natives.values()]})
    allowed = ("Imp", natives[card.split()[0]])
    assert {move for move in table.moves if move.endswith("left")} == {f"call {name} to left" for name in allowed}


@covers("Gigant Sword Dragon", "Armorknight Black Drake")
def test_a_size_3_monster_costs_3_gauge(card):
    assert not Table({"hand": [card], "gauge": 2}).offers("call")
    assert Table({"hand": [card], "gauge": 3}).play(f"call {card} to left").me.gauge == []


@covers("Rising Flare Dragon")
def test_rising_flare_destroys_an_opposing_monster_of_size_2_or_less(card):
    mine = {"hand": [card], "gauge": 2, "right": "Imp"}
    table = Table(mine, {"left": "Ogre", "right": "Imp"}).play(f"call {card} to left")
    assert (table.moves, table.me.gauge) == ({"destroy Ogre (opposing left)", "destroy Imp (opposing right)"}, [])
    assert table.play("destroy Ogre (opposing left)").rival.drop == ["Ogre"]
    assert Table(mine, {"left": "Giant"}).play(f"call {card} to left").rival.drop == []


@covers("Dragonic Grimoire")
def test_grimoire_trades_the_hand_for_three_cards(card):
    assert not castable(card, {"life": 6})
    me = Table({"life": 5, "hand": [card, "Imp", "Sword"]}).play(f"cast {card}").me
    assert (me.hand, me.drop) == (["Rock"] * 3, [card, "Imp", "Sword"])
    table = Table({"life": 5, "hand": [card], "unseen": {card: 9}}).play(f"cast {card}")
    assert (table.me.hand, table.state.turn) == ([card] * 3, 6)


@covers("Dragon Breath", "Dragon Flame")
def test_breath_and_flame_destroy_a_monster_by_its_present_power(card):
    limit, gauge, is_counter = (4000, 0, True) if card == "Dragon Breath" else (5000, 1, False)
    fits, too_strong = ({"card": "Imp", "this_turn": {"power": limit - 3000 + more}} for more in (0, 1))
    table = Table({"hand": [card], "gauge": 1, "left": "Wall"}, {"left": fits, "right": too_strong})
    assert table.play(f"cast {card}").moves == {"destroy Wall (left)", "destroy Imp (opposing left)"}
    assert (table.play("destroy Imp (opposing left)").rival.drop, len(table.me.gauge)) == (["Imp"], gauge)
    assert castable(card, {"gauge": 1, "left": "Imp"}, active="rival") == is_counter


@covers("Dragoenergy")
def test_dragoenergy_strengthens_an_armordragon_in_battle_and_stacks(card):
    dragon = "Thousand Rapier Dragon"  # 5000/2/1000
    assert not castable(card, {"left": dragon})
    assert not attacked({"hand": [card], "left": dragon, "right": "Imp"}, {"left": "Imp"}, target="right").offers(
        "cast"
    )
    table = attacked({"hand": [f"2 {card}"], "left": dragon}, {"left": "Ogre"}, target="left").play(f"cast {card}")
    assert table.after("cast no more copies").me.field == {}
    table.play(f"cast {card}")
    assert (table.me.facts("left"), table.rival.drop) == ({"card": dragon}, ["Ogre"])
    table = attacking({"hand": [card], "left": dragon}, {"center": "Giant"})
    assert table.play(f"attack with {dragon} (left)", f"cast {card}").rival.drop == ["Giant"]


@covers("Green Dragon Shield", "Battle Aura Circle")
def test_shield_and_circle_nullify_an_attack_past_an_empty_center(card):
    me = attacked({"hand": [card], "left": "Imp"}, {"left": "Ogre"}, target="left").play(f"cast {card}").me
    assert (me.life, me.field) == (11 if card == "Green Dragon Shield" else 10, {"left": "Imp"})
    assert not attacked({"hand": [card], "center": "Imp"}, {"left": "Ogre"}, target="center").offers("cast")
    assert not castable(card, active="rival")
    assert not castable(card, {"left": "Imp"}, phase="attack", battle={"attackers": ["left"], "target": "fighter"})


@covers("Dragonblade, Dragobrave")
def test_dragobrave_costs_a_card_and_a_gauge(card):
    assert not Table({"hand": [card], "gauge": 1}).offers("equip")
    assert not Table({"hand": [card, "Rock"]}).offers("equip")
    me = Table({"hand": [f"2 {card}"], "gauge": ["Imp"]}).play(f"equip {card}").me
    assert (me.field, me.drop) == ({"item": card}, [card, "Imp"])


@covers("Gargantua Punisher!!")
def test_gargantua_punisher_cannot_be_nullified_or_reduced(card):
    for mine, theirs in (({"gauge": 3}, {}), ({}, {"life": 5}), ({"center": "Imp"}, {}), ({}, {"center": "Imp"})):
        assert not castable(card, {"gauge": 4} | mine, {"life": 4} | theirs, phase="final")
    table = Table({"hand": [card], "gauge": 4}, {"life": 4, "hand": ["Veto"], "shield": 2}, phase="final")
    assert table.play(f"cast {card}", "cast Veto").result == "me"


@covers("My Buddy!")
def test_my_buddy_calls_the_buddy_at_the_buddy_s_cost(card):
    assert not Table({"hand": [card], "buddy": "Giant", "gauge": 1}).offers("buddy")
    me = Table({"hand": [card], "buddy": "Giant", "gauge": 2}).play(f"buddy call Giant to left using {card}").me
    assert (me.field, me.life, me.gauge, me.zones["buddy"]) == ({"left": "Giant"}, 11, [], resting(card))


@covers("Armorknight Cerberus")
def test_cerberus_takes_a_small_armorknight_as_soul_and_spends_it(card):
    table = Table({"center": card, "left": "Armorknight Ogre", "right": "Pebble"}, {"left": "Giant"})
    assert table.offers("use") == {f"use Act 1 of {card} (center)"}
    table.play(f"use Act 1 of {card} (center)")
    assert (table.me.soul("center"), table.offers("use")) == (["Armorknight Ogre"], {f"use Act 2 of {card} (center)"})
    table.play(f"use Act 2 of {card} (center)")
    assert (table.me.drop, table.rival.drop) == (["Armorknight Ogre"], ["Giant"])
    assert attacked({"left": with_soul(card, "Imp")}, {"left": "Giant"}, target="left").play("pass").offers("Soulguard")


@covers("Crimson Slash")
def test_crimson_slash_destroys_size_1_or_2(card):
    assert not castable(card, {"gauge": 1, "center": "Imp"})
    assert not castable(card, {"gauge": 1}, {"left": "Giant", "right": "Pebble"})
    table = Table({"hand": [card], "gauge": 1, "left": "Imp"}, {"left": "Ogre"}).play(f"cast {card}")
    assert table.moves == {"destroy Imp (left)", "destroy Ogre (opposing left)"}
    assert (table.play("destroy Ogre (opposing left)").rival.field, table.me.gauge) == ({}, [])


@covers("Survival Chance", "Nice one!")
def test_a_draw_spell_draws_two_once_a_turn(card):
    assert castable(card, {"life": 6, "gauge": 1}) == (card == "Nice one!")
    table = Table({"life": 5, "hand": [f"2 {card}", "Imp"], "gauge": 2}).play(f"cast {card}")
    assert (table.me.hand.count("Rock"), len(table.me.gauge), table.offers("cast")) == (2, 1, set())


@covers("Invigorating Breath")
def test_invigorating_breath_gives_1_less_for_each_copy_in_the_drop(card):
    weapon = {"item": "Boulder Piercing Spear"}
    assert not castable(card, {"item": "Sword"}, weapon)
    assert not castable(card, weapon | {"center": "Imp"})
    table = Table(weapon | {"hand": [f"2 {card}"]}, {"drop": [card]})
    assert [table.play(f"cast {card}").me.life for _ in range(2)] == [14, 17]


@covers("Hysteric Spear")
def test_hysteric_spear_costs_2_and_penetrates(card):
    table = Table({"hand": [card], "gauge": 2}, {"center": "Ogre"}).play(f"equip {card}", f"attack with {card} (item)")
    assert (table.me.gauge, table.rival.life) == ([], 8)


@covers("Drill Bunker!!")
def test_drill_bunker_attacks_with_a_standing_weapon(card):
    spear = "Boulder Piercing Spear"  # 3000/2
    assert not castable(card, {"gauge": 2, "item": spear, "center": "Imp"}, phase="final")
    assert not castable(card, {"gauge": 2, "item": "Sword"}, {"item": spear}, phase="final")
    for weapon, life in ((spear, 6), (resting(spear), 10)):
        table = Table({"hand": [card], "gauge": 2, "item": weapon}, {"center": "Wall"}, phase="final")
        assert (table.play(f"cast {card}").rival.life, table.me.gauge) == (life, [])


@covers(STORM, DISPERSAL)
def test_an_evolved_jackknife_goes_on_top_of_a_jackknife_and_has_soulguard(card):
    assert not Table({"hand": [card], "gauge": 1, "left": "Imp"}, {"left": JACKKNIFE}).offers("call")
    table = Table({"hand": [card, "Doom"], "gauge": 1, "left": JACKKNIFE}).play(f"call {card} to left")
    assert (table.me.soul("left"), table.me.gauge) == ([JACKKNIFE], [])
    assert f"Soulguard left with {JACKKNIFE}" in table.play("cast Doom").moves


@covers(STORM)
def test_thunder_storm_pays_2_life_to_destroy_from_a_side(card):
    assert not Table({"center": card}, {"left": "Giant"}).offers("use")
    table = Table({"right": card}, {"left": "Giant"}).play(f"use the Act of {card} (right)")
    assert (table.me.life, table.rival.drop) == (8, ["Giant"])


@covers(DISPERSAL)
def test_dispersal_penetrates_from_a_side(card):
    for area, life in (("left", 7), ("center", 10), ("right", 7)):
        assert attacking({area: card}, {"center": "Wall"}).play(f"attack with {card} ({area})").rival.life == life


@covers(JACKKNIFE)
def test_jackknife_dragon_calls_a_jackknife_from_the_deck_on_top_of_itself(card):
    unseen = {STORM: 1, "Jackknife Braveheart": 1, "Imp": 5}
    table = Table({"hand": [card], "gauge": ["3 Rock"], "unseen": unseen})
    table.play(f"call {card} to left", f"use the Act of {card} (left)")
    assert table.moves == {f"choose {STORM} (deck) to call", "choose no more"}
    me = table.play(f"choose {STORM} (deck) to call").me
    assert (me.field, me.soul("left"), me.gauge, me.deck) == ({"left": STORM}, [card], [], 6)


@covers("Slashknife Dragon")
def test_slashknife_may_pay_to_attack_the_fighter_past_the_center(card):
    table = Table({"left": card, "right": "Imp", "gauge": 1}, {"center": "Wall"}).play(f"use the Act of {card} (left)")
    assert table.after(f"attack with {card} (left)", "target the fighter").rival.life == 9
    assert table.after("link attack with left and right").rival.field == {}


@covers("Jackknife Braveheart")
def test_braveheart_fetches_any_jackknife_card(card):
    table = Table({"hand": [card], "gauge": ["2 Rock"], "unseen": {STORM: 1, card: 1, "Imp": 5}}).play(f"cast {card}")
    assert table.offers("put") == {f"put {name} (deck) into hand" for name in (STORM, card)}
    assert (table.play(f"put {STORM} (deck) into hand").me.hand, table.me.gauge) == ([STORM], [])


@covers("Dragonic Charge", "Key of Solomon, First Volume")
def test_a_gauge_spell_is_a_counter_that_adds_two(card):
    me = attacked({"hand": [card]}, {"left": "Twin"}).play(f"cast {card}").me
    assert (me.gauge, me.deck) == (["unknown"] * 2, 18)


@covers("Dragonic Punisher")
def test_dragonic_punisher_needs_a_large_armordragon(card):
    ready = {"gauge": 4, "life": 3, "center": "Jamadhar Dragon"}
    for change in ({"gauge": 3}, {"life": 1}, {"center": "Ogre"}, {"center": "Grave Horn Dragon"}):
        assert not castable(card, ready | change, {"life": 4}, phase="final")
    assert not castable(card, ready, {"life": 5}, phase="final")
    assert Table(ready | {"hand": [card]}, {"life": 4}, phase="final").play(f"cast {card}").lives == (1, 0)
    assert Table(ready | {"hand": [card], "life": 2}, {"life": 4}, phase="final").play(f"cast {card}").result == "draw"


@covers("Champion Wrestler Asmodai")
def test_champion_wrestler_destroys_a_card_for_each_discard_and_attacks_twice(card):
    theirs = {"left": "Imp", "item": "Sword", "set": ["Banner"]}
    table = Table({"hand": [card, "3 Rock"], "gauge": 2}, theirs).play(f"call {card} to left")
    assert table.after("choose no more").rival.drop == []
    table.play("discard Rock", "discard Rock", "choose no more")
    table.play("destroy Banner (opposing set)", "destroy Imp (opposing left)", *[f"attack with {card} (left)"] * 2)
    assert (table.rival.drop, table.rival.life, table.me.hand, table.me.gauge) == (["Banner", "Imp"], 6, ["Rock"], [])


@covers("Dance! Asmodai")
def test_dance_asmodai_draws(card):
    me = Table({"hand": [card], "gauge": 1}).play(f"call {card} to left").me
    assert (me.hand, me.gauge) == (["Rock"], [])


@covers("Let's Play! Asmodai")
def test_let_s_play_asmodai_gains_1_with_an_asmodai_in_its_own_drop(card):
    table = Table({"hand": [f"2 {card}"]}, {"drop": [card]})
    assert [table.play(f"call {card} to left").me.life for _ in range(2)] == [10, 11]


@covers("Oops!")
def test_oops_returns_any_field_card(card):
    table = Table({"hand": [card], "gauge": 2, "left": "Imp"}, {"item": "Sword", "set": ["Banner"]}, active="rival")
    places = ("Imp (left)", "Sword (opposing item)", "Banner (opposing set)")
    assert table.play(f"cast {card}").moves == {f"put {place} into hand" for place in places}
    assert (table.play("put Banner (opposing set) into hand").rival.hand, table.me.gauge) == (["Banner"], [])


@covers("Speed Summon")
def test_speed_summon_calls_at_full_cost_in_the_opposing_turn(card):
    assert not castable(card, {"hand": [card, "Imp"]})
    assert not castable(card, {"hand": [card, "Giant"], "gauge": 1}, active="rival")
    table = attacked({"hand": [card, "Giant"], "gauge": 2, "buddy": "Giant"}, {"left": "Twin"}).play(f"cast {card}")
    me = table.play("buddy call Giant to center").me
    assert (me.facts("center")["this_turn"], me.gauge, me.life) == ({"power": 2000, "defense": 2000}, [], 9)


@covers("Solomon's Shield")
def test_solomon_s_shield_stops_only_a_lone_attacker(card):
    for attackers, field in ((["left"], {"center": "Imp"}), (["left", "right"], {})):
        table = attacked({"hand": [card], "center": "Imp"}, {"left": "Imp", "right": "Imp"}, (), attackers, "center")
        assert table.play(f"cast {card}").me.field == field
    assert not castable(card, active="rival")


@covers("Chillax!")
def test_chillax_stops_the_next_damage_of_this_turn(card):
    table = attacked({"hand": [card], "gauge": 1}, {"left": "Twin"}).play(f"cast {card}")
    assert (table.me.life, table.me.gauge, table.play("attack with Twin (left)").me.life) == (11, [], 9)
    table = Table({"hand": [card], "gauge": 1}, {"left": "Imp"}).play(f"cast {card}", "skip the charge")
    assert table.play("attack with Imp (left)").me.life == 9


@covers("I'm Wicked!")
def test_i_m_wicked_strengthens_a_72_pillars_center(card):
    assert not castable(card, {"gauge": 1, "set": [card]})
    assert Table({"hand": [card], "gauge": 1}, {"set": [card]}).play(f"cast {card}").me.set == [card]
    zepar = "Demon Realm Warrior, Zepar"  # 2000/2/3000
    for area, victim, drop in (("center", zepar, []), ("left", zepar, [zepar]), ("center", "Imp", ["Imp"])):
        assert attacked({area: victim, "set": [card]}, {"left": "Imp"}, target=area).play("pass").me.drop == drop
    table = attacking({"center": zepar, "set": [card]}, {"center": zepar})
    assert table.play(f"attack with {zepar} (center)").rival.drop == [zepar]


@covers("Gunrod, Bechstein")
def test_gunrod_rests_to_deal_1(card):
    table = Table({"hand": [card], "gauge": 1, "center": "Imp"}).play(f"equip {card}", f"use the Act of {card} (item)")
    assert (table.rival.life, table.me.rested, table.me.gauge, table.offers("use")) == (9, {"item"}, [], set())


@covers("Asmodai Eternal Rolling Back-drop!")
def test_back_drop_deals_1_and_1_for_each_asmodai_revealed(card):
    top = ["Imp", card, "Dance! Asmodai", "Imp", "Imp", "Dance! Asmodai"]
    table = Table({"hand": [card], "gauge": 3, "deck_top": top}, phase="final").play(f"cast {card}")
    table.play(*(f"put {name} (revealed) on the bottom of the deck" for name in ("Dance! Asmodai", "Imp", card)))
    assert (table.rival.life, table.me.gauge, table.me.deck_top) == (7, [], ["Dance! Asmodai"])
    assert table.me.deck_bottom == ["Dance! Asmodai", "Imp", card, "Imp", "Imp"]

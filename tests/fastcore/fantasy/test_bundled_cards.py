"""The starter set: its shape, and each card with an ability or a keyword."""

from collections import Counter

import pytest

import deckfish
from deckfish.cards.catalogue import Catalogue
from deckfish.cards.deck import bundled_decks
from deckfish.fantasy import RULES
from deckfish.fantasy.vocabulary import VOCABULARY
from tests.fastcore.fantasy.table import Table, creature, hiding

CATALOGUE = Catalogue(RULES, with_user_cards=False)
BUNDLED = [CATALOGUE.find(name) for name in CATALOGUE.names()]
TARGET_OGRE = "target Ogre (opposing)"
C, I = "Dust", "Junk"  # noqa: E741

# For each spell and force: the moves after it, and what then differs from an ordinary end of the turn.
USES = {
    "Flung Torch": ([TARGET_OGRE], {"rival units": []}),
    "Hot Coals": ([], {"rival life": 47}),
    "Flame Lash": ([], {"rival life": 44}),
    "Pillar of Cinders": ([TARGET_OGRE], {"rival units": []}),
    "Undertow": ([TARGET_OGRE], {"rival units": [{"card": "Ogre", "tapped": True}]}),
    "Read the Ripples": ([], {"drawn": [C, I, I]}),
    "Drowning Dream": ([TARGET_OGRE], {"rival units": [{"card": "Ogre", "tapped": True}], "drawn": [C, C]}),
    "Wild Surge": ([TARGET_OGRE], {"change": {"attack": 3, "defence": 2}}),
    "Creeping Rust": ([], {"rival items": [], "gained": 3}),
    "Rich Harvest": ([], {"gained": 5, "drawn": [C]}),
    "Rising Sap": ([TARGET_OGRE], {"change": {"attack": 5, "defence": 2, "keywords": ["Overrun"]}}),
    "Raised Shield": ([TARGET_OGRE], {"change": {"defence": 3}, "my life": 52}),
    "First Light": ([TARGET_OGRE], {"change": {"keywords": ["Very High Speed", "Return"]}}),
    "Mending Hymn": ([], {"my life": 56}),
    "Borrowed Wings": ([TARGET_OGRE], {"change": {"attack": 3, "keywords": ["Flying"]}}),
    "Wither": ([TARGET_OGRE], {"change": {"attack": -3, "defence": -2}}),
    "Cut Purse": ([], {"gained": 4, "rival gems": 5}),
    "Open the Barrow": ([], {"my units": ["Imp", "Sage"]}),
    "Grave Toll": ([], {"rival life": 42, "gained": 2, "rival gems": 7}),
    "Call to Arms": ([], {"drawn": [C, C]}),
}
EACH_TURN = {
    "Smouldering Idol": (50, 49, 0),
    "Leech Lantern": (50, 49, 0),
    "Pilgrim's Chalice": (51, 50, 0),
    "Miner's Pick": (50, 50, 1),
}


def summary(table, cost):
    me, rival = table.me, table.rival
    return {
        "my life": me.life,
        "my units": me.units,
        "gained": me.gems + cost - 9,
        "drawn": me.hand,
        "rival life": rival.life,
        "rival gems": rival.gems,
        "rival items": rival.items,
        "rival units": [{key: unit[key] for key in unit if key != "this_turn"} for unit in rival.facts],
        "change": rival.facts[0].get("this_turn") if rival.facts else None,
    }


@pytest.mark.parametrize("name", USES)
def test_a_spell_or_a_force(name):
    (moves, changes), card = USES[name], CATALOGUE.find(name)
    me = {"units": ["Sage"], "gems": 9, "deadstash": ["Imp"]}
    rival = {"units": ["Ogre"], "gems": 9, "items": ["Sword"]}
    keys = {"cards": [creature("Sage", type="wizard", level=3)], "step": "cast"}
    table = Table(me | {"hand": [name]}, rival, **keys)
    table.play(f"{'cast' if card.type == 'spell' else 'play'} {name}", *moves)
    assert summary(table, card.cost) == summary(Table(me, rival, **keys), 0) | changes
    assert name in table.me.deadstash


def test_hush():
    table = Table({"units": ["Mage"], "hand": ["Bolt"]}, {"hand": ["Hush"], "gems": 1}, step="cast")
    assert (table.play("cast Bolt", "play Hush").lives, table.rival.hand) == ((50, 50), [I])


@pytest.mark.parametrize("name", EACH_TURN)
def test_an_each_turn_item(name):
    table = Table({"items": [name]}, phase="draw").play("draw from I")
    assert (*table.lives, table.me.gems) == EACH_TURN[name]


def test_antler_totem():
    assert Table({"items": ["Antler Totem"], "units": ["Imp"]}, step="declare").play("attack with Imp").lives == (
        50,
        47,
    )


def test_veil_of_spray():
    table = Table({"hand": ["Smite"], "units": ["Mage"]}, {"units": ["Ogre"], "items": ["Veil of Spray"]}, step="cast")
    assert table.play("cast Smite", TARGET_OGRE).rival.units == ["Ogre"]


def test_every_card_with_an_ability_is_tested_above():
    tested = {*USES, *EACH_TURN, "Hush", "Antler Totem", "Veil of Spray"}
    assert {card.name for card in BUNDLED if card.abilities} == tested


def fight(attacker, blocker, *cards):
    table = Table({"units": [attacker]}, {"units": [blocker]}, cards=cards, step="declare")
    return table.play(f"attack with {attacker}", f"block {attacker} with {blocker}")


def shows(name, keyword):
    """Whether the card behaves in play as one with the keyword does."""
    word, _, tribe = keyword.strip(")").partition("(")
    if word in ("High Speed", "Very High Speed"):
        rival = creature("Foe", 20, 0, *["High Speed"] * (word != "High Speed"))
        return fight(name, "Foe", rival).me.units == [name]
    if word == "Flying":
        return fight("Foe", name, creature("Foe", 20, 20)).rival.units == [name]
    if word == "Reach":
        return Table({"units": ["Bird"]}, {"units": [name]}, step="declare").play("attack with Bird").offers("block")
    if word == "Hypnotize":
        return fight(name, "Foe", creature("Foe", 20, 20)).me.units == [name]
    if word == "Overrun":
        return fight(name, "Foe", creature("Foe", 0, 1)).rival.life == 51 - CATALOGUE.find(name).attack
    if word == "Banish":
        return fight("Mage", name).me.banished == ["Mage"]
    if word == "Return":
        return not Table({"units": [name]}, step="declare").play(f"attack with {name}").me.tapped
    if word == "Hide":
        side = hiding(name, paid=CATALOGUE.find(name).cost)
        return Table({}, side).rival.face_down == [name] and Table({"hand": [name], "gems": 9}).offers(
            f"summon {name} f"
        )
    table = Table({"units": [name, "Kin"]}, cards=[creature("Kin", 0, 0, "Return", tribe=tribe)])
    return bool(table.play(f"join {name} with Kin", f"attack with {name}").me.tapped) == (word == "Bonding")


@pytest.mark.parametrize(
    ("name", "keyword"), [(card.name, keyword) for card in BUNDLED for keyword in card.definition.get("keywords", [])]
)
def test_a_units_keyword(name, keyword):
    assert shows(name, keyword)


def test_the_set_has_twelve_cards_of_each_colour_and_ten_multicolour():
    shape = {"land": 1, "creature": 4, "wizard": 1, "structure": 1, "item": 1, "force": 2, "spell": 2}
    for colour in ("red", "blue", "green", "white", "black"):
        assert Counter(card.type for card in BUNDLED if card.colour == colour) == shape
    assert len(BUNDLED) == 70


def test_a_creatures_numbers_follow_from_its_cost():
    prices = {"High Speed": 2, "Flying": 3, "Hypnotize": 3, "Very High Speed": 3}
    for card in (card for card in BUNDLED if card.is_creature):
        keywords = sum(prices.get(keyword, 1) for keyword in card.definition.get("keywords", []))
        assert card.attack + card.defence + keywords + card.level == 2 * card.cost + 4, card.name


def test_the_five_decks_have_one_shape_and_use_every_card_and_effect():
    decks = bundled_decks(CATALOGUE)
    shape = {"land": 4, "creature": 7, "wizard": 3, "structure": 2, "gem": 7, "item": 3, "force": 4, "spell": 4}
    for deck in decks:
        assert Counter(card.type for card in deck.cards.elements()) == shape, deck.name
        assert {card.colour for card in deck.cards} == {*deck.name.split("-"), "multicolour"}
    assert len(decks) == len(deckfish.decks("fantasy")) == 5
    assert {card for deck in decks for card in deck.cards} == set(BUNDLED)
    assert {step.verb for card in BUNDLED for each in card.abilities for step in each.code} >= set(VOCABULARY.verbs)

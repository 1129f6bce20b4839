"""Each starter card that does more than stand and attack. My hero is on b2 and the rival's on e2, with H6."""

import pytest

import deckfish
from deckfish.cards.catalogue import Catalogue
from deckfish.registry import rules_of
from tests.fastcore.eca.table import Table, ally, at, cast, hero, walk

HEROES = {
    "Spark Runner": 1, "Blaze Lancer": 2, "Inferno Marshal": 3,
    "Static Courier": 1, "Cipher Broker": 2, "Void Regent": 3,
    "Rivet Cadet": 1, "Forge Warden": 2, "Citadel Engine": 3,
}  # fmt: skip
TESTED = set()


def covers(*names):
    TESTED.update(names)
    return pytest.mark.parametrize("name", names)


def led_by(name, cell="b2", **more):
    heroes = [name if grade == HEROES[name] else other for grade, other in enumerate(("One", "Two", "Three"), 1)]
    return {**at(cell, name, **more), "heroes": heroes}


def of_class(letter):
    return [hero("One", 1, **{"class": letter})]


def losses(table):
    """The rival's health and Gauge, and my Gauge."""
    return 6 - table.healths[1], 20 - table.gauges[1], 20 - table.gauges[0]


@covers("Spark Runner")
def test_spark_runner_pays_for_two_more_damage(name):
    assert losses(Table(led_by(name)).play([f"attack and use {name} (hero)"])) == (4, 0, 1)


@covers("Static Courier")
def test_static_courier_flips_for_one_more_damage(name):
    moves = [f"attack and use {name} (hero)"]
    assert [losses(Table(led_by(name)).play(moves, luck=[flip])) for flip in (0, 1)] == [(2, 0, 0), (3, 0, 0)]


@covers("Blaze Lancer", "Citadel Engine")
def test_a_hero_dashes_over_the_line_and_hits_another_row(name):
    table = Table(led_by(name, "b1")).play([f"use {name} (hero)", "dash to d1"])
    assert (losses(table), table.cells[0]) == ((2, 0, 0), "b1")
    beside = Table(led_by(name, "c1")).play([f"use {name} (hero)", "dash to e1"])
    assert losses(beside)[0] == (2 if name == "Citadel Engine" else 0)


@covers("Inferno Marshal")
def test_inferno_marshal_breaks_zones_and_hits_harder(name):
    table = walk("forward", led_by(name, "c2"))
    assert (table.cells[0], losses(table.play(["attack"]))) == ("d2", (4, 0, 0))


@covers("Cipher Broker", "Void Regent")
def test_a_hero_shoves(name):
    assert Table(led_by(name)).play([f"use {name} (hero)", "shove it to e1"], luck=[1]).cells[1] == "e1"
    lost = Table(led_by(name)).play([f"use {name} (hero)"], luck=[0])
    assert ("shove it to e1" in lost.moves) == (name == "Void Regent")


@covers("Rivet Cadet")
def test_rivet_cadet_pays_for_armor(name):
    table = Table(led_by(name), at("e2", weapon="Gun")).play([f"use {name} (hero)"], ["fire the weapon"])
    assert (table.healths[0], table.gauges[0]) == (4, 19)


@covers("Forge Warden")
def test_forge_warden_flips_for_a_step(name):
    assert Table(led_by(name)).play([f"use {name} (hero)", "step to b1"], luck=[1]).cells[0] == "b1"
    assert Table(led_by(name)).play([f"use {name} (hero)"], luck=[0]).turn == 2


@covers("Flare Sweep")
def test_flare_sweep(name):
    assert losses(cast(name, "dash to d1", me=at("b1"))) == (3, 0, 1)


@covers("Lance Thrust")
def test_lance_thrust(name):
    assert losses(cast(name, me=at("a2"), rival=at("f2") | {"face_up": {"d2": "Wall"}}, cards=of_class("B"))) == (
        3,
        1,
        0,
    )


@covers("Rail Shot")
def test_rail_shot(name):
    assert [losses(cast(name, cards=of_class(letter))) for letter in "GR"] == [(4, 1, 1), (3, 0, 1)]


@covers("Loaded Packet")
def test_loaded_packet(name):
    assert [losses(cast(name, luck=[face])) for face in range(6)] == [(2, 0, 0)] * 3 + [(4, 1, 0)] * 3


@covers("Afterburner", "Ghost Step", "Brace and Shift")
def test_a_step_with_something_more(name):
    table = cast(name, "step to b2", me=at("b1"))
    gains = table.me["hero"].get("boost"), table.hands[0], table.me["hero"].get("armor")
    expected = {"Afterburner": ({"damage": 1}, 0, None), "Ghost Step": (None, 1, None)}.get(name, (None, 0, 1))
    assert (table.cells[0], gains) == ("b2", expected)


@covers("Hook and Haul", "Forced Redirect", "Piston Ram")
def test_a_free_shove(name):
    table = cast(name, "shove it to f2")
    assert (table.cells, table.gauges) == (("b2", "f2"), (20, 20))


@covers("Field Promotion")
def test_field_promotion(name):
    table, last = cast(name, me=at("b2", health=1)), cast(name, me=at("b2", "Three", health=1))
    assert (table.healths[0], table.gauges[0], last.healths[0], last.gauges[0]) == (8, 18, 1, 20)


@covers("Wipe Sector", "Salvage Run")
def test_a_destroy_with_something_more(name):
    table = cast(name, me={"gauge": 10}, rival={"power_up": "Core"})
    assert (table.bins[1], table.gauges[0], table.hands[0]) == ({"Core": 1}, *((9, 1) if "Wipe" in name else (11, 0)))


@covers("Beachhead", "Thermal Sight")
def test_a_card_that_boosts_whoever_lands_on_it(name):
    table = walk("back", {"face_down": {"a2": name}}, at("d2")).play(["attack"])
    assert losses(table) == (3, 0, 0)
    assert losses(walk("back", {"face_down": {"a2": name}}).play(["attack"]))[0] == (3 if "Sight" in name else 0)


@covers("Bunker")
def test_bunker_shelters_either_side(name):
    assert Table({"face_up": {"b2": name}}).play([], ["attack"]).healths[0] == 5
    assert Table({"face_up": {"b2": name}} | at("a2"), at("b2")).play(["attack"]).healths[1] == 5


@covers("Overdrive Core")
def test_overdrive_core(name):
    assert losses(cast(name, f"attack and use {name} (power up)", me=at("a2"), until="allies")) == (3, 0, 1)


@covers("Botnet")
def test_botnet(name):
    assert losses(cast(name).play().play()) == (2, 0, 2)


@covers("Targeting Array")
def test_targeting_array(name):
    assert losses(cast(name, "attack", until="allies")) == (3, 0, 1)


@covers("Torch Sapper")
def test_torch_sapper(name):
    table = Table({"allies": [ally("a1", name)]}, {"power_up": "Core"}).play([f"use {name} (ally on a1)"])
    assert (table.bins[1], table.gauges[0]) == ({"Core": 1}, 19)


@covers("Welder Drone")
def test_welder_drone(name):
    table = Table({"allies": [ally("a1", name, health=1)]}).play([f"use {name} (ally on a1)"])
    assert table.me["allies"][0]["health"] == 2


@pytest.mark.parametrize(
    ("name", "health", "gauge", "stays", "next_round"),
    [
        ("Flash Mine", 2, 20, False, 2),
        ("Cinder Pit", 2, 19, True, 2),
        ("Coolant Cache", 8, 20, False, 8),
        ("Logic Worm", 5, 20, False, 4),
        ("Razor Static", 2, 20, True, 0),
        ("Zero Day", 1, 19, False, 1),
        ("Trapdoor", 3, 20, True, 3),
        ("Sinkhole", 2, 20, True, 2),
        ("Leech Patch", 7, 20, True, 9),
        ("Drop Wall", 2, 20, True, 2),
        ("Repair Bay", 6, 20, True, 6),
        ("Crusher Plate", 1, 19, False, 1),
        ("Tesla Snare", 2, 20, True, 2),
    ],
)
def test_a_trap_under_a_class_p_hero_with_five_health(name, health, gauge, stays, next_round):
    cards = [hero("One", 1, health=10, **{"class": "P"})]
    table = walk("up", at("b2", health=5) | {"face_down": {"b1": name}}, cards=cards)
    assert (table.healths[0], table.gauges[0], bool(table.me["face_up"])) == (health, gauge, stays)
    assert table.play(until="attack").healths[0] == next_round


def test_every_card_with_an_ability_is_covered_here():
    catalogue = Catalogue(rules_of("eca"))
    cards = [catalogue.find(name) for name in catalogue.names()]
    assert {card.name for card in cards if {"do", "abilities"} & card.definition.keys()} == TESTED
    assert (len(cards), len(deckfish.decks("eca"))) == (54, 3)

"""Every verb, fact, event and zone of Buddyfight's card language, on made-up cards."""

import pytest

from deckfish.buddyfight.vocabulary import VOCABULARY
from tests.fastcore.buddyfight.table import Table, ability, attacked, counter, monster, resting, spell, with_soul

MINE = {
    "hand": ["Test", "Wall"],
    "gauge": 3,
    "left": with_soul("Imp", "Sword"),
    "right": resting("Ogre"),
    "drop": ["Pebble"],
    "deck_top": ["Twin"],
}
THEIRS = {"life": 7, "hand": ["Rock"], "gauge": 1, "left": "Lancer"}
LEFT, OPPOSING = {"side": "me", "zone": "left"}, {"side": "opponent"}

# An effect cast from the table above, a question about the outcome, and its answer.
VERBS = [
    ({"pay_gauge": 2}, lambda t: (len(t.me.gauge), len(t.me.drop)), (1, 4)),
    ({"pay_gauge": 2, "player": "opponent"}, lambda t: (t.rival.gauge, t.rival.drop), ([], ["Rock"])),
    ({"pay_life": 3}, lambda t: t.lives, (7, 7)),
    ({"gain_gauge": 2}, lambda t: t.me.gauge, ["Twin", *["unknown"] * 4]),
    ({"gain_life": 3, "player": "opponent"}, lambda t: t.lives, (10, 10)),
    ({"gain_life": -3}, lambda t: t.lives, (10, 7)),
    ({"damage": 3}, lambda t: t.lives, (10, 4)),
    ([{"reduce_damage": 2, "player": "opponent"}, {"damage": 3}, {"damage": 3}], lambda t: t.rival.life, 3),
    ({"draw": 2}, lambda t: t.me.hand, ["Rock", "Twin", "Wall"]),
    ({"mill": 2}, lambda t: t.me.drop, ["Pebble", "Rock", "Test", "Twin"]),
    (
        [{"reveal": 2}, {"to_hand": {"zone": "revealed", "name": "Twin"}}],
        lambda t: (t.me.hand[0], t.me.deck),
        ("Twin", 17),
    ),
    ({"lose": "opponent"}, lambda t: t.result, "me"),
    ([{"choose": LEFT | {"as": "it"}}, {"damage": {"total": "critical", "of": "it"}}], lambda t: t.rival.life, 5),
    ({"destroy": LEFT}, lambda t: t.me.drop, ["Imp", "Pebble", "Sword", "Test"]),
    ({"discard": OPPOSING}, lambda t: (t.rival.hand, t.rival.drop), ([], ["Rock"])),
    ({"drop": OPPOSING}, lambda t: t.rival.drop, ["Lancer"]),
    ({"to_hand": {"zone": "drop"}}, lambda t: t.me.hand, ["Pebble", "Wall"]),
    ({"to_soul": {"zone": "drop"}, "of": LEFT}, lambda t: t.me.soul("left"), ["Pebble", "Sword"]),
    ({"to_deck": LEFT}, lambda t: (t.me.deck, t.me.deck_top, t.me.zones["unseen"]["Imp"]), (19, [], 1)),
    ({"to_deck_top": LEFT}, lambda t: t.me.deck_top, ["Imp", "Twin"]),
    ({"to_deck_bottom": OPPOSING}, lambda t: t.rival.deck_bottom, ["Lancer"]),
    ({"modify": LEFT, "critical": 1}, lambda t: t.me.facts("left")["this_turn"], {"critical": 1}),
    ({"stand": {"side": "me"}}, lambda t: t.me.rested, set()),
    ({"rest": OPPOSING}, lambda t: t.rival.rested, {"left"}),
    ({"call": {"zone": "drop"}, "on_top_of": LEFT}, lambda t: t.me.soul("left"), ["Imp", "Sword"]),
    ({"attack_with": {"type": "monster"}}, lambda t: t.play("target the fighter").rival.life, 5),
    ([{"take_damage": 3}], lambda t: t.lives, (7, 7)),
    ({"set_life": 2, "player": "opponent"}, lambda t: t.lives, (10, 2)),
    ({"deck_to_soul": 2, "of": LEFT}, lambda t: t.me.soul("left"), ["Rock", "Sword", "Twin"]),
    ({"to_gauge": OPPOSING}, lambda t: (t.rival.field, t.rival.gauge), ({}, ["Lancer", "unknown"])),
    ({"equip": {"zone": "soul"}}, lambda t: (t.me.field["item"], t.me.soul("left")), ("Sword", [])),
    ({"to_center": OPPOSING}, lambda t: t.rival.field, {"center": "Lancer"}),
]
# These need more of a game, and are tested with their rules.
STAGED_VERBS = {"nullify", "nullify_attack", "redirect", "redirect_to_fighter", "transform", "keep", "toss"}
STAGED_VERBS |= {"extra_turn", "forbid_calls", "lessen_damage", "assure", "look"}


def verbs_in(effects):
    return [next(iter(effect)) for effect in (effects if isinstance(effects, list) else [effects])]


@pytest.mark.parametrize(("effects", "question", "answer"), VERBS, ids=[verbs_in(row[0])[0] for row in VERBS])
def test_verb(effects, question, answer):
    table = Table(MINE, THEIRS, [spell("Test") | {"do": effects if isinstance(effects, list) else [effects]}])
    assert question(table.play("cast Test")) == answer


def test_every_verb_is_tested():
    assert {verbs_in(effects)[0] for effects, _, _ in VERBS} | STAGED_VERBS == set(VOCABULARY.verbs)


def read_by_counter(amount, **battle):
    """An amount, as my Counter finds it while the rival link attacks."""
    mine = {"life": 20, "hand": ["Test", "Rock", "Imp"], "gauge": 3, "right": with_soul("Wall", "2 Rock")}
    theirs = {"life": 7, "hand": 1, "gauge": 4, "left": "Twin", "center": "Imp", "item": "Sword", "set": ["Banner"]}
    probe = counter("Test", {"gain_life": amount}, **{"if": {"any": ["in_attack", "i_was_damaged"]}})
    battle = {"attackers": ["left", "center"], "target": "right"} | battle
    keys = {"phase": "attack", "active": "rival", "battle": battle, "options": {"edition": 2018}}
    table = Table(mine | {"drop": ["5 Rock"], "shield": 99, "buddy": "Ogre"}, theirs, [probe], **keys)
    return table.play("cast Test").me.life - 20


AFTER_HIT = {"stage": "hit", "damaged": ["me"]}
FACTS = [
    ("my_life", {}, 20),
    ("opponent_life", {}, 7),
    ("my_gauge", {}, 3),
    ("opponent_gauge", {}, 4),
    ("my_hand_size", {}, 2),
    ("opponent_hand_size", {}, 1),
    ("my_deck_size", {}, 17),
    ("opponent_deck_size", {}, 15),
    ("my_turn", {}, 0),
    ("opponent_turn", {}, 1),
    ("my_center_empty", {}, 1),
    ("opponent_center_empty", {}, 0),
    ("my_recent_damage", {}, 0),
    ("opponent_recent_damage", {}, 0),
    ("won_toss", {}, 0),
    ("main_phase", {}, 0),
    ("attack_phase", {}, 1),
    ("final_phase", {}, 0),
    ("main_timing", {}, 0),
    ("in_attack", {}, 1),
    ("in_attack", AFTER_HIT, 0),
    ("link_attack", {}, 1),
    ("link_attack", {"attackers": ["left"]}, 0),
    ("fighter_attacked", {}, 0),
    ("fighter_attacked", {"target": "fighter"}, 1),
    ("i_was_damaged", {}, 0),
    ("i_was_damaged", AFTER_HIT, 1),
    ("opponent_was_damaged", AFTER_HIT, 0),
    ("opponent_was_damaged", AFTER_HIT | {"damaged": ["me", "rival"]}, 1),
    ("my_monster_destroyed", AFTER_HIT | {"monster_destroyed": ["me"]}, 1),
    ("my_monster_destroyed", AFTER_HIT | {"monster_destroyed": ["rival"]}, 0),
    ("opponent_monster_destroyed", AFTER_HIT | {"monster_destroyed": ["rival"]}, 1),
]


@pytest.mark.parametrize(("fact", "battle", "value"), FACTS)
def test_fact(fact, battle, value):
    assert read_by_counter(fact, **battle) == value


def test_every_fact_is_tested():
    assert {fact for fact, _, _ in FACTS} == set(VOCABULARY.facts)


ZONES = {"field": 5, "left": 1, "center": 1, "right": 1, "item": 1, "set": 1, "battle": 3, "attacking": 2}
ZONES |= {"attacked": 1, "soul": 2, "own_soul": 0, "hand": 2, "drop": 5, "revealed": 0, "in_use": 1}
ZONES |= {"host": 0, "buddy": 1}
SELECTORS = [
    *(({"zone": zone}, count) for zone, count in ZONES.items()),
    ({"type": "item"}, 1),
    ({"world": "Generic"}, 5),
    ({"attribute": "Weapon"}, 0),
    ({"size": 1}, 3),
    ({"original_size": 1}, 3),
    ({"flag": "Danger World"}, 0),
    ({"names": ">= 0"}, 5),
    ({"in_left": True, "type": "monster"}, 1),
    ({"in_center": True}, 1),
    ({"in_right": False}, 4),
    ({"title": "Double Attack"}, 1),
    ({"wearable": True}, 0),
    ({"just_entered": False, "just_destroyed": False, "just_dealt_damage": False}, 5),
    ({"power": 3000}, 2),
    ({"critical": 1}, 1),
    ({"defense": ">= 3000"}, 2),
    ({"souls": 2}, 1),
    ({"standing": False}, 2),
    ({"keyword": "Double Attack"}, 1),
]


@pytest.mark.parametrize(("selector", "count"), SELECTORS, ids=str)
def test_selector(selector, count):
    assert read_by_counter({"count": selector}) == count


def test_every_zone_and_property_is_tested():
    assert {*ZONES, "deck"} == set(VOCABULARY.zones)  # a deck can only be searched: see BF-21
    keys = {*VOCABULARY.words, *VOCABULARY.numbers, *VOCABULARY.stats, *VOCABULARY.states, "zone", "keyword"}
    assert {key for selector, _ in SELECTORS for key in selector} == keys


# One turn: I call a Spy, it destroys their Spy, and my Imp hits the fighter. Each step has the events
# that it brings, for my Spy and for theirs.
TURN = [
    ("begin start phase", {"turn_starts"}, set()),
    ("skip the charge", {"main_starts"}, set()),
    ("call Spy to left", {"enters", "leaves"}, set()),
    ("end main phase", {"attack_phase_starts"}, set()),
    ("attack with Imp (right)", set(), set()),
    ("target the fighter", {"battle_ends"}, {"damaged"}),
    ("attack with Spy (left)", set(), set()),
    ("target Spy (opposing left)", {"attacks", "destroys", "battle_ends"}, {"attacked", "destroyed", "leaves"}),
    ("attack with Spy (left)", {"attacks", "deals_damage", "battle_ends"}, set()),
    ("end turn", {"turn_ends"}, set()),
]


COMMON_EVENTS = sorted({event for _, mine, theirs in TURN for event in mine | theirs})


@pytest.mark.parametrize("event", COMMON_EVENTS)
def test_event(event):
    spy = monster("Spy", keywords=["Double Attack"], abilities=[ability(event, {"gain_gauge": 1})])
    mine = {"left": "Spy", "right": "Imp", "hand": ["Spy", "Imp", "Meteor"]}
    table = Table(mine, {"left": "Spy"}, [spy], phase="start")
    counts = [0, 0]
    for move, *events in TURN:
        counts = [count + (event in brought) for count, brought in zip(counts, events, strict=True)]
        assert [len(table.play(move).me.gauge), len(table.rival.gauge)] == counts, move
    assert any(counts)


# An event, what else the Spy's ability says, the moves, and how often it is heard. The Spy is on my left.
ATTACK = ["end main phase", "attack with Spy (left)"]
RARE_EVENTS = [
    ("discarded", {"from": "hand"}, {"discard": {"name": "Spy"}}, [], 1),
    ("discarded", {"from": "hand"}, {"drop": {"name": "Spy"}}, [], 0),
    ("dropped", {}, {"drop": {"name": "Spy"}}, [], 1),
    ("dropped", {}, {"destroy": {"name": "Spy"}}, [], 1),
    ("dropped", {}, {"to_hand": {"name": "Spy"}}, [], 0),
    ("returned", {}, {"to_hand": {"name": "Spy"}}, [], 1),
    ("returned", {}, {"to_deck": {"name": "Spy"}}, [], 0),
    ("enters_soul", {"from": "soul"}, {"to_soul": {"name": "Spy"}, "of": {"name": "Imp"}}, [], 1),
    ("transforms", {"of": {"side": "me"}}, {"transform": {"zone": "right"}}, [], 1),
    ("moves", {}, {"modify": {"name": "Spy"}, "grant": "Move"}, ["end main phase", "move Spy from left to center"], 1),
    ("cast", {"of": {"zone": "in_use", "side": "me"}}, {"draw": 0}, [], 1),
    ("cast", {"of": {"zone": "in_use", "side": "opponent"}}, {"draw": 0}, [], 0),
    ("deals_any_damage", {}, {"damage": 1}, ATTACK, 1),
    (
        "attack_nullified",
        {},
        {"draw": 1, "player": "opponent"},
        [ATTACK[0], "pass", "pass", ATTACK[1], "cast Block"],
        1,
    ),
    ("fought", {}, {"draw": 0}, ATTACK, 1),
    ("fought", {}, {"draw": 0}, ["end main phase", "attack with Imp (right)"], 0),
    ("attack_declared", {}, {"draw": 0}, ["end main phase", "link attack with left and right"], 1),
    ("gains_life", {}, {"gain_life": 2}, [], 1),
    ("gains_life", {}, {"gain_life": 2, "player": "opponent"}, [], 0),
    ("attack_phase_ends", {}, {"draw": 0}, ["end main phase", "end attack phase"], 1),
    ("final_starts", {}, {"draw": 0}, ["end main phase", "end attack phase"], 1),
    ("final_starts", {}, {"draw": 0}, ["end main phase"], 0),
    ("rested", {"by": "own effect"}, {"rest": {"name": "Spy"}}, [], 1),
    ("rested", {"by": "opposing effect"}, {"rest": {"name": "Spy"}}, [], 0),
    ("rested", {}, {"draw": 0}, ATTACK, 0),
    ("would_leave", {}, {"to_hand": {"name": "Spy"}}, [], 1),
    ("would_leave", {"by": "effect"}, {"to_hand": {"name": "Spy"}}, [], 0),
    ("life_runs_out", {}, {"take_damage": 9}, [], 0),
    ("enters", {"through": "effect"}, {"call": {"name": "Spy"}}, ["call Spy to center"], 1),
    ("enters", {"through": "effect"}, {"draw": 0}, ["call Spy to center"], 0),
    ("enters", {"coming_from": "hand"}, {"call": {"name": "Spy"}}, ["call Spy to center"], 1),
    ("enters", {"coming_from": "drop"}, {"call": {"name": "Spy"}}, ["call Spy to center"], 0),
]


@pytest.mark.parametrize(("event", "keys", "effect", "moves", "heard"), RARE_EVENTS)
def test_rare_event(event, keys, effect, moves, heard):
    spy = monster("Spy", abilities=[ability(event, {"gain_gauge": 1}, **keys)])
    mine = {"left": "Spy", "right": "Imp", "hand": ["Test", "Spy", "Bolt", "Meteor"]}
    table = Table(mine, {"deck_top": ["Block"]}, [spy, spell("Test", effect)])
    assert len(table.play("cast Test", *moves).me.gauge) == heard


def test_every_event_is_tested():
    assert {*COMMON_EVENTS, *(row[0] for row in RARE_EVENTS)} == {*VOCABULARY.card_events, *VOCABULARY.player_events}


def test_an_event_carries_its_card_and_its_amount():
    watcher = monster(
        "Watcher",
        abilities=[
            ability("attacks", {"modify": "subject", "critical": 1}, of=OPPOSING),
            ability("damaged", {"gain_gauge": "event_amount"}),
        ],
    )
    table = Table({"left": "Imp"}, {"left": "Watcher"}, [watcher], phase="attack")
    table.play("attack with Imp (left)", "target the fighter")
    assert (table.rival.life, len(table.rival.gauge)) == (7, 3)


def test_a_counterattack_destroys_a_monster_for_window_e():
    grief = counter("Grief", {"damage": 1}, **{"if": "opponent_monster_destroyed"})
    table = attacked({"center": "Hedgehog", "hand": ["Grief"]}, {"left": "Imp"}, [grief], target="center")
    assert table.play("pass", "cast Grief").rival.life == 9

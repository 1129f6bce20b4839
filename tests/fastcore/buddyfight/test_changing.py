"""Cards that change their place, type or size, and abilities that work off the field: BF-45 and BF-46."""

from collections import Counter

import pytest

from deckfish.buddyfight import building
from deckfish.buddyfight.card import BuddyfightCard
from deckfish.cards.deck import Deck
from deckfish.files.node import Node
from tests.fastcore.buddyfight.table import Table, ability, attacking, monster, spell, with_soul

WEARING = ability(
    "act", {"transform": "self"}, cost=[{"pay_gauge": 1}], **{"from": ["hand", "left", "center", "right"]}
)
HERO = monster("Hero", 2, keywords=["Transform"], abilities=[WEARING])
COMET = monster("Comet", keywords=["Impact Monster"])


def test_bf45_an_impact_monster_is_called_once_in_the_final_phase_and_attacks_there():
    assert not Table({"hand": ["Comet", "Bolt"]}, cards=[COMET]).offers("call")
    table = Table({"hand": ["2 Comet"], "right": "Imp"}, cards=[COMET], phase="final").play("call Comet to left")
    assert table.moves == {"attack with Comet (left)", "end turn"}
    assert table.play("attack with Comet (left)").rival.life == 8


def test_bf46_a_monster_becomes_the_item_with_its_soul_and_frees_its_size():
    mine = {"left": with_soul("Hero", "Pebble"), "item": "Sword", "gauge": 1, "hand": ["Ogre", "Doom"]}
    table = Table(mine, cards=[HERO]).play("Transform into Hero (left)")
    assert (table.me.field, table.me.soul("item"), "Sword" in table.me.drop) == ({"item": "Hero"}, ["Pebble"], True)
    assert not table.offers("cast Doom")  # it is no monster now
    assert table.play("call Ogre to left").me.field == {"left": "Ogre", "item": "Hero"}


def test_bf46_a_monster_destroyed_in_answer_is_not_worn():
    table = Table({"left": "Hero", "gauge": 1, "hand": ["Bolt"]}, {"hand": ["Zap"]}, [HERO])
    assert table.play("Transform into Hero (left)", "cast Zap").me.field == {}


@pytest.mark.parametrize(("gauge", "field"), [(1, {"item": "Hero"}), (0, {})])
def test_bf46_an_effect_transforms_from_the_drop_for_the_cards_own_cost(gauge, field):
    rise = spell("Rise", {"transform": {"pick": 1, "zone": "drop"}, "paying": True})
    table = Table({"hand": ["Rise", "Bolt"], "drop": ["Hero"], "gauge": gauge}, cards=[HERO, rise]).play("cast Rise")
    assert (table.me.field, table.me.gauge) == (field, [])


def test_bf20_a_free_call_obeys_the_cards_own_condition_and_limit():
    shy = monster("Shy", limit="once a turn by name", cost=[{"pay_gauge": 9}], **{"if": {"my_life": "<= 5"}})
    mine = {"hand": ["2 Shy", "2 Ambush", "Bolt"]}
    assert not Table(mine, cards=[shy]).offers("cast Ambush")
    table = Table(mine | {"life": 5}, cards=[shy]).play("cast Ambush", "call Shy to left")
    assert (table.me.field, table.offers("cast Ambush")) == ({"left": "Shy"}, set())


def test_a_paid_call_goes_on_top():
    grow = spell("Grow", {"call": {"pick": 1, "zone": "drop"}, "on_top_of": {"side": "me"}, "paying": True})
    table = Table({"hand": ["Grow", "Bolt"], "left": "Imp", "drop": ["Giant"], "gauge": 2}, cards=[grow]).play(
        "cast Grow"
    )
    assert (table.me.field, table.me.soul("left"), table.me.gauge) == ({"left": "Giant"}, ["Imp"], [])


def test_a_cost_is_paid_into_the_soul_of_the_monster_that_it_calls():
    snail = monster("Snail", cost=[{"to_soul": {"pick": 1, "zone": "drop"}}])
    table = Table({"hand": ["Snail", "Bolt"], "drop": ["Imp"]}, {"hand": ["Veto"]}, [snail]).play("call Snail to left")
    assert table.after("pass").me.soul("left") == ["Imp"]
    assert table.after("cast Veto").me.drop == ["Imp", "Snail"]


def test_a_shrunken_monster_makes_room_only_while_the_ability_lasts():
    shrinking = ability("always", {"modify": "self", "shrink": 2}, **{"while": {"my_life": ">= 10"}})
    cards = [monster("Mist", 2, abilities=[shrinking]), spell("Cut", {"pay_life": 1})]
    table = Table({"left": "Mist", "hand": ["Ogre", "Cut", "Bolt"]}, cards=cards).play("call Ogre to right")
    assert table.me.field == {"left": "Mist", "right": "Ogre"}
    assert table.play("cast Cut").me.field == {"right": "Ogre"}


def test_an_ability_works_from_a_soul_on_its_host_alone():
    spark = monster(
        "Spark", abilities=[ability("always", {"modify": {"zone": "host"}, "critical": 1}, **{"from": "soul"})]
    )
    table = attacking({"left": with_soul("Imp", "Spark"), "right": "Spark"}, cards=[spark])
    assert table.after("attack with Imp (left)").rival.life == 7
    assert table.after("attack with Spark (right)").rival.life == 8


def test_souls_are_selected_by_their_holder():
    strip = spell("Strip", {"drop": {"zone": "soul", "side": "opponent", "soul_of": {"zone": "left"}}})
    theirs = {"left": with_soul("Imp", "Pebble"), "right": with_soul("Imp", "Wall")}
    assert Table({"hand": ["Strip", "Bolt"]}, theirs, [strip]).play("cast Strip").rival.drop == ["Pebble"]


def test_two_abilities_share_one_limit():
    first = ability("enters", {"gain_gauge": 1}, limit="once a turn")
    twice = monster("Echo", abilities=[first, ability("attacks", {"gain_gauge": 1}, limit="shared")])
    attack = ("end main phase", "attack with Echo (left)")
    mine = {"hand": ["Echo", "Bolt"], "right": "Imp"}
    assert len(Table(mine, cards=[twice]).play("call Echo to left", *attack).me.gauge) == 1
    assert len(Table(mine | {"left": "Echo"}, cards=[twice]).play(*attack).me.gauge) == 1


@pytest.mark.parametrize(("life", "left"), [(3, 2), (4, 0)])
def test_a_cost_can_depend_on_a_condition(life, left):
    plea = spell("Plea", {"damage": 1}, cost=[{"pay_gauge": {"product": [2, {"whether": {"my_life": "> 3"}}]}}])
    assert (
        len(Table({"life": life, "hand": ["Plea", "Bolt"], "gauge": 2}, cards=[plea]).play("cast Plea").me.gauge)
        == left
    )


def test_an_extra_turn_follows_this_one_and_no_other():
    table = Table({"hand": ["Again", "Bolt"]}, {"hand": ["Bolt"]}, [spell("Again", "extra_turn")])
    table.play("cast Again", "end main phase")
    assert (table.to_move, table.clock) == ("me", (6, "start"))
    assert table.play("skip the charge", "end main phase").to_move == "rival"


def test_a_toss_is_won_about_half_the_time():
    bet = spell("Bet", "toss", {"if": "won_toss", "then": [{"damage": 1}]})
    start = Table({"hand": ["Bet", "Bolt"]}, cards=[bet]).state.view(0)
    tables = [Table.__new__(Table) for _ in range(100)]
    for seed, table in enumerate(tables):
        table.state = start.sample(seed)
    assert 35 <= sum(table.play("cast Bet").rival.life == 9 for table in tables) <= 65


def faults_of(counts, flag_world):
    flag = BuddyfightCard(Node.wrap({"name": "Flag", "type": "flag", "world": flag_world}, "flag"))
    cards = Counter({BuddyfightCard(Node.wrap(keys, "card")): count for keys, count in counts})
    return [
        fault
        for fault in building.problems(Deck("deck", cards, {"flag": flag, "buddy": next(iter(cards))}))
        if "needs" not in fault
    ]


def test_a_cards_own_limits_bind_a_deck():
    lord = monster("Lord", world="Dragon World", keywords=["Omni Lord"])
    assert faults_of([(lord, 4)], "Dragon World") == faults_of([(lord, 1)], "Magic World") == []
    assert "Omni Lord" in faults_of([(lord, 2)], "Magic World")[0]
    twin = monster("Other Imp", shares_copies_with="Imp")
    assert faults_of([(twin, 2), (monster("Imp"), 2)], "Magic World") == []
    assert "in all" in faults_of([(twin, 2), (monster("Imp"), 3)], "Magic World")[0]

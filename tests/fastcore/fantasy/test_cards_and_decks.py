"""Cards and decks that the rules do not allow are refused, with the reason."""

import pytest
import yaml

import deckfish
from deckfish.fantasy import RULES
from tests.fastcore.fantasy.table import TARGET, Table, creature, force, item, spell, structure, typed
from tests.helpers import ROOT

RED_GREEN = (RULES.data / "decks" / "red-green.txt").read_text(encoding="utf-8")
BONUS = {"boost": {"side": "me"}, "attack": 1}


@pytest.mark.parametrize(
    ("card", "message"),
    [
        ({"name": "X"}, '"type" is missing'),
        ({"name": "X", "type": "creature", "attack": 1, "defence": 1}, '"cost" is missing'),
        (creature("X", defense=1), 'Did you mean "defence"'),
        (creature("X", 100), "from 0 to 99"),
        (creature("X", colour="mauve"), "unknown colour"),
        (creature("Face-down creature 2"), "cannot be named"),
        ({"name": "X", "type": "land", "cost": 0, "capacity": 5}, "from 1 to 4"),
        ({"name": "X", "type": "gem", "gems": 5, "cost": 1}, 'unknown key "cost"'),
        (creature("X", 1, 1, "Flyng"), 'Did you mean "Flying"'),
        (creature("X", 1, 1, "Hide", type="wizard", level=1), "a wizard cannot have Hide"),
        (structure("X", 1, 1, "Bonding(Beast)"), "only a creature can join"),
        (creature("X", 1, 1, "Bonding(Beast)", "Teamspirit(Beast)"), "by one of Teamspirit and Bonding"),
        (creature("X", 1, 1, "Teamspirit"), "names a tribe"),
        (force("X"), "one or two effects"),
        (force("X", {"heal": 1}, {"heal": 1}, {"heal": 1}), "one or two effects"),
        (force("X", {"tap": TARGET}, {"tap": TARGET}), "at most one target"),
        (force("X", {"tap": TARGET}, {"burn": 1}), "at most one target"),
        (force("X", "counter", {"steal": 1}), "at most one target"),
        (force("X", {"tap": {"target": 2}}), "the only choice"),
        (force("X", {"tap": {"pick": 1}}, {"heal": 1}), "the only choice"),
        (force("X", {"heal": 1}, {"tap": {"pick": 1}}), "the only choice"),
        (force("X", {"tap": TARGET | {"by": "opponent"}}), "the only choice"),
        (force("X", {"may": [{"heal": 1}]}), "the only choice"),
        (force("X", {"one_of": [[{"heal": 1}], [{"gain": 1}]]}), "the only choice"),
        (force("X", {"tap": {"side": "me", "as": "mine"}}), "can only name the target"),
        (force("X", {"heal": {"count": {"zone": "hand"}}}), "look at a hand"),
        (force("X", {"raise": TARGET | {"side": "opponent"}}), "only your own cards"),
        (force("X", {"grant": TARGET, "keywords": ["Hide"]}), 'unknown keyword "Hide"'),
        (force("X", {"draw": 1}), "stash: C"),
        (force("X", {"strike": TARGET}), "power: 5"),
        (force("X", {"boost": TARGET}), "attack: 2"),
        (force("X", {"burn": -1}), "from 0 to 99"),
        (spell("X", "counter"), "only a force can counter"),
        (item("X", "each turn", {"steal": 1}), "one `burn`, `heal` or `gain`"),
        (item("X", "each turn", {"burn": "my_life"}), "one `burn`, `heal` or `gain`"),
        (item("X", "always", BONUS | {"boost": {"side": "any"}}), "an item's bonus is"),
        (item("X", "act", {"burn": 1}), 'unknown event "act"'),
        (item("X", "always", BONUS) | {"abilities": []}, "an item has one ability"),
    ],
)
def test_a_card_is_refused(card, message):
    with pytest.raises(deckfish.DeckfishError, match=message):
        typed(cards=[card])


def new_game_with(text, tmp_path):
    (tmp_path / "deck.txt").write_text(text, encoding="utf-8")
    return deckfish.new_game("fantasy", [tmp_path / "deck.txt", "red-green"], seed=1)


def without(*names):
    return "\n".join(line for line in RED_GREEN.splitlines() if not line.endswith(names))


def test_wf2_a_deck_has_two_colours_and_any_multicolour_cards(tmp_path):
    assert new_game_with(RED_GREEN + "Clay Colossus", tmp_path).legal_moves
    with pytest.raises(deckfish.DeckfishError, match="has blue, green, red cards; a deck may use 2 colours"):
        new_game_with(RED_GREEN + "Marsh Wisp", tmp_path)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (RED_GREEN + "Gold Piece", r'deck.txt:\d+: 4 copies of "Gold Piece"'),
        (RED_GREEN + "3 Hired Blade\n2 Clay Colossus", "21 cards for the C stash; each needs 12 to 20"),
        (without("Witch", "Druid", "Hedge", "Palisade"), "11 cards for the C stash"),
        (RED_GREEN + "3 Call to Arms", "21 cards for the I stash"),
        (without("Pouch") + "\n2 Antler Totem\n2 Miner's Pick", "has 7 items"),
    ],
)
def test_wf4_the_sizes_of_a_deck(text, message, tmp_path):
    with pytest.raises(deckfish.DeckfishError, match=message):
        new_game_with(text, tmp_path)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (without(": Crossroads"), "marks no opening land"),
        (RED_GREEN.replace("gem: Gold Piece", "gem: Hot Coals"), "cannot be the opening gem"),
        (without("3 Gold Piece"), "must also be among the deck's cards"),
        (RED_GREEN + "Opening land: Deep Thicket", "a second opening land"),
    ],
)
def test_wf5_a_deck_marks_one_land_and_one_gem_card(text, message, tmp_path):
    with pytest.raises(deckfish.DeckfishError, match=message):
        new_game_with(text, tmp_path)


def test_the_manuals_cards_work():
    manual = (ROOT / "docs" / "fantasy.md").read_text(encoding="utf-8")
    cards = yaml.safe_load(manual.split("## Cards\n\n```yaml")[1].split("```")[0])
    me = {"units": ["Mage", "Reed Warden"], "items": ["War Drum"], "hand": ["Hail of Thorns"], "gems": 3}
    table = Table(me, {"units": ["Ogre"]}, cards=cards, step="cast")
    table.play("cast Hail of Thorns", "target Ogre (opposing)", "hold back Mage", "attack with Reed Warden")
    assert (table.rival.deadstash, table.rival.life) == (["Ogre"], 44)

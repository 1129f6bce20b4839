"""Positions and decks as players type them, and those that cannot be."""

import random
import re

import pytest

import deckfish
from deckfish import DeckfishError
from deckfish.registry import rules_of
from tests.fastcore.buddyfight.table import (
    CARDS,
    Table,
    ability,
    attacked,
    attacking,
    counter,
    monster,
    spell,
    typed,
)
from tests.helpers import position_of

POSITION = """\
game: buddyfight
turn: 5
phase: main
to_move: me
players:
  me:
    decklist: td01-dragon
    life: 8
    hand: [Dragon Breath]
    left: Jamadhar Dragon
    gauge: 2
  rival:
    life: 7
    hand: 3
    center: Armorknight Ogre
"""
BATTLE = "phase: attack\nbattle: "


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Jamadhar", "Jamadar", ':10: unknown card "Jamadar Dragon". Did you mean "Jamadhar Dragon"'),
        ("left:", "lefft:", ':10: .*Did you mean "left"'),
        ("gauge: 2", "right: Extreme Sword Dragon", ":11: .*total size of 4"),
        ("gauge: 2", "item: Extreme Sword Dragon", ":11: .*takes type item"),
        ("gauge: 2", "set: [Dragoenergy]", ":11: .*not a Set spell"),
        ("gauge: 2", "drop: [4 Dragon Breath]", ":11: .*fifth"),
        ("gauge: 2", "drop: [Oops!]", ':11: .*no copy of "Oops!"'),
        ("gauge: 2", "drop: [Dragon World]", ":11: .*is a flag"),
        ("gauge: 2", "flag: Dragoenergy", ":11: .*not a flag"),
        ("gauge: 2", "gauge: 60", ":6: .*more cards than the deck holds"),
        ("gauge: 2", "deck: 49", ":11: .*0 to 48 cards"),
        ("gauge: 2", "deck: 0", ":8: .*already lost"),
        ("gauge: 2", "unseen: {Dragoenergy: 3}", ":11: .*not both"),
        ("gauge: 2", "used: [Dragoenergy]", ":11: .*no limit by name"),
        ("gauge: 2", "shown: [Dragoenergy]", ":11: .*has more of"),
        ("gauge: 2", "in_use: [Dragoenergy]", ":11: only a saved position"),
        ("gauge: 2", "revealed: [Dragoenergy]", ":11: only a saved position"),
        ("left: Jamadhar Dragon", "left: {card: Jamadhar Dragon, attacks_next: true}", ":10: only a saved position"),
        ("left: Jamadhar Dragon", "left: {card: Jamadhar Dragon, this_battle: {power: 1}}", ":10: there is no battle"),
        ("life: 8", "life: 0", ":8: .*already lost"),
        ("life: 8", "life: 100", ":8: .*99"),
        ("[Dragon Breath]", "2", ":9: .*name each card"),
        ("td01-dragon", "td01-dragn", ':7: .*Did you mean "td01-dragon"'),
        ("turn: 5", "turn: 201", ":2: .*200"),
        ("phase: main", "phase: atack", ':3: .*Did you mean "attack"'),
        ("phase: main", "phase: main\nstep: declare", ":4: .*attack phase"),
        ("phase: main", "phase: main\noptions: {edition: 2016}", ":4: .*201[48]"),
        ("phase: main", "phase: main\nbattle: {attackers: left, target: center}", ":4: .*attack phase"),
        ("phase: main", BATTLE + "{attackers: [right], target: center}", ':4: me has nothing in "right"'),
        ("phase: main", BATTLE + "{attackers: [left], target: left}", ':4: rival has nothing in "left"'),
        ("phase: main", BATTLE + "{attackers: [], target: center}", ":4: .*attackers"),
    ],
)
def test_an_impossible_position_is_refused_at_its_line(old, new, message):
    with pytest.raises(DeckfishError, match="test.yaml" + message):
        position_of(POSITION.replace(old, new))


def test_a_link_attack_that_the_option_forbids_is_refused():
    keys = {"turn": 1, "options": {"first_turn_link": False}}
    with pytest.raises(DeckfishError, match="BF-28"):
        attacked({}, {"left": "Imp", "right": "Imp"}, attackers=["left", "right"], **keys)


def test_what_is_left_out_is_named_as_an_assumption():
    position = position_of(POSITION.replace("    life: 7\n", "").replace("turn: 5\n", ""))
    assumptions = "\n".join(deckfish.analyze(position, iterations=1, threads=1).assumptions)
    assert all(words in assumptions for words in ("rival plays td02-danger", "rival has 10 life", "first turn"))


def test_a_typed_keyword_works_though_no_card_of_the_match_has_it():
    table = attacking({"left": {"card": "Imp", "this_turn": {"keywords": ["Penetrate"]}}}, {"center": "Imp"})
    assert table.play("attack with Imp (left)").rival.life == 8


def test_a_typed_battle_goes_on_to_the_next_attack():
    table = attacked({"hand": ["Block"]}, {"left": "Imp", "right": "Wall"}).play("pass")
    assert (table.me.life, table.moves) == (8, {"attack with Wall (right)", "end attack phase"})


def test_a_typed_battle_in_the_final_phase_allows_no_more_attacks():
    keys = {"phase": "final", "active": "rival", "battle": {"attackers": ["item"], "target": "fighter"}}
    table = Table({"hand": ["Block"]}, {"item": "Sword", "left": "Imp", "hand": ["Meteor"]}, **keys).play("pass")
    assert (table.me.life, table.moves) == (8, {"cast Meteor", "end turn"})


def test_a_typed_position_remembers_what_is_spent():
    assert not Table({"hand": ["Nice one!"], "gauge": 1, "used": ["Nice one!"]}).offers("cast")
    assert not Table({"hand": ["Imp"], "buddy": {"card": "Imp", "rested": True}}).offers("buddy")
    assert not attacking({"left": "Imp"}, turn=1, attack_made=True).offers("attack")
    assert attacking({"left": {"card": "Twin", "stands": 1}}).play("attack with Twin (left)").state.turn == 6


def reloaded(position):
    return position_of(position._saved())


def test_a_game_that_ends_with_too_much_size_on_the_field_can_be_saved():
    reckless = monster("Reckless", 3, cost=[{"pay_life": 10}])
    table = Table({"hand": ["Reckless"], "left": "Imp", "right": "Imp"}, cards=[reckless])
    view = table.play("call Reckless to center").state.view(0)
    assert (table.result, reloaded(view)) == ("rival", view)


def test_an_unnamed_soul_survives_a_shuffle():
    recall = spell("Recall", {"to_deck": {"zone": "right"}})
    table = Table({"hand": ["Recall", "Imp"]}, {"left": {"card": "Guard", "soul": 1}, "right": "Imp"}, [recall])
    view = table.play("cast Recall").state.view(0)
    assert (table.rival.deck, table.rival.drop, reloaded(view)) == (20, [], view)


ODD_CARDS = [
    counter("Volley", {"destroy": {"target": 1}}, keywords=["Multi Cast"]),
    counter("Blink", {"to_hand": {"target": 1, "side": "me", "type": "monster", "as": "it"}}, {"call": "it"}),
    counter("Spite", {"discard": {"pick": 1, "side": "opponent", "by": "opponent"}}, **{"if": "i_was_damaged"}),
    counter("Recall", {"to_deck": {"pick": 2, "up_to": True, "zone": ["drop", "field", "soul"]}}),
    spell("Peek", {"reveal": 3}, {"to_deck_top": {"pick": 1, "zone": "revealed"}}, {"gain_gauge": 2}),
    spell("Rob", {"to_deck_bottom": {"pick": 1, "zone": "hand", "side": "opponent"}}, {"attack_with": {"pick": 2}}),
    spell("Idol", keywords=["Set"], abilities=[ability("act", {"draw": 1}, limit="once a turn", counter=True)]),
    monster(
        "Glutton", 2, keywords=["Soulguard"], abilities=[ability("enters", {"to_soul": {"pick": 2, "zone": "deck"}})]
    ),
    monster(
        "Ghoul", abilities=[ability("leaves", {"call": {"pick": 1, "zone": "drop"}, "paying": True}, optional=True)]
    ),
    monster(
        "Sage", abilities=[ability("attacks", {"one_of": [[{"mill": 1}], [{"stand": {"pick": 1, "other": True}}]]})]
    ),
]


@pytest.mark.sanitize
@pytest.mark.filterwarnings("ignore:the game is drawn")
@pytest.mark.parametrize("seed", range(2))
def test_games_with_odd_cards_pass_the_audit_and_save_at_every_step(seed):
    side = {"gauge": 3, "unseen": {card["name"]: 1 for card in CARDS} | {card["name"]: 3 for card in ODD_CARDS}}
    mine = side | {"hand": ["Volley", "Glutton", "Ghoul", "Imp"], "buddy": "Ghoul"}
    position = typed(mine, side | {"hand": 6}, ODD_CARDS, options={"edition": (2014, 2018)[seed % 2]})
    match, record, viewer, _ = position._snapshot
    match.referee.soak(200, seed, record, viewer)
    state, rng = position.sample(seed), random.Random(seed)
    for step in range(40):
        view = state.view(step % 2)
        again = reloaded(view)
        assert (again, again.legal_moves) == (view, view.legal_moves), f"step {step}"
        if state.is_over:
            break
        state.play(rng.choice(state.legal_moves))


DECK = (rules_of("buddyfight").data / "decks" / "td01-dragon.txt").read_text(encoding="utf-8")


def new_game_with(text, folder):
    (folder / "deck.txt").write_text(text, encoding="utf-8")
    return Table.new([folder / "deck.txt", "td02-danger"])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("4 Jamadhar", "5 Jamadhar", ':5: 5 copies of "Jamadhar Dragon"'),
        ("4 Jamadhar", "3 Jamadhar", ": has 49 cards"),
        ("4 Jamadhar", "4 Jamadar", ':5: unknown card "Jamadar Dragon". Did you mean "Jamadhar Dragon"'),
        ("Flag: Dragon World", "", ": names no flag"),
        ("Buddy: Gigant Sword Dragon", "", ": names no buddy"),
        ("Flag: Dragon World", "Flag: Dragon Flame", ':2: "Dragon Flame" cannot be the flag'),
        ("Buddy: Gigant Sword Dragon", "Buddy: Dragon Flame", ':3: "Dragon Flame" cannot be the buddy'),
        ("2 Gigant", "1 Magic World\n2 Gigant", ':4: "Magic World" is a flag'),
        ("2 Gigant", "2 My Buddy!\n2 Gigant", ':4: a deck may have only one "My Buddy!"'),
        ("2 Gigant", "1 My Buddy!\n4 Gigant", ':4: "My Buddy!" needs a deck with fewer than 4'),
        ("2 Gigant", "4 Oops!\n4 Chillax!\n4 Nice one!\n4 Gigant", ": has 64 cards"),
    ],
)
def test_bf2_an_illegal_deck_is_refused(old, new, message, tmp_path):
    with pytest.raises(DeckfishError, match=re.escape("deck.txt" + message)):
        new_game_with(DECK.replace(old, new), tmp_path)


def test_a_deck_may_list_its_flag_and_a_fifth_copy_as_the_buddy(tmp_path):
    text = DECK.replace("Flag:", "1").replace("Buddy: Gigant Sword Dragon", "").replace("4 Jamadhar", "5 Jamadhar")
    me = new_game_with(text, tmp_path).me
    assert (me.zones["flag"], me.zones["buddy"], me.deck) == ("Dragon World", "Jamadhar Dragon", 42)


def test_bounds_a_deck_of_63_plays(tmp_path):
    text = DECK.replace("2 Gigant", "4 Oops!\n4 Chillax!\n4 Nice one!\n3 Gigant")
    assert new_game_with(text, tmp_path).me.deck == 63 - 8

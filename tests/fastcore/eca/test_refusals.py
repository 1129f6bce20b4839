"""Impossible positions, illegal decks and faulty cards each get a message that names the cause."""

import pytest

import deckfish
from deckfish.registry import rules_of
from tests.fastcore.eca.table import act, ally, always, at, card, document, hero, instant, trap
from tests.helpers import position_of

STARTER = (rules_of("eca").data / "decks" / "ember-lancers.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("me", "rival", "keys", "message"),
    [
        (at("g4"), {}, {}, '"g4" is not a cell'),
        ({"hero": {"card": "One"}}, {}, {}, 'say where "One" stands'),
        (at("e2"), {}, {}, "two units on e2"),
        (at("b2", health=7), {}, {}, '"health" must be a whole number from 0 to 6'),
        (at("b2", health=0), {}, {}, "a downed hero"),
        (at("b2", health=0, weapon="Gun"), {}, {"phase": "move"}, "a downed hero"),
        (at("b2", weapon="Pit"), {}, {}, '"Pit" is no weapon card'),
        (at("b2", item="Venom"), {}, {}, '"Venom" is no equip card'),
        (at("b2", weapon={"card": "Gun", "bullets": 3}), {}, {}, "from 1 to 2"),
        (at("b2", weapon={"card": "Gun", "owner": "rival"}), {}, {}, "its owner's hero only"),
        (at("b2", armor=1), {}, {}, "Boost and Armor"),
        ({"gauge": 0}, {}, {}, "already lost"),
        ({"gauge": 21}, {}, {}, "from 0 to 20"),
        ({"hand": ["9 Zap"]}, {}, {}, "at most 8 cards"),
        ({"hand": ["7 Zap"], "committed": ["2 Zap"]}, {}, {}, "at most 8 cards"),
        ({"hand": 2}, {}, {}, "name each of me's cards"),
        ({"face_down": ["a1"]}, {}, {}, "name each of me's cards"),
        ({"hand": ["Two"]}, {}, {}, "Heroes are kept apart"),
        ({"heroes": ["One", "Two"]}, {}, {}, "one of each grade"),
        ({"allies": [ally("a1"), ally("a2"), ally("a3")]}, {}, {}, "at most two allies"),
        ({"allies": [ally("a1"), ally("a2", moved=True)]}, {}, {"phase": "move"}, "the one listed first"),
        ({"committed": ["3 Zap"]}, {}, {}, "at most 2 cards"),
        ({"committed": ["Zap"]}, {}, {"phase": "attack"}, "played before this step"),
        ({}, {"committed": ["Zap"]}, {}, "rival's choice is secret"),
        ({}, {"choice": "hold"}, {"phase": "attack"}, "rival's choice is secret"),
        ({"choice": "fire"}, {}, {"phase": "attack"}, "no weapon"),
        ({"choice": "attack", "using": "hero"}, {}, {"phase": "attack"}, "no Com ability"),
        ({"face_up": {"a1": "Zap"}}, {}, {}, "not horizontal"),
        ({"face_up": {"a1": "Pit"}}, {"face_down": {"a1": "Pit"}}, {}, "two cards on a1"),
        ({"face_up": {"d1": "Homebound"}}, {}, {}, "has no `price`"),
        ({"face_down": {"b2": "Pit"}}, {}, {}, "would be face up"),
        ({"face_up": {"a1": "Mine"}}, {}, {}, "does not stay face up"),
        ({"face_up": {"a1": {"card": "Pit", "used": True}}}, {}, {}, "no Warp card"),
        ({"face_up": {"a1": {"card": "Portal", "used": True}}}, {}, {}, "since the round began"),
        ({}, {"face_down": ["d1"]}, {}, "no unseen card left that this could be"),
        ({}, {"face_down": {"a1": {"paid": 2}}, "unseen": {"Pit": 5}}, {}, "no unseen card left"),
        ({}, {"face_down": {"d1": {"paid": 1}}, "unseen": {"Pit": 5}}, {}, "for a card in the opposing zone"),
        ({}, {"hand": 8, "bin": 3}, {}, "only 10 are left unseen"),
        ({"deck": 11}, {}, {}, "at most 10 cards"),
        ({"unseen": {"Filler": 42}}, {}, {}, "the limit is 41"),
        ({"revealed": {"up": 4}}, {}, {}, "from 0 to 3"),
        ({"revealed": ["up", "down"], "burned": 10}, {}, {}, "is rebuilt"),
        ({"decklist": "ember-lancers"}, {}, {}, "not both"),
        ({}, {}, {"turn": 31}, "from 1 to 30"),
        ({}, {}, {"active": "rival"}, "`priority`"),
        ({}, {}, {"step": "heroes"}, "belongs to `phase: move`"),
        ({}, {}, {"pending": [{"step": "attack", "player": "me"}]}, "does not fit"),
    ],
)
def test_an_impossible_position_is_refused(me, rival, keys, message):
    with pytest.raises(deckfish.DeckfishError) as refusal:
        position_of(document(me, rival, **keys))
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("2 Flash Mine", "2 Logic Worm", r"deck.txt:13: .Logic Worm. is of Null Syndicate.*ECA-1"),
        ("1 Spark Runner", "1 Rivet Cadet", "deck.txt:3: .Rivet Cadet. is of Bastion Works"),
        ("2 Flash Mine", "1 Flash Mine", "has 29 cards besides its heroes"),
        ("2 Flash Mine", "3 Flash Mine", "has 31 cards besides its heroes"),
        ("2 Beachhead\n2 Flash Mine", "4 Flash Mine", "4 copies of .Flash Mine.; a deck may have 3"),
        ("1 Blaze Lancer\n", "", "has no grade 2 hero"),
        ("1 Blaze Lancer", "2 Blaze Lancer", "there are 2 grade 2 heroes"),
    ],
)
def test_eca1_eca4_an_illegal_deck_is_refused(old, new, message, tmp_path):
    assert old in STARTER
    (tmp_path / "deck.txt").write_text(STARTER.replace(old, new), encoding="utf-8")
    with pytest.raises(deckfish.DeckfishError, match=message):
        deckfish.new_game("eca", [tmp_path / "deck.txt", "null-syndicate"])


def test_eca4_three_copies_are_legal(tmp_path):
    text = STARTER.replace("2 Beachhead", "1 Beachhead").replace("2 Flash Mine", "3 Flash Mine")
    (tmp_path / "deck.txt").write_text(text, encoding="utf-8")
    assert deckfish.new_game("eca", [tmp_path / "deck.txt"] * 2).legal_moves


@pytest.mark.parametrize(
    ("definition", "message"),
    [
        (instant("X", "step", secondary="Warp"), 'unknown key "secondary"'),  # ECA-25
        (instant("X", {"hit": 1}), "needs a `range`"),
        (instant("X", {"hit": 1, "pattern": "wide", "range": 2}), "ignore range"),
        (instant("X", {"hit": 1, "range": 1, "sd": 1}), "go together"),
        (instant("X", {"dash": 3}, {"hit": 1, "range": 1}), "from 1 to 2 cells"),
        (instant("X", {"dash": 1}, {"draw": 1}), "followed at once"),
        (instant("X", {"step": 2}), "one cell"),
        (instant("X", {"boost": 0, "sd": 1, "against": "B"}), "only a Com ability"),
        (instant("X", {"grant": "Zone Break"}), "`always` ability"),
        (instant("X", {"draw": {"count": {"zone": "hand"}}}), "looks through a hand"),
        (card("X", "instant", cost=[{"pay_gauge": -1}], do=["step"]), "from 0 to 39"),
        (card("X", "instant"), "an Instant needs"),
        (trap("X", secondary="Poison"), "write `Poison n`"),
        (trap("X", secondary="Block 2"), "takes no number"),
        (trap("X", secondary="Warpp"), 'Did you mean "Warp"'),
        (trap("X", secondary="Warp", keywords=["Once"]), "no secondary effect"),
        (trap("X", damage=1, heal=1), "not both"),
        (trap("X", keywords=["Uni"]), "needs an ability"),
        (card("X", "support", damage=1, range=1, secondary="Equip"), "only a Trap can have Equip"),
        (card("X", "weapon", damage=1, range=1, bullets=8), "from 1 to 7"),
        (card("X", "weapon", damage=1, range=1, bullets=1, price=1), "only a horizontal card"),
        (card("X", "weapon", damage=1, range=1, bullets=1, horizontal=True, cost=[{"pay_gauge": 1}]), "only cost"),
        (hero("X", 1, abilities=act("step") * 2), "at most one ability"),
        (hero("X", 1, abilities=act("promote")), "only an Instant"),
        (hero("X", 1, abilities=act("step", com=True)), "can only `boost`"),
        (hero("X", 1, abilities=act("step", limit="once a turn")), "no `limit`"),
        (hero("X", 1, abilities=always({"armor": "my_gauge"})), "fixed numbers"),
        (hero("X", 1, abilities=[{"when": "each_round", "do": [{"heal": 1}]}]), "only a Power Up"),
    ],
)
def test_eca25_eca34_eca37_a_card_that_the_rules_do_not_allow_is_refused(definition, message):
    with pytest.raises(deckfish.DeckfishError) as refusal:
        position_of(document() | {"cards": [definition]})
    assert message in str(refusal.value)

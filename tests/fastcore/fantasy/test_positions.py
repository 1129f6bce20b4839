"""Typed positions: what is filled in, and what is refused."""

import pytest

import deckfish
from tests.fastcore.fantasy.table import NO_STASH, Side, face_down, hiding, tapped, typed
from tests.helpers import position_of

ATTACKING = {"card": "Imp", "attacking": True}
BLOCKED = ATTACKING | {"blocked_by": "Wall"}
WALL, WIZARD = {"units": ["Wall"]}, {"units": ["Mage"]}


def rival_of(position):
    return Side(position._document["players"]["rival"])


@pytest.mark.parametrize(
    ("sides", "keys", "message"),
    [
        ([{"hand": ["1 unknown C"]}], {}, "name each card in me's hand"),
        ([{"hand": ["9 Imp"]}], {}, "holds 9 cards; the most is 8"),
        ([{"hand": ["3 Imp"]}], {"step": "discard"}, "a discard is made from 9"),
        ([{}, {"hand": {"C": 5}}], {}, "5 unknown C cards, but only 4 are left"),
        ([{"shown": ["Imp"]}], {}, '"shown" has more'),
        ([{"deadstash": 2}], {}, "is public. Name them"),
        ([{"deadstash": ["15 Imp"]}], {}, "21 C cards in all"),
        ([{"items": ["7 Sword"]}], {}, "7 items in all"),
        ([{"items": ["Imp"]}], {}, 'is of type creature, but "items" takes: item'),
        ([{"units": ["Coin"]}], {}, "is of type gem"),
        ([{"lands": ["6 Islet"]}], {}, "has 6 lands"),
        ([{"lands": ["Islet"], "units": ["2 Imp"]}], {}, "room for 1"),
        ([{"lands": ["Plain"], "units": ["Mage", {"card": "Squire", "joined": "Mage"}]}], {}, "2 wizards and 1 land"),
        ([{"units": [face_down("Imp")]}], {}, "does not have Hide"),
        ([{"units": ["unknown"]}], {}, "so name the creature"),
        ([{}, {"units": [face_down("Lurker")]}], {}, "only its owner knows"),
        ([{}, hiding("Lurker", paid=3)], {}, "too few unseen creatures with Hide"),
        ([{"units": [face_down("Lurker") | {"attacking": True}]}], {"step": "block"}, "has been turned face up"),
        ([{"units": [{"card": "Pegasus", "joined": "Squire"}]}], {}, "cannot join"),
        ([{"gems": 100}], {}, "from 0 to 99"),
        ([{"due": "X"}], {}, "unknown stash"),
        ([{"decklist": "red-green"}], {}, "not both"),
        ([{}, {"life": 0}], {}, "the game is over"),
        ([{"life": 0}, {}, {}], {}, "is out of the game"),
        ([], {"closing_round": 1}, "only once every stash is empty"),
        ([], {"step": "block", "phase": "summon"}, "part of the attack phase"),
        ([], {"step": "cast", "cashed": 1}, "no meaning in the step"),
        ([], {"step": "cast", "defender": "me"}, "a living opponent"),
        ([{}, {}, {}], {"step": "cast"}, '"defender" is missing'),
        ([], {"step": "summon", "defender": "rival"}, "has not been picked"),
        ([], {"step": "summon", "spells_cast": 1}, "after the defender is picked"),
        ([], {"step": "block"}, "nothing to block"),
        ([], {"step": "declare"}, "no unit is left"),
        ([{"units": ["Imp", "Wall"]}], {"step": "declare", "next": "Wall"}, "an untapped creature"),
        ([{"units": [ATTACKING]}], {"step": "summon"}, "no unit is attacking"),
        ([{}, {"units": [ATTACKING]}], {"step": "attack_window"}, "whose turn it is"),
        ([{"units": [ATTACKING | {"card": "Wall"}]}], {"step": "attack_window"}, "only the creatures"),
        ([{"units": [ATTACKING] * 8}], {"step": "attack_window"}, "at most 7"),
        ([{"units": [BLOCKED]}], {"step": "block_window"}, 'unknown unit of rival "Wall"'),
        ([{"units": [BLOCKED] * 2}, WALL], {"step": "block_window"}, "a unit blocks one attacker"),
        ([{"units": [BLOCKED]}, WALL], {"step": "attack_window"}, "no unit is blocked"),
        ([], {"step": "end_window", "passed": ["me"]}, "so they have not passed"),
        ([], {"step": "spell_window"}, "needs a waiting spell"),
        ([], {"step": "spell_window", "spell": "Zap"}, "is not a spell"),
        ([], {"step": "cast", "spell": "Bolt"}, "waits only in the step"),
        ([WIZARD], {"step": "spell_window", "spell": "Smite"}, '"target" is missing'),
        ([WIZARD, WIZARD], {"step": "spell_window", "spell": {"card": "Smite", "target": "Mage"}}, "Add `of"),
        ([{"in_use": ["Zap"]}], {}, "do not belong together"),
        ([], {"pending": [{"step": "discard", "player": "me"}]}, "do not belong together"),
    ],
)
def test_an_impossible_position_is_refused(sides, keys, message):
    with pytest.raises(deckfish.DeckfishError, match=message):
        typed(*sides, **keys)


@pytest.mark.parametrize(
    "hand", [["2 unknown C", "1 unknown I"], "2 C, 1 I", {"c": 2, "I": 1}, ["unknown C", "unknown c", "1x I"], 3]
)
def test_an_unknown_hand_in_several_spellings(hand):
    position = typed({}, {"hand": hand})
    assert rival_of(position).hand == ["unknown C", "unknown C", "unknown I"]
    assert any("2 C and 1 I" in line for line in position._assumptions) == (hand == 3)


def test_what_is_left_out_is_assumed_and_named():
    position = position_of("""
        game: fantasy
        turn: 4
        to_move: me
        players:
          rival: {lands: Crossroads, units: [Marsh Wisp, unknown]}
          me: {hand: [Spark Runner, Bramble Cub, Dawn Sentry], gems: 2, life: 40, lands: Crossroads}
    """)
    assert set(position._assumptions) == {
        "it is the summon phase; set `phase` if not",
        "rival plays blue-black; set `decklist` if not",
        "me plays green-white with 1 card changed to fit; set `decklist` if not",
        "rival has 50 life; set `life` if not",
        "rival has no gems; set `gems` if not",
        *(f"{name} is due to draw from I; set `due` if not" for name in ("me", "rival")),  # each has drawn twice
    }
    assert set(position.legal_moves) == {"summon Spark Runner", "summon Bramble Cub", "end summon phase"}


def test_a_phase_is_entered_up_to_the_first_real_choice():
    assert typed({"units": ["Imp"]}, phase="attack").legal_moves == ("attack with Imp", "hold back Imp")


def test_a_defender_is_asked_first_about_an_attacker_that_can_be_blocked():
    rival = {"units": [ATTACKING | {"card": "Bird"}, ATTACKING]}
    position = typed(WALL, rival, active="rival", phase="attack")
    assert position.legal_moves == ("block Imp with Wall", "let Imp through")
    assert "the step is block; set `step` if not" in position._assumptions


def test_like_units_are_numbered_in_the_order_listed():
    rival = {"units": [tapped("Imp"), "Ogre", "Imp"]}
    position = typed({"units": [{"card": "Ogre", "attacking": True, "blocked_by": "Imp 2"}]}, rival, phase="attack")
    assert rival_of(position).facts == [tapped("Imp"), {"card": "Imp"}, {"card": "Ogre"}]
    assert position.sample(0).view(0)._document["players"]["me"]["units"][0]["blocked_by"] == "Imp 2"


def test_a_typed_spell_can_be_answered():
    keys = {"active": "rival", "phase": "attack", "spell": {"card": "Smite", "target": "Ogre"}}
    position = typed({"units": ["Ogre"], "hand": ["Veto"]}, WIZARD, **keys)
    for move, left in (("pass", []), ("play Veto", ["Ogre"])):
        state = position.sample(0)
        state.play(move)
        assert Side(state.view(0)._document["players"]["me"]).units == left


def test_empty_stashes_bring_a_word_about_the_closing_rounds():
    assert any("closing_round" in line for line in typed(NO_STASH, NO_STASH)._assumptions)

"""BF-50: cards that an effect handles out of the opponent's sight."""

import random
from collections import Counter

import pytest

import deckfish
from deckfish.coaching.account import Narrator
from tests.fastcore.buddyfight.table import Table, ability, listed, monster, spell, typed
from tests.helpers import document_of, position_of

LOOKED, FROM_HAND = {"zone": "revealed"}, {"pick": 1, "zone": "hand", "side": "me"}
BURY = {"to_deck_bottom": LOOKED, "in_chosen_order": True}
STACK = {"to_deck_top": LOOKED, "in_chosen_order": True}
HIDING = ("to_gauge", "to_deck", "to_deck_top", "to_deck_bottom")
SPELLS = [
    *(spell(verb, {verb: FROM_HAND}) for verb in HIDING),
    spell("Peek", {"look": 3}, {"to_hand": LOOKED | {"pick": 1}}, BURY),
    spell("Plan", {"look": 2}, STACK),
    spell("Sift", {"look": 3}, {"to_gauge": LOOKED | {"pick": 2, "up_to": True, "type": "monster"}}),
    spell("Boast", {"look": 3}, {"choose": LOOKED | {"pick": 1, "as": "best"}}, {"to_hand": "best"}, {"drop": LOOKED}),
    spell("Offer", {"look": 2}, {"to_hand": LOOKED | {"pick": 1, "by": "opponent"}}, BURY),
    spell("Reset", {"to_deck": {"zone": "hand", "side": "me"}}, {"draw": 3}),
    spell("Tuck", {"to_deck_bottom": {"zone": "hand", "side": "me"}, "in_chosen_order": True}, {"draw": 3}),
    spell(
        "Swap", {"to_deck": FROM_HAND | {"as": "gone"}}, {"if": {"exists": "gone"}, "then": [{"may": [{"draw": 1}]}]}
    ),
    spell("Toll", {"may": [{"gain_life": 1}], "cost": [{"discard": {"pick": 1, "type": "monster"}}]}),
    spell("Spy", {"choose": {"zone": "hand", "side": "opponent"}}),
    spell("Grind", {"mill": 1}, {"gain_gauge": 1}),
]
POOL = dict.fromkeys(("Imp", "Ogre", "Wall", "Rock", "Sword", "Pebble"), 3)


def casting(name, *others, seed=0, **mine):
    return Table({"hand": [name, *others], "unseen": POOL} | mine, cards=SPELLS, seed=seed).play(f"cast {name}")


def rival_is_told(table, *moves):
    narrator, state = Narrator(table.state.copy(), 1), table.state
    for move in moves:
        state = state.copy()
        state.play(move)
        narrator.follow(state)
    return [line.text for line in narrator.take()]


@pytest.mark.parametrize("shown", [[], ["Imp"]])
@pytest.mark.parametrize("name", [*HIDING, "Swap"])
def test_the_opponent_does_not_learn_which_card_leaves_a_hand(name, shown):
    table = casting(name, "Imp", "Ogre", "Wall", shown=shown)
    assert len(table.moves) == 3
    assert len({str(document_of(table.after(move).state, 1)) for move in table.moves}) == 1
    assert len({str(document_of(table.after(move).state, 0)) for move in table.moves}) == 3
    (told,) = {tuple(rival_is_told(table, move)) for move in table.moves}
    assert not any(card in line for card in ("Ogre", "Wall") for line in told)


@pytest.mark.parametrize("name", ["Peek", "Plan", "Reset", "Tuck"])
def test_the_opponent_sees_the_same_whatever_is_looked_at_and_chosen(name):
    own, opposing = set(), set()
    for seed in range(6):
        table = casting(name, "Imp", "Wall", seed=seed)
        while "end main phase" not in table.moves:
            document = document_of(table.state, 1)
            assert "choices" not in document
            assert set(listed(document["players"]["me"].get("looked", []))) <= {"unknown"}
            table.play(random.Random(seed).choice(sorted(table.moves)))
        own.add(str(document_of(table.state, 0)))
        opposing.add(str(document_of(table.state, 1)))
    assert len(own) > 1
    assert len(opposing) == 1


def test_the_owner_alone_knows_what_is_drawn_from_a_secret_top_and_both_what_is_milled():
    table = casting("to_deck_top", "Giant", "Grind", "Wall").play("put Giant on top of the deck")
    assert document_of(table.state, 0)["players"]["me"]["deck_top"] == [{"card": "Giant", "secret": True}]
    assert table.side(0, viewer=1).deck_top == ["unknown"]
    assert "Giant" in table.after("cast Grind").side(0, viewer=1).drop
    table.play("end main phase", "skip the charge")
    assert "Giant" in table.me.hand
    assert set(table.side(0, viewer=1).hand) == {"unknown"}


def test_the_opponent_guesses_a_secret_card_among_all_that_are_unseen():
    table = casting("to_deck_top", "Imp", "Wall", unseen={"Ogre": 1}).play("put Imp on top of the deck")
    view = table.state.view(1)
    tops = Counter(document_of(view.sample(seed), 0)["players"]["me"]["deck_top"][0]["card"] for seed in range(90))
    assert set(tops) == {"Imp", "Ogre", "Wall"}
    assert all(15 <= count <= 45 for count in tops.values())


def test_a_looked_at_card_is_seen_once_it_is_chosen_dropped_or_offered():
    table = casting("Boast", "Wall", unseen={"Imp": 1, "Ogre": 1, "Sword": 1}, deck_bottom=["Rock"])
    seen = table.play("choose Ogre (revealed)").side(0, viewer=1)
    assert (seen.hand, sorted(seen.drop)) == (["Ogre", "unknown"], ["Boast", "Imp", "Sword"])
    table = casting("Offer", "Wall", unseen={"Imp": 1, "Ogre": 1}, deck_bottom=["Rock"])
    assert table.to_move == "rival"
    assert listed(table.side(0, viewer=1).zones["revealed"]) == ["Imp", "Ogre"]


def test_declining_looks_the_same_as_having_no_card_to_pay_or_to_pick():
    able = Table({"hand": ["Toll", "Imp"], "unseen": {"Sword": 1, "Rock": 5}}, cards=SPELLS)
    unable = Table({"hand": ["Toll", "Sword"], "unseen": {"Imp": 1, "Rock": 5}}, cards=SPELLS)
    assert rival_is_told(able, "cast Toll", "decline Toll's ability") == rival_is_told(unable, "cast Toll")
    table = casting("Sift", "Wall", unseen={"Imp": 9})
    assert not any("choose" in line for line in rival_is_told(table, "choose no more"))


def test_no_win_is_proven_that_rests_on_a_guess_at_a_secret_card():
    milled = {"exists": {"zone": "revealed", "name": "Imp"}}
    probe = spell("Probe", {"reveal": 1, "player": "opponent"}, {"if": milled, "then": [{"damage": 1}]})
    table = Table({"hand": ["Probe"]}, {"life": 1, "deck_top": ["Imp"], "unseen": {"Rock": 1}}, cards=[probe])
    known = table.state.view(0)
    document = document_of(table.state, 0)
    document["players"]["rival"] |= {"deck_top": ["1 unknown"], "unseen": {"Imp": 1, "Rock": 1}}

    def proofs(position):
        analyses = [deckfish.analyze(position, iterations=40, threads=1, seed=seed) for seed in range(4)]
        return {move.proven for analysis in analyses for move in analysis.moves if move.move == "cast Probe"}

    assert proofs(known) == {"win"}
    assert proofs(position_of(document)) == {None}


@pytest.mark.sanitize
@pytest.mark.parametrize("seed", range(2))
def test_views_of_secret_cards_survive_saving_and_sampling(seed):
    side = {"hand": ["Peek", "Plan", "Swap", "Spy"], "unseen": POOL | {card["name"]: 2 for card in SPELLS}}
    table, rng = Table(side, side, SPELLS, seed), random.Random(seed)
    for step in range(40):
        for seat in range(2):
            view = table.state.view(seat)
            assert view.sample(step).view(seat)._document == view._document
        assert position_of(document_of(table.state, step % 2)) == table.state.view(step % 2)
        table.play(rng.choice(sorted(table.offers("cast") or table.moves)))
        if table.state.is_over:
            break
    origin = typed(side, side, SPELLS).sample(seed)
    assert origin._match.referee.soak(30, seed, origin._record, 0)[0] == 0  # it audits every step


def test_a_card_cannot_be_both_a_target_and_hidden():
    stash = monster("Stash", abilities=[ability("act", {"to_gauge": {"target": 1, "zone": "hand", "side": "me"}})])
    with pytest.raises(deckfish.DeckfishError, match="a target is shown"):
        typed({"left": "Stash"}, cards=[stash])

"""WF-1 to WF-16: the set-up, gems, the draw and items."""

from collections import Counter

import pytest

import deckfish
from deckfish._native.referee import Deal, new_dealer
from tests.fastcore.fantasy.table import NO_STASH, Table, item, tapped, typed

DECKS = deckfish.decks("fantasy")
NEVER, ALWAYS = {"catch_chance": 0}, {"catch_chance": 1}


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_wf1_two_to_four_players_start_on_50_life(seats):
    assert Table.new(DECKS[:seats]).lives == (50,) * seats


@pytest.mark.parametrize("seats", [1, 5])
def test_wf1_other_numbers_of_players_are_refused(seats):
    with pytest.raises(deckfish.DeckfishError, match=f"takes 2 or 3 or 4 decks, not {seats}"):
        deckfish.new_game("fantasy", DECKS[:seats])


def test_wf3_the_opening_hand_is_two_from_c_and_three_from_i():
    assert Counter(Table.new(openers=False).side(0, viewer=1).hand) == {"unknown C": 2, "unknown I": 3}


def test_wf3_spent_and_destroyed_cards_go_to_their_owners_deadstash():
    table = Table({"hand": ["Zap"]}, {"units": ["Imp"]}).play("play Zap")
    assert (table.me.deadstash, table.rival.deadstash) == (["Zap"], ["Imp"])


def test_wf4_the_first_seat_is_random_and_play_goes_in_seat_order():
    assert {Table.new(DECKS[:4], seed).state.to_move for seed in range(30)} == {0, 1, 2, 3}
    table, order = Table({}, {}, {}, phase="draw", options=ALWAYS), []
    for _ in range(4):
        order.append(table.to_move)
        table.play(min(table.offers("cheat") or table.moves))
    assert order == ["me", "rival", "third", "me"]


def test_wf4_one_seed_deals_the_same_cards_whatever_the_others_play():
    assert Table.new(DECKS[:2], 5).me.hand == Table.new([DECKS[0], DECKS[3]], 5).me.hand
    assert len({tuple(Table.new(seed=seed).me.hand) for seed in range(8)}) > 4


def test_wf5_the_openers_are_two_of_the_five_cards_and_public():
    for seed in range(5):
        assert Table.new(seed=seed).side(0, viewer=1).hand == [
            *("Crossroads", "Gold Piece", "unknown C", "unknown I", "unknown I")
        ]


def test_wf5_without_openers_all_five_are_random():
    assert any("Crossroads" not in Table.new(seed=seed, openers=False).me.hand for seed in range(5))


def test_wf6_cashing_adds_the_gems_and_spends_the_card():
    table = Table({"hand": ["Coin"], "gems": 1}).play("cash Coin")
    assert (table.me.gems, table.me.deadstash) == (6, ["Coin"])


@pytest.mark.parametrize(("card", "gems"), [("Silver Piece", 5), ("Gem Pouch", 8), ("Gold Piece", 10)])
def test_wf7_silver_is_five_gems_and_gold_ten(card, gems):
    assert Table({"hand": [card]}).play(f"cash {card}").me.gems == gems


@pytest.mark.parametrize("seats", [2, 4])
def test_wf7_all_but_the_first_player_start_with_three_gems(seats):
    state = deckfish.new_game("fantasy", DECKS[:seats], seed=1)
    gems = [zones.get("gems", 0) for zones in state.view(0)._document["players"].values()]
    assert gems == [0 if seat == state.to_move else 3 for seat in range(seats)]


def test_wf7_a_cost_is_paid_in_full_and_the_rest_carries_over():
    assert not Table({"hand": ["Ogre"], "gems": 2}).offers("summon")
    table = Table({"hand": ["Ogre"], "gems": 4}).play("summon Ogre", "hold back Ogre", "draw from I")
    assert (table.state.turn, table.me.gems) == (3, 1)


def test_wf7_gems_and_life_stop_at_99():
    table = Table({"hand": ["Coin", "Balm"], "gems": 97, "life": 99}).play("cash Coin", "play Balm")
    assert (table.me.gems, table.me.life) == (99, 99)


def test_wf8_the_phases_are_draw_summon_attack():
    table, phases = Table({"hand": ["Imp"], "units": ["Imp"]}, phase="draw"), []
    for move in ("draw from I", "end summon phase", "hold back Imp"):
        phases.append(table.state.view(0)._document["phase"])
        table.play(move)
    assert (phases, table.clock) == (["draw", "summon", "attack"], (2, "draw"))


def test_wf9_the_due_stash_is_i_first_and_then_alternates():
    assert Table.new().moves == {"draw from I", "cheat and draw from C"}
    table = Table(phase="draw").play("draw from I", "draw from I")
    assert table.me.hand == ["Junk"]
    assert table.play("draw from C", "draw from C").me.hand == ["Dust", "Junk"]
    assert table.moves == {"draw from I", "cheat and draw from C"}


def test_wf10_an_uncaught_cheat_stands_and_the_due_stash_flips():
    me = Table(phase="draw", options=NEVER).play("cheat and draw from C").me
    assert (me.hand, me.due) == (["Dust"], "C")


def test_wf10_a_caught_cheat_ends_the_turn_with_no_draw_untap_item_or_window():
    side = {"units": [tapped("Imp")], "items": ["Brazier"], "hand": ["Balm"]}
    table = Table(side, phase="draw", options=ALWAYS).play("cheat and draw from C")
    assert (table.clock, table.lives) == ((2, "draw"), (50, 50))
    assert (table.me.hand, table.me.tapped, table.me.due) == (["Balm"], ["Imp"], "I")


def test_wf10_the_caught_player_may_not_cheat_for_one_turn():
    assert Table({"caught": True}, phase="draw").moves == {"draw from I"}
    assert Table({"caught": True}, phase="draw").play("draw from I", "draw from I").offers("cheat")


@pytest.mark.parametrize(("given", "caught"), [(None, 1 / 3), ("1/4", 0.25), (0.1, 0.1), ("75%", 0.75), (1 / 3, 1 / 3)])
def test_wf10_the_odds_of_being_caught(given, caught):
    match, record, *_ = typed(phase="draw", options={"catch_chance": given})._snapshot
    deal = Deal(new_dealer(0))
    match.referee.play(record, match.find_move(record, "cheat and draw from C")[1], deal)
    assert deal.odds[-2] / sum(deal.odds.values()) == pytest.approx(caught)  # -2 is the outcome "true"


@pytest.mark.parametrize("chance", [2, -0.5, "1/0", "often", "nan", "1e999999999", "150%"])
def test_a_catch_chance_that_is_no_chance_is_refused(chance):
    with pytest.raises(deckfish.DeckfishError, match="a chance from 0 to 1"):
        deckfish.new_game("fantasy", catch_chance=chance)


def test_wf11_an_empty_stash_leaves_no_cheat():
    assert Table({"unseen": {"Junk": 2}}, phase="draw").moves == {"draw from I"}
    table = Table({"unseen": {"Dust": 2}}, phase="draw", options=ALWAYS)
    assert table.moves == {"draw from C"}
    assert table.play("draw from C").me.hand == ["Dust"]


def test_wf11_with_both_stashes_empty_the_turn_goes_on_without_a_draw():
    table = Table(NO_STASH | {"units": [tapped("Imp")]}, phase="draw").play("skip the draw")
    assert (table.me.hand, table.moves) == ([], {"attack with Imp", "hold back Imp"})


def test_wf12_a_ninth_card_forces_a_discard():
    assert not Table({"hand": ["7 Dust"]}, phase="draw").play("draw from I").me.deadstash
    table = Table({"hand": ["8 Dust"]}, phase="draw").play("draw from I")
    assert table.moves == {"discard Dust", "discard Junk"}
    assert table.play("discard Dust").me.deadstash == ["Dust"]


def test_wf13_units_untap_and_items_work_after_the_draw_and_the_discard():
    side = {"hand": ["8 Dust"], "units": [tapped("Imp")], "items": ["2 Brazier"]}
    table = Table(side, {"units": [tapped("Imp")], "items": ["Brazier"]}, phase="draw").play("draw from I")
    assert (table.me.tapped, table.lives) == (["Imp"], (50, 50))
    table.play("discard Dust")
    assert (table.me.tapped, table.rival.tapped, table.lives) == ([], ["Imp"], (50, 48))


def test_wf14_at_most_three_gem_cards_are_cashed_in_a_turn():
    table = Table({"hand": ["4 Coin", "Imp"]}).play("cash Coin", "cash Coin", "cash Coin")
    assert table.moves == {"summon Imp", "end summon phase"}
    assert table.play("end summon phase", "draw from I", "draw from I").offers("cash")


def test_wf14_items_lands_creatures_and_structures_are_played_in_summon():
    table = Table({"hand": ["Sword", "Islet", "Imp", "Wall", "Bolt"], "units": ["Mage"]})
    assert table.moves == {"play Sword", "play Islet", "summon Imp", "summon Wall", "end summon phase"}


def test_wf15_an_item_needs_no_wizard_and_works_turn_after_turn():
    table = Table({"hand": ["Brazier"]}).play("play Brazier")
    assert table.lives == (50, 50)
    assert table.play("draw from I", "draw from I", "draw from C", "draw from C").lives == (50, 48)


@pytest.mark.parametrize(
    ("move", "is_early"),
    [
        *((move, True) for move in ("cash Coin", "play Balm", "play Brazier")),
        *((move, False) for move in ("play Islet", "summon Imp", "summon Lurker face down", "join Squire with Mage")),
    ],
)
def test_wf16_items_come_before_lands_units_and_joins(move, is_early):
    hand = ["Sword", "Coin", "Balm", "Brazier", "Islet", "Imp", "Lurker"]
    table = Table({"hand": hand, "gems": 2, "units": ["Squire", "Mage"]}).play(move)
    assert ("play Sword" in table.moves) == is_early


def test_wf16_a_bonus_goes_to_each_of_its_owners_units():
    table = Table({"units": ["2 Imp"], "items": ["2 Sword"]}, {"items": ["Sword"]}, step="declare")
    assert table.play("attack with Imp", "attack with Imp 2").lives == (50, 42)


def test_wf16_a_bonus_to_defence_helps_a_structure():
    mail = item("Mail", "always", {"boost": {"side": "me"}, "defence": 1})
    table = Table({"hand": ["Zap"]}, {"units": ["Wall"], "items": ["Mail"]}, cards=[mail]).play("play Zap")
    assert table.rival.units == ["Wall"]

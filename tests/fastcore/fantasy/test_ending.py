"""WF-39 to WF-41."""

from benchmarks.endings.fantasy import ended_by_limit
from tests.fastcore.fantasy.table import NO_STASH, Table, force

HOLDING = NO_STASH | {"hand": ["Imp"]}  # so is asked once in each of their turns


def test_wf39_bringing_the_opponent_to_zero_wins():
    table = Table({"units": ["Ogre"]}, {"life": 5}, step="declare").play("attack with Ogre")
    assert (table.state.is_over, table.state.scores, ended_by_limit(table.state)) == (True, (1, 0), False)


def test_wf39_with_all_cards_played_the_most_life_wins():
    table = Table(NO_STASH | {"life": 7}, NO_STASH | {"life": 8}).play("end summon phase")
    assert (table.state.turn, table.state.scores, ended_by_limit(table.state)) == (2, (0, 1), True)


def test_wf40_a_player_goes_out_with_all_their_cards_and_is_passed_over():
    rival = {"life": 2, "units": ["Ogre"], "items": ["Brazier"], "hand": ["Balm"]}
    table = Table({"hand": ["Spark", "Zap"]}, rival, {}).play("play Spark", "target player 2")
    assert (table.clock, table.to_move, table.lives) == ((2, "draw"), "third", (50, 0, 50))
    assert table.rival.units + table.rival.items + table.rival.hand == []


def test_wf40_the_last_one_left_wins():
    table = Table({"items": ["Brazier"]}, {"life": 1}, {"life": 1}, phase="draw").play("draw from I")
    assert table.state.scores == (1, 0, 0)


def test_wf40_if_the_active_player_goes_out_the_turn_ends_and_the_spell_is_lost():
    me = {"life": 2, "units": ["Mage"], "hand": ["Bolt"]}
    table = Table(me, {"hand": ["Spark", "Balm"]}, {}, step="cast", defender="rival")
    table.play("cast Bolt", "play Spark", "target player 1")
    assert (table.clock, table.to_move, table.lives) == ((2, "draw"), "rival", (0, 50, 50))


def test_wf40_a_force_finishes_although_the_active_player_has_gone_out():
    last = force("Last Word", {"burn": 2}, {"draw": 2, "stash": "C"})
    table = Table({"life": 2}, {"hand": ["Last Word", "7 Junk"]}, {}, cards=[last], step="cast", defender="rival")
    table.play("cast no more", "play Last Word", "target player 1")
    assert table.state.view(1).sample(0).view(1) == table.state.view(1)
    assert table.play("discard Junk").clock == (2, "draw")


def test_wf40_if_the_defender_goes_out_window_e_follows_and_the_spell_is_lost():
    me = {"units": ["Mage", "Imp"], "hand": ["Smite"]}
    table = Table(me, {"life": 2}, {"hand": ["Spark", "Balm"]}, step="cast", defender="rival")
    table.play("cast Smite", "target Imp", "play Spark", "target player 2")
    assert (table.clock, table.me.units, table.me.deadstash) == ((1, "end_window"), ["Imp", "Mage"], ["Smite"])


def test_wf40_attackers_with_return_untap_if_the_defender_goes_out_first():
    table = Table({"units": ["Imp", "Squire"]}, {"life": 2}, {"hand": ["Spark"]}, step="declare", defender="rival")
    table.play("attack with Imp", "attack with Squire", "play Spark", "target player 2")
    assert (table.me.tapped, table.lives) == (["Imp"], (50, 0, 50))


def test_wf41_the_check_waits_for_the_end_of_the_round():
    table = Table(NO_STASH, NO_STASH | {"units": ["Imp"]}).play("end summon phase")
    assert table.play("attack with Imp").state.scores == (0, 1)


def test_wf41_a_round_keeps_its_place_when_the_first_seat_is_out():
    table = Table(NO_STASH, {"life": 0}, NO_STASH | {"units": ["Imp"]}, first="rival").play("end summon phase")
    assert table.state.scores == (0.5, 0, 0.5)


def test_wf41_cards_still_held_are_forfeit_after_three_rounds_begun_with_empty_stashes():
    table = Table(HOLDING | {"unseen": {"Junk": 1}}, NO_STASH | {"life": 9}, phase="draw").play("draw from I")
    for turn in (1, 3, 5, 7):  # the round of turn 1 began with a card to draw
        assert table.clock == (turn, "summon")
        table.play("end summon phase")
    assert (table.state.turn, table.state.scores) == (8, (1, 0))


def test_wf41_only_living_players_cards_count():
    table = Table(NO_STASH | {"hand": ["Spark"]}, {"life": 2}, NO_STASH).play("play Spark", "target player 2")
    assert table.state.scores == (0.5, 0, 0.5)

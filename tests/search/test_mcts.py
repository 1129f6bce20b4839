"""The tree search alone, on small staged positions."""

import os
import signal
import threading
from dataclasses import replace

import pytest

import deckfish
from deckfish._native.mcts import Tree
from tests.helpers import ROOT
from tests.search.staging import staged


def search(position, iterations=4000, **limits):
    return deckfish.analyze(position, iterations=iterations, **{"threads": 1, "seed": 1, "plain": True} | limits)


def by_move(analysis):
    return {move.move: move for move in analysis.moves}


@pytest.fixture(scope="module")
def midgame():
    return deckfish.load_position(ROOT / "examples" / "buddyfight-midgame.yaml")


def test_a_win_a_loss_and_a_draw_are_proven():
    moves = by_move(search(staged({"hand": ["Zap", "Doom", "Pact"]}, {})))
    assert (moves["cast Zap"].proven, moves["cast Zap"].win) == ("win", 1)
    assert (moves["cast Doom"].proven, moves["cast Doom"].win) == ("loss", 0)
    assert (moves["cast Pact"].proven, moves["cast Pact"].win) == ("draw", 0.5)


@pytest.mark.parametrize("seed", range(8))
def test_the_quickest_of_several_wins_comes_first(seed):
    analysis = search(staged({"hand": ["3 Mite", "Zap"], "left": "Imp"}, {}), seed=seed)
    assert (analysis.best, analysis.moves[0].line) == ("cast Zap", ["cast Zap"])
    assert sum(move.proven == "win" for move in analysis.moves) > 1


def test_a_proven_line_wins_when_it_is_played():
    position = staged({"hand": ["Imp", "Mite"]}, {"life": 3, "hand": ["Rock"]})
    best = search(position).moves[0]
    state = position.sample(1)
    for move in best.line:
        state.play(move)
    assert (best.proven, state.scores) == ("win", (1, 0))


def test_a_proof_holds_against_the_best_defence():
    rival = {"hand": ["Parry"]}
    assert search(staged({"left": "Imp"}, rival)).moves[0].proven is None
    assert search(staged({"left": "Imp", "right": "Imp"}, rival)).moves[0].proven == "win"


def test_a_win_that_a_hidden_card_could_stop_is_not_proven():
    """The hand is one of 50 cards, so nearly every sampled deal is a win."""
    best = search(staged({"left": "Imp"}, {"hand": 1, "unseen": {"Rock": 49, "Parry": 1}})).moves[0]
    assert best.proven is None
    assert best.win > 0.9


def test_a_hidden_hand_that_can_hold_no_answer_does_not_stop_a_proof():
    assert search(staged({"left": "Imp"}, {"hand": 3})).moves[0].proven == "win"


def test_a_draw_is_valued_at_its_odds_and_never_proven():
    """One card in four wins; otherwise the rival's Imp does."""
    me = {"life": 1, "hand": ["Study"], "unseen": {"Zap": 5, "Rock": 15}}
    study = by_move(search(staged(me, {"left": "Imp"}), iterations=40_000))["cast Study"]
    assert study.proven is None
    assert study.win == pytest.approx(0.25, abs=0.03)


@pytest.mark.parametrize("threads", [1, 2, 3])
def test_a_seed_and_an_iteration_count_fix_the_result(midgame, threads):
    first, second, other = (search(midgame, 500, threads=threads, seed=seed) for seed in (7, 7, 8))
    assert replace(first, seconds=0) == replace(second, seconds=0)
    assert first.steps != other.steps
    assert first.iterations == sum(move.visits for move in first.moves) == 500
    assert first.threads == threads


def test_one_iteration_still_lists_every_move(midgame):
    analysis = search(midgame, 1, threads=2)
    assert sorted(by_move(analysis)) == sorted(midgame.legal_moves)
    assert analysis.moves[0].visits == 1
    assert all(0 <= move.win <= 1 and move.line[0] == move.move for move in analysis.moves)


@pytest.mark.sanitize
def test_a_full_tree_goes_on_searching(midgame):
    match, record, viewer, _ = midgame._snapshot
    cap = 2**17
    tree = Tree(match.rules.capsule, match.tables, record, viewer, 1, cap)
    tree.run(6000, 60)
    full = tree.memory_used
    tree.run(9000, 60)
    assert 0.9 * cap < full <= tree.memory_used <= cap
    assert sum(figures[1] for figures in tree.results()) == 9000


def test_looking_at_a_search_does_not_change_it(midgame):
    match, record, viewer, _ = midgame._snapshot
    watched, alone = (Tree(match.rules.capsule, match.tables, record, viewer, 1, 2**22) for _ in range(2))
    watched.run(300, 60)
    watched.line(watched.results()[0][0])
    for tree in (watched, alone):
        tree.run(600, 60)
    assert watched.results() == alone.results()


def test_a_time_limit_ends_a_search_that_has_iterations_left(midgame):
    assert 0 < deckfish.analyze(midgame, time=0.02, iterations=10**9).iterations < 10**9


def test_ctrl_c_stops_every_thread(midgame):
    before = threading.active_count()
    timer = threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT))
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            deckfish.analyze(midgame, time=3600, threads=3)
    finally:
        signal.signal(signal.SIGINT, handler)
        timer.join()
    assert threading.active_count() == before


@pytest.mark.parametrize(
    "limits",
    [
        {"time": 0},
        {"time": float("nan")},
        {"time": float("inf")},
        {"time": "1"},
        {"iterations": 0},
        {"iterations": 1.5},
        {"iterations": 2**40},
        {"threads": 0},
        {"threads": 10**6},
        {"seed": "x"},
        {"seed": 2**70},
        {"memory": 0},
    ],
    ids=str,
)
def test_a_bad_limit_is_named(midgame, limits):
    with pytest.raises(deckfish.DeckfishError, match=next(iter(limits))):
        deckfish.analyze(midgame, **limits)

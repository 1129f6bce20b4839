"""The calibration game, against a plain statement of its rules."""

import pickle
import random
from functools import cache

import pytest

import deckfish
from tests.helpers import position_of

LINES = [
    [(column + step * across, row + step * up) for step in range(4)]
    for column in range(7)
    for row in range(6)
    for across, up in ((1, 0), (0, 1), (1, 1), (1, -1))
    if 0 <= column + 3 * across < 7 and 0 <= row + 3 * up < 6
]
THROUGH = {(x, y): [line for line in LINES if (x, y) in line] for x in range(7) for y in range(6)}


def drop(board, column):
    """The board after a stone, as a string for each column, and whether that stone wins."""
    stone, row = "xo"[sum(map(len, board)) % 2], len(board[column])
    board = (*board[:column], board[column] + stone, *board[column + 1 :])
    return board, any(all(board[x][y : y + 1] == stone for x, y in line) for line in THROUGH[column, row])


def open_columns(board):
    return [column for column in range(7) if len(board[column]) < 6]


@cache
def value(board):
    """1, 0 or -1 for the player to move."""
    results = [drop(board, column) for column in open_columns(board)]
    return 1 if any(won for _, won in results) else max((-value(after) for after, _ in results), default=0)


def test_it_is_playable_but_not_listed():
    assert deckfish.new_game("connect4").legal_moves == tuple("1234567")
    assert "connect4" not in deckfish.games()


def test_perft_counts_every_game():
    """As OpenSpiel counts them; `benchmarks/test_connect4.py` compares the two afresh."""
    state = deckfish.new_game("connect4")
    assert [state._match.referee.perft(state._record, state._dealer, n) for n in (6, 7, 8)] == [117649, 823536, 5673234]


@pytest.mark.sanitize
def test_random_games_follow_the_rules_and_save():
    for seed in range(40):
        rng, state, board, won = random.Random(seed), deckfish.new_game("connect4"), ("",) * 7, False
        while not won and open_columns(board):
            assert state.legal_moves == tuple(str(column + 1) for column in open_columns(board))
            column, mover = rng.choice(open_columns(board)), state.to_move
            state.play(str(column + 1))
            board, won = drop(board, column)
        assert (state.is_over, state.scores[mover]) == (True, 1 if won else 0.5)
        assert pickle.loads(pickle.dumps(state)).view(0) == pickle.loads(pickle.dumps(state.view(0)))


def end_game(seed, stones):
    """A game in which nobody has made four, or None."""
    rng, state, board = random.Random(seed), deckfish.new_game("connect4"), ("",) * 7
    for _ in range(stones):
        quiet = [column for column in open_columns(board) if not drop(board, column)[1]]
        safe = [c for c in quiet if not any(drop(drop(board, c)[0], r)[1] for r in open_columns(drop(board, c)[0]))]
        if not safe:
            return None
        column = rng.choice(safe)
        state.play(str(column + 1))
        board = drop(board, column)[0]
    return state, board


@pytest.mark.sanitize
def test_analyze_proves_end_games():
    results = set()
    for state, board in filter(None, (end_game(seed, 32) for seed in range(60))):
        for move in deckfish.analyze(state.view(0), iterations=40_000, threads=1, seed=1).moves:
            after, won = drop(board, int(move.move) - 1)
            assert move.proven == {1: "win", 0: "draw", -1: "loss"}[1 if won else -value(after)]
            results.add(move.proven)
    assert results == {"win", "draw", "loss"}


@pytest.mark.parametrize(
    ("bottom", "message"),
    [
        (["xx", "......."], "6 rows of 7"),
        (["x......", "......."], "no stone floats"),
        ([".......", "xx....."], "take turns"),
        (["ooo....", "xxxx..."], "is over"),
    ],
)
def test_an_impossible_board_is_refused(bottom, message):
    document = {"game": "connect4", "to_move": "a", "players": {"a": None, "b": None}}
    with pytest.raises(deckfish.DeckfishError, match=message):
        position_of(document | {"board": ["......."] * 4 + bottom})

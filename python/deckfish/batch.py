"""Many random games in one call, at native speed."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from deckfish.arguments import SEED_MASK, seed_or_random, thread_count, whole_number
from deckfish.errors import DeckfishError
from deckfish.position import Position
from deckfish.setup_game import DeckChoice
from deckfish.state import new_game

if TYPE_CHECKING:
    from numpy.typing import NDArray

MAX_GAMES = 100_000_000
CHUNK = 256  # games between looks at Ctrl-C
FIGURES = 4  # of a game, as the referee writes them


class Playouts(NamedTuple):
    """NumPy arrays, with one row for each game."""

    scores: "NDArray[Any]"
    """Each seat's share of the win."""
    steps: "NDArray[Any]"
    """The decisions played."""
    turns: "NDArray[Any]"
    """The number of the last turn."""
    first_moves: "NDArray[Any]"
    """The first move's place among the legal moves, or -1 if there was none."""


def playouts(
    start: str | Position,
    games: int,
    *,
    decks: Sequence[DeckChoice] | None = None,
    seed: int | None = None,
    threads: int | None = None,
    **options: Any,
) -> Playouts:
    """Play `games` games to their end, picking evenly among the legal moves, without the GIL.

    `start` is a game's id, with `decks` and `options` as for `new_game`, or a position, whose hidden cards are
    dealt anew for each game. One `seed` gives the same games whatever `threads` is, which defaults to all cores.
    """
    from concurrent.futures import ThreadPoolExecutor

    import numpy as np

    games, seed, threads = whole_number("games", games, 0, MAX_GAMES), seed_or_random(seed), thread_count(threads)
    if not isinstance(start, Position):
        match, origin, seat = new_game(start, decks, 0, **options)._match, None, 0
    elif decks is None and not options:
        match, origin, seat, _ = start._canonical
    else:
        raise DeckfishError("a position has its own decks and options. Leave them out.")
    figures = bytearray(games * FIGURES * 4)
    stopped = False

    def play_share(share: int) -> None:
        for first in range(share * CHUNK, games, threads * CHUNK):
            if not stopped:
                match.referee.play_many(figures, first, min(CHUNK, games - first), seed & SEED_MASK, origin, seat)

    with ThreadPoolExecutor(threads) as pool:
        try:
            list(pool.map(play_share, range(threads)))
        finally:
            stopped = True
    winners, steps, turns, first_moves = np.frombuffer(figures, np.int32).reshape(games, FIGURES).T
    won = winners[:, None] >> np.arange(match.seats) & 1
    return Playouts(won / won.sum(axis=1, keepdims=True), steps.copy(), turns.copy(), first_moves.copy())

"""Batch playouts."""

import numpy as np
import pytest

import deckfish
from tests.search.staging import staged


@pytest.mark.sanitize
@pytest.mark.parametrize("game", deckfish.games())
def test_a_seed_gives_the_same_games_on_any_number_of_threads(game):
    one, three, other = (deckfish.playouts(game, 300, seed=seed, threads=n) for seed, n in ((1, 1), (1, 3), (2, 2)))
    assert all(np.array_equal(ours, theirs) for ours, theirs in zip(one, three, strict=True))
    assert not np.array_equal(one.steps, other.steps)
    assert one.scores.shape == (300, 2)
    assert np.allclose(one.scores.sum(axis=1), 1)
    assert one.steps.min() > 0 < one.turns.min()


def test_a_position_is_played_evenly_among_its_moves():
    position = staged({"hand": ["Zap", "Doom", "Pact"]}, {})
    result = deckfish.playouts(position, 4000, seed=1)
    assert np.bincount(result.first_moves) / 4000 == pytest.approx([0.25] * 4, abs=0.03)
    for move, score in (("cast Zap", 1), ("cast Doom", 0), ("cast Pact", 0.5)):
        games = result.first_moves == position.legal_moves.index(move)
        assert (set(result.scores[games, 0]), set(result.steps[games]), set(result.turns[games])) == ({score}, {1}, {5})


def test_decks_and_options_are_those_of_a_new_game():
    assert deckfish.playouts("fantasy", 5, decks=deckfish.decks("fantasy")[:4], tie_kills=True).scores.shape == (5, 4)
    assert deckfish.playouts("connect4", 0).scores.shape == (0, 2)


@pytest.mark.parametrize(
    ("start", "keys", "message"),
    [("chess", {}, "unknown game"), ("eca", {"threads": 0}, "threads"), (None, {"edition": 2018}, "its own decks")],
)
def test_bad_arguments_are_named(start, keys, message):
    with pytest.raises(deckfish.DeckfishError, match=message):
        deckfish.playouts(start or staged({"hand": ["Zap"]}, {}), 1, **keys)

"""Records replay, and positions save and load equal at any step."""

import pickle
import random

import pytest

import deckfish
from tests.helpers import random_decks, random_game


def views(state):
    return [state.view(seat) for seat in range(len(state.scores))]


def play_on(state, seed, steps=10**6):
    rng = random.Random(seed)
    for _ in range(steps):
        if not state.is_over:
            state.play(rng.choice(state.legal_moves))
    return state


@pytest.mark.parametrize("suffix", ["yaml", "json"])
def test_a_record_replays_and_goes_on_as_the_game_would(game, suffix, tmp_path):
    state = play_on(deckfish.new_game(game, random_decks(game, random.Random(suffix)), seed=4), 1, steps=40)
    state.save(tmp_path / f"game.{suffix}")
    replayed = deckfish.load_game(tmp_path / f"game.{suffix}")
    assert views(replayed) == views(state)
    assert views(play_on(replayed, 2)) == views(play_on(state, 2))
    assert replayed.scores == state.scores


def test_a_record_replays_whatever_the_random_generator_does(game, tmp_path):
    *_, state = random_game(game, 5)
    state.save(tmp_path / "game.yaml")
    text = (tmp_path / "game.yaml").read_text(encoding="utf-8")
    assert "seed: 5\n" in text
    (tmp_path / "game.yaml").write_text(text.replace("seed: 5\n", "seed: 6\n"), encoding="utf-8")
    assert views(deckfish.load_game(tmp_path / "game.yaml")) == views(state)


def test_a_sampled_game_has_a_record_too(game):
    start = play_on(deckfish.new_game(game, seed=6), 1, steps=25)
    state = play_on(start.view(start.to_move).sample(7), 2, steps=25)
    assert views(pickle.loads(pickle.dumps(state))) == views(state)


@pytest.mark.parametrize("seed", range(3))
def test_any_view_saves_and_loads_equal(game, seed, tmp_path):
    for step, state in enumerate(random_game(game, seed)):
        if step > 150 and step % 7 and not state.is_over:  # a relay is long
            continue
        view = state.view(state.to_move if step % 3 and not state.is_over else step % len(state.scores))
        if step % 20 == 0 or state.is_over:
            path = tmp_path / ("view.yaml", "view.json")[seed % 2]
            view.save(path)
            loaded = deckfish.load_position(path)
        else:
            loaded = pickle.loads(pickle.dumps(view))
        assert loaded._document == view._document, f"seed {seed}, step {step}"
        assert (loaded, hash(loaded), loaded.legal_moves) == (view, hash(view), view.legal_moves)
        assert str(loaded) == str(view)

"""A position holds what its player knows, and nothing else can reach the search."""

from dataclasses import replace
from itertools import islice

import pytest

import deckfish
from tests.helpers import random_game


def analysis_of(position, threads):
    return replace(deckfish.analyze(position, iterations=60, threads=threads, seed=9), seconds=0)


@pytest.mark.sanitize
@pytest.mark.parametrize("seed", range(2))
def test_a_sample_agrees_with_its_position(game, seed):
    for step, state in enumerate(islice(random_game(game, seed), 0, None, 3)):
        seat = state.to_move if step % 2 and not state.is_over else step // 2 % len(state.scores)
        view = state.view(seat)
        sample = view.sample(step)
        assert sample.view(seat)._document == view._document, f"seed {seed}, step {step * 3}"
        if view.legal_moves:
            assert (sample.to_move, sample.legal_moves) == (seat, view.legal_moves)


@pytest.mark.sanitize
def test_states_that_differ_only_in_hidden_cards_give_one_view_and_one_analysis(game):
    differing = 0
    for step, state in enumerate(islice(random_game(game, 11), 0, 150, 10)):
        if state.is_over:
            break
        seat = state.to_move
        rival = (seat + 1) % len(state.scores)
        other = state.view(seat).sample(step)
        differing += other.view(rival) != state.view(rival)
        assert other.view(seat) == state.view(seat)
        assert analysis_of(other.view(seat), 1 + step % 2) == analysis_of(state.view(seat), 1 + step % 2)
    assert differing >= 3


def test_samples_repeat_by_seed_and_vary_between_seeds(game):
    state = next(islice(random_game(game, 13), 20, None))
    view, rival = state.view(state.to_move), (state.to_move + 1) % len(state.scores)
    assert view.sample(1).view(rival) == view.sample(1).view(rival)
    assert any(view.sample(seed).view(rival) != view.sample(1).view(rival) for seed in range(2, 8))


def test_the_search_refuses_a_state_and_a_seat_that_is_not_to_move(game):
    state = next(islice(random_game(game, 12), 20, None))
    with pytest.raises(deckfish.DeckfishError, match="a Position is needed"):
        deckfish.analyze(state)
    *_, finished = random_game(game, 12)
    with pytest.raises(deckfish.DeckfishError, match="the game is over"):
        deckfish.analyze(finished.view(0))

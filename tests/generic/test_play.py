"""The public API plays every game, and plays it sensibly."""

import pytest

import deckfish
from deckfish.registry import rules_of
from tests.helpers import ROOT


def score_against_random(game, level, games):
    total = 0
    for seed in range(games):
        state = deckfish.new_game(game, seed=seed // 2)
        bots = {seed % 2: deckfish.Bot(level, seed), 1 - seed % 2: deckfish.Bot("random", seed)}
        while not state.is_over:
            state.play(bots[state.to_move].choose(state.view(state.to_move)))
        total += state.scores[seed % 2]
    return total / games


def test_the_documented_loop_plays_a_whole_game(game):
    decks = deckfish.decks(game)
    state = deckfish.new_game(game, decks=decks[:2], seed=1)
    while not state.is_over:
        position = state.view(state.to_move)
        state.play(deckfish.analyze(position, time=0.001).best)
    assert sum(state.scores) == 1


def test_the_greedy_bot_beats_random_play(game):
    assert score_against_random(game, "greedy", 30) >= 0.7


def test_a_bot_repeats_by_seed(game):
    state = deckfish.new_game(game, seed=1)
    position = state.view(state.to_move)
    for level in ("random", "greedy", 1):
        first, second = deckfish.Bot(level, seed=5), deckfish.Bot(level, seed=5)
        assert [first.choose(position) for _ in range(5)] == [second.choose(position) for _ in range(5)]


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/*.yaml")), ids=lambda path: path.name)
def test_every_example_gets_a_hint(path):
    position = deckfish.load_position(path)
    analysis = deckfish.analyze(position, iterations=200, seed=1)
    assert len(position.legal_moves) >= 2
    assert sorted(move.move for move in analysis.moves) == sorted(position.legal_moves)


def test_every_game_has_an_example_and_a_template(game):
    assert list(ROOT.glob(f"examples/{game}-*.yaml"))
    template = deckfish.load_position(rules_of(game).data / "position.yaml")
    assert len(template.legal_moves) >= 2

"""Simultaneous choices: the search finds the mix that game theory gives, and a bot draws from it."""

import pytest

import deckfish
from tests.fastcore.eca.table import REVEAL, at, document, hero, instant
from tests.helpers import ROOT, position_of

# I win if just one hero moves: matching pennies.
PENNIES = (ROOT / "examples" / "eca-guessing.yaml").read_text(encoding="utf-8")
# The rival's card is Up or Down. I win for sure by revealing against a burn, and half the time by burning
# against a reveal. So I reveal with p = (1 - p) / 2, and the rival reveals with q / 2 = 1 - q.
UNEVEN = PENNIES.replace("up: 2, down: 3", "up: 2, down: 2")


def seen_by(text, player):
    return position_of(text.replace("to_move: me", f"to_move: {player}"))


def mix(position, iterations, seed, threads=1):
    analysis = deckfish.analyze(position, iterations=iterations, threads=threads, seed=seed)
    assert sum(move.mix for move in analysis.moves) == pytest.approx(1)
    return {move.move: move.mix for move in analysis.moves}


@pytest.mark.parametrize("player", ["me", "rival"])
def test_matching_pennies_is_played_evenly(player):
    position = seen_by(PENNIES, player)
    for seed in range(10):
        assert mix(position, 2000, seed)[REVEAL] == pytest.approx(1 / 2, abs=0.1), seed
    assert mix(position, 20_000, 1, threads=2)[REVEAL] == pytest.approx(1 / 2, abs=0.05)


@pytest.mark.parametrize(("player", "reveals", "value"), [("me", 1 / 3, 1 / 3), ("rival", 2 / 3, 2 / 3)])
def test_an_uneven_game_gets_its_own_mix_and_value(player, reveals, value):
    position = seen_by(UNEVEN, player)
    for seed in range(5):
        analysis = deckfish.analyze(position, iterations=20_000, threads=1, seed=seed)
        assert {move.move: move.mix for move in analysis.moves}[REVEAL] == pytest.approx(reveals, abs=0.05), seed
        assert sum(move.mix * move.win for move in analysis.moves) == pytest.approx(value, abs=0.05), seed


@pytest.mark.parametrize(("player", "guess"), [("me", "commit Thrust"), ("rival", "commit Ward")])
def test_neither_player_can_answer_the_others_plan(player, guess):
    """Pennies in the last Plan step. Ward stops Thrust, and Aid stops Ray, and each can pay for one card."""
    cards = [
        hero("One", 1, damage=0),
        instant("Thrust", {"hit": 3, "range": 5}, cost=1),
        instant("Ray", {"hit": 0, "sd": 2, "against": "B", "range": 5}, cost=1),
        instant("Ward", {"armor": 2}, cost=2),
        instant("Aid", {"heal": 1}, cost=2),
    ]
    options = {"sd_mismatch": "health"}
    me = at("b2", health=1) | {"gauge": 2, "hand": ["Thrust", "Ray"], "unseen": {}}
    rival = at("e2", health=2) | {"gauge": 4, "hand": ["Ward", "Aid"], "unseen": {}}
    position = position_of(document(me, rival, cards, turn=30, priority="rival", to_move=player, options=options))
    for seed in range(3):
        assert mix(position, 20_000, seed)[guess] == pytest.approx(1 / 2, abs=0.1), seed


def test_a_move_that_is_best_whatever_the_other_does_is_not_mixed():
    position = position_of(document({"gauge": 1}, at("e2", health=2) | {"gauge": 4}, phase="attack", turn=30))
    assert deckfish.analyze(position, iterations=200, threads=1, seed=1, plain=True).moves[0].mix == 1
    assert mix(position, 200, 1) == {"attack": 1, "hold": 0}


def test_a_bot_draws_from_the_mix():
    position, bot = seen_by(UNEVEN, "me"), deckfish.Bot(8, seed=1)
    assert 35 <= sum(bot.choose(position) == REVEAL for _ in range(150)) <= 70

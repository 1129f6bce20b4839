"""The engine against its baselines, on paired deals with the seats swapped.

`STRENGTH_GAMES` and `STRENGTH_SECONDS` (a move) set the cost.
"""

import os
import subprocess
import sys

import pytest

import deckfish
from deckfish.arena.bout import Player
from deckfish.arena.duel import duel
from deckfish.knowledge import Knowledge
from deckfish.strategies import LEVELS, Strategy

GAMES = int(os.environ.get("STRENGTH_GAMES", 400))
SECONDS = float(os.environ.get("STRENGTH_SECONDS", 0.001))
ENGINE, PLAIN = Strategy("engine", time=SECONDS), Strategy("plain", time=SECONDS)
THREAD_ITERATIONS = 100
SHORT_TRAINING = 300  # batches

DUELS = {
    "greedy": (ENGINE, Strategy("greedy")),
    "plain_equal": (ENGINE, PLAIN),
    "plain_tenfold": (ENGINE, PLAIN._replace(time=10 * SECONDS)),
    "plain_sighted": (ENGINE, Player(PLAIN, sees_all=True)),
    "random": (Strategy("engine", iterations=2000), Strategy("random")),
    # Iterations stand for time here, so that the games need no idle core: two threads do twice as many.
    "threads": (
        Strategy("engine", iterations=2 * THREAD_ITERATIONS, threads=2),
        Strategy("engine", iterations=round(1.6 * THREAD_ITERATIONS)),
    ),
    **{f"level{level}": (LEVELS[level], LEVELS[level - 2]) for level in range(3, 9)},
}


@pytest.mark.parametrize("game", deckfish.games())
@pytest.mark.parametrize("name", DUELS)
def test_duel(name, game, report):
    report(f"{game} {name}", str(duel(game, *DUELS[name], games=GAMES, seed=1).tally))


def trained(game, folder, *options):
    command = [sys.executable, "-m", "training", game, "--batches", str(SHORT_TRAINING), *options]
    subprocess.run([*command, "--output", folder / "weights"], check=True, capture_output=True)
    return ENGINE._replace(knowledge=Knowledge.load(folder / "weights"))


@pytest.mark.parametrize("game", deckfish.games())
def test_unseen_deck(game, report, tmp_path):
    """Both sides play the deck that training left out. In a relay it leads both teams."""
    deck = deckfish.decks(game)[-1]
    result = duel(game, trained(game, tmp_path, "--leave-out", deck), PLAIN, games=GAMES, seed=1, decks=[deck])
    report(f"{game} without {deck} in training", str(result.tally))


@pytest.mark.parametrize("game", deckfish.games())
def test_network(game, report, tmp_path):
    result = duel(game, trained(game, tmp_path), trained(game, tmp_path, "--linear"), games=GAMES, seed=1)
    report(f"{game} network against linear value", str(result.tally))

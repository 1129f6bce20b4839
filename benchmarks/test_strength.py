"""The engine against its baselines, on paired deals with the seats swapped.

`STRENGTH_GAMES` and `STRENGTH_SECONDS` (a move) set the cost, and `STRENGTH_SEED` the deals. With `STRENGTH_RESULTS`,
a folder, a run can be resumed; empty it after any change to the engine.
"""

import os
import subprocess
import sys
from pathlib import Path
from time import thread_time
from unittest.mock import patch

import pytest

import deckfish
from deckfish.arena.bout import Player
from deckfish.arena.duel import duel
from deckfish.arena.running import Venue
from deckfish.knowledge import Knowledge, knowledge_of
from deckfish.registry import rules_of
from deckfish.strategies import LEVELS, Strategy, choose

GAMES = int(os.environ.get("STRENGTH_GAMES", 400))
SECONDS = float(os.environ.get("STRENGTH_SECONDS", 0.0005))
SEED = int(os.environ.get("STRENGTH_SEED", 1))
RESULTS = os.environ.get("STRENGTH_RESULTS")
ENGINE, PLAIN = Strategy("engine", time=SECONDS), Strategy("plain", time=SECONDS)
COUNTED = Strategy("engine", iterations=100)
SHORT_TRAINING, FAIR_TRAINING = 300, 1000  # batches

DUELS = {
    "greedy_short": (ENGINE, Strategy("greedy")),
    "greedy_long": (Strategy("engine", iterations=1000), Strategy("greedy")),  # the arena's default
    "greedy_counted": (COUNTED, Strategy("greedy")),
    "greedy_sighted": (Player(COUNTED, sees_all=True), Strategy("greedy")),
    "plain_equal": (ENGINE, PLAIN),
    "plain_tenfold": (ENGINE, PLAIN._replace(time=10 * SECONDS)),
    "plain_sighted": (COUNTED, Player(COUNTED._replace(kind="plain"), sees_all=True)),
    "engine_sighted": (Player(COUNTED, sees_all=True), COUNTED),
    "random": (Strategy("engine", iterations=2000), Strategy("random")),
    # Iterations stand for time here, so that the games need no idle core: two threads do twice as many.
    "threads": (
        COUNTED._replace(iterations=2 * COUNTED.iterations, threads=2),
        COUNTED._replace(iterations=round(1.6 * COUNTED.iterations)),
    ),
    **{f"level{level}": (LEVELS[level], LEVELS[level - 2]) for level in range(3, 9)},
}


def choose_by_cpu_time(strategy, snapshot, rng):
    """The search's clock stands still while its thread waits for a core, so a busy machine changes little."""
    with patch("deckfish.searching.monotonic", thread_time):
        return choose(strategy, snapshot, rng)


def score(name, game, sides, decks=()):
    players = [side if isinstance(side, Player) else Player(side) for side in sides]
    timed = any(player.strategy.time for player in players)
    if timed:
        players = [player._replace(choose=choose_by_cpu_time) for player in players]
    results = RESULTS and Path(RESULTS, f"{game}-{name}{f'-{SECONDS}' * timed}.jsonl")
    return str(duel(game, *players, games=GAMES, seed=SEED, decks=decks, venue=Venue(results=results or None)).tally)


@pytest.mark.parametrize("game", deckfish.games())
@pytest.mark.parametrize("name", DUELS)
def test_duel(name, game, report):
    report(f"{game} {name}", score(name, game, DUELS[name]))


@pytest.mark.parametrize(("iterations", "equal_time"), [(250, 450), (1000, 2000)])
def test_horizon(iterations, equal_time, report):
    """Knowledge that is handed to a search keeps its horizon of one turn."""
    near = Strategy("engine", iterations=equal_time, knowledge=knowledge_of(rules_of("fantasy")))
    sides = Strategy("engine", iterations=iterations), near
    report(f"fantasy longer horizon at {iterations} iterations", score(f"horizon{iterations}", "fantasy", sides))


def trained(game, folder, batches, *options):
    command = [sys.executable, "-m", "training", game, "--batches", str(batches), "--calibration-games", "0", *options]
    subprocess.run([*command, "--output", folder / "weights"], check=True, capture_output=True)
    return Knowledge.load(folder / "weights")


@pytest.mark.parametrize("game", deckfish.games())
def test_unseen_deck(game, report, tmp_path):
    """Both sides play the deck that training left out. In a relay it leads both teams."""
    deck = deckfish.decks(game)[-1]
    engine = ENGINE._replace(knowledge=trained(game, tmp_path, SHORT_TRAINING, "--leave-out", deck))
    report(f"{game} without {deck} in training", score("unseen", game, (engine, PLAIN), [deck]))


@pytest.mark.parametrize("game", deckfish.games())
def test_network(game, report, tmp_path):
    sides = [COUNTED._replace(knowledge=trained(game, tmp_path, FAIR_TRAINING, *flags)) for flags in ([], ["--linear"])]
    report(f"{game} network against linear value", score("network", game, sides))

"""Fitting the winning chance that a search reports to how its games end."""

import random
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from deckfish.arena.bout import Bout, Player, play
from deckfish.arena.duel import meeting_tables
from deckfish.calibration import Calibration, log_odds
from deckfish.files.node import Node
from deckfish.knowledge import Knowledge
from deckfish.positions.sheet import Snapshot
from deckfish.ranking import Ranked
from deckfish.registry import rules_of
from deckfish.strategies import Strategy, pick, search_for

ITERATIONS = 60  # a move; a longer search says much the same, at many times the cost
NEWTON_STEPS = 25
STIFFNESS = 20  # the pull towards no correction, in forecasts; without it a few games could give any line
FLATTEST = 0.1  # slope, so that the order of moves is kept


class Forecast(NamedTuple):
    snapshot: Snapshot
    best: Ranked
    outcome: float  # its player's score in the end


@cache
def _tables(game: str) -> list[str]:
    rules = rules_of(game)
    return meeting_tables(rules, (), rules.read_options(Node.wrap({}, "options")))


def forecasts(game: str, purpose: str, number: int, knowledge: Knowledge | None = None) -> list[Forecast]:
    """Each search of one game of the engine against itself. Two purposes have different games."""
    said = []

    def choose(strategy: Strategy, snapshot: Snapshot, rng: random.Random) -> int:
        search = search_for(strategy, snapshot, rng)
        search.run()
        ranking = search.ranking()
        said.append((snapshot, ranking[0]))
        return pick(ranking, snapshot, rng)

    player, tables = Player(Strategy("engine", iterations=ITERATIONS, knowledge=knowledge), choose), _tables(game)
    seed = random.Random(f"{purpose} {number}").getrandbits(64)
    first = play(Bout(tables[number % len(tables)], (player, player), seed, 0))
    return [Forecast(snapshot, best, 1 - first if snapshot.viewer else first) for snapshot, best in said]


def fit(scores: Sequence[float], outcomes: Sequence[float]) -> Calibration:
    """The likeliest line, by Newton's method. A score of 0 or 1 has no log-odds, and is left out."""
    pairs = [(log_odds(score), 1, outcome) for score, outcome in zip(scores, outcomes, strict=True) if 0 < score < 1]
    inputs, results = np.hsplit(np.array(pairs).reshape(-1, 3), [2])
    line = unchanged = np.array(Calibration())
    for _ in range(NEWTON_STEPS):
        chances = (1 + np.tanh(inputs @ line / 2)) / 2
        gradient = inputs.T @ (chances - results[:, 0]) + STIFFNESS * (line - unchanged)
        curvature = (inputs.T * chances * (1 - chances)) @ inputs + STIFFNESS * np.eye(2)
        step = np.linalg.solve(curvature, gradient)
        line = line - step / max(2 * np.abs(step).max(), 1)  # a full step from far away can overshoot
    return Calibration(max(round(float(line[0]), 3), FLATTEST), round(float(line[1]), 3))


def calibrated(game: str, knowledge: Knowledge, games: int, seed: int) -> Knowledge:
    played = (each for number in range(games) for each in forecasts(game, f"training {seed}", number, knowledge))
    pairs = [(each.best.score, each.outcome) for each in played if not each.best.proven]
    return knowledge._replace(calibration=fit([score for score, _ in pairs], [outcome for _, outcome in pairs]))

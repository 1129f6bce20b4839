"""Whether a winning chance means what it says, in games that training never met. `CALIBRATION_SCALE` sets the cost."""

import os
import random
from math import ceil, sqrt
from statistics import mean, stdev
from typing import NamedTuple

import deckfish
from benchmarks.charts import draw_calibration
from benchmarks.playing import on_all_cores
from deckfish.arena.statistics import Z
from deckfish.strategies import Strategy, search_for
from tests.helpers import ROOT
from training.calibrating import ITERATIONS, forecasts

SCALE = float(os.environ.get("CALIBRATION_SCALE", 1))
GAMES = {"buddyfight": 600, "vanguard": 300, "relay": 200, "fantasy": 600, "eca": 300}
BINS = 10
LONG, LONGEST = 1_000, 20_000  # iterations
# One position in so many is searched again, which is five to ten a game. A set number from each game would favour
# the positions of games that are about to end.
LONG_EVERY = {"buddyfight": 7, "vanguard": 28, "relay": 60, "fantasy": 11, "eca": 14}
LONGEST_EVERY = 60  # of those


class Reading(NamedTuple):
    outcome: float
    uncorrected: float
    said: dict  # by iterations


def readings(job):
    game, number = job
    rng = random.Random(number)
    result = []
    for snapshot, best, outcome in forecasts(game, "benchmark", number):
        said, luck = {ITERATIONS: best.win}, rng.random() * LONG_EVERY[game]
        for iterations in [LONG] * (luck < 1) + [LONGEST] * (luck < 1 / LONGEST_EVERY):
            search = search_for(Strategy("engine", iterations=iterations), snapshot, rng)
            search.run()
            said[iterations] = search.ranking()[0].win
        result.append(Reading(outcome, best.score, said))
    return result


def points_of(pairs):
    """The mean of what was said and of what followed, in each bin that is not empty."""
    bins = [[] for _ in range(BINS)]
    for said, outcome in pairs:
        bins[min(int(said * BINS), BINS - 1)].append((said, outcome))
    return [tuple(map(mean, zip(*each, strict=True))) for each in bins if each]


def said_by(iterations, found):
    return [(each.said[iterations], each.outcome) for each in found if iterations in each.said]


def gap_of(pairs):
    return f"mean gap {mean(abs(said - outcome) for said, outcome in points_of(pairs)):.3f} over {len(pairs)} positions"


def report_on(game, found, report):
    report(f"{game} uncorrected", gap_of([(each.uncorrected, each.outcome) for each in found]))
    for iterations in (ITERATIONS, LONG):
        report(f"{game} at {iterations} iterations", gap_of(said_by(iterations, found)))
    # These are too few for bins, so each is compared with the short search of its own position.
    rises = [each.said[LONGEST] - each.said[ITERATIONS] for each in found if LONGEST in each.said]
    if len(rises) > 1:
        rise = f"{mean(rises):+.3f} ± {Z * stdev(rises) / sqrt(len(rises)):.3f}"
        report(f"{game} at {LONGEST} iterations", f"says {rise} more, over {len(rises)} positions")


def draw(found):
    panels = {
        f"{iterations:,} iterations": {game: points_of(said_by(iterations, found[game])) for game in found}
        for iterations in (ITERATIONS, LONG)
    }
    draw_calibration(panels, ROOT / "docs" / "images" / "calibration.svg")


def test_calibration(benchmark, report):
    jobs = [(game, number) for game in deckfish.games() for number in range(ceil(SCALE * GAMES[game]))]
    found = {game: [] for game in deckfish.games()}
    for (game, _), played in zip(jobs, on_all_cores(benchmark, readings, jobs), strict=True):
        found[game] += played
    for game, each in found.items():
        report_on(game, each, report)
    draw(found)

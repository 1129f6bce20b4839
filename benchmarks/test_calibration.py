"""Whether a winning chance means what it says, over self-play games. `CALIBRATION_GAMES` sets the cost."""

import os
import random
from functools import partial
from statistics import mean

import deckfish
from benchmarks.charts import draw_calibration
from benchmarks.playing import on_all_cores
from deckfish.arguments import DEFAULT_MEMORY
from deckfish.searching import Search
from tests.helpers import ROOT

GAMES = int(os.environ.get("CALIBRATION_GAMES", 400))
ITERATIONS = 60
BINS = 10


def forecasts(job):
    """What each search of a game said, and how its player then scored."""
    game, seed = job
    rng = random.Random(seed)
    state = deckfish.new_game(game, rng.choices(deckfish.decks(game), k=2), seed=seed)
    search_of = partial(Search, time=None, iterations=ITERATIONS, threads=1, plain=False, memory=DEFAULT_MEMORY)
    said = []
    while not state.is_over:
        search = search_of(state.view(state.to_move)._snapshot, seed=rng.getrandbits(32))
        search.run()
        ranking = search.ranking()
        said.append((ranking[0].win, state.to_move))
        chosen = rng.choices(ranking, [move.mix for move in ranking])[0] if ranking[0].mix else ranking[0]
        state.play(state._match.move(chosen.move))
    return [(game, win, state.scores[seat]) for win, seat in said]


def test_calibration(benchmark, report):
    jobs = [(game, seed) for seed in range(GAMES) for game in deckfish.games()]
    bins = {game: [[] for _ in range(BINS)] for game in deckfish.games()}
    for game, win, score in (each for played in on_all_cores(benchmark, forecasts, jobs) for each in played):
        bins[game][min(int(win * BINS), BINS - 1)].append((win, score))
    points = {game: [tuple(map(mean, zip(*each, strict=True))) for each in bins[game] if each] for game in bins}
    for game, pairs in points.items():
        report(f"{game} calibration", f"mean gap {mean(abs(a - b) for a, b in pairs):.3f} over {GAMES} games")
    draw_calibration(points, ROOT / "docs" / "images" / "calibration.svg")

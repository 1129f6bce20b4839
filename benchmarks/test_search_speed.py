"""The search, sampling and solving, each on the game's commented position. `MEMORY_SECONDS` makes a longer run."""

import os
import sys
from functools import partial
from time import perf_counter

import pytest

import deckfish
from benchmarks import peer
from benchmarks.measures import bare_playouts, medians_of, rate, side_by_side
from benchmarks.test_start_up import megabytes
from deckfish.registry import rules_of
from deckfish.searching import DEFAULT_SECONDS

SHORT = 0.25  # seconds
ROUNDS = 5
SAMPLES = 200_000
TIMED_SEARCHES, TIME_LIMIT = 100, 0.02
MEMORY_SECONDS, MEMORY_CAP = float(os.environ.get("MEMORY_SECONDS", 5)), 32  # MB

every_game = pytest.mark.parametrize("game", deckfish.games())


def position_of(game):
    return deckfish.load_position(rules_of(game).data / "position.yaml")


def searching(game, figure, time, threads=1, plain=True):
    position = position_of(game)
    search = partial(deckfish.analyze, position, time=time, threads=threads, plain=plain)
    return lambda: rate(lambda: getattr(search(), figure))


@every_game
def test_steps_inside_a_search(game, benchmark, report_ratio):
    pairs = side_by_side(benchmark, searching(game, "steps", DEFAULT_SECONDS), bare_playouts(game), ROUNDS)
    report_ratio("Steps a second inside a plain search, against bare playouts", game, pairs)


@every_game
def test_two_threads(game, benchmark, report_ratio):
    pairs = side_by_side(benchmark, *(searching(game, "iterations", SHORT, threads) for threads in (2, 1)), ROUNDS)
    report_ratio("Iterations a second on two threads, against one", game, pairs)


@every_game
def test_a_search_ten_times_as_long(game, benchmark, report_ratio):
    long, short = (searching(game, "iterations", DEFAULT_SECONDS * factor) for factor in (10, 1))
    pairs = side_by_side(benchmark, long, short, rounds=2, warm_up=0)
    report_ratio("Iterations a second in a search ten times as long, against the default", game, pairs)


@every_game
def test_iterations_with_knowledge(game, benchmark, report):
    guided, plain = (searching(game, "iterations", SHORT, plain=plain) for plain in (False, True))
    with_it, without = medians_of(side_by_side(benchmark, guided, plain, rounds=3, warm_up=0))
    report(f"{game} iterations a second", f"{with_it:,.0f} with knowledge, {without:,.0f} plain")


@every_game
def test_sampling_and_solving(game, benchmark, report_ratio):
    position = position_of(game)
    match, record, viewer, _ = position._snapshot

    def ours():
        samples = rate(lambda: match.referee.samples(record, viewer, SAMPLES) or SAMPLES)
        return samples, rate(lambda: deckfish.solve(position, time=SHORT).steps)

    pairs = side_by_side(benchmark, ours, peer.steps_per_second, rounds=3, warm_up=0)
    for place, work in enumerate(("Samples", "Solver's steps")):
        figures = [(both[place], baseline) for both, baseline in pairs]
        report_ratio(f"{work} a second, against OpenSpiel's Connect Four steps", game, figures, charted=False)


def test_overrun_of_a_time_limit(report):
    overruns = []
    for position in map(position_of, deckfish.games()):
        for search in range(TIMED_SEARCHES):
            started = perf_counter()
            deckfish.analyze(position, time=TIME_LIMIT, plain=search % 2)
            overruns.append(perf_counter() - started - TIME_LIMIT)
    overruns.sort()
    figures = f"{overruns[len(overruns) * 99 // 100] * 1e3:.1f} ms at the 99th percentile of {len(overruns)}"
    report("overrun of a time limit", figures)


def test_memory_of_a_full_tree(report):
    path = rules_of("buddyfight").data / "position.yaml"
    hint = [sys.executable, "-m", "deckfish", "hint", str(path), "--memory", str(MEMORY_CAP)]
    grown = megabytes([*hint, "--time", str(MEMORY_SECONDS)]) - megabytes([*hint, "--iterations", "1"])
    report("memory", f"a search of {MEMORY_SECONDS:g} s adds {grown:.1f} MB, under a cap of {MEMORY_CAP} MB")

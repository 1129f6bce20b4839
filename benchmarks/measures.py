"""Side-by-side timing."""

import statistics
from itertools import count
from time import perf_counter

from deckfish.benchmark import bundled_matches
from deckfish.registry import rules_of

ROUNDS = 9
STEPS = 2_000_000  # of playouts in a round, roughly


def rate(work):
    """What `work` returns, for each second that it takes."""
    started = perf_counter()
    done = work()
    return done / (perf_counter() - started)


def bare_playouts(game):
    """A function that measures the steps a second of random games, over every pair of bundled decks."""
    matches, seeds = bundled_matches(rules_of(game)), count()
    games = max(1, STEPS * 20 // sum(match.referee.playouts(20, 0) for match in matches))
    return lambda: rate(lambda: sum(match.referee.playouts(games, next(seeds)) for match in matches))


def side_by_side(benchmark, ours, peer, rounds=ROUNDS, warm_up=1):
    """Both figures from each of several rounds. Alternating them lets a noisy machine hurt both alike."""
    pairs = []
    benchmark.pedantic(lambda: pairs.append((ours(), peer())), rounds=rounds, warmup_rounds=warm_up)
    return pairs[-rounds:]


def ratio_of(pairs):
    ratios = [ours / peer for ours, peer in pairs]
    return f"{statistics.median(ratios):.2f}x (rounds from {min(ratios):.2f} to {max(ratios):.2f})"


def medians_of(pairs):
    return [statistics.median(column) for column in zip(*pairs, strict=True)]

"""Random playouts on one thread, against the baseline."""

from itertools import count

import pytest

import deckfish
from benchmarks import peer
from benchmarks.measures import medians_of, rate, ratio_of, side_by_side
from deckfish.benchmark import bundled_matches
from deckfish.registry import rules_of

STEPS = 2_000_000  # in a round, roughly


@pytest.mark.parametrize("game", deckfish.games())
def test_playouts(game, benchmark, report):
    matches, seeds = bundled_matches(rules_of(game)), count()
    games = max(1, STEPS * 20 // sum(match.referee.playouts(20, 0) for match in matches))

    def ours():
        return rate(lambda: sum(match.referee.playouts(games, next(seeds)) for match in matches))

    pairs = side_by_side(benchmark, ours, peer.steps_per_second)
    speed, baseline = medians_of(pairs)
    report(f"{game} playouts", f"{ratio_of(pairs)}; {speed / 1e6:.1f} against {baseline / 1e6:.1f} million steps/s")

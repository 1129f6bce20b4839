"""Random playouts on one thread, against the baseline."""

import pytest

import deckfish
from benchmarks import peer
from benchmarks.measures import bare_playouts, medians_of, side_by_side


@pytest.mark.parametrize("game", deckfish.games())
def test_playouts(game, benchmark, report_ratio):
    pairs = side_by_side(benchmark, bare_playouts(game), peer.steps_per_second)
    speed, baseline = medians_of(pairs)
    title = "Playout steps a second, against OpenSpiel's Connect Four"
    report_ratio(title, game, pairs, f"{speed / 1e6:.1f} against {baseline / 1e6:.1f} million")

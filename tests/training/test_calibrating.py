"""The fit of the winning chance, and the command that stores it."""

import random
import subprocess
import sys

import pytest

from deckfish.calibration import Calibration
from deckfish.knowledge import Knowledge, knowledge_path
from tests.helpers import ROOT
from training.calibrating import fit, forecasts


def test_the_fit_finds_the_line_that_made_the_games():
    # With slope 2 and shift -ln 3, the odds are squared and divided by three.
    rng = random.Random(1)
    scores = [rng.uniform(0.02, 0.98) for _ in range(20_000)]
    outcomes = [rng.random() < score**2 / (score**2 + 3 * (1 - score) ** 2) for score in scores]
    assert fit(scores, outcomes) == pytest.approx((2, -1.099), abs=0.1)


def test_with_no_games_nothing_is_corrected():
    assert fit([], []) == fit([0, 1], [1, 0]) == Calibration(1, 0)


def test_forecasts_that_were_all_wrong_do_not_reverse_the_order():
    line = fit([0.1, 0.9] * 500, [1, 0] * 500)
    assert line.chance(0.1) < line.chance(0.9)


def test_a_forecast_is_paired_with_its_own_players_result():
    games = [forecasts("buddyfight", "test", number) for number in range(12)]
    proofs = [each for game in games for each in game if each.best.proven == "win"]
    assert {each.snapshot.viewer for each in proofs} == {0, 1}
    assert {each.outcome for each in proofs} == {1}


def test_calibrating_alone_keeps_the_weights(tmp_path):
    options = ["--only-calibrate", "--calibration-games", "3", "--output", tmp_path / "new"]
    subprocess.run([sys.executable, "-m", "training", "buddyfight", *options], cwd=ROOT, check=True)
    old, new = Knowledge.load(knowledge_path("buddyfight")), Knowledge.load(tmp_path / "new")
    assert (new.weights, new.traits) == (old.weights, old.traits)
    assert new.calibration not in (old.calibration, Calibration())

"""The correction from a search's score to the winning chance that it reports."""

import math
import random

import pytest

import deckfish
from deckfish.calibration import Calibration
from deckfish.knowledge import knowledge_of
from deckfish.registry import rules_of
from deckfish.strategies import LEVELS, Strategy, choose, search_for
from tests.helpers import ROOT
from tests.search.staging import staged

GLOOMY = Calibration(2, -math.log(3))  # the odds are squared, and divided by three
KNOWLEDGE = knowledge_of(rules_of("buddyfight"))


def analysis_with(calibration, position, kind="engine"):
    strategy = Strategy(kind, iterations=300, knowledge=KNOWLEDGE._replace(calibration=calibration))
    search = search_for(strategy, position._canonical, random.Random(1))
    search.run()
    return search.result()


@pytest.fixture(scope="module")
def midgame():
    return deckfish.load_position(ROOT / "examples" / "buddyfight-midgame.yaml")


@pytest.mark.parametrize(("score", "chance"), [(0, 0), (0.25, 1 / 28), (0.5, 0.25), (0.75, 0.75), (1, 1)])
def test_it_is_a_line_in_log_odds(score, chance):
    assert GLOOMY.chance(score) == pytest.approx(chance)


@pytest.mark.parametrize(("judged", "chance"), [(0, 0.5), (0.05, 1 / (1 + math.sqrt(3))), (0.1, 0.25), (1, 0.25)])
def test_it_fades_as_the_search_reaches_the_end_of_the_game(judged, chance):
    assert GLOOMY.faded(judged).chance(0.5) == pytest.approx(chance)


def test_it_changes_the_chances_and_not_their_order(midgame):
    raw, corrected = (analysis_with(each, midgame).moves for each in (Calibration(), GLOOMY))
    assert [each.move for each in corrected] == [each.move for each in raw]
    expected = [each.win**2 / (each.win**2 + 3 * (1 - each.win) ** 2) for each in raw]
    assert [each.win for each in corrected] == pytest.approx(expected)


def test_it_leaves_a_proven_draw_and_a_plain_search_alone(midgame):
    moves = analysis_with(GLOOMY, staged({"hand": ["Pact", "Mite"]}, {})).moves
    assert [each.win for each in moves if each.proven == "draw"] == [0.5]
    assert analysis_with(GLOOMY, midgame, "plain").moves == analysis_with(Calibration(), midgame, "plain").moves


def test_it_does_not_change_a_levels_mistakes(midgame):
    levels = [LEVELS[1]._replace(knowledge=KNOWLEDGE._replace(calibration=each)) for each in (Calibration(), GLOOMY)]
    raw, corrected = ([choose(level, midgame._canonical, random.Random(n)) for n in range(40)] for level in levels)
    assert raw == corrected
    assert len(set(raw)) > 1


@pytest.mark.parametrize("game", deckfish.games())
def test_each_games_weights_carry_one(game):
    calibration = knowledge_of(rules_of(game)).calibration
    assert calibration != Calibration()
    assert calibration.slope > 0

"""World of Fantasy's long searches look several turns ahead, and play sensibly where all moves then end alike."""

import pytest

import deckfish
from deckfish.searching import Search
from tests.fastcore.fantasy.table import typed
from tests.search.staging import played_out

SEEDS = range(2)
LENGTHS = (300, 3000, 30_000)  # iterations


@pytest.mark.parametrize(
    ("game", "time", "iterations", "threads", "turns"),
    [
        ("fantasy", None, 100, 1, 1),
        ("fantasy", None, 500, 1, 3),
        ("fantasy", None, 1000, 2, 4),
        ("fantasy", None, None, 1, 4),
        ("fantasy", 0.001, 5000, 1, 1),
        ("fantasy", 60, 100, 1, 1),
        ("buddyfight", None, None, 1, 1),
    ],
)
def test_the_horizon_follows_the_tighter_limit(game, time, iterations, threads, turns):
    state = deckfish.new_game(game, seed=1)
    limits = {"time": time, "iterations": iterations, "threads": threads, "memory": 16}
    assert Search(state.view(state.to_move), seed=1, plain=False, **limits).knowledge.tuning.horizon == turns


@pytest.mark.parametrize("iterations", LENGTHS)
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("life", "turn"), [(15, 3), (24, 3), (36, 5), (48, 7)])
def test_far_ahead_it_ends_the_game_soon(life, turn, iterations, seed):
    """Two Ogres and the Imp, which can attack at once, deal 12 in each odd turn."""
    position = typed({"units": ["Ogre", "Ogre"], "hand": ["Imp"]}, {"life": life})
    state, _ = played_out(position, iterations, seed)
    assert (state.scores, state.turn) == ((1, 0), turn)


@pytest.mark.parametrize("iterations", LENGTHS)
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("life", [13, 20, 30])
def test_far_ahead_it_never_harms_itself(life, iterations, seed):
    """Only its own units can be targets, and nothing can block them."""
    me = {"units": ["Ogre", "Ogre", "Mage", "Wall"], "hand": ["Zap", "Snare"]}
    _, played = played_out(typed(me, {"life": life}), iterations, seed, last_turn=2)
    assert [move for move in played if move.startswith(("play", "hold back"))] == []


@pytest.mark.parametrize("iterations", LENGTHS)
@pytest.mark.parametrize("force", ["Zap", "Snare"])
@pytest.mark.parametrize("life", [3, 22])
def test_far_behind_it_never_harms_itself(life, force, iterations):
    position = typed({"life": life, "units": ["Imp", "Wall"], "hand": [force]}, {"units": ["Ogre"] * 4})
    _, played = played_out(position, iterations, 0, last_turn=2)
    assert [move for move in played if move in ("target Imp", "target Wall")] == []


@pytest.mark.parametrize("iterations", LENGTHS)
@pytest.mark.parametrize("seed", SEEDS)
def test_far_behind_it_still_blocks_a_lethal_attack(iterations, seed):
    rival = {"units": [{"card": "Ogre", "attacking": True}]}
    position = typed({"life": 1, "units": ["Imp"]}, rival, turn=2, phase="attack", step="block", active="rival")
    assert deckfish.analyze(position, iterations=iterations, threads=1, seed=seed).best == "block Ogre with Imp"

"""The generator against the slow statement of the legal moves."""

import os
import random
from itertools import cycle, product

import pytest

import deckfish
from tests.fastcore.eca.slow_moves import Slow
from tests.helpers import SANITIZED

GAMES = int(os.environ.get("SLOW_GAMES", 4 if SANITIZED else 36))
DECISIONS = "lay plan set deploy ability pick step shove dash attack move_ally move warp take"


@pytest.mark.sanitize
def test_the_generator_lists_exactly_the_legal_moves():
    met = set()
    for seed, decks in zip(range(GAMES), cycle(product(deckfish.decks("eca"), repeat=2))):
        state, rng = deckfish.new_game("eca", decks, seed=seed), random.Random(seed)
        while not state.is_over:
            slow = Slow(state.view(state.to_move))
            assert set(state.legal_moves) == slow.moves(), f"seed {seed}: {state.view(state.to_move)}"
            met.add(slow.task["step"])
            state.play(rng.choice(state.legal_moves))
    assert SANITIZED or met == set(DECISIONS.split())

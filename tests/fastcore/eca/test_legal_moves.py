"""The generator against the slow statement of the legal moves."""

import os
import random
from itertools import cycle, product

import pytest

import deckfish
from tests.fastcore.eca.slow_moves import Slow
from tests.helpers import SANITIZED, position_of

GAMES = int(os.environ.get("SLOW_GAMES", 3 if SANITIZED else 18))
DECISIONS = "lay plan set deploy ability pick step shove dash attack move_ally move warp take"

# What random games from the start seldom come to: portals, footing in the opposing zone, and Zone Break.
CROWDED = """
game: eca
to_move: me
players:
  me:
    decklist: ember-lancers
    hero: {card: Inferno Marshal, at: c2}
    allies: [{card: Torch Sapper, at: c1}]
    hand: [2 Hook and Haul, Flare Sweep, Afterburner]
    face_down: {d1: Beachhead, d3: Flash Mine, b1: Dropped Glaive}
  rival:
    decklist: null-syndicate
    hero: {card: Void Regent, at: d2}
    hand: 5
    face_up: {b2: Trapdoor, e2: Trapdoor, f1: Sniffer Node, e3: Sinkhole}
    face_down: [c3, e1]
"""


def games():
    for seed, decks in zip(range(GAMES), cycle(product(deckfish.decks("eca"), repeat=2))):
        yield seed, deckfish.new_game("eca", decks, seed=seed)
    for seed in range(GAMES // 3):
        yield seed, position_of(CROWDED).sample(seed)


@pytest.mark.sanitize
def test_the_generator_lists_exactly_the_legal_moves():
    met = set()
    for seed, state in games():
        rng = random.Random(seed)
        while not state.is_over:
            slow = Slow(state.view(state.to_move))
            assert set(state.legal_moves) == slow.moves(), f"seed {seed}: {state.view(state.to_move)}"
            met.add(slow.task["step"])
            state.play(rng.choice(state.legal_moves))
    assert SANITIZED or met == set(DECISIONS.split())

"""The adapters' checks at a length that the test suite has no time for, with decks and seats drawn at random."""

import random

import pyspiel
import pytest
from pettingzoo.test import api_test, seed_test

import deckfish
from deckfish._native.referee import Deal, new_dealer
from deckfish.adapters import openspiel, pettingzoo
from deckfish.adapters.encoding import Encoding
from tests.helpers import random_decks

MATCHES = 10
GAMES = 30  # of each match

pytestmark = pytest.mark.parametrize("game", deckfish.games())


@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent probably)")  # any masked one
def test_the_libraries_own_tests(game):
    decks = random_decks(game, random.Random(0))
    api_test(pettingzoo.env(game, decks), num_cycles=1000)
    seed_test(lambda: pettingzoo.env(game, decks))
    pyspiel.random_sim_test(openspiel.load_game(game, decks), num_sims=2, serialize=True, verbose=False)


def test_no_two_legal_moves_share_a_number(game):
    rng = random.Random(1)
    for _ in range(MATCHES):
        match = deckfish.new_game(game, random_decks(game, rng))._match
        encoding, referee = Encoding(match), match.referee
        for seed in range(GAMES):
            record = referee.start(deal := Deal(new_dealer(seed)))
            while moves := referee.legal_moves(record):
                assert list(encoding.legal(record).values()) == moves
                record = referee.play(record, rng.choice(moves), deal := Deal(deal.dealer))

"""What the tests of all games share."""

import os
import random
from pathlib import Path

import deckfish
from deckfish.files.document import parse_document
from deckfish.files.node import Node
from deckfish.position import read_position

ROOT = Path(__file__).parent.parent
SANITIZED = os.environ.get("DECKFISH_SANITIZE") == "1"


def position_of(document):
    """A position from a mapping, or from the text of a file."""
    root = parse_document(document, "test.yaml") if isinstance(document, str) else Node.wrap(document, "test")
    return read_position(root, Path())


def document_of(state, seat):
    """What `seat` knows, as a saved position has it."""
    return state.view(seat)._document


def random_decks(game, rng):
    """Bundled decks for any number of players that the game allows."""
    rules = deckfish.registry.rules_of(game)
    teams = [rng.sample(deckfish.decks(game), rules.decks_per_seat) for _ in range(rng.choice(rules.seat_counts))]
    return teams if rules.decks_per_seat > 1 else [team[0] for team in teams]


def random_game(game, seed, **options):
    """The state at each step of one random game, and at its end. It is one object, played on."""
    rng = random.Random(seed)
    state = deckfish.new_game(game, random_decks(game, rng), seed=seed, **options)
    while not state.is_over:
        yield state
        state.play(rng.choice(state.legal_moves))
    yield state

"""The fixed work behind `deckfish bench`."""

import zlib
from itertools import product
from time import perf_counter
from typing import NamedTuple

from deckfish.cards.catalogue import Catalogue
from deckfish.cards.deck import bundled_decks
from deckfish.files.document import read_document
from deckfish.files.node import Node
from deckfish.match import Match
from deckfish.position import read_position
from deckfish.rules import Rules
from deckfish.searching import analyze

PLAYOUTS = 48_000
ITERATIONS = 30_000
SIGNED_SHARE = 10  # the search with knowledge runs for the signature alone, and gets this many times fewer
SEED = 1


class Measurement(NamedTuple):
    playout_steps_per_second: float
    steps_per_playout: float
    iterations_per_second: float
    signature: int


def bundled_matches(rules: Rules) -> list[Match]:
    """A match for each ordered pair of bundled decks. Where a seat takes several, the next decks join each."""
    decks = bundled_decks(Catalogue(rules, with_user_cards=False))
    teams = [(decks * 2)[first : first + rules.decks_per_seat] for first in range(len(decks))]
    options = rules.read_options(Node(None, "", 0))
    return [rules.new_match(one + other, options) for one, other in product(teams, repeat=2)]


def measure(rules: Rules) -> Measurement:
    matches = bundled_matches(rules)
    games = PLAYOUTS // len(matches)
    started = perf_counter()
    steps = sum(match.referee.playouts(games, SEED + index) for index, match in enumerate(matches))
    elapsed = perf_counter() - started
    position = read_position(read_document(rules.data / "position.yaml"), rules.data, with_user_cards=False)
    analysis = analyze(position, iterations=ITERATIONS, threads=1, seed=SEED, plain=True)
    guided = analyze(position, iterations=ITERATIONS // SIGNED_SHARE, threads=1, seed=SEED)
    visits = [sorted((move.move, move.visits) for move in each.moves) for each in (analysis, guided)]
    behaviour = (steps, analysis.steps, guided.steps, visits)
    signature = zlib.crc32(ascii(behaviour).encode())
    return Measurement(steps / elapsed, steps / (games * len(matches)), ITERATIONS / analysis.seconds, signature)

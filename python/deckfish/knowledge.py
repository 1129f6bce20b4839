"""A game's learned weights, and how the search uses them. `training/` makes the files."""

import json
import zlib
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from deckfish._native.selfplay import card_weights
from deckfish.calibration import Calibration
from deckfish.cards.card import Card
from deckfish.files.text import write_atomically
from deckfish.match import Match
from deckfish.rules import Rules

# A number counts as a trait for each of these that it reaches, so that one never seen lies between two that were.
STEPS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, *range(1000, 12_001, 1000), 15_000)
# By a search's iterations. Playing further corrects more of the value's errors, once there are enough playouts to
# average out their luck.
LONGER_HORIZONS = {"fantasy": {250: 3, 1000: 4}}


class Tuning(NamedTuple):
    """The settings of a search with knowledge, as the arena chose them."""

    horizon: int = 1  # turns ahead, where the value is asked
    exploration: float = 0.5
    prior_sharpness: float = 0.7
    playout_sharpness: float = 1.5
    value_sharpness: float = 1.0  # stretches the value's log-odds
    grow_after: int = 4  # visits of an edge before it gets nodes
    deepen_after: int = 32  # the same, past the horizon
    paired: bool = True  # each move of the root meets the same deals
    prior_visits: float = 8  # what the policy's opinion of a root move is worth
    prior_slope: float = 0.02  # the score that it takes off for each factor of e in its odds


class Knowledge(NamedTuple):
    weights: bytes
    traits: tuple[str, ...]  # in the order of their rows
    calibration: Calibration = Calibration()
    tuning: Tuning = Tuning()

    def save(self, path: Path) -> None:
        heading = json.dumps({"traits": self.traits, "calibration": self.calibration})
        write_atomically(path, zlib.compress(f"{heading}\n".encode() + self.weights, 9))

    @classmethod
    def load(cls, path: Path) -> "Knowledge":
        line, _, weights = zlib.decompress(path.read_bytes()).partition(b"\n")
        heading = json.loads(line)
        return cls(weights, tuple(heading["traits"]), Calibration(*heading.get("calibration", ())))


def knowledge_path(game: str) -> Path:
    return Path(__file__).parent / "data" / "knowledge" / f"{game}.bin"


@cache
def knowledge_of(rules: Rules) -> Knowledge | None:
    """None for the calibration game."""
    path = knowledge_path(rules.id)
    return Knowledge.load(path) if path.exists() else None


def knowledge_for(rules: Rules, iterations: float) -> Knowledge | None:
    """The game's knowledge, tuned for a search of about that length."""
    knowledge = knowledge_of(rules)
    horizons = [horizon for least, horizon in LONGER_HORIZONS.get(rules.id, {}).items() if iterations >= least]
    if knowledge and horizons:
        return knowledge._replace(tuning=knowledge.tuning._replace(horizon=max(horizons)))
    return knowledge


def trait_words(card: Card) -> list[str]:
    words = ["card"]
    for trait, amount in card.traits().items():
        words += [f"{trait} {step}" for step in STEPS if step <= amount and (step >= 1000) == (amount >= 1000)]
    return words


def trait_numbers(match: Match, traits: tuple[str, ...]) -> list[bytes]:
    """For each card number. A trait that training never met has no weight, and is left out."""
    rows = {trait: row for row, trait in enumerate(traits)}
    numbers = {
        card: bytes(rows[word] for word in trait_words(card) if word in rows) for card in set(match.cards) if card
    }
    return [numbers[card] if card else b"" for card in match.cards]


@lru_cache(maxsize=16)
def fitted(match: Match, weights: bytes, traits: tuple[str, ...]) -> bytes:
    return card_weights(weights, trait_numbers(match, traits))

"""The training loop: batches of self-play games, each followed by one step of the optimiser."""

import random
import sys
from collections import Counter
from time import monotonic
from typing import NamedTuple

import numpy as np

import deckfish
from deckfish._native.selfplay import Log, card_weights
from deckfish.knowledge import trait_numbers, trait_words
from deckfish.match import Match
from deckfish.registry import rules_of
from training import kernels
from training.model import FACT_VALUES, FACTS, LANES, ROLES, SORTS, TRAITS, Array, Model

MATCHES = 60
MATCHES_IN_BATCH = 3
GAMES_IN_MATCH = 32
LOG_CAPACITY = 400_000
TWO_PLAYER_SHARE = 0.7  # of the matches of a game that allows more
CURIOSITY = 0.006  # the worth of entropy in the policy, which must go on trying things
WARM_UP = 0.03  # of the batches
REPORTS = 10
FACT_ROWS = FACTS * FACT_VALUES


class Table(NamedTuple):
    """A match, with its cards numbered among all those in training."""

    match: Match
    traits: list[bytes]
    kinds: Array


def random_matches(game: str, decks: list[str], rng: random.Random) -> list[Match]:
    rules = rules_of(game)
    matches = []
    for _ in range(MATCHES):
        seats = 2 if rng.random() < TWO_PLAYER_SHARE else rules.seat_counts[-1] - rng.randrange(len(rules.seat_counts))
        teams = [rng.sample(decks, rules.decks_per_seat) for _ in range(seats)]
        matches.append(deckfish.new_game(game, teams, seed=0)._match)
    return matches


class Trainer:
    def __init__(self, game: str, decks: list[str], seed: int, *, linear: bool) -> None:
        self.rng, self.model, self.log = random.Random(seed), Model(seed, linear=linear), Log(LOG_CAPACITY)
        matches = random_matches(game, decks, self.rng)
        cards = sorted({card for match in matches for card in match.cards if card})
        self.traits = tuple(word for word, _ in Counter(w for c in cards for w in trait_words(c)).most_common(TRAITS))
        self.has_trait = np.array([[word in words for word in self.traits] for words in map(trait_words, cards)], "f4")
        kind_of = {card: kind for kind, card in enumerate(cards)}
        self.tables = [
            Table(match, trait_numbers(match, self.traits), np.array([kind_of[c] if c else 0 for c in match.cards]))
            for match in matches
        ]
        self.rows, self.row_gradients = np.zeros((2, FACT_ROWS + len(cards) * ROLES, LANES), np.float32)
        self.totals: Counter[str] = Counter()

    def train(self, batches: int) -> None:
        started = monotonic()
        for batch in range(1, batches + 1):
            self._batch()
            self.model.step(min(batch / (WARM_UP * batches), 1.02 - batch / batches))
            if batch % max(batches // REPORTS, 1) == 0:
                totals, self.totals = self.totals, Counter()
                print(
                    f"batch {batch} of {batches}, {monotonic() - started:.0f} s:"
                    f" squared error of the value {totals['error'] / totals['turns']:.4f},"
                    f" entropy of the policy {totals['entropy'] / totals['choices']:.3f},"
                    f" {totals['choices'] / totals['games']:.0f} steps a game",
                    file=sys.stderr,
                )

    def _batch(self) -> None:
        model, used = self.model, len(self.traits)
        traits = model.traits.values[:used].reshape(used, -1)
        kernels.running_sums(model.rises.values.reshape(FACT_ROWS, LANES), self.rows)
        self.rows[FACT_ROWS:] = (self.has_trait @ traits).reshape(-1, LANES)
        self.row_gradients[:] = 0
        subjects = np.zeros((len(self.has_trait), SORTS), np.float32)
        weights = model.policy()
        for table in self.rng.sample(self.tables, MATCHES_IN_BATCH):
            self._learn_from(table, weights, subjects)
        kernels.rise_gradients(self.row_gradients, model.rises.gradient.reshape(FACT_ROWS, LANES))
        by_card = self.row_gradients[FACT_ROWS:].reshape(len(self.has_trait), -1)
        model.traits.gradient[:used] = (self.has_trait.T @ by_card).reshape(used, ROLES, LANES)
        model.subjects.gradient[:used] = self.has_trait.T @ subjects

    def _learn_from(self, table: Table, weights: bytes, subjects: Array) -> None:
        log, model, match = self.log, self.model, table.match
        cards = card_weights(weights, table.traits)
        log.play(
            match.rules.capsule, match.tables, weights, cards, match.seats, GAMES_IN_MATCH, self.rng.getrandbits(64)
        )
        turns = np.frombuffer(log.turns, np.int32).reshape(-1, kernels.SEATS + 2)[: log.turn_count]
        notes = kernels.number_rows(np.frombuffer(log.notes, np.uint16)[: log.note_count], table.kinds, FACT_ROWS)
        units, scores = kernels.predict(turns, notes, self.rows, model.output.values)
        errors = (scores - kernels.returns(turns, scores, kernels.VALUE_LAMBDA)) / np.float32(len(turns))
        kernels.learn_value(turns, notes, units, errors, model.output.values, self.row_gradients, model.output.gradient)
        gains = (kernels.returns(turns, scores, kernels.POLICY_LAMBDA) - scores) / np.float32(GAMES_IN_MATCH)
        choices = np.frombuffer(log.choices, np.int32).reshape(-1, 5)[: log.choice_count]
        clues, odds = np.frombuffer(log.clues, np.uint8).reshape(-1, 16), np.frombuffer(log.odds, np.float32)
        curiosity = CURIOSITY / GAMES_IN_MATCH
        entropy = kernels.learn_policy(
            choices, clues, odds, gains, table.kinds, curiosity, model.clues.gradient, subjects
        )
        error = float(((scores - kernels.returns(turns, scores, 1.0))[:, 0] ** 2).sum())
        games = int(np.count_nonzero(turns[:, -1]))
        self.totals.update(
            {"entropy": entropy, "error": error, "turns": len(turns), "choices": len(choices), "games": games}
        )

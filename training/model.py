"""The weights being learned, and their optimiser."""

from typing import Any

import numpy as np

from deckfish._native.selfplay import SIZES

Array = np.ndarray[Any, np.dtype[Any]]

HIDDEN, UNIT, TRAITS, ROLES, SORTS = (SIZES[name] for name in ("hidden", "unit", "traits", "roles", "sorts"))
FACTS, FACT_VALUES, CLUES, CLUE_VALUES = (SIZES[name] for name in ("facts", "fact_values", "clues", "clue_values"))
LANES = 2 * HIDDEN

# As in search/knowledge.pxd.
WEIGHTS = np.dtype(
    [
        ("facts", "<i2", (FACTS, FACT_VALUES, LANES)),
        ("traits", "<i2", (TRAITS, ROLES, LANES)),
        ("output", "<f4", (HIDDEN,)),
        ("clues", "<f4", (SORTS, CLUES, CLUE_VALUES)),
        ("subjects", "<f4", (TRAITS, SORTS)),
    ]
)
assert WEIGHTS.itemsize == SIZES["weights"]

FIRST_SPREAD = 0.03  # of a hidden unit's weights
RULE_OF_THUMB = 0.5  # what the first policy takes off for each step of a move's distance from the rule's choice


class Parameter:
    """An array with its gradient, moved by Adam with weight decay."""

    def __init__(self, values: Array, rate: float, decay: float, floor: float) -> None:
        self.values = values.astype(np.float32)
        self.gradient, self.mean, self.square = (np.zeros_like(self.values) for _ in range(3))
        self.rate, self.decay = rate, decay
        self.floor = floor  # on the gradient's size, so that a weight that is seldom met does not wander

    def step(self, pace: float) -> None:
        from training.kernels import adam

        arrays = (each.reshape(-1) for each in (self.values, self.gradient, self.mean, self.square))
        adam(*arrays, self.rate * pace, self.decay, self.floor)


class Model:
    """A fact's row is the sum of the rises up to its value, so that what is learned of 5 also tells of 6."""

    def __init__(self, seed: int, *, linear: bool) -> None:
        rng = np.random.default_rng(seed)
        rises = np.zeros((FACTS, FACT_VALUES, LANES))
        rises[:, :8] = rng.normal(0, FIRST_SPREAD, (FACTS, 8, LANES)) * (not linear)
        output = rng.normal(0, 0.3, HIDDEN) * (not linear)
        output[0] = 1
        clues = np.zeros((SORTS, CLUES, CLUE_VALUES))
        clues[:, -1, 1:] = -1 - RULE_OF_THUMB * np.minimum(np.arange(CLUE_VALUES - 1), 8) / 2
        self.rises = Parameter(rises, 2e-3, 0.1, 1e-4)
        self.traits = Parameter(np.zeros((TRAITS, ROLES, LANES)), 7e-4, 0.5, 1e-4)
        self.output = Parameter(output, 2e-3, 0.01, 1e-4)
        self.clues = Parameter(clues, 2e-2, 2e-3, 1e-3)
        self.subjects = Parameter(np.zeros((TRAITS, SORTS)), 1e-2, 2e-2, 1e-3)
        self.record = np.zeros((), WEIGHTS)

    def step(self, pace: float) -> None:
        for parameter in (self.rises, self.traits, self.output, self.clues, self.subjects):
            parameter.step(pace)

    def policy(self) -> bytes:
        """Weights whose policy is up to date, which is all that self-play needs."""
        self.record["clues"], self.record["subjects"] = self.clues.values, self.subjects.values
        return self.record.tobytes()

    def quantised(self) -> bytes:
        self.record["facts"] = _rounded(self.rises.values.cumsum(axis=1))
        self.record["traits"], self.record["output"] = _rounded(self.traits.values), self.output.values
        for parameter in (self.clues, self.subjects):
            parameter.values[:] = np.round(parameter.values * UNIT) / UNIT  # so that the file packs well
        return self.policy()


def _rounded(values: Array) -> Array:
    return np.asarray(np.clip(np.round(values * UNIT), -(2**15), 2**15 - 1))

"""What the layouts of all games share: how a record is declared, and the bits of a move."""

from typing import Any

import numpy as np

# Move: bits 0-9 the kind of card (as its first copy), 10-21 a detail, 22-27 the action.
DETAIL_SHIFT = 10
ACTION_SHIFT = 22
KIND_MASK = (1 << DETAIL_SHIFT) - 1
DETAIL_MASK = (1 << (ACTION_SHIFT - DETAIL_SHIFT)) - 1

FEWEST_CHOICES = 2  # the core plays a decision with fewer moves itself

WORD = 64
PILE_ORDER = WORD  # a deck is one word of cards, and every one of them may have a known place

Field = tuple[Any, ...]


def record(name: str, fields: list[Field]) -> np.dtype[Any]:
    """A C-aligned record that becomes the struct `name`."""
    return np.dtype(fields, align=True, metadata={"name": name})


PILE = record(
    "Pile",
    [
        ("placed", np.uint64),  # the cards of a deck whose place is known
        ("tops", np.uint8),
        ("bottoms", np.uint8),
        # From the front, the top cards, the next draw last. From the back, the bottom cards,
        # the lowest last.
        ("order", np.uint8, (PILE_ORDER,)),
    ],
)

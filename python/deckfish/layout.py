"""A compiled game's structs, constants and enumerations, as Python sees them."""

import ctypes
import json
from functools import cache, reduce
from typing import Any

# An instance of a struct that is only known at run time.
Struct = Any


class Layout:
    """Built from the description that the compiled module carries, so the two cannot disagree."""

    def __init__(self, description: str) -> None:
        parts = json.loads(description)
        self.constants: dict[str, int] = parts["constants"]
        self.enums: dict[str, dict[str, int]] = parts["enums"]
        self._records: dict[str, list[tuple[str, str, list[int]]]] = parts["records"]
        self.struct = cache(self._struct)
        self.names = cache(self._names)

    def _struct(self, name: str) -> Any:
        if name not in self._records:
            return getattr(ctypes, f"c_{name}")
        fields = [
            (field, reduce(lambda element, length: element * length, reversed(shape), self.struct(kind)))
            for field, kind, shape in self._records[name]
        ]
        return type(name, (ctypes.Structure,), {"_fields_": fields, "__slots__": ()})

    def _names(self, enum: str) -> dict[int, str]:
        return {value: name for name, value in self.enums[enum].items()}

    def new(self, name: str) -> Struct:
        return self.struct(name)()

    def state(self, record: bytes) -> Struct:
        return self.struct("State").from_buffer_copy(record)

    def split_move(self, code: int) -> tuple[str, int, int]:
        """The move's action, kind of card and detail."""
        c = self.constants
        action = self.names("Action")[code >> c["ACTION_SHIFT"]]
        return action, code & c["KIND_MASK"], code >> c["DETAIL_SHIFT"] & c["DETAIL_MASK"]


def bits_of(bits: int, first: int = 0) -> list[int]:
    """The indexes of the set bits, counted from `first`."""
    indexes = []
    while bits:
        lowest = bits & -bits
        indexes.append(first + lowest.bit_length() - 1)
        bits ^= lowest
    return indexes


def bit(card: int) -> int:
    """A card's bit within its own word."""
    return 1 << (card & 63)


def cards_of(card_set: Struct) -> list[int]:
    return bits_of(int.from_bytes(bytes(card_set), "little"))


def add_card(card_set: Struct, card: int) -> None:
    card_set.words[card >> 6] |= bit(card)

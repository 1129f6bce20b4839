"""Checks of the arguments that the public functions take."""

import contextlib
import math
import operator
import os
from collections.abc import Iterator
from typing import Any

from deckfish.errors import DeckfishError, quoted
from deckfish.files.node import Node

SEED_MASK = 2**64 - 1
DEFAULT_MEMORY = 256  # MB
MAX_MEMORY = 2**16
MAX_THREADS = 256


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def whole_number(name: str, value: Any, lowest: int, highest: int) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise DeckfishError(f"{name} must be a whole number, not {quoted(value)}.") from None
    if not lowest <= number <= highest:
        raise DeckfishError(f"{name} must be from {lowest} to {highest}.")
    return number


def thread_count(threads: int | None) -> int:
    return min(available_cores(), MAX_THREADS) if threads is None else whole_number("threads", threads, 1, MAX_THREADS)


def seconds(name: str, value: Any) -> float:
    if isinstance(value, str | bool) or not hasattr(value, "__float__") or not 0 < value < math.inf:
        raise DeckfishError(f"{name} must be a number of seconds above 0, not {quoted(value)}.")
    return float(min(value, 1e9))


def seed_or_random(seed: int | None) -> int:
    """The seed, or a new one small enough for any JSON reader."""
    if seed is None:
        return int.from_bytes(os.urandom(4), "little")
    return whole_number("seed", seed, -(2**63), SEED_MASK)


def megabytes(memory: Any) -> int:
    """The cap on a search's memory, in bytes."""
    return whole_number("memory", memory, 1, MAX_MEMORY) * 2**20


@contextlib.contextmanager
def reserving(size: int) -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise DeckfishError(f"this machine cannot reserve {size >> 20} MB to search. Ask for less memory.") from None


def read_settings(settings: list[str], source: str) -> Node:
    """Words of the form `name=value`, as a mapping."""
    found: dict[str, str] = {}
    for setting in settings:
        name, _, value = (part.strip() for part in setting.partition("="))
        if not name or not value:
            Node(None, source, 0).fail(f"{quoted(setting)} must have the form NAME=VALUE.")
        if name in found:
            Node(None, source, 0).fail(f"{quoted(name)} is given twice. Keep one.")
        found[name] = value
    return Node.wrap(found, source)

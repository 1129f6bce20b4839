"""The small Numba functions that every move generator is made of."""

from collections.abc import Callable
from typing import Any

import llvmlite.binding as llvm
import numba as nb
import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic

from fastcore.layout import ACTION_SHIFT, DETAIL_SHIFT

# Numba types a record, an array or a pointer when it compiles; Python has no name for them.
Native = Any

# With NumPy's error model nothing raises, so the object file needs nothing of Python.
OPTIONS = {"error_model": "numpy", "_nrt": False}
helper: Callable[[Callable[..., Any]], Callable[..., Any]] = nb.njit(
    forceinline=True, no_cpython_wrapper=True, **OPTIONS
)


def generator(state: np.dtype[Any], tables: np.dtype[Any]) -> Callable[[Callable[..., int]], Any]:
    """Compile `generate(state, tables, out)`, which fills `out` and returns the count."""
    signature = nb.int32(nb.from_dtype(state), nb.from_dtype(tables), nb.types.CPointer(nb.uint32))
    decorator: Callable[[Callable[..., int]], Any] = nb.cfunc(signature, **OPTIONS)
    return decorator


def core_query(symbol: str, state: np.dtype[Any], tables: np.dtype[Any]) -> Callable[..., int]:
    """The core's `int symbol(state, tables, int, int)`, for what only the effect machine can tell."""
    # Numba insists on an address now. The generator is never run here: the linker supplies the real one.
    llvm.add_symbol(symbol, 1)
    signature = nb.int32(nb.from_dtype(state), nb.from_dtype(tables), nb.int32, nb.int32)
    query: Callable[..., int] = nb.types.ExternalFunction(symbol, signature)
    return query


def _type_count_bits(_context: Native, bits: Native) -> tuple[Native, Native]:
    def lower(_target: Native, builder: Native, _signature: Native, arguments: Native) -> Native:
        return builder.ctpop(arguments[0])

    return nb.int64(nb.uint64), lower


count_bits: Callable[[Native], int] = intrinsic(_type_count_bits)


@helper
def bit(card: int) -> Native:
    return nb.uint64(1) << nb.uint64(card & 63)


@helper
def lowest_bit(bits: Native) -> Native:
    return nb.int64(trailing_zeros(bits))


@helper
def emit(out: Native, count: int, action: int, kind: int, detail: int) -> int:
    """Append a move and return the new count."""
    out[count] = nb.int64(action) << ACTION_SHIFT | nb.int64(detail) << DETAIL_SHIFT | nb.int64(kind)
    return count + 1


@helper
def emit_kinds(out: Native, count: int, effects: Native, word: int, cards: Native, action: int, detail: int) -> int:
    """Append one move for each kind among `cards`, which are of one word."""
    while cards:
        card = word * 64 + lowest_bit(cards)
        count = emit(out, count, action, effects.kind[card], detail)
        cards &= ~effects.copies[card]
    return count

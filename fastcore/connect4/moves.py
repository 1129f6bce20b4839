"""Connect Four's move generator. A move is its column, from 0."""

import numba as nb

from fastcore.connect4.layout import COLUMNS, ROWS, STATE, STRIDE, TABLES
from fastcore.generating import Native, count_bits, generator

TOPS = sum(1 << column * STRIDE for column in range(COLUMNS))
GATHER = sum(1 << 57 - column * (STRIDE - 1) for column in range(COLUMNS))  # brings the bits of TOPS to 57 and up


@generator(STATE, TABLES)
def generate(s: Native, t: Native, out: Native) -> int:
    tops = ~s.taken >> nb.uint64(ROWS - 1) & nb.uint64(TOPS)
    columns = t.columns[tops * nb.uint64(GATHER) >> nb.uint64(57)]
    for place in range(COLUMNS + 1):
        out[place] = columns[place]
    return count_bits(tops)

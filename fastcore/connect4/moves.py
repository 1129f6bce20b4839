"""Connect Four's move generator. A move is its column, from 0."""

from fastcore.connect4.layout import COLUMNS, ROWS, STATE, STRIDE, TABLES
from fastcore.generating import Native, bit, generator


@generator(STATE, TABLES)
def generate(s: Native, t: Native, out: Native) -> int:
    count = 0
    for column in range(COLUMNS):
        out[count] = column
        count += not s.taken & bit(column * STRIDE + ROWS - 1)
    return count

"""Connect Four's state. Column c has bits 7c to 7c + 5, from the bottom up; the bit above them stays clear."""

import numpy as np

from fastcore import layout as shared
from fastcore.layout import record

INCLUDES = (shared,)
COLUMNS, ROWS, STRIDE = 7, 6, 7
FEWEST_CHOICES = 1  # published games and counts include the forced moves

STATE = record("State", [("mine", np.uint64), ("taken", np.uint64), ("stones", np.uint32), ("winners", np.uint32)])
TABLES = record("Tables", [("columns", np.uint32, (1 << COLUMNS, COLUMNS + 1))])  # each set of columns, as a list

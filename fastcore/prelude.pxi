# The imports that a rules module and the parts that it includes rely on.
from cpython.pycapsule cimport PyCapsule_New
from libc.stdint cimport (
    int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
)
from libc.string cimport memmove, memset

from fastcore.bits cimport bit, count_bits, lowest_bit, nth_bit
from fastcore.chance cimport (
    EVERYONE, FROM_BOTTOM, LOOSE, MAX_SEATS, QUIETLY, Chance, consult, happens, random_card, random_hand,
    random_number, reshuffle, witness
)
from fastcore.game cimport SECRET, TURN_OVER, Game, Status
from fastcore.rng cimport fold, random_below, stir

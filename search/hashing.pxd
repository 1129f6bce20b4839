from libc.stdint cimport uint64_t
from libc.string cimport memcpy

from fastcore.rng cimport fold, scramble


cdef inline uint64_t hash_state(const void* state, size_t size) noexcept nogil:
    cdef uint64_t[4] lanes
    cdef uint64_t word
    cdef size_t lane, at = 0
    for lane in range(4):
        lanes[lane] = lane
    # Four lanes keep the multiplier busy. Each round is reversible, so a change to one word always shows.
    while at + 32 <= size:
        for lane in range(4):
            memcpy(&word, <const char*>state + at + 8 * lane, 8)
            word = (lanes[lane] ^ word) * 0x9E3779B97F4A7C15ULL
            lanes[lane] = (word ^ word >> 32) * 0xD6E8FEB86659FD93ULL
            lanes[lane] ^= lanes[lane] >> 29
        at += 32
    while at < size:
        word = 0
        memcpy(&word, <const char*>state + at, min(size - at, <size_t>8))
        lanes[0] = fold(lanes[0], word)
        at += 8
    return fold(fold(fold(scramble(lanes[0]), lanes[1]), lanes[2]), lanes[3])

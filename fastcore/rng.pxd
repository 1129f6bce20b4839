# SplitMix64: one word of state, and a finaliser that also serves as our hash.
from libc.stdint cimport uint32_t, uint64_t


cdef inline uint64_t scramble(uint64_t value) noexcept nogil:
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9ULL
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBULL
    return value ^ (value >> 31)


# Fold `value` into a running hash.
cdef inline uint64_t fold(uint64_t running, uint64_t value) noexcept nogil:
    return scramble(running + 0x9E3779B97F4A7C15ULL * (value + 1))


# A cheaper `fold`, for a hash that is scrambled before it is used.
cdef inline uint64_t stir(uint64_t running, uint64_t value) noexcept nogil:
    running = (running + value + 1) * 0x9E3779B97F4A7C15ULL
    return running ^ running >> 32


# A number from 0 to `bound` - 1. The bias is below `bound` / 2**32.
cdef inline uint32_t random_below(uint64_t* rng, uint32_t bound) noexcept nogil:
    rng[0] += 0x9E3779B97F4A7C15ULL
    return <uint32_t>(((scramble(rng[0]) >> 32) * bound) >> 32)

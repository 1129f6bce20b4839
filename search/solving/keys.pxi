# The key of a state in the table. A state can be two kilobytes, and one is hashed at every step.

cdef extern from *:
    """
    /* NH, the hash of UMAC: with random salts, two states seldom have the same sum of products. */
    static inline void df_sum_products(const char* words, const uint64_t* salts, size_t count, uint64_t* halves) {
        unsigned __int128 sum = 0;
        for (size_t at = 0; at < count; at += 2) {
            uint64_t pair[2];
            __builtin_memcpy(pair, words + 8 * at, 16);
            sum += (unsigned __int128)(pair[0] + salts[at]) * (pair[1] + salts[at + 1]);
        }
        halves[0] = (uint64_t)sum, halves[1] = (uint64_t)(sum >> 64);
    }
    """
    void sum_products "df_sum_products"(
        const char* words, const uint64_t* salts, size_t count, uint64_t* halves
    ) noexcept nogil


# NULL if there is no memory.
cdef uint64_t* new_salts(size_t state_size) noexcept nogil:
    cdef uint64_t* salts = <uint64_t*>malloc(state_size + 8)
    cdef size_t index
    for index in range(state_size // 8 if salts else 0):
        salts[index] = fold(scramble(index + 1), index)
    return salts


cdef inline uint64_t salted_hash(const uint64_t* salts, const void* state, size_t size) noexcept nogil:
    cdef uint64_t[2] halves
    cdef uint64_t[2] tail = [0, 0]
    cdef size_t whole = size & ~<size_t>15
    sum_products(<const char*>state, salts, whole // 8, halves)
    memcpy(tail, <const char*>state + whole, size - whole)
    return fold(fold(fold(scramble(halves[0]), halves[1]), tail[0]), tail[1])

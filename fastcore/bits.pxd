from libc.stdint cimport uint64_t

cdef extern from *:
    """
    #define df_count_bits(bits) __builtin_popcountll(bits)
    #define df_lowest_bit(bits) __builtin_ctzll(bits)
    #define df_highest_bit(bits) (63 - __builtin_clzll(bits))

    #if defined(__x86_64__)
    static int df_has_fast_pdep;
    /* AMD ran PDEP in microcode before Zen 3, slower than the loop below. */
    __attribute__((constructor)) static void df_detect_pdep(void) {
        __builtin_cpu_init();
        df_has_fast_pdep = __builtin_cpu_supports("bmi2")
            && !__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h");
    }
    #endif

    static inline int df_nth_bit(uint64_t bits, int n) {
    #if defined(__x86_64__)
        if (__builtin_expect(df_has_fast_pdep, 1)) {
            uint64_t deposited;
            __asm__("pdep %2, %1, %0" : "=r"(deposited) : "r"(1ULL << n), "r"(bits));
            return __builtin_ctzll(deposited);
        }
    #endif
        while (n--) bits &= bits - 1;
        return __builtin_ctzll(bits);
    }
    """
    int count_bits "df_count_bits"(uint64_t bits) noexcept nogil
    # The index of the lowest or highest set bit. `bits` must not be 0.
    int lowest_bit "df_lowest_bit"(uint64_t bits) noexcept nogil
    int highest_bit "df_highest_bit"(uint64_t bits) noexcept nogil
    # The index of the set bit that has `n` set bits below it. There must be one.
    int nth_bit "df_nth_bit"(uint64_t bits, int n) noexcept nogil


# A card's bit within its own word of a card set.
cdef inline uint64_t bit(int card) noexcept nogil:
    return <uint64_t>1 << (card & 63)

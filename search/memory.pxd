# Large blocks for the trees. Pages that are never touched are never backed, so a short search does not pay for its cap.

cdef extern from *:
    """
    #include <sys/mman.h>

    /* Past its first part a block asks for huge pages, which spare most page faults and TLB misses. */
    enum { DF_SMALL_PAGES = 1 << 20 };

    static inline void* df_reserve(size_t size) {
        char* block = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (block == MAP_FAILED) return NULL;
    #ifdef MADV_HUGEPAGE
        if (size > DF_SMALL_PAGES) madvise(block + DF_SMALL_PAGES, size - DF_SMALL_PAGES, MADV_HUGEPAGE);
    #endif
        return block;
    }

    static inline void df_release(void* block, size_t size) {
        if (block) munmap(block, size);
    }
    """
    # Zeroed, or NULL.
    void* reserve "df_reserve"(size_t size) noexcept nogil
    void release "df_release"(void* block, size_t size) noexcept nogil
    void prefetch "__builtin_prefetch"(const void* address) noexcept nogil

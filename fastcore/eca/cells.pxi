# The map's geometry, on bitboards (ECA-2).

cdef inline uint32_t only(int cell) noexcept nogil:
    return 1U << cell


cdef inline uint32_t zone_of(int seat) noexcept nogil:
    return FIRST_ZONE << ZONE_CELLS * seat


cdef inline uint32_t above(uint32_t cells) noexcept nogil:
    return (cells & ~TOP_ROW) >> 1


cdef inline uint32_t below(uint32_t cells) noexcept nogil:
    return (cells & ~BOTTOM_ROW) << 1


# One column on, as `seat` faces.
cdef inline uint32_t ahead(uint32_t cells, int seat) noexcept nogil:
    return cells << ROWS >> 2 * ROWS * seat & MAP


cdef inline uint32_t beside(uint32_t cells) noexcept nogil:
    return above(cells) | below(cells) | ahead(cells, 0) | ahead(cells, 1)


cdef inline uint32_t around(int cell) noexcept nogil:
    cdef uint32_t column = only(cell) | above(only(cell)) | below(only(cell))
    return (column | ahead(column, 0) | ahead(column, 1)) ^ only(cell)


cdef inline uint32_t towards(int cell, int seat, int direction) noexcept nogil:
    cdef uint32_t[4] cells
    cells[DIRECTION_FORWARD], cells[DIRECTION_BACK] = ahead(only(cell), seat), ahead(only(cell), seat ^ 1)
    cells[DIRECTION_UP], cells[DIRECTION_DOWN] = above(only(cell)), below(only(cell))
    return cells[direction]


# The next `length` cells of a row, as `seat` faces.
cdef inline uint32_t line_from(int cell, int seat, int length) noexcept nogil:
    cdef int span = ROWS * min(length, <int>LONGEST_RANGE)
    return <uint64_t>(TOP_ROW & only(span) - 1) << cell + ROWS >> (span + ROWS) * seat & MAP


# ECA-19: the cells among `enemies` that a hit of `seat` from `cell` strikes.
cdef inline uint32_t targets_of(const Hit* hit, int seat, int cell, uint32_t enemies, uint32_t walls) noexcept nogil:
    cdef uint32_t met
    if hit.pattern == PATTERN_WIDE:
        return ahead(only(cell) | above(only(cell)) | below(only(cell)), seat) & enemies
    if hit.pattern == PATTERN_S_WIDE:
        return around(cell) & enemies
    met = line_from(cell, seat, hit.range) & (enemies | (0 if hit.pierces else walls))
    return (only(highest_bit(met | 1)) if seat else -met) & met & enemies

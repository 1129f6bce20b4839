# Accessors for the move layout in layout.py.

cdef inline uint32_t make_move(int action, int kind, int detail) noexcept nogil:
    return action << ACTION_SHIFT | detail << DETAIL_SHIFT | kind


cdef inline int action_of(uint32_t move) noexcept nogil:
    return move >> ACTION_SHIFT


cdef inline int kind_of(uint32_t move) noexcept nogil:
    return move & KIND_MASK


cdef inline int detail_of(uint32_t move) noexcept nogil:
    return move >> DETAIL_SHIFT & DETAIL_MASK

"""The rules of Vanguard, which are in game.pxi."""

include "../prelude.pxi"
include "vanguard_layout.pxi"

cdef extern from *:
    """
    int vanguard_generate(const void*, const void*, uint32_t*);
    """
    int generate "vanguard_generate"(const State* s, const Tables* t, uint32_t* moves) noexcept nogil

include "game.pxi"


cdef public int vanguard_ask(const State* s, const Tables* t, int query, int about) noexcept nogil:
    return answer(s, t, query, about)

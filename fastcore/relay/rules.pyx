"""The rules of Relay Fight, which are in ../vanguard/game.pxi."""

include "../prelude.pxi"
include "relay_layout.pxi"

cdef extern from *:
    """
    int relay_generate(const void*, const void*, uint32_t*);
    """
    int generate "relay_generate"(const State* s, const Tables* t, uint32_t* moves) noexcept nogil

include "../vanguard/game.pxi"


cdef public int relay_ask(const State* s, const Tables* t, int query, int about) noexcept nogil:
    return answer(s, t, query, about)

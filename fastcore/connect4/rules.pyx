"""The rules of Connect Four. `s.mine` has the stones of the seat to move, and a turn is one move."""

include "../prelude.pxi"
include "connect4_layout.pxi"

cdef extern from *:
    """
    int connect4_generate(const void*, const void*, uint32_t*);
    """
    int generate "connect4_generate"(const State* s, const Tables* t, uint32_t* moves) noexcept nogil


cdef inline uint64_t fours(uint64_t stones, int direction) noexcept nogil:
    stones &= stones >> direction
    return stones & stones >> 2 * direction


cdef inline void apply_move(State* s, const Tables* t, Chance* chance, uint32_t move) noexcept nogil:
    cdef uint64_t taken = s.taken | s.taken + bit(move * STRIDE)
    cdef uint64_t stones = s.mine | taken ^ s.taken
    if fours(stones, 1) | fours(stones, STRIDE - 1) | fours(stones, STRIDE) | fours(stones, STRIDE + 1):
        s.winners = 1 << (s.stones & 1)
    elif s.stones == COLUMNS * ROWS - 1:
        s.winners = 3
    elif chance.one_turn:
        s.winners = TURN_OVER
    s.mine, s.taken, s.stones = taken ^ stones, taken, s.stones + 1


cdef inline void describe(const State* s, Status* status) noexcept nogil:
    status[0] = Status(
        seat=s.stones & 1, active=s.stones & 1, turn=s.stones + 1, winners=s.winners, out=0, context=0,
        simultaneous=False, overflowed=False,
    )


cdef inline int appraise(const State* s, const Tables* t, uint32_t move) noexcept nogil:
    return min(move, COLUMNS - 1 - move)  # the center lies on the most lines


cdef inline bint audit(const State* s, const Tables* t, uint32_t* fired) noexcept nogil:
    return count_bits(s.taken) == <int>s.stones and count_bits(s.mine & s.taken) == <int>s.stones // 2


# Nothing is hidden, and nothing happens between moves.

cdef inline uint32_t as_others_see(const State* s, uint32_t move) noexcept nogil:
    return move


cdef inline void set_up(State* s, const Tables* t, Chance* chance) noexcept nogil:
    pass


cdef inline void run(State* s, const Tables* t, Chance* chance) noexcept nogil:
    pass


cdef inline void conceal(State* s, const Tables* t, int seat) noexcept nogil:
    pass


cdef inline void sample(State* s, const Tables* t, int seat, Chance* chance) noexcept nogil:
    pass


include "../driver.pxi"

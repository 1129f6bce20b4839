# Which moves of a decision to try, and in what order.

cdef inline uint32_t* history_of(Context* z, int seat, uint32_t move) noexcept nogil:
    return &z.history[(move * 4 + seat) * 0x9E3779B1U >> 20 & (HISTORY - 1)]


cdef inline void shortlist(Context* z, Decision* at) noexcept nogil:
    if z.shortcuts and z.game.shortlist:
        at.count = z.game.shortlist(z.tables, at.state, z.viewer, at.moves, at.count)


# Sort by falling score. It is stable, so the generator's order breaks ties.
cdef void sort_moves(uint32_t* moves, double* scores, int count) noexcept nogil:
    cdef int index, at
    cdef uint32_t move
    cdef double score
    for index in range(1, count):
        move, score, at = moves[index], scores[index], index
        while at and scores[at - 1] < score:
            moves[at], scores[at] = moves[at - 1], scores[at - 1]
            at -= 1
        moves[at], scores[at] = move, score


# The move that did best before comes first, then the others by the game's rule of thumb. A reply also
# rises with each line that it has refuted.
cdef void order_moves(Context* z, Decision* at, const Entry* entry) noexcept nogil:
    cdef size_t mark = z.scratch_used
    cdef double* scores = <double*>borrow(z, at.count * sizeof(double))
    cdef uint32_t move
    cdef int index
    if not scores or at.count < 2:
        z.scratch_used = mark
        return
    for index in range(at.count):
        move = at.moves[index]
        scores[index] = 1e18 if entry and move == entry.move else z.game.appraise(z.tables, at.state, move)
        if at.status.seat != z.viewer:
            scores[index] += history_of(z, at.status.seat, move)[0]
    sort_moves(at.moves, scores, at.count)
    z.scratch_used = mark


# Keep only the move that the rule of thumb picks from the viewer's position.
cdef void follow_rule(Context* z, Decision* at) noexcept nogil:
    cdef size_t mark = z.scratch_used
    cdef void* position = borrow(z, z.game.state_size)
    cdef int index, score, best = 0
    if position:
        memcpy(position, at.state, z.game.state_size)
        z.game.conceal(z.tables, position, z.viewer)
        for index in range(at.count):
            score = z.game.appraise(z.tables, position, at.moves[index])
            if not index or score > best:
                best, at.moves[0] = score, at.moves[index]
    at.count, z.scratch_used = 1, mark

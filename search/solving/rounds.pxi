# The work is done in rounds that double in length, each with a share for every kind of bound, so that all of them
# have made progress whenever time runs out. The table carries one round's work into the next.

cdef enum:
    FIRST_ROUND = 2048  # steps
    QUICKEST_DEPTH = 40


# Credit each move that wins within `left` steps with no need of sight. True if there is one.
cdef bint credit_forced_wins(Context* z, Root* root, int left) noexcept nogil:
    cdef int32_t[MAX_EVENTS] forced
    cdef bint found = False
    cdef Verdict* verdict
    cdef Step step
    cdef int index
    z.way = SIGHTED if z.alone else UNGUESSED
    for index in range(root.count if not root.deals.doubtful or z.way == SIGHTED else 0):
        verdict = &root.verdicts[index]
        step = first_step(root.deals.items[0].state, verdict.move, left, forced)
        if verdict.high > SURE and not found and step_value(z, &step, SURE, 1).blind == 1:
            verdict.low, verdict.way, verdict.length, found = 1, z.way, left, True
    return found


# The first proof of a forced win is seldom the shortest.
cdef void find_quickest(Context* z, Root* root, uint64_t steps) noexcept nogil:
    cdef int left
    allow(z, steps)
    for left in range(1, QUICKEST_DEPTH):
        if credit_forced_wins(z, root, left) or z.stopped:
            return


cdef bint any_open(const Root* root) noexcept nogil:
    cdef int index
    for index in range(root.count):
        if is_open(root, &root.verdicts[index]):
            return True
    return False


cdef void solve_root(Context* z, Root* root, bint every_move) noexcept nogil:
    cdef int index
    for index in range(0 if every_move else root.deals.count):
        simplify(z, root.deals.items[index].state)
    # One forced win counts for more than the others, so it does not share its time with them.
    root.high, root.every_move = 1, every_move and not root.floor
    solve_in_rounds(z, root)
    if every_move and root.floor and root.deals.listed and best_low(root) == 1:
        root.every_move = True
        solve_in_rounds(z, root)


cdef void solve_in_rounds(Context* z, Root* root) noexcept nogil:
    cdef uint64_t steps = FIRST_ROUND
    cdef bint is_leading, done = False, guessing = not root.deals.listed
    root.worlds, z.tries = min(root.deals.count, 64), 1
    root.reach = 1 if root.every_move and not root.floor else root.deals.count
    while not done and not z.expired and any_open(root):
        if guessing:
            allow(z, steps)
            if credit_forced_wins(z, root, UNLIMITED) or (root.floor and not z.stopped):
                return
            guessing = z.stopped
        if root.deals.listed or not root.floor:
            allow(z, steps if root.every_move else 4 * steps)
            done = solve_deals(z, root)
            is_leading = z.alone and not done and root.deals.items[0].sighted.blind > 0
            if root.deals.items[0].sighted.low > 0:
                lead_with(root, root.deals.items[0].best)
            # Until one deal is solved, this only adds to what its search has found.
            allow(z, 6 * steps if root.every_move else steps // 8 if is_leading else steps)
            while weigh_moves(z, root) and root.reach < root.deals.count:
                root.reach = min(2 * root.reach, root.deals.count)
            done &= not z.stopped
            allow(z, steps if root.deals.count > 1 or root.deals.items[0].solved else steps // 8)
            done &= rule_moves(z, root)
            allow(z, 2 * steps if root.deals.items[0].solved else 0)
            done &= root.deals.items[0].solved and play_honestly(z, root) and not guessing
        steps *= 2

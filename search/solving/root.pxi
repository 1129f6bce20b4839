# Bounds on the position and on each of its moves, over the deals.

cdef enum:
    MOST_TRIES = 64

cdef double SURE = 1 - 1e-9  # as a window's floor: asks only whether the win is forced

ctypedef struct Verdict:
    uint32_t move
    double low, high
    double estimate  # with sight, over the deals weighed so far
    Way way          # that achieves `low`
    int length       # of a forced win in steps, or UNLIMITED
    int weighed, ruled  # the deals that it has been played in, with sight and by rule

ctypedef struct Root:
    Deals deals
    Verdict verdicts[MAX_MOVES]
    int count
    double floor     # a chance that is no higher need not be known
    bint every_move  # each move's own chance is wanted, not only the best
    double high
    int reach        # the deals that each move is weighed in so far, which grow so that no move waits for another
    int worlds       # the same for honest play


# Sums over deals are divided by this, so that a win in all of them comes to exactly 1.
cdef double total_chance(const Deals* deals) noexcept nogil:
    cdef double total = 0
    cdef int index
    for index in range(deals.count if deals.listed else 0):
        total += deals.items[index].chance
    return total if deals.listed else 1


cdef inline void credit(Verdict* verdict, double low, Way way) noexcept nogil:
    if low > verdict.low + EPSILON or (low == 1 and verdict.low < 1):
        verdict.low, verdict.way = low, way


cdef double best_low(const Root* root) noexcept nogil:
    cdef double low = 0
    cdef int index
    for index in range(root.count):
        low = max(low, root.verdicts[index].low)
    return low


# What a move must beat to be worth more work.
cdef inline double bar(const Root* root, const Verdict* verdict) noexcept nogil:
    return max(root.floor, verdict.low if root.every_move else best_low(root))


cdef inline bint is_open(const Root* root, const Verdict* verdict) noexcept nogil:
    return min(verdict.high, root.high) > bar(root, verdict) + 100 * EPSILON


cdef Value deal_value(Context* z, void* state, Way way, double floor, uint32_t* best) noexcept nogil:
    cdef size_t mark = z.scratch_used
    cdef Decision at
    cdef Value value = unknown()
    z.way = way
    if open_copy(z, state, &at):
        value = decision_value(z, &at, UNLIMITED, floor, 1, best)
    z.scratch_used = mark
    return value


# Solve each deal with sight, which bounds the position from above. True once that is done.
cdef bint solve_deals(Context* z, Root* root) noexcept nogil:
    cdef double ruled_out = 0
    cdef Deal* deal
    cdef int index
    for index in range(root.deals.count):
        deal = &root.deals.items[index]
        if not deal.solved and not z.stopped and 1 - ruled_out > root.floor:
            if not root.floor:  # a search for forced wins alone has no need of the best field
                scout_deal(z, &deal.scouting, deal.state)
            deal.sighted = deal_value(z, deal.state, SIGHTED, root.floor, &deal.best)
            if z.met_simultaneous:
                deal.high = deal_value(z, deal.answering, ANSWERING, root.floor, NULL).high
            else:
                deal.high = deal.sighted.high
            deal.solved = not z.stopped
        ruled_out += deal.chance * (1 - deal.high)
    root.high = min(root.high, 1 - ruled_out / total_chance(&root.deals))
    return not z.stopped


# Bring forward the move that is best in the likeliest deal.
cdef void lead_with(Root* root, uint32_t move) noexcept nogil:
    cdef Verdict leader
    cdef int index
    for index in range(1, root.count):
        if root.verdicts[index].move == move:
            leader = root.verdicts[index]
            memmove(&root.verdicts[1], root.verdicts, index * sizeof(Verdict))
            root.verdicts[0] = leader


# One move's value, in the way that `z` is set to. `estimate` gets its mean over the deals in reach.
cdef Value weigh(Context* z, Root* root, Verdict* verdict, double* estimate) noexcept nogil:
    cdef int32_t[MAX_EVENTS] forced
    cdef Value value, sums = exactly(0)
    cdef double total = total_chance(&root.deals), weight, weights = 0, scored = 0
    cdef Deal* deal
    cdef Step step
    cdef int index
    for index in range(root.reach):
        deal = &root.deals.items[index]
        if z.stopped or 1 - sums.high <= root.floor:
            break
        step = first_step(deal.state, verdict.move, UNLIMITED, forced)
        value = exactly(0)
        if deal.sighted.high > EPSILON:
            value = step_value(z, &step, bar(root, verdict) if z.alone else root.floor, deal.sighted.high)
        sums.blind += deal.chance * value.blind * z.alone
        sums.low += deal.chance * value.low
        sums.high += deal.chance * (1 - min(value.high, deal.sighted.high))
        weight = deal.chance if root.deals.listed else deal.draws
        weights, scored = weights + weight, scored + weight * value.low
    if estimate != NULL and weights > 0 and not z.stopped:
        estimate[0] = scored / weights
    return Value(sums.blind / total, sums.low / total, 1 - sums.high / total)


cdef bint weigh_moves(Context* z, Root* root) noexcept nogil:
    cdef Verdict* verdict
    cdef Value value
    cdef double high = 0
    cdef int index
    for index in range(root.count):
        verdict = &root.verdicts[index]
        if verdict.weighed < root.reach and is_open(root, verdict) and not z.stopped:
            z.way = SIGHTED
            value = weigh(z, root, verdict, &verdict.estimate)
            verdict.high, verdict.weighed = min(verdict.high, value.high), 0 if z.stopped else root.reach
            credit(verdict, value.blind, SIGHTED)
        high = max(high, verdict.high)
    # The first move is made without sight, and unless it is simultaneous a mix of moves is no better than the best.
    if not z.met_simultaneous:
        root.high = min(root.high, high)
    return not z.stopped


# The rule of thumb costs little, and gives a lower bound where honest play is too much work.
cdef bint rule_moves(Context* z, Root* root) noexcept nogil:
    cdef Verdict* verdict
    cdef int index
    for index in range(root.count):
        verdict = &root.verdicts[index]
        if verdict.ruled < root.reach and is_open(root, verdict) and not z.stopped:
            z.way = BY_RULE
            credit(verdict, weigh(z, root, verdict, NULL).low, BY_RULE)
            verdict.ruled = 0 if z.stopped else root.reach
    return not z.stopped


# What honest play achieves after one move, in the first `root.worlds` deals.
cdef double honest_low(Context* z, Root* root, const Verdict* verdict) noexcept nogil:
    cdef int32_t[MAX_EVENTS] forced
    cdef int index, count = root.worlds
    cdef Step step = first_step(root.deals.items[0].state, verdict.move, UNLIMITED, forced)
    cdef Deal* deals = root.deals.items
    cdef World* worlds = <World*>borrow(z, count * (sizeof(World) + sizeof(World*) + sizeof(double)))
    cdef World** group
    cdef double* values
    cdef double low = 0
    z.way = HONEST
    if z.alone:
        return step_value(z, &step, bar(root, verdict), min(verdict.high, root.high)).low
    if not worlds:
        return 0
    group = <World**>(worlds + count)
    values = <double*>(group + count)
    for index in range(count):
        group[index] = &worlds[index]
        worlds[index].at.state, worlds[index].seen = deals[index].state, 0
        worlds[index].weight, worlds[index].need = deals[index].chance, deals[index].sighted.high
    play_together(z, group, count, verdict.move, values)
    for index in range(count):
        low += deals[index].chance * values[index]
    return low / total_chance(&root.deals)


# Each time that it finishes, honest play takes on more deals, and after that more tries. True once there are no more.
cdef bint play_honestly(Context* z, Root* root) noexcept nogil:
    cdef size_t mark = z.scratch_used
    cdef int index
    while z.tries <= MOST_TRIES:
        for index in range(root.count):
            if is_open(root, &root.verdicts[index]):
                credit(&root.verdicts[index], honest_low(z, root, &root.verdicts[index]), HONEST)
                z.scratch_used = mark
            if z.stopped:
                return False
        if root.worlds < root.deals.count:
            root.worlds = min(root.worlds * 8, root.deals.count)
        else:
            z.tries *= 4
    return True

# Bounds on the position and on each of its moves, over the deals.
#
# The work is done in rounds that double in length, each with a share for every kind of bound, so that all of them
# have made progress whenever time runs out. The table carries one round's work into the next.

cdef enum:
    FIRST_ROUND = 2048  # steps
    MOST_TRIES = 64
    QUICKEST_DEPTH = 40

cdef double SURE = 1 - 1e-9  # as a window's floor: asks only whether the win is forced

ctypedef struct Verdict:
    uint32_t move
    double low, high
    double estimate  # with sight, over the deals weighed so far
    Way way          # that achieves `low`
    int length       # of a forced win in steps, or UNLIMITED
    bint weighed, ruled

ctypedef struct Root:
    Deals deals
    Verdict verdicts[MAX_MOVES]
    int count
    double floor     # a chance that is no higher need not be known
    bint every_move  # each move's own chance is wanted, not only the best
    double high
    int worlds       # the deals that honest play covers so far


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
    if open_decision(z, state, &at):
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


# One move's value in every deal, in the way that `z` is set to. `low` is an estimate if the deals are a sample.
cdef Value weigh(Context* z, Root* root, Verdict* verdict, double* estimate) noexcept nogil:
    cdef int32_t[MAX_EVENTS] forced
    cdef Value value, sums = exactly(0)
    cdef double total = total_chance(&root.deals), weight, weights = 0, scored = 0
    cdef bint alone = root.deals.listed and root.deals.count == 1
    cdef Deal* deal
    cdef Step step
    cdef int index
    for index in range(root.deals.count):
        deal = &root.deals.items[index]
        if z.stopped or 1 - sums.high <= root.floor:
            break
        step = first_step(deal.state, verdict.move, UNLIMITED, forced)
        value = exactly(0)
        if deal.sighted.high > EPSILON:
            value = step_value(z, &step, bar(root, verdict) if alone else root.floor, deal.sighted.high)
        sums.blind += deal.chance * value.blind * alone
        sums.low += deal.chance * value.low
        sums.high += deal.chance * (1 - min(value.high, deal.sighted.high))
        if not z.stopped:
            weight = deal.chance if root.deals.listed else deal.draws
            weights, scored = weights + weight, scored + weight * value.low
    if estimate and weights:
        estimate[0] = scored / weights
    return Value(sums.blind / total, sums.low / total, 1 - sums.high / total)


cdef bint weigh_moves(Context* z, Root* root) noexcept nogil:
    cdef Verdict* verdict
    cdef Value value
    cdef double high = 0
    cdef int index
    for index in range(root.count):
        verdict = &root.verdicts[index]
        if not verdict.weighed and is_open(root, verdict) and not z.stopped:
            z.way = SIGHTED
            value = weigh(z, root, verdict, &verdict.estimate)
            verdict.high, verdict.weighed = min(verdict.high, value.high), not z.stopped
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
        if not verdict.ruled and is_open(root, verdict) and not z.stopped:
            z.way = BY_RULE
            credit(verdict, weigh(z, root, verdict, NULL).low, BY_RULE)
            verdict.ruled = not z.stopped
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
    if root.deals.listed and root.deals.count == 1:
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


# Credit each move that wins within `left` steps with no need of sight. True if there is one.
cdef bint credit_forced_wins(Context* z, Root* root, int left) noexcept nogil:
    cdef int32_t[MAX_EVENTS] forced
    cdef bint found = False
    cdef Verdict* verdict
    cdef Step step
    cdef int index
    z.way = SIGHTED if root.deals.listed and root.deals.count == 1 else UNGUESSED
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


cdef void solve_root(Context* z, Root* root) noexcept nogil:
    cdef uint64_t steps = FIRST_ROUND
    cdef bint done = False, guessing = not root.deals.listed
    root.high, root.worlds, z.tries = 1, min(root.deals.count, 64), 1
    while not done and not z.expired and any_open(root):
        if guessing:
            allow(z, steps)
            if credit_forced_wins(z, root, UNLIMITED) or (root.floor and not z.stopped):
                return
            guessing = z.stopped
        if root.deals.listed or not root.floor:
            allow(z, 4 * steps)
            done = solve_deals(z, root)
            if root.deals.items[0].sighted.low > 0:
                lead_with(root, root.deals.items[0].best)
            allow(z, steps)
            done &= weigh_moves(z, root)
            allow(z, steps)
            done &= rule_moves(z, root)
            allow(z, 2 * steps if root.deals.items[0].solved else 0)
            done &= root.deals.items[0].solved and play_honestly(z, root) and not guessing
        steps *= 2

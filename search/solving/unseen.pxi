# The viewer's play where it cannot tell several worlds apart: deals of a hidden hand, or what followed a secret.
#
# Each world is played on, through chance and every reply, to the viewer's next decision. Those that look the same
# there get one move, picked by how well it would do with sight. The opponent knows its own cards and takes its best
# reply in each. So the results are those of one way of playing, and are true lower bounds.

# A point of play between two of the viewer's decisions. Its value goes to its parent's.
ctypedef struct Branch:
    Branch* parent
    Branch* earlier  # the branch made before it
    double share     # its chance, or REPLY if the parent takes the least
    double value

# A decision of the viewer in one world.
ctypedef struct World:
    Decision at
    Branch* branch
    World* earlier
    uint64_t seen
    uint64_t look    # equal where the viewer cannot tell two apart
    double weight
    double need      # more than this is of no use: the opponent would have played otherwise

ctypedef struct Forest:
    Branch* last_branch
    World* last_world
    int world_count

cdef double REPLY = -1


# A branch worth 0, or NULL if memory is short, which makes the parent count it as lost.
cdef Branch* sprout(Context* z, Forest* forest, Branch* parent, double share) noexcept nogil:
    cdef Branch* branch = <Branch*>borrow(z, sizeof(Branch))
    if branch:
        branch[0] = Branch(parent, forest.last_branch, share, 0)
        forest.last_branch = branch
    elif share == REPLY:
        parent.value = 0
    return branch


cdef inline Value sighted_step(Context* z, const Step* step, double beta) noexcept nogil:
    cdef Value value
    z.way = SIGHTED
    value = step_value(z, step, 0, beta)
    z.way = HONEST
    return value


cdef void grow_step(
    Context* z, Forest* forest, Branch* branch, const Step* step, double weight, double need
) noexcept nogil:
    cdef size_t mark = z.scratch_used
    cdef Decision after
    cdef Event event
    cdef Reached reached = play_step(z, step, &after, &event) if branch and need > EPSILON else NOTHING
    z.depth += 1
    if reached == EVENT:
        grow_event(z, forest, branch, step, &event, weight, need)
    elif reached == NOTHING or not after.count:
        if reached == DECISION:
            branch.value = final_value(z, &after.status)
        z.scratch_used = mark
    elif after.status.seat == z.viewer:
        add_world(z, forest, branch, &after, weight, need)
    else:
        grow_replies(z, forest, branch, &after, z.chance.seen[z.viewer], weight, need)
    z.depth -= 1


# What is needed is shared out by what each outcome could give with sight.
cdef void grow_event(
    Context* z, Forest* forest, Branch* branch, const Step* step, const Event* event, double weight, double need
) noexcept nogil:
    cdef double* most = <double*>borrow(z, event.count * sizeof(double))
    cdef double share, total = 0
    cdef Step further
    cdef int index
    if not most:
        return
    for index in range(event.count):
        further = with_outcome(step, event, index)
        most[index] = sighted_step(z, &further, 1).high
        total += most[index] * event.weights[index] / event.total
    for index in range(event.count):
        further, share = with_outcome(step, event, index), event.weights[index] / event.total
        if most[index] > EPSILON:
            most[index] *= min(need / total, 1)
            grow_step(z, forest, sprout(z, forest, branch, share), &further, weight * share, most[index])


cdef void grow_replies(
    Context* z, Forest* forest, Branch* branch, Decision* at, uint64_t seen, double weight, double need
) noexcept nogil:
    cdef int32_t[MAX_EVENTS] forced
    cdef Step step
    cdef int index
    z.way = SIGHTED
    need = min(need, decision_value(z, at, UNLIMITED, 0, need).high)
    z.way = HONEST
    if need <= EPSILON:
        return
    shortlist(z, at)
    branch.value = 1
    for index in range(at.count):
        step = first_step(at.state, at.moves[index], UNLIMITED, forced)
        step.seen = seen
        grow_step(z, forest, sprout(z, forest, branch, REPLY), &step, weight, need)


cdef void add_world(
    Context* z, Forest* forest, Branch* branch, Decision* at, double weight, double need
) noexcept nogil:
    cdef World* world = <World*>borrow(z, sizeof(World))
    cdef uint64_t look = fold(z.chance.seen[z.viewer], at.status.context)
    cdef int index
    if not world:
        return
    for index in range(at.count):
        look = fold(look, at.moves[index])
    world[0] = World(at[0], branch, forest.last_world, z.chance.seen[z.viewer], look, weight, need)
    forest.last_world = world
    forest.world_count += 1


cdef int by_look(const void* one, const void* other) noexcept nogil:
    cdef const World* first = (<World**>one)[0]
    cdef const World* second = (<World**>other)[0]
    if first.look != second.look:
        return -1 if first.look < second.look else 1
    return -1 if first < second else first > second


# Decide every world of a forest, and pass the values up to its roots.
cdef void harvest(Context* z, Forest* forest) noexcept nogil:
    cdef World** worlds = <World**>borrow(z, forest.world_count * sizeof(World*))
    cdef World* world = forest.last_world
    cdef Branch* branch = forest.last_branch
    cdef int index, first = 0, count = forest.world_count if worlds else 0
    for index in range(count):
        worlds[index], world = world, world.earlier
    if count:
        qsort(worlds, count, sizeof(World*), by_look)
    for index in range(1, count + 1):
        if index == count or worlds[index].look != worlds[first].look:
            decide_together(z, worlds + first, index - first)
            first = index
    while branch:
        # Shares that sum to 1 may fall short of it by rounding, and a sure win must stay one.
        if branch.value > 1 - EPSILON:
            branch.value = 1
        if branch.parent and branch.share == REPLY:
            branch.parent.value = min(branch.parent.value, branch.value)
        elif branch.parent:
            branch.parent.value += branch.share * branch.value
        branch = branch.earlier


# Fill `values` with what one move, and honest play after it, gives in each world. Return their worth together.
cdef double play_together(Context* z, World** worlds, int count, uint32_t move, double* values) noexcept nogil:
    cdef size_t mark = z.scratch_used
    cdef Branch** roots = <Branch**>borrow(z, count * sizeof(Branch*))
    cdef Forest forest = Forest(NULL, NULL, 0)
    cdef int32_t[MAX_EVENTS] forced
    cdef double worth = 0
    cdef Step step
    cdef int index
    z.depth += 1
    for index in range(count if roots else 0):
        step = first_step(worlds[index].at.state, move, UNLIMITED, forced)
        step.seen = worlds[index].seen
        roots[index] = sprout(z, &forest, NULL, 1)
        grow_step(z, &forest, roots[index], &step, worlds[index].weight, worlds[index].need)
    harvest(z, &forest)
    for index in range(count):
        values[index] = roots[index].value if roots and roots[index] else 0
        worth += worlds[index].weight * min(values[index], worlds[index].need)
    z.depth -= 1
    z.scratch_used = mark
    return worth


# Sort the moves by their worth with sight, which bounds their honest worth.
cdef void rank_together(Context* z, World** worlds, int count, Decision* at, double* promises) noexcept nogil:
    cdef int32_t[MAX_EVENTS] forced
    cdef double need, wanted = 0
    cdef int index, move, perfect = 0
    cdef Step step
    for index in range(count):
        wanted += worlds[index].weight * worlds[index].need
    for move in range(at.count):
        promises[move] = 0
        for index in range(count if perfect < z.tries else 0):
            step = first_step(worlds[index].at.state, at.moves[move], UNLIMITED, forced)
            need = worlds[index].need
            promises[move] += worlds[index].weight * min(sighted_step(z, &step, need).high, need)
        perfect += promises[move] >= wanted * (1 - 1e-11)
    sort_moves(at.moves, promises, at.count)


cdef void decide_together(Context* z, World** worlds, int count) noexcept nogil:
    cdef size_t mark = z.scratch_used
    cdef Decision* at = &worlds[0].at
    cdef double* values = <double*>borrow(z, (count + at.count) * sizeof(double))
    cdef double* promises = values + count if values else NULL
    cdef double worth, best = 0
    cdef int index, move
    if count == 1:
        worlds[0].branch.value = decision_value(z, at, UNLIMITED, 0, worlds[0].need).low
    elif values and not z.stopped:
        shortlist(z, at)
        order_moves(z, at, look_up(&z.table, key_of(z, at.state, SIGHTED, UNLIMITED)))
        rank_together(z, worlds, count, at, promises)
        for move in range(min(at.count, z.tries)):
            if promises[move] <= best * (1 + 1e-11) or z.stopped:
                break
            worth = play_together(z, worlds, count, at.moves[move], values)
            if worth > best:
                best = worth
                for index in range(count):
                    worlds[index].branch.value = values[index]
                    note_choice(z, worlds[index].at.state, at.moves[move])
    z.scratch_used = mark


cdef inline void note_choice(Context* z, const void* state, uint32_t move) noexcept nogil:
    remember(&z.table, key_of(z, state, CHOSEN, UNLIMITED), unknown(), move, 0)


# The honest value of a step whose next event is a secret, or else of a decision with a secret reply.
cdef Value value_past_secret(Context* z, const Step* step, Decision* at, double need) noexcept nogil:
    cdef size_t mark = z.scratch_used
    cdef Forest forest = Forest(NULL, NULL, 0)
    cdef Branch* root = sprout(z, &forest, NULL, 1)
    cdef double low
    if step:
        grow_step(z, &forest, root, step, 1, need)
    elif root:
        grow_replies(z, &forest, root, at, 0, 1, need)
    harvest(z, &forest)
    low = root.value if root else 0
    z.scratch_used = mark
    # The upper bound is only for this way of choosing; it is never reported.
    return Value(low, low, 1 if z.stopped or low >= need - EPSILON else low)

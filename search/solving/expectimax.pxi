# Expectimax over the rest of the turn, with alpha-beta windows through the chance events (Star1).
#
# Every result is a pair of true bounds. Unless a limit stopped the search, they meet, or they show that the
# value lies outside the window from `alpha` to `beta`.

cdef inline bint settles(Value value, double alpha, double beta) noexcept nogil:
    return value.high <= max(alpha, value.low) + EPSILON or value.low >= beta - EPSILON


cdef inline uint64_t key_of(const Context* z, const void* state, Way way, int left) noexcept nogil:
    cdef uint64_t state_hash = salted_hash(z.salts, state, z.game.state_size)
    cdef uint64_t horizon = left if left < UNLIMITED // 2 else 0
    return fold(state_hash, horizon << 32 | (z.tries if way == HONEST else 0) << 8 | way)


cdef Value step_value(Context* z, const Step* step, double alpha, double beta) noexcept nogil:
    cdef size_t mark = z.scratch_used
    cdef Decision after
    cdef Event event
    cdef Value value
    cdef Reached reached = play_step(z, step, &after, &event)
    z.depth += 1
    if reached == NOTHING:
        value = unknown()
    elif z.way == UNGUESSED and z.chance.uncertain:
        value = exactly(0)
    elif reached == EVENT:
        value = unknown() if step.forced_count else reckoned(z, step.state, step.move, step.left, alpha, beta)
        if not settles(value, alpha, beta):
            if event.secret and z.way == HONEST:
                narrow(&value, value_past_secret(z, step, NULL, beta))
            else:
                narrow(&value, event_value(z, step, &event, alpha, beta))
    elif not after.count:
        value = exactly(final_value(z, &after.status))
    elif step.left <= 1:
        value = exactly(0)
    else:
        value = decision_value(z, &after, step.left - 1, alpha, beta)
        value.blind *= not step.secret
    z.depth -= 1
    z.scratch_used = mark
    return value


# Weights are whole numbers, so outcomes that all win sum to exactly 1.
cdef Value event_value(Context* z, const Step* step, const Event* event, double alpha, double beta) noexcept nogil:
    cdef Value value, sums = exactly(0)
    cdef double weight, needs, suffices, rest = event.total
    cdef Step further
    cdef int index
    for index in range(event.count):
        weight = event.weights[index]
        rest -= weight
        needs = (alpha * event.total - sums.high - rest) / weight
        suffices = (beta * event.total - sums.low) / weight
        further = with_outcome(step, event, index)
        value = step_value(z, &further, max(needs, 0), min(suffices, 1))
        sums.blind += weight * value.blind
        sums.low += weight * value.low
        sums.high += weight * value.high
        if value.high <= needs + EPSILON or value.low >= suffices - EPSILON or z.stopped:
            break
    return Value(sums.blind / event.total, sums.low / event.total, (sums.high + rest) / event.total)


# The game's own bounds. Every way of choosing is within `high`, and `low` is not known to fit a horizon.
cdef inline Value reckoned(
    Context* z, const void* state, uint32_t move, int left, double alpha, double beta
) noexcept nogil:
    z.inquiry.move, z.inquiry.alpha, z.inquiry.beta = move, alpha, beta
    z.inquiry.blindly = (z.way == HONEST or z.alone) and not z.surviving
    if not z.inquiry.memory or z.way == BY_RULE or not z.game.reckon(z.tables, state, &z.inquiry):
        return unknown()
    if left < UNLIMITED // 2 or z.way == UNGUESSED:
        return Value(0, 0, z.inquiry.high)
    return Value(z.inquiry.blind, z.inquiry.blind if z.way == HONEST else z.inquiry.low, z.inquiry.high)


# `best`, if given, gets the move that the value rests on.
cdef Value decision_value(
    Context* z, Decision* at, int left, double alpha, double beta, uint32_t* best=NULL
) noexcept nogil:
    cdef uint64_t key = key_of(z, at.state, z.way, left), steps = z.steps
    cdef const Entry* found = look_up(&z.table, key)
    cdef Entry known
    cdef Value value, bounds = unknown()
    if found:
        known = found[0]
    else:
        known.value, known.move, known.work = unknown(), at.moves[0], 0
    z.met_simultaneous |= at.status.simultaneous
    if z.way == HONEST and not settles(known.value, alpha, beta):
        # Most often sight was not needed, or would not have helped.
        z.way = SIGHTED
        value = decision_value(z, at, left, alpha, beta, &known.move if best else NULL)
        z.way = HONEST
        known.value.blind = known.value.low = max(known.value.low, value.blind)
        known.value.high = min(known.value.high, value.high)
        known.work += 1
    if not settles(known.value, alpha, beta):
        bounds = reckoned(z, at.state, 0, left, alpha, beta)
        value = known.value
        narrow(&value, bounds)
        if not best and settles(value, alpha, beta):
            return value
        if z.way == HONEST and not best:  # for the move to try first
            z.way = SIGHTED
            decision_value(z, at, left, alpha, beta, &known.move)
            z.way = HONEST
        # The game's bounds come with no move, so the table does not keep them, and the search must meet them itself.
        if at.status.seat == z.viewer:
            alpha, beta = max(alpha, bounds.low - MARGIN), min(beta, bounds.high)
        else:
            alpha, beta = max(alpha, bounds.low), min(beta, bounds.high + MARGIN)
        if z.way == BY_RULE and at.status.seat == z.viewer:
            follow_rule(z, at)
        else:
            shortlist(z, at)
        order_moves(z, at, &known if known.work else NULL)
        if at.status.seat == z.viewer:
            best_move(z, at, left, max(alpha, known.value.low), min(beta, known.value.high), &known)
        else:
            best_reply(z, at, left, max(alpha, known.value.low), min(beta, known.value.high), &known)
        remember(&z.table, key, known.value, known.move, known.work + z.steps - steps)
    if best:
        best[0] = known.move
    if best and at.status.seat == z.viewer:
        bounds.blind = bounds.low = 0  # the move may not achieve them
    narrow(&known.value, bounds)
    return known.value


cdef inline void narrow(Value* known, Value found) noexcept nogil:
    known.blind = max(known.blind, found.blind)
    known.low = max(known.low, found.low)
    known.high = min(known.high, found.high)


cdef void best_move(Context* z, Decision* at, int left, double alpha, double beta, Entry* known) noexcept nogil:
    cdef int32_t[MAX_EVENTS] forced
    cdef Value value, most = exactly(0)
    cdef Step step
    cdef int index
    if not known.work:
        known.move = at.moves[0]
    for index in range(at.count):
        if most.low >= beta - EPSILON or z.stopped:
            most.high = 1
            break
        step = first_step(at.state, at.moves[index], left, forced)
        value = step_value(z, &step, max(alpha, most.low), beta)
        if value.low > max(most.low, known.value.low) + EPSILON:
            known.move = step.move
        most = Value(max(most.blind, value.blind), max(most.low, value.low), max(most.high, value.high))
    narrow(&known.value, most)


cdef void best_reply(Context* z, Decision* at, int left, double alpha, double beta, Entry* known) noexcept nogil:
    cdef int32_t[MAX_EVENTS] forced
    cdef Value value, least = exactly(1)
    cdef Step step
    cdef int index
    if not known.work:
        known.move = at.moves[0]
    if z.way == HONEST and has_secret_move(z, at):
        narrow(&known.value, value_past_secret(z, NULL, at, beta))
        return
    for index in range(at.count):
        if least.high <= alpha + EPSILON or z.stopped:
            least.blind = least.low = 0
            break
        step = first_step(at.state, at.moves[index], left, forced)
        step.secret = z.way == SIGHTED and is_secret(z, at, step.move)
        value = step_value(z, &step, alpha, min(beta, least.high))
        if value.high < min(least.high, known.value.high) - EPSILON:
            known.move = step.move
        least = Value(min(least.blind, value.blind), min(least.low, value.low), min(least.high, value.high))
    if least.high <= alpha + EPSILON:
        history_of(z, at.status.seat, known.move)[0] += 1
    narrow(&known.value, least)


cdef inline bint is_secret(const Context* z, const Decision* at, uint32_t move) noexcept nogil:
    return z.game.seen_move(at.state, move) not in (0, move)


cdef bint has_secret_move(const Context* z, const Decision* at) noexcept nogil:
    cdef int index
    for index in range(at.count):
        if is_secret(z, at, at.moves[index]):
            return True
    return False

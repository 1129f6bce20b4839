# A first look at all that the viewer can reach with no luck and no reply, so that the game can name the best of it
# and rule out the rest unsearched.

ctypedef struct Scouting:
    int number    # tells its marks in the table from those of another
    int room      # for more states on the way. Without a limit, a huge main phase would leave no time for a prospect
    int rank      # of the next prospect, or one of the two below
    double least  # of the best prospect so far
    double most   # for any noted state

cdef enum:
    MOST_SCOUTED = 100000
    ORDERED_DEPTH = 4
    TO_SCOUT = -1
    SCOUTING_DONE = -2


# True if the game has noted all that can follow.
cdef bint scout(Context* z, Scouting* scouting, Decision* at) noexcept nogil:
    cdef int32_t[MAX_EVENTS] forced
    cdef size_t mark = z.scratch_used
    cdef Trail* trail = &z.inquiry.trail
    cdef Scouted scouted = z.game.scout(z.tables, at.state, &z.inquiry) if at.status.seat == z.viewer else UNNOTED
    cdef const Entry* found
    cdef bint noted = True
    cdef uint64_t key
    cdef Decision after
    cdef Event event
    cdef Step step
    cdef int index
    if scouted != ON_THE_WAY or trail.length == MAX_TRAIL:
        return scouted == NOTED
    key = key_of(z, at.state, SCOUTED, scouting.number)
    found = look_up(&z.table, key)
    if found:
        return found.move
    if scouting.room <= 0:
        return False
    shortlist(z, at)
    if trail.length < ORDERED_DEPTH:
        order_moves(z, at, NULL)
    trail.length += 1
    for index in range(at.count):
        step = first_step(at.state, at.moves[index], UNLIMITED, forced)
        trail.moves[trail.length - 1] = step.move
        if play_step(z, &step, &after, &event) != DECISION:
            noted = False
        else:
            noted &= scout(z, scouting, &after) if after.count else not final_value(z, &after.status)
        z.scratch_used = mark
    trail.length -= 1
    if not z.stopped:
        remember(&z.table, key, unknown(), noted, 0)
        scouting.room -= 1
    return noted


cdef inline void add_to_entry(Context* z, const Decision* at, Value value, uint32_t move) noexcept nogil:
    cdef uint64_t key = key_of(z, at.state, SIGHTED, UNLIMITED)
    cdef const Entry* found = look_up(&z.table, key)
    if found:
        move = move if value.low > found.value.low else found.move
        narrow(&value, found.value)
    remember(&z.table, key, value, move, (found.work if found else 0) + FIRST_ROUND)


# Reckon the end of the trail. If that is the best so far, the table learns the way there.
cdef Value follow_trail(Context* z, Decision* at, int index, double least) noexcept nogil:
    cdef int32_t[MAX_EVENTS] forced
    cdef size_t mark = z.scratch_used
    cdef Value value = unknown()
    cdef Decision after
    cdef Event event
    cdef Step step
    if index == z.inquiry.trail.length:
        return reckoned(z, at.state, 0, UNLIMITED, least, 1)
    step = first_step(at.state, z.inquiry.trail.moves[index], UNLIMITED, forced)
    if play_step(z, &step, &after, &event) == DECISION:
        value = follow_trail(z, &after, index + 1, least)
    if value.low > least:
        add_to_entry(z, at, Value(value.blind, value.low, 1), step.move)
    z.scratch_used = mark
    return value


# Tell the table the most that can be had wherever all that follows was noted.
cdef void cap_noted(Context* z, const Scouting* scouting, Decision* at) noexcept nogil:
    cdef int32_t[MAX_EVENTS] forced
    cdef size_t mark = z.scratch_used
    cdef uint64_t key = key_of(z, at.state, SCOUTED, scouting.number)
    cdef const Entry* found = look_up(&z.table, key)
    cdef Decision after
    cdef Event event
    cdef Step step
    cdef int index
    if not found or not found.value.high:
        return
    if found.move:
        add_to_entry(z, at, Value(0, 0, scouting.most), at.moves[0])
        return
    shortlist(z, at)
    for index in range(at.count):
        step = first_step(at.state, at.moves[index], UNLIMITED, forced)
        if play_step(z, &step, &after, &event) == DECISION and after.count:
            cap_noted(z, scouting, &after)
        z.scratch_used = mark
    if not z.stopped:
        remember(&z.table, key, exactly(0), False, 0)


# Go on from where it last stopped.
cdef void scout_deal(Context* z, Scouting* scouting, const void* state) noexcept nogil:
    cdef size_t mark = z.scratch_used
    cdef Decision at
    cdef Value value
    z.way, z.inquiry.trail.length = SIGHTED, 0
    if not (z.inquiry.memory and z.game.scout and open_copy(z, state, &at)):
        scouting.rank = SCOUTING_DONE
    if scouting.rank == TO_SCOUT:
        scout(z, scouting, &at)
        scouting.rank += not z.stopped
    while scouting.rank >= 0 and not z.stopped:
        if not z.game.prospect(&z.inquiry, scouting.rank):
            scouting.rank = SCOUTING_DONE
            if scouting.most < 1:
                cap_noted(z, scouting, &at)
        else:
            value = follow_trail(z, &at, 0, scouting.least) if scouting.least < 1 else unknown()
            if not z.stopped:
                scouting.least, scouting.most = max(scouting.least, value.low), max(scouting.most, value.high)
                scouting.rank += 1
    z.scratch_used = mark

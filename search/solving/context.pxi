# What every part of the solver shares: its limits, its scratch memory, and playing one step.

# How the viewer chooses. Each way gives a bound, and has entries of its own in the table.
cdef enum Way:
    SIGHTED    # seeing every card but the decks, and first in a simultaneous choice
    ANSWERING  # the same, but last in a simultaneous choice: no way of playing does better
    HONEST     # by what the viewer has seen alone
    BY_RULE    # by the game's rule of thumb
    UNGUESSED  # counting as lost whatever depends on luck or on a hidden card
    CHOSEN     # not a search: marks the moves that HONEST chose for several deals at once
    SCOUTED    # nor this: marks the states that `scout` has been through

cdef enum:
    MAX_EVENTS = 64        # chance events in one step; past that, and the next two, a value stays unknown
    MAX_DEPTH = 600
    UNLIMITED = 1 << 20    # as the steps left
    CLOCK_EVERY = 256      # steps
    HISTORY = 4096

cdef double EPSILON = 1e-13  # what rounding may add to a sum of chances
cdef double MARGIN = 1e-9    # opens a window that is known to hold one value
cdef double SIGNALS_EVERY = 0.02  # seconds

ctypedef struct Context:
    const Game* game
    const void* tables
    int viewer
    bint surviving     # the viewer plays not to lose this turn, and not to win it
    bint shortcuts     # the game's own may be used; tests turn them off
    Way way
    int tries          # moves that HONEST tries where it cannot tell deals apart
    bint met_simultaneous
    bint alone         # nothing is hidden at the start, so there is one deal
    Chance chance
    Script script
    Table table
    uint64_t* salts    # of its keys
    Inquiry inquiry    # with no memory if the game is not asked
    char* scratch
    size_t scratch_used, scratch_size
    int depth
    uint64_t steps, pause_at, last_step
    double deadline, next_signals
    bint stopped       # the present pass must end
    bint expired       # and so must the solve
    bint cancelled     # by another thread
    PyObject* errors   # a list, for what a signal handler raises
    uint32_t history[HISTORY]  # how often each move, hashed, has settled a decision

# A move, and the outcomes of its first chance events.
ctypedef struct Step:
    const void* state
    uint32_t move
    int left           # steps before the horizon
    bint secret        # the viewer has missed something since `state`
    uint64_t seen      # what the viewer had watched at `state`
    int forced_count
    int32_t* forced    # room for MAX_EVENTS

# A decision, or with no moves the end of the turn.
ctypedef struct Decision:
    void* state
    uint32_t* moves
    int count
    Status status

# The first chance event of a step that is not forced, the likeliest outcome first.
ctypedef struct Event:
    int count
    bint secret
    double total
    int32_t* outcomes
    double* weights

cdef enum Reached:
    NOTHING  # a limit
    EVENT
    DECISION


cdef inline Value exactly(double chance) noexcept nogil:
    return Value(chance, chance, chance)


cdef inline Value unknown() noexcept nogil:
    return Value(0, 0, 1)


# Memory that lasts until `scratch_used` is put back, or NULL.
cdef inline void* borrow(Context* z, size_t size) noexcept nogil:
    size = (size + 15) & ~<size_t>15
    if z.scratch_size - z.scratch_used < size:
        return NULL
    z.scratch_used += size
    return z.scratch + z.scratch_used - size


cdef void take_signals(Context* z) noexcept with gil:
    try:
        PyErr_CheckSignals()
    except BaseException as error:
        (<list>z.errors).append(error)
        z.expired = True


cdef void check_clock(Context* z) noexcept nogil:
    cdef double time = now()
    z.expired |= time >= z.deadline or z.cancelled
    if time >= z.next_signals:
        z.next_signals = time + SIGNALS_EVERY
        take_signals(z)


# Let the next pass play this many steps.
cdef inline void allow(Context* z, uint64_t steps) noexcept nogil:
    z.pause_at, z.stopped = min(z.steps + steps, z.last_step), z.expired


cdef inline void count_step(Context* z, int steps=1) noexcept nogil:
    z.steps += steps
    if z.steps % CLOCK_EVERY < <uint64_t>steps:
        check_clock(z)
    z.expired |= z.steps >= z.last_step
    z.stopped |= z.expired or z.steps >= z.pause_at


cdef bint count_steps(void* z, int steps) noexcept nogil:
    count_step(<Context*>z, steps)
    return (<Context*>z).stopped


cdef inline double final_value(const Context* z, const Status* status) noexcept nogil:
    cdef uint32_t me = 1U << z.viewer
    if z.surviving:
        return not status.out & me and status.winners & (me | TURN_OVER) != 0
    return status.winners == me


cdef inline void cue(Context* z, const int32_t* forced, int forced_count) noexcept nogil:
    z.script.forced, z.script.forced_count = forced, forced_count
    z.script.count = z.script.open_count = 0
    z.chance.asked_first = 1U << z.viewer
    if z.way == ANSWERING:
        z.chance.asked_first ^= EVERYONE


# Copy out the event that the script left open.
cdef bint read_event(Context* z, Event* event) noexcept nogil:
    cdef int index, at
    event.count, event.total = z.script.open_count, 0
    event.secret = event.count > 1 and not z.script.open_seen_by >> z.viewer & 1
    event.outcomes = <int32_t*>borrow(z, event.count * sizeof(int32_t))
    event.weights = <double*>borrow(z, event.count * sizeof(double))
    if not event.outcomes or not event.weights or z.script.forced_count == MAX_EVENTS:
        return False
    for index in range(event.count):
        at = index
        while at and event.weights[at - 1] < z.script.open_weights[index]:
            event.outcomes[at], event.weights[at] = event.outcomes[at - 1], event.weights[at - 1]
            at -= 1
        event.outcomes[at], event.weights[at] = z.script.open_outcomes[index], z.script.open_weights[index]
        event.total += z.script.open_weights[index]
    return True


cdef inline Step first_step(const void* state, uint32_t move, int left, int32_t* forced) noexcept nogil:
    return Step(state=state, move=move, left=left, secret=False, seen=0, forced_count=0, forced=forced)


cdef inline Step with_outcome(const Step* step, const Event* event, int index) noexcept nogil:
    cdef Step further = step[0]
    further.forced[further.forced_count] = event.outcomes[index]
    further.forced_count += 1
    further.secret |= event.secret
    return further


cdef inline void simplify(const Context* z, void* state) noexcept nogil:
    if z.shortcuts and z.game.simplify:
        z.game.simplify(z.tables, state, z.viewer)


# Play a step as far as its outcomes are forced. What it fills is borrowed.
cdef Reached play_step(Context* z, const Step* step, Decision* after, Event* event) noexcept nogil:
    cdef size_t mark = z.scratch_used
    after.state = borrow(z, z.game.state_size)
    after.moves = <uint32_t*>borrow(z, MAX_MOVES * sizeof(uint32_t))
    if z.stopped or not after.state or not after.moves or z.depth >= MAX_DEPTH:
        return NOTHING
    count_step(z)
    memcpy(after.state, step.state, z.game.state_size)
    cue(z, step.forced, step.forced_count)
    z.chance.seen[z.viewer], z.chance.uncertain = step.seen, False
    after.count = z.game.play(z.tables, after.state, step.move, &z.chance, after.moves)
    if z.script.open_count:
        z.scratch_used = mark
        return EVENT if read_event(z, event) else NOTHING
    z.scratch_used = <char*>after.moves - z.scratch
    borrow(z, after.count * sizeof(uint32_t))
    z.game.status(after.state, &after.status)
    if after.count:
        simplify(z, after.state)
    return DECISION


# The decision that a state stands at, with borrowed moves. False if there is no room for them.
cdef bint open_decision(Context* z, void* state, Decision* decision) noexcept nogil:
    decision.state, decision.moves = state, <uint32_t*>borrow(z, MAX_MOVES * sizeof(uint32_t))
    if not decision.moves:
        return False
    decision.count = z.game.legal_moves(z.tables, state, decision.moves)
    z.game.status(state, &decision.status)
    return True


# The same for a simplified copy, whose value is the state's though its moves' values need not be.
cdef bint open_copy(Context* z, const void* state, Decision* decision) noexcept nogil:
    cdef void* copy = borrow(z, z.game.state_size)
    if not copy:
        return False
    memcpy(copy, state, z.game.state_size)
    simplify(z, copy)
    return open_decision(z, copy, decision)

# The agenda: a stack of the steps still to do. A game stops with a decision on top of it.
# Spent entries are zeroed, so that equal situations have equal bytes.

# End the game as a draw at one of the engine's limits, and say so.
cdef void overflow(State* s) noexcept nogil:
    s.machine.overflowed = True
    s.winners = living_seats(s)


cdef inline void schedule(State* s, int step, int seat, int detail=0, int card=NO_CARD) noexcept nogil:
    if s.machine.depth == MAX_TASKS:
        overflow(s)
        return
    s.machine.agenda[s.machine.depth] = Task(step=step, seat=seat, card=card, detail=detail)
    s.machine.depth += 1


# The agenda must not be empty.
cdef inline Task next_task(const State* s) noexcept nogil:
    return s.machine.agenda[s.machine.depth - 1]


cdef inline Task take_task(State* s) noexcept nogil:
    cdef Task task = next_task(s)
    s.machine.depth -= 1
    memset(&s.machine.agenda[s.machine.depth], 0, sizeof(Task))
    return task


# With no ability under way this is a zeroed frame, whose one instruction is END.
cdef inline Frame* top_frame(const State* s) noexcept nogil:
    return <Frame*>&s.machine.frames[s.machine.frame_count - (s.machine.frame_count != 0)]


cdef inline void open_frame(State* s, const Tables* t, Cause cause) noexcept nogil:
    cdef Frame* frame
    if s.machine.frame_count == MAX_FRAMES:
        overflow(s)
        return
    frame = &s.machine.frames[s.machine.frame_count]
    s.machine.frame_count += 1
    set_cause(&frame.cause, cause)
    frame.at = t.effects.abilities[cause.ability].start


cdef inline void close_frame(State* s) noexcept nogil:
    cdef Frame* frame = top_frame(s)
    empty_sets(frame.registers, REGISTERS)
    memset(&frame.cause, 0, sizeof(Frame) - sizeof(frame.registers))
    s.machine.frame_count -= s.machine.frame_count != 0


# Field by field, to leave the padding zero.
cdef inline void set_cause(Cause* place, Cause cause) noexcept nogil:
    place.ability, place.number, place.seat = cause.ability, cause.number, cause.seat
    place.source, place.subject = cause.source, cause.subject


cdef inline Cause own_cause(int ability, int source, int seat) noexcept nogil:
    return Cause(ability=ability, number=0, source=source, subject=source, seat=seat)


cdef inline uint32_t agenda_context(const State* s) noexcept nogil:
    cdef Task task
    if not s.machine.depth:
        return 0
    task = next_task(s)
    return task.step | s.machine.depth << 8 | <uint32_t>task.detail << 16

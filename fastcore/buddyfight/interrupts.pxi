# Abilities that resolve in the middle of what triggers them (BF-48).

# The place in the queue of the first ability that waits to interrupt for `seat`, or for its `card`; or -1.
cdef int next_interrupt(const State* s, const Tables* t, int event, int seat, int card) noexcept nogil:
    cdef const Cause* cause
    cdef int index
    for index in range(s.machine.waiting_count):
        cause = &s.machine.waiting[index]
        if t.effects.abilities[cause.ability].when == event:
            if cause.subject == card or (card == NO_CARD and cause.number == seat):
                return index
    return -1


cdef void dismiss_interrupts(State* s, const Tables* t, int event, int seat, int card) noexcept nogil:
    cdef Cause* waiting = s.machine.waiting
    cdef int index = next_interrupt(s, t, event, seat, card)
    while index >= 0:
        s.machine.waiting_count -= 1
        memmove(waiting + index, waiting + index + 1, (s.machine.waiting_count - index) * sizeof(Cause))
        memset(waiting + s.machine.waiting_count, 0, sizeof(Cause))
        index = next_interrupt(s, t, event, seat, card)


# The step at which a card waits to leave the field, if it does.
cdef Task* departure_of(State* s, int card) noexcept nogil:
    cdef int index
    for index in range(s.machine.depth):
        if s.machine.agenda[index].step == STEP_DEPART and s.machine.agenda[index].card == card:
            return &s.machine.agenda[index]
    return NULL


# True if the card now waits for abilities that may keep it on the field.
cdef bint delay_departure(State* s, const Tables* t, int card, int exit, int doom) noexcept nogil:
    if not s.players[owner_of(card)].field & bit(card) or departure_of(s, card):
        return False
    announce(s, t, WHEN_WOULD_LEAVE, owner_of(card), card, doom)
    if next_interrupt(s, t, WHEN_WOULD_LEAVE, 0, card) < 0:
        return False
    schedule(s, STEP_DEPART, owner_of(card), exit, card)
    return True


cdef void keep(State* s, int card) noexcept nogil:
    cdef Task* departure = departure_of(s, card)
    if departure:
        departure.detail = EXIT_NOWHERE


cdef void continue_departure(State* s, const Tables* t, Chance* chance, Task task) noexcept nogil:
    cdef int index = next_interrupt(s, t, WHEN_WOULD_LEAVE, 0, task.card)
    if task.detail == EXIT_NOWHERE or not s.players[owner_of(task.card)].field & bit(task.card):
        dismiss_interrupts(s, t, WHEN_WOULD_LEAVE, 0, task.card)
    elif index >= 0:
        schedule(s, STEP_DEPART, task.seat, task.detail, task.card)
        resolve_waiting(s, t, index)
    else:
        depart(s, t, chance, task.card, task.detail)


# A card that an interrupting ability moves is out of the reach of the effect that was interrupted.
cdef inline void escape_effects(State* s, const Tables* t, int card) noexcept nogil:
    cdef int index
    for index in range(s.machine.frame_count - 1 if seldom(t.interrupts) else 0):
        remove_card(&s.machine.frames[index].registers[0], card)


cdef void delay_loss(State* s, const Tables* t, int seat) noexcept nogil:
    announce(s, t, WHEN_LIFE_RUNS_OUT, seat, NO_CARD, seat)
    schedule(s, STEP_RESCUE, seat)


cdef void continue_rescue(State* s, const Tables* t, int seat) noexcept nogil:
    cdef int index = next_interrupt(s, t, WHEN_LIFE_RUNS_OUT, seat, NO_CARD)
    if s.players[seat].life:
        dismiss_interrupts(s, t, WHEN_LIFE_RUNS_OUT, seat, NO_CARD)
    elif index >= 0:
        schedule(s, STEP_RESCUE, seat)
        resolve_waiting(s, t, index)

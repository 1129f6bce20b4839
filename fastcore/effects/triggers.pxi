# Triggered abilities: they join a queue at their event, and the game says when they resolve.

# Announce an event of `seat`, about the card `subject` or NO_CARD.
cdef inline void announce(State* s, const Tables* t, int event, int seat, int subject, int number=0) noexcept nogil:
    cdef CardSet listeners = t.effects.listeners[event]
    if any_card(listeners):
        listeners = common(listeners, awake_cards(s, t))
    if subject != NO_CARD and holds(&t.effects.own_listeners[event], subject):
        add_card(&listeners, subject)
    if any_card(listeners):
        trigger(s, t, listeners, event, seat, subject, number)


cdef void trigger(
    State* s, const Tables* t, CardSet listeners, int event, int seat, int subject, int number
) noexcept nogil:
    cdef const Ability* ability
    cdef Frame frame
    cdef int source, first, index, controller
    number = clamp(number, -32768, 32767)
    while any_card(listeners):
        source = take_card(&listeners)
        controller = controller_of(s, t, source)
        first = t.effects.first_ability[source]
        for index in range(first, first + t.effects.ability_count[source]):
            ability = &t.effects.abilities[index]
            if ability.when != event or not ability.sides & (SIDE_ME if seat == controller else SIDE_OPPONENT):
                continue
            imagine(&frame, Cause(index, number, source, source if subject == NO_CARD else subject, controller))
            if ability.subject and not selects(s, t, &frame, ability.subject, frame.cause.subject):
                continue
            if limit_is_spent(s, ability, source) or not is_active(s, t, &frame):
                continue
            if s.machine.waiting_count == MAX_WAITING:
                overflow(s)
                return
            set_cause(&s.machine.waiting[s.machine.waiting_count], frame.cause)
            s.machine.waiting_count += 1


# The place in the queue of the oldest ability that waits for `seat`, or -1.
cdef inline int oldest_waiting(const State* s, int seat) noexcept nogil:
    cdef int index
    for index in range(s.machine.waiting_count):
        if s.machine.waiting[index].seat == seat:
            return index
    return -1


# Take an ability out of the queue and put it on the agenda.
cdef void resolve_waiting(State* s, const Tables* t, int index) noexcept nogil:
    cdef Cause cause = s.machine.waiting[index]
    s.machine.waiting_count -= 1
    memmove(
        &s.machine.waiting[index], &s.machine.waiting[index] + 1, (s.machine.waiting_count - index) * sizeof(Cause)
    )
    memset(&s.machine.waiting[s.machine.waiting_count], 0, sizeof(Cause))
    s.machine.resolved += 1
    if s.machine.resolved >= ABILITIES_PER_TURN:
        overflow(s)
    elif not limit_is_spent(s, &t.effects.abilities[cause.ability], cause.source):
        open_frame(s, t, cause)
        schedule(s, STEP_RESOLVE, cause.seat, CLOSES_FRAME)

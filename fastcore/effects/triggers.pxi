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
    while any_card(listeners):
        trigger_card(s, t, take_card(&listeners), event, seat, subject, number)


cdef inline void trigger_card(
    State* s, const Tables* t, int source, int event, int seat, int subject, int number
) noexcept nogil:
    cdef int index, first = t.effects.first_ability[source]
    for index in range(first, first + t.effects.ability_count[source]):
        if t.effects.abilities[index].when == event:
            trigger_ability(s, t, index, source, seat, subject, number)


# Queue one ability of `source`, which waits for this event, if the event is one that it means.
cdef void trigger_ability(
    State* s, const Tables* t, int index, int source, int seat, int subject, int number
) noexcept nogil:
    cdef const Ability* ability = &t.effects.abilities[index]
    cdef int controller = controller_of(s, t, source)
    cdef Frame frame
    if not ability.sides & (SIDE_ME if seat == controller else SIDE_OPPONENT):
        return
    subject = source if subject == NO_CARD else subject
    imagine(&frame, Cause(index, clamp(number, -32768, 32767), source, subject, controller))
    if ability.subject and not selects(s, t, &frame, ability.subject, subject):
        return
    if limit_is_spent(s, ability, source) or not is_active(s, t, &frame):
        return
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

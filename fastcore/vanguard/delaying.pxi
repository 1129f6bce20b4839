# Delayed abilities (VG-39). The card that one is about is its source, and its number says if that card has left.

cdef void delay(State* s, const Tables* t, const Frame* frame, const Instruction* instruction) noexcept nogil:
    cdef Cause cause = own_cause(gift_of(s, t, frame, instruction, 0), frame.cause.source, frame.cause.seat)
    cdef int about = argument(s, t, frame, instruction, 1), remembering = argument(s, t, frame, instruction, 2)
    cdef CardSet cards = without(selected(s, t, frame, about), t.blanks)
    cdef CardSet others = without(selected(s, t, frame, remembering), t.blanks)
    cdef int other = take_card(&others)
    if t.effects.abilities[cause.ability].when == WHEN_BATTLE_ENDS and not s.battle.stage:
        return
    if not any_card(cards) and (not about or argument(s, t, frame, instruction, 3)):
        cause.number = CARD_GONE if about else 0
        add_delayed(s, cause)
    while any_card(cards):
        cause.source, cause.number = take_card(&cards), CARD_THERE
        cause.subject = cause.source if other == NO_CARD else other
        add_delayed(s, cause)


cdef void add_delayed(State* s, Cause cause) noexcept nogil:
    if s.delayed_count == MAX_DELAYED:
        overflow(s)
        return
    set_cause(&s.delayed[s.delayed_count], cause)
    s.delayed_count += 1
    s.gained_events |= HAS_REMNANTS


cdef void drop_delayed(State* s, int index) noexcept nogil:
    s.delayed_count -= 1
    memmove(&s.delayed[index], &s.delayed[index] + 1, (s.delayed_count - index) * sizeof(Cause))
    memset(&s.delayed[s.delayed_count], 0, sizeof(Cause))


# Queue those that wait for this event of the turn player.
cdef void release_delayed(State* s, const Tables* t, int event) noexcept nogil:
    cdef const Ability* ability
    cdef int index = 0
    while index < s.delayed_count:
        ability = &t.effects.abilities[s.delayed[index].ability]
        if ability.when != event or not ability.sides & (SIDE_ME << (s.delayed[index].seat != s.active)):
            index += 1
        elif s.machine.waiting_count == MAX_WAITING:
            overflow(s)
            return
        else:
            set_cause(&s.machine.waiting[s.machine.waiting_count], s.delayed[index])
            s.machine.waiting_count += 1
            drop_delayed(s, index)


# Those that were made after their event resolve before the step that ends its time. True if there are any.
cdef bint resolve_late(State* s, const Tables* t, Chance* chance, int event, int step) noexcept nogil:
    release_delayed(s, t, event)
    if not s.machine.waiting_count:
        return False
    schedule(s, step, s.active)
    next_ability(s, t, chance)
    return True


# VG-36: a card that changes zone is a new object.
cdef inline void lose_track(State* s, int card) noexcept nogil:
    forget_card(s, card)
    if s.gained_events & HAS_REMNANTS:
        note_gone(s.delayed, s.delayed_count, card)
        note_gone(s.machine.waiting, s.machine.waiting_count, card)


cdef void note_gone(Cause* causes, int count, int card) noexcept nogil:
    cdef int index
    for index in range(count):
        if causes[index].source == card and causes[index].number == CARD_THERE:
            causes[index].number = CARD_GONE


# RF-8: those that name a card which leaves with its fighter go too.
cdef void drop_departed(State* s, int seat) noexcept nogil:
    cdef int index, source, subject
    for index in range(s.delayed_count - 1, -1, -1):
        source, subject = s.delayed[index].source, s.delayed[index].subject
        if has_departed(s, source, seat) or has_departed(s, subject, seat):
            drop_delayed(s, index)


cdef inline bint has_departed(const State* s, int card, int seat) noexcept nogil:
    return owner_of(card) == seat and (holds(&s.zones[<int>ZONE_DECK], card) or holds(&s.zones[<int>ZONE_G_DECK], card))

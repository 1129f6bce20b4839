# Events, and the abilities that wait for them (VG-34).

# The units, and the cards whose abilities work elsewhere. A deleted vanguard is among them.
cdef inline CardSet awake_cards(const State* s, const Tables* t) noexcept nogil:
    return united(s.units, t.idlers)


# A deleted vanguard has no abilities of its own.
cdef inline bint is_deleted(const State* s, int card) noexcept nogil:
    return s.players[owner_of(card)].deleted and s.players[owner_of(card)].deleted >> circle_of(s, card) & 1


cdef inline void card_event(State* s, const Tables* t, int event, int card, int number=0) noexcept nogil:
    cdef int seat = owner_of(card)
    if (t.printed[card].events[has_generation(s, seat)] | s.gained_events) >> event & 1:
        tell_listeners(s, t, event, seat, card, number)


cdef inline void player_event(State* s, const Tables* t, int event, int seat) noexcept nogil:
    if (t.heard | s.gained_events) >> event & 1:
        tell_listeners(s, t, event, seat, NO_CARD, 0)


cdef void tell_listeners(State* s, const Tables* t, int event, int seat, int subject, int number) noexcept nogil:
    cdef const CardSet* watchers = &t.effects.listeners[event]
    cdef uint64_t cards
    cdef int side, word
    if subject != NO_CARD and holds(&t.effects.own_listeners[event], subject):
        if not holds(watchers, subject) or not (holds(&s.units, subject) or holds(&t.idlers, subject)):
            tell(s, t, subject, event, seat, subject, number)
    for word in range(WORDS if t.heard >> event & 1 else 0):
        cards = watchers.words[word] & (s.units.words[word] | t.idlers.words[word])
        while cards:
            tell(s, t, word * WORD + lowest_bit(cards), event, seat, subject, number)
            cards &= cards - 1
    if s.gained_events >> event & 1:
        for side in range(SEATS):
            tell_gained(s, t, side, units_of(s, side), event, seat, subject, number)


cdef inline void tell(State* s, const Tables* t, int card, int event, int seat, int subject, int number) noexcept nogil:
    if not is_deleted(s, card):
        trigger_card(s, t, card, event, seat, subject, number)


cdef void tell_gained(
    State* s, const Tables* t, int side, int circles, int event, int seat, int subject, int number
) noexcept nogil:
    while circles:
        tell_unit(s, t, &s.players[side].units[lowest_bit(circles)], event, seat, subject, number)
        circles &= circles - 1


# An event of the unit on a circle. A Legion's mate shares its leader's, but other cards see only one (VG-31).
cdef inline void unit_event(State* s, const Tables* t, int event, int seat, int circle, int number=0) noexcept nogil:
    card_event(s, t, event, card_in(s, seat, circle), number)
    if is_in_legion(s, seat) and circle == CIRCLE_VANGUARD:
        tell_mate(s, t, event, seat, number)


cdef void tell_mate(State* s, const Tables* t, int event, int seat, int number) noexcept nogil:
    cdef int mate = card_in(s, seat, CIRCLE_MATE)
    if holds(&t.effects.own_listeners[event], mate):
        tell(s, t, mate, event, seat, mate, number)
    tell_gained(s, t, seat, 1 << CIRCLE_MATE, event, seat, mate, number)


# The move that resolves a waiting ability. It names a circle, and no other zone, as that could be a secret.
cdef uint32_t waiting_move(const State* s, const Tables* t, int index) noexcept nogil:
    cdef const Cause* cause = &s.machine.waiting[index]
    cdef int number = cause.ability - t.effects.first_ability[cause.source], circle = circle_of(s, cause.source)
    if not 0 <= number < t.effects.ability_count[cause.source]:
        number = GAINED_NUMBER
    return make_move(
        ACTION_RESOLVE,
        t.effects.kind[cause.source],
        number << ABILITY_SHIFT | (ZONES + circle if circle < CIRCLES else 0),
    )


cdef inline void begin_waiting(State* s, const Tables* t, Chance* chance, int index) noexcept nogil:
    consult(chance, GUESSED << s.machine.waiting[index].seat)  # its cost or condition may read the hand
    resolve_waiting(s, t, index)


cdef void resolve_chosen(State* s, const Tables* t, Chance* chance, int seat, uint32_t move) noexcept nogil:
    cdef int index
    for index in range(s.machine.waiting_count):
        if s.machine.waiting[index].seat == seat and waiting_move(s, t, index) == move:
            begin_waiting(s, t, chance, index)
            return


# VG-34: check for losses, and begin the next waiting ability. Whatever follows is already on the agenda.
cdef inline void clean_up(State* s, const Tables* t, Chance* chance) noexcept nogil:
    check_losses(s, chance)
    if s.machine.waiting_count and not s.winners:
        next_ability(s, t, chance)


# The same, after something that cannot have made anyone lose.
cdef inline void let_abilities_resolve(State* s, const Tables* t, Chance* chance) noexcept nogil:
    if s.machine.waiting_count:
        next_ability(s, t, chance)


cdef void next_ability(State* s, const Tables* t, Chance* chance) noexcept nogil:
    schedule(s, STEP_CLEAN_UP, s.active)
    if s.machine.waiting_count == 1:
        begin_waiting(s, t, chance, 0)
    else:
        schedule(s, STEP_ORDER, s.active if oldest_waiting(s, s.active) >= 0 else s.active ^ 1)

# Keeps the exact solver's main phase to one order of its moves. deckfish/vanguard/arranging.py says when it may.
#
# Swaps and plain calls come last, swaps first and then circle by circle, so no card is called only to be called
# over. An ability that picks rear-guards may follow as many plain calls as it picks.

# `State.arranging` is 0, or else ARRANGING with the last swap or plain call since any other move, and their count.
cdef enum:
    ARRANGING = 0x80
    LAST_SLOT = 0x07  # a front circle for a swap, or CALL_SLOTS and a circle
    CALL_SLOTS = CIRCLE_FRONT_RIGHT
    ONE_CALL = 0x08


cdef inline int plain_calls(const State* s) noexcept nogil:
    return s.arranging // ONE_CALL & ANY_CALLS


cdef inline bint is_plain_call(const State* s, const Tables* t, int card, int circle) noexcept nogil:
    if units_of(s, s.active) >> circle & 1 and holds(&t.missed, card_in(s, s.active, circle)):
        return False
    return not holds(&t.eventful, card)


cdef void note_arranging(State* s, const Tables* t, uint32_t move) noexcept nogil:
    cdef int action = action_of(move), circle = detail_of(move) & ~SWAPS
    if action == ACTION_MOVE:
        s.arranging = ARRANGING | ANY_CALLS * ONE_CALL | circle % CIRCLE_BACK_CENTER
    elif action == ACTION_PLACE and not s.machine.frame_count and is_plain_call(s, t, kind_of(move), circle):
        s.arranging = ARRANGING | min(plain_calls(s) + 1, <int>ANY_CALLS) * ONE_CALL | CALL_SLOTS + circle
    elif action != ACTION_CALL:
        s.arranging = ARRANGING


# Its cost may want cards in the drop zone.
cdef bint has_legion(const Tables* t, int card) noexcept nogil:
    cdef int ability, first = t.effects.first_ability[card]
    for ability in range(first, first + t.effects.ability_count[card]):
        if t.effects.abilities[ability].traits & TRAIT_LEGION:
            return True
    return False


cdef inline bint may_legion(const State* s, const Tables* t) noexcept nogil:
    if s.players[s.active].legion_used or is_in_legion(s, s.active):
        return False
    return has_legion(t, card_in(s, s.active, CIRCLE_VANGUARD))


cdef inline bint can_arrange(const State* s, const Tables* t, int viewer) noexcept nogil:
    return t.arranged[s.active] and viewer == s.active and not (t.unusual or t.unusual_keywords or s.delayed_count)


# A column that has moved can move back only after a call, which is out of order.
cdef inline void begin_arranging(State* s, const Tables* t, int viewer) noexcept nogil:
    if next_task(s).step == STEP_MAIN and not s.moved and can_arrange(s, t, viewer) and not may_legion(s, t):
        s.arranging |= ARRANGING


# Whether an ability with these needs may still come. A namesake that it calls could need more.
cdef bint is_in_time(const State* s, const Tables* t, int needs) noexcept nogil:
    cdef int circles = units_of(s, s.active) & REAR_GUARDS if needs else 0
    while circles and not t.call_needs[card_in(s, s.active, lowest_bit(circles))]:
        circles &= circles - 1
    return circles or plain_calls(s) <= needs


cdef int circles_in_order(const State* s, const Tables* t, int card) noexcept nogil:
    cdef int circle, circles = 0
    cdef bint in_time = is_in_time(s, t, t.call_needs[card])
    for circle in range(CIRCLE_FRONT_LEFT, CIRCLE_MATE):
        if is_plain_call(s, t, card, circle):
            circles |= (CALL_SLOTS + circle > s.arranging & LAST_SLOT) << circle
        else:
            circles |= in_time << circle
    return circles & ~s.players[s.active].locked


cdef inline bint is_in_order(const State* s, const Tables* t, uint32_t move) noexcept nogil:
    cdef int action = action_of(move), kind = kind_of(move), detail = detail_of(move)
    if action == ACTION_CALL:
        return circles_in_order(s, t, kind) != 0
    if action == ACTION_PLACE:
        return circles_in_order(s, t, kind) >> detail & 1
    if action == ACTION_MOVE:
        return (detail & ~SWAPS) % CIRCLE_BACK_CENTER > s.arranging & LAST_SLOT
    if action == ACTION_ACT and detail >> ABILITY_SHIFT < GAINED_NUMBER:
        return is_in_time(s, t, t.needs[t.effects.first_ability[kind] + (detail >> ABILITY_SHIFT)])
    return True


# It keeps every move if none is in order, which only a line that has left the order can bring about.
cdef int shortlist_arranging(const State* s, const Tables* t, uint32_t* moves, int count) noexcept nogil:
    cdef int index, kept = 0
    for index in range(count):
        if is_in_order(s, t, moves[index]):
            moves[kept] = moves[index]
            kept += 1
    return kept if kept else count


# A card that adds nothing to the cost of a stride is better kept.
cdef int shortlist_stride_cost(const State* s, const Tables* t, int paid, uint32_t* moves, int count) noexcept nogil:
    cdef int index, kept = 0
    for index in range(count):
        moves[kept] = moves[index]
        if action_of(moves[index]) == ACTION_DISCARD:
            kept += paid < STRIDE_GRADE and stride_grade(s, t, copy_in(s, t, kind_of(moves[index]), ZONE_HAND)) > 0
        else:
            kept += 1
    return kept

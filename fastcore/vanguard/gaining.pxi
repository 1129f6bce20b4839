# What effects leave behind: gained abilities, marks on units, and delayed abilities.

# The abilities that a card gives follow its own in the table. `index` is the argument that says which.
cdef inline int gift_of(
    const State* s, const Tables* t, const Frame* frame, const Instruction* instruction, int index
) noexcept nogil:
    return t.first_gift[frame.cause.ability] + argument(s, t, frame, instruction, index)


cdef void give(
    State* s, const Tables* t, const Frame* frame, const Instruction* instruction, Unit* unit
) noexcept nogil:
    cdef int slot, entry = gift_of(s, t, frame, instruction, 0)
    if argument(s, t, frame, instruction, 1) == UNTIL_BATTLE:
        if not s.battle.stage:
            return
        entry |= FOR_BATTLE
    s.gained_events |= 1 << t.effects.abilities[entry & GAINED_ABILITY].when
    for slot in range(MAX_GAINED):
        if not unit.gained[slot]:
            unit.gained[slot] = entry
            return
    for slot in range(MAX_GAINED):
        if (unit.gained[slot] ^ entry) & GAINED_ABILITY == 0:  # with no room left, one more of the same is not kept
            return
    overflow(s)


# The ability in a slot, if it is of that kind and has not been spent; or else 0.
cdef inline int gained_in(const Tables* t, const Unit* unit, int slot, int when) noexcept nogil:
    cdef int ability = unit.gained[slot] & GAINED_ABILITY
    return ability if t.effects.abilities[ability].when == when and not unit.gained[slot] & SPENT else 0


cdef inline void spend_gained(const Tables* t, Unit* unit, int slot) noexcept nogil:
    if t.effects.abilities[unit.gained[slot] & GAINED_ABILITY].traits & TRAIT_ONCE:
        unit.gained[slot] |= SPENT


cdef void tell_unit(State* s, const Tables* t, Unit* unit, int event, int seat, int subject, int number) noexcept nogil:
    cdef int slot, waiting
    for slot in range(MAX_GAINED if unit.gained[0] else 0):
        if gained_in(t, unit, slot, event):
            waiting = s.machine.waiting_count
            trigger_ability(s, t, gained_in(t, unit, slot, event), unit.card, seat, subject, number)
            if s.machine.waiting_count > waiting:
                spend_gained(t, unit, slot)


# `change`, with what the gained continuous abilities add to a card's stat.
cdef int add_gained(const State* s, const Tables* t, int card, int stat, int change) noexcept nogil:
    cdef const Unit* unit
    cdef int seat, circle, slot
    for seat in range(SEATS):
        for circle in range(CIRCLES):
            unit = &s.players[seat].units[circle]
            for slot in range(MAX_GAINED if unit.gained[0] else 0):
                if gained_in(t, unit, slot, WHEN_ALWAYS):
                    change = add_ability(
                        s, t, own_cause(gained_in(t, unit, slot, WHEN_ALWAYS), unit.card, seat), card, stat, change
                    )
    return change


cdef int add_ability(const State* s, const Tables* t, Cause cause, int card, int stat, int change) noexcept nogil:
    cdef const Instruction* instruction = &t.effects.code[t.effects.abilities[cause.ability].start]
    cdef Frame frame
    cdef int amount
    imagine(&frame, cause)
    while instruction.op == OP_EACH:
        if instruction.arguments[stat] and selects(s, t, &frame, instruction.selector, card):
            amount = argument(s, t, &frame, instruction, stat) if is_active(s, t, &frame) else 0
            change = change | amount if stat >= STAT_KEYWORDS else clamp(change + amount, -MAX_AMOUNT, MAX_AMOUNT)
        instruction += 1
    return change


cdef bint can_use_gained(const State* s, const Tables* t, int circle, int slot) noexcept nogil:
    cdef int seat = next_task(s).seat
    cdef const Unit* unit = &s.players[seat].units[circle]
    cdef int ability = gained_in(t, unit, slot, WHEN_ACT)
    return ability and is_usable(s, t, own_cause(ability, unit.card, seat))


cdef void mark(State* s, const Tables* t, Unit* unit, int marks) noexcept nogil:
    marks &= ~unit.marks
    unit.marks |= marks
    s.gained_events |= HAS_REMNANTS
    if marks:
        card_event(s, t, WHEN_MARKED, unit.card, marks)


# VG-6, VG-42: the circles that stay rested in this stand phase.
cdef int end_paralysis(State* s, int seat) noexcept nogil:
    cdef int circle, circles = 0
    for circle in range(CIRCLES):
        if s.players[seat].units[circle].marks & MARK_PARALYSED:
            s.players[seat].units[circle].marks &= ~MARK_PARALYSED
            circles |= rest_bit(circle)
    return circles


# End the gained abilities and the marks that last for a battle, or for the turn.
cdef void end_remnants(State* s, const Tables* t, int until) noexcept nogil:
    cdef Unit* unit
    cdef int seat, circle, slot, entry, kept
    s.gained_events = HAS_REMNANTS if s.delayed_count else 0
    for seat in range(SEATS):
        for circle in range(CIRCLES):
            unit, kept = &s.players[seat].units[circle], 0
            if unit.marks:
                unit.marks &= MARK_PARALYSED if until == UNTIL_TURN else unit.marks
                s.gained_events |= HAS_REMNANTS if unit.marks else 0
            for slot in range(MAX_GAINED if unit.gained[0] else 0):
                entry, unit.gained[slot] = unit.gained[slot], 0
                if entry and until == UNTIL_BATTLE and not entry & FOR_BATTLE:
                    s.gained_events |= 1 << t.effects.abilities[entry & GAINED_ABILITY].when
                    unit.gained[kept] = entry
                    kept += 1

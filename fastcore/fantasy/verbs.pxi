# What each verb of the card language does (WF-38). The order of the arguments is that of vocabulary.py.

cdef void perform(
    State* s, const Tables* t, Chance* chance, Frame* frame, const Instruction* instruction, int card
) noexcept nogil:
    cdef Player* owner
    if card == NO_CARD:
        perform_for_player(s, t, frame, instruction)
        return
    owner = &s.players[owner_of(card)]
    if instruction.verb == VERB_SHATTER:
        if owner.zones[ZONE_ITEMS] & bit(card):
            send(s, card, ZONE_ITEMS, ZONE_DEADSTASH)
    elif instruction.verb == VERB_RAISE:
        if owner.zones[ZONE_DEADSTASH] & bit(card) and stat_of(s, t, card, STAT_RAISABLE, True):
            send(s, card, ZONE_DEADSTASH, ZONE_UNITS)
    elif owner.zones[ZONE_UNITS] & bit(card):
        perform_on_unit(s, t, frame, instruction, owner_of(card), expose(s, t, chance, frame, card))


cdef inline void perform_for_player(
    State* s, const Tables* t, const Frame* frame, const Instruction* instruction
) noexcept nogil:
    cdef int verb = instruction.verb, seat = frame.cause.seat
    cdef int amount = clamp(argument(s, t, frame, instruction, 0), 0, MAX_POINTS)
    cdef Player* me = &s.players[seat]
    if verb == VERB_HEAL:
        me.life = min(me.life + amount, <int>MAX_POINTS)
    elif verb == VERB_GAIN:
        gain_gems(me, amount)
    elif verb == VERB_DRAW:
        if amount:
            schedule(s, STEP_DRAW_C + argument(s, t, frame, instruction, 1), seat, min(amount, <int>STASH_SIZE))
    elif verb == VERB_COUNTER:
        s.spell.countered = s.spell.card != 0
    else:
        harm_opponents(s, t, frame, verb, amount)


cdef inline void harm_opponents(State* s, const Tables* t, const Frame* frame, int verb, int amount) noexcept nogil:
    cdef int opponents = opponents_of(s, t, frame), seat, taken
    while opponents:
        seat = lowest_bit(opponents)
        opponents &= opponents - 1
        if verb == VERB_BURN:
            lose_life(s, t, seat, amount)
        else:
            taken = min(amount, s.players[seat].gems)
            s.players[seat].gems -= taken
            gain_gems(&s.players[frame.cause.seat], taken)


# WF-20: turn a unit face up for an effect, and return it. The card's other effect goes on to speak of it.
cdef inline int expose(State* s, const Tables* t, Chance* chance, Frame* frame, int card) noexcept nogil:
    cdef int register, unit = face_up(s, t, chance, owner_of(card), unit_of(card))
    for register in range(1, REGISTERS):
        if holds(&frame.registers[register], card):
            remove_card(&frame.registers[register], card)
            add_card(&frame.registers[register], owner_of(card) * WORD + unit)
    return unit


cdef inline void perform_on_unit(
    State* s, const Tables* t, const Frame* frame, const Instruction* instruction, int seat, int unit
) noexcept nogil:
    cdef Player* owner = &s.players[seat]
    cdef int amount = argument(s, t, frame, instruction, 0)
    if instruction.verb == VERB_BOOST:
        change_unit(s, &owner.changes[unit], amount, argument(s, t, frame, instruction, 1), 0)
    elif instruction.verb == VERB_GRANT:
        change_unit(s, &owner.changes[unit], 0, 0, amount)
    elif instruction.verb == VERB_TAP:
        owner.tapped |= bit(unit)
    elif destroys(t, amount, fighter(s, t, seat, unit).defence):
        destroy(s, seat, unit, ZONE_DEADSTASH)

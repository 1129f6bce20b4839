# The effects of Instants and abilities (ECA-39). Arguments come in the order of `vocabulary.py`.

cdef inline int points(
    const State* s, const Tables* t, const Frame* frame, const Instruction* instruction, int index
) noexcept nogil:
    return clamp(argument(s, t, frame, instruction, index), 0, MAX_POINTS)


cdef inline void add_points(uint8_t* total, int amount) noexcept nogil:
    total[0] = min(total[0] + amount, <int>MAX_POINTS)


# Arguments 2 and 3 of `hit` and of `boost`: SD, and 1 more than the class that it is against.
cdef inline void add_special(
    uint8_t* special, const State* s, const Tables* t, const Frame* frame, const Instruction* instruction
) noexcept nogil:
    if instruction.arguments[3]:
        add_points(&special[argument(s, t, frame, instruction, 3) - 1], points(s, t, frame, instruction, 2))


cdef inline Hit hit_of(
    const State* s, const Tables* t, const Frame* frame, const Instruction* instruction
) noexcept nogil:
    cdef Hit hit
    memset(&hit, 0, sizeof(Hit))
    hit.damage, hit.range = points(s, t, frame, instruction, 0), points(s, t, frame, instruction, 1)
    add_special(hit.special, s, t, frame, instruction)
    hit.pattern, hit.pierces = argument(s, t, frame, instruction, 4), instruction.arguments[5] != 0
    return hit


cdef inline int zone_break_of(const Instruction* instruction) noexcept nogil:
    return ZONE_BREAK if instruction.arguments[0] else 0


cdef void destroy(State* s, const Tables* t, Chance* chance, int card) noexcept nogil:
    cdef Player* player
    cdef int seat, slot, cell = (card & (WORD - 1)) - FIRST_STAND_IN
    if cell >= 0 and s.face_down & only(cell):
        card = s.cards[cell]
        turn_up(s, t, chance, cell)
    for cell in range(CELLS):
        if s.cards[cell] == card and not s.face_down & only(cell):
            to_bin(s, lift(s, cell))
            return
    for seat in range(SEATS):
        player = &s.players[seat]
        if player.power_up == card:
            replace(s, &player.power_up, NOTHING)
        if player.weapon == card:
            equip_weapon(s, t, player, NOTHING)
        for slot in range(UNITS):
            if player.units[slot].item == card:
                replace(s, &player.units[slot].item, NOTHING)
            if player.units[slot].poison == card:
                replace(s, &player.units[slot].poison, NOTHING)


# An effect that needs its source, which is alive.
cdef inline void act_from(
    State* s, const Tables* t, Chance* chance, const Frame* frame, const Instruction* instruction, Unit* source
) noexcept nogil:
    cdef int verb = instruction.verb, seat = seat_of(source), amount = points(s, t, frame, instruction, 0)
    cdef Hit hit
    if verb == VERB_HIT:
        hit = hit_of(s, t, frame, instruction)
        hit_from(s, t, &hit, seat, source.cell)
    elif verb == VERB_HEAL:
        heal(t, source, amount)
    elif verb == VERB_BOOST:
        add_points(&source.gained[BONUS_DAMAGE], amount)
        add_points(&source.gained[BONUS_RANGE], points(s, t, frame, instruction, 1))
        add_special(s.players[seat].added_special, s, t, frame, instruction)
    elif verb == VERB_ARMOR:
        add_points(&source.gained[BONUS_ARMOR], amount)
    elif verb == VERB_STEP:
        if try_entering(s, t, chance, source, beside(only(source.cell)), zone_break_of(instruction)):
            schedule(s, STEP_STEP, seat, zone_break_of(instruction), source.card)
    elif verb == VERB_DASH:
        consult_footing(s, chance, seat)
        schedule(s, STEP_DASH, seat, points(s, t, frame, instruction, 1) | zone_break_of(instruction), source.card)
    elif verb == VERB_PROMOTE and is_hero(source.card) and grade_of(&s.players[seat]) < GRADES:
        bin_attachments(s, t, source)
        replace_hero(s, t, &s.players[seat])


cdef void perform(
    State* s, const Tables* t, Chance* chance, Frame* frame, const Instruction* instruction, int card
) noexcept nogil:
    cdef int verb = instruction.verb, seat = frame.cause.seat, _drawn
    cdef Player* player = &s.players[seat]
    cdef Unit* source
    if verb == VERB_PAY_GAUGE:
        player.gauge = max(player.gauge - points(s, t, frame, instruction, 0), 1)
    elif verb == VERB_CHARGE:
        player.gauge = min(player.gauge + points(s, t, frame, instruction, 0), <int>t.start_gauge)  # ECA-4
    elif verb == VERB_DRAW:
        for _drawn in range(points(s, t, frame, instruction, 0)):
            draw(s, t, chance, seat)
    elif verb == VERB_COIN:  # ECA-38
        frame.nullified = not happens(chance, 1, 2, EVERYONE)
    elif verb == VERB_ROLL:
        frame.cause.number = 1 + random_number(chance, DIE_FACES, EVERYONE)
    elif verb == VERB_SHOVE:
        schedule(s, STEP_SHOVE, seat, zone_break_of(instruction), card)
    elif verb == VERB_DESTROY:
        destroy(s, t, chance, card)
    else:
        source = unit_of(s, frame.cause.subject)
        if source:
            act_from(s, t, chance, frame, instruction, source)
        if s.dashed_from:  # a Dash is always followed by its Hit
            end_dash(s, frame.cause.subject)

# What hits, cells and effects are worth by rule of thumb, in tenths of a point of health, if the
# opponent stands still.

cdef enum:
    HEALTH_WORTH = 10
    GAUGE_WORTH = 11
    CARD_WORTH = 6
    KILL_WORTH = 25
    UNKNOWN_CARD_RISK = 18


cdef int harm(const State* s, const Tables* t, const Unit* unit, const Hit* hit) noexcept nogil:
    cdef int lost = min(health_lost(s, t, unit, hit), <int>unit.health)
    return HEALTH_WORTH * lost + GAUGE_WORTH * gauge_lost(t, unit, hit) + KILL_WORTH * (lost == unit.health)


cdef int hit_worth(const State* s, const Tables* t, const Hit* hit, int seat, int cell) noexcept nogil:
    cdef uint32_t targets = aim(s, hit, seat, cell)
    cdef int worth = 0
    while targets:
        worth += harm(s, t, unit_on(s, seat ^ 1, lowest_bit(targets)), hit)
        targets &= targets - 1
    return worth


cdef inline Hit usual_attack(const State* s, const Tables* t, const Unit* unit) noexcept nogil:
    cdef int weapon = s.players[seat_of(unit)].weapon
    return attack_of(s, t, unit, weapon if weapon and is_hero(unit.card) else unit.card)


# What the opposing units and Supports would do to a unit on `cell`.
cdef int danger_at(const State* s, const Tables* t, const Unit* unit, int cell) noexcept nogil:
    cdef int source, rival = seat_of(unit) ^ 1, danger = 0
    cdef uint32_t friends = s.players[rival ^ 1].standing & ~only(unit.cell) | only(cell)
    cdef uint32_t units = s.players[rival].standing
    cdef uint32_t sources = (units | s.players[rival].laid & s.marks[MARK_SUPPORT]) & (
        TOP_ROW << cell % ROWS | around(cell)
    )
    cdef Hit hit
    while sources:
        source = lowest_bit(sources)
        sources &= sources - 1
        hit = usual_attack(s, t, unit_on(s, rival, source)) if units & only(source) else t.printed[s.cards[source]].hit
        if targets_of(&hit, rival, source, friends, active_walls(s)) & only(cell):
            danger += harm(s, t, unit, &hit)
    return danger


cdef inline int healing_worth(const Tables* t, const Unit* unit, int amount) noexcept nogil:
    return HEALTH_WORTH * min(amount, t.printed[unit.card].health - unit.health)


# What a known card does for the unit that lands on it.
cdef int card_worth(const State* s, const Tables* t, const Unit* unit, int card, bint face_down) noexcept nogil:
    cdef const Printed* printed = &t.printed[card]
    cdef int worth = 0
    if printed.type == TYPE_WEAPON:
        return HEALTH_WORTH * is_hero(unit.card)
    if printed.type == TYPE_SUPPORT:
        worth = 2 * HEALTH_WORTH * face_down
    elif face_down or printed.keywords & KEYWORD_LINGER:
        worth = healing_worth(t, unit, printed.heal) - harm(s, t, unit, &printed.hit)
    if printed.secondary == SECONDARY_HEALTH:
        return worth + healing_worth(t, unit, printed.strength)
    if printed.secondary == SECONDARY_POISON or printed.secondary == SECONDARY_DAMAGE:
        return worth - HEALTH_WORTH * printed.strength * (3 if printed.secondary == SECONDARY_POISON else 1)
    return worth + HEALTH_WORTH * (printed.secondary == SECONDARY_EQUIP)


# What landing on a cell does for a unit, as `viewer` knows it.
cdef int landing_worth(const State* s, const Tables* t, const Unit* unit, int cell, int viewer) noexcept nogil:
    cdef bint face_down = s.face_down >> cell & 1
    if not s.cards[cell] or cell == unit.cell:
        return 0
    if face_down and owner_of(s.cards[cell]) != viewer:
        return -UNKNOWN_CARD_RISK * (seat_of(unit) == viewer)
    return card_worth(s, t, unit, s.cards[cell], face_down)


# What being on a cell does for a unit. Nearer the middle, more is within reach.
cdef int cell_worth(const State* s, const Tables* t, const Unit* unit, int cell, int viewer) noexcept nogil:
    cdef Hit hit = usual_attack(s, t, unit)
    cdef int exchange = hit_worth(s, t, &hit, seat_of(unit), cell) - danger_at(s, t, unit, cell) * 2 // 3
    return exchange + landing_worth(s, t, unit, cell, viewer) + centrality(cell)


cdef inline int centrality(int cell) noexcept nogil:
    return 2 * min(cell // ROWS, LONGEST_RANGE - cell // ROWS) + (cell % ROWS == 1)


# What `viewer` gains by moving a unit, its own or not, to a cell.
cdef int move_worth(const State* s, const Tables* t, const Unit* unit, int cell, int viewer) noexcept nogil:
    cdef int gain = cell_worth(s, t, unit, cell, viewer) - cell_worth(s, t, unit, unit.cell, viewer)
    return gain if seat_of(unit) == viewer else -gain


cdef int best_move_worth(const State* s, const Tables* t, const Unit* unit, int how, int viewer) noexcept nogil:
    cdef uint32_t cells = beside(only(unit.cell)) & entries_of(s, t, unit, how)
    cdef int best = -KILL_WORTH
    while cells:
        best = max(best, move_worth(s, t, unit, lowest_bit(cells), viewer))
        cells &= cells - 1
    return best


# The most that a hit can do from one of `cells`, after landing there.
cdef int best_hit_worth(
    const State* s, const Tables* t, const Hit* hit, const Unit* unit, uint32_t cells
) noexcept nogil:
    cdef int cell, seat = seat_of(unit), best = 0
    while cells:
        cell = lowest_bit(cells)
        best = max(best, hit_worth(s, t, hit, seat, cell) + landing_worth(s, t, unit, cell, seat))
        cells &= cells - 1
    return best


cdef int effect_worth(
    const State* s, const Tables* t, const Frame* frame, const Instruction* instruction, const Unit* source
) noexcept nogil:
    cdef int verb = instruction.verb, seat = seat_of(source), amount = points(s, t, frame, instruction, 0)
    cdef const Unit* rival = &s.players[seat ^ 1].units[0]
    cdef Hit hit = usual_attack(s, t, source)
    cdef int before = hit_worth(s, t, &hit, seat, source.cell)
    if verb == VERB_PAY_GAUGE:
        return -GAUGE_WORTH * amount
    if verb == VERB_CHARGE:
        return GAUGE_WORTH * min(amount, t.start_gauge - s.players[seat].gauge)
    if verb == VERB_DRAW:
        return CARD_WORTH * min(amount, <int>s.players[seat].deck_size)
    if verb == VERB_HEAL:
        return healing_worth(t, source, amount)
    if verb == VERB_ARMOR:
        return min(HEALTH_WORTH * amount, danger_at(s, t, source, source.cell))
    if verb == VERB_BOOST:
        add_points(&hit.damage, amount)
        add_points(&hit.range, points(s, t, frame, instruction, 1))
        add_special(hit.special, s, t, frame, instruction)
        return hit_worth(s, t, &hit, seat, source.cell) - before
    if verb == VERB_STEP:
        return best_move_worth(s, t, source, zone_break_of(instruction), seat)
    if verb == VERB_SHOVE:
        return best_move_worth(s, t, rival, IN_PUBLIC, seat) if rival.health else 0
    if verb == VERB_PROMOTE:
        return 2 * KILL_WORTH - HEALTH_WORTH * source.health
    if verb == VERB_DESTROY:
        return 2 * HEALTH_WORTH * (s.players[seat ^ 1].power_up | s.players[seat ^ 1].weapon | source.poison != 0)
    return 0


# The sum of an ability's effects. One that hangs on a coin, a die or a condition counts half.
cdef int ability_worth(const State* s, const Tables* t, int card, int number, const Unit* source) noexcept nogil:
    cdef Frame frame
    cdef const Instruction* instruction
    cdef uint32_t reach = only(source.cell)
    cdef int worth = 0, doubt = 1, _cell
    cdef Hit hit
    imagine(&frame, cause_of(t, card, number, source.card))
    instruction = &t.effects.code[t.effects.abilities[frame.cause.ability].start]
    while instruction.op != OP_END:
        if instruction.verb == VERB_COIN or instruction.op == OP_UNLESS:
            doubt = 2
        elif instruction.verb == VERB_DASH:
            for _cell in range(points(s, t, &frame, instruction, 1)):
                reach |= beside(reach) & entries_of(s, t, source, zone_break_of(instruction))
        elif instruction.verb == VERB_HIT:
            hit = hit_of(s, t, &frame, instruction)
            worth += best_hit_worth(s, t, &hit, source, reach) // doubt
        elif instruction.op == OP_DO or instruction.op == OP_EACH:
            worth += effect_worth(s, t, &frame, instruction, source) // doubt
        instruction += 1
    return worth

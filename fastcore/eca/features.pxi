# What learned knowledge sees of E.C.A. See learning.pxi.

cdef enum:
    HELD, LEADING, ALLIED, ARMED_WITH, POWERED_BY, CARRIED, SUFFERED, LAID_AT_HOME, LAID_ABROAD, LYING_OPEN

cdef enum:
    CHOICE_SORTS = 32  # and the choice; with a [Com] ability, 8 more
    COMMIT_SORTS = 48  # and the card's type
    PICK_SORTS = 58    # Shove, then Destroy
    SET_ABROAD_SORT = 60


# The damage that a hero can take before its player's Gauge is gone.
cdef int endurance(const Tables* t, const Player* player) noexcept nogil:
    cdef int card = player.units[0].card, total = player.units[0].health
    cdef int gauge = player.gauge - t.printed[card].gauge
    while gauge > 0 and total < 2 * FACT_VALUES:
        card += card & (WORD - 1) < GRADES
        total += max(<int>t.printed[card].health, 1)
        gauge -= t.printed[card].gauge
    return total


# The Gauge that a player can pay without needing one death fewer to lose.
cdef int spare_gauge(const Tables* t, const Player* player) noexcept nogil:
    cdef int card = player.units[0].card, gauge = player.gauge
    while t.printed[card].gauge and gauge > t.printed[card].gauge:
        gauge -= t.printed[card].gauge
        card += card & (WORD - 1) < GRADES
    return max(gauge - 1, 0)


cdef inline int rows_apart(int cell, int other) noexcept nogil:
    return max(cell % ROWS, other % ROWS) - min(cell % ROWS, other % ROWS)


# 0 at a seat's own edge of the map.
cdef inline int advance_of(int cell, int seat) noexcept nogil:
    return LONGEST_RANGE - cell // ROWS if seat else cell // ROWS


# What a unit's usual attack would do from a cell, and what it would suffer there, in points of health.
cdef inline int fire_from(const State* s, const Tables* t, const Unit* unit, int cell) noexcept nogil:
    cdef Hit hit = usual_attack(s, t, unit)
    return hit_worth(s, t, &hit, seat_of(unit), cell) // HEALTH_WORTH


cdef inline int fire_at(const State* s, const Tables* t, const Unit* unit, int cell) noexcept nogil:
    return danger_at(s, t, unit, cell) // HEALTH_WORTH


cdef void survey_side(const State* s, const Tables* t, int seat, Survey* survey) noexcept nogil:
    cdef const Player* me = &s.players[seat]
    cdef const Player* rival = &s.players[seat ^ 1]
    cdef const Unit* hero = &me.units[0]
    cdef uint32_t cells = me.laid, near = beside(only(rival.units[0].cell)) & s.face_down & me.laid
    cdef int slot, cell, left = t.round_limit - s.turn, first = seat == s.priority
    cdef Hit hit = usual_attack(s, t, hero)
    note(survey, 0, me.gauge)
    if s.stage == STAGE_SETUP:
        return
    note(survey, 1, endurance(t, me))
    note(survey, 2, spare_gauge(t, me))
    note(survey, 3 + first, hero.health)
    note(survey, 5 + first, fire_from(s, t, hero, hero.cell))
    note(survey, 7, fire_at(s, t, hero, hero.cell))
    note(survey, 8, hand_size(me))
    note(survey, 9, me.deck_size)
    note(survey, 10, rows_apart(hero.cell, rival.units[0].cell))
    note(survey, 11, advance_of(hero.cell, seat))
    note(survey, 12, hit.damage)
    note(survey, 13, hit.range)
    note(survey, 14, me.bullets)
    note(survey, 15, me.units[1].health + me.units[2].health)
    note(survey, 16, count_bits(near))
    note(survey, 17, count_bits(me.hand & t.masks[seat].horizontal))
    note(survey, 18, hero.cell % ROWS == 1)
    note(survey, 19, min(left, 15))
    note(survey, 20 + min(left // 3, 3), 16 + me.gauge - rival.gauge)  # ECA-41
    note(survey, 24, hero.health if me.gauge <= t.printed[hero.card].gauge else FACT_VALUES)
    note(survey, 25, count_bits(s.marks[MARK_SUPPORT] & me.laid & TOP_ROW << rival.units[0].cell % ROWS))
    note_cards(survey, HELD, seat, me.hand)
    note_card(survey, LEADING, hero.card)
    note_present(survey, ARMED_WITH, me.weapon)
    note_present(survey, POWERED_BY, me.power_up)
    note_present(survey, CARRIED, hero.item)
    note_present(survey, SUFFERED, hero.poison)
    for slot in range(1, UNITS):
        note_present(survey, ALLIED, me.units[slot].card)
    while cells:
        cell = lowest_bit(cells)
        slot = LAID_AT_HOME if zone_of(seat) & only(cell) else LAID_ABROAD
        note_card(survey, slot if s.face_down & only(cell) else <int>LYING_OPEN, s.cards[cell])
        cells &= cells - 1


cdef inline void note_present(Survey* survey, int role, int card) noexcept nogil:
    if card:
        note_card(survey, role, card)


cdef inline void situation(const State* s, const Tables* t, uint8_t* facts) noexcept nogil:
    cdef int seat = next_task(s).seat
    cdef const Player* me = &s.players[seat]
    cdef const Player* rival = &s.players[seat ^ 1]
    cdef const Unit* hero = &me.units[0]
    cdef int left = t.round_limit - s.turn
    if s.stage == STAGE_SETUP:
        return
    facts[0] = min(fire_from(s, t, hero, hero.cell), 4) + 5 * min(fire_at(s, t, hero, hero.cell), 5)
    facts[1] = rows_apart(hero.cell, rival.units[0].cell) + 3 * (hero.cell % ROWS == 1) + 6 * (seat == s.priority)
    facts[2] = min(spare_gauge(t, me), 7) + 8 * (me.gauge <= t.printed[hero.card].gauge)
    facts[3] = hand_size(me) + 9 * (me.deck_size == 0) + 18 * (me.committed[0] != NOTHING) * (me.deck_size != 0)
    facts[4] = small(16 + (endurance(t, me) - endurance(t, rival)) // 2)
    facts[5] = 3 * min(left // 2, 8) + leaders(me.gauge, rival.gauge) - 1


# A unit goes to a cell.
cdef inline void examine_cell(const State* s, const Tables* t, const Unit* unit, int cell, Clue* clue) noexcept nogil:
    cdef int seat = seat_of(unit)
    clue.facts[0] = min(fire_from(s, t, unit, cell), 4) + 5 * min(fire_at(s, t, unit, cell), 5)
    clue.facts[1] = small(16 + landing_worth(s, t, unit, cell, next_task(s).seat) // 5)
    clue.facts[2] = advance_of(cell, seat) + 6 * rows_apart(cell, s.players[seat ^ 1].units[0].cell)
    clue.facts[3] = unit.health + 16 * is_hero(unit.card)


cdef inline void examine_set(const State* s, const Tables* t, int seat, uint32_t move, Clue* clue) noexcept nogil:
    cdef int cell = cell_in(move), abroad = not zone_of(seat) & only(cell)
    cdef const Unit* host = &s.players[seat ^ abroad].units[0]
    cdef const Printed* card = &t.printed[kind_of(move)]
    cdef int gain = card_worth(s, t, host, kind_of(move), True)
    cdef int nearness = (beside(only(host.cell)) >> cell & 1) + (around(host.cell) >> cell & 1)
    if abroad:
        clue.sort = SET_ABROAD_SORT
    clue.facts[0] = nearness + 3 * min(max(4 + gain // HEALTH_WORTH, 0), 9)
    clue.facts[1] = advance_of(cell, seat) + 6 * (cell % ROWS == 1) + 12 * (card.type == TYPE_SUPPORT)
    clue.facts[2] = rows_apart(cell, host.cell) + 3 * card.secondary
    clue.facts[3] = place_in(move)


cdef inline void examine_choice(const State* s, const Tables* t, int seat, uint32_t move, Clue* clue) noexcept nogil:
    cdef const Player* me = &s.players[seat]
    cdef uint32_t steps = beside(only(me.units[0].cell)) & s.face_down
    cdef int choice = purpose_of(move)
    cdef Hit hit
    clue.sort = CHOICE_SORTS + choice + 8 * (place_in(move) != 0)
    if choice == CHOICE_REVEAL:
        clue.facts[0], clue.facts[1] = count_bits(steps & me.laid), count_bits(steps & ~me.laid)
        clue.facts[2], clue.facts[3] = me.units[0].health, advance_of(me.units[0].cell, seat)
    elif choice == CHOICE_ATTACK or choice == CHOICE_FIRE:
        hit = hero_attack(s, t, me, choice)
        clue.facts[0] = small(hit_worth(s, t, &hit, seat, me.units[0].cell) // HEALTH_WORTH)
        if aim(s, &hit, seat, me.units[0].cell) & only(s.players[seat ^ 1].units[0].cell):
            clue.facts[1] = small(16 + s.players[seat ^ 1].units[0].health - hit.damage)
        clue.facts[2], clue.facts[3] = me.bullets, small(t.printed[kind_of(move)].gauge_to_use[<int>USE_COM])


cdef inline void examine_move(const State* s, const Tables* t, uint32_t move, Clue* clue) noexcept nogil:
    cdef Task task = next_task(s)
    cdef int action = action_of(move), kind = kind_of(move), cell = cell_in(move)
    cdef const Player* me = &s.players[task.seat]
    cdef const Unit* unit = unit_of(s, task.card) if task.card != NO_CARD else NULL
    cdef Unit newcomer
    clue.card = kind if kind else NO_SUBJECT
    if action == ACTION_CHOOSE:
        examine_choice(s, t, task.seat, move, clue)
    elif action == ACTION_COMMIT:
        clue.sort = COMMIT_SORTS + t.printed[kind].type
        clue.facts[0] = t.printed[kind].cost + 4 * min(spare_gauge(t, me), 7) if t.printed[kind].cost < 4 else 0
        clue.facts[1] = t.printed[me.committed[0]].type + 8 * (t.effects.kind[me.committed[0]] == kind)
        clue.facts[2] = me.bullets + 8 * (me.power_up != NOTHING) + 16 * (me.units[UNITS - 1].card != NOTHING)
        clue.facts[3] = count_bits(beside(only(s.players[task.seat ^ 1].units[0].cell)) & s.face_down & me.laid)
        clue.facts[4] = s.players[task.seat ^ 1].units[0].health
    elif action == ACTION_SET:
        examine_set(s, t, task.seat, move, clue)
    elif action == ACTION_USE:
        clue.facts[0], clue.facts[1] = place_in(move), small(t.printed[kind].gauge_to_use[<int>USE_IN_EFFECTS])
    elif action == ACTION_PICK:
        clue.sort = PICK_SORTS + (purpose_of(move) == VERB_DESTROY)
        clue.facts[0] = place_in(move) + 8 * (detail_of(move) & OPPOSING != 0) + 16 * (s.face_down >> cell & 1)
    elif action == ACTION_LAY:
        clue.facts[0] = advance_of(cell, task.seat) + 3 * (cell % ROWS == 1)
    elif action == ACTION_DEPLOY:
        newcomer = ally_to_come(s, t, kind)
        examine_cell(s, t, &newcomer, cell, clue)
    elif unit and action != ACTION_DASH_NOWHERE and action != ACTION_PASS:
        examine_cell(s, t, unit, cell, clue)

# What learned knowledge sees of Vanguard and Relay Fight. See learning.pxi.

cdef enum:
    HELD, HELD_IN_OWN_TURN, LEADING, LEADING_IN_OWN_TURN, IN_FRONT, BEHIND, TO_STRIDE

# Sorts of move beyond the actions.
cdef enum:
    PASS_SORTS = 32  # and the step, from FIRST_GAME_STEP to BOOST
    PICK_SORTS = 50  # and 1 for an opposing card, 2 for a unit, 4 for a hand card
    DEFENDERS_TRIGGER = 56
    GUARD_REAR_GUARD = 57
    LEAVE_REAR_GUARD = 58
    SENTINEL_SORT = 59
    PAY_STRIDE = 60


cdef inline int room_of(const State* s, int seat) noexcept nogil:
    return s.players[seat].limit - damage_of(s, seat)


cdef inline int count_of_grade(const State* s, const Tables* t, int seat, int grade) noexcept nogil:
    return count_bits(own(s, seat, ZONE_HAND)[0] & t.masks[word_of(s, seat)].of_grade[min(grade, MAX_GRADE + 1)])


# A margin of power in steps of 5000: 0 for short by over 15000, 4 for just enough.
cdef inline int stages(int margin) noexcept nogil:
    return clamp(<int64_t>margin + 4 * TRIGGER_POWER, 0, 11 * TRIGGER_POWER) // TRIGGER_POWER


# What a front circle and the one behind it would attack with next turn, without effects.
cdef inline int column_power(const State* s, const Tables* t, int seat, int front) noexcept nogil:
    cdef const Printed* behind = &t.printed[card_in(s, seat, front + CIRCLE_BACK_CENTER)]
    cdef bint boosts = units_of(s, seat) >> front + CIRCLE_BACK_CENTER & 1 and behind.keywords & KEYWORD_BOOST
    return t.printed[card_in(s, seat, front)].power + (behind.power if boosts else 0)


# In a relay, whether the present fighter's triggers would work (RF-17).
cdef inline bint has_own_unit(const State* s, int seat) noexcept nogil:
    return FIGHTERS == 1 or s.units.words[word_of(s, seat)] != 0


cdef void survey_field(const State* s, const Tables* t, int seat, Survey* survey) noexcept nogil:
    cdef int circle, card, attacks = 0, shield_forced = 0, intercepts = 0, units = units_of(s, seat)
    cdef int wall = t.printed[card_in(s, seat ^ 1, CIRCLE_VANGUARD)].power
    cdef bint mine = seat == s.active
    note_card(survey, LEADING_IN_OWN_TURN if mine else LEADING, card_in(s, seat, CIRCLE_VANGUARD))
    for circle in range(CIRCLE_MATE):
        card = card_in(s, seat, circle)
        if units >> circle & 1 and circle:
            note_card(survey, IN_FRONT if circle < CIRCLE_BACK_CENTER else BEHIND, card)
        if units >> circle & 1 and circle < CIRCLE_BACK_CENTER:
            attacks += column_power(s, t, seat, circle) >= wall
            shield_forced += max(stages(column_power(s, t, seat, circle) - wall) - 3, 0)
            intercepts += circle != 0 and t.printed[card].keywords & KEYWORD_INTERCEPT != 0
    note(survey, 0 + mine, attacks)
    note(survey, 2 + mine, shield_forced)
    note(survey, 4 + mine, 8 + room_of(s, seat ^ 1) - attacks)
    note(survey, 6 + mine, count_bits(units & REAR_GUARDS))
    note(survey, 8 + mine, count_bits(s.players[seat].locked) + 3 * (s.players[seat].deleted != 0))
    note(survey, 10, intercepts)
    note(survey, 11, thousands(t.printed[card_in(s, seat, CIRCLE_VANGUARD)].power))
    note(survey, 12, is_in_legion(s, seat))
    note(survey, 13, not has_own_unit(s, seat))


cdef void survey_side(const State* s, const Tables* t, int seat, Survey* survey) noexcept nogil:
    cdef const Player* me = &s.players[seat]
    cdef const Masks* masks = &t.masks[word_of(s, seat)]
    cdef uint64_t hand = own(s, seat, ZONE_HAND)[0], cards = hand
    cdef bint mine = seat == s.active
    cdef int word, card, shield = 0, grades = 0, face_up = 0, souls = 0, triggers = 0
    cdef int grade = vanguard_grade(s, t, seat), ahead = FIGHTERS - 1 - me.fighter
    while cards:
        card = word_of(s, seat) * WORD + lowest_bit(cards)
        cards &= cards - 1
        shield += thousands(t.printed[card].shield)
        grades += t.printed[card].grade
    cards = own(s, seat, ZONE_DECK)[0]
    while cards:
        triggers += t.printed[word_of(s, seat) * WORD + lowest_bit(cards)].trigger != 0
        cards &= cards - 1
    for word in range(seat * TEAM_WORDS, (seat + 1) * TEAM_WORDS):
        face_up += count_bits(s.zones[<int>ZONE_FACE_UP_DAMAGE].words[word])
        souls += count_bits(s.zones[<int>ZONE_SOUL].words[word])
    survey_field(s, t, seat, survey)
    note(survey, 14 + mine, room_of(s, seat) + ahead * EXTRA_DAMAGE)
    note(survey, 16 + mine, hand_size(s, seat))
    note(survey, 18 + mine, shield // 5)
    note(survey, 20 + mine, count_bits(hand & masks.sentinels))
    note(survey, 22 + mine, grade)
    note(survey, 24 + mine, 1 + grade if grade < STRIDE_GRADE and not count_of_grade(s, t, seat, grade + 1) else 0)
    note(survey, 26 + mine, min(grades, 6) if grade >= STRIDE_GRADE and g_deck(s, t, seat) & masks.striders else 0)
    note(survey, 28 + mine, 2 * min(room_of(s, seat), 6) + shield // 5 + 3 * count_bits(hand & masks.sentinels))
    note(survey, 30, grade < 2 and not count_of_grade(s, t, seat, grade + 2))
    note(survey, 31, face_up)
    note(survey, 32, min(souls, 4))
    note(survey, 33, generation_of(s, seat))
    note(survey, 34, count_bits(g_deck(s, t, seat)))
    note(survey, 35, min(deck_size(s, seat), 16))
    note(survey, 36, 30 * triggers // max(count_bits(own(s, seat, ZONE_DECK)[0]), 1))
    note(survey, 37, count_bits(own(s, seat, ZONE_DECK)[0] & masks.heals))
    note(survey, 38, ahead)
    note(survey, 39 + mine, room_of(s, seat))
    note(survey, 41, min(s.turn, 3) * mine)
    note(survey, 42, me.extra_turns)
    note_cards(survey, HELD_IN_OWN_TURN if mine else HELD, word_of(s, seat), hand)
    note_cards(survey, TO_STRIDE, side_word(seat), g_deck(s, t, seat) & -g_deck(s, t, seat))


# How far the attack is above the defence now, in `stages`. 0 if it cannot hit.
cdef inline int attack_stages(const State* s, const Tables* t, int more_shield) noexcept nogil:
    if not (s.battle.stage and both_are_there(s)):
        return 0
    if keywords_in(s, t, s.active ^ 1, s.battle.target) & KEYWORD_CANNOT_BE_HIT:
        return 0
    return stages(attack_power(s, t, s.battle.attacker, s.battle.boosted) - defence_power(s, t) - more_shield)


cdef inline int ready_attackers(const State* s) noexcept nogil:
    return count_bits(units_of(s, s.active) & FRONT_ROW & ~s.players[s.active].rested)


cdef inline void situation(const State* s, const Tables* t, uint8_t* facts) noexcept nogil:
    cdef int seat = next_task(s).seat, room = room_of(s, seat), hand = min(hand_size(s, seat), 9)
    cdef bint drives = s.battle.attacker == CIRCLE_VANGUARD
    facts[0] = clamp(room, 0, 7) + 8 * (FIGHTERS - 1 - s.players[seat].fighter)
    facts[1] = clamp(room_of(s, seat ^ 1), 0, 7) + 8 * min(hand_size(s, seat ^ 1) // 2, 3)
    facts[2] = hand + 10 * clamp((room - 1) // 2, 0, 2)
    if s.battle.stage and both_are_there(s):
        facts[3] = 1 + attack_stages(s, t, 0) + 12 * drives
        room = room_of(s, s.active ^ 1) - critical_in(s, t, s.active, s.battle.attacker)
        facts[4] = 1 + clamp(room, 0, 3) + 4 * drives + 8 * min(ready_attackers(s), 2)
        facts[5] = 24 + (next_task(s).step == STEP_GUARD and s.floor != 0) + 2 * (seat == s.active)
    else:
        facts[3] = 25 + min(generation_of(s, seat), 2) + 3 * (not has_own_unit(s, seat))
        facts[4] = 25 + count_bits(units_of(s, seat) & REAR_GUARDS)
        facts[5] = min(vanguard_grade(s, t, seat), 4) + 5 * min(vanguard_grade(s, t, seat ^ 1), 3)
        facts[5] = 20 if s.turn == 1 else facts[5]


cdef inline void examine_guard(const State* s, const Tables* t, int seat, uint32_t move, Clue* clue) noexcept nogil:
    cdef const Printed* card = &t.printed[kind_of(move)]
    cdef int now = attack_stages(s, t, 0), after = attack_stages(s, t, card.shield)
    cdef int at_most = attack_stages(s, t, shield_from(s, t, seat, move) * THOUSAND)
    cdef bint drives = s.battle.attacker == CIRCLE_VANGUARD
    if s.battle.target != CIRCLE_VANGUARD:
        clue.sort = GUARD_REAR_GUARD
    elif card.keywords & KEYWORD_SENTINEL:
        clue.sort = SENTINEL_SORT
    clue.facts[0] = after + 12 * drives
    clue.facts[1] = min(at_most, 7) + 8 * drives + 16 * (now > 3)
    clue.facts[2] = min(thousands(card.shield) // 5, 3) + 4 * min(now, 7)
    clue.facts[3] = card.grade == vanguard_grade(s, t, seat) and count_of_grade(s, t, seat, card.grade) == 1
    clue.facts[4] = (after <= 3 < now) + 2 * (hand_size(s, seat) > 1) + 4 * clamp(room_of(s, seat), 0, 6)


cdef inline void examine_place(const State* s, const Tables* t, int card, int circle, Clue* clue) noexcept nogil:
    cdef int seat = owner_of(card), units = units_of(s, seat), front = circle % CIRCLE_BACK_CENTER
    cdef int partner = front if circle != front else front + CIRCLE_BACK_CENTER
    cdef int power = t.printed[card].power, wall = t.printed[card_in(s, seat ^ 1, CIRCLE_VANGUARD)].power
    cdef int place = (circle != front) + (circle == CIRCLE_BACK_CENTER)
    if units >> partner & 1:
        power += t.printed[card_in(s, seat, partner)].power
    clue.facts[0] = place + 3 * (units >> circle & 1) + 6 * (units >> partner & 1)
    clue.facts[0] += 12 * (t.printed[card].keywords & KEYWORD_BOOST != 0)
    clue.facts[1] = clamp(stages(power - wall) - 2, 0, 6) + 7 * place
    if units >> circle & 1:
        clue.facts[2] = small(10 + thousands(t.printed[card].power) - thousands(power_in(s, t, seat, circle)))
        clue.facts[3] = 1 + (s.players[seat].rested >> circle & 1) + 2 * (s.phase == PHASE_BATTLE)


# A card that is about to leave the hand.
cdef inline void examine_held(const State* s, const Tables* t, int seat, int card, Clue* clue) noexcept nogil:
    cdef int grade = t.printed[card].grade, units = units_of(s, seat)
    cdef int alike = min(count_of_grade(s, t, seat, grade), 3)
    cdef int lead = clamp(grade - vanguard_grade(s, t, seat) + 1, 0, 3)
    cdef int open_front = count_bits(~units & FRONT_ROW), bare = count_bits(units & ~units >> 3 & FRONT_ROW)
    clue.facts[0] = min(grade, 4) + 5 * alike
    clue.facts[1] = lead + 4 * alike + 16 * (t.printed[card].trigger != 0)
    clue.facts[2] = min(open_front, 2) + 3 * bare + 12 * (t.printed[card].keywords & KEYWORD_BOOST != 0)
    clue.facts[3] = small(16 + thousands(t.printed[card].power) - thousands(power_in(s, t, seat ^ 1, CIRCLE_VANGUARD)))
    clue.facts[4] = small(16 + thousands(t.printed[card].power) - thousands(power_in(s, t, seat, CIRCLE_VANGUARD)))


cdef inline void examine_attack(const State* s, const Tables* t, int circle, int target, Clue* clue) noexcept nogil:
    cdef int rival = s.active ^ 1, reach = reach_of(s, t, circle)
    cdef bint drives = circle == CIRCLE_VANGUARD, at_vanguard = target == CIRCLE_VANGUARD
    clue.facts[0] = clamp(stages(reach - power_in(s, t, rival, target)) - 1, 0, 7) + 8 * drives + 16 * at_vanguard
    clue.facts[1] = drives + 2 * (s.players[s.active].rested & 1) + 4 * ready_attackers(s) + 16 * at_vanguard
    clue.facts[2] = clamp(room_of(s, rival) - critical_in(s, t, s.active, circle), 0, 6) + 7 * drives + 14 * at_vanguard
    clue.facts[3] = min(hand_size(s, rival), 7) + 8 * at_vanguard


cdef inline void examine_trigger(const State* s, const Tables* t, int seat, int circle, Clue* clue) noexcept nogil:
    cdef bint in_front = circle < CIRCLE_BACK_CENTER, rested = s.players[seat].rested & rest_bit(circle) != 0
    cdef bint leads = VANGUARDS >> circle & 1
    clue.facts[0] = leads + 2 * in_front + 4 * rested
    if seat != s.active:
        clue.sort = DEFENDERS_TRIGGER
    elif leads:
        clue.facts[1] = 1 + min(attack_stages(s, t, 0), 5) + 6 * (s.battle.target == CIRCLE_VANGUARD)
        clue.facts[1] += 12 * (s.machine.agenda[min(s.machine.depth - 1, 1)].detail != 0)  # more checks follow
    elif in_front:
        clue.facts[2] = 1 + stages(reach_of(s, t, circle) - power_in(s, t, seat ^ 1, CIRCLE_VANGUARD)) + 12 * rested
        clue.facts[3] = small(critical_in(s, t, seat, circle))


cdef inline void examine_move(const State* s, const Tables* t, uint32_t move, Clue* clue) noexcept nogil:
    cdef int action = action_of(move), kind = kind_of(move), detail = detail_of(move), zone = detail & PICK_ZONE_MASK
    cdef Task task = next_task(s)
    clue.card = kind
    if action == ACTION_PASS:
        clue.card, clue.sort = NO_SUBJECT, PASS_SORTS + clamp(detail - FIRST_GAME_STEP, 0, PICK_SORTS - PASS_SORTS - 1)
        if detail == STEP_GUARD and s.battle.target != CIRCLE_VANGUARD:
            clue.sort = LEAVE_REAR_GUARD
    elif action == ACTION_GUARD or action == ACTION_INTERCEPT:
        examine_guard(s, t, task.seat, move, clue)
    elif action == ACTION_PLACE:
        examine_place(s, t, kind, detail, clue)
    elif action in (ACTION_CALL, ACTION_RIDE, ACTION_MULLIGAN, ACTION_REMOVE, ACTION_DISCARD):
        examine_held(s, t, task.seat, kind, clue)
        if task.step == STEP_STRIDE_COST:
            clue.sort, clue.facts[2] = PAY_STRIDE, task.detail + 4 * t.printed[kind].grade
    elif action == ACTION_ATTACK:
        examine_attack(s, t, detail, CIRCLE_VANGUARD, clue)
    elif action == ACTION_TARGET and s.battle.attacker < CIRCLES:
        examine_attack(s, t, s.battle.attacker, detail, clue)
    elif action in (ACTION_CRITICAL, ACTION_STAND, ACTION_POWER):
        examine_trigger(s, t, task.seat, detail, clue)
    elif action == ACTION_PICK:
        clue.sort = PICK_SORTS + (detail & PICK_OPPOSING != 0) + (2 if zone >= ZONES else 4 * (zone == ZONE_HAND))
        clue.facts[0], clue.facts[1] = small((detail >> PICK_VERB_SHIFT) - VERB_COUNTER_BLAST + 1), zone
    elif action == ACTION_STRIDE:
        clue.facts[0] = min(count_of_grade(s, t, task.seat, STRIDE_GRADE), 3)
    elif action in (ACTION_STOP_PICKING, ACTION_BEGIN, ACTION_ASSIST) or (action == ACTION_MOVE and detail & SWAPS):
        clue.card = NO_SUBJECT
    else:
        clue.facts[0], clue.facts[1] = zone, small(detail >> ABILITY_SHIFT)

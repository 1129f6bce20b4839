# What learned knowledge sees of Buddyfight. See learning.pxi.

cdef enum:
    HELD, FLANKING, GUARDING, EQUIPPED, STANDING_SPELL, HELD_IN_OWN_TURN

cdef enum:
    PASS_SORTS = 32
    PICK_SORTS = 44


# The damage that the cards on the field could deal with nothing in the way.
cdef int field_critical(const State* s, const Tables* t, int seat) noexcept nogil:
    cdef int slot, total = 0
    for slot in range(SLOTS):
        if s.players[seat].zones[slot]:
            total += min(t.printed[card_in(s, seat, slot)][<int>STAT_CRITICAL], <int>MAX_LIFE)
    return total


cdef inline int thousands(const State* s, const Tables* t, int seat, int slot, int stat) noexcept nogil:
    return 1 + stat_in(s, t, seat, slot, stat) // 1000 if s.players[seat].zones[slot] else 0


cdef void survey_side(const State* s, const Tables* t, int seat, Survey* survey) noexcept nogil:
    cdef const Player* me = &s.players[seat]
    cdef const Masks* masks = &t.masks[seat]
    cdef uint64_t hand = me.zones[ZONE_HAND]
    cdef bint mine = seat == s.active
    cdef int slot, souls = 0, power = 0
    for slot in range(SLOTS):
        souls += count_bits(me.zones[ZONE_SOUL_LEFT + slot])
        power += thousands(s, t, seat, slot, STAT_POWER)
    note(survey, 0 + mine, me.life)
    note(survey, 2 + mine, 16 + s.players[seat ^ 1].life - field_critical(s, t, seat))
    note(survey, 4 + mine, thousands(s, t, seat, ZONE_CENTER, STAT_DEFENSE))
    note(survey, 6 + mine, count_bits(hand & masks.counters))
    note(survey, 8, gauge_size(me))
    note(survey, 9, count_bits(hand) + me.unseen_hand)
    note(survey, 10, min(deck_size(me), 12))
    note(survey, 11, me.buddy_called)
    note(survey, 12, me.size)
    note(survey, 13, souls)
    note(survey, 14, power)
    note(survey, 15, count_bits(hand & masks.monsters))
    note(survey, 16, count_bits(hand & masks.items) if not me.zones[ZONE_ITEM] else 0)
    note(survey, 17, min(s.turn, 3) * mine)
    note(survey, 18, me.zones[ZONE_ITEM] and me.zones[ZONE_CENTER])
    note(survey, 19, hand & masks.buddy_callers and not me.buddy_called)
    note(survey, 20, min(gauge_size(me), 6) if hand & masks.impacts else 0)
    note_cards(survey, HELD_IN_OWN_TURN if mine else HELD, seat, hand)
    note_cards(survey, FLANKING, seat, me.zones[ZONE_LEFT] | me.zones[ZONE_RIGHT])
    note_cards(survey, GUARDING, seat, me.zones[ZONE_CENTER])
    note_cards(survey, EQUIPPED, seat, me.zones[ZONE_ITEM])
    note_cards(survey, STANDING_SPELL, seat, me.zones[ZONE_SET])


cdef inline void situation(const State* s, const Tables* t, uint8_t* facts) noexcept nogil:
    cdef int seat = next_task(s).seat
    cdef const Player* me = &s.players[seat]
    cdef const Player* rival = &s.players[seat ^ 1]
    cdef int threat = threat_to(s, t, seat)
    facts[0] = min(me.life, 12)
    facts[1] = min(rival.life, 12)
    facts[2] = min(gauge_size(me), 7)
    facts[3] = min(count_bits(me.zones[ZONE_HAND]), 7)
    facts[4] = (not me.zones[ZONE_CENTER]) | (not rival.zones[ZONE_CENTER]) << 1 | (not me.zones[ZONE_ITEM]) << 2
    facts[4] |= (me.size >= MAX_SIZE) << 3
    facts[5] = 16 + s.phase + 4 * (s.battle.stage != 0) if seat == s.active else magnitude(threat)


cdef inline void examine_call(const State* s, const Tables* t, int card, int area, Clue* clue) noexcept nogil:
    cdef int seat = owner_of(card)
    cdef const Player* me = &s.players[seat]
    cdef int size = me.size + t.size[card] - (t.size[card_in(s, seat, area)] if me.zones[area] else 0)
    cdef bint center = area == ZONE_CENTER
    clue.facts[0] = center | (me.zones[area] != 0) << 1 | min(size, 4) << 2
    clue.facts[1] = center * small(1 + t.printed[card][<int>STAT_DEFENSE] // 1000)
    clue.facts[2] = center * (1 + (me.zones[ZONE_ITEM] != 0) + 2 * (me.zones[ZONE_HAND] & t.masks[seat].items != 0))
    clue.facts[3] = center * small(8 + me.life - field_critical(s, t, seat ^ 1))


cdef inline void examine_attack(const State* s, const Tables* t, int attackers, int target, Clue* clue) noexcept nogil:
    cdef const Player* me = &s.players[s.active]
    cdef int rival = s.active ^ 1, power = total_of(s, t, attackers, STAT_POWER)
    cdef int wall = target if target < AREAS else <int>ZONE_CENTER
    clue.facts[0] = count_bits(attackers) + 5 * min(target, 4)
    if s.players[rival].zones[wall]:
        clue.facts[1] = 1 + min(max(16000 + power - stat_in(s, t, rival, wall, STAT_DEFENSE), 0) // 1000, 30)
    clue.facts[2] = small(16 + s.players[rival].life - total_of(s, t, attackers, STAT_CRITICAL))
    clue.facts[3] = count_bits(me.field & ~me.rested & ~me.zones[ZONE_SET] & ~cards_in_slots(s, s.active, attackers))


cdef inline void examine_move(const State* s, const Tables* t, uint32_t move, Clue* clue) noexcept nogil:
    cdef int action = action_of(move), kind = kind_of(move), detail = detail_of(move)
    cdef const Player* me = &s.players[next_task(s).seat]
    clue.card = kind
    if action == ACTION_PASS:
        clue.card, clue.sort = NO_SUBJECT, PASS_SORTS + detail
    elif action == ACTION_CALL or action == ACTION_BUDDY_CALL:
        examine_call(s, t, kind, detail, clue)
    elif action == ACTION_ATTACK:
        clue.card = NO_SUBJECT if detail & (detail - 1) else kind
        examine_attack(s, t, detail, TARGET_NOTHING, clue)
    elif action == ACTION_TARGET:
        clue.card = NO_SUBJECT if detail == TARGET_FIGHTER else kind
        examine_attack(s, t, s.battle.attackers, detail, clue)
    elif action == ACTION_PICK:
        clue.sort = PICK_SORTS + (detail & PICK_OPPOSING != 0) + 2 * (detail & PICK_ZONE_MASK > ZONE_SET)
        clue.facts[0], clue.facts[1] = small(detail >> PICK_VERB_SHIFT), detail & PICK_ZONE_MASK
    elif action == ACTION_STOP_PICKING or action == ACTION_BEGIN:
        clue.card = NO_SUBJECT
    else:
        if action == ACTION_CAST and (s.battle.stage or next_task(s).seat != s.active):
            clue.sort = PICK_SORTS + 4 + (next_task(s).seat == s.active)
        clue.facts[0] = small(detail)
        clue.facts[1] = small(count_bits(me.zones[ZONE_HAND] & t.effects.copies[kind]))
        clue.facts[2] = small(count_bits(me.zones[ZONE_HAND] & t.masks[owner_of(kind)].monsters)) * (
            t.masks[owner_of(kind)].monsters & bit(kind) != 0
        )
        clue.facts[3] = me.zones[ZONE_ITEM] and t.masks[owner_of(kind)].items & bit(kind)

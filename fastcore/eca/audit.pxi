# What must hold at every decision.

# Count a card as found. False if it was found before.
cdef inline bint find(CardSet* found, int card) noexcept nogil:
    if card and holds(found, card):
        return False
    if card:
        add_card(found, card)
    return True


cdef void count_constant(const Tables* t, int card, uint32_t* fired) noexcept nogil:
    if holds(&t.effects.listeners[WHEN_ALWAYS], card):
        fired[t.effects.first_ability[card] + 1] += 1


cdef bint audit_player(const State* s, const Tables* t, int seat, CardSet* found, uint32_t* fired) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    cdef const Unit* unit
    cdef uint32_t standing = 0
    cdef bint sound = True
    cdef int slot, place
    for slot in range(UNITS):
        unit = &player.units[slot]
        sound &= find(found, unit.card if slot else NOTHING) and find(found, unit.item) and find(found, unit.poison)
        sound &= unit.health <= t.printed[unit.card].health
        if unit.health:
            sound &= not (standing | s.face_down) & only(unit.cell)
            standing |= only(unit.cell)
            for place in range(PLACE_ALLY if not slot else PLACE_ITEM, PLACE_POISON):
                count_constant(t, card_at(s, unit, place), fired)
            count_constant(t, unit.card, fired)
            count_constant(t, card_under(s, t, unit), fired)
        else:
            sound &= not (unit.item or unit.poison or (unit.card if slot else player.weapon))
    return (
        sound
        and find(found, player.committed[0]) and find(found, player.committed[1])
        and find(found, player.power_up) and find(found, player.weapon)
        and standing == player.standing
        and (player.weapon != NOTHING) == (player.bullets != 0)
        and player.gauge <= t.start_gauge and (player.gauge or s.winners)
        and hand_size(player) <= MAX_HAND
        and player.deck_size + player.unseen_hand <= count_bits(player.unseen)
        and player.burned < count_bits(player.movement)
    )


cdef bint audit_map(const State* s, const Tables* t, CardSet* found) noexcept nogil:
    cdef uint32_t[MARK_SUPPORT + 1] marks
    cdef uint32_t[SEATS] laid = [0, 0]
    cdef uint32_t cells = s.players[0].laid | s.players[1].laid, footing = 0
    cdef int cell, card, mark
    memset(marks, 0, sizeof(marks))
    while cells:
        cell = lowest_bit(cells)
        cells &= cells - 1
        card = s.cards[cell]
        laid[owner_of(card)] |= only(cell)
        if not card or not find(found, card):
            return False
        if s.face_down & only(cell):
            footing |= (t.printed[card].marks >> MARK_FOOTING & 1) << cell
            if not candidates_for(s, &t.masks[owner_of(card)], owner_of(card), cell) & bit(card):
                return False
        else:
            for mark in range(MARK_SUPPORT + 1):
                marks[mark] |= (t.printed[card].marks >> mark & 1) << cell
    for mark in range(MARK_SUPPORT + 1):
        if marks[mark] != s.marks[mark]:
            return False
    return (
        laid[0] == s.players[0].laid and laid[1] == s.players[1].laid
        and footing == s.players[0].hidden_footing | s.players[1].hidden_footing
        and not s.players[0].standing & s.players[1].standing
        and s.occupied == (
            s.players[0].standing | only(s.players[0].units[0].cell)
            | s.players[1].standing | only(s.players[1].units[0].cell)
        )
    )


cdef bint audit(const State* s, const Tables* t, uint32_t* fired) noexcept nogil:
    cdef CardSet found = no_cards()
    cdef const Player* player
    cdef int seat
    if not audit_player(s, t, 0, &found, fired) or not audit_player(s, t, 1, &found, fired):
        return False
    if s.stage != STAGE_SETUP and not audit_map(s, t, &found):
        return False
    for seat in range(SEATS):
        player = &s.players[seat]
        if found.words[seat] | player.hand | player.unseen | player.bin != t.masks[seat].main:
            return False
        if found.words[seat] & (player.hand | player.unseen | player.bin) or player.hand & player.unseen:
            return False
        if player.bin & (player.hand | player.unseen):
            return False
    return s.turn <= t.round_limit

# The Set step, the seven tiers of the Effects step, and the allies' moves.
#
# Each function does its stage's next piece of work. It is called again whenever the agenda runs out,
# until it moves on to the next stage. The priority player does everything first (ECA-6).

cdef inline int due_slot(const State* s, const Tables* t, int seat) noexcept nogil:
    return t.printed[s.players[seat].committed[0]].stage != s.stage


# A seat's first committed card that is played in this stage, or NOTHING.
cdef inline int due_card(const State* s, const Tables* t, int seat) noexcept nogil:
    cdef int card = s.players[seat].committed[due_slot(s, t, seat)]
    return card * (t.printed[card].stage == s.stage)


cdef inline int next_due(const State* s, const Tables* t) noexcept nogil:
    cdef int first = due_card(s, t, s.priority), second = due_card(s, t, s.priority ^ 1)
    return first if first else second


# The seat must have a card that is due.
cdef inline int take_due(State* s, const Tables* t, int seat) noexcept nogil:
    cdef uint8_t* committed = s.players[seat].committed
    cdef int slot = due_slot(s, t, seat)
    cdef int card = committed[slot]
    committed[0], committed[1] = committed[slot ^ 1], NOTHING
    return card


# Pay for a vertical card that is due, or bin it unpaid if it cannot resolve (ECA-7).
cdef inline bint pay_for(State* s, const Tables* t, int card, bint can_resolve) noexcept nogil:
    cdef Player* player = &s.players[owner_of(card)]
    if can_resolve and can_afford(player, t.printed[card].cost):
        player.gauge -= t.printed[card].cost
        return True
    to_bin(s, take_due(s, t, owner_of(card)))
    return False


# ECA-8, ECA-9.
cdef inline void set_step(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef int card = next_due(s, t)
    cdef int seat = owner_of(card)
    if not card:
        next_stage(s)
        return
    consult(chance, GUESSED_CARDS << seat)
    if free_for_cards(s) & (MAP if can_afford(&s.players[seat], t.printed[card].price) else zone_of(seat)):
        schedule(s, STEP_SET, seat)
    else:
        show(s, t, chance, card)
        to_bin(s, take_due(s, t, seat))


cdef inline void set_card(State* s, const Tables* t, int seat, uint32_t move) noexcept nogil:
    lay_face_down(s, t, take_due(s, t, seat), cell_in(move))
    s.paid[cell_in(move)] = place_in(move)
    s.players[seat].gauge -= place_in(move)


# ECA-25. Nothing can take a card from a bin, so an Instant goes there as it begins.
cdef inline void instants_tier(State* s, const Tables* t) noexcept nogil:
    cdef int card = next_due(s, t)
    cdef Unit* hero = &s.players[owner_of(card)].units[0]
    if not card:
        next_stage(s)
        return
    to_bin(s, take_due(s, t, owner_of(card)))
    if hero.health and is_usable(s, t, cause_of(t, card, 0, hero.card)):
        start_ability(s, t, cause_of(t, card, 0, hero.card))


cdef void repeat_traps(State* s, const Tables* t) noexcept nogil:
    cdef uint32_t cells
    cdef int order, cell
    for order in range(SEATS):
        cells = s.marks[MARK_LINGER] & s.players[s.priority ^ order].laid
        cells &= s.players[0].standing | s.players[1].standing
        while cells and not s.winners:
            cell = lowest_bit(cells)
            main_effect(s, t, unit_on(s, seat_at(s, cell), cell))
            cells &= cells - 1


cdef inline void traps_tier(State* s, const Tables* t) noexcept nogil:
    if s.marks[MARK_LINGER] & s.occupied:
        repeat_traps(s, t)
    next_stage(s)


# ECA-27.
cdef inline void power_ups_tier(State* s, const Tables* t) noexcept nogil:
    cdef Player* player
    cdef int order, seat
    for order in range(SEATS):
        seat = s.priority ^ order
        player = &s.players[seat]
        while due_card(s, t, seat):
            if pay_for(s, t, due_card(s, t, seat), True):
                replace(s, &player.power_up, take_due(s, t, seat))
        if t.printed[player.power_up].acts_each_round and player.units[0].health and not s.acted >> seat & 1:
            s.acted |= 1 << seat
            start_ability(s, t, cause_of(t, player.power_up, 1, player.units[0].card))
            return
    next_stage(s)


# ECA-28, ECA-31, ECA-37.
cdef inline void abilities_tier(State* s, const Tables* t) noexcept nogil:
    cdef int seat = s.priority ^ (s.acted >> s.priority & 1), card
    cdef Player* player = &s.players[seat]
    if s.acted >> seat & 1:
        next_stage(s)
        return
    card = due_card(s, t, seat)
    if card:
        if pay_for(s, t, card, free_for_units(s) & zone_of(seat) and not player.units[UNITS - 1].card):
            schedule(s, STEP_DEPLOY, seat)
    elif player.units[0].health:
        schedule(s, STEP_ABILITY, seat)
    else:
        s.acted |= 1 << seat


cdef void deploy_ally(State* s, const Tables* t, Chance* chance, int seat, int cell) noexcept nogil:
    cdef Unit* ally = &s.players[seat].units[1 + (s.players[seat].units[1].card != NOTHING)]
    raise_unit(s, t, ally, take_due(s, t, seat), cell)
    land(s, t, chance, ally, cell, False)


cdef inline void use_ability(State* s, const Tables* t, int seat, uint32_t move) noexcept nogil:
    cdef const Unit* source = unit_on(s, seat, cell_in(move))
    start_ability(s, t, cause_of(t, card_at(s, source, place_in(move)), 1, source.card))


# ECA-34.
cdef void hurt_poisoned(State* s, const Tables* t, Player* player) noexcept nogil:
    cdef Unit[UNITS] units = player.units  # a death moves the allies up
    cdef int slot
    for slot in range(UNITS):
        if units[slot].poison and not s.winners:
            deal_damage(s, t, &units[slot], t.printed[units[slot].poison].strength)


cdef inline void poison_tier(State* s, const Tables* t) noexcept nogil:
    cdef Player* player
    cdef int order
    for order in range(SEATS):
        player = &s.players[s.priority ^ order]
        if player.units[0].poison | player.units[1].poison | player.units[2].poison:
            hurt_poisoned(s, t, player)
    next_stage(s)


# ECA-29.
cdef inline void supports_tier(State* s, const Tables* t) noexcept nogil:
    cdef uint32_t cells
    cdef int order
    for order in range(SEATS):
        cells = s.marks[MARK_SUPPORT] & s.players[s.priority ^ order].laid
        while cells and not s.winners:
            hit_from(s, t, &t.printed[s.cards[lowest_bit(cells)]].hit, s.priority ^ order, lowest_bit(cells))
            cells &= cells - 1
    next_stage(s)


# ECA-30.
cdef inline void weapons_tier(State* s, const Tables* t) noexcept nogil:
    cdef Player* player
    cdef int card
    while s.players[0].committed[0] | s.players[1].committed[0]:  # only weapons are left by now
        card = next_due(s, t)
        player = &s.players[owner_of(card)]
        if pay_for(s, t, card, player.units[0].health):
            equip_weapon(s, t, player, take_due(s, t, owner_of(card)))
    next_stage(s)


cdef inline int next_ally(const Player* player) noexcept nogil:
    return player.units[1 + player.allies_moved].card if player.allies_moved < UNITS - 1 else NOTHING


# ECA-15.
cdef inline void allies_step(State* s, Chance* chance) noexcept nogil:
    cdef int ally = next_ally(&s.players[s.priority]) or next_ally(&s.players[s.priority ^ 1])
    if ally:
        consult_footing(s, chance, owner_of(ally))
        schedule(s, STEP_MOVE_ALLY, owner_of(ally), 0, ally)
    else:
        s.players[0].allies_moved = s.players[1].allies_moved = 0
        next_stage(s)

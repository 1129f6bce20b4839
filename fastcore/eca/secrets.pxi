# The four choices that both players make at once: the set-up, Plan, Attack and Move.

cdef inline bint is_simultaneous(int step) noexcept nogil:
    return STEP_LAY <= step <= STEP_MOVE


# Whether a seat has anything to choose. Both players can tell.
cdef inline bint has_choice(const State* s, int step, int seat) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    if step == STEP_PLAN:
        return (player.hand | player.unseen_hand | player.committed[0]) != 0
    return step == STEP_LAY or player.units[0].health != 0  # ECA-21


cdef inline int still_choosing(const State* s, int step) noexcept nogil:
    return (has_choice(s, step, 0) | has_choice(s, step, 1) << 1) & ~s.acted


# Ask the next seat that has yet to choose, if there is one.
cdef inline bint all_have_chosen(State* s, const Chance* chance, int step) noexcept nogil:
    cdef int seats = still_choosing(s, step)
    if seats:
        schedule(s, step, lowest_bit(seats & chance.asked_first or seats))
    return not seats


cdef inline void lay(State* s, int seat, int cell) noexcept nogil:
    s.players[seat].laid |= only(cell)
    if count_bits(s.players[seat].laid) < SET_UP_CELLS:
        schedule(s, STEP_LAY, seat)
    else:
        s.acted |= 1 << seat


# ECA-3, ECA-4.
cdef void deploy_heroes(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef Player* player
    cdef int seat, cell, _dealt
    for seat in range(SEATS):
        player = &s.players[seat]
        cell = nth_bit(player.laid, random_number(chance, SET_UP_CELLS, EVERYONE))
        if chance.attended:
            witness(chance, EVERYONE, player.laid)
        player.laid = 0
        raise_unit(s, t, &player.units[0], seat * WORD + 1, cell)
        for _dealt in range(min(SET_UP_CELLS - 1, <int>player.deck_size)):
            player.bin |= take_top(s, t, chance, seat, EVERYONE << QUIETLY)
        for _dealt in range(OPENING_HAND):
            draw(s, t, chance, seat)
    s.priority = random_number(chance, SEATS, EVERYONE)
    next_stage(s)


# ECA-7. Of several copies, one that the opponent knows of goes first.
cdef inline void commit(State* s, const Tables* t, int seat, int kind) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef uint64_t copies = player.hand & t.effects.copies[kind]
    cdef int card = seat * WORD + lowest_bit(copies & player.shown or copies)
    player.hand ^= bit(card)
    if player.committed[0]:
        player.committed[1] = card
        s.acted |= 1 << seat
    else:
        player.committed[0] = card
        schedule(s, STEP_PLAN, seat)


cdef void show_plans(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef int seat, slot, card
    for seat in range(SEATS):
        for slot in range(COMMITTED):
            card = s.players[seat].committed[slot]
            if t.printed[card].stage == STAGE_SET:
                # It could be any of them, so the opponent is no longer sure of one.
                s.players[seat].shown &= ~(t.masks[seat].horizontal & s.players[seat].hand | bit(card))
                card = UNSEEN_CARD
            else:
                s.players[seat].shown &= ~bit(card)
            witness(chance, EVERYONE, t.effects.kind[card])


cdef inline void end_plan(State* s, const Tables* t, Chance* chance) noexcept nogil:
    if chance.attended or s.players[0].shown | s.players[1].shown:
        show_plans(s, t, chance)
    next_stage(s)


cdef inline void choose(State* s, int seat, uint32_t move) noexcept nogil:
    s.players[seat].choice, s.players[seat].com = purpose_of(move), place_in(move)
    s.acted |= 1 << seat


cdef inline void show_choices(const State* s, Chance* chance) noexcept nogil:
    cdef int seat
    if chance.attended:
        for seat in range(SEATS):
            witness(chance, EVERYONE, s.players[seat].choice << 8 | s.players[seat].com)


# A [Com] ability asks nothing of a player, so it resolves at once.
cdef void use_com(State* s, const Tables* t, Chance* chance, Player* player) noexcept nogil:
    cdef Unit* hero = &player.units[0]
    start_ability(s, t, cause_of(t, card_at(s, hero, player.com), 1, hero.card))
    resolve(s, t, chance)
    player.com = 0


cdef inline Hit hero_attack(const State* s, const Tables* t, const Player* player, int choice) noexcept nogil:
    cdef Hit hit = attack_of(s, t, &player.units[0], player.weapon if choice == CHOICE_FIRE else player.units[0].card)
    cdef int against
    for against in range(CLASSES):
        hit.special[against] += player.added_special[against]
    return hit


# Wound all that one seat's units attack, and return their cells. Nothing dies yet, so every unit finds
# the targets that it had when the step began.
cdef inline uint32_t attack_with_all(State* s, const Tables* t, int seat) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef uint32_t targets, wounded = 0
    cdef Hit hit
    cdef int slot
    for slot in range(UNITS):
        if not player.units[slot].card:
            break
        if slot:
            hit = attack_of(s, t, &player.units[slot], player.units[slot].card)
        else:
            hit = hero_attack(s, t, player, player.choice)
        targets = aim(s, &hit, seat, player.units[slot].cell) * (slot != 0 or player.choice > CHOICE_HOLD)
        if targets:
            wound(s, t, &hit, seat ^ 1, targets)
            wounded |= targets
    return wounded


# ECA-13.
cdef inline void resolve_attacks(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef uint32_t[SEATS] wounded
    cdef Player* player
    cdef int seat
    show_choices(s, chance)
    for seat in range(SEATS):
        if s.players[s.priority ^ seat].com:
            use_com(s, t, chance, &s.players[s.priority ^ seat])
    for seat in range(SEATS):
        wounded[seat ^ 1] = attack_with_all(s, t, seat)
    for seat in range(SEATS):
        player = &s.players[seat]
        player.bullets -= player.choice == CHOICE_FIRE
        if player.weapon and not player.bullets:  # ECA-30
            equip_weapon(s, t, player, NOTHING)
        player.choice = 0
        memset(player.added_special, 0, CLASSES)
        remove_dead(s, t, seat, wounded[seat])
    check_gauges(s)
    next_stage(s)


# ECA-14, ECA-15: reveal or burn a movement card. Return the cell that the hero may enter, if any.
cdef inline uint32_t play_movement(State* s, const Tables* t, Chance* chance, int seat) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef uint32_t goal = 0
    cdef int card
    if player.choice == CHOICE_REVEAL:
        card = random_card(chance, player.movement, t.movement_names, SEATS + seat, EVERYONE)
        player.movement ^= bit(card)
        goal = towards(player.units[0].cell, seat, card // COPIES_OF_A_DIRECTION)
        goal = try_entering(s, t, chance, &player.units[0], goal, False)
    else:
        player.burned += 1
        draw(s, t, chance, seat)
    player.choice = 0
    if count_bits(player.movement) == player.burned:
        player.movement, player.burned = (1 << MOVEMENT_CARDS) - 1, 0
        reshuffle(chance, SEATS + seat)
    return goal


cdef inline void move_heroes(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef uint32_t[SEATS] goals
    cdef uint32_t on_cards
    cdef Unit* hero
    cdef int seat
    show_choices(s, chance)
    for seat in range(SEATS):
        goals[seat] = play_movement(s, t, chance, seat)
    goals[s.priority ^ 1] &= ~goals[s.priority]
    for seat in range(SEATS):
        hero = &s.players[seat].units[0]
        relocate(s, hero, lowest_bit(goals[seat] or only(hero.cell)))
    next_stage(s)
    on_cards = (goals[0] | goals[1]) & (s.players[0].laid | s.players[1].laid)
    if on_cards:
        land_heroes(s, t, chance, on_cards)

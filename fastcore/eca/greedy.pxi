# A rule-of-thumb player: each move's worth, from what the deciding seat knows.

cdef int commit_worth(const State* s, const Tables* t, int card) noexcept nogil:
    cdef const Player* player = &s.players[owner_of(card)]
    cdef const Printed* printed = &t.printed[card]
    cdef int cost = GAUGE_WORTH * printed.cost
    if printed.type == TYPE_INSTANT:
        return ability_worth(s, t, card, 0, &player.units[0]) - CARD_WORTH
    if printed.type == TYPE_ALLY:
        return -1 if player.units[UNITS - 1].card else 4 * HEALTH_WORTH - cost
    if printed.type == TYPE_POWER_UP:
        return -1 if player.power_up else 4 * HEALTH_WORTH - cost
    if printed.stage == STAGE_WEAPONS:
        return -1 if player.weapon else 2 * HEALTH_WORTH - cost
    return CARD_WORTH if free_for_cards(s) & zone_of(owner_of(card)) else -1


# A card is worth what it does to the heroes beside it, and a little for those farther off.
cdef int set_worth(const State* s, const Tables* t, int seat, uint32_t move) noexcept nogil:
    cdef int side, gain, worth = -GAUGE_WORTH * place_in(move)
    cdef uint32_t cell = only(cell_in(move))
    cdef const Unit* hero
    for side in range(SEATS):
        hero = &s.players[side].units[0]
        if zone_of(side) & cell:
            gain = card_worth(s, t, hero, kind_of(move), True) // (2 if beside(only(hero.cell)) & cell else 5)
            worth += gain if side == seat else -gain
    return worth


cdef int reveal_worth(const State* s, const Tables* t, int seat) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    cdef const Unit* hero = &player.units[0]
    cdef uint32_t goal
    cdef int card, total = 0
    for card in range(MOVEMENT_CARDS):
        goal = towards(hero.cell, seat, card // COPIES_OF_A_DIRECTION) & entries_of(s, t, hero, 0)
        if goal and player.movement >> card & 1:
            total += move_worth(s, t, hero, lowest_bit(goal), seat)
    return total // count_bits(player.movement)


cdef int choice_worth(const State* s, const Tables* t, int seat, uint32_t move) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    cdef const Unit* hero = &player.units[0]
    cdef int choice = purpose_of(move)
    cdef Hit hit = hero_attack(s, t, player, choice)
    if choice == CHOICE_REVEAL:
        return reveal_worth(s, t, seat)
    if choice == CHOICE_BURN:
        return CARD_WORTH // 2 if player.deck_size and hand_size(player) < OPENING_HAND else -1
    if choice == CHOICE_HOLD:
        return -1
    return (
        hit_worth(s, t, &hit, seat, hero.cell) - (choice == CHOICE_FIRE) * 2
        + (ability_worth(s, t, kind_of(move), 1, hero) - 1 if place_in(move) else 0)
    )


cdef int pick_worth(const State* s, const Tables* t, int seat, uint32_t move) noexcept nogil:
    cdef int place = place_in(move)
    cdef bint wanted = (detail_of(move) & OPPOSING != 0) != (place == PLACE_POISON)
    cdef const Unit* unit = unit_of(s, picked_card(s, t, move))
    if unit:
        return best_move_worth(s, t, unit, IN_PUBLIC, seat)
    return (1 if wanted else -1) * (HEALTH_WORTH if place == PLACE_CARD else KILL_WORTH)


cdef int dash_worth(const State* s, const Tables* t, const Unit* unit, int cell) noexcept nogil:
    cdef Hit hit = hit_of(s, t, top_frame(s), &t.effects.code[top_frame(s).at])
    return hit_worth(s, t, &hit, seat_of(unit), cell) + landing_worth(s, t, unit, cell, seat_of(unit))


# An ally that is about to be placed, as if it set out from its hero's cell.
cdef inline Unit ally_to_come(const State* s, const Tables* t, int card) noexcept nogil:
    cdef Unit ally
    memset(&ally, 0, sizeof(Unit))
    ally.card, ally.cell, ally.health = card, s.players[owner_of(card)].units[0].cell, t.printed[card].health
    return ally


cdef int appraise(const State* s, const Tables* t, uint32_t move) noexcept nogil:
    cdef Task task = next_task(s)
    cdef int action = action_of(move), seat = task.seat, cell = cell_in(move)
    cdef const Unit* unit = unit_of(s, task.card) if task.card != NO_CARD else NULL
    cdef Unit newcomer
    if action == ACTION_LAY:
        return centrality(cell)
    if action == ACTION_COMMIT:
        return commit_worth(s, t, kind_of(move))
    if action == ACTION_CHOOSE:
        return choice_worth(s, t, seat, move)
    if action == ACTION_SET:
        return set_worth(s, t, seat, move)
    if action == ACTION_USE:
        return ability_worth(s, t, kind_of(move), 1, unit_on(s, seat, cell)) - 1
    if action == ACTION_PICK:
        return pick_worth(s, t, seat, move)
    if action == ACTION_DEPLOY:
        newcomer = ally_to_come(s, t, kind_of(move))
        return cell_worth(s, t, &newcomer, cell, seat)
    if not unit:
        return action == ACTION_TAKE or action == ACTION_ACCEPT
    if task.step == STEP_DASH:
        return dash_worth(s, t, unit, cell if action == ACTION_DASH else unit.cell)
    return move_worth(s, t, unit, cell, seat)

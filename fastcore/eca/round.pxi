# The round from stage to stage (ECA-5, ECA-6), and what each move does.

cdef void set_up(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef Player* player
    cdef int seat
    s.turn = 1
    for seat in range(SEATS):
        player = &s.players[seat]
        player.unseen, player.deck_size = t.masks[seat].main, count_bits(t.masks[seat].main)
        player.movement, player.gauge = (1 << MOVEMENT_CARDS) - 1, t.start_gauge


# A game that has just ended stays in its stage.
cdef inline void next_stage(State* s) noexcept nogil:
    if not s.winners:
        s.stage += 1
        s.acted = 0


# ECA-41: by Gauge, then by the hero's health.
cdef inline int standing_of(const Player* player) noexcept nogil:
    return player.gauge << 8 | player.units[0].health


# ECA-16.
cdef inline void end_round(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef Player* player
    cdef int seat, slot
    s.used_portals = 0
    for seat in range(SEATS):
        player = &s.players[seat]
        for slot in range(UNITS):
            memset(player.units[slot].gained, 0, sizeof(player.units[slot].gained))
        if not player.units[0].health:
            replace_hero(s, t, player)
    if s.turn >= t.round_limit:
        s.winners = leaders(standing_of(&s.players[0]), standing_of(&s.players[1]))
    elif chance.one_turn:
        s.winners = TURN_OVER
    else:
        for seat in range(SEATS):
            draw(s, t, chance, seat)
        s.turn, s.stage, s.priority = s.turn + 1, STAGE_PLAN, s.priority ^ 1


# With the agenda empty, go through the stages until one of them has something for it.
cdef inline void play_stages(State* s, const Tables* t, Chance* chance) noexcept nogil:
    if s.stage == STAGE_SETUP and all_have_chosen(s, chance, STEP_LAY):
        deploy_heroes(s, t, chance)
    if s.stage == STAGE_LANDINGS:
        end_round(s, t, chance)
    if s.stage == STAGE_PLAN and all_have_chosen(s, chance, STEP_PLAN):
        end_plan(s, t, chance)
    if s.stage == STAGE_SET:
        set_step(s, t, chance)
    if s.stage == STAGE_INSTANTS:
        instants_tier(s, t)
    if s.stage == STAGE_TRAPS:
        traps_tier(s, t)
    if s.stage == STAGE_POWER_UPS:
        power_ups_tier(s, t)
    if s.stage == STAGE_ABILITIES:
        abilities_tier(s, t)
    if s.stage == STAGE_POISON:
        poison_tier(s, t)
    if s.stage == STAGE_SUPPORTS:
        supports_tier(s, t)
    if s.stage == STAGE_WEAPONS:
        weapons_tier(s, t)
    if s.stage == STAGE_ATTACK and all_have_chosen(s, chance, STEP_ATTACK):
        resolve_attacks(s, t, chance)
    if s.stage == STAGE_ALLIES:
        allies_step(s, chance)
    if s.stage == STAGE_HEROES and all_have_chosen(s, chance, STEP_MOVE):
        move_heroes(s, t, chance)


cdef void run(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef Unit* lander
    while not s.winners:
        if not s.machine.depth:
            play_stages(s, t, chance)
        elif next_task(s).step == STEP_RESOLVE:
            resolve(s, t, chance)
        elif next_task(s).step == STEP_SECONDARY:
            lander = unit_of(s, take_task(s).card)
            if lander:  # ECA-24
                secondary_effect(s, t, lander, False)
        else:
            return


# A move that takes the unit of a step to a cell.
cdef void move_unit(State* s, const Tables* t, Chance* chance, Task task, int cell) noexcept nogil:
    cdef Unit* unit = unit_of(s, task.card)
    if not unit or cell == unit.cell:
        return
    if task.step == STEP_WARP:
        warp(s, unit, cell)
    elif task.step == STEP_DASH:
        dash(s, t, chance, unit, cell, task.detail & ZONE_BREAK)
    elif task.step != STEP_SHOVE or try_entering(s, t, chance, unit, only(cell), task.detail & ZONE_BREAK):
        land(s, t, chance, unit, cell, False)


cdef void apply_rare(State* s, const Tables* t, Chance* chance, Task task, uint32_t move) noexcept nogil:
    cdef Player* player = &s.players[task.seat]
    cdef int action = action_of(move)
    if action in (ACTION_STEP, ACTION_SHOVE, ACTION_DASH, ACTION_WARP):
        move_unit(s, t, chance, task, cell_in(move))
    elif action == ACTION_LAY:
        lay(s, task.seat, cell_in(move))
    elif action == ACTION_DEPLOY:
        deploy_ally(s, t, chance, task.seat, cell_in(move))
    elif action == ACTION_TAKE:
        if t.printed[s.cards[player.units[0].cell]].type == TYPE_WEAPON:
            equip_weapon(s, t, player, lift(s, player.units[0].cell))
    elif action == ACTION_PASS and task.step == STEP_PICK:  # none of the choices is in play
        top_frame(s).registers[0] = s.machine.choices = no_cards()
    elif action < FIRST_GAME_ACTION:
        apply_reply(s, t, chance, move)


cdef inline void apply_move(State* s, const Tables* t, Chance* chance, uint32_t move) noexcept nogil:
    cdef Task task = take_task(s)
    cdef int action = action_of(move)
    if action == ACTION_CHOOSE:
        choose(s, task.seat, move)
    elif action == ACTION_COMMIT:
        commit(s, t, task.seat, kind_of(move))
    elif action == ACTION_STOP_COMMITTING or action == ACTION_USE_NONE:
        s.acted |= 1 << task.seat
    elif action == ACTION_USE:
        s.acted |= 1 << task.seat
        use_ability(s, t, task.seat, move)
    elif action == ACTION_SET:
        set_card(s, t, task.seat, move)
    elif action == ACTION_MOVE_ALLY:
        s.players[task.seat].allies_moved += 1
        move_unit(s, t, chance, task, cell_in(move))
    else:
        apply_rare(s, t, chance, task, move)


cdef inline void describe(const State* s, Status* status) noexcept nogil:
    status.seat = status.active = next_task(s).seat if s.machine.depth else s.priority
    status.turn = s.turn
    status.winners = s.winners
    status.context = agenda_context(s) ^ <uint32_t>s.turn << 24
    status.simultaneous = s.machine.depth and is_simultaneous(next_task(s).step)
    status.overflowed = s.machine.overflowed

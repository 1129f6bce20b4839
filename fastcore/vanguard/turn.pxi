# The order of play: the phases, and the two entry points of the driver.

# VG-5 to VG-14. Each phase runs straight into the next unless something has to be decided or resolved.
cdef void begin_phase(State* s, const Tables* t, Chance* chance, int phase) noexcept nogil:
    cdef int seat = s.active
    if s.phase == PHASE_SETUP and chance.attended:
        reveal_first_vanguards(s, t, chance)
    s.phase = phase
    if phase == PHASE_STAND:
        s.players[seat].rested &= end_paralysis(s, seat) if s.gained_events else 0
        player_event(s, t, WHEN_TURN_STARTS, seat)
        if s.machine.waiting_count:
            schedule(s, STEP_PHASE, seat, PHASE_DRAW)
        else:
            phase = s.phase = PHASE_DRAW
    if phase == PHASE_DRAW:
        draw(s, t, chance, seat, 1)
        check_losses(s, chance)
        if s.winners or s.machine.waiting_count or can_assist(s, t, chance):
            schedule(s, STEP_AFTER_DRAW, seat)
        else:
            phase = s.phase = PHASE_RIDE
    if phase == PHASE_RIDE:
        player_event(s, t, WHEN_RIDE_PHASE_STARTS, seat)
        schedule(s, STEP_RIDE, seat)
    elif phase == PHASE_MAIN:
        player_event(s, t, WHEN_MAIN_STARTS, seat)
        schedule(s, STEP_MAIN, seat)
    elif phase == PHASE_BATTLE:
        s.uses = s.moved = s.arranging = 0
        player_event(s, t, WHEN_BATTLE_PHASE_STARTS, seat)
        schedule(s, STEP_ATTACK, seat)
    elif phase == PHASE_END:
        begin_end_phase(s, t)
    if not s.winners:
        let_abilities_resolve(s, t, chance)


# VG-14, VG-32. A deleted vanguard is itself again at the end of its owner's turn.
cdef inline void begin_end_phase(State* s, const Tables* t) noexcept nogil:
    cdef Player* player = &s.players[s.active]
    if player.heart_count:
        end_stride(s, s.active)
    if player.locked:
        unlock(s, t, s.active, ~player.stays_locked)
    player.stays_locked = player.deleted = 0
    player_event(s, t, WHEN_TURN_ENDS, s.active)
    if s.delayed_count:
        release_delayed(s, t, WHEN_TURN_ENDS)
    schedule(s, STEP_NEXT_TURN, s.active)


cdef inline void after_draw(State* s, const Tables* t, Chance* chance) noexcept nogil:
    if can_assist(s, t, chance):
        schedule(s, STEP_PHASE, s.active, PHASE_RIDE)
        schedule(s, STEP_ASSIST, s.active)
    else:
        begin_phase(s, t, chance, PHASE_RIDE)


cdef inline void after_ride(State* s, const Tables* t, Chance* chance) noexcept nogil:
    if can_stride(s, t, chance):
        schedule(s, STEP_PHASE, s.active, PHASE_MAIN)
        schedule(s, STEP_STRIDE, s.active)
    else:
        begin_phase(s, t, chance, PHASE_MAIN)


# VG-14, VG-38, RF-7.
cdef inline void next_turn(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef int seat
    if s.delayed_count and resolve_late(s, t, chance, WHEN_TURN_ENDS, STEP_NEXT_TURN):
        return
    if s.turn >= LAST_TURN or chance.one_turn:
        s.winners = living_seats(s) if s.turn >= LAST_TURN else <int>TURN_OVER
        return
    end_effects(s, t, UNTIL_TURN)
    renew_limits(s)
    for seat in range(SEATS):
        memset(s.players[seat].tallies, 0, sizeof(s.players[seat].tallies))
    s.battles = 0
    s.turn += 1
    if is_running_out(s):
        s.active = change_fighters(s, t, chance)
    elif s.players[s.active].extra_turns:
        s.players[s.active].extra_turns -= 1
    else:
        s.active ^= 1
    begin_phase(s, t, chance, PHASE_STAND)


# Where a typed position starts.
cdef void enter(State* s, const Tables* t, Chance* chance, int entry) noexcept nogil:
    if entry == ENTRY_ASSIST:
        after_draw(s, t, chance)
    elif entry == ENTRY_STRIDE:
        after_ride(s, t, chance)
    elif entry != ENTRY_TRIGGER:
        begin_phase(s, t, chance, entry)
    elif s.checking and trigger_works(s, t):
        offer_trigger(s, t)
    else:
        finish_check(s, t, chance)


# False if the step surely offers nothing but a pass. It saves asking the generator.
cdef inline bint is_open(const State* s, const Tables* t, Chance* chance, Task task) noexcept nogil:
    cdef const Masks* masks
    cdef int grade, circles
    if task.step == STEP_ATTACK:
        circles = units_of(s, s.active) & (FRONT_ROW | t.back_attackers)
        return circles & ~s.players[s.active].rested and not is_running_out(s)
    if task.step < FIRST_GAME_STEP or task.step > STEP_G_GUARD_COST:
        return True
    if is_running_out(s) and task.step in (STEP_RIDE, STEP_MAIN, STEP_GUARD):  # RF-7
        return False
    consult(chance, GUESSED << task.seat)
    if task.step == STEP_RIDE:
        if s.players[task.seat].tallies[<int>TALLY_RIDE_BANS]:
            return False
        masks = &t.masks[word_of(s, task.seat)]
        grade = vanguard_grade(s, t, task.seat)
        return own(s, task.seat, ZONE_HAND)[0] & (masks.of_grade[grade] | masks.of_grade[grade + 1]) != 0
    if task.step == STEP_GUARD:
        return own(s, task.seat, ZONE_HAND)[0] | units_of(s, task.seat) & FRONT_ROW & REAR_GUARDS != 0
    return True


cdef void run(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef Task task
    while not s.winners:
        if not s.machine.depth:
            overflow(s)  # only a position file can leave nothing to do
            return
        task = next_task(s)
        if task.step >= STEP_PHASE:
            work(s, t, chance, take_task(s))
        elif task.step == STEP_RESOLVE:
            resolve(s, t, chance)
        elif is_open(s, t, chance, task):
            return
        else:
            end_step(s, t, chance, take_task(s).step)


cdef inline void work(State* s, const Tables* t, Chance* chance, Task task) noexcept nogil:
    if task.step == STEP_CLEAN_UP:
        clean_up(s, t, chance)
    elif task.step == STEP_NEXT_TURN:
        next_turn(s, t, chance)
    elif task.step == STEP_AFTER_DRAW:
        after_draw(s, t, chance)
    elif task.step == STEP_AFTER_RIDE:
        after_ride(s, t, chance)
    elif task.step == STEP_PHASE:
        begin_phase(s, t, chance, task.detail)
    elif task.step == STEP_DRIVE:
        drive(s, t, chance, task.detail)
    elif task.step == STEP_DAMAGE:
        take_damage(s, t, chance, task.detail)
    elif task.step == STEP_FINISH_CHECK:
        finish_check(s, t, chance)
    elif task.step == STEP_AFTER_DAMAGE:
        after_damage(s, t, chance)
    elif task.step == STEP_CLOSE_STEP:
        close_battle(s, t, chance)
    elif task.step == STEP_END_BATTLE:
        if not (s.delayed_count and resolve_late(s, t, chance, WHEN_BATTLE_ENDS, STEP_END_BATTLE)):
            end_battle(s, t)
    elif task.step == STEP_AIM:
        offer_targets(s, t, chance)
    elif task.step == STEP_BEGIN_GUARD:
        begin_step(s, t, chance, WHEN_GUARD_STARTS, task.seat, STEP_GUARD)
    elif task.step == STEP_BEGIN_DRIVE:
        begin_drive(s, t, chance)
    elif task.step == STEP_EFFECT_DAMAGE:
        take_effect_damage(s, t, chance, task.seat, task.detail)
    else:
        deal_opening_hands(s, t, chance)


# Go on from one of the four steps that a turn is made of.
cdef inline void end_step(State* s, const Tables* t, Chance* chance, int step) noexcept nogil:
    if step == STEP_GUARD:
        end_guard_step(s, t, chance)
    elif step == STEP_RIDE:
        after_ride(s, t, chance)
    else:
        begin_phase(s, t, chance, PHASE_BATTLE if step == STEP_MAIN else PHASE_END)


cdef void apply_move(State* s, const Tables* t, Chance* chance, uint32_t move) noexcept nogil:
    cdef Task task = take_task(s)
    cdef int action = action_of(move)
    if s.arranging:
        note_arranging(s, t, move)
    if action == ACTION_PASS and task.step in (STEP_RIDE, STEP_MAIN, STEP_ATTACK, STEP_GUARD):
        end_step(s, t, chance, task.step)
    elif task.step == STEP_MAIN:
        schedule(s, STEP_MAIN, task.seat)
        play_in_main(s, t, task.seat, move)
    elif action == ACTION_PLACE:
        call(s, t, chance, task.card, detail_of(move))
        if s.machine.frame_count:
            note_called(s, t, task.seat, detail_of(move))
        else:
            let_abilities_resolve(s, t, chance)
    elif task.step == STEP_ATTACK:
        schedule(s, STEP_ATTACK, s.active)
        attack(s, t, chance, detail_of(move))
    elif task.step == STEP_TARGET:
        aim(s, t, chance, detail_of(move) if action == ACTION_TARGET else <int>CIRCLE_NOTHING)
    elif task.step == STEP_BOOST:
        if action == ACTION_BOOST:
            boost(s, detail_of(move))
        declare(s, t, chance)
    elif task.step == STEP_GUARD:
        guard(s, t, chance, task.seat, move)
    elif task.step == STEP_RIDE:
        ride(s, t, take_from_hand(s, t, kind_of(move)), ZONE_HAND)
        if s.machine.waiting_count:
            schedule(s, STEP_AFTER_RIDE, task.seat)
            next_ability(s, t, chance)
        else:
            after_ride(s, t, chance)
    elif STEP_CRITICAL <= task.step <= STEP_POWER:
        apply_trigger(s, t, task.seat, move)
    else:
        apply_rare_move(s, t, chance, task, move)


cdef void apply_rare_move(State* s, const Tables* t, Chance* chance, Task task, uint32_t move) noexcept nogil:
    cdef int action = action_of(move), kind = kind_of(move)
    if task.step == STEP_MULLIGAN:
        mulligan(s, t, chance, task.seat, move)
    elif task.step == STEP_ASSIST_TAKE:
        take_assist(s, t, chance, task.seat, move)
    elif task.step == STEP_ASSIST_COST:
        pay_assist(s, t, task, move)
    elif task.step == STEP_STRIDE_COST:
        pay_stride(s, t, task, move)
    elif action == ACTION_PASS:
        if task.step < FIRST_GAME_STEP and s.machine.frame_count:
            top_frame(s).nullified = True  # a question that its ability does not ask
    elif action == ACTION_FIRST_VANGUARD:
        set_first_vanguard(s, t, chance, kind)
    elif action == ACTION_ASSIST:
        assist(s, t, chance, task.seat)
    elif action == ACTION_STRIDE:
        schedule(s, STEP_STRIDE_COST, task.seat, 0, copy_in(s, t, kind, ZONE_G_DECK))
    elif action == ACTION_HEART:
        s.players[task.seat].named_heart = detail_of(move)
    elif action == ACTION_DISCARD:
        call_g_guardian(s, t, chance, task.card, kind)
    elif action == ACTION_RESOLVE:
        resolve_chosen(s, t, chance, task.seat, move)
    elif action == ACTION_BEGIN:
        enter(s, t, chance, task.detail)
    else:
        if action == ACTION_PICK:
            pass_over(s, move)
        apply_reply(s, t, chance, move)


cdef inline void describe(const State* s, Status* status) noexcept nogil:
    status.seat = next_task(s).seat if s.machine.depth else s.active
    status.active = s.active
    status.turn = s.turn
    status.winners = s.winners
    status.context = agenda_context(s) ^ <uint32_t>s.turn << 23
    status.simultaneous = False
    status.overflowed = s.machine.overflowed

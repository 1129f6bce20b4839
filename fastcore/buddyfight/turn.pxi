# The order of play: set-up, phases, and the two entry points of the driver.

# BF-1, BF-4, BF-5.
cdef void set_up(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef const Masks* masks
    cdef Player* player
    cdef int seat
    s.turn = 1
    s.active = random_number(chance, SEATS, EVERYONE)
    for seat in range(SEATS):
        masks = &t.masks[seat]
        player = &s.players[seat]
        player.life = masks.start_life
        if masks.buddy != NO_CARD:
            player.zones[ZONE_BUDDY] = bit(masks.buddy)
        player.zones[ZONE_DECK] = masks.owned & ~player.zones[ZONE_BUDDY]
        deal(s, t, chance, seat, ZONE_HAND, masks.start_hand)
        deal(s, t, chance, seat, ZONE_GAUGE, masks.start_gauge)
    begin_start_phase(s, t, chance)


# BF-8. In the course of play each phase calls the next itself.
cdef void begin_phase(State* s, const Tables* t, Chance* chance, int phase) noexcept nogil:
    if phase == PHASE_START:
        begin_start_phase(s, t, chance)
    elif phase == PHASE_MAIN:
        begin_main_phase(s, t, chance)
    elif phase == PHASE_ATTACK:
        begin_attack_phase(s, t, chance)
    else:
        s.phase = PHASE_FINAL
        schedule(s, STEP_WINDOW, s.active, WINDOW_FINAL)
        announce_rare(s, t, WHEN_FINAL_STARTS, s.active, NO_CARD)
        if s.machine.waiting_count:
            clean_up(s, t)


# BF-9.
cdef inline void begin_start_phase(State* s, const Tables* t, Chance* chance) noexcept nogil:
    s.phase = PHASE_START
    s.players[s.active].rested = 0
    if s.turn > 1 or t.edition_2018:
        deal(s, t, chance, s.active, ZONE_HAND, 1)
    announce(s, t, WHEN_TURN_STARTS, s.active, NO_CARD)
    schedule(s, STEP_CHARGE, s.active)
    clean_up(s, t)


cdef inline void begin_main_phase(State* s, const Tables* t, Chance* chance) noexcept nogil:
    s.phase = PHASE_MAIN
    announce(s, t, WHEN_MAIN_STARTS, s.active, NO_CARD)
    schedule(s, STEP_WINDOW, s.active, WINDOW_MAIN)
    if s.machine.waiting_count:
        clean_up(s, t)


# BF-30.
cdef inline void begin_attack_phase(State* s, const Tables* t, Chance* chance) noexcept nogil:
    end_memories(s, t)
    s.phase = PHASE_ATTACK
    announce(s, t, WHEN_ATTACK_PHASE_STARTS, s.active, NO_CARD)
    if t.keywords_in_match & KEYWORD_MOVE:
        schedule(s, STEP_WINDOW, s.active, WINDOW_MOVE)
        schedule(s, STEP_MOVE, s.active ^ 1)
        schedule(s, STEP_MOVE, s.active)
        clean_up(s, t)
    elif not open_window(s, t, chance, WINDOW_MOVE):
        schedule(s, STEP_DECLARE, s.active)
        skip_empty_attack(s, t, chance)


# Only when nobody watches, as the end of the phase is seen by all.
cdef inline void skip_empty_attack(State* s, const Tables* t, Chance* chance) noexcept nogil:
    if not (may_attack(s, t) | chance.attended | s.winners) and s.machine.depth and next_task(s).step == STEP_DECLARE:
        take_task(s)
        begin_final_phase(s, t, chance)


cdef void begin_final_phase(State* s, const Tables* t, Chance* chance) noexcept nogil:
    if seldom(t.rare_events):
        announce_seldom(s, t, WHEN_ATTACK_PHASE_ENDS, s.active, NO_CARD)
        s.phase = PHASE_FINAL
        announce_seldom(s, t, WHEN_FINAL_STARTS, s.active, NO_CARD)
    s.phase = PHASE_FINAL
    if not open_window(s, t, chance, WINDOW_FINAL):
        end_turn(s, t, chance)


# BF-12.
cdef inline void end_turn(State* s, const Tables* t, Chance* chance) noexcept nogil:
    end_memories(s, t)
    announce(s, t, WHEN_TURN_ENDS, s.active, NO_CARD)
    if s.machine.waiting_count:
        schedule(s, STEP_NEXT_TURN, s.active)
        clean_up(s, t)
    else:
        next_turn(s, t, chance)


cdef void next_turn(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef int seat
    if s.turn >= LAST_TURN or chance.one_turn:
        s.winners = living_seats(s) if s.turn >= LAST_TURN else <int>TURN_OVER
        return
    for seat in range(SEATS):
        memset(s.players[seat].stands, 0, SLOTS)
        s.players[seat].shield = s.players[seat].impact_called = 0
    end_changes(s, UNTIL_TURN)
    renew_limits(s)
    s.uses = s.opening_attack_made = 0
    s.turn += 1
    if s.players[s.active].extra_turns:
        s.players[s.active].extra_turns -= 1
    else:
        s.active ^= 1
    begin_start_phase(s, t, chance)


cdef bint may_move(const State* s, const Tables* t, int seat) noexcept nogil:
    cdef int area
    for area in range(AREAS if s.uses < MAX_USES else 0):
        if s.players[seat].zones[area] and has_keyword(s, t, seat, area, KEYWORD_MOVE):
            return True
    return False


# A playout needs no `consult`, so the commonest decisions can go to the generator as they are.
cdef inline void run(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef int common_steps = 1 << STEP_WINDOW | 1 << STEP_DECLARE | 1 << STEP_CHARGE | 1 << STEP_TARGET
    cdef size_t depth = s.machine.depth
    if chance.attended or not depth or not common_steps >> s.machine.agenda[depth - 1].step & 1:
        run_agenda(s, t, chance)


cdef void run_agenda(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef Task task
    while not s.winners:
        if not s.machine.depth:
            overflow(s)  # only a position file can leave nothing to do
            return
        task = next_task(s)
        if task.step == STEP_WINDOW:
            if may_use(s, t, chance, task.seat, task.detail):
                return
            pass_window(s, t, chance, take_task(s))
        elif task.step == STEP_RESOLVE:
            resolve(s, t, chance)
        elif task.step == STEP_ANSWER:
            if may_counter(s, t, chance, task.seat, False):
                return
            take_task(s)
        elif task.step == STEP_MOVE and not may_move(s, t, task.seat):
            take_task(s)
        elif task.step >= STEP_NEXT_TURN:
            work(s, t, chance, take_task(s))
        else:
            if task.step == STEP_CHARGE or task.step == STEP_ANOTHER_COPY:
                consult(chance, GUESSED_HAND << task.seat)
            elif task.step == STEP_CONFIRM and t.masks[task.seat].discreet & bit(top_frame(s).cause.source):
                s.machine.agenda[s.machine.depth - 1].detail = DISCREET
            return


cdef inline void work(State* s, const Tables* t, Chance* chance, Task task) noexcept nogil:
    if task.step == STEP_CLEAN_UP:
        clean_up(s, t)
    elif task.step == STEP_NEXT_TURN:
        next_turn(s, t, chance)
    elif task.step == STEP_FINISH_USE:
        finish_use(s, t, chance, task)
    elif task.step == STEP_STRIKE_BACK:
        strike_back(s, t, chance)
    elif task.step == STEP_CLOSE_BATTLE:
        close_battle(s, t)
    elif task.step == STEP_CHECK:
        check(s, t, STEP_CHECK)
    elif task.step == STEP_PENETRATE:
        schedule(s, STEP_STRIKE_BACK, s.active)
        penetrate(s, t)
    elif task.step == STEP_DEPART:
        continue_departure(s, t, chance, task)
    elif task.step == STEP_RESCUE:
        continue_rescue(s, t, task.seat)
    else:
        resolve_copy(s, t, task)


cdef inline void apply_move(State* s, const Tables* t, Chance* chance, uint32_t move) noexcept nogil:
    cdef Task task = take_task(s)
    cdef bint passes = action_of(move) == ACTION_PASS
    if task.step == STEP_WINDOW:
        if passes:
            pass_window(s, t, chance, task)
        else:
            schedule(s, STEP_WINDOW, s.active, task.detail)
            if task.detail == WINDOW_MAIN and is_plain(s, t, chance, move):
                play_plainly(s, t, chance, task.seat, move)
                if not may_use(s, t, chance, s.active, WINDOW_MAIN) and next_task(s).step == STEP_WINDOW:
                    pass_window(s, t, chance, take_task(s))
            elif action_of(move) == ACTION_ATTACK:  # BF-45
                declare_attack(s, detail_of(move))
                schedule(s, STEP_TARGET, s.active)
            else:
                age_memories(s, t)
                schedule(s, STEP_CLEAN_UP, s.active)
                use(s, t, task.seat, move, True)
    elif task.step == STEP_DECLARE:
        if passes:
            begin_final_phase(s, t, chance)
        else:
            schedule(s, STEP_DECLARE, s.active)
            declare_attack(s, detail_of(move))
            seek_target(s, t, chance)
            skip_empty_attack(s, t, chance)
    elif task.step == STEP_TARGET:
        aim(s, t, chance, detail_of(move))
        skip_empty_attack(s, t, chance)
    elif task.step == STEP_CHARGE:
        if not passes:
            charge(s, t, chance, kind_of(move))
            check_losses(s)
        if not s.winners:
            begin_main_phase(s, t, chance)
    elif task.step == STEP_ANOTHER_COPY:
        if passes:
            await_answer(s, task.seat, task.card, 0, task.detail & ANSWERABLE)
        else:
            cast_another_copy(s, t, task, move)
    elif not passes:
        apply_rare_move(s, t, chance, task, move)
    elif task.step == STEP_SOULGUARD:
        send_now(s, t, chance, task.card, task.detail)
    elif task.step == STEP_REMAIN:
        send(s, t, chance, task.card, EXIT_DROP, task.detail)
    elif task.step < FIRST_GAME_STEP:
        top_frame(s).nullified = True  # a question that its ability does not ask


cdef void apply_rare_move(State* s, const Tables* t, Chance* chance, Task task, uint32_t move) noexcept nogil:
    cdef int detail = detail_of(move)
    cdef int opposing = DOOM_OPPONENT | DOOM_OPPOSING_EFFECT
    cdef uint64_t souls
    if task.step == STEP_ANSWER:
        schedule(s, STEP_CHECK, s.active)
        use(s, t, task.seat, move, False)
    elif task.step == STEP_SIZE:
        drop_slot(s, t, task.seat, detail)
    elif task.step == STEP_SOULGUARD:
        souls = s.players[task.seat].zones[ZONE_SOUL_LEFT + detail]
        send_now(s, t, chance, copy_among(s, t, kind_of(move), souls), EXIT_DROP)
        if task.detail == EXIT_HAND:
            spare(s, task.card)
    elif task.step == STEP_MOVE:
        shift(s, task.seat, detail & AREA_MASK, detail >> MOVE_TO_SHIFT)
        schedule(s, STEP_MOVE, task.seat, task.detail | 1 << (detail >> MOVE_TO_SHIFT))
        announce_rare(s, t, WHEN_MOVES, task.seat, card_in(s, task.seat, detail >> MOVE_TO_SHIFT))
        if s.machine.waiting_count | t.resizes:
            schedule(s, STEP_CLEAN_UP, s.active)
    elif task.step == STEP_COUNTERATTACK:
        destroy(s, t, chance, card_in(s, s.active, detail), DOOM_EFFECT | DOOM_MONSTER_EFFECT | opposing)
    elif task.step == STEP_CALL:
        place_called(s, t, task, move)
    elif task.step == STEP_BEGIN:
        begin_phase(s, t, chance, task.detail)
    elif task.step == STEP_MODE:
        apply_reply(s, t, chance, make_move(ACTION_MODE, kind_of(move), detail & MODE_MASK))
    elif task.step != STEP_REMAIN:
        apply_reply(s, t, chance, move)


cdef inline void describe(const State* s, Status* status) noexcept nogil:
    status.seat = next_task(s).seat if s.machine.depth else s.active
    status.active = s.active
    status.turn = s.turn
    status.winners = s.winners
    status.context = agenda_context(s) ^ <uint32_t>s.turn << 24
    status.simultaneous = False
    status.overflowed = s.machine.overflowed

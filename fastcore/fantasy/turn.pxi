# The order of play: set-up, turns and rounds, and the two entry points of the driver.

cdef enum:
    OPENING_C = 2  # WF-3
    OPENING_I = 3


# WF-1, WF-3 to WF-5.
cdef void set_up(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef Player* player
    cdef int seat, stash, _drawn
    s.seated = s.living = (1 << t.seats) - 1
    s.turn = 1
    s.first = s.active = s.seat = random_number(chance, t.seats, EVERYONE)
    for seat in range(t.seats):
        player = &s.players[seat]
        player.life, player.due = START_LIFE, STASH_I
        player.gems = 0 if seat == s.first else LATE_GEMS
        player.zones[ZONE_HAND] = player.shown = t.masks[seat].openers
        player.zones[ZONE_STASH] = player.shuffled = t.masks[seat].owned & ~player.shown
        for stash in range(STASH_I + 1):
            for _drawn in range(player.shown != 0, OPENING_I if stash == STASH_I else OPENING_C):
                draw(s, t, chance, seat, stash)


# WF-9 to WF-12.
cdef inline void draw_for_turn(State* s, const Tables* t, Chance* chance, uint32_t move) noexcept nogil:
    cdef Player* player = &s.players[s.active]
    player.caught = action_of(move) == ACTION_CHEAT and happens(chance, t.catches, t.cheats, EVERYONE)
    if player.caught:
        end_turn(s, t, chance)
        return
    player.due ^= action_of(move) != ACTION_PASS
    if draw(s, t, chance, s.active, detail_of(move) & STASH_I):
        s.stage = STAGE_DISCARD
    else:
        begin_summon(s, t, chance)


# WF-13. Each-turn effects are fixed amounts of Burn, Heal and Gain, so their order changes no outcome.
cdef inline void begin_summon(State* s, const Tables* t, Chance* chance) noexcept nogil:
    s.players[s.active].tapped = 0
    s.phase, s.stage = PHASE_SUMMON, STAGE_SUMMON
    if s.players[s.active].zones[ZONE_ITEMS] & ~t.masks[s.active].bonus_items:
        work_items(s, t, chance)


cdef void work_items(State* s, const Tables* t, Chance* chance) noexcept nogil:
    announce(s, t, WHEN_EACH_TURN, s.active, NO_CARD)
    while s.machine.waiting_count and not s.winners:
        resolve_waiting(s, t, 0)
        resolve(s, t, chance)
    s.machine.resolved = 0


# WF-6, WF-14 to WF-22.
cdef inline void summon(State* s, const Tables* t, Chance* chance, uint32_t move) noexcept nogil:
    cdef int action = action_of(move), kind = kind_of(move)
    cdef Player* player = &s.players[s.active]
    if action == ACTION_CASH:
        leave_hand(s, t, kind, ZONE_DEADSTASH)
        gain_gems(player, t.printed[kind].amount)
        s.cashed += 1
        return
    if action == ACTION_SUMMON:
        play_from_hand(s, t, kind, ZONE_UNITS)
    elif action == ACTION_HIDE:
        summon_face_down(s, t, kind)
    elif action == ACTION_JOIN:
        join(s, t, chance, kind, detail_of(move))
    elif t.masks[s.active].lands & bit(kind):
        play_from_hand(s, t, kind, ZONE_LANDS)
        player.capacity += t.printed[kind].amount
    else:
        play_from_hand(s, t, kind, ZONE_ITEMS)
        return
    s.items_closed = True


# WF-23.
cdef inline void begin_attack(State* s) noexcept nogil:
    s.phase, s.stage = PHASE_ATTACK, STAGE_DEFENDER
    s.cashed = s.items_closed = 0
    if count_bits(s.living) == 2:
        s.stage, s.defender = STAGE_CAST, next_living(s, s.active)


# False if the turn player surely has no spell to cast and no force to play.
cdef inline bint may_cast(const State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef const Masks* masks = &t.masks[s.active]
    consult(chance, GUESSED_I << s.active)
    return affordable_hand(s, t, s.active) & (
        masks.forces & ~masks.counters | (masks.spells if wizards_of(s, t, s.active) else 0)
    ) != 0


# WF-39, WF-41.
cdef void end_round(State* s) noexcept nogil:
    cdef uint64_t stashes = 0, hands = 0
    cdef int seat, most = 0
    for seat in range(SEATS):
        stashes |= s.players[seat].zones[ZONE_STASH]
        hands |= s.players[seat].zones[ZONE_HAND]
        most = max(most, s.players[seat].life)
    if stashes:
        return
    if hands and s.closing < CLOSING_ROUNDS:
        s.closing += 1
        return
    for seat in range(SEATS):
        s.winners |= (s.players[seat].life == most) << seat


cdef void end_turn(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef int seat, following = next_living(s, s.active)
    # A round ends as play comes to the first seat's place, even if that player is out.
    if (following - s.first) & (SEATS - 1) <= (s.active - s.first) & (SEATS - 1):
        end_round(s)
    for seat in range(t.seats):
        memset(s.players[seat].changes, 0, sizeof(s.players[seat].changes))
    if chance.one_turn and not s.winners:
        s.winners = TURN_OVER
    if not s.winners:
        s.turn += 1
        s.active = following
    s.phase, s.stage, s.seat = PHASE_DRAW, STAGE_DRAW, s.active
    s.defender = s.passed = s.spells_cast = 0


cdef inline void close_window(State* s, const Tables* t, Chance* chance) noexcept nogil:
    if s.stage == STAGE_END_WINDOW:
        end_turn(s, t, chance)
    elif s.stage == STAGE_ATTACK_WINDOW:
        s.passed = 0
        ask_for_blocker(s, chance, 0)
    elif s.stage == STAGE_BLOCK_WINDOW:
        fight(s, t)
        open_window(s, STAGE_END_WINDOW)
    else:
        resolve_spell(s, t)


cdef inline void run(State* s, const Tables* t, Chance* chance) noexcept nogil:
    while not s.winners:
        if s.machine.depth:
            if run_effect(s, t, chance):
                return
        elif s.stage >= STAGE_SPELL_WINDOW:
            if window_goes_on(s, t, chance):
                return
            close_window(s, t, chance)
        elif s.stage == STAGE_CAST:
            if may_cast(s, t, chance):
                return
            ask_for_attacker(s, t, 0)
        else:
            if s.stage == STAGE_SUMMON or s.stage == STAGE_DISCARD:
                consult(chance, GUESSED_ANY << s.active)
            return


cdef inline void apply_move(State* s, const Tables* t, Chance* chance, uint32_t move) noexcept nogil:
    cdef int action = action_of(move)
    if s.machine.depth:
        answer_effect(s, t, chance, move)
    elif action == ACTION_FORCE:
        play_force(s, t, kind_of(move))
    elif s.stage == STAGE_DRAW:
        draw_for_turn(s, t, chance, move)
    elif s.stage == STAGE_SUMMON:
        if action == ACTION_PASS:
            begin_attack(s)
        else:
            summon(s, t, chance, move)
    elif s.stage == STAGE_DECLARE:
        if action == ACTION_ATTACK:
            attack(s, t, chance)
        ask_for_attacker(s, t, s.cursor + 1)
    elif s.stage == STAGE_BLOCK:
        if action == ACTION_BLOCK:
            block(s, t, chance, kind_of(move))
        ask_for_blocker(s, chance, s.cursor + 1)
    elif s.stage == STAGE_CAST:
        if action == ACTION_CAST:
            cast_spell(s, t, kind_of(move))
        else:
            ask_for_attacker(s, t, 0)
    elif s.stage == STAGE_DEFENDER:
        s.stage, s.defender = STAGE_CAST, detail_of(move)
    elif s.stage == STAGE_DISCARD:
        leave_hand(s, t, kind_of(move), ZONE_DEADSTASH)
        begin_summon(s, t, chance)
    else:
        pass_window(s)


cdef inline void describe(const State* s, Status* status) noexcept nogil:
    status.seat = s.seat
    status.active = s.active
    status.turn = s.turn
    status.winners = s.winners
    status.out = s.seated & ~s.living
    status.context = agenda_context(s) ^ s.stage << 4 ^ s.cursor << 10 ^ <uint32_t>s.turn << 21
    status.simultaneous = False
    status.overflowed = s.machine.overflowed

# Spells, forces and the windows in which forces are played (WF-36 to WF-38).

cdef inline void open_window(State* s, int stage) noexcept nogil:
    s.stage, s.seat, s.passed, s.cursor = stage, s.active, 0, 0


# WF-37. A player with nothing to play is counted as passing, so that nobody can tell the two apart.
cdef inline void pass_window(State* s) noexcept nogil:
    s.passed |= 1 << s.seat
    s.seat = next_living(s, s.seat)


# Go to the next player who may have a force to play. False if all have passed.
cdef inline bint window_goes_on(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef const Masks* masks
    cdef const Player* player
    cdef uint64_t forces
    while s.living & ~s.passed:
        masks = &t.masks[s.seat]
        player = &s.players[s.seat]
        forces = masks.forces & masks.affordable[player.gems]
        if s.stage != STAGE_SPELL_WINDOW:
            forces &= ~masks.counters
        if chance.guessed and forces & (player.zones[ZONE_HAND] | player.zones[ZONE_STASH]):
            consult(chance, GUESSED_I << s.seat)
        if forces & player.zones[ZONE_HAND]:
            return True
        pass_window(s)
    return False


cdef inline void begin_effect(State* s, const Tables* t, int card) noexcept nogil:
    open_frame(s, t, own_cause(t.effects.first_ability[card], card, owner_of(card)))


cdef void play_force(State* s, const Tables* t, int kind) noexcept nogil:
    begin_effect(s, t, play_from_hand(s, t, kind, ZONE_IN_USE))
    s.passed = 0
    schedule(s, STEP_RESOLVE, s.seat, CLOSES_FRAME)
    if t.masks[s.seat].aimed & bit(kind) and count_bits(s.living) > 2:
        schedule(s, STEP_AIM, s.seat)


cdef void cast_spell(State* s, const Tables* t, int kind) noexcept nogil:
    begin_effect(s, t, play_from_hand(s, t, kind, ZONE_IN_USE))
    s.spells_cast += 1
    schedule(s, STEP_AWAIT, s.active)
    schedule(s, STEP_RESOLVE, s.active, ONLY_DECLARES)


# A spell's one target is in its first named register, as no other effect of a card names anything.
cdef inline void await_answers(State* s) noexcept nogil:
    cdef int target = take_card(&top_frame(s).registers[1])
    s.spell.card = top_frame(s).cause.source
    s.spell.target = 0 if target == NO_CARD else target + 1
    close_frame(s)
    open_window(s, STAGE_SPELL_WINDOW)


# Window S has closed.
cdef void resolve_spell(State* s, const Tables* t) noexcept nogil:
    cdef Frame* frame
    s.stage, s.seat, s.passed = STAGE_CAST, s.active, 0
    if s.spell.countered or (t.masks[s.active].targeted & bit(s.spell.card) and not s.spell.target):
        bury_spell(s)
        return
    begin_effect(s, t, s.spell.card)
    frame = top_frame(s)
    if s.spell.target:
        add_card(&frame.registers[1], s.spell.target - 1)
        next_instruction(frame)  # past the pick
    memset(&s.spell, 0, sizeof(Spell))
    schedule(s, STEP_RESOLVE, s.active, CLOSES_FRAME)


cdef inline void draw_for_effect(State* s, const Tables* t, Chance* chance, Task task) noexcept nogil:
    if task.detail > 1:
        schedule(s, task.step, task.seat, task.detail - 1)
    if task.detail and draw(s, t, chance, task.seat, task.step - STEP_DRAW_C):
        schedule(s, STEP_DISCARD, task.seat)


# Work through the agenda. True if it stops at a decision.
cdef bint run_effect(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef int step
    while s.machine.depth and not s.winners:
        step = next_task(s).step
        if step == STEP_RESOLVE:
            resolve(s, t, chance)
        elif step == STEP_AWAIT:
            take_task(s)
            await_answers(s)
        elif step >= STEP_DRAW_C:
            draw_for_effect(s, t, chance, take_task(s))
        else:
            if step == STEP_DISCARD:
                consult(chance, GUESSED_ANY << next_task(s).seat)
            return True
    if s.winners:
        return False
    if not is_living(s, s.active):  # WF-40
        end_turn(s, t, chance)
    elif STAGE_CAST <= s.stage < STAGE_END_WINDOW and not is_living(s, s.defender):
        open_window(s, STAGE_END_WINDOW)
    return False


cdef void answer_effect(State* s, const Tables* t, Chance* chance, uint32_t move) noexcept nogil:
    cdef Task task = take_task(s)
    if action_of(move) == ACTION_PICK:
        apply_reply(s, t, chance, move)
    elif action_of(move) == ACTION_AIM:
        top_frame(s).cause.number = 1 << detail_of(move)
    elif action_of(move) == ACTION_DISCARD:
        leave_hand(s, t, kind_of(move), ZONE_DEADSTASH)
    elif task.step == STEP_PICK:  # with nothing to pick, which only a position file can bring about
        s.machine.choices = no_cards()
        top_frame(s).nullified = True

# Windows (BF-24), and quick tests of who could use something in one.

# The cards of `seat` that no sieve rules out. It reads only what is public.
cdef inline uint64_t sifted(const State* s, const Tables* t, int seat) noexcept nogil:
    cdef const Player* me = &s.players[seat]
    cdef const Player* rival = &s.players[seat ^ 1]
    cdef const Masks* masks = &t.masks[seat]
    cdef int situation = (
        s.battle.stage
        | (seat == s.active) * SITUATION_MY_TURN
        | (me.zones[ZONE_CENTER] == 0) * SITUATION_MY_CENTER_EMPTY
        | (rival.zones[ZONE_CENTER] == 0) * SITUATION_OPPONENT_CENTER_EMPTY
    )
    cdef uint64_t by_lives = masks.by_life[me.life] & masks.by_opposing_life[rival.life]
    return masks.by_situation[situation] & masks.by_gauge[gauge_size(me)] & by_lives


# Those of `cards`, which are of `seat`, that do not lack a card that they need.
cdef inline uint64_t supplied(const State* s, const Tables* t, int seat, uint64_t cards) noexcept nogil:
    cdef uint64_t found, needy = cards & t.masks[seat].needy
    cdef const Play* play
    while needy:
        play = &t.plays[seat * WORD + lowest_bit(needy)]
        found = play.needs[0] & s.players[0].field | play.needs[1] & s.players[1].field
        found |= play.needs_in_hand & s.players[seat].zones[ZONE_HAND]
        cards ^= (needy & -needy) * (found == 0)
        needy &= needy - 1
    return cards


cdef inline uint64_t hidden_counters(const Masks* masks) noexcept nogil:
    return masks.counters | masks.hand_actors & masks.counter_actors


# A first, rough test: false if nobody watches and `seat` holds nothing that is ever of use at such a time.
cdef inline bint is_alert(const State* s, const Tables* t, const Chance* chance, int seat, int window) noexcept nogil:
    cdef uint64_t cards = s.players[seat].zones[ZONE_HAND] | s.players[seat].field | t.masks[seat].far_actors
    return cards & t.masks[seat].timely[window][seat == s.active] | chance.attended != 0


# False if `seat` surely has no Counter to use now. It saves asking the generator.
cdef bint may_counter(const State* s, const Tables* t, Chance* chance, int seat, bint after_hit) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    cdef const Masks* masks = &t.masks[seat]
    cdef uint64_t spells = (masks.after_hit if after_hit else masks.counters) & sifted(s, t, seat)
    if s.battle.countered >> seat & 1:
        return False
    if chance.attended and spells | masks.hand_actors & masks.counter_actors:
        consult(chance, GUESSED_COUNTER << seat)
    if masks.counter_actors:
        if (player.field | masks.far_actors | player.zones[ZONE_HAND] & masks.hand_actors) & masks.counter_actors:
            return True
    return supplied(s, t, seat, player.zones[ZONE_HAND] & spells) != 0


# False if a window surely offers `seat` nothing but a pass. The end of a main phase is seen by all, so it is
# passed over only when nobody watches.
cdef inline bint may_use(const State* s, const Tables* t, Chance* chance, int seat, int window) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    cdef bint own_phase = window <= WINDOW_FINAL and seat == s.active
    if own_phase and chance.attended:
        consult(chance, GUESSED_HAND << seat)
    if own_phase and window == WINDOW_MAIN:
        if player.zones[ZONE_HAND]:
            return True
        return player.field & t.masks[seat].actors | t.masks[seat].far_actors | chance.attended != 0
    if not is_alert(s, t, chance, seat, window):
        return False
    if own_phase and player.zones[ZONE_HAND] & t.masks[seat].in_final & sifted(s, t, seat):
        return True
    if own_phase and player.field & ~player.rested & t.masks[seat].final_attackers:
        return True
    return may_counter(s, t, chance, seat, window == WINDOW_AFTER_HIT)


# BF-24, BF-25. False if no ability waits and both players surely pass; then the caller plays on.
cdef inline bint open_window(State* s, const Tables* t, Chance* chance, int window) noexcept nogil:
    cdef bint alert = is_alert(s, t, chance, 0, window) | is_alert(s, t, chance, 1, window)
    return alert | s.machine.waiting_count and offer_window(s, t, chance, window)


cdef bint offer_window(State* s, const Tables* t, Chance* chance, int window) noexcept nogil:
    if s.machine.waiting_count:
        schedule(s, STEP_WINDOW, s.active, window)
        clean_up(s, t)
    elif may_use(s, t, chance, s.active, window):
        schedule(s, STEP_WINDOW, s.active, window)
    elif may_use(s, t, chance, s.active ^ 1, window):
        schedule(s, STEP_WINDOW, s.active ^ 1, window)
    else:
        return False
    return True


# BF-24: after the turn player's pass it is the other's go, and after that the window closes.
cdef void pass_window(State* s, const Tables* t, Chance* chance, Task task) noexcept nogil:
    cdef int window = task.detail
    if task.seat == s.active and may_use(s, t, chance, s.active ^ 1, window):
        schedule(s, STEP_WINDOW, s.active ^ 1, window)
    elif window == WINDOW_MAIN:
        begin_attack_phase(s, t, chance)
    elif window == WINDOW_BATTLE:
        hit(s, t, chance)
    elif window == WINDOW_MOVE:
        end_memories(s, t)
        schedule(s, STEP_DECLARE, s.active)
    elif window == WINDOW_FINAL:
        end_turn(s, t, chance)
    else:
        end_battle(s, t)

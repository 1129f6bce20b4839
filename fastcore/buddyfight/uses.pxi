# Using a card or an Act: declare it, let the opponent answer, resolve it (BF-16, BF-19, BF-23).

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


# A first, rough test: false if nobody watches and `seat` holds nothing that is ever of use at such a time.
cdef inline bint is_alert(const State* s, const Tables* t, const Chance* chance, int seat, int window) noexcept nogil:
    cdef uint64_t cards = s.players[seat].zones[ZONE_HAND] | s.players[seat].field
    return cards & t.masks[seat].timely[window][seat == s.active] | chance.attended != 0


# False if `seat` surely has no Counter to use now. It saves asking the generator.
cdef bint may_counter(const State* s, const Tables* t, Chance* chance, int seat, bint after_hit) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    cdef const Masks* masks = &t.masks[seat]
    cdef uint64_t spells = (masks.after_hit if after_hit else masks.counters) & sifted(s, t, seat)
    if s.battle.countered >> seat & 1:
        return False
    if chance.attended and spells:
        consult(chance, GUESSED_COUNTER << seat)
    return supplied(s, t, seat, player.zones[ZONE_HAND] & spells) | player.field & masks.counter_actors != 0


# False if a window surely offers `seat` nothing but a pass. The end of a main phase is seen by all, so it is
# passed over only when nobody watches.
cdef inline bint may_use(const State* s, const Tables* t, Chance* chance, int seat, int window) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    cdef bint own_phase = window <= WINDOW_FINAL and seat == s.active
    if own_phase and chance.attended:
        consult(chance, GUESSED_HAND << seat)
    if own_phase and window == WINDOW_MAIN:
        return player.zones[ZONE_HAND] | player.field & t.masks[seat].actors | chance.attended != 0
    if not is_alert(s, t, chance, seat, window):
        return False
    if own_phase and player.zones[ZONE_HAND] & t.masks[seat].impacts & sifted(s, t, seat):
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


# Count a use. In a battle it is a Counter, and the 2014 edition allows only one (BF-31).
cdef inline void count_use(State* s, const Tables* t, int seat) noexcept nogil:
    s.uses += 1
    if s.battle.stage and not t.edition_2018:
        s.battle.countered |= 1 << seat


# BF-15: the hand card takes the buddy's place, and the buddy is called. Return the buddy.
cdef int swap_with_buddy(State* s, int card) noexcept nogil:
    cdef Player* player = &s.players[owner_of(card)]
    cdef int buddy = card_in(s, owner_of(card), ZONE_BUDDY)
    cdef Frame* frame = top_frame(s)
    cdef int register
    player.zones[ZONE_BUDDY] = bit(card)
    player.buddy_called = True
    # An effect that made this call goes on to speak of the monster that enters.
    for register in range(REGISTERS):
        if holds(&frame.registers[register], card):
            remove_card(&frame.registers[register], card)
            add_card(&frame.registers[register], buddy)
    return buddy


cdef inline void await_answer(State* s, int seat, int card, int detail, bint answerable) noexcept nogil:
    schedule(s, STEP_FINISH_USE, seat, detail, card)
    schedule(s, STEP_RESOLVE, seat)
    if answerable:
        schedule(s, STEP_ANSWER, seat ^ 1)


# Declare a card that is in no zone. `detail` is that of FINISH_USE.
cdef void declare(State* s, const Tables* t, int card, int detail, bint answerable) noexcept nogil:
    cdef int seat = owner_of(card)
    s.players[seat].zones[ZONE_IN_USE] |= bit(card)
    open_frame(s, t, own_cause(t.effects.first_ability[card], card, seat))
    if t.printed[card][<int>STAT_KEYWORDS] & KEYWORD_MULTI_CAST:
        schedule(s, STEP_ANOTHER_COPY, seat, answerable, card)
    else:
        await_answer(s, seat, card, detail, answerable)
    schedule(s, STEP_RESOLVE, seat, ONLY_DECLARES)


# Take the card of a call, an equip or a cast out of the hand, and return the card that is played.
cdef inline int take_from_hand(State* s, const Tables* t, uint32_t move) noexcept nogil:
    cdef Player* player = &s.players[owner_of(kind_of(move))]
    cdef int card = copy_among(s, t, kind_of(move), player.zones[ZONE_HAND])
    player.zones[ZONE_HAND] ^= bit(card)
    player.shown &= ~bit(card)
    return swap_with_buddy(s, card) if action_of(move) == ACTION_BUDDY_CALL else card


# The detail of FINISH_USE for such a move.
cdef inline int entry_of(uint32_t move) noexcept nogil:
    return detail_of(move) | (action_of(move) == ACTION_BUDDY_CALL) * AS_BUDDY


# True if a use in the main phase is no more than paying gauge and placing a card, and cannot be answered.
cdef inline bint is_plain(const State* s, const Tables* t, Chance* chance, uint32_t move) noexcept nogil:
    cdef int kind = kind_of(move), seat = owner_of(kind_of(move))
    cdef uint64_t card = s.players[seat].zones[ZONE_BUDDY] if action_of(move) == ACTION_BUDDY_CALL else bit(kind)
    if not t.masks[seat].plain & card or action_of(move) == ACTION_ACT:
        return False
    return not may_use(s, t, chance, seat ^ 1, WINDOW_MOVE)


# Such a use needs no frame, and nobody can lose by it.
cdef inline void play_plainly(State* s, const Tables* t, Chance* chance, int seat, uint32_t move) noexcept nogil:
    cdef int card = take_from_hand(s, t, move)
    s.uses += 1
    if t.plays[card].gauge_cost:
        pay_gauge(s, t, chance, seat, t.plays[card].gauge_cost)
    settle_card(s, t, card, entry_of(move), False)
    if (s.players[seat].size > MAX_SIZE) | s.machine.waiting_count:
        clean_up(s, t)


cdef void use_act(State* s, const Tables* t, uint32_t move, bint answerable) noexcept nogil:
    cdef int kind = kind_of(move), seat = owner_of(kind_of(move)), number = detail_of(move) >> ACT_NUMBER_SHIFT
    cdef uint64_t copies = s.players[seat].zones[detail_of(move) & ACT_ZONE_MASK] & t.effects.copies[kind]
    while copies & (copies - 1) and not buddyfight_can_act(s, t, seat * WORD + lowest_bit(copies), number):
        copies &= copies - 1
    open_frame(s, t, own_cause(t.effects.first_ability[kind] + number, seat * WORD + lowest_bit(copies), seat))
    await_answer(s, seat, NO_CARD, 0, answerable)
    schedule(s, STEP_RESOLVE, seat, ONLY_DECLARES)


cdef void use(State* s, const Tables* t, int seat, uint32_t move, bint answerable) noexcept nogil:
    count_use(s, t, seat)
    if action_of(move) == ACTION_ACT:
        use_act(s, t, move, answerable)
    else:
        declare(s, t, take_from_hand(s, t, move), entry_of(move), answerable)


# Put a resolved card, which is in no zone, where it belongs. A paid call may be on top of a monster.
cdef inline void settle_card(State* s, const Tables* t, int card, int detail, bint paid) noexcept nogil:
    cdef int seat = owner_of(card), area = detail & AREA_MASK
    cdef Player* player = &s.players[seat]
    if t.masks[seat].monsters & bit(card):
        enter(s, t, card, area, paid and t.plays[card].base and bases_for(s, t, card) >> area & 1)
        if detail & AS_BUDDY:
            change_life(player, 1)
    elif t.masks[seat].items & bit(card):
        enter(s, t, card, ZONE_ITEM, False)
    elif t.masks[seat].set_spells & bit(card):  # BF-41
        player.zones[ZONE_SET] |= bit(card)
        player.field |= bit(card)
        announce(s, t, WHEN_ENTERS, seat, card)
    else:
        player.zones[ZONE_DROP] |= bit(card)


cdef void finish_use(State* s, const Tables* t, Chance* chance, Task task) noexcept nogil:
    cdef Player* player
    if task.card != NO_CARD and s.players[owner_of(task.card)].zones[ZONE_IN_USE] & bit(task.card):
        player = &s.players[owner_of(task.card)]
        player.zones[ZONE_IN_USE] ^= bit(task.card)
        if top_frame(s).nullified:
            player.zones[ZONE_DROP] |= bit(task.card)
        else:
            settle_card(s, t, task.card, task.detail, True)
    finish_ability(s, t, chance)


# BF-20: an effect calls `task.card`, and its owner has named the area.
cdef void place_called(State* s, const Tables* t, Task task, uint32_t move) noexcept nogil:
    cdef int card = task.card
    if not lift(s, t, card):
        return
    if action_of(move) == ACTION_BUDDY_CALL:
        card = swap_with_buddy(s, card)
    if task.detail & PAYING:
        declare(s, t, card, entry_of(move), False)
    else:
        settle_card(s, t, card, entry_of(move), False)


# BF-31: copies cast at once are declared one by one, and share one answer. All but the last wait
# on the agenda, each with its one target.
cdef void cast_another_copy(State* s, const Tables* t, Task task, uint32_t move) noexcept nogil:
    schedule(s, STEP_RESOLVE_COPY, task.seat, take_card(&top_frame(s).registers[1]), task.card)
    close_frame(s)
    use(s, t, task.seat, move, task.detail & ANSWERABLE)


cdef void resolve_copy(State* s, const Tables* t, Task task) noexcept nogil:
    cdef Frame* frame
    if not s.players[owner_of(task.card)].zones[ZONE_IN_USE] & bit(task.card):
        return  # nullified
    open_frame(s, t, own_cause(t.effects.first_ability[task.card], task.card, task.seat))
    frame = top_frame(s)
    while t.effects.code[frame.at].op != OP_DECLARED and t.effects.code[frame.at].op != OP_END:
        frame.at += 1
    if task.detail != NO_CARD:
        add_card(&frame.registers[1], task.detail)
    await_answer(s, task.seat, task.card, 0, False)
    schedule(s, STEP_CHECK, task.seat)

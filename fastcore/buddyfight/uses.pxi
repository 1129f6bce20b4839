# Using a card or an Act: declare it, let the opponent answer, resolve it (BF-16, BF-19, BF-23).

# False if `seat` surely has no Counter to use now. It saves asking the generator.
cdef inline bint may_counter(const State* s, const Tables* t, Chance* chance, int seat, bint after_hit) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    cdef const Masks* masks = &t.masks[seat]
    cdef uint64_t spells = masks.after_hit if after_hit else masks.counters
    if s.battle.countered >> seat & 1:
        return False
    if spells:
        consult(chance, GUESSED_COUNTER << seat)
    return player.zones[ZONE_HAND] & spells | player.field & masks.counter_actors != 0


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
cdef inline void declare(
    State* s, const Tables* t, Chance* chance, int card, int detail, bint answerable
) noexcept nogil:
    cdef int seat = owner_of(card)
    if t.masks[seat].plain & bit(card) and not (answerable and may_counter(s, t, chance, seat ^ 1, False)):
        if t.gauge_cost[card]:
            pay_gauge(s, t, chance, seat, t.gauge_cost[card])
        settle_card(s, t, card, detail, False)
        return
    s.players[seat].zones[ZONE_IN_USE] |= bit(card)
    open_frame(s, t, own_cause(t.effects.first_ability[card], card, seat))
    if t.printed[card][<int>STAT_KEYWORDS] & KEYWORD_MULTI_CAST:
        schedule(s, STEP_ANOTHER_COPY, seat, answerable, card)
    else:
        await_answer(s, seat, card, detail, answerable)
    schedule(s, STEP_RESOLVE, seat, ONLY_DECLARES)


cdef inline void play_from_hand(
    State* s, const Tables* t, Chance* chance, uint32_t move, bint answerable
) noexcept nogil:
    cdef Player* player = &s.players[owner_of(kind_of(move))]
    cdef int card = copy_among(s, t, kind_of(move), player.zones[ZONE_HAND])
    cdef int detail = detail_of(move)
    player.zones[ZONE_HAND] ^= bit(card)
    player.shown &= ~bit(card)
    if action_of(move) == ACTION_BUDDY_CALL:
        card, detail = swap_with_buddy(s, card), detail | AS_BUDDY
    declare(s, t, chance, card, detail, answerable)


cdef void use_act(State* s, const Tables* t, uint32_t move, bint answerable) noexcept nogil:
    cdef int kind = kind_of(move), seat = owner_of(kind_of(move)), number = detail_of(move) >> ACT_NUMBER_SHIFT
    cdef uint64_t copies = s.players[seat].zones[detail_of(move) & ACT_ZONE_MASK] & t.effects.copies[kind]
    while copies & (copies - 1) and not buddyfight_can_act(s, t, seat * WORD + lowest_bit(copies), number):
        copies &= copies - 1
    open_frame(s, t, own_cause(t.effects.first_ability[kind] + number, seat * WORD + lowest_bit(copies), seat))
    await_answer(s, seat, NO_CARD, 0, answerable)
    schedule(s, STEP_RESOLVE, seat, ONLY_DECLARES)


cdef inline void use(
    State* s, const Tables* t, Chance* chance, int seat, uint32_t move, bint answerable
) noexcept nogil:
    count_use(s, t, seat)
    if action_of(move) == ACTION_ACT:
        use_act(s, t, move, answerable)
    else:
        play_from_hand(s, t, chance, move, answerable)


# Put a resolved card, which is in no zone, where it belongs. A paid call may be on top of a monster.
cdef inline void settle_card(State* s, const Tables* t, int card, int detail, bint paid) noexcept nogil:
    cdef int seat = owner_of(card), area = detail & AREA_MASK
    cdef Player* player = &s.players[seat]
    if t.masks[seat].monsters & bit(card):
        enter(s, t, card, area, paid and t.base[card] and bases_for(s, t, card) >> area & 1)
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
cdef void place_called(State* s, const Tables* t, Chance* chance, Task task, uint32_t move) noexcept nogil:
    cdef int card = task.card, detail = detail_of(move)
    if not lift(s, t, card):
        return
    if action_of(move) == ACTION_BUDDY_CALL:
        card, detail = swap_with_buddy(s, card), detail | AS_BUDDY
    if task.detail & PAYING:
        declare(s, t, chance, card, detail, False)
    else:
        settle_card(s, t, card, detail, False)


# BF-31: copies cast at once are declared one by one, and share one answer. All but the last wait
# on the agenda, each with its one target.
cdef void cast_another_copy(State* s, const Tables* t, Chance* chance, Task task, uint32_t move) noexcept nogil:
    schedule(s, STEP_RESOLVE_COPY, task.seat, take_card(&top_frame(s).registers[1]), task.card)
    close_frame(s)
    use(s, t, chance, task.seat, move, task.detail & ANSWERABLE)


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

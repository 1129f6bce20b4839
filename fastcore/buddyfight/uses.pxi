# Using a card or an Act: declare it, let the opponent answer, resolve it (BF-16, BF-19, BF-23).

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


# BF-45.
cdef inline void count_impact_monster(State* s, const Tables* t, int card) noexcept nogil:
    s.players[owner_of(card)].impact_called |= t.printed[card][<int>STAT_KEYWORDS] & KEYWORD_IMPACT_MONSTER != 0


# A card that an effect plays for free is not declared, but counts all the same.
cdef void count_free_play(State* s, const Tables* t, int card) noexcept nogil:
    cdef Frame frame
    count_impact_monster(s, t, card)
    imagine(&frame, own_cause(t.effects.first_ability[card], card, owner_of(card)))
    if t.effects.abilities[frame.cause.ability].limit:
        spend_limit(s, t, &frame)


# The bits of FINISH_USE's detail for a card that an effect is about to play.
cdef inline int origin_of(const State* s, int card) noexcept nogil:
    cdef const Player* player = &s.players[owner_of(card)]
    if player.zones[ZONE_HAND] & bit(card):
        return BY_EFFECT
    return BY_EFFECT | (FROM_DROP if player.zones[ZONE_DROP] & bit(card) else FROM_ELSEWHERE)


cdef inline int source_of(int detail) noexcept nogil:
    cdef int way = (detail & BY_EFFECT != 0) * SOURCE_EFFECT | (detail & AS_BUDDY != 0) * SOURCE_BUDDY_CALL
    return way | SOURCE_HAND << (detail & (FROM_DROP | FROM_ELSEWHERE)) // FROM_DROP


cdef inline int act_number(int detail) noexcept nogil:
    return detail >> ACT_NUMBER_SHIFT & ACT_NUMBER_MASK


# Declare a card that is in no zone. `detail` is that of FINISH_USE.
cdef void declare(State* s, const Tables* t, int card, int detail, bint answerable) noexcept nogil:
    cdef int seat = owner_of(card)
    s.players[seat].zones[ZONE_IN_USE] |= bit(card)
    if t.keywords_in_match & KEYWORD_IMPACT_MONSTER:
        count_impact_monster(s, t, card)
    if seldom(t.rare_events) and (t.masks[seat].spells | t.masks[seat].impacts) & bit(card):
        announce_seldom(s, t, WHEN_CAST, seat, card)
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
    if (s.players[seat].size > MAX_SIZE) | s.machine.waiting_count | t.resizes:
        clean_up(s, t)


cdef void use_act(State* s, const Tables* t, uint32_t move, bint answerable) noexcept nogil:
    cdef int kind = kind_of(move), seat = owner_of(kind_of(move)), number = act_number(detail_of(move))
    cdef int zone = detail_of(move) & ACT_ZONE_MASK | detail_of(move) >> ACT_NUMBER_SHIFT & ACT_FAR_ZONE_MASK
    cdef Player* player = &s.players[seat]
    cdef uint64_t known, copies = player.zones[zone] & t.effects.copies[kind]
    if zone == ZONE_HAND:  # the card is shown, and a copy that was shown before goes first
        known = copies & player.shown
        while known and not buddyfight_can_act(s, t, seat * WORD + lowest_bit(known), number):
            known &= known - 1
        copies = known if known else copies
    while copies & (copies - 1) and not buddyfight_can_act(s, t, seat * WORD + lowest_bit(copies), number):
        copies &= copies - 1
    player.shown |= player.zones[ZONE_HAND] & copies & -copies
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
    cdef bint on_top
    if t.masks[seat].monsters & bit(card):
        on_top = paid and (detail & ON_TOP or (t.plays[card].base and bases_for(s, t, card) >> area & 1))
        enter(s, t, card, area, on_top, source_of(detail))
        if detail & AS_BUDDY:
            change_life(player, 1)
            announce_rare(s, t, WHEN_GAINS_LIFE, seat, NO_CARD)
    elif t.masks[seat].items & bit(card):
        enter(s, t, card, ZONE_ITEM, False, source_of(detail))
    elif t.masks[seat].set_spells & bit(card):  # BF-41
        player.zones[ZONE_SET] |= bit(card)
        player.field |= bit(card)
        announce(s, t, WHEN_ENTERS, seat, card, SOURCE_HAND)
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
    if task.card != NO_CARD and s.players[owner_of(task.card)].zones[ZONE_SOUL_IN_USE]:
        settle_soul(s, t, task.card)
    finish_ability(s, t, chance)
    end_old_memories(s, t)


# BF-39: what was paid into a card's soul follows it to the field, or to the drop.
cdef void settle_soul(State* s, const Tables* t, int card) noexcept nogil:
    cdef Player* player = &s.players[owner_of(card)]
    cdef int slot = slot_of(s, card)
    cdef uint64_t soul = player.zones[ZONE_SOUL_IN_USE]
    player.zones[ZONE_SOUL_IN_USE] = 0
    player.zones[ZONE_SOUL_LEFT + slot if slot < SLOTS else <int>ZONE_DROP] |= soul
    announce_souls(s, t, owner_of(card), soul if slot < SLOTS else 0)


# BF-20: an effect calls `task.card`, and its owner has named the area.
cdef void place_called(State* s, const Tables* t, Task task, uint32_t move) noexcept nogil:
    cdef int card = task.card, detail = entry_of(move) | origin_of(s, card)
    if not lift(s, t, card):
        return
    if action_of(move) == ACTION_BUDDY_CALL:
        card = swap_with_buddy(s, card)
    if task.detail & PAYING:
        declare(s, t, card, detail, False)
    else:
        count_free_play(s, t, card)
        settle_card(s, t, card, detail, False)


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

# What each verb of the card language does. The order of the arguments is that of vocabulary.py.

cdef void perform(
    State* s, const Tables* t, Chance* chance, Frame* frame, const Instruction* instruction, int card
) noexcept nogil:
    if card == NO_CARD:
        perform_for_player(s, t, chance, frame, instruction)
    else:
        perform_on_card(s, t, chance, frame, instruction, card)


cdef inline void perform_for_player(
    State* s, const Tables* t, Chance* chance, Frame* frame, const Instruction* instruction
) noexcept nogil:
    cdef int verb = instruction.verb
    cdef int amount = max(argument(s, t, frame, instruction, 0), 0)
    cdef int seat = seat_on(s, argument(s, t, frame, instruction, 1), frame)
    cdef Player* player = &s.players[seat]
    if verb == VERB_PAY_GAUGE:
        pay_gauge(s, t, chance, seat, amount)
    elif verb == VERB_PAY_LIFE:
        change_life(player, -amount)
    elif verb == VERB_GAIN_GAUGE:
        deal(s, t, chance, seat, ZONE_GAUGE, amount)
    elif verb == VERB_GAIN_LIFE:
        change_life(player, amount)
    elif verb == VERB_DAMAGE:
        deal_damage(s, t, seat, amount, not argument(s, t, frame, instruction, 2))
    elif verb == VERB_REDUCE_DAMAGE:
        player.shield = clamp(player.shield + amount, 0, MAX_LIFE)
    elif verb == VERB_DRAW:
        deal(s, t, chance, seat, ZONE_HAND, amount)
    elif verb == VERB_MILL:
        deal(s, t, chance, seat, ZONE_DROP, amount)
    elif verb == VERB_REVEAL:
        deal(s, t, chance, seat, ZONE_REVEALED, amount)
    elif verb == VERB_NULLIFY_ATTACK:
        s.battle.nullified |= s.battle.stage == STAGE_DECLARED  # BF-30
    elif verb == VERB_LOSE:
        check_losses(s, 1 << seat)


cdef inline void perform_on_card(
    State* s, const Tables* t, Chance* chance, Frame* frame, const Instruction* instruction, int card
) noexcept nogil:
    cdef int verb = instruction.verb
    cdef Player* player = &s.players[owner_of(card)]
    if verb == VERB_DESTROY:
        destroy(s, t, chance, card)
    elif verb == VERB_DISCARD or verb == VERB_DROP:
        send(s, t, chance, card, EXIT_DROP)
    elif verb == VERB_TO_HAND:
        send(s, t, chance, card, EXIT_HAND)
    elif verb == VERB_TO_DECK:
        send(s, t, chance, card, EXIT_DECK)
    elif verb == VERB_TO_DECK_TOP:
        send(s, t, chance, card, EXIT_DECK_TOP)
    elif verb == VERB_TO_DECK_BOTTOM:
        send(s, t, chance, card, EXIT_DECK_BOTTOM)
    elif verb == VERB_TO_SOUL:
        put_in_soul(s, t, card, host_slot(s, t, frame, instruction, card))
    elif verb == VERB_MODIFY:
        modify(s, t, frame, instruction, card)
    elif verb == VERB_STAND:
        player.rested &= ~bit(card)
    elif verb == VERB_REST:
        player.rested |= player.field & bit(card)
    elif verb == VERB_CALL:
        call_by_effect(s, t, frame, instruction, card)
    elif verb == VERB_ATTACK_WITH:
        if owner_of(card) == s.active and not s.battle.stage:
            s.ordered |= 1 << slot_of(s, card) & ((1 << SLOTS) - 1)
    elif verb == VERB_NULLIFY:
        nullify(s, t, card)


# The slot of the card that argument 0 selects for `card` to go under or on top of, or SLOTS.
cdef int host_slot(
    const State* s, const Tables* t, const Frame* frame, const Instruction* instruction, int card
) noexcept nogil:
    cdef CardSet hosts = selected(s, t, frame, argument(s, t, frame, instruction, 0))
    cdef uint64_t others = hosts.words[owner_of(card)] & ~bit(card)
    return slot_of(s, owner_of(card) * WORD + lowest_bit(others)) if others else SLOTS


# BF-39: Soulguard cannot stop this.
cdef inline void put_in_soul(State* s, const Tables* t, int card, int slot) noexcept nogil:
    if slot < SLOTS and lift(s, t, card):
        s.players[owner_of(card)].zones[ZONE_SOUL_LEFT + slot] |= bit(card)


cdef void modify(
    State* s, const Tables* t, const Frame* frame, const Instruction* instruction, int card
) noexcept nogil:
    cdef int stat, slot = slot_of(s, card)
    cdef int until = argument(s, t, frame, instruction, CHANGEABLE_STATS)
    cdef int32_t* changes
    if slot == SLOTS or (until == UNTIL_BATTLE and not s.battle.stage):
        return
    s.changed |= 1 << until
    changes = s.changes[until][owner_of(card)][slot]
    for stat in range(STAT_KEYWORDS):
        changes[stat] = clamp(changes[stat] + argument(s, t, frame, instruction, stat), -MAX_AMOUNT, MAX_AMOUNT)
    changes[<int>STAT_KEYWORDS] |= argument(s, t, frame, instruction, STAT_KEYWORDS)


# BF-20.
cdef void call_by_effect(
    State* s, const Tables* t, Frame* frame, const Instruction* instruction, int card
) noexcept nogil:
    cdef int area
    if not t.masks[owner_of(card)].monsters & bit(card):
        return
    if not instruction.arguments[0]:
        schedule(s, STEP_CALL, owner_of(card), PAYING if argument(s, t, frame, instruction, 1) else 0, card)
        return
    area = host_slot(s, t, frame, instruction, card)
    if area < AREAS and lift(s, t, card):
        enter(s, t, card, area, True)


# BF-19.
cdef void nullify(State* s, const Tables* t, int card) noexcept nogil:
    cdef int index
    if t.printed[card][<int>STAT_KEYWORDS] & KEYWORD_CANNOT_BE_NULLIFIED:
        return
    for index in range(s.machine.frame_count - 1):
        if s.machine.frames[index].cause.source == card:
            s.machine.frames[index].nullified = True
            return
    # One of several copies cast at once has no frame while it waits.
    if s.players[owner_of(card)].zones[ZONE_IN_USE] & bit(card) and top_frame(s).cause.source != card:
        s.players[owner_of(card)].zones[ZONE_IN_USE] ^= bit(card)
        s.players[owner_of(card)].zones[ZONE_DROP] |= bit(card)

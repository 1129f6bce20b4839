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
        lose_life(s, t, seat, amount)
    elif verb == VERB_GAIN_GAUGE:
        deal(s, t, chance, seat, ZONE_GAUGE, amount)
    elif verb == VERB_GAIN_LIFE:
        change_life(player, amount)
        if amount:
            announce_rare(s, t, WHEN_GAINS_LIFE, seat, NO_CARD)
    elif verb == VERB_DAMAGE:
        damage_by_effect(s, t, frame, seat, amount, not argument(s, t, frame, instruction, 2))
    elif verb == VERB_REDUCE_DAMAGE:
        player.shield = clamp(player.shield + amount, 0, MAX_LIFE)
    elif verb == VERB_DRAW:
        deal(s, t, chance, seat, ZONE_HAND, amount)
    elif verb == VERB_MILL:
        deal(s, t, chance, seat, ZONE_DROP, amount)
    elif verb == VERB_REVEAL:
        deal(s, t, chance, seat, ZONE_REVEALED, amount)
    elif verb == VERB_LOOK:
        look(s, t, chance, seat, amount)
    elif verb == VERB_NULLIFY_ATTACK:
        nullify_attack(s, t)
    elif verb == VERB_LOSE:
        end_game(s, 1 << seat)
    elif verb == VERB_TAKE_DAMAGE:
        damage_by_effect(s, t, frame, seat, amount, True)
    elif verb == VERB_SET_LIFE:
        lose_life(s, t, seat, player.life - amount)
    elif verb == VERB_DECK_TO_SOUL:
        deal_to_soul(s, t, chance, seat, soul_of(s, t, frame, instruction, 2, seat, 0), amount)
    elif verb == VERB_REDIRECT_TO_FIGHTER:
        redirect(s, seat, TARGET_FIGHTER)
    elif verb == VERB_TOSS:
        frame.cause.number = TOSS_WON - random_number(chance, 2, EVERYONE)
    elif verb == VERB_EXTRA_TURN:
        player.extra_turns = min(player.extra_turns + 1, <int>LAST_TURN)


cdef inline void damage_by_effect(
    State* s, const Tables* t, const Frame* frame, int seat, int amount, bint reducible
) noexcept nogil:
    cdef int source = frame.cause.source
    amount = deal_damage(s, t, seat, amount, doom_by(s, t, source, seat * WORD) if seldom(t.edicts) else 0, reducible)
    if seldom(t.rare_events) and amount and seat != frame.cause.seat:
        if (s.players[seat ^ 1].field | s.players[seat ^ 1].zones[ZONE_IN_USE]) & bit(source):
            remember(s, t, MEMORY_DEALT_DAMAGE, source)
        if s.players[seat ^ 1].field & bit(source):
            announce(s, t, WHEN_DEALS_ANY_DAMAGE, seat ^ 1, source, amount)


cdef inline void perform_on_card(
    State* s, const Tables* t, Chance* chance, Frame* frame, const Instruction* instruction, int card
) noexcept nogil:
    cdef int verb = instruction.verb
    cdef Player* player = &s.players[owner_of(card)]
    if verb == VERB_DESTROY:
        if not destroy(s, t, chance, card, doom_by(s, t, frame.cause.source, card)):
            spare(s, card)
    elif verb == VERB_DISCARD or verb == VERB_DROP:
        send(s, t, chance, card, EXIT_DROP)
    elif verb == VERB_TO_HAND:
        return_to_hand(s, t, chance, frame, card)
    elif verb == VERB_TO_DECK:
        send(s, t, chance, card, EXIT_DECK)
    elif verb == VERB_TO_DECK_TOP:
        send(s, t, chance, card, EXIT_DECK_TOP)
    elif verb == VERB_TO_DECK_BOTTOM:
        send(s, t, chance, card, EXIT_DECK_BOTTOM)
    elif verb == VERB_TO_SOUL:
        put_in_soul(s, t, card, soul_of(s, t, frame, instruction, 0, owner_of(card), bit(card)))
    elif verb == VERB_MODIFY:
        modify(s, t, frame, instruction, card)
    elif verb == VERB_STAND:
        player.rested &= ~bit(card)
    elif verb == VERB_REST:
        if seldom(t.rare_events) and player.field & ~player.rested & bit(card):
            announce(s, t, WHEN_RESTED, owner_of(card), card, doom_by(s, t, frame.cause.source, card))
        player.rested |= player.field & bit(card)
    elif verb == VERB_CALL:
        call_by_effect(s, t, frame, instruction, card)
    elif verb == VERB_ATTACK_WITH:
        if owner_of(card) == s.active and not s.battle.stage:
            s.ordered |= 1 << slot_of(s, card) & ((1 << SLOTS) - 1)
    elif verb == VERB_NULLIFY:
        nullify(s, t, card)
    elif verb == VERB_TO_GAUGE:
        send(s, t, chance, card, EXIT_GAUGE)
    elif verb == VERB_EQUIP:
        equip(s, t, card, argument(s, t, frame, instruction, 0))
    elif verb == VERB_TRANSFORM:
        order_transform(s, t, frame, card, argument(s, t, frame, instruction, 0))
    elif verb == VERB_KEEP:
        keep(s, card)
    elif verb == VERB_REDIRECT:
        if slot_of(s, card) < AREAS:
            redirect(s, owner_of(card), slot_of(s, card))
    elif verb == VERB_TO_CENTER:
        if slot_of(s, card) < AREAS and not player.zones[ZONE_CENTER]:
            shift(s, owner_of(card), slot_of(s, card), ZONE_CENTER)


# The soul zone of the card of `seat`, other than `others`, that an argument selects, or -1 if there is none.
cdef int soul_of(
    const State* s, const Tables* t, const Frame* frame, const Instruction* instruction, int index, int seat,
    uint64_t others
) noexcept nogil:
    cdef CardSet selection = selected(s, t, frame, argument(s, t, frame, instruction, index))
    cdef uint64_t hosts = selection.words[seat] & ~others
    cdef int slot = slot_of(s, seat * WORD + lowest_bit(hosts)) if hosts else SLOTS
    if slot < SLOTS:
        return ZONE_SOUL_LEFT + slot
    hosts &= s.players[seat].zones[ZONE_IN_USE] & (t.masks[seat].monsters | t.masks[seat].items)
    return <int>ZONE_SOUL_IN_USE if hosts else -1


# BF-39: Soulguard cannot stop this.
cdef inline void put_in_soul(State* s, const Tables* t, int card, int zone) noexcept nogil:
    if zone >= 0 and lift(s, t, card):
        s.players[owner_of(card)].zones[clamp(zone, 0, ZONES - 1)] |= bit(card)
        announce_souls(s, t, owner_of(card), bit(card) if zone != ZONE_SOUL_IN_USE else 0)


cdef void deal_to_soul(State* s, const Tables* t, Chance* chance, int seat, int zone, int count) noexcept nogil:
    cdef uint64_t before
    if zone >= 0:
        before = s.players[seat].zones[zone]
        deal(s, t, chance, seat, zone, count)
        announce_souls(s, t, seat, s.players[seat].zones[zone] ^ before if zone != ZONE_SOUL_IN_USE else 0)


cdef void modify(
    State* s, const Tables* t, const Frame* frame, const Instruction* instruction, int card
) noexcept nogil:
    cdef int stat, keywords, slot = slot_of(s, card)
    cdef int until = argument(s, t, frame, instruction, CHANGEABLE_STATS)
    cdef int32_t* changes
    if slot == SLOTS or (until == UNTIL_BATTLE and not s.battle.stage):
        return
    s.changed |= 1 << until
    changes = s.changes[until][owner_of(card)][slot]
    for stat in range(STAT_KEYWORDS):
        changes[stat] = clamp(changes[stat] + argument(s, t, frame, instruction, stat), -MAX_AMOUNT, MAX_AMOUNT)
    keywords = argument(s, t, frame, instruction, STAT_KEYWORDS)
    if has_keyword(s, t, owner_of(card), slot, KEYWORD_FIXED_ABILITIES):
        keywords &= ~KEYWORD_CANNOT_PENETRATE
    changes[<int>STAT_KEYWORDS] |= keywords


# BF-20.
cdef void call_by_effect(
    State* s, const Tables* t, Frame* frame, const Instruction* instruction, int card
) noexcept nogil:
    cdef int area, detail = origin_of(s, card)
    if not t.masks[owner_of(card)].monsters & bit(card):
        return
    if not instruction.arguments[0]:
        schedule(s, STEP_CALL, owner_of(card), PAYING if argument(s, t, frame, instruction, 1) else 0, card)
        return
    area = soul_of(s, t, frame, instruction, 0, owner_of(card), bit(card)) - ZONE_SOUL_LEFT
    if not (0 <= area < AREAS and areas_for(s, t, card) >> area & 1 and lift(s, t, card)):
        return
    if argument(s, t, frame, instruction, 1):
        declare(s, t, card, detail | area | ON_TOP, False)
    else:
        count_free_play(s, t, card)
        enter(s, t, card, area, True, source_of(detail))


cdef void equip(State* s, const Tables* t, int card, bint paying) noexcept nogil:
    cdef int detail = origin_of(s, card)
    if not t.masks[owner_of(card)].items & bit(card) or not lift(s, t, card):
        return
    if paying:
        declare(s, t, card, detail, False)
    else:
        count_free_play(s, t, card)
        settle_card(s, t, card, detail, False)


# BF-46. To pay, the card's own Act is run, with the number 1. Used as an Act, it needs its card where it was.
cdef void order_transform(State* s, const Tables* t, const Frame* frame, int card, bint paying) noexcept nogil:
    cdef const Player* player = &s.players[owner_of(card)]
    cdef bint is_act = frame.cause.ability == t.plays[card].wearing and not frame.cause.number
    if paying and t.plays[card].wearing:
        open_frame(s, t, Cause(t.plays[card].wearing, 1, card, card, owner_of(card)))
        schedule(s, STEP_RESOLVE, owner_of(card), CLOSES_FRAME)
    elif not paying and (not is_act or (player.zones[ZONE_HAND] | player.field) & bit(card)):
        transform(s, t, card)


cdef void transform(State* s, const Tables* t, int card) noexcept nogil:
    cdef int seat = owner_of(card), slot = slot_of(s, card), source = source_of(origin_of(s, card) & ~BY_EFFECT)
    if slot == ZONE_ITEM or not t.masks[seat].monsters & bit(card):
        return
    if slot < AREAS:
        if s.players[seat].zones[ZONE_ITEM]:
            drop_slot(s, t, seat, ZONE_ITEM)
        shift(s, seat, slot, ZONE_ITEM)
        lighten(&s.players[seat], t.size[card])
    elif lift(s, t, card):
        enter(s, t, card, ZONE_ITEM, False, source)
    else:
        return
    announce_rare(s, t, WHEN_TRANSFORMS, seat, card)


cdef inline void redirect(State* s, int seat, int target) noexcept nogil:
    if seat != s.active and s.battle.stage == STAGE_DECLARED:
        s.battle.target = target


# BF-44.
cdef void return_to_hand(State* s, const Tables* t, Chance* chance, const Frame* frame, int card) noexcept nogil:
    cdef bint opposing = frame.cause.seat != owner_of(card)
    if is_protected(s, t, card, KEYWORD_CANNOT_BE_RETURNED | opposing * KEYWORD_NOT_RETURNED_BY_OPPONENT):
        spare(s, card)
    else:
        send(s, t, chance, card, EXIT_HAND)


# BF-19.
cdef void nullify(State* s, const Tables* t, int card) noexcept nogil:
    cdef int index
    if t.printed[card][<int>STAT_KEYWORDS] & KEYWORD_CANNOT_BE_NULLIFIED:
        return
    if seldom(t.edicts) and ruling(s, t, VERB_ASSURE, owner_of(card), card):
        return
    for index in range(s.machine.frame_count - 1):
        if s.machine.frames[index].cause.source == card:
            s.machine.frames[index].nullified = True
            return
    # One of several copies cast at once has no frame while it waits.
    if s.players[owner_of(card)].zones[ZONE_IN_USE] & bit(card) and top_frame(s).cause.source != card:
        s.players[owner_of(card)].zones[ZONE_IN_USE] ^= bit(card)
        s.players[owner_of(card)].zones[ZONE_DROP] |= bit(card)

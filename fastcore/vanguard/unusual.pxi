# Rules that few cards need. Each is reached only through a test of `Tables.unusual` or `Tables.unusual_keywords`,
# or from its own verb, so a match without such cards does not pay for it.

cdef inline void tally(State* s, const Tables* t, int seat, int which) noexcept nogil:
    if t.unusual & KEEPS_TALLIES:
        s.players[seat].tallies[which] += s.players[seat].tallies[which] < MAX_TALLY


# A card has come to a zone that is a set. `origin` is the zone that it left, as a bit.
cdef void note_move(State* s, const Tables* t, int card, int zone, int origin) noexcept nogil:
    if zone == ZONE_SOUL:
        tally(s, t, owner_of(card), TALLY_SOUL_GAINS)
    if holds(&t.blanks, card) or (zone == ZONE_HAND and origin != FROM_REAR_GUARD):
        return
    if zone in (ZONE_HAND, ZONE_SOUL, ZONE_DROP, ZONE_FACE_UP_BIND, ZONE_FACE_DOWN_BIND):
        card_event(s, t, WHEN_MOVED, card, origin)
    elif zone == ZONE_FACE_DOWN_DAMAGE:
        card_event(s, t, WHEN_PUT_INTO_DAMAGE, card)


# Retire a rear-guard, whose gained abilities still see it go.
cdef void retire_watched(State* s, const Tables* t, int seat, int circle, int cause) noexcept nogil:
    cdef Unit unit = s.players[seat].units[circle]
    cdef int card = vacate(s, seat, circle)
    add_card(&s.zones[<int>ZONE_DROP], card)
    tally(s, t, seat, TALLY_RETIRED)
    card_event(s, t, WHEN_RETIRED, card, cause)
    note_move(s, t, card, ZONE_DROP, FROM_REAR_GUARD)
    tell_unit(s, t, &unit, WHEN_RETIRED, seat, card, cause)
    tell_unit(s, t, &unit, WHEN_MOVED, seat, card, FROM_REAR_GUARD)


# The same for `send`.
cdef void send_watched(State* s, const Tables* t, int card, int zone) noexcept nogil:
    cdef int seat = owner_of(card), circle = circle_of(s, card), left
    cdef Unit unit = s.players[seat].units[circle if circle < CIRCLES else 0]
    left = lift(s, card)
    if left >= 0:
        put(s, t, card, zone, 1 << min(left, <int>ZONES))
    if left >= ZONES:
        tell_unit(s, t, &unit, WHEN_MOVED, seat, card, FROM_REAR_GUARD)


cdef void dismiss_watched(State* s, const Tables* t, int defender) noexcept nogil:
    cdef CardSet guardians = s.zones[<int>ZONE_GUARDIAN]
    cdef int card
    dismiss_guardians(s, defender)
    while any_card(guardians):
        card = take_card(&guardians)
        if holds(&s.zones[<int>ZONE_DROP], card):
            note_move(s, t, card, ZONE_DROP, 1 << ZONE_GUARDIAN)


cdef void stand_watched(State* s, const Tables* t, int seat, int circle) noexcept nogil:
    if s.players[seat].rested & rest_bit(circle):
        s.players[seat].rested &= ~rest_bit(circle)
        if t.unusual & KEEPS_TALLIES:
            mark(s, t, &s.players[seat].units[circle], MARK_HAS_STOOD)
        unit_event(s, t, WHEN_STANDS, seat, CIRCLE_VANGUARD if circle == CIRCLE_MATE else circle)


# VG-41: whether an effect of `seat` is being carried out. A trigger's is one, and a cost is not.
cdef bint is_effect_of(const State* s, const Tables* t, int seat) noexcept nogil:
    cdef const Frame* frame = top_frame(s)
    cdef int at
    if s.checking:
        return owner_of(s.checked) == seat
    for at in range(t.effects.abilities[frame.cause.ability].start, frame.at):
        if t.effects.code[at].op == OP_DECLARED:
            return frame.cause.seat == seat
    return False


cdef int unusual_fact(const State* s, const Tables* t, int which, int seat) noexcept nogil:
    if which == FACT_IN_BATTLE:
        return s.battle.stage != 0
    elif which == FACT_RIDE_PHASE:
        return seat == s.active and s.phase == PHASE_RIDE
    elif which == FACT_BATTLE_PHASE:
        return seat == s.active and s.phase == PHASE_BATTLE
    elif which == FACT_END_PHASE:
        return seat == s.active and s.phase == PHASE_END
    elif which == FACT_EFFECT:
        return is_effect_of(s, t, seat)
    elif which == FACT_IN_ABILITY:
        return s.machine.frame_count
    elif which >= FACT_BY_MAGIA:
        return t.effects.abilities[top_frame(s).cause.ability].traits & TRAIT_MAGIA << which - FACT_BY_MAGIA != 0
    return s.players[seat].tallies[which - FACT_CALLS]


cdef int unusual_stat(const State* s, const Tables* t, int card, int stat) noexcept nogil:
    cdef int seat = owner_of(card), circle = circle_of(s, card)
    if stat == STAT_GRADE_NOW:
        return t.printed[card].grade
    elif stat == STAT_PRINTED_POWER:
        return t.printed[card].power
    elif stat == STAT_RESOLVING:
        return s.machine.frame_count and not s.checking and top_frame(s).cause.source == card
    elif circle == CIRCLE_NOTHING:
        return 0
    elif stat == STAT_COLUMN:  # VG-3
        circle %= CIRCLE_BACK_CENTER
        return 1 << (CIRCLE_FRONT_LEFT + CIRCLE_FRONT_RIGHT - circle if circle and seat else circle)
    elif stat == STAT_ROW:
        return 1 << 2 * seat + ((FRONT_ROW | VANGUARDS) >> circle & 1)
    elif stat == STAT_CIRCLE:
        return 1 << seat * CIRCLES + circle
    elif stat == STAT_IS_VANGUARD:
        return VANGUARDS >> circle & 1
    elif stat == STAT_IN_FRONT:
        return (FRONT_ROW | VANGUARDS) >> circle & 1
    elif stat == STAT_BATTLING:
        return circles_by_role(s, seat, 1 << ZONE_ATTACKING | 1 << ZONE_BOOSTING, card) >> circle & 1
    return s.players[seat].units[circle].marks >> stat - STAT_PARALYSED & 1


# VG-40: those of the cards that an effect of `seat` can choose.
cdef CardSet without_resisting(const State* s, const Tables* t, int seat, CardSet cards) noexcept nogil:
    cdef CardSet units = common(cards, united(s.units, s.zones[<int>ZONE_GUARDIAN]))
    cdef int card
    while any_card(units):
        card = take_card(&units)
        if owner_of(card) != seat and stat_of(s, t, card, STAT_KEYWORDS, True) & KEYWORD_RESIST:
            remove_card(&cards, card)
    return cards


# VG-40: whether a keyword saves a unit from the effect under way.
cdef bint is_spared(const State* s, const Tables* t, int card, int keyword) noexcept nogil:
    return stat_of(s, t, card, STAT_KEYWORDS, True) & keyword and is_effect_of(s, t, top_frame(s).cause.seat)


# The keywords that a circle of the turn player attacks with.
cdef int attack_keywords(const State* s, const Tables* t, int circle) noexcept nogil:
    if circle == CIRCLE_VANGUARD and is_in_legion(s, s.active):
        return keywords_in(s, t, s.active, circle) | keywords_in(s, t, s.active, CIRCLE_MATE)
    return keywords_in(s, t, s.active, circle) if circle < CIRCLES else 0


# VG-16: the circles that it may attack.
cdef int targets_of(const State* s, const Tables* t, int attacker) noexcept nogil:
    cdef int circle, keywords = attack_keywords(s, t, attacker), circles = units_of(s, s.active ^ 1) & FRONT_ROW
    if CIRCLE_BACK_CENTER <= attacker < CIRCLE_MATE and not keywords & KEYWORD_ATTACKS_FROM_BACK_ROW:
        circles &= VANGUARDS if keywords & KEYWORD_ATTACKS_VANGUARD_FROM_BACK_ROW else 0
    if keywords & KEYWORD_CANNOT_ATTACK_VANGUARD:
        circles &= REAR_GUARDS
    if keywords & KEYWORD_CANNOT_ATTACK_REAR_GUARD:
        circles &= VANGUARDS
    for circle in range(CIRCLE_BACK_CENTER):
        if circles >> circle & 1 and keywords_in(s, t, s.active ^ 1, circle) & KEYWORD_CANNOT_BE_ATTACKED:
            circles ^= 1 << circle
    return circles


# VG-17: whether nothing forbids the unit behind a front circle to boost it.
cdef bint allows_boost(const State* s, const Tables* t, int circle) noexcept nogil:
    cdef int ban = KEYWORD_CANNOT_BOOST_VANGUARD if circle == CIRCLE_VANGUARD else KEYWORD_CANNOT_BOOST_REAR_GUARD
    return not (
        keywords_in(s, t, s.active, circle + CIRCLE_BACK_CENTER) & ban
        or attack_keywords(s, t, circle) & KEYWORD_CANNOT_BE_BOOSTED
    )


# VG-10: what a card in the hand pays towards a stride.
cdef int stride_grade(const State* s, const Tables* t, int card) noexcept nogil:
    if lasting_change(s, t, card, STAT_LOST_KEYWORDS) & KEYWORD_STRIDE_BONUS:
        return t.printed[card].grade
    return t.printed[card].stride_grade


# The circles that the effect under way may call to.
cdef int calling_circles(const State* s, const Tables* t, int seat) noexcept nogil:
    cdef const Frame* frame = top_frame(s)
    cdef const Instruction* instruction = &t.effects.code[frame.at]
    cdef int spots = argument(s, t, frame, instruction, 0) if instruction.verb == VERB_CALL else 0
    cdef int circles = REAR_GUARDS & ~(s.players[seat].locked | s.filled), source = circle_of(s, frame.cause.source)
    if spots & SPOT_OPEN:
        circles &= ~s.players[seat].occupied
    if spots & SPOT_OCCUPIED:
        circles &= s.players[seat].occupied
    if spots & SPOT_OTHER:
        circles &= ~(1 << source)
    if spots & SPOT_OWN:
        circles &= 1 << source
    if spots & SPOT_FRONT_ROW:
        circles &= FRONT_ROW
    if spots & SPOT_BACK_ROW:
        circles &= ~FRONT_ROW
    if spots & SPOT_SAME_COLUMN:
        circles &= COLUMN << source % CIRCLE_BACK_CENTER if source < CIRCLES else 0
    return circles


# The effect under way has called a card to a circle.
cdef void note_called(State* s, const Tables* t, int seat, int circle) noexcept nogil:
    cdef const Instruction* instruction = &t.effects.code[top_frame(s).at]
    s.filled |= 1 << circle
    if instruction.verb == VERB_CALL and argument(s, t, top_frame(s), instruction, 1):
        s.players[seat].rested |= units_of(s, seat) & 1 << circle


# Only the player who is attacked has guardians. A rear-guard that moves there is not placed.
cdef void call_guardian(State* s, const Tables* t, int card) noexcept nogil:
    cdef int seat = owner_of(card), zone
    if not s.battle.stage or seat == s.active or holds(&t.blanks, card):
        return
    zone = lift(s, card)
    if zone >= 0:
        add_card(&s.zones[<int>ZONE_GUARDIAN], card)
    if 0 <= zone < ZONES:
        tally(s, t, seat, TALLY_CALLS)
        card_event(s, t, WHEN_PLACED, card, 1 << zone)


# VG-45. A G guardian can only go back to the G zone.
cdef void dismiss(State* s, const Tables* t, int card, int zone) noexcept nogil:
    if not holds(&s.zones[<int>ZONE_GUARDIAN], card):
        return
    remove_card(&s.zones[<int>ZONE_GUARDIAN], card)
    put(s, t, card, ZONE_G_FACE_UP if is_g_unit(t, card) else zone, 1 << ZONE_GUARDIAN)
    s.floor = 0
    if not any_card(s.zones[<int>ZONE_GUARDIAN]):
        s.battle.shield = 0


# VG-36. A unit that changes circle is out of the battle.
cdef void exchange(State* s, int card, int other) noexcept nogil:
    cdef int seat = owner_of(card), first = circle_of(s, card), second
    cdef Player* player = &s.players[seat]
    cdef int rear_guards = units_of(s, seat) & REAR_GUARDS
    if other == NO_CARD or other == card or owner_of(other) != seat:
        return
    second = circle_of(s, other)
    if rear_guards >> first & rear_guards >> second & 1:
        player.units[first], player.units[second] = player.units[second], player.units[first]
        if (player.rested >> first ^ player.rested >> second) & 1:
            player.rested ^= 1 << first | 1 << second
        leave_battle(s, seat, first)
        leave_battle(s, seat, second)


# VG-43.
cdef void take_effect_damage(State* s, const Tables* t, Chance* chance, int seat, int owed) noexcept nogil:
    if owed and can_check(s, seat):
        if owed > 1:
            schedule(s, STEP_EFFECT_DAMAGE, seat, owed - 1)
        check(s, t, chance, seat, CHECKING_FOR_EFFECT)


cdef void perform_unusual(
    State* s, const Tables* t, Frame* frame, const Instruction* instruction, int card
) noexcept nogil:
    cdef int verb = instruction.verb, seat, circle
    if verb == VERB_LATER:
        delay(s, t, frame, instruction)
    elif verb == VERB_FORBID_RIDE:
        s.players[frame.cause.seat].tallies[<int>TALLY_RIDE_BANS] = 1
    elif verb == VERB_DAMAGE:
        seat = seat_on(s, argument(s, t, frame, instruction, 1), frame)
        schedule(s, STEP_EFFECT_DAMAGE, seat, clamp(argument(s, t, frame, instruction, 0), 0, MAX_CHECKS))
        s.floor = 0
    elif verb == VERB_TO_G_ZONE:  # VG-11
        if is_g_unit(t, card) and holds(&s.units, card) and s.players[owner_of(card)].heart_count:
            end_stride(s, owner_of(card))
    elif verb == VERB_DISMISS:
        dismiss(s, t, card, argument(s, t, frame, instruction, 0))
    elif verb == VERB_OPPONENT_CALLS:
        if calling_circles(s, t, owner_of(card)):
            schedule(s, STEP_CALL, owner_of(card), 0, card)
        s.floor = 0
    elif verb == VERB_TO_GUARDIAN:
        call_guardian(s, t, card)
    elif verb == VERB_EXCHANGE and argument(s, t, frame, instruction, 0):
        exchange(s, card, frame.cause.source)
    elif verb == VERB_EXCHANGE:
        exchange(s, card, take_card(&frame.registers[0]))
    elif verb == VERB_MARK and holds(&s.units, card):
        circle = circle_of(s, card)
        mark(s, t, &s.players[owner_of(card)].units[circle], argument(s, t, frame, instruction, 0))
    elif verb == VERB_TAKE:
        if holds(&s.zones[<int>ZONE_LOOKED], card):
            shift_card(s, card, ZONE_LOOKED, ZONE_HAND)
        else:
            send(s, t, card, ZONE_HAND)
        s.floor = 0

# What each verb of the card language does. The order of the arguments is that of vocabulary.py.

cdef void perform(
    State* s, const Tables* t, Chance* chance, Frame* frame, const Instruction* instruction, int card
) noexcept nogil:
    if instruction.verb >= VERB_TAKE:
        perform_unusual(s, t, frame, instruction, card)
    elif card == NO_CARD:
        perform_for_player(s, t, chance, frame, instruction)
    elif instruction.verb >= VERB_MODIFY:
        perform_on_unit(s, t, frame, instruction, card)
    else:
        move_card(s, t, chance, frame, instruction, card)
    # A new card or a new sight may call for a guard that had been passed over.
    if instruction.verb in (VERB_DRAW, VERB_LOOK, VERB_REVEAL, VERB_TO_HAND, VERB_CALL, VERB_RIDE, VERB_UNLOCK):
        s.floor = 0


cdef inline void perform_for_player(
    State* s, const Tables* t, Chance* chance, Frame* frame, const Instruction* instruction
) noexcept nogil:
    cdef int verb = instruction.verb
    cdef int amount = max(argument(s, t, frame, instruction, 0), 0)
    cdef int seat = seat_on(s, argument(s, t, frame, instruction, 1), frame)
    if verb == VERB_DRAW:
        draw(s, t, chance, seat, amount)
    elif verb == VERB_SOUL_CHARGE:  # VG-27
        deal(s, t, chance, seat, ZONE_SOUL, amount)
    elif verb == VERB_TOP_TO_DAMAGE and not has_lost(s, seat):  # RF-7
        deal(s, t, chance, seat, ZONE_FACE_UP_DAMAGE, amount)
    elif verb == VERB_MILL:
        deal(s, t, chance, seat, ZONE_DROP, amount)
    elif verb == VERB_LOOK:
        deal(s, t, chance, seat, ZONE_LOOKED, amount)
    elif verb == VERB_REVEAL:
        deal(s, t, chance, seat, ZONE_REVEALED, amount)
    elif verb == VERB_SHUFFLE:
        shuffle(s, t, chance, seat)
    elif verb == VERB_FORBID_GUARD:
        s.battle.banned |= amount if s.battle.stage and seat == s.active else 0
    elif verb == VERB_EXTRA_TURN:
        s.players[seat].extra_turns += s.players[seat].extra_turns < MAX_EXTRA_TURNS
    elif verb == VERB_WIN:  # VG-35, RF-20
        defeat(s, chance, 1 << (seat ^ 1))


cdef inline void move_card(
    State* s, const Tables* t, Chance* chance, Frame* frame, const Instruction* instruction, int card
) noexcept nogil:
    cdef int verb = instruction.verb, seat = owner_of(card), zone
    if verb == VERB_COUNTER_BLAST:  # VG-27
        flip(s, card, ZONE_FACE_UP_DAMAGE, ZONE_FACE_DOWN_DAMAGE)
    elif verb == VERB_COUNTER_CHARGE:
        flip(s, card, ZONE_FACE_DOWN_DAMAGE, ZONE_FACE_UP_DAMAGE)
    elif verb == VERB_TURN_FACE_UP:
        flip(s, card, ZONE_G_DECK, ZONE_G_FACE_UP)
    elif verb == VERB_TURN_FACE_DOWN:  # RF-19
        flip(s, card, ZONE_G_FACE_UP, ZONE_G_DECK if t.masks[word_of(s, seat)].g_units & bit(card) else ZONE_REMOVED)
    elif verb == VERB_RETIRE:
        if t.unusual_keywords and is_spared(s, t, card, KEYWORD_CANNOT_BE_RETIRED):
            return
        if (units_of(s, seat) & REAR_GUARDS) >> circle_of(s, card) & 1:
            retire(
                s, t, seat, circle_of(s, card),
                RETIRED_BY_ITS_SIDE if seat == frame.cause.seat else RETIRED_BY_THE_OTHER_SIDE,
            )
    elif verb in (VERB_SOUL_BLAST, VERB_HEAL, VERB_DISCARD, VERB_DROP):
        send(s, t, card, ZONE_DROP)
    elif verb == VERB_BIND:  # VG-33
        send(s, t, card, ZONE_FACE_DOWN_BIND if argument(s, t, frame, instruction, 0) else ZONE_FACE_UP_BIND)
    elif verb == VERB_TO_HAND:
        send(s, t, card, ZONE_HAND)
    elif verb == VERB_TO_SOUL:
        send(s, t, card, ZONE_SOUL)
    elif verb == VERB_TO_DAMAGE and not has_lost(s, seat):
        send(s, t, card, ZONE_FACE_DOWN_DAMAGE if instruction.arguments[0] else ZONE_FACE_UP_DAMAGE)
    elif returns_to_deck(verb):
        send_to_deck(s, t, chance, card, verb)
    elif verb == VERB_CALL:
        if calling_circles(s, t, seat):
            schedule(s, STEP_CALL, seat, 0, card)
    elif verb == VERB_RIDE:
        zone = enlist(s, t, card)
        if zone >= 0:
            ride(s, t, card, zone)
    elif verb == VERB_TO_LEGION:
        join_legion(s, t, card)


cdef inline void flip(State* s, int card, int old, int new) noexcept nogil:
    if holds(&s.zones[old], card):
        shift_card(s, card, old, new)


cdef inline void perform_on_unit(
    State* s, const Tables* t, Frame* frame, const Instruction* instruction, int card
) noexcept nogil:
    cdef int verb = instruction.verb, seat = owner_of(card), circle = circle_of(s, card)
    cdef Player* player = &s.players[seat]
    cdef int shield
    if circle == CIRCLE_NOTHING:
        if verb == VERB_MODIFY and s.battle.stage and holds(&s.zones[<int>ZONE_GUARDIAN], card):
            shield = argument(s, t, frame, instruction, STAT_SHIELD)
            s.battle.shield = clamp(s.battle.shield + shield, -MAX_AMOUNT, MAX_AMOUNT)
    elif player.locked >> circle & 1:
        if verb == VERB_KEEP_LOCKED:
            player.stays_locked |= 1 << circle
        elif verb == VERB_UNLOCK:
            unlock(s, t, seat, 1 << circle)
    elif verb == VERB_MODIFY:
        modify(s, t, frame, instruction, &player.units[circle])
    elif verb == VERB_GIVE:
        give(s, t, frame, instruction, &player.units[circle])
    elif verb == VERB_STAND:
        stand_watched(s, t, seat, circle)
    elif verb == VERB_REST and not player.rested & rest_bit(circle):
        player.rested |= rest_bit(circle)
        card_event(s, t, WHEN_RESTS, card)
    elif verb == VERB_LOCK and REAR_GUARDS >> circle & 1:
        if not (t.unusual_keywords and is_spared(s, t, card, KEYWORD_CANNOT_BE_LOCKED)):
            lock(s, t, seat, circle)
    elif verb == VERB_DELETE:
        player.deleted |= VANGUARDS & 1 << circle


cdef inline void add_power(Changes* changes, int power) noexcept nogil:
    changes.power = clamp(changes.power + power, -MAX_AMOUNT, MAX_AMOUNT)


# A critical or a drive above the size of a deck makes no more checks.
cdef inline int8_t add_checks(int checks, int more) noexcept nogil:
    return clamp(checks + more, -MAX_CHECKS, MAX_CHECKS)


cdef void modify(
    State* s, const Tables* t, const Frame* frame, const Instruction* instruction, Unit* unit
) noexcept nogil:
    cdef int until = argument(s, t, frame, instruction, CHANGEABLE_STATS)
    cdef Changes* changes = &unit.changes[until]
    if until == UNTIL_BATTLE and not s.battle.stage:
        return
    add_power(changes, argument(s, t, frame, instruction, STAT_POWER))
    changes.critical = add_checks(changes.critical, argument(s, t, frame, instruction, STAT_CRITICAL))
    changes.drive = add_checks(changes.drive, argument(s, t, frame, instruction, STAT_DRIVE))
    changes.granted |= argument(s, t, frame, instruction, STAT_KEYWORDS)
    changes.lost |= argument(s, t, frame, instruction, STAT_LOST_KEYWORDS)

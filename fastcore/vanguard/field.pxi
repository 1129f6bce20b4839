# How cards come to the circles and leave them, and move between the other zones.

# Put a card that is in no zone into one that is a set. A past fighter's card sent to the hand leaves the
# match (RF-19). `origin` is the zone that it left, as a bit.
cdef inline void put(State* s, const Tables* t, int card, int zone, int origin) noexcept nogil:
    cdef int seat = owner_of(card)
    if zone == ZONE_HAND:
        if card >> 6 == word_of(s, seat):
            s.players[seat].shown |= bit(card)
        else:
            zone = ZONE_REMOVED
    add_card(&s.zones[zone], card)
    if zone == ZONE_FACE_UP_DAMAGE:
        card_event(s, t, WHEN_PUT_INTO_DAMAGE, card)
    elif t.unusual:
        note_move(s, t, card, zone, origin)


# VG-23: the unit on a circle is no longer the one in the battle.
cdef inline void leave_battle(State* s, int seat, int circle) noexcept nogil:
    if not s.battle.stage:
        return
    if seat != s.active:
        if s.battle.target == circle:
            s.battle.target = CIRCLE_NOTHING
    elif s.battle.attacker == circle:
        s.battle.attacker, s.battle.boosted = CIRCLE_NOTHING, False
    elif s.battle.attacker + CIRCLE_BACK_CENTER == circle:
        s.battle.boosted = False


# Take the card off an occupied circle, into no zone, and return it. It loses all effects (VG-36).
cdef inline int vacate(State* s, int seat, int circle) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef int card = card_in(s, seat, circle), others = ~(1 << circle)
    memset(&player.units[circle], 0, sizeof(Unit))
    player.occupied &= others
    player.rested &= others
    player.locked &= others
    player.stays_locked &= others
    player.deleted &= others
    remove_card(&s.units, card)
    lose_track(s, card)
    leave_battle(s, seat, circle)
    return card


# Stand a card that is in no zone on an empty circle.
cdef inline void occupy(State* s, int card, int circle) noexcept nogil:
    cdef Player* player = &s.players[owner_of(card)]
    player.units[circle].card = card
    player.occupied |= 1 << circle
    add_card(&s.units, card)


cdef inline void retire(State* s, const Tables* t, int seat, int circle, int cause) noexcept nogil:
    cdef int card
    if t.unusual:
        retire_watched(s, t, seat, circle, cause)
        return
    card = vacate(s, seat, circle)
    add_card(&s.zones[<int>ZONE_DROP], card)
    card_event(s, t, WHEN_RETIRED, card, cause)


# The zone that a card can be taken from, or ZONES for one in a deck, in a G zone or on a circle.
cdef inline int loose_zone(const State* s, int card) noexcept nogil:
    cdef int zone
    for zone in range(ZONES):
        if holds(&s.zones[zone], card):
            return ZONES if zone == ZONE_DECK or ZONE_REMOVED <= zone <= ZONE_G_FACE_UP else zone
    return ZONES


# Take a rear-guard or a loose card into no zone, and return the zone that it left, or -1 if it is neither.
cdef inline int lift(State* s, int card) noexcept nogil:
    cdef int circle, zone = loose_zone(s, card), seat = owner_of(card)
    if zone < ZONES:
        remove_card(&s.zones[zone], card)
        if zone == ZONE_HAND:
            s.players[seat].shown &= ~bit(card)
        else:
            lose_track(s, card)
        return zone
    circle = circle_of(s, card)
    if not (units_of(s, seat) & REAR_GUARDS) >> circle & 1:
        return -1
    vacate(s, seat, circle)
    return ZONES + circle


cdef void send(State* s, const Tables* t, int card, int zone) noexcept nogil:
    if t.unusual:
        send_watched(s, t, card, zone)
    elif lift(s, card) >= 0:
        put(s, t, card, zone, 0)


# RF-18, RF-19. `verb` says where in the deck. The opponent does not see a card that comes from a hidden zone.
cdef void send_to_deck(State* s, const Tables* t, Chance* chance, int card, int verb) noexcept nogil:
    cdef int seat = owner_of(card), zone = loose_zone(s, card)
    cdef Player* player = &s.players[seat]
    if zone == ZONE_HAND:
        doubt_hand(s, t, seat)
        # The opponent may still be sure of this copy, in place of another that it has given up.
        if player.shown & bit(card):
            player.shown |= bit(lowest_bit(own(s, seat, ZONE_HAND)[0] & t.effects.copies[card] & ~player.shown))
    if lift(s, card) < 0:
        return
    if card >> 6 != word_of(s, seat):
        add_card(&s.zones[<int>ZONE_REMOVED], card)
    elif verb == VERB_TO_DECK:
        shuffle_in(s, t, chance, seat, bit(card))
    else:
        add_card(&s.zones[<int>ZONE_DECK], card)
        if zone == ZONE_HAND or zone == ZONE_LOOKED:
            player.secret |= bit(card)
        if verb == VERB_TO_DECK_TOP:
            place_on_top(&player.pile, card)
        else:
            place_on_bottom(&player.pile, card)


# Take a card that is to become a unit, like `lift`. The stand-in for an unnamed card cannot be one.
cdef inline int enlist(State* s, const Tables* t, int card) noexcept nogil:
    return -1 if holds(&t.blanks, card) or holds(&s.units, card) else lift(s, card)


# VG-13. The circle is not locked.
cdef inline void call(State* s, const Tables* t, Chance* chance, int card, int circle) noexcept nogil:
    cdef int seat = owner_of(card), zone = enlist(s, t, card)
    if zone < 0:
        return
    if s.players[seat].occupied >> circle & 1:
        retire(s, t, seat, circle, RETIRED_BY_CALL)
    occupy(s, card, circle)
    tally(s, t, seat, TALLY_CALLS)
    if chance.attended and not (s.machine.frame_count or s.machine.waiting_count or s.delayed_count):
        sort_copies(s, t, seat, card)
    card_event(s, t, WHEN_PLACED, card_in(s, seat, circle), 1 << zone)


# Number the rear-guards of one kind by circle, so that the same calls in another order give the same bytes.
cdef void sort_copies(State* s, const Tables* t, int seat, int card) noexcept nogil:
    cdef uint64_t copies = 0, used = 0
    cdef int limit, circle, circles = 0
    for limit in range(LIMIT_COPY - 1, LIMIT_COPY - 1 + COPY_LIMITS):
        used |= s.machine.spent[limit].words[card >> 6]
    for circle in range(CIRCLE_FRONT_LEFT, CIRCLE_MATE):
        if units_of(s, seat) >> circle & 1 and t.effects.kind[card_in(s, seat, circle)] == t.effects.kind[card]:
            circles |= 1 << circle
            copies |= bit(card_in(s, seat, circle))
    while circles and not copies & used:
        s.players[seat].units[lowest_bit(circles)].card = (card & -WORD) + lowest_bit(copies)
        circles &= circles - 1
        copies &= copies - 1


# VG-9. `card` is in no zone, and has left `zone`.
cdef inline void ride(State* s, const Tables* t, int card, int zone) noexcept nogil:
    cdef int seat = owner_of(card), count = 0, index
    cdef Player* player = &s.players[seat]
    cdef int[2] ridden
    if player.heart_count:
        end_stride(s, seat)
    while player.occupied & VANGUARDS:
        ridden[count] = vacate(s, seat, lowest_bit(player.occupied & VANGUARDS))
        add_card(&s.zones[<int>ZONE_SOUL], ridden[count])
        count += 1
    player.legion_used = False
    occupy(s, card, CIRCLE_VANGUARD)
    for index in range(count):
        card_event(s, t, WHEN_RIDDEN, ridden[index])
        if t.unusual:
            note_move(s, t, ridden[index], ZONE_SOUL, FROM_ELSEWHERE)
    card_event(s, t, WHEN_PLACED, card, 1 << zone)


# VG-10, VG-11, VG-31. The old vanguard sees the stride before it becomes a heart.
cdef void stride(State* s, const Tables* t, int card) noexcept nogil:
    cdef int seat = owner_of(card)
    cdef Player* player = &s.players[seat]
    cdef int rested = player.rested
    if player.heart_count or not player.occupied & 1 or not holds(&s.zones[<int>ZONE_G_DECK], card):
        return
    player_event(s, t, WHEN_STRIDES, seat)
    while player.occupied & VANGUARDS:
        player.hearts[player.heart_count] = vacate(s, seat, lowest_bit(player.occupied & VANGUARDS))
        player.heart_count += 1
    remove_card(&s.zones[<int>ZONE_G_DECK], card)
    occupy(s, card, CIRCLE_VANGUARD)
    player.rested = rested
    card_event(s, t, WHEN_PLACED, card, 1 << ZONE_G_DECK)
    if player.heart_count > 1:
        schedule(s, STEP_HEART, seat)


# VG-11, VG-14.
cdef void end_stride(State* s, int seat) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef int rested = player.rested
    add_card(&s.zones[<int>ZONE_G_FACE_UP], vacate(s, seat, CIRCLE_VANGUARD))
    occupy(s, player.hearts[0], CIRCLE_VANGUARD)
    if player.heart_count > 1:
        occupy(s, player.hearts[1], CIRCLE_MATE)
    player.rested = rested
    player.heart_count = player.named_heart = player.hearts[0] = player.hearts[1] = 0


# VG-31.
cdef void join_legion(State* s, const Tables* t, int card) noexcept nogil:
    cdef int seat = owner_of(card), zone
    if s.players[seat].occupied & VANGUARDS != 1 or s.players[seat].heart_count:
        return
    zone = enlist(s, t, card)
    if zone >= 0:
        occupy(s, card, CIRCLE_MATE)
        card_event(s, t, WHEN_PLACED, card, 1 << zone)
        unit_event(s, t, WHEN_LEGIONS, seat, CIRCLE_VANGUARD)


# VG-32.
cdef void lock(State* s, const Tables* t, int seat, int circle) noexcept nogil:
    cdef int card = vacate(s, seat, circle)
    occupy(s, card, circle)
    remove_card(&s.units, card)
    s.players[seat].locked |= 1 << circle
    card_event(s, t, WHEN_LOCKED, card)


cdef void unlock(State* s, const Tables* t, int seat, int circles) noexcept nogil:
    cdef int opened = circles & s.players[seat].locked
    circles &= s.players[seat].locked
    s.players[seat].locked ^= circles
    s.players[seat].stays_locked &= ~circles
    while circles:
        add_card(&s.units, card_in(s, seat, lowest_bit(circles)))
        circles &= circles - 1
    while opened:
        card_event(s, t, WHEN_UNLOCKED, card_in(s, seat, lowest_bit(opened)))
        opened &= opened - 1


# End the effects that last for a battle, or all of them.
cdef inline void end_effects(State* s, const Tables* t, int until) noexcept nogil:
    cdef int seat, circle
    for seat in range(SEATS):
        for circle in range(CIRCLES):
            memset(&s.players[seat].units[circle].changes[<int>UNTIL_BATTLE], 0, sizeof(Changes))
            if until == UNTIL_TURN:
                memset(&s.players[seat].units[circle].changes[<int>UNTIL_TURN], 0, sizeof(Changes))
    if s.gained_events:
        end_remnants(s, t, until)

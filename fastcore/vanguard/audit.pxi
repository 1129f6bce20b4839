# What must hold at every decision.

# Add a card to those found so far. False if it was there already, or is not the seat's.
cdef inline bint find_once(CardSet* found, int card, int seat) noexcept nogil:
    cdef bint is_new = not holds(found, card)
    add_card(found, card)
    return is_new and owner_of(card) == seat


cdef bint audit_circles(const State* s, const Tables* t, int seat, CardSet* found, CardSet* units) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    cdef int circle, heart, card, circles = player.occupied
    while circles:
        circle = lowest_bit(circles)
        circles &= circles - 1
        card = card_in(s, seat, circle)
        if not find_once(found, card, seat) or is_g_unit(t, card) != (player.heart_count != 0 and circle == 0):
            return False
        if not player.locked >> circle & 1:
            add_card(units, card)
    for heart in range(player.heart_count):
        if not find_once(found, player.hearts[heart], seat):
            return False
    return not (
        player.rested & ~units_of(s, seat)
        or player.locked & ~(player.occupied & REAR_GUARDS)
        or player.stays_locked & ~player.locked
        or player.deleted & ~(player.occupied & VANGUARDS)
    )


# RF-18: only the present fighter has cards in hand, and a later one has none in play.
cdef bint audit_owners(const State* s, const Tables* t, int seat) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    cdef int word, present = word_of(s, seat)
    for word in range(seat * TEAM_WORDS, (seat + 1) * TEAM_WORDS):
        if word != present and s.zones[<int>ZONE_HAND].words[word] | s.zones[<int>ZONE_LOOKED].words[word]:
            return False
        if present < word < side_word(seat) and s.zones[<int>ZONE_DECK].words[word] != t.owned.words[word]:
            return False
    return (
        not player.shown & ~own(s, seat, ZONE_HAND)[0]
        and not player.pile.placed & ~own(s, seat, ZONE_DECK)[0]
        and not player.secret & ~player.pile.placed
        and count_bits(player.pile.placed) <= player.pile.tops + player.pile.bottoms <= deck_size(s, seat)
        and player.fighter < FIGHTERS
    )


cdef void count_lasting(const State* s, const Tables* t, uint32_t* fired) noexcept nogil:
    cdef CardSet cards = united(s.units, s.zones[<int>ZONE_GUARDIAN])
    cdef int card, stats
    while any_card(cards):
        card = take_card(&cards)
        stats = t.printed[card].lasting_stats
        while stats:
            sum_lasting(s, t, card, lowest_bit(stats), fired)
            stats &= stats - 1


cdef bint audit(const State* s, const Tables* t, uint32_t* fired) noexcept nogil:
    cdef CardSet found = no_cards(), twice = no_cards(), units = no_cards()
    cdef int zone, seat
    if s.checking:
        count_lasting(s, t, fired)  # at each trigger is often enough to see them all
        add_card(&found, s.checked)
    for seat in range(SEATS):
        if not (audit_circles(s, t, seat, &found, &units) and audit_owners(s, t, seat)):
            return False
    for zone in range(ZONES):
        twice = united(twice, common(found, s.zones[zone]))
        found = united(found, s.zones[zone])
    return s.turn <= LAST_TURN and not any_card(twice) and same_cards(found, t.owned) and same_cards(units, s.units)


cdef inline bint same_cards(CardSet cards, CardSet others) noexcept nogil:
    return not any_card(without(united(cards, others), common(cards, others)))

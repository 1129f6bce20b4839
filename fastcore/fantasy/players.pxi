# Seats, stashes, hands, gems and life.

cdef inline int owner_of(int card) noexcept nogil:
    return card >> 6


cdef inline int unit_of(int card) noexcept nogil:
    return card & (WORD - 1)


cdef inline uint64_t cards_of_stash(int stash) noexcept nogil:
    return <uint64_t>C_CARDS << stash * FIRST_I


cdef inline bint is_living(const State* s, int seat) noexcept nogil:
    return s.living >> seat & 1


cdef inline int next_living(const State* s, int seat) noexcept nogil:
    return (seat + 1 + lowest_bit((s.living | s.living << SEATS) >> (seat + 1))) & (SEATS - 1)


cdef inline void move_cards(Player* player, uint64_t cards, int source, int destination) noexcept nogil:
    player.zones[source] ^= cards
    player.zones[destination] |= cards


# Move the stash's first copy of the card at bit `dealt` to a zone, and return that copy's bit.
cdef inline int leave_stash(State* s, const Tables* t, int seat, int dealt, int zone) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef int copy = lowest_bit(player.zones[ZONE_STASH] & t.effects.copies[seat * WORD + dealt])
    move_cards(player, bit(copy), ZONE_STASH, zone)
    return copy


# Draw a card if the stash has one. True if the hand is then too full (WF-12).
cdef inline bint draw(State* s, const Tables* t, Chance* chance, int seat, int stash) noexcept nogil:
    cdef uint64_t pool = s.players[seat].shuffled & cards_of_stash(stash)
    cdef int dealt
    if pool:
        dealt = random_card(chance, pool, names_of(s, t, chance, seat), 2 * seat + stash, 1 << seat)
        s.players[seat].shuffled ^= bit(dealt)
        leave_stash(s, t, seat, dealt, ZONE_HAND)
    return count_bits(s.players[seat].zones[ZONE_HAND]) >= FULL_HAND


# Move a copy of `kind` out of the hand, and return it. One that the others know of goes first.
cdef inline int leave_hand(State* s, const Tables* t, int kind, int zone) noexcept nogil:
    cdef Player* player = &s.players[owner_of(kind)]
    cdef uint64_t copies = player.zones[ZONE_HAND] & t.effects.copies[kind]
    cdef int copy = lowest_bit(copies & player.shown if copies & player.shown else copies)
    player.shown &= ~bit(copy)
    move_cards(player, bit(copy), ZONE_HAND, zone)
    return owner_of(kind) * WORD + copy


# WF-7.
cdef inline int play_from_hand(State* s, const Tables* t, int kind, int zone) noexcept nogil:
    s.players[owner_of(kind)].gems -= t.printed[kind].cost
    return leave_hand(s, t, kind, zone)


cdef inline uint64_t affordable_hand(const State* s, const Tables* t, int seat) noexcept nogil:
    return s.players[seat].zones[ZONE_HAND] & t.masks[seat].affordable[s.players[seat].gems]


cdef inline void gain_gems(Player* player, int gems) noexcept nogil:
    player.gems = min(player.gems + gems, <int>MAX_POINTS)


cdef inline void lose_life(State* s, const Tables* t, int seat, int amount) noexcept nogil:
    if amount < s.players[seat].life:
        s.players[seat].life -= amount
    else:
        go_out(s, t, seat)


# WF-40. What becomes of the turn is settled once the effect or the combat is over.
cdef void go_out(State* s, const Tables* t, int seat) noexcept nogil:
    memset(&s.players[seat], 0, sizeof(Player))
    s.players[seat].zones[ZONE_BANISHED] = t.masks[seat].owned
    s.living &= ~(1 << seat)
    if seat == s.active:
        memset(&s.spell, 0, sizeof(Spell))
        memset(&s.combat, 0, sizeof(Combat))
    elif seat == s.defender and s.stage >= STAGE_CAST:
        bury_spell(s)
        end_combat(s, t)
    if count_bits(s.living) == 1:
        s.winners = s.living


cdef inline void bury_spell(State* s) noexcept nogil:
    if s.spell.card:
        move_cards(&s.players[s.active], bit(s.spell.card), ZONE_IN_USE, ZONE_DEADSTASH)
        memset(&s.spell, 0, sizeof(Spell))

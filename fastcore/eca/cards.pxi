# Decks, Gauge, and the cards on the map.

cdef inline int owner_of(int card) noexcept nogil:
    return card >> 6


cdef inline const uint16_t* names_of(const Tables* t, int seat) noexcept nogil:
    return &t.effects.name[seat * WORD]


cdef inline int hand_size(const Player* player) noexcept nogil:
    return count_bits(player.hand) + player.unseen_hand


# The deck must not be empty.
cdef inline uint64_t take_top(State* s, const Tables* t, Chance* chance, int seat, uint32_t seen_by) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef uint64_t card = bit(random_card(chance, player.unseen, names_of(t, seat), seat, seen_by))
    player.unseen ^= card
    player.deck_size -= 1
    return card


# ECA-16.
cdef inline void draw(State* s, const Tables* t, Chance* chance, int seat) noexcept nogil:
    cdef Player* player = &s.players[seat]
    if not player.deck_size or hand_size(player) >= MAX_HAND:
        return
    if chance.one_turn and chance.lazy and s.stage > STAGE_PLAN:  # it cannot be played this round
        player.deck_size -= 1
        player.unseen_hand += 1
    else:
        player.hand |= take_top(s, t, chance, seat, 1 << seat)


# ECA-21: to its owner's bin. It may be NOTHING.
cdef inline void to_bin(State* s, int card) noexcept nogil:
    s.players[owner_of(card)].bin |= bit(card) & ~bit(NOTHING)


# Put a card in a slot, and bin the one that was there.
cdef inline void replace(State* s, uint8_t* slot, int card) noexcept nogil:
    to_bin(s, slot[0])
    slot[0] = card


# ECA-7: nobody may pay themselves below 1.
cdef inline bint can_afford(const Player* player, int cost) noexcept nogil:
    return player.gauge > cost


cdef inline void lose_gauge(Player* player, int amount) noexcept nogil:
    player.gauge = max(player.gauge - amount, 0)


# ECA-40.
cdef inline void check_gauges(State* s) noexcept nogil:
    if not s.players[0].gauge or not s.players[1].gauge:
        s.winners = leaders(s.players[0].gauge, s.players[1].gauge)


cdef inline int leaders(int first, int second) noexcept nogil:
    return (first >= second) | (second >= first) << 1


# ECA-33, ECA-34: a Block stops attacks once no unit is on it.
cdef inline uint32_t active_walls(const State* s) noexcept nogil:
    return s.marks[MARK_WALL] & ~s.occupied


cdef inline uint32_t free_for_cards(const State* s) noexcept nogil:
    return MAP & ~(s.occupied | s.players[0].laid | s.players[1].laid)


cdef inline void lay_face_down(State* s, const Tables* t, int card, int cell) noexcept nogil:
    cdef Player* owner = &s.players[owner_of(card)]
    s.cards[cell] = card
    s.face_down |= only(cell)
    owner.laid |= only(cell)
    owner.hidden_footing |= (t.printed[card].marks >> MARK_FOOTING & 1) << cell


cdef void turn_up(State* s, const Tables* t, Chance* chance, int cell) noexcept nogil:
    cdef int mark, card = s.cards[cell]
    show(s, t, chance, card)
    s.face_down &= ~only(cell)
    s.known_footing &= ~only(cell)
    s.known_no_footing &= ~only(cell)
    s.paid[cell] = 0
    s.players[owner_of(card)].hidden_footing &= ~only(cell)
    for mark in range(MARK_SUPPORT + 1):
        s.marks[mark] |= (t.printed[card].marks >> mark & 1) << cell


# Take a face-up card off the map, and return it.
cdef int lift(State* s, int cell) noexcept nogil:
    cdef int mark, card = s.cards[cell]
    s.cards[cell] = NOTHING
    s.players[owner_of(card)].laid &= ~only(cell)
    s.used_portals &= ~only(cell)
    for mark in range(MARK_SUPPORT + 1):
        s.marks[mark] &= ~only(cell)
    return card

# Whose a card is, and the deck and the hand. Both hold only the present fighter's cards (RF-18).

cdef inline int owner_of(int card) noexcept nogil:
    return <uint32_t>card // (TEAM_WORDS * WORD)


# The word of the present fighter's main deck. It also numbers that deck for the dealer.
cdef inline int word_of(const State* s, int seat) noexcept nogil:
    return seat * TEAM_WORDS + (s.players[seat].fighter if FIGHTERS > 1 else 0)


cdef inline int side_word(int seat) noexcept nogil:
    return seat * TEAM_WORDS + FIGHTERS


# The present fighter's main-deck cards in a zone.
cdef inline uint64_t* own(const State* s, int seat, int zone) noexcept nogil:
    return <uint64_t*>&s.zones[zone].words[word_of(s, seat)]


cdef inline uint64_t g_deck(const State* s, const Tables* t, int seat) noexcept nogil:
    return s.zones[<int>ZONE_G_DECK].words[side_word(seat)] & t.masks[word_of(s, seat)].g_units


cdef inline bint is_g_unit(const Tables* t, int card) noexcept nogil:
    return card >> 6 == side_word(owner_of(card)) and not holds(&t.blanks, card)


cdef inline int damage_of(const State* s, int seat) noexcept nogil:
    cdef int word, count = 0
    for word in range(seat * TEAM_WORDS, (seat + 1) * TEAM_WORDS):
        count += count_bits(
            s.zones[<int>ZONE_FACE_UP_DAMAGE].words[word] | s.zones[<int>ZONE_FACE_DOWN_DAMAGE].words[word]
        )
    return count


# VG-12.
cdef inline int generation_of(const State* s, int seat) noexcept nogil:
    return count_bits(s.zones[<int>ZONE_G_FACE_UP].words[side_word(seat)]) + (s.players[seat].heart_count != 0)


cdef inline bint has_generation(const State* s, int seat) noexcept nogil:
    return s.zones[<int>ZONE_G_FACE_UP].words[side_word(seat)] | s.players[seat].heart_count != 0


cdef inline int hand_size(const State* s, int seat) noexcept nogil:
    return count_bits(own(s, seat, ZONE_HAND)[0]) + s.players[seat].unseen_hand


cdef inline int deck_size(const State* s, int seat) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    cdef int elsewhere = player.unnamed + player.unseen_hand + player.unseen_looked + player.unseen_vanguard
    return count_bits(own(s, seat, ZONE_DECK)[0]) - elsewhere


cdef inline void shift_card(State* s, int card, int old, int new) noexcept nogil:
    remove_card(&s.zones[old], card)
    add_card(&s.zones[new], card)


# The cards that the next unseen card could be.
cdef inline uint64_t unordered(const State* s, int seat) noexcept nogil:
    return own(s, seat, ZONE_DECK)[0] & ~s.players[seat].pile.placed


# Take one of `among` out of those cards. `how` is 0, FROM_BOTTOM or LOOSE.
cdef inline int take_unseen(
    State* s, const Tables* t, Chance* chance, int seat, uint32_t seen_by, int how=0, uint64_t among=~(<uint64_t>0)
) noexcept nogil:
    cdef int word = word_of(s, seat)
    cdef int deck = how if how == LOOSE else word | how
    cdef const uint16_t* names = names_of(s, t, chance, seat)
    cdef int card = random_card(chance, unordered(s, seat) & among, names, deck, seen_by)
    if chance.coarse and seen_by == EVERYONE:
        card = last_alike(unordered(s, seat) & among, names, card)
    own(s, seat, ZONE_DECK)[0] ^= bit(card)
    return word * WORD + card


# Take the top card of a deck, which must have one, into no zone.
cdef inline int take_top(State* s, const Tables* t, Chance* chance, int seat, uint32_t seen_by) noexcept nogil:
    cdef const Pile* pile = &s.players[seat].pile
    if pile.tops or (pile.bottoms and pile.bottoms == deck_size(s, seat)):
        return take_known_top(s, t, chance, seat, seen_by)
    return take_unseen(s, t, chance, seat, seen_by)


cdef int take_known_top(State* s, const Tables* t, Chance* chance, int seat, uint32_t seen_by) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef uint64_t placed = player.pile.placed
    cdef int card = take_placed(&player.pile)
    if card == UNKNOWN_PLACED:
        player.pile.placed = placed
        return take_unseen(s, t, chance, seat, seen_by)
    card += word_of(s, seat) * WORD
    if player.secret & bit(card):
        player.secret ^= bit(card)
        consult(chance, GUESSED << seat)
        witness(chance, seen_by, t.effects.name[card])
    remove_card(&s.zones[<int>ZONE_DECK], card)
    return card


cdef inline void draw(State* s, const Tables* t, Chance* chance, int seat, int count) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef uint64_t card, known = player.pile.placed & ~player.secret
    cdef int _drawn
    for _drawn in range(min(count, deck_size(s, seat))):
        card = bit(take_top(s, t, chance, seat, 1 << seat))
        own(s, seat, ZONE_HAND)[0] |= card
        player.shown |= card & known


# Move the top cards of a deck, as many as there are, to a zone other than the hand.
cdef void deal(State* s, const Tables* t, Chance* chance, int seat, int zone, int count) noexcept nogil:
    cdef uint32_t seen_by = 1 << seat if zone == ZONE_LOOKED else EVERYONE
    cdef int _dealt
    for _dealt in range(min(count, deck_size(s, seat))):
        put(s, t, take_top(s, t, chance, seat, seen_by), zone, 1 << ZONE_DECK)


# Deal the open cards that a position left unnamed, now that it matters which they are.
cdef void name_unnamed(State* s, const Tables* t, Chance* chance, int seat) noexcept nogil:
    cdef int zone = ZONE_SOUL, side = side_word(seat), card, blank, register
    while s.players[seat].unnamed:
        s.players[seat].unnamed -= 1
        card = take_unseen(s, t, chance, seat, EVERYONE, FROM_BOTTOM)
        while zone <= ZONE_REMOVED and not s.zones[zone].words[side] & t.blanks.words[side]:
            zone += 1
        if zone > ZONE_REMOVED:
            add_card(&s.zones[<int>ZONE_DROP], card)
            continue
        blank = side * WORD + lowest_bit(s.zones[zone].words[side] & t.blanks.words[side])
        shift_card(s, blank, zone, ZONE_DECK)
        add_card(&s.zones[zone], card)
        for register in range(REGISTERS):
            if holds(&top_frame(s).registers[register], blank):
                remove_card(&top_frame(s).registers[register], blank)
                add_card(&top_frame(s).registers[register], card)


# Shuffle a deck, and `cards`, which are in no zone, into it.
cdef void shuffle_in(State* s, const Tables* t, Chance* chance, int seat, uint64_t cards) noexcept nogil:
    cdef Player* player = &s.players[seat]
    # What left the deck earlier cannot be one of these cards, so it has to be dealt now.
    if player.unnamed and cards | player.pile.placed:
        name_unnamed(s, t, chance, seat)
    if player.pile.tops or player.pile.bottoms:
        memset(&player.pile, 0, sizeof(Pile))
        player.secret = 0
    own(s, seat, ZONE_DECK)[0] |= cards
    reshuffle(chance, word_of(s, seat))


# Shuffle a deck, with the cards that were looked at or revealed and left lying.
cdef void shuffle(State* s, const Tables* t, Chance* chance, int seat) noexcept nogil:
    cdef uint64_t cards = own(s, seat, ZONE_LOOKED)[0] | own(s, seat, ZONE_REVEALED)[0]
    own(s, seat, ZONE_LOOKED)[0] = 0
    own(s, seat, ZONE_REVEALED)[0] = 0
    shuffle_in(s, t, chance, seat, cards)


# The copy of a kind that is used: from a hand, one that the opponent knows of, if there is one.
cdef inline int copy_among(const State* s, const Tables* t, int kind, uint64_t cards) noexcept nogil:
    cdef uint64_t copies = cards & t.effects.copies[kind]
    cdef uint64_t shown = copies & s.players[owner_of(kind)].shown
    return (kind & -WORD) + lowest_bit(shown if shown else copies)


cdef inline int copy_in(const State* s, const Tables* t, int kind, int zone) noexcept nogil:
    return (kind & -WORD) + lowest_bit(s.zones[zone].words[kind >> 6] & t.effects.copies[kind])


# Take a copy of a kind out of the hand, in the open, into no zone.
cdef inline int take_from_hand(State* s, const Tables* t, int kind) noexcept nogil:
    cdef int card = copy_among(s, t, kind, s.zones[<int>ZONE_HAND].words[kind >> 6])
    remove_card(&s.zones[<int>ZONE_HAND], card)
    s.players[owner_of(kind)].shown &= ~bit(card)
    return card


# A hand card is about to leave unseen, so the opponent is sure of one copy less of each kind.
cdef void doubt_hand(State* s, const Tables* t, int seat) noexcept nogil:
    cdef uint64_t known = s.players[seat].shown
    while known:
        s.players[seat].shown ^= bit(lowest_bit(known))
        known &= ~t.effects.copies[word_of(s, seat) * WORD + lowest_bit(known)]


cdef void show_hand(State* s, const Tables* t, Chance* chance, int seat, uint64_t cards) noexcept nogil:
    cards &= own(s, seat, ZONE_HAND)[0]
    s.players[seat].shown |= cards
    while cards and chance.attended:
        witness(chance, EVERYONE, t.effects.name[word_of(s, seat) * WORD + lowest_bit(cards)])
        cards &= cards - 1

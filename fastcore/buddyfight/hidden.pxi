# What each seat knows (BF hidden information).

# Bits of `Chance.guessed`, each shifted by the seat.
cdef enum:
    GUESSED_HAND = 1
    GUESSED_COUNTER = 4  # and one of the guesses could be a Counter


cdef inline uint32_t as_others_see(const State* s, uint32_t move) noexcept nogil:
    if action_of(move) == ACTION_CHARGE:
        return make_move(ACTION_CHARGE, 0, 1)
    if action_of(move) == ACTION_PASS and detail_of(move) < PASS_CHARGE:
        return 0
    return move


# Return the unseen cards of a zone to the deck's pool, and count them.
cdef inline int undeal(Player* player, int zone, uint64_t seen) noexcept nogil:
    cdef uint64_t cards = player.zones[zone] & ~seen
    player.zones[zone] ^= cards
    player.zones[ZONE_DECK] |= cards
    return count_bits(cards)


cdef void conceal(State* s, const Tables* t, int viewer) noexcept nogil:
    cdef Player* player
    cdef int seat
    for seat in range(SEATS):
        player = &s.players[seat]
        player.blind += undeal(player, ZONE_SEALED, 0)
        if seat != viewer:
            player.blind += undeal(player, ZONE_GAUGE, player.shown)
            player.unseen_hand += undeal(player, ZONE_HAND, player.shown)
    conceal_choices(s, viewer)


cdef void sample(State* s, const Tables* t, int viewer, Chance* chance) noexcept nogil:
    cdef Player* player
    cdef uint64_t hand
    cdef int seat
    chance.guessed = 0
    for seat in range(SEATS):
        player = &s.players[seat]
        if player.unseen_hand:
            chance.guessed |= GUESSED_HAND << seat
            if unordered(player) & hidden_counters(&t.masks[seat]):
                chance.guessed |= GUESSED_COUNTER << seat
            # Their conditions can read the hand at any time, without our noticing.
            if t.masks[seat].hand_readers:
                chance.uncertain = True
            hand = random_hand(chance, unordered(player), names_of(s, t, chance, seat), player.unseen_hand)
            player.zones[ZONE_DECK] ^= hand
            player.zones[ZONE_HAND] |= hand
            player.unseen_hand = 0
    restore_choices(s, t, chance, viewer)

# What each seat knows (BF hidden information).

# Bits of `Chance.guessed`, each shifted by the seat.
cdef enum:
    GUESSED_HAND = 1
    GUESSED_COUNTER = 4  # and one of the guesses could be a Counter
    GUESSED_PILE = 16


cdef inline uint32_t as_others_see(const State* s, uint32_t move) noexcept nogil:
    if action_of(move) == ACTION_CHARGE:
        return make_move(ACTION_CHARGE, 0, 1)
    if action_of(move) == ACTION_PASS and detail_of(move) < PASS_CHARGE:
        return 0
    if action_of(move) == ACTION_PICK and is_secret_pick(s, move):
        return SECRET
    # These must look the same as having had nothing to choose.
    if action_of(move) == ACTION_STOP_PICKING and has_hidden_choices(s, next_task(s).seat):
        return 0
    if action_of(move) == ACTION_DECLINE and next_task(s).detail == DISCREET:
        return 0
    return move


cdef inline bint is_secret_pick(const State* s, uint32_t move) noexcept nogil:
    cdef int place = detail_of(move) & (PICK_ZONE_MASK | PICK_OPPOSING)
    if not keeps_hidden(detail_of(move) >> PICK_VERB_SHIFT):
        return False
    return place == ZONE_HAND or (place == ZONE_REVEALED and looked_at(&s.players[owner_of(kind_of(move))]))


cdef inline bint has_hidden_choices(const State* s, int seat) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    return s.machine.choices.words[seat] & (player.zones[ZONE_HAND] | player.zones[ZONE_DECK] | player.secret) != 0


# Return the unseen cards of a zone to the deck's pool, and count them.
cdef inline int undeal(Player* player, int zone, uint64_t seen) noexcept nogil:
    cdef uint64_t cards = player.zones[zone] & ~seen
    player.zones[zone] ^= cards
    player.zones[ZONE_DECK] |= cards
    return count_bits(cards)


cdef void conceal_secrets(Player* player) noexcept nogil:
    cdef Pile* pile = &player.pile
    cdef int index
    player.unseen_looked += undeal(player, ZONE_REVEALED, ~player.secret)
    for index in range(PILE_ORDER if player.secret else 0):
        if (index < pile.tops or index >= PILE_ORDER - pile.bottoms) and player.secret & bit(pile.order[index]):
            pile.order[index] = UNKNOWN_PLACED
    pile.placed &= ~player.secret
    player.secret = 0


# No ability may point to a card of `seat` that is out of sight.
cdef void conceal_mentions(State* s, int seat) noexcept nogil:
    cdef uint64_t in_sight = ~unordered(&s.players[seat])
    cdef int index, register
    for index in range(s.machine.frame_count):
        for register in range(REGISTERS):
            s.machine.frames[index].registers[register].words[seat] &= in_sight
    for index in range(LIMIT_COPY - 1, LIMIT_COPY - 1 + COPY_LIMITS):
        s.machine.spent[index].words[seat] &= in_sight


cdef void conceal(State* s, const Tables* t, int viewer) noexcept nogil:
    cdef Player* player
    cdef int seat
    for seat in range(SEATS):
        player = &s.players[seat]
        player.blind += undeal(player, ZONE_SEALED, 0)
        if seat != viewer:
            player.blind += undeal(player, ZONE_GAUGE, player.shown)
            player.unseen_hand += undeal(player, ZONE_HAND, player.shown)
            conceal_secrets(player)
            conceal_mentions(s, seat)
    conceal_choices(s, viewer)


cdef void guess_secrets(State* s, const Tables* t, Chance* chance, int seat) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef Pile* pile = &player.pile
    cdef const uint16_t* names = names_of(s, t, chance, seat)
    cdef uint64_t looked
    cdef int index
    if player.unseen_looked:
        chance.uncertain = True
        looked = random_hand(chance, unordered(player), names, player.unseen_looked)
        player.zones[ZONE_DECK] ^= looked
        player.zones[ZONE_REVEALED] |= looked
        player.secret |= looked
        player.unseen_looked = 0
    for index in range(PILE_ORDER if pile.tops + pile.bottoms > count_bits(pile.placed) else 0):
        if pile.order[index] == UNKNOWN_PLACED:
            chance.guessed |= GUESSED_PILE << seat
            pile.order[index] = random_card(chance, unordered(player), names, LOOSE, 0)
            pile.placed |= bit(pile.order[index])
            player.secret |= bit(pile.order[index])


# Find again the hidden cards that `seat` was putting in order.
cdef void restore_ordering(State* s, const Tables* t, int seat) noexcept nogil:
    cdef Frame* frame = top_frame(s)
    cdef const Instruction* instruction = &t.effects.code[frame.at]
    cdef CardSet cards
    if is_picking(s) and instruction.op == OP_EACH and keeps_hidden(instruction.verb):
        cards = selected(s, t, frame, instruction.selector)
        frame.registers[0].words[seat] |= cards.words[seat] & private_cards(&s.players[seat])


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
        guess_secrets(s, t, chance, seat)
    restore_ordering(s, t, viewer ^ 1)
    restore_choices(s, t, chance, viewer)

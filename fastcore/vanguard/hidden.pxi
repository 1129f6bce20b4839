# What each seat knows. A deck list tells which G units are face down, so those are never guessed.

cdef inline uint32_t as_others_see(const State* s, uint32_t move) noexcept nogil:
    cdef int action = action_of(move), detail = detail_of(move)
    if action == ACTION_PASS:
        return 0
    if action == ACTION_FIRST_VANGUARD or action == ACTION_MULLIGAN:
        return make_move(action, 0, 1)
    if action == ACTION_PICK and keeps_hidden(detail >> PICK_VERB_SHIFT):
        if detail & (PICK_ZONE_MASK | PICK_OPPOSING) in (ZONE_HAND, ZONE_LOOKED):
            return make_move(action, KIND_MASK, detail)
    return move


# Return the unseen cards of a zone to the deck's pool, and count them.
cdef inline int undeal(State* s, int seat, int zone, uint64_t seen) noexcept nogil:
    cdef uint64_t cards = own(s, seat, zone)[0] & ~seen
    own(s, seat, zone)[0] ^= cards
    own(s, seat, ZONE_DECK)[0] |= cards
    return count_bits(cards)


cdef inline bint is_place(const Pile* pile, int index) noexcept nogil:
    return index < pile.tops or index >= PILE_ORDER - pile.bottoms


cdef void conceal(State* s, const Tables* t, int viewer) noexcept nogil:
    cdef int index, seat = (viewer ^ 1) & 1
    cdef Player* player = &s.players[seat]
    cdef uint64_t hidden = own(s, seat, ZONE_HAND)[0] & ~player.shown | own(s, seat, ZONE_LOOKED)[0] | player.secret
    player.unseen_hand += undeal(s, seat, ZONE_HAND, player.shown)
    player.unseen_looked += undeal(s, seat, ZONE_LOOKED, 0)
    if s.phase == PHASE_SETUP and player.occupied & 1:
        add_card(&s.zones[<int>ZONE_DECK], vacate(s, seat, CIRCLE_VANGUARD))
        player.unseen_vanguard = 1
    for index in range(PILE_ORDER if player.secret else 0):
        if is_place(&player.pile, index) and player.secret & bit(player.pile.order[index]):
            player.pile.order[index] = UNKNOWN_PLACED
    player.pile.placed &= ~player.secret
    player.secret = 0
    for index in range(REGISTERS):
        top_frame(s).registers[index].words[word_of(s, seat)] &= ~hidden
    for index in range(LIMIT_COPY - 1, LIMIT_COPY - 1 + COPY_LIMITS):
        s.machine.spent[index].words[word_of(s, seat)] &= ~own(s, seat, ZONE_DECK)[0]
    conceal_choices(s, viewer)


cdef inline void deal_guesses(
    State* s, const Tables* t, Chance* chance, int seat, int zone, uint8_t* count
) noexcept nogil:
    cdef uint64_t cards
    if count[0]:
        cards = random_hand(chance, unordered(s, seat), names_of(s, t, chance, seat), count[0])
        own(s, seat, ZONE_DECK)[0] ^= cards
        own(s, seat, zone)[0] |= cards
        count[0] = 0


# Cards at the bottom of a deck seldom matter, so a lazy sample leaves them to be dealt if they are reached.
cdef void guess_pile(State* s, const Tables* t, Chance* chance, int seat) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef int index, card
    for index in range(player.pile.tops if chance.lazy else <int>PILE_ORDER):
        if player.pile.order[index] == UNKNOWN_PLACED:
            card = take_unseen(s, t, chance, seat, 0, LOOSE)
            add_card(&s.zones[<int>ZONE_DECK], card)
            player.pile.order[index] = card & 63
            player.pile.placed |= bit(card)
            player.secret |= bit(card)
            chance.guessed |= GUESSED << seat


cdef void sample(State* s, const Tables* t, int viewer, Chance* chance) noexcept nogil:
    cdef int seat = (viewer ^ 1) & 1
    cdef Player* player = &s.players[seat]
    cdef Frame* frame = top_frame(s)
    chance.guessed = GUESSED << seat if player.unseen_hand | player.unseen_looked | player.unseen_vanguard else 0
    if player.unseen_vanguard:
        player.unseen_vanguard = 0
        occupy(s, take_unseen(s, t, chance, seat, 0, LOOSE, t.masks[word_of(s, seat)].starters), CIRCLE_VANGUARD)
    deal_guesses(s, t, chance, seat, ZONE_HAND, &player.unseen_hand)
    deal_guesses(s, t, chance, seat, ZONE_LOOKED, &player.unseen_looked)
    guess_pile(s, t, chance, seat)
    # The hidden cards that the other seat was putting in order.
    if is_picking(s) and t.effects.code[frame.at].op == OP_EACH and not any_card(frame.registers[0]):
        frame.registers[0] = selected(s, t, frame, t.effects.code[frame.at].selector)
    restore_choices(s, t, chance, viewer)

# What each seat knows.

# A bit of `Chance.guessed`, shifted by the seat: its face-down or committed cards are guesses. A guessed
# hand needs no bit, as it matters only through a secret choice.
cdef enum:
    GUESSED_CARDS = 1


cdef inline uint32_t as_others_see(const State* s, uint32_t move) noexcept nogil:
    if ACTION_LAY <= action_of(move) <= ACTION_CHOOSE:
        return SECRET
    if action_of(move) == ACTION_SET:
        return make_move(ACTION_SET, NOTHING, detail_of(move))
    return move


# A hidden card is turned face up.
cdef inline void show(State* s, const Tables* t, Chance* chance, int card) noexcept nogil:
    s.players[owner_of(card)].shown &= ~bit(card)
    if chance.attended:
        consult(chance, GUESSED_CARDS << owner_of(card))
        witness(chance, EVERYONE, t.effects.name[card])


# In a simultaneous choice, let `seat` go next if it has yet to choose.
cdef inline void ask_next(State* s, int seat) noexcept nogil:
    cdef Task* task = &s.machine.agenda[s.machine.depth - 1]
    if still_choosing(s, task.step) >> seat & 1:
        task.seat = seat


cdef inline bint choosing_in_secret(const State* s) noexcept nogil:
    return not s.winners and s.machine.depth and is_simultaneous(next_task(s).step)


cdef void take_back_choice(State* s, int seat) noexcept nogil:
    cdef Player* player = &s.players[seat]
    s.acted &= ~(1 << seat)
    player.choice = player.com = 0
    if s.stage == STAGE_SETUP:
        player.laid = 0
    elif s.stage == STAGE_PLAN:
        player.hand |= (bit(player.committed[0]) | bit(player.committed[1])) & ~bit(NOTHING)
        player.committed[0] = player.committed[1] = NOTHING


# Put the card in a slot back among the unseen, unless the viewer knows it.
cdef inline void cover(Player* player, uint8_t* slot) noexcept nogil:
    if not (player.shown | bit(UNSEEN_CARD)) & bit(slot[0]):
        player.unseen |= bit(slot[0])
        slot[0] = slot[0] & WORD | UNSEEN_CARD


cdef void conceal(State* s, const Tables* t, int viewer) noexcept nogil:
    cdef int slot, cell, rival = ~viewer & 1
    cdef Player* player = &s.players[rival]
    if choosing_in_secret(s):
        take_back_choice(s, rival)
        ask_next(s, rival ^ 1)
    player.unseen_hand += count_bits(player.hand & ~player.shown)
    player.unseen |= player.hand & ~player.shown
    player.hand &= player.shown
    for slot in range(COMMITTED):
        if t.printed[player.committed[slot]].stage == STAGE_SET:
            cover(player, &player.committed[slot])
    for cell in range(CELLS):
        if s.face_down & player.laid & only(cell):
            cover(player, &s.cards[cell])
            if is_unseen(s.cards[cell]):
                player.hidden_footing &= ~only(cell)


cdef inline bint is_unseen(int card) noexcept nogil:
    return card & (WORD - 1) == UNSEEN_CARD


# The cards that a face-down card could be, from where it lies, its price and the moves that it allowed.
cdef inline uint64_t candidates_for(const State* s, const Masks* masks, int seat, int cell) noexcept nogil:
    if zone_of(seat) & only(cell):
        return masks.horizontal
    if s.known_footing & only(cell):
        return masks.priced[s.paid[cell]] & masks.footing
    return masks.priced[s.paid[cell]] & ~(masks.footing if s.known_no_footing & only(cell) else 0)


cdef inline int guess_card(State* s, const Tables* t, Chance* chance, int seat, uint64_t candidates) noexcept nogil:
    cdef const uint16_t* names = guessed_names(s, t, chance, seat)
    cdef int card = random_card(chance, s.players[seat].unseen & candidates, names, LOOSE, 0)
    s.players[seat].unseen ^= bit(card)
    chance.guessed |= GUESSED_CARDS << seat
    return seat * WORD + card


# Any two cells have candidates that are nested or apart. So dealing the narrowest first never runs out,
# and makes every arrangement that fits equally likely.
cdef void guess_map(State* s, const Tables* t, Chance* chance, int seat) noexcept nogil:
    cdef uint32_t cells, left = s.face_down & s.players[seat].laid
    cdef uint32_t[4] narrowest_first = [s.known_footing | s.known_no_footing, 0, zone_of(seat ^ 1), MAP]
    cdef int cell, group
    for cell in range(CELLS):
        narrowest_first[1] |= (s.paid[cell] != 0) << cell
    for group in range(4):
        cells = left & narrowest_first[group]
        left ^= cells
        while cells:
            cell = lowest_bit(cells)
            if is_unseen(s.cards[cell]):
                lay_face_down(s, t, guess_card(s, t, chance, seat, candidates_for(s, &t.masks[seat], seat, cell)), cell)
            cells &= cells - 1


cdef void sample(State* s, const Tables* t, int viewer, Chance* chance) noexcept nogil:
    cdef int slot, rival = ~viewer & 1
    cdef Player* player = &s.players[rival]
    cdef uint64_t hand
    chance.guessed = 0
    guess_map(s, t, chance, rival)
    for slot in range(COMMITTED):
        if is_unseen(player.committed[slot]):
            player.committed[slot] = guess_card(s, t, chance, rival, t.masks[rival].horizontal)
    if not (chance.one_turn and chance.lazy and s.stage > STAGE_PLAN):  # as in `draw`
        hand = random_hand(chance, player.unseen, guessed_names(s, t, chance, rival), player.unseen_hand)
        player.unseen, player.hand, player.unseen_hand = player.unseen ^ hand, player.hand | hand, 0
    if chance.asked_first and choosing_in_secret(s):
        ask_next(s, lowest_bit(chance.asked_first))

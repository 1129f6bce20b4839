# Cards that only their owner sees as an effect handles them (BF-50).

# Whether a verb takes a card to where the opponent does not see it.
cdef inline bint keeps_hidden(int verb) noexcept nogil:
    return verb == VERB_TO_HAND or verb == VERB_TO_GAUGE or verb == VERB_TO_DECK or keeps_order(verb)


cdef inline bint keeps_order(int verb) noexcept nogil:
    return verb == VERB_TO_DECK_TOP or verb == VERB_TO_DECK_BOTTOM


cdef inline uint64_t looked_at(const Player* player) noexcept nogil:
    return player.zones[ZONE_REVEALED] & player.secret


# The cards that a player knows of and the opponent does not, but for those in the gauge.
cdef inline uint64_t private_cards(const Player* player) noexcept nogil:
    return player.zones[ZONE_HAND] & ~player.shown | player.secret


# One of `cards` leaves a hand unseen, so the opponent is sure of one copy less of each kind among them.
cdef inline void doubt(Player* player, const Tables* t, int seat, uint64_t cards) noexcept nogil:
    cdef uint64_t known = player.shown & cards
    while known:
        player.shown ^= known & -known
        known &= ~t.effects.copies[seat * WORD + lowest_bit(known)]


# Show the opponent those of `cards` that are secret.
cdef void expose(State* s, const Tables* t, Chance* chance, int seat, uint64_t cards) noexcept nogil:
    cards &= s.players[seat].secret
    s.players[seat].secret ^= cards
    while cards and chance.attended:
        witness(chance, EVERYONE, names_of(s, t, chance, seat)[lowest_bit(cards)])
        cards &= cards - 1


cdef inline bint asks_which(const Instruction* instruction) noexcept nogil:
    return instruction.op == OP_PICK or instruction.flags & FLAG_IN_CHOSEN_ORDER


# What the opponent learns or loses track of, as an effect finds `cards` of `seat` and some are being looked at.
cdef void handle_looked(
    State* s, const Tables* t, Chance* chance, const Instruction* instruction, int picker, int seat, uint64_t cards
) noexcept nogil:
    cdef Player* player = &s.players[seat]
    if asks_which(instruction) and picker != seat:
        expose(s, t, chance, seat, cards)
    elif not keeps_hidden(instruction.verb):
        expose(s, t, chance, seat, cards if instruction.op != OP_PICK else 0)
    elif asks_which(instruction) or (keeps_order(instruction.verb) and cards & player.secret):
        player.secret |= player.zones[ZONE_REVEALED]  # or the place of a known one would tell of the others


# The same for a hand.
cdef inline void handle_hand(Player* player, const Instruction* instruction, bint own, uint64_t cards) noexcept nogil:
    cards &= player.zones[ZONE_HAND]
    if instruction.op == OP_PICK:
        player.shown |= 0 if own else player.zones[ZONE_HAND]
    elif not keeps_hidden(instruction.verb) or (asks_which(instruction) and not own):
        player.shown |= cards
    elif keeps_order(instruction.verb):
        player.shown &= ~cards


# A pick is made in the open, unless its owner picks a hidden card to stay hidden. A search is in the open.
cdef void note_pick(State* s, const Tables* t, int card) noexcept nogil:
    cdef int seat = owner_of(card)
    cdef Player* player = &s.players[seat]
    cdef const Frame* frame = top_frame(s)
    cdef const Instruction* pick = &t.effects.code[frame.at]
    if unordered(player) & bit(card):
        if count_bits(unordered(player)) > dealt_unseen(player):
            player.zones[ZONE_DECK] ^= bit(card)
            player.zones[ZONE_REVEALED] |= bit(card)
    elif not keeps_hidden(pick.verb) or picker_of(frame, pick) != seat:
        player.shown |= player.zones[ZONE_HAND] & bit(card)
        player.secret &= ~bit(card)
    elif player.zones[ZONE_HAND] & bit(card):
        doubt(player, t, seat, player.zones[ZONE_HAND] & (s.machine.choices.words[seat] | bit(card)))


cdef inline int picker_of(const Frame* frame, const Instruction* instruction) noexcept nogil:
    return frame.cause.seat ^ (instruction.flags & FLAG_BY_OPPONENT != 0)


cdef inline uint32_t seers_of_pick(const State* s, const Tables* t, int card) noexcept nogil:
    return 1 << owner_of(card) if private_cards(&s.players[owner_of(card)]) & bit(card) else <int>EVERYONE

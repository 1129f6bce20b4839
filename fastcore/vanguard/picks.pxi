# The cards that an ability looks through and picks.

cdef enum:
    OPEN_ZONES = (2 << ZONE_REMOVED) - (1 << ZONE_SOUL)  # where a position may leave a card unnamed


cdef inline bint returns_to_deck(int verb) noexcept nogil:
    return VERB_TO_DECK <= verb <= VERB_TO_DECK_BOTTOM


# Whether a card that it takes from a hidden zone stays unseen.
cdef inline bint keeps_hidden(int verb) noexcept nogil:
    return returns_to_deck(verb) or verb == VERB_TAKE


cdef CardSet look_at(
    State* s, const Tables* t, Chance* chance, const Frame* frame, const Instruction* instruction
) noexcept nogil:
    cdef const Selector* selector = &t.effects.selectors[instruction.selector]
    cdef int seat
    if s.filled and not (instruction.verb == VERB_CALL and argument(s, t, frame, instruction, 0) & SPOT_APART):
        s.filled = 0
    if frame.cause.number == CARD_GONE and selector.origin == ORIGIN_SELF:  # VG-39
        return no_cards()
    if not selector.origin and selector.zones & ((1 << ZONES) - 1):
        for seat in range(SEATS):
            if is_on_side(frame, seat, selector.sides):
                open_zones(s, t, chance, seat, frame, instruction)
    if VERB_CALL <= instruction.verb <= VERB_TO_LEGION:  # a past fighter's unnamed card cannot become a unit
        return without(selected(s, t, frame, instruction.selector), t.blanks)
    if t.unusual_keywords and instruction.op == OP_PICK:
        return without_resisting(s, t, frame.cause.seat, selected(s, t, frame, instruction.selector))
    return selected(s, t, frame, instruction.selector)


# What it reveals, and what it must settle, to look through the zones of `seat`.
cdef void open_zones(
    State* s, const Tables* t, Chance* chance, int seat, const Frame* frame, const Instruction* instruction
) noexcept nogil:
    cdef uint32_t zones = t.effects.selectors[instruction.selector].zones
    cdef bint by_owner = seat == frame.cause.seat ^ (instruction.flags & FLAG_BY_OPPONENT != 0)
    cdef bint blind = VERB_COUNTER_BLAST <= instruction.verb <= VERB_BIND
    if s.players[seat].unnamed and (zones & (1 << ZONE_DECK) or (zones & OPEN_ZONES and not blind)):
        name_unnamed(s, t, chance, seat)
    if zones & (1 << ZONE_HAND | 1 << ZONE_DECK | 1 << ZONE_LOOKED):
        consult(chance, GUESSED << seat)
    if zones & (1 << ZONE_DECK):
        shuffle_in(s, t, chance, seat, 0)
    if zones & (1 << ZONE_LOOKED) and not by_owner:
        own(s, seat, ZONE_REVEALED)[0] |= own(s, seat, ZONE_LOOKED)[0]
        own(s, seat, ZONE_LOOKED)[0] = 0
    if zones & (1 << ZONE_HAND) and instruction.op == OP_PICK and not by_owner:
        show_hand(s, t, chance, seat, ~(<uint64_t>0))
    elif zones & (1 << ZONE_HAND) and instruction.op != OP_PICK and not returns_to_deck(instruction.verb):
        show_hand(s, t, chance, seat, selected(s, t, frame, instruction.selector).words[word_of(s, seat)])


cdef inline int picked_card(const State* s, const Tables* t, uint32_t move) noexcept nogil:
    cdef int kind = kind_of(move), zone = detail_of(move) & PICK_ZONE_MASK
    cdef uint64_t cards
    if zone >= ZONES:
        return card_in(s, owner_of(kind), zone - ZONES)
    cards = s.machine.choices.words[kind >> 6] & s.zones[zone].words[kind >> 6]
    if zone == ZONE_HAND:
        return copy_among(s, t, kind, cards)
    # An ability spares its own card while another copy will do.
    cards &= t.effects.copies[kind]
    if cards & (cards - 1) and t.effects.kind[top_frame(s).cause.source] == kind:
        cards &= ~bit(top_frame(s).cause.source)
    return (kind & -WORD) + lowest_bit(cards)


# A pick is made in the open, unless a hidden card is picked to go into the deck or to be taken unseen.
cdef inline void note_pick(State* s, const Tables* t, int card) noexcept nogil:
    cdef int seat = owner_of(card)
    cdef Player* player = &s.players[seat]
    if card >> 6 != word_of(s, seat):
        return
    if unordered(s, seat) & bit(card):
        if deck_size(s, seat) > player.pile.tops + player.pile.bottoms:
            shift_card(s, card, ZONE_DECK, ZONE_REVEALED)
    elif not keeps_hidden(t.effects.code[top_frame(s).at].verb):
        player.shown |= own(s, seat, ZONE_HAND)[0] & bit(card)
        if own(s, seat, ZONE_LOOKED)[0] & bit(card):
            shift_card(s, card, ZONE_LOOKED, ZONE_REVEALED)


cdef inline uint32_t seers_of_pick(const State* s, const Tables* t, int card) noexcept nogil:
    cdef bint is_hidden = holds(&s.zones[<int>ZONE_HAND], card) or holds(&s.zones[<int>ZONE_LOOKED], card)
    return 1 << owner_of(card) if is_hidden and keeps_hidden(t.effects.code[top_frame(s).at].verb) else <int>EVERYONE


# How many more cards the pick under way must take. Cards that are only being ordered are owed one at a time.
cdef int picks_owed(const State* s, const Tables* t) noexcept nogil:
    cdef const Frame* frame = top_frame(s)
    cdef const Instruction* instruction = &t.effects.code[frame.at]
    if instruction.op != OP_PICK or instruction.flags & FLAG_UP_TO:
        return 1
    return argument(s, t, frame, instruction, 0) - count_cards(frame.registers[instruction.into])


# Give up the choices that are listed before a PICK move, so that a set is picked in one order.
cdef void pass_over(State* s, uint32_t move) noexcept nogil:
    cdef int kind = kind_of(move), zone = detail_of(move) & PICK_ZONE_MASK, seat = owner_of(kind)
    cdef uint64_t* choices = &s.machine.choices.words[kind >> 6]
    cdef int earlier
    for earlier in range(kind >> 6):
        s.machine.choices.words[earlier] = 0
    for earlier in range(zone):
        if earlier < ZONES:
            choices[0] &= ~s.zones[earlier].words[kind >> 6]
        elif s.players[seat].occupied >> earlier - ZONES & 1 and card_in(s, seat, earlier - ZONES) >> 6 == kind >> 6:
            choices[0] &= ~bit(card_in(s, seat, earlier - ZONES))
    if zone < ZONES:
        choices[0] &= ~(s.zones[zone].words[kind >> 6] & (bit(kind) - 1))

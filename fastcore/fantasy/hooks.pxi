# What the effect machine and the move generator ask of World of Fantasy.

cdef inline int living_seats(const State* s) noexcept nogil:
    return s.living


cdef inline int controller_of(const State* s, const Tables* t, int card) noexcept nogil:
    return owner_of(card)


# No card can name another player's facts or have them pick, as there may be three others.
cdef inline int seat_on(const State* s, int side, const Frame* frame) noexcept nogil:
    return frame.cause.seat


# WF-38: the opponents that an ability reaches. A spell's is the defender. A force that is aimed has
# its opponent's bit as the cause's number.
cdef inline int opponents_of(const State* s, const Tables* t, const Frame* frame) noexcept nogil:
    cdef int opponents = s.living & ~(1 << frame.cause.seat)
    if t.masks[frame.cause.seat].spells & bit(frame.cause.source):
        return opponents & 1 << s.defender
    return opponents & frame.cause.number if frame.cause.number else opponents


cdef inline CardSet awake_cards(const State* s, const Tables* t) noexcept nogil:
    cdef CardSet cards
    cdef int seat
    for seat in range(SEATS):
        cards.words[seat] = s.players[seat].zones[ZONE_ITEMS]
    return cards


cdef inline CardSet cards_in(
    const State* s, const Tables* t, uint32_t zones, int sides, const Frame* frame
) noexcept nogil:
    cdef int seats = (sides & SIDE_ME) << frame.cause.seat | (opponents_of(s, t, frame) if sides & SIDE_OPPONENT else 0)
    cdef CardSet cards = no_cards()
    cdef int seat
    while zones:
        for seat in range(SEATS):
            cards.words[seat] |= s.players[seat].zones[lowest_bit(zones)] & -<uint64_t>(seats >> seat & 1)
        zones &= zones - 1
    return cards


# Items are the only continuous abilities, and theirs have no conditions, so `whole` changes nothing.
cdef int stat_of(const State* s, const Tables* t, int card, int stat, bint whole) noexcept nogil:
    cdef int seat = owner_of(card)
    cdef Fighter it
    if stat == STAT_RAISABLE:
        return t.masks[seat].creatures & bit(card) != 0 and has_room_for(s, t, card)
    if stat == STAT_TAPPED:
        return s.players[seat].tapped & bit(card) != 0
    it = fighter(s, t, seat, unit_of(card))
    return it.attack if stat == STAT_ATTACK else it.defence if stat == STAT_DEFENCE else it.keywords


cdef inline int fact(const State* s, const Tables* t, int which, int seat, const Frame* frame) noexcept nogil:
    if which == FACT_LIFE:
        return s.players[seat].life
    return s.players[seat].gems if which == FACT_GEMS else seat == s.active


# A card's cost is its number, and no verb is a cost.
cdef inline bint can_pay(const State* s, const Tables* t, int verb, int seat, int amount) noexcept nogil:
    return False


cdef inline CardSet look_at(
    State* s, const Tables* t, Chance* chance, const Frame* frame, const Instruction* instruction
) noexcept nogil:
    return selected(s, t, frame, instruction.selector)


# Copies of an item, or in a deadstash, are one move. It takes the one that no spell waits for.
cdef inline int picked_card(const State* s, const Tables* t, uint32_t move) noexcept nogil:
    cdef int kind = kind_of(move), seat = owner_of(kind_of(move)), zone = detail_of(move) & PICK_ZONE_MASK
    cdef uint64_t copies = s.machine.choices.words[seat] & s.players[seat].zones[zone] & t.effects.copies[kind]
    if zone == ZONE_UNITS:
        return seat * WORD + labelled_unit(s, t, kind)
    if copies & (copies - 1) and s.spell.target == seat * WORD + lowest_bit(copies) + 1:
        copies &= copies - 1
    return seat * WORD + lowest_bit(copies)


# Every target is in the open already.
cdef inline void note_pick(State* s, const Tables* t, int card) noexcept nogil:
    pass


# WF-37: the card is spent, and in a window it is the next player's go.
cdef inline void finish_ability(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef int card = top_frame(s).cause.source
    cdef Player* player = &s.players[owner_of(card)]
    move_cards(player, player.zones[ZONE_IN_USE] & bit(card), ZONE_IN_USE, ZONE_DEADSTASH)
    close_frame(s)
    if s.stage >= STAGE_SPELL_WINDOW:
        s.seat = next_living(s, s.seat)


cdef public int fantasy_can_use(const State* s, const Tables* t, int seat, int card) noexcept nogil:
    return is_usable(s, t, own_cause(t.effects.first_ability[card], card, seat))


cdef public int fantasy_keywords(const State* s, const Tables* t, int seat, int unit) noexcept nogil:
    return fighter(s, t, seat, unit).keywords

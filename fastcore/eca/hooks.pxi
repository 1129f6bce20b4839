# What the effect machine and the move generator ask of E.C.A.
#
# A frame's `source` is the card with the ability, and its `subject` the unit that the rules call the
# source (ECA-37). A face-down card reaches the machine only as the blank that stands for its cell.

cdef inline int living_seats(const State* s) noexcept nogil:
    return (1 << SEATS) - 1


cdef inline int controller_of(const State* s, const Tables* t, int card) noexcept nogil:
    return owner_of(card)


cdef inline int seat_on(const State* s, int side, const Frame* frame) noexcept nogil:
    return frame.cause.seat ^ (side == SIDE_OPPONENT)


# No card waits for an event: the round itself starts each ability.
cdef inline CardSet awake_cards(const State* s, const Tables* t) noexcept nogil:
    return no_cards()


cdef inline int stand_in(int seat, int cell) noexcept nogil:
    return seat * WORD + FIRST_STAND_IN + cell


# What is attached to a unit is on that unit's side, whoever owns it.
cdef inline void add_side(CardSet* cards, const State* s, int seat, uint32_t zones) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    cdef uint32_t face_up = player.laid & ~s.face_down if zones >> PLACE_CARD & 1 else 0
    cdef const Unit* unit
    cdef int slot
    for slot in range(UNITS):
        unit = &player.units[slot]
        add_card(cards, unit.card * (zones >> (PLACE_ALLY if slot else PLACE_HERO) & (unit.health != 0)))
        add_card(cards, unit.item * (zones >> PLACE_ITEM & 1))
        add_card(cards, unit.poison * (zones >> PLACE_POISON & 1))
    add_card(cards, player.power_up * (zones >> PLACE_POWER_UP & 1))
    add_card(cards, player.weapon * (zones >> PLACE_WEAPON & 1))
    if zones >> PLACE_FACE_DOWN & 1:
        cards.words[seat] |= <uint64_t>(player.laid & s.face_down) << FIRST_STAND_IN
    while face_up:
        add_card(cards, s.cards[lowest_bit(face_up)])
        face_up &= face_up - 1


cdef CardSet cards_in(const State* s, const Tables* t, uint32_t zones, int sides, const Frame* frame) noexcept nogil:
    cdef CardSet cards = no_cards()
    cdef int seat
    for seat in range(SEATS):
        if sides & (SIDE_ME if seat == frame.cause.seat else SIDE_OPPONENT):
            add_side(&cards, s, seat, zones)
    remove_card(&cards, NOTHING)
    return cards


cdef int stat_of(const State* s, const Tables* t, int card, int stat, bint whole) noexcept nogil:
    cdef const Unit* unit = unit_of(s, card)
    if stat == STAT_KEYWORDS:
        return t.printed[card].keywords
    return unit.health if unit else 0


cdef int fact(const State* s, const Tables* t, int which, int seat, const Frame* frame) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    if which == FACT_GAUGE:
        return player.gauge
    elif which == FACT_GRADE:
        return grade_of(player)
    elif which == FACT_HERO_HEALTH:
        return player.units[0].health
    elif which == FACT_HAND_SIZE:
        return hand_size(player)
    elif which == FACT_DECK_SIZE:
        return player.deck_size
    elif which == FACT_PRIORITY:
        return seat == s.priority
    return frame.cause.number


cdef inline bint can_pay(const State* s, const Tables* t, int verb, int seat, int amount) noexcept nogil:
    return can_afford(&s.players[seat], amount)


cdef inline CardSet look_at(
    State* s, const Tables* t, Chance* chance, const Frame* frame, const Instruction* instruction
) noexcept nogil:
    return selected(s, t, frame, instruction.selector)


cdef inline int cell_in(uint32_t move) noexcept nogil:
    return detail_of(move) & CELL_MASK


cdef inline int place_in(uint32_t move) noexcept nogil:
    return detail_of(move) >> PLACE_SHIFT & PLACE_MASK


cdef inline int purpose_of(uint32_t move) noexcept nogil:
    return detail_of(move) >> PURPOSE_SHIFT


# The card in a place, seen from a unit.
cdef inline int card_at(const State* s, const Unit* unit, int place) noexcept nogil:
    cdef uint8_t[PLACE_CARD + 1] cards
    cards[0], cards[PLACE_HERO], cards[PLACE_ALLY] = NOTHING, unit.card, unit.card
    cards[PLACE_POWER_UP], cards[PLACE_WEAPON] = s.players[seat_of(unit)].power_up, s.players[seat_of(unit)].weapon
    cards[PLACE_ITEM], cards[PLACE_POISON], cards[PLACE_CARD] = unit.item, unit.poison, s.cards[unit.cell]
    return cards[place]


# Whose unit, standing or downed, is on an occupied cell.
cdef inline int seat_at(const State* s, int cell) noexcept nogil:
    return (s.players[1].standing | only(s.players[1].units[0].cell)) >> cell & 1


cdef int picked_card(const State* s, const Tables* t, uint32_t move) noexcept nogil:
    cdef int cell = cell_in(move)
    if place_in(move) != PLACE_CARD:
        return card_at(s, unit_on(s, seat_at(s, cell), cell), place_in(move))
    return stand_in(owner_of(s.cards[cell]), cell) if s.face_down & only(cell) else s.cards[cell]


cdef inline void note_pick(State* s, const Tables* t, int card) noexcept nogil:
    pass


cdef inline void finish_ability(State* s, const Tables* t, Chance* chance) noexcept nogil:
    s.dashed_from = 0
    close_frame(s)


# A card's ability 0 is playing it, and its ability 1 the one that it has in play.
cdef inline Cause cause_of(const Tables* t, int card, int number, int unit_card) noexcept nogil:
    return Cause(
        ability=t.effects.first_ability[card] + number, number=0, source=card, subject=unit_card,
        seat=owner_of(unit_card)
    )


cdef inline void start_ability(State* s, const Tables* t, Cause cause) noexcept nogil:
    open_frame(s, t, cause)
    schedule(s, STEP_RESOLVE, cause.seat, CLOSES_FRAME)


cdef public int eca_can_use(const State* s, const Tables* t, int card, int unit_card) noexcept nogil:
    return is_usable(s, t, cause_of(t, card, 1, unit_card))


cdef public int eca_entries(const State* s, const Tables* t, int unit_card, int how) noexcept nogil:
    cdef const Unit* unit = unit_of(s, unit_card)
    return entries_of(s, t, unit, how) if unit else 0

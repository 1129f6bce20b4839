# What the effect machine and the move generator ask of Buddyfight.

cdef inline int living_seats(const State* s) noexcept nogil:
    return (1 << SEATS) - 1


cdef inline int controller_of(const State* s, const Tables* t, int card) noexcept nogil:
    return owner_of(card)


cdef inline int seat_on(const State* s, int side, const Frame* frame) noexcept nogil:
    return frame.cause.seat ^ (side == SIDE_OPPONENT)


cdef inline CardSet awake_cards(const State* s, const Tables* t) noexcept nogil:
    cdef CardSet cards
    cards.words[0], cards.words[1] = s.players[0].field, s.players[1].field
    return cards


cdef inline uint64_t cards_in_slots(const State* s, int seat, int slots) noexcept nogil:
    cdef uint64_t cards = 0
    cdef int slot
    for slot in range(SLOTS):
        if slots >> slot & 1:
            cards |= s.players[seat].zones[slot]
    return cards


cdef uint64_t cards_by_role(const State* s, int seat, uint32_t zones, int source) noexcept nogil:
    cdef uint64_t cards = 0
    if zones >> ZONE_OWN_SOUL & 1 and owner_of(source) == seat and slot_of(s, source) < SLOTS:
        cards |= s.players[seat].zones[ZONE_SOUL_LEFT + slot_of(s, source)]
    if zones >> ZONE_ATTACKING & 1 and seat == s.active:
        cards |= cards_in_slots(s, seat, s.battle.attackers)
    if zones >> ZONE_ATTACKED & 1 and seat != s.active and s.battle.stage and s.battle.target < AREAS:
        cards |= s.players[seat].zones[s.battle.target]
    return cards


cdef CardSet cards_in(const State* s, const Tables* t, uint32_t zones, int sides, const Frame* frame) noexcept nogil:
    cdef CardSet cards = no_cards()
    cdef uint32_t rest
    cdef int seat
    for seat in range(SEATS):
        if not sides & (SIDE_ME if seat == frame.cause.seat else SIDE_OPPONENT):
            continue
        rest = zones & ((1 << ZONES) - 1)
        while rest:
            cards.words[seat] |= s.players[seat].zones[lowest_bit(rest)]
            rest &= rest - 1
        if zones >> ZONES:
            cards.words[seat] |= cards_by_role(s, seat, zones, frame.cause.source)
    # A card that is about to be played cannot also pay for itself.
    if zones >> ZONE_HAND & 1 and t.effects.abilities[frame.cause.ability].when == WHEN_PLAY:
        seat = owner_of(frame.cause.subject)
        cards.words[seat] &= ~(s.players[seat].zones[ZONE_HAND] & bit(frame.cause.subject))
    return cards


cdef int stat_of(const State* s, const Tables* t, int card, int stat, bint whole) noexcept nogil:
    cdef int seat = owner_of(card), slot = slot_of(s, card)
    if stat < CHANGEABLE_STATS:
        return stat_in(s, t, seat, slot, stat, whole) if slot < SLOTS else t.printed[card][stat]
    if stat == STAT_STANDING:
        return s.players[seat].field & ~s.players[seat].rested & bit(card) != 0
    if stat == STAT_SOULS:
        return count_bits(s.players[seat].zones[ZONE_SOUL_LEFT + slot]) if slot < SLOTS else 0
    if stat == STAT_ALLOWED:
        return t.masks[seat].monsters & bit(card) != 0
    return buddyfight_openings(s, t, card, PAYING) != 0


cdef int fact(const State* s, const Tables* t, int which, int seat, const Frame* frame) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    if which == FACT_LIFE:
        return player.life
    elif which == FACT_GAUGE:
        return gauge_size(player)
    elif which == FACT_HAND_SIZE:
        return count_bits(player.zones[ZONE_HAND]) + player.unseen_hand
    elif which == FACT_DECK_SIZE:
        return deck_size(player)
    elif which == FACT_TURN:
        return seat == s.active
    elif which == FACT_CENTER_EMPTY:
        return not player.zones[ZONE_CENTER]
    elif which == FACT_DAMAGED:
        return s.battle.damaged >> seat & 1
    elif which == FACT_MONSTER_DESTROYED:
        return s.battle.bereaved >> seat & 1
    elif which == FACT_IN_ATTACK:
        return s.battle.stage == STAGE_DECLARED
    elif which == FACT_LINK_ATTACK:
        return s.battle.link
    return s.battle.stage and s.battle.target == TARGET_FIGHTER


cdef inline bint can_pay(const State* s, const Tables* t, int verb, int seat, int amount) noexcept nogil:
    if verb == VERB_PAY_GAUGE:
        return gauge_size(&s.players[seat]) >= amount
    if verb == VERB_PAY_LIFE:
        return s.players[seat].life >= amount  # BF-20: down to 0
    return deck_size(&s.players[seat]) >= amount


cdef CardSet look_at(
    State* s, const Tables* t, Chance* chance, const Frame* frame, const Instruction* instruction
) noexcept nogil:
    cdef const Selector* selector = &t.effects.selectors[instruction.selector]
    cdef CardSet cards = selected(s, t, frame, instruction.selector)
    cdef int seat, picker = frame.cause.seat ^ (instruction.flags & FLAG_BY_OPPONENT != 0)
    cdef Player* player
    if selector.zones >> ZONE_DECK & 1:
        cards.words[picker] = search_deck(s, t, chance, picker, cards.words[picker])
    if not selector.zones >> ZONE_HAND & 1 or selector.origin:
        return cards
    for seat in range(SEATS):
        if selector.sides & (SIDE_ME if seat == frame.cause.seat else SIDE_OPPONENT):
            player = &s.players[seat]
            consult(chance, GUESSED_HAND << seat)
            if instruction.op != OP_PICK:
                player.shown |= player.zones[ZONE_HAND] & cards.words[seat]
            elif seat != picker:
                player.shown |= player.zones[ZONE_HAND]
    return cards


cdef inline int picked_card(const State* s, const Tables* t, uint32_t move) noexcept nogil:
    cdef int seat = owner_of(kind_of(move))
    cdef uint64_t zone = s.players[seat].zones[detail_of(move) & PICK_ZONE_MASK]
    return copy_among(s, t, kind_of(move), s.machine.choices.words[seat] & zone)


cdef inline void note_pick(State* s, const Tables* t, int card) noexcept nogil:
    cdef Player* player = &s.players[owner_of(card)]
    player.shown |= player.zones[ZONE_HAND] & bit(card)
    if unordered(player) & bit(card) and count_bits(unordered(player)) > dealt_unseen(player):
        player.zones[ZONE_DECK] ^= bit(card)
        player.zones[ZONE_REVEALED] |= bit(card)


# Close the top frame. Cards that it revealed and left lying are shuffled back.
cdef inline void finish_ability(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef int seat
    cdef uint64_t revealed
    close_frame(s)
    for seat in range(SEATS):
        revealed = s.players[seat].zones[ZONE_REVEALED]
        if revealed and not top_frame(s).busy:
            s.players[seat].zones[ZONE_REVEALED] = 0
            shuffle_in(s, t, chance, seat, revealed)


# The areas whose monster `card` may be called on top of.
cdef int bases_for(const State* s, const Tables* t, int card) noexcept nogil:
    cdef int area, areas = 0, seat = owner_of(card)
    cdef Frame frame
    imagine(&frame, own_cause(0, card, seat))
    for area in range(AREAS):
        if s.players[seat].zones[area] and selects(s, t, &frame, t.base[card], card_in(s, seat, area)):
            areas |= 1 << area
    return areas


# BF-16: the areas that a card can be played to, or 0. `how` has the bits PAYING and AS_BUDDY.
cdef public int buddyfight_openings(const State* s, const Tables* t, int card, int how) noexcept nogil:
    cdef int seat = owner_of(card), played = card
    if how & AS_BUDDY:
        if not s.players[seat].zones[ZONE_BUDDY] & t.masks[seat].monsters:
            return 0
        played = card_in(s, seat, ZONE_BUDDY)
    if not how & PAYING:
        return (1 << AREAS) - 1
    if not is_usable(s, t, Cause(t.effects.first_ability[played], 0, played, card, seat)):
        return 0
    return bases_for(s, t, played) if t.base[played] else (1 << AREAS) - 1


cdef public int buddyfight_can_act(const State* s, const Tables* t, int card, int number) noexcept nogil:
    return is_usable(s, t, own_cause(t.effects.first_ability[card] + number, card, owner_of(card)))


cdef public int buddyfight_stat(const State* s, const Tables* t, int card, int stat) noexcept nogil:
    return stat_of(s, t, card, stat, True)

# What the effect machine asks of Buddyfight.

cdef inline int living_seats(const State* s) noexcept nogil:
    return (1 << SEATS) - 1


cdef inline int controller_of(const State* s, const Tables* t, int card) noexcept nogil:
    return owner_of(card)


cdef inline int seat_on(const State* s, int side, const Frame* frame) noexcept nogil:
    return frame.cause.seat ^ (side == SIDE_OPPONENT)


cdef inline CardSet field_cards(const State* s) noexcept nogil:
    cdef CardSet cards
    cards.words[0], cards.words[1] = s.players[0].field, s.players[1].field
    return cards


# Each ability tests its own zone, so a card that can listen from a soul or the drop may be anywhere.
cdef inline CardSet awake_cards(const State* s, const Tables* t) noexcept nogil:
    cdef CardSet cards = field_cards(s)
    cards.words[0] |= t.masks[0].far_listeners
    cards.words[1] |= t.masks[1].far_listeners
    return cards


# The slot of the card whose soul holds this one, or SLOTS.
cdef inline int holder_slot(const State* s, int card) noexcept nogil:
    cdef int slot
    for slot in range(SLOTS):
        if s.players[owner_of(card)].zones[ZONE_SOUL_LEFT + slot] & bit(card):
            return slot
    return SLOTS


cdef inline uint64_t cards_in_slots(const State* s, int seat, int slots) noexcept nogil:
    cdef uint64_t cards = 0
    cdef int slot
    for slot in range(SLOTS):
        cards |= s.players[seat].zones[slot] & -<uint64_t>(slots >> slot & 1)
    return cards


cdef uint64_t cards_by_role(const State* s, int seat, uint32_t zones, int source) noexcept nogil:
    cdef uint64_t cards = 0
    if zones >> ZONE_OWN_SOUL & 1 and owner_of(source) == seat and slot_of(s, source) < SLOTS:
        cards |= s.players[seat].zones[ZONE_SOUL_LEFT + slot_of(s, source)]
    if zones >> ZONE_HOST & 1 and owner_of(source) == seat and holder_slot(s, source) < SLOTS:
        cards |= s.players[seat].zones[holder_slot(s, source)]
    if zones >> ZONE_ATTACKING & 1 and seat == s.active:
        cards |= cards_in_slots(s, seat, s.battle.attackers)
    if zones >> ZONE_ATTACKED & 1 and seat != s.active and s.battle.stage and s.battle.target < AREAS:
        cards |= s.players[seat].zones[s.battle.target]
    return cards


cdef inline CardSet cards_in(
    const State* s, const Tables* t, uint32_t zones, int sides, const Frame* frame
) noexcept nogil:
    cdef CardSet cards
    cdef int seat
    cdef int mine = frame.cause.seat
    cards = field_cards(s)
    if zones & ~FIELD_ROLES == FIELD_ZONES:
        for seat in range(SEATS):
            cards.words[seat] &= -<uint64_t>(sides >> (seat ^ mine) & 1)  # SIDE_ME is bit 0
    else:
        for seat in range(SEATS):
            cards.words[seat] = cards_of_seat(s, t, seat, zones, frame) if sides >> (seat ^ mine) & 1 else 0
    return cards


# Whether `cards_in` has the card.
cdef inline bint is_in(
    const State* s, const Tables* t, int card, uint32_t zones, int sides, const Frame* frame
) noexcept nogil:
    cdef int seat = owner_of(card)
    if not sides >> (seat ^ frame.cause.seat) & 1:
        return False
    if zones & ~FIELD_ROLES == FIELD_ZONES:
        return s.players[seat].field & bit(card) != 0
    return cards_of_seat(s, t, seat, zones, frame) & bit(card) != 0


cdef uint64_t cards_of_seat(
    const State* s, const Tables* t, int seat, uint32_t zones, const Frame* frame
) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    cdef uint32_t rest = zones & ((1 << ZONES) - 1)
    cdef uint64_t cards = 0
    if rest & FIELD_ZONES == FIELD_ZONES:
        cards = player.field
        rest ^= FIELD_ZONES
        zones &= ~FIELD_ROLES
    if zones >> ZONES:
        cards |= cards_by_role(s, seat, zones, frame.cause.source)
    while rest:
        cards |= player.zones[lowest_bit(rest)]
        rest &= rest - 1
    # A card that is about to be played cannot also pay for itself.
    if zones >> ZONE_HAND & 1 and t.effects.abilities[frame.cause.ability].when == WHEN_PLAY:
        cards &= ~(player.zones[ZONE_HAND] & just(frame.cause.subject).words[seat])
    return cards


cdef int stat_of(const State* s, const Tables* t, int card, int stat, bint whole) noexcept nogil:
    cdef int seat = owner_of(card), slot
    if stat < CHANGEABLE_STATS and as_printed(s, t):
        return t.printed[card][stat]
    slot = slot_of(s, card)
    if stat < CHANGEABLE_STATS:
        return changed_stat(s, t, seat, slot, stat, whole) if slot < SLOTS else t.printed[card][stat]
    if stat == STAT_STANDING:
        return s.players[seat].field & ~s.players[seat].rested & bit(card) != 0
    if stat == STAT_SOULS:
        return count_bits(s.players[seat].zones[ZONE_SOUL_LEFT + slot]) if slot < SLOTS else 0
    if stat == STAT_ALLOWED:
        return t.masks[seat].monsters & bit(card) and areas_for(s, t, card) and is_permitted(s, t, card)
    if stat == STAT_PAYABLE:
        return buddyfight_openings(s, t, card, PAYING) != 0
    return rare_stat(s, t, card, slot, stat, whole)


cdef int rare_stat(const State* s, const Tables* t, int card, int slot, int stat, bint whole) noexcept nogil:
    cdef int seat = owner_of(card)
    if stat == STAT_SIZE:
        return size_of(s, t, card) if whole else t.size[card] * (slot != ZONE_ITEM)
    if stat == STAT_NAMES:
        return t.effects.kind[card] & (WORD - 1)
    if STAT_IN_LEFT <= stat <= STAT_IN_RIGHT:
        return slot == stat - STAT_IN_LEFT
    if STAT_JUST_ENTERED <= stat <= STAT_JUST_DEALT_DAMAGE:
        return is_remembered(s, stat - STAT_JUST_ENTERED, card)
    if stat == STAT_WEARABLE:
        return can_wear(s, t, card)
    if stat == STAT_FLAG:
        return t.masks[seat].flag
    if stat == STAT_WORN:
        return slot == ZONE_ITEM and t.masks[seat].offers[card & (WORD - 1)].ways == AREAS
    if stat == STAT_EQUIPPABLE:
        return t.masks[seat].items & bit(card) and is_permitted(s, t, card)
    if stat == STAT_DESTRUCTIBLE:
        return not is_protected(s, t, card, KEYWORD_SURVIVES_OWN_EFFECTS)
    slot = slot if stat == STAT_PLACE else holder_slot(s, card)
    return (slot < SLOTS) << (seat * SLOTS + slot)


cdef int fact(const State* s, const Tables* t, int which, int seat, const Frame* frame) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    cdef int phase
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
    elif which == FACT_FIGHTER_ATTACKED:
        return s.battle.stage and s.battle.target == TARGET_FIGHTER
    elif which == FACT_RECENT_DAMAGE:
        return recent_damage(s, seat)
    elif which == FACT_WON_TOSS:
        return frame.cause.number == TOSS_WON
    elif which == FACT_MAIN_TIMING:
        phase = PHASE_FINAL if t.masks[seat].impacts & bit(frame.cause.source) else PHASE_MAIN
        return seat == s.active and s.phase == phase and not s.battle.stage and s.machine.frame_count <= 1
    return s.phase == PHASE_MAIN + which - FACT_MAIN_PHASE


cdef inline bint can_pay(const State* s, const Tables* t, int verb, int seat, int amount) noexcept nogil:
    if verb == VERB_PAY_GAUGE:
        return gauge_size(&s.players[seat]) >= amount
    if verb == VERB_PAY_LIFE:
        return s.players[seat].life >= amount  # BF-20: down to 0
    return verb == VERB_TAKE_DAMAGE or verb == VERB_SET_LIFE or deck_size(&s.players[seat]) >= amount


cdef CardSet look_at(
    State* s, const Tables* t, Chance* chance, const Frame* frame, const Instruction* instruction
) noexcept nogil:
    cdef const Selector* selector = &t.effects.selectors[instruction.selector]
    cdef CardSet cards = selected(s, t, frame, instruction.selector)
    cdef int seat, picker = picker_of(frame, instruction)
    if selector.zones >> ZONE_DECK & 1:
        cards.words[picker] = search_deck(s, t, chance, picker, cards.words[picker])
    if seldom(s.players[0].secret | s.players[1].secret) and selector.zones >> ZONE_REVEALED & 1:
        for seat in range(SEATS):
            if looked_at(&s.players[seat]):
                handle_looked(s, t, chance, instruction, picker, seat, cards.words[seat])
    if not selector.zones >> ZONE_HAND & 1 or selector.origin:
        return cards
    for seat in range(SEATS):
        if selector.sides & (SIDE_ME if seat == frame.cause.seat else SIDE_OPPONENT):
            consult(chance, GUESSED_HAND << seat)
            handle_hand(&s.players[seat], instruction, seat == picker, cards.words[seat])
    return cards


cdef inline int picked_card(const State* s, const Tables* t, uint32_t move) noexcept nogil:
    cdef int seat = owner_of(kind_of(move))
    cdef uint64_t zone = s.players[seat].zones[detail_of(move) & PICK_ZONE_MASK]
    return copy_among(s, t, kind_of(move), s.machine.choices.words[seat] & zone)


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

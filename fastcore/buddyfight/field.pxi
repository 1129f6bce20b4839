# Cards on the field: their numbers, and how they come and go.

# An empty slot gives the seat's last card, so that no position file can lead outside the tables.
cdef inline int card_in(const State* s, int seat, int slot) noexcept nogil:
    return seat * WORD + lowest_bit(s.players[seat].zones[slot] | bit(WORD - 1))


# The card's slot, or SLOTS if it is in none.
cdef inline int slot_of(const State* s, int card) noexcept nogil:
    cdef int slot, slots = 1 << SLOTS
    for slot in range(SLOTS):
        slots |= (s.players[owner_of(card)].zones[slot] >> (card & (WORD - 1)) & 1) << slot
    return lowest_bit(slots)


# Power, critical, defense or keywords of the card in a slot, as they are now (BF-33).
cdef inline int stat_in(const State* s, const Tables* t, int seat, int slot, int stat, bint whole=True) noexcept nogil:
    if as_printed(s, t):
        return t.printed[card_in(s, seat, slot)][stat]
    return changed_stat(s, t, seat, slot, stat, whole)


cdef inline bint as_printed(const State* s, const Tables* t) noexcept nogil:
    return not (s.changed | any_continuous(s, t))


cdef int changed_stat(const State* s, const Tables* t, int seat, int slot, int stat, bint whole) noexcept nogil:
    cdef int card = card_in(s, seat, slot)
    cdef int turn = s.changes[<int>UNTIL_TURN][seat][slot][stat]
    cdef int battle = s.changes[<int>UNTIL_BATTLE][seat][slot][stat]
    cdef int lasting = 0
    if whole and any_continuous(s, t):
        lasting = continuous_change(s, t, card, stat, stat == STAT_KEYWORDS)
    if stat == STAT_KEYWORDS:
        return t.printed[card][stat] | turn | battle | lasting
    return clamp(t.printed[card][stat] + turn + battle + lasting, 0, MAX_AMOUNT)


cdef inline bint has_keyword(const State* s, const Tables* t, int seat, int slot, int keyword) noexcept nogil:
    return t.keywords_in_match & keyword and stat_in(s, t, seat, slot, STAT_KEYWORDS) & keyword


cdef inline bint has_soulguard(const State* s, const Tables* t, int seat, int slot) noexcept nogil:
    return s.players[seat].zones[ZONE_SOUL_LEFT + slot] and has_keyword(s, t, seat, slot, KEYWORD_SOULGUARD)


cdef inline void end_changes(State* s, int until) noexcept nogil:
    if s.changed >> until & 1:
        s.changed ^= 1 << until
        memset(s.changes[until], 0, sizeof(s.changes[0]))


cdef inline void clear_slot(State* s, int seat, int slot) noexcept nogil:
    cdef Player* player = &s.players[seat]
    player.zones[slot] = 0
    player.zones[ZONE_SOUL_LEFT + slot] = 0
    player.stands[slot] = 0
    memset(s.changes[<int>UNTIL_TURN][seat][slot], 0, sizeof(s.changes[0][0][0]))
    memset(s.changes[<int>UNTIL_BATTLE][seat][slot], 0, sizeof(s.changes[0][0][0]))


# Take a card off the field, into no zone, and return its soul (BF-32, BF-33, BF-40).
cdef uint64_t leave_field(State* s, const Tables* t, int card, int slot) noexcept nogil:
    cdef int seat = owner_of(card)
    cdef Player* player = &s.players[seat]
    cdef uint64_t soul = 0
    announce(s, t, WHEN_LEAVES, seat, card)
    forget_card(s, card)
    player.field ^= bit(card)
    player.rested &= ~bit(card)
    if slot == SLOTS:
        player.zones[ZONE_SET] ^= bit(card)
        return 0
    soul = player.zones[ZONE_SOUL_LEFT + slot]
    clear_slot(s, seat, slot)
    player.size -= t.size[card]
    if seat == s.active:
        s.battle.attackers &= ~(1 << slot)
        s.ordered &= ~(1 << slot)
    elif s.battle.stage and slot < AREAS and s.battle.target == slot:
        s.battle.target = TARGET_NOTHING
    return soul


# Put the card in a slot into the drop with its soul. Soulguard has no say (BF-17, BF-39).
cdef inline void drop_slot(State* s, const Tables* t, int seat, int slot) noexcept nogil:
    cdef int card = card_in(s, seat, slot)
    cdef uint64_t soul = leave_field(s, t, card, slot)
    s.players[seat].zones[ZONE_DROP] |= bit(card) | soul


# Take a card out of whichever open zone or hand holds it. False if none does.
cdef bint lift(State* s, const Tables* t, int card) noexcept nogil:
    cdef Player* player = &s.players[owner_of(card)]
    cdef uint64_t soul
    cdef int zone
    if player.field & bit(card):
        soul = leave_field(s, t, card, slot_of(s, card))
        player.zones[ZONE_DROP] |= soul
        return True
    for zone in range(ZONE_SOUL_LEFT, ZONES):
        if player.zones[zone] & bit(card):
            if zone == ZONE_DECK or zone == ZONE_GAUGE or zone == ZONE_SEALED or zone == ZONE_BUDDY:
                return False
            player.zones[zone] ^= bit(card)
            player.shown &= ~bit(card)
            return True
    return False


cdef void send_now(State* s, const Tables* t, Chance* chance, int card, int exit) noexcept nogil:
    cdef Player* player = &s.players[owner_of(card)]
    if not lift(s, t, card):
        return
    if exit == EXIT_DROP:
        player.zones[ZONE_DROP] |= bit(card)
    elif exit == EXIT_HAND:
        player.zones[ZONE_HAND] |= bit(card)
        player.shown |= bit(card)
    elif exit == EXIT_DECK:
        shuffle_in(s, t, chance, owner_of(card), bit(card))
    else:
        player.zones[ZONE_DECK] |= bit(card)
        if exit == EXIT_DECK_TOP:
            place_on_top(&player.pile, card)
        else:
            place_on_bottom(&player.pile, card)


# Send a card somewhere, once its owner has had the choice of Soulguard (BF-38).
cdef void send(State* s, const Tables* t, Chance* chance, int card, int exit) noexcept nogil:
    cdef int seat = owner_of(card), slot = slot_of(s, card)
    if slot < SLOTS and has_soulguard(s, t, seat, slot):
        schedule(s, STEP_SOULGUARD, seat, exit, card)
    else:
        send_now(s, t, chance, card, exit)


cdef inline void announce_destruction(State* s, const Tables* t, int card) noexcept nogil:
    cdef const Player* player = &s.players[owner_of(card)]
    if s.battle.stage == STAGE_HIT and not (player.zones[ZONE_ITEM] | player.zones[ZONE_SET]) & bit(card):
        s.battle.bereaved |= 1 << owner_of(card)
    announce(s, t, WHEN_DESTROYED, owner_of(card), card)


cdef void destroy(State* s, const Tables* t, Chance* chance, int card) noexcept nogil:
    if s.players[owner_of(card)].field & bit(card):
        announce_destruction(s, t, card)
        send(s, t, chance, card, EXIT_DROP)


# Put a card that is in no zone into a slot. What was there becomes its soul or is dropped
# (BF-13, BF-14, BF-39).
cdef inline void enter(State* s, const Tables* t, int card, int slot, bint on_top) noexcept nogil:
    cdef int seat = owner_of(card)
    cdef Player* player = &s.players[seat]
    cdef uint64_t under = player.zones[slot]
    if under:
        under |= leave_field(s, t, card_in(s, seat, slot), slot)
        player.zones[ZONE_SOUL_LEFT + slot if on_top else <int>ZONE_DROP] |= under
    player.zones[slot] = bit(card)
    player.field |= bit(card)
    player.size += t.size[card]
    if slot < AREAS:
        player.newest = slot if player.size > MAX_SIZE else 0
    announce(s, t, WHEN_ENTERS, seat, card)


# BF-34. The new area is empty.
cdef void shift(State* s, int seat, int old, int new) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef int until
    player.zones[new] = player.zones[old]
    player.zones[ZONE_SOUL_LEFT + new] = player.zones[ZONE_SOUL_LEFT + old]
    player.stands[new] = player.stands[old]
    for until in range(UNTIL_BATTLE + 1):
        memmove(s.changes[until][seat][new], s.changes[until][seat][old], sizeof(s.changes[0][0][0]))
    clear_slot(s, seat, old)
    # No battle or ordered attack is under way in a Move step, unless a position file says so.
    memset(&s.battle, 0, sizeof(Battle))
    s.ordered = 0


# BF-6, BF-7. `losers` is a set of seats that lose in any case.
cdef inline void check_losses(State* s, int losers=0) noexcept nogil:
    cdef int seat
    for seat in range(SEATS):
        losers |= (s.players[seat].life == 0 or deck_size(&s.players[seat]) == 0) << seat
    if losers and not s.winners:
        s.winners = losers if losers == living_seats(s) else losers ^ living_seats(s)


# BF-17. False if it stopped for a choice; then the step `again` is on the agenda below that choice.
cdef inline bint check(State* s, const Tables* t, int again) noexcept nogil:
    check_losses(s)
    if s.players[0].size > MAX_SIZE or s.players[1].size > MAX_SIZE:
        schedule(s, again, s.active)
        relieve_size(s, t, s.active if s.players[s.active].size > MAX_SIZE else s.active ^ 1)
        return False
    return not s.winners


cdef void relieve_size(State* s, const Tables* t, int seat) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef uint64_t monsters = player.zones[ZONE_LEFT] | player.zones[ZONE_CENTER] | player.zones[ZONE_RIGHT]
    if monsters == player.zones[player.newest]:
        drop_for_size(s, t, seat, player.newest)  # too large even alone
    else:
        schedule(s, STEP_SIZE, seat)


cdef inline void drop_for_size(State* s, const Tables* t, int seat, int area) noexcept nogil:
    drop_slot(s, t, seat, area)
    if s.players[seat].size <= MAX_SIZE:
        s.players[seat].newest = 0


# A check, then the waiting abilities (BF-25), then any attack that an effect has ordered.
cdef inline void clean_up(State* s, const Tables* t) noexcept nogil:
    cdef int index
    if not check(s, t, STEP_CLEAN_UP):
        return
    if s.machine.waiting_count:
        index = oldest_waiting(s, s.active)
        schedule(s, STEP_CLEAN_UP, s.active)
        resolve_waiting(s, t, index if index >= 0 else 0)
    elif s.ordered:
        make_ordered_attack(s, t)

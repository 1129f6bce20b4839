# Cards on the field: their numbers, and how they come and move.

# An empty slot gives the seat's last card, so that no position file can lead outside the tables.
cdef inline int card_in(const State* s, int seat, int slot) noexcept nogil:
    return seat * WORD + lowest_bit(s.players[seat].zones[slot] | bit(WORD - 1))


# The card's slot, or SLOTS if it is in none.
cdef inline int slot_of(const State* s, int card) noexcept nogil:
    cdef int slot, found = SLOTS
    for slot in range(SLOTS):
        found = slot if s.players[owner_of(card)].zones[slot] == bit(card) else found
    return found


# Power, critical, defense or keywords of the card in a slot, as they are now (BF-33).
cdef inline int stat_in(const State* s, const Tables* t, int seat, int slot, int stat, bint whole=True) noexcept nogil:
    if as_printed(s, t):
        return t.printed[card_in(s, seat, slot)][stat]
    return changed_stat(s, t, seat, slot, stat, whole)


cdef inline bint as_printed(const State* s, const Tables* t) noexcept nogil:
    return not s.changed and not (t.continuous and any_continuous(s, t))


cdef int changed_stat(const State* s, const Tables* t, int seat, int slot, int stat, bint whole) noexcept nogil:
    cdef int card = card_in(s, seat, slot)
    cdef int turn = s.changes[<int>UNTIL_TURN][seat][slot][stat]
    cdef int battle = s.changes[<int>UNTIL_BATTLE][seat][slot][stat]
    cdef int lasting = 0
    if whole and t.continuous and any_continuous(s, t):
        lasting = continuous_change(s, t, card, stat, stat == STAT_KEYWORDS)
    if stat == STAT_KEYWORDS:
        return t.printed[card][stat] | turn | battle | lasting
    return clamp(t.printed[card][stat] + turn + battle + lasting, 0, MAX_AMOUNT)


cdef inline bint has_keyword(const State* s, const Tables* t, int seat, int slot, int keyword) noexcept nogil:
    return t.keywords_in_match & keyword and stat_in(s, t, seat, slot, STAT_KEYWORDS) & keyword


cdef inline bint has_soulguard(const State* s, const Tables* t, int seat, int slot) noexcept nogil:
    return s.players[seat].zones[ZONE_SOUL_LEFT + slot] and has_keyword(s, t, seat, slot, KEYWORD_SOULGUARD)


cdef inline void announce_rare(State* s, const Tables* t, int event, int seat, int subject) noexcept nogil:
    if seldom(t.rare_events):
        announce_seldom(s, t, event, seat, subject)


cdef void announce_seldom(State* s, const Tables* t, int event, int seat, int subject) noexcept nogil:
    announce(s, t, event, seat, subject)


cdef inline void announce_souls(State* s, const Tables* t, int seat, uint64_t souls) noexcept nogil:
    while seldom(t.rare_events) and souls:
        announce_seldom(s, t, WHEN_ENTERS_SOUL, seat, seat * WORD + lowest_bit(souls))
        souls &= souls - 1


cdef inline void lighten(Player* player, int size) noexcept nogil:
    player.size -= size
    if player.size <= MAX_SIZE:
        player.newest = 0


cdef int size_of(const State* s, const Tables* t, int card) noexcept nogil:
    cdef int slot = slot_of(s, card)
    if slot >= AREAS:
        return t.size[card] if slot == SLOTS else 0
    return clamp(t.size[card] - (continuous_change(s, t, card, SHRINK, False) if t.resizes else 0), 0, t.size[card])


cdef bint is_oversized(const State* s, const Tables* t, int seat) noexcept nogil:
    cdef int area, size = 0
    if s.players[seat].size <= MAX_SIZE or not t.resizes:
        return s.players[seat].size > MAX_SIZE
    for area in range(AREAS):
        size += size_of(s, t, card_in(s, seat, area)) if s.players[seat].zones[area] else 0
    return size > MAX_SIZE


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


# Put a card that is in no zone into a slot. What was there becomes its soul or is dropped
# (BF-13, BF-14, BF-39).
cdef inline void enter(State* s, const Tables* t, int card, int slot, bint on_top, int source) noexcept nogil:
    cdef int seat = owner_of(card)
    cdef Player* player = &s.players[seat]
    cdef uint64_t soul, under = player.zones[slot]
    if under and on_top:
        soul = leave_field(s, t, card_in(s, seat, slot), slot)
        player.zones[ZONE_SOUL_LEFT + slot] = under | soul
    elif under:
        drop_slot(s, t, seat, slot)
    player.zones[slot] = bit(card)
    player.field |= bit(card)
    if slot < AREAS:
        player.size += t.size[card]
        player.newest = slot if player.size > MAX_SIZE else 0
    remember(s, t, MEMORY_ENTERED, card)
    announce(s, t, WHEN_ENTERS, seat, card, source)
    if on_top:
        announce_souls(s, t, seat, under)


# BF-34, BF-46. The new slot is empty. The card keeps its part in a battle, if it can have it there.
cdef void shift(State* s, int seat, int old, int new) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef int until
    player.zones[new] = player.zones[old]
    player.zones[ZONE_SOUL_LEFT + new] = player.zones[ZONE_SOUL_LEFT + old]
    player.stands[new] = player.stands[old]
    for until in range(UNTIL_BATTLE + 1):
        memmove(s.changes[until][seat][new], s.changes[until][seat][old], sizeof(s.changes[0][0][0]))
    clear_slot(s, seat, old)
    if player.size > MAX_SIZE and new < AREAS and player.newest in (old, new):
        player.newest ^= old ^ new
    if seat == s.active:
        s.battle.attackers ^= (s.battle.attackers >> old & 1) * (1 << old | 1 << new)
        s.ordered ^= (s.ordered >> old & 1) * (1 << old | 1 << new)
    elif s.battle.stage and s.battle.target == old:
        s.battle.target = new if new < AREAS else <int>TARGET_NOTHING


# BF-6.
cdef inline bint is_beaten(const Player* player) noexcept nogil:
    return seldom(player.life == 0) or seldom(deck_size(player) == 0)


cdef inline void check_losses(State* s) noexcept nogil:
    if is_beaten(&s.players[0]) or is_beaten(&s.players[1]):
        end_game(s, 0)


# BF-7. `losers` is a set of seats that lose in any case.
cdef void end_game(State* s, int losers) noexcept nogil:
    losers |= is_beaten(&s.players[0]) | is_beaten(&s.players[1]) << 1
    if not s.winners:
        s.winners = losers if losers == living_seats(s) else losers ^ living_seats(s)


# BF-17. False if it stopped for a choice; then the step `again` is on the agenda below that choice.
cdef inline bint check(State* s, const Tables* t, int again) noexcept nogil:
    cdef int seat
    check_losses(s)
    if s.players[0].size > MAX_SIZE or s.players[1].size > MAX_SIZE:
        seat = s.active if is_oversized(s, t, s.active) else s.active ^ 1
        if seat == s.active or is_oversized(s, t, seat):
            schedule(s, again, s.active)
            relieve_size(s, t, seat)
            return False
    return not s.winners


cdef void relieve_size(State* s, const Tables* t, int seat) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef uint64_t monsters = player.zones[ZONE_LEFT] | player.zones[ZONE_CENTER] | player.zones[ZONE_RIGHT]
    if monsters == player.zones[player.newest]:
        drop_slot(s, t, seat, player.newest)  # too large even alone
    else:
        schedule(s, STEP_SIZE, seat)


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

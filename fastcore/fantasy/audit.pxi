# What must hold at every decision.

cdef bint audit_cards(const State* s, const Tables* t, int seat) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    cdef uint64_t everything = 0, twice = 0
    cdef int zone
    for zone in range(ZONES):
        twice |= everything & player.zones[zone]
        everything |= player.zones[zone]
    return (
        not twice
        and everything == t.masks[seat].owned | player.zones[ZONE_UNITS]
        and count_bits(player.zones[ZONE_UNITS] >> FIRST_BACK) == count_bits(player.zones[ZONE_FACE_DOWN])
        and count_bits(player.shuffled) == count_bits(player.zones[ZONE_STASH])
        and count_bits(player.paired) == count_bits(player.zones[ZONE_JOINED])
        and not (player.tapped | player.paired) & ~player.zones[ZONE_UNITS]
        and not player.shown & ~player.zones[ZONE_HAND]
    )


cdef bint audit_bounds(const State* s, const Tables* t, int seat) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    return (
        count_bits(player.zones[ZONE_HAND]) <= FULL_HAND
        and count_bits(player.zones[ZONE_UNITS]) <= player.capacity
        and count_bits(wizards_of(s, t, seat)) <= count_bits(player.zones[ZONE_LANDS]) <= MAX_LANDS
        and max(player.life, player.gems) <= MAX_POINTS
        and (player.life != 0) == is_living(s, seat)
    )


# `fighter` adds up item bonuses from a table. The effect machine, reading the items themselves, must agree.
cdef bint audit_bonus(const State* s, const Tables* t, int seat, uint32_t* fired) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    cdef uint64_t units = player.zones[ZONE_UNITS] & C_CARDS & ~<uint64_t>player.paired
    cdef const Change* change
    cdef int card, attack, defence
    if not units or not player.zones[ZONE_ITEMS] & t.masks[seat].bonus_items:
        return True
    card = seat * WORD + lowest_bit(units)
    change = &player.changes[unit_of(card)]
    count_continuous(s, t, just(card), fired)
    attack = t.printed[card].attack + change.attack + continuous_change(s, t, card, STAT_ATTACK, False)
    defence = t.printed[card].defence + change.defence + continuous_change(s, t, card, STAT_DEFENCE, False)
    return (
        stat_of(s, t, card, STAT_ATTACK, True) == max(attack, 0)
        and stat_of(s, t, card, STAT_DEFENCE, True) == max(defence, 0)
    )


cdef bint audit(const State* s, const Tables* t, uint32_t* fired) noexcept nogil:
    cdef int seat
    for seat in range(t.seats):
        if not (audit_cards(s, t, seat) and audit_bounds(s, t, seat)):
            return False
    return (
        not s.combat.attackers & ~s.players[s.active].zones[ZONE_UNITS]
        and not s.combat.blockers & ~s.players[s.defender].zones[ZONE_UNITS]
        and count_bits(s.combat.attackers) <= MAX_ATTACKERS
        and (s.winners or is_living(s, s.seat))
        and (s.stage != STAGE_DRAW or audit_bonus(s, t, s.active, fired))
    )

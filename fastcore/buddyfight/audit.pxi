# What must hold at every decision.

cdef bint audit_player(const State* s, const Tables* t, int seat) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    cdef uint64_t everything = 0, field = player.zones[ZONE_SET]
    cdef int zone, slot, size = 0
    for zone in range(ZONES):
        if everything & player.zones[zone]:
            return False
        everything |= player.zones[zone]
    for slot in range(SLOTS):
        if count_bits(player.zones[slot]) > 1 or (player.zones[ZONE_SOUL_LEFT + slot] and not player.zones[slot]):
            return False
        if player.zones[slot]:
            field |= player.zones[slot]
            size += t.size[card_in(s, seat, slot)] if slot < AREAS else 0
    return (
        everything == t.masks[seat].owned
        and field == player.field
        and size == player.size
        and (player.zones[ZONE_IN_USE] or not player.zones[ZONE_SOUL_IN_USE])
        and not player.rested & ~field
        and not player.shown & ~(player.zones[ZONE_HAND] | player.zones[ZONE_GAUGE])
        and not player.secret & ~(player.zones[ZONE_REVEALED] | player.pile.placed)
        and not player.pile.placed & ~player.zones[ZONE_DECK]
        and count_bits(player.pile.placed) == player.pile.tops + player.pile.bottoms
        and count_bits(unordered(player)) >= dealt_unseen(player)
        and player.life <= MAX_LIFE
    )


cdef bint audit(const State* s, const Tables* t, uint32_t* fired) noexcept nogil:
    count_continuous(s, t, field_cards(s), fired)
    return audit_player(s, t, 0) and audit_player(s, t, 1) and s.turn <= LAST_TURN

# Losing, and in Relay Fight the handover to the next fighter.

# RF-7: a fighter has lost, and the turn only runs out.
cdef inline bint is_running_out(const State* s) noexcept nogil:
    return FIGHTERS > 1 and s.players[0].next_limit | s.players[1].next_limit


cdef inline bint has_lost(const State* s, int seat) noexcept nogil:
    return FIGHTERS > 1 and s.players[seat].next_limit != 0


# VG-35, RF-4, RF-20.
cdef inline void check_losses(State* s, const Chance* chance) noexcept nogil:
    cdef int seat, losers = 0
    for seat in range(SEATS):
        losers |= ((damage_of(s, seat) >= s.players[seat].limit) | (deck_size(s, seat) == 0)) << seat
    if losers or is_running_out(s):
        defeat(s, chance, losers)


# The present fighters of a set of seats lose (RF-1, RF-7, RF-15, RF-21).
cdef void defeat(State* s, const Chance* chance, int losers) noexcept nogil:
    cdef Player* player
    cdef int seat, beaten = 0
    for seat in range(SEATS):
        player = &s.players[seat]
        if losers >> seat & 1 and player.fighter == FIGHTERS - 1:
            beaten |= 1 << seat
        elif losers >> seat & 1 and not player.next_limit:
            player.next_limit = min(damage_of(s, seat), player.limit) + EXTRA_DAMAGE
    if chance.to_knockout and not beaten:
        beaten = has_lost(s, 0) | has_lost(s, 1) << 1
    if beaten and not s.winners:
        s.winners = beaten if beaten == living_seats(s) else beaten ^ living_seats(s)


# RF-8 to RF-11. What the loser takes away stays in the loser's word of the deck, where nothing reaches it.
cdef void hand_over(State* s, const Tables* t, Chance* chance, int seat) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef int cards = hand_size(s, seat) + EXTRA_CARDS
    player.shown = player.unnamed = player.unseen_hand = 0
    own(s, seat, ZONE_LOOKED)[0] |= own(s, seat, ZONE_HAND)[0]
    own(s, seat, ZONE_HAND)[0] = 0
    shuffle(s, t, chance, seat)
    drop_departed(s, seat)
    player.fighter += 1
    player.limit, player.next_limit = player.next_limit, 0
    draw(s, t, chance, seat, cards)


# Replace the fighters who lost, and return the seat that takes the next turn (RF-14, RF-15).
cdef int change_fighters(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef bint again = t.newcomer_starts and not has_lost(s, s.active ^ 1)
    cdef int order
    for order in range(SEATS):
        s.players[order].extra_turns = 0
        if has_lost(s, s.active ^ order):
            hand_over(s, t, chance, s.active ^ order)
    return s.active if again else s.active ^ 1

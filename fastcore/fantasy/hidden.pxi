# What each seat knows. The secrets are hands, face-down creatures, and whether a player could have acted.

# Bits of `Chance.guessed`, each shifted by the seat.
cdef enum:
    GUESSED_C = 1  # in the hand
    GUESSED_I = 1 << SEATS
    GUESSED_BACKS = 1 << 2 * SEATS
    GUESSED_ANY = GUESSED_C | GUESSED_I | GUESSED_BACKS


cdef inline uint32_t as_others_see(const State* s, uint32_t move) noexcept nogil:
    if action_of(move) == ACTION_HIDE:
        return make_move(ACTION_HIDE, KIND_MASK, detail_of(move))
    # Whether a face-down creature could have blocked a flyer is a secret too.
    return 0 if action_of(move) == ACTION_PASS or action_of(move) == ACTION_LET_THROUGH else move


cdef void conceal(State* s, const Tables* t, int viewer) noexcept nogil:
    cdef Player* player
    cdef uint64_t unseen
    cdef int seat, stash
    for seat in range(t.seats):
        player = &s.players[seat]
        if seat != viewer:
            unseen = player.zones[ZONE_HAND] & ~player.shown
            for stash in range(STASH_I + 1):
                player.unseen_hand[stash] += count_bits(unseen & cards_of_stash(stash))
            move_cards(player, unseen, ZONE_HAND, ZONE_STASH)
            move_cards(player, player.zones[ZONE_FACE_DOWN], ZONE_FACE_DOWN, ZONE_STASH)
            player.unseen_backs = player.zones[ZONE_UNITS] >> FIRST_BACK != 0
            memset(player.faces, 0, sizeof(player.faces))
        player.shuffled = player.zones[ZONE_STASH]
    conceal_choices(s, viewer)
    if s.seat != viewer and not s.machine.depth and not s.winners:
        conceal_progress(s, viewer)


# Who is being asked, or about which attacker, would tell who can act. So the view goes back to just
# after the last thing that the viewer saw done.
cdef void conceal_progress(State* s, int viewer) noexcept nogil:
    cdef uint64_t attackers = s.combat.attackers & ~s.combat.blocked
    cdef int previous
    if s.stage == STAGE_BLOCK:
        while lowest_bit(attackers) < s.cursor and s.combat.blocked >> lowest_bit(attackers):
            attackers &= attackers - 1
        s.cursor = lowest_bit(attackers)
    while s.stage >= STAGE_SPELL_WINDOW:
        previous = s.seat
        while next_living(s, previous) != s.seat:
            previous = next_living(s, previous)
        if previous == viewer or not s.passed >> previous & 1:
            return
        s.seat, s.passed = previous, s.passed ^ 1 << previous


cdef inline uint64_t costing(const Masks* masks, int cost) noexcept nogil:
    return masks.affordable[cost] & ~(masks.affordable[cost - 1] if cost else 0)


# Deal a card under each back whose cost is known, or else under each of the others.
cdef void sample_backs(State* s, const Tables* t, Chance* chance, int seat, bint priced) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef uint64_t pool, backs = player.zones[ZONE_UNITS] >> FIRST_BACK
    cdef int back, dealt
    while backs:
        back = lowest_bit(backs)
        backs &= backs - 1
        if priced == (player.paid[back] != UNKNOWN_COST):
            pool = player.zones[ZONE_STASH] & t.masks[seat].hiders
            if priced:
                pool &= costing(&t.masks[seat], player.paid[back])
            dealt = random_card(chance, pool, &t.effects.name[seat * WORD], LOOSE, 0)
            player.faces[back] = leave_stash(s, t, seat, dealt, ZONE_FACE_DOWN)


cdef inline void sample_hand(State* s, const Tables* t, Chance* chance, int seat, int stash) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef uint64_t pool = player.zones[ZONE_STASH] & cards_of_stash(stash)
    cdef uint64_t hand = random_hand(chance, pool, names_of(s, t, chance, seat), player.unseen_hand[stash])
    # Once a stash is empty, what is left of the deck list is known to be in the hand.
    if hand != pool or (stash == STASH_C and player.unseen_backs):
        chance.guessed |= (GUESSED_I if stash == STASH_I else GUESSED_C) << seat
    player.unseen_hand[stash] = 0
    while hand:
        leave_stash(s, t, seat, lowest_bit(hand), ZONE_HAND)
        hand &= hand - 1


cdef void sample(State* s, const Tables* t, int viewer, Chance* chance) noexcept nogil:
    cdef Player* player
    cdef int seat, stash
    chance.guessed = 0
    for seat in range(t.seats):
        player = &s.players[seat]
        if player.unseen_backs:
            chance.guessed |= GUESSED_BACKS << seat
            sample_backs(s, t, chance, seat, True)
            sample_backs(s, t, chance, seat, False)
        for stash in range(STASH_I + 1):
            if player.unseen_hand[stash]:
                sample_hand(s, t, chance, seat, stash)
        player.unseen_backs = False
        player.shuffled = player.zones[ZONE_STASH]
    restore_choices(s, t, chance, viewer)

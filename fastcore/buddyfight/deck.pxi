# The deck, the hand, the gauge and life.

cdef inline int owner_of(int card) noexcept nogil:
    return card >> 6


# The names that chance deals a seat's cards under.
cdef inline const uint16_t* names_of(const State* s, const Tables* t, const Chance* chance, int seat) noexcept nogil:
    if chance.coarse and seat != s.active:
        return &t.waiting_names[seat * WORD]
    if chance.coarse and seat == chance.viewer and has_done_drawing(s, t):
        return &t.drawing[seat].names[0]
    return &t.effects.name[seat * WORD]


# The cards that the next unseen card could be.
cdef inline uint64_t unordered(const Player* player) noexcept nogil:
    return player.zones[ZONE_DECK] & ~player.pile.placed


cdef inline int dealt_unseen(const Player* player) noexcept nogil:
    return player.blind + player.lost + player.unseen_hand


cdef inline int deck_size(const Player* player) noexcept nogil:
    return count_bits(player.zones[ZONE_DECK]) - dealt_unseen(player)


cdef inline int gauge_size(const Player* player) noexcept nogil:
    return count_bits(player.zones[ZONE_GAUGE] | player.zones[ZONE_SEALED]) + player.blind


cdef inline bint top_is_known(const Player* player) noexcept nogil:
    return player.pile.placed and (player.pile.tops or count_bits(unordered(player)) == dealt_unseen(player))


# Move the top cards of a deck to a zone, as many as there are.
cdef inline void deal(State* s, const Tables* t, Chance* chance, int seat, int zone, int count) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef uint32_t seen_by = 1 << seat if zone == ZONE_HAND else EVERYONE
    cdef uint64_t card
    cdef int _dealt
    for _dealt in range(min(count, deck_size(player))):
        if seldom(top_is_known(player)):
            card = take_known_top(s, t, chance, seat, zone)
        elif zone == ZONE_GAUGE:
            player.blind += 1
            continue
        else:
            card = bit(random_card(chance, unordered(player), names_of(s, t, chance, seat), seat, seen_by))
        player.zones[ZONE_DECK] ^= card
        player.zones[zone] |= card


# Take the top card out of the pile, on its way to `zone`.
cdef uint64_t take_known_top(State* s, const Tables* t, Chance* chance, int seat, int zone) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef uint64_t card = bit(take_placed(&player.pile))
    consult(chance, GUESSED_PILE << seat)
    if zone == ZONE_HAND or zone == ZONE_GAUGE:
        player.shown |= card & ~player.secret
        player.secret &= ~card
    else:
        expose(s, t, chance, seat, card)
    return card


# BF-50. As `deal` to REVEALED, but the opponent sees nothing new.
cdef void look(State* s, const Tables* t, Chance* chance, int seat, int count) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef uint64_t card
    cdef int _seen
    for _seen in range(min(count, deck_size(player))):
        if top_is_known(player):
            consult(chance, GUESSED_PILE << seat)
            card = bit(take_placed(&player.pile))
        else:
            card = bit(random_card(chance, unordered(player), names_of(s, t, chance, seat), seat, 1 << seat))
            player.secret |= card
        player.zones[ZONE_DECK] ^= card
        player.zones[ZONE_REVEALED] |= card


# Settle which card one of those that left the deck unseen is. Such cards come off the far end of a
# real deck, so that showing one does not change the draws.
cdef inline void identify(State* s, const Tables* t, Chance* chance, int seat, int zone) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef uint32_t seen_by = EVERYONE << QUIETLY if zone == ZONE_DROP else 0
    cdef const uint16_t* names = names_of(s, t, chance, seat)
    cdef uint64_t card = bit(random_card(chance, unordered(player), names, seat | FROM_BOTTOM, seen_by))
    player.zones[ZONE_DECK] ^= card
    player.zones[zone] |= card


# True if it can matter which cards `seat` pays. They tell what is left to draw, which an exact search must know.
cdef inline bint payment_matters(const State* s, const Tables* t, const Chance* chance, int seat) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    cdef uint64_t out_of_reach = player.zones[ZONE_DECK] | player.zones[ZONE_DROP] | player.zones[ZONE_GAUGE]
    if not chance.lazy or t.masks[seat].drop_is_read:
        return True
    return chance.one_turn and t.masks[seat].deck_readers & ~out_of_reach


# BF-20. The cards are shown quietly: they seldom change a plan, and would split the search's tree.
cdef void pay_gauge(State* s, const Tables* t, Chance* chance, int seat, int count) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef bint unread = not payment_matters(s, t, chance, seat)
    cdef uint32_t seen_by = EVERYONE << QUIETLY
    cdef uint64_t dealt, card
    cdef int _paid
    for _paid in range(min(count, gauge_size(player))):
        dealt = player.zones[ZONE_GAUGE] | player.zones[ZONE_SEALED]
        if player.blind and (unread or happens(chance, player.blind, gauge_size(player), 1 << seat << QUIETLY)):
            player.blind -= 1
            if unread:
                player.lost += 1
            else:
                identify(s, t, chance, seat, ZONE_DROP)
            continue
        card = dealt & -dealt
        if not unread:
            card = bit(random_card(chance, dealt, names_of(s, t, chance, seat), LOOSE, seen_by))
        player.zones[ZONE_GAUGE] &= ~card
        player.zones[ZONE_SEALED] &= ~card
        player.shown &= ~card
        player.zones[ZONE_DROP] |= card


# Shuffle a deck, and `cards` into it.
cdef void shuffle_in(State* s, const Tables* t, Chance* chance, int seat, uint64_t cards) noexcept nogil:
    cdef Player* player = &s.players[seat]
    if not cards | player.pile.placed:
        return
    # What left the deck earlier cannot be one of these cards, so it has to be dealt now.
    while player.blind:
        player.blind -= 1
        identify(s, t, chance, seat, ZONE_SEALED)
    while player.lost > t.masks[seat].blanks:
        player.lost -= 1
        identify(s, t, chance, seat, ZONE_DROP)
    forget_order(&player.pile)
    player.zones[ZONE_DECK] |= cards
    player.secret &= ~player.zones[ZONE_DECK]
    reshuffle(chance, seat)


# Those of `wanted` that a search finds: the ones that have not left the deck unseen. The search
# gives no knowledge of the gauge (BF hidden information), so those are undealt again afterwards.
cdef uint64_t search_deck(State* s, const Tables* t, Chance* chance, int seat, uint64_t wanted) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef uint32_t seen_by = 1 << seat << QUIETLY
    cdef int pool, _gone
    shuffle_in(s, t, chance, seat, 0)
    chance.uncertain = True
    wanted &= player.zones[ZONE_DECK]
    pool = count_bits(player.zones[ZONE_DECK])
    for _gone in range(dealt_unseen(player)):
        if happens(chance, count_bits(wanted), pool, seen_by):
            wanted ^= bit(random_card(chance, wanted, names_of(s, t, chance, seat), LOOSE, seen_by))
        pool -= 1
    return wanted


# The copy of a kind that leaves a hand: one that the opponent knows of, if there is one.
cdef inline int copy_among(const State* s, const Tables* t, int kind, uint64_t cards) noexcept nogil:
    cdef uint64_t copies = cards & t.effects.copies[kind]
    cdef uint64_t shown = copies & s.players[owner_of(kind)].shown
    return owner_of(kind) * WORD + lowest_bit(shown if shown else copies)


# BF-9.
cdef void charge(State* s, const Tables* t, Chance* chance, int kind) noexcept nogil:
    cdef Player* player = &s.players[owner_of(kind)]
    cdef int card = copy_among(s, t, kind, player.zones[ZONE_HAND])
    doubt(player, t, owner_of(kind), player.zones[ZONE_HAND])
    player.zones[ZONE_HAND] ^= bit(card)
    player.zones[ZONE_GAUGE] |= bit(card)
    deal(s, t, chance, owner_of(kind), ZONE_HAND, 1)


cdef inline void change_life(Player* player, int change) noexcept nogil:
    player.life = clamp(player.life + change, 0, MAX_LIFE)


# It may schedule a step, in a match with `interrupts`.
cdef inline void lose_life(State* s, const Tables* t, int seat, int amount) noexcept nogil:
    if seldom(t.interrupts) and 0 < s.players[seat].life <= amount:
        delay_loss(s, t, seat)
    change_life(&s.players[seat], -amount)


# Return the damage that was really dealt. Damage of 0 is not damage (BF-33). `doom` tells its cause.
cdef inline int deal_damage(State* s, const Tables* t, int seat, int amount, int doom, bint reducible) noexcept nogil:
    cdef Player* player = &s.players[seat]
    if seldom(t.edicts) and reducible:
        amount -= ruling(s, t, VERB_LESSEN_DAMAGE, seat, doom)
    if amount > 0 and player.shield:
        if reducible:
            amount = 0 if player.shield == MAX_LIFE else amount - player.shield
        player.shield = 0
    if amount <= 0:
        return 0
    lose_life(s, t, seat, amount)
    if seldom(t.remembers):
        s.just_now.damage[seat] = min(amount, <int>MAX_LIFE)
    if s.battle.stage == STAGE_HIT:
        s.battle.damaged |= 1 << seat
    announce(s, t, WHEN_DAMAGED, seat, NO_CARD, amount)
    return amount

# What the effect machine and the move generator ask of the rules.

cdef inline int living_seats(const State* s) noexcept nogil:
    return (1 << SEATS) - 1


cdef inline int controller_of(const State* s, const Tables* t, int card) noexcept nogil:
    return owner_of(card)


cdef inline int seat_on(const State* s, int side, const Frame* frame) noexcept nogil:
    return frame.cause.seat ^ (side == SIDE_OPPONENT)


cdef inline bint is_on_side(const Frame* frame, int seat, int sides) noexcept nogil:
    return sides & (SIDE_ME if seat == frame.cause.seat else SIDE_OPPONENT)


# The circles of `seat` that zones such as ATTACKING stand for.
cdef int circles_by_role(const State* s, int seat, uint32_t zones, int source) noexcept nogil:
    cdef int circles = 0, column, attacker = s.battle.attacker
    if s.battle.stage and seat != s.active and zones >> ZONE_ATTACKED & 1:
        circles = 1 << s.battle.target
    elif s.battle.stage and seat == s.active:
        if zones >> ZONE_ATTACKING & 1:
            circles |= VANGUARDS if attacker == CIRCLE_VANGUARD else 1 << attacker
        if s.battle.boosted:
            circles |= (zones >> ZONE_BOOSTED & 1) << attacker
            circles |= (zones >> ZONE_BOOSTING & 1) << attacker + CIRCLE_BACK_CENTER
    if zones >> ZONE_SAME_COLUMN & 1 and circle_of(s, source) < CIRCLES:
        column = circle_of(s, source) % CIRCLE_BACK_CENTER
        if column and seat != owner_of(source):  # VG-3
            column = CIRCLE_FRONT_LEFT + CIRCLE_FRONT_RIGHT - column
        circles |= COLUMN << column if column else COLUMN | VANGUARDS
    return circles & units_of(s, seat) | (s.players[seat].locked if zones >> ZONE_LOCKED & 1 else 0)


cdef inline void add_cards_in(
    CardSet* cards, const State* s, const Tables* t, int seat, uint32_t zones, int source
) noexcept nogil:
    cdef int word, index, circles = zones >> ZONES & units_of(s, seat)
    cdef uint32_t sets = zones & ((1 << ZONES) - 1) & ~(1 << ZONE_DECK | 1 << ZONE_G_DECK)
    while sets:
        for word in range(seat * TEAM_WORDS, (seat + 1) * TEAM_WORDS):
            cards.words[word] |= s.zones[lowest_bit(sets)].words[word]
        sets &= sets - 1
    if zones & (1 << ZONE_DECK):
        cards.words[word_of(s, seat)] |= own(s, seat, ZONE_DECK)[0]
    if zones & (1 << ZONE_G_DECK):
        cards.words[side_word(seat)] |= g_deck(s, t, seat)
    if zones >> ZONE_HEART:
        circles |= circles_by_role(s, seat, zones, source)
        for index in range(s.players[seat].heart_count if zones >> ZONE_HEART & 1 else 0):
            add_card(cards, s.players[seat].hearts[index])
        if zones >> ZONE_TRIGGER_ZONE & 1 and s.checking and owner_of(s.checked) == seat:
            add_card(cards, s.checked)
    while circles:
        add_card(cards, card_in(s, seat, lowest_bit(circles)))
        circles &= circles - 1


cdef CardSet cards_in(const State* s, const Tables* t, uint32_t zones, int sides, const Frame* frame) noexcept nogil:
    cdef CardSet cards = no_cards()
    if sides & SIDE_ME:
        add_cards_in(&cards, s, t, frame.cause.seat, zones, frame.cause.source)
    if sides & SIDE_OPPONENT:
        add_cards_in(&cards, s, t, frame.cause.seat ^ 1, zones, frame.cause.source)
    return cards


cdef inline bint is_in(
    const State* s, const Tables* t, int card, uint32_t zones, int sides, const Frame* frame
) noexcept nogil:
    cdef int seat = owner_of(card), circles = zones >> ZONES & ((1 << CIRCLES) - 1)
    cdef uint32_t sets = zones & ((1 << ZONES) - 1)
    cdef CardSet cards
    if not is_on_side(frame, seat, sides):
        return False
    if holds(&s.units, card):
        if not circles >> circle_of(s, card) & 1 and zones >> ZONE_ATTACKING:
            circles = circles_by_role(s, seat, zones, frame.cause.source)
        return circles >> circle_of(s, card) & 1
    if zones & (1 << ZONE_DECK | 1 << ZONE_G_DECK | 1 << ZONE_HEART | 1 << ZONE_TRIGGER_ZONE | 1 << ZONE_LOCKED):
        cards = cards_in(s, t, zones, sides, frame)
        return holds(&cards, card)
    while sets and not holds(&s.zones[lowest_bit(sets)], card):
        sets &= sets - 1
    return sets != 0


cdef int stat_of(const State* s, const Tables* t, int card, int stat, bint whole) noexcept nogil:
    cdef const Printed* printed = &t.printed[card]
    cdef const Player* player = &s.players[owner_of(card)]
    cdef int seat = owner_of(card), circle
    if stat == STAT_CLAN:
        return clans_of(s, t, card) if whole else printed.clans
    elif stat == STAT_GRADE:
        return printed.grade
    elif stat == STAT_SHIELD:
        return printed.shield + (lasting_change(s, t, card, stat) if whole else 0)
    elif stat == STAT_HEART:
        if player.heart_count and card == card_in(s, seat, CIRCLE_VANGUARD):
            return player.hearts[player.named_heart]
        return card
    elif stat > STAT_HEART:
        return unusual_stat(s, t, card, stat)
    circle = circle_of(s, card) if holds(&s.units, card) else <int>CIRCLE_NOTHING
    if stat == STAT_STANDING:
        return circle < CIRCLES and not player.rested & rest_bit(circle)
    elif stat == STAT_POWER:
        return power_in(s, t, seat, circle, whole) if circle < CIRCLES else printed.power
    elif stat == STAT_CRITICAL:
        return critical_in(s, t, seat, circle, whole) if circle < CIRCLES else printed.critical
    elif circle < CIRCLES:
        return keywords_in(s, t, seat, circle, whole)
    return printed.keywords | (lasting_change(s, t, card, STAT_KEYWORDS) if whole else 0)


cdef int fact(const State* s, const Tables* t, int which, int seat, const Frame* frame) noexcept nogil:
    if which == FACT_DAMAGE:
        return damage_of(s, seat)
    elif which == FACT_GENERATION:
        return generation_of(s, seat)
    elif which == FACT_HAND_SIZE:
        return hand_size(s, seat)
    elif which == FACT_DECK_SIZE:
        return deck_size(s, seat)
    elif which == FACT_TURN:
        return seat == s.active
    elif which == FACT_MAIN_PHASE:
        return seat == s.active and s.phase == PHASE_MAIN
    elif which == FACT_LEGION:
        return is_in_legion(s, seat)
    elif which == FACT_BOOSTED:
        return s.battle.boosted
    elif which == FACT_VANGUARD_ATTACKED:
        return s.battle.stage and s.battle.target == CIRCLE_VANGUARD
    elif which == FACT_ATTACK_HIT:
        return s.battle.stage == STAGE_HIT
    elif which == FACT_BATTLES:
        return s.battles
    return unusual_fact(s, t, which, seat)


# Every cost that takes an amount takes cards off the deck.
cdef inline bint can_pay(const State* s, const Tables* t, int verb, int seat, int amount) noexcept nogil:
    return deck_size(s, seat) >= amount


# Close the frame. Cards that it took off the deck and left lying are shuffled back.
cdef inline void finish_ability(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef int seat
    close_frame(s)
    s.filled = 0
    for seat in range(SEATS):
        if own(s, seat, ZONE_LOOKED)[0] | own(s, seat, ZONE_REVEALED)[0]:
            shuffle(s, t, chance, seat)


cdef inline bint can_act(const State* s, const Tables* t, int card, int number) noexcept nogil:
    cdef int seat = owner_of(card), ability = t.effects.first_ability[card] + number
    if t.effects.abilities[ability].traits & TRAIT_LEGION:  # VG-31
        if s.players[seat].legion_used or is_in_legion(s, seat) or vanguard_grade(s, t, seat ^ 1) < STRIDE_GRADE:
            return False
    return is_usable(s, t, own_cause(ability, card, seat))


cdef inline int answer(const State* s, const Tables* t, int query, int about) noexcept nogil:
    if query == QUERY_CAN_ATTACK:
        return can_attack(s, t, about)
    elif query == QUERY_CAN_INTERCEPT:
        return keywords_in(s, t, next_task(s).seat, about) & KEYWORD_INTERCEPT != 0
    elif query == QUERY_CAN_ACT:
        return can_act(s, t, about // ABILITIES_PER_CARD, about % ABILITIES_PER_CARD)
    elif query == QUERY_PICKS_OWED:
        return picks_owed(s, t)
    elif query == QUERY_WAITING_MOVE:
        return waiting_move(s, t, about)
    elif query == QUERY_CAN_USE_GAINED:
        return can_use_gained(s, t, about // MAX_GAINED, about % MAX_GAINED)
    elif query == QUERY_CALLING_CIRCLES:
        return calling_circles(s, t, about)
    elif query == QUERY_TARGETS:
        return targets_of(s, t, s.battle.attacker)
    elif query == QUERY_STRIDE_GRADE:
        return stride_grade(s, t, about)
    return attack_keywords(s, t, s.battle.attacker) // KEYWORD_BANS_GRADE_0

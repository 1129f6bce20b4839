# Drive checks in a sketch, and what the attacker does with their triggers.

cdef enum Gift:
    GIFT_POWER
    GIFT_CRITICAL
    GIFT_STAND

# Why the attacker takes a card.
cdef enum Taking:
    FOR_CHECK
    FOR_TRIGGER
    FOR_CYCLE


# The sketch is spent.
cdef Odds next_drive(Reckoning* r, Sketch* k, Odds window) noexcept nogil:
    if r.options:
        return offer(r, k, TO_DRIVE)
    if k.lead < 0 and not k.checks:
        return end_attack(r, k, window)
    k.lead, k.banned = min(k.lead, 0), False
    if k.lead + k.checks < 0:
        k.lead, k.critical, k.target, k.stirs, k.returns = NO_HIT, 0, 0, 0, False
    if k.lead == NO_HIT or not hit_deed(r, k).effect:
        k.units[0].skill = 0
    if is_futile(r, k):
        return surely(0)
    if not k.returns:
        k.units[0].power = k.units[0].critical = 0
        k.boosted &= skill_of(r, k, CIRCLE_VANGUARD).minds_boost
    tidy(r, k)
    if k.checks == 1 and not (k.returns or k.watched):
        return check_last(r, k, window)
    return recall(r, k, key_of_sketch(r, k), TO_CHECK, window)


# The sketch is spent.
cdef inline Odds check_drive(Reckoning* r, Sketch* k, Odds window) noexcept nogil:
    if not k.checks:
        return land_hit(r, k, window)
    k.checks -= 1
    return take_own_card(r, k, FOR_CHECK, window)


cdef inline int trigger_of(const Reckoning* r, int index) noexcept nogil:
    return index if index < FIRST_RECRUIT else r.recruits[index - FIRST_RECRUIT].trigger


cdef void order_outcomes(Reckoning* r) noexcept nogil:
    cdef int[FIRST_RECRUIT] triggers = [TRIGGER_NONE, TRIGGER_HEAL, TRIGGER_STAND, TRIGGER_CRITICAL, TRIGGER_DRAW]
    cdef int rank, index, count = 0
    for rank in range(FIRST_RECRUIT):
        for index in range(FIRST_RECRUIT + r.recruit_count):
            if trigger_of(r, index) == triggers[rank]:
                r.outcomes[count] = index
                count += 1


cdef inline int cards_counted(const Reckoning* r, const uint8_t* deck) noexcept nogil:
    cdef int index, total = 0
    for index in range(FIRST_RECRUIT + MAX_RECRUITS):
        total += deck[index]
    return total


# Both players see the card. The sketch is spent.
cdef Odds take_own_card(Reckoning* r, Sketch* k, Taking taking, Odds window) noexcept nogil:
    cdef Average average = open_average(cards_counted(r, k.deck) + k.watched, window)
    cdef Sketch after
    cdef Odds odds
    cdef int index
    k.cards_left -= k.cards_left != AMPLE
    if not k.cards_left:
        return surely(0)
    if k.watched:
        after, window = k[0], next_outcome(&average, k.watched)
        after.watched -= 1
        odds = by_mood(r) if taking == FOR_CHECK else after_taking(r, &after, taking, TRIGGER_NONE, window)
        if add_outcome(&average, k.watched, odds):
            return close_average(&average)
    for index in range(FIRST_RECRUIT + r.recruit_count):
        index = r.outcomes[index]
        if k.deck[index]:
            after, window = k[0], next_outcome(&average, k.deck[index])
            after.deck[index] -= 1
            if add_outcome(&average, k.deck[index], after_taking(r, &after, taking, trigger_of(r, index), window)):
                break
    return close_average(&average)


# The sketch is spent.
cdef inline Odds after_taking(Reckoning* r, Sketch* k, Taking taking, int trigger, Odds window) noexcept nogil:
    if taking == FOR_CYCLE:
        return after_hit(r, k, window)
    if taking == FOR_CHECK and trigger == TRIGGER_DRAW:
        return take_own_card(r, k, FOR_TRIGGER, window)
    return use_trigger(r, k, trigger if taking == FOR_CHECK else <int>TRIGGER_DRAW, window)


# A draw has been made. The sketch is spent.
cdef inline Odds use_trigger(Reckoning* r, Sketch* k, int trigger, Odds window) noexcept nogil:
    if trigger == TRIGGER_NONE:
        return next_drive(r, k, window)
    if is_dealt(k):
        return choose_blindly(r, k, trigger, window)
    if trigger == TRIGGER_CRITICAL:
        return give_critical(r, k, window)
    if trigger == TRIGGER_STAND:
        return give_stand(r, k, window)
    if trigger == TRIGGER_HEAL and k.hurt >= max(k.damage, 1):
        k.hurt -= 1
        k.charges = min(k.charges, k.hurt)
    return give_power(r, k, window)


# More damage can be worse while an attack is to follow, so wasting the critical is a choice too.
cdef inline Odds give_critical(Reckoning* r, const Sketch* k, Odds window) noexcept nogil:
    cdef int circles = useful_sides(r, k, is_lively(r, k)) & FRONT_ROW
    cdef bint follows = circles or is_vanguard_eventful(r, k)
    circles |= k.returns != 0 or (not k.target and k.lead + k.checks + 1 >= 0)
    if not circles or (follows and k.present & ~circles):
        circles |= SPARE
    return bestow(r, k, GIFT_CRITICAL, circles, window)


cdef inline Odds give_stand(Reckoning* r, const Sketch* k, Odds window) noexcept nogil:
    cdef int circles = k.able & ~k.standing & (REAR_GUARDS if k.returns else SIDE_CIRCLES)
    return bestow(r, k, GIFT_STAND, circles if circles else <int>SPARE, window)


# Power does such a unit no harm, as it has no reason to attack but to hit.
cdef inline bint has_plain_front(const Reckoning* r, const Sketch* k, int circles) noexcept nogil:
    cdef int circle
    for circle in range(CIRCLE_FRONT_LEFT, CIRCLE_BACK_CENTER):
        if circles >> circle & 1 and skill_of(r, k, circle).event_cost > k.charges:
            if not skill_of(r, k, circle + CIRCLE_BACK_CENTER).boosts_oddly:
                return True
    return False


# Unless a call can replace it, the unit in front makes as good use of power as its booster.
cdef inline Odds give_power(Reckoning* r, const Sketch* k, Odds window) noexcept nogil:
    cdef bint lively = is_lively(r, k)
    cdef int idle, circles = useful_sides(r, k, lively)
    if not (lively or skill_of(r, k, CIRCLE_VANGUARD).calls):
        circles &= FRONT_ROW
    circles |= COLUMN & k.present if k.returns else <int>(-1 - k.checks <= k.lead < 0)
    idle = k.present & ~(circles | (circles & 1) * k.lifting)
    if not circles or (lively and idle and not has_plain_front(r, k, circles)):
        circles |= SPARE
    return bestow(r, k, GIFT_POWER, circles, window)


# The circle that was best last time goes first.
cdef Odds bestow(Reckoning* r, const Sketch* k, Gift gift, int circles, Odds window) noexcept nogil:
    cdef uint8_t* favourite = &r.memory.favourites[<int>gift][k.checks][clamp(-k.lead, 0, MOST_DRIVE + 1)]
    cdef int circle = favourite[0] if circles >> favourite[0] & 1 else lowest_bit(circles)
    cdef Odds odds, best = surely(0)
    cdef Sketch after
    while True:
        after = k[0]
        if gift == GIFT_POWER:
            after.lead += not circle or (circle == CIRCLE_BACK_CENTER and k.boosted != 0)
            if circle < CIRCLE_MATE:
                after.units[circle].power += BOOST
            odds = next_drive(r, &after, window)
        else:
            if circle < CIRCLE_MATE and gift == GIFT_CRITICAL:
                after.critical += not (circle or k.target)
                after.units[circle].critical += 1
            elif circle < CIRCLE_MATE:
                after.standing |= 1 << circle
            odds = give_power(r, &after, window)
        if odds.low > max(best.low, window.low) + ROUNDING:
            favourite[0] = circle
        circles ^= 1 << circle
        if add_choice(&best, &window, odds) or not circles:
            return best
        circle = lowest_bit(circles)

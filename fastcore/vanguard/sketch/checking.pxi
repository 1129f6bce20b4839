# Drive checks and damage checks in a sketch, and what the two players do with their triggers.

cdef enum:
    BEFORE_GUARD = -1  # in place of the damage checks owed


# The sketch is spent.
cdef Odds next_drive(Reckoning* r, Sketch* k, Odds window) noexcept nogil:
    if k.lead < 0 and not k.checks:
        return end_attack(r, k, window)
    k.lead, k.banned = min(k.lead, 0), False
    k.units[0].power = k.units[0].critical = 0
    if k.lead + k.checks < 0:
        k.lead, k.critical, k.target, k.stirs = NO_HIT, 0, 0, 0
    if k.lead == NO_HIT or not hit_deed(r, k).effect:
        k.units[0].skill = 0
    k.boosted &= skill_of(r, k, CIRCLE_VANGUARD).minds_boost
    tidy(r, k)
    return recall(r, k, window, True)


cdef Odds check_drive(Reckoning* r, Sketch* k, Odds window) noexcept nogil:
    cdef Sketch after = k[0]
    if not k.checks:
        return land_hit(r, &after, window)
    after.checks -= 1
    return take_own_card(r, &after, False, window)


# A drive check, or the draw of its trigger. The attacker sees both.
cdef Odds take_own_card(Reckoning* r, Sketch* k, bint drawing, Odds window) noexcept nogil:
    cdef int index, trigger, total = 0
    cdef Sketch after
    cdef Average average
    cdef Odds odds
    k.cards_left -= k.cards_left != AMPLE
    if not k.cards_left:
        return surely(0)
    if drawing and not k.checks and not may_call(r, k):
        return give_power(r, k, window)
    for index in range(FIRST_RECRUIT + r.recruit_count):
        total += k.deck[index]
    average = open_average(total, window)
    for index in range(FIRST_RECRUIT + r.recruit_count):
        if k.deck[index]:
            after, window = k[0], next_outcome(&average, k.deck[index])
            after.deck[index] -= 1
            trigger = index if index < FIRST_RECRUIT else r.recruits[index - FIRST_RECRUIT].trigger
            odds = give_power(r, &after, window) if drawing else use_trigger(r, &after, trigger, window)
            if add_outcome(&average, k.deck[index], odds):
                break
    return close_average(&average)


cdef inline Odds use_trigger(Reckoning* r, Sketch* k, int trigger, Odds window) noexcept nogil:
    if trigger == TRIGGER_NONE:
        return next_drive(r, k, window)
    if trigger == TRIGGER_DRAW:
        return take_own_card(r, k, True, window)
    if trigger == TRIGGER_CRITICAL:
        return give_critical(r, k, window)
    if trigger == TRIGGER_STAND:
        return give_stand(r, k, window)
    if k.hurt >= max(k.damage, 1):
        k.hurt -= 1
        k.charges = min(k.charges, k.hurt)
    return give_power(r, k, window)


# More damage can be worse while an attack is to follow, so wasting the critical is a choice too.
cdef Odds give_critical(Reckoning* r, Sketch* k, Odds window) noexcept nogil:
    cdef int circles = useful_sides(r, k, is_lively(r, k)) & FRONT_ROW
    cdef bint follows = circles or is_vanguard_eventful(r, k)
    cdef Odds best = surely(0)
    cdef Sketch after
    cdef int circle
    circles |= not k.target and k.lead + k.checks + 1 >= 0
    for circle in range(CIRCLE_BACK_CENTER):
        if circles >> circle & 1:
            after = k[0]
            after.critical += not circle
            after.units[circle].critical += 1
            if add_choice(&best, &window, give_power(r, &after, window)):
                return best
    if not circles or (follows and k.present & ~circles):
        add_choice(&best, &window, give_power(r, k, window))
    return best


cdef Odds give_stand(Reckoning* r, Sketch* k, Odds window) noexcept nogil:
    cdef int circles = k.able & ~k.standing & SIDE_CIRCLES
    cdef Odds best = surely(0)
    cdef Sketch after
    if not circles:
        return give_power(r, k, window)
    while circles:
        after = k[0]
        after.standing |= 1 << lowest_bit(circles)
        if add_choice(&best, &window, give_power(r, &after, window)):
            break
        circles &= circles - 1
    return best


# Unless a call can replace it, the unit in front makes as good use of power as its booster.
cdef Odds give_power(Reckoning* r, Sketch* k, Odds window) noexcept nogil:
    cdef bint lively = is_lively(r, k)
    cdef int circles = useful_sides(r, k, lively)
    cdef Odds best = surely(0)
    cdef Sketch after
    cdef bint may_waste
    if not (lively or skill_of(r, k, CIRCLE_VANGUARD).calls):
        circles &= FRONT_ROW
    circles |= -1 - k.checks <= k.lead < 0
    may_waste = not circles or (lively and k.present & ~(circles | (circles & 1) * k.lifting) != 0)
    while circles:
        after = k[0]
        after.lead += circles & 1
        after.units[lowest_bit(circles)].power += BOOST
        if add_choice(&best, &window, next_drive(r, &after, window)):
            return best
        circles &= circles - 1
    if may_waste:
        add_choice(&best, &window, next_drive(r, k, window))
    return best


# The sketch is spent.
cdef inline Odds land_hit(Reckoning* r, Sketch* k, Odds window) noexcept nogil:
    if not k.target:
        return check_damage(r, k, k.critical, window)
    k.alive &= ~(1 << k.target)
    return after_hit(r, k, window)


cdef inline void shift_class(Reckoning* r, Class* alike, int count) noexcept nogil:
    alike.count += count
    r.pool += count
    r.by_trigger[alike.trigger] += count
    r.deck_key += <uint64_t>count * alike.key


# The sketch is spent.
cdef Odds check_damage(Reckoning* r, Sketch* k, int owed, Odds window) noexcept nogil:
    cdef bint last = not ready_fronts(k) and is_simple(r, k), heals = k.damage >= max(k.hurt, 1)
    cdef int index, weight, damage, merged = 0, survivors = r.pool
    cdef Class* alike
    cdef Sketch after
    cdef Average average
    cdef Odds odds
    if last and k.damage + owed < r.setting.limit and k.left > 2 * owed:
        return surely(0)
    if not owed:
        return after_hit(r, k, window)
    if k.left < 2 + k.bottom:
        return by_mood(r) if k.bottom else surely(1)
    if k.damage + 1 >= r.setting.limit:
        survivors = r.by_trigger[<int>TRIGGER_HEAL] * heals
    average = open_average(r.pool, window)
    average.rest = survivors
    if add_outcome(&average, r.pool - survivors, surely(1)) or not survivors:
        return close_average(&average)
    for index in range(r.class_count):
        alike = &r.classes[index]
        weight, damage = alike.count, k.damage + (alike.trigger != TRIGGER_HEAL or not heals)
        if not weight or damage >= r.setting.limit or merged >> alike.trigger & 1:
            continue
        # Where no card will be drawn and used, one card of a trigger stands for all.
        if last or (damage + 1 >= r.setting.limit and alike.trigger != TRIGGER_DRAW and not k.hidden):
            weight, merged = r.by_trigger[alike.trigger], merged | 1 << alike.trigger
        after, window = k[0], next_outcome(&average, weight)
        after.damage, after.left = damage, k.left - 1 - (alike.trigger == TRIGGER_DRAW)
        shift_class(r, alike, -1)
        if not after.left:
            odds = surely(1)
        elif last:
            odds = check_damage(r, &after, owed - 1, window)
        else:
            odds = after_check(r, &after, alike.trigger, owed - 1, window)
        shift_class(r, alike, 1)
        if add_outcome(&average, weight, odds):
            break
    return close_average(&average)


cdef inline Odds after_check(Reckoning* r, Sketch* k, int trigger, int owed, Odds window) noexcept nogil:
    cdef int circle, fronts = ready_fronts(k)
    for circle in range(CIRCLE_MATE if r.setting.growing else 0):
        if k.alive >> circle & 1:
            k.foes[0] += r.setting.feeds[circle]
            if circle < CIRCLE_BACK_CENTER:
                k.foes[circle] += r.setting.grows[circle]
    if trigger == TRIGGER_NONE:
        return check_damage(r, k, owed, window)
    if trigger != TRIGGER_DRAW:
        return shore_up(r, k, owed, window)
    k.hidden += 1
    # Sight of the card is of no use to an attacker with no choice left.
    if (fronts & (fronts - 1) or k.hidden > 1 or not is_simple(r, k)) and not by_mood(r).high:
        return shore_up(r, k, owed, window)
    return deal_hidden(r, k, owed, window)


# Deal a card that the defender has drawn.
cdef Odds deal_hidden(Reckoning* r, const Sketch* k, int owed, Odds window) noexcept nogil:
    cdef Average average = open_average(r.pool, window)
    cdef Class* alike
    cdef Sketch after
    cdef Odds odds
    cdef int index, weight
    for index in range(r.class_count):
        alike = &r.classes[index]
        if not alike.count:
            continue
        after, weight, window = k[0], alike.count, next_outcome(&average, alike.count)
        after.hidden -= 1
        after.hand[alike.slot % ODD_SLOT] += 1  # at best, an odd card is only discarded
        shift_class(r, alike, -1)
        if alike.slot == ODD_SLOT and not by_mood(r).high:
            odds = surely(0)
        else:
            odds = choose_guard(r, &after, window) if owed == BEFORE_GUARD else shore_up(r, &after, owed, window)
        shift_class(r, alike, 1)
        if add_outcome(&average, weight, odds):
            break
    return close_average(&average)


# The power of the defender's trigger. Against plain rear-guards it does as much on the vanguard, in every battle,
# as a saved interceptor of that worth does once. Against a vanguard, less power can be better.
cdef Odds shore_up(Reckoning* r, Sketch* k, int owed, Odds window) noexcept nogil:
    cdef bint intricate = will_drive(k) or is_lively(r, k)
    cdef int circle, circles = k.alive & FRONT_ROW
    cdef Odds least = surely(1)
    cdef Sketch after = k[0]
    for circle in range(CIRCLE_FRONT_LEFT, CIRCLE_BACK_CENTER):
        if not intricate and r.setting.shields[circle] < 2 and not r.setting.feeds[circle]:
            circles &= ~(1 << circle)
    if k.hidden:  # the defender would choose by the card, so it gets every choice at once
        for circle in range(CIRCLE_BACK_CENTER):
            after.foes[circle] += BOOST * (circles >> circle & 1)
        return check_damage(r, &after, owed, window)
    while circles:
        after = k[0]
        after.foes[lowest_bit(circles)] += BOOST
        if add_reply(&least, &window, check_damage(r, &after, owed, window)):
            return least
        circles &= circles - 1
    if intricate and k.alive & ~FRONT_ROW:
        add_reply(&least, &window, check_damage(r, k, owed, window))
    return least

# Damage checks in a sketch, and what the defender does with their triggers.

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
    cdef int index, weight, damage, merged = 0, survivors = r.pool, total = r.pool, suspects = 1
    cdef Class* alike
    cdef Sketch after
    cdef Average average
    cdef Odds odds
    if last and k.damage + owed < r.setting.limit and k.left > 2 * owed:
        return surely(0)
    if not owed:
        return after_hit(r, k, window)
    if k.suspects and last:
        return deal_suspect(r, k, TO_DAMAGE, owed, window)
    if k.left < 2 + k.bottom:
        return by_mood(r) if k.bottom else surely(1)
    if k.damage + 1 >= r.setting.limit:
        survivors = r.by_trigger[<int>TRIGGER_HEAL] * heals
    if k.suspects:  # the drawn card is one of them, so the checked card is not that one
        suspects = suspect_count(r, k.suspects)
        total, survivors = suspects * (r.pool - 1), 0
        for index in range(r.class_count):
            if k.damage + 1 < r.setting.limit or (heals and r.classes[index].trigger == TRIGGER_HEAL):
                survivors += r.classes[index].count * (suspects - (k.suspects >> index & 1))
    average = open_average(total, window)
    average.rest = survivors
    if add_outcome(&average, total - survivors, surely(1)) or not survivors:
        return close_average(&average)
    for index in range(r.class_count):
        alike = &r.classes[index]
        weight = alike.count * (suspects - (k.suspects >> index & 1))
        damage = k.damage + (alike.trigger != TRIGGER_HEAL or not heals)
        if not weight or damage >= r.setting.limit or merged >> alike.trigger & 1:
            continue
        # Where no card will be drawn and used, one card of a trigger stands for all.
        if last or (damage + 1 >= r.setting.limit and alike.trigger != TRIGGER_DRAW and not k.secrets):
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


# The sketch is spent.
cdef inline Odds after_check(Reckoning* r, Sketch* k, int trigger, int owed, Odds window) noexcept nogil:
    if trigger == TRIGGER_NONE:
        return grow(r, k, owed, window)
    return deal_draw(r, k, owed, window) if trigger == TRIGGER_DRAW else shore_up(r, k, owed, window)


# Whether less power can be better for the defender, or a rear-guard's can do more than the vanguard's.
cdef inline bint is_intricate(const Reckoning* r, const Sketch* k) noexcept nogil:
    return will_drive(k) or r.setting.shifting or is_lively(r, k)


# The power of the defender's trigger. Against plain rear-guards it does as much on the vanguard, in every battle,
# as a saved interceptor of that worth does once.
cdef Odds shore_up(Reckoning* r, const Sketch* k, int owed, Odds window) noexcept nogil:
    cdef bint intricate = is_intricate(r, k)
    cdef int circle, circles = k.alive & FRONT_ROW
    cdef Odds least = surely(1)
    cdef Sketch after
    for circle in range(CIRCLE_FRONT_LEFT, CIRCLE_BACK_CENTER):
        if not intricate and r.setting.shields[circle] < 2 and not r.setting.feeds[circle]:
            circles &= ~(1 << circle)
    if intricate and k.alive & ~FRONT_ROW:
        circles |= SPARE
    while circles:
        after, circle = k[0], lowest_bit(circles)
        if circle < CIRCLE_BACK_CENTER:
            after.foes[circle] += BOOST
        if add_reply(&least, &window, grow(r, &after, owed, window)):
            break
        circles &= circles - 1
    return least


# The abilities that give power with each damage. In a Legion, the vanguard's share may be wasted on its mate.
# The sketch is spent.
cdef inline Odds grow(Reckoning* r, Sketch* k, int owed, Odds window) noexcept nogil:
    cdef int circle, feeders = 0
    for circle in range(CIRCLE_MATE if r.setting.growing else 0):
        if k.alive >> circle & 1:
            k.foes[0] += r.setting.feeds[circle]
            feeders |= (r.setting.feeds[circle] != 0) << circle
            if circle < CIRCLE_BACK_CENTER:
                k.foes[circle] += r.setting.grows[circle]
    if feeders and r.setting.mated and is_intricate(r, k):
        return waste_feeds(r, k, feeders, owed, window)
    return check_damage(r, k, owed, window)


cdef Odds waste_feeds(Reckoning* r, const Sketch* k, int feeders, int owed, Odds window) noexcept nogil:
    cdef Odds least = surely(1)
    cdef Sketch after
    cdef int circle, wasted = 0
    while True:
        after = k[0]
        for circle in range(CIRCLE_MATE):
            after.foes[0] -= r.setting.feeds[circle] * (wasted >> circle & 1)
        if add_reply(&least, &window, check_damage(r, &after, owed, window)) or wasted == feeders:
            return least
        wasted = (wasted - feeders) & feeders

# The defender's guards in a sketch. More cards kept are never worse, so no guard has a card that it could do without.

cdef enum:
    MAX_GUARDS = 96
    SOURCES = 8  # of shields: two interceptors, and three sizes of card that can be banned or not
    MOST_SHIELD = GUARD_KIND_PERFECT - 1

# What a guard leaves.
ctypedef struct Guard:
    uint8_t hand[ODD_SLOT]
    uint8_t alive
    int8_t lead
    int16_t rank

ctypedef struct Guards:
    Guard items[MAX_GUARDS]
    int count
    int interceptors  # that may intercept
    int slots         # of the hand, those that may guard
    bint fatal        # a hit may be
    int favourite     # the strength of the guard that last did best, which goes first


# Equal where the same guard is likely to be best.
cdef inline uint64_t key_of_choice(const Sketch* k) noexcept nogil:
    cdef uint64_t hand
    memcpy(&hand, k.hand, sizeof(hand))
    hand = stir(hand, k.damage | ready_fronts(k) << 4 | (k.alive & FRONT_ROW) << 8)
    return fold(hand, k.target | k.checks << 4 | <uint8_t>k.lead << 8)


# From 1, by the triggers that it takes to hit.
cdef inline int strength_of(const Sketch* k, int lead) noexcept nogil:
    return 1 + clamp(-lead, 0, k.checks + 1)


cdef inline void add_guard(const Sketch* k, Guards* guards, const Guard* guard, int lead, int cost) noexcept nogil:
    cdef int at = min(guards.count, MAX_GUARDS - 1)
    cdef int rank = cost + (16 * max(lead + k.checks + 1, 0) if guards.fatal else 0)
    rank -= 256 * (strength_of(k, lead) == guards.favourite)
    while at and guards.items[at - 1].rank > rank:
        guards.items[at] = guards.items[at - 1]
        at -= 1
    guards.items[at] = guard[0]
    guards.items[at].lead, guards.items[at].rank = max(lead, NO_HIT), rank
    guards.count += 1


# Whether other cards would make the same guard and leave a better hand.
cdef bint is_wasteful(
    const Reckoning* r, const Sketch* k, const Guards* guards, const Guard* guard, int excess
) noexcept nogil:
    cdef int first, shield, circle, idle = guards.interceptors & guard.alive
    # An interceptor that stays can be attacked, and a card in hand cannot.
    if r.setting.tangled or (is_to_come(k) and (not k.alive & ~FRONT_ROW or is_lively(r, k))):
        idle = 0
    for circle in range(CIRCLE_FRONT_LEFT, CIRCLE_BACK_CENTER):
        shield = r.setting.shields[circle]
        if idle >> circle & 1 and not r.setting.feeds[circle] and shield <= MOST_SHIELD:
            if guard.hand[shield] < k.hand[shield]:
                return True
    for first in range(2):
        first *= BANNABLE
        if k.hand[first + 1] - guard.hand[first + 1] >= 2 and guard.hand[first + 2]:
            return True
        # Only a vanguard can make the defender wish for a smaller shield.
        if excess > 0 and not is_to_come(k) and guard.hand[first + 2] < k.hand[first + 2] and guard.hand[first + 1]:
            return True
    return False


cdef void list_shields(
    const Reckoning* r, const Sketch* k, Guards* guards, Guard guard, int source, int total, int smallest
) noexcept nogil:
    cdef int slot, shield, enough = k.lead + k.checks + 1
    if total > k.lead and total and total - smallest < enough and not is_wasteful(r, k, guards, &guard, total - enough):
        add_guard(k, guards, &guard, k.lead - total, total)
    for source in range(source, SOURCES if total < enough else 0):
        if source < 2:
            shield = r.setting.shields[source + 1]
            if guards.interceptors >> source + 1 & 1:
                guard.alive ^= 2 << source
                list_shields(r, k, guards, guard, source + 1, total + shield, min(smallest, shield))
                guard.alive ^= 2 << source
            continue
        shield = 1 + (source - 2) // 2
        slot = shield + source % 2 * BANNABLE
        if guards.slots >> slot & 1 and guard.hand[slot]:
            guard.hand[slot] -= 1
            list_shields(r, k, guards, guard, source, total + shield, min(smallest, shield))
            guard.hand[slot] += 1


cdef void list_perfect_guards(const Sketch* k, Guards* guards, Guard guard, int slot) noexcept nogil:
    cdef int discard, kind, cheapest = 0
    guard.hand[slot] -= 1
    for discard in range(1 if guard.hand[0] else <int>ODD_SLOT):
        kind = discard % BANNABLE
        if guard.hand[discard] and not (kind <= MOST_SHIELD and cheapest >> discard // BANNABLE & 1):
            cheapest |= (kind <= MOST_SHIELD and not is_to_come(k)) << discard // BANNABLE
            guard.hand[discard] -= 1
            add_guard(k, guards, &guard, NO_HIT, 3 + kind)
            guard.hand[discard] += 1


cdef inline bint is_perfect(const Sketch* k, const Guards* guards, int slot) noexcept nogil:
    cdef int kind = slot % BANNABLE
    if not k.hand[slot] or not guards.slots >> slot & 1:
        return False
    return kind == GUARD_KIND_PERFECT or (kind == GUARD_KIND_PERFECT_FOR_VANGUARD and not k.target)


cdef inline bint can_stop(const Reckoning* r, const Sketch* k, const Guards* guards) noexcept nogil:
    cdef int slot, cards = 0, total = 0
    cdef bint perfect = False
    for slot in range(ODD_SLOT):
        cards += k.hand[slot]
        if slot % BANNABLE > MOST_SHIELD:
            perfect |= is_perfect(k, guards, slot)
        else:
            total += k.hand[slot] * (slot % BANNABLE) * (guards.slots >> slot & 1)
    for slot in range(CIRCLE_FRONT_LEFT, CIRCLE_BACK_CENTER):
        total += r.setting.shields[slot] * (guards.interceptors >> slot & 1)
    return total > k.lead or (perfect and cards > 1)


# The sketch is spent.
cdef inline Odds after_guard(Reckoning* r, Sketch* k, Odds window) noexcept nogil:
    if r.options:
        return offer(r, k, PAST_GUARD)
    if not k.attacker:
        return next_drive(r, k, window)
    return land_hit(r, k, window) if k.lead >= 0 else end_attack(r, k, window)


# The sketch is spent.
cdef inline Odds choose_guard(Reckoning* r, Sketch* k, Odds window) noexcept nogil:
    cdef int interceptors = (r.setting.shields[1] > 0) << 1 | (r.setting.shields[2] > 0) << 2
    interceptors &= 0 if k.banned and r.setting.ban & BAN_INTERCEPTS else k.alive & ~(1 << k.target)
    if r.options:
        return offer(r, k, TO_GUARD)
    if k.suspects:
        return guard_warily(r, k, interceptors, window)
    if k.secrets:
        return guard_secretly(r, k, interceptors, window)
    return guard_openly(r, k, interceptors, window)


cdef inline Odds guard_openly(Reckoning* r, Sketch* k, int interceptors, Odds window) noexcept nogil:
    cdef Odds least = surely(1)
    cdef Sketch after
    if r.setting.shifting or (r.setting.baited and interceptors and has_choices(r, k)):
        return choose_interceptors(r, k, interceptors, window)
    if not (interceptors and k.standing & 1 and interceptors == k.alive & SIDE_FRONTS):
        return guard_with(r, k, interceptors, window)
    # With no rear-guard to attack, the vanguard cannot have its drive checks without a hit.
    after = k[0]
    if not add_reply(&least, &window, guard_with(r, &after, interceptors, window)):
        add_reply(&least, &window, after_intercepts(r, k[0], interceptors, window))
    return least


# The defender may show its secrets, or keep some by guarding without them.
cdef Odds guard_secretly(Reckoning* r, const Sketch* k, int interceptors, Odds window) noexcept nogil:
    cdef int[4] shown = [k.secrets, 0, k.secrets & ONE_SECRET, k.secrets & ~ONE_SECRET]
    cdef Odds least = surely(1)
    cdef Sketch after
    cdef int index
    for index in range(1 if not has_choices(r, k) else 4 if k.secrets > ONE_SECRET else 2):
        after = k[0]
        reveal(&after, shown[index])
        if add_reply(&least, &window, guard_openly(r, &after, interceptors, window)):
            break
    return least


# Where their leaving can change the numbers or deny the attacker a target, the interceptors are settled first.
cdef Odds choose_interceptors(Reckoning* r, const Sketch* k, int interceptors, Odds window) noexcept nogil:
    cdef Odds least = surely(1)
    cdef int gone = 0
    while not add_reply(&least, &window, after_intercepts(r, k[0], gone, window)) and gone != interceptors:
        gone = (gone - interceptors) & interceptors
    return least


cdef Odds after_intercepts(Reckoning* r, Sketch k, int gone, Odds window) noexcept nogil:
    cdef int margin = (k.lead - r.setting.shields[1] * (gone >> 1 & 1) - r.setting.shields[2] * (gone >> 2 & 1)) * BOOST
    k.alive ^= gone
    if r.setting.shifting:
        margin += k.excess + shift_of(r, &k, k.attacker, k.target)
        k.critical += shift_now(r, &k).critical * (not (k.attacker or k.target))
    k.lead, k.excess = NO_HIT if k.lead == NO_HIT else triggers_worth(margin), 0
    return guard_with(r, &k, 0, window)


# The sketch is spent.
cdef Odds guard_with(Reckoning* r, Sketch* k, int interceptors, Odds window) noexcept nogil:
    cdef Odds least = surely(1)
    cdef Guards guards
    cdef Guard none
    cdef int8_t* favourite
    cdef Odds odds
    cdef Sketch after
    cdef int index
    if k.lead + k.checks < 0:
        return after_guard(r, k, window)
    guards.count, guards.slots, guards.interceptors = 0, (1 << BANNABLE) - 1 if k.banned else -1, interceptors
    if not ready_fronts(k) and is_simple(r, k):
        return surely(0) if can_stop(r, k, &guards) else after_guard(r, k, window)
    guards.fatal = not k.target and k.damage + k.critical + (k.checks > 0) >= r.setting.limit
    favourite = &r.memory.favourite_guards[key_of_choice(k) % FAVOURITES if k.checks else 0]
    guards.favourite = favourite[0] if k.checks else 0
    memcpy(none.hand, k.hand, ODD_SLOT)
    none.alive = k.alive
    add_guard(k, &guards, &none, k.lead, 0)
    list_shields(r, k, &guards, none, 0, 0, -NO_HIT)
    for index in range(GUARD_KIND_PERFECT, ODD_SLOT):
        if is_perfect(k, &guards, index):
            list_perfect_guards(k, &guards, none, index)
    if guards.count > MAX_GUARDS and not by_mood(r).high:
        return surely(0)
    for index in range(min(guards.count, MAX_GUARDS)):
        after = k[0]
        memcpy(after.hand, guards.items[index].hand, ODD_SLOT)
        after.alive, after.lead = guards.items[index].alive, guards.items[index].lead
        odds = after_guard(r, &after, window)
        if k.checks and index and odds.high < min(least.high, window.high) - ROUNDING:
            favourite[0] = strength_of(k, guards.items[index].lead)
        if add_reply(&least, &window, odds):
            break
    return least

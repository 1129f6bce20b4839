# The attacker's play after the defender has drawn a card, for an upper bound below the one with sight.
#
# Any one way of defending gives such a bound. Here the defender takes a guard that would be best if the card were in
# sight, and where it can, one that keeps the card back and suits other cards too. The card is not dealt till then,
# and the attacker knows only the classes that it can be of: the suspects.

cdef inline bint is_dealt(const Sketch* k) noexcept nogil:
    return k.secrets != 0 and not k.suspects


cdef inline int suspect_count(const Reckoning* r, int suspects) noexcept nogil:
    cdef int index, count = 0
    for index in range(r.class_count):
        count += r.classes[index].count * (suspects >> index & 1)
    return count


# The defender gives the trigger's power before it looks at the card, or else shows the card.
cdef Odds draw_warily(Reckoning* r, const Sketch* k, int owed, Odds window) noexcept nogil:
    cdef Odds least = surely(1)
    cdef Sketch after = k[0]
    r.doubts |= SECRET_DRAW
    after.secrets, after.suspects = UNDEALT, (1 << r.class_count) - 1
    if not add_reply(&least, &window, shore_up(r, &after, owed, window)):
        add_reply(&least, &window, deal_card(r, k, False, TO_SHORE_UP, owed, window))
    return least


# Show the card to be of one class, and go on.
cdef Odds with_card(Reckoning* r, Sketch k, int index, int stage, int owed, Odds window) noexcept nogil:
    cdef Odds odds
    k.secrets = k.suspects = 0
    k.hand[r.classes[index].slot % ODD_SLOT] += 1
    shift_class(r, &r.classes[index], -1)
    odds = resume(r, &k, stage, owed, window)
    shift_class(r, &r.classes[index], 1)
    return odds


cdef Odds deal_suspect(Reckoning* r, const Sketch* k, int stage, int owed, Odds window) noexcept nogil:
    cdef Average average = open_average(suspect_count(r, k.suspects), window)
    cdef int index, weight
    for index in range(r.class_count):
        weight = suspect_count(r, k.suspects & 1 << index)
        if weight:
            window = next_outcome(&average, weight)
            if add_outcome(&average, weight, with_card(r, k[0], index, stage, owed, window)):
                break
    return close_average(&average)


# The guard that suits the most of the suspects.
cdef int widest_guard(const Reckoning* r, const Options* guards, const int* suited, int suspects) noexcept nogil:
    cdef int index, widest = 0
    for index in range(guards.count):
        if suspect_count(r, suited[index] & suspects) > suspect_count(r, suited[widest] & suspects):
            widest = index
    return widest


cdef Odds guard_warily(Reckoning* r, const Sketch* k, int interceptors, Odds window) noexcept nogil:
    cdef double[MAX_SUSPECTS] shown
    cdef int[MAX_OPTIONS] suited
    cdef int index, guard, weight, rest = 0
    cdef double total = 0
    cdef Sketch after = k[0]
    cdef Options guards
    cdef Odds odds
    if not has_choices(r, k):
        return deal_suspect(r, k, TO_GUARD, 0, window)
    r.options, guards.count = &guards, 0
    guard_openly(r, &after, interceptors, Odds(0, 1))
    r.options = NULL
    memset(suited, 0, sizeof(suited))
    for index in range(r.class_count):
        if suspect_count(r, k.suspects & 1 << index):
            rest |= 1 << index
            shown[index] = with_card(r, k[0], index, TO_GUARD, 0, Odds(0, 1)).high
            window = Odds(shown[index], shown[index] + NARROW)
            for guard in range(guards.count):
                odds = with_card(r, guards.sketches[guard], index, PAST_GUARD, 0, window)
                suited[guard] |= (odds.high < window.low + 100 * ROUNDING) << index
    while guards.count:
        guard = widest_guard(r, &guards, suited, rest)
        after = guards.sketches[guard]
        after.suspects = suited[guard] & rest
        if count_bits(after.suspects) < 2:
            break
        rest ^= after.suspects
        weight = suspect_count(r, after.suspects)
        total += weight * after_guard(r, &after, Odds(0, 1)).high
    for index in range(r.class_count):
        if rest >> index & 1:
            total += r.classes[index].count * shown[index]
    return Odds(0, 1) if r.stopped else surely(total / suspect_count(r, k.suspects))

# The effects that come with an attack or with its hit, in a sketch.

cdef Odds use_effect(Reckoning* r, Sketch* k, const Deed* deed, int pump, Odds window) noexcept nogil:
    if deed.effect in (EFFECT_RETIRE, EFFECT_BURY):
        return remove_foe(r, k, deed, pump, window)
    if deed.effect in (EFFECT_CALL, EFFECT_CALL_NAMESAKE):
        return call_recruit(r, k, deed, pump, window)
    if deed.effect != EFFECT_STAND:
        return by_mood(r)
    k.standing |= 1 << k.attacker
    return go_on(r, k, pump, window)


cdef Odds remove_foe(Reckoning* r, Sketch* k, const Deed* deed, int pump, Odds window) noexcept nogil:
    cdef Odds best = surely(0)
    cdef Sketch after
    cdef int circle, victims = deed.cards & k.alive
    while victims:
        after = k[0]
        after.alive ^= 1 << lowest_bit(victims)
        after.bottom |= deed.effect == EFFECT_BURY
        for circle in range(CIRCLE_MATE if deed.effect == EFFECT_RETIRE else 0):
            after.units[circle].power += skill_of(r, k, circle).avenges
        if add_choice(&best, &window, go_on(r, &after, pump, window)):
            return best
        victims &= victims - 1
    if deed.up_to or not deed.cards & k.alive:
        add_choice(&best, &window, go_on(r, k, pump, window))
    return best


cdef Odds call_recruit(Reckoning* r, Sketch* k, const Deed* deed, int pump, Odds window) noexcept nogil:
    cdef Odds best = surely(0)
    cdef int circle, index, circles, recruits = recruits_of(k, deed)
    cdef bint lively = is_lively(r, k)
    for circle in range(CIRCLE_FRONT_LEFT, CIRCLE_MATE):
        for index in range(r.recruit_count):
            if not (recruits >> index & 1 and (k.deck[FIRST_RECRUIT + index] or k.found >> index & 1)):
                continue
            circles = REAR_GUARDS
            if not (r.recruits[index].strange or lively or r.setting.pairing):  # only a unit that can fight is of use
                circles = SIDE_FRONTS | r.recruits[index].able[1] * (ready_fronts(k) << CIRCLE_BACK_CENTER)
            elif not (r.recruits[index].strange or r.namesakes or will_drive(k)) and pump == AFTER_HIT:
                circles = SIDE_CIRCLES if r.recruits[index].able[1] else SIDE_FRONTS
            if (circles & ~r.setting.locked) >> circle & 1:
                if add_choice(&best, &window, place_recruit(r, k, index, circle, deed.more_power, pump, window)):
                    return best
    add_choice(&best, &window, go_on(r, k, pump, window))
    return best


cdef inline bint is_paired(const Sketch* k, int circle) noexcept nogil:
    cdef int other, count = 0
    for other in range(CIRCLE_MATE):
        count += k.names[other] == k.names[circle]
    return k.names[circle] != 0 and count > 1


cdef void pair_anew(const Reckoning* r, const Sketch* before, Sketch* k, int called) noexcept nogil:
    cdef int circle
    for circle in range(CIRCLE_MATE):
        if circle or k.standing & 1:
            k.units[circle].power -= r.setting.pairing * (circle != called and is_paired(before, circle))
            k.units[circle].power += r.setting.pairing * is_paired(k, circle)


cdef Odds place_recruit(
    Reckoning* r, const Sketch* before, int index, int circle, int bonus, int pump, Odds window
) noexcept nogil:
    cdef const Recruit* recruit = &r.recruits[index]
    cdef bint behind = circle >= CIRCLE_BACK_CENTER
    cdef Sketch other, k = before[0]
    cdef Odds best = surely(0)
    if recruit.strange:
        return by_mood(r)
    k.deck[FIRST_RECRUIT + index] -= not k.found >> index & 1
    k.units[circle], k.names[circle] = recruit.rows[behind], (index + 1) * r.namesakes
    k.units[circle].power += bonus
    if r.setting.pairing:
        pair_anew(r, before, &k, circle)
    k.present, k.standing = k.present | 1 << circle, k.standing | 1 << circle
    k.able = k.able & ~(1 << circle) | recruit.able[behind] << circle
    if pump != AFTER_HIT and circle == k.attacker:
        return end_attack(r, &k, window)
    if pump != AFTER_HIT and k.boosted and circle == k.attacker + CIRCLE_BACK_CENTER:
        # The booster's own pump may have resolved first. A unit that calls has no other.
        k.boosted = False
        other = k
        if pump and add_choice(&best, &window, go_on(r, &other, 0, window)):
            return best
    add_choice(&best, &window, go_on(r, &k, pump, window))
    return best


# A vanguard that stands again could have brought the card to discard.
cdef inline bint can_follow_cycle(const Reckoning* r, const Sketch* k, const Deed* deed) noexcept nogil:
    if k.stirs != CYCLES or is_dealt(k) or r.options or r.inquiry.surviving or may_call(r, k):
        return False
    return deed.effect in (EFFECT_NONE, EFFECT_STAND) and (k.holds or not skill_of(r, k, CIRCLE_VANGUARD).returns)


# The sketch is spent.
cdef Odds choose_cycle(Reckoning* r, Sketch* k, Odds window) noexcept nogil:
    cdef Odds best = surely(0)
    k.stirs = 0
    cdef Sketch declined = k[0]
    if not add_choice(&best, &window, after_hit(r, &declined, window)) and k.holds:
        add_choice(&best, &window, take_own_card(r, k, FOR_CYCLE, window))
    return best


# The sketch is spent.
cdef Odds after_hit(Reckoning* r, Sketch* k, Odds window) noexcept nogil:
    cdef const Deed* deed = hit_deed(r, k)
    cdef bint usable = deed.effect and deed.cost <= k.charges
    cdef Odds best = surely(0)
    cdef Sketch paid
    if is_dealt(k) and usable:
        return choose_blindly(r, k, TO_FOLLOW_HIT, window)
    if (k.stirs or (usable and deed.effect == EFFECT_STIR)) and (will_drive(k) or may_call(r, k)):
        if can_follow_cycle(r, k, deed):
            return choose_cycle(r, k, window)
        if by_mood(r).high:
            return surely(1)
    if usable and deed.effect != EFFECT_STIR:
        paid = k[0]
        paid.charges -= deed.cost
        if add_choice(&best, &window, use_effect(r, &paid, deed, AFTER_HIT, window)) or not deed.optional:
            return best
    add_choice(&best, &window, end_attack(r, k, window))
    return best

# Wipes from a sketch what can no longer matter, so that more of them are equal.

# The side circles whose units may yet attack or boost.
cdef inline int useful_sides(const Reckoning* r, const Sketch* k, bint lively) noexcept nogil:
    cdef int useful = k.able & SIDE_CIRCLES & (-1 if may_restand(r, k) else k.standing)
    if lively or skill_of(r, k, CIRCLE_VANGUARD).calls:
        return useful
    return useful & (FRONT_ROW | (useful & FRONT_ROW) << CIRCLE_BACK_CENTER)


cdef inline void tidy_units(const Reckoning* r, Sketch* k, bint lively, bint driving) noexcept nogil:
    cdef int spent = k.present & REAR_GUARDS & ~useful_sides(r, k, lively) & ~(is_to_come(k) << CIRCLE_BACK_CENTER)
    if not driving:
        k.present &= ~(spent | SPARE)
    elif not lively:
        k.present = k.present & ~spent | (SPARE if spent else 0)
    k.standing, k.able = k.standing & ~spent, k.able & ~spent
    while spent:
        k.units[lowest_bit(spent)] = Figure(0, 0, 0)
        spent &= spent - 1


cdef inline void demote(const Reckoning* r, Sketch* k, int recruit) noexcept nogil:
    k.deck[r.recruits[recruit].trigger] += k.deck[FIRST_RECRUIT + recruit]
    k.deck[FIRST_RECRUIT + recruit] = 0


# No fewer than the calls that can still come, once the vanguard's attack is under way or over.
cdef inline int most_calls(const Reckoning* r, const Sketch* k) noexcept nogil:
    cdef int circle, first = skill_of(r, k, CIRCLE_VANGUARD).calls, later = first + k.checks * may_restand(r, k)
    for circle in range(CIRCLE_FRONT_LEFT, CIRCLE_BACK_CENTER):
        later += skill_of(r, k, circle).calls * (k.standing >> circle & 1)
    return first + (k.charges if r.chains else min(later, k.charges))


# A recruit with more copies than the checks and the calls can take is as good as found. One that enough others outdo
# no longer counts.
cdef inline void tidy_recruits(const Reckoning* r, Sketch* k, bint lively) noexcept nogil:
    cdef int recruit, others, copies, recruits = 0, enough = k.checks << has_recruit(k, r.drawing_recruits)
    if skill_of(r, k, CIRCLE_VANGUARD).calls:
        recruits = recruits_of(k, hit_deed(r, k))
    recruits |= r.rear_reach if lively else 0
    enough += most_calls(r, k) if lively else 1
    for recruit in range(r.recruit_count):
        k.found |= (k.deck[FIRST_RECRUIT + recruit] >= max(enough, 1)) << recruit & recruits
    for recruit in range(r.recruit_count):
        others, copies = r.outdone_by[lively][recruit] & recruits, 0
        while others and copies < enough:
            copies += enough if k.found & others & -others else k.deck[FIRST_RECRUIT + lowest_bit(others)]
            others &= others - 1
        recruits &= ~((copies >= enough) << recruit)
    k.found &= recruits
    for recruit in range(r.recruit_count):
        if (k.found | ~recruits) >> recruit & 1:
            demote(r, k, recruit)


# In the drive checks, a trigger that can only give power counts as a heal that does not work.
cdef inline void tidy_triggers(const Reckoning* r, Sketch* k) noexcept nogil:
    if not k.able & ~k.standing & SIDE_CIRCLES:
        k.deck[<int>TRIGGER_HEAL] += k.deck[<int>TRIGGER_STAND]
        k.deck[<int>TRIGGER_STAND] = 0
    if k.checks == 1 and k.cards_left == AMPLE and not may_call(r, k):
        k.deck[<int>TRIGGER_HEAL] += k.deck[<int>TRIGGER_DRAW]
        k.deck[<int>TRIGGER_DRAW] = 0


cdef inline void tidy_plain(const Reckoning* r, Sketch* k, bint driving) noexcept nogil:
    cdef int index, cost = 0
    if skill_of(r, k, CIRCLE_VANGUARD).calls:
        if not k.standing & 1:
            tidy_recruits(r, k, False)
    else:
        for index in range(CIRCLE_BACK_CENTER):
            cost += skill_of(r, k, index).cost
        memset(k.names, 0, sizeof(k.names))
        k.found = 0
        k.charges = k.charges if cost and driving else min(k.charges, cost)
        for index in range(r.recruit_count):
            demote(r, k, index)
    if not (driving or is_vanguard_eventful(r, k)):
        k.alive &= r.setting.worth | 1


cdef void tidy(const Reckoning* r, Sketch* k) noexcept nogil:
    cdef bint lively = is_lively(r, k), driving = will_drive(k)
    cdef int circle
    tidy_units(r, k, lively, driving)
    if not lively:
        tidy_plain(r, k, driving)
    elif r.recruit_count and not is_to_come(k):
        tidy_recruits(r, k, True)
    for circle in range(CIRCLE_FRONT_LEFT, CIRCLE_BACK_CENTER):
        k.foes[circle] *= k.alive >> circle & 1
    # The attacker's damage counts while it stops the defender's heals, or while a heal would cost a charge.
    if k.hurt < k.damage + (not driving or k.charges < k.hurt):
        k.hurt = 0
    if not driving:
        memset(k.deck, 0, FIRST_RECRUIT)
        k.cards_left, k.watched = AMPLE, 0
    if not is_to_come(k):
        k.holds = False
    if k.checks and not (k.hurt or k.returns):
        tidy_triggers(r, k)

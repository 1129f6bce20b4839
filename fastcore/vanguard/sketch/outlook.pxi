# What can still happen in a sketch.

cdef inline int triggers_worth(int power) noexcept nogil:
    return clamp((power if power >= 0 else power - BOOST + 1) // BOOST, NO_HIT, -NO_HIT)


cdef inline const Skill* skill_of(const Reckoning* r, const Sketch* k, int circle) noexcept nogil:
    return &r.skills[k.units[circle].skill]


cdef inline const Deed* hit_deed(const Reckoning* r, const Sketch* k) noexcept nogil:
    return &skill_of(r, k, k.attacker).hits[k.boosted][k.target == 0]


# The recruits that a deed could call, if they are in the deck.
cdef inline int recruits_of(const Sketch* k, const Deed* deed) noexcept nogil:
    cdef int circle, recruits = deed.cards if deed.effect == EFFECT_CALL else 0
    for circle in range(CIRCLE_FRONT_LEFT, CIRCLE_MATE if deed.effect == EFFECT_CALL_NAMESAKE else 0):
        recruits |= 1 << k.names[circle] >> 1 if not (deed.other and circle == k.attacker) else 0
    return recruits & (1 << MAX_RECRUITS) - 1


# The vanguard may attack after the present battle.
cdef inline int is_to_come(const Sketch* k) noexcept nogil:
    return k.standing & 1 | k.returns


cdef inline bint will_drive(const Sketch* k) noexcept nogil:
    return is_to_come(k) | k.checks != 0


cdef inline bint has_recruit(const Sketch* k, int recruits) noexcept nogil:
    if recruits & k.found:
        return True
    while recruits and not k.deck[FIRST_RECRUIT + lowest_bit(recruits)]:
        recruits &= recruits - 1
    return recruits != 0


cdef inline bint may_restand(const Reckoning* r, const Sketch* k) noexcept nogil:
    return will_drive(k) and (k.deck[<int>TRIGGER_STAND] or has_recruit(k, r.standing_recruits))


# Whether a rear-guard may yet change the field, or the vanguard stand again. If not, more power for a rear-guard is
# never worse: one that would rather not hit need not attack.
cdef inline bint is_lively(const Reckoning* r, const Sketch* k) noexcept nogil:
    cdef int circle, recruits = r.lively_recruits if skill_of(r, k, CIRCLE_VANGUARD).calls else 0
    if skill_of(r, k, CIRCLE_VANGUARD).returns:
        return True
    for circle in range(CIRCLE_FRONT_LEFT, CIRCLE_BACK_CENTER):
        if skill_of(r, k, circle).event_cost <= k.charges:
            if k.standing >> circle & 1 or k.attacker == circle or may_restand(r, k):
                return True
    while recruits:
        if r.skills[r.recruits[lowest_bit(recruits)].rows[0].skill].event_cost <= k.charges:
            if has_recruit(k, recruits & -recruits):
                return True
        recruits &= recruits - 1
    return False


cdef inline bint may_call(const Reckoning* r, const Sketch* k) noexcept nogil:
    return r.recruit_count and (skill_of(r, k, CIRCLE_VANGUARD).calls or is_lively(r, k))


cdef inline bint is_vanguard_eventful(const Reckoning* r, const Sketch* k) noexcept nogil:
    return skill_of(r, k, CIRCLE_VANGUARD).event_cost != NEVER


# All that is left is the attacks of the rear-guards that stand now.
cdef inline bint is_simple(const Reckoning* r, const Sketch* k) noexcept nogil:
    return not (will_drive(k) or is_vanguard_eventful(r, k) or is_lively(r, k))


cdef inline int ready_fronts(const Sketch* k) noexcept nogil:
    return k.standing & k.able & FRONT_ROW


# Too little damage is left to be dealt, once the vanguard's guard is settled. Each check can add a critical or an
# attack, and each damage can take two cards.
cdef inline bint is_futile(const Reckoning* r, const Sketch* k) noexcept nogil:
    cdef int circle, critical, rested = 1, damage = k.critical, room = r.setting.limit - k.damage
    if room < 2 or is_to_come(k) or k.watched * k.checks:
        return False
    for circle in range(CIRCLE_FRONT_LEFT, CIRCLE_BACK_CENTER):
        if skill_of(r, k, circle + CIRCLE_BACK_CENTER).boosts_oddly:
            return False
        critical = (k.units[circle].critical + skill_of(r, k, circle).critical) * (k.able >> circle & 1)
        if k.standing >> circle & 1:
            damage += critical
        else:
            rested = max(rested, critical)
    damage += k.checks * rested
    return damage < room and 2 * damage + 1 < k.left and not (is_vanguard_eventful(r, k) or is_lively(r, k))

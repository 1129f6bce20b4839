# A main phase can end in thousands of fields. Most need no search, as a field that can copy all their attacks has
# been searched already: its chance is a ceiling on theirs.

cdef enum:
    LEAST_WORK = 4  # of a search that is worth a ceiling

# Two fields in all else alike, and how exactly they must be compared.
ctypedef struct Contest:
    const Sketch* strong
    const Sketch* weak
    const Skill* skills
    bint coarse  # powers only ever change by triggers' worth
    bint lively_recruits
    bint locked  # a circle, so that left and right may differ


cdef inline int worth_against(const Contest* contest, int target, int power) noexcept nogil:
    return triggers_worth(power - contest.weak.foes[target]) if contest.coarse else power


# The power that the unit behind a front circle adds.
cdef inline int backing(const Contest* contest, const Sketch* k, int circle, int target) noexcept nogil:
    cdef const Figure* behind = &k.units[circle + CIRCLE_BACK_CENTER]
    return behind.power + contest.skills[behind.skill].boosts[target == 0]


# Whether the one attack can do just what the other does. `exactly` rules out more power, which could force a hit.
cdef bint copies_attack(
    const Contest* contest, int target, const Deed* own, int power, const Deed* other, int other_power, bint exactly
) noexcept nogil:
    cdef int paid, lead, wanted
    if own.critical != other.critical or own.bans != other.bans:
        return False
    for paid in range(1 + (other.effect == EFFECT_PUMP)):
        wanted = worth_against(contest, target, other_power + other.power + paid * other.more_power)
        lead = worth_against(contest, target, power + own.power)
        if paid and (other.more_critical or exactly or lead < wanted):
            if own.effect != EFFECT_PUMP or own.cost > other.cost or own.more_critical != other.more_critical:
                return False
            lead = worth_against(contest, target, power + own.power + own.more_power)
        if lead < wanted or (exactly and lead != wanted):
            return False
    return True


cdef inline bint may_decline(const Deed* deed) noexcept nogil:
    return not deed.effect or deed.optional


cdef bint copies_attacker(const Contest* contest, int circle, int other_circle, bint boosts) noexcept nogil:
    cdef const Figure* own = &contest.strong.units[circle]
    cdef const Figure* other = &contest.weak.units[other_circle]
    cdef const Skill* skill = &contest.skills[own.skill]
    cdef const Skill* other_skill = &contest.skills[other.skill]
    cdef const Deed* deed
    cdef const Deed* other_deed
    cdef int target, boosted, power, other_power
    cdef bint special
    if own.critical != other.critical or (own.skill != other.skill and skill.avenges | other_skill.avenges):
        return False
    for target in range(CIRCLE_BACK_CENTER):
        # A call could bring a booster.
        for boosted in range(1 + (boosts or not contest.coarse) if contest.weak.alive >> target & 1 else 0):
            deed = &skill.attacks[boosted][target == 0]
            other_deed = &other_skill.attacks[boosted][target == 0]
            special = other_deed.effect > EFFECT_PUMP or other_skill.hits[boosted][target == 0].effect
            if own.skill != other.skill:
                if special or not (may_decline(deed) and may_decline(&skill.hits[boosted][target == 0])):
                    return False
            power, other_power = own.power, other.power
            if boosted and contest.coarse:
                power += backing(contest, contest.strong, circle, target)
                other_power += backing(contest, contest.weak, other_circle, target)
            if not copies_attack(contest, target, deed, power, other_deed, other_power, special or not circle):
                return False
    return True


cdef bint copies_booster(const Contest* contest, int circle, int other_circle) noexcept nogil:
    cdef const Figure* own = &contest.strong.units[circle + CIRCLE_BACK_CENTER]
    cdef const Figure* other = &contest.weak.units[other_circle + CIRCLE_BACK_CENTER]
    cdef const Skill* skill = &contest.skills[own.skill]
    cdef const Skill* other_skill = &contest.skills[other.skill]
    cdef int target, gain
    cdef bint exactly = not circle or contest.lively_recruits
    exactly |= contest.skills[contest.weak.units[other_circle].skill].event_cost != NEVER
    if skill.boosts_oddly | other_skill.boosts_oddly | other_skill.stirs | skill.avenges | other_skill.avenges:
        return own.skill == other.skill and own.power == other.power
    for target in range(0 if contest.coarse else 2):
        gain = backing(contest, contest.strong, circle, target) - backing(contest, contest.weak, other_circle, target)
        if gain < 0 or (exactly and gain):
            return False
    return True


cdef bint copies_column(const Contest* contest, int circle, int other_circle) noexcept nogil:
    cdef int able = contest.weak.able >> other_circle & COLUMN, standing = contest.weak.standing >> other_circle & able
    cdef bint boosts = able >> CIRCLE_BACK_CENTER
    if contest.coarse and not able & 1:  # at most a place to waste a trigger
        return True
    if able & ~(contest.strong.able >> circle) or standing & ~(contest.strong.standing >> circle):
        return False
    if boosts and not copies_booster(contest, circle, other_circle):
        return False
    return not able & 1 or copies_attacker(contest, circle, other_circle, boosts)


cdef inline bint can_waste(const Sketch* k) noexcept nogil:
    return k.present & ~(k.able & FRONT_ROW) & ~1 != 0


cdef bint outdoes_field(const Contest* contest) noexcept nogil:
    cdef int left
    if contest.strong.charges < contest.weak.charges or not copies_column(contest, CIRCLE_VANGUARD, CIRCLE_VANGUARD):
        return False
    if contest.strong.holds < contest.weak.holds or (can_waste(contest.weak) and not can_waste(contest.strong)):
        return False
    # Power on the booster of a vanguard that stands again is not wasted.
    if contest.skills[contest.weak.units[0].skill].returns and not contest.strong.present & SIDE_CIRCLES:
        if contest.weak.present & ~(contest.weak.able & COLUMN):
            return False
    for left in range(CIRCLE_FRONT_LEFT, CIRCLE_FRONT_RIGHT + 1 - contest.locked):
        if copies_column(contest, left, CIRCLE_FRONT_LEFT):
            if copies_column(contest, CIRCLE_FRONT_LEFT + CIRCLE_FRONT_RIGHT - left, CIRCLE_FRONT_RIGHT):
                return True
    return False


# Stand a recruit on both circles of a column.
cdef inline void pose(Sketch* k, const Recruit* recruit) noexcept nogil:
    k.units[<int>CIRCLE_FRONT_LEFT], k.units[<int>CIRCLE_BACK_LEFT] = recruit.rows[0], recruit.rows[1]
    k.able = k.standing = recruit.able[0] << CIRCLE_FRONT_LEFT | recruit.able[1] << CIRCLE_BACK_LEFT
    k.alive = FRONT_ROW


# For the vanguard's call when no other can come, or else for any.
cdef void rank_recruits(Reckoning* r, bint lively) noexcept nogil:
    cdef Sketch strong, weak
    cdef Contest contest = Contest(&strong, &weak, r.skills, False, lively, False)
    cdef int* outdone_by = r.outdone_by[lively]
    cdef int index, other
    for index in range(r.recruit_count):
        outdone_by[index] = 0
        if r.recruits[index].strange or (lively and r.namesakes):
            continue
        pose(&weak, &r.recruits[index])
        for other in range(r.recruit_count):
            if other == index or r.recruits[other].strange or (lively and not r.company[index] >> other & 1):
                continue
            pose(&strong, &r.recruits[other])
            # Of two that are alike, only the first outdoes the other.
            if not (other < index and outdone_by[other] >> index & 1):
                outdone_by[index] |= copies_column(&contest, CIRCLE_FRONT_LEFT, CIRCLE_FRONT_LEFT) << other


# Equal for fields that differ only in the attacker's units and face-up damage.
cdef uint64_t key_of_rest(const Reckoning* r, const Sketch* k) noexcept nogil:
    cdef Sketch rest = k[0]
    cdef uint64_t key = r.deck_key + r.setting_key + fold(r.pool, k.units[0].skill)
    cdef int index
    memset(rest.units, 0, sizeof(rest.units))
    rest.present = rest.standing = rest.able = rest.charges = rest.holds = 0
    if r.recruit_count and is_lively(r, k):  # one call may change what the next can bring
        return key_of_words(key + r.recruits_key, &rest, sizeof(Sketch))
    memset(rest.names, 0, sizeof(rest.names))
    for index in range(r.recruit_count):
        rest.deck[r.recruits[index].trigger] += rest.deck[FIRST_RECRUIT + index]
        rest.deck[FIRST_RECRUIT + index] = 0
    return key_of_words(key + (r.own_deck if r.recruit_count else 0), &rest, sizeof(Sketch))


cdef inline Field field_of(const Reckoning* r, const Sketch* k) noexcept nogil:
    cdef bint coarse = not (r.recruit_count or r.setting.growing or r.setting.tangled)
    return Field(key_of_rest(r, k), r.callable, coarse, r.lively_recruits != 0, r.setting.locked != 0, k[0])


cdef inline bint covers(const Reckoning* r, const Field* strong, const Field* weak) noexcept nogil:
    cdef Contest contest
    if strong.key != weak.key or weak.callable & ~strong.callable:
        return False
    contest = Contest(&strong.sketch, &weak.sketch, r.skills, weak.coarse, weak.lively_recruits, weak.locked)
    return outdoes_field(&contest)


# The lowest ceiling on a field, or the first that is no more than `enough`.
cdef double ceiling_of(Reckoning* r, const Field* field, double enough) noexcept nogil:
    cdef Ceiling* ceiling
    cdef double least = 1
    cdef int index
    for index in range(min(r.memory.ceiling_count, MAX_CEILINGS)):
        ceiling = &r.memory.ceilings[index]
        if ceiling.high < least and covers(r, &ceiling.field, field):
            least = ceiling.high
            if least <= enough:  # it is likely to serve again
                ceiling[0], r.memory.ceilings[index // 2] = r.memory.ceilings[index // 2], ceiling[0]
                break
    return least


cdef void add_ceiling(Reckoning* r, const Field* field, double high) noexcept nogil:
    cdef int place = r.memory.ceiling_count
    if place >= MAX_CEILINGS:  # the first half have served best
        place = MAX_CEILINGS // 2 + place % (MAX_CEILINGS // 2)
    if r.work >= LEAST_WORK and high < 1 and not r.stopped:
        r.memory.ceilings[place] = Ceiling(field[0], high)
        r.memory.ceiling_count += 1

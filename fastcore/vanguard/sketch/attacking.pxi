# The attacker's choice of each attack, in a sketch.

ctypedef struct Attack:
    uint8_t circle, target, boosted, paid
    uint8_t cost, critical, bans
    uint8_t special  # it does more than its numbers say
    int lead


cdef inline int pump_of(const Reckoning* r, const Sketch* k, const Attack* attack, const Deed* deed) noexcept nogil:
    cdef int power = deed.power + (deed.more_power if attack.paid and deed.effect == EFFECT_PUMP else 0)
    return power + attack.boosted * skill_of(r, k, attack.circle + CIRCLE_BACK_CENTER).boosts[attack.target == 0]


# The attack's power less the target's, without any shift.
cdef inline int margin_of(const Sketch* k, int circle, int target, bint boosted, int pump) noexcept nogil:
    return k.units[circle].power + boosted * k.units[circle + CIRCLE_BACK_CENTER].power + pump - k.foes[target]


cdef inline const Shift* shift_now(const Reckoning* r, const Sketch* k) noexcept nogil:
    return &r.shifts[(k.alive & REAR_GUARDS) >> 1]


cdef inline int shift_of(const Reckoning* r, const Sketch* k, int circle, int target) noexcept nogil:
    return shift_now(r, k).power * (not circle) - shift_now(r, k).foe * (not target)


cdef inline void set_lead(const Reckoning* r, Sketch* k, int margin) noexcept nogil:
    k.lead = triggers_worth(margin)
    k.excess = clamp(margin - k.lead * BOOST, 0, BOOST - 1) * r.setting.shifting


# For the vanguard more power can be worse: it must then hit, and a damage trigger can stop a later attack.
cdef inline bint outdoes(const Attack* one, const Attack* other, bint booster_counts, bint cost_counts) noexcept nogil:
    if one.special or other.special or one.critical != other.critical or one.bans != other.bans:
        return False
    if (booster_counts and one.boosted > other.boosted) or (cost_counts and one.cost > other.cost):
        return False
    return one.lead >= other.lead if one.circle else one.lead == other.lead


# Add the ways to attack one target with one unit, but none that another outdoes.
cdef int list_ways(
    const Reckoning* r, const Sketch* k, int circle, int target, bint lively, Attack* attacks, int first
) noexcept nogil:
    cdef const Skill* skill = skill_of(r, k, circle)
    cdef const Skill* behind = skill_of(r, k, circle + CIRCLE_BACK_CENTER)
    cdef const Deed* deed
    cdef Attack attack
    cdef int boosted, paid, margin, index, kept, count = first
    cdef bint booster_counts = circle and (lively or may_restand(r, k) or skill_of(r, k, CIRCLE_VANGUARD).calls)
    booster_counts |= skill.returns
    cdef bint cost_counts = ready_fronts(k) != 1 << circle or not is_simple(r, k)
    for boosted in range((k.standing & k.able) >> circle + CIRCLE_BACK_CENTER & 1, -1, -1):
        deed = &skill.attacks[boosted][target == 0]
        for paid in range(deed.effect != 0 and deed.cost <= k.charges, -1, -1):
            if deed.effect and not deed.optional and not paid:
                continue
            attack = Attack(circle, target, boosted, paid, deed.cost * paid, deed.critical, deed.bans, False, 0)
            attack.critical += deed.more_critical * paid
            margin = margin_of(k, circle, target, boosted, pump_of(r, k, &attack, deed))
            attack.lead = margin + shift_of(r, k, circle, target) if r.setting.shifting else triggers_worth(margin)
            attack.special = (paid and deed.effect != EFFECT_PUMP) or (boosted and behind.boosts_oddly)
            if circle and attack.lead < 0 and not attack.special:
                continue
            attack.special |= skill.minds_boost
            if boosted and behind.stirs and (circle and will_drive(k) or skill.returns or may_call(r, k)):
                attack.special = True
            index = first
            while index < count and not outdoes(&attacks[index], &attack, booster_counts, cost_counts):
                index += 1
            if index == count:
                kept = first
                for index in range(first, count):
                    attacks[kept] = attacks[index]
                    kept += not outdoes(&attack, &attacks[index], booster_counts, cost_counts)
                attacks[kept], count = attack, kept + 1
    return count


# A rear-guard that can neither shield nor feed is only worth a hit as the last place for the defender to waste a
# trigger, for the vanguard to deal no damage, or to stir the deck before the drive checks.
cdef inline int worthy_targets(const Reckoning* r, const Sketch* k, int circle, bint lively) noexcept nogil:
    cdef const Skill* skill = skill_of(r, k, circle)
    cdef int targets = k.alive & FRONT_ROW
    cdef bint stirs = skill.hits[0][0].effect | skill.hits[1][0].effect != 0
    stirs |= skill_of(r, k, circle + CIRCLE_BACK_CENTER).stirs != 0
    if lively or (will_drive(k) and (stirs or not circle or not k.alive & ~FRONT_ROW)) or is_vanguard_eventful(r, k):
        return targets
    return 1 if ready_fronts(k) == 1 << circle else targets & (r.setting.worth | 1)


cdef Odds choose_attack(Reckoning* r, const Sketch* k, Odds window, uint8_t* first) noexcept nogil:
    cdef Attack[36] attacks
    cdef Odds odds, best = surely(0)
    cdef bint lively = is_lively(r, k)
    cdef int index, circle, target, count = 0, leader = first[0]
    for target in range(CIRCLE_BACK_CENTER):
        for index in range(CIRCLE_BACK_CENTER):
            # A vanguard that calls goes last, and any other first, so that its triggers are of use.
            circle = (index + skill_of(r, k, CIRCLE_VANGUARD).calls) % CIRCLE_BACK_CENTER
            if ready_fronts(k) >> circle & 1 and worthy_targets(r, k, circle, lively) >> target & 1:
                count = list_ways(r, k, circle, target, lively, attacks, count)
    for index in range(count):
        index = leader if not index else index - (index <= leader)
        odds = Odds(0, 1)
        if window.low > 0 and window.high > window.low + 2 * NARROW and will_drive(k):  # most are no better
            odds = declare_attack(r, k, &attacks[index], Odds(window.low, window.low + NARROW))
        if odds.high > window.low + ROUNDING:
            odds = declare_attack(r, k, &attacks[index], window)
        if odds.low > best.low + ROUNDING:
            first[0] = index
        if add_choice(&best, &window, odds):
            break
    return best


cdef inline void note_battle(const Reckoning* r, Sketch* k) noexcept nogil:
    k.stirs = k.boosted * skill_of(r, k, k.attacker + CIRCLE_BACK_CENTER).stirs
    k.returns = not k.attacker and hit_deed(r, k).effect == EFFECT_STAND
    k.lifting = SPARE | k.boosted << CIRCLE_BACK_CENTER if is_lively(r, k) else 0


cdef Odds declare_attack(Reckoning* r, const Sketch* before, const Attack* attack, Odds window) noexcept nogil:
    cdef const Deed* deed = &skill_of(r, before, attack.circle).attacks[attack.boosted][attack.target == 0]
    cdef Sketch k = before[0]
    if attack.boosted and skill_of(r, before, attack.circle + CIRCLE_BACK_CENTER).boosts_oddly:
        return by_mood(r)
    k.attacker, k.target, k.boosted, k.banned = attack.circle, attack.target, attack.boosted, attack.bans
    k.standing &= ~((COLUMN if attack.boosted else 1) << attack.circle)
    k.critical = max(k.units[attack.circle].critical + attack.critical, 0) if not attack.target else 0
    k.checks = 0 if attack.circle else skill_of(r, before, CIRCLE_VANGUARD).drive
    k.charges -= attack.cost
    note_battle(r, &k)
    if attack.paid and deed.effect != EFFECT_PUMP:
        return use_effect(r, &k, deed, pump_of(r, before, attack, deed), window)
    return go_on(r, &k, pump_of(r, before, attack, deed), window)


cdef enum:
    AFTER_HIT = -1  # in place of an attack's pump


# The vanguard attacks a rear-guard whose loss changes nothing.
cdef inline bint is_feint(const Reckoning* r, const Sketch* k) noexcept nogil:
    if k.attacker or not k.target or r.setting.worth >> k.target & 1:
        return False
    return not (hit_deed(r, k).effect or k.stirs or is_lively(r, k))


# What follows an effect. The sketch is spent.
cdef Odds go_on(Reckoning* r, Sketch* k, int pump, Odds window) noexcept nogil:
    if pump == AFTER_HIT:
        return end_attack(r, k, window)
    k.lead = NO_HIT
    if k.alive >> k.target & 1 and not is_feint(r, k):
        set_lead(r, k, margin_of(k, k.attacker, k.target, k.boosted, pump))
    return choose_guard(r, k, window)


# The sketch is spent.
cdef Odds end_attack(Reckoning* r, Sketch* k, Odds window) noexcept nogil:
    if r.options:
        return offer(r, k, TO_END)
    if not (k.attacker or k.standing & 1):
        k.units[0] = Figure(0, 0, 0)
    k.attacker = k.target = k.boosted = k.stirs = k.returns = k.lifting = k.banned = 0
    k.checks = k.lead = k.critical = 0
    return next_attack(r, k, window)


cdef Odds next_attack(Reckoning* r, Sketch* k, Odds window) noexcept nogil:
    cdef uint8_t first = 0
    if not ready_fronts(k) or is_futile(r, k):
        return surely(0)
    if not has_choices(r, k):
        if k.suspects:
            return deal_suspect(r, k, TO_END, 0, window)
        reveal(k, k.secrets)
        return choose_attack(r, k, window, &first)
    tidy(r, k)
    return recall(r, k, key_of_sketch(r, k), TO_ATTACK, window)

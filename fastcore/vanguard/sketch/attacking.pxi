# The attacker's choices in a sketch: each attack, and the effects that come with it or with its hit.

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
            if not r.recruits[index].strange and not lively:  # only a unit that can fight is of use
                circles = SIDE_FRONTS | r.recruits[index].able[1] * (ready_fronts(k) << CIRCLE_BACK_CENTER)
            elif not (r.recruits[index].strange or r.namesakes or will_drive(k)) and pump == AFTER_HIT:
                circles = SIDE_CIRCLES if r.recruits[index].able[1] else SIDE_FRONTS
            if (circles & ~r.setting.locked) >> circle & 1:
                if add_choice(&best, &window, place_recruit(r, k, index, circle, deed.more_power, pump, window)):
                    return best
    add_choice(&best, &window, go_on(r, k, pump, window))
    return best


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

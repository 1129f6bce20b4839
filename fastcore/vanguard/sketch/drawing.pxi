# Makes a sketch of a state, if all that can happen in it is known.

cdef enum:
    MOST_BATTLES = 8  # so far. With these two, a sketch cannot reach the turn's limits (VG-38).
    MOST_CHARGES = 8
    MOST_HAND = 40
    MOST_RETURNS = 3  # attacks of a vanguard that stands again by hitting rear-guards

# The moments at which a sketch can start.
cdef enum Moment:
    NO_MOMENT
    BETWEEN_BATTLES
    AT_GUARD
    # The choices of a drive check's trigger, and the point when they have been made.
    AT_CRITICAL
    AT_STAND
    AT_POWER
    PAST_POWER


cdef Moment moment_of(const State* s) noexcept nogil:
    cdef const Task* agenda = &s.machine.agenda[0]
    cdef int depth = s.machine.depth
    if s.phase != PHASE_BATTLE or not depth or agenda[0].step != STEP_ATTACK or s.machine.waiting_count:
        return NO_MOMENT
    if depth == 1:
        return NO_MOMENT if s.battle.stage or s.checking else BETWEEN_BATTLES
    if s.battle.stage != STAGE_DECLARED or not both_are_there(s) or s.floor:
        return NO_MOMENT
    if depth == 2 and agenda[1].step == STEP_GUARD and not s.checking:
        return AT_GUARD
    if depth < 3 or not s.checking or owner_of(s.checked) != s.active or s.battle.attacker != CIRCLE_VANGUARD:
        return NO_MOMENT
    if agenda[1].step != STEP_DRIVE or agenda[2].step != STEP_FINISH_CHECK:
        return NO_MOMENT
    if depth == 3:
        return PAST_POWER
    if depth > 5 or agenda[3].step != STEP_POWER:
        return NO_MOMENT
    if depth == 4:
        return AT_POWER
    return AT_CRITICAL if agenda[4].step == STEP_CRITICAL else AT_STAND if agenda[4].step == STEP_STAND else NO_MOMENT


cdef bint is_sketchable(const State* s, const Tables* t, const Inquiry* inquiry) noexcept nogil:
    cdef int seat, defender = s.active ^ 1
    if t.g_guardians or s.turn < 2 or s.turn >= LAST_TURN or s.battles > MOST_BATTLES or is_running_out(s):
        return False
    if t.unusual or t.unusual_keywords or s.delayed_count:
        return False
    if s.machine.resolved > ABILITIES_PER_TURN // 2 or s.machine.frame_count or hand_size(s, defender) > MOST_HAND:
        return False
    for seat in range(SEATS):
        if t.ambient_hazards[seat][seat == s.active] & HAZARD_TANGLES or s.players[seat].pile.tops:
            return False
        if t.ambient_manners[seat][seat == s.active] >> MANNER_OPAQUE & 1 or not units_of(s, seat) & 1:
            return False
        if damage_of(s, seat) >= s.players[seat].limit or deck_size(s, seat) <= s.players[seat].pile.bottoms:
            return False
        if s.players[seat].unseen_hand or own(s, seat, ZONE_LOOKED)[0] | own(s, seat, ZONE_REVEALED)[0]:
            return False
    return inquiry.to_knockout or s.players[defender].fighter == FIGHTERS - 1


# The trigger of a card, if it works (VG-25). That must not depend on a unit that may come or go.
cdef int working_trigger(Sitting* sitting, int card, bint units_stay) noexcept nogil:
    cdef const State* s = &sitting.state
    cdef const Printed* printed = &sitting.tables.printed[card]
    cdef int seat = owner_of(card)
    if not printed.trigger or sitting.tables.printed[card_in(s, seat, CIRCLE_VANGUARD)].clans & printed.clans:
        return printed.trigger
    if not has_unit_of_clan(s, sitting.tables, seat, printed.clans):
        sitting.failed |= seat == s.active and not units_stay
        return TRIGGER_NONE
    sitting.failed |= not units_stay
    return printed.trigger


# Where pairs count, a name that the deck lacks needs a number too.
cdef void draw_names(Reckoning* r, Sitting* sitting, Sketch* k) noexcept nogil:
    cdef const State* s = &sitting.state
    cdef int circle, circles = k.present & (REAR_GUARDS | (r.setting.pairing != 0)) if r.namesakes else 0
    memset(k.names, 0, sizeof(k.names))
    while circles:
        circle = lowest_bit(circles)
        k.names[circle] = recruit_for(r, sitting, card_in(s, s.active, circle))
        if r.setting.pairing and not k.names[circle]:
            k.names[circle] = 1 + MAX_RECRUITS + first_namesake(sitting, circle, -1)
        circles &= circles - 1


cdef void draw_attacker(Reckoning* r, Sitting* sitting, Sketch* k) noexcept nogil:
    cdef const State* s = &sitting.state
    cdef const Tables* t = sitting.tables
    cdef const Player* player = &s.players[s.active]
    cdef int circle, card, index = 0, manners = 0, first = word_of(s, s.active) * WORD
    cdef uint64_t cards = unordered(s, s.active)
    r.recruit_count = r.lively_recruits = r.standing_recruits = r.drawing_recruits = r.rear_reach = 0
    sitting.calls_met = r.namesakes = r.chains = r.setting.pairing = 0
    memset(r.company, -1, sizeof(r.company))
    k.present, k.standing, k.able = units_of(s, s.active), 0, 0
    for circle in range(CIRCLE_MATE):
        if k.present >> circle & 1:
            manners |= read_unit(r, sitting, circle, &k.units[circle])
            k.able |= is_able(s, t, circle) << circle
    k.standing = k.present & ~player.rested & ~SPARE & (k.able | ~1)
    if r.setting.pairing:
        sitting.calls_blocked |= skill_of(r, k, CIRCLE_VANGUARD).calls | player.heart_count | is_in_legion(s, s.active)
        r.namesakes |= sitting.calls_met
    while True:  # a recruit may bring more
        draw_names(r, sitting, k)
        if index == r.recruit_count:
            break
        read_recruit(r, sitting, index)
        index += 1
    r.chains |= r.rear_reach & r.lively_recruits != 0
    sitting.failed |= manners >> MANNER_OPAQUE & 1
    sitting.calls_blocked |= manners >> MANNER_WATCHES_CALLS & 1 | manners >> MANNER_WATCHES_CHECKS & 1
    memset(k.deck, 0, sizeof(k.deck))
    k.watched = 0
    r.own_deck, r.callable = fold(0, cards), 0
    for index in range(r.recruit_count):
        r.callable |= t.effects.copies[sitting.kinds[index]]
    while cards:
        card = first + lowest_bit(cards)
        index = working_trigger(sitting, card, not r.recruit_count)
        for circle in range(r.recruit_count):
            index = FIRST_RECRUIT + circle if t.effects.kind[sitting.kinds[circle]] == t.effects.kind[card] else index
        if manners >> MANNER_WATCHES_CHECKS & t.printed[card].events[1] >> WHEN_DRIVE_CHECKED & 1:
            k.watched += count_bits(cards & t.effects.copies[card])
        else:
            k.deck[index] += count_bits(cards & t.effects.copies[card])
        cards &= ~t.effects.copies[card]


cdef void draw_foe(Reckoning* r, Sitting* sitting, Sketch* k, int circle) noexcept nogil:
    cdef const State* s = &sitting.state
    cdef const Tables* t = sitting.tables
    cdef Cause[MOST_ABILITIES + 1] causes
    cdef const Gist* gist
    cdef int index, seat = s.active ^ 1, power = 0, shield = 0, grows = 0, card = card_in(s, seat, circle)
    for index in range(abilities_at(s, t, seat, circle, causes)):
        gist = &t.gists[causes[index].ability]
        if is_awake(s, t, causes[index]):
            sitting.failed |= gist.manners[0] == MANNER_OPAQUE
            sitting.failed |= gist.feeds * r.setting.feeds[circle] * r.setting.mated != 0  # two choices of one unit
            sitting.calls_blocked |= gist.manners[0] == MANNER_WATCHES_CALLS or gist.reads & READS_OTHERS != 0
            sitting.shifting |= gist.reads & READS_OWN
            power += gist.power * (gist.manners[0] == MANNER_BRACES and causes[index].source == card)
            grows += gist.power * (gist.manners[0] == MANNER_GROWS and causes[index].source == card)
            shield += gist.shield
            r.setting.feeds[circle] = plus(sitting, r.setting.feeds[circle], gist.feeds)
    r.setting.growing |= grows or r.setting.feeds[circle]
    if circle < CIRCLE_BACK_CENTER:
        k.foes[circle] = in_units(sitting, power_in(s, t, seat, circle)) + power
        r.setting.grows[circle] = plus(sitting, 0, grows)
        sitting.failed |= keywords_in(s, t, seat, circle) & KEYWORD_CANNOT_BE_HIT != 0
    if SIDE_FRONTS >> circle & 1 and keywords_in(s, t, seat, circle) & KEYWORD_INTERCEPT:
        sitting.failed |= t.printed[card].shield % TRIGGER_POWER != 0
        r.setting.shields[circle] = plus(sitting, t.printed[card].shield // TRIGGER_POWER, shield)
        # An interceptor with no shield could still leave its circle.
        sitting.failed |= not r.setting.shields[circle]
    if circle and (r.setting.feeds[circle] or (circle < CIRCLE_BACK_CENTER and r.setting.shields[circle])):
        r.setting.worth |= 1 << circle


cdef int slot_of(const Reckoning* r, const State* s, const Tables* t, int card) noexcept nogil:
    cdef const Printed* printed = &t.printed[card]
    cdef int kind = t.guard_kinds[card]
    cdef int ban = 1 << printed.grade | (BAN_SENTINELS if printed.keywords & KEYWORD_SENTINEL else 0)
    if not kind or printed.grade > vanguard_grade(s, t, owner_of(card)):
        return GUARD_KIND_JUNK
    return ODD_SLOT if kind == GUARD_KIND_ODD else kind + (BANNABLE if ban & r.setting.ban else 0)


# The likeliest first, and the costly draw triggers last, where the window is narrowest.
cdef inline bint comes_first(const Class* one, const Class* other) noexcept nogil:
    if (one.trigger == TRIGGER_DRAW) != (other.trigger == TRIGGER_DRAW):
        return other.trigger == TRIGGER_DRAW
    return one.count > other.count


cdef void add_class(Reckoning* r, int trigger, int slot, int count) noexcept nogil:
    cdef int index = 0
    trigger = TRIGGER_CRITICAL if trigger == TRIGGER_STAND else trigger  # the defender has only the power
    while index < r.class_count and (r.classes[index].trigger != trigger or r.classes[index].slot != slot):
        index += 1
    if index == r.class_count:
        r.classes[index] = Class(fold(trigger, slot), 0, trigger, slot)
        r.class_count += 1
    shift_class(r, &r.classes[index], count)
    while index and comes_first(&r.classes[index], &r.classes[index - 1]):
        r.classes[index - 1], r.classes[index] = r.classes[index], r.classes[index - 1]
        index -= 1


cdef void draw_piles(Reckoning* r, Sitting* sitting, Sketch* k) noexcept nogil:
    cdef const State* s = &sitting.state
    cdef const Tables* t = sitting.tables
    cdef int card, slot, seat = s.active ^ 1, first = word_of(s, seat) * WORD
    cdef uint64_t cards = own(s, seat, ZONE_HAND)[0] | own(s, seat, ZONE_GUARDIAN)[0]
    while cards:
        card = first + lowest_bit(cards)
        slot = slot_of(r, s, t, card)
        sitting.failed |= slot == ODD_SLOT
        k.hand[slot % ODD_SLOT] += holds(&s.zones[<int>ZONE_HAND], card)
        cards &= cards - 1
    r.class_count = r.pool = r.deck_key = 0
    memset(r.by_trigger, 0, sizeof(r.by_trigger))
    cards = unordered(s, seat)
    while cards:
        card = first + lowest_bit(cards)
        slot = slot_of(r, s, t, card)
        add_class(r, working_trigger(sitting, card, False), slot, count_bits(cards & t.effects.copies[card]))
        cards &= ~t.effects.copies[card]


cdef void draw_battle(Reckoning* r, Sitting* sitting, const State* s, Sketch* k, Moment moment) noexcept nogil:
    cdef const Tables* t = sitting.tables
    cdef int circle, critical = critical_in(s, t, s.active, s.battle.attacker)
    k.attacker, k.target, k.boosted = s.battle.attacker, s.battle.target, s.battle.boosted
    k.banned, k.critical = s.battle.banned != 0, critical * (not k.target)
    set_lead(r, k, in_units(sitting, attack_power(s, t, k.attacker, k.boosted) - defence_power(s, t)))
    k.excess *= moment == AT_GUARD
    if keywords_in(s, t, s.active ^ 1, k.target) & KEYWORD_CANNOT_BE_HIT:
        k.lead = NO_HIT
    if not k.attacker:
        k.checks = checks_owed(s, STEP_DRIVE) if moment > AT_GUARD else drive_in(s, t, s.active, CIRCLE_VANGUARD)
    note_battle(r, k)
    sitting.failed |= not 0 <= critical <= MOST_CRITICAL or k.checks > MOST_DRIVE
    sitting.failed |= k.standing & 1 != 0 and not k.attacker
    sitting.failed |= s.battle.shield < 0 or k.attacker >= CIRCLE_BACK_CENTER or k.target >= CIRCLE_BACK_CENTER
    for circle in range(SEATS * CIRCLES):  # abilities that last for this battle
        sitting.failed |= memcmp(
            s.players[circle // CIRCLES].units[circle % CIRCLES].gained,
            sitting.state.players[circle // CIRCLES].units[circle % CIRCLES].gained,
            sizeof(s.players[0].units[0].gained),
        ) != 0


# The deck is counted down only if it could run out.
cdef void count_own_cards(const Reckoning* r, Sitting* sitting, Sketch* k, int cards) noexcept nogil:
    cdef const State* s = &sitting.state
    cdef const Skill* vanguard = skill_of(r, k, CIRCLE_VANGUARD)
    cdef int circle, checks = vanguard.drive * MOST_RETURNS if vanguard.returns else <int>MOST_DRIVE, cycles = 0
    for circle in range(CIRCLE_BACK_CENTER, CIRCLE_MATE):
        cycles += skill_of(r, k, circle).stirs == CYCLES
    k.holds = cycles > 0 and hand_size(s, s.active) > 0
    k.cards_left = cards if cards <= (2 + (cycles * vanguard.returns > 0)) * checks + cycles else <int>AMPLE
    sitting.failed |= k.cards_left != AMPLE and s.players[s.active].pile.bottoms != 0


cdef bint draw_sketch(Reckoning* r, const State* s, const Tables* t, Sketch* k, Moment moment) noexcept nogil:
    cdef const Player* attacker = &s.players[s.active]
    cdef const Player* defender = &s.players[s.active ^ 1]
    cdef int circle, cards = deck_size(s, s.active) - attacker.pile.bottoms
    cdef int ambient = t.ambient_manners[s.active][1] | t.ambient_manners[s.active ^ 1][0]
    cdef Sitting sitting
    cdef bint blocked
    memset(k, 0, sizeof(Sketch))
    memset(&r.setting, 0, sizeof(Setting))
    sitting.state, sitting.tables, sitting.charges = s[0], t, 0
    for circle in range(s.active * TEAM_WORDS, (s.active + 1) * TEAM_WORDS):
        sitting.charges += count_bits(s.zones[<int>ZONE_FACE_UP_DAMAGE].words[circle])
    end_effects(&sitting.state, t, UNTIL_BATTLE)
    r.setting.limit, r.setting.ban, r.setting.locked = defender.limit, s.battle.banned, attacker.locked
    sitting.victims = sitting.shifting = 0
    r.setting.mated, sitting.failed = is_in_legion(s, s.active ^ 1), sitting.charges > MOST_CHARGES
    # What the attacker draws would be a secret from a defender who asks.
    sitting.calls_blocked = attacker.unnamed or attacker.pile.bottoms or r.inquiry.surviving
    sitting.calls_blocked |= cards <= 2 * MOST_DRIVE + 1 + sitting.charges
    sitting.calls_blocked |= ambient >> MANNER_WATCHES_CALLS & 1
    k.alive = units_of(s, s.active ^ 1)
    for circle in range(CIRCLE_MATE):
        if k.alive >> circle & 1:
            draw_foe(r, &sitting, k, circle)
    blocked = sitting.calls_blocked
    draw_attacker(r, &sitting, k)
    if sitting.calls_met and sitting.calls_blocked and not blocked:
        draw_attacker(r, &sitting, k)
    draw_piles(r, &sitting, k)
    k.charges, k.hurt, k.damage = sitting.charges, damage_of(s, s.active), damage_of(s, s.active ^ 1)
    count_own_cards(r, &sitting, k, cards)
    if sitting.shifting:
        draw_shifts(r, &sitting)
    k.left, k.bottom = deck_size(s, s.active ^ 1) - defender.pile.bottoms, defender.pile.bottoms != 0
    if moment != BETWEEN_BATTLES:
        draw_battle(r, &sitting, s, k, moment)
    if not k.standing & 1 and (moment == BETWEEN_BATTLES or k.attacker):
        k.units[0] = Figure(0, 0, 0)
    r.setting.tangled |= r.setting.ban != 0
    r.setting_key = key_of_words(0, &r.setting, sizeof(Setting))
    if r.setting.shifting:
        r.setting_key = key_of_words(r.setting_key, r.shifts, sizeof(r.shifts))
    rank_recruits(r, False)
    r.order_key = 0
    for circle in range(r.class_count):
        r.order_key = stir(r.order_key, r.classes[circle].key)
    rank_recruits(r, True)
    order_outcomes(r)
    r.recruits_key = 2 * r.recruit_count + r.namesakes
    for circle in range(r.recruit_count):
        r.recruits_key = key_of_words(r.recruits_key, &r.recruits[circle], sizeof(Recruit))
    return not sitting.failed

# Reads the attacker's units, and the cards that they can call, into a sketch.

cdef enum:
    MOST_ABILITIES = 2 * (ABILITIES_PER_CARD + MAX_GAINED)  # of a Legion
    MOST_POWER = 1000  # in POWER_UNITs, and so on: beyond these a sketch's small numbers could overflow
    MOST_CRITICAL = 20
    CALL_MANNERS = 1 << MANNER_ARRIVES | 1 << MANNER_WATCHES_CALLS
    STRANGE_MANNERS = 1 << MANNER_OPAQUE | 1 << MANNER_LASTS | 1 << MANNER_WATCHES_CHECKS | CALL_MANNERS

# The state that a sketch is made from. It is a copy, in which battles and calls are tried out.
ctypedef struct Sitting:
    State state
    const Tables* tables
    int kinds[MAX_RECRUITS]
    int charges
    int victims        # the defender's circles that some deed can empty
    bint calls_blocked  # a call would change more than its own circle
    bint calls_met
    bint shifting      # a continuous ability reads the defender's rear-guards
    bint failed


# The abilities of the unit on a circle, each with its card. A Legion's two vanguards count as one.
cdef int abilities_at(const State* s, const Tables* t, int seat, int circle, Cause* causes) noexcept nogil:
    cdef const Unit* unit
    cdef int index, first, count = 0, circles = units_of(s, seat) & (1 << circle if circle else <int>VANGUARDS)
    while circles:
        unit = &s.players[seat].units[lowest_bit(circles)]
        first = t.effects.first_ability[unit.card]
        for index in range(first, first + t.effects.ability_count[unit.card] * (not is_deleted(s, unit.card))):
            causes[count] = own_cause(index, unit.card, seat)
            count += t.gists[index].manners[seat == s.active] != MANNER_ASLEEP
        for index in range(MAX_GAINED):
            if unit.gained[index]:
                causes[count] = own_cause(unit.gained[index] & GAINED_ABILITY, unit.card, seat)
                count += t.gists[causes[count].ability].manners[seat == s.active] != MANNER_ASLEEP
        circles &= circles - 1
    return count


# False if the ability surely does nothing at an event with this number.
cdef bint is_awake(const State* s, const Tables* t, Cause cause, int number=0) noexcept nogil:
    cdef uint32_t zones = t.effects.abilities[cause.ability].zones
    cdef int test = t.gists[cause.ability].test
    cdef Frame frame
    cause.number = number
    imagine(&frame, cause)
    if cause.seat == s.active or not zones >> ZONE_GUARDIAN & 1:
        if zones and not is_in(s, t, cause.source, zones, SIDE_ME, &frame):
            return False
    return not test or evaluate(s, t, &frame, test, NO_CARD)


cdef inline int in_units(Sitting* sitting, int power) noexcept nogil:
    sitting.failed |= power % POWER_UNIT != 0 or not -MOST_POWER <= power // POWER_UNIT <= MOST_POWER
    return power // POWER_UNIT


cdef inline uint8_t plus(Sitting* sitting, int amount, int more) noexcept nogil:
    sitting.failed |= amount + more > 2 * MOST_CRITICAL
    return amount + more


# The number, from 1, of the recruit with a card's name, or 0 if the deck has none.
cdef int recruit_for(Reckoning* r, Sitting* sitting, int card) noexcept nogil:
    cdef const Tables* t = sitting.tables
    cdef int index, first = word_of(&sitting.state, sitting.state.active) * WORD
    cdef uint64_t cards = own(&sitting.state, sitting.state.active, ZONE_DECK)[0]
    for index in range(r.recruit_count):
        if t.effects.name[sitting.kinds[index]] == t.effects.name[card]:
            return index + 1
    while cards and t.effects.name[first + lowest_bit(cards)] != t.effects.name[card]:
        cards &= ~t.effects.copies[first + lowest_bit(cards)]
    if not cards or r.recruit_count == MAX_RECRUITS:
        sitting.calls_blocked |= cards != 0
        return 0
    sitting.kinds[r.recruit_count] = first + lowest_bit(cards)
    r.recruit_count += 1
    return r.recruit_count


cdef int cards_of_deed(Reckoning* r, Sitting* sitting, Cause cause, const Gist* gist) noexcept nogil:
    cdef const State* s = &sitting.state
    cdef int circle, found = 0
    cdef CardSet cards
    cdef Frame frame
    imagine(&frame, cause)
    cards = selected(s, sitting.tables, &frame, gist.selector)
    while gist.effect == EFFECT_CALL and any_card(cards):
        found |= 1 << recruit_for(r, sitting, take_card(&cards)) >> 1
    for circle in range(CIRCLE_FRONT_LEFT, CIRCLE_MATE if gist.effect != EFFECT_CALL else 0):
        found |= holds(&cards, card_in(s, s.active ^ 1, circle)) << circle & units_of(s, s.active ^ 1)
    sitting.victims |= found if gist.effect != EFFECT_CALL else 0
    return found


# The effect as far as a sketch follows it. Each limit keeps the battles of a turn few (VG-38), or their order plain.
cdef int effect_of(
    Reckoning* r, Sitting* sitting, const Gist* gist, int circle, int when, bint on_vanguard
) noexcept nogil:
    if gist.effect in (EFFECT_CALL, EFFECT_CALL_NAMESAKE):
        if sitting.calls_blocked or (not gist.cost if circle else when != WHEN_HITS):
            return EFFECT_UNKNOWN
        sitting.calls_met = True
        r.namesakes |= gist.effect == EFFECT_CALL_NAMESAKE
    if gist.effect == EFFECT_STAND:
        # A defender who asks would see what a draw trigger takes before the next drive checks.
        if on_vanguard or (not circle and (r.inquiry.surviving or is_in_legion(&sitting.state, sitting.state.active))):
            return EFFECT_UNKNOWN
        sitting.calls_blocked |= not circle
    if gist.banned and (gist.optional or r.setting.ban not in (0, gist.banned)):
        return EFFECT_UNKNOWN
    r.setting.ban |= gist.banned
    return gist.effect


cdef void note_reach(Reckoning* r, int recruits, int circle) noexcept nogil:
    cdef int index
    r.rear_reach |= recruits if circle else 0
    for index in range(MAX_RECRUITS):
        r.company[index] &= recruits if recruits >> index & 1 else -1


cdef void add_to_deed(
    Reckoning* r, Sitting* sitting, Deed* deed, Cause cause, int circle, int when, bint on_vanguard
) noexcept nogil:
    cdef const Gist* gist = &sitting.tables.gists[cause.ability]
    cdef int effect = effect_of(r, sitting, gist, circle, when, on_vanguard)
    cdef int critical = gist.critical if cause.source == card_in(&sitting.state, cause.seat, circle) else 0
    if effect == EFFECT_PUMP and not gist.optional:
        deed.power, deed.critical = plus(sitting, deed.power, gist.power), plus(sitting, deed.critical, critical)
        deed.bans |= gist.banned != 0
    elif deed.effect:
        deed.effect, deed.cost = EFFECT_UNKNOWN, min(deed.cost, gist.cost)
        deed.optional &= gist.optional
    else:
        deed.effect, deed.optional, deed.cost = effect, gist.optional, gist.cost
        deed.up_to, deed.other, deed.more_power, deed.more_critical = gist.up_to, gist.other, gist.power, critical
        if effect in (EFFECT_RETIRE, EFFECT_BURY, EFFECT_CALL):
            deed.cards = cards_of_deed(r, sitting, cause, gist)
        if effect in (EFFECT_CALL, EFFECT_CALL_NAMESAKE):
            note_reach(r, deed.cards if effect == EFFECT_CALL else (1 << MAX_RECRUITS) - 1, circle)
    # A call may end the boost, which the test of a pump could read.
    if deed.effect in (EFFECT_CALL, EFFECT_CALL_NAMESAKE) and deed.power | deed.critical | deed.bans:
        deed.effect = EFFECT_UNKNOWN


cdef void read_deed(Reckoning* r, Sitting* sitting, Skill* skill, Cause cause, int circle) noexcept nogil:
    cdef const Gist* gist = &sitting.tables.gists[cause.ability]
    cdef Battle* battle = &sitting.state.battle
    cdef int boosted, on_vanguard, cost, when = sitting.tables.effects.abilities[cause.ability].when
    cdef Deed* deed
    if (when == WHEN_BOOSTS) != (circle >= CIRCLE_BACK_CENTER) or gist.cost > sitting.charges:
        return
    for boosted in range(when == WHEN_BOOSTS, 2):
        for on_vanguard in range(2):
            battle.stage, battle.boosted, battle.target = STAGE_DECLARED, boosted, not on_vanguard
            if not is_awake(&sitting.state, sitting.tables, cause, aimed_at(&sitting.state)):
                continue
            if when != WHEN_BOOSTS:
                deed = &skill.hits[boosted][on_vanguard] if when == WHEN_HITS else &skill.attacks[boosted][on_vanguard]
                add_to_deed(r, sitting, deed, cause, circle, when, on_vanguard)
                cost = skill.attacks[boosted][on_vanguard].cost + skill.hits[boosted][on_vanguard].cost
                skill.cost = max(skill.cost, cost)
                skill.critical = max(skill.critical, deed.critical + deed.more_critical)
                skill.returns |= deed.effect == EFFECT_STAND and not circle
                skill.calls |= deed.effect in (EFFECT_CALL, EFFECT_CALL_NAMESAKE)
                skill.event_cost = min(skill.event_cost, deed.cost if deed.effect >= EFFECT_RETIRE else <int>NEVER)
            elif gist.effect == EFFECT_PUMP and not gist.optional:
                skill.boosts[on_vanguard] = plus(sitting, skill.boosts[on_vanguard], gist.power)
            else:
                skill.boosts_oddly = True
    skill.minds_boost = memcmp(skill.hits[0], skill.hits[1], sizeof(skill.hits[0])) != 0


cdef inline void clear_skill(Skill* skill) noexcept nogil:
    memset(skill, 0, sizeof(Skill))
    skill.event_cost = NEVER


# Skills keep their numbers from one sketch to the next, so that notes do too. The first is to have none.
cdef int number_skill(Memory* memory, Sitting* sitting, const Skill* skill) noexcept nogil:
    cdef uint64_t key = key_of_words(0, skill, sizeof(Skill))
    cdef int index
    for index in range(memory.skill_count):
        if memory.skill_keys[index] == key:
            return index
    if memory.skill_count == MAX_SKILLS:
        sitting.failed = True
        return 0
    memory.skills[memory.skill_count], memory.skill_keys[memory.skill_count] = skill[0], key
    memory.skill_count += 1
    return memory.skill_count - 1


# Whether a hit can be easier one way, boosted or alone, and worth more the other. A last attack is taken to leave no
# such choice.
cdef inline bint is_torn(const Deed* alone, const Deed* boosted) noexcept nogil:
    if alone.critical > boosted.critical or alone.more_critical > boosted.more_critical or alone.bans > boosted.bans:
        return True
    if alone.more_critical and alone.cost < boosted.cost:
        return True
    if alone.critical == boosted.critical and alone.more_critical == boosted.more_critical:
        if alone.bans == boosted.bans:
            return False
    return alone.power > boosted.power or (alone.more_power > 0 and alone.more_power != boosted.more_power)


# Read the attacker's unit on a circle. Return the manners of its abilities that are awake, as bits.
cdef int read_unit(Reckoning* r, Sitting* sitting, int circle, Figure* figure) noexcept nogil:
    cdef const State* s = &sitting.state
    cdef const Tables* t = sitting.tables
    cdef Cause[MOST_ABILITIES + 1] causes
    cdef const Gist* gist
    cdef Skill skill
    cdef int index, manners = 0, count = abilities_at(s, t, s.active, circle, causes)
    cdef int critical = critical_in(s, t, s.active, circle) if circle < CIRCLE_BACK_CENTER else 0
    clear_skill(&skill)
    skill.drive = 0 if circle else drive_in(s, t, s.active, circle)
    for index in range(count):
        gist = &t.gists[causes[index].ability]
        if gist.manners[1] == MANNER_DEED:
            read_deed(r, sitting, &skill, causes[index], circle)
        elif gist.manners[1] == MANNER_AVENGES:
            manners |= is_awake(s, t, causes[index], RETIRED_BY_BATTLE) << MANNER_OPAQUE
            if is_awake(s, t, causes[index], RETIRED_BY_THE_OTHER_SIDE):
                skill.avenges, r.setting.tangled = plus(sitting, skill.avenges, gist.power), True
        elif gist.manners[1] == MANNER_PAIRS:
            r.setting.pairing = plus(sitting, r.setting.pairing, gist.power * is_awake(s, t, causes[index]))
        elif is_awake(s, t, causes[index]):
            manners |= 1 << gist.manners[1] | (gist.reads != 0) << MANNER_WATCHES_CALLS
            sitting.shifting |= gist.reads & READS_OTHERS
            if gist.manners[1] == MANNER_STIRS_BOOSTING and circle >= CIRCLE_BACK_CENTER:
                skill.stirs = CYCLES if gist.effect == EFFECT_CYCLE and not skill.stirs else STIRS
    manners |= (keywords_in(s, t, s.active, circle) & KEYWORD_LORD != 0) << MANNER_WATCHES_CALLS
    sitting.failed |= not 0 <= critical <= MOST_CRITICAL or skill.drive > MOST_DRIVE
    sitting.failed |= is_torn(&skill.attacks[0][1], &skill.attacks[1][1]) or attack_power(s, t, circle, False) < 0
    r.setting.baited |= max(skill.hits[0][0].effect, skill.hits[1][0].effect) >= EFFECT_RETIRE
    r.setting.baited |= skill.stirs == CYCLES or skill.avenges != 0
    for index in range(2):  # it can call twice in one battle, or stand again
        r.chains |= skill.calls * circle * (skill.hits[0][index].effect | skill.hits[1][index].effect) != 0
    figure.power, figure.critical = in_units(sitting, attack_power(s, t, circle, False)), critical
    figure.skill = number_skill(r.memory, sitting, &skill) if count or not circle else 0
    return manners


cdef inline bint is_able(const State* s, const Tables* t, int circle) noexcept nogil:
    if circle < CIRCLE_BACK_CENTER:
        return can_attack(s, t, circle)
    return keywords_in(s, t, s.active, circle) & KEYWORD_BOOST != 0


# The first of these circles of the attacker's with a unit of the same name, or NOTHING.
cdef int first_namesake(const Sitting* sitting, int circle, int circles) noexcept nogil:
    cdef const State* s = &sitting.state
    cdef const uint16_t* names = &sitting.tables.effects.name[0]
    circles &= units_of(s, s.active)
    while circles and names[card_in(s, s.active, lowest_bit(circles))] != names[card_in(s, s.active, circle)]:
        circles &= circles - 1
    return lowest_bit(circles | 1 << CIRCLE_NOTHING)


# Try the card on a circle of each row.
cdef void read_recruit(Reckoning* r, Sitting* sitting, int index) noexcept nogil:
    cdef State* s = &sitting.state
    cdef Recruit* recruit = &r.recruits[index]
    cdef Player* player = &s.players[s.active]
    cdef CardSet units = s.units
    cdef int row, circle, card = sitting.kinds[index], occupied = player.occupied, locked = player.locked
    cdef Unit unit
    memset(recruit, 0, sizeof(Recruit))
    recruit.trigger = sitting.tables.printed[card].trigger
    for row in range(2):
        circle = CIRCLE_FRONT_LEFT + row * CIRCLE_BACK_CENTER
        unit = player.units[circle]
        if occupied >> circle & 1:
            remove_card(&s.units, unit.card)
        memset(&player.units[circle], 0, sizeof(Unit))
        player.locked &= ~(1 << circle)
        occupy(s, card, circle)
        recruit.strange |= read_unit(r, sitting, circle, &recruit.rows[row]) & STRANGE_MANNERS != 0
        recruit.rows[row].power -= r.setting.pairing * (first_namesake(sitting, circle, ~(1 << circle)) < CIRCLES)
        recruit.able[row] = is_able(s, sitting.tables, circle)
        player.units[circle], player.occupied, player.locked, s.units = unit, occupied, locked, units
    r.lively_recruits |= (r.skills[recruit.rows[0].skill].event_cost != NEVER) << index
    r.drawing_recruits |= (recruit.trigger == TRIGGER_DRAW) << index
    r.standing_recruits |= (recruit.trigger == TRIGGER_STAND) << index
